package explore_test

import (
	"os"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/testdata/cpython"
)

// TestSignatures calls each builtin and each model in the ways that CPython accepts; see testdata/signatures.py.
func TestSignatures(t *testing.T) {
	t.Parallel()
	models, err := os.ReadDir("prelude/stdlib")
	if err != nil {
		t.Fatal(err)
	}
	command := []string{"testdata/signatures.py", "collections.abc"}
	for _, model := range models {
		command = append(command, strings.TrimSuffix(model.Name(), ".py"))
	}
	parts := strings.Split(cpython.Run(t, "", command...), "\ndef ")
	options := patientOptions()
	options.Prove, options.Trials, options.AllFindings = false, false, true
	for _, function := range parts[1:] {
		// Each has a module to itself. Beside the one that calls exec, any global would be in doubt.
		name, _, _ := strings.Cut(function, "(")
		result := mustCheck(t, explore.Target{Module: compile(t, "calls.py", parts[0]+"\ndef "+function), Function: name}, options)
		for _, finding := range result.Findings {
			t.Errorf("%s: %s\n%s", finding.Kind, finding.Message, finding.Source)
		}
		if result.Paths.Returned == 0 || result.Reason == explore.Timeout {
			t.Errorf("%s was not explored: %s", name, result.Detail)
		}
	}
}

package explore_test

import (
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

// TestSemantics holds every operation in testdata/semantics against CPython, on concrete and on
// symbolic values. testdata/differential.py says how to write one.
func TestSemantics(t *testing.T) {
	files, err := filepath.Glob("testdata/semantics/*.py")
	if err != nil || len(files) == 0 {
		t.Fatal("no operations", err)
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".py")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var generated struct {
				Source string
				Checks []struct {
					Name     string
					Searched bool
				}
			}
			if err := json.Unmarshal([]byte(cpython.Run(t, "", "testdata/differential.py", file)), &generated); err != nil {
				t.Fatal(err)
			}
			module := compile(t, "subject.py", generated.Source)
			for _, check := range generated.Checks {
				t.Run(check.Name, func(t *testing.T) { agreesWithCPython(t, module, check.Name, check.Searched) })
			}
		})
	}
}

func agreesWithCPython(t *testing.T, module *frontend.Module, check string, searched bool) {
	options := patientOptions()
	options.Prove, options.Trials, options.Python = false, false, cpython.Path(t)
	result := mustCheck(t, explore.Target{Module: module, Function: check}, options)
	for _, finding := range result.Findings {
		t.Errorf("%s at line %d: %s\n%s", finding.Kind, finding.Line, finding.Message, finding.Source)
	}
	if result.Verdict == explore.Unknown && !searched {
		t.Errorf("unknown: %s\n%s", result.Detail, module.Line(result.DetailLine))
	}
	for _, line := range result.UnreachableLines {
		t.Errorf("no symbolic value equals this input:\n%s", module.Line(line))
	}
}

// patientOptions has a timeout that only a hang reaches.
func patientOptions() explore.Options {
	options := explore.DefaultOptions()
	options.Timeout = time.Minute
	return options
}

func compile(t testing.TB, file, source string) *frontend.Module {
	t.Helper()
	module, err := frontend.Compile(file, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return module
}

func mustCheck(t testing.TB, target explore.Target, options explore.Options) *explore.Result {
	t.Helper()
	result, err := explore.Check(t.Context(), target, options)
	if fault := (*explore.InternalError)(nil); errors.As(err, &fault) {
		t.Fatalf("%v\n%s", err, fault.Stack)
	}
	if err != nil {
		t.Fatal(err)
	}
	return result
}

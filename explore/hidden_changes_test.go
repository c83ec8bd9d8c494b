package explore_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

// A finding would hide a wrong proof, so there is no search for histories.
func TestProofsSeeHiddenChanges(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/hidden_changes.txtar")
	if err != nil {
		t.Fatal(err)
	}
	root := t.TempDir()
	if err := txtar.Write(archive, root); err != nil {
		t.Fatal(err)
	}
	for _, program := range archive.Files {
		if strings.HasSuffix(program.Name, ".py") {
			continue
		}
		t.Run(program.Name, func(t *testing.T) {
			t.Parallel()
			text, isSafe := string(archive.Files[0].Data)+strings.TrimSuffix(string(program.Data), "\n"), strings.HasPrefix(program.Name, "safe")
			python := exec.CommandContext(t.Context(), cpython.Path(t), "-B", "-c", text)
			python.Dir = root
			if output, err := python.CombinedOutput(); (err == nil) != isSafe || !isSafe && !strings.Contains(string(output), ", in check") {
				t.Fatalf("CPython says %v: %s", err, output)
			}
			last, file := strings.LastIndexByte(text, '\n'), filepath.Join(root, strings.ReplaceAll(program.Name, " ", "_")+".py")
			if err := os.WriteFile(file, []byte(text[:last]), 0o600); err != nil {
				t.Fatal(err)
			}
			module, err := frontend.Load(file)
			if err != nil {
				t.Fatal(err)
			}
			target := explore.Target{Module: module, Function: regexp.MustCompile(`check\w*`).FindString(text[last:])}
			if result := mustCheck(t, target, patientOptions().WithoutEarlierCalls()); (result.Verdict == explore.Verified) != isSafe {
				t.Errorf("got %s: %s %q", result.Verdict, result.Detail, result.Proof)
			}
		})
	}
}

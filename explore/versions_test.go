package explore_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

// TestVersions checks the projects in testdata/versions, whose comments read as those of TestInputs, against the
// library of CPython 3.12. Where PATH has the newer CPython, each function must fail on it only if it fails here.
func TestVersions(t *testing.T) {
	for _, version := range []string{"3.13", "3.14"} {
		file := filepath.Join("testdata", "versions", version, "language.py")
		module, err := frontend.Load(file)
		if err != nil {
			t.Fatal(err)
		}
		options := patientOptions()
		options.Imports, options.Python = new(explore.Imports), cpython.Path(t)
		isInstalled := exec.Command("python"+version, "-V").Run() == nil
		for _, entry := range module.Entries() {
			_, expected, ok := strings.Cut(module.Line(entry.Line), " # ")
			if !ok {
				continue
			}
			t.Run(version+"/"+entry.Name, func(t *testing.T) {
				expectResult(t, mustCheck(t, explore.Target{Module: module, Function: entry.Name}, options), expected)
				if !isInstalled {
					return
				}
				call := exec.Command("python"+version, "-B", "-c", "import language; language."+entry.Name+"()")
				call.Dir = filepath.Dir(file)
				if output, err := call.CombinedOutput(); (err != nil) != strings.HasPrefix(expected, "failed") {
					t.Errorf("on CPython %s: %v\n%s", version, err, output)
				}
			})
		}
	}
}

func TestSyntaxThatThePythonLacksIsRefused(t *testing.T) {
	for _, source := range []string{"def f[T = int](): pass\n", "x = t'a'\n", "try: pass\nexcept OSError, KeyError: pass\n"} {
		options := patientOptions()
		options.Python = cpython.Path(t)
		_, err := explore.Check(t.Context(), explore.Target{Module: compile(t, "new.py", source)}, options)
		if err == nil || !strings.Contains(err.Error(), "needs Python 3.1") {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

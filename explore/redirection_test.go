package explore_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

func TestRedirectedImportsAreOpaque(t *testing.T) {
	for source, expected := range map[string]string{
		"sys.path.insert(0, 'vendor'); import helper":                        "unknown: may have replaced",
		"sys.path[:0] = ['vendor']; import helper":                           "unknown: may have replaced",
		"sys.path = ['vendor']; import helper":                               "unknown: may have replaced",
		"from sys import path as p; p.insert(0, 'v'); import helper":         "unknown: may have replaced",
		"def up(): sys.path.insert(0, '..')\nup(); import helper":            "unknown: may have replaced",
		"import helper; sys.modules['helper'] = sys; import helper":          "unknown: may have replaced",
		"import swapped as helper":                                           "unknown: may have replaced",
		"from inserts import sub as helper":                                  "unknown: may have replaced",
		"from assigns import sub as helper":                                  "unknown: assigns.sub",
		"sys.path.insert(0, 'v'); from math import isqrt as helper":          "unknown",
		"sys.path.append('vendor'); import helper":                           "verified",
		"for n in 'r': sys.modules[f'helpe{n}'] = sys\nimport helper":        "unknown: may have replaced",
		"for n in 'r': sys.modules[n + 'x'] = sys\nimport helper":            "unknown: may have replaced",
		"for n in 'r': sys.modules[f'old.{n}'] = sys\nimport helper":         "verified",
		"for n in 'r': sys.modules[__name__ + '.' + n] = sys\nimport helper": "verified",
		"sys.modules['other'] = sys; import helper":                          "verified",
		"import helper; sys.path.insert(0, 'vendor'); import helper":         "verified",
		"def up(): sys.path.insert(0, '..')\nimport inserts, helper":         "verified",
	} {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			for name, text := range map[string]string{
				"main.py":   "import sys\n" + source + "\ndef f(): assert helper.X == 1",
				"helper.py": "X = 1", "swapped.py": "import sys\nX = 1\nsys.modules[__name__] = sys",
				"inserts/__init__.py": "__path__.insert(0, 'other')", "inserts/sub.py": "X = 1",
				"assigns/__init__.py": "__path__ = ['other']", "assigns/sub.py": "X = 1",
			} {
				file := filepath.Join(folder, name)
				if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(text), 0o600)); err != nil {
					t.Fatal(err)
				}
			}
			module, err := frontend.Load(filepath.Join(folder, "main.py"))
			if err != nil {
				t.Fatal(err)
			}
			expectResult(t, mustCheck(t, explore.Target{Module: module, Function: "f"}, patientOptions()), expected)
		})
	}
}

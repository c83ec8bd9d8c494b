package machine

import (
	"strings"
	"testing"
)

func TestImports(t *testing.T) {
	for _, test := range []struct {
		name  string
		files map[string]string
		want  string // the value of main.x
	}{
		{"name", map[string]string{"main.py": "x = __name__"}, "'main'"},
		{"run once", map[string]string{"main.py": "import a, b\nx = a.log", "a.py": "log = [1]", "b.py": "import a\na.log.append(2)"}, "[1, 2]"},
		{"relative", map[string]string{"main.py": "import p.a\nx = p.a.n", "p/__init__.py": "", "p/a.py": "from .b import n", "p/b.py": "n = 3"}, "3"},
		{"cycle", map[string]string{"main.py": "import a\nx = a.n", "a.py": "k = 1\nimport b\nn = b.n", "b.py": "import a\nn = a.k + 1"}, "2"},
		{"star", map[string]string{"main.py": "n = k = 0\nfrom a import *\nx = n, k", "a.py": "__all__ = ['n']\nn = k = 1"}, "(1, 0)"},
	} {
		t.Run(test.name, func(t *testing.T) {
			i := importFiles(t, unbounded, test.files)
			if i.err != nil {
				t.Fatal(i.err)
			}
			if got := i.finish(i.begin("x")); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestImportThatRaises(t *testing.T) {
	i := importFiles(t, unbounded, map[string]string{"main.py": "import a", "a.py": "1 / 0"})
	if want := "the import does not finish: ZeroDivisionError is raised"; i.err == nil || i.err.Error() != want {
		t.Errorf("got %v, want %s", i.err, want)
	}
}

func TestSkippedStatementSpoilsOnlyItsNames(t *testing.T) {
	i := importText(t, unbounded, "import not_installed\nif not_installed.ready(): a = 1\nb = 2")
	if i.machine.Importer.WhySkipped(i.main, 2) == "" {
		t.Error("line 2 is not skipped")
	}
	if got := i.finish(i.begin("1 if a else 0")); !strings.HasPrefix(got, "cut: ") {
		t.Errorf("a test of a gives %s, want a cut", got)
	}
	if got := i.finish(i.begin("b")); got != "2" {
		t.Errorf("b is %s, want 2", got)
	}
}

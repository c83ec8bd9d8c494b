package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore"
)

// TestFile describes a pytest file. Its paths are relative to the folder that will hold it.
type TestFile struct {
	Source     string // the file under test
	Module     string // its dotted name
	InPackage  bool
	ImportPath []string // what to put before sys.path, of which the last is searched first
	// Importable says that an import statement can name the module, and would find no other under pytest.
	Importable bool
	// BesideModule says that all it imports is in the test's own folder, which pytest puts on sys.path.
	BesideModule bool
	Harness      bool   // it uses assume, invariant or nondet_*
	World        string // the source of the class that stands in for the world
	Suites       []*explore.Suite
}

const pytestDocstring = `"""Tests written by pinaka-go. They pin down what the code does today, which may not be what it should.

A failure that pinaka-go found is a strict xfail: once it is mended, pytest asks you to drop the mark.
"""
`

const pytestSubject = `

@pytest.fixture
def subject(%s):
    """The module under test, as a fresh import leaves it."""
    folders = [(HERE / folder).resolve() for folder in [%s]]
    for folder in folders:
        monkeypatch.syspath_prepend(folder)
%s
    for name in set(sys.modules) - loaded:
        file = Path(getattr(sys.modules[name], "__file__", None) or "")
        if any(file.is_relative_to(folder / name.partition(".")[0]) or file.parent == folder for folder in folders):
            del sys.modules[name]
`

const pytestPackageImport = `    for name in [name for name in sys.modules if name.partition(".")[0] == %s]:
        monkeypatch.delitem(sys.modules, name)
    loaded = set(sys.modules)
    yield importlib.import_module(%s)`

// pytestFileImport also finds a file that has the name of a builtin module, or one that no import can spell.
const pytestFileImport = `    spec = importlib.util.spec_from_file_location(%s, HERE / %s)
    module = importlib.util.module_from_spec(spec)
    if spec.name not in sys.modules:
        monkeypatch.setitem(sys.modules, spec.name, module)
    loaded = set(sys.modules)
    spec.loader.exec_module(module)
    yield module`

const pytestHarness = `

@pytest.fixture
def choices(monkeypatch):
    """What the nondet_* calls return, in order."""
    pending = []

    def check(condition, *_):
        assert condition

    harness = types.ModuleType("pinaka")
    for name in "assume invariant esbmc_assert __ESBMC_assume __ESBMC_assert __VERIFIER_assume".split():
        setattr(harness, name, check)
    for kind in "int bool float complex str string list dict".split():
        for prefix in ("nondet_", "__VERIFIER_nondet_"):
            setattr(harness, prefix + kind, lambda *_, **__: pending.pop(0))
    harness.nondet_unseen = lambda *_: pytest.skip("it needs a value of code that was not seen")
    for name, function in vars(harness).items():
        if callable(function):
            monkeypatch.setattr(builtins, name, function, raising=False)
    for name in ("pinaka", "esbmc"):
        monkeypatch.setitem(sys.modules, name, harness)
    return pending
`

// Pytest returns the text of the file. It imports the module once, by a plain statement, unless that
// would not work or one test could affect the next.
func (f *TestFile) Pytest() string {
	w := &testWriter{taken: map[string]int{}, needs: map[string]bool{}, variables: map[string]bool{}}
	lasting := false
	for _, suite := range f.Suites {
		for _, example := range slices.Concat(suite.Examples, suite.Failures) {
			lasting = lasting || example.Lasting || len(example.Outside) > 0
			for _, call := range example.Earlier {
				w.variables[call.Name] = true
			}
			for _, given := range example.Given {
				w.variables[given.Name] = true
			}
		}
	}
	if f.Importable && !f.Harness && !lasting {
		w.imported = map[string]string{}
	}
	for _, w.Suite = range f.Suites {
		w.write()
	}
	var setup string
	if w.imported != nil {
		setup = f.plainImport(w)
	} else {
		setup = f.fixtures(w)
	}
	if w.meetsWorld {
		w.text.WriteString(f.worldSupport())
	}
	return pytestDocstring + w.imports() + setup + w.text.String()
}

func (f *TestFile) plainImport(w *testWriter) string {
	var text strings.Builder
	var names []string
	for _, name := range slices.Sorted(maps.Keys(w.imported)) {
		if alias := w.imported[name]; alias != name {
			name += " as " + alias
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return ""
	}
	for _, folder := range f.ImportPath {
		if !f.BesideModule {
			w.need("sys", "pathlib")
			fmt.Fprintf(&text, "\nsys.path.insert(0, str(Path(__file__).parent / %s))", pythonString(folder))
		}
	}
	const longestLine = 100
	start, remark := "from "+f.Module+" import ", ""
	if text.Len() > 0 {
		start, remark = "\n\n"+start, "  # noqa: E402"
	} else {
		start = "\n" + start
	}
	if line := start + strings.Join(names, ", ") + remark; len(line) <= longestLine {
		return text.String() + line + "\n"
	}
	return text.String() + start + "(" + remark + "\n    " + strings.Join(names, ",\n    ") + ",\n)\n"
}

func (f *TestFile) fixtures(w *testWriter) string {
	w.need("sys", "pathlib", "pytest")
	load := fmt.Sprintf(pytestFileImport, pythonString(f.Module), pythonString(f.Source))
	if f.InPackage {
		top, _, _ := strings.Cut(f.Module, ".")
		load = fmt.Sprintf(pytestPackageImport, pythonString(top), pythonString(f.Module))
		w.need("importlib")
	} else {
		w.need("importlib.util")
	}
	fixtures, harness := "monkeypatch", ""
	if f.Harness {
		fixtures, harness = "monkeypatch, choices", pytestHarness
		w.need("builtins", "types")
	}
	if w.meetsWorld {
		fixtures += ", outside"
	}
	folders := strings.Join(each(f.ImportPath, pythonString), ", ")
	return "\nHERE = Path(__file__).parent\n" + fmt.Sprintf(pytestSubject, fixtures, folders, load) + harness
}

// imports writes the imports of what the file needs, other than the module under test.
func (w *testWriter) imports() string {
	var text string
	for _, module := range slices.Sorted(maps.Keys(w.needs)) {
		if module != "pathlib" && module != "pytest" {
			text += "import " + module + "\n"
		}
	}
	if w.needs["pathlib"] {
		text += "from pathlib import Path\n"
	}
	if text != "" {
		text = "\n" + text
	}
	if w.needs["pytest"] {
		text += "\nimport pytest\n"
	}
	return text
}

// pythonString quotes text. Go's ASCII-only escapes mean the same in Python.
func pythonString(text string) string { return strconv.QuoteToASCII(text) }

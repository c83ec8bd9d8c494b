package report

import (
	"strings"

	"pinaka-go/explore"
)

const pytestOutside = `

@pytest.fixture
def outside(request):
    """Patches in the results that the test's mark lists, so that it touches none of the world."""
    with World(getattr(request, "param", [])):
        yield
`

// markOutside writes the mark that lists what the world gives an example.
func (w *testWriter) markOutside(results []explore.OutsideResult) {
	w.line(`@pytest.mark.parametrize("outside", [[`)
	for _, r := range results {
		file := r.File[strings.LastIndexAny(r.File, `/\`)+1:]
		w.line("    (%s, %s, %s, %d),", pythonString(r.Call), pythonString(r.Result), pythonString(file), r.Line)
	}
	w.line(`]], ids=["world"], indirect=True)`)
	w.meetsWorld = true
}

// worldSupport returns the end of a file whose tests call the world.
func (f *TestFile) worldSupport() string {
	docstring, code, _ := strings.Cut(f.World, "\n")
	return pytestOutside + "\n\n# " + strings.Trim(docstring, `"`) + "\n# ruff: noqa: E402, F811" + code
}

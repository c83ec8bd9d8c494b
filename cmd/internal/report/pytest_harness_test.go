package report

import (
	"strings"
	"testing"

	"pinaka-go/explore/prelude"
	"pinaka-go/testdata/cpython"
)

func TestTheFixtureHasTheHarnessNames(t *testing.T) {
	const before = `
import builtins, sys, types
pytest = types.SimpleNamespace(fixture=lambda function: function)
`
	const after = `
names, modules = [], []
choices(types.SimpleNamespace(
    setattr=lambda _, name, *__, **___: names.append(name), setitem=lambda _, name, __: modules.append(name)))
print(*sorted(names), *modules)
`
	got := strings.TrimSpace(cpython.Run(t, before+pytestHarness+after, "-"))
	if want := strings.Join(append(prelude.HarnessNames(), prelude.HarnessModules...), " "); got != want {
		t.Errorf("the fixture defines %s, want %s", got, want)
	}
}

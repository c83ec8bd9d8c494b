package replay

import (
	"strings"
	"testing"

	"pinaka-go/explore/prelude"
	"pinaka-go/testdata/cpython"
)

func TestTheShimHasTheHarnessNames(t *testing.T) {
	var want strings.Builder
	for _, name := range prelude.HarnessNames() {
		want.WriteString(name + " " + prelude.Harness[name] + "\n")
	}
	if got := cpython.Run(t, Shim+"\nfor name in sorted(__all__): print(name, globals()[name].__name__)\n", "-"); got != want.String() {
		t.Errorf("the shim has\n%swant\n%s", got, &want)
	}
}

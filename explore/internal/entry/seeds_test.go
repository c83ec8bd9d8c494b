package entry

import (
	"slices"
	"testing"

	"pinaka-go/frontend/syntax"
)

func TestComposedSeeds(t *testing.T) {
	tree, err := syntax.Parse("f.py", `def f(s): return s.startswith("v") and s.endswith("+") or "\u200d" in s or "x" in s`+"\n")
	if err != nil {
		t.Fatal(err)
	}
	got, want := composedSeeds(tree.Body[0].(*syntax.FunctionDef)), []syntax.Str{{0x200d}, syntax.Str("va+")}
	if !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %q, want %q", got, want)
	}
}

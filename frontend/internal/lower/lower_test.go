package lower_test

import (
	"strings"
	"testing"

	"pinaka-go/frontend/internal/lower"
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compile returns the code of a module, once it has passed the verifier.
func compile(t *testing.T, text string) *ir.Function {
	t.Helper()
	tree := must(syntax.Parse("test.py", text))
	scopes, refusal := scope.Resolve(tree, scope.Options{})
	if refusal != nil {
		t.Fatal(refusal)
	}
	code := lower.Module(lower.Source{File: "test.py", Text: text, Tree: tree, Scopes: scopes}).Code
	if err := code.Verify(); err != nil {
		t.Fatal(err)
	}
	return code
}

func TestCodeGrowsWithTheSource(t *testing.T) {
	returns := func(n int) string {
		return "def f(x):\n try:\n" + strings.Repeat("  if x: return 1\n", n) + " finally:\n" + strings.Repeat("  x += 1\n", n)
	}
	size := func(text string) int { return len(compile(t, text).Functions[0].Code) }
	if small, large := size(returns(50)), size(returns(500)); large > 11*small {
		t.Errorf("ten times the returns through a finally: %d instructions, then %d", small, large)
	}
	nested := "pass"
	for range 19 {
		nested = "try: f()\nfinally:\n " + strings.ReplaceAll(nested, "\n", "\n ")
	}
	if n := len(compile(t, nested).Code); n > 10_000 {
		t.Errorf("19 nested finally clauses take %d instructions", n)
	}
}

package ir_test

import (
	"slices"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// lowered returns the code of `def f(a, b, c):` with the given body, which starts on line 2.
func lowered(t *testing.T, body string) *ir.Function {
	t.Helper()
	m, err := frontend.Compile("test.py", []byte("def f(a, b, c):\n "+strings.ReplaceAll(body, "\n", "\n ")))
	if err != nil {
		t.Fatal(err)
	}
	return m.Code.Functions[0]
}

func verified(t *testing.T, body string) *ir.Function {
	t.Helper()
	f := lowered(t, body)
	if err := f.Verify(); err != nil {
		t.Fatal(err)
	}
	return f
}

func first(f *ir.Function, op ir.Op) int {
	return slices.IndexFunc(f.Code, func(in ir.Instr) bool { return in.Op == op })
}

func TestLiveAt(t *testing.T) {
	for _, c := range []struct {
		body string
		at   ir.Op
		want string
	}{
		{"b = a + 1\nreturn b, c", ir.Binary, "a c"},
		{"while a:\n a = b\n b = 0\n c = 0", ir.LoopHead, "a b"},
		{"for a in b: c = a\nreturn a", ir.Next, "a %"},
		{"try:\n a = b()\nexcept E:\n return a\nreturn c", ir.Call, "a b c"},
		{"a, b = c\nreturn a", ir.Unpack, "c"},
		{"g()\ndel a", ir.LoadGlobal, "a"},
		{"try: pass\nexcept: a()", ir.Call, "a %"},
	} {
		f := verified(t, c.body)
		var names []string
		for _, r := range f.LiveAt(first(f, c.at)) {
			names = append(names, append(f.Variables[:3:3], "%")[min(r, 3)])
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%q: live %q, want %q", c.body, got, c.want)
		}
	}
}

func TestVerifyFindsBrokenCode(t *testing.T) {
	for want, breakIt := range map[string]func(*ir.Function){
		"off the end":          func(f *ir.Function) { f.Code = f.Code[:1] },
		"bad operand B":        func(f *ir.Function) { f.Code[first(f, ir.Compare)].B = 99 },
		"writes to a constant": func(f *ir.Function) { f.Code[first(f, ir.Compare)].Dst = ^0 },
		"before it is written": func(f *ir.Function) { f.Code[first(f, ir.Compare)].Dst = 0 },
		"bad target":           func(f *ir.Function) { f.Code[first(f, ir.Branch)].Target = 99 },
		"goes back":            func(f *ir.Function) { f.Code[first(f, ir.Jump)].Target = 0 },
		"no catch":             func(f *ir.Function) { f.Code[0].Handler = 1 },
		"N does not fit":       func(f *ir.Function) { f.Code[first(f, ir.LoopBody)].N = 1 },
		"bad range":            func(f *ir.Function) { f.Statements[1].Start++ },
	} {
		f := lowered(t, "while a < b: a += 1")
		breakIt(f)
		if err := f.Verify(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

package priority

import (
	"slices"
	"testing"

	"pinaka-go/frontend"
)

// lastEntry returns the last function of a source.
func lastEntry(t *testing.T, source string) frontend.Entry {
	t.Helper()
	module, err := frontend.Compile("prog.py", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return module.Entries()[len(module.Entries())-1]
}

func TestOddity(t *testing.T) {
	for _, test := range []struct{ kind, input, want string }{
		{"ValueError", "[1, -2.5, 'a', {3: b'x'}]", ""},
		{"ValueError", "Box(float('nan'))", "NaN"},
		{"ValueError", "Decimal('-Infinity')", "an infinity"},
		{"ValueError", "10 ** 400", hugeNumber},
		{"ValueError", "5e-324", "a tiny number"},
		{"ValueError", `'a\ud800'`, "a lone surrogate"},
		{"ValueError", "[0] * 500", ""},
		{"RecursionError", "[0] * 500", hugeSize},
	} {
		if got := LimitsFor(test.kind).Oddity(test.input); got != test.want {
			t.Errorf("%s for %s: got %q, want %q", test.input, test.kind, got, test.want)
		}
	}
}

func TestOnlyAnUncheckedArgumentIsABuiltinsToRefuse(t *testing.T) {
	for source, isLow := range map[string]bool{
		"def port(text):\n pass\n return int(text)":                     true,
		"def port(text):\n pass\n return int(text[1:])":                 false,
		"def port(text):\n if not text.isdigit(): return 0\n int(text)": false,
		"def is_port(text):\n pass\n return int(text) > 0":              false,
	} {
		why := Conversion(FrameAt(lastEntry(t, source), 3), "ValueError", "invalid literal for int() with base 10: ''")
		if (why != "") != isLow {
			t.Errorf("got %q for\n%s", why, source)
		}
	}
}

func TestProtocolExcusesOnlyItsOwnException(t *testing.T) {
	for _, test := range []struct {
		method, kind string
		isLow        bool
	}{
		{"__getitem__(self, i): pass", "IndexError", true},
		{"__getitem__(self, i): pass", "ZeroDivisionError", false},
		{"__lt__(self, other): pass", "TypeError", true},
		{"__eq__(self, other): pass", "TypeError", false},
		{"take(self): return self.items.pop()", "IndexError", true},
	} {
		if why := Protocol(lastEntry(t, "class C:\n def "+test.method), test.kind); (why != "") != test.isLow {
			t.Errorf("%s from %s: got %q", test.kind, test.method, why)
		}
	}
}

func TestAnAssertValidatesOnlyBeforeTheWork(t *testing.T) {
	for source, want := range map[string][]string{
		"def f(x, y):\n pass\n assert x > 0\n return x + y":   {"x"},
		"def f(x, y):\n x -= 1\n assert x > 0\n return x + y": nil,
		"def f(x, y):\n z = y\n assert x > z\n return x + y":  nil,
		"def f(x, y):\n pass\n assert x > 0":                  nil,
	} {
		if got := Validated(lastEntry(t, source), 3); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q for\n%s", got, want, source)
		}
	}
}

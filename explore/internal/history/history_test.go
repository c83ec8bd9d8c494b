package history

import (
	"strings"
	"testing"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/frontend"
)

// The verdicts are tested in explore/testdata/inputs, and against CPython in package randomtest.

func TestAccessToAField(t *testing.T) {
	for statement, want := range map[string]access{
		"return len(self.xs) + sum(self.xs)":     0,
		"return [x for x in self.xs or ()]":      0,
		"return self.xs.copy()":                  0,
		"return self.xs[0]":                      indexes,
		"self.xs = list(other)":                  assigns,
		"del self.xs":                            assigns,
		"self.xs = other":                        assigns | shares,
		"self.xs = other.ys = []":                assigns | shares,
		"setattr(self, 'xs', [])":                assigns | shares,
		"self.xs += other":                       assigns | mutates,
		"self.xs[0] = 1":                         mutates,
		"self.xs.sort()":                         mutates,
		"heapq.heappush(self.xs, 1)":             mutates,
		"return self.xs":                         shares,
		"return other if other else self.xs":     shares,
		"other(key=self.xs)":                     shares,
		"grow = self.xs.append":                  shares,
		"return getattr(self, 'xs')":             shares,
		"match self:\n   case C(xs=other): pass": shares,
	} {
		module, err := frontend.Compile("c.py", []byte("class C:\n def f(self, other):\n  "+statement+"\n"))
		if err != nil {
			t.Fatal(err)
		}
		var got access
		for _, u := range usesInDef(module.Entries()[0], "C") {
			if u.name == "xs" {
				got |= u.how
			}
		}
		if got != want {
			t.Errorf("%s: got the access %b, want %b", statement, got, want)
		}
	}
}

func TestShrinkKeepsWhatIsNeeded(t *testing.T) {
	long := entry.Input{
		Earlier: []entry.EarlierCall{{Name: "c", Text: "C(a=(1), b='x, y', c=3)"}, {Text: "c.idle()"}, {Text: "c.put(1, twice=True)"}},
		Values:  []string{"c"},
	}
	short := Shrink(long, func(in entry.Input) bool {
		return strings.Contains(in.After(""), "b='x, y'") && strings.Contains(in.After(""), "c.put(1")
	})
	if got, want := short.After("f(c)"), "((c := C(b='x, y')), c.put(1), f(c))"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestLiteralCall(t *testing.T) {
	for line, want := range map[string]string{
		`V("1.0)", pre=("a", 1)) < V("2")`: `V("1.0)", pre=("a", 1))`,
		`V.parse("1").major`:               `V.parse("1")`,
		`V(text)`:                          "",
		`V(Base):`:                         "",
		`V("1",`:                           "",
	} {
		if got := literalCall(line); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

package object

import (
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"pinaka-go/incremental/term"
)

// unicodeTables is what CPython 3.12 knows of each code point; Go's tables follow another version
// of Unicode. testdata/unicode_tables.py makes it, and TestUnicodeTables keeps it true.
//
//go:embed unicode_tables.txt
var unicodeTables string

// A trait is a function of a code point. To the solver it is an external symbol that is defined on
// Latin-1 at once, and elsewhere only when a model needs it.
type trait func() *traitTable

type traitTable struct {
	name   string
	kind   string // "class" gives a bool, "value" an int, and "shift" the code point plus an int
	python string
	runs   []traitRun
}

// traitRun gives a value to every stride-th code point from first to last.
type traitRun struct{ first, last, stride, value int64 }

var (
	alphabetic    = newTrait("alpha")
	decimal       = newTrait("decimal")
	digitLike     = newTrait("digit")
	numeric       = newTrait("numeric")
	whitespace    = newTrait("space")
	printable     = newTrait("printable")
	lowercase     = newTrait("lowercase")
	uppercase     = newTrait("uppercase")
	titlecase     = newTrait("titlecase")
	caseIgnorable = newTrait("ignorable")
	startsName    = newTrait("starts_name")
	continuesName = newTrait("continues_name")
	breaksLine    = newTrait("breaks_line")
	zeroOfDigit   = newTrait("zero")
)

func newTrait(name string) trait {
	return sync.OnceValue(func() *traitTable {
		for line := range strings.Lines(unicodeTables) {
			if strings.HasPrefix(line, name+"\t") {
				fields := strings.Split(line, "\t")
				return &traitTable{name, fields[1], fields[2], parseRuns(fields[3])}
			}
		}
		panic("no Unicode table for " + name)
	})
}

func parseRuns(text string) []traitRun {
	number := func(digits string, otherwise int64) int64 {
		if n, err := strconv.ParseInt(digits, 16, 64); err == nil {
			return n
		}
		return otherwise
	}
	var runs []traitRun
	for field := range strings.FieldsSeq(text) {
		field, value, _ := strings.Cut(field, "=")
		field, stride, _ := strings.Cut(field, "/")
		first, last, _ := strings.Cut(field, "-")
		runs = append(runs, traitRun{number(first, 0), number(last, number(first, 0)), number(stride, 1), number(value, 1)})
	}
	return runs
}

// from returns the position of the first run that does not end before point.
func (table *traitTable) from(point int64) int {
	at, _ := slices.BinarySearchFunc(table.runs, point, func(r traitRun, point int64) int { return int(r.last - point) })
	return at
}

func (table *traitTable) lookup(point int64) (value int64) {
	if at := table.from(point); at < len(table.runs) {
		if r := table.runs[at]; r.first <= point && (point-r.first)%r.stride == 0 {
			value = r.value
		}
	}
	if table.kind == "shift" {
		return point + value
	}
	return value
}

func (p trait) holds(r rune) bool { return p().lookup(int64(r)) != 0 }

// of returns the trait at a code point. It never forks.
func (p trait) of(c *Context, point Value) Value {
	table := p()
	n, concrete := point.(Int)
	switch {
	case concrete && table.kind == "class":
		return Bool(table.lookup(int64(n)) != 0)
	case concrete:
		return Int(table.lookup(int64(n)))
	case len(table.runs) == 0:
		return Zero
	}
	t, x := c.Terms, c.IntTerm(point)
	if x.Bounds().Within(term.Between(0, unicode.MaxASCII)) {
		return ScalarOf(table.definition(t, x, unicode.MaxASCII))
	}
	return ScalarOf(t.Apply(t.Declare(table.symbol()), x))
}

func (table *traitTable) symbol() term.Symbol {
	symbol := term.Symbol{
		Name: "unicode_" + table.name, Arity: 1, Sort: term.Bool, Easy: term.Between(0, unicode.MaxLatin1),
		Python: func(args []string) string { return strings.ReplaceAll(table.python, "{}", "("+args[0]+")") },
		Eval: func(args []term.Value) term.Value {
			point, _ := args[0].Int64()
			if table.kind == "class" {
				return term.BoolValue(table.lookup(point) != 0)
			}
			return term.IntValue(min(max(table.lookup(point), 0), unicode.MaxRune))
		},
		Facts:      func(t *term.Table, app *term.Term) *term.Term { return table.lemma(t, app, unicode.MaxLatin1) },
		Definition: func(t *term.Table, app *term.Term) *term.Term { return table.lemma(t, app, unicode.MaxRune) },
	}
	if table.kind != "class" {
		symbol.Sort, symbol.Range = term.Int, term.Between(0, unicode.MaxRune)
	}
	return symbol
}

// lemma says what an application is at the code points up to limit.
func (table *traitTable) lemma(t *term.Table, app *term.Term, limit int64) *term.Term {
	x := app.Args()[0]
	return t.Implies(t.And(t.Le(t.Int(0), x), t.Le(x, t.Int(limit))), t.Eq(app, table.definition(t, x, limit)))
}

// definition is the trait at x, which is at most limit, in plain arithmetic.
func (table *traitTable) definition(t *term.Table, x *term.Term, limit int64) *term.Term {
	var members []*term.Term
	value := t.Int(0)
	for _, r := range table.runs[:min(table.from(limit)+1, len(table.runs))] {
		if r.first > limit {
			break
		}
		offset := t.Sub(x, t.Int(r.first))
		inside := t.And(t.Le(t.Int(r.first), x), t.Le(x, t.Int(r.last)), t.Eq(t.Mod(offset, t.Int(r.stride)), t.Int(0)))
		if table.kind == "class" {
			members = append(members, inside)
		} else {
			value = t.Ite(inside, t.Int(r.value), value)
		}
	}
	switch table.kind {
	case "class":
		return t.Or(members...)
	case "shift":
		return t.Add(x, value)
	}
	return value
}

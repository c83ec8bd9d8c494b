// Package ucd is the Unicode Character Database as CPython 3.12 has it, for concrete and for symbolic
// code points. It is not API.
package ucd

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

// A Trait is a function of a code point, whose table is read on first use. To the solver it is an external
// symbol that is defined on ASCII at once, and elsewhere only as far as a query needs it.
type Trait func() *Table

// Table holds the values of one trait.
type Table struct {
	name   string
	kind   string // "class" gives a bool, "value" an int, and "shift" the code point plus an int
	python string
	runs   []run
	pieces func() term.Pieces
}

// run gives a value to every stride-th code point from first to last.
type run struct{ first, last, stride, value int64 }

// The traits that the language itself depends on.
var (
	Printable     = New("printable")
	StartsName    = New("starts_name")
	ContinuesName = New("continues_name")
)

// IsIdentifier is str.isidentifier on known text.
func IsIdentifier(text []rune) bool {
	return len(text) > 0 && StartsName.Holds(text[0]) && !slices.ContainsFunc(text, func(r rune) bool { return !ContinuesName.Holds(r) })
}

// New returns the trait that has this name in unicode_tables.txt.
func New(name string) Trait {
	return sync.OnceValue(func() *Table {
		for line := range strings.Lines(unicodeTables) {
			if strings.HasPrefix(line, name+"\t") {
				fields := strings.Split(line, "\t")
				table := &Table{name: name, kind: fields[1], python: fields[2], runs: parseRuns(fields[3])}
				table.pieces = sync.OnceValue(table.tabulate)
				return table
			}
		}
		panic("no Unicode table for " + name)
	})
}

func parseRuns(text string) []run {
	number := func(digits string, otherwise int64) int64 {
		if n, err := strconv.ParseInt(digits, 16, 64); err == nil {
			return n
		}
		return otherwise
	}
	var runs []run
	for field := range strings.FieldsSeq(text) {
		field, value, _ := strings.Cut(field, "=")
		field, stride, _ := strings.Cut(field, "/")
		first, last, _ := strings.Cut(field, "-")
		runs = append(runs, run{number(first, 0), number(last, number(first, 0)), number(stride, 1), number(value, 1)})
	}
	return runs
}

// from returns the position of the first run that does not end before point.
func (table *Table) from(point int64) int {
	at, _ := slices.BinarySearchFunc(table.runs, point, func(r run, point int64) int { return int(r.last - point) })
	return at
}

// Lookup returns the value at a code point, which for a class is 1 or 0.
func (table *Table) Lookup(point int64) (value int64) {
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

// Points lists the code points at which the table has an entry.
func (table *Table) Points() (points []rune) {
	for _, r := range table.runs {
		for point := r.first; point <= r.last; point += r.stride {
			points = append(points, rune(point))
		}
	}
	return points
}

// tabulate lists the values at all code points, without strides.
func (table *Table) tabulate() (pieces term.Pieces) {
	next := int64(0)
	fill := func(last, value int64) {
		switch end := len(pieces) - 1; {
		case last < next:
			return
		case end >= 0 && pieces[end].Constant == value:
			pieces[end].Last = last
		default:
			pieces = append(pieces, term.Piece{First: next, Last: last, Shifts: table.kind == "shift", Constant: value})
		}
		next = last + 1
	}
	for _, r := range table.runs {
		for point := r.first; point <= r.last; point += r.stride {
			if fill(point-1, 0); r.stride == 1 {
				point = r.last
			}
			fill(point, r.value)
		}
	}
	fill(unicode.MaxRune, 0)
	return pieces
}

// Pieces returns the values at all code points.
func (table *Table) Pieces() term.Pieces { return table.pieces() }

// Holds reports whether a code point is in a class.
func (p Trait) Holds(r rune) bool { return p().Lookup(int64(r)) != 0 }

// IsClass reports whether the trait is a set of code points, and so gives a bool and not an int.
func (table *Table) IsClass() bool { return table.kind == "class" }

// Term returns the value at a symbolic code point.
func (table *Table) Term(t *term.Table, x *term.Term) *term.Term {
	switch {
	case len(table.runs) == 0:
		return t.Int(0)
	case x.Bounds().Within(term.Between(0, unicode.MaxASCII)):
		return table.definition(t, x, unicode.MaxASCII)
	}
	return t.Apply(t.Declare(table.symbol()), x)
}

func (table *Table) symbol() term.Symbol {
	symbol := term.Symbol{
		Name: "unicode_" + table.name, Arity: 1, Sort: term.Bool, Easy: term.Between(0, unicode.MaxASCII), Pieces: table.pieces,
		Python: func(args []string) string { return strings.ReplaceAll(table.python, "{}", "("+args[0]+")") },
		Eval: func(args []term.Value) term.Value {
			point, _ := args[0].Int64()
			if table.IsClass() {
				return term.BoolValue(table.Lookup(point) != 0)
			}
			return term.IntValue(min(max(table.Lookup(point), 0), unicode.MaxRune))
		},
		Facts:      func(t *term.Table, app *term.Term) *term.Term { return table.lemma(t, app, unicode.MaxASCII) },
		Definition: func(t *term.Table, app *term.Term) *term.Term { return table.lemma(t, app, unicode.MaxRune) },
	}
	if !table.IsClass() {
		symbol.Sort, symbol.Range = term.Int, term.Between(0, unicode.MaxRune)
	}
	return symbol
}

// lemma says what an application is at the code points up to limit.
func (table *Table) lemma(t *term.Table, app *term.Term, limit int64) *term.Term {
	x := app.Args()[0]
	return t.Implies(t.And(t.Le(t.Int(0), x), t.Le(x, t.Int(limit))), t.Eq(app, table.definition(t, x, limit)))
}

// definition is the trait at x, which is at most limit, in plain arithmetic.
func (table *Table) definition(t *term.Table, x *term.Term, limit int64) *term.Term {
	var members []*term.Term
	value := t.Int(0)
	for _, r := range table.runs[:min(table.from(limit)+1, len(table.runs))] {
		if r.first > limit {
			break
		}
		offset := t.Sub(x, t.Int(r.first))
		inside := t.And(t.Le(t.Int(r.first), x), t.Le(x, t.Int(r.last)), t.Eq(t.Mod(offset, t.Int(r.stride)), t.Int(0)))
		if table.IsClass() {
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

var category = New("category")

// MayBeNewer reports whether a later Unicode may have a character at a code point that is unassigned here.
func MayBeNewer(point int64) bool {
	const firstUnassigned, lastInUse = 0x378, 0x3FFFF
	return firstUnassigned <= point && point <= lastInUse && category().Lookup(point) == 0
}

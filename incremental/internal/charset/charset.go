// Package charset folds the tests that a condition makes of one character into a single set. It is not API.
//
// A solver that meets `c == "." or "0" <= c <= "9" or c.isalpha()` as it is written tries each way for it
// to hold, for each character of a string. As one set, it leaves nothing to choose.
package charset

import (
	"fmt"
	"unicode"

	"pinaka-go/incremental/term"
)

// maxKnown is how many results may pile up.
const maxKnown = 1 << 14

// Folder rewrites the terms of one table.
type Folder struct {
	table   *term.Table
	tests   map[*term.Term]test
	symbols map[*term.Set]*term.Symbol
}

// test is a condition as "subject lies in members". The zero test stands for a condition that is not of that form.
type test struct {
	subject *term.Term
	members *term.Set
}

// NewFolder returns a Folder for the table's terms.
func NewFolder(table *term.Table) *Folder { return &Folder{table: table} }

// Fold returns an And or an Or with each run of operands that test one character as one application of a
// function that has Pieces. It returns any other term as it is.
func (f *Folder) Fold(t *term.Term) *term.Term {
	if t.Op() != term.OpAnd && t.Op() != term.OpOr {
		return t
	}
	var buffer [8]*term.Term
	operands := buffer[:0]
	for rest := t.Args(); len(rest) > 0; {
		joined, count := f.join(t.Op(), rest)
		if count > 1 {
			operands = append(operands, f.table.Apply(f.symbolOf(joined.members), joined.subject))
		} else {
			operands = append(operands, rest[0])
		}
		rest = rest[max(count, 1):]
	}
	if len(operands) == len(t.Args()) {
		return t
	}
	return f.table.Rebuild(t, operands)
}

// join connects the leading operands that have one subject, and says how many those are.
func (f *Folder) join(op term.Op, operands []*term.Term) (joined test, count int) {
	for ; count < len(operands); count++ {
		next := f.testOf(operands[count])
		switch {
		case next.subject == nil || count > 0 && next.subject != joined.subject:
			return joined, count
		case count == 0:
			joined = next
		case op == term.OpAnd:
			joined.members, _ = f.table.Sets().Split(joined.members, next.members)
		default:
			_, neither := f.table.Sets().Split(f.complement(joined.members), next.members)
			joined.members = f.complement(neither)
		}
	}
	return joined, count
}

func (f *Folder) complement(s *term.Set) *term.Set {
	_, rest := f.table.Sets().Split(f.table.Sets().Between(0, unicode.MaxRune), s)
	return rest
}

func (f *Folder) testOf(t *term.Term) test {
	switch t.Op() {
	case term.OpNot:
		inner := f.testOf(t.Args()[0])
		if inner.subject != nil {
			inner.members = f.complement(inner.members)
		}
		return inner
	case term.OpEq, term.OpLe:
		if k, fits := t.Args()[1].Int64(); fits && 0 <= k && k <= unicode.MaxRune && isCharacter(t.Args()[0]) {
			least := k
			if t.Op() == term.OpLe {
				least = 0
			}
			return f.throughTables(t.Args()[0], f.table.Sets().Between(least, k))
		}
	case term.OpApply:
		if isTabulated(t) {
			return f.throughTables(t, f.table.Sets().Between(1, 1))
		}
	case term.OpAnd, term.OpOr:
		return f.testOfConnective(t)
	default:
	}
	return test{}
}

func (f *Folder) testOfConnective(t *term.Term) test {
	known, ok := f.tests[t]
	if !ok {
		if joined, count := f.join(t.Op(), t.Args()); count == len(t.Args()) {
			known = joined
		}
		if f.tests == nil || len(f.tests) == maxKnown {
			f.tests = map[*term.Term]test{}
		}
		f.tests[t] = known
	}
	return known
}

// throughTables returns the test that a term lies in a set, as one of the character beneath its tables.
func (f *Folder) throughTables(t *term.Term, members *term.Set) test {
	for ; isTabulated(t); t = t.Args()[0] {
		members = f.table.Sets().Preimage(t.Symbol(), members)
	}
	return test{t, members}
}

var codePoints = term.Between(0, unicode.MaxRune)

// isCharacter reports whether an Int ranges over the code points or the bytes.
func isCharacter(t *term.Term) bool {
	return t.Bounds().Within(codePoints) && t.Bounds().Contains(term.N(unicode.MaxLatin1))
}

func isTabulated(t *term.Term) bool {
	return t.Op() == term.OpApply && t.Symbol().Pieces != nil && isCharacter(t.Args()[0]) && t.Symbol().Pieces().Domain().Equal(codePoints)
}

// symbolOf returns the function that says whether a code point is in a set.
func (f *Folder) symbolOf(members *term.Set) *term.Symbol {
	if symbol := f.symbols[members]; symbol != nil {
		return symbol
	}
	var pieces term.Pieces
	name, next := []byte("<among"), int64(0)
	add := func(last, constant int64) {
		if next <= last {
			pieces, next = append(pieces, term.Piece{First: next, Last: last, Constant: constant}), last+1
		}
	}
	for lo, hi := range members.Ranges() {
		add(lo-1, 0)
		add(hi, 1)
		name = fmt.Appendf(name, " %x-%x", lo, hi)
	}
	add(unicode.MaxRune, 0)
	if f.symbols == nil || len(f.symbols) == maxKnown {
		f.symbols = map[*term.Set]*term.Symbol{}
	}
	f.symbols[members] = f.table.Declare(term.Symbol{
		Name: string(name) + ">", Arity: 1, Sort: term.Bool, Pieces: func() term.Pieces { return pieces },
		Eval: func(args []term.Value) term.Value {
			k, fits := args[0].Int64()
			return term.BoolValue(fits && members.Contains(k))
		},
	})
	return f.symbols[members]
}

package theory

import "pinaka-go/incremental/term"

// This file has lemmas about the functions that are given by Pieces, such as the classes of Unicode. A whole
// table would slow every later query, so a lemma says only what tells one wrong result from the right one.

// maxRanges caps the ranges of a set that a lemma writes out.
const maxRanges = 12

// IsTabulated reports whether t applies a function that has Pieces.
func IsTabulated(t *term.Term) bool { return t.Op() == term.OpApply && t.Symbol().Pieces != nil }

// Piece says what an application is around an argument in the table's domain.
func (l Lemmas) Piece(app *term.Term, argument int64) *term.Term {
	x, piece := app.Args()[0], app.Symbol().Pieces().At(argument)
	result := l.gives(app, piece.Constant)
	if piece.Shifts {
		result = l.Eq(app, l.Add(x, l.Int(piece.Constant)))
	}
	return l.Implies(l.Member(x, term.SetBetween(piece.First, piece.Last)), result)
}

// Preimage says for which arguments an application lies from lo to hi. It is true if they are too scattered.
func (l Lemmas) Preimage(app *term.Term, lo, hi int64) *term.Term {
	arguments := l.preimage(app, lo, hi)
	if arguments.RangeCount() > maxRanges {
		return l.Bool(true)
	}
	result := l.gives(app, lo)
	if lo < hi {
		result = l.Member(app, term.SetBetween(lo, hi))
	}
	return l.Implies(l.And(l.covered(app), result), l.Member(app.Args()[0], arguments))
}

// Exclusion says that two applications to one argument do not have these results at once. It is true if they can.
func (l Lemmas) Exclusion(a *term.Term, ofA int64, b *term.Term, ofB int64) *term.Term {
	if both, _ := l.Sets().Split(l.preimage(a, ofA, ofA), l.preimage(b, ofB, ofB)); !both.IsEmpty() {
		return l.Bool(true)
	}
	return l.Not(l.And(l.covered(a), l.covered(b), l.gives(a, ofA), l.gives(b, ofB)))
}

func (l Lemmas) preimage(app *term.Term, lo, hi int64) *term.Set {
	return l.Sets().Preimage(app.Symbol(), l.Sets().Between(lo, hi))
}

// covered returns whether the argument lies in the table's domain.
func (l Lemmas) covered(app *term.Term) *term.Term {
	pieces := app.Symbol().Pieces()
	return l.Member(app.Args()[0], term.SetBetween(pieces[0].First, pieces[len(pieces)-1].Last))
}

func (l Lemmas) gives(app *term.Term, k int64) *term.Term {
	if app.Sort() == term.Bool {
		return l.Eq(app, l.Bool(k == 1))
	}
	return l.is(app, k)
}

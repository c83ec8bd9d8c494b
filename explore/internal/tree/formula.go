package tree

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

var namesCallee = lazyregexp.New(`\w\(`)

// reduce drops the literals of a formula that the others settle (Dillig, Dillig and Aiken, "Small
// Formulas for Large Programs", 2010).
func (w *conditionWriter) reduce(formula *term.Term) *term.Term {
	const largest, passes = 600, 3
	for range passes {
		if formula.Size() > largest {
			break
		}
		reduced := w.reduceWithin(formula, w.solver.Root(), nil, false)
		if reduced == formula {
			break
		}
		formula = reduced
	}
	return formula
}

// reduceWithin knows what holds wherever Python evaluates the part, and what else must hold for its value
// to matter. The latter cannot stand in for a guard, which keeps a later part from raising.
func (w *conditionWriter) reduceWithin(part *term.Term, before *incremental.Path, after []*term.Term, isGuard bool) *term.Term {
	t := w.terms
	if conjuncts := w.flatten(nil, part); len(conjuncts) > 1 {
		conjuncts = w.mergeBounds(conjuncts)
		for at := range conjuncts {
			later := conjuncts[at+1:]
			guards := slices.ContainsFunc(later, func(c *term.Term) bool { return mentions(c, canRaise) })
			conjuncts[at] = w.reduceWithin(conjuncts[at], before, slices.Concat(after, later), isGuard || guards)
			before = w.solver.Extend(before, conjuncts[at])
		}
		return t.And(conjuncts...)
	}
	if len(w.flatten(nil, t.Not(part))) > 1 {
		return t.Not(w.reduceWithin(t.Not(part), before, after, isGuard))
	}
	if !isGuard && !mentions(part, testsType) {
		before = w.solver.Extend(before, t.And(after...))
	}
	switch {
	case part.IsConst():
	case w.solver.Check(before, t.Not(part)) == incremental.Unsat:
		return t.Bool(true)
	case w.solver.Check(before, part) == incremental.Unsat:
		return t.Bool(false)
	}
	return part
}

// joinRuns turns `n != 1 and n != 2 and n != 3`, which a recursion leaves, into a range.
func (w *conditionWriter) joinRuns(cond *term.Term) *term.Term {
	const shortest = 3
	t := w.terms
	atom, positive := cond.Literal()
	if atom.Op() != term.OpAnd && atom.Op() != term.OpOr {
		return cond
	}
	if positive != (atom.Op() == term.OpAnd) {
		return t.Not(w.joinRuns(t.Not(cond)))
	}
	var joined []*term.Term
	for rest := w.flatten(nil, cond); len(rest) > 0; {
		subject, n := subjectOf(rest[0]), 1
		if first, holds := rest[0].Literal(); first.Op() == term.OpEq && !holds {
			from := first.Args()[1]
			for n < len(rest) && term.Same(rest[n], t.Ne(subject, t.Add(from, t.Int(int64(n))))) {
				n++
			}
			if n >= shortest && !testsType(subject) {
				joined, rest = append(joined, t.Not(t.And(t.Ge(subject, from), t.Lt(subject, t.Add(from, t.Int(int64(n))))))), rest[n:]
				continue
			}
		}
		if rest[0] == cond { // it is too large to take apart
			return cond
		}
		joined, rest = append(joined, w.joinRuns(rest[0])), rest[1:]
	}
	return t.And(joined...)
}

// formula writes a condition with each negation at a literal.
func (w *conditionWriter) formula(cond *term.Term) string {
	if text, isCompound := w.compound(cond); isCompound {
		return text
	}
	return cmp.Or(w.noneTest(cond), w.hidden.reveal(python(cond)))
}

// noneTest writes a test of an optional input as one for None, which also holds of a subclass. For any other literal it is "".
func (w *conditionWriter) noneTest(literal *term.Term) string {
	selector := subjectOf(literal)
	if !testsType(selector) || !selector.Symbol().Range.Equal(term.Between(0, 1)) {
		return ""
	}
	for k := range 2 {
		if name, isNone := strings.CutSuffix(selector.Symbol().Cases(texts(selector.Args()), k), " is None"); isNone {
			if w.terms.Substitute(literal, map[*term.Term]*term.Term{selector: w.terms.Int(int64(k))}) == w.terms.Bool(true) {
				return w.hidden.reveal(name) + " is None"
			}
			return w.hidden.reveal(name) + " is not None"
		}
	}
	return ""
}

func (w *conditionWriter) compound(cond *term.Term) (string, bool) {
	parts, connective := w.flatten(nil, cond), " and "
	if len(parts) == 1 {
		parts, connective = w.flatten(nil, w.terms.Not(cond)), " or "
		for at, part := range parts {
			parts[at] = w.terms.Not(part)
		}
	}
	if len(parts) == 1 {
		return "", false
	}
	texts := make([]string, len(parts))
	for at, part := range parts {
		if text, isCompound := w.compound(part); isCompound {
			texts[at] = "(" + text + ")"
		} else {
			texts[at] = cmp.Or(w.noneTest(part), w.operand(part))
		}
	}
	return strings.Join(texts, connective), true
}

package tree

import (
	"context"
	"slices"
	"strings"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// conditionWriter writes conjunctions as simply as it can. Python evaluates them from the left, and
// a conjunct may keep a later one from raising, so every prefix stays at least as strong as it was
// wherever a conjunct that can raise begins.
type conditionWriter struct {
	terms  *term.Table
	hidden hiddenBuiltins
	solver *incremental.Solver // apart from the search's, whose scopes follow the path
	facts  map[*incremental.Path]bool
	texts  map[*term.Term]string
}

func newConditionWriter(ctx context.Context, terms *term.Table, hidden hiddenBuiltins) *conditionWriter {
	return &conditionWriter{
		terms: terms, hidden: hidden, solver: incremental.New(ctx, terms, incremental.Options{Presolve: true}),
		facts: map[*incremental.Path]bool{}, texts: map[*term.Term]string{},
	}
}

// added returns the conditions between a node's parent and the end of a path.
func (w *conditionWriter) added(parent *Node, path *incremental.Path) (conds []*term.Term) {
	for ; path.Len() > parent.path.Len(); path = path.Parent() {
		if !w.facts[path] {
			conds = append(conds, path.Cond())
		}
	}
	slices.Reverse(conds)
	return conds
}

// describe gives a node its conditions, from its path and its parent's.
func (w *conditionWriter) describe(n *Node) {
	n.conjuncts, n.Path = n.Parent.conjuncts, n.Parent.Path
	if added := w.added(n.Parent, n.path); len(added) > 0 {
		n.conjuncts = w.simplify(slices.Concat(n.conjuncts, added))
		n.Path, n.Condition = w.write(n.conjuncts), w.sentence(w.simplify(added))
	}
}

// addImpossible adds a condition as it stands: merged with the path, it would read False.
func (w *conditionWriter) addImpossible(n *Node, cond *term.Term) {
	n.conjuncts, n.impossible = append(slices.Clip(n.conjuncts), cond), cond
	n.Path, n.Condition = w.write(n.conjuncts), w.sentence(append(w.simplify(w.added(n.Parent, n.path)), cond))
}

func (w *conditionWriter) sentence(conjuncts []*term.Term) string {
	return strings.Join(w.write(conjuncts), " and ")
}

func (w *conditionWriter) write(conjuncts []*term.Term) []string {
	if len(conjuncts) == 1 {
		return []string{w.hidden.reveal(python(conjuncts[0]))}
	}
	texts := make([]string, len(conjuncts))
	for i, conjunct := range conjuncts {
		texts[i] = w.operand(conjunct)
	}
	return texts
}

// operand writes a conjunct so that it can stand beside `and`. The printer knows when that takes brackets.
func (w *conditionWriter) operand(conjunct *term.Term) string {
	if _, known := w.texts[conjunct]; !known {
		const neighbour = "_neighbour"
		both := term.Python(w.terms.And(w.terms.Var(neighbour, term.Bool), conjunct))
		text := python(conjunct)
		if both == neighbour+" and ("+text+")" {
			text = "(" + text + ")"
		}
		w.texts[conjunct] = w.hidden.reveal(text)
	}
	return w.texts[conjunct]
}

func (w *conditionWriter) simplify(conds []*term.Term) []*term.Term {
	var conjuncts []*term.Term
	for _, cond := range conds {
		conjuncts = w.flatten(conjuncts, cond)
	}
	return w.dropImplied(w.mergeBounds(conjuncts))
}

func (w *conditionWriter) flatten(into []*term.Term, cond *term.Term) []*term.Term {
	const largest = 1 << 12 // operands that are shared may be exponentially many
	atom, positive := cond.Literal()
	if isAnd := positive && atom.Op() == term.OpAnd || !positive && atom.Op() == term.OpOr; !isAnd || cond.Size() > largest {
		return append(into, cond)
	}
	for _, operand := range atom.Args() {
		if !positive {
			operand = w.terms.Not(operand)
		}
		into = w.flatten(into, operand)
	}
	return into
}

// domain is what the conjuncts say of one integer.
type domain struct {
	within term.Interval
	holes  []term.Num
}

func subjectOf(conjunct *term.Term) *term.Term {
	atom, _ := conjunct.Literal()
	if atom.Op() == term.OpLe || atom.Op() == term.OpEq {
		return atom.Args()[0]
	}
	return conjunct
}

// mergeBounds puts all that is said of one subject where it is first mentioned.
func (w *conditionWriter) mergeBounds(conjuncts []*term.Term) (merged []*term.Term) {
	about := map[*term.Term][]*term.Term{}
	for _, conjunct := range conjuncts {
		about[subjectOf(conjunct)] = append(about[subjectOf(conjunct)], conjunct)
	}
	for _, conjunct := range conjuncts {
		subject := subjectOf(conjunct)
		if said := about[subject]; len(said) > 1 && subject.Sort() == term.Int {
			merged = append(merged, w.stateDomain(subject, domainOf(subject, said))...)
		} else if len(said) > 0 {
			merged = append(merged, conjunct)
		}
		delete(about, subject)
	}
	return merged
}

func domainOf(subject *term.Term, literals []*term.Term) domain {
	d, one := domain{within: subject.Bounds()}, term.N(1)
	for _, literal := range literals {
		atom, positive := literal.Literal()
		switch k, isEq := atom.Args()[1].Value().Num(), atom.Op() == term.OpEq; {
		case isEq && positive:
			d.within = d.within.Meet(term.Point(k))
		case isEq && !slices.ContainsFunc(d.holes, k.Equal):
			d.holes = append(d.holes, k)
		case isEq:
		case positive:
			d.within = d.within.Meet(term.UpTo(k))
		default:
			d.within = d.within.Meet(term.From(k.Add(one)))
		}
	}
	for lo, ok := d.within.Min(); ok && !d.within.IsEmpty() && slices.ContainsFunc(d.holes, lo.Equal); lo, ok = d.within.Min() {
		d.within = d.within.Meet(term.From(lo.Add(one)))
	}
	for hi, ok := d.within.Max(); ok && !d.within.IsEmpty() && slices.ContainsFunc(d.holes, hi.Equal); hi, ok = d.within.Max() {
		d.within = d.within.Meet(term.UpTo(hi.Sub(one)))
	}
	return d
}

func (w *conditionWriter) stateDomain(subject *term.Term, d domain) (conjuncts []*term.Term) {
	t := w.terms
	if d.within.IsEmpty() {
		return []*term.Term{t.Bool(false)}
	}
	if only, ok := d.within.Only(); ok {
		return []*term.Term{t.Eq(subject, t.Num(only))}
	}
	if lo, ok := d.within.Min(); ok {
		conjuncts = append(conjuncts, t.Ge(subject, t.Num(lo)))
	}
	if hi, ok := d.within.Max(); ok {
		conjuncts = append(conjuncts, t.Le(subject, t.Num(hi)))
	}
	for _, hole := range d.holes {
		if d.within.Contains(hole) {
			conjuncts = append(conjuncts, t.Ne(subject, t.Num(hole)))
		}
	}
	return slices.DeleteFunc(conjuncts, func(c *term.Term) bool { return c == t.Bool(true) })
}

// dropImplied drops each linear conjunct that follows from those before it, and from those after it
// up to the first that can raise.
func (w *conditionWriter) dropImplied(conjuncts []*term.Term) []*term.Term {
	const most = 12 // the work is quadratic, and a longer condition is not read anyway
	for at := len(conjuncts) - 1; at >= 0 && len(conjuncts) > 1 && len(conjuncts) <= most; at-- {
		if !isLinear(conjuncts[at]) || mentions(conjuncts[at], testsType) {
			continue
		}
		others := w.solver.Root()
		for i, other := range conjuncts {
			if i > at && mentions(other, canRaise) {
				break
			}
			if i != at && isLinear(other) {
				others = w.solver.Extend(others, other)
			}
		}
		if w.solver.Check(others, w.terms.Not(conjuncts[at])) == incremental.Unsat {
			conjuncts = slices.Delete(conjuncts, at, at+1)
		}
	}
	return conjuncts
}

func mentions(t *term.Term, test func(*term.Term) bool) (found bool) {
	term.Walk(func(part *term.Term) bool {
		found = found || test(part)
		return !found
	}, t)
	return found
}

var linearOps = []term.Op{
	term.OpConst, term.OpApply, term.OpIte, term.OpNot, term.OpAnd, term.OpOr, term.OpIff, term.OpEq, term.OpLe,
	term.OpSum, term.OpAbs, term.OpMin, term.OpMax,
}

func isLinear(t *term.Term) bool {
	const largest = 64
	return t.Size() <= largest && !mentions(t, func(part *term.Term) bool {
		return !slices.Contains(linearOps, part.Op()) || part.Symbol() != nil && part.Symbol().Eval != nil
	})
}

func testsType(t *term.Term) bool { return t.Symbol() != nil && t.Symbol().Cases != nil }

// canRaise takes it that the inputs' types have been tested, as no such test is ever dropped.
func canRaise(t *term.Term) bool {
	if s := t.Symbol(); s != nil {
		return s.Arity > 0 || s.Origin.Sources&term.Choice != 0
	}
	return !slices.Contains(linearOps, t.Op()) && t.Op() != term.OpMul
}

// Package presolve decides the path conditions that are cheap to decide, without Z3. It is not API.
//
// [Facts] follows one path at a time. It keeps a node for each subterm of the path's conditions,
// and each node has two things:
//
//   - A domain that the path implies: bounds, a congruence, excluded values and a set for an Int, bounds
//     and NaN for a Float. Assuming a condition narrows one domain, so a loop that tests one
//     counter a million times still has one node. Narrowing spreads to operands and parents, and
//     is undone from a trail. An empty domain, or a negative cycle among differences x - y, proves
//     that the path is infeasible.
//   - A value under a kept model. When every value lies in its domain the model satisfies the
//     path, which is the only ground for answering Sat. Otherwise the model is repaired, by walking
//     down from a node that is out of its domain to a variable that can bring it back. The model
//     survives backtracking, as it satisfies every prefix too.
//
// If neither works, the nearby linear inequalities are searched for a contradiction, and then the
// question is split into cases on a disjunction, a conditional or an excluded value. All of it runs
// on a budget of about one solver query, after which the answer is Unknown.
package presolve

import (
	"pinaka-go/incremental/internal/charset"
	"pinaka-go/incremental/term"
)

// Answer says whether a conjunction is satisfiable.
type Answer uint8

// The answers.
const (
	Unknown Answer = iota
	Sat
	Unsat
)

// String returns the answer in SMT-LIB's words.
func (a Answer) String() string { return [...]string{"unknown", "sat", "unsat"}[a] }

const (
	// DefaultBudget takes about as long as a query to Z3.
	DefaultBudget = 4000
	// maxSplits caps the depth of case splits.
	maxSplits = 12
)

// Facts is a stack of assumed conditions, with what follows from them.
type Facts struct {
	// Budget is the work that one question may take, in visits to nodes.
	Budget int

	table   *term.Table
	classes *charset.Folder
	graph
	trail
	model
	levels   []mark  // the trail before each assumption
	conflict bool    // whether the assumptions are known to be unsatisfiable
	extended bool    // whether there was an assumption since the last question
	pending  []*node // narrowed, and not yet propagated
	system   system
	suffixes []term.Interval
	clock    uint64 // stamps searches and moves
	work     int
	random   uint64
}

// New returns Facts with no assumption, over the table's terms.
func New(table *term.Table) *Facts {
	f := &Facts{Budget: DefaultBudget, table: table, classes: charset.NewFolder(table), random: 1}
	f.index, f.holes, f.cells = map[*term.Term]*node{}, map[hole]bool{}, map[term.Cell]*cell{}
	f.readers = map[reading][]*node{}
	f.evaluator = term.Evaluator{Read: f.read, Steps: maxIndices}
	return f
}

// Assume adds a condition to the path.
func (f *Facts) Assume(cond *term.Term) {
	f.levels, f.extended = push(f.levels, f.mark()), true
	f.assume(cond, true)
	f.propagate()
}

// Retract drops all but the first depth assumptions.
func (f *Facts) Retract(depth int) {
	if depth < len(f.levels) {
		f.undo(f.levels[depth])
		f.levels = f.levels[:depth]
	}
}

// Satisfied reports whether the kept model satisfies the path as it stands.
func (f *Facts) Satisfied() bool { return !f.conflict && f.satisfied() }

// Bounds returns an interval that holds an Int term wherever the path does.
func (f *Facts) Bounds(t *term.Term) term.Interval {
	defer f.undo(f.mark())
	return f.node(t).bounds
}

// Decide says whether the path and cond can hold together.
func (f *Facts) Decide(cond *term.Term) Answer {
	f.work = 0
	f.forgetCells()
	if f.extended && !f.conflict {
		// With the path itself satisfied, the question breaks only what it is about.
		f.extended = false
		f.repair()
	}
	if atom, _ := cond.Literal(); isComparison(atom) {
		f.node(atom.Args()[0]) // outlives the question, since its negation or Assume comes next
	}
	defer f.undo(f.mark())
	return f.search(cond, 0)
}

// Solve is Decide, and for Sat also returns a model of the path and cond.
func (f *Facts) Solve(cond *term.Term) (Answer, *term.Model) {
	f.work = 0
	defer f.undo(f.mark())
	if answer := f.search(cond, 0); answer != Sat {
		return answer, nil
	}
	return Sat, f.export()
}

// search assumes cond and decides the result. After Sat the trail is as the answer was found; the
// caller undoes it.
func (f *Facts) search(cond *term.Term, depth int) Answer {
	f.assume(cond, true)
	if f.Satisfied() {
		return Sat
	}
	if f.refute() {
		return Unsat
	}
	blamed := f.repair()
	switch {
	case f.conflict || blamed != nil && f.isLinearlyInfeasible(blamed):
		return Unsat
	case blamed == nil:
		return Sat
	case depth == maxSplits || f.exhausted():
		return Unknown
	}
	cases := f.cases(blamed)
	if cases == nil {
		return Unknown
	}
	answer, before := Unsat, f.mark()
	for _, c := range cases {
		switch f.search(c, depth+1) {
		case Sat:
			return Sat
		case Unknown:
			answer = Unknown
		case Unsat:
		}
		f.undo(before)
	}
	return answer
}

// refute looks for a contradiction. Cycles come first, as bounds would chase each other round one.
func (f *Facts) refute() bool {
	if f.conflict || f.hasNegativeCycle() {
		return true
	}
	narrowings := len(f.saved)
	return !f.propagate() || len(f.saved) > narrowings && !f.satisfied() && f.hasNegativeCycle()
}

func (f *Facts) exhausted() bool { return f.work > f.Budget }

// assume narrows the domains that say that cond has the given truth.
func (f *Facts) assume(cond *term.Term, truth bool) {
	switch op := cond.Op(); {
	case f.conflict:
	case op == term.OpNot:
		f.assume(cond.Args()[0], !truth)
	case op == term.OpAnd && truth || op == term.OpOr && !truth:
		if cond.Size() > maxUnfolded {
			f.require(f.node(cond), truth)
			return
		}
		for _, operand := range cond.Args() {
			f.assume(operand, truth)
		}
	case isComparison(cond):
		subject, k := f.node(cond.Args()[0]), cond.Args()[1]
		if subject.term != cond.Args()[0] {
			f.assume(f.table.Rebuild(cond, []*term.Term{subject.term, k}), truth)
		} else {
			f.compare(op, subject, k.Value().Num(), truth)
		}
	default:
		if n := f.node(cond); n.term != cond {
			f.assume(n.term, truth)
		} else {
			f.require(n, truth)
		}
	}
}

// maxUnfolded caps the size of a conjunction that is assumed operand by operand, which would be
// exponential if they share their parts.
const maxUnfolded = 1 << 12

// isComparison reports whether t is one that a domain can record by itself.
func isComparison(t *term.Term) bool {
	if t.Op() == term.OpEq {
		_, fits := t.Args()[1].Int64()
		return fits
	}
	return t.Op() == term.OpLe
}

// Package witness decides conditions on text and other short sequences, without Z3. It is not API.
//
// The conditions are evaluated on inputs that are not known yet, as in lazy narrowing (Runciman, Naylor and
// Lindblad, "SmallCheck and Lazy SmallCheck", 2008). A cell, which is a variable or one item of a sequence,
// starts with the set of all its values. A test that the set does not settle splits it, and so a character
// gets only the distinctions that the conditions make. A cell is given a single value only where it is used
// as an index, or meets another cell.
//
// Each split that could go either way is a decision, and goes first the way of a hint, such as the model of
// a shorter path. Every result carries the decisions that it rests on. When a condition fails, the search
// undoes the latest of those and takes the other way, which is conflict-directed backjumping. A failure that
// rests on no decision is a refutation, unless something was left untried on the way to it.
//
// Start with this file, then evaluate.go.
package witness

import (
	"math/bits"

	"pinaka-go/incremental/internal/charset"
	"pinaka-go/incremental/term"
)

// Outcome is how a search ends.
type Outcome uint8

// The outcomes.
const (
	Unknown Outcome = iota
	Found
	Refuted
)

// reaches lists how often a cell may go back on its decisions, in each round. A short reach keeps the search
// from lengthening a string without end where one of its first characters has to change.
var reaches = [...]int{2, 6, 24}

// maxDecisions caps the decisions in force at one time.
const maxDecisions = 256

// reasons is a set of decisions, by their places in the stack.
type reasons [maxDecisions / 64]uint64

func (r *reasons) add(other *reasons) {
	for i := range r {
		r[i] |= other[i]
	}
}

func (r *reasons) flip(place int) { r[place/64] ^= 1 << (place % 64) }

// latest returns the highest place, or -1.
func (r *reasons) latest() int {
	for i := len(r) - 1; i >= 0; i-- {
		if r[i] != 0 {
			return 64*i + bits.Len64(r[i]) - 1
		}
	}
	return -1
}

// decision is a split of which one side has been taken.
type decision struct {
	cell      *cell
	other     *term.Set
	cost      int // what going back on it takes of the cell's reach, in thirds
	condition int // the one that was being evaluated
	mark
}

// mark is a place on the trails.
type mark struct{ narrowed, computed int }

// Searcher looks for models. It serves one table of terms, whose compiled forms it keeps.
type Searcher struct {
	table   *term.Table
	classes *charset.Folder
	nodes   map[*term.Term]*node

	hint      *term.Model
	cells     map[term.Cell]*cell
	made      []*cell // in order; those beyond the length are reused
	decisions []decision
	narrowed  []*cell
	computed  []*node // the closed ones that hold a result

	condition int
	used      reasons // what the evaluation under way has relied on
	indices   [64]int64
	binding   uint64 // changes whenever an index does, or a decision is undone
	operands  []operand

	work    int
	reach   int
	failed  bool    // the evaluation under way is to be abandoned
	failure reasons // why
	partial bool    // something has been left untried
	limited bool    // and a longer reach would try it
}

// New returns a Searcher for the table's terms.
func New(table *term.Table) *Searcher {
	return &Searcher{table: table, classes: charset.NewFolder(table), nodes: map[*term.Term]*node{}, cells: map[term.Cell]*cell{}, binding: 1}
}

// Solve decides a conjunction, within a budget of evaluated terms. The hint need not satisfy anything.
func (s *Searcher) Solve(conds []*term.Term, hint *term.Model, budget int) (Outcome, *term.Model) {
	roots := s.compileAll(conds)
	clear(s.cells)
	s.hint, s.made = hint, s.made[:0]
	defer s.undo(mark{})
	s.work = budget
	for round, reach := range reaches {
		s.undo(mark{})
		s.decisions, s.reach, s.partial, s.limited = s.decisions[:0], reach, false, false
		switch ended := s.search(roots, s.work-s.work/(len(reaches)-round)); {
		case ended == Found:
			return Found, s.export()
		case ended == Refuted && !s.partial:
			return Refuted, nil
		case ended == Refuted && !s.limited:
			return Unknown, nil
		}
	}
	return Unknown, nil
}

// search is one round. Once the reach has held it back, it leaves the reserve of work to the next.
func (s *Searcher) search(roots []*node, reserve int) Outcome {
	for s.condition = 0; s.condition < len(roots); {
		s.used, s.failed = reasons{}, false
		switch s.require(roots[s.condition], true); {
		case s.work < 0 || s.limited && s.work < reserve:
			return Unknown
		case !s.failed:
			s.condition++
		case !s.backjump():
			return Refuted
		}
	}
	return Found
}

// fail abandons the evaluation, because of what it has relied on.
func (s *Searcher) fail() {
	if !s.failed {
		s.failed, s.failure = true, s.used
	}
}

// giveUp is fail where the conditions may hold all the same.
func (s *Searcher) giveUp() {
	s.partial = s.partial || !s.failed
	s.fail()
}

// backjump takes the other side of the latest decision that the failure rests on, and reports whether there is one.
func (s *Searcher) backjump() bool {
	for {
		place := s.failure.latest()
		if place < 0 {
			return false
		}
		d := s.decisions[place]
		s.decisions, s.condition = s.decisions[:place], d.condition
		s.undo(d.mark)
		s.failure.flip(place)
		if before := d.cell.top(); before.spent+d.cost <= 3*s.reach {
			s.narrow(d.cell, d.other, &s.failure, d.cost)
			return true
		}
		s.partial, s.limited = true, true
		s.failure.add(&d.cell.top().reasons)
	}
}

// decide goes on with one part of a cell's values, and keeps the other for later.
func (s *Searcher) decide(c *cell, taken, other *term.Set, cost int) {
	place := len(s.decisions)
	if place == maxDecisions {
		s.giveUp()
	}
	if s.failed {
		return
	}
	s.decisions = append(s.decisions, decision{c, other, cost, s.condition, mark{len(s.narrowed), len(s.computed)}})
	var because reasons
	because.flip(place)
	s.narrow(c, taken, &because, 0)
	s.used.add(&c.top().reasons)
}

func (s *Searcher) undo(to mark) {
	for _, c := range s.narrowed[to.narrowed:] {
		c.domains = c.domains[:len(c.domains)-1]
	}
	for _, n := range s.computed[to.computed:] {
		n.stamp = 0
	}
	s.narrowed, s.computed = s.narrowed[:to.narrowed], s.computed[:to.computed]
	s.binding++
}

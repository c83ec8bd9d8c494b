package machine

import (
	"fmt"
	"math"
	"slices"
	"time"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// decision is an answer that a fork has fixed, kept so that the instruction gets it when it runs again.
type decision struct {
	cond    *term.Term
	holds   bool
	earlier *decision
}

var dropped = Outcome{Status: Dropped}

func (m *Machine) decide(cond *term.Term) bool {
	holds, sibling := m.split(cond)
	if sibling != nil {
		m.state.Watcher.Forked(m.state, sibling, cond)
	}
	return holds
}

// split settles cond for the running state. If it can go both ways the state takes it as true,
// and the caller must hand the sibling to the watcher.
func (m *Machine) split(cond *term.Term) (holds bool, sibling *State) {
	if holds, ok := cond.BoolValue(); ok {
		return holds, nil
	}
	s := m.state
	for d := s.decided; d != nil; d = d.earlier {
		if term.Same(d.cond, cond) {
			return d.holds, nil
		}
	}
	whenTrue, whenFalse := m.Solver.Branch(s.Path, cond)
	if s.canFork() && time.Since(m.runBegan) > timeSlice {
		m.overdue = true
		m.Pause()
	}
	m.checkDeadline()
	switch {
	case whenTrue == nil && whenFalse == nil:
		panic(dropped)
	case whenFalse == nil:
		m.pruned(m.Terms.Not(cond))
		s.Path = whenTrue
		return true, nil
	case whenTrue == nil:
		m.pruned(cond)
		s.Path = whenFalse
		return false, nil
	case !s.canFork():
		panic(object.Cut{Kind: object.Unmodelled, Why: "the value depends on the inputs"})
	case m.Context.Wrote:
		panic(fmt.Sprintf("%s forks after a write, at line %d", s.Frame.Code.Name, s.Frame.Instr().Line))
	}
	s.Forks++
	sibling = m.Clone(s)
	sibling.Steps--
	sibling.Path, sibling.decided = whenFalse, &decision{cond, false, s.decided}
	s.Path, s.decided = whenTrue, &decision{cond, true, s.decided}
	return true, sibling
}

func (m *Machine) pruned(cond *term.Term) {
	if w := m.state.Watcher; w != nil && w.Pruned != nil {
		w.Pruned(m.state, cond)
	}
}

func (s *State) cutOff(cut object.Cut) {
	file, line := s.Position()
	s.Outcome = Outcome{Status: Cut, Cut: cut, File: file, Line: line}
}

// host is the machine as operations on values see it.
type host struct{ m *Machine }

func (h host) Decide(cond *term.Term) bool { return h.m.decide(cond) }
func (h host) Note(assumption string)      { h.m.Note(assumption) }

func (h host) Running() *object.Code {
	if s := h.m.state; s != nil && s.Frame != nil {
		return s.Frame.Code
	}
	return nil
}

func (h host) IsCalledByUser() bool {
	running := h.Running()
	if running == nil {
		return false
	}
	f := h.m.state.Frame
	for f != nil && !f.Code.Module.HasExactFrames() && f.Code.Module == running.Module {
		f = f.Parent
	}
	return f != nil && f.Code.Module.HasExactFrames()
}

func (h host) Bounds(t *term.Term) term.Interval { return h.m.Solver.Bounds(h.m.state.Path, t) }

func (h host) Implies(cond *term.Term) bool {
	if holds, ok := cond.BoolValue(); ok {
		return holds
	}
	return h.m.Solver.Implies(h.m.state.Path, cond)
}

func (h host) Refutes(cond *term.Term) bool {
	return h.m.Solver.Refutes(h.m.Solver.Extend(h.m.state.Path, cond))
}

func (h host) Assume(cond *term.Term) {
	s := h.m.state
	path := h.m.Solver.Assume(s.Path, cond)
	if path == nil {
		panic(dropped)
	}
	grown := path != s.Path
	s.Path = path
	if w := s.Watcher; grown && w != nil && w.Assumed != nil {
		w.Assumed(s)
	}
}

func (h host) Enumerate(t *term.Term) int64 {
	m := h.m
	least, _ := h.Bounds(t).Lo()
	for n := max(least, 0); ; n++ {
		cond := m.Terms.Le(t, m.Terms.Int(n))
		holds, sibling := m.split(cond)
		if sibling != nil {
			if bound := m.Options.Unroll; bound >= 0 && n >= int64(bound) {
				sibling.cutOff(m.unrollCut())
			}
			sibling.deepen(int32(min(n+1, math.MaxInt32)), false)
			m.state.Watcher.Forked(m.state, sibling, cond)
		}
		if holds {
			return n
		}
	}
}

func (h host) Concretize(t *term.Term, why string) *term.Term {
	const budget = 200 * time.Millisecond
	if t.IsConst() {
		return t
	}
	m := h.m
	cut := object.Cut{Kind: object.Unmodelled, Why: why + " is only searched, one value at a time"}
	model, answer := m.Solver.Solve(m.state.Path, budget)
	if answer == incremental.Unsat {
		panic(dropped)
	}
	if answer != incremental.Sat {
		panic(cut)
	}
	value, ok := m.Solver.Shrink(m.state.Path, model).Eval(t)
	if !ok {
		panic(cut)
	}
	constant := m.Terms.Const(value)
	cond := m.sameValue(t, constant)
	holds, sibling := m.split(cond)
	if sibling != nil {
		sibling.cutOff(cut)
		m.state.Watcher.Forked(m.state, sibling, cond)
	}
	if !holds {
		panic(cut)
	}
	return constant
}

func (h host) FewValues(t *term.Term) (values []int64) {
	const most, budget = 8, 200 * time.Millisecond
	m := h.m
	for path := m.state.Path; len(values) <= most; {
		model, answer := m.Solver.Solve(path, budget)
		if answer == incremental.Unsat {
			slices.Sort(values)
			return values
		} else if answer != incremental.Sat {
			return nil
		}
		value, isKnown := model.Eval(t)
		if !isKnown {
			return nil
		}
		n, isSmall := m.Terms.Const(value).Int64()
		if !isSmall {
			return nil
		}
		values, path = append(values, n), m.Solver.Extend(path, m.Terms.Ne(t, m.Terms.Int(n)))
	}
	return nil
}

// sameValue is equality that tells the zeros apart, and holds of NaN.
func (m *Machine) sameValue(t, constant *term.Term) *term.Term {
	terms := m.Terms
	switch f, isFloat := constant.FloatValue(); {
	case isFloat && math.IsNaN(f):
		return terms.IsNaN(t)
	case isFloat && f == 0:
		return terms.And(terms.Eq(t, constant), terms.Eq(terms.SignBit(t), terms.SignBit(constant)))
	}
	return terms.Eq(t, constant)
}

// arbitraryCount numbers the arbitrary symbols of one step, so that they get the same names when it runs again.
type arbitraryCount struct {
	step int64
	made int
}

func (h host) Arbitrary(symbol term.Symbol, why string) *term.Symbol {
	m, s := h.m, h.m.state
	if !s.isSymbolic() {
		object.NotModelled("%s", why)
	}
	if m.arbitraries.step != s.Steps {
		m.arbitraries = arbitraryCount{step: s.Steps}
	}
	m.arbitraries.made++
	if symbol.Name == "" {
		symbol.Name, symbol.Origin.Step = m.Context.UnusedName(fmt.Sprintf("any_%d_%d", s.Steps, m.arbitraries.made)), s.Steps
	}
	symbol.Origin.Sources |= term.Arbitrary
	s.Approximated = why
	return m.Terms.Declare(symbol)
}

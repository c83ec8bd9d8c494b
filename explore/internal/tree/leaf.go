package tree

import (
	"slices"
	"strings"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// resultName stands for what is returned, among the variables of a final store.
const resultName = "__return__"

// variables lists a frame's variables, and the globals that its code assigns.
func variables(p *entry.Program, f *machine.Frame) []machine.Variable {
	all := p.Machine.Variables(f)
	if _, isClause := p.Machine.ClauseOf(f.Code); isClause {
		return slices.DeleteFunc(all, func(v machine.Variable) bool { return v.Name == "_" || v.Name == "__old__" })
	}
	for at := range f.Code.Code {
		in := &f.Code.Code[at]
		if in.Op != ir.StoreGlobal || f.Code.Kind == ir.ModuleBody {
			continue
		}
		listed := slices.ContainsFunc(all, func(v machine.Variable) bool { return v.Name == in.Name })
		if value := f.Code.Module.Get(p.Machine.Context, in.Name); value != nil && !listed {
			all = append(all, machine.Variable{Name: in.Name, Value: value})
		}
	}
	return all
}

// finalStore is the variables of the entry point's first call, as it left them.
type finalStore struct {
	variables []machine.Variable
	known     bool
}

func (store *finalStore) note(p *entry.Program, s *machine.State, left *machine.Frame) {
	if !store.known && s.InBody() && isOutermost(left, p.Code) {
		*store = finalStore{variables(p, left), true}
	}
}

func isOutermost(f *machine.Frame, code *object.Code) bool {
	for caller := f.Parent; f.Code == code && caller != nil; caller = caller.Parent {
		if caller.Code == code {
			return false
		}
	}
	return f.Code == code
}

// with returns the variables and, if s has returned, its result.
func (store *finalStore) with(s *machine.State) []machine.Variable {
	if s.Status != machine.Returned {
		return store.variables
	}
	return append([]machine.Variable{{Name: resultName, Value: s.Value}}, store.variables...)
}

// Ended makes the leaf of a path that has ended.
func (r *Recorder) Ended(s *machine.State) {
	if s.IsSuperseded() {
		return
	}
	p, here := r.program, positionOf(s)
	leaf := r.grow(s, Cut)
	here.ended, leaf.ending = true, &ending{state: s}
	s.Tag = here
	if p.Machine.Source(s.File) != nil && s.Line > 0 {
		leaf.File, leaf.Line = s.File, int(s.Line)
	}
	p.Machine.Enter(s)
	r.describeOutcome(leaf, s)
	if leaf.Store = here.at.Store; here.final.known && s.Status != machine.Cut {
		leaf.Store, leaf.Depth = r.store(here.final.variables, object.Show), 0
	}
	if !r.options.Statements && (leaf.Status == Returned || leaf.Status == Raised) {
		leaf.ending.keep(r.context, here.final.with(s))
		for i := range leaf.ending.data {
			leaf.ending.data[i].Value = r.reveal(leaf.ending.data[i].Value)
		}
	}
	switch {
	case s.Approximated != "":
		leaf.Inexact = "it rests on " + s.Approximated + ", which is not modelled exactly"
	case slices.ContainsFunc(leaf.Path, func(text string) bool { return strings.Contains(text, term.TooLarge) }):
		leaf.Inexact = "its condition is too large to write"
	}
	r.findExample(leaf)
}

func (r *Recorder) describeOutcome(leaf *Node, s *machine.State) {
	switch s.Status {
	case machine.Returned:
		value, exact := object.ShowExactly(r.context, s.Value)
		if leaf.Status, leaf.Value = Returned, r.reveal(value); !exact {
			leaf.Inexact = "no expression gives all of its value"
		}
	case machine.Raised, machine.Broken:
		leaf.Status, leaf.Exception, leaf.Note, leaf.Failure = Raised, s.Kind, s.Clause, r.options.IsFailure(s.Outcome)
	case machine.Dropped:
		leaf.Status, leaf.Excluded, leaf.Note = Pruned, true, s.Clause
	default:
		leaf.Note = s.Cut.Why
	}
}

func (e *ending) keep(c *object.Context, final []machine.Variable) {
	for _, variable := range final {
		if text, exact := object.ShowData(c, variable.Value); !exact {
			e.unwritten++
		} else if text != object.NoData {
			e.data = append(e.data, Variable{variable.Name, text})
		}
	}
}

const exampleBudget = 300 * time.Millisecond

// findExample also prunes a leaf that the search could not refute on its short budget.
func (r *Recorder) findExample(leaf *Node) {
	solver, s := r.machine.Solver, leaf.ending.state
	switch model, answer := solver.Solve(s.Path, exampleBudget); answer {
	case incremental.Unsat:
		leaf.Status, leaf.Excluded, leaf.Failure = Pruned, false, false
		leaf.Value, leaf.Exception, leaf.Note, leaf.Inexact, leaf.ending = "", "", "", "", nil
	case incremental.Sat:
		leaf.ending.model = solver.Shrink(s.Path, model)
		if input, err := r.program.Spell(s, leaf.ending.model); err == nil {
			leaf.Example = exampleOf(r.program, input)
		}
	default:
	}
	if r.options.Statements && leaf.Example != nil && r.missesLeaf(leaf.Example, leaf) {
		leaf.Example = nil
	}
}

// missesLeaf tells of an example whose constructors build other objects than the path has seen.
func (r *Recorder) missesLeaf(example *Example, leaf *Node) bool {
	if !slices.ContainsFunc(example.Inputs, func(v Variable) bool { return strings.Contains(v.Value, "(") }) {
		return false
	}
	if !r.evaluator.bind(example.Input()) {
		return true
	}
	holds, known := r.evaluator.holds(leaf.Path...)
	return known && !holds
}

package tree

import (
	"slices"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Survey folds the paths of a search into the condition under which none fails: the weakest
// precondition, if they have all ended. Each fork joins the conditions of its two sides.
type Survey struct {
	program   *entry.Program
	terms     *term.Table
	isFailure func(machine.Outcome) bool
	states    []*machine.State
	writer    *conditionWriter
	evaluator *evaluator
	// Inexact says why the condition may rule out more inputs than fail, even where every path has ended.
	Inexact string
}

// NewSurvey follows a state and those that fork from it. The state's watcher must be that of the search.
func NewSurvey(p *entry.Program, root *machine.State, isFailure func(machine.Outcome) bool) *Survey {
	s := &Survey{program: p, terms: p.Machine.Terms, isFailure: isFailure, states: []*machine.State{root}, evaluator: newEvaluator(p)}
	s.writer = &conditionWriter{terms: s.terms, hidden: s.evaluator.hidden, solver: p.Machine.Solver, texts: map[*term.Term]string{}}
	root.Watcher.Restart = nil // the conditions of the paths do not tell schedules apart
	forked := root.Watcher.Forked
	root.Watcher.Forked = func(running, sibling *machine.State, cond *term.Term) {
		s.states = append(s.states, sibling)
		forked(running, sibling, cond)
	}
	return s
}

// Paths counts those that have begun.
func (s *Survey) Paths() int { return len(s.states) }

func isOpen(state *machine.State) bool {
	return state.Status == machine.Running || state.Status == machine.Cut || state.Approximated != ""
}

func (s *Survey) fails(state *machine.State) bool {
	return !isOpen(state) && s.isFailure(state.Outcome)
}

func (s *Survey) passes(state *machine.State) bool {
	return !isOpen(state) && state.Status != machine.Dropped && !s.isFailure(state.Outcome)
}

// IsWhole reports whether every path has come to an outcome.
func (s *Survey) IsWhole() bool { return !slices.ContainsFunc(s.states, isOpen) }

// Sufficient returns the condition of the paths that are known not to fail, or "" if it cannot be written.
func (s *Survey) Sufficient() string { return s.write(s.fold(false)) }

// Necessary is Sufficient for the paths that are not known to fail.
func (s *Survey) Necessary() string { return s.write(s.fold(true)) }

// folding holds the tree of the paths. A nil condition stands for inputs that the assumptions rule out.
type folding struct {
	*Survey
	below map[*incremental.Path][]*incremental.Path
	ends  map[*incremental.Path]*term.Term
	// hasChoice says that some fork is not on the inputs.
	hasChoice bool
}

func (s *Survey) fold(whereOpen bool) *term.Term {
	f := folding{Survey: s, below: map[*incremental.Path][]*incremental.Path{}, ends: map[*incremental.Path]*term.Term{}}
	var root *incremental.Path
	assumes := false
	for _, state := range s.states {
		if assumes = assumes || state.Status == machine.Dropped && state.InBody(); state.Status != machine.Dropped {
			f.ends[state.Path] = f.both(f.ends[state.Path], s.terms.Bool(s.passes(state) || isOpen(state) && whereOpen))
		}
		path := state.Path
		for ; path.Parent() != nil && !slices.Contains(f.below[path.Parent()], path); path = path.Parent() {
			f.below[path.Parent()] = append(f.below[path.Parent()], path)
		}
		if path.Parent() == nil {
			root = path
		}
	}
	cond := f.from(root)
	if assumes && f.hasChoice {
		s.Inexact = dependsOnChoices
	}
	if cond == nil {
		return s.terms.Bool(true)
	}
	return cond
}

const dependsOnChoices = "a failure depends on the inputs together with something else, such as a nondeterministic value"

func sourcesOf(cond *term.Term) (sources term.Source) {
	for _, app := range term.Applications(cond) {
		sources |= app.Symbol().Origin.Sources
	}
	return sources
}

func (f *folding) both(a, b *term.Term) *term.Term {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return f.terms.And(a, b)
}

// from returns the condition for the inputs that take a path. What is not an input must do for all its values.
func (f *folding) from(path *incremental.Path) *term.Term {
	sides, all := f.below[path], f.ends[path]
	if len(sides) == 2 && all == nil && sourcesOf(sides[0].Cond())&^term.Input == 0 && term.Same(f.terms.Not(sides[0].Cond()), sides[1].Cond()) {
		return f.join(sides[0].Cond(), f.from(sides[0]), f.from(sides[1]))
	}
	for _, side := range sides {
		sources := sourcesOf(side.Cond())
		if f.hasChoice = f.hasChoice || len(sides) > 1; sources&term.Input != 0 && (sources != term.Input || len(sides) > 1) || sources&term.Arbitrary != 0 {
			f.Inexact = dependsOnChoices
		}
		all = f.both(all, f.from(side))
	}
	return all
}

// join returns "yes if cond else no". What both sides begin or end with is said once.
func (f *folding) join(cond, yes, no *term.Term) *term.Term {
	if yes == nil || no == nil {
		return f.both(yes, no)
	}
	t, w := f.terms, f.writer
	a, b := w.flatten(nil, yes), w.flatten(nil, no)
	var first, last []*term.Term
	for len(a) > 0 && len(b) > 0 && term.Same(a[0], b[0]) {
		first, a, b = append(first, a[0]), a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && term.Same(a[len(a)-1], b[len(b)-1]) {
		last, a, b = slices.Insert(last, 0, a[len(a)-1]), a[:len(a)-1], b[:len(b)-1]
	}
	all := func(conds ...*term.Term) *term.Term { return t.And(w.mergeBounds(w.flatten(nil, t.And(conds...)))...) }
	implies := func(cond *term.Term, conds []*term.Term) *term.Term { return t.Not(all(cond, t.Not(t.And(conds...)))) }
	middle := []*term.Term{implies(cond, a), implies(t.Not(cond), b)}
	if yes == t.Bool(false) {
		middle = []*term.Term{t.Not(cond), t.And(b...)}
	} else if no == t.Bool(false) {
		middle = []*term.Term{cond, t.And(a...)}
	}
	return all(slices.Concat(first, middle, last)...)
}

// write returns a condition as simplified Python, or "" if that does not mean the same.
func (s *Survey) write(cond *term.Term) string {
	cond = s.writer.joinRuns(cond)
	if _, complete := term.PythonExact(cond); !complete {
		return ""
	}
	for _, form := range []*term.Term{s.writer.reduce(cond), cond} {
		if text := s.writer.formula(form); s.agrees(text, cond) {
			return text
		}
	}
	return ""
}

// agrees evaluates the text of a condition on an input of each of the first paths. A term is total, and
// may speak of what no expression reaches, while its text may raise.
func (s *Survey) agrees(text string, cond *term.Term) bool {
	const mostPaths, budget = 16, 100 * time.Millisecond
	solver := s.program.Machine.Solver
	for _, state := range s.states[:min(len(s.states), mostPaths)] {
		if cond.IsConst() || state.Status == machine.Dropped || !state.InBody() {
			continue
		}
		model, _ := solver.Solve(state.Path, budget)
		if model == nil {
			continue
		}
		model = solver.Shrink(state.Path, model)
		input, err := s.program.Spell(state, model)
		if input.Choices = nil; err != nil || !s.evaluator.bind(input) {
			continue
		}
		holds, known := s.evaluator.holds(text)
		if !known || !isOpen(state) && holds != model.Holds(cond) && !mayDiffer(input) {
			return false
		}
		if again, _ := s.evaluator.holds(text); again != holds {
			return false // It uses up an iterator, and so leaves the function another input.
		}
	}
	return true
}

// mayDiffer tells an input whose constructors may build other objects than the path has seen.
func mayDiffer(input entry.Input) bool {
	return slices.ContainsFunc(input.Values, namesCallee().MatchString)
}

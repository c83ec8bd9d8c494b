package prove

import (
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const (
	// mostForks keeps an attempt from filling the memory with the paths of a tree that is merely wide.
	mostForks = 50_000
	// deepestNesting ends a recursion through generators, which is not summarised.
	deepestNesting = 24
	// refutationBudget is spent on a failing path that the solver had left open.
	refutationBudget = 300 * time.Millisecond
)

// attempt is one abstract run of the whole program.
type attempt struct {
	*prover
	precision precision
	watcher   *machine.Watcher
	forked    []*machine.State // by the state that is running
	forks     int
	stops     map[*machine.State]stop
	// recursions are those being summarised, outermost first.
	recursions []*recursion

	// summariesOf counts the recursions that have been summarised, by function.
	summariesOf map[*object.Code]int

	nesting       int
	unrolledCalls int
	ended         int
	dropped       bool
	guessed       bool
	lessons       lessons
	roughness
	structures
	evidence
}

// stop is why a state that is still running waits for the prover.
type stop uint8

const (
	atLoopHead stop = iota + 1
	atCall
)

func (p *prover) newAttempt(precision precision) *attempt {
	a := &attempt{prover: p, precision: precision, stops: map[*machine.State]stop{}, summariesOf: map[*object.Code]int{}}
	a.assumed = map[*term.Term]assumption{}
	a.watcher = &machine.Watcher{
		Forked: func(s, sibling *machine.State, cond *term.Term) {
			a.forked = append(a.forked, sibling)
			a.noteTest(cond)
			a.noteFork(s, cond)
		},
		Pruned: func(s *machine.State, cond *term.Term) {
			a.noteTest(cond)
			a.noteRuledOut(s.Path, a.terms.Not(cond))
		},
		LoopHead: func(s *machine.State) { a.stops[s] = atLoopHead },
		Called:   a.called,
	}
	return a
}

// region is the body of a loop, in one call of its function.
type region struct {
	code  *object.Code
	index int32
	// caller is shared with other states, so a state that returns or yields to it gets a copy.
	// Hence a frame whose parent is this very one has been running ever since.
	caller *machine.Frame
}

func (r *region) holds(f *machine.Frame) bool {
	loop := r.code.Loops[r.index]
	return f.Parent == r.caller && f.Code == r.code && loop.Head <= f.PC && f.PC < loop.End
}

func (r *region) contains(s *machine.State) bool {
	for f := s.Frame; f != nil; f = f.Parent {
		if r.holds(f) {
			return true
		}
	}
	return false
}

// flow sorts the states that a run has led to by where they are.
type flow struct {
	back []*machine.State // at the head of the region's loop
	out  []*machine.State // outside the region, or ended
	// The summaries that were used on the way.
	loops      []*Loop
	recursions []*Recursion
}

// absorb takes over all but the states that came back.
func (f *flow) absorb(other flow) {
	f.out = append(f.out, other.out...)
	f.rests(other)
}

// rests records that f relies on the summaries of another flow.
func (f *flow) rests(on flow) {
	f.loops, f.recursions = append(f.loops, on.loops...), append(f.recursions, on.recursions...)
}

// advance runs states until they end, leave the region, or are back at its head. The region may be
// nil. After a failure it goes on for a while to learn from other paths, and then ends the attempt.
func (a *attempt) advance(within *region, starts ...*machine.State) (result flow) {
	const stepsAfterFailure = 300
	var obstacle *Obstacle
	todo := agenda{attempt: a}
	todo.add(nil, starts...)
	for patience := stepsAfterFailure; len(todo.waiting) > 0 && patience > 0 && (obstacle == nil || !a.isRough); {
		next := todo.take(within)
		s := next.State
		if obstacle != nil {
			patience--
		}
		switch stop := a.stops[s]; {
		case s.Status != machine.Running:
			if met := a.judge(s, within, &result); obstacle == nil {
				obstacle = met
			}
		case within != nil && !within.contains(s):
			result.out = append(result.out, s)
		case stop == 0:
			siblings := a.step(s)
			todo.addStepped(next.trail, s)
			todo.add(next.trail, siblings...)
		case stop == atLoopHead && within != nil && within.holds(s.Frame) && s.Frame.PC == within.code.Loops[within.index].Head+1:
			delete(a.stops, s)
			result.back = append(result.back, s)
		case obstacle == nil:
			inner := a.summarise(s, stop)
			result.rests(inner)
			todo.add(next.trail, inner.out...)
		}
	}
	if obstacle != nil {
		panic(obstacle)
	}
	return result
}

func (a *attempt) summarise(s *machine.State, at stop) flow {
	delete(a.stops, s)
	if a.nesting++; a.nesting > deepestNesting {
		giveUp(s, "loops and recursive calls are nested too deeply")
	}
	defer func() { a.nesting-- }()
	if at == atCall && isQuantifier(s.Frame) {
		a.quantify(s)
		return flow{out: []*machine.State{s}}
	}
	if helper := a.summaryOf(s.Frame); at == atCall && helper != "" {
		a.useSummary(s, helper)
		return flow{out: []*machine.State{s}}
	}
	if at == atCall {
		return a.call(s)
	}
	return a.loop(s)
}

// step runs s to its next statement or stop, and returns its siblings.
func (a *attempt) step(s *machine.State) []*machine.State {
	a.yield()
	a.forked = nil
	a.machine.Run(s, 1)
	if a.stops[s] == atCall {
		s.Status = machine.Running // see called
	}
	if a.forks += len(a.forked); a.forks > mostForks {
		panic(&Obstacle{Why: "there are too many paths", final: true})
	}
	if a.isRough && s.Depth > deepestRoughPath {
		giveUp(s, "an operation takes a path for each length")
	}
	if s.Frame != nil {
		a.noteNesting(s.Frame.Nesting())
	}
	return a.forked
}

func (a *attempt) yield() {
	ours := a.context.Approximations
	a.context.Approximations, a.solver.DefersQuantifiers, a.solver.IsHasty = a.outside, false, false
	goesOn := a.Yield == nil || a.Yield()
	a.solver.DefersQuantifiers, a.solver.IsHasty = a.structural > 0, a.isRough
	if a.outside, a.context.Approximations = a.context.Approximations, ours; !goesOn {
		panic(&Obstacle{Why: "the proof was stopped", final: true})
	}
}

// judge looks at a path that has ended. In the summary of a call, only that call has ended.
func (a *attempt) judge(s *machine.State, within *region, result *flow) *Obstacle {
	inCall := len(a.recursions) > 0
	switch {
	case s.Status == machine.Dropped:
		a.dropped = true
	case s.Status == machine.Cut && s.Cut.Kind == object.Stopped:
		panic(&Obstacle{Why: s.Cut.Why, final: true})
	case s.Status == machine.Cut, (!inCall || s.Status == machine.Broken) && a.Fails(s.Outcome):
		return a.refute(s)
	case inCall:
		result.out = append(result.out, s)
	case within == nil || s.InBody():
		a.ended++
	}
	return nil
}

// refute returns nil if no input takes the path of s.
func (a *attempt) refute(s *machine.State) *Obstacle {
	budget := refutationBudget
	if a.Start != nil && !s.InBody() {
		budget *= 8 // that a call keeps an invariant often takes quantifiers, and a later attempt would do no better
	}
	if s.Kind == object.OverflowError.Name {
		a.mayOverflow, s.Path = true, a.solver.Extend(s.Path, haveFewItems(a.terms, s.Path.Conds()))
	}
	var model *term.Model
	var answer incremental.Answer
	if a.structural == 0 && !a.isRough {
		model, answer = a.solver.Solve(a.withAlgebra(s), budget)
	}
	if answer == incremental.Unsat || (a.structural > 0 || a.isRough) && a.solver.Refutes(s.Path) {
		a.noteRuledOut(s.Path, a.terms.Bool(false))
		return nil
	}
	a.noteStructures(s)
	a.lessons.noteFailure(s)
	if s.Status == machine.Cut {
		return &Obstacle{File: s.File, Line: s.Line, Why: s.Cut.Why, forgottenIn: s.Cut.ForgottenIn}
	}
	a.lessons.failing = append(a.lessons.failing, s.Path.Conds()...)
	if model != nil && a.TryModel != nil && !a.guessed {
		a.guessed = true
		a.TryModel(s, a.solver.Shrink(s.Path, model))
	}
	if broken := a.notInductive(s); broken != nil {
		return broken
	}
	return &Obstacle{File: s.File, Line: s.Line, Why: "no invariant was found that rules out " + s.Kind}
}

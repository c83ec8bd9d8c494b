package explore

import (
	"cmp"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"pinaka-go/explore/internal/cycle"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/prove"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const (
	// stepsPerProbe is how long an input runs that the search has suggested.
	stepsPerProbe = 200_000
	mostLeads     = 64
	// deepestCalls keeps a symbolic recursion that never forks from filling the memory.
	deepestCalls = 1 << 16
)

// probes looks for an input that never stops. The search gives it leads, and concrete runs decide.
type probes struct {
	leads []lead
	tried map[string]bool // inputs
	spent int64           // effort

	long       uint // counts the runs that have outlasted a probe
	stragglers []entry.Input
	confining  time.Duration // spent on those

	depth   int32
	deepest machine.Site
}

// lead is a path that has come to a loop's head or a call again and again.
type lead struct {
	state *machine.State
	// earlier is the same path at the same point, half as deep.
	earlier *machine.State
}

// checkpoints is a state's tag: what it was at each point, when its count there last doubled.
type checkpoints []*machine.State

func (t *terminator) atLoopHead(s *machine.State) {
	f := s.Frame
	loop := f.Code.Code[f.PC-1].N
	if it := f.Code.Loops[loop].Iterator; it != ir.NoReg {
		if _, ends := f.Regs[it].(*object.RangeIterator); ends {
			return
		}
	}
	t.deepened(s, f.Loops[loop].Iterations, false)
}

func (t *terminator) atCall(s *machine.State) {
	switch f := s.Frame; {
	case f.Code.Module.IsPrimitive() || !isRecursive(f):
	case f.Depth > deepestCalls:
		panic(object.Cut{Kind: object.TooLarge, Why: "calls nest too deep to be followed"})
	default:
		t.deepened(s, f.Depth-1, true)
	}
}

func isRecursive(f *machine.Frame) bool {
	const farthest = 64
	for caller, n := f.Parent, 0; caller != nil && n < farthest; caller, n = caller.Parent, n+1 {
		if caller.Code == f.Code {
			return true
		}
	}
	return false
}

// deepened makes a lead of s each time that its count has doubled.
func (t *terminator) deepened(s *machine.State, count int32, isCall bool) {
	p := &t.probes
	if !s.InBody() || count == 0 {
		return
	}
	if count > max(p.depth, 1) {
		_, line := s.Position()
		p.depth, p.deepest = count, machine.Site{Line: line, IsCall: isCall}
	}
	if bits.OnesCount32(uint32(count)) != 1 || len(p.leads) >= mostLeads || s.Frame.Code.Module.IsPrimitive() && count < mostLeads {
		return
	}
	found := lead{state: t.program.Machine.Isolate(s)}
	found.state.Tag = nil
	history, _ := s.Tag.(checkpoints)
	history = slices.DeleteFunc(slices.Clone(history), func(old *machine.State) bool {
		here := old.Frame.Code == s.Frame.Code && old.Frame.PC == s.Frame.PC
		if here {
			found.earlier = old
		}
		return here
	})
	if s.Tag = append(history, found.state); count > 1 {
		p.leads = append(p.leads, found)
		t.program.Machine.Pause()
	}
}

// probe follows leads, the latest first, and runs samples, until that has had its share of the effort.
func (t *terminator) probe() {
	const headStart, effortPerInput = 100_000, 2_000
	p := &t.probes
	for len(p.leads) > 0 && !t.isSettled() && t.ctx.Err() == nil && 3*p.spent <= t.effort()+headStart {
		before, next := t.effort(), p.leads[len(p.leads)-1]
		p.leads = p.leads[:len(p.leads)-1]
		for _, hunch := range t.hunches(next) {
			t.tryPath(next, t.program.Machine.Solver.Extend(next.state.Path, hunch))
		}
		t.sample(2)
		p.spent += t.effort() - before + effortPerInput
	}
}

// hunches are conditions under which a lead may go on for ever: none; that its variables have come
// back to their values; and that it has passed a value at which it would have stopped.
func (t *terminator) hunches(l lead) []*term.Term {
	const recent = 3
	k := t.program.Machine.Terms
	hunches := []*term.Term{k.Bool(true)}
	if same := (&sameValues{c: t.program.Machine.Context}); l.earlier != nil {
		if t.program.Machine.PairAcrossChoices(l.earlier, l.state, same); len(same.equations) > 0 {
			hunches = append(hunches, k.And(same.equations...))
		}
	}
	for path, n := l.state.Path, 0; path.Len() > 0 && n < recent; path, n = path.Parent(), n+1 {
		if atom, positive := path.Cond().Literal(); atom.Op() == term.OpEq && !positive {
			form, missed := atom.Args()[0], atom.Args()[1]
			return append(hunches, k.Gt(form, missed), k.Lt(form, missed))
		}
	}
	return hunches
}

// sameValues is the joiner that collects what it takes for two states to be equal, counters aside.
type sameValues struct {
	c         *object.Context
	equations []*term.Term
}

// Scalars implements object.Joiner.
func (s *sameValues) Scalars(_ string, left, right object.Value) object.Value {
	if a, b := s.c.ScalarTerm(left), s.c.ScalarTerm(right); a != nil && !s.c.Terms.Eq(a, b).IsConst() {
		s.equations = append(s.equations, s.c.Terms.Eq(a, b))
	}
	return right
}

// Sequences implements object.Joiner.
func (*sameValues) Sequences(_ string, _, right object.View) object.View { return right }

func (t *terminator) tryPath(l lead, path *incremental.Path) {
	if t.isSettled() {
		return
	}
	solver := t.program.Machine.Solver
	if model, answer := solver.Solve(path, firstSolveBudget); answer == incremental.Sat {
		if input, err := t.program.Spell(l.state, solver.Shrink(path, model)); err == nil {
			t.tryEndless(input)
			t.tryRepeating(input, l)
		}
	}
}

// tryRepeating tries the input of a lead with its latest choices made again for ever.
func (t *terminator) tryRepeating(input entry.Input, l lead) {
	if l.earlier == nil || t.isSettled() {
		return
	}
	if input.Choices = input.Choices.RepeatingFrom(len(l.earlier.Choices())); input.Choices != nil {
		t.tryEndless(input)
	}
}

// sample runs small and boundary inputs, and takes a closer look at those that run long.
func (t *terminator) sample(n int) {
	const steps = 5_000
	trials := &t.trials
	if trials.random == nil {
		trials.random = rand.New(rand.NewPCG(1, 1))
	}
	for ; n > 0 && t.options.Trials && !t.isSettled() && t.ctx.Err() == nil; n-- {
		trials.done++
		if s, values, err := t.program.StartSample(trials.random, trials.done%8); err == nil {
			if t.program.Machine.Run(s, steps); s.Status == machine.Running || s.Cut.Kind == object.TooLarge {
				t.tryEndless(entry.InputOf(s, values))
				t.confineStragglers() // or a round of long runs may take all the time
			}
		}
	}
}

// tryEndless reports an input if it is proved never to stop.
func (t *terminator) tryEndless(input entry.Input) {
	p, key := &t.probes, fmt.Sprintf("%q", input)
	if p.tried[key] {
		return
	}
	if p.tried == nil {
		p.tried = map[string]bool{}
	}
	p.tried[key] = true
	s, err := t.program.StartWith(input)
	if err != nil {
		return
	}
	switch proof := cycle.Repeats(t.program, s, stepsPerProbe); {
	case !s.InBody(): // it is the precondition that runs on
	case proof != nil:
		t.report(input, proof)
	case s.Status == machine.Running && t.options.Prove:
		// Most long runs end, so only the first, the second, the fourth and so on are kept.
		if p.long++; bits.OnesCount(p.long) == 1 {
			p.stragglers = append(p.stragglers, input)
		}
	}
}

// confineStragglers asks the prover whether the long runs are endless. That is dear, so it waits
// until the search for a ranking has failed or has had a good part of the time.
func (t *terminator) confineStragglers() {
	p := &t.probes
	if timeout := t.options.Timeout; !t.prover.done && time.Since(t.started) < min(cmp.Or(timeout/4, time.Hour), 2*time.Second) {
		return
	}
	for ; len(p.stragglers) > 0 && !t.isSettled() && p.confining < time.Since(t.started)/4; p.stragglers = p.stragglers[1:] {
		input, began := p.stragglers[0], time.Now()
		// A later state has settled, but holds more data, all of which the prover must read.
		proof := t.confine(input, 5_000)
		if proof == nil {
			proof = t.confine(input, 300)
		}
		if p.confining += time.Since(began); proof != nil {
			t.report(input, proof)
		}
	}
}

// confine tries to prove a run endless from about so many steps into the call.
func (t *terminator) confine(input entry.Input, steps int64) *cycle.Divergence {
	const mostEffort, effortPerYield = 2_000_000, 200
	end := t.effort() + mostEffort
	s, err := t.program.StartWith(input)
	if err != nil {
		return nil
	}
	for s.Status == machine.Running && !s.InBody() {
		t.program.Machine.Run(s, 1)
	}
	t.program.Machine.Run(s, steps)
	return prove.Endless(t.program, s, prove.Options{Log: t.options.Log, Yield: func() bool {
		end -= effortPerYield
		return t.effort() < end
	}})
}

func (t *terminator) report(input entry.Input, proof *cycle.Divergence) {
	if proof.IsRecursion && t.program.Machine.MetGuardedCall && !t.passesTheLimit(input) || t.outgrowsNumerals(input, proof) {
		return
	}
	finding := t.findingAt(NonTermination, proof.File, proof.Line, input)
	if endless := (machine.Outcome{Kind: NonTermination, File: finding.File, Line: int32(finding.Line)}); !t.isReported(endless) && t.isWanted(endless) {
		finding.Outside = t.outsideResults(input)
		finding.Message, finding.Trace = proof.Reason, t.opening(input)
		t.weigh(&finding, entry.Input{}, nil)
		t.analysis.report(finding)
	}
}

// outsideResults returns what the world gives an endless run, which asks for nothing once it repeats itself.
func (t *terminator) outsideResults(input entry.Input) []OutsideResult {
	s, err := t.program.StartWith(input)
	if err != nil || len(input.Choices.Texts(machine.Outside)) == 0 {
		return nil
	}
	t.program.Machine.Run(s, stepsPerProbe)
	return s.OutsideResults()
}

// outgrowsNumerals reports whether a run is on its way to the limit on digits, which a proof takes to be out of reach.
// That is fair of a counter, but a number that doubles is soon there.
func (t *terminator) outgrowsNumerals(input entry.Input, proof *cycle.Divergence) bool {
	const stepsPerHalf = 1_000_000
	const word, polynomialGrowth = 64, 16 // bits; the second while the run's length doubles
	m := t.program.Machine
	if m.Context.LongestNumeral == 0 || proof.IsExact {
		return false
	}
	if source := m.Source(proof.File); source != nil && cycle.Compounds(source.Syntax, proof.Line) {
		return true
	}
	s, err := t.program.StartWith(input)
	if err != nil {
		return false
	}
	m.Context.LongestNumeral = word
	longestAfter := func(steps int64) int {
		for end := s.Steps + steps; s.Status == machine.Running && s.Steps < end && t.ctx.Err() == nil; {
			m.Run(s, end-s.Steps)
		}
		return m.Context.LongestNumeral
	}
	halfway := longestAfter(stepsPerHalf)
	return longestAfter(stepsPerHalf) > halfway+polynomialGrowth || s.Status == machine.Raised || t.ctx.Err() != nil
}

// passesTheLimit reports whether the calls on an input get to the recursion limit with no handler to stop them.
func (t *terminator) passesTheLimit(input entry.Input) bool {
	const stepsPerLook, mostSteps = 10_000, 10_000_000
	s, err := t.program.StartWith(input)
	if err != nil {
		return false
	}
	for end := s.Steps + mostSteps; s.Status == machine.Running && s.Steps < end; t.program.Machine.Run(s, stepsPerLook) {
		if t.program.Machine.IsPastCaughtLimit(s) {
			return true
		}
	}
	return overflows(s.Outcome)
}

// opening returns the first statements of an endless run, under Options.Trace.
func (a *analysis) opening(input entry.Input) []Step {
	const statements, steps = 40, 10_000
	s, err := a.program.StartWith(input)
	if err != nil || !a.options.Trace {
		return nil
	}
	trace := follow(a.program.Machine, s)
	for end := s.Steps + steps; s.Status == machine.Running && s.Steps < end && len(trace.steps) < statements; {
		a.program.Machine.Run(s, 1)
	}
	return trace.steps
}

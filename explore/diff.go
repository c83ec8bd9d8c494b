package explore

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"pinaka-go/explore/internal/cycle"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/search"
	"pinaka-go/frontend"
)

// Diff looks for an input on which the target and the function of that name in another module differ:
// in the result, the class of the exception, the effect on the arguments, or in that only one of
// them stops. Verified means that there is none. The calls and the precondition are the target's.
func Diff(ctx context.Context, old Target, changed *frontend.Module, options Options) (*Result, error) {
	if old.Function == "" {
		return nil, errors.New("only functions can be compared")
	}
	changed, err := changed.For(options.Python)
	if err != nil {
		return nil, err
	}
	proved := provedIdentical(old, changed, options)
	if proved != nil && len(old.Inputs)+len(old.Pre) == 0 { // Only the import can show a mistake in those.
		return proved, options.validate()
	}
	options.AllFindings, options.Merge, options.Ignore, options.Trace = false, false, nil, false
	old.changed, old.writesCalls = changed, true
	return analyse(ctx, old.sharingImports(options), options, func(a *analysis) error {
		if proved != nil {
			*a.result = *proved
			return nil
		}
		a.program.Machine.ComparesOutside = true
		target := old.forMachine()
		target.Module, target.Pre, target.Post = changed, nil, nil
		other, err := entry.Load(a.program.Machine, target)
		settled := false
		if err == nil {
			settled, err = a.proveInLockstep(old)
		}
		if err == nil && !settled {
			err = a.diffEachVariant(other)
		}
		if unrunnable, ok := errors.AsType[*machine.Failure](err); ok {
			a.giveUp(unrunnable.Outcome)
			return nil
		}
		return err
	})
}

// differ explores the product of two versions. Each path of the old one goes on as a run of the
// new one, from its own import but under the same path condition, and then as their comparison.
// While they agree and have iterators to run, another round follows.
type differ struct {
	*checker
	pairs    []*entry.Versions
	random   *rand.Rand
	lastTurn time.Time
	// hasNarrowed says that a proof by the invariants of classes has been tried, or is of no use.
	hasNarrowed bool
}

// product is the Tag of a state: what it runs, and where the versions were left. Other paths share those.
type product struct {
	*entry.Versions
	stage              stage
	rounds             int32
	old, changed       *machine.State
	oldRound, newRound entry.Round
}

type stage uint8

const (
	runningOld stage = iota
	runningNew
	comparing
)

func (a *analysis) diffEachVariant(changed *entry.Program) (err error) {
	old := a.program
	a.eachVariant(func() {
		if err == nil {
			changed.ReadAgain()
			err = a.diff(changed)
			a.program = old
		}
	})
	return err
}

func (a *analysis) diff(changed *entry.Program) error {
	pairs, why, err := a.program.Versions(changed)
	gap := machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, Line: int32(a.result.Line)}
	if err != nil || len(pairs) == 0 {
		return cmp.Or[error](err, &machine.Failure{Outcome: gap})
	}
	a.program = pairs[0].Old
	d := &differ{pairs: pairs, random: rand.New(rand.NewPCG(1, 1))}
	d.checker = a.newChecker(d.compareConcretely)
	d.histories.client = history.Client{Wants: hasEnded, Try: func(input entry.Input, steps int64) {
		_ = d.compareConcretely(input, steps) // most histories show nothing
	}}
	if why != "" {
		d.addGap(gap)
		d.hasNarrowed = true
	}
	complete := d.runPairs(d)
	if !complete || d.gap != nil || len(d.pending) > 0 {
		d.trySamples(finalTrials)
		d.proveForRealStates()
	}
	d.conclude(complete)
	a.result.UnreachableLines = nil
	if a.result.Reason == Timeout {
		a.result.Advice = "no difference was found, which is no proof; bound the inputs with --pre to get one"
	}
	return nil
}

// runPairs searches the product, in each way to call the versions, for a client that builds on d.
func (d *differ) runPairs(client search.Client) (complete bool) {
	for _, pair := range slices.Backward(d.pairs[1:]) {
		root := pair.Old.Start(d.search.Watcher)
		root.Tag = product{Versions: pair}
		d.search.Add(root)
	}
	return d.run(client)
}

// NextStage returns the state that follows one that has returned, or nil after the last comparison.
func (d *differ) NextStage(s *machine.State) *machine.State {
	if s.Status != machine.Returned {
		return nil
	}
	at, tagged := s.Tag.(product)
	if !tagged {
		at.Versions = d.pairs[0]
	}
	var next *machine.State
	switch m := d.program.Machine; {
	case at.stage == runningOld:
		if at.changed == nil {
			next = at.New.Start(s.Watcher)
		} else {
			next = m.Clone(at.changed)
			d.program.BeginRound(next, at.newRound)
		}
		next.Mirror(s)
		at.stage, at.old, at.oldRound = runningNew, s, entry.RoundOf(s)
	case at.stage == runningNew && !s.CallsOutsideLike(at.old):
		s.Outcome = machine.Outcome{Status: machine.Cut, Cut: machine.DifferentCalls, File: d.result.File, Line: int32(d.result.Line)}
		return nil
	case at.stage == runningNew:
		at.stage, at.changed, at.newRound = comparing, s, entry.RoundOf(s)
		next = m.Clone(s)
		d.program.BeginComparison(next, at.oldRound, at.newRound)
	case s.Value == object.False && !d.program.IsLast(at.oldRound):
		at.stage, at.rounds = runningOld, at.rounds+1
		next = m.Clone(at.old)
		d.program.BeginRound(next, at.oldRound)
	case s.Value == object.False:
		return nil
	default:
		s.Outcome = machine.Outcome{Status: machine.Broken, Kind: Difference, File: d.result.File, Line: int32(d.result.Line)}
		return nil
	}
	next.Follow(s)
	if next.Tag = at; at.rounds > next.Depth { // so that an endless iterator leaves time for other paths
		next.Depth, next.DeepAt = at.rounds, machine.Site{Line: int32(d.result.Line)}
	}
	return next
}

// TakeTurn tries inputs concretely: a version that never stops has no path that ends.
func (d *differ) TakeTurn() bool {
	if elapsed := time.Since(d.started); time.Since(d.lastTurn) > max(longestWait, elapsed/4) && elapsed > longestWait/8 {
		d.trySamples(4 * trialsPerTurn)
		d.tryWaitingPaths()
		d.takeHistoryTurn()
		d.retryPending(elapsed / time.Duration(2*len(d.pending)+1))
		if elapsed > min(d.partOfTimeout(1, 4), thriftyTime) { // a tree may be endless only in states that no object is in
			d.proveForRealStates()
		}
		d.lastTurn = time.Now()
	}
	return !d.isSettled()
}

func (d *differ) trySamples(n int) {
	stop := time.Now().Add(max(longestWait, time.Since(d.started)/8))
	for i := 0; i < n && d.options.Trials && !d.isSettled() && d.ctx.Err() == nil && time.Now().Before(stop); i++ {
		if s, values, err := d.program.StartSample(d.random, i*6/n); err == nil {
			if d.program.Machine.Run(s, stepsPerTrial); s.Status != machine.Dropped {
				_ = d.compareConcretely(entry.InputOf(s, values), 0) // most samples show nothing
			}
		}
	}
}

func (d *differ) tryWaitingPaths() {
	const most = 4
	solver, parked := d.program.Machine.Solver, d.search.Parked()
	for _, s := range parked[:min(most, len(parked))] {
		if model, _ := solver.Solve(s.Path, firstSolveBudget); model != nil && !d.isSettled() {
			if input, err := d.program.Spell(s, solver.Shrink(s.Path, model)); err == nil {
				_ = d.compareConcretely(input, 0) // as with a sample
			}
		}
	}
}

var errAlike = errors.New("the two versions agree on the solver's input when it is run")

// compareConcretely runs both versions on an input, in each way to call them, and reports the first that differs.
func (d *differ) compareConcretely(input entry.Input, steps int64) error {
	why := errAlike
	for _, pair := range d.pairs {
		switch err := d.compareCalls(pair, pair.Input(input), 100*steps+4*stepsPerTrial); {
		case err == nil:
			return nil
		case errors.Is(why, errAlike):
			why = err
		}
	}
	return why
}

func (d *differ) compareCalls(pair *entry.Versions, input entry.Input, steps int64) error {
	m := d.program.Machine
	old, changed := &observation{program: pair.Old, steps: steps}, &observation{program: pair.New, steps: steps}
	for differs := false; !differs; {
		if err := cmp.Or(old.advance(input), changed.advance(input)); err != nil {
			return err
		}
		if !old.state.CallsOutsideLike(changed.state) {
			return errors.New(machine.DifferentCalls.Why)
		}
		if old.endless != nil && changed.endless != nil {
			return errAlike
		}
		if differs = old.endless != nil || changed.endless != nil; differs {
			break
		}
		s := m.Clone(changed.state)
		d.program.BeginComparison(s, old.round, changed.round)
		m.Run(s, steps)
		if err := unfinished(s); err != nil {
			return err
		}
		if differs = s.Value == object.True; !differs && d.program.IsLast(old.round) {
			return errAlike
		}
	}
	finding := Finding{
		Kind: Difference, File: d.result.File, Line: d.result.Line, Source: pair.Old.Target.Module.Line(d.result.Line),
		Call: input.After(pair.CallText(input.Values)), Choices: input.Choices.Texts(machine.Nondet), RandomChoices: input.Choices.Texts(machine.Random),
		Outside: old.state.OutsideResults(),
	}
	for at, parameter := range pair.Old.Varying() {
		finding.Inputs = append(finding.Inputs, Binding{parameter.Name, input.Values[at]})
	}
	finding.OldOutcome, finding.NewOutcome = old.describe(input), changed.describe(input)
	finding.Message = "the old version " + finding.OldOutcome + "; the new one " + finding.NewOutcome
	d.report(finding)
	return nil
}

// observation is a concrete run of one version.
type observation struct {
	program *entry.Program
	state   *machine.State
	round   entry.Round
	steps   int64 // that are left
	endless *cycle.Divergence
}

// advance runs the next round.
func (o *observation) advance(input entry.Input) (err error) {
	if o.state != nil {
		o.program.BeginRound(o.state, o.round)
	} else if o.state, err = o.program.StartWith(input); err != nil {
		return err
	}
	before := o.state.Steps
	if o.endless = cycle.Repeats(o.program, o.state, o.steps); o.endless != nil {
		return nil
	}
	o.steps, o.round = o.steps-(o.state.Steps-before), entry.RoundOf(o.state)
	return unfinished(o.state)
}

// unfinished says why a concrete run has no result to rely on, if it has none.
func unfinished(s *machine.State) error {
	switch {
	case s.Status == machine.Running:
		return errors.New("the solver's input runs too long")
	case s.Status != machine.Returned:
		return &machine.Failure{Outcome: s.Outcome}
	}
	return nil
}

func (o *observation) describe(input entry.Input) string {
	if o.endless != nil {
		return "never stops: " + o.endless.Reason
	}
	return o.program.DescribeObservation(o.state, o.round, input.Values)
}

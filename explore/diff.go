package explore

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
	"pinaka-go/explore/prove/cycle"
	"pinaka-go/frontend"
)

// Difference is the Kind of Diff's finding.
const Difference = "Difference"

// Diff looks for an input on which the target and the function of that name in another module differ:
// in the result, the class of the exception, the effect on the arguments, or in that only one of
// them stops. Verified means that there is none. The inputs and the precondition are the target's.
func Diff(ctx context.Context, old Target, changed *frontend.Module, options Options) (*Result, error) {
	if old.Function == "" {
		return nil, errors.New("only functions can be compared")
	}
	options.AllFindings, options.Merge, options.Ignore, options.Trace = false, false, nil, false
	return analyse(ctx, old, options, func(a *analysis) error {
		target := old.forMachine()
		target.Module, target.Pre, target.Post = changed, nil, nil
		other, err := a.program.Load(target)
		if unrunnable, ok := errors.AsType[*machine.Failure](err); ok {
			a.giveUp(unrunnable.Outcome)
			return nil
		}
		if err == nil {
			err = other.TakeInputsOf(a.program)
		}
		if err == nil {
			a.diff(other)
		}
		return err
	})
}

// differ explores the product of two versions. Each path of the old one goes on as a run of the
// new one, from its own import but under the same path condition, and then as their comparison.
type differ struct {
	*checker
	changed  *machine.Program
	random   *rand.Rand
	lastTurn time.Time
}

// The Tag of a state that is past the old version.
type (
	runningNew struct{ old *machine.State }
	comparing  struct{}
)

func (a *analysis) diff(changed *machine.Program) {
	a.program.Observe()
	changed.Observe()
	d := &differ{checker: a.newChecker(), changed: changed, random: rand.New(rand.NewPCG(1, 1))}
	d.goesOn, d.between, d.replay = d.nextStage, d.takeTurn, d.compareConcretely
	if name := a.program.OtherDefault(changed); name != "" {
		why := "the default of " + name + " has changed, and calls that leave it out are not compared"
		d.addDoubt(machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, Line: int32(a.result.Line)})
	}
	complete := d.run(a.program.Start(d.watcher))
	if !complete || d.doubt != nil || len(d.suspects) > 0 {
		d.trySamples(finalTrials)
	}
	d.conclude(complete)
	a.result.UnreachableLines = nil
	if a.result.Reason == Timeout {
		a.result.Advice = "no difference was found, which is no proof; bound the inputs with --pre to get one"
	}
}

// nextStage returns the state that follows one that has returned, or nil after the comparison.
func (d *differ) nextStage(s *machine.State) *machine.State {
	if s.Status != machine.Returned {
		return nil
	}
	switch stage := s.Tag.(type) {
	case nil:
		next := d.changed.StartAfter(s)
		next.Tag = runningNew{s}
		return next
	case runningNew:
		d.changed.BeginComparison(s, stage.old)
		s.Tag = comparing{}
		return s
	}
	if symbolic, ok := s.Value.(object.SymBool); ok || s.Value == object.True {
		if ok {
			s.Path = d.program.Solver.Extend(s.Path, symbolic.Term)
		}
		s.Outcome = machine.Outcome{Status: machine.Broken, Kind: Difference, File: d.result.File, Line: int32(d.result.Line)}
	}
	return nil
}

// takeTurn tries inputs concretely: a version that never stops has no path that ends.
func (d *differ) takeTurn() bool {
	if elapsed := time.Since(d.started); time.Since(d.lastTurn) > max(longestWait, elapsed/4) && elapsed > longestWait/8 {
		d.trySamples(4 * trialsPerTurn)
		d.tryWaitingPaths()
		d.retrySuspects(elapsed / time.Duration(2*len(d.suspects)+1))
		d.lastTurn = time.Now()
	}
	return !d.isSettled()
}

func (d *differ) trySamples(n int) {
	stop := time.Now().Add(max(longestWait, time.Since(d.started)/8))
	for i := 0; i < n && d.options.Trials && !d.isSettled() && d.ctx.Err() == nil && time.Now().Before(stop); i++ {
		if s, values, err := d.program.StartSample(d.random, i*6/n); err == nil {
			if d.program.Run(s, stepsPerTrial); s.Status != machine.Dropped {
				_ = d.compareConcretely(machine.InputOf(s, values), 0) // most samples show nothing
			}
		}
	}
}

func (d *differ) tryWaitingPaths() {
	const most = 4
	solver := d.program.Solver
	for _, s := range d.worklist.parked[:min(most, len(d.worklist.parked))] {
		if model, _ := solver.Solve(s.Path, firstSolveBudget); model != nil && !d.isSettled() {
			if input, err := d.program.Spell(s, solver.Shrink(s.Path, model)); err == nil {
				_ = d.compareConcretely(input, 0) // as with a sample
			}
		}
	}
}

var errAlike = errors.New("the two versions agree on the solver's input when it is run")

// compareConcretely runs both versions on an input, and reports it if they differ.
func (d *differ) compareConcretely(input machine.Input, steps int64) error {
	steps = 100*steps + 4*stepsPerTrial
	old, oldText, err := observe(d.program, input, steps)
	if err != nil {
		return err
	}
	changed, changedText, err := observe(d.changed, input, steps)
	if err != nil {
		return err
	}
	if old == nil && changed == nil {
		return errAlike
	}
	if old != nil && changed != nil {
		d.changed.BeginComparison(changed, old)
		if d.changed.Run(changed, steps); changed.Status != machine.Returned || changed.Value != object.True {
			return errAlike
		}
	}
	finding := d.findingAt(Difference, d.result.File, d.result.Line, input)
	finding.OldOutcome, finding.NewOutcome = oldText, changedText
	finding.Message = "the old version " + oldText + "; the new one " + changedText
	d.report(finding)
	return nil
}

// observe runs one version on an input. The state is nil if it provably never stops.
func observe(p *machine.Program, input machine.Input, steps int64) (s *machine.State, text string, err error) {
	if s, err = p.StartWith(input); err != nil {
		return nil, "", err
	}
	if endless := cycle.Repeats(p, s, steps); endless != nil {
		return nil, "never stops: " + endless.Reason, nil
	}
	switch s.Status {
	case machine.Returned:
		return s, p.DescribeObservation(s, input.Values), nil
	case machine.Running:
		return nil, "", errors.New("the solver's input runs too long")
	}
	return nil, "", &machine.Failure{Outcome: s.Outcome}
}

package explore

import (
	"errors"
	"slices"
	"strings"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/search"
	"pinaka-go/incremental"
)

// checker judges the paths of a search: failures become findings once they replay, and whatever
// stands in the way of a proof is remembered as a gap. It is the search.Client of Check, and
// the other analyses build on it.
type checker struct {
	*analysis
	search *search.Search
	// approximate says that operations may be approximated: see approximate.go.
	approximate bool
	// gap is the first path that was cut, or that fails without an input to show for it.
	gap *machine.Outcome
	// pending are failing paths that the solver has neither met nor refuted yet.
	pending []pendingFailure
	// proved is set once an inductive proof covers every path.
	proved bool
	// replay runs an input concretely, and reports it if it shows what is looked for.
	replay   func(input entry.Input, steps int64) error
	trials   trials
	turns    turns
	steering steering

	histories histories
}

type pendingFailure struct {
	state  *machine.State
	of     *entry.Program // of the worker that found it
	budget time.Duration  // of the last try
}

const (
	firstSolveBudget = 100 * time.Millisecond
	mostPending      = 256
)

func (a *analysis) newChecker(replay func(input entry.Input, steps int64) error) *checker {
	return &checker{analysis: a, search: a.newSearch(), replay: replay}
}

// checkInputs searches the inputs as the annotations are read now.
func (a *analysis) checkInputs() {
	if a.options.Prove && a.checkVeiled() {
		return
	}
	defer a.finishProof()
	a.withMerging(func() {
		if !a.options.Prove || !a.checkApproximately() {
			c := a.newFailureChecker(a.confirm)
			c.conclude(c.traverse())
		}
	})
}

// Ended implements search.Client.
func (c *checker) Ended(s *machine.State) bool {
	return c.judge(s) && !c.needsExactSearch() && !c.meetsOneCut(s)
}

// TakeTurn implements search.Client.
func (c *checker) TakeTurn() bool {
	c.steer()
	return !c.yieldsToVariants() && c.tryAndRetry() && c.proveAWhile() && !c.needsExactSearch()
}

// run searches the entry point's tree for a client that builds on c.
func (c *checker) run(client search.Client) (complete bool) {
	return c.search.Run(c.program.Start(c.search.Watcher), client)
}

// traverse searches the whole tree, with as many jobs as it may. It reports whether every path has ended.
func (c *checker) traverse() (complete bool) {
	if c.options.isShareable() {
		complete = c.runInParallel()
	} else {
		complete = c.run(c)
	}
	if c.steering.isFutile {
		c.result.Paths.Cut += c.search.Waiting()
	} else if !complete && c.search.Halt == nil && !c.isSettled() {
		c.search.Stop(object.Stopped, "the search was stopped")
	}
	return complete
}

func (c *checker) isSettled() bool {
	return c.proved || c.hasEnough()
}

func (c *checker) judge(s *machine.State) bool {
	switch {
	case s.Status == machine.Cut:
		c.addGap(s.Outcome)
	case c.isFailure(s.Outcome):
		c.investigate(pendingFailure{s, c.program, firstSolveBudget})
	case c.hidesTheGoal(s.Outcome):
		c.addHiddenGoal(s)
	case s.Status == machine.Raised && s.Deliberate:
		c.addRefusal(s)
	}
	return !c.isSettled()
}

func (c *checker) addRefusal(s *machine.State) {
	refusal := Refusal{Kind: s.Kind, File: s.File, Line: int(s.Line), Uncertain: true}
	if slices.Contains(c.result.Refusals, refusal.certain()) {
		return
	}
	if s.Approximated == "" {
		_, answer := c.program.Machine.Solver.Solve(s.Path, firstSolveBudget)
		if answer == incremental.Unsat {
			return
		}
		refusal.Uncertain = answer != incremental.Sat
	}
	c.result.Refusals = union(c.result.Refusals, []Refusal{refusal})
}

func (r Refusal) certain() Refusal {
	r.Uncertain = false
	return r
}

func (a *analysis) isFailure(o machine.Outcome) bool {
	fails := o.Status == machine.Broken || o.Status == machine.Raised && (!o.Deliberate || a.options.FailOnRaise && !o.OfWorld)
	return fails && a.isWanted(o)
}

// isWanted reports whether a failure is one to report.
func (a *analysis) isWanted(o machine.Outcome) bool {
	return (a.options.aim == nil || a.options.aim.seeks(o)) && (a.options.Ignore == nil || !a.options.Ignore(o.File, int(o.Line)))
}

// mustRuleOut tells the outcomes that stand in the way of a proof. It may assume a contract, so that must hold too.
func (a *analysis) mustRuleOut(o machine.Outcome) bool {
	return a.isFailure(o) || a.hidesTheGoal(o) || a.options.aim != nil && o.Status == machine.Broken
}

func (c *checker) addGap(o machine.Outcome) {
	if c.gap == nil {
		c.gap = &o
	}
}

// investigate looks for an input that takes a failing path.
func (c *checker) investigate(failure pendingFailure) {
	if !c.hasFinding(failure.state.Outcome) {
		c.tryAny(failure)
	}
	c.tryOrdinary(failure.state, failure.of)
}

func (c *checker) tryAny(failure pendingFailure) {
	s, solver := failure.state, failure.of.Machine.Solver
	model, answer := solver.Solve(s.Path, c.solveBudget(failure.budget))
	switch {
	case answer == incremental.Unsat:
		c.result.Paths.Raised--
		c.result.Paths.Pruned++
	case answer == incremental.Unknown && len(c.pending) < mostPending:
		c.pending = append(c.pending, failure)
	case answer == incremental.Unknown:
		c.addGap(undecided(s))
	default:
		model = solver.Shrink(s.Path, model)
		input, err := failure.of.Spell(s, model)
		if err == nil {
			err = c.replay(input, s.Steps)
		}
		if err != nil {
			state := failure.of.SpellState(s, model)
			c.addGap(unconfirmed(s, state, err))
			// A replay that is too large to run says nothing about the state that it starts from.
			if cut, ok := errors.AsType[*machine.Failure](err); !ok || cut.Cut.Kind != object.TooLarge {
				c.histories.doubted, c.histories.held = true, union(c.histories.held, history.HeldBy(s))
			}
		}
	}
}

// retryPending gives each pending failure up to the given time, if that is well above its last try.
func (c *checker) retryPending(budget time.Duration) {
	waiting := c.pending
	c.pending = nil
	for _, failure := range waiting {
		if c.isSettled() || c.ctx.Err() != nil || budget < 2*failure.budget {
			c.pending = append(c.pending, failure)
		} else {
			c.investigate(pendingFailure{failure.state, failure.of, budget})
		}
	}
}

func undecided(s *machine.State) machine.Outcome {
	return gapAt(s, object.Undecided, "the solver cannot tell whether "+s.Kind+" can happen here")
}

func unconfirmed(s *machine.State, state []string, err error) machine.Outcome {
	why := s.Kind + " cannot be ruled out, yet no input was found that shows it: " + err.Error()
	if len(state) > 0 && errors.Is(err, errPasses) {
		why = s.Kind + " cannot be ruled out: it happens where `" + strings.Join(state, " and ") + "`, yet no input was found that has such a state"
	}
	if s.Approximated != "" {
		why = s.Kind + " cannot be ruled out, as it rests on " + s.Approximated + ", which is not modelled exactly"
	}
	if failure, ok := errors.AsType[*machine.Failure](err); ok && failure.Status == machine.Cut {
		return gapAt(s, failure.Cut.Kind, why)
	}
	return gapAt(s, object.Unmodelled, why)
}

func gapAt(s *machine.State, kind object.CutKind, why string) machine.Outcome {
	return machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: kind, Why: why}, File: s.File, Line: s.Line}
}

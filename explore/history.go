package explore

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
)

// The search of a checker takes objects in any state, and modules as the import leaves them. Where
// that decides nothing, package history looks for the calls that lead to a state, or proves that none do.

// histories is a checker's search for inputs with earlier calls.
type histories struct {
	// client says what is looked for. Without a Try there is no such search.
	client history.Client
	search *history.Search
	begun  bool
	// stale is the change of a module's state that the search was begun for.
	stale *change.Change
	// doubted says that a path fails from a state for which no input is known.
	doubted bool
	// held names the classes of the input objects on such paths.
	held []string
}

// The efforts that the search for histories gets: at least for a turn; and in the end before the
// invariants of classes are tried, before a proof over histories is, and after that.
const (
	historyTurnEffort  = 300_000
	historyFirstEffort = 100_000
	historyQuickEffort = 600_000
	historyFinalEffort = 4_000_000
)

// newFailureChecker returns a checker that looks for failures, after earlier calls too.
func (a *analysis) newFailureChecker(replay func(input entry.Input, steps int64) error) *checker {
	c := a.newChecker(replay)
	a.prover.goal = a.proveSafety
	if a.program.Test == nil { // a runner makes no call before a test but its setup
		c.histories.client = history.Client{Wants: c.isNewFailure, Try: c.tryHistory}
	}
	return c
}

func (c *checker) isNewFailure(s *machine.State) bool {
	return c.isFailure(s.Outcome) && !c.isReported(s.Outcome)
}

// searchHistories goes on with the search for some effort, and at most for a time.
func (c *checker) searchHistories(effort int64, most time.Duration) {
	h := &c.histories
	if h.client.Try == nil || c.options.noEarlierCalls || c.isSettled() || c.ctx.Err() != nil {
		return
	}
	if stale := c.program.Machine.Options.StaleReads.Change(); !c.isSearchCurrent() {
		h.client.Samples, h.client.Held = c.mayTrySamples(), h.held
		h.search, h.begun, h.stale = history.NewSearch(c.program, stale, h.client), true, stale
	}
	if began := time.Now(); h.search != nil {
		h.search.Advance(effort, func() bool { return c.isSettled() || c.ctx.Err() != nil || time.Since(began) > most })
	}
}

// isSearchCurrent reports whether the search has begun, and knows of all the state that has been seen to matter.
func (c *checker) isSearchCurrent() bool {
	h := &c.histories
	return h.begun && h.stale == c.program.Machine.Options.StaleReads.Change() && history.HoldAlike(c.program, h.client.Held, h.held)
}

// hasEnded reports whether a path has come to a result or an exception.
func hasEnded(s *machine.State) bool {
	return s.Status == machine.Returned || s.Status == machine.Raised
}

// takeHistoryTurn gives the search its share, which is larger once the main one cannot end in a proof.
func (c *checker) takeHistoryTurn() {
	share := int64(4)
	if c.gap != nil || c.program.Machine.Options.StaleReads.Gap() != nil {
		share = 1
	}
	c.searchHistories(max(historyTurnEffort, c.effort()/share), max(2*longestWait, time.Since(c.started)/time.Duration(share+1)))
}

// settleHistories spends what is left on a gap that a history may close.
func (c *checker) settleHistories() {
	if !c.doubtsState() {
		c.searchHistoriesUpTo(historyQuickEffort)
		return
	}
	c.searchHistoriesUpTo(historyFirstEffort)
	c.proveToTheEnd(c.partOfTimeout(2, 3))
	c.discardStaleProof()
	c.searchHistories(historyFinalEffort, c.partOfTimeout(1, 3))
}

// searchHistoriesUpTo sees to it that the search has had some effort in all.
func (c *checker) searchHistoriesUpTo(effort int64) {
	if h := &c.histories; h.search != nil && c.isSearchCurrent() {
		effort -= h.search.Effort()
	}
	c.searchHistories(effort, c.partOfTimeout(1, 6))
}

func (a *analysis) partOfTimeout(numerator, denominator time.Duration) time.Duration {
	return cmp.Or(a.options.Timeout, forever) / denominator * numerator
}

// discardStaleProof drops a proof that has read what an earlier call may change, and does not cover that.
func (c *checker) discardStaleProof() {
	if c.program.Machine.Options.StaleReads.Gap() != nil && !c.prover.coversHistories {
		c.proved, c.result.Proof = false, nil
	}
}

// doubtsState reports whether the verdict depends on which states objects and modules can be in.
func (c *checker) doubtsState() bool {
	return c.histories.doubted || c.program.Machine.Options.StaleReads.Change() != nil
}

// coverWithHistories looks for examples of the branches that only an object or a module with a past takes.
func (c *coverage) coverWithHistories() {
	isDone := func() bool { return c.isCovered(c.program.Code.Function) || c.ctx.Err() != nil }
	if isDone() {
		return
	}
	const handicap = 1 << 21 // an example without earlier calls is easier to read
	client := history.Client{Wants: hasEnded, Samples: c.mayTrySamples(), Held: history.Within(c.program), Try: func(input entry.Input, steps int64) {
		c.try(input, 2*steps+stepsPerTrial, handicap)
	}}
	if search := history.NewSearch(c.program, c.program.Machine.Options.StaleReads.Change(), client); search != nil {
		search.Advance(historyQuickEffort, isDone)
	}
}

// failingRun returns the end of a concrete run, if that is a new failure.
func (c *checker) failingRun(input entry.Input, steps int64) *machine.State {
	s, err := c.program.StartWith(input)
	if err != nil {
		return nil
	}
	s.Orders = &machine.Orders{}
	if c.program.Machine.Run(s, 2*steps+stepsPerTrial); !c.isNewFailure(s) {
		return nil
	}
	return s
}

// tryHistory reports an input if it fails, without the earlier calls that the failure does not need.
func (c *checker) tryHistory(input entry.Input, steps int64) {
	run := func(input entry.Input) *machine.State {
		if s := c.failingRun(input, steps); s != nil && c.histories.search.Misfit(s) == "" {
			return s
		}
		return nil
	}
	first := run(input)
	if first == nil {
		return
	}
	input = history.Shrink(input, func(shorter entry.Input) bool {
		s := run(shorter)
		return s != nil && s.Kind == first.Kind && s.Line == first.Line
	})
	if c.replay(input, first.Steps) == nil {
		c.result.Assumptions = union(c.result.Assumptions, c.histories.search.Guesses())
	}
}

// explainHistories adds to an unknown verdict how far the search for a history has got.
func (c *checker) explainHistories() {
	if h := c.histories.search; h != nil && c.result.Verdict == Unknown && c.doubtsState() && h.Sequences > 0 {
		c.result.Detail += "; " + counted(h.Sequences, "history was", "histories were") + " tried"
		if h.Longest > 0 {
			c.result.Detail += ", with up to " + counted(h.Longest, "call", "calls") + " each"
		}
		if c.result.Reason == Unsupported {
			c.result.Advice = "rule that state out with an `inv:` line or with --pre"
		}
	}
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// proofGoal is what a prover shows of a program. It also describes the proof.
type proofGoal func(prove.Options) (*prove.Proof, []string, error)

var errNoPlan = &prove.Obstacle{Why: "the histories cannot be covered"}

// proveForRealStates shows the goal by the invariants of classes, which entry points share and so is cheap; or else
// over histories, where the invariant can be made to suit the goal. The search goes first, as most doubts are failures.
func (p *prover) proveForRealStates(options prove.Options) (*prove.Proof, []string, error) {
	a, held := p.checker.analysis, p.checker.histories.held
	if p.checker.searchHistoriesUpTo(historyFirstEffort); !options.Yield() {
		return nil, nil, errNoPlan
	}
	var classes []*history.Class
	if a.program.Machine.Options.StaleReads.Change() == nil {
		classes = history.Classes(a.program, held)
	}
	overHistories := func() (*prove.Proof, []string, error) {
		p.checker.searchHistoriesUpTo(historyQuickEffort)
		return a.proveOverHistories(p.goal, options)
	}
	if slices.ContainsFunc(classes, (*history.Class).HasOwnMethod) {
		proof, description, err := overHistories()
		if err == nil || !slices.ContainsFunc(classes, func(class *history.Class) bool { return !class.IsArgument || class.CountsItems() }) {
			return proof, description, err
		}
		overHistories = func() (*prove.Proof, []string, error) { return nil, nil, err }
	}
	patient, began, hasSearched := options, time.Now(), false
	patient.Yield = func() bool {
		if !hasSearched && time.Since(began) > longestWait {
			hasSearched = true
			p.checker.searchHistoriesUpTo(historyQuickEffort)
		}
		return options.Yield()
	}
	known := a.proveInvariants(a.program, held, classes, patient)
	if proof, description, err := a.proveByInvariants(known, p.goal, patient); err == nil || known.isHopeless {
		return proof, description, err
	}
	return overHistories()
}

// proveOverHistories shows a goal for the states that objects and modules can really be in. Each
// variable of a module that an attempt is seen to read is covered in the next.
func (a *analysis) proveOverHistories(goal proofGoal, options prove.Options) (*prove.Proof, []string, error) {
	const mostAttempts = 12
	m, yield := a.program.Machine, options.Yield
	theirs, ours := m.Options.StaleReads, &machine.StaleReads{}
	defer func() { m.Options.StaleReads = theirs }()
	options.TryModel, options.Yield = nil, func() bool {
		m.Options.StaleReads = theirs
		goesOn := yield()
		m.Options.StaleReads = ours
		return goesOn && ours.Gap() == nil
	}
	var covered []*change.Change
	if stale := theirs.Change(); stale != nil {
		covered = append(covered, stale)
	}
	if !yield() {
		return nil, nil, errNoPlan
	}
	plan, failures := history.NewPlan(a.program, covered), 0
	for n := 0; plan != nil && n < mostAttempts && yield(); n++ {
		methods := plan.Methods()
		plan.Method = methods[min(failures, len(methods)-1)]
		ours = &machine.StaleReads{Covered: covered}
		m.Options.StaleReads, options.Start = ours, plan.Start
		proof, description, err := goal(options)
		m.Options.StaleReads = theirs
		if ours.Change() != nil {
			covered = append(covered, ours.Change())
		}
		next := history.NewPlan(a.program, covered)
		switch {
		case ours.Change() != nil, next != nil && next.Types() != plan.Types():
		case ours.Gap() != nil:
			return nil, nil, errNoPlan
		case err != nil && plan.Method != history.Inferred:
			failures++
		case err != nil:
			return nil, nil, err
		default:
			m.Options.Footprint.ReadBodies()
			a.prover.assumptions, a.prover.coversHistories = plan.Assumptions(), true
			return proof, append(plan.Describe(proof), description...), nil
		}
		plan = next
	}
	return nil, nil, errNoPlan
}

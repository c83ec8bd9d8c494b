package explore

import (
	"context"
	"fmt"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/prove"
)

// Terminate proves that the target stops on every input, or finds an input on which it is proved
// not to. An exception counts as stopping, and recursion has no limit unless a handler would catch
// the RecursionError. Errors are as for Check.
func Terminate(ctx context.Context, target Target, options Options) (*Result, error) {
	return prioritised(ctx, target, options, terminate)
}

func terminate(ctx context.Context, target Target, options Options) (*Result, error) {
	limit := options.RecursionLimit
	options.RecursionLimit = 0
	return analyse(ctx, target.sharingImports(options), options, func(a *analysis) error {
		a.lookPastLowFindings()
		a.program.Contract.Post, a.program.Machine.ProvesTermination = nil, true
		defer func() { a.program.Machine.ProvesTermination = false }()
		a.program.Machine.Options.CaughtRecursionLimit, a.program.Machine.MetGuardedCall = limit, false
		a.program.Machine.Context.Approximations.Allowed = options.Prove // what a builtin returns seldom decides whether a loop ends
		a.program.AdmitEndless()
		a.eachVariant(func() {
			defer a.finishProof()
			a.withMerging(func() {
				t := a.newTerminator()
				t.conclude(t.run(t))
			})
		})
		return nil
	})
}

// terminator runs three things by turns: the search, which ends if the tree is finite; the prover,
// which looks for ranking functions; and concrete runs of the inputs that go deep, which may be
// shown never to stop.
type terminator struct {
	*checker
	probes probes
}

func (a *analysis) newTerminator() *terminator {
	t := &terminator{checker: a.newChecker(a.confirm)}
	t.search.Watcher.LoopHead, t.search.Watcher.Called = t.atLoopHead, t.atCall
	t.histories.client = history.Client{Wants: runsOn, WantsLong: true, Try: func(input entry.Input, _ int64) { t.tryEndless(input) }}
	t.prover.isEager, t.histories.held = true, history.Within(a.program)
	t.prover.haste = 4 // nearly every loop over an input needs the prover
	t.prover.goal = func(options prove.Options) (*prove.Proof, []string, error) {
		options.Fails, options.TryModel = hidesTheRest, nil
		return prove.Terminates(a.program, options)
	}
	return t
}

// runsOn reports whether a path has gone round a loop, or into a recursion, a few times.
func runsOn(s *machine.State) bool {
	const few = 3
	return s.Status == machine.Running && s.Depth == few
}

// hidesTheRest reports whether a path ends where CPython, which ignores contracts, would go on.
func hidesTheRest(o machine.Outcome) bool { return o.Status == machine.Broken }

// overflows reports whether a path has ended at the recursion limit after all, which does not count as stopping.
func overflows(o machine.Outcome) bool {
	return o.Status == machine.Raised && !o.Deliberate && o.Value.Type() == object.RecursionError
}

// Ended implements search.Client.
func (t *terminator) Ended(s *machine.State) bool {
	switch {
	case s.Status == machine.Cut:
		t.addGap(s.Outcome)
	case overflows(s.Outcome):
		t.addGap(gapAt(s, object.Unmodelled, "the calls reach the recursion limit, and no handler keeps the RecursionError"))
	case hidesTheRest(s.Outcome):
		t.addGap(gapAt(s, object.Unmodelled, "a callee's precondition may be broken, and what follows is not explored"))
	}
	return true
}

// TakeTurn implements search.Client.
func (t *terminator) TakeTurn() bool {
	t.probe()
	if elapsed := time.Since(t.started); elapsed > longestWait<<t.turns.calls { // a slow solver gives few leads
		t.sample(trialsPerTurn << min(t.turns.calls, 4))
		t.takeHistoryTurn()
		t.turns.calls++
	}
	t.confineStragglers()
	return !t.isSettled() && t.proveAWhile()
}

func (t *terminator) conclude(complete bool) {
	if complete && t.gap != nil {
		t.probe()
		t.sample(finalTrials)
		t.proveToTheEnd(forever)
		t.confineStragglers()
	}
	trials := t.options.Trials
	t.options.Trials = false // those of check look for failures
	t.checker.conclude(complete)
	t.options.Trials = trials
	r := t.result
	if r.UnreachableLines = nil; r.Verdict == Verified && !t.proved {
		r.Proof = []string{"the execution tree is finite"}
	}
	if r.Verdict == Unknown && t.search.Halt != nil {
		t.explainProbing()
	}
}

// explainProbing says which loop is in doubt, and how deep it was probed.
func (t *terminator) explainProbing() {
	r, deepest := t.result, t.probes.deepest
	t.giveUp(*t.search.Halt)
	if obstacle := t.prover.obstacle; obstacle != nil && obstacle.Line > 0 {
		r.Detail += "; " + obstacle.Why
		r.DetailFile, r.DetailLine = obstacle.File, int(obstacle.Line)
	} else if deepest.Line > 0 {
		r.DetailLine = int(deepest.Line)
	}
	if deepest.Line > 0 {
		what := "iterations of the loop"
		if deepest.IsCall {
			what = "nested calls"
		}
		r.Detail += fmt.Sprintf("; no endless run on %d paths, probed up to %d %s at line %d",
			r.Paths.Returned+r.Paths.Raised, t.probes.depth, what, deepest.Line)
	}
	r.Advice = "bound the inputs with --pre, state an invariant(...), or raise --timeout"
}

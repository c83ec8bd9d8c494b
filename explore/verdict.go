package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// conclude spends what time is left on open questions, and gives the verdict.
func (c *checker) conclude(complete bool) {
	if read := c.program.Machine.Options.StaleReads.Gap(); read != nil {
		c.addGap(*read)
	}
	c.discardStaleProof()
	if !c.isSettled() && !c.variant.hasYielded && (c.gap != nil || len(c.pending) > 0) {
		c.runTrials(finalTrials)
		c.fuzzToTheEnd()
		c.settleHistories()
	}
	const longestTry = time.Hour
	for budget := 10 * firstSolveBudget; complete && budget < longestTry && !c.isSettled(); budget *= 10 {
		c.retryPending(budget)
	}
	result := c.result
	sortFindings(result.Findings)
	all := slices.Clone(result.Refusals)
	result.Refusals = slices.DeleteFunc(result.Refusals, func(r Refusal) bool { return r.Uncertain && slices.Contains(all, r.certain()) })
	slices.SortFunc(result.Refusals, func(a, b Refusal) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, cmp.Compare(a.Kind, b.Kind))
	})
	if complete && c.gap == nil && len(c.pending) == 0 {
		result.UnreachableLines = unreachableLines(c.program.Code)
	}
	if len(result.Findings) == 0 && (c.proved || c.gap == nil) {
		if gap := history.Interference(c.program, c.prover.coversHistories); gap != nil {
			c.gap, c.proved, result.Proof, result.UnreachableLines = gap, false, nil, nil
		} else if c.proved || complete && len(c.pending) == 0 {
			c.testGuessedFields()
		}
	}
	switch {
	case len(result.Findings) > 0:
		result.Verdict = Failed
	case c.proved:
		result.Verdict = Verified
	case c.search.Halt != nil:
		c.explainHalt()
	case c.gap != nil:
		c.giveUp(*c.gap)
	case len(c.pending) > 0:
		c.giveUp(undecided(c.pending[0].state))
	case result.Paths.Returned+result.Paths.Raised == 0:
		result.Verdict, result.Reason = Unknown, Vacuous
		result.Detail, result.Advice = "no input meets the preconditions and assumptions", "weaken them"
		if c.program.Test != nil {
			result.Detail, result.Advice = "the test is skipped, or no example meets its assumptions", ""
		}
		result.DetailFile, result.DetailLine, result.UnreachableLines = result.File, result.Line, nil
	default:
		result.Verdict = Verified
	}
	c.explainHistories()
}

func sortFindings(findings []Finding) {
	slices.SortStableFunc(findings, func(a, b Finding) int { return a.Line - b.Line })
}

var explanations = map[object.CutKind]struct {
	reason Reason
	advice string
}{
	object.Unmodelled: {Unsupported, "rule that path out with --pre, or check the parts around it"},
	object.TooLarge:   {Memory, "bound the inputs with --pre"},
	object.Bounded:    {Bound, "raise the bound, or leave it out"},
	object.Undecided:  {Solver, "bound the inputs with --pre, or raise --timeout"},
	object.Stopped:    {Timeout, "raise --timeout, or bound the inputs with --pre"},
}

// adviceBeforeCall replaces the advice for what is not modelled, where no precondition could avoid it.
var adviceBeforeCall = map[object.Stage]string{
	object.MakingInputs: "give the parameter a type that is modelled with --input, or check its callers",
	object.Importing:    "this happens on import, whatever the input: move that work into the functions that need it",
}

// giveUp gives the verdict Unknown, because of a path that was cut.
func (a *analysis) giveUp(cut machine.Outcome) {
	r, explanation := a.result, explanations[cut.Cut.Kind]
	r.Verdict, r.Reason, r.Detail, r.Advice = Unknown, explanation.reason, cut.Cut.Why, explanation.advice
	if cut.Cut.Kind == object.Unmodelled {
		r.Advice = cmp.Or(adviceBeforeCall[cut.Cut.Stage], r.Advice)
	}
	if cut.Cut.MadeUp != nil {
		r.Reason, r.Advice = Outside, unseenAdvice
	}
	if r.DetailFile, r.DetailLine = cut.File, int(cut.Line); r.DetailFile == "" {
		r.DetailFile = r.File
	}
	if cut.Cut.Kind != object.Stopped {
		return
	}
	switch {
	case ranOutOfMemory(a.ctx):
		r.Reason, r.Detail, r.Advice = Memory, context.Cause(a.ctx).Error(), "raise --max-memory, or bound the inputs with --pre"
	case errors.Is(a.ctx.Err(), context.DeadlineExceeded) || a.ctx.Err() == nil && a.variant.hasYielded:
		r.Detail = "out of time"
	default:
		r.Detail = "interrupted"
	}
}

// explainHalt says how far a search got that ran out of a budget.
func (c *checker) explainHalt() {
	const manyPaths = 5_000
	r := c.result
	covered, deepAt := c.search.Covered()
	c.giveUp(*c.search.Halt)
	r.Paths.Cut += c.search.Waiting()
	if c.search.Halt.Cut.Kind == object.Stopped {
		r.Paths.Cut++
	}
	ended := r.Paths.Returned + r.Paths.Raised
	switch paths := counted(ended, "path", "paths"); {
	case c.gap != nil:
		r.Detail += fmt.Sprintf("; no failure on %s; at line %d, %s", paths, c.gap.Line, c.gap.Cut.Why)
	case covered > 0 && deepAt.Line > 0 && len(c.pending) == 0:
		what := "iterations of the loop"
		if deepAt.IsCall {
			what = "nested calls"
		}
		r.Detail += fmt.Sprintf("; no failure with up to %d %s at line %d", covered, what, deepAt.Line)
		r.DetailLine = int(deepAt.Line)
		r.Advice = "state an invariant(...), bound the inputs with --pre, or see whether it stops: pinaka-go terminate"
	case c.search.FewestPreemptions() > 0 && len(c.pending) == 0:
		r.Detail += fmt.Sprintf("; no failure on %s; the schedules that are left have %d or more pre-emptions", paths, c.search.FewestPreemptions())
		r.Advice = "raise --timeout, or check it with fewer threads and rounds"
	case ended >= manyPaths && !c.options.Merge:
		r.Advice = "there are many paths: try --merge"
		fallthrough
	default:
		r.Detail += "; no failure on " + paths
	}
}

// unreachableLines lists the lines of code, and of the functions defined in it that were called,
// on which no statement has run.
func unreachableLines(code *object.Code) []int {
	reached := map[int]bool{}
	var visit func(*object.Code)
	visit = func(code *object.Code) {
		if !slices.Contains(code.Reached, true) {
			return
		}
		for at, statement := range code.Statements {
			reached[int(statement.Line)] = reached[int(statement.Line)] || code.Reached[at]
		}
		for _, child := range code.LinkedChildren() {
			visit(child)
		}
	}
	visit(code)
	maps.DeleteFunc(reached, func(_ int, ran bool) bool { return ran })
	return append([]int{}, slices.Sorted(maps.Keys(reached))...)
}

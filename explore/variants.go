package explore

import (
	"slices"
	"time"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// check searches once for each variant of the entry point's annotations. Most have just one.
func (a *analysis) check() {
	a.eachVariant(a.checkInputs)
	if a.program.Machine.Context.Tests == nil { // a script without inputs
		return
	}
	if a.result.Reason == Unsupported && a.wantsMore() && a.program.LoadForFields() {
		a.restart()
		a.eachVariant(a.checkInputs)
	}
	if a.result.Verdict != Failed && a.wantsMore() && a.restsOnGuess() {
		a.checkOtherGuesses()
	}
	if a.wantsMore() && (a.result.Verdict != Failed || a.options.AllFindings || a.options.MinPriority == High) {
		a.checkExampleGuesses()
	}
}

// eachVariant lets search give a verdict for each combination of the type variables' constraints.
func (a *analysis) eachVariant(search func()) {
	a.widening(search)
	for a.wantsMore() && a.program.NextConstraints() {
		earlier := a.restart()
		a.widening(search)
		a.result.include(earlier)
	}
}

// widening searches until the inputs hold every class that the code tells apart. Each search
// covers the one before.
func (a *analysis) widening(search func()) {
	const mostSearches = 8
	const mostYields = 3
	defer func() { a.variant = variant{} }()
	a.beginVariant(true)
	search()
	for n := 1; a.wantsMore() && a.program.Machine.Context.Tests != nil; n++ {
		isWider := a.program.Widen()
		if !isWider && !a.variant.awaitsWidening {
			return
		}
		if n == mostSearches {
			if a.result.Verdict == Verified {
				a.leaveUnknown(object.Unmodelled, "the code tells apart ever more classes of its inputs")
			}
			return
		}
		a.restart()
		a.beginVariant(isWider && n < mostYields)
		search()
	}
}

// variant is the search of one reading of the annotations. It must not keep the others from being tried.
type variant struct {
	// It gives way to a wider one from this effort or time on, if mayWiden is set.
	mayWiden    bool
	widensAfter int64
	widensAt    time.Time
	// shareEnds is when it gives way to any other, or zero.
	shareEnds time.Time

	hasYielded, awaitsWidening bool
}

func (a *analysis) beginVariant(mayWiden bool) {
	now := time.Now()
	a.variant = variant{mayWiden: mayWiden, widensAfter: a.effort() + headStartEffort, widensAt: now.Add(headStartTime)}
	if deadline, ok := a.ctx.Deadline(); ok {
		a.variant.shareEnds = now.Add(deadline.Sub(now) / 3 * 2)
	}
}

// yieldsToVariants stops a long search that a wider one will cover anyway, or that has had its share of the time.
func (c *checker) yieldsToVariants() bool {
	v, tests, now := &c.variant, input.Tests(c.program.Machine.Context), time.Now()
	switch {
	case tests == nil:
		return false
	case v.mayWiden && (tests.Grown || tests.Missed) && (c.effort() > v.widensAfter || now.After(v.widensAt)):
		v.awaitsWidening = true
	case v.shareEnds.IsZero() || now.Before(v.shareEnds):
		return false
	case !c.program.HasOtherVariants():
		v.shareEnds = time.Time{}
		return false
	}
	v.hasYielded = true
	c.search.Stop(object.Stopped, "")
	return true
}

// wantsMore reports whether a search of other inputs could change the result.
func (a *analysis) wantsMore() bool {
	return a.result.Verdict == Verified || a.ctx.Err() == nil && !a.hasEnough()
}

// restart clears the result for another search, but for its findings, and returns what it was.
func (a *analysis) restart() Result {
	r := *a.result
	*a.result = Result{File: r.File, Function: r.Function, Line: r.Line, Assumptions: r.Assumptions, Findings: r.Findings, Stats: r.Stats}
	a.prover, a.fuzzer = prover{}, nil
	a.options.Jobs = 1 // another worker would read the annotations as they were at first
	input.Tests(a.program.Machine.Context).Mistyped = false
	return r
}

// restsOnGuess reports whether the search may have got nowhere because a guessed type is the wrong one.
func (a *analysis) restsOnGuess() bool {
	return input.Tests(a.program.Machine.Context).Mistyped || a.result.refusesAll()
}

func (r *Result) refusesAll() bool { return r.Paths.Returned == 0 && len(r.Refusals) > 0 }

// checkOtherGuesses goes on until one fits. Those that the code has no use for say nothing about it.
func (a *analysis) checkOtherGuesses() {
	var undecided *Result
	first := *a.result
	for range a.program.OtherGuesses() {
		earlier := a.restart()
		a.widening(a.checkInputs)
		tried, fits := *a.result, !a.restsOnGuess()
		if tried.Verdict == Failed || fits && tried.Paths.Returned > 0 || tried.Reason == Timeout {
			a.result.include(earlier)
			return
		}
		if tried.Verdict == Unknown && tried.Reason != Vacuous && undecided == nil && (fits || first.refusesAll()) {
			undecided = &tried
		}
		*a.result = earlier
	}
	if undecided != nil {
		a.result.include(*undecided)
	}
}

// checkExampleGuesses tries the types that callers and doctests pass.
func (a *analysis) checkExampleGuesses() {
	for range a.program.ExampleGuesses() {
		earlier := a.restart()
		a.widening(a.checkInputs)
		if a.result.include(earlier); !a.wantsMore() {
			return
		}
	}
}

// include makes r the result of its own inputs and those of another search.
func (r *Result) include(other Result) {
	if r.Reason == Vacuous || r.Verdict == Verified && other.Verdict == Unknown && other.Reason != Vacuous {
		r.Verdict, r.Reason, r.Advice = other.Verdict, other.Reason, other.Advice
		r.Detail, r.DetailFile, r.DetailLine = other.Detail, other.DetailFile, other.DetailLine
	}
	r.Paths.Add(other.Paths)
	r.Refusals = union(slices.Clone(other.Refusals), r.Refusals)
	if r.Proof = union(other.Proof, r.Proof); r.Verdict != Verified {
		r.Proof = nil
	}
	if other.UnreachableLines == nil {
		r.UnreachableLines = nil
	}
}

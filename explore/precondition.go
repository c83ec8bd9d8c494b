package explore

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/tree"
)

// Precondition finds the condition on a function's parameters under which it does not fail, and puts it in
// Result.Precondition. That is always sufficient, and the verdict is Verified if it is exact. It speaks only
// of inputs that meet the target's own preconditions. Errors are as for Check.
//
// A finite tree gives the condition at once. The top of an endless one gives guesses, and Check decides them.
func Precondition(ctx context.Context, target Target, options Options) (*Result, error) {
	if target.Function == "" && len(target.Inputs) == 0 {
		return nil, errors.New("a script has no parameters; declare its inputs with --input")
	}
	target.writesCalls = len(target.Inputs) == 0
	began := time.Now()
	ctx, cancel := options.withTimeout(ctx)
	defer cancel()
	w := &weakest{ctx: ctx, target: target, options: options, slice: cmp.Or(options.Timeout, time.Minute) / 4}
	w.options.Imports, w.options.Timeout, w.options.Jobs = cmp.Or(options.Imports, new(Imports)), 0, 1
	w.options.AllFindings, w.options.Merge = false, false
	result, err := w.find()
	if err == nil {
		result.Stats = w.stats
		result.Stats.Time = time.Since(began)
	}
	return result, err
}

// weakest is the search for a precondition.
type weakest struct {
	ctx     context.Context
	target  Target
	options Options
	slice   time.Duration // of each analysis
	stats   Stats
}

// estimate is what the paths of a search say of the precondition. A text is empty where it is not known.
type estimate struct {
	sufficient string
	isExact    bool
	// Of a tree that has not been explored whole:
	isPartial             bool
	necessary, conjecture string
}

const (
	fewPaths       = 32
	shortCondition = 80 // characters
)

func (w *weakest) find() (best *Result, err error) {
	tried, isProved := []string{""}, false
	for _, paths := range []int{6, fewPaths, 256, 2048} { // the first gives a condition that can be read, should no guess hold
		if best != nil && w.ctx.Err() != nil {
			break
		}
		result, found, err := w.survey(paths, true)
		if err != nil {
			return nil, err
		}
		if result.Precondition = cmp.Or(found.sufficient, "False"); found.isExact && result.Verdict == Verified {
			return result, nil
		}
		// More paths give a weaker condition, which is better as long as it can be read.
		if best == nil || found.sufficient != "" && !isProved && (!found.isPartial || len(found.sufficient) <= shortCondition) {
			best = result
		}
		if !found.isPartial {
			break
		}
		if paths < fewPaths {
			continue
		}
		for _, guess := range []string{found.necessary, found.conjecture} {
			if slices.Contains(tried, guess) {
				continue
			}
			tried = append(tried, guess)
			if proved := w.prove(guess, guess == found.necessary); proved != nil && proved.Verdict == Verified {
				return proved, nil
			} else if proved != nil {
				best, isProved = proved, true
			}
		}
	}
	if best.Precondition == "False" {
		best.Detail = "no safe input is known: " + best.Detail
	} else {
		best.Detail = "the condition is only sufficient: " + best.Detail
	}
	return best, nil
}

// aimed returns the context and the options of one analysis, which looks for the failures that seeks tells.
func (w *weakest) aimed(seeks func(machine.Outcome) bool) (context.Context, Options) {
	ctx, expire := context.WithCancel(w.ctx) // The analysis calls it, or else it ends with w.ctx.
	options := w.options
	options.aim = &aim{seeks: seeks, slice: w.slice, expire: expire}
	return ctx, options
}

func anyFailure(machine.Outcome) bool { return true }

// prove returns nil unless a guess is sufficient, and else a result that says whether it is necessary too.
func (w *weakest) prove(guess string, isNecessary bool) *Result {
	target := w.target
	target.Pre = append(slices.Clip(w.target.Pre), guess)
	ctx, options := w.aimed(anyFailure)
	result, err := check(ctx, target, options)
	if err != nil {
		return nil
	}
	if w.stats.include(result.Stats); result.Verdict != Verified {
		return nil
	}
	result.Assumptions = slices.DeleteFunc(result.Assumptions, func(text string) bool { return text == "pre: "+guess })
	if result.Precondition, result.UnreachableLines = guess, nil; !isNecessary && !w.allFail("not ("+guess+")") {
		result.Verdict, result.Reason, result.Detail = Unknown, Solver, "it is not proved that every other input fails"
		result.Advice = "state an invariant(...), or bound the inputs with --pre"
	}
	return result
}

// allFail reports whether it is proved that no input which meets a condition returns, or is refused.
func (w *weakest) allFail(cond string) bool {
	const returns = "not 'returned'"
	target := w.target
	target.Pre, target.Post = append(slices.Clip(target.Pre), cond), append(slices.Clip(target.Post), returns)
	ctx, options := w.aimed(func(o machine.Outcome) bool {
		isIgnored := w.options.Ignore != nil && w.options.Ignore(o.File, int(o.Line))
		return o.Clause == returns || isIgnored || o.Status == machine.Raised && o.Deliberate && !w.options.FailOnRaise
	})
	options.FailOnRaise, options.Ignore = true, nil
	result, err := check(ctx, target, options)
	if err != nil {
		return false
	}
	w.stats.include(result.Stats)
	return result.Verdict == Verified && len(result.Refusals) == 0 || result.Reason == Vacuous
}

// survey explores about so many paths. If it is not thorough, it gives up on any tree that it cannot see whole.
func (w *weakest) survey(paths int, thorough bool) (*Result, estimate, error) {
	ctx, options := w.aimed(anyFailure)
	result, found, err := produce(ctx, w.target.sharingImports(options), options, func(a *analysis) (found estimate, _ error) {
		const mostSearches = 8
		exact := &a.program.Machine.Context.Exact
		*exact = true
		defer func() { *exact = false }()
		hasTests := a.program.Machine.Context.Tests != nil
		for range mostSearches {
			s := a.newSurveyor(paths, thorough)
			if complete := s.search.Run(s.root, s); !complete && !thorough {
				break
			} else if hasTests && a.program.Widen() {
				a.restart()
			} else if !hasTests || !a.program.NextConstraints() {
				found = s.estimate(complete)
				found.isExact = found.isExact && (thorough || a.ctx.Err() == nil) // else it may be unsimplified
				return found, nil
			} else {
				break
			}
		}
		a.leaveUnknown(object.Unmodelled, "the annotations can be read in several ways; give the types with --input")
		return found, nil
	})
	if err != nil {
		return nil, found, err
	}
	if w.stats.include(result.Stats); result.Reason == Outside {
		found = estimate{}
	}
	return result, found, nil
}

// surveyor is the search.Client that a tree.Survey watches.
type surveyor struct {
	*checker
	survey    *tree.Survey
	root      *machine.State
	mostPaths int
	thorough  bool
}

func (a *analysis) newSurveyor(paths int, thorough bool) *surveyor {
	s := &surveyor{checker: a.newChecker(nil), mostPaths: paths, thorough: thorough}
	s.root = a.program.Start(s.search.Watcher)
	s.survey = tree.NewSurvey(a.program, s.root, a.isFailure)
	return s
}

// Ended implements search.Client.
func (s *surveyor) Ended(state *machine.State) bool {
	if state.Status == machine.Cut {
		s.addGap(state.Outcome)
	} else if state.Approximated != "" {
		s.addGap(gapAt(state, object.Unmodelled, state.Approximated+" is not modelled exactly"))
	}
	return s.thorough || s.gap == nil
}

// TakeTurn implements search.Client.
func (s *surveyor) TakeTurn() bool {
	const littleEffort = 100_000
	return s.survey.Paths() < s.mostPaths && (s.thorough || !s.search.MetDepth() && s.effort() < littleEffort)
}

// estimate also gives the verdict, as if there were no other search.
func (s *surveyor) estimate(complete bool) (found estimate) {
	if read := s.program.Machine.Options.StaleReads.Gap(); read != nil {
		s.giveUp(*read)
		return found
	}
	found.sufficient, found.isPartial = s.survey.Sufficient(), !complete
	switch paths := s.result.Paths; {
	case !complete:
		s.leaveUnknown(object.Bounded, "there are too many paths, and no guess at the whole condition was proved")
		s.result.Advice = "state an invariant(...), or bound the inputs with --pre"
		if found.necessary = s.survey.Necessary(); s.survey.Inexact != "" {
			found.necessary, found.conjecture = "", found.necessary
		} else if s.mostPaths == fewPaths && s.ctx.Err() == nil {
			found.conjecture = s.survey.Conjecture()
		}
	case s.gap != nil:
		s.giveUp(*s.gap)
	case found.sufficient == "":
		s.leaveUnknown(object.Unmodelled, "the condition cannot be written as an expression over the parameters")
	case s.survey.Inexact != "":
		s.leaveUnknown(object.Unmodelled, s.survey.Inexact)
	case paths.Returned+paths.Raised == 0:
		s.conclude(complete)
	default:
		s.result.Verdict, found.isExact = Verified, true
	}
	if len(s.encountered().All()) > 0 && s.result.Verdict != Verified { // whose calls may fail on any path
		found.sufficient = ""
	}
	return found
}

// addPrecondition gives the findings of Check their function's precondition, if that is short and comes cheap.
func addPrecondition(ctx context.Context, target Target, options Options, result *Result) {
	const mostTime, mostSteps = 400 * time.Millisecond, 20_000_000
	if len(result.Findings) == 0 || target.Function == "" || result.Paths.Cut > 0 || len(result.Trusts) > 0 || result.Stats.Steps > mostSteps ||
		result.Paths.Returned+result.Paths.Raised > fewPaths || result.Stats.SolverTime > mostTime {
		return
	}
	ctx, cancel := options.withTimeout(ctx)
	defer cancel()
	w := &weakest{ctx: ctx, target: target, options: options, slice: mostTime}
	w.options.Merge, w.options.Strategy, w.options.Mode, w.options.Presolve = false, DFS, Full, true
	_, found, err := w.survey(fewPaths, false)
	if text := found.sufficient; err == nil && found.isExact && len(text) <= shortCondition && text != "False" && text != "True" {
		for at := range result.Findings {
			result.Findings[at].Precondition = text
		}
	}
}

package explore

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/priority"
	"pinaka-go/explore/internal/reach"
	"pinaka-go/incremental"
)

// A finding is weighed as it is confirmed. One of low priority does not settle the search at once: it
// looks on for an ordinary input that fails at the same place, and for another failure. What fails in
// private code is weighed again when the search is over, in through.go.

// weighing is the state of the search for a better finding.
type weighing struct {
	// looksOn says that the analysis makes that search at all, and isPrivate that no finding ends it at once.
	looksOn, isPrivate bool
	// The search is given up at this effort, or else at this time.
	lastEffort int64
	deadline   time.Time
	// tries counts the inputs that were sought for each failure, since the first.
	tries map[failureSite]int
}

const (
	lookOnEffort = 1_000_000
	lookOnTime   = 500 * time.Millisecond
	triesPerSite = 24
)

func (f Finding) site() failureSite { return failureSite{f.Kind, f.File, f.Line} }

func (a *analysis) lookPastLowFindings() {
	a.weighing.looksOn, a.weighing.isPrivate = true, a.options.aim == nil && a.function().LooksPrivate()
}

// weigh gives a finding its priority. The run of its input has ended in s, unless that is nil.
func (a *analysis) weigh(f *Finding, input entry.Input, s *machine.State) {
	f.Priority, f.PriorityReason = High, "an ordinary input fails"
	if f.Kind == Reached {
		f.PriorityReason = "an ordinary input comes here"
	}
	if why := a.whyIntended(*f); why != "" {
		f.Priority, f.PriorityReason = Low, why
	} else if why := cmp.Or(a.whyMisused(*f, input, s), a.whyUnlikely(*f, s)); why != "" {
		f.Priority, f.PriorityReason, f.isUnlikely = Low, why, true
	}
}

// whyIntended tells a failure that the code seems to mean, whatever the input.
func (a *analysis) whyIntended(f Finding) string {
	own, isFunction := a.program.Module.Entry(a.program.Function)
	if !isFunction || own.IsTest() || f.Test != nil {
		return ""
	}
	source := a.program.Machine.Source(f.File)
	if f.Kind != "AssertionError" || source == nil {
		return priority.Protocol(own, f.Kind)
	}
	holder, found := source.EntryAt(f.Line)
	if !found {
		return ""
	}
	validated := priority.Validated(holder, f.Line)
	why := "the assert validates the argument " + strings.Join(validated, ", ")
	if holder.Code != own.Code { // then the entry point is to blame, unless it only passes its own arguments on
		passed := a.function().Passes(reach.Function{Module: source, Name: holder.Name})
		if why += " of " + holder.Name; slices.ContainsFunc(validated, func(name string) bool { return !slices.Contains(passed, name) }) {
			return ""
		}
	} else if field := priority.Narrowed(own, f.Line); field != "" && len(f.earlier) == 0 {
		return "the assert validates the field " + field + ", as the constructor leaves it"
	}
	if len(validated) == 0 {
		return ""
	}
	return why
}

// whyMisused tells a failure of which the code warns its callers: by a callee's docstring, by the builtin
// that it hands an argument to, or by a protocol.
func (a *analysis) whyMisused(f Finding, input entry.Input, s *machine.State) string {
	source := a.program.Machine.Source(f.File)
	if s == nil || s.Status != machine.Raised || source == nil || f.Test != nil {
		return ""
	}
	if holder, found := source.EntryAt(f.Line); found {
		documented := slices.IndexFunc(s.Value.Type().MRO, func(class *object.Type) bool { return source.Documents(holder, class.Name) })
		if documented >= 0 && (len(a.function().Passes(reach.Function{Module: source, Name: holder.Name})) > 0 || a.isHandedOn(f, input, s.Steps)) {
			return "the argument is passed on to " + holder.Name + ", which documents " + s.Value.Type().MRO[documented].Name
		}
		own, isFunction := a.program.Module.Entry(a.program.Function)
		if why := priority.Conversion(priority.FrameAt(holder, f.Line), f.Kind, f.Message); why != "" && isFunction && !own.IsTest() && len(a.program.Module.Documented(own)) == 0 &&
			len(a.program.Contract.Raises) == 0 && a.isHandedOn(f, input, s.Steps) {
			return why
		}
	}
	if len(f.earlier) > 0 {
		return ""
	}
	return priority.Unprepared(source, f.Kind, f.Message)
}

func (a *analysis) function() reach.Function {
	return reach.Function{Module: a.program.Module, Name: a.program.Function, Script: a.program.Function == "" && !a.program.Import}
}

// whyUnlikely tells a failure whose input, or what it has got from outside, is not to be expected.
func (a *analysis) whyUnlikely(f Finding, s *machine.State) string {
	var values, results, guessedNames, guessedValues []string
	given := map[string]string{}
	for _, input := range f.Inputs {
		given[input.Name] = input.Value
		if values = append(values, input.Value); a.program.IsGuessed(input.Name) {
			guessedNames, guessedValues = append(guessedNames, input.Name), append(guessedValues, input.Value)
		}
	}
	for _, call := range f.earlier {
		values = append(values, call.Text)
	}
	for _, outside := range f.Outside {
		results = append(results, outside.Result)
	}
	if odd := priority.LimitsFor(f.Kind).Oddity(append(values, f.Choices...)...); odd != "" {
		return "it needs " + odd
	}
	if class := priority.PrivateClass(values...); class != "" && !a.function().LooksPrivate() {
		return "it needs an instance of the private class " + class
	}
	if odd := priority.OfWorld.Oddity(results...); odd != "" {
		return "it needs " + odd + " from outside"
	}
	if s != nil && s.ScheduleDoubt() != "" {
		return s.ScheduleDoubt()
	}
	if s != nil && s.MadeUpAnswer() != "" {
		return "it rests on the made-up value of " + s.MadeUpAnswer()
	}
	if own, isFunction := a.program.Module.Entry(a.program.Function); isFunction {
		if why := priority.Option(own, f.Kind, f.Source, given); why != "" {
			return why
		}
	}
	return cmp.Or(priority.Overflows(f.Kind, f.Message), priority.Negative(f.Message, values), priority.Dispatch(f.Kind, f.Message, f.Source, values),
		priority.Guess(f.Kind, f.Message, guessedNames, guessedValues), priority.GuessedKeys(f.Kind, f.Message, f.Source, guessedNames))
}

// keep adds a finding to a list, or puts it in the place of one there that has a lower priority.
func keep(findings []Finding, f Finding) []Finding {
	at := slices.IndexFunc(findings, func(known Finding) bool { return known.site() == f.site() })
	if at < 0 {
		return append(findings, f)
	}
	if findings[at].Priority == Low && f.Priority == High {
		findings[at] = f
	}
	return findings
}

// noteTry starts the search for a better finding, or counts a try in it.
func (a *analysis) noteTry(at failureSite) {
	w := &a.weighing
	if w.tries == nil {
		w.tries = map[failureSite]int{}
		w.lastEffort, w.deadline = a.effort()+max(a.effort(), lookOnEffort), time.Now().Add(max(time.Since(a.started), lookOnTime))
	}
	w.tries[at]++
}

// mayImprove reports whether another input is still sought for a finding.
func (a *analysis) mayImprove(f Finding) bool {
	return a.weighing.looksOn && f.isUnlikely && a.weighing.tries[f.site()] < triesPerSite
}

// hasEnough reports whether the findings so far end the search.
func (a *analysis) hasEnough() bool {
	w, findings := &a.weighing, a.result.Findings
	switch {
	case len(findings) == 0 || a.options.AllFindings:
		return false
	case !w.looksOn || !w.isPrivate && slices.ContainsFunc(findings, isHigh):
		return true
	}
	return a.options.MinPriority != High && (a.effort() > w.lastEffort || time.Now().After(w.deadline))
}

func isHigh(f Finding) bool { return f.Priority == High }

// solveBudget keeps one query from outlasting the search for a better finding.
func (a *analysis) solveBudget(wanted time.Duration) time.Duration {
	if a.weighing.tries == nil || a.options.AllFindings || a.options.MinPriority == High {
		return wanted
	}
	return min(wanted, max(time.Until(a.weighing.deadline), firstSolveBudget))
}

// tryOrdinary looks for an ordinary input that takes a failing path, if only an unlikely one is known to fail there.
func (c *checker) tryOrdinary(s *machine.State, of *entry.Program) {
	if !c.hasFinding(s.Outcome) || c.isReported(s.Outcome) {
		return
	}
	solver, path := of.Machine.Solver, s.Path
	limits := priority.LimitsFor(s.Kind)
	limits.IsUnsigned = slices.ContainsFunc(c.result.Findings, func(f Finding) bool {
		return f.site() == siteOf(s.Outcome) && f.PriorityReason == priority.NegativeCount
	})
	for _, cond := range limits.Ordinary(of.Machine.Terms, path.Conds()) {
		path = solver.Extend(path, cond)
	}
	switch model, answer := solver.Solve(path, c.solveBudget(4*firstSolveBudget)); answer {
	case incremental.Sat:
		if input, err := of.Spell(s, solver.Shrink(path, model)); err == nil {
			_ = c.replay(input, s.Steps) // an input that does not replay shows nothing
		}
	case incremental.Unknown:
		c.noteTry(siteOf(s.Outcome))
	default:
	}
}

// keepBest leaves one finding, unless all are wanted: one of high priority, and else the first that was found.
func (r *Result) keepBest(options Options) {
	if options.AllFindings || len(r.Findings) < 2 {
		return
	}
	rank := func(f Finding) int {
		if isHigh(f) {
			return f.number - len(r.Findings)
		}
		return f.number
	}
	r.Findings = []Finding{slices.MinFunc(r.Findings, func(a, b Finding) int { return rank(a) - rank(b) })}
}

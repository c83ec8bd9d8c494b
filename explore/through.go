package explore

import (
	"cmp"
	"context"
	"slices"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/reach"
)

// prioritised runs an analysis that finds failures, and settles their priorities.
func prioritised(ctx context.Context, target Target, options Options, analyse func(context.Context, Target, Options) (*Result, error)) (*Result, error) {
	result, err := analyse(ctx, target, options)
	if err != nil {
		return nil, err
	}
	if f := (reach.Function{Module: target.Module, Name: target.Function}); len(result.Findings) > 0 && f.LooksPrivate() {
		began := time.Now()
		ctx, cancel := context.WithTimeout(ctx, options.timeForCallers())
		defer cancel()
		b := &backward{ctx: ctx, project: newProject(f.Module, options), analyse: analyse, options: options}
		if first := b.begin(f); !first.isPublic {
			first.result = result
			b.weighPrivate(result.Findings)
		}
		result.Stats.include(b.stats)
		result.Stats.Time += time.Since(began)
	}
	result.keepBest(options)
	return result, nil
}

// timeForCallers is how long the search for a public call may take, once the entry point's own is over.
func (o Options) timeForCallers() time.Duration {
	usual := DefaultOptions().Timeout / 2
	if o.MinPriority == High {
		return cmp.Or(o.Timeout/2, usual)
	}
	return min(cmp.Or(o.Timeout/2, usual), usual)
}

// weighPrivate gives each failure of a private function the priority of the public call that fails there.
func (b *backward) weighPrivate(findings []Finding) {
	var open []*Finding
	for at := range findings {
		// No caller checks what a function promises, and nothing calls a test.
		entry, _ := b.starts[0].Entry()
		if f := &findings[at]; f.Kind != machine.BrokenPostcondition && f.Kind != machine.BrokenInvariant && !entry.IsTest() {
			if open = append(open, f); isHigh(*f) {
				f.Priority, f.PriorityReason = Low, "it is private, and no public call was found that fails here"
			}
		}
	}
	all := b.options.AllFindings
	b.options.Trace, b.options.MinPriority = false, Low
	for len(open) > 0 && (all || !slices.ContainsFunc(findings, isHigh)) {
		b.aim = aimAt(open)
		s := b.step()
		if s == nil {
			return
		}
		if s.isPublic {
			open = slices.DeleteFunc(open, func(f *Finding) bool { return b.adopt(s, f) })
		}
	}
}

// aimAt returns the aim of failing as one of some findings does.
func aimAt(findings []*Finding) aim {
	var lines []machine.Line
	var kinds []string
	for _, f := range findings {
		lines, kinds = append(lines, machine.Line{File: f.File, Number: int32(f.Line)}), append(kinds, f.Kind)
	}
	return aim{lines: lines, seeks: func(o machine.Outcome) bool {
		for at, line := range lines {
			if line.Is(o.File, o.Line) && kinds[at] == o.FindingKind() {
				return true
			}
		}
		return false
	}}
}

// adopt gives a finding the call of a public start that fails at the same place. It reports whether that has made it high.
func (b *backward) adopt(s *start, f *Finding) bool {
	for _, public := range s.result.Findings {
		isSame := public.Kind == f.Kind && machine.Line{File: f.File, Number: int32(f.Line)}.Is(public.File, int32(public.Line))
		if !isSame || f.Through != "" && !isHigh(public) {
			continue
		}
		f.Through, f.Priority, f.PriorityReason = b.callOf(s, public), public.Priority, public.PriorityReason
		switch {
		case isHigh(public) && s.Name == "":
			f.PriorityReason = "running " + s.Module.Place().Name + " fails here"
		case isHigh(public):
			f.PriorityReason = "a public call fails here"
		}
	}
	return isHigh(*f)
}

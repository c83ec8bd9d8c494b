package report

import (
	"fmt"
	"strconv"
	"strings"

	"pinaka-go/explore"
)

// The text of the parts of one result.

func whyLow(f *explore.Finding) string { return "low priority: " + f.PriorityReason }

func (p *page) unknown(r *explore.Result) {
	file, line, text := whyUnknown(r)
	p.lead(place(file, max(line, 1)), yellow, "warning", text)
	p.fact("explored", pathCounts(r.Paths))
	p.fact("try", r.Advice)
}

func (p *page) refusals(refusals []explore.Refusal) {
	for _, r := range refusals {
		which := "some inputs"
		if r.Uncertain {
			which = "perhaps some inputs"
		}
		p.fact("refuses", which+" with "+r.Kind+" at "+place(r.File, r.Line))
	}
}

func (p *page) finding(f *explore.Finding) {
	p.lead(place(f.File, f.Line), red, "error", headline(f))
	if f.Source != "" {
		p.source(f.Line, f.Source)
	}
	if f.Kind == explore.Difference {
		p.fact("old", f.OldOutcome)
		p.fact("new", f.NewOutcome)
	} else {
		p.fact("message", f.Message)
	}
	p.fact("through", toPaste(f.Through))
	p.fact("call", toPaste(f.Call))
	if test := f.Test; test != nil {
		p.fact("fixture params", bindings(test.Parameters))
		p.fact("draws", strings.Join(test.Drawn, ", "))
		p.fact("example", test.Example)
	}
	if len(f.Choices) > 0 {
		p.fact("choices", "["+toPaste(strings.Join(f.Choices, ", "))+"]")
	}
	if len(f.RepeatingChoices) > 0 {
		p.fact("repeating choices", "["+toPaste(strings.Join(f.RepeatingChoices, ", "))+"]")
	}
	if len(f.RandomChoices) > 0 {
		p.fact("random", "["+strings.Join(f.RandomChoices, ", ")+"]")
	}
	const mostOutside = 20
	for at, r := range f.Outside {
		if at == mostOutside {
			p.fact("outside", "and "+Count(len(f.Outside)-at, "more result")+", which --format json lists")
			break
		}
		p.fact("outside", r.Call+" gives "+r.Result+" at "+place(r.File, r.Line))
	}
	if f.IsUnretrieved {
		p.fact("task", "nothing retrieves this exception, so asyncio only logs it")
	}
	p.schedule(f.Schedule)
	p.fact("safe if", f.Precondition)
	if f.Priority == explore.Low {
		p.fact("low priority", f.PriorityReason)
	}
}

func (p *page) replay(r Replay) {
	if r.Confirmed {
		p.fact("replay", "confirmed on Python "+r.Python)
	} else {
		p.line("  ", p.paint(yellow, "replay: NOT CONFIRMED"), p.paint(plain, ": "+r.Outcome))
	}
}

func (p *page) trace(f *explore.Finding) {
	if len(f.Trace) == 0 {
		return
	}
	const deepestIndent = 20
	p.line("  ", p.paint(dim, "trace:"))
	file, outermost := f.File, f.Trace[0].Depth
	for _, step := range f.Trace {
		if step.File != file && step.File != "" {
			file = step.File
			p.line(p.paint(dim, "      in "+file))
		}
		indent := strings.Repeat("  ", min(max(step.Depth-outermost, 0), deepestIndent))
		changes := ""
		if len(step.Changed) > 0 {
			changes = p.paint(dim, "  # "+bindings(step.Changed))
		}
		p.line(p.paint(dim, fmt.Sprintf("%5d | ", step.Line)), indent, p.paint(plain, strings.TrimSpace(step.Statement)), changes)
	}
}

func (p *page) stats(r *explore.Result) {
	s := r.Stats
	p.fact("paths", pathCounts(r.Paths))
	p.fact("solver", fmt.Sprintf("%s to %s in %.3f s; %d more answered without it",
		Count(s.SolverCalls, "call"), Count(s.SolversCreated, "solver"), s.SolverTime.Seconds(), s.Presolved))
	p.fact("time", fmt.Sprintf("%.3f s for %s", s.Time.Seconds(), Count(int(s.Steps), "step")))
}

func pathCounts(p explore.Paths) string {
	return fmt.Sprintf("%d returned, %d raised, %d pruned, %d cut", p.Returned, p.Raised, p.Pruned, p.Cut)
}

// lineList writes ascending line numbers as "line 3" or "lines 3, 7-9".
func lineList(lines []int) string {
	var runs []string
	for i := 0; i < len(lines); i++ {
		run, first := strconv.Itoa(lines[i]), i
		for i+1 < len(lines) && lines[i+1] == lines[i]+1 {
			i++
		}
		if i > first {
			run += "-" + strconv.Itoa(lines[i])
		}
		runs = append(runs, run)
	}
	switch len(lines) {
	case 0:
		return ""
	case 1:
		return "line " + runs[0]
	}
	return "lines " + strings.Join(runs, ", ")
}

package report

import (
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"pinaka-go/explore"
)

type textWriter struct {
	Options
	out io.Writer
}

func (w *textWriter) Add(e *Entry) error {
	p := &page{colour: w.Colour}
	for _, line := range e.Body {
		p.line(p.paint(plain, line))
	}
	switch e.Verdict {
	case explore.Verified:
		p.lead(place(e.File, max(e.Line, 1)), green, "note", Name(e.Function)+" "+cmp.Or(w.Claim, "is verified"))
	case explore.Unknown:
		file, line, text := whyUnknown(e.Result)
		p.lead(place(file, max(line, 1)), yellow, "warning", text)
		p.fact("explored", pathCounts(e.Paths))
		p.fact("try", e.Advice)
	}
	for i := range e.Findings {
		p.finding(&e.Findings[i])
		if i < len(e.Replays) {
			p.replay(e.Replays[i])
		}
		if w.Trace {
			p.trace(&e.Findings[i])
		}
	}
	p.fact("assuming", e.Assumptions...)
	for _, r := range e.Refusals {
		which := "some inputs"
		if r.Uncertain {
			which = "perhaps some inputs"
		}
		p.fact("refuses", which+" with "+r.Kind+" at "+place(r.File, r.Line))
	}
	p.fact("proof", e.Proof...)
	p.fact("unreachable", lineList(e.UnreachableLines))
	if w.Stats {
		p.stats(e.Result)
	}
	_, err := io.WriteString(w.out, p.String())
	return err
}

func (w *textWriter) Finish(s *Totals) error {
	p := &page{colour: w.Colour}
	if s.Results() != 1 || s.Ignored+s.NotStarted+len(s.Errors) > 0 {
		p.line()
		p.line(p.paint(plain, s.String()))
	}
	switch s.Verdict() {
	case explore.Verified:
		p.line(p.paint(green, "VERIFICATION SUCCESSFUL"))
	case explore.Failed:
		p.line(p.paint(red, "VERIFICATION FAILED"))
	default:
		p.line(p.paint(yellow, "VERIFICATION UNKNOWN"))
	}
	_, err := io.WriteString(w.out, p.String())
	return err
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
	p.fact("call", f.Call)
	if len(f.Choices) > 0 {
		p.fact("choices", "["+strings.Join(f.Choices, ", ")+"]")
	}
	if len(f.RandomChoices) > 0 {
		p.fact("random", "["+strings.Join(f.RandomChoices, ", ")+"]")
	}
	for _, r := range f.Outside {
		p.fact("outside", r.Call+" gives "+r.Result+" at "+place(r.File, r.Line))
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

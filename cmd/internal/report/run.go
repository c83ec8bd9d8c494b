package report

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"pinaka-go/explore"
)

// Run is a concrete run and, under --concolic, the symbolic one beside it.
type Run struct {
	*explore.Execution
	Call         string // empty for a script
	Followed     *explore.Result
	ConcolicPath *explore.ConcolicPath
}

// Write writes the run as JSON or as text.
func (r Run) Write(w io.Writer, options Options) error {
	if options.Format == "json" {
		return writeJSON(w, Object{{"schema", schemaVersion}, {"results", []Object{r.fields()}}})
	}
	p := &page{colour: options.Colour}
	for line := range strings.Lines(r.Output) {
		p.line(p.paint(plain, strings.TrimSuffix(line, "\n")))
	}
	what := cmp.Or(r.Call, "the script")
	switch {
	case r.Verdict == explore.Verified && r.Call == "":
		p.line("the script ", p.paint(blue, "ends normally"))
	case r.Verdict == explore.Verified:
		p.line(p.paint(plain, what), " ", p.paint(blue, "returns"), " ", p.paint(plain, r.Value))
	case r.Verdict == explore.Failed:
		f := r.Findings[0]
		p.lead(place(f.File, f.Line), red, "error", what+" raises "+f.Kind)
		p.source(f.Line, f.Source)
		p.fact("message", f.Message)
	default:
		file, line, _ := whyUnknown(r.Result)
		p.lead(place(file, max(line, 1)), yellow, "warning", what+" was not finished: "+r.Detail)
		p.fact("try", r.Advice)
	}
	p.fact("output stops early", r.OutputCut)
	switch {
	case r.ConcolicPath != nil:
		p.followed(r.ConcolicPath)
		p.fact("assuming", r.Followed.Assumptions...)
	case r.Followed != nil:
		p.fact("not followed", r.Followed.Detail)
	default:
		p.fact("assuming", r.Assumptions...)
	}
	_, err := io.WriteString(w, p.String())
	return err
}

func (p *page) followed(t *explore.ConcolicPath) {
	p.fact("path", t.Condition)
	for _, b := range t.Branches {
		other := "no input was found"
		if b.Forced {
			other = "impossible"
		} else if b.Other != nil {
			other = b.Other.String()
		}
		p.line(p.paint(dim, fmt.Sprintf("%5d | ", b.Line)), p.paint(yellow, shorten(b.Condition, widestText)),
			p.paint(dim, "  otherwise: "), p.paint(plain, other))
	}
	p.fact("not followed further", t.Unfinished)
}

func (r Run) fields() Object {
	status, raised := explore.NodeCut, explore.Finding{}
	switch r.Verdict {
	case explore.Verified:
		status = explore.NodeReturned
	case explore.Failed:
		status, raised = explore.NodeRaised, r.Findings[0]
	default:
	}
	fields := Object{
		{"file", r.File}, {"call", orNull(r.Call)}, {"status", status}, {"value", orNull(r.Value)}, {"exception", orNull(raised.Kind)},
		{"message", raised.Message}, {"line", orNull(raised.Line)}, {"detail", r.Detail},
		{"output", r.Output}, {"output_cut", orNull(r.OutputCut)}, {"assumptions", orEmpty(r.Assumptions)},
	}
	if r.ConcolicPath == nil && r.Followed != nil {
		return append(fields, Field{"unfinished", r.Followed.Detail})
	}
	if r.ConcolicPath == nil {
		return fields
	}
	branches := []Object{}
	for _, b := range r.ConcolicPath.Branches {
		branches = append(branches, Object{
			{"file", b.File}, {"line", b.Line}, {"condition", b.Condition}, {"forced", b.Forced}, {"other", jsonExample(b.Other)},
		})
	}
	return append(fields, Field{"condition", r.ConcolicPath.Condition}, Field{"branches", branches}, Field{"unfinished", orNull(r.ConcolicPath.Unfinished)})
}

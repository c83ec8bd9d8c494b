package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"pinaka-go/explore"
)

// few is how many entry points a report lists one by one, unless it is asked to.
const few = 20

// textWriter writes the findings of high priority in full, then those of low priority a line each, then the summary.
type textWriter struct {
	Options
	out     io.Writer
	entries []*Entry
}

func (w *textWriter) Add(e *Entry) error {
	w.entries = append(w.entries, e)
	return nil
}

// textReport is a report while it is being laid out.
type textReport struct {
	Options
	page
	entries []*Entry
	faults  []*fault
	leads   map[*explore.Finding]*fault
	// assumers lists, for each assumption, the entry points shown in full that make it.
	assumers map[string][]*Entry
	shared   []string // those that several make
}

func (w *textWriter) Finish(totals *Totals) error {
	r := &textReport{Options: w.Options, page: page{colour: w.Colour}, entries: w.entries}
	r.List = !r.Quiet && (r.List || len(r.entries) <= few)
	r.groupFaults()
	r.groupAssumptions()
	for _, e := range r.entries {
		r.entry(e)
	}
	r.lowFaults()
	r.sharedAssumptions()
	r.summary(totals)
	_, err := io.WriteString(w.out, r.String())
	return err
}

// isBrief reports whether a fault takes one line.
func (r *textReport) isBrief(f *fault) bool { return f.Priority == explore.Low && len(r.entries) > 1 }

// inFull returns the fault that a finding leads, if that is shown in full.
func (r *textReport) inFull(finding *explore.Finding) *fault {
	if f := r.leads[finding]; f != nil && !r.isBrief(f) {
		return f
	}
	return nil
}

func (r *textReport) isShown(e *Entry) bool {
	for i := range e.Findings {
		if r.inFull(&e.Findings[i]) != nil {
			return true
		}
	}
	return r.List && e.Verdict != explore.Failed
}

func (r *textReport) groupAssumptions() {
	r.assumers = map[string][]*Entry{}
	for _, e := range r.entries {
		if !r.isShown(e) {
			continue
		}
		for _, text := range e.Assumptions {
			if r.assumers[text] = append(r.assumers[text], e); len(r.assumers[text]) == 2 {
				r.shared = append(r.shared, text)
			}
		}
	}
}

func (r *textReport) entry(e *Entry) {
	for _, line := range e.Body {
		r.line(r.paint(plain, line))
	}
	if !r.isShown(e) {
		return
	}
	switch e.Verdict {
	case explore.Verified:
		r.lead(place(e.File, max(e.Line, 1)), green, "note", Name(e.Function)+" "+cmp.Or(r.Claim, "is verified"))
	case explore.Unknown:
		r.unknown(e.Result)
	}
	r.fact("precondition", e.Precondition)
	for i := range e.Findings {
		if f := r.inFull(&e.Findings[i]); f != nil {
			r.fault(f)
		}
	}
	r.fact("assuming", slices.DeleteFunc(slices.Clone(e.Assumptions), func(text string) bool { return len(r.assumers[text]) > 1 })...)
	if r.List {
		r.refusals(e.Refusals)
		r.fact("proof", e.Proof...)
		r.fact("unreachable", lineList(e.UnreachableLines))
	}
	if r.Stats {
		r.stats(e.Result)
	}
}

func (r *textReport) fault(f *fault) {
	r.finding(f.Finding)
	if f.replay != nil {
		r.replay(*f.replay)
	}
	r.fact("also from", names(f.others))
	if r.Trace {
		r.trace(f.Finding)
	}
}

func (r *textReport) lowFaults() {
	for _, f := range r.faults {
		if !r.isBrief(f) {
			continue
		}
		notes := whyLow(f.Finding)
		if len(f.others) > 0 {
			notes += "; also from " + names(f.others)
		}
		if f.replay != nil && !f.replay.Confirmed {
			notes += "; NOT CONFIRMED: " + f.replay.Outcome
		}
		r.lead(place(f.File, f.Line), yellow, "warning", headline(f.Finding)+" ("+notes+")")
	}
}

func (r *textReport) sharedAssumptions() {
	if len(r.shared) > 0 {
		r.line()
	}
	for _, text := range r.shared {
		r.line(r.paint(dim, "assuming:"), " ", r.paint(plain, text), r.paint(dim, " [in "+names(r.assumers[text])+"]"))
	}
}

// names lists the first few of some entry points.
func names(entries []*Entry) string {
	const most = 5
	text := strings.Join(each(entries[:min(len(entries), most)], func(e *Entry) string { return Name(e.Function) }), ", ")
	if len(entries) > most {
		text += fmt.Sprintf(" and %d more", len(entries)-most)
	}
	return text
}

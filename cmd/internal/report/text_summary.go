package report

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore"
)

func (r *textReport) summary(s *Totals) {
	if s.Results() != 1 || s.Ignored+s.Unchanged+s.NotStarted+len(s.Errors)+len(s.Excused) > 0 {
		r.line()
		if !r.List && !r.Quiet {
			r.rootCauses()
		}
		r.line(r.paint(plain, s.String()))
		if s.Unknown > 0 && s.Verified+s.Failed == 0 {
			r.line(r.paint(yellow, "Nothing was decided: this run says nothing about whether the code is right."))
		}
	}
	switch {
	case s.Failing > 0:
		r.line(r.paint(red, "VERIFICATION FAILED"))
	case s.Unknown+s.NotStarted+len(s.Errors) > 0:
		r.line(r.paint(yellow, "VERIFICATION UNKNOWN"))
	case s.Failed > 0:
		r.line(r.paint(green, "EVERY FINDING IS EXCUSED"))
	default:
		r.line(r.paint(green, "VERIFICATION SUCCESSFUL"))
	}
}

// rootCause is what keeps some entry points unknown.
type rootCause struct {
	text    string
	entries []*Entry
}

// rootCauses ranks them by the number of entry points that each stops.
func (r *textReport) rootCauses() {
	const most = 10
	var causes []*rootCause
	byText := map[string]*rootCause{}
	for _, e := range r.entries {
		if e.Verdict != explore.Unknown {
			continue
		}
		cause, _, _ := strings.Cut(e.Detail, "; ") // The rest says how far this one search got.
		text := string(e.Reason) + ": " + cause
		if byText[text] == nil {
			byText[text] = &rootCause{text: text}
			causes = append(causes, byText[text])
		}
		byText[text].entries = append(byText[text].entries, e)
	}
	if len(causes) == 0 {
		return
	}
	slices.SortStableFunc(causes, func(a, b *rootCause) int { return len(b.entries) - len(a.entries) })
	r.line(r.paint(bold, "Why entry points are unknown"), r.paint(dim, " (--list shows each)"))
	for _, c := range causes[:min(len(causes), most)] {
		file, line, _ := whyUnknown(c.entries[0].Result)
		r.line(r.paint(plain, fmt.Sprintf("%5d  %s", len(c.entries), c.text)), r.paint(dim, " [as at "+place(file, line)+"]"))
	}
	if len(causes) > most {
		r.line(r.paint(dim, "       and "+Count(len(causes)-most, "more cause")))
	}
	r.line()
}

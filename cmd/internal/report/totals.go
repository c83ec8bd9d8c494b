package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pinaka-go/explore"
)

// Totals is the tally of a run. The zero value is an empty one.
type Totals struct {
	Verified, Failed, Unknown int
	Causes                    map[explore.Reason]int // of the unknown verdicts
	Ignored                   int                    // entry points marked `# pinaka: ignore`
	Unchanged                 int                    // entry points that no edit reaches
	NotStarted                int                    // entry points left over after an interruption
	Errors, Warnings          []Problem
	Failing                   int            // failed entry points that have a finding with no excuse
	Excused                   map[Excuse]int // of the findings
	Cached                    int            // results of earlier runs
}

// Add counts a result.
func (s *Totals) Add(r *Entry) {
	if r.Fails() {
		s.Failing++
	}
	if r.Cached {
		s.Cached++
	}
	for _, excuse := range r.Excuses {
		if excuse != "" {
			tally(&s.Excused, excuse)
		}
	}
	switch r.Verdict {
	case explore.Verified:
		s.Verified++
	case explore.Failed:
		s.Failed++
	default:
		s.Unknown++
		tally(&s.Causes, r.Reason)
	}
}

func tally[K comparable](counts *map[K]int, key K) {
	if *counts == nil {
		*counts = map[K]int{}
	}
	(*counts)[key]++
}

// Results is the number of verdicts.
func (s *Totals) Results() int { return s.Verified + s.Failed + s.Unknown }

// Verdict is that of the whole run. What could not be checked is not verified.
func (s *Totals) Verdict() explore.Verdict {
	switch {
	case s.Failed > 0:
		return explore.Failed
	case s.Unknown+s.NotStarted+len(s.Errors) > 0:
		return explore.Unknown
	}
	return explore.Verified
}

var excuseTexts = map[Excuse]string{InBaseline: "in the baseline", FailedBefore: "not new", UnderPriority: "of low priority"}

func (s *Totals) String() string {
	text := fmt.Sprintf("%s: %d verified, %d failed, %d unknown",
		Count(s.Results(), "entry point"), s.Verified, s.Failed, s.Unknown)
	var causes []string
	for _, reason := range slices.Sorted(maps.Keys(s.Causes)) {
		causes = append(causes, fmt.Sprintf("%d %s", s.Causes[reason], reason))
	}
	if len(causes) > 0 {
		text += " (" + strings.Join(causes, ", ") + ")"
	}
	for _, excuse := range slices.Sorted(maps.Keys(s.Excused)) {
		text += "; " + Count(s.Excused[excuse], "finding") + " " + excuseTexts[excuse]
	}
	if s.Cached > 0 {
		text += fmt.Sprintf("; %d from the cache", s.Cached)
	}
	if s.Unchanged > 0 {
		text += fmt.Sprintf("; %d unchanged", s.Unchanged)
	}
	if s.Ignored > 0 {
		text += fmt.Sprintf("; %d ignored", s.Ignored)
	}
	if s.NotStarted > 0 {
		text += fmt.Sprintf("; interrupted with %d not started", s.NotStarted)
	}
	if len(s.Errors) > 0 {
		text += "; " + Count(len(s.Errors), "error")
	}
	return text
}

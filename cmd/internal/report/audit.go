package report

import (
	"fmt"

	"pinaka-go/explore"
)

// Audited returns the entry of an audit, which is nil if there was no tree to check.
func Audited(result *explore.Result, audit *explore.AuditReport, sampling explore.AuditOptions) *Entry {
	if audit == nil {
		return &Entry{Result: result}
	}
	oracle := "our interpreter"
	if sampling.Judge != nil {
		oracle = "CPython"
	}
	sampled := fmt.Sprintf("sampled, not proved: %s on %s agreed with the leaves (seed %d)", Count(audit.Compared, "run"), oracle, sampling.Seed)
	if audit.Skipped > 0 {
		sampled += "; " + Count(audit.Skipped, "input") + " could not be compared"
	}
	if audit.Unwritten > 0 {
		sampled += "; " + Count(audit.Unwritten, "value") + " in the final stores could not be written"
	}
	proved := fmt.Sprintf("proved on a fresh solver: each admitted input lies under exactly one finished leaf (of %d)", audit.Finished)
	exhaustive, exhaustiveWhy := standing(audit.Exhaustive, proved)
	precise, preciseWhy := standing(audit.Precise, sampled)
	return &Entry{
		Result: result,
		Body: []string{
			"audit of " + Name(result.Function) + ": " + pathCounts(result.Paths),
			"  exhaustive: " + exhaustive + "; " + exhaustiveWhy,
			"  precise: " + precise + "; " + preciseWhy,
		},
		Additions: Additions{
			Exhaustive: &Exhaustive{Holds: exhaustive, Detail: exhaustiveWhy, Leaves: audit.Finished},
			Precise: &Precise{
				Holds: precise, Detail: preciseWhy, Sampled: true, Oracle: oracle, Seed: sampling.Seed,
				Compared: audit.Compared, Skipped: audit.Skipped, Unwritten: audit.Unwritten,
			},
		},
	}
}

func standing(p explore.Property, evidence string) (holds, why string) {
	switch {
	case p.Fault != nil && p.Fault.Example.String() != "":
		return "no", "for " + p.Fault.Example.String() + ", " + p.Fault.Message
	case p.Fault != nil:
		return "no", p.Fault.Message
	case p.Gap != "":
		return "unknown", p.Gap
	}
	return "yes", evidence
}

package explore

import (
	"context"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/tree"
)

// The audit of an execution tree.
type (
	// AuditOptions steers the sampled half of an audit.
	AuditOptions = tree.AuditOptions
	// AuditReport tells of the two properties apart.
	AuditReport = tree.Audit
	// Property is one of them.
	Property = tree.Property
	// Claim is what a leaf says of one input.
	Claim = tree.Claim
	// Ruling is what a concrete run makes of a Claim.
	Ruling = tree.Ruling
)

// Audit checks the execution tree. Verified means that it is exhaustive, which is proved, and precise
// on the inputs that were sampled. The report is nil if the entry point cannot be run.
func Audit(ctx context.Context, target Target, options Options, sampling AuditOptions) (result *Result, report *AuditReport, err error) {
	target.writesCalls = true
	return produce(ctx, target, options, func(a *analysis) (report *AuditReport, err error) {
		t := a.grow(toAudit)
		*a.result = Result{File: a.result.File, Function: a.result.Function, Line: a.result.Line, Paths: a.result.Paths}
		if a.ctx.Err() != nil {
			a.leaveUnknown(object.Stopped, "")
			return nil, nil
		}
		if report, err = t.Audit(a.ctx, sampling); err == nil {
			a.concludeAudit(report)
		}
		return report, err
	})
}

func (a *analysis) leaveUnknown(kind object.CutKind, why string) {
	a.giveUp(machine.Outcome{Cut: object.Cut{Kind: kind, Why: why}})
}

func (a *analysis) concludeAudit(report *AuditReport) {
	r := a.result
	if r.Verdict = Verified; report.Finished == 0 {
		r.Verdict, r.Reason, r.Detail = Unknown, Vacuous, "no input meets the preconditions and assumptions"
	}
	for _, p := range []Property{report.Precise, report.Exhaustive} {
		if p.Gap != "" && p.Unsupported {
			a.leaveUnknown(object.Unmodelled, p.Gap)
		} else if p.Gap != "" {
			a.leaveUnknown(object.Undecided, p.Gap)
		}
	}
	if a.ctx.Err() != nil {
		a.leaveUnknown(object.Stopped, "")
	}
	a.addFault(NotExhaustive, report.Exhaustive.Fault)
	a.addFault(NotPrecise, report.Precise.Fault)
}

func (a *analysis) addFault(kind string, fault *tree.Fault) {
	if fault == nil {
		return
	}
	r, file, line := a.result, "", 0
	if fault.Leaf != nil {
		file, line = fault.Leaf.File, fault.Leaf.Line
	}
	finding := a.findingAt(kind, file, line, fault.Example.Input())
	finding.Message = fault.Message
	*r = Result{File: r.File, Function: r.Function, Line: r.Line, Paths: r.Paths, Verdict: Failed, Findings: append(r.Findings, finding)}
}

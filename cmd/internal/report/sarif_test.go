package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"

	"pinaka-go/explore"
)

func sarifRun(t *testing.T, entries ...*Entry) *sarif.Run {
	t.Helper()
	parsed, err := sarif.FromString(render(t, Options{Format: "sarif"}, entries))
	if err != nil {
		t.Fatal(err)
	}
	return parsed.Runs[0]
}

func TestSARIFKeepsWithinCodeScanningsLimits(t *testing.T) {
	failed := samples()[0]
	f := &failed.Findings[0]
	f.Trace = append(slices.Repeat(f.Trace, 6000), explore.Step{File: "last.py", Line: 1, Statement: "assert z"})
	unknown := &Entry{Result: &explore.Result{File: "a.py", Verdict: explore.Unknown}}
	run := sarifRun(t, append(slices.Repeat([]*Entry{unknown}, mostResults), failed)...)
	if len(run.Results) != mostResults || len(run.Invocations[0].ToolExecutionNotifications) != 1 {
		t.Fatalf("%d results, and the notifications %v", len(run.Results), run.Invocations[0].ToolExecutionNotifications)
	}
	steps := run.Results[0].CodeFlows[0].ThreadFlows[0].Locations
	if len(steps) != mostSteps || *steps[mostSteps-1].Location.Message.Text != "assert z" {
		t.Errorf("%d steps, or the last is lost", len(steps))
	}
	for _, rule := range run.Tool.Driver.Rules {
		if rule.ShortDescription == nil || rule.FullDescription == nil || rule.Help == nil {
			t.Errorf("%s lacks a text", *rule.ID)
		}
	}
}

func TestAFingerprintOutlivesAMoveAndIsNeverShared(t *testing.T) {
	before, after := samples()[0], samples()[0]
	f := &after.Findings[0]
	f.Line, f.Call, f.Source = 99, "foo(y=-11)", strings.TrimSpace(f.Source)
	first, moved := sarifRun(t, before).Results, sarifRun(t, after, after).Results
	hash := func(r *sarif.Result) string { return fmt.Sprint(r.PartialFingerprints["primaryLocationLineHash"]) }
	if hash(first[0]) != hash(moved[0]) || hash(moved[0]) == hash(moved[1]) {
		t.Error(hash(first[0]), hash(moved[0]), hash(moved[1]))
	}
}

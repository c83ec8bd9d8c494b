package explore

import (
	"context"
	"errors"
	"strings"
	"testing"

	"pinaka-go/frontend"
)

func halving(t *testing.T) Target {
	t.Helper()
	module, err := frontend.Compile("halve.py", []byte("def f(x):\n    return 2 // x\n"))
	if err != nil {
		t.Fatal(err)
	}
	return Target{Module: module, Function: "f"}
}

// stuckAfter analyses with work that is interrupted, and does not return while the test lasts.
func stuckAfter(t *testing.T, work func(*analysis)) *Result {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	result, err := analyse(ctx, halving(t), DefaultOptions(), func(a *analysis) error {
		work(a)
		interrupt()
		<-t.Context().Done()
		a.result.Verdict, a.result.Findings = Verified, nil
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestStuckWorkIsUnknown(t *testing.T) {
	t.Parallel()
	r := stuckAfter(t, func(*analysis) {})
	if r.Verdict != Unknown || r.Reason != Timeout || !strings.HasPrefix(r.Detail, "interrupted") || r.Line != 1 || len(r.Assumptions) != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestStuckWorkKeepsItsFindings(t *testing.T) {
	t.Parallel()
	r := stuckAfter(t, (*analysis).check)
	if r.Verdict != Failed || len(r.Findings) != 1 || r.Findings[0].Call != "f(x=0)" {
		t.Errorf("got %+v", r)
	}
}

func TestOurFaultIsNoVerdict(t *testing.T) {
	result, err := analyse(t.Context(), halving(t), DefaultOptions(), func(a *analysis) error {
		a.check()
		panic("a fault")
	})
	if fault, ok := errors.AsType[*InternalError](err); result != nil || !ok || !strings.Contains(fault.Stack, "TestOurFaultIsNoVerdict") {
		t.Errorf("got %+v, %v", result, err)
	}
}

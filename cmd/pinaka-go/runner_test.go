package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"pinaka-go/explore"
)

// runWith runs the shared runner on the functions a, b and c, with a stand-in for the engine.
func runWith(ctx context.Context, t *testing.T, verdict func(name string, options explore.Options) explore.Verdict, args ...string) (string, int) {
	t.Helper()
	in, _ := newInvocation(commands()[0])
	var out strings.Builder
	in.stdin, in.stdout, in.stderr = strings.NewReader("def a(): pass\ndef b(): pass\ndef c(): pass\n"), &out, &out
	engine := func(_ context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
		return &explore.Result{File: "f", Function: target.Function, Verdict: verdict(target.Function, options), Reason: explore.Timeout}, nil
	}
	if err := in.start(ctx, append(args, "-"), func(ctx context.Context) error { return in.analyse(ctx, verdictOnly(engine)) }); err != nil {
		t.Fatal(err)
	}
	return out.String(), in.exitCode
}

func TestResultsKeepTheirOrderAndAFaultStopsNoOther(t *testing.T) {
	lastStarted := make(chan struct{})
	out, code := runWith(t.Context(), t, func(name string, _ explore.Options) explore.Verdict {
		switch name {
		case "a":
			<-lastStarted
		case "b":
			panic("our fault")
		case "c":
			close(lastStarted)
		}
		return explore.Verified
	}, "--jobs", "2")
	const want = `<stdin>: error: in b: internal error: our fault
f:1: note: a is verified
f:1: note: c is verified

2 entry points: 2 verified, 0 failed, 0 unknown; 1 error
VERIFICATION UNKNOWN
`
	if out != want || code != exitError {
		t.Errorf("exit code %d with:\n%s", code, out)
	}
}

func TestAnInterruptedRunReportsWhatItKnowsAndNeverSucceeds(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	out, code := runWith(ctx, t, func(string, explore.Options) explore.Verdict {
		interrupt()
		return explore.Verified
	}, "--jobs", "1", "--allow-unknown")
	if !strings.HasSuffix(out, "1 verified, 0 failed, 0 unknown; interrupted with 2 not started\nVERIFICATION UNKNOWN\n") || code != exitUnknown {
		t.Errorf("exit code %d with:\n%s", code, out)
	}
}

func TestFlagsReachTheEngine(t *testing.T) {
	for args, want := range map[string]string{
		"":                                    "1 full dfs 10s 0 -1 false",
		"--jobs 4":                            "4 full dfs 10s 0 -1 false",
		"--jobs 4 --function b":               "2 full dfs 10s 0 -1 false",
		"--partial-incremental --bfs":         "1 partial bfs 10s 0 -1 false",
		"--timeout 1.5 --max-memory 1.5GiB":   "1 full dfs 1.5s 1610612736 -1 false",
		"--timeout 2m --max-memory 2k":        "1 full dfs 2m0s 2048 -1 false",
		"--unroll 0 --leading-asserts assume": "1 full dfs 10s 0 0 true",
	} {
		runWith(t.Context(), t, func(_ string, o explore.Options) explore.Verdict {
			if !strings.Contains(args, "--max-memory") && o.MaxMemory > 0 {
				o.MaxMemory = 0 // the default depends on the machine
			}
			if got := fmt.Sprintln(o.Jobs, o.Mode, o.Strategy, o.Timeout, o.MaxMemory, o.Unroll, o.AssumeLeadingAsserts); got != want+"\n" {
				t.Errorf("%s: got %s, want %s", args, got, want)
			}
			return explore.Verified
		}, strings.Fields("--function a "+args)...)
	}
}

func TestEverySettingIsAFlagAndEveryFlagOfCheckIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/usage.md")
	if err != nil {
		t.Fatal(err)
	}
	in, _ := newInvocation(commands()[0])
	for _, key := range settingKeys() {
		if in.flags.Lookup(key) == nil {
			t.Errorf("the setting %s is no flag", key)
		}
	}
	for _, flag := range candidates([]string{"--"}) {
		if !strings.Contains(string(manual), flag) {
			t.Errorf("%s is not in the manual", flag)
		}
	}
}

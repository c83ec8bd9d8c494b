package main

import (
	"encoding/xml"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func requireLines(t *testing.T, text string, patterns ...string) {
	t.Helper()
	for _, pattern := range patterns {
		if !regexp.MustCompile("(?m)" + pattern).MatchString(text) {
			t.Errorf("no match for %s in:\n%s", pattern, text)
		}
	}
}

func TestRatiosCountOnlyExpectedVerdicts(t *testing.T) {
	proved := func(seconds float64) sample { return sample{verdict: "verified", seconds: seconds} }
	all := &results{
		programs: []program{{name: "a"}, {name: "b"}, {name: "c"}, {name: "</svg>|", expect: "failed"}},
		configs:  []config{{mode: "full", strategy: "dfs"}, {mode: "fresh", strategy: "dfs"}},
		ours: [][]sample{
			{proved(1), proved(2)}, {proved(1), proved(8)}, {proved(1), {verdict: "unknown", seconds: 120}}, {proved(1), proved(99)},
		},
		peer: []sample{proved(10), proved(1000), {verdict: "unknown", seconds: 800}, {verdict: "failed", seconds: 5}},
	}
	requireLines(t, all.document(false), `^fresh dfs, no presolve +2/4 +4\.00 +4\.00$`, `^c +1\.000 +unknown at 800\.000 +over 800$`,
		`2 that both decide +100$`, `1 that only pinaka-go decides +over 200$`, `verified \(WRONG\)`)
	requireLines(t, all.document(true), `^### Each run$`, `^\| -+ \| -+ \| -+ \| -+: \|`, `^\| \\</svg>\\\| `)
	var chart struct {
		Labels []string   `xml:"text"`
		Dots   []struct{} `xml:"circle"`
	}
	if err := xml.Unmarshal([]byte(all.chart()), &chart); err != nil || len(chart.Dots) != 3*(4+1) || chart.Labels[4] != "</svg>|" {
		t.Errorf("the chart holds %+v: %v", chart, err)
	}
	if !all.anyWrong() {
		t.Error("a wrong verdict went unnoticed")
	}
}

func TestGrowthAndCPython(t *testing.T) {
	proved := func(seconds float64) []sample { return []sample{{verdict: "verified", seconds: seconds}} }
	all := &results{
		programs: []program{{name: "a_10"}, {name: "a_100"}, {name: "b_1000"}},
		configs:  []config{{mode: "full", strategy: "dfs", presolve: true, jobs: 2}},
		ours:     [][]sample{proved(1), proved(12), proved(4)},
		python:   []sample{{seconds: 1}, {seconds: 6}, {seconds: 1}},
	}
	requireLines(t, all.document(false), `^a_10 +a_100 +10 +12\.0\n\n`, `^geometric mean +2\.00$`, `^a_10 +full dfs, 2 jobs `)
}

func TestAWholeRun(t *testing.T) {
	dir := t.TempDir()
	bin, peer := filepath.Join(dir, "pinaka-go"), filepath.Join(dir, "peer")
	if out, err := exec.Command("go", "build", "-o", bin, "../pinaka-go").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	const source = "# function: f\n# flags: --pre 'x != 0'\n# expect: verified\ndef f(x: int): return 1 // x if x < 5 else 0\ndef g(): assert False\n"
	if err := errors.Join(
		os.WriteFile(filepath.Join(dir, "prog.py"), []byte(source), 0o600),
		os.WriteFile(peer, []byte("#!/bin/sh\necho \"$6:1: info: Confirmed over all paths.\"\n"), 0o700),
	); err != nil {
		t.Fatal(err)
	}
	var stdout, stderr strings.Builder
	args := []string{"--bin", bin, "--peer", peer, "--repeat", "1", "--strategies", "dfs", dir}
	if code := run(t.Context(), args, &stdout, &stderr); code != 0 {
		t.Fatalf("exit code %d: %s", code, &stderr)
	}
	requireLines(t, stdout.String(), `^prog +fresh dfs, no presolve +verified +[\d.]+ +[1-9]\d* +[1-9]\d* +2 +[1-9]\d*$`, `^prog +CrossHair +verified`)
	if code := run(t.Context(), append(args, "--modes", "fast"), &stdout, &stderr); code != 2 || !strings.Contains(stderr.String(), "expected one of") {
		t.Errorf("exit code %d: %s", code, &stderr)
	}
}

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"pinaka-go/cmd/internal/report"
)

// repeatBudget ends the repeats of a slow run, whose noise matters less.
const repeatBudget = 10 * time.Second

// A sample is one run of one process.
type sample struct {
	verdict                     string
	seconds                     float64
	peakBytes                   int64
	solverCalls, solvers, paths int
}

// results holds the median samples.
type results struct {
	heading  string
	programs []program
	configs  []config
	ours     [][]sample // by program, then by config
	peer     []sample   // by program; nil without a peer
	python   []sample   // likewise
}

func (s *settings) measureAll(ctx context.Context, log io.Writer) (*results, error) {
	programs, err := findPrograms(s.paths)
	if err != nil {
		return nil, err
	}
	version, err := exec.CommandContext(ctx, s.bin, "--version").Output()
	if err != nil {
		return nil, fmt.Errorf("%s --version: %w", s.bin, err)
	}
	versions, _, _ := strings.Cut(string(version), "\n")
	all := &results{programs: programs, configs: s.configs(), heading: s.heading(versions, slices.Max(s.jobs) == 1 && pinToOneCore())}
	for i, p := range programs {
		fmt.Fprintf(log, "[%d/%d] %s\n", i+1, len(programs), report.Inert(p.path))
		row := make([]sample, len(all.configs))
		for j, c := range all.configs {
			if row[j], err = s.median(func() (sample, error) { return s.runOurs(ctx, p, c) }); err != nil {
				return nil, fmt.Errorf("%s (%s): %w", p.path, c, err)
			}
		}
		all.ours = append(all.ours, row)
		if len(s.peer) > 0 {
			theirs, err := s.median(func() (sample, error) { return s.runPeer(ctx, p) })
			if err != nil {
				return nil, fmt.Errorf("%s (the peer): %w", p.path, err)
			}
			all.peer = append(all.peer, theirs)
		}
		if len(s.python) > 0 {
			theirs, err := s.median(func() (sample, error) { return s.runPython(ctx, p) })
			if err != nil {
				return nil, fmt.Errorf("%s (CPython): %w", p.path, err)
			}
			all.python = append(all.python, theirs)
		}
	}
	return all, nil
}

func (s *settings) heading(version string, pinned bool) string {
	clock, cores := "Elapsed", "on one core"
	if s.cpu {
		clock = "CPU"
	}
	if !pinned {
		cores = "on all cores"
	}
	return fmt.Sprintf("%s, %s/%s. %s seconds of whole processes %s; the median of up to %d runs.",
		version, runtime.GOOS, runtime.GOARCH, clock, cores, s.repeat)
}

// median takes the slower of two middle runs.
func (s *settings) median(once func() (sample, error)) (sample, error) {
	var samples []sample
	for start := time.Now(); len(samples) < s.repeat && time.Since(start) < repeatBudget; {
		next, err := once()
		if err != nil {
			return sample{}, err
		}
		samples = append(samples, next)
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.seconds, b.seconds) })
	return samples[len(samples)/2], nil
}

func (s *settings) runOurs(ctx context.Context, p program, c config) (sample, error) {
	fixed := []string{"--format", "json", "--timeout", s.timeout.String()}
	out, measured, err := s.spawn(ctx, slices.Concat([]string{s.bin}, p.args, fixed, c.flags(), s.flags, []string{"--", p.path}))
	if err != nil || measured.verdict != "" {
		return measured, err
	}
	var document report.Document
	if err := json.Unmarshal(out, &document); err != nil {
		return sample{}, fmt.Errorf("reading the report: %w", err)
	}
	measured.verdict = string(document.Summary.Verdict)
	for _, r := range document.Results {
		measured.solverCalls += r.Stats.SolverCalls
		measured.solvers += r.Stats.SolversCreated
		measured.paths += r.Paths.Returned + r.Paths.Raised
	}
	return measured, nil
}

func (s *settings) runPeer(ctx context.Context, p program) (sample, error) {
	args := []string{"check", "--analysis_kind=PEP316", "--report_all", "--per_condition_timeout", fmt.Sprint(s.timeout.Seconds()), p.path}
	out, measured, err := s.spawn(ctx, slices.Concat(s.peer, args))
	if err != nil || measured.verdict != "" {
		return measured, err
	}
	// CrossHair prints one line for each condition.
	conditions, confirmed := bytes.Count(out, []byte(": info: ")), bytes.Count(out, []byte(": info: Confirmed over all paths"))
	switch {
	case bytes.Contains(out, []byte(": error: ")):
		measured.verdict = "failed"
	case conditions == 0:
		measured.verdict = skipped
	case confirmed == conditions:
		measured.verdict = "verified"
	default:
		measured.verdict = "unknown"
	}
	return measured, nil
}

func (s *settings) runPython(ctx context.Context, p program) (sample, error) {
	_, measured, err := s.spawn(ctx, slices.Concat(s.python, []string{"--", p.path}))
	return measured, err
}

// skipped is the peer's verdict on a program in which it finds no contract to check.
const skipped = "skipped"

// spawn times a process. It sets the verdict only for one that had to be killed, long after its own timeout.
func (s *settings) spawn(ctx context.Context, argv []string) ([]byte, sample, error) {
	limited, cancel := context.WithTimeout(ctx, 2*s.timeout+10*time.Second)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(limited, argv[0], argv[1:]...)
	cmd.Env = append(cmd.Environ(), "PINAKA_NO_CACHE=1")
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &stdout, &stderr, time.Second
	start := time.Now()
	err := cmd.Run()
	elapsed, state := time.Since(start), cmd.ProcessState
	if state == nil || ctx.Err() != nil {
		return nil, sample{}, cmp.Or(ctx.Err(), err)
	}
	if s.cpu {
		elapsed = state.UserTime() + state.SystemTime()
	}
	measured := sample{seconds: elapsed.Seconds()}
	if usage, ok := state.SysUsage().(*syscall.Rusage); ok {
		measured.peakBytes = usage.Maxrss * residentUnit
	}
	switch {
	case errors.Is(limited.Err(), context.DeadlineExceeded):
		measured.verdict = "unknown"
	case state.ExitCode() == 2 || !state.Success() && stdout.Len() == 0:
		return nil, sample{}, fmt.Errorf("%s: %s", state, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.Bytes(), measured, nil
}

// decides tells whether a run gave a verdict that counts.
func (p program) decides(s sample) bool {
	return (s.verdict == "verified" || s.verdict == "failed") && (p.expect == "" || p.expect == s.verdict)
}

func (p program) contradicts(s sample) bool {
	return s.verdict != "unknown" && s.verdict != skipped && !p.decides(s)
}

func (r *results) anyWrong() bool {
	for i, p := range r.programs {
		if slices.ContainsFunc(r.ours[i], p.contradicts) {
			return true
		}
	}
	return false
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// A plainAnalysis adds nothing to the result.
type plainAnalysis func(context.Context, explore.Target, explore.Options) (*explore.Result, error)

func verdictOnly(analyse plainAnalysis) batch.Analysis {
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		result, err := analyse(ctx, target, options)
		return &report.Entry{Result: result}, err
	}
}

// analyse runs an analysis on each entry point under the operands, writes the report and sets the exit code.
func (in *invocation) analyse(ctx context.Context, analyse batch.Analysis) error {
	if err := in.gate.openBaseline(); err != nil {
		return err
	}
	if in.since != "" {
		var err error
		if in.versions, err = in.sinceRevision(); err != nil {
			return err
		}
		defer os.RemoveAll(in.versions.oldRoot)
	}
	var totals report.Totals
	tasks, err := in.findTasks(ctx, &totals)
	if err != nil {
		return err
	}
	fresh := analyse
	if in.wantsCache(len(tasks)) {
		if results, err := in.openCache(); err == nil {
			defer results.Close()
			analyse = cached(results, fresh)
		} else if in.cacheDir != "" { // Without the usual folder, a run is only slower.
			return fmt.Errorf("--cache-dir: %w", err)
		}
	}
	if in.versions != nil {
		analyse = in.versions.excusingOld(analyse, fresh)
	}
	return in.analyseTasks(ctx, tasks, analyse, &totals)
}

// eachTarget is analyse for a command whose output is no verdict: it works on one file's entry points in turn.
// Only an error changes the exit code.
func (in *invocation) eachTarget(ctx context.Context, work plainAnalysis) (*report.Totals, error) {
	if len(in.operands) != 1 {
		return nil, usagef("name one Python file")
	}
	totals := &report.Totals{}
	tasks, err := in.findTasks(ctx, totals)
	for i := 0; i < len(tasks) && ctx.Err() == nil; i++ {
		entry, err := in.runner().Attempt(ctx, &tasks[i], verdictOnly(work))
		in.tally(&batch.Outcome{Entry: entry, Err: err}, &tasks[i], totals)
	}
	if len(totals.Errors) > 0 {
		in.exitCode = exitError
	}
	return totals, err
}

// errNoReport leaves the output untouched when there are errors, already told, and nothing else.
var errNoReport = errors.New("no report")

// analyseTasks is analyse for a command that finds its own tasks.
func (in *invocation) analyseTasks(ctx context.Context, tasks []batch.Task, analyse batch.Analysis, totals *report.Totals) error {
	analyse, err := in.withReplay(batch.TakingTurnsForMemory(analyse))
	if err != nil {
		return err
	}
	analyse = in.gate.excusing(analyse)
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err = in.write(func(w io.Writer) error {
		writer := report.New(w, in.report)
		if err := in.collect(in.runner().Spread(ctx, tasks, analyse), tasks, writer, totals); err != nil {
			return err
		}
		if totals.Results() == 0 && len(totals.Errors) > 0 && in.shard.String() == "" {
			return errNoReport
		}
		return writer.Finish(totals)
	})
	in.conclude(totals)
	if errors.Is(err, errNoReport) {
		return nil
	}
	if err == nil && in.gate.update {
		return in.saveBaseline(totals)
	}
	return err
}

// conclude sets the exit code: the first of 2, 1, 3, 0 that applies.
func (in *invocation) conclude(s *report.Totals) {
	switch {
	case len(s.Errors) > 0:
		in.exitCode = exitError
	case s.Failing > 0:
		in.exitCode = exitFailed
	case s.NotStarted > 0 || s.Unknown > in.allowedUnknown:
		in.exitCode = exitUnknown
	default:
		in.exitCode = exitVerified
	}
}

func (in *invocation) runner() batch.Runner {
	return batch.Runner{Jobs: in.jobs, Options: in.options, OptionsFor: in.optionsFor, Target: in.target}
}

// collect hands the outcomes to the writer in the order of the tasks.
func (in *invocation) collect(outcomes <-chan batch.Outcome, tasks []batch.Task, writer report.Writer, totals *report.Totals) error {
	bar := in.newProgress(len(tasks))
	defer bar.clear()
	ready := make([]*batch.Outcome, len(tasks))
	for next, done := 0, 0; next < len(tasks); done++ {
		bar.show(done, &tasks[next])
		o := <-outcomes
		ready[o.Index] = &o
		bar.clear()
		for ; next < len(tasks) && ready[next] != nil; next++ {
			if !in.tally(ready[next], &tasks[next], totals) {
				continue
			}
			if err := writer.Add(ready[next].Entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// tally counts an outcome, and reports whether it is a verdict.
func (in *invocation) tally(o *batch.Outcome, t *batch.Task, totals *report.Totals) bool {
	switch {
	case o.Err != nil:
		p := problem(t.File, o.Err)
		if p.Function = t.Function; t.Function != "" {
			p.Message = "in " + t.Function + ": " + p.Message
		}
		in.fail(totals, p)
	case o.Entry == nil:
		totals.NotStarted++
	default:
		totals.Add(o.Entry)
		if o.Entry.Verdict == explore.Unknown && in.settingsOf(t.File).allowUnknown {
			in.allowedUnknown++
		}
		return true
	}
	return false
}

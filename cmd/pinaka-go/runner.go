package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"sync/atomic"

	"go.uber.org/zap"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// An analysis gives the verdict on one entry point. It is called concurrently.
type analysis func(context.Context, explore.Target, explore.Options) (*report.Entry, error)

// A plainAnalysis adds nothing to the result.
type plainAnalysis func(context.Context, explore.Target, explore.Options) (*explore.Result, error)

func verdictOnly(analyse plainAnalysis) analysis {
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		result, err := analyse(ctx, target, options)
		return &report.Entry{Result: result}, err
	}
}

// analyse runs an analysis on each entry point under the operands, writes the report and sets the exit code.
func (in *invocation) analyse(ctx context.Context, analyse analysis) error {
	var totals report.Totals
	tasks, err := in.findTasks(ctx, &totals)
	if err != nil {
		return err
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
		entry, err := in.attempt(ctx, &tasks[i], in.options, verdictOnly(work))
		in.tally(&outcome{entry: entry, err: err}, &tasks[i], totals)
	}
	if len(totals.Errors) > 0 {
		in.exitCode = exitError
	}
	return totals, err
}

// errNoReport leaves the output untouched when there are errors, already told, and nothing else.
var errNoReport = errors.New("no report")

// analyseTasks is analyse for a command that finds its own tasks.
func (in *invocation) analyseTasks(ctx context.Context, tasks []task, analyse analysis, totals *report.Totals) error {
	analyse, err := in.withReplay(takingTurnsForMemory(analyse))
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	err = in.write(func(w io.Writer) error {
		writer := report.New(w, in.report)
		if err := in.collect(in.spread(ctx, tasks, analyse), tasks, writer, totals); err != nil {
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
	return err
}

// conclude sets the exit code: the first of 2, 1, 3, 0 that applies.
func (in *invocation) conclude(s *report.Totals) {
	switch {
	case len(s.Errors) > 0:
		in.exitCode = exitError
	case s.Failed > 0:
		in.exitCode = exitFailed
	case s.NotStarted > 0 || s.Unknown > in.allowedUnknown:
		in.exitCode = exitUnknown
	default:
		in.exitCode = exitVerified
	}
}

// An outcome has neither an entry nor an error if an interruption came before its turn.
type outcome struct {
	index int
	entry *report.Entry
	err   error
}

// cores is how many entry points may be analysed at once.
func (in *invocation) cores() int { return cmp.Or(in.jobs, runtime.GOMAXPROCS(0)) }

// spread starts the workers, which send one outcome for each task as it is ready.
func (in *invocation) spread(ctx context.Context, tasks []task, analyse analysis) <-chan outcome {
	workers, options := min(in.cores(), len(tasks)), in.options
	options.Jobs = max(in.jobs/max(workers, 1), 1)
	options.Imports = new(explore.Imports)
	outcomes := make(chan outcome, len(tasks))
	var taken atomic.Int64
	for range workers {
		go func() {
			for i := int(taken.Add(1)) - 1; i < len(tasks); i = int(taken.Add(1)) - 1 {
				o := outcome{index: i}
				if ctx.Err() == nil {
					o.entry, o.err = in.attempt(ctx, &tasks[i], options, analyse)
				}
				tasks[i].module = nil // The last task of a module lets it go.
				outcomes <- o
			}
		}()
	}
	return outcomes
}

func (in *invocation) attempt(ctx context.Context, t *task, options explore.Options, analyse analysis) (entry *report.Entry, err error) {
	defer survive(&err)
	m, err := t.module()
	if err != nil {
		return nil, err
	}
	options = in.optionsFor(t.file, options)
	options.Log = options.Log.With(zap.String("file", t.file), zap.String("function", t.function))
	options.Log.Info("start")
	entry, err = analyse(ctx, in.target(m, t.function), options)
	if fault, ok := errors.AsType[*explore.InternalError](err); ok {
		options.Log.Error(fault.Error() + "\n" + fault.Stack)
	} else if err == nil {
		options.Log.Info("end", zap.String("verdict", string(entry.Verdict)), zap.Duration("time", entry.Stats.Time))
	}
	return entry, err
}

// survive, when deferred, turns a fault of ours into an error, so that the other files and entry points go on.
func survive(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("internal error: %v", fault)
	}
}

// collect reports the outcomes in the order of the tasks, each as soon as those before it are in.
func (in *invocation) collect(outcomes <-chan outcome, tasks []task, writer report.Writer, totals *report.Totals) error {
	bar := in.newProgress(len(tasks))
	defer bar.clear()
	ready := make([]*outcome, len(tasks))
	for next, done := 0, 0; next < len(tasks); done++ {
		bar.show(done, &tasks[next])
		o := <-outcomes
		ready[o.index] = &o
		bar.clear()
		for ; next < len(tasks) && ready[next] != nil; next++ {
			if !in.tally(ready[next], &tasks[next], totals) {
				continue
			}
			if err := writer.Add(ready[next].entry); err != nil {
				return err
			}
		}
	}
	return nil
}

// tally counts an outcome, and reports whether it is a verdict.
func (in *invocation) tally(o *outcome, t *task, totals *report.Totals) bool {
	switch {
	case o.err != nil:
		p := problem(t.file, o.err)
		p.Function, p.Message = t.function, "in "+report.Name(t.function)+": "+p.Message
		in.fail(totals, p)
	case o.entry == nil:
		totals.NotStarted++
	default:
		totals.Add(o.entry.Result)
		if o.entry.Verdict == explore.Unknown && in.settingsOf(t.file).allowUnknown {
			in.allowedUnknown++
		}
		return true
	}
	return false
}

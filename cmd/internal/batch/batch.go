// Package batch runs one analysis on many entry points: it lists them, and spreads them over the
// cores. It reads no flags and prints nothing.
package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	"go.uber.org/zap"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// An Analysis gives the verdict on one entry point. It is called concurrently.
type Analysis func(context.Context, explore.Target, explore.Options) (*report.Entry, error)

// An Outcome has neither an entry nor an error if an interruption came before its turn.
type Outcome struct {
	Index int // of its task
	Entry *report.Entry
	Err   error
}

// Runner works through tasks.
type Runner struct {
	// Jobs is the number of workers, or 0 for one on each core. Those that have no task of their own share the others'.
	Jobs    int
	Options explore.Options
	// OptionsFor adjusts the options to the settings of a file.
	OptionsFor func(file string, options explore.Options) explore.Options
	// Target adds what the user has said of an entry point.
	Target func(m *frontend.Module, function string) explore.Target
}

// Cores is how many entry points may be analysed at once.
func (r Runner) Cores() int { return cmp.Or(r.Jobs, runtime.GOMAXPROCS(0)) }

// Spread starts the workers, which send one outcome for each task as it is ready.
func (r Runner) Spread(ctx context.Context, tasks []Task, analyse Analysis) <-chan Outcome {
	workers := min(r.Cores(), len(tasks))
	r.Options.Jobs = max(r.Jobs/max(workers, 1), 1)
	r.Options.Imports = new(explore.Imports)
	outcomes := make(chan Outcome, len(tasks))
	var taken atomic.Int64
	for range workers {
		go func() {
			for i := int(taken.Add(1)) - 1; i < len(tasks); i = int(taken.Add(1)) - 1 {
				o := Outcome{Index: i}
				if ctx.Err() == nil {
					o.Entry, o.Err = r.Attempt(ctx, &tasks[i], analyse)
				}
				tasks[i].Module = nil // The last task of a module lets it go.
				outcomes <- o
			}
		}()
	}
	return outcomes
}

// Attempt analyses one task.
func (r Runner) Attempt(ctx context.Context, t *Task, analyse Analysis) (entry *report.Entry, err error) {
	defer Survive(&err)
	m, err := t.Module()
	if err != nil {
		return nil, err
	}
	options := r.OptionsFor(t.File, r.Options)
	options.Log = options.Log.With(zap.String("file", t.File), zap.String("function", t.Function))
	options.Log.Info("start")
	entry, err = analyse(ctx, r.Target(m, t.Function), options)
	if fault, ok := errors.AsType[*explore.InternalError](err); ok {
		options.Log.Error(fault.Error() + "\n" + fault.Stack)
	} else if err == nil {
		options.Log.Info("end", zap.String("verdict", string(entry.Verdict)), zap.Duration("time", entry.Stats.Time))
	}
	return entry, err
}

// Survive, when deferred, turns a fault of ours into an error, so that the other files and entry points go on.
func Survive(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("internal error: %v", fault)
	}
}

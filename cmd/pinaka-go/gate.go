package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/baseline"
	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/output"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// gate decides which findings fail the run.
type gate struct {
	minPriority  explore.Priority
	baselineFile string
	update       bool
	// sought tells the kinds of failure that the command looks for, as another may share its baseline.
	sought func(kind string) bool

	mutex    sync.Mutex
	baseline *baseline.Baseline
}

const gateGroup = "What fails the run"

func (in *invocation) gateFlags(sought func(kind string) bool) {
	g := &in.gate
	g.sought, g.minPriority = sought, explore.Low
	in.group(gateGroup, func(f *pflag.FlagSet) {
		f.Var(oneOf(&g.minPriority, explore.High, explore.Low), "min-priority", "findings under this priority are only counted")
		f.StringVar(&g.baselineFile, "baseline", "", "findings that this `FILE` holds are only counted")
		f.BoolVar(&g.update, "update-baseline", false, "write the findings to the file of --baseline, and exit 0")
	})
}

func (g *gate) openBaseline() (err error) {
	if g.baselineFile == "" {
		if g.update {
			return usagef("--update-baseline needs --baseline FILE")
		}
		return nil
	}
	if g.baseline, err = baseline.Read(g.baselineFile); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if !g.update {
		return fmt.Errorf("the baseline %s does not exist; --update-baseline writes it", g.baselineFile)
	}
	g.baseline = baseline.New(filepath.Dir(g.baselineFile))
	return nil
}

// excusing gives an analysis's findings their excuses.
func (g *gate) excusing(analyse batch.Analysis) batch.Analysis {
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		options.AllFindings = options.AllFindings || g.baseline != nil // A known failure must not hide a new one.
		options.MinPriority = g.minPriority
		entry, err := analyse(ctx, target, options)
		if err != nil {
			return nil, err
		}
		for i, isKnown := range g.inBaseline(entry.Result) {
			if isKnown {
				entry.Excuse(i, report.InBaseline)
			}
		}
		for i, f := range entry.Findings {
			if f.Priority == explore.Low && g.minPriority == explore.High {
				entry.Excuse(i, report.UnderPriority)
			}
		}
		return entry, nil
	}
}

// inBaseline tells which of the findings it holds, once it is updated.
func (g *gate) inBaseline(result *explore.Result) []bool {
	if g.baseline == nil {
		return nil
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.update {
		g.baseline.Record(result, g.minPriority, g.sought)
	}
	return g.baseline.Has(result)
}

// saveBaseline keeps what is known of the entry points that this run has left out or failed to check.
func (in *invocation) saveBaseline(totals *report.Totals) error {
	g := &in.gate
	g.baseline.Prune()
	if err := output.Write(g.baselineFile, g.baseline.Write); err != nil {
		return err
	}
	in.say(fmt.Sprintf("pinaka-go: %s holds %s\n", report.Inert(nameIn(".", g.baselineFile)), report.Count(g.baseline.Len(), "finding")))
	if len(totals.Errors)+totals.NotStarted == 0 {
		in.exitCode = exitVerified
	}
	return nil
}

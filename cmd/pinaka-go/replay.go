package main

import (
	"context"
	"fmt"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/replay"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// withReplay has CPython confirm each finding of an analysis, under --replay.
func (in *invocation) withReplay(analyse batch.Analysis) (batch.Analysis, error) {
	if !in.replay {
		return analyse, nil
	}
	python, err := replay.FindPython(in.options.Python)
	if err != nil {
		return nil, fmt.Errorf("--replay: %w", err)
	}
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		entry, err := analyse(ctx, target, options)
		if err != nil {
			return nil, err
		}
		for i := range entry.Findings {
			confirmed, seen, err := python.Confirm(ctx, program(target, options), &entry.Findings[i])
			verdict := report.Replay{Confirmed: confirmed, Outcome: seen.String(), Python: seen.Python}
			if err != nil {
				verdict.Outcome = err.Error()
			} else if module := entry.Findings[i].Unseen; !confirmed && module != "" {
				verdict.Outcome += "; not all that was made up for " + module + " can be patched in"
			}
			entry.Replays = append(entry.Replays, verdict)
		}
		return entry, nil
	}, nil
}

// program describes a target to CPython.
func program(target explore.Target, options explore.Options) replay.Program {
	return replay.Program{
		File: target.Module.File, Text: target.Module.Text, Function: target.Function, Import: target.Import,
		Pre: inPython(target, target.Pre), Post: inPython(target, target.Post), Paths: options.Paths, RecursionLimit: options.RecursionLimit,
	}
}

// inPython writes out the shorthands in a target's conditions.
func inPython(target explore.Target, conditions []string) (sources []string) {
	code := target.Module.Code
	if entry, ok := target.Module.Entry(target.Function); ok {
		code = entry.Code
	}
	for _, condition := range conditions {
		source, _ := target.Module.InPython(code, condition) // the analysis has refused a bad one
		sources = append(sources, source)
	}
	return sources
}

package explore

import (
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// testGuessedFields holds a proof against some objects that the class really makes. If it has read a field whose
// type is guessed, and the entry point fails on one of them, the guess is wrong and the proof says nothing.
func (c *checker) testGuessedFields() {
	const effort = 20_000 // enough for a constructor and a call or two
	tests := input.Tests(c.program.Machine.Context)
	if tests == nil || !tests.ReadsGuessedField || c.histories.client.Try == nil {
		return
	}
	var refuting *entry.Input
	var ended *machine.State
	search := history.NewSearch(c.program, nil, history.Client{Wants: c.isNewFailure, Try: func(input entry.Input, steps int64) {
		if s := c.failingRun(input, steps); s != nil && refuting == nil {
			refuting, ended = &input, s
		}
	}})
	if search == nil {
		return
	}
	began := time.Now()
	search.Advance(effort, func() bool { return refuting != nil || c.ctx.Err() != nil || time.Since(began) > c.partOfTimeout(1, 6) })
	if refuting == nil {
		return
	}
	c.proved, c.result.Proof, c.result.UnreachableLines, c.histories.search = false, nil, nil, search
	why := ended.Kind + " is raised for an object whose fields are not of the types that were guessed; annotate them"
	c.addGap(machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, File: ended.File, Line: ended.Line})
	c.tryHistory(*refuting, ended.Steps)
}

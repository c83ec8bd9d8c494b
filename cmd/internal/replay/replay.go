// Package replay runs the user's code on a real Python; no other package ever does. It is not API.
//
// An embedded driver loads the program afresh for each run, feeds it the recorded choices,
// makes the call under its contracts, and reports how it ended.
package replay

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"pinaka-go/explore"
	"pinaka-go/frontend/environment"
)

// Shim is the source of pinaka.py.
//
//go:embed pinaka.py
var Shim string

//go:embed driver.py
var driver string

// World is the source of outside.py, which patches in the results that a finding lists.
//
//go:embed outside.py
var World string

// standIns is the source of unseen.py, which stands in for unseen modules.
//
//go:embed unseen.py
var standIns string

// scheduler is the source of schedule.py, which makes threads take the turns that a finding lists.
//
//go:embed schedule.py
var scheduler string

// Program is what is run, and under which rules.
type Program struct {
	File, Text     string
	Function       string   // empty for a script
	Import         bool     // without a Function, the file is imported and is no script
	Pre, Post      []string // in plain Python
	Paths          []string // more folders in which imports are looked up
	RecursionLimit int      // zero is none
	CheckCallees   bool     // check each callee's `pre:`, which is slow
	Seconds        float64  // of CPU time for each run; a longer one ends in NonTermination
	Hearing        string   // the source of claim.py, if the runs have claims
}

// Run is one input for a Program.
type Run struct {
	Call                   string            // any expression in the module's scope; empty runs the script
	Inputs                 []explore.Binding // a script's free variables
	Choices, RandomChoices []string
	RepeatingChoices       []string                // follow the Choices for ever
	Outside                []explore.OutsideResult // what the world gives
	Schedule               []explore.Turn          // the order in which threads must run
	IsWatched              bool                    // for a deadlock, and for what asyncio only logs
	StandIns               []string                // the unseen modules
	Test                   *explore.TestRun        // if set, it is run in place of the Call
	Claim                  *explore.Claim          // set by Judge
}

// Outcome is how a Run ended.
type Outcome struct {
	// Kind is empty if the run returned. Else it is an exception's class, Precondition, Postcondition,
	// NonTermination, or Infeasible for an input that breaks an assumption.
	Kind    string
	Message string
	Line    int            // the innermost line of the file on the traceback
	Value   string         // the repr of what was returned
	Python  string         // the interpreter's version
	Ruling  explore.Ruling // on the run's claim
}

func (o Outcome) String() string {
	switch {
	case o.Kind == "":
		return fmt.Sprintf("Python %s returns %s", o.Python, o.Value)
	case o.Message == "":
		return fmt.Sprintf("Python %s gives %s", o.Python, o.Kind)
	}
	return fmt.Sprintf("Python %s gives %s: %s", o.Python, o.Kind, o.Message)
}

// Python is the path of an interpreter.
type Python string

// FindPython returns the interpreter of an environment that is named, else of the active one, else the python3 in PATH.
func FindPython(named string) (Python, error) {
	path, err := environment.Choice{Python: named}.Interpreter()
	if err != nil {
		return "", fmt.Errorf("%w to run the program on", err)
	}
	return Python(path), nil
}

// Run makes the runs in one process, and returns an outcome for each.
func (python Python) Run(ctx context.Context, program Program, runs []Run) ([]Outcome, error) {
	job, err := json.Marshal(struct {
		Program
		Imports   imports
		Shim      string
		Contracts string
		World     string
		Unseen    string
		Scheduler string
		Testing   testModels
		Runs      []Run
	}{program, program.imports(), Shim, contractChecker, World, standIns, scheduler, modelsFor(runs), runs})
	if err != nil {
		return nil, err
	}
	answers, answersEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer answers.Close()

	ends, err := serveContracts()
	if err != nil {
		return nil, errors.Join(err, answersEnd.Close())
	}

	ctx, kill := context.WithCancel(ctx)
	defer kill()
	// The working folder leaves sys.path first, lest a random.py there stand in for the driver's own imports.
	cmd := exec.CommandContext(ctx, string(python), "-B", "-c", "import sys; sys.path[:] = filter(None, sys.path)\n"+driver)
	cmd.Stdin, cmd.ExtraFiles = bytes.NewReader(job), append([]*os.File{answersEnd}, ends...)
	if err := errors.Join(cmd.Start(), answersEnd.Close(), ends[0].Close(), ends[1].Close()); err != nil {
		return nil, fmt.Errorf("cannot start %s: %w", python, err)
	}
	outcomes, err := readOutcomes(answers, len(runs), program.Seconds)
	if err == nil || errors.Is(err, os.ErrDeadlineExceeded) {
		kill() // The program's threads and exit handlers are not waited for.
		_ = cmd.Wait()
		return outcomes, err
	}
	_ = cmd.Wait()
	return outcomes, fmt.Errorf("%s ended without an answer (%s)", python, cmd.ProcessState)
}

// readOutcomes has a deadline of its own, since the driver's timer stops neither a sleep nor a long call into C.
func readOutcomes(answers *os.File, count int, seconds float64) ([]Outcome, error) {
	patience := time.Duration(5*seconds*float64(time.Second)) + 10*time.Second
	decoder := json.NewDecoder(answers)
	outcomes := make([]Outcome, count)
	for i := range outcomes {
		if err := errors.Join(answers.SetReadDeadline(time.Now().Add(patience)), decoder.Decode(&outcomes[i])); err != nil {
			return outcomes[:i], fmt.Errorf("no answer from Python in %v: %w", patience, err)
		}
	}
	return outcomes, nil
}

// Confirm runs a counterexample, and tells whether it fails as the finding says.
func (python Python) Confirm(ctx context.Context, program Program, f *explore.Finding) (bool, Outcome, error) {
	program.CheckCallees, program.Seconds = f.Kind == explore.BrokenPrecondition, 10
	if f.Kind == explore.NonTermination {
		program.Seconds = 2
	}
	outcomes, err := python.Run(ctx, program, []Run{{Call: f.Call, Inputs: f.Inputs, Choices: f.Choices, RepeatingChoices: f.RepeatingChoices, RandomChoices: f.RandomChoices, Outside: f.Outside, StandIns: f.StandIns, Test: f.Test,
		Schedule: f.Schedule, IsWatched: f.Kind == explore.Deadlock || f.IsUnretrieved,
	}})
	if err != nil {
		return false, Outcome{}, err
	}
	return agrees(f.Kind, outcomes[0].Kind), outcomes[0], nil
}

// agrees allows for the names that icontract and deal give to a broken contract, and for the ways an endless run ends.
func agrees(reported, seen string) bool {
	switch seen {
	case reported:
		return true
	case "ViolationError":
		return reported == explore.BrokenPrecondition || reported == explore.BrokenPostcondition || reported == explore.BrokenInvariant
	case "InvContractError":
		return reported == explore.BrokenInvariant
	case "PreContractError":
		return reported == explore.BrokenPrecondition
	case "PostContractError":
		return reported == explore.BrokenPostcondition
	case "RecursionError", "MemoryError":
		return reported == explore.NonTermination
	}
	return false
}

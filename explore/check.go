package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/fuzz"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/search"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Target is an entry point, and what the user adds to its source.
type Target struct {
	Module   *frontend.Module
	Function string // f or Class.method; empty for the file as a script
	// Import has the file imported, in place of being run as a script, where Function is empty.
	Import bool
	// Inputs gives parameters, or a script's free variables, a type: each Value is an annotation.
	Inputs    []Binding
	Pre, Post []string

	call    string           // an expression that Run evaluates in place of the entry point
	changed *frontend.Module // the version that Diff compares it with
	imports *Imports         // where its import may be found, and is left
	// onlyImported says that the analysis serves only to leave its import there.
	onlyImported bool
	// writesCalls says that the analysis calls the function from text, as no test runner does.
	writesCalls bool
}

// InternalError is a fault of ours. It says nothing about the program.
type InternalError struct {
	Cause string
	Stack string
}

func (e *InternalError) Error() string { return "internal error: " + e.Cause }

func internalError(cause any, stack []byte) *InternalError {
	switch cause := cause.(type) {
	case *InternalError:
		return cause
	case *search.WorkerPanic:
		return internalError(cause.Cause, cause.Stack)
	}
	return &InternalError{fmt.Sprint(cause), string(stack)}
}

// Check looks for an input that breaks the target, or proves that there is none. The end of ctx
// gives an Unknown verdict. An error is an *InternalError, or a mistake in the target or the options.
func Check(ctx context.Context, target Target, options Options) (*Result, error) {
	options.Imports = cmp.Or(options.Imports, new(Imports)) // other analyses follow a failure
	result, err := prioritised(ctx, target, options, check)
	if err == nil {
		addPrecondition(ctx, target, options, result)
	}
	return result, err
}

// check is the search of Check. It leaves all the findings that it has weighed.
func check(ctx context.Context, target Target, options Options) (*Result, error) {
	return analyse(ctx, target.sharingImports(options), options, func(a *analysis) error {
		a.lookPastLowFindings()
		a.check()
		return nil
	})
}

// analysis is one entry point on one worker.
type analysis struct {
	ctx        context.Context
	started    time.Time
	options    Options
	program    *entry.Program
	result     *Result
	supervisor *supervisor
	prover     prover
	isBreached bool // see Result
	weighing   weighing
	variant    variant
	fuzzer     *fuzz.Fuzzer       // nil until it has had a turn
	encounters *unseen.Encounters // see encountered
	cleanups   []func()           // run when the work is done

	// merging, if set, has each new search join its states.
	merging *search.Merging
}

// perform loads the target on m, and lets work fill in the result.
func (a *analysis) perform(m *machine.Machine, target Target, work func() error) (err error) {
	defer a.cleanUp()
	var unrunnable *machine.Failure
	switch a.program, err = entry.Load(m, target.forMachine()); {
	case errors.As(err, &unrunnable):
		a.giveUp(unrunnable.Outcome)
	case err != nil:
		return err
	default:
		a.result.Line = int(a.program.Code.Line)
		a.supervisor.update(func(known *Result) { known.Line, known.Assumptions = a.result.Line, slices.Clone(m.Notes) })
		loaded := len(m.Notes)
		if err := a.takeAim(work); err != nil {
			return err
		}
		a.weighUnseen()
		slices.Sort(m.Notes[loaded:]) // so that the order of the search does not show
	}
	a.result.Assumptions = append(m.Notes, a.result.Assumptions...)
	a.result.Stats.add(m)
	a.result.Stats.Time = time.Since(a.started)
	return nil
}

// untilCut does work. A limit that is met outside any path ends it, with the findings so far.
func (a *analysis) untilCut(work func() error) error {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case object.Cut:
			if a.result.Verdict = Failed; len(a.result.Findings) == 0 {
				a.leaveUnknown(cause.Kind, cause.Why)
			}
		default:
			panic(internalError(cause, debug.Stack()))
		}
	}()
	return work()
}

func (a *analysis) cleanUp() {
	for _, cleanup := range a.cleanups {
		cleanup()
	}
}

func (s *Stats) add(m *machine.Machine) {
	solver := m.Solver.Stats()
	s.SolverTime += solver.Time
	s.SolverCalls += solver.Calls
	s.SolversCreated += solver.Created
	s.Presolved += solver.Presolved
	s.Steps += m.Steps
}

func (t Target) forMachine() entry.Target {
	target := entry.Target{Module: t.Module, Function: t.Function, Import: t.Import, Pre: t.Pre, Post: t.Post, Call: t.call, WritesCalls: t.writesCalls}
	for _, input := range t.Inputs {
		target.Types = append(target.Types, entry.ParameterType{Name: input.Name, Annotation: input.Value})
	}
	return target
}

var solverModes = map[Mode]incremental.Mode{Full: incremental.Full, Partial: incremental.Partial, Fresh: incremental.Fresh}

func (o Options) validate() error {
	if _, known := solverModes[o.Mode]; !known {
		return fmt.Errorf("the mode %q is none of full, partial and fresh", o.Mode)
	}
	if o.Strategy != DFS && o.Strategy != BFS {
		return fmt.Errorf("the strategy %q is neither dfs nor bfs", o.Strategy)
	}
	return nil
}

func (o Options) withTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	if o.Timeout > 0 {
		return context.WithTimeout(ctx, o.Timeout)
	}
	return context.WithCancel(ctx)
}

func (a *analysis) newMachine() *machine.Machine {
	terms := term.NewTable()
	return machine.New(a.ctx, terms, a.newSolver(terms), a.machineOptions())
}

func (a *analysis) newSolver(terms *term.Table) *incremental.Solver {
	o := a.options
	return incremental.New(a.ctx, terms, incremental.Options{
		Mode: solverModes[o.Mode], Presolve: o.Presolve, BreadthFirst: o.Strategy == BFS, Log: o.Log,
	})
}

func (a *analysis) machineOptions() machine.Options {
	o := a.options
	return machine.Options{
		Unroll: o.Unroll, MaxDepth: o.MaxDepth, RecursionLimit: o.RecursionLimit, Paths: o.Paths, Python: o.Python,
		Encounters: a.encountered(), Trust: o.Trust,
		AssumeLeadingAsserts: o.AssumeLeadingAsserts, Brake: &a.supervisor.brake, StaleReads: &a.supervisor.staleReads, Output: o.output,
		Footprint: o.Footprint, Goal: o.aim.goal(), Guides: o.aim.guided(),
	}
}

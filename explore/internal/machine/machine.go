// Package machine runs one state of a Python program, a step at a time. It is not API.
//
// One interpreter serves symbolic runs, concrete runs and replay. A state is data: frames of
// registers, a view of the heap and a path condition. When an operation asks about a condition that
// can go both ways, the machine follows one side and hands a sibling state, which will run the same
// instruction again and get the other answer, to the state's Watcher. It has no worklist of its own.
//
// [Machine.Run] is the loop. It hands operations on values to package object, and turns what those
// panic with into an exception or a cut, which ends a path that cannot be modelled. The instructions
// are in step.go, calls in call.go, unwinding in exception.go and forks in decide.go. Threads begin in threads.go.
//
// The [Importer] finds and runs modules. A top-level statement that is cut is skipped, and what it
// may have changed becomes opaque (skip.go). What to call once a module is imported, and with which
// inputs, is the business of package entry.
//
// Analyses that compare or generalise states have [Machine.Pair], [Machine.Merge] and [Machine.Abstracted].
package machine

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/native"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Options bounds each path.
type Options struct {
	Unroll         int // negative for no bound
	MaxDepth       int // 0 for none
	RecursionLimit int // 0 for none
	// CaughtRecursionLimit, with no RecursionLimit, holds for the calls whose RecursionError a handler may catch.
	CaughtRecursionLimit int
	Paths                []string
	Python               string // see environment.Choice
	// AssumeLeadingAsserts adds the asserts at the top of an entry point to its precondition.
	AssumeLeadingAsserts bool
	// KeepImport makes the machine reusable for the other functions of the module that it loads.
	KeepImport bool
	Brake      *Brake // may be nil
	// StaleReads records the first read of what an earlier call may have changed. It may be nil.
	StaleReads *StaleReads
	// Encounters records the unseen modules that are met. It may be nil.
	Encounters *unseen.Encounters
	Trust      unseen.Trust
	Footprint  *Footprint // may be nil
	// Goal, if set, is the line at which each path ends, as Broken.
	Goal *Line
	// Guides narrow a search on its way there.
	Guides []Guide
	// Output, if set, is given what is written to standard output. Only a concrete run may have one.
	Output func(text string)
}

// Machine runs states, one at a time. It serves one goroutine.
type Machine struct {
	Context  *object.Context
	Terms    *term.Table
	Solver   *incremental.Solver
	Options  Options
	Importer *Importer
	// Steps counts the instructions run, over all states.
	Steps int64
	// MetGuardedCall says that some call has been under Options.CaughtRecursionLimit.
	MetGuardedCall bool
	// ProvesTermination says that abstract runs look for ranking functions.
	ProvesTermination bool
	// ComparesOutside has symbolic runs, too, keep the text of their outside calls; see State.Mirror.
	ComparesOutside bool
	// Notes are the assumptions that the runs have made so far.
	Notes []string

	state   *State
	pauseAt int64 // in the state's own steps
	// runBegan and overdue pause a path of few but slow steps, so that the search can turn to others.
	runBegan time.Time
	overdue  bool
	thrown   *object.Instance
	ctx      context.Context
	stopped  *atomic.Bool // ctx has ended

	reached     *reachedMark // the latest
	ranOnImport map[*object.Code]*frontend.Finder
	spare       []*Frame       // frames that have returned and that no state can see, for reuse
	arguments   []object.Value // of the call being made

	unseen       unseenCode
	abstractions int64 // how many states Abstracted has made
	arbitraries  arbitraryCount
	postponed    postponements
	races        races // of this analysis
	helpers      [ir.HelperCount]object.Value
	clauses      map[*ir.Function]linkedClause
	dynamic      map[dynamicKey]*object.Code
	inheritances map[*ir.Function]inheritance
	requiring    map[string]bool // the names of the methods that state a precondition
}

// New returns a machine whose paths are cut once ctx ends.
func New(ctx context.Context, terms *term.Table, solver *incremental.Solver, options Options) *Machine {
	m := &Machine{Terms: terms, clauses: map[*ir.Function]linkedClause{}, ranOnImport: map[*object.Code]*frontend.Finder{}}
	m.Importer = newImporter(m)
	m.inheritances, m.requiring = map[*ir.Function]inheritance{}, map[string]bool{}
	m.Attach(ctx, solver, options)
	native.Install()
	m.Context = object.NewContext(host{m}, terms)
	m.Context.Extend(input.Intrinsics())
	m.Context.Extend(m.importIntrinsics())
	m.Context.Extend(m.harnessIntrinsics())
	m.Context.Extend(m.contractIntrinsics())
	m.Context.Extend(m.recursionIntrinsics())
	m.Context.Extend(m.outputIntrinsics())
	m.Context.Extend(m.pathIntrinsics())
	m.Context.Extend(m.reflectionIntrinsics())
	m.Context.Extend(m.outsideIntrinsics())
	m.Context.Extend(m.testIntrinsics())
	m.Context.Extend(m.unseenIntrinsics())
	m.Context.Extend(m.threadIntrinsics())
	m.Context.Extend(m.taskIntrinsics())
	return m
}

// Attach gives a new machine, or one after Rest, the deadline, solver and options of an analysis.
func (m *Machine) Attach(ctx context.Context, solver *incremental.Solver, options Options) {
	if options.Brake == nil {
		options.Brake = new(Brake)
	}
	if options.StaleReads == nil {
		options.StaleReads = new(StaleReads)
	}
	if options.Encounters == nil {
		options.Encounters = new(unseen.Encounters)
	}
	stopped := new(atomic.Bool)
	context.AfterFunc(ctx, func() { stopped.Store(true) })
	m.ctx, m.stopped, m.Solver, m.Options, m.races = ctx, stopped, solver, options, races{}
}

// timeSlice is how long one Run may go on taking symbolic branches.
const timeSlice = 200 * time.Millisecond

// Run runs s until it ends, its watcher pauses it, it outgrows its allowance, or about the given
// number of steps or a timeSlice have passed. It reports whether one of the last two was the cause.
func (m *Machine) Run(s *State, steps int64) (spent bool) {
	m.Enter(s)
	before := s.Steps
	m.pauseAt, m.arbitraries = before+steps, arbitraryCount{}
	m.runBegan, m.overdue = time.Now(), false
	for s.Status == Running && !m.guard(m.execute) {
	}
	m.Steps += s.Steps - before
	m.Context.OnAccess = nil
	if s.Status == Raised && s.OfWorld && input.HasRaised(m.Context, s.Value) {
		s.Outcome = dropped
	}
	if s.unseen != (unseenPath{}) {
		m.judgeUnseen(s)
	}
	if m.postponed.unsure != nil {
		m.judgeWorld(s)
	}
	if s.deviations != (deviations{}) {
		m.cutIfDeviating(s)
	}
	return s.Steps-before >= steps || m.overdue
}

// Enter makes s the state that operations on values see.
func (m *Machine) Enter(s *State) { m.state, m.Context.Heap, m.Context.OnAccess = s, &s.Heap, nil }

// Pause makes Run return at the next statement or loop head.
func (m *Machine) Pause() { m.pauseAt = 0 }

// guard turns what an operation panics with into the state's next step. It reports whether run returned.
func (m *Machine) guard(run func()) (returned bool) {
	defer func() {
		switch signal := recover().(type) {
		case nil:
		case object.Raised:
			m.thrown = signal.Exception
		case object.Cut:
			m.cut(signal)
		case Outcome:
			m.state.Outcome = signal
		default:
			panic(signal)
		}
	}()
	run()
	return true
}

func (m *Machine) cut(cut object.Cut) {
	defer func() { m.postponed.metWorld = false }()
	if m.goOnUnseen(cut) {
		return
	}
	file, line := m.state.Position()
	if !m.skipImportStatement(cut) {
		m.state.Outcome = Outcome{Status: Cut, Cut: cut, File: file, Line: line}
	}
}

// Note adds an assumption to Notes, unless it is there.
func (m *Machine) Note(assumption string) {
	if !slices.Contains(m.Notes, assumption) {
		m.Notes = append(m.Notes, assumption)
	}
}

// Path returns that of the running state.
func (m *Machine) Path() *incremental.Path { return m.state.Path }

// Try runs operations on values of s, outside any run. It returns nil, or a *Failure if they raise or are cut.
// They may not fork.
func (m *Machine) Try(s *State, operations func()) (err error) {
	m.Enter(s)
	watcher := s.Watcher
	s.Watcher = nil
	defer func() {
		s.Watcher = watcher
		switch signal := recover().(type) {
		case nil:
		case object.Raised:
			err = &Failure{Outcome{Status: Raised, Kind: signal.Exception.Type().Name}}
		case object.Cut:
			err = &Failure{Outcome{Status: Cut, Cut: signal}}
		case Outcome:
			err = &Failure{signal}
		default:
			panic(signal)
		}
	}()
	operations()
	return nil
}

// Apply calls a function on s, which has ended, to the call's own end or the end of the steps.
// The call may not fork.
func (m *Machine) Apply(s *State, steps int64, function object.Value, args ...object.Value) Outcome {
	watcher, outcome := s.Watcher, s.Outcome
	defer func() { s.Watcher, s.Outcome = watcher, outcome }()
	s.Watcher = nil
	m.Begin(s, m.Context.Helper("apply"), function, object.NewTuple(args...))
	m.Run(s, steps)
	if s.Status == Running {
		return Outcome{Status: Cut, Cut: object.Cut{Kind: object.Bounded, Why: "it runs too long"}}
	}
	return s.Outcome
}

// Begin makes s, which has ended or not begun, run a function that is written in Python.
func (m *Machine) Begin(s *State, function object.Value, args ...object.Value) {
	m.Enter(s)
	s.Outcome, s.Frame, s.threads = Outcome{}, nil, nil
	m.push(function.(*object.Function), &object.TailCall{Args: args})
}

// Expression compiles Python text to a function without parameters, among a module's globals.
func (m *Machine) Expression(module *object.Module, text string) (object.Value, error) {
	code, err := frontend.CompileExpr("<expression>", text, nil)
	if err != nil {
		return nil, err
	}
	return m.Context.NewFunction(m.Context.Link(code, module), nil, nil, nil, nil), nil
}

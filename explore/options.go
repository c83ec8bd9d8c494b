package explore

import (
	"time"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/machine"
)

// Mode says how the solver holds the path condition.
type Mode string

// The solver modes. They differ in speed alone.
const (
	Full    Mode = "full"    // one solver, whose scopes mirror the path
	Partial Mode = "partial" // a new solver after each backtrack
	Fresh   Mode = "fresh"   // a new solver for each query
)

// Strategy is the order in which paths are explored.
type Strategy string

// The strategies.
const (
	DFS Strategy = "dfs"
	BFS Strategy = "bfs"
)

// NoBound is the value of Options.Unroll that leaves loops unbounded.
const NoBound = -1

// Options steers one analysis. Start from DefaultOptions, as later releases add fields.
type Options struct {
	Mode     Mode
	Strategy Strategy
	Presolve bool // decide cheap queries without Z3
	Merge    bool // join states at the end of a branch
	Prove    bool // try inductive proofs of loops and recursion
	Trials   bool // try small and boundary inputs concretely

	Unroll int // how often a loop's body may run, or NoBound

	// Zero leaves each of these unlimited.
	MaxDepth       int // nested calls
	MaxPaths       int
	MaxMemory      int64 // bytes, of the whole process
	Timeout        time.Duration
	RecursionLimit int // the depth at which RecursionError is raised

	// MaxNodes caps the tree of Tree, Audit and Obligations. Zero picks a size that can be read.
	MaxNodes int

	AllFindings bool // go on after the first failure
	FailOnRaise bool // count a raise statement as a failure
	Trace       bool // give each finding its steps
	// MinPriority, if High, has the search go on past failures of low priority for all its time, and not just a little.
	MinPriority Priority
	// AssumeLeadingAsserts reads the asserts at the top of the entry point as its precondition.
	AssumeLeadingAsserts bool
	// Trust lists the unseen modules whose calls are taken to return normally; "*" is all.
	Trust []string
	// Ignore, if set, tells the lines whose failures are not reported.
	Ignore func(file string, line int) bool

	Jobs  int      // workers for this one entry point; Merge and MaxPaths leave it one
	Paths []string // more folders in which imports are looked up
	// Python is the interpreter or virtual environment whose library and packages are read. If it is empty,
	// that is $VIRTUAL_ENV, else the project's .venv, else the python3 in PATH.
	Python string
	Log    *zap.Logger
	// Imports, if set, lets the functions of one module share its import, and modules the imports that they begin with.
	Imports *Imports
	// Footprint, if set, gathers the source that the result rests on.
	Footprint *Footprint

	aim            *aim              // of an analysis that serves another
	output         func(text string) // hears what a Run prints
	shareAtOnce    bool              // lets tests spread a small tree over the jobs
	noEarlierCalls bool              // lets tests see a proof that a finding would forestall
}

// Footprint gathers the modules that an analysis has loaded, and the functions that it has run. The zero value is ready.
type Footprint = machine.Footprint

// DefaultOptions returns the options of a command line without flags.
func DefaultOptions() Options {
	return Options{
		Mode: Full, Strategy: DFS, Presolve: true, Prove: true, Trials: true,
		Unroll: NoBound, MaxMemory: 1 << 30, Timeout: 10 * time.Second, RecursionLimit: 1000, Jobs: 1,
	}
}

package explore

import (
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/search"
)

// Verdict is the answer for one entry point.
type Verdict string

// The verdicts.
const (
	Verified Verdict = "verified"
	Failed   Verdict = "failed"
	Unknown  Verdict = "unknown"
)

// Reason is why a verdict is Unknown.
type Reason string

// The reasons.
const (
	Timeout     Reason = "timeout" // an interruption too
	Bound       Reason = "bound"
	Memory      Reason = "memory"
	Unsupported Reason = "unsupported"
	Outside     Reason = "outside" // the search has met code that is not seen
	Solver      Reason = "solver"
	Vacuous     Reason = "vacuous"
)

// Priority says how likely a finding is to be worth mending.
type Priority string

// The priorities.
const (
	High Priority = "high"
	Low  Priority = "low"
)

// Result is what an analysis found out about one entry point.
type Result struct {
	File     string
	Function string // empty for a script
	Line     int    // of its def
	Verdict  Verdict

	// Of an Unknown verdict: why, where, how far the search got, and what to try.
	Reason     Reason
	Detail     string
	DetailFile string
	DetailLine int
	Advice     string

	Assumptions []string
	// Trusts lists the unseen modules that the search has met.
	Trusts   []string
	Findings []Finding
	Refusals []Refusal
	// Proof says how loops and recursion were covered, a sentence for each. It is empty for a finite tree.
	Proof []string
	// Precondition is what the analysis of that name has found: an expression over the parameters.
	Precondition string
	// UnreachableLines is nil unless the tree is complete.
	UnreachableLines []int
	Paths            Paths
	Stats            Stats

	// Of an analysis with an aim:
	globals    []string // of the entry point's module
	isBreached bool     // some path breaks the precondition of a callee
	isGuessed  bool     // the type of some input
}

// The kinds of finding that are not the class of an exception.
const (
	BrokenPrecondition  = machine.BrokenPrecondition // of a callee
	BrokenPostcondition = machine.BrokenPostcondition
	BrokenInvariant     = machine.BrokenInvariant
	Deadlock            = machine.Deadlock
	Reached             = machine.Reached  // of Reach
	NonTermination      = "NonTermination" // of Terminate
	Difference          = "Difference"     // of Diff
	NotExhaustive       = "NotExhaustive"  // of Audit
	NotPrecise          = "NotPrecise"     // likewise
)

// Finding is a failure, with an input that has been replayed concretely.
type Finding struct {
	Kind    string // an exception's class, or one of the kinds above
	Message string
	File    string
	Line    int
	Source  string // the text of that line

	Priority       Priority
	PriorityReason string
	// Through is a public call that fails at the same place, if the entry point is private.
	Through string
	// Precondition is a short condition on the parameters under which the entry point is safe, if one is known.
	Precondition string

	Call    string    // a Python expression for the module's scope; empty for a script
	Inputs  []Binding // the parameters, or a script's free variables
	Choices []string  // what the nondet_* calls returned, in order
	// RepeatingChoices is what they return after those, round and round, in a run that never ends.
	RepeatingChoices []string
	// RandomChoices is what the calls into `random` returned, in order.
	RandomChoices []string
	// Outside is what the world and unseen code gave, in order.
	Outside []OutsideResult
	// Schedule is the order in which threads ran, if one was started.
	Schedule []Turn
	// IsUnretrieved says that the exception ends a task or a callback, and that asyncio only logs it.
	IsUnretrieved bool
	// Unseen names a module whose code was not seen, if the run has used one. Outside then lists what was made up.
	Unseen string
	// StandIns lists the modules that a run on CPython has to stand in for.
	StandIns []string
	Trace    []Step // under Options.Trace

	// Test is set if a test runner has called the entry point.
	Test *TestRun

	// Of a Difference, what each version does: "returns 3", "raises KeyError", "never stops: ...".
	OldOutcome, NewOutcome string

	number     int                 // in the order in which they were found
	isUnlikely bool                // its priority is low for its input, so another may do better
	earlier    []entry.EarlierCall // which Call makes first
	draws      []string            // from which the machine makes Outside again
}

// OutsideResult is what one call of the world, or of unseen code, has given.
type OutsideResult = machine.OutsideResult

// A schedule and its parts.
type (
	// Turn is the stretch for which one thread runs.
	Turn = machine.Turn
	// TurnLine is a line that it runs.
	TurnLine = machine.TurnLine
)

// Binding is a name and its value as a Python expression.
type Binding struct{ Name, Value string }

// Step is one statement of a concrete run.
type Step struct {
	File      string
	Line      int
	Depth     int // of calls
	Statement string
	Changed   []Binding // the variables that it changed
}

// Refusal is a raise statement that some input reaches, and that is no failure.
type Refusal struct {
	Kind string
	File string
	Line int
	// Uncertain says that it could not be ruled out, though no input is known to reach it.
	Uncertain bool
}

// Paths counts the leaves of the execution tree.
type Paths = search.Paths

// Stats measures the work done.
type Stats struct {
	Time, SolverTime time.Duration
	SolverCalls      int
	SolversCreated   int
	Presolved        int // queries that never reached Z3
	Steps            int64
	Subtrees         int // handed from one job to another
	// OutOfMemory says that the process reached Options.MaxMemory, perhaps through another analysis.
	OutOfMemory bool
}

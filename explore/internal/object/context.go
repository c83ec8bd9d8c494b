package object

import (
	"fmt"
	"maps"

	"pinaka-go/frontend"
	"pinaka-go/incremental/term"
)

// Host is what operations need from the machine, about the state that is running.
type Host interface {
	// Decide returns the truth of cond on this path. If both answers are feasible it forks, and
	// returns true first: so ask about the failure, or the smaller case.
	Decide(cond *term.Term) bool
	// Assume restricts the path to cond, and drops it if nothing is left.
	Assume(cond *term.Term)
	// Implies reports whether the solver can prove cond on this path. It never forks.
	Implies(cond *term.Term) bool
	// Bounds returns sound bounds of an integer term, cheaply.
	Bounds(t *term.Term) term.Interval
	// Enumerate returns the value of a term that is not negative, forking on each from the least up.
	Enumerate(t *term.Term) int64
	// Concretize goes on with one feasible value of t, as a constant, and cuts the rest for the reason given.
	Concretize(t *term.Term, why string) *term.Term
	// FewValues returns all that an int may be on the path, in order, or nil unless they are known to be few.
	FewValues(t *term.Term) []int64
	// Arbitrary returns a symbol that nothing constrains, to over-approximate what is not modelled
	// exactly. A failure that rests on it counts only if it replays. A concrete run is cut instead.
	// The symbol is a new one, unless it has a label, which must then mean the same on every path.
	Arbitrary(symbol term.Symbol, why string) *term.Symbol
	// ChooseUnspecified returns each number below n on a path of its own, for a choice that CPython makes
	// and we cannot. A failure that rests on it counts only if it replays with each.
	ChooseUnspecified(n int, why string) int
	// Running returns the code of the innermost frame, or nil.
	Running() *Code
	// IsCalledByUser reports whether the code that runs is the user's, or within one module of the
	// prelude that the user's has called.
	IsCalledByUser() bool
	// MakingFinalizable hears that an instance of a class with __del__ is about to be made.
	MakingFinalizable(class *Type)
	// Note adds a sentence to the assumptions of the report.
	Note(assumption string)
	// CheckDeadline cuts the path if the search has been stopped. An operation that may take long calls it.
	CheckDeadline()
}

// Context is the run time of one worker: what its states share, and the heap of the one that runs.
type Context struct {
	Host
	Terms *term.Table
	Heap  *Heap
	// Version is the Python that is meant. LibraryVersion gives that of the installed library, which may take a while.
	Version        frontend.Version
	LibraryVersion func() frontend.Version

	// Exact asks for paths whose conditions mention the inputs alone: an operation that has the
	// choice then loops and forks, and does not call Arbitrary.
	Exact bool
	// Sealed makes a choice or an assumption of the program's cut the path.
	Sealed bool
	// Wrote is set by each write to the heap; the machine clears it between instructions.
	Wrote bool
	// LongestNumeral is the bits of the largest big int that has become text, and at least 1 once the limit on digits has been assumed.
	LongestNumeral int
	// OnAccess, if set, hears of each read and write of the heap.
	OnAccess func(Access)
	// Approximations is set by a search that will start again without them if they leave a gap in the proof.
	Approximations Approximations
	// Tests is nil until the annotations of an entry point are read.
	Tests TestRecorder

	serial       uint64 // numbers the epochs and the mutable objects
	depth, paces int    // see limits.go
	quoting      bool   // see Quoting
	library      library
	customRepr   bool    // some class, on some path, has a __repr__ that is not ours
	userClasses  []*Type // the first that each class statement has made
	bases        []*Type // those that are marked as subclassed
	constants    map[string]Value
	extension    map[string]Value // the intrinsics, with those of Extend
	caches       caches
}

// NewContext returns a run time with an empty heap.
func NewContext(host Host, terms *term.Table) *Context {
	c := &Context{Host: host, Terms: terms, constants: map[string]Value{}, extension: maps.Clone(intrinsics)}
	c.Version, c.LibraryVersion = frontend.Python312, func() frontend.Version { return frontend.Python312 }
	c.Heap = &Heap{Epoch: c.newEpoch()}
	return c
}

func (c *Context) nextSerial() uint64 {
	c.serial++
	return c.serial
}

// HasCustomRepr reports whether some class, on some path, has a __repr__ that is not ours.
func (c *Context) HasCustomRepr() bool { return c.customRepr }

// CutKind says why a path cannot go on.
type CutKind uint8

// The kinds of cut.
const (
	Unmodelled CutKind = iota
	TooLarge           // a value is beyond our limits
	Bounded            // a bound that the user set
	Undecided          // the solver gave up
	Stopped            // the deadline, or an interruption
)

// Cut ends a path without an outcome. It travels as a panic.
type Cut struct {
	Kind CutKind
	Why  string
	Cause
}

// Cause says where the trouble began, if that was before the call.
type Cause struct {
	Stage Stage
	// Root is the first thing that was not modelled, with its place, in a chain of skipped statements.
	Root string
	// MadeUp is set if the trouble is a value of unseen code.
	MadeUp *MadeUp
	// IsForgotten says that the trouble is a value that a proof has forgotten, or an object that it has moved.
	IsForgotten bool
	// ForgottenIn is the function in which the proof forgot it, if that was by choice.
	ForgottenIn *Code
}

// Stage is a part of the analysis of an entry point.
type Stage uint8

// The stages.
const (
	Calling Stage = iota
	MakingInputs
	Importing
)

// NotModelled cuts the path; its text is a noun phrase. The result lets a caller write `return NotModelled(...)`.
func NotModelled(format string, args ...any) Value {
	panic(Cut{Kind: Unmodelled, Why: fmt.Sprintf(format, args...) + " is not modelled"})
}

// Holds decides a Bool or a SymBool.
func (c *Context) Holds(v Value) bool {
	if b, ok := v.(Bool); ok {
		return bool(b)
	}
	return c.Decide(Operand[SymBool](v).Term)
}

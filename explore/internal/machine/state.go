package machine

import (
	"cmp"
	"fmt"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// State is one path, paused or ended.
type State struct {
	Outcome
	runKind
	Frame *Frame // the innermost; always this state's own
	Heap  object.Heap
	Path  *incremental.Path
	// Watcher hears of what happens, and is inherited by siblings. Without one the state cannot fork.
	Watcher *Watcher
	// Tag is the watcher's to use.
	Tag any

	Steps int64
	Forks int32
	// Depth serves iterative deepening. It is the most iterations of one loop, or nested calls, in which
	// the path has forked; DeepAt is where. The state pauses whenever it grows past a positive Allowance.
	Depth, Allowance int32
	DeepAt           Site
	// Approximated names something on this path that was over-approximated, if anything was.
	Approximated string

	decided *decision // the answers that forks have fixed within the current statement
	finder  *frontend.Finder
	// redirected is the latest skipped change to where imports look.
	redirected *redirection
	choices    *choice
	repetition *repetition
	repeated   int // the place of the next choice in the repetition
	unseen     unseenPath
	outside    *outsideCall   // the latest
	testRecord *testRecord    // the latest
	mirrored   []*outsideCall // see Mirror
	// Orders lets a concrete run go on where it would be cut for a choice that cannot be known.
	Orders *Orders

	silent         int32 // how many of the running functions may not write any output
	recursionLimit int   // what sys.setrecursionlimit has set, or 0

	threads    *threads // nil until one is started
	hasThreads bool     // some call of this state has started one
	// hasStrayThread says that the import has started a thread, which is not followed.
	hasStrayThread bool
	inputs         object.Value // the tuple of the entry point's arguments
	// unretrieved is the exception of a task that nothing has asked for, which CPython only logs.
	unretrieved object.Value
	bodyBegan   uint64 // the serial of the latest object from before the entry point's call

	deviations deviations
	deviatesAt object.Origin // where the latest deviation was recorded
	// raisedHolding is the latest exception that was raised while no unclosed generator had been dropped.
	raisedHolding object.Value
}

// Site is a loop or a recursive call in the user's source.
type Site struct {
	Line   int32
	IsCall bool
}

// Watcher follows a family of states. Any function but Forked may be nil.
type Watcher struct {
	// Forked gets the side on which cond is false, while s goes on with it true. The sibling may have ended already.
	Forked func(s, sibling *State, cond *term.Term)
	// Pruned hears that cond cannot hold on the path of s.
	Pruned func(s *State, cond *term.Term)
	// Statement hears that a statement of the user's is about to run.
	Statement func(s *State)
	// Branched hears which way the test or the for loop at the frame's PC goes.
	Branched func(s *State, jumps bool)
	// LoopHead hears that an iteration begins. It may change or end s, and call Pause.
	LoopHead func(s *State)
	// Called hears that a function's frame has been pushed. It may change or end s.
	Called func(s *State)
	// Left hears that s has left a frame: by returning the result or, if that is nil, by an exception.
	Left func(s *State, f *Frame, result object.Value)
	// Assumed hears that the path of s has grown by a condition whose other side is not followed.
	Assumed func(s *State)
	// Restart gets a state from which the schedules are to be searched again; see races.go. Without it no thread
	// can be started. The sides of a fork between threads come to Forked, and have one path condition.
	Restart func(root *State)
	// Switched hears that another thread goes on, or that the first has been started.
	Switched func(s *State, what string)
}

// Status says whether and how a path has ended.
type Status uint8

// The statuses.
const (
	Running Status = iota
	Returned
	Raised
	Broken // a contract does not hold, or no thread can go on
	Cut
	Dropped // an assumption excludes every input of the path
)

func (s Status) String() string {
	return [...]string{"running", "returned", "raised", "broken", "cut", "dropped"}[s]
}

// The kinds of Outcome for a broken contract, spelt as the prelude spells them.
const (
	BrokenPrecondition  = "Precondition"
	BrokenPostcondition = "Postcondition"
	BrokenInvariant     = "Invariant"
)

// Outcome is how a path ended.
type Outcome struct {
	Status Status
	Value  object.Value // the result, or the exception
	Kind   string       // the exception's class, Precondition or Postcondition
	Clause string       // the broken one
	// Breaks is Precondition or Postcondition for the exception by which icontract or deal reports one.
	Breaks string
	// Deliberate marks an exception from a raise statement of the user's, unless a contract forbids it.
	Deliberate bool
	// OfWorld marks an error of the world's own, which is Deliberate too, and never a failure.
	OfWorld bool
	Cut     object.Cut
	File    string
	Line    int32
}

// FindingKind is the kind under which the outcome is reported as a failure.
func (o Outcome) FindingKind() string { return cmp.Or(o.Breaks, o.Kind) }

// Failure is an outcome other than a result, as an error.
type Failure struct{ Outcome }

func (f *Failure) Error() string {
	switch f.Status {
	case Cut:
		return f.Cut.Why
	case Dropped:
		return "an assumption does not hold"
	}
	return fmt.Sprintf("%s is raised", f.Kind)
}

// NewState returns a state that has run nothing.
func (m *Machine) NewState() *State {
	return &State{Heap: m.Context.Fork(&object.Heap{}), Path: m.Solver.Root()}
}

// Clone returns a state that goes on apart from s.
func (m *Machine) Clone(s *State) *State {
	clone := *s
	clone.Heap = m.Context.Fork(&s.Heap)
	if s.Frame != nil {
		s.Frame.owner = s.Heap.Epoch
		clone.Frame = m.own(&clone, s.Frame)
	}
	if s.threads != nil {
		clone.threads = s.threads.clone()
		clone.threads.current().frame = clone.Frame
	}
	return &clone
}

// UserFrame returns the innermost frame of the user's own code, or nil.
func (s *State) UserFrame() *Frame {
	f := s.Frame
	for f != nil && !f.Code.Module.HasUserLines() {
		f = f.Parent
	}
	return f
}

// Position returns the line of the user's source that s is at.
func (s *State) Position() (file string, line int32) {
	f := s.UserFrame()
	if f == nil {
		return "", 0
	}
	return f.Code.File, f.Instr().Line
}

func (s *State) deepen(depth int32, isCall bool) (outgrown bool) {
	if depth <= s.Depth {
		return false
	}
	_, line := s.Position()
	s.Depth, s.DeepAt = depth, Site{line, isCall}
	return s.Outgrown()
}

// Outgrown reports whether s is deeper than its allowance.
func (s *State) Outgrown() bool { return s.Allowance > 0 && s.Depth > s.Allowance }

// NotRunnable returns a *Failure that is a cut, whose reason is the prefix and then the outcome.
func NotRunnable(outcome Outcome, prefix string) error {
	outcome.Cut.Why = prefix + (&Failure{outcome}).Error()
	outcome.Status = Cut
	return &Failure{outcome}
}

// Package search explores the paths of a program, one state at a time. It is not API.
//
// A Search takes a state from its worklist and lets the machine run it until it ends, forks too deep
// or has had its share of steps. The order is depth-first or breadth-first, made fair by iterative
// deepening. What a path's end means is the Client's business. Under Options.Merging the sides of a
// fork are joined again (state merging), and a Pool spreads one tree over several workers.
package search

import (
	"fmt"
	"slices"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// stepsPerSlice is how long a state runs before the search looks up from it.
const stepsPerSlice = 1 << 18

// Client is the analysis that a search works for.
type Client interface {
	// Ended gets each path that has ended, and returns whether to go on.
	Ended(s *machine.State) bool
	// TakeTurn lets the client do other work between slices, and returns whether to go on.
	TakeTurn() bool
}

// Chainer is a Client whose paths run in stages.
type Chainer interface {
	Client
	// NextStage returns the state that continues one that has ended, or nil if that was the last stage.
	NextStage(s *machine.State) *machine.State
}

// Options steers a search.
type Options struct {
	BreadthFirst bool
	MaxPaths     int      // 0 for no bound
	Merging      *Merging // nil to keep paths apart
	// Distance, if set, has the state that is nearest to some goal run first.
	Distance func(*machine.State) int
	Log      *zap.Logger
}

// Paths counts the leaves of the execution tree.
type Paths struct {
	Returned int `json:"returned"`
	Raised   int `json:"raised"`
	Pruned   int `json:"pruned"`
	Cut      int `json:"cut"`
}

// Add counts in the leaves of another tree.
func (p *Paths) Add(more Paths) {
	p.Returned, p.Raised, p.Pruned, p.Cut = p.Returned+more.Returned, p.Raised+more.Raised, p.Pruned+more.Pruned, p.Cut+more.Cut
}

// Search explores paths on one machine.
type Search struct {
	// Watcher is for every root state. A client may add to it before Run.
	Watcher *machine.Watcher
	// Halt says why the search stopped with states left, if a budget ran out.
	Halt *machine.Outcome

	machine  *machine.Machine
	options  Options
	paths    *Paths
	worklist *worklist
	merger   *merger          // nil without merging
	chosen   map[forkSite]int // how often Steer has chosen a state at each
}

// New returns a search that counts its leaves in paths.
func New(m *machine.Machine, paths *Paths, options Options) *Search {
	s := &Search{machine: m, options: options, paths: paths, worklist: newWorklist(options.BreadthFirst && options.Distance == nil)}
	s.worklist.distance = options.Distance
	if options.Merging != nil {
		s.merger = &merger{Merging: options.Merging, machine: m, worklist: s.worklist}
	}
	s.Watcher = &machine.Watcher{
		Forked:  s.forked,
		Restart: s.Add,
		Pruned:  func(*machine.State, *term.Term) { paths.Pruned++ },
	}
	return s
}

func (s *Search) forked(state, sibling *machine.State, _ *term.Term) {
	if s.merger != nil && s.merger.takes(sibling) {
		return
	}
	// The solver is slow below a doubtful branch, so that waits for the others.
	if sibling.Path.IsDoubtful() && sibling.Status == machine.Running {
		s.worklist.postpone(sibling)
	} else {
		s.worklist.add(sibling)
	}
	if s.options.BreadthFirst || s.options.Distance != nil || state.Path.IsDoubtful() {
		s.machine.Pause()
	}
}

// Add puts one more root on the worklist, before or during Run.
func (s *Search) Add(root *machine.State) { s.worklist.add(root) }

// Run explores from root. It reports whether every path has ended.
func (s *Search) Run(root *machine.State, client Client) (complete bool) {
	s.worklist.add(root)
	for state := s.worklist.take(); state != nil; state = s.worklist.take() {
		spent := s.machine.Run(state, stepsPerSlice)
		if s.merger != nil {
			state = s.merger.converge(state)
		}
		switch {
		case state.Status == machine.Cut && state.Cut.Kind == object.Stopped:
			s.Halt = &state.Outcome
			return false
		case state.Status != machine.Running && s.continues(state, client):
		case state.Status != machine.Running:
			s.count(state)
			if !client.Ended(state) {
				return false
			}
		case spent || state.Path.IsDoubtful():
			s.worklist.postpone(state)
		default:
			s.worklist.add(state)
		}
		if s.worklist.size() > 0 && (!s.withinBudget() || !client.TakeTurn()) {
			return false
		}
	}
	return true
}

func (s *Search) continues(ended *machine.State, client Client) bool {
	chainer, ok := client.(Chainer)
	if !ok {
		return false
	}
	next := chainer.NextStage(ended)
	if next != nil {
		s.worklist.add(next)
	}
	return next != nil
}

func (s *Search) count(state *machine.State) {
	switch state.Status {
	case machine.Returned:
		s.paths.Returned++
	case machine.Raised, machine.Broken:
		s.paths.Raised++
	case machine.Cut:
		s.paths.Cut++
	default:
		s.paths.Pruned++
	}
	if entry := s.options.Log.Check(zap.DebugLevel, "path ended"); entry != nil {
		entry.Write(zap.Stringer("status", state.Status), zap.String("kind", state.Kind), zap.String("cut", state.Cut.Why),
			zap.Int32("line", state.Line), zap.Int("conditions", state.Path.Len()), zap.Int("waiting", s.worklist.size()))
	}
}

func (s *Search) withinBudget() bool {
	if s.merger != nil && s.merger.isOverdue() {
		s.Stop(object.Undecided, "the merged search takes too long")
	}
	if most := s.options.MaxPaths; most > 0 && s.paths.Returned+s.paths.Raised+s.paths.Cut >= most {
		s.Stop(object.Bounded, fmt.Sprintf("the search stopped after %d paths", most))
	}
	return s.Halt == nil
}

// Stop records why the search ends early.
func (s *Search) Stop(kind object.CutKind, why string) {
	s.Halt = &machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: kind, Why: why}}
}

// Waiting counts the states that have not ended.
func (s *Search) Waiting() int { return s.worklist.size() }

// Parked returns the states that wait because they are deep or long. The caller must not change them.
func (s *Search) Parked() []*machine.State { return s.worklist.parked }

// FewestPreemptions returns the least number that a waiting state's schedule has.
func (s *Search) FewestPreemptions() int {
	fewest := 0
	for at, state := range slices.Concat(s.worklist.ready, s.worklist.parked) {
		if at == 0 || state.Preemptions() < fewest {
			fewest = state.Preemptions()
		}
	}
	return fewest
}

// MetDepth reports whether some state has had to wait for its depth, as in a tree that may be endless.
func (s *Search) MetDepth() bool { return s.worklist.metDepth }

// Covered returns the depth up to which every path has ended, and where the first went further.
func (s *Search) Covered() (depth int32, at machine.Site) {
	return s.worklist.covered, s.worklist.deepAt
}

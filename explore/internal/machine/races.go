package machine

import (
	"cmp"
	"maps"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// The search begins by supposing that no instruction races. If some do, it comes to a fork from which two
// threads' next strides touch one place, one of them writing, and not under one lock. It then learns those
// two instructions, and starts again from the first thread's start. A round that learns nothing has covered all schedules.

// races is what has been learnt of a program.
type races struct {
	sites map[*ir.Instr]bool
	// pollsLocks says that a thread may notice that a lock is held without waiting for it.
	pollsLocks bool
}

// scheduleSearch is shared by the states that come from one start of a first thread.
type scheduleSearch struct {
	races
	root     *State
	ancestor *object.Ancestor // the root's heap
	round    int
	visited  map[uint64][]*State
}

// The outcomes of the paths that need not go on.
var (
	superseded = Outcome{Status: Dropped, Clause: "the schedules are searched again"}
	rejoined   = Outcome{Status: Dropped, Clause: "another schedule has come to this state"}
)

// IsSuperseded reports whether the search of the schedules has started again without s.
func (s *State) IsSuperseded() bool {
	return s.threads != nil && s.threads.search != nil && s.threads.round != s.threads.search.round
}

func (m *Machine) beginSearch(s *State) {
	if s.Watcher.Switched != nil {
		s.Watcher.Switched(s, "the threads may run in any order")
	}
	search := &scheduleSearch{races: races{maps.Clone(m.races.sites), m.races.pollsLocks}, visited: map[uint64][]*State{}}
	s.threads.search = search
	search.root = m.Clone(s)
	search.ancestor = &object.Ancestor{Heap: &search.root.Heap, Serial: m.Context.LatestSerial()}
}

// racesOf returns what a state goes by. A concrete run needs it only to judge how likely its schedule is.
func (m *Machine) racesOf(t *threads) *races {
	if t.search != nil {
		return &t.search.races
	}
	return &m.races
}

// learn changes what is known, for this search and for later ones, and begins a new round.
func (m *Machine) learn(change func(*races)) {
	s := m.state
	search := s.threads.search
	change(&m.races)
	change(&search.races)
	search.round, search.visited = search.round+1, map[uint64][]*State{}
	root := m.Clone(search.root)
	root.threads.round = search.round
	s.Watcher.Restart(root)
}

func (m *Machine) learnPolling() {
	if t := m.state.threads; t != nil && t.search != nil && !t.search.pollsLocks {
		m.learn(func(r *races) { r.pollsLocks = true })
	}
}

// fork is a state from which several threads can go on. It gathers what the stride of each has touched.
type fork struct {
	serial  uint64 // of the latest object that all of them can see
	touches map[uint64][]touch
}

// touch is an access within a stride.
type touch struct {
	thread int
	name   string // of the attribute, or object.AnyName
	writes bool
	guard  object.Value
	site   *ir.Instr // outside the prelude; nil in a thread that runs only the library
	// within is the model that has made the access, if CPython could switch threads in the middle of it.
	within *object.Code
}

func (a touch) racesWith(b touch) bool {
	return a.thread != b.thread && (a.writes || b.writes) && (a.guard == nil || a.guard != b.guard) &&
		(a.name == b.name || a.name == object.AnyName || b.name == object.AnyName)
}

// anyInput stands for the objects that a stride has not made, and yet are newer than its fork. Two
// strides that read one lazy input get two objects.
const anyInput = 0

// hearAccess implements object.Context.OnAccess.
func (m *Machine) hearAccess(access object.Access) {
	s := m.state
	t, f := s.threads, s.Frame
	if t == nil || f == nil || s.IsSuperseded() {
		return
	}
	now := touch{thread: t.running, writes: access.Writes, guard: t.guard}
	switch in := f.Instr(); in.Op {
	case ir.Mark, ir.LoopHead, ir.LoopBody, ir.Return:
		return // the state's own watcher is looking
	case ir.GetAttr, ir.SetAttr, ir.DeleteAttr, ir.LoadGlobal, ir.StoreGlobal, ir.DeleteGlobal:
		now.name = in.Name
	default:
	}
	if t.exposure != nil {
		m.noteLateAccess(s, access)
	}
	if t.fork == nil {
		return
	}
	if access.Object > t.fork.serial {
		if access.IsOwn {
			return
		}
		access.Object = anyInput
	}
	for ; f != nil && !f.Code.Module.HasExactFrames(); f = f.Parent {
		if f.Code.IsInterruptible() {
			now.within = f.Code
		}
	}
	if f != nil {
		now.site = f.Instr()
	}
	if t.search.sites[now.site] {
		t.stage = finished
	}
	m.compareTouch(t, access.Object, now)
}

// compareTouch adds a touch to its fork, and learns the races that it is in.
func (m *Machine) compareTouch(t *threads, place uint64, now touch) {
	var found []*ir.Instr
	for _, earlier := range t.fork.touches[place] {
		if earlier == now {
			return
		}
		if !now.racesWith(earlier) {
			continue
		}
		if model := cmp.Or(now.within, earlier.within); model != nil && t.gap == nil {
			t.gap = m.state.gapHere("a switch of threads within " + model.QualifiedName + " is not modelled")
		}
		for _, site := range []*ir.Instr{now.site, earlier.site} {
			if site != nil && !t.search.sites[site] {
				found = append(found, site)
			}
		}
	}
	if t.fork.touches == nil {
		t.fork.touches = map[uint64][]touch{}
	}
	if t.fork.touches[place] = append(t.fork.touches[place], now); len(found) == 0 {
		return
	}
	m.learn(func(r *races) {
		if r.sites == nil {
			r.sites = map[*ir.Instr]bool{}
		}
		for _, site := range found {
			r.sites[site] = true
		}
	})
}

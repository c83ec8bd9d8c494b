package machine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Threads may switch at any point: before an instruction outside the prelude that can touch the heap, and before
// an operation. The search lets a thread run a whole stride instead (Lipton, "Reduction", 1975), which is any number
// of accesses that race with none, and then one of these:
//
//   - an operation, or an instruction that is known to race;
//   - taking a lock, more accesses that race with none, and perhaps freeing a lock.
//
// A schedule is recorded as the points at which it switches, so a concrete run needs to know nothing of strides.

// stride is how far the running thread has come in its own.
type stride struct {
	stage stage
	guard object.Value // of the operation that it has begun
	fork  *fork        // at which it began, if another thread could have run
}

type stage uint8

const (
	unseenYet stage = iota // it has done nothing that another thread could notice
	holding                // it has taken a lock
	finished
)

// admits reports whether the running thread is to run its next instruction. If not, s has switched or ended.
func (m *Machine) admits(s *State) bool {
	t, f := s.threads, s.Frame
	if t.search == nil && !s.isConcrete() {
		m.beginSearch(s)
	}
	if t.search != nil && t.round != t.search.round {
		s.Outcome = superseded
		return false
	}
	if t.passedAt != s.Steps {
		isOperation, isAccess := t.current().next != nil, f.Code.Module.HasExactFrames() && f.mayAccess()
		if (isOperation || isAccess) && !m.passes(s) {
			return false
		}
		if op := f.Instr().Op; f.Code.Module.HasExactFrames() && (op == ir.Call || op == ir.LoopHead || f.PC == 0) {
			t.current().isPinned, t.current().isOvertaken = false, false
		}
		t.passedAt = s.Steps
	}
	if m.Context.OnAccess = nil; t.fork != nil || t.exposure != nil {
		m.Context.OnAccess = m.hearAccess
	}
	return true
}

// mayAccess reports whether the instruction at PC may touch a mutable object.
func (f *Frame) mayAccess() bool {
	holdsObject := func(r ir.Reg) bool { return r != ir.NoReg && !object.Indistinguishable(f.peek(r), f.peek(r)) }
	switch in := f.Instr(); in.Op {
	case ir.Unary, ir.Binary, ir.Compare, ir.Branch, ir.Unpack:
		return f.pending == nil && (holdsObject(in.A) || holdsObject(in.B))
	case ir.LoadGlobal, ir.StoreGlobal, ir.DeleteGlobal, ir.LoadCell, ir.StoreCell, ir.ClearCell, ir.LoadClassName,
		ir.GetAttr, ir.SetAttr, ir.DeleteAttr, ir.GetItem, ir.SetItem, ir.DeleteItem, ir.Call, ir.Runtime, ir.Iter, ir.Next:
		return true
	case ir.Yield: // another thread may find the generator running
		return true
	case ir.Return:
		return f.isCallback()
	default:
		return false
	}
}

// isCallback reports whether f returns to the middle of a builtin or a model, which goes on with its accesses.
func (f *Frame) isCallback() bool {
	caller := f.Parent
	for caller != nil && !caller.Code.Module.HasExactFrames() {
		caller = caller.Parent
	}
	return caller != nil && caller != f.Parent
}

// passes takes the running thread past a point, unless another is to run first.
func (m *Machine) passes(s *State) bool {
	t := s.threads
	op := t.current().next
	races := op == nil && m.racesOf(t).sites[s.Frame.Instr()]
	if m.mustChoose(s, op, races) {
		before := t.running
		if m.chooseThread(s); s.Status != Running || t.running != before {
			return false
		}
	}
	t.hasChosen = false
	t.points++
	if t.log != nil {
		t.log.passing(s, op != nil)
	}
	if op != nil {
		t.current().next, t.stage, t.guard = nil, finished, op.guard
		if op.kind == takingLock && m.isOpen(op) {
			t.stage = holding
		}
		t.overtake(false)
	} else if races {
		if t.stage = finished; t.current().isOvertaken {
			m.doubt(s, needsSwitchUnderGIL)
		}
		t.overtake(true)
	}
	return true
}

// mustChoose reports whether the running thread's stride ends before a point.
func (m *Machine) mustChoose(s *State, op *operation, races bool) bool {
	t := s.threads
	switch {
	case t.hasChosen:
		return false
	case op != nil && !m.isOpen(op):
		return true
	case s.isConcrete():
		return m.recordedSwitch(s) >= 0
	case op == nil:
		return (t.stage == finished || t.stage == holding && races) && !s.Frame.isUninterrupted()
	case t.stage == holding:
		return op.kind != freeingLock || t.search.pollsLocks
	}
	return t.stage == finished
}

// isUninterrupted reports whether f runs under a lock of the library's: that of an import, or of a queue.
func (f *Frame) isUninterrupted() bool {
	if f.Code.Kind == ir.ModuleBody && f.Code.Module.Name != scriptName && f.Depth > 2 {
		return true
	}
	return f.Code.IsUninterrupted() || f.Parent != nil && f.Parent.isUninterrupted()
}

// The reasons for which a schedule is unlikely.
const (
	needsSwitchUnderGIL = "it needs a switch of threads where CPython 3.12 keeps the GIL; a free-threaded build may switch there"
	needsStall          = "it needs a thread to stall for the whole of another's sleep or timeout"
)

// overtake notes that the running thread does something that others could notice.
func (t *threads) overtake(pins bool) {
	for n := range t.all {
		t.all[n].isOvertaken = t.all[n].isPinned
	}
	t.current().isPinned, t.current().isOvertaken = pins, false
}

// doubt marks the schedule as unlikely, so that the search tries others first.
func (m *Machine) doubt(s *State, why string) {
	if s.threads.unlikely == "" {
		if s.threads.unlikely = why; s.postponeSchedule() {
			m.Pause()
		}
	}
}

// postponeSchedule makes s wait the longer, the more pre-emptions and branches it has taken. It reports whether s is to wait now.
func (s *State) postponeSchedule() bool {
	const unlikelihood, mostDoublings, mostForks = 2, 16, 1 << 10
	doublings := s.threads.preemptions
	if s.threads.unlikely != "" {
		doublings += unlikelihood
	}
	if depth := min(max(FirstAllowance, s.Forks), mostForks) << min(doublings, mostDoublings); doublings > 0 && depth > s.Depth {
		s.Depth, s.DeepAt = depth, Site{} // no loop is to blame
	}
	return s.Outgrown()
}

// Preemptions counts the switches of s away from a thread that could have gone on.
func (s *State) Preemptions() int {
	if s.threads == nil {
		return 0
	}
	return s.threads.preemptions
}

// candidate is a thread that can go on.
type candidate struct {
	number int
	// delay is how long it has to wait for a timeout, or waitsForEver if it need not.
	delay float64
}

// timeLeft is rounded, so that sleeps which add up to a timeout are due together with it.
func (one *thread) timeLeft() float64 {
	const ticksPerSecond = 1e9
	return max(math.Round((one.next.patience-one.waited)*ticksPerSecond)/ticksPerSecond, 0)
}

// candidates lists the threads that can go on, the likeliest first.
func (m *Machine) candidates(s *State) (all []candidate) {
	t := s.threads
	for at := range t.all {
		number := (t.running + at) % len(t.all)
		switch one := &t.all[number]; {
		case one.frame == nil:
		case one.next == nil || one.next.patience == 0 || m.isOpen(one.next):
			all = append(all, candidate{number, waitsForEver})
		case one.next.patience > 0:
			all = append(all, candidate{number, one.timeLeft()})
		}
	}
	if len(all) > 1 && all[0].number == t.running && t.current().next != nil && !m.isOpen(t.current().next) {
		all = append(all[1:], all[0]) // one that polls lets the others go first
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(a.delay, b.delay) })
	return all
}

// chooseThread goes on with one of the threads that can, and gives each other one a sibling.
func (m *Machine) chooseThread(s *State) {
	defer m.unobserved()()
	t := s.threads
	t.current().frame, t.stride, s.decided = s.Frame, stride{}, nil
	all := m.candidates(s)
	switch {
	case len(all) == 0 || t.hasLingered():
		m.endThreads(s)
		return
	case s.isConcrete():
		chosen := 0
		if wanted := m.recordedSwitch(s); wanted >= 0 {
			if chosen = slices.IndexFunc(all, func(c candidate) bool { return c.number == wanted }); chosen < 0 {
				panic(dropped)
			}
		}
		m.switchTo(s, all, chosen)
		return
	case (len(all) > 1 || t.result != nil) && m.isVisited(s):
		if s.Outcome = rejoined; t.result != nil {
			s.Outcome = t.outcome()
		}
		return
	case len(all) > 1:
		t.fork = &fork{serial: m.Context.LatestSerial()}
	}
	for other := len(all) - 1; other > 0; other-- {
		sibling := m.Clone(s)
		m.Enter(sibling)
		m.switchTo(sibling, all, other)
		m.Enter(s)
		s.Watcher.Forked(s, sibling, m.Terms.Bool(true))
	}
	m.switchTo(s, all, 0)
}

// switchTo lets one of the candidates run.
func (m *Machine) switchTo(s *State, all []candidate, chosen int) {
	t, next := s.threads, all[chosen]
	left := t.current()
	couldGoOn := left.frame != nil && (left.next == nil || m.isOpen(left.next))
	if next.number != t.running || !couldGoOn {
		text := strconv.FormatInt(t.points, 10) + ":" + strconv.Itoa(next.number)
		s.choices = &choice{Choice: Choice{Kind: Switch, Text: text}, number: t.switches, earlier: s.choices}
		t.switches++
	}
	if next.delay > all[0].delay && t.unlikely == "" {
		t.unlikely = needsStall
	}
	for n := range t.all {
		t.all[n].waited += max(next.delay, 0)
	}
	if t.hasChosen = t.all[next.number].next != nil; next.number == t.running {
		s.postponeSchedule()
		return
	}
	if couldGoOn {
		t.preemptions++
	}
	if t.log != nil {
		t.log.switching(s, next.number)
	}
	t.running = next.number
	s.Frame = m.own(s, t.current().frame)
	s.postponeSchedule()
	if w := s.Watcher; w != nil && w.Switched != nil {
		w.Switched(s, "switch to "+t.current().name)
	}
}

// recordedSwitch returns the thread to which a concrete run is to switch at this point, or -1.
func (m *Machine) recordedSwitch(s *State) int {
	t := s.threads
	if t.due.switches != t.switches+1 {
		t.due = dueSwitch{switches: t.switches + 1, point: -1}
		text := s.source(&choice{Choice: Choice{Kind: Switch}, number: t.switches})
		_, _ = fmt.Sscanf(text, "%d:%d", &t.due.point, &t.due.thread) // with none left, no point is due
	}
	if t.due.point != t.points {
		return -1
	}
	return t.due.thread
}

// dueSwitch is the next one that a concrete run has been given.
type dueSwitch struct {
	switches int // with this one
	point    int64
	thread   int
}

// unobserved keeps the machine's own looks at the heap from counting as the program's, until end is called.
func (m *Machine) unobserved() (end func()) {
	hears, w := m.Context.OnAccess, cmp.Or(m.changeWatcher(), new(changeWatcher))
	was := w.executing
	m.Context.OnAccess, w.executing = nil, false
	return func() { m.Context.OnAccess, w.executing = hears, was }
}

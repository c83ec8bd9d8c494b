package machine

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// Deadlock is the Kind of the outcome in which no thread can go on.
const Deadlock = "Deadlock"

// ending is what is known of how a path with threads ends. It goes on after the entry point has returned, while any thread can.
type ending struct {
	result  *Outcome // of the main thread
	refusal *Outcome // the first that has ended another thread
	gap     *Outcome // the first reason for which the path proves nothing
	gapAt   int64    // the point at which the search first saw the gap
	// exposure is set once the entry point has returned to a caller.
	exposure *exposure
}

func (e *ending) endsLike(other *ending) bool {
	same := func(a, b *Outcome) bool {
		return a == b || a != nil && b != nil && a.Status == b.Status && a.Kind == b.Kind && a.Line == b.Line && a.File == b.File
	}
	return same(e.result, other.result) && same(e.refusal, other.refusal) && same(e.gap, other.gap)
}

// outcome is that of a path whose main thread has ended, and on which nothing has failed.
func (e *ending) outcome() Outcome {
	switch {
	case e.gap != nil:
		return *e.gap
	case e.refusal != nil && e.result.Status == Returned:
		return *e.refusal
	}
	return *e.result
}

// hasLingered reports whether the search has looked long enough for a failure in the threads that outlive the entry point.
func (t *threads) hasLingered() bool {
	const enoughPoints = 200
	if t.gap == nil || t.result == nil {
		t.gapAt = t.points
	}
	return t.points-t.gapAt > enoughPoints
}

func (s *State) gapHere(why string) *Outcome {
	file, line := s.Position()
	return &Outcome{Status: Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, File: file, Line: line}
}

// outlivesThread is called when s has stopped running. If only a thread has ended, it goes on with another, and reports true.
func (m *Machine) outlivesThread(s *State) bool {
	t, ended := s.threads, s.Outcome
	if t.running > 0 && !ended.OfWorld && m.runningScript(s) != nil {
		s.Deliberate = false
	}
	if s.Frame != nil || t.current().isOver || ended.Status != Returned && (ended.Status != Raised || !s.Deliberate) {
		return false
	}
	defer m.unobserved()()
	if t.running == 0 {
		if t.result = &ended; slices.ContainsFunc(t.all[1:], func(other thread) bool { return !other.isOver }) {
			t.exposure = m.exposureOf(s, ended.Value)
		}
	} else if ended.Status == Raised && t.refusal == nil {
		t.refusal = &ended
	}
	t.current().isOver, s.Outcome = true, Outcome{}
	m.chooseThread(s)
	return s.Status == Running
}

// endThreads ends a path on which no thread can go on.
func (m *Machine) endThreads(s *State) {
	t := s.threads
	if t.log != nil {
		t.log.switching(s, -1)
	}
	var exposed, needed bool
	for _, one := range t.all {
		if one.frame != nil && one.next != nil && one.next.gate != nil {
			exposed, needed = exposed || t.exposure.has(object.Serial(one.next.gate)), needed || !one.isDaemon
		}
	}
	if t.result == nil || needed && t.gap == nil {
		s.Outcome = m.deadlock(t.all, t.exposure)
	} else if s.Outcome = t.outcome(); exposed && t.gap == nil {
		s.Outcome = *s.gapHere(outlives)
	}
}

const outlives = "a thread outlives the entry point, and what later calls may do meanwhile is not explored"

// exposure tells the objects that the entry point's caller can reach. A nil one has none.
type exposure struct {
	older   uint64 // the latest object from before the call
	reached map[uint64]bool
}

func (e *exposure) has(serial uint64) bool {
	return e != nil && (serial <= e.older || e.reached[serial])
}

// runningScript returns the module __main__ if that is the entry point, which has no caller; or nil.
func (m *Machine) runningScript(s *State) *object.Module {
	if s.Heap.Watch != nil {
		return nil
	}
	return m.Importer.loaded(m.Context, scriptName)
}

func (m *Machine) exposureOf(s *State, result object.Value) *exposure {
	if m.runningScript(s) != nil {
		return nil
	}
	e, seen := &exposure{s.bodyBegan, map[uint64]bool{}}, map[object.Value]bool{}
	var visit func(object.Value)
	visit = func(v object.Value) {
		if module, ok := v.(*object.Module); object.Indistinguishable(v, v) || seen[v] || ok && module.IsPrelude() {
			return
		}
		if mutable, ok := v.(object.Mutable); ok {
			e.reached[object.Serial(mutable)] = true
		}
		seen[v] = true
		object.References(m.Context, v, visit)
	}
	visit(result)
	visit(s.inputs)
	for _, member := range input.Members(&s.Heap) {
		visit(member.Object)
	}
	for _, changed := range s.Heap.Changed(&object.Heap{}) {
		if _, isModule := changed.(*object.Module); isModule || object.Serial(changed) <= e.older {
			visit(changed)
		}
	}
	return e
}

// noteLateAccess hears of an access after the entry point has returned. To read what the import has left is safe, or is a stale read.
func (m *Machine) noteLateAccess(s *State, access object.Access) {
	t := s.threads
	if t.gap != nil || !t.exposure.has(access.Object) {
		return
	}
	if isLibrary := s.UserFrame() == nil; !isLibrary && (access.Writes || access.Object > t.exposure.older && s.Frame.readsData()) {
		t.gap = s.gapHere(outlives)
	}
}

// readsData tells a read of what a caller could change from that of a function which is called.
func (f *Frame) readsData() bool { return f.Code.Module.HasExactFrames() || f.Code.Module.IsStatic() }

// deadlock is the outcome in which all of the threads wait. Unless they wait for each other,
// a thread that the entry point has not started might yet open a gate that the caller can reach.
func (m *Machine) deadlock(all []thread, exposed *exposure) Outcome {
	defer m.unobserved()()
	if exposed == nil {
		exposed = m.exposureOf(m.state, nil)
	}
	var clauses []string
	var blamed, awaitsOutsider *thread
	isCertain := false
	for n := range all {
		one := &all[n]
		if one.frame == nil {
			continue
		}
		clauses = append(clauses, m.describeWait(all, n))
		isReachable := exposed.has(object.Serial(one.next.gate)) || m.state.unseen.calls > 0 // which may have kept it
		if isReachable && (one.next.kind == takingLock || m.holderOf(one.next.gate) < 0) && awaitsOutsider == nil {
			awaitsOutsider = one
		}
		if _, line := positionIn(one.frame); m.waitsForItself(all, n) && !isCertain {
			blamed, isCertain = one, true
		} else if blamed == nil && line > 0 {
			blamed = one
		}
	}
	outcome := Outcome{Status: Broken, Kind: Deadlock, Clause: strings.Join(clauses, "; ")}
	if awaitsOutsider != nil && !isCertain {
		why := "waiting for " + awaitsOutsider.next.what + " that only a later call, or a thread from elsewhere, could open is not modelled"
		outcome, blamed = Outcome{Status: Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}}, awaitsOutsider
	}
	if blamed != nil {
		outcome.File, outcome.Line = positionIn(blamed.frame)
	}
	return outcome
}

// waitsForItself reports whether a thread is on a cycle of waiting. A lock that one thread takes
// twice may be a signal, unless a `with` statement holds it.
func (m *Machine) waitsForItself(all []thread, start int) bool {
	for at, length := start, 1; length <= len(all); length++ {
		gate := all[at].next.gate
		if at = m.holderOf(gate); at < 0 || at >= len(all) || all[at].frame == nil {
			return false
		}
		if at == start {
			return length > 1 || m.peekField(gate, "_is_scoped") == object.True
		}
	}
	return false
}

func (m *Machine) describeWait(all []thread, n int) string {
	one := all[n]
	text, what := one.name+" waits", one.next.what
	if file, line := positionIn(one.frame); line > 0 {
		text += fmt.Sprintf(" at %s:%d", filepath.Base(file), line)
	}
	switch holder := m.holderOf(one.next.gate); {
	case holder < 0 || holder >= len(all):
	case one.next.kind != takingLock:
		what += " of " + all[holder].name
	case holder == n:
		what += " that it holds itself"
	default:
		what += " that " + all[holder].name + " holds"
	}
	return text + " for " + what
}

// positionIn returns the line of the user's source that a stack is at.
func positionIn(f *Frame) (file string, line int32) { return (&State{Frame: f}).Position() }

// Package cycle proves that a concrete run never stops. It is not API.
//
// The run is watched at its loop heads and calls. Whenever a loop's count of iterations, or the depth
// of calls, has doubled, the state is kept, and later visits to the same point are compared with it,
// as in Brent's cycle detection. That only suggests a period.
//
// The proof is a recurrent set (Gupta, Henzinger, Majumdar, Rybalchenko and Xu, "Proving Non-Termination",
// 2008). It starts from the kept state, cut off from its callers. Each place that changes over a period
// becomes a symbol, and facts about the symbols are guessed from the concrete values. The machine then
// runs one period on this template, and Houdini drops the facts that do not hold again. If in the end
// every path returns to the template, with no exit, exception, assumption, choice or cut on the way,
// the template is a set of states that the run has reached and cannot leave. An exact repeat is the
// case without symbols. The choices of an input that repeat for ever are no choices here: their values
// are known, and the place among them is a part of the state.
package cycle

import (
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Divergence is a proof that a run never stops.
type Divergence struct {
	File   string
	Line   int
	Reason string // a sentence
	// IsRecursion says that calls nest without end, which takes there to be no recursion limit.
	IsRecursion bool
	// IsExact says that the whole state repeats, so that nothing grows.
	IsExact bool
}

// Repeats runs s, a concrete state, for up to about the given number of steps. If it returns nil, s
// has ended or is still running, as after Run. Under a recursion limit, endless recursion is no
// divergence, as it raises.
func Repeats(p *entry.Program, s *machine.State, steps int64) *Divergence {
	d := &detector{machine: p.Machine, loops: map[point]*stretch{}, calls: map[point]*stretch{}}
	watcher := &machine.Watcher{LoopHead: d.atLoopHead}
	if p.Machine.Options.RecursionLimit == 0 {
		watcher.Called = d.atCall
	}
	defer func(before *machine.Watcher) { s.Watcher = before }(s.Watcher)
	s.Watcher = watcher
	solver := p.Machine.Solver
	lastQuery := solver.Stats().Calls + mostQueries
	for start := s.Steps; s.Status == machine.Running && s.Steps < start+steps; {
		p.Machine.Run(s, min(max(s.Steps-start, firstSlice), start+steps-s.Steps))
		// Numbers that outgrow our limits cut the run, and an earlier state may still tell.
		if s.Status != machine.Running && s.Cut.Kind != object.TooLarge {
			break
		}
		for ; len(d.due) > 0 && solver.Stats().Calls < lastQuery; d.due = d.due[1:] {
			if proof := d.due[0].prove(p.Machine); proof != nil {
				return proof
			}
		}
	}
	return nil
}

// point is a loop's head, or with a PC of 0 a function's entry.
type point struct {
	code *object.Code
	pc   int32
}

func pointOf(f *machine.Frame) point { return point{f.Code, f.PC} }

func (at point) isCall() bool { return at.pc == 0 }

// loop returns the number of the loop whose head was just passed.
func (at point) loop() int32 { return at.code.Code[at.pc-1].N }

const (
	// firstCheckpoint is the count of iterations, or the depth, before which no state is kept.
	firstCheckpoint = 4
	// firstSlice is the number of steps before which no proof is tried, as most runs end sooner.
	firstSlice = 2000
	// mostQueries ends the tries at a proof, on a run that is merely long.
	mostQueries = 400
	// mostSiblings is how many calls of one depth are kept in turn.
	mostSiblings = 8
)

// stretch follows the visits to a point from one checkpoint to the next.
type stretch struct {
	kept    *machine.State // isolated; nil until the next checkpoint
	values  []object.Value // its variables
	globals []int          // the slots that its code sets
	file    string
	line    int32
	depth   int32
	from    int32 // the count at the checkpoint
	// siblings counts the earlier calls of this depth that were kept, and have returned.
	siblings int
	visits   int
	// period is the visit that looked most like the kept state: it differed in distance variables.
	period, distance int
}

type detector struct {
	machine      *machine.Machine
	loops, calls map[point]*stretch
	due          []*stretch // the latest whole stretch of each point, to be proved once the run has paused
	scratch      []object.Value
}

func (d *detector) atLoopHead(s *machine.State) {
	at := pointOf(s.Frame)
	count := s.Frame.Loops[at.loop()].Iterations
	if count < firstCheckpoint {
		return
	}
	if it := at.code.Loops[at.loop()].Iterator; it != ir.NoReg {
		if _, ends := s.Frame.Regs[it].(*object.RangeIterator); ends {
			return
		}
	}
	d.visit(s, d.loops, count)
}

func (d *detector) atCall(s *machine.State) {
	if f := s.Frame; f.Depth >= firstCheckpoint && !f.Code.Module.IsPrimitive() {
		d.visit(s, d.calls, f.Depth)
	}
}

func (d *detector) visit(s *machine.State, stretches map[point]*stretch, count int32) {
	at := pointOf(s.Frame)
	current := stretches[at]
	switch {
	case current == nil:
		stretches[at] = d.checkpoint(s, count)
	case current.kept == nil && count >= current.from:
		*current = *d.checkpoint(s, count)
	case current.kept == nil || !at.isCall() && s.Frame.Depth > current.depth:
	case count == current.from && at.isCall() && current.siblings < mostSiblings: // the next call may be the endless one
		stretches[at] = d.checkpoint(s, count)
		stretches[at].siblings = current.siblings + 1
	case count <= current.from: // the loop or the call has ended
		current.kept, current.from = nil, current.from+current.from/2
	default:
		current.observe(d.variables(s.Frame, current.globals), s.SharesSettings(current.kept))
		if count >= 2*current.from {
			d.due = slices.DeleteFunc(d.due, func(older *stretch) bool { return pointOf(older.kept.Frame) == at })
			d.due, stretches[at] = append(d.due, current), d.checkpoint(s, count)
		}
	}
}

func (d *detector) checkpoint(s *machine.State, count int32) *stretch {
	st, code := &stretch{kept: d.machine.Isolate(s), depth: s.Frame.Depth, from: count}, s.Frame.Code
	if st.file, st.line = s.Position(); s.Frame.PC == 0 {
		st.line = code.Line
	}
	for pc := range code.Code {
		if code.Code[pc].Op == ir.StoreGlobal {
			st.globals = append(st.globals, code.Globals[pc].Slot)
		}
	}
	st.values = slices.Clone(d.variables(s.Frame, st.globals))
	return st
}

// variables returns the values of a frame's variables and of some globals. The next call overwrites them.
func (d *detector) variables(f *machine.Frame, globals []int) []object.Value {
	d.scratch = append(d.scratch[:0], f.Regs[:len(f.Code.Variables)]...)
	for _, slot := range globals {
		d.scratch = append(d.scratch, f.Code.Module.At(d.machine.Context, slot))
	}
	return d.scratch
}

func (st *stretch) observe(values []object.Value, sameSettings bool) {
	st.visits++
	distance := 0
	if !sameSettings { // such as the place among the repeating choices
		distance = len(values) + 1
	}
	for i, v := range values {
		if v != st.values[i] && !object.Indistinguishable(v, st.values[i]) {
			distance++
		}
	}
	if st.period == 0 || distance < st.distance {
		st.period, st.distance = st.visits, distance
	}
}

func (st *stretch) prove(m *machine.Machine) *Divergence {
	m.Context.Sealed = true
	defer func() { m.Context.Sealed = false }()
	periods := []int{st.period}
	for short := 1; short <= 2; short++ {
		if short != st.period {
			periods = append(periods, short)
		}
	}
	for _, period := range periods {
		if proof := recur(m, st.kept, period); proof != nil {
			proof.File, proof.Line, proof.IsRecursion = st.file, int(st.line), pointOf(st.kept.Frame).isCall()
			return proof
		}
	}
	return nil
}

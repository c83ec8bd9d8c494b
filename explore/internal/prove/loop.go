package prove

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Loop covers every iteration of a loop, from one state that reaches it.
type Loop struct {
	Code  *object.Code
	Index int32 // in Code.Loops
	// Entry is just past the LoopHead, before the first iteration. Clone a state before running it.
	Entry *machine.State
	// Heads cover all states at the head from the second iteration on, and perhaps the first.
	Heads []*Head

	closed bool // no state leaves it
}

const mostUnrolled = 1100

// loop covers the loop at whose head s stands, and returns the states that leave it.
func (a *attempt) loop(s *machine.State) (result flow) {
	within := &region{s.Frame.Code, s.Frame.Code.Code[s.Frame.PC-1].N, s.Frame.Parent}
	entries := []*machine.State{s}
	for unrolled := 0; len(entries) > 0; unrolled++ {
		entry := entries[len(entries)-1]
		entries = entries[:len(entries)-1]
		start := a.machine.Abstracted(entry)
		now := a.context.Now()
		first := a.advance(within, start)
		if loaded := a.machine.Preloaded(entry, first.back); loaded != entry {
			entries = append(entries, loaded)
			continue
		}
		if len(first.back) == 0 || (unrolled < mostUnrolled || isHarness(within, entry)) && a.unrolls(within, entry, first, len(result.out)) || unrolled < 2 && meetsFields(entry, first) {
			result.absorb(first)
			entries = append(entries, first.back...)
		} else {
			result.absorb(a.close(within, &anchor{entry, now, site{within.code, within.index}}, first))
		}
	}
	return result
}

// isHarness reports whether a loop makes the inputs, or the like. A summary of that would not know which is next.
func isHarness(within *region, entry *machine.State) bool {
	return !entry.InBody() && within.code.Module.IsPrelude() && within.code.Loops[within.index].Iterator != ir.NoReg
}

// unrolls judges by its first iteration whether a loop is better run than summarised.
func (a *attempt) unrolls(within *region, entry *machine.State, first flow, exits int) bool {
	const few, manyExits = 8, 32
	remaining, counted := 0, false
	if iterator := within.code.Loops[within.index].Iterator; iterator != ir.NoReg {
		a.machine.Enter(entry)
		remaining, counted = object.Remaining(a.context, entry.Frame.Regs[iterator])
	}
	affordable := 16.0
	if a.precision == exhaustive {
		affordable = 256
	}
	switch {
	case counted && within.code.Module.IsPrimitive() && (remaining <= few || !entry.InBody() && remaining <= manyExits):
		return true
	case counted && remaining > mostUnrolled, len(first.loops)+len(first.recursions) > 0 && (!counted || remaining > few/2):
		return false
	case !counted:
		return len(first.back) == 1 && len(first.out) == 0 && a.from == nil // a run that is under way has been unrolled enough
	}
	return exits < manyExits && math.Pow(float64(len(first.back)), float64(remaining)) <= affordable
}

// meetsFields reports whether an iteration is the first to read a list or an object in an input's
// field. After that one, the summary can follow it.
func meetsFields(entry *machine.State, first flow) bool {
	before := len(input.Members(&entry.Heap))
	return slices.ContainsFunc(first.back, func(s *machine.State) bool {
		return slices.ContainsFunc(input.Members(&s.Heap)[before:], func(m input.Membership) bool { return m.IsField })
	})
}

// close finds summaries that cover a loop, given its first iteration.
func (a *attempt) close(within *region, at *anchor, first flow) (result flow) {
	f := &fixpoint{attempt: a, anchor: at}
	entry := f.arrival(at.state, a.terms.Int(0))
	entry.isEntry = true
	arrivals := make([]*sample, len(first.back))
	for i, s := range first.back {
		arrivals[i] = f.arrival(s, a.terms.Int(1))
	}
	if a.precision < exhaustive && slices.ContainsFunc(arrivals, func(other *sample) bool { return f.alike(entry, other) }) {
		f.place(entry)
	} else {
		result.absorb(first)
	}
	for _, arrival := range arrivals {
		f.place(arrival)
	}
	f.solve(func(h *head) {
		h.flow = h.iterate(within)
		for _, s := range h.flow.back {
			f.follow(h, s)
		}
	})
	for _, h := range f.heads {
		result.absorb(h.flow)
	}
	result.loops = append(result.loops, &Loop{Code: within.code, Index: within.index, Entry: at.state, Heads: f.export(), closed: len(result.out) == 0})
	return result
}

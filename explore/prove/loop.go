package prove

import (
	"math"
	"slices"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// Loop covers every iteration of a loop, from one state that reaches it.
type Loop struct {
	Code  *object.Code
	Index int32 // in Code.Loops
	// Entry is just past the LoopHead, before the first iteration. Clone a state before running it.
	Entry *machine.State
	// Heads cover all states at the head from the second iteration on, and perhaps the first.
	Heads []*Head
}

// Head stands for the states of one structure at a loop's head, or at the start of a recursive call.
type Head struct {
	// States is usually one. Their paths hold the invariant.
	States     []*machine.State
	Quantities []Quantity
	Invariant  []*term.Term
	// Edges are all the ways from here to a head of the same loop or recursion.
	Edges []Edge

	serial int // of its summary
}

// Quantity is a number, a truth value or a length that varies.
type Quantity struct {
	Key    string // says where it is held, and so is the same in each head of a loop
	Symbol *term.Term
}

// Edge is one path through an iteration.
type Edge struct {
	State *machine.State
	To    *Head
	// Next gives each quantity of To its new value, in terms of the old.
	Next map[*term.Term]*term.Term
}

const (
	mostUnrolled = 1100
	mostHeads    = 12
	mostRuns     = 16 // of one head
)

// site names a loop, or with index -1 a function.
type site struct {
	code  *object.Code
	index int32
}

// loop covers the loop at whose head s stands, and returns the states that leave it.
func (a *attempt) loop(s *machine.State) (result flow) {
	within := &region{s.Frame.Code, s.Frame.Code.Code[s.Frame.PC-1].N, s.Frame.Parent}
	entries := []*machine.State{s}
	for unrolled := 0; len(entries) > 0; unrolled++ {
		entry := entries[len(entries)-1]
		entries = entries[:len(entries)-1]
		start := a.Abstracted(entry)
		now := a.Now()
		first := a.advance(within, start)
		if len(first.back) == 0 || unrolled < mostUnrolled && a.unrolls(within, entry, first, len(result.out)) {
			result.absorb(first)
			entries = append(entries, first.back...)
		} else {
			result.absorb(a.close(within, &anchor{entry, now, site{within.code, within.index}}, first))
		}
	}
	return result
}

// unrolls judges by its first iteration whether a loop is better run than summarised.
func (a *attempt) unrolls(within *region, entry *machine.State, first flow, exits int) bool {
	const few, manyExits = 8, 32
	remaining, counted := 0, false
	if iterator := within.code.Loops[within.index].Iterator; iterator != ir.NoReg {
		a.Enter(entry)
		remaining, counted = object.Remaining(a.Context, entry.Frame.Regs[iterator])
	}
	affordable := 16.0
	if a.care == exhaustive {
		affordable = 256
	}
	switch {
	case counted && within.code.Module.Library && (remaining <= few || !entry.InBody && remaining <= manyExits):
		return true
	case counted && remaining > mostUnrolled, len(first.loops)+len(first.recursions) > 0 && (!counted || remaining > few/2):
		return false
	case !counted:
		return len(first.back) == 1 && len(first.out) == 0
	}
	return exits < manyExits && math.Pow(float64(len(first.back)), float64(remaining)) <= affordable
}

// close finds summaries that cover a loop, given its first iteration.
func (a *attempt) close(within *region, at *anchor, first flow) (result flow) {
	f := &fixpoint{attempt: a, anchor: at}
	entry := f.arrival(at.state, a.Terms.Int(0))
	entry.isEntry = true
	arrivals := make([]*sample, len(first.back))
	for i, s := range first.back {
		arrivals[i] = f.arrival(s, a.Terms.Int(1))
	}
	if a.care < exhaustive && slices.ContainsFunc(arrivals, func(other *sample) bool { return f.alike(entry, other) }) {
		f.place(entry)
	} else {
		result.absorb(first)
	}
	for _, arrival := range arrivals {
		f.place(arrival)
	}
	f.solve(func(starts []*machine.State) flow { return a.advance(within, starts...) })
	for _, h := range f.heads {
		result.absorb(h.flow)
	}
	result.loops = append(result.loops, &Loop{Code: within.code, Index: within.index, Entry: at.state, Heads: f.export()})
	return result
}

// anchor is the state from which a summary measures change.
type anchor struct {
	state *machine.State
	now   object.Moment
	site  site
}

// fixpoint holds the heads of one loop or recursion.
type fixpoint struct {
	*attempt
	*anchor
	heads []*head
}

type head struct {
	*summary
	stale  bool // it has arrivals that it was not made from
	runs   int
	starts []*machine.State
	flow   flow // of the last run
	edges  []*sample
}

func (f *fixpoint) arrival(s *machine.State, rounds *term.Term) *sample {
	_, roots := s.Frame.Parts()
	return f.newArrival(f.anchor, s, roots, rounds)
}

// place gives an arrival to the head of its structure.
func (f *fixpoint) place(arrival *sample) {
	at := slices.IndexFunc(f.heads, func(h *head) bool { return f.alike(h.arrivals[0], arrival) })
	if at < 0 {
		if at = len(f.heads); at == mostHeads {
			giveUp(f.state, "the data takes too many forms")
		}
		_, roots := f.state.Frame.Parts()
		f.heads = append(f.heads, &head{summary: f.newSummary(f.anchor, roots)})
	}
	h := f.heads[at]
	h.arrivals, h.stale, arrival.summary = append(h.arrivals, arrival), true, h.summary
}

// solve runs each head until its arrivals change none.
func (f *fixpoint) solve(run func(starts []*machine.State) flow) {
	for {
		at := slices.IndexFunc(f.heads, func(h *head) bool { return h.stale })
		if at < 0 {
			return
		}
		h := f.heads[at]
		if h.stale = false; h.update() {
			f.rerun(h, run)
		}
	}
}

func (f *fixpoint) rerun(h *head, run func(starts []*machine.State) flow) {
	if h.runs++; h.runs > mostRuns {
		giveUp(f.state, "no invariant settles")
	}
	h.starts, h.edges = h.states(), nil
	starts := make([]*machine.State, len(h.starts))
	for i, s := range h.starts {
		starts[i] = f.Abstracted(s)
	}
	h.flow = run(starts)
	for _, s := range h.flow.back {
		arrival := f.arrival(s, f.Terms.Add(h.rounds, f.Terms.Int(1)))
		arrival.from = h.summary
		h.edges = append(h.edges, arrival)
		f.place(arrival)
	}
	f.lessons.noteRun(h)
}

func (f *fixpoint) export() []*Head {
	heads, exported := make([]*Head, len(f.heads)), map[*summary]*Head{}
	for i, h := range f.heads {
		heads[i] = &Head{States: h.starts, Quantities: h.top.quantities, Invariant: h.top.facts, serial: h.serial}
		exported[h.summary] = heads[i]
	}
	for i, h := range f.heads {
		for _, edge := range h.edges {
			heads[i].Edges = append(heads[i].Edges, Edge{edge.state, exported[edge.summary], edge.values})
		}
	}
	return heads
}

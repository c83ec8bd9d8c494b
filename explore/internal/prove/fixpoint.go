package prove

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

const (
	mostHeads = 12
	mostRuns  = 24 // of one head
)

// Head stands for the states of one structure at a loop's head, or at the start of a recursive call.
type Head struct {
	// States is usually one. Their paths hold the invariant.
	States     []*machine.State
	Quantities []Quantity
	Invariant  []*term.Term
	// Edges are all the ways from here to a head of the same loop or recursion.
	Edges []Edge

	coversEntry bool // it stands for the state before the first iteration too
	serial      int  // of its summary
	summary     *summary
	unneeded    []*term.Term // facts that only say how to write the others
	rounds      *term.Term
	scopes      []*scope // the top one, and then those within
}

// Quantity is a number, a truth value or a length that varies.
type Quantity struct {
	Key    string // says where it is held, and so is the same in each head of a loop
	Symbol *term.Term

	role object.PartRole
}

// Edge is one path through an iteration.
type Edge struct {
	State *machine.State
	To    *Head
	// Next gives each quantity of To its new value, in terms of the old.
	Next map[*term.Term]*term.Term
}

// site names a loop by its index, or the calls or the returns of a function.
type site struct {
	code  *object.Code
	index int32
}

const (
	callSite   = -1
	returnSite = -2
	joinSite   = -3
)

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
	calls  // of a recursion's head
}

func (f *fixpoint) arrival(s *machine.State, rounds *term.Term) *sample {
	_, roots := s.Frame.Parts()
	return f.newArrival(f.anchor, s, roots, rounds)
}

// place gives an arrival to the head of its structure.
func (f *fixpoint) place(arrival *sample) *head {
	at := slices.IndexFunc(f.heads, func(h *head) bool { return f.alike(h.arrivals[0], arrival) })
	if at < 0 {
		if at = len(f.heads); at == mostHeads {
			f.need |= keysAtOnce // it may be linked objects
			giveUp(f.state, "the data takes too many forms")
		}
		_, roots := f.state.Frame.Parts()
		f.heads = append(f.heads, &head{summary: f.newSummary(f.anchor, roots)})
	}
	h := f.heads[at]
	h.arrivals, h.stale, arrival.summary = append(h.arrivals, arrival), true, h.summary
	return h
}

// solve runs each head until its arrivals change none.
func (f *fixpoint) solve(run func(*head)) {
	for {
		at := slices.IndexFunc(f.heads, func(h *head) bool { return h.stale })
		if at < 0 {
			return
		}
		h := f.heads[at]
		changed := h.update()
		f.lessons.noteRun(h)
		if h.stale = false; changed {
			run(h)
		}
	}
}

// restart returns states of the head to run.
func (h *head) restart() []*machine.State {
	if h.runs++; h.runs > mostRuns {
		giveUp(h.state, "no invariant settles")
	}
	h.starts, h.edges = h.states(), nil
	starts := make([]*machine.State, len(h.starts))
	for i, s := range h.starts {
		starts[i] = h.machine.Abstracted(s)
	}
	return starts
}

// ownEdges returns those that lead back to the head.
func (h *head) ownEdges() []*sample {
	return slices.DeleteFunc(slices.Clone(h.edges), func(edge *sample) bool { return edge.summary != h.summary })
}

// follow records that a run of a head has led to s.
func (f *fixpoint) follow(h *head, s *machine.State) *head {
	arrival := f.arrival(s, f.terms.Add(h.rounds, f.terms.Int(1)))
	arrival.from, h.edges = h.summary, append(h.edges, arrival)
	return f.place(arrival)
}

func (f *fixpoint) export() []*Head {
	heads, exported := make([]*Head, len(f.heads)), map[*summary]*Head{}
	for i, h := range f.heads {
		heads[i] = &Head{States: h.starts, Quantities: h.top.quantities, Invariant: slices.Concat(h.top.facts, h.top.polynomials), serial: h.serial, summary: h.summary}
		heads[i].coversEntry = slices.ContainsFunc(h.arrivals, func(a *sample) bool { return a.isEntry })
		heads[i].rounds, heads[i].scopes, exported[h.summary] = h.rounds, h.scopes, heads[i]
	}
	for i, h := range f.heads {
		for _, edge := range h.edges {
			heads[i].Edges = append(heads[i].Edges, Edge{edge.state, exported[edge.summary], edge.values})
		}
	}
	return heads
}

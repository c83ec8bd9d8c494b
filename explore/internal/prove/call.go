package prove

import (
	"maps"
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// A recursive call is the anchor of a fixpoint whose arrivals are the calls that it leads to. A head
// runs without a caller, so its paths end where the function does, and those ends are summarised in
// turn. A call within goes on from that summary, with the head's quantities bound to its own values.
// The first run thus follows the base cases alone, and each later one goes a level further.

// Recursion covers every call that one recursive call leads to.
type Recursion struct {
	Code *object.Code
	// Entry is at the start of the call. Clone a state before running it.
	Entry *machine.State
	// Heads cover that call too. Their Edges are the calls that each makes of the function.
	Heads []*Head
	// ByContract says that the function's postcondition was proved of each call, and assumed of those within.
	ByContract bool

	depth  string // why the calls stay within the limit
	closed bool   // no call ends
}

// recursion is a Recursion that is being worked out.
type recursion struct {
	*fixpoint
	running     *head
	pres, posts object.Value    // tuples of clauses
	unsettled   bool            // something has changed since the heads last ran
	limit       machine.Nesting // that some call is under, or zero
	deepest     machine.Nesting // of any frame in a run
}

// calls holds the summaries of how a head's calls end.
type calls struct {
	endings []*ending
	shapes  int // the head's count when the endings were begun
	// usesCopies says that a call may write or return the head's copies of what is passed, so that the
	// caller's originals are out of date. The endings then tell what has become of each argument too.
	usesCopies bool
}

// ending summarises the returns, or the exceptions, of one structure.
type ending struct {
	*summary
	raises bool
	// usable says that it has been generalised at least once.
	usable bool
}

const mostUnrolledCalls = 5000

// called stops a state that has entered a function which is running already. Recursion on concrete
// values, which does not fork, is left to run.
func (a *attempt) called(s *machine.State) {
	callee := s.Frame
	a.noteNesting(callee.Nesting())
	a.noteLimit(s)
	if isQuantifier(callee) {
		a.metQuantifier = a.metQuantifier || callee.Parent != nil && callee.Parent.Code.Module.HasUserLines()
		if a.structural > 0 {
			a.stops[s], s.Status = atCall, machine.Cut
		}
	}
	if a.summaryOf(callee) != "" {
		a.stops[s], s.Status = atCall, machine.Cut
	}
	if callee.Code.Module.IsPrimitive() {
		return
	}
	summarised := slices.ContainsFunc(a.recursions, func(r *recursion) bool { return r.site.code == callee.Code })
	summarised = summarised || a.branching.summarises(callee.Code)
	outer := callee.Parent
	for outer != nil && outer.Code != callee.Code {
		outer = outer.Parent
	}
	if !summarised && outer != nil && !callee.ForkedSince(outer) && a.unrolledCalls < mostUnrolledCalls {
		a.unrolledCalls++
	} else if summarised || outer != nil {
		a.stops[s], s.Status = atCall, machine.Cut // nothing else stops the machine between two statements
	}
}

// call returns the states that go on after the call which s has entered.
func (a *attempt) call(s *machine.State) flow {
	at := slices.IndexFunc(a.recursions, func(r *recursion) bool { return r.site.code == s.Frame.Code })
	switch {
	case at < 0:
		return a.recurse(s)
	case at < len(a.recursions)-1:
		giveUp(s, "two recursions are entwined")
	}
	r := a.recursions[at]
	callee := r.follow(r.running, s)
	return flow{out: r.after(callee, callee.arrivals[len(callee.arrivals)-1])}
}

func (a *attempt) recurse(s *machine.State) (result flow) {
	if a.isRough {
		a.hasJoined = false // to keep states apart would not help
		giveUp(s, "a recursion takes more precision")
	}
	if a.Recursive != nil {
		a.Recursive()
	}
	a.noteRecursion(s)
	s = a.machine.Abstracted(s)
	r := &recursion{fixpoint: &fixpoint{attempt: a, anchor: &anchor{a.machine.Clone(s), a.context.Now(), site{s.Frame.Code, callSite}}}}
	r.readContract()
	entry := r.arrival(s, a.terms.Int(0))
	entry.isEntry = true
	first := r.place(entry)

	a.recursions = append(a.recursions, r)
	a.noteLimit(s)
	for r.unsettled = true; r.unsettled; {
		r.unsettled = false
		for at := 0; at < len(r.heads); at++ {
			r.update(r.heads[at])
			r.run(r.heads[at])
		}
		for _, h := range r.heads {
			r.update(h)
		}
	}
	a.recursions = a.recursions[:len(a.recursions)-1]

	for _, h := range r.heads {
		result.rests(h.flow)
	}
	covered := &Recursion{Code: r.site.code, Entry: r.state, Heads: r.export(), ByContract: len(r.posts.(*object.Tuple).Items(a.context)) > 0}
	covered.depth = r.boundDepth()
	result.recursions, result.out = append(result.recursions, covered), r.after(first, entry)
	covered.closed = len(result.out) == 0
	return result
}

// readContract finds the clauses that hold of every call within. The precondition is checked at each.
func (r *recursion) readContract() {
	code := r.site.code
	var pres, posts []ir.Clause
	if code.Contract != nil && r.state.InBody() {
		pres, posts = code.Contract.Pre, code.Contract.Post
	}
	if code == r.program.Code && r.state.InBody() {
		posts = r.program.Contract.Post
	}
	if r.precision == exhaustive {
		posts = nil
	}
	posts = slices.DeleteFunc(slices.Clone(posts), func(clause ir.Clause) bool { return clause.UsesOld })
	r.machine.Enter(r.state)
	r.pres, r.posts = r.machine.Clauses(code.Module, pres), r.machine.Clauses(code.Module, posts)
	if promise := r.machine.Promise(code); promise != nil && r.precision != exhaustive {
		r.posts = object.NewTuple(append(slices.Clone(r.posts.(*object.Tuple).Items(r.context)), promise)...)
	}
}

// update brings a head and its endings up to date with their arrivals.
func (r *recursion) update(h *head) {
	if h.stale {
		h.stale = false
		r.unsettled = h.update() || r.unsettled
	}
	if h.calls.shapes != h.summary.shapes {
		h.calls = calls{shapes: h.summary.shapes} // they were about other quantities
	}
	for _, e := range h.endings {
		r.unsettled, e.usable = e.update() || r.unsettled, true
		if !h.usesCopies && h.isCopyUsed(e) {
			h.endings, h.usesCopies, r.unsettled = nil, true, true
			return
		}
	}
}

// isCopyUsed reports whether an ending has written, or holds on to, one of the head's copies.
func (h *head) isCopyUsed(e *ending) bool {
	return slices.ContainsFunc(e.arrivals, func(end *sample) bool {
		isPool := func(pool input.Shape) bool {
			summarised, ok := pool.(*input.Pool)
			return ok && end.copiesFrom < summarised.Born && summarised.Born < end.copiesTo
		}
		isCopy := func(o object.Mutable) bool {
			member := end.membership(o)
			return !end.copiesFrom.Precedes(o) && end.copiesTo.Precedes(o) || member != nil && isPool(member.Pool)
		}
		revised, _ := input.Revised(&end.state.Heap, &h.state.Heap)
		return slices.ContainsFunc(slices.Concat(end.state.Heap.Changed(end.start), e.copied[end].objects), isCopy) ||
			slices.ContainsFunc(slices.Concat(revised, e.copied[end].pools), isPool)
	})
}

// run follows a head to its ends.
func (r *recursion) run(h *head) {
	r.running, h.flow = h, flow{}
	from := r.context.Now()
	starts := h.restart()
	to := r.context.Now()
	for i, start := range starts {
		arguments := argumentsOf(start)
		var passed []object.Part
		if h.usesCopies {
			_, passed = start.Frame.Parts()
			passed = slices.DeleteFunc(passed, func(p object.Part) bool { return !h.singles[p.Name] })
		}
		start.Detach()
		ran := r.advance(nil, r.passing(start, "assume_all", r.pres, arguments)...)
		h.flow.rests(ran)
		for _, s := range ran.out {
			for _, checked := range r.checked(s, arguments) {
				end := r.newArrival(r.anchor, checked, append(slices.Clip(passed), object.Part{Name: "__return__", Value: s.Value}), r.terms.Int(0))
				end.copiesFrom, end.copiesTo, end.start = from, to, &h.starts[i].Heap
				r.end(h, end, s.Status == machine.Raised)
			}
		}
	}
}

func argumentsOf(s *machine.State) *object.Tuple {
	return object.NewTuple(slices.Clone(s.Frame.Regs[:s.Frame.Code.Signature.Count()])...)
}

// checked returns the states of a call that has ended, once they are shown to meet the postcondition.
func (r *recursion) checked(s *machine.State, arguments *object.Tuple) []*machine.State {
	switch s.Status {
	case machine.Returned:
		values := object.NewTuple(append(slices.Clone(arguments.Items(r.context)), s.Value, s.Value, object.None)...)
		return r.passing(r.machine.Clone(s), "require_all", r.posts, values)
	case machine.Raised:
		return []*machine.State{s}
	}
	return nil
}

// passing runs a function of the prelude on some clauses, and returns the states of s after it.
func (r *recursion) passing(s *machine.State, helper string, clauses, values object.Value) (passed []*machine.State) {
	if len(clauses.(*object.Tuple).Items(r.context)) == 0 {
		return []*machine.State{s}
	}
	frame, before, now := s.Frame, r.machine.Clone(s).Heap, r.context.Now()
	r.machine.Begin(s, r.context.Helper(helper), clauses, values)
	for _, after := range r.advance(nil, s).out {
		if after.Status != machine.Returned {
			giveUp(r.state, "the contract does not hold of every call")
		}
		// CPython runs no clause, so an iterator that one uses up would still have its items.
		members := input.Members(&after.Heap) // which are old, though the clause may be the first to read them
		if slices.ContainsFunc(after.Heap.Changed(&before), func(changed object.Mutable) bool {
			return now.Precedes(changed) || slices.ContainsFunc(members, func(m input.Membership) bool { return m.Object == changed })
		}) {
			giveUp(r.state, "the contract changes what it is about")
		}
		if after.Outcome = (machine.Outcome{}); frame != nil {
			after.Frame = after.Own(frame)
		}
		passed = append(passed, after)
	}
	return passed
}

// end gives the end of a call to the ending of its structure.
func (r *recursion) end(h *head, end *sample, raises bool) {
	at := slices.IndexFunc(h.endings, func(e *ending) bool { return e.raises == raises && r.alike(e.arrivals[0], end) })
	if at < 0 {
		if at = len(h.endings); at == mostHeads {
			giveUp(r.state, "the results take too many forms")
		}
		e := &ending{summary: r.newSummary(&anchor{r.state, r.now, site{r.site.code, returnSite}}, nil), raises: raises}
		e.caller, h.endings = h.summary, append(h.endings, e)
	}
	h.endings[at].arrivals = append(h.endings[at].arrivals, end)
}

// after returns the states in which a call may end, as far as is known.
func (r *recursion) after(h *head, call *sample) (states []*machine.State) {
	if h.picture == nil {
		r.unsettled = true
		return nil
	}
	with := h.generalise() // which gives the call its values
	if with.shape.String() != h.shape.String() {
		r.unsettled = true
		return nil
	}
	for _, e := range h.endings {
		if !e.usable {
			continue
		}
		suffix := serialLabel(r.next(), "call")
		ended, results := each(r.attempt, call.state, func(s *machine.State) object.Value {
			b := r.newBinding(suffix, call.values)
			b.objects = e.rewritten(call, with.copied[call])
			r.outdate(s, h, e, with.copied[call], b.objects)
			roots := e.realise(b)
			return roots[len(roots)-1]
		})
		for i, s := range ended {
			if e.raises {
				r.machine.Replace(s, "raise_again", results[i])
			} else {
				r.machine.Replace(s, "return_assuming", results[i], r.posts, argumentsOf(s))
			}
		}
		states = append(states, ended...)
	}
	return states
}

// rewritten returns the caller's objects whose new content the ending gives, by their parameters.
func (e *ending) rewritten(call *sample, passed *originals) map[string]object.Mutable {
	objects := map[string]object.Mutable{}
	for _, argument := range call.roots {
		original, ok := argument.Value.(object.Mutable)
		if ok && e.singles[argument.Name] && slices.Contains(passed.objects, original) && call.membership(original) == nil {
			objects[argument.Name] = original
		}
	}
	return objects
}

// outdate poisons what a caller holds and the call may have changed, where the ending does not say how.
func (r *recursion) outdate(s *machine.State, h *head, e *ending, passed *originals, rewritten map[string]object.Mutable) {
	pools := slices.Clone(e.revised)
	if h.usesCopies {
		for _, original := range passed.objects {
			if !slices.Contains(slices.Collect(maps.Values(rewritten)), original) {
				r.context.Move(original)
			}
		}
		for _, pool := range passed.pools {
			input.Revise(&s.Heap, pool, nil)
		}
		pools = append(pools, passed.pools...)
	}
	for _, member := range input.Members(&s.Heap) {
		if !r.now.Precedes(member.Object) && slices.ContainsFunc(pools, func(p input.Shape) bool { return p.String() == member.Pool.String() }) {
			r.context.Move(member.Object)
		}
	}
}

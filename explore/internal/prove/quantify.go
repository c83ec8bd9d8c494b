package prove

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// A call of all or any on a generator that changes nothing is a quantified formula. One iteration of each
// of the generator's loops is run at an arbitrary index, and the condition on which it goes on is said of every index.

// mostQuantifierSteps bounds the work that is lost on a generator which turns out to be no formula.
const mostQuantifierSteps = 2000

// isQuantifier reports whether a frame is that of all or any, called on a generator.
func isQuantifier(f *machine.Frame) bool {
	if !f.Code.Module.IsPrimitive() || f.Code.Name != "all" && f.Code.Name != "any" {
		return false
	}
	_, ok := f.Regs[0].(*object.Generator)
	return ok
}

// quantifier evaluates one call.
type quantifier struct {
	*attempt
	generator *object.Generator
	// verdict is what the call returns if it stops early.
	verdict object.Value
	steps   int
	// touched lists the objects that some iteration has written.
	touched []object.Mutable
}

// quantify makes the call that s has entered return a formula. If it cannot, s goes on as it is.
func (a *attempt) quantify(s *machine.State) {
	t := a.terms
	q := &quantifier{attempt: a, generator: s.Frame.Regs[0].(*object.Generator), verdict: object.Bool(s.Frame.Code.Name == "any")}
	start, now, serial, asked := a.machine.Abstracted(s), a.context.Now(), a.serial, len(a.asked)
	since := start.Steps
	start.Detach()
	ends, _, ok := q.sweep(nil, start)
	a.asked = a.asked[:asked]
	if !ok || slices.ContainsFunc(ends, func(end *machine.State) bool { return !q.isPure(s, end) }) {
		return
	}
	stops := slices.DeleteFunc(slices.Clone(ends), func(end *machine.State) bool { return end.Value != q.verdict })
	rest := slices.DeleteFunc(ends, func(end *machine.State) bool { return end.Value == q.verdict })
	result := q.whether(s, stops, rest)
	if result == nil || isMadeSince(result, since, serial) {
		return
	}
	if q.verdict == object.False {
		result = t.Not(result)
	}
	a.machine.Enter(s)
	for _, old := range q.touched {
		if now.Precedes(old) {
			a.context.Poison(old, object.Cut{Kind: object.Unmodelled, Why: "a proof cannot follow what is left of a generator after all or any"})
		}
	}
	a.machine.Replace(s, "return_assuming", object.BoolOf(result), object.NewTuple(), object.NewTuple())
}

// isPure reports whether all that has happened since an earlier state shows in the objects that were written, and notes those.
func (q *quantifier) isPure(before, after *machine.State) bool {
	q.touched = union(q.touched, after.Heap.Changed(&before.Heap))
	return after.Heap.Inputs == before.Heap.Inputs && after.SharesEffects(before)
}

// whether returns the condition on which a state leads to one of some states, and not to one of the others.
// It is nil unless their paths exclude each other.
func (q *quantifier) whether(from *machine.State, some, others []*machine.State) *term.Term {
	t, shared := q.terms, from.Path.Len()
	for _, a := range some {
		for _, b := range others {
			if conds := b.Path.Conds()[shared:]; !slices.ContainsFunc(a.Path.Conds()[shared:], func(cond *term.Term) bool { return slices.Contains(conds, t.Not(cond)) }) {
				return nil
			}
		}
	}
	if len(others) == 0 {
		return t.Bool(true)
	}
	ways := decisions(t, shared, slices.Concat(some, others))
	if len(others) < len(some) {
		return t.Not(t.Or(ways[len(some):]...))
	}
	return t.Or(ways[:len(some)]...)
}

// sweep runs a state until the call returns, or it is back at the head of a loop of the generator's.
func (q *quantifier) sweep(within *ir.Loop, start *machine.State) (ends, back []*machine.State, ok bool) {
	for waiting := []*machine.State{start}; len(waiting) > 0; {
		s := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		stop := q.stops[s]
		delete(q.stops, s)
		if q.steps++; q.steps > mostQuantifierSteps {
			return nil, nil, false
		}
		_, isBool := s.Value.(object.Bool)
		strays := false
		switch {
		case s.Status == machine.Dropped:
		case s.Status == machine.Returned && isBool && (within == nil || s.Value == q.verdict):
			ends = append(ends, s)
		case s.Status != machine.Running:
			strays = true
		case stop == atCall && isQuantifier(s.Frame):
			q.quantify(s)
			waiting = append(waiting, s)
		case stop == atCall:
			strays = true
		case stop == atLoopHead && s.Frame.Parent != nil:
			loop := &s.Frame.Code.Loops[s.Frame.Code.Code[s.Frame.PC-1].N]
			isOwn := s.Frame.Generator == q.generator
			if isOwn && loop == within {
				back = append(back, s)
			} else if isOwn && within != nil && (loop.Head < within.Head || loop.Head >= within.End) {
				strays = true
			} else if q.isShort(s, loop) {
				waiting = append(waiting, s)
			} else if after := q.skip(s, loop, isOwn); after != nil {
				waiting = append(waiting, after...)
			} else {
				strays = true
			}
		default:
			waiting = append(append(waiting, s), q.step(s)...)
		}
		if strays && !q.solver.Refutes(s.Path) {
			return nil, nil, false
		}
	}
	return ends, back, true
}

func (q *quantifier) isShort(s *machine.State, loop *ir.Loop) bool {
	const few = 8
	if loop.Iterator == ir.NoReg {
		return false
	}
	q.machine.Enter(s)
	remaining, counted := object.Remaining(q.context, s.Frame.Regs[loop.Iterator])
	return counted && remaining <= few
}

// skip returns the states after a loop of the generator's, at whose head s stands: one in which the
// iterator has come to its end, and one in which the call has stopped early. It is nil if the loop does more than test.
func (q *quantifier) skip(s *machine.State, loop *ir.Loop, isOwn bool) []*machine.State {
	if !isOwn || loop.Iterator == ir.NoReg {
		return nil
	}
	t, w := q.terms, walk{attempt: q.attempt}
	q.machine.Enter(s)
	if w.add(s.Frame.Regs[loop.Iterator]); w.count == nil {
		return nil
	}
	index := someInt(t, serialLabel(q.next(), "index"))
	probe, now, serial := w.after(s, index), q.context.Now(), q.serial
	probe.Path = q.solver.Extend(probe.Path, t.And(t.Le(t.Int(0), index), t.Lt(index, w.count)))
	from, since := q.machine.Clone(probe), probe.Steps
	ends, back, ok := q.sweep(loop, probe)
	if !ok || slices.ContainsFunc(slices.Concat(ends, back), func(end *machine.State) bool { return !q.isPure(s, end) }) ||
		slices.ContainsFunc(back, func(next *machine.State) bool { return !q.onlyAdvances(&w, s, next, now, t.Add(index, t.Int(1))) }) {
		return nil
	}
	goesOn := q.whether(from, back, ends)
	if goesOn == nil || isMadeSince(goesOn, since, serial) {
		return nil
	}
	always := t.All(w.count, func(i *term.Term) *term.Term { return t.Substitute(goesOn, map[*term.Term]*term.Term{index: i}) })
	finished := w.after(s, t.Max(w.count, t.Int(0)))
	finished.Path = q.solver.Extend(s.Path, always)
	after := []*machine.State{finished}
	if always == t.Bool(false) {
		after = []*machine.State{}
	}
	if len(ends) > 0 && always != t.Bool(true) {
		ends[0].Path = q.solver.Extend(s.Path, t.Not(always))
		after = append(after, ends[0])
	}
	return after
}

// onlyAdvances reports whether next is s after so many steps of the iterators, but for what no iteration can read.
func (q *quantifier) onlyAdvances(w *walk, s, next *machine.State, now object.Moment, steps *term.Term) bool {
	_, before := s.Frame.Parts()
	_, after := next.Frame.Parts()
	if !slices.EqualFunc(before, after, isSamePart) {
		return false
	}
	q.machine.Enter(next)
	for _, c := range w.counters {
		if layout := object.LayoutOf(q.context, c.holder); layout == nil || layout.Tag != c.layout.Tag || !slices.EqualFunc(layout.Parts, c.partsAfter(q.terms, steps), isSamePart) {
			return false
		}
	}
	q.machine.Enter(s)
	return !slices.ContainsFunc(next.Heap.Changed(&s.Heap), func(changed object.Mutable) bool {
		if cell, ok := changed.(*object.Cell); ok && now.Precedes(cell) && !q.context.Poisoned(cell) && cell.Get(q.context) == nil {
			return false // an iteration that read it before it wrote would have failed
		}
		return now.Precedes(changed) && changed != q.generator && !slices.ContainsFunc(w.counters, func(c counter) bool { return c.holder == changed })
	})
}

func isSamePart(a, b object.Part) bool { return a.Name == b.Name && object.Same(a.Value, b.Value) }

// walk is a guess at how an iterator moves, which the run of an iteration then checks.
type walk struct {
	*attempt
	counters []counter
	count    *term.Term // of the items that are left; it may be negative
}

// counter is an object with one int that moves in constant steps.
type counter struct {
	holder object.Mutable
	layout *object.Layout
	part   int
	first  *term.Term
	step   int64
}

func (c counter) partsAfter(t *term.Table, steps *term.Term) []object.Part {
	parts := slices.Clone(c.layout.Parts)
	parts[c.part].Value = object.IntOf(t.Add(c.first, t.Scale(term.N(c.step), steps)))
	return parts
}

// add takes in an iterator, or those within a zip or an enumerate.
func (w *walk) add(v object.Value) {
	c, t := w.context, w.terms
	if tuple, ok := v.(*object.Tuple); ok {
		items, _ := tuple.Listed()
		for _, item := range items {
			w.add(item)
		}
	}
	holder, ok := v.(object.Mutable)
	layout := object.LayoutOf(c, v)
	if !ok || layout == nil || len(layout.Parts) < 2 {
		return
	}
	intAt := func(parts []object.Part, at int) *term.Term {
		if object.MergeClass(parts[at].Value) != object.IntType {
			return nil
		}
		return c.IntTerm(parts[at].Value)
	}
	if x, ok := v.(*object.Instance); ok && x.Type().IsLibrary() {
		for at, part := range layout.Parts {
			if first := intAt(layout.Parts, at); first != nil {
				w.counters = append(w.counters, counter{holder, layout, at, first, 1})
			} else if _, isClass := part.Value.(*object.Type); !isClass && part.Value != nil {
				w.add(part.Value)
			}
		}
	}
	first := intAt(layout.Parts, 0)
	if layout.RoleOf(0, 0) != object.Position || first == nil {
		return
	}
	var end *term.Term
	step := int64(1)
	if source, ok := layout.Parts[1].Value.(*object.Range); ok {
		parts := object.LayoutOf(c, source).Parts
		if by, known := parts[2].Value.(object.Int); known && by*by == 1 {
			end, step = intAt(parts, 1), int64(by)
		}
	} else if view := c.ViewOf(layout.Parts[1].Value); view != nil {
		end = view.Len()
	} else if size := partNamed(layout.Parts, object.Hidden+"size"); size != nil {
		end = c.IntTerm(size)
	}
	if end == nil {
		return
	}
	left := t.Scale(term.N(step), t.Sub(end, first))
	if w.counters = append(w.counters, counter{holder, layout, 0, first, step}); w.count != nil {
		left = t.Min(left, w.count)
	}
	w.count = left
}

// after returns s with the iterators so many steps further.
func (w *walk) after(s *machine.State, steps *term.Term) *machine.State {
	later := w.machine.Abstracted(s)
	w.machine.Enter(later)
	for _, c := range w.counters {
		var values []object.Value
		for _, part := range c.partsAfter(w.terms, steps) {
			values = append(values, part.Value)
		}
		c.layout.Fill(w.context, c.holder, values)
	}
	w.context.Wrote = false
	return later
}

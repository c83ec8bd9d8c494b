package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// relation says what a value has to do with a thing.
type relation uint8

const (
	is    relation = iota
	holds          // it is a container that was made after the import, with the thing at some depth
	// receives is holds, learnt from a store into the container. It flows backwards, to the container's aliases.
	receives
)

type fact struct {
	relation
	*thing
}

const relations = 3

// node stands for the values of a register between two writes, or of a variable or an attribute.
type node struct {
	// facts have been passed on, and fresh ones wait for that.
	facts, fresh []word
	to, from     []*node
	conversions  []conversion
	uses         []use
	// offered holds the facts that have come this far.
	offered factSet
	// made is the step that gives the value, if there is just one.
	made     *step
	constant ir.Constant
	literal  bool // constant is set
	// classes are those of which the value is known to be an instance.
	classes []*object.Type
	// open says that callers outside the loaded source may pass it.
	open bool
}

// conversion is an edge along which one relation turns into another.
type conversion struct {
	had, gets relation
	to        *node
}

// use is what is done for each thing that has a relation to a node.
type use struct {
	relation
	do func(*thing)
}

// graph spreads facts along its edges, by difference propagation.
type graph struct {
	numbered []*thing // those that have entered, by their numbers less one
	waiting  []*node  // with fresh facts
	// work counts what has been done, and allowed what the size of the source and the heap pays for.
	work, allowed int
}

// The work that is allowed is leastWork, which takes about half a second, and workPerItem for each instruction and object.
const (
	leastWork   = 8_000_000
	workPerItem = 100
)

func (g *graph) add(n *node, f fact) {
	if f.thing.number == 0 {
		g.numbered = append(g.numbered, f.thing)
		f.thing.number = int32(len(g.numbered))
	}
	g.offer(n, wordOf(f.relation, f.thing.number))
}

func (g *graph) offer(n *node, w word) {
	g.work++
	if w = n.offered.add(w); len(n.classes) > 0 {
		for number := range w.numbers() {
			if !n.admits(fact{w.relation(), g.numbered[number-1]}) {
				w.bits &^= wordOf(is, number).bits
			}
		}
	}
	if w.bits == 0 {
		return
	}
	if len(n.fresh) == 0 {
		g.waiting = append(g.waiting, n)
	}
	n.fresh = merged(n.fresh, w)
}

// scalars are the classes whose instances hold nothing.
var scalars = []*object.Type{object.IntType, object.BoolType, object.FloatType, object.StrType, object.BytesType}

// admits reports whether a fact agrees with the classes that the node is known to have.
func (n *node) admits(f fact) bool {
	if f.relation != is || f.lent != nil { // a cached result may be of any class
		return !slices.Contains(scalars, n.classes[0])
	}
	fits := func(class *object.Type) bool { return slices.ContainsFunc(n.classes, class.IsSubclass) }
	return f.library != nil && fits(object.ModuleType) || f.class != nil && fits(f.class) || slices.ContainsFunc(f.values, func(v object.Value) bool { return fits(v.Type()) })
}

// flow makes every value of one node a value of another.
func (g *graph) flow(from, to *node) {
	if from == to {
		return
	}
	from.to, to.from = append(from.to, to), append(to.from, from)
	for _, w := range from.facts {
		if w.relation() != receives {
			g.offer(to, w)
		}
	}
	for _, w := range to.facts {
		if w.relation() == receives {
			g.offer(from, w)
		}
	}
}

// each calls do for every thing that has the relation to a node, now or later.
func (g *graph) each(n *node, r relation, do func(*thing)) {
	n.uses = append(n.uses, use{r, do})
	for _, w := range n.facts {
		g.run(use{r, do}, w)
	}
}

func (g *graph) run(u use, w word) {
	if w.relation() == u.relation {
		for number := range w.numbers() {
			g.work++
			u.do(g.numbered[number-1])
		}
	}
}

// convert gives one node a relation to whatever has another relation to a second.
func (g *graph) convert(from *node, had relation, to *node, gets relation) {
	from.conversions = append(from.conversions, conversion{had, gets, to})
	for _, w := range from.facts {
		if w.relation() == had {
			g.offer(to, w.as(gets))
		}
	}
}

// put has a container take a value, by the relation holds or receives.
func (g *graph) put(value, container *node, r relation) {
	if !value.literal {
		g.convert(value, is, container, r)
		g.convert(value, holds, container, r)
	}
}

// solve spreads the facts until none is new. It reports whether the allowed work was enough.
func (g *graph) solve() bool {
	var round []*node
	for len(g.waiting) > 0 {
		round, g.waiting = g.waiting, round[:0]
		for _, n := range round {
			if g.work > g.allowed {
				return false
			}
			fresh := n.fresh
			n.fresh = nil
			for _, w := range fresh {
				g.spread(n, w)
			}
		}
	}
	return true
}

func (g *graph) spread(n *node, w word) {
	neighbours := n.to
	n.facts = merged(n.facts, w)
	if w.relation() == receives {
		neighbours = n.from
		g.offer(n, w.as(holds))
	}
	for _, next := range neighbours {
		g.offer(next, w)
	}
	for _, edge := range n.conversions {
		if edge.had == w.relation() {
			g.offer(edge.to, w.as(edge.gets))
		}
	}
	for _, u := range n.uses {
		g.run(u, w)
	}
}

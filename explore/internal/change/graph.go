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

// node stands for the values of a register between two writes, or of a variable or an attribute.
type node struct {
	facts    []fact
	to, from []*node
	uses     []func(fact)
	// offered is a sparse bit set of the facts that have come this far, by their numbers.
	offered map[int32]uint64

	// made is the step that gives the value, if there is just one.
	made     *step
	constant ir.Constant
	literal  bool // constant is set
	// classes are those of which the value is known to be an instance.
	classes []*object.Type
	// open says that callers outside the loaded source may pass it.
	open bool
}

type arrival struct {
	*node
	fact
}

// graph spreads facts along its edges.
type graph struct {
	numbered int32 // counts the things that have entered
	waiting  []arrival
	// work counts what has been done, and allowed what the size of the source and the heap pays for.
	work, allowed int
}

// workPerItem is what one instruction, or one object, adds to the work that is allowed.
const workPerItem = 200

func (g *graph) add(n *node, f fact) {
	g.work++
	if f.thing.number == 0 {
		g.numbered++
		f.thing.number = g.numbered
	}
	number := 3*f.thing.number + int32(f.relation)
	word, bit := number/64, uint64(1)<<(number%64)
	if n.offered[word]&bit != 0 {
		return
	}
	if n.offered == nil {
		n.offered = map[int32]uint64{}
	}
	if n.offered[word] |= bit; n.admits(f) {
		g.waiting = append(g.waiting, arrival{n, f})
	}
}

// scalars are the classes whose instances hold nothing.
var scalars = []*object.Type{object.IntType, object.BoolType, object.FloatType, object.StrType, object.BytesType}

// admits reports whether a fact agrees with what is known of the node's class.
func (n *node) admits(f fact) bool {
	if len(n.classes) == 0 {
		return true
	}
	if f.relation != is || f.lent != nil { // a cached result may be of any class
		return !slices.Contains(scalars, n.classes[0])
	}
	fits := func(class *object.Type) bool { return slices.ContainsFunc(n.classes, class.IsSubclass) }
	return f.lent != nil || f.class != nil && fits(f.class) || slices.ContainsFunc(f.values, func(v object.Value) bool { return fits(v.Type()) })
}

// flow makes every value of one node a value of another.
func (g *graph) flow(from, to *node) {
	if from == to {
		return
	}
	from.to, to.from = append(from.to, to), append(to.from, from)
	for _, f := range from.facts {
		if f.relation != receives {
			g.add(to, f)
		}
	}
	for _, f := range to.facts {
		if f.relation == receives {
			g.add(from, f)
		}
	}
}

// each calls use for every thing that has the relation to a node, now or later.
func (g *graph) each(n *node, r relation, use func(*thing)) {
	filtered := func(f fact) {
		if g.work++; f.relation == r {
			use(f.thing)
		}
	}
	n.uses = append(n.uses, filtered)
	for _, f := range n.facts {
		filtered(f)
	}
}

// convert gives one node a relation to whatever has another relation to a second.
func (g *graph) convert(from *node, had relation, to *node, gets relation) {
	g.each(from, had, func(t *thing) { g.add(to, fact{gets, t}) })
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
	for at := 0; at < len(g.waiting); at++ {
		if g.work > g.allowed {
			return false
		}
		n, f := g.waiting[at].node, g.waiting[at].fact
		n.facts = append(n.facts, f)
		neighbours := n.to
		if f.relation == receives {
			neighbours = n.from
			g.add(n, fact{holds, f.thing})
		}
		for _, next := range neighbours {
			g.add(next, f)
		}
		for _, use := range n.uses {
			use(f)
		}
	}
	return true
}

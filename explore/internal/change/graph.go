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

// factNumber is a fact in a form that is small, and that the garbage collector need not follow.
type factNumber int32

const relations = 3

func (n factNumber) relation() relation { return relation(n % relations) }

// node stands for the values of a register between two writes, or of a variable or an attribute.
type node struct {
	facts    []factNumber
	to, from []*node
	uses     []func(fact)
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

type arrival struct {
	*node
	fact factNumber
}

// graph spreads facts along its edges.
type graph struct {
	numbered []*thing // those that have entered, by their numbers less one
	waiting  []arrival
	// work counts what has been done, and allowed what the size of the source and the heap pays for.
	work, allowed int
}

// workPerItem is what one instruction, or one object, adds to the work that is allowed.
const workPerItem = 200

func (g *graph) add(n *node, f fact) {
	if f.thing.number == 0 {
		g.numbered = append(g.numbered, f.thing)
		f.thing.number = int32(len(g.numbered))
	}
	g.offer(n, factNumber(relations*f.thing.number+int32(f.relation)))
}

func (g *graph) offer(n *node, number factNumber) {
	if g.work++; n.offered.add(int32(number)) && n.admits(g.fact(number)) {
		g.waiting = append(g.waiting, arrival{n, number})
	}
}

func (g *graph) fact(number factNumber) fact {
	return fact{number.relation(), g.numbered[number/relations-1]}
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
	return f.library != nil && fits(object.ModuleType) || f.class != nil && fits(f.class) || slices.ContainsFunc(f.values, func(v object.Value) bool { return fits(v.Type()) })
}

// flow makes every value of one node a value of another.
func (g *graph) flow(from, to *node) {
	if from == to {
		return
	}
	from.to, to.from = append(from.to, to), append(to.from, from)
	for _, f := range from.facts {
		if f.relation() != receives {
			g.offer(to, f)
		}
	}
	for _, f := range to.facts {
		if f.relation() == receives {
			g.offer(from, f)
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
		filtered(g.fact(f))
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
	var round []arrival
	for len(g.waiting) > 0 {
		round, g.waiting = g.waiting, round[:0]
		for _, a := range round {
			if g.work > g.allowed {
				return false
			}
			g.spread(a.node, a.fact)
		}
	}
	return true
}

func (g *graph) spread(n *node, number factNumber) {
	f, neighbours := g.fact(number), n.to
	n.facts = append(n.facts, number)
	if f.relation == receives {
		neighbours = n.from
		g.add(n, fact{holds, f.thing})
	}
	for _, next := range neighbours {
		g.offer(next, number)
	}
	for _, use := range n.uses {
		use(f)
	}
}

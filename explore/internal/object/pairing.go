package object

import (
	"math"
	"slices"
	"strconv"
)

// Joiner says what becomes of the places at which two heaps of one shape differ. Each method returns
// what the right heap is to hold there, or nil if the two do not go together.
type Joiner interface {
	// Scalars joins two different ints, bools, floats or strings, both of one class.
	Scalars(name string, left, right Value) Value
	// Sequences joins the contents of two lists or tuples that cannot be matched item by item.
	Sequences(name string, left, right View) View
}

// Pairing walks two heaps side by side from their roots, and matches their objects one to one. It
// succeeds if the two have the same shape, and leaves the joined content in the right one, which is
// the context's heap. A failure leaves that half written.
type Pairing struct {
	c           *Context
	left, right *Heap
	joiner      Joiner
	rightOf     map[Value]Value
	joined      map[Value]Value // by the right object, of which only a tuple is ever replaced
	waiting     []pair
	failed      bool
	// Something that is not walked may hold any older object. That is safe only while each object
	// is paired with itself.
	blind, renamed bool
	// ancestor, if set, is where both heaps come from. Its objects are walked only if they were written since.
	ancestor *Ancestor
}

type pair struct {
	name        string
	left, right Value
}

// NewPairing pairs left with the context's heap. Neither may own an object that the other sees.
func (c *Context) NewPairing(left *Heap, joiner Joiner) *Pairing {
	return &Pairing{
		c: c, left: left, right: c.Heap, joiner: joiner, rightOf: map[Value]Value{}, joined: map[Value]Value{},
		failed: left.Inputs != c.Heap.Inputs || left.identities != c.Heap.identities,
		blind:  left.hashes != nil || left.ids != nil,
	}
}

// Require fails the pairing unless same is true, and reports whether it still stands.
func (p *Pairing) Require(same bool) bool {
	p.failed = p.failed || !same
	return !p.failed
}

// Finish pairs all that the values given so far, the modules and the inputs lead to. It reports
// whether the heaps match.
func (p *Pairing) Finish() bool {
	if p.drain(); p.failed {
		return false
	}
	since := &Heap{}
	if p.ancestor != nil {
		since = p.ancestor.Heap
	}
	for _, written := range slices.Concat(p.left.Changed(since), p.right.Changed(since)) {
		if p.ancestor.Has(written) {
			p.waiting = append(p.waiting, pair{"", written, written})
		} else if _, isModule := written.(*Module); isModule {
			p.same("", written)
		}
	}
	if inputs := p.right.Inputs; inputs != nil {
		for name, object := range inputs.Objects() {
			p.same(name, object)
		}
	}
	if p.drain(); p.blind {
		for _, written := range slices.Concat(p.left.Changed(p.right), p.right.Changed(p.left)) {
			p.same("", written)
		}
		p.drain()
	}
	return p.Require(!p.blind || !p.renamed)
}

func (p *Pairing) drain() {
	for ; len(p.waiting) > 0 && !p.failed; p.waiting = p.waiting[1:] {
		p.contents(p.waiting[0])
	}
}

// Values pairs what stands at one place, and returns what is to stand there on the right.
func (p *Pairing) Values(name string, left, right Value) Value {
	if p.failed || Indistinguishable(left, right) || !p.Require(left != nil && right != nil) {
		return right
	}
	if isScalar(left) && isScalar(right) && left.Type() == right.Type() {
		if joined := p.joiner.Scalars(name, left, right); p.Require(joined != nil) {
			return joined
		}
		return right
	}
	if p.ancestor.Has(left) || p.ancestor.Has(right) {
		p.Require(left == right)
		return right
	}
	if earlier, seen := p.rightOf[left]; seen || p.joined[right] != nil {
		if p.Require(earlier == right) {
			return p.joined[right]
		}
		return right
	}
	p.rightOf[left], p.joined[right], p.renamed = right, right, p.renamed || left != right
	if a, ok := left.(*Tuple); ok {
		if b, ok := right.(*Tuple); p.Require(ok && p.c.depth < maxDepth) {
			p.c.depth++
			defer p.c.ascend()
			if content, changed := p.sequences(name, &a.Sequence, &b.Sequence); changed {
				p.joined[right] = &Tuple{content}
			}
		}
	} else {
		p.waiting = append(p.waiting, pair{name, left, right})
	}
	return p.joined[right]
}

// fixed pairs a place that cannot be given a joined value.
func (p *Pairing) fixed(name string, left, right Value) {
	if isScalar(left) {
		p.Require(Indistinguishable(left, right))
	} else {
		p.Require(p.Values(name, left, right) == right)
	}
}

func (p *Pairing) same(name string, v Value) { p.fixed(name, v, v) }

// all pairs values by position. It returns the joined ones, or nil if right is to stay.
func (p *Pairing) all(left, right []Value, name func(at int) string) (joined []Value) {
	if !p.Require(len(left) == len(right)) {
		return nil
	}
	for at := 0; at < len(right) && !p.failed; at++ {
		if Indistinguishable(left[at], right[at]) {
			continue
		}
		if v := p.Values(name(at), left[at], right[at]); v != right[at] {
			if joined == nil {
				joined = slices.Clone(right)
			}
			joined[at] = v
		}
	}
	return joined
}

func (p *Pairing) sequences(name string, left, right *Sequence) (joined Sequence, changed bool) {
	if left.view == nil && right.view == nil && len(left.items) == len(right.items) {
		items := p.all(left.items, right.items, func(at int) string { return name + "[" + strconv.Itoa(at) + "]" })
		return Sequence{items: items}, items != nil
	}
	if left.view == right.view && left.view != nil {
		p.blind = p.blind || left.view.Uniform() == nil
		return Sequence{}, false
	}
	view := p.joiner.Sequences(name, left.AsView(p.c), right.AsView(p.c))
	return Sequence{view: view}, p.Require(view != nil) && view != right.view
}

func isScalar(v Value) bool {
	switch v.(type) {
	case Int, *BigInt, SymInt, Bool, SymBool, Float, SymFloat, *Str:
		return true
	}
	return false
}

// Indistinguishable reports whether two values, either of which may be nil, are plainly the same and
// hold no object.
func Indistinguishable(a, b Value) bool {
	switch x := a.(type) {
	case nil, Int, Bool, SymInt, SymBool, SymFloat, *Singleton, *Native, *Opaque:
		return a == b
	case Float:
		y, ok := b.(Float)
		return ok && math.Float64bits(float64(x)) == math.Float64bits(float64(y))
	case *BigInt:
		y, ok := b.(*BigInt)
		return ok && x.num.Equal(y.num)
	case *Str:
		y, ok := b.(*Str)
		return ok && (x == y || x.IsConcrete() && y.IsConcrete() && slices.Equal(x.runes, y.runes))
	case *Type:
		return x.native && a == b
	}
	return false
}

package object

import (
	"slices"

	"pinaka-go/incremental/term"
)

// contents pairs what two objects hold. A kind of object that is not listed matches only itself, unchanged.
func (p *Pairing) contents(objects pair) {
	name, left, right := objects.name, objects.left, objects.right
	if a, b := p.spoiltIn(p.left, left), p.spoiltIn(p.right, right); a || b {
		p.Require(a && b && left == right)
		return
	}
	switch b := right.(type) {
	case *List:
		if a, ok := left.(*List); p.Require(ok) {
			if content, changed := p.sequences(name, readLeft(p, &a.cell), b.read(p.c)); changed {
				b.replace(p.c, content)
			}
		}
	case *Dict:
		if a, ok := left.(*Dict); p.Require(ok && a.linked == b.linked) {
			p.tables(name, readLeft(p, &a.cell), b)
		}
	case *Set:
		if a, ok := left.(*Set); p.Require(ok && a.class == b.class) {
			p.tables(name, readLeft(p, &a.cell), b)
		}
	case *Instance:
		if a, ok := left.(*Instance); p.Require(ok && a.class == b.class && a.input == b.input) {
			p.instances(name, a, b)
		}
	case *Module:
		if p.Require(left == right) {
			p.globals(b)
		}
	case *Cell:
		if a, ok := left.(*Cell); p.Require(ok) {
			p.boxes(name, &a.cell, &b.cell, b)
		}
	default:
		p.iterators(name, left, right)
	}
}

func (p *Pairing) iterators(name string, left, right Value) {
	switch b := right.(type) {
	case *SequenceIterator:
		if a, ok := left.(*SequenceIterator); p.Require(ok) {
			p.fixed(name, a.source, b.source)
			p.boxes(name, &a.cell, &b.cell, b)
		}
	case *RangeIterator:
		if a, ok := left.(*RangeIterator); p.Require(ok && *a.source == *b.source) {
			p.boxes(name, &a.cell, &b.cell, b)
		}
	case *Generator:
		if a, ok := left.(*Generator); p.Require(ok) {
			p.generators(*readLeft(p, &a.cell), b)
		}
	case *Range:
		a, ok := left.(*Range)
		p.Require(ok && *a == *b)
	case *Method:
		if a, ok := left.(*Method); p.Require(ok) {
			p.fixed(name, a.Function, b.Function)
			p.fixed(name, a.Self, b.Self)
		}
	default:
		mutable, isMutable := right.(Mutable)
		if p.Require(left == right && (!isMutable || !slices.Contains(p.differing(), mutable))) {
			References(p.c, right, func(held Value) { p.same(name, held) })
		}
	}
}

func readLeft[T content[T]](p *Pairing, x *cell[T]) *T {
	p.c.Heap = p.left
	defer func() { p.c.Heap = p.right }()
	return x.read(p.c)
}

func (p *Pairing) spoiltIn(heap *Heap, v Value) bool {
	p.c.Heap = heap
	defer func() { p.c.Heap = p.right }()
	mutable, ok := v.(Mutable)
	return ok && p.c.Spoilt(mutable)
}

func (p *Pairing) boxes(name string, left, right *cell[boxed], self Mutable) {
	held := right.read(p.c).value
	if joined := p.Values(name, readLeft(p, left).value, held); joined != held {
		right.write(p.c, self).value = joined
	}
}

func (p *Pairing) instances(name string, left, right *Instance) {
	a, b := readLeft(p, &left.cell), right.read(p.c)
	sameOrigin := a.origin == b.origin || a.origin != nil && b.origin != nil && *a.origin == *b.origin
	if !p.Require(sameOrigin && slices.Equal(a.names, b.names) && slices.Equal(a.deleted, b.deleted)) {
		return
	}
	p.Require(left.input == right.input && slices.Equal(a.deleted, b.deleted))
	p.fixed(name, left.payload, right.payload)
	p.same(right.class.Name, right.class)
	if joined := p.all(a.values, b.values, func(at int) string { return name + "." + b.names[at] }); joined != nil {
		right.write(p.c, right).values = joined
	}
}

func (p *Pairing) globals(module *Module) {
	a, b := readLeft(p, &module.cell), module.read(p.c)
	size := max(len(a.values), len(b.values))
	padded := func(values []Value) []Value { return append(slices.Clip(values), make([]Value, size-len(values))...) }
	p.Require(a.imported == b.imported)
	if joined := p.all(padded(a.values), padded(b.values), func(at int) string { return module.names[at] }); joined != nil {
		module.write(p.c, module).values = joined
	}
}

func (p *Pairing) tables(name string, a *table, right keyed) {
	b := right.read(p.c)
	p.blind = p.blind || b.open != nil
	p.Require(len(a.entries) == len(b.entries) && a.edits == b.edits && a.history == b.history && a.open == b.open)
	p.fixed(name, a.priorEdits, b.priorEdits)
	for at := 0; !p.failed && at < len(b.entries); at++ {
		x, y := a.entries[at], b.entries[at]
		p.Require(x.digest == y.digest && x.custom == y.custom)
		p.fixed(name, x.value, y.value)
		p.fixed(name, x.form, y.form)
		if Indistinguishable(x.item, y.item) || p.failed {
			continue
		}
		if joined := p.Values(name+"["+Show(p.c, y.value)+"]", x.item, y.item); joined != y.item {
			right.write(p.c, right).entries[at].item = joined
		}
	}
}

func (p *Pairing) generators(a GeneratorState, right *Generator) {
	b := right.State(p.c)
	p.fixed("", a.Result, b.Result)
	if p.Require(a.Started == b.Started && a.Running == b.Running && (a.Frame == nil) == (b.Frame == nil)) && b.Frame != nil {
		if joined := p.Frames(a.Frame, b.Frame); joined != b.Frame {
			b.Frame = joined
			right.SetState(p.c, b)
		}
	}
}

// Anything returns a string, or for another class a scalar, that stands for every value of its class.
func Anything(c *Context, class *Type, name string) Value {
	return scalarShapes()[class].make(c, NewPlace(name))
}

// AnyItems returns a view that stands for every sequence with items of a mergeable class. With a nil
// class it stands for every sequence at all, and reading an item cuts the path.
func AnyItems(c *Context, uniform *Type, name string) View {
	at := NewPlace(name)
	return NewView(at.length(c.Terms), uniform, func(c *Context, i *term.Term) Value {
		if uniform == nil {
			return NotModelled("an item of a list that has grown")
		}
		return scalarShapes()[uniform].make(c, at.item(i))
	})
}

func scalarShapes() map[*Type]Shape {
	return map[*Type]Shape{IntType: IntShape, BoolType: BoolShape, FloatType: FloatShape, StrType: StrShape}
}

package object

import (
	"fmt"
	"slices"
	"strings"
)

// A layout takes a value apart, and puts it together again from other parts. A prover uses that to
// make a value that stands for many, and a Pairing to join two. What has no layout they must keep as it is.

// Part is a value that another holds, or nil where it holds none. Its name is unique in the whole:
// a variable, ".field", "[0]", "" for the content of a box or a list, or one that starts with Hidden.
type Part struct {
	Name  string
	Value Value
}

// Hidden marks the name of a part that a Python program cannot read.
const Hidden = "#"

// Layout is a value taken apart.
type Layout struct {
	// Tag is comparable. Values with one tag have the same names for their parts, and differ only in those.
	Tag   any
	Parts []Part
	// Roles are those of the first parts, if they have any.
	Roles []PartRole
	// Fixed counts the last parts of a mutable object, which only a blank one can be given.
	Fixed int
	// Blank returns a new mutable object for Fill. It is nil for an immutable value, or one of a kind.
	Blank func(c *Context) Mutable
	// Fill gives other parts to a blank object, or to the one that was taken apart, and returns it.
	// For an immutable value it gets nil, and returns a new one.
	Fill func(c *Context, target Mutable, parts []Value) Value
}

// PartRole says what a part means to an iteration, and so which bounds a prover should try first.
type PartRole uint8

// The roles. Most parts have none.
const (
	Position PartRole = iota + 1 // how far an iterator has come
	Source                       // what it walks, or a part of that: where it may end
	Stride                       // the start or the step of a range, which is no end
)

var iteratorRoles = []PartRole{Position, Source}

// RoleOf returns the role of a part, given that of the whole.
func (l *Layout) RoleOf(at int, whole PartRole) PartRole {
	if at < len(l.Roles) && l.Roles[at] != 0 {
		return l.Roles[at]
	}
	return whole
}

// Resumable is a suspended frame that can be taken apart.
type Resumable interface {
	Parts() (tag any, parts []Part)
	Rebuilt(generator *Generator, values []Value) Suspended
}

// LayoutOf takes v apart, or returns nil. Scalars, strings and tuples have no layout.
func LayoutOf(c *Context, v Value) *Layout {
	if object, ok := v.(Mutable); ok && c.Poisoned(object) {
		return nil
	}
	if composite, ok := v.(interface{ layout(*Context) *Layout }); ok {
		return composite.layout(c)
	}
	return nil
}

// needs returns a part that must be of a Go type, and cuts the path if it has been forgotten.
func needs[T any](part Value) T {
	whole, ok := part.(T)
	if !ok {
		part.Type()
		NotModelled("this change to an object's content")
	}
	return whole
}

// A list's content is given as a tuple.
func (l *List) layout(c *Context) *Layout {
	return &Layout{
		Tag: ListType, Parts: []Part{{"", &Tuple{*l.read(c)}}},
		Blank: func(c *Context) Mutable { return c.NewList() },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			target.(*List).replace(c, needs[*Tuple](parts[0]).clone())
			return target
		},
	}
}

func (x *Cell) layout(c *Context) *Layout {
	return &Layout{
		Tag: cellType, Parts: []Part{{"", x.Get(c)}},
		Blank: func(c *Context) Mutable { return c.NewCell(nil) },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			target.(*Cell).Set(c, parts[0])
			return target
		},
	}
}

func (it *SequenceIterator) layout(c *Context) *Layout {
	return &Layout{
		Tag: IteratorType, Fixed: 1, Roles: iteratorRoles,
		Parts: []Part{{Hidden + "position", it.read(c).value}, {Hidden + "source", it.source}},
		Blank: func(c *Context) Mutable { return &SequenceIterator{cell: newCell(c, boxed{})} },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			it := target.(*SequenceIterator)
			if it.write(c, it).value = parts[0]; it.source == nil {
				it.source = needs[indexed](parts[1])
			}
			return it
		},
	}
}

func (it *RangeIterator) layout(c *Context) *Layout {
	return &Layout{
		Tag: RangeType, Fixed: 1, Roles: iteratorRoles,
		Parts: []Part{{Hidden + "position", it.read(c).value}, {Hidden + "source", it.source}},
		Blank: func(c *Context) Mutable { return &RangeIterator{cell: newCell(c, boxed{})} },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			it := target.(*RangeIterator)
			if it.write(c, it).value = parts[0]; it.source == nil {
				it.source = needs[*Range](parts[1])
			}
			return it
		},
	}
}

func (r *Range) layout(*Context) *Layout {
	type direction bool
	return &Layout{
		Tag: direction(r.backward), Parts: []Part{{".start", r.start}, {".stop", r.stop}, {".step", r.step}},
		Roles: []PartRole{Stride, 0, Stride},
		Fill: func(_ *Context, _ Mutable, parts []Value) Value {
			return &Range{parts[0], parts[1], parts[2], r.backward}
		},
	}
}

func (m *Method) layout(*Context) *Layout {
	return &Layout{
		Tag: m.Type(), Parts: []Part{{".__func__", m.Function}, {".__self__", m.Self}},
		Fill: func(_ *Context, _ Mutable, parts []Value) Value { return &Method{parts[0], parts[1]} },
	}
}

func (a attributes) parts() []Part {
	parts := make([]Part, len(a.names))
	for at, name := range a.names {
		parts[at] = Part{"." + name, a.values[at]}
	}
	return parts
}

func (a attributes) tag() string { return strings.Join(a.names, "\x00") }

// with gives the same names the first of the values.
func (a attributes) with(values []Value) attributes {
	return attributes{slices.Clip(a.names), slices.Clone(values[:len(a.names)])}
}

func (x *Instance) layout(c *Context) *Layout {
	type tag struct {
		names   string
		origin  Origin
		raised  bool
		input   LazyFields // which stands for the fields that have not been written
		deleted string
	}
	content, blank := *x.read(c), func(c *Context) Mutable { return c.newInstance(nil) }
	if x.input != nil {
		content.attributes, blank = x.settledFields(c), nil
	}
	kind := tag{names: content.tag(), raised: content.origin != nil, input: x.input, deleted: strings.Join(content.deleted, " ")}
	if kind.raised {
		kind.origin = *content.origin
	}
	return &Layout{
		Tag: kind, Parts: append(content.parts(), Part{".__class__", x.class}, Part{Hidden + "payload", x.payload}),
		Fixed: 2, Blank: blank,
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			x, fixed, filled := target.(*Instance), parts[len(content.names):], content
			if x.class == nil {
				x.class, x.payload = needs[*Type](fixed[0]), fixed[1]
			}
			if x.payload != nil {
				x.payload.Type() // it must not have been forgotten
			}
			filled.attributes = content.with(parts)
			*x.write(c, x) = filled
			return x
		},
	}
}

func (t *Type) layout(c *Context) *Layout {
	content := *t.read(c)
	parts := content.parts()
	for at, base := range t.Bases {
		parts = append(parts, Part{fmt.Sprint(Hidden, at), base})
	}
	return &Layout{
		Tag: content.tag(), Parts: parts, Fixed: len(t.Bases),
		Fill: func(c *Context, _ Mutable, parts []Value) Value {
			*t.write(c, t) = content.with(parts)
			return t
		},
	}
}

func (f *Function) layout(c *Context) *Layout {
	type tag struct {
		code  *Code
		names string
	}
	content := *f.read(c)
	parts := content.parts()
	for at, held := range slices.Concat(f.Closure, f.Defaults, f.keywordDefaults.values) {
		parts = append(parts, Part{fmt.Sprint(Hidden, at), held})
	}
	layout := &Layout{Tag: tag{f.Code, content.tag()}, Parts: parts, Fill: func(c *Context, target Mutable, parts []Value) Value {
		made := target.(*Function)
		if *made.write(c, made) = content.with(parts); made.Code == nil {
			held := parts[len(content.names):]
			made.Code, made.Closure, held = f.Code, held[:len(f.Closure)], held[len(f.Closure):]
			made.Defaults, made.keywordDefaults = held[:len(f.Defaults)], f.keywordDefaults.with(held[len(f.Defaults):])
		}
		return made
	}}
	if layout.Fixed = len(parts) - len(content.names); f.Annotations == nil {
		layout.Blank = func(c *Context) Mutable { return &Function{cell: newCell(c, attributes{})} }
	}
	return layout
}

func (m *Module) layout(c *Context) *Layout {
	type tag struct {
		names             string
		imported, patched bool
	}
	names, imported, patched := m.Listed(c), m.Imported(c), m.IsPatched(c)
	parts := make([]Part, len(names))
	for at, name := range names {
		parts[at] = Part{name, m.Get(c, name)}
	}
	return &Layout{Tag: tag{strings.Join(names, "\x00"), imported, patched}, Parts: parts, Fill: func(c *Context, _ Mutable, parts []Value) Value {
		*m.write(c, m) = globals{imported: imported, patched: patched}
		for at, name := range names {
			m.Set(c, name, parts[at])
		}
		return m
	}}
}

func (g *Generator) layout(c *Context) *Layout {
	type tag struct {
		frame                      any
		started, running, standsIn bool
	}
	state := g.State(c)
	kind := tag{started: state.Started, running: state.Running, standsIn: g.StandsIn}
	var parts []Part
	frame, suspended := state.Frame.(Resumable)
	if suspended {
		kind.frame, parts = frame.Parts()
	}
	return &Layout{
		Tag: kind, Parts: append(parts, Part{Hidden + "result", state.Result}),
		Blank: func(c *Context) Mutable { return c.NewGenerator(nil) },
		Fill: func(c *Context, target Mutable, parts []Value) Value {
			made, filled := target.(*Generator), state
			if filled.Result = parts[len(parts)-1]; suspended {
				filled.Frame = frame.Rebuilt(made, parts)
			}
			made.StandsIn = g.StandsIn
			made.SetState(c, filled)
			return made
		},
	}
}

package object

import (
	"iter"
	"slices"

	"pinaka-go/incremental/term"
)

// Package input makes the parts of an entry point's inputs when a path first reads them. This file
// is what the core knows of that: the interfaces it calls, and the constructors it offers.

// Inputs is one path's record of the input objects that exist so far. It is immutable, and equal
// records compare equal.
type Inputs interface {
	// Objects yields each object with its name, the latest first.
	Objects() iter.Seq2[string, Value]
	// IsValue reports whether v is an input that cannot change, and so may be one object with any that is equal.
	IsValue(v Value) bool
	// Describe returns the name of v, if it is an input in which nothing has changed.
	Describe(c *Context, d Describer, v Value) (name string, ok bool)
}

// LazyFields supplies the fields of an input object that the path has not written.
type LazyFields interface {
	// Declared lists the names of the fields that the class is known to have.
	Declared() []string
	// IsSettled reports whether a declared field can be made without a fork.
	IsSettled(name string) bool
	// Initial returns the value that a field had on entry, or nil.
	Initial(c *Context, name string) Value
	// Content returns the value that an instance of a builtin's subclass wraps.
	Content(c *Context) Value
	// Describe returns an expression for a declared field, if it is surely set and nothing in it has changed.
	Describe(c *Context, d Describer, name string) (text string, ok bool)
}

// InputView is the content that an input sequence or string had on entry.
type InputView interface {
	View
	// Describe writes the items as a sequence of a class, unless only a comprehension can.
	Describe(c *Context, d Describer, class *Type) (text string, ok bool)
}

// Describer writes the parts of an input's description; see Show.
type Describer interface {
	ShowTerm(t *term.Term) string
	ShowValue(v Value) string
}

// ReserveName records the name of a whole input.
func (c *Context) ReserveName(name string) {
	if !slices.Contains(c.Heap.inputNames, name) {
		c.Heap.inputNames = append(slices.Clip(c.Heap.inputNames), name)
	}
}

// UnusedName adds underscores to a name until no input has it, so that an expression can mention both.
func (c *Context) UnusedName(name string) string {
	for slices.Contains(c.Heap.inputNames, name) {
		name += "_"
	}
	return name
}

// isInputLength reports whether a term is the length of an input.
func isInputLength(t *term.Term) bool {
	return t.Symbol() != nil && t.Symbol().Role == term.InputLength
}

// Backdate makes an object as if it had always been there: making it is no write, and any later one shows.
func (c *Context) Backdate(create func() Mutable) Value {
	wrote := c.Wrote
	object := create()
	c.Wrote, object.head().owner = wrote, 0
	return object
}

// InputStr returns the string with these code points.
func InputStr(points InputView) *Str { return &Str{view: points} }

// InputView returns what InputStr was given, and nil for any other string.
func (s *Str) InputView() InputView {
	points, _ := s.view.(InputView)
	return points
}

// InputBytes returns the bytes with the code points of a string, which are all below 256.
func InputBytes(text *Str) *Bytes { return &Bytes{text} }

// InputRange returns range(start, stop, step). A nil step is 1.
func InputRange(c *Context, start, stop, step Value) Value {
	return newRange(c, []Value{start, stop, step})
}

// InputList returns a list that is older than the run; see frozenCell.
func InputList(c *Context, items View) *List { return &List{frozenCell(c, Sequence{view: items})} }

// InputIterator returns an iterator that is older than the run, and has not been advanced.
func InputIterator(c *Context, source *Tuple) Value {
	return &SequenceIterator{frozenCell(c, boxed{Zero}), source}
}

// InputTable returns a dict, a set or a frozenset that is older than the run. Searched holds a value
// equal to each key that is read without a fork, so a lookup is left to the solver. If it is nil, a
// lookup lists the keys first.
func InputTable(c *Context, class *Type, keys, items, searched View) Value {
	var index *keyIndex
	if searched == nil {
		index = listedKeys(keys)
	} else {
		index = searchedKeys(searched)
		index.View = keys
	}
	content := frozenCell(c, table{open: &openTable{index, items}})
	if class == DictType {
		return &Dict{cell: content}
	}
	return &Set{content, class}
}

// InputDict returns a dict with string keys that is older than the run.
func InputDict(c *Context, entries []Part) *Dict {
	return &Dict{cell: frozenCell(c, *c.dictOfAttributes(attributesOf(entries)).read(c))}
}

// InputInstance returns an instance that is older than the run. The payload is the builtin value
// that it wraps, or nil.
func InputInstance(c *Context, class *Type, payload Value, own ...Part) *Instance {
	return &Instance{cell: frozenCell(c, fields{attributes: attributesOf(own)}), class: class, payload: payload}
}

// LazyInstance returns an instance that is older than the run, whose fields are made when they are read.
func LazyInstance(c *Context, class *Type, lazy LazyFields) *Instance {
	var payload Value
	if class.payload != nil {
		payload = lazy.Content(c)
	}
	return &Instance{cell: frozenCell(c, fields{}), class: class, payload: payload, input: lazy}
}

// LazyFields returns what LazyInstance was given, and nil for any other instance.
func (x *Instance) LazyFields() LazyFields { return x.input }

func attributesOf(parts []Part) (named attributes) {
	for _, part := range parts {
		named.set(part.Name, part.Value)
	}
	return named
}

// nones returns the items of a set of this length.
func nones(length *term.Term) View {
	return NewView(length, nil, func(*Context, *term.Term) Value { return None })
}

// AbstractNames lists the methods that keep the class from having instances.
func (t *Type) AbstractNames() []string { return t.abstract }

// Getter returns the property's function, or nil.
func (p *Property) Getter() Value { return p.getter }

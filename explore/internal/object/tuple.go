package object

// Tuple is a tuple.
type Tuple struct{ Sequence }

// TupleType is the class tuple.
var TupleType = valueType("tuple")

// Type implements Value.
func (*Tuple) Type() *Type { return TupleType }

func (t *Tuple) references(_ *Context, visit func(Value)) { visitAll(t.items, visit) }

// NewTuple returns the tuple of items, which it takes over.
func NewTuple(items ...Value) *Tuple { return &Tuple{Sequence{items: items}} }

func wrapTuple(s Sequence) Value { return &Tuple{s} }

func (t *Tuple) getItem(c *Context, key Value) Value { return t.subscript(c, key, "tuple", wrapTuple) }

func newTuple(c *Context, args []Value) Value {
	switch source := args[0].(type) {
	case nil:
		return NewTuple()
	case *Tuple:
		return source
	}
	if s, ok := c.Snapshot(args[0]); ok {
		return &Tuple{s}
	}
	return nil
}

func init() {
	defineBuiltinTypes(TupleType)
	defineSequenceMethods(TupleType, func(_ *Context, s Sequence) Value { return wrapTuple(s) })
	TupleType.define(Natives{"new(iterable=)": newTuple})
	defineIntrinsics(Natives{"list_to_tuple(items)": newTuple})
}

package object

import "pinaka-go/frontend/ir"

// Bytes is a bytes object. It is held as the Latin-1 text of its bytes, so that str's methods serve it.
type Bytes struct{ text *Str }

// ByteArray is a bytearray. Its cell holds the same kind of text.
type ByteArray struct{ cell[boxed] }

// The classes bytes and bytearray.
var (
	BytesType     = valueType("bytes")
	ByteArrayType = valueType("bytearray")
)

// Type implements Value.
func (*Bytes) Type() *Type { return BytesType }

// Type implements Value.
func (*ByteArray) Type() *Type { return ByteArrayType }

func (*ByteArray) references(*Context, func(Value)) {}

// NewBytes returns the bytes object with this content.
func NewBytes(data []byte) *Bytes {
	runes := make([]rune, len(data))
	for i, b := range data {
		runes[i] = rune(b)
	}
	return &Bytes{StrOfRunes(runes)}
}

// Latin1Of returns the text whose code points are the bytes of v, or nil if v has none.
func Latin1Of(c *Context, v Value) *Str {
	switch v := Plain(v).(type) {
	case *Bytes:
		return v.text
	case *ByteArray:
		return v.read(c).value.(*Str)
	}
	return nil
}

func (b *Bytes) length(c *Context) Value     { return b.text.length(c) }
func (b *ByteArray) length(c *Context) Value { return Latin1Of(c, b).length(c) }

func (b *Bytes) item(c *Context, position Value) Value { return b.text.codePoint(c, position) }
func (b *ByteArray) item(c *Context, position Value) Value {
	return Latin1Of(c, b).codePoint(c, position)
}

// bytesLike returns bytes or a bytearray, as model is.
func (c *Context) bytesLike(model Value, text *Str) Value {
	if _, mutable := model.(*ByteArray); mutable {
		return &ByteArray{newCell(c, boxed{text})}
	}
	return &Bytes{text}
}

func bytesItem(c *Context, args []Value) Value {
	what := ""
	if _, mutable := args[0].(*ByteArray); mutable {
		what = "bytearray"
	}
	part := Latin1Of(c, args[0]).subscript(c, args[1], what).(*Str)
	if _, sliced := args[1].(*Slice); sliced {
		return c.bytesLike(args[0], part)
	}
	return part.codePoint(c, Zero)
}

func bytesRepeat(c *Context, args []Value) Value {
	return c.bytesLike(args[0], strRepeat(c, []Value{Latin1Of(c, args[0]), args[1]}).(*Str))
}

func bytesAdd(c *Context, args []Value) Value {
	if other := Latin1Of(c, args[1]); other != nil {
		return c.bytesLike(args[0], Latin1Of(c, args[0]).join(c, other))
	}
	if args[1].Type().Lookup(c, "__buffer__") != nil {
		return c.Defer("bytes_and_buffer", args[0], args[1])
	}
	return c.cannotJoin(args[0], args[1])
}

func defineBytesOperators(class *Type) {
	methods := Natives{
		"__len__(self)": lengthOf, "__getitem__(self, key)": bytesItem,
		"__mul__(self, times)": bytesRepeat, "__rmul__(self, times)": bytesRepeat,
		"__iter__(self)":       iteratorOf,
		"__add__(self, other)": bytesAdd,
	}
	for op := ir.Equal; op <= ir.GreaterEqual; op++ {
		methods[comparisonNames[op].forward+"(self, other)"] = func(c *Context, args []Value) Value {
			// A bytearray compares itself with bytes, and not the other way round.
			if other := Latin1Of(c, args[1]); other != nil && (class == ByteArrayType || Plain(args[1]).Type() == BytesType) {
				return Latin1Of(c, args[0]).compare(c, op, other)
			}
			if class == ByteArrayType && args[1].Type().Lookup(c, "__buffer__") != nil {
				return NotModelled("comparing a bytearray with another kind of buffer")
			}
			return NotImplemented
		}
	}
	class.define(methods)
}

func init() {
	defineBuiltinTypes(BytesType, ByteArrayType)
	defineBytesOperators(BytesType)
	defineBytesOperators(ByteArrayType)
	defineIntrinsics(Natives{
		"latin1(data)": func(c *Context, args []Value) Value {
			if text := Latin1Of(c, args[0]); text != nil {
				return text
			}
			return c.Defer("text_of_buffer", args[0])
		},
		"bytes_like(model, text)": func(c *Context, args []Value) Value {
			return c.bytesLike(args[0], Operand[*Str](args[1]).Forced(c))
		},
		"new_bytearray(text)": func(c *Context, args []Value) Value { return &ByteArray{newCell(c, boxed{args[0]})} },
		"refill(array, text)": func(c *Context, args []Value) Value {
			array := Operand[*ByteArray](args[0])
			array.write(c, array).value = args[1]
			return None
		},
	})
}

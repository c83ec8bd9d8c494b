package object

import (
	"strings"
	"unicode"

	"pinaka-go/frontend/ir"
)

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

// latin1Of returns the text whose code points are the bytes of v, or nil if v has none.
func latin1Of(c *Context, v Value) *Str {
	switch v := Plain(v).(type) {
	case *Bytes:
		return v.text
	case *ByteArray:
		return v.read(c).value.(*Str)
	}
	return nil
}

func (b *Bytes) length(c *Context) Value     { return b.text.length(c) }
func (b *ByteArray) length(c *Context) Value { return latin1Of(c, b).length(c) }

func (b *Bytes) item(c *Context, position Value) Value { return c.PointsOf(b.text).at(position) }
func (b *ByteArray) item(c *Context, position Value) Value {
	return c.PointsOf(latin1Of(c, b)).at(position)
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
	part := latin1Of(c, args[0]).subscript(c, args[1], what).(*Str)
	if _, sliced := args[1].(*Slice); sliced {
		return c.bytesLike(args[0], part)
	}
	return c.PointsOf(part).at(Zero)
}

func bytesRepeat(c *Context, args []Value) Value {
	return c.bytesLike(args[0], strRepeat(c, []Value{latin1Of(c, args[0]), args[1]}).(*Str))
}

func bytesAdd(c *Context, args []Value) Value {
	if other := latin1Of(c, args[1]); other != nil {
		return c.bytesLike(args[0], latin1Of(c, args[0]).join(c, other))
	}
	return c.cannotJoin(args[0], args[1])
}

// borrowed lists the methods that are str's, on translated arguments: see bytes_method in the prelude.
const borrowed = "capitalize center count endswith find index isalnum isalpha isascii isdigit islower " +
	"isspace istitle isupper ljust lower lstrip partition removeprefix removesuffix replace rfind rindex rjust " +
	"rpartition rstrip startswith strip swapcase title upper zfill __contains__"

func defineBytesMethods(class *Type) {
	deferred := func(helper string) NativeFunc {
		return func(c *Context, args []Value) Value {
			given := make([]Value, len(args))
			for i, arg := range args {
				given[i] = orMissing(arg)
			}
			return c.Defer(helper, given...)
		}
	}
	methods := Natives{
		"__len__(self)": lengthOf, "__getitem__(self, key)": bytesItem,
		"__mul__(self, times)": bytesRepeat, "__rmul__(self, times)": bytesRepeat,
		"__iter__(self)":       iteratorOf,
		"__add__(self, other)": bytesAdd,
		"__repr__(instance)":   deferred("bytes_repr"), "__str__(instance)": deferred("bytes_repr"),
		"join(self, iterable)": deferred("bytes_join"), "hex(self, /, sep=, bytes_per_sep=)": deferred("bytes_hex"),
		"fromhex(cls, string)":                deferred("bytes_from_hex"),
		"decode(self, /, encoding=, errors=)": deferred("decode_bytes"),
		"expandtabs(self, /, tabsize=)":       deferred("bytes_expand_tabs"),
		"splitlines(self, /, keepends=)":      deferred("bytes_lines"),
		"split(self, /, sep=, maxsplit=)":     deferred("bytes_split"),
		"rsplit(self, /, sep=, maxsplit=)":    deferred("bytes_rsplit"),
	}
	for name := range strings.FieldsSeq(borrowed) {
		methods[name+"(self, *args)"] = func(c *Context, args []Value) Value {
			return c.Defer("bytes_method", prepend(NewStr(name), args)...)
		}
	}
	for op := ir.Equal; op <= ir.GreaterEqual; op++ {
		methods[comparisonNames[op].forward+"(self, other)"] = func(c *Context, args []Value) Value {
			// A bytearray compares itself with bytes, and not the other way round.
			if other := latin1Of(c, args[1]); other != nil && (class == ByteArrayType || Plain(args[1]).Type() == BytesType) {
				return latin1Of(c, args[0]).compare(c, op, other)
			}
			return NotImplemented
		}
	}
	class.define(methods)
}

// shield moves the code points that fail the test among the surrogates, which have no class and no case.
func shield(kept pointTest) NativeFunc {
	const surrogates = Int(0xDC00)
	return onPoints(func(c *Context, p *Points, _ []Value) Value {
		return c.TextOf(p.n, func(i Value) Value { return c.Choose(kept(c, p.at(i)), p.at(i), c.Add(p.at(i), surrogates)) })
	})
}

// bytesOfInts returns the text of a list of ints, or nil if Python code has to run.
func bytesOfInts(c *Context, args []Value) Value {
	view := Operand[*List](args[0]).read(c).asView(c)
	if view.Uniform() != IntType {
		return nil
	}
	inByte := func(i Value) Value { return inRange(0, unicode.MaxLatin1)(c, view.At(c, c.IntTerm(i))) }
	if c.Holds(c.Not(c.EveryIndex(c.ViewLength(view), inByte))) {
		return c.Raise(ValueError, "bytes must be in range(0, 256)")
	}
	return c.strOfView(view)
}

func init() {
	defineBuiltinTypes(BytesType, ByteArrayType)
	defineBytesMethods(BytesType)
	defineBytesMethods(ByteArrayType)
	defineIntrinsics(Natives{
		"latin1(data)": func(c *Context, args []Value) Value {
			if text := latin1Of(c, args[0]); text != nil {
				return text
			}
			return c.Raise(TypeError, "a bytes-like object is required, not '%s'", args[0].Type().Name)
		},
		"bytes_like(model, text)": func(c *Context, args []Value) Value {
			return c.bytesLike(args[0], Operand[*Str](args[1]).forced(c))
		},
		"new_bytearray(text)": func(c *Context, args []Value) Value { return &ByteArray{newCell(c, boxed{args[0]})} },
		"refill(array, text)": func(c *Context, args []Value) Value {
			array := Operand[*ByteArray](args[0])
			array.write(c, array).value = args[1]
			return None
		},
		"text_of_ints(numbers)": bytesOfInts,
		"shield_classes(text)":  shield(anyOf(inRange(0, 0x1B), inRange(' ', unicode.MaxASCII))),
		"shield_breaks(text)":   shield(among("\n\r")),
		"unshield(text)": onPoints(func(c *Context, p *Points, _ []Value) Value {
			return c.TextOf(p.n, func(i Value) Value { return c.Modulo(p.at(i), Int(256)) })
		}),
		"quoted_bytes(text)": func(c *Context, args []Value) Value {
			return c.whenRead(Operand[*Str](args[0]), func(p *Points) *Str { return p.quoted(inRange(' ', '~')) })
		},
		"encoded_approximation(text)": onPoints(func(c *Context, p *Points, _ []Value) Value {
			if !c.Approximates(p.n) || c.Holds(p.any(inRange(0xD800, 0xDFFF))) {
				return None
			}
			return c.someLongerText(p.n)
		}),
		// The real arguments of these errors say where the fault lies, which we do not work out.
		"raise_coding_error(cls)": func(c *Context, args []Value) Value {
			exception := c.NewException(Operand[*Type](args[0]))
			exception.data.set("args", &Opaque{"the arguments of a " + exception.class.Name})
			panic(Raised{exception})
		},
	})
}

package text

import (
	"strings"
	"unicode"

	"pinaka-go/explore/internal/object"
)

// sharedWithStr lists the methods of bytes that are str's, on translated arguments: see bytes_method in the prelude.
const sharedWithStr = "capitalize center count endswith find index isalnum isalpha isascii isdigit islower " +
	"isspace istitle isupper ljust lower lstrip partition removeprefix removesuffix replace rfind rindex rjust " +
	"rpartition rstrip startswith strip swapcase title upper zfill __contains__"

func installBytesMethods(r *object.Registry, class *object.Type) {
	deferred := func(helper string) object.NativeFunc {
		return func(c *object.Context, args []object.Value) object.Value {
			given := make([]object.Value, len(args))
			for i, arg := range args {
				given[i] = object.OrMissing(arg)
			}
			return c.Defer(helper, given...)
		}
	}
	methods := object.Natives{
		"__repr__(instance)": deferred("bytes_repr"), "__str__(instance)": deferred("bytes_repr"),
		"join(self, iterable)": deferred("bytes_join"), "hex(self, /, sep=, bytes_per_sep=)": deferred("bytes_hex"),
		"fromhex(cls, string)":                deferred("bytes_from_hex"),
		"decode(self, /, encoding=, errors=)": deferred("decode_bytes"),
		"expandtabs(self, /, tabsize=)":       deferred("bytes_expand_tabs"),
		"splitlines(self, /, keepends=)":      deferred("bytes_lines"),
		"split(self, /, sep=, maxsplit=)":     deferred("bytes_split"),
		"rsplit(self, /, sep=, maxsplit=)":    deferred("bytes_rsplit"),
	}
	for name := range strings.FieldsSeq(sharedWithStr) {
		methods[name+"(self, *args)"] = func(c *object.Context, args []object.Value) object.Value {
			return c.Defer("bytes_method", append([]object.Value{object.NewStr(name)}, args...)...)
		}
	}
	r.Methods(class, methods)
}

// shield hides the code points that fail the test from str's methods, which would give them Unicode's
// meaning. It moves them among the surrogates, which have no class and no case; unshield moves them back.
func shield(kept pointTest) object.NativeFunc {
	const surrogates = object.Int(0xDC00)
	return onPoints(func(c *object.Context, p *points, _ []object.Value) object.Value {
		return c.TextOf(p.n, func(i object.Value) object.Value {
			return c.Choose(kept(c, p.at(i)), p.at(i), c.Add(p.at(i), surrogates))
		})
	})
}

// bytesOfInts returns the text of a list of ints, or nil if Python code has to run.
func bytesOfInts(c *object.Context, args []object.Value) object.Value {
	view := c.SequenceIn(object.Operand[*object.List](args[0])).AsView(c)
	if view.Uniform() != object.IntType {
		return nil
	}
	inByte := func(i object.Value) object.Value { return inRange(0, unicode.MaxLatin1)(c, view.At(c, c.IntTerm(i))) }
	if c.Holds(c.Not(c.EveryIndex(c.ViewLength(view), inByte))) {
		return c.Raise(object.ValueError, "bytes must be in range(0, 256)")
	}
	return c.StrOfView(view)
}

func installBytes(r *object.Registry) {
	installBytesMethods(r, object.BytesType)
	installBytesMethods(r, object.ByteArrayType)
	r.Intrinsics(object.Natives{
		"text_of_ints(numbers)": bytesOfInts,
		"shield_classes(text)":  shield(anyOf(inRange(0, 0x1B), inRange(' ', unicode.MaxASCII))),
		"shield_breaks(text)":   shield(among("\n\r")),
		"unshield(text)": onPoints(func(c *object.Context, p *points, _ []object.Value) object.Value {
			return c.TextOf(p.n, func(i object.Value) object.Value { return c.Modulo(p.at(i), object.Int(256)) })
		}),
		"quoted_bytes(text)": func(c *object.Context, args []object.Value) object.Value {
			return whenRead(c, object.Operand[*object.Str](args[0]), func(p *points) *object.Str { return p.quoted(inRange(' ', '~')) })
		},
		"encoded_approximation(text)": onPoints(func(c *object.Context, p *points, _ []object.Value) object.Value {
			if !c.Approximates(p.n) || c.Holds(p.any(inRange(0xD800, 0xDFFF))) {
				return object.None
			}
			return someLongerText(c, p.n)
		}),
	})
}

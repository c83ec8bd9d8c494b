package formats

import (
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

var shortEscapes = [][2]rune{{'"', '"'}, {'\\', '\\'}, {'\n', 'n'}, {'\r', 'r'}, {'\t', 't'}, {'\b', 'b'}, {'\f', 'f'}}

// jsonEscaped returns what stands between the quotes of a JSON string. Code points above last are escaped.
func jsonEscaped(t text, last object.Int) *object.Str {
	c := t.c
	isPlain := func(i object.Value) object.Value {
		special := c.Or(c.EqualInts(t.at(i), object.Int('"')), c.EqualInts(t.at(i), object.Int('\\')))
		return c.And(within(c, t.at(i), ' ', last), c.Not(special))
	}
	if c.Holds(c.EveryIndex(t.n, isPlain)) {
		return t.Str
	}
	if c.Approximates(t.n) {
		at := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between(' ', int64(last))})
		return c.TextOf(c.Add(c.Add(t.n, object.One), c.SomeCount()), func(i object.Value) object.Value { return at(i) })
	}
	parts := make([]*object.Str, c.Count(t.n))
	for i := range parts {
		if point := t.at(object.Int(i)); c.Holds(isPlain(object.Int(i))) {
			parts[i] = c.Character(point)
		} else {
			parts[i] = jsonEscape(c, point)
		}
	}
	return c.Concat(parts...)
}

func jsonEscape(c *object.Context, point object.Value) *object.Str {
	for _, pair := range shortEscapes {
		if c.Holds(c.EqualInts(point, object.Int(pair[0]))) {
			return object.StrOfRunes([]rune{'\\', pair[1]})
		}
	}
	unit := func(n object.Value) *object.Str {
		parts := []*object.Str{object.NewStr(`\u`)}
		for weight := object.Int(0x1000); weight > 0; weight /= 16 {
			parts = append(parts, c.Character(lookUp(c, []rune("0123456789abcdef"), c.Modulo(c.FloorDiv(n, weight), object.Int(16)))))
		}
		return c.Concat(parts...)
	}
	const plane, half = object.Int(0x10000), object.Int(0x400)
	if c.Holds(c.Less(point, plane)) {
		return unit(point)
	}
	beyond := c.Subtract(point, plane)
	return c.Concat(unit(c.Add(object.Int(0xD800), c.FloorDiv(beyond, half))), unit(c.Add(object.Int(0xDC00), c.Modulo(beyond, half))))
}

func installJSON(r *object.Registry) {
	r.Intrinsics(object.Natives{
		// The text of a symbolic string is worked out only when it is read.
		"json_string(text, only_ascii)": func(c *object.Context, args []object.Value) object.Value {
			s, last := object.Operand[*object.Str](args[0]), object.Int(unicode.MaxRune)
			if args[1] == object.True {
				last = '~'
			}
			quoted := func(c *object.Context) *object.Str {
				return c.Concat(object.NewStr(`"`), jsonEscaped(textOf(c, s), last), object.NewStr(`"`))
			}
			if s.IsConcrete() {
				return quoted(c)
			}
			return object.LazyStr(quoted)
		},
	})
}

package text

import (
	"slices"
	"unicode"
	"unicode/utf16"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// orDeferred turns the lack of a text into the nil that hands a call to the prelude.
func orDeferred(s *object.Str) object.Value {
	if s == nil {
		return nil
	}
	return s
}

// plainStr is str(v), or nil if Python code has to run.
func plainStr(c *object.Context, v object.Value) *object.Str {
	if s, ok := v.(*object.Str); ok {
		return s
	}
	return checkedRepr(c, v)
}

// checkedRepr is plainRepr under the limit on digits, and so may fork or raise.
func checkedRepr(c *object.Context, v object.Value) *object.Str {
	if !isWritable(c, v) {
		return nil
	}
	return plainRepr(c, v, 0)
}

// plainRepr is repr(v), or nil if Python code has to run. It never forks: symbolic text is lazy,
// and is of the content that v has now.
func plainRepr(c *object.Context, v object.Value, depth int) *object.Str {
	c.Pace()
	switch x := v.(type) {
	case *object.Singleton:
		return object.NewStr(x.Name)
	case object.Bool, object.SymBool:
		return c.Choose(v, object.NewStr("True"), object.NewStr("False")).(*object.Str)
	case object.Int, *object.BigInt, object.SymInt:
		if c.Tests != nil && c.Tests.StandsForFloat(v) { // its text is bounded as the float's is, so that it costs no proof
			return parseSpec(c, object.NewStr(""), '>').printed(c, c.IntTerm(v), writeInt).MadeBy("str", v)
		}
		text := c.IntText(v)
		if c.Tests == nil || !c.Tests.MayBeAnything(v) {
			return text
		}
		return object.LazyStr(func(c *object.Context) *object.Str { // another class has another text, which matters only once it is read
			c.Observed(v)
			return text
		}).MadeBy("str", v)
	case object.Float, object.SymFloat:
		text := formatFloat(c, v, parseSpec(c, object.NewStr(""), '>')).MadeBy("repr", v)
		if text.IsConcrete() {
			return text
		}
		return object.LazyStr(func(c *object.Context) *object.Str { // an int has another text, which matters only once it is read
			c.UsedAsFloat(v)
			return text
		}).MadeBy("repr", v)
	case *object.Str:
		return whenRead(c, x, func(p *points) *object.Str { return p.quoted(printable.of) })
	case *object.List, *object.Tuple:
		if depth < object.MaxNesting {
			return sequenceRepr(c, v.Type(), c.SequenceIn(v), depth)
		}
	case *object.Dict, *object.Set:
		return approximationOfRepr(c, c.TableSize(v))
	}
	return nil
}

// approximationOfRepr stands for the repr of n items that cannot be read without forking. It is nil if there may be no approximation.
func approximationOfRepr(c *object.Context, n object.Value) *object.Str {
	if c.HasCustomRepr() || !c.Approximates(n) {
		return nil
	}
	return object.LazyStr(func(c *object.Context) *object.Str { return someLongerText(c, object.Int(2)) })
}

func sequenceRepr(c *object.Context, class *object.Type, s *object.Sequence, depth int) *object.Str {
	if view := s.Symbolic(); view != nil {
		if view.Uniform() == nil {
			return approximationOfRepr(c, c.ViewLength(view))
		}
		return object.LazyStr(func(c *object.Context) *object.Str {
			n := c.ViewLength(view)
			if c.Approximates(n) {
				return someLongerText(c, object.Int(2))
			}
			return itemsRepr(c, class, c.ReadItems(view, c.Count(n)), depth)
		})
	}
	return itemsRepr(c, class, s.Items(c), depth)
}

func itemsRepr(c *object.Context, class *object.Type, items []object.Value, depth int) *object.Str {
	parts := make([]*object.Str, len(items))
	for i, item := range items {
		if parts[i] = plainRepr(c, item, depth+1); parts[i] == nil {
			return nil
		}
	}
	opening, closing := "(", ")"
	if class == object.ListType {
		opening, closing = "[", "]"
	} else if len(parts) == 1 {
		closing = ",)"
	}
	return c.Concat(object.NewStr(opening), joined(c, object.NewStr(", "), parts), object.NewStr(closing))
}

// quoted is the repr of a string in which the code points that pass the test need no escape.
func (p *points) quoted(verbatim pointTest) *object.Str {
	c := p.c
	mark := c.Choose(c.And(p.any(among("'")), c.Not(p.any(among(`"`)))), object.Int('"'), object.Int('\''))
	body := p.escaped(func(c *object.Context, point object.Value) object.Value {
		return c.And(verbatim(c, point), c.Not(c.Or(c.EqualInts(point, mark), c.EqualInts(point, object.Int('\\')))))
	})
	return c.Concat(c.Character(mark), body, c.Character(mark))
}

// escaped writes the code points that fail the test with a backslash.
func (p *points) escaped(verbatim pointTest) *object.Str {
	c := p.c
	if c.Holds(p.all(verbatim)) {
		return p.Str
	}
	if c.Approximates(p.n) {
		return someLongerText(c, c.Add(p.n, object.One))
	}
	parts := make([]*object.Str, c.Count(p.n))
	for i := range parts {
		point := p.at(object.Int(i))
		parts[i] = c.Choose(verbatim(c, point), c.Character(point), escape(c, point)).(*object.Str)
	}
	return c.Concat(parts...)
}

func escape(c *object.Context, point object.Value) *object.Str {
	letter, digits := object.Value(object.Int('U')), object.Value(object.Int(8))
	form := func(applies pointTest, itsLetter, itsDigits object.Value) {
		cond := applies(c, point)
		letter, digits = c.Choose(cond, itsLetter, letter), c.Choose(cond, itsDigits, digits)
	}
	form(inRange(0, 0xFFFF), object.Int('u'), object.Int(4))
	form(inRange(0, 0xFF), object.Int('x'), object.Int(2))
	form(among(`\'"`), point, object.Zero)
	for i, control := range "\t\n\r" {
		form(inRange(control, control), object.Int("tnr"[i]), object.Zero)
	}
	nibbles := make([]object.Value, 8)
	for i := range nibbles {
		nibble := c.Modulo(c.FloorDiv(point, object.Int(1)<<(28-4*i)), object.Int(16))
		nibbles[i] = c.Add(nibble, c.Choose(c.Less(nibble, object.Int(10)), object.Int('0'), object.Int('a'-10)))
	}
	number := c.StrOfPart(nibbles, c.Subtract(object.Int(8), digits), digits)
	return c.Concat(object.NewStr(`\`), c.Character(letter), number)
}

var isASCII = inRange(0, unicode.MaxASCII)

// address is where an object lies in memory, in hexadecimal: nobody can know that.
func address(*object.Context, []object.Value) object.Value {
	return object.LazyStr(func(c *object.Context) *object.Str {
		const why = "an object's address"
		n := c.Arbitrary(term.Symbol{Sort: term.Int, Range: term.Between(1, 16)}, why)
		digit := c.Arbitrary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between('0', 'f')}, why)
		return c.TextOf(object.IntOf(c.Terms.Apply(n)), func(i object.Value) object.Value { return object.IntOf(c.Terms.Apply(digit, c.IntTerm(i))) })
	})
}

// isInert reports whether making the text of v runs no code of the user's.
func isInert(c *object.Context, v object.Value, depth int) bool {
	c.Pace()
	switch v.(type) {
	case *object.Singleton, *object.Str, *object.Bytes, *object.ByteArray, *object.Range, *object.Function, *object.Native, *object.Generator, *object.Module:
		return true
	case *object.Dict, *object.Set:
		return !c.HasCustomRepr()
	case *object.List, *object.Tuple:
		s := c.SequenceIn(v)
		if view := s.Symbolic(); view != nil {
			return view.Uniform() != nil || !c.HasCustomRepr()
		}
		runsCode := func(item object.Value) bool { return !isInert(c, item, depth+1) }
		return !c.HasCustomRepr() || depth < object.MaxNesting && !slices.ContainsFunc(s.Items(c), runsCode)
	}
	return object.IsNumber(v)
}

func installRepr(r *object.Registry) {
	repr := func(c *object.Context, args []object.Value) object.Value { return orDeferred(checkedRepr(c, args[0])) }
	for _, class := range []*object.Type{object.BoolType, object.FloatType, object.StrType} {
		r.Methods(class, object.Natives{"__repr__(self)": repr})
	}
	r.Methods(object.IntType, object.Natives{"__repr__(self)": func(c *object.Context, args []object.Value) object.Value { return checkedRepr(c, c.AsInt(args[0])) }})
	r.Methods(object.StrType, object.Natives{
		"new(object=)": func(c *object.Context, args []object.Value) object.Value {
			if args[0] == nil {
				return object.NewStr("")
			}
			return orDeferred(plainStr(c, args[0]))
		},
	})
	r.Builtins(object.Natives{"repr(obj)": repr})
	r.Intrinsics(object.Natives{
		"address()": address,
		"unknown_text(what)": func(_ *object.Context, args []object.Value) object.Value {
			return object.UnreadableStr(object.Operand[*object.Str](args[0]).Name())
		},
		"escape_beyond_ascii(text)": func(c *object.Context, args []object.Value) object.Value {
			return whenRead(c, object.Operand[*object.Str](args[0]), func(p *points) *object.Str { return p.escaped(isASCII) })
		},
		"render_for_effect(value)": func(c *object.Context, args []object.Value) object.Value {
			if isInert(c, args[0], 0) && isWritable(c, args[0]) && !hasKnownSurrogate(args[0]) {
				return object.None
			}
			return nil
		},
	})
}

func hasKnownSurrogate(v object.Value) bool {
	text, ok := v.(*object.Str)
	return ok && text.IsConcrete() && slices.ContainsFunc(text.Runes(), utf16.IsSurrogate)
}

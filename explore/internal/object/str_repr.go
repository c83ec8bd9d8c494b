package object

import (
	"slices"
	"unicode"

	"pinaka-go/incremental/term"
)

// orDeferred turns the lack of a text into the nil that hands a call to the prelude.
func orDeferred(s *Str) Value {
	if s == nil {
		return nil
	}
	return s
}

// plainStr is str(v), or nil if Python code has to run.
func (c *Context) plainStr(v Value) *Str {
	if s, ok := v.(*Str); ok {
		return s
	}
	return c.checkedRepr(v)
}

// checkedRepr is plainRepr under the limit on digits, and so may fork or raise.
func (c *Context) checkedRepr(v Value) *Str {
	if !c.isWritable(v) {
		return nil
	}
	return c.plainRepr(v, 0)
}

// plainRepr is repr(v), or nil if Python code has to run. It never forks: symbolic text is lazy,
// and is of the content that v has now.
func (c *Context) plainRepr(v Value, depth int) *Str {
	c.pace()
	switch x := v.(type) {
	case *Singleton:
		return NewStr(x.Name)
	case Bool, SymBool:
		return c.Choose(v, NewStr("True"), NewStr("False")).(*Str)
	case Int, *BigInt, SymInt:
		return c.intText(v)
	case Float, SymFloat:
		text := c.formatFloat(v, c.parseSpec(NewStr(""), '>')).madeBy("repr", v)
		if text.IsConcrete() {
			return text
		}
		return lazyStr(func(c *Context) *Str { // an int has another text, which matters only once it is read
			c.usedAsFloat(v)
			return text
		}).madeBy("repr", v)
	case *Str:
		return c.whenRead(x, func(p *Points) *Str { return p.quoted(printable.of) })
	case *List, *Tuple:
		if depth < maxNesting {
			return c.sequenceRepr(v.Type(), c.SequenceIn(v), depth)
		}
	case *Dict, *Set:
		return c.approximationOfRepr(v.(sized).length(c))
	}
	return nil
}

// approximationOfRepr stands for the repr of n items that cannot be read without forking. It is nil if there may be no approximation.
func (c *Context) approximationOfRepr(n Value) *Str {
	if c.customRepr || !c.Approximates(n) {
		return nil
	}
	return lazyStr(func(c *Context) *Str { return c.someLongerText(Int(2)) })
}

func (c *Context) sequenceRepr(class *Type, s *Sequence, depth int) *Str {
	if view := s.view; view != nil {
		if view.Uniform() == nil {
			return c.approximationOfRepr(c.ViewLength(view))
		}
		return lazyStr(func(c *Context) *Str {
			n := c.ViewLength(view)
			if c.Approximates(n) {
				return c.someLongerText(Int(2))
			}
			return c.sequenceRepr(class, &Sequence{items: c.readItems(view, c.Count(n))}, depth)
		})
	}
	parts := make([]*Str, len(s.items))
	for i, item := range s.items {
		if parts[i] = c.plainRepr(item, depth+1); parts[i] == nil {
			return nil
		}
	}
	opening, closing := "(", ")"
	if class == ListType {
		opening, closing = "[", "]"
	} else if len(parts) == 1 {
		closing = ",)"
	}
	return c.Concat(NewStr(opening), c.joined(NewStr(", "), parts), NewStr(closing))
}

// quoted is the repr of a string in which the code points that pass the test need no escape.
func (p *Points) quoted(verbatim pointTest) *Str {
	c := p.c
	mark := c.Choose(c.And(p.any(among("'")), c.Not(p.any(among(`"`)))), Int('"'), Int('\''))
	body := p.escaped(func(c *Context, point Value) Value {
		return c.And(verbatim(c, point), c.Not(c.Or(c.EqualInts(point, mark), c.EqualInts(point, Int('\\')))))
	})
	return c.Concat(c.character(mark), body, c.character(mark))
}

// escaped writes the code points that fail the test with a backslash.
func (p *Points) escaped(verbatim pointTest) *Str {
	c := p.c
	if c.Holds(p.all(verbatim)) {
		return p.Str
	}
	if c.Approximates(p.n) {
		return c.someLongerText(c.Add(p.n, One))
	}
	parts := make([]*Str, c.Count(p.n))
	for i := range parts {
		point := p.at(Int(i))
		parts[i] = c.Choose(verbatim(c, point), c.character(point), c.escape(point)).(*Str)
	}
	return c.Concat(parts...)
}

func (c *Context) escape(point Value) *Str {
	letter, digits := Value(Int('U')), Value(Int(8))
	form := func(applies pointTest, itsLetter, itsDigits Value) {
		cond := applies(c, point)
		letter, digits = c.Choose(cond, itsLetter, letter), c.Choose(cond, itsDigits, digits)
	}
	form(inRange(0, 0xFFFF), Int('u'), Int(4))
	form(inRange(0, 0xFF), Int('x'), Int(2))
	form(among(`\'"`), point, Zero)
	for i, control := range "\t\n\r" {
		form(inRange(control, control), Int("tnr"[i]), Zero)
	}
	nibbles := make([]Value, 8)
	for i := range nibbles {
		nibble := c.Modulo(c.FloorDiv(point, Int(1)<<(28-4*i)), Int(16))
		nibbles[i] = c.Add(nibble, c.Choose(c.Less(nibble, Int(10)), Int('0'), Int('a'-10)))
	}
	number := c.sliceView(c.ViewOfItems(nibbles), c.spanOf(c.Subtract(Int(8), digits), digits))
	return c.Concat(NewStr(`\`), c.character(letter), c.strOfView(number))
}

var isASCII = inRange(0, unicode.MaxASCII)

// address is where an object lies in memory, in hexadecimal: nobody can know that.
func address(*Context, []Value) Value {
	return lazyStr(func(c *Context) *Str {
		const why = "an object's address"
		n := c.Arbitrary(term.Symbol{Sort: term.Int, Range: term.Between(1, 16)}, why)
		digit := c.Arbitrary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between('0', 'f')}, why)
		return c.TextOf(IntOf(c.Terms.Apply(n)), func(i Value) Value { return IntOf(c.Terms.Apply(digit, c.IntTerm(i))) })
	})
}

// isInert reports whether making the text of v runs no code of the user's.
func (c *Context) isInert(v Value, depth int) bool {
	c.pace()
	switch v.(type) {
	case *Singleton, *Str, *Bytes, *ByteArray, *Range, *Function, *Native, *Generator, *Module:
		return true
	case *Dict, *Set:
		return !c.customRepr
	case *List, *Tuple:
		s := c.SequenceIn(v)
		if s.view != nil {
			return s.view.Uniform() != nil || !c.customRepr
		}
		runsCode := func(item Value) bool { return !c.isInert(item, depth+1) }
		return !c.customRepr || depth < maxNesting && !slices.ContainsFunc(s.items, runsCode)
	}
	return IsNumber(v)
}

func init() {
	repr := func(c *Context, args []Value) Value { return orDeferred(c.checkedRepr(args[0])) }
	for _, class := range []*Type{BoolType, FloatType, StrType} {
		class.define(Natives{"__repr__(self)": repr})
	}
	IntType.define(Natives{"__repr__(self)": func(c *Context, args []Value) Value { return c.checkedRepr(c.AsInt(args[0])) }})
	StrType.define(Natives{
		"__str__(self)": returnSelf,
		"new(object=)": func(c *Context, args []Value) Value {
			if args[0] == nil {
				return NewStr("")
			}
			return orDeferred(c.plainStr(args[0]))
		},
	})
	defineBuiltins(Natives{"repr(obj)": repr})
	defineIntrinsics(Natives{
		"address()": address,
		"unknown_text(what)": func(_ *Context, args []Value) Value {
			return UnreadableStr(Operand[*Str](args[0]).Name())
		},
		// The containers whose repr is being made on this path.
		"open_containers()": func(c *Context, _ []Value) Value {
			return remember(&c.constants, "open containers", func() Value { return &List{frozenCell(c, Sequence{})} })
		},
		"escape_beyond_ascii(text)": func(c *Context, args []Value) Value {
			return c.whenRead(Operand[*Str](args[0]), func(p *Points) *Str { return p.escaped(isASCII) })
		},
		"render_for_effect(value)": func(c *Context, args []Value) Value {
			if c.isInert(args[0], 0) && c.isWritable(args[0]) {
				return None
			}
			return nil
		},
	})
}

package object

import (
	"strings"

	"pinaka-go/explore/internal/external"
	"pinaka-go/incremental/term"
)

// IntText is str(n). That of a symbolic int is lazy.
func (c *Context) IntText(n Value) *Str {
	if num, ok := NumOf(n); ok {
		text := NewStr(num.String())
		if c.Approximations.Copies { // a proof summarises it by its number
			text.recipe = &recipe{"str", []Value{n}}
		}
		return text
	}
	return LazyStr(func(c *Context) *Str {
		sign, size := c.SignAndSize(n)
		return c.Concat(sign, c.Digits(size, 10, false))
	}).MadeBy("str", n)
}

// Numeral is str(n) as a view. It never forks, so it may stand under a binder.
func (c *Context) Numeral(n *term.Term) *Str {
	t := c.Terms
	size, negative := t.Abs(n), t.Lt(n, t.Int(0))
	length := t.Add(t.Apply(t.Declare(external.DigitCount(10)), size), t.Ite(negative, t.Int(1), t.Int(0)))
	return c.TextOf(IntOf(length), func(i Value) Value {
		digit := t.Apply(t.Declare(external.DigitAt(10)), size, t.Sub(t.Sub(length, t.Int(1)), c.IntTerm(i)))
		return IntOf(t.Ite(t.And(negative, t.Eq(c.IntTerm(i), t.Int(0))), t.Int('-'), t.Add(digit, t.Int('0'))))
	}).MadeBy("str", IntOf(n))
}

// SignAndSize returns "-" or "", and the magnitude. It forks, since either spares the solver a case
// split at each digit.
func (c *Context) SignAndSize(n Value) (*Str, Value) {
	if c.Holds(c.AtMost(Zero, n)) {
		return NewStr(""), n
	}
	return NewStr("-"), c.Subtract(Zero, n)
}

// Digits writes an int that is not negative. If the path bounds it, it forks on the number of digits.
func (c *Context) Digits(n Value, base int, capitals bool) *Str {
	const mostBits = 130
	letter := Int('a')
	if capitals {
		letter = 'A'
	}
	if num, ok := NumOf(n); ok {
		if capitals {
			return NewStr(strings.ToUpper(num.Big().Text(base)))
		}
		return NewStr(num.Big().Text(base))
	}
	spell := func(digit Value) Value {
		if base <= 10 {
			return c.Add(digit, Int('0'))
		}
		return c.Add(digit, c.Choose(c.Less(digit, Int(10)), Int('0'), letter-10))
	}
	t, x := c.Terms, c.IntTerm(n)
	if most, ok := c.Bounds(x).Max(); !ok || most.BitLen() > mostBits {
		if only := c.Settled(n); only != n {
			return c.Digits(only, base, capitals)
		}
		count := t.Apply(t.Declare(external.DigitCount(base)), x)
		return c.TextOf(IntOf(count), func(i Value) Value {
			return spell(IntOf(t.Apply(t.Declare(external.DigitAt(base)), x, t.Sub(t.Sub(count, t.Int(1)), c.IntTerm(i)))))
		})
	}
	weights := []Value{One}
	for next := Value(Int(base)); !c.Holds(c.Less(n, next)); next = c.Multiply(next, Int(base)) {
		weights = append(weights, next)
	}
	items := make([]Value, len(weights))
	for i, weight := range weights {
		items[len(items)-1-i] = spell(c.Modulo(c.FloorDiv(n, weight), Int(base)))
	}
	return c.StrOfView(c.ViewOfItems(items))
}

package object

import (
	"fmt"
	"math/big"
	"strings"

	"pinaka-go/incremental/term"
)

// intText is str(n). That of a symbolic int is lazy.
func (c *Context) intText(n Value) *Str {
	if num, ok := NumOf(n); ok {
		return NewStr(num.String())
	}
	return lazyStr(func(c *Context) *Str {
		sign, size := c.signAndSize(n)
		return c.Concat(sign, c.digits(size, 10, false))
	}).madeBy("str", n)
}

// signAndSize returns "-" or "", and the magnitude. It forks, since either spares the solver a case
// split at each digit.
func (c *Context) signAndSize(n Value) (*Str, Value) {
	if c.Holds(c.AtMost(Zero, n)) {
		return NewStr(""), n
	}
	return NewStr("-"), c.Subtract(Zero, n)
}

// digits writes an int that is not negative. If the path bounds it, it forks on the number of digits.
func (c *Context) digits(n Value, base int, capitals bool) *Str {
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
			return c.digits(only, base, capitals)
		}
		count := t.Apply(t.Declare(digitCount(base)), x)
		return c.TextOf(IntOf(count), func(i Value) Value {
			return spell(IntOf(t.Apply(t.Declare(digitAt(base)), x, t.Sub(t.Sub(count, t.Int(1)), c.IntTerm(i)))))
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
	return c.strOfView(c.ViewOfItems(items))
}

var baseLetters = map[int]string{2: "b", 8: "o", 10: "d", 16: "x"}

// digitCount is the number of digits of a magnitude. The solver knows it exactly up to 64 bits.
func digitCount(base int) term.Symbol {
	return term.Symbol{
		Name: fmt.Sprint("digit_count_", base), Arity: 1, Sort: term.Int, Range: term.AtLeast(1),
		Python: func(args []string) string {
			return fmt.Sprintf("len(format(abs(%s), '%s'))", args[0], baseLetters[base])
		},
		Eval: func(args []term.Value) term.Value {
			return term.IntValue(int64(len(args[0].Num().Abs().Big().Text(base))))
		},
		Facts: func(t *term.Table, app *term.Term) *term.Term {
			size := t.Abs(app.Args()[0])
			facts := []*term.Term{t.Le(app, t.Max(size, t.Int(1)))}
			for count, limit := int64(1), term.N(int64(base)); limit.BitLen() <= 68; count, limit = count+1, limit.Mul(term.N(int64(base))) {
				facts = append(facts, t.Eq(t.Le(app, t.Int(count)), t.Lt(size, t.Num(limit))))
			}
			return t.And(facts...)
		},
	}
}

// digitAt is the digit of a magnitude at a place, counted from the units.
func digitAt(base int) term.Symbol {
	radix := term.N(int64(base))
	lowest := func(places int64) func(*term.Table, *term.Term) *term.Term {
		return func(t *term.Table, app *term.Term) *term.Term {
			size, place := t.Abs(app.Args()[0]), app.Args()[1]
			leading := t.Eq(t.Add(place, t.Int(1)), t.Apply(t.Declare(digitCount(base)), app.Args()[0]))
			facts := []*term.Term{t.Implies(t.And(leading, t.Lt(t.Int(0), size)), t.Lt(t.Int(0), app))}
			for k, weight := int64(0), term.N(1); k < places; k, weight = k+1, weight.Mul(radix) {
				digit := t.Mod(t.FloorDiv(size, t.Num(weight)), t.Num(radix))
				facts = append(facts, t.Implies(t.Eq(place, t.Int(k)), t.Eq(app, digit)))
			}
			return t.And(facts...)
		}
	}
	return term.Symbol{
		Name: fmt.Sprint("digit_at_", base), Arity: 2, Sort: term.Int, Range: term.Between(0, int64(base-1)),
		Python: func(args []string) string {
			return fmt.Sprintf("(abs(%s) // %d ** max(%s, 0) %% %[2]d)", args[0], base, args[1])
		},
		Eval: func(args []term.Value) term.Value {
			size := args[0].Num().Abs()
			place := term.Between(0, int64(size.BitLen())).Clamp(args[1].Num())
			return term.NumValue(size.Div(term.BigNum(new(big.Int).Exp(radix.Big(), place.Big(), nil))).Mod(radix))
		},
		Facts: lowest(1), Definition: lowest(20),
	}
}

// printed returns the text of a symbolic number, of which the solver knows only that it is not empty
// and lies in an alphabet: models compute it with write. In python, {} stands for the number.
func (c *Context) printed(x *term.Term, python string, alphabet term.Interval, write func(Value) *Str) *Str {
	t := c.Terms
	text := func(number term.Value) []rune {
		if number.Sort() == term.Float {
			return write(Float(number.Float())).runes
		}
		return write(intOfNum(number.Num())).runes
	}
	name := x.Sort().String() + " " + python
	length := t.Declare(term.Symbol{
		Name: "length of " + name, Arity: 1, Sort: term.Int, Range: term.AtLeast(1),
		Python: func(args []string) string { return "len(" + strings.Replace(python, "{}", args[0], 1) + ")" },
		Eval:   func(args []term.Value) term.Value { return term.IntValue(int64(len(text(args[0])))) },
	})
	point := t.Declare(term.Symbol{
		Name: "character of " + name, Arity: 2, Sort: term.Int, Range: alphabet,
		Python: func(args []string) string {
			return "ord(" + strings.Replace(python, "{}", args[0], 1) + "[" + args[1] + "])"
		},
		Eval: func(args []term.Value) term.Value {
			runes := text(args[0])
			i, _ := term.Between(0, int64(len(runes)-1)).Clamp(args[1].Num()).Int64()
			return term.IntValue(int64(runes[i]))
		},
	})
	return c.TextOf(IntOf(t.Apply(length, x)), func(i Value) Value { return IntOf(t.Apply(point, x, c.IntTerm(i))) })
}

func init() {
	for name, spec := range map[string]string{"bin": "#b", "oct": "#o", "hex": "#x"} {
		defineBuiltins(Natives{name + "(number)": func(c *Context, args []Value) Value {
			return c.formatInt(c.Integer(args[0]), c.parseSpec(NewStr(spec), '>'))
		}})
	}
}

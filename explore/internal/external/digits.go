package external

import (
	"fmt"
	"math/big"

	"pinaka-go/incremental/term"
)

var baseLetters = map[int]string{2: "b", 8: "o", 10: "d", 16: "x"}

// DigitCount is the number of digits of a magnitude. The solver knows it exactly up to 64 bits.
func DigitCount(base int) term.Symbol {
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

// DigitAt is the digit of a magnitude at a place, counted from the units.
func DigitAt(base int) term.Symbol {
	radix := term.N(int64(base))
	lowest := func(places int64) func(*term.Table, *term.Term) *term.Term {
		return func(t *term.Table, app *term.Term) *term.Term {
			size, place := t.Abs(app.Args()[0]), app.Args()[1]
			leading := t.Eq(t.Add(place, t.Int(1)), t.Apply(t.Declare(DigitCount(base)), app.Args()[0]))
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

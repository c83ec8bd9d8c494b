package math

import (
	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// This file has the two inverses that the models of datetime and decimal need. The solver is told
// what the result must satisfy, which is easier for it than the formula that computes it.

const (
	epochOrdinal = 719_162   // the days from 1 January of the year 1 to 1 January 1970
	lastDay      = 2_932_896 // and from then to 31 December 9999
)

// yearOfDay returns the Gregorian year of a day, which is counted from 1 January 1970.
func yearOfDay(day term.Num) term.Num {
	const daysIn400Years, daysIn4Years = 146_097, 1_461
	quarters := func(days term.Num) term.Num { return days.Mul(term.N(4)).Add(term.N(3)) }
	centuries, rest := quarters(day.Add(term.N(epochOrdinal))).DivMod(term.N(daysIn400Years))
	return centuries.Mul(term.N(100)).Add(quarters(rest.Div(term.N(4))).Div(term.N(daysIn4Years))).Add(term.N(1))
}

// yearSymbol is yearOfDay on the days that a date can be. Any other day counts as the nearest of those.
func yearSymbol() term.Symbol {
	years, days := term.Between(1, 9999), term.Between(-epochOrdinal, lastDay)
	return term.Symbol{
		Name: "year_of_day", Arity: 1, Sort: term.Int, Range: years,
		Python: func(args []string) string {
			return "__import__('datetime').date.fromordinal(" + args[0] + " + 719163).year"
		},
		Eval: func(args []term.Value) term.Value { return term.NumValue(yearOfDay(days.Clamp(args[0].Num()))) },
		Facts: func(t *term.Table, year *term.Term) *term.Term {
			past := t.Sub(year, t.Int(1))
			every := func(n int64) *term.Term { return t.FloorDiv(past, t.Int(n)) }
			divides := func(n int64) *term.Term { return t.Eq(t.Mod(year, t.Int(n)), t.Int(0)) }
			first := t.Sum(term.N(-epochOrdinal), []term.Num{term.N(365), term.N(1), term.N(-1), term.N(1)}, []*term.Term{past, every(4), every(100), every(400)})
			isLeap := t.And(divides(4), t.Or(t.Not(divides(100)), divides(400)))
			elapsed := t.Sub(t.Max(t.Int(-epochOrdinal), t.Min(year.Args()[0], t.Int(lastDay))), first)
			return t.And(t.Le(t.Int(0), elapsed), t.Le(elapsed, t.Int(365)), t.Or(isLeap, t.Le(elapsed, t.Int(364))))
		},
	}
}

func installCalendar(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"year_of_day(day)": func(c *object.Context, args []object.Value) object.Value {
			if day, ok := object.NumOf(args[0]); ok {
				return object.IntOfNum(yearOfDay(day))
			}
			return object.IntOf(c.Terms.Apply(c.Terms.Declare(yearSymbol()), c.IntTerm(args[0])))
		},
		"digit_count(n)": func(c *object.Context, args []object.Value) object.Value {
			if n, ok := object.NumOf(args[0]); ok {
				return object.Int(len(n.Abs().String()))
			}
			return object.IntOf(c.Terms.Apply(c.Terms.Declare(external.DigitCount(10)), c.IntTerm(args[0])))
		},
	})
}

package math

import (
	"math"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/external/libm"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// This file has the functions that CPython takes from the C library.

const rangeError = "math range error"

func domainError(c *object.Context) object.Value {
	return c.RaiseWith(object.ValueError, c.OfFunction(object.NewStr("math domain error")))
}

// floatSpan is the floats from lo to hi.
type floatSpan struct{ lo, hi float64 }

// realFunction is one of the C library's functions of one argument.
type realFunction struct {
	compute func(float64) float64
	// domain is the finite arguments that give a finite result, and image holds those results.
	domain, image floatSpan
	// overflows says that a finite argument outside the domain is an OverflowError, not a ValueError.
	overflows bool
	// trend is 1 if the function rises, -1 if it falls, and else 0.
	trend int
	// anchor is an argument whose result is exact. If that result is 0, no other argument gives 0.
	anchor float64
	// positive holds arguments whose results are above 0. Only a function without a trend needs it.
	positive floatSpan
}

const (
	largest  = math.MaxFloat64
	smallest = math.SmallestNonzeroFloat64
	lastExp  = 709.782712893384  // exp overflows beyond it
	lastCosh = 710.4758600739439 // and cosh and sinh beyond this
)

var (
	allFinite = floatSpan{-largest, largest}
	unitSpan  = floatSpan{-1, 1}
	positives = floatSpan{smallest, largest}
)

var realFunctions = map[string]realFunction{
	"acos":  {compute: libm.Acos, domain: unitSpan, image: floatSpan{0, math.Pi}, trend: -1, anchor: 1},
	"acosh": {compute: libm.Acosh, domain: floatSpan{1, largest}, image: floatSpan{0, 711}, trend: 1, anchor: 1},
	"asin":  {compute: libm.Asin, domain: unitSpan, image: floatSpan{-math.Pi / 2, math.Pi / 2}, trend: 1},
	"asinh": {compute: libm.Asinh, domain: allFinite, image: floatSpan{-711, 711}, trend: 1},
	"atan":  {compute: libm.Atan, domain: allFinite, image: floatSpan{-math.Pi / 2, math.Pi / 2}, trend: 1},
	"atanh": {compute: libm.Atanh, domain: floatSpan{-external.AlmostOne, external.AlmostOne}, image: floatSpan{-19, 19}, trend: 1},
	"cbrt":  {compute: libm.Cbrt, domain: allFinite, image: floatSpan{-1e103, 1e103}, trend: 1},
	"cos":   {compute: libm.Cos, domain: allFinite, image: unitSpan, positive: floatSpan{-math.Pi / 2, math.Pi / 2}},
	"cosh":  {compute: libm.Cosh, domain: floatSpan{-lastCosh, lastCosh}, image: floatSpan{1, largest}, overflows: true},
	"erf":   {compute: libm.Erf, domain: allFinite, image: unitSpan, trend: 1},
	"erfc":  {compute: libm.Erfc, domain: allFinite, image: floatSpan{0, 2}, trend: -1},
	"exp":   {compute: libm.Exp, domain: floatSpan{-largest, lastExp}, image: floatSpan{0, largest}, overflows: true, trend: 1},
	"exp2":  {compute: libm.Exp2, domain: floatSpan{-largest, 1024 * external.AlmostOne}, image: floatSpan{0, largest}, overflows: true, trend: 1},
	"expm1": {compute: libm.Expm1, domain: floatSpan{-largest, lastExp}, image: floatSpan{-1, largest}, overflows: true, trend: 1},
	"log":   {compute: libm.Log, domain: positives, image: floatSpan{-745, 710}, trend: 1, anchor: 1},
	"log10": {compute: libm.Log10, domain: positives, image: floatSpan{-324, 309}, trend: 1, anchor: 1},
	"log1p": {compute: libm.Log1p, domain: floatSpan{-external.AlmostOne, largest}, image: floatSpan{-37, 710}, trend: 1},
	"log2":  {compute: libm.Log2, domain: positives, image: floatSpan{-1074, 1024}, trend: 1, anchor: 1},
	"sin":   {compute: libm.Sin, domain: allFinite, image: unitSpan, positive: floatSpan{smallest, math.Pi}},
	"sinh":  {compute: libm.Sinh, domain: floatSpan{-lastCosh, lastCosh}, image: allFinite, overflows: true, trend: 1},
	"tan":   {compute: libm.Tan, domain: allFinite, image: floatSpan{-1e19, 1e19}, positive: floatSpan{smallest, math.Pi / 2}},
	"tanh":  {compute: libm.Tanh, domain: allFinite, image: unitSpan, trend: 1},
}

func (f realFunction) symbol(name string) term.Symbol {
	eval := func(args []term.Value) term.Value { return term.FloatValue(f.compute(args[0].Float())) }
	symbol := external.MathSymbol(name, term.Float, eval, f.facts)
	if f.trend == 0 {
		return symbol
	}
	return external.WithNear(symbol, func(t external.Floats, r *term.Term, args, point []*term.Term) *term.Term {
		return t.Monotone(r, args[0], f.compute, f.trend > 0, point[0].Value().Float())
	})
}

// fails says that CPython raises an exception for x.
func (f realFunction) fails(t external.Floats, x *term.Term) *term.Term {
	lo, hi := t.Below(x, f.domain.lo), t.Above(x, f.domain.hi)
	if !math.IsNaN(f.compute(math.Inf(-1))) {
		lo = t.And(lo, t.Finite(x))
	}
	if !math.IsNaN(f.compute(math.Inf(1))) {
		hi = t.And(hi, t.Finite(x))
	}
	return t.Or(lo, hi)
}

func (f realFunction) facts(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
	x, level := args[0], f.compute(f.anchor)
	inside := t.And(t.Between(r, f.image.lo, f.image.hi), t.Implies(t.Is(x, f.anchor), t.Is(r, level)))
	if level == 0 {
		inside = t.And(inside, t.Implies(t.Is(r, 0), t.Is(x, f.anchor)))
	}
	if f.positive != (floatSpan{}) {
		inside = t.And(inside, t.Implies(t.Between(x, f.positive.lo, f.positive.hi), t.Above(r, 0)))
	}
	if f.trend != 0 {
		before, after := t.Below(x, f.anchor), t.Above(x, f.anchor)
		if f.trend < 0 {
			before, after = after, before
		}
		inside = t.And(inside, t.Implies(before, t.Not(t.Above(r, level))), t.Implies(after, t.Not(t.Below(r, level))),
			t.Monotone(r, x, f.compute, f.trend > 0, -700, -1, 2, 700))
	}
	all := t.And(t.Implies(t.Between(x, f.domain.lo, f.domain.hi), inside), t.Implies(t.IsNaN(x), t.IsNaN(r)))
	for _, end := range [...]float64{math.Inf(-1), math.Inf(1)} {
		all = t.And(all, t.Implies(t.Is(x, end), t.Same(r, t.Float(f.compute(end)))))
	}
	return all
}

func applyRealFunction(c *object.Context, args []object.Value) object.Value {
	name := object.Operand[*object.Str](args[0]).Name()
	f := realFunctions[name]
	if x, ok := args[1].(object.Float); ok && f.domain.lo <= float64(x) && float64(x) <= f.domain.hi {
		return object.Float(f.compute(float64(x)))
	}
	x := c.FloatTerm(args[1])
	switch {
	case !c.Decide(f.fails(c.Floats(), x)):
		return c.ComputedFloat(c.ApplyExternal(f.symbol(name), x))
	case f.overflows:
		return c.RaiseWith(object.OverflowError, c.OfFunction(object.NewStr(rangeError)))
	}
	return domainError(c)
}

// intLogarithm takes the logarithm of an int, which may be too large for a float.
func intLogarithm(c *object.Context, args []object.Value) object.Value {
	name, n := object.Operand[*object.Str](args[0]).Name(), c.AsInt(args[1])
	if c.Holds(c.AtMost(n, object.Zero)) {
		return domainError(c)
	}
	return object.FloatOf(c.ApplyExternal(intLogarithmSymbol(name), c.IntTerm(n)))
}

func intLogarithmSymbol(name string) term.Symbol {
	log := realFunctions[name].compute
	eval := func(args []term.Value) term.Value {
		n := args[0].Num()
		if f := n.Float(); !math.IsInf(f, 1) {
			return term.FloatValue(log(f))
		}
		bits := n.BitLen()
		fraction := term.Compute(term.OpRatio, args[0], term.NumValue(term.PowerOfTwo(bits))).Float()
		if fraction == 1 {
			fraction, bits = 0.5, bits+1
		}
		return term.FloatValue(log(fraction) + float64(log(2)*float64(bits)))
	}
	symbol := external.MathSymbol(name, term.Float, eval, func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		return t.And(t.Implies(t.Equals(args[0], 1), t.Is(r, 0)), t.Implies(t.Gt(args[0], t.Int(1)), t.Between(r, log(2), 1e30)))
	})
	return external.WithNear(symbol, func(t external.Floats, r *term.Term, args, point []*term.Term) *term.Term {
		n, k := args[0], t.Max(point[0], t.Int(1))
		return t.Flanks(r, eval([]term.Value{k.Value()}).Float(), t.And(t.Natural(n), t.Le(n, k)), t.Le(k, n))
	})
}

func arctangentSymbol() term.Symbol {
	return external.MathSymbol("atan2", term.Float, external.OnFloats2(libm.Atan2), arctangentFacts)
}

func arctangentFacts(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
	y, x := args[0], args[1]
	return t.Ite(t.Or(t.IsNaN(x), t.IsNaN(y)), t.IsNaN(r), t.And(
		t.Between(r, -math.Pi, math.Pi), t.Eq(t.SignBit(r), t.SignBit(y)),
		t.Implies(t.Not(t.SignBit(x)), t.Between(r, -math.Pi/2, math.Pi/2))))
}

// realPower is math.pow, which raises where ** would divide by zero or give a complex number.
func realPower(c *object.Context, args []object.Value) object.Value {
	t, x, y := c.Floats(), c.FloatTerm(args[0]), c.FloatTerm(args[1])
	if c.Decide(t.Or(t.PowerOfZeroFails(x, y), t.PowerIsComplex(x, y))) {
		return domainError(c)
	}
	return c.RealPower(x, y, c.OfFunction(object.NewStr(rangeError)))
}

func installReals(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"real_function(name, x)": applyRealFunction,
		"int_logarithm(name, n)": intLogarithm,
		"square_root(x)": func(c *object.Context, args []object.Value) object.Value {
			if c.Holds(c.CompareFloats(ir.Less, args[0], object.Float(0))) {
				return domainError(c)
			}
			return object.FloatUnary(math.Sqrt, (*term.Table).Sqrt)(c, args)
		},
		"c_remainder(x, y)": func(c *object.Context, args []object.Value) object.Value {
			return c.ComputedFloat(c.Terms.Fmod(c.FloatTerm(args[0]), c.FloatTerm(args[1])))
		},
		"real_power(x, y)": realPower,
		"arctangent(y, x)": func(c *object.Context, args []object.Value) object.Value {
			c.UsedAsFloat(args[0]) // an int has no negative zero
			c.UsedAsFloat(args[1])
			return floatFunction(arctangentSymbol)(c, args)
		},
	})
}

package object

import (
	"math"

	"pinaka-go/explore/internal/object/libm"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

const rangeError = "math range error"

func (c *Context) domainError() Value {
	return c.RaiseWith(ValueError, c.ofFunction(NewStr("math domain error")))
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
	// anchor is an argument whose result is exact. A result of 0 there is the only one.
	anchor float64
	// positive is a stretch, of a function without a trend, on which its result is above 0.
	positive floatSpan
}

const (
	largest   = math.MaxFloat64
	smallest  = math.SmallestNonzeroFloat64
	almostOne = 1 - 0x1p-53
	lastExp   = 709.782712893384  // exp overflows beyond it
	lastCosh  = 710.4758600739439 // and cosh and sinh beyond this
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
	"atanh": {compute: libm.Atanh, domain: floatSpan{-almostOne, almostOne}, image: floatSpan{-19, 19}, trend: 1},
	"cbrt":  {compute: libm.Cbrt, domain: allFinite, image: floatSpan{-1e103, 1e103}, trend: 1},
	"cos":   {compute: libm.Cos, domain: allFinite, image: unitSpan, positive: floatSpan{-math.Pi / 2, math.Pi / 2}},
	"cosh":  {compute: libm.Cosh, domain: floatSpan{-lastCosh, lastCosh}, image: floatSpan{1, largest}, overflows: true},
	"erf":   {compute: libm.Erf, domain: allFinite, image: unitSpan, trend: 1},
	"erfc":  {compute: libm.Erfc, domain: allFinite, image: floatSpan{0, 2}, trend: -1},
	"exp":   {compute: libm.Exp, domain: floatSpan{-largest, lastExp}, image: floatSpan{0, largest}, overflows: true, trend: 1},
	"exp2":  {compute: libm.Exp2, domain: floatSpan{-largest, 1024 * almostOne}, image: floatSpan{0, largest}, overflows: true, trend: 1},
	"expm1": {compute: libm.Expm1, domain: floatSpan{-largest, lastExp}, image: floatSpan{-1, largest}, overflows: true, trend: 1},
	"log":   {compute: libm.Log, domain: positives, image: floatSpan{-745, 710}, trend: 1, anchor: 1},
	"log10": {compute: libm.Log10, domain: positives, image: floatSpan{-324, 309}, trend: 1, anchor: 1},
	"log1p": {compute: libm.Log1p, domain: floatSpan{-almostOne, largest}, image: floatSpan{-37, 710}, trend: 1},
	"log2":  {compute: libm.Log2, domain: positives, image: floatSpan{-1074, 1024}, trend: 1, anchor: 1},
	"sin":   {compute: libm.Sin, domain: allFinite, image: unitSpan, positive: floatSpan{smallest, math.Pi}},
	"sinh":  {compute: libm.Sinh, domain: floatSpan{-lastCosh, lastCosh}, image: allFinite, overflows: true, trend: 1},
	"tan":   {compute: libm.Tan, domain: allFinite, image: floatSpan{-1e19, 1e19}, positive: floatSpan{smallest, math.Pi / 2}},
	"tanh":  {compute: libm.Tanh, domain: allFinite, image: unitSpan, trend: 1},
}

func (f realFunction) symbol(name string) term.Symbol {
	eval := func(args []term.Value) term.Value { return term.FloatValue(f.compute(args[0].Float())) }
	symbol := mathSymbol(name, term.Float, eval, f.facts)
	if f.trend == 0 {
		return symbol
	}
	return withNear(symbol, func(t floats, r *term.Term, args, point []*term.Term) *term.Term {
		return t.monotone(r, args[0], f.compute, f.trend > 0, point[0].Value().Float())
	})
}

// fails says that CPython raises an exception for x.
func (f realFunction) fails(t floats, x *term.Term) *term.Term {
	lo, hi := t.below(x, f.domain.lo), t.above(x, f.domain.hi)
	if !math.IsNaN(f.compute(math.Inf(-1))) {
		lo = t.And(lo, t.finite(x))
	}
	if !math.IsNaN(f.compute(math.Inf(1))) {
		hi = t.And(hi, t.finite(x))
	}
	return t.Or(lo, hi)
}

func (f realFunction) facts(t floats, r *term.Term, args []*term.Term) *term.Term {
	x, level := args[0], f.compute(f.anchor)
	inside := t.And(t.between(r, f.image.lo, f.image.hi), t.Implies(t.is(x, f.anchor), t.is(r, level)))
	if level == 0 {
		inside = t.And(inside, t.Implies(t.is(r, 0), t.is(x, f.anchor)))
	}
	if f.positive != (floatSpan{}) {
		inside = t.And(inside, t.Implies(t.between(x, f.positive.lo, f.positive.hi), t.above(r, 0)))
	}
	if f.trend != 0 {
		before, after := t.below(x, f.anchor), t.above(x, f.anchor)
		if f.trend < 0 {
			before, after = after, before
		}
		inside = t.And(inside, t.Implies(before, t.Not(t.above(r, level))), t.Implies(after, t.Not(t.below(r, level))),
			t.monotone(r, x, f.compute, f.trend > 0, -700, -1, 2, 700))
	}
	all := t.And(t.Implies(t.between(x, f.domain.lo, f.domain.hi), inside), t.Implies(t.IsNaN(x), t.IsNaN(r)))
	for _, end := range [...]float64{math.Inf(-1), math.Inf(1)} {
		all = t.And(all, t.Implies(t.is(x, end), t.same(r, t.Float(f.compute(end)))))
	}
	return all
}

func applyRealFunction(c *Context, args []Value) Value {
	name := args[0].(*Str).Name()
	f := realFunctions[name]
	if x, ok := args[1].(Float); ok && f.domain.lo <= float64(x) && float64(x) <= f.domain.hi {
		return Float(f.compute(float64(x)))
	}
	x := c.FloatTerm(args[1])
	switch {
	case !c.Decide(f.fails(c.floats(), x)):
		return c.computedFloat(c.external(f.symbol(name), x))
	case f.overflows:
		return c.RaiseWith(OverflowError, c.ofFunction(NewStr(rangeError)))
	}
	return c.domainError()
}

// intLogarithm takes the logarithm of an int, which may be too large for a float.
func intLogarithm(c *Context, args []Value) Value {
	name, n := args[0].(*Str).Name(), c.AsInt(args[1])
	if c.Holds(c.AtMost(n, Zero)) {
		return c.domainError()
	}
	return FloatOf(c.external(intLogarithmSymbol(name), c.IntTerm(n)))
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
	symbol := mathSymbol(name, term.Float, eval, func(t floats, r *term.Term, args []*term.Term) *term.Term {
		return t.And(t.Implies(t.equals(args[0], 1), t.is(r, 0)), t.Implies(t.Gt(args[0], t.Int(1)), t.between(r, log(2), 1e30)))
	})
	return withNear(symbol, func(t floats, r *term.Term, args, point []*term.Term) *term.Term {
		n, k := args[0], t.Max(point[0], t.Int(1))
		return t.flanks(r, eval([]term.Value{k.Value()}).Float(), t.And(t.natural(n), t.Le(n, k)), t.Le(k, n))
	})
}

func arctangentSymbol() term.Symbol {
	return mathSymbol("atan2", term.Float, onFloats2(libm.Atan2), arctangentFacts)
}

func arctangentFacts(t floats, r *term.Term, args []*term.Term) *term.Term {
	y, x := args[0], args[1]
	return t.Ite(t.Or(t.IsNaN(x), t.IsNaN(y)), t.IsNaN(r), t.And(
		t.between(r, -math.Pi, math.Pi), t.Eq(t.SignBit(r), t.SignBit(y)),
		t.Implies(t.Not(t.SignBit(x)), t.between(r, -math.Pi/2, math.Pi/2))))
}

func init() {
	defineIntrinsics(Natives{
		"real_function(name, x)": applyRealFunction,
		"int_logarithm(name, n)": intLogarithm,
		"square_root(x)": func(c *Context, args []Value) Value {
			if c.Holds(c.compareFloats(ir.Less, args[0], Float(0))) {
				return c.domainError()
			}
			return floatUnary(math.Sqrt, (*term.Table).Sqrt)(c, args)
		},
		"c_remainder(x, y)": func(c *Context, args []Value) Value {
			return c.computedFloat(c.Terms.Fmod(c.FloatTerm(args[0]), c.FloatTerm(args[1])))
		},
		"arctangent(y, x)": floatFunction(arctangentSymbol),
	})
}

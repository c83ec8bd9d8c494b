package math

import (
	"math"
	"math/big"
	"strings"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/external/libm"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// This file has math's functions that take floats apart, and those that take many.

func onFloats(f func(xs []float64) float64) external.Evaluation {
	return func(args []term.Value) term.Value {
		xs := make([]float64, len(args))
		for i, arg := range args {
			xs[i] = arg.Float()
		}
		return term.FloatValue(f(xs))
	}
}

// floatFunction makes a native that applies an external function to its arguments, which are floats.
func floatFunction(symbol func() term.Symbol) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		operands := make([]*term.Term, len(args))
		for i, arg := range args {
			operands[i] = c.FloatTerm(arg)
		}
		return c.ComputedFloat(c.ApplyExternal(symbol(), operands...))
	}
}

// exactSum rounds the sum of finite floats once.
func exactSum(xs []float64) float64 {
	total := new(big.Rat)
	for _, x := range xs {
		exact := new(big.Rat).SetFloat64(x)
		if exact == nil {
			return math.NaN()
		}
		total.Add(total, exact)
	}
	sum, _ := total.Float64()
	return sum
}

func exactSumSymbol() term.Symbol {
	symbol := external.MathSymbol("fsum", term.Float, onFloats(exactSum), func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		modest, natural, covered := t.Bool(true), t.Bool(true), t.Bool(true)
		for _, x := range args {
			modest = t.And(modest, t.Between(x, -1e290, 1e290))
			natural, covered = t.And(natural, t.Not(t.Below(x, 0))), t.And(covered, t.Le(x, r))
		}
		return t.Implies(modest, t.And(t.Between(r, -1e300, 1e300), t.Implies(natural, covered)))
	})
	call := symbol.Python
	symbol.Python = func(args []string) string { return call([]string{"[" + strings.Join(args, ", ") + "]"}) }
	return symbol
}

// norm is math.hypot. To agree with CPython in the last bit it takes the same steps: scale by a power
// of two, add the squares to 1 while keeping every rounding error, and correct the root by one Newton step.
func norm(xs []float64) float64 {
	longest, undefined := 0.0, false
	for _, x := range xs {
		if undefined = undefined || math.IsNaN(x); math.Abs(x) > longest {
			longest = math.Abs(x)
		}
	}
	_, exponent := math.Frexp(longest)
	switch {
	case undefined && !math.IsInf(longest, 0):
		return math.NaN()
	case longest == 0 || len(xs) == 1 || math.IsInf(longest, 0):
		return longest
	case exponent < -1023: // the scale would overflow
		const leastNormal = 0x1p-1022
		enlarged := make([]float64, len(xs))
		for i, x := range xs {
			enlarged[i] = x / leastNormal
		}
		return leastNormal * norm(enlarged)
	}
	scale := math.Ldexp(1, -exponent)
	total, productErrors, sumErrors := 1.0, 0.0, 0.0
	accumulate := func(x, y float64) float64 {
		product := float64(x * y) // the conversion forbids fusing
		sum := total + product
		productErrors += math.FMA(x, y, -product)
		sumErrors += total - sum + product
		total = sum
		return total - 1 + (productErrors + sumErrors)
	}
	square := 0.0
	for _, x := range xs {
		square = accumulate(x*scale, x*scale)
	}
	root := math.Sqrt(square)
	return (root + accumulate(-root, root)/(2*root)) / scale
}

func normSymbol() term.Symbol {
	return external.MathSymbol("hypot", term.Float, onFloats(norm), normFacts)
}

func normFacts(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
	infinite, undefined, covered := t.Bool(false), t.Bool(false), t.Not(t.SignBit(r))
	for _, x := range args {
		infinite, undefined = t.Or(infinite, t.IsInf(x)), t.Or(undefined, t.IsNaN(x))
		covered = t.And(covered, t.Le(t.Abs(x), r))
	}
	for _, size := range [...]float64{0, 1, 1e3, 1e9, 1e150, 1e300} {
		inside := t.Bool(true)
		for _, x := range args {
			inside = t.And(inside, t.Between(x, -size, size))
		}
		covered = t.And(covered, t.Implies(inside, t.Le(r, t.Float(size*float64(len(args))))))
	}
	return t.Ite(infinite, t.Is(r, math.Inf(1)), t.Ite(undefined, t.IsNaN(r), covered))
}

func splitFloat(c *object.Context, args []object.Value) object.Value {
	fraction, exponent := math.Frexp(c.ConcretizedFloat(args[0], "math.frexp"))
	return object.NewTuple(c.NewFloat(fraction), object.Int(exponent))
}

func scaledSymbol() term.Symbol {
	eval := func(args []term.Value) term.Value {
		exponent, _ := term.Between(-5000, 5000).Clamp(args[1].Num()).Int64()
		return term.FloatValue(math.Ldexp(args[0].Float(), int(exponent)))
	}
	return external.MathSymbol("ldexp", term.Float, eval, func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		x, n := args[0], args[1]
		return t.Ite(t.Or(t.Is(x, 0), t.Not(t.Finite(x))), t.Same(r, x), t.And(
			t.Eq(t.SignBit(r), t.SignBit(x)),
			t.Ite(t.Ge(n, t.Int(0)), t.Le(t.Abs(x), t.Abs(r)), t.Le(t.Abs(r), t.Abs(x))),
			t.Implies(t.And(t.Between(x, -1e150, 1e150), t.Le(n, t.Int(500))), t.Finite(r))))
	})
}

func nextFloatSymbol() term.Symbol {
	next := func(x, y float64) float64 {
		if x == y {
			return y
		}
		return math.Nextafter(x, y)
	}
	return external.MathSymbol("nextafter", term.Float, external.OnFloats2(next), func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		x, y := args[0], args[1]
		return t.Ite(t.Lt(x, y), t.And(t.Lt(x, r), t.Le(r, y)), t.Ite(t.Lt(y, x), t.And(t.Le(y, r), t.Lt(r, x)),
			t.Ite(t.Eq(x, y), t.Same(r, y), t.IsNaN(r))))
	})
}

func nearestRemainderSymbol() term.Symbol {
	return external.MathSymbol("remainder", term.Float, external.OnFloats2(math.Remainder), func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		x, y := args[0], args[1]
		return t.Ite(t.Or(t.Not(t.Finite(x)), t.IsNaN(y), t.Is(y, 0)), t.IsNaN(r),
			t.And(t.Le(t.Abs(r), t.Mul(t.Abs(y), t.Float(0.5))), t.Le(t.Abs(r), t.Abs(x))))
	})
}

// modulusSymbol is abs of a complex number, which is the C library's hypot and not math's.
func modulusSymbol() term.Symbol {
	symbol := external.BuiltinSymbol("complex", term.Float, external.OnFloats2(libm.Hypot), normFacts)
	call := symbol.Python
	symbol.Python = func(args []string) string { return "abs(" + call(args) + ")" }
	return symbol
}

func installFloats(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"exact_sum(*xs)":          floatFunction(exactSumSymbol),
		"next_float(x, y)":        floatFunction(nextFloatSymbol),
		"nearest_remainder(x, y)": floatFunction(nearestRemainderSymbol),
		"c_hypot(x, y)":           floatFunction(modulusSymbol),
		"vector_norm(*xs)":        floatFunction(normSymbol),
		"split_float(x)":          splitFloat,
		"scaled_float(x, exponent)": func(c *object.Context, args []object.Value) object.Value {
			return c.ComputedFloat(c.ApplyExternal(scaledSymbol(), c.FloatTerm(args[0]), c.IntTerm(args[1])))
		},
		"whole_part(x)": object.FloatUnary(math.Trunc, func(t *term.Table, x *term.Term) *term.Term { return t.Round(term.Trunc, x) }),
	})
}

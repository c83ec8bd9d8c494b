package object

import (
	"math"

	"pinaka-go/explore/internal/external"
	"pinaka-go/incremental/term"
)

// Float is a concrete float.
type Float float64

// SymFloat is a symbolic float. Its term is never a constant.
type SymFloat struct {
	Term   *term.Term
	serial uint64 // of the operation that made this object, or 0; see float_identity.go
}

// FloatType is the class float.
var FloatType = valueType("float")

// Type implements Value.
func (Float) Type() *Type { return FloatType }

// Type implements Value.
func (SymFloat) Type() *Type { return FloatType }

// FloatOf returns the value of a Float term.
func FloatOf(t *term.Term) Value {
	if f, ok := t.FloatValue(); ok {
		return Float(f)
	}
	return SymFloat{Term: shallow(t)}
}

// FloatTerm returns the term of a Float or a SymFloat.
func (c *Context) FloatTerm(v Value) *term.Term {
	if f, ok := v.(Float); ok {
		return c.Terms.Float(float64(f))
	}
	return Operand[SymFloat](v).Term
}

// IsFloat reports whether v is a plain float, concrete or symbolic.
func IsFloat(v Value) bool {
	switch v.(type) {
	case Float, SymFloat:
		return true
	}
	return false
}

// AsFloat converts a builtin number. An int may be too large for that.
func (c *Context) AsFloat(v Value) Value {
	switch v := v.(type) {
	case Float, SymFloat:
		return v
	case Int:
		return Float(v)
	}
	n := c.IntTerm(c.AsInt(v))
	f := c.Terms.ToFloat(n)
	if c.overflows(c.Terms.IsInf(f), n) {
		return c.RaiseVerbatim(OverflowError, "int too large to convert to float")
	}
	return FloatOf(f)
}

// overflows decides cond, which says that n is huge. The length of an input never is.
func (c *Context) overflows(cond, n *term.Term) bool {
	if cond.IsConst() || c.within(n, math.MinInt64, math.MaxInt64) {
		return cond == c.Terms.Bool(true)
	}
	term.Walk(func(t *term.Term) bool {
		if isInputLength(t) && !t.IsOpen() {
			c.Assume(c.Terms.Le(t, c.Terms.Int(math.MaxInt64)))
		}
		return true
	}, n)
	return c.Decide(cond)
}

// within reports whether the path plainly keeps an Int term between lo and hi.
func (c *Context) within(n *term.Term, lo, hi int64) bool {
	span := term.Between(lo, hi)
	return n.Bounds().Within(span) || !n.IsConst() && !n.IsOpen() && c.Bounds(n).Within(span)
}

// Floats returns the builder of conditions on Float terms.
func (c *Context) Floats() external.Floats { return external.Floats{Table: c.Terms} }

// copySign is math.copysign. The sign of a NaN that was computed, or is symbolic, is left open.
func (c *Context) copySign(size, sign Value) Value {
	t := c.Floats()
	var negative *term.Term
	if f, ok := sign.(Float); ok && hasKnownSign(f) {
		if x, ok := size.(Float); ok {
			return c.NewFloat(math.Copysign(float64(x), float64(f)))
		}
		negative = t.Bool(math.Signbit(float64(f)))
	} else if y := c.FloatTerm(sign); c.Decide(t.Not(t.IsNaN(y))) {
		negative = t.SignBit(y)
	} else {
		negative = t.Apply(c.Arbitrary(term.Symbol{Sort: term.Bool}, "the sign of a NaN"))
	}
	return c.ComputedFloat(t.Signed(negative, t.Abs(c.FloatTerm(size))))
}

// floatTest makes a native of a condition on its one argument.
func floatTest(test func(t external.Floats, x *term.Term) *term.Term) NativeFunc {
	return func(c *Context, args []Value) Value { return BoolOf(test(c.Floats(), c.FloatTerm(args[0]))) }
}

// FloatUnary makes a native of one operation, given for a concrete float and for a term.
func FloatUnary(concrete func(float64) float64, symbolic func(*term.Table, *term.Term) *term.Term) NativeFunc {
	return func(c *Context, args []Value) Value {
		if f, ok := args[0].(Float); ok {
			return c.NewFloat(concrete(float64(f)))
		}
		return c.ComputedFloat(symbolic(c.Terms, c.FloatTerm(args[0])))
	}
}

func floatIsInteger(c *Context, args []Value) Value {
	t, x := c.Floats(), c.FloatTerm(args[0])
	if down, up := c.roundedExactly(term.Floor, x), c.roundedExactly(term.Ceil, x); down != nil {
		return BoolOf(t.Eq(down, up))
	}
	return BoolOf(t.And(t.Finite(x), t.Integral(x)))
}

// newFloatFrom is float(x) for a builtin number, and for the names of the values that have no literal.
func newFloatFrom(c *Context, args []Value) Value {
	if args[0] == nil {
		return Float(0)
	}
	if text, ok := args[0].(*Str); ok && text.IsConcrete() {
		special := map[string]float64{"inf": math.Inf(1), "-inf": math.Inf(-1), "nan": math.NaN(), "-nan": -math.NaN()}
		if f, ok := special[text.Name()]; ok {
			return c.SpelledFloat(f)
		}
	}
	if IsNumber(args[0]) {
		return c.AsFloat(args[0])
	}
	return nil
}

func init() {
	defineBuiltinTypes(FloatType)
	converted := func(c *Context, args []Value) Value { return c.AsFloat(args[0]) }
	IntType.define(Natives{"__float__(self)": converted})
	FloatType.define(Natives{
		"new(x=)":         newFloatFrom,
		"__float__(self)": converted, "__pos__(self)": converted, "conjugate(self)": converted, "@real(self)": converted,
		"@imag(self)":      func(*Context, []Value) Value { return Float(0) },
		"__bool__(self)":   func(c *Context, args []Value) Value { return Truth(c, args[0]) },
		"__neg__(self)":    FloatUnary(func(f float64) float64 { return -f }, (*term.Table).Neg),
		"__abs__(self)":    FloatUnary(math.Abs, (*term.Table).Abs),
		"is_integer(self)": floatIsInteger,
	})
	defineIntrinsics(Natives{
		"is_nan(x)":      floatTest(external.Floats.IsNaN),
		"is_infinite(x)": floatTest(external.Floats.IsInf),
		"is_finite(x)":   floatTest(external.Floats.Finite),
		"copy_sign(size, sign)": func(c *Context, args []Value) Value {
			c.UsedAsFloat(args[1]) // an int has no negative zero
			return c.copySign(args[0], args[1])
		},
		"renewed_float(x)": func(c *Context, args []Value) Value {
			if f, ok := args[0].(Float); ok {
				return c.SpelledFloat(float64(f))
			}
			return c.Renewed(args[0])
		},
	})
}

// ApplyExternal applies an external function. On constants the result is a constant.
func (c *Context) ApplyExternal(symbol term.Symbol, args ...*term.Term) *term.Term {
	symbol.Arity = len(args)
	constant := true
	for _, arg := range args {
		constant = constant && arg.IsConst()
		if arg.Sort() == term.Int {
			symbol.Name += "i" // a symbol takes operands of one sort in each place
		}
	}
	result := c.Terms.Apply(c.Terms.Declare(symbol), args...)
	if constant && !result.IsConst() {
		tooLarge("this result")
	}
	return result
}

// ConcretizedFloat goes on with one value of a float.
func (c *Context) ConcretizedFloat(v Value, why string) float64 {
	f, _ := c.Concretize(c.FloatTerm(v), why).FloatValue()
	return f
}

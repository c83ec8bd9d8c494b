package object

import "math/rand/v2"

// Complex is a complex number. Each part is a Float or a SymFloat, and the methods are in the prelude.
type Complex struct{ Real, Imag Value }

// ComplexType is the class complex.
var ComplexType = valueType("complex")

// Type implements Value.
func (*Complex) Type() *Type { return ComplexType }

type complexShape struct{}

func (complexShape) String() string { return "complex" }
func (complexShape) uniform() *Type { return nil }

func (complexShape) make(c *Context, at Place) Value {
	return &Complex{FloatShape.make(c, at.part(".real")), FloatShape.make(c, at.part(".imag"))}
}

func (complexShape) spell(s *Speller, at Place) string {
	return complexCall(FloatShape.spell(s, at.part(".real")), FloatShape.spell(s, at.part(".imag")))
}

func (complexShape) Sample(random *rand.Rand, size int) string {
	return complexCall(FloatShape.Sample(random, size), FloatShape.Sample(random, size))
}

func complexCall(x, y string) string { return "complex(" + x + ", " + y + ")" }

func init() {
	defineBuiltinTypes(ComplexType)
	ComplexType.define(natives{
		"@real(self)": func(c *Context, args []Value) Value { return c.renewed(args[0].(*Complex).Real) },
		"@imag(self)": func(c *Context, args []Value) Value { return c.renewed(args[0].(*Complex).Imag) },
	})
	defineIntrinsics(natives{
		"make_complex(real, imag)": func(_ *Context, args []Value) Value { return &Complex{args[0], args[1]} },
	})
}

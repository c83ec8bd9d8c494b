package object

// Complex is a complex number. Each part is a Float or a SymFloat, and the methods are in the prelude.
type Complex struct{ Real, Imag Value }

// ComplexType is the class complex.
var ComplexType = valueType("complex")

// Type implements Value.
func (*Complex) Type() *Type { return ComplexType }

func init() {
	defineBuiltinTypes(ComplexType)
	ComplexType.define(Natives{
		"@real(self)": func(c *Context, args []Value) Value { return c.Renewed(args[0].(*Complex).Real) },
		"@imag(self)": func(c *Context, args []Value) Value { return c.Renewed(args[0].(*Complex).Imag) },
	})
	defineIntrinsics(Natives{
		"make_complex(real, imag)": func(_ *Context, args []Value) Value { return &Complex{args[0], args[1]} },
	})
}

package math

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/lazyregexp"
)

func floatHex(c *object.Context, args []object.Value) object.Value {
	const fractionBits, bias = 52, 1023
	f := c.ConcretizedFloat(args[0], "float.hex")
	sign := ""
	if math.Signbit(f) {
		sign = "-"
	}
	bits := math.Float64bits(math.Abs(f))
	exponent, fraction := int(bits>>fractionBits), bits&(1<<fractionBits-1)
	switch {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return object.NewStr(literal.FloatRepr(f))
	case f == 0:
		return object.NewStr(sign + "0x0.0p+0")
	}
	return object.NewStr(fmt.Sprintf("%s0x%d.%013xp%+d", sign, min(exponent, 1), fraction, max(exponent, 1)-bias))
}

var hexFloat = lazyregexp.New(`^([+-]?)(?:(inf|infinity|nan)|(?:0x)?([0-9a-f]+\.?[0-9a-f]*|\.[0-9a-f]+)(?:p([+-]?[0-9]+))?)$`)

func floatFromHex(c *object.Context, args []object.Value) object.Value {
	text := strings.Trim(string(object.Operand[*object.Str](args[0]).Concrete(c, "float.fromhex")), " \t\n\v\f\r")
	parts := hexFloat().FindStringSubmatch(strings.ToLower(text))
	if parts == nil || strings.ContainsRune(text, 'İ') { // whose lower case is i
		return c.Raise(object.ValueError, "invalid hexadecimal floating-point string")
	}
	size, err := strconv.ParseFloat(cmp.Or(parts[2], "0x"+parts[3]+"p"+cmp.Or(parts[4], "0")), 64)
	if err != nil {
		return c.Raise(object.OverflowError, "hexadecimal value too large to represent as a float")
	}
	if parts[1] == "-" {
		size = -size
	}
	return c.NewFloat(size)
}

func installHex(r *object.Registry) {
	r.Methods(object.FloatType, object.Natives{"hex(self)": floatHex})
	r.Intrinsics(object.Natives{"float_from_hex(text)": floatFromHex})
}

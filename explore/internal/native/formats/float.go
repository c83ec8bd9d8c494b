package formats

import (
	"encoding/binary"
	"math"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Floats of 2, 4 and 8 bytes, with the most significant first. A NaN's sign and payload are not modelled.

const (
	halfFraction = 10  // bits
	halfLeast    = -24 // the exponent of the least subnormal
	halfInfinity = 0x7C00
	halfSign     = 0x8000
)

func halfBits(x float64) uint16 {
	bits := halfInfinity
	if size := math.Abs(x); size == 0 {
		bits = 0
	} else if !math.IsInf(x, 0) {
		unit := max(math.Ilogb(size)-halfFraction, halfLeast)
		bits = (unit-halfLeast)<<halfFraction + int(math.RoundToEven(math.Ldexp(size, -unit)))
	}
	if math.Signbit(x) {
		bits |= halfSign
	}
	return uint16(bits)
}

func halfValue(bits uint16) float64 {
	size := int(bits &^ halfSign)
	scale := max(size>>halfFraction-1, 0)
	x := math.Ldexp(float64(size-scale<<halfFraction), scale+halfLeast)
	if size == halfInfinity {
		x = math.Inf(1)
	} else if size > halfInfinity {
		return math.NaN()
	}
	if bits&halfSign != 0 {
		return -x
	}
	return x
}

// packFloat takes a float that does not overflow the size.
func packFloat(c *object.Context, args []object.Value) object.Value {
	known, ok := args[0].(object.Float)
	x := float64(known)
	switch {
	case !ok || math.IsNaN(x):
		return unknownBytes(c, args[1], "the bytes of a symbolic float or a NaN")
	case args[1] == object.Int(2):
		return latin1(c, binary.BigEndian.AppendUint16(nil, halfBits(x)))
	case args[1] == object.Int(4):
		return latin1(c, binary.BigEndian.AppendUint32(nil, math.Float32bits(float32(x))))
	}
	return latin1(c, binary.BigEndian.AppendUint64(nil, math.Float64bits(x)))
}

func unpackFloat(c *object.Context, args []object.Value) object.Value {
	data := textOf(c, args[0])
	switch {
	case !data.IsConcrete():
		return object.FloatOf(c.Terms.Apply(c.Arbitrary(term.Symbol{Sort: term.Float}, "the float that symbolic bytes hold")))
	case data.n == object.Int(2):
		return c.SpelledFloat(halfValue(binary.BigEndian.Uint16(data.bytes())))
	case data.n == object.Int(4):
		return c.SpelledFloat(float64(math.Float32frombits(binary.BigEndian.Uint32(data.bytes()))))
	}
	return c.SpelledFloat(math.Float64frombits(binary.BigEndian.Uint64(data.bytes())))
}

func installFloats(r *object.Registry) {
	r.Intrinsics(object.Natives{"packed_float(x, size)": packFloat, "unpacked_float(data)": unpackFloat})
}

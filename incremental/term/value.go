package term

import (
	"math"
	"math/big"
	"strconv"
	"strings"
)

// Value is a bool, an integer or a float. The zero Value is none of them: it stands for a result
// that could not be computed.
type Value struct {
	num  Num // the integer, 0 or 1, or the float's bits
	sort Sort
}

// BoolValue returns b as a Value.
func BoolValue(b bool) Value {
	if b {
		return Value{N(1), Bool}
	}
	return Value{sort: Bool}
}

// IntValue returns n as a Value.
func IntValue(n int64) Value { return Value{N(n), Int} }

// BigValue returns n as a Value. The caller must not change n afterwards.
func BigValue(n *big.Int) Value { return Value{BigNum(n), Int} }

// NumValue returns n as a Value.
func NumValue(n Num) Value { return Value{n, Int} }

// FloatValue returns f as a Value. All NaNs become one.
func FloatValue(f float64) Value {
	if math.IsNaN(f) {
		f = math.NaN()
	}
	return Value{N(int64(math.Float64bits(f))), Float}
}

// Known reports whether v is not the zero Value.
func (v Value) Known() bool { return v.sort != 0 }

// Sort returns the type of v.
func (v Value) Sort() Sort { return v.sort }

// Bool reports whether v is the Bool true.
func (v Value) Bool() bool { return v.sort == Bool && v.num.small != 0 }

// Num returns the value of an Int.
func (v Value) Num() Num { return v.num }

// Int64 returns the value of an Int that fits.
func (v Value) Int64() (int64, bool) {
	if v.sort != Int {
		return 0, false
	}
	return v.num.Int64()
}

// BigInt returns the value of an Int, which the caller must not change.
func (v Value) BigInt() *big.Int { return v.num.Big() }

// Float returns the value of a Float.
func (v Value) Float() float64 { return math.Float64frombits(uint64(v.num.small)) }

// Equal reports whether v and w are identical: NaN equals NaN, and 0.0 differs from -0.0.
func (v Value) Equal(w Value) bool { return v.sort == w.sort && v.num.Equal(w.num) }

// String returns a Python expression for v that needs no import.
func (v Value) String() string {
	switch {
	case v.sort == Int:
		return v.num.String()
	case v.sort == Float:
		return floatText(v.Float())
	case v.Bool():
		return "True"
	case v.sort == Bool:
		return "False"
	}
	return "<unknown>"
}

func floatText(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "float('nan')"
	case math.IsInf(f, 1):
		return "float('inf')"
	case math.IsInf(f, -1):
		return "float('-inf')"
	case size >= 1e16 || size != 0 && size < 1e-4:
		return strconv.FormatFloat(f, 'e', -1, 64)
	}
	text := strconv.FormatFloat(f, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

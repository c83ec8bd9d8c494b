package term

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// Num is an immutable integer of any size. One that fits an int64 costs no allocation.
type Num struct {
	small int64
	large *big.Int // nil whenever the value fits small
}

var one, minusOne = N(1), N(-1)

// N returns n as a Num.
func N(n int64) Num { return Num{small: n} }

// BigNum returns n as a Num. The caller must not change n afterwards.
func BigNum(n *big.Int) Num {
	if n.IsInt64() {
		return N(n.Int64())
	}
	return Num{large: n}
}

// Int64 returns the value, if it fits.
func (a Num) Int64() (int64, bool) { return a.small, a.large == nil }

// Big returns the value, which the caller must not change.
func (a Num) Big() *big.Int {
	if a.large != nil {
		return a.large
	}
	return big.NewInt(a.small)
}

// String returns the decimal digits.
func (a Num) String() string {
	if a.large != nil {
		return a.large.String()
	}
	return strconv.FormatInt(a.small, 10)
}

// Is reports whether a equals n.
func (a Num) Is(n int64) bool { return a.large == nil && a.small == n }

// Equal reports whether a equals b.
func (a Num) Equal(b Num) bool {
	return a == b || a.large != nil && b.large != nil && a.large.Cmp(b.large) == 0
}

// Less reports whether a < b.
func (a Num) Less(b Num) bool {
	if a.large == b.large {
		return a.small < b.small
	}
	return a.lessLarge(b)
}

func (a Num) lessLarge(b Num) bool { return a.Big().Cmp(b.Big()) < 0 }

// Sign returns -1, 0 or 1.
func (a Num) Sign() int {
	if a.large != nil {
		return a.large.Sign()
	}
	return cmp.Compare(a.small, 0)
}

// Min returns the smaller of a and b.
func (a Num) Min(b Num) Num {
	if b.Less(a) {
		return b
	}
	return a
}

// Max returns the larger of a and b.
func (a Num) Max(b Num) Num {
	if a.Less(b) {
		return b
	}
	return a
}

// Add returns a + b.
func (a Num) Add(b Num) Num {
	if sum := a.small + b.small; a.large == nil && b.large == nil && (sum > a.small) == (b.small > 0) {
		return N(sum)
	}
	return BigNum(new(big.Int).Add(a.Big(), b.Big()))
}

// Sub returns a - b.
func (a Num) Sub(b Num) Num {
	if diff := a.small - b.small; a.large == nil && b.large == nil && (diff < a.small) == (b.small > 0) {
		return N(diff)
	}
	return BigNum(new(big.Int).Sub(a.Big(), b.Big()))
}

// Neg returns -a.
func (a Num) Neg() Num { return Num{}.Sub(a) }

// Abs returns the magnitude of a.
func (a Num) Abs() Num {
	if a.Sign() < 0 {
		return a.Neg()
	}
	return a
}

// Mul returns a * b.
func (a Num) Mul(b Num) Num {
	if a.large == nil && b.large == nil {
		if high, low := bits.Mul64(magnitude(a.small), magnitude(b.small)); high == 0 && low <= math.MaxInt64 {
			return N(a.small * b.small)
		}
	}
	return BigNum(new(big.Int).Mul(a.Big(), b.Big()))
}

// DivMod returns Python's divmod(a, b), or 0 and a if b is 0.
func (a Num) DivMod(b Num) (quotient, remainder Num) {
	switch {
	case a.large == nil && b.small > 0 && b.small&(b.small-1) == 0:
		return N(a.small >> bits.TrailingZeros64(uint64(b.small))), N(a.small & (b.small - 1))
	case b.Is(0):
		return Num{}, a
	case b.Is(-1):
		return a.Neg(), Num{}
	case a.large == nil && b.large == nil:
		quotient, remainder = N(a.small/b.small), N(a.small%b.small)
	default:
		q, r := new(big.Int).QuoRem(a.Big(), b.Big(), new(big.Int))
		quotient, remainder = BigNum(q), BigNum(r)
	}
	if remainder.Sign() == -b.Sign() {
		return quotient.Sub(one), remainder.Add(b)
	}
	return quotient, remainder
}

// Div returns a / b rounded down.
func (a Num) Div(b Num) Num {
	quotient, _ := a.DivMod(b)
	return quotient
}

// CeilDiv returns a / b rounded up.
func (a Num) CeilDiv(b Num) Num { return a.Neg().Div(b).Neg() }

// Mod returns Python's a % b.
func (a Num) Mod(b Num) Num {
	_, remainder := a.DivMod(b)
	return remainder
}

// GCD returns the greatest common divisor, which is never negative.
func (a Num) GCD(b Num) Num {
	if a.large != nil || b.large != nil {
		return BigNum(new(big.Int).GCD(nil, nil, a.Big(), b.Big()))
	}
	x, y := a.small, b.small
	for y != 0 {
		x, y = y, x%y
	}
	return N(x).Abs()
}

// BitLen returns the number of bits in the magnitude of a.
func (a Num) BitLen() int {
	if a.large != nil {
		return a.large.BitLen()
	}
	return bits.Len64(magnitude(a.small))
}

func (a Num) bitCount() int {
	if a.large == nil {
		return bits.OnesCount64(magnitude(a.small))
	}
	count := 0
	for _, word := range a.large.Bits() {
		count += bits.OnesCount(uint(word))
	}
	return count
}

// Float returns the nearest float, which is infinite on overflow.
func (a Num) Float() float64 {
	if a.large == nil {
		return float64(a.small)
	}
	f, _ := new(big.Float).SetInt(a.large).Float64()
	return f
}

// TruncNum returns f rounded towards zero, or 0 if f is not finite.
func TruncNum(f float64) Num {
	switch {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return Num{}
	case math.Abs(f) < 1<<62:
		return N(int64(f))
	}
	n, _ := big.NewFloat(f).Int(nil)
	return BigNum(n)
}

// PowerOfTwo returns 2 ** n, for n >= 0.
func PowerOfTwo(n int) Num {
	if n < 63 {
		return N(1 << n)
	}
	return BigNum(new(big.Int).Lsh(big.NewInt(1), uint(n)))
}

func (a Num) hash() uint64 {
	if a.large == nil {
		return uint64(a.small)
	}
	h := uint64(a.large.Sign())
	for _, word := range a.large.Bits() {
		h = mix(h, uint64(word))
	}
	return h
}

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

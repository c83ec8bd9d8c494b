package term_test

import (
	"math"
	"math/big"
	"testing"

	"pinaka-go/incremental/term"
)

func TestNumAgreesWithBigAroundOverflow(t *testing.T) {
	var edges []*big.Int
	for _, n := range []int64{0, 2, 1 << 32, 3037000500, 1 << 62, math.MaxInt64} { // 3037000500 squared just overflows
		for _, step := range []int64{-1, 0, 1, 2} {
			edge := new(big.Int).Add(big.NewInt(n), big.NewInt(step))
			edges = append(edges, edge, new(big.Int).Neg(edge))
		}
	}
	for _, x := range edges {
		for _, y := range edges {
			a, b := term.BigNum(x), term.BigNum(y)
			expect := func(operator string, got term.Num, want *big.Int) {
				if !got.Equal(term.BigNum(want)) {
					t.Errorf("%v %s %v is %v, want %v", x, operator, y, got, want)
				}
			}
			expect("+", a.Add(b), new(big.Int).Add(x, y))
			expect("-", a.Sub(b), new(big.Int).Sub(x, y))
			expect("*", a.Mul(b), new(big.Int).Mul(x, y))
			expect("gcd", a.GCD(b), new(big.Int).GCD(nil, nil, x, y))
			if a.Less(b) != (x.Cmp(y) < 0) {
				t.Errorf("%v < %v is %v", x, y, a.Less(b))
			}
			if y.Sign() != 0 {
				exact := new(big.Rat).SetFrac(x, y)
				floor := new(big.Int).Div(exact.Num(), exact.Denom())
				expect("//", a.Div(b), floor)
				expect("%", a.Mod(b), new(big.Int).Sub(x, new(big.Int).Mul(floor, y)))
			}
		}
	}
}

func TestBoundsHoldEveryResult(t *testing.T) {
	ends := []int64{-4, -1, 0, 1, 2, 5}
	intervals := []term.Interval{{}}
	for i, lo := range ends {
		intervals = append(intervals, term.AtLeast(lo), term.UpTo(term.N(lo)))
		for _, hi := range ends[i:] {
			intervals = append(intervals, term.Between(lo, hi))
		}
	}
	members := func(v term.Interval) (values []term.Value) {
		for _, n := range []int64{-70, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 70} {
			if v.Contains(term.N(n)) {
				values = append(values, term.IntValue(n))
			}
		}
		return values
	}
	f := newFixture()
	x, y := f.x, f.y
	for _, operation := range []*term.Term{
		f.Mul(x, y), f.FloorDiv(x, y), f.Mod(x, y), f.Min(x, y), f.Max(x, y), f.Pow(x, y), f.Shl(x, y), f.Shr(x, y),
		f.BitAnd(x, y), f.BitOr(x, y), f.BitXor(x, y), f.Abs(x), f.BitLength(x), f.BitCount(x),
	} {
		for _, xs := range intervals {
			for _, ys := range intervals {
				given := map[*term.Term]term.Interval{x: xs, y: ys}
				bounds := term.BoundsFrom(operation, func(operand *term.Term) term.Interval { return given[operand] })
				for _, a := range members(xs) {
					for _, b := range members(ys) {
						if got := term.Compute(operation.Op(), a, b); !bounds.Contains(got.Num()) {
							t.Fatalf("%v is %v at %v and %v, but within %v on %v and %v", operation, got, a, b, bounds, xs, ys)
						}
					}
				}
			}
		}
	}
}

func TestBoundsTooLargeToCarryAreLoosened(t *testing.T) {
	f := newFixture()
	huge := term.PowerOfTwo(3000)
	for _, value := range []term.Num{huge, huge.Neg()} {
		got := term.BoundsFrom(f.Add(f.x, f.y), func(*term.Term) term.Interval { return term.Point(value) })
		if _, exact := got.Only(); exact || !got.Contains(value.Add(value)) || got.Contains(term.N(0)) {
			t.Errorf("a sum of two numbers of sign %d is within %v", value.Sign(), got)
		}
	}
}

// These rewrites need operands that a random expression almost never has.
func TestRareBitRewritesKeepTheMeaning(t *testing.T) {
	f := newFixture()
	low, high, xor := f.Mod(f.y, f.Int(4)), f.Scale(term.N(12), f.x), f.BitXor(f.x, f.y)
	for _, c := range []struct {
		built *term.Term
		want  func(x, y int64) int64
	}{
		{f.BitXor(xor, f.x), func(_, y int64) int64 { return y }},
		{f.BitXor(f.y, xor), func(x, _ int64) int64 { return x }},
		{f.BitOr(high, low), func(x, y int64) int64 { return 12*x | y&3 }},
		{f.BitOr(f.Scale(term.N(6), f.x), low), func(x, y int64) int64 { return 6*x | y&3 }},
		{f.BitAnd(f.x, f.Int(0b1101_0110)), func(x, _ int64) int64 { return x & 0b1101_0110 }},
		{f.BitAnd(f.x, f.Int(0x55)), func(x, _ int64) int64 { return x & 0x55 }},
		{f.BitXor(f.x, f.Int(^0x55)), func(x, _ int64) int64 { return x ^ ^0x55 }},
	} {
		m := term.NewModel()
		for x := int64(-300); x <= 300; x++ {
			y := x*7 + x/5
			m.Set(f.x.Symbol(), term.IntValue(x))
			m.Set(f.y.Symbol(), term.IntValue(y))
			if got, _ := m.Eval(c.built); !got.Equal(term.IntValue(c.want(x, y))) {
				t.Fatalf("%v is %v at %d and %d, want %d", c.built, got, x, y, c.want(x, y))
			}
		}
	}
}

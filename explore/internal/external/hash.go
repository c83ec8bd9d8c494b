package external

import (
	"math"
	"math/big"
	"math/bits"

	"pinaka-go/incremental/term"
)

// HashModulus is the prime by which CPython reduces a number to its hash.
const HashModulus = 1<<61 - 1

func signedHash(magnitude int64, negative bool) int64 {
	switch {
	case !negative:
		return magnitude
	case magnitude == 1:
		return -2
	}
	return -magnitude
}

// HashOfNum is hash() of an int.
func HashOfNum(n term.Num) int64 {
	magnitude := new(big.Int).Abs(n.Big())
	return signedHash(magnitude.Mod(magnitude, big.NewInt(HashModulus)).Int64(), n.Big().Sign() < 0)
}

// HashOfFloat is hash() of any float but NaN. Modulo 2**61 - 1, a power of two is a rotation.
func HashOfFloat(f float64) int64 {
	if math.IsInf(f, 0) {
		return signedHash(314159, f < 0)
	}
	fraction, exponent := math.Frexp(math.Abs(f))
	mantissa, turn := uint64(fraction*(1<<53)), ((exponent-53)%61+61)%61
	return signedHash(int64(mantissa<<turn&HashModulus|mantissa>>(61-turn)), f < 0)
}

// HashOfTuple is xxHash over the hashes of the items.
func HashOfTuple(hashes []term.Value) term.Value {
	const prime1, prime2, prime5 = 11400714785074694791, 14029467366897019727, 2870177450012600261
	h := uint64(prime5)
	for _, item := range hashes {
		lane, _ := item.Num().Int64()
		h = bits.RotateLeft64(h+uint64(lane)*prime2, 31) * prime1
	}
	if h += uint64(len(hashes)) ^ (prime5 ^ 3527539); h == math.MaxUint64 {
		h = 1546275796
	}
	return term.NumValue(term.N(int64(h)))
}

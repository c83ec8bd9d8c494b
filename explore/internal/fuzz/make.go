package fuzz

import (
	"math"
	"math/big"
	"strconv"

	"pinaka-go/explore/internal/input"
)

const deepest = 5

// make returns some value of a shape, or nil.
func (f *Fuzzer) make(shape input.Shape, depth int) *value {
	k := f.kindOf(shape)
	if fitting := f.fitting(k); len(fitting) > 0 && f.random.IntN(5) < 2 {
		return pick(f, fitting)
	}
	if len(k.factories) > 0 && f.oneIn(3) {
		if v := f.makeOf(pick(f, k.factories), depth); v != nil {
			return v
		}
	}
	return f.makeOf(k, depth)
}

func (f *Fuzzer) makeOf(k *kind, depth int) *value {
	switch {
	case k.Kind == input.Text:
		return k.ofRunes(f.someText())
	case k.Kind == input.Number:
		return k.ofNumber(f.someNumber())
	case k.Write == nil && k.Kind != input.Union:
		return k.ofText(k.shape.Sample(f.random, f.random.IntN(6)))
	case depth > 2*deepest:
		return nil
	case k.Kind == input.Union:
		first := f.random.IntN(len(k.Parts))
		for n := range k.Parts {
			if v := f.make(k.part(first+n).Shape, depth+1); v != nil {
				return v
			}
		}
		return nil
	case k.Kind == input.Repeated:
		var parts []*value
		for range f.random.IntN(max(deepest-depth/2*2, 1)) {
			parts = append(parts, f.makeRound(k, depth)...)
		}
		return k.join(parts)
	}
	parts := make([]*value, len(k.Parts))
	for n, part := range k.Parts {
		switch {
		case k == f.root && f.defaults[n] != nil && f.random.IntN(5) < 3:
			parts[n] = f.defaults[n]
		case !part.Optional || depth < deepest && f.oneIn(1+max(len(parts), 2)/2):
			if parts[n] = f.make(part.Shape, depth+1); parts[n] == nil && !part.Optional {
				return nil
			}
		}
	}
	return k.join(parts)
}

// makeRound returns one more item of a container, or a key and its item; or nothing.
func (f *Fuzzer) makeRound(k *kind, depth int) (parts []*value) {
	for _, part := range k.Parts {
		v := f.make(part.Shape, depth+1)
		if v == nil {
			return nil
		}
		parts = append(parts, v)
	}
	return parts
}

var extremes = []float64{math.Inf(1), math.Inf(-1), math.NaN(), 1e308, 5e-324, 1 << 31, 1 << 64, -1 << 64}

func (f *Fuzzer) someNumber() *big.Float {
	switch n := f.random.IntN(20); {
	case n < 8 && len(f.numbers) > 0:
		number := pick(f, f.numbers)
		if f.oneIn(2) {
			return f.nudged(number)
		}
		return number
	case n == 8:
		return numberOf(pick(f, extremes))
	case n < 12:
		return numberOf(math.Pow(10, float64(f.random.IntN(16)-6)) * float64(1+f.random.IntN(99)) / 10)
	}
	return numberOf(int64(f.random.IntN(14) - 2))
}

// nudged returns a number that is near another, or a round multiple of it.
func (f *Fuzzer) nudged(number *big.Float) *big.Float {
	if number == nil || number.IsInf() {
		return new(big.Float)
	}
	result := new(big.Float).SetPrec(max(number.Prec(), 64))
	if f.oneIn(2) {
		return result.Add(number, big.NewFloat(pick(f, []float64{1, -1, 1, -1, 2, -2, 0.5, -0.5, 10, -1e-4, -1e-7})))
	}
	return result.Mul(number, big.NewFloat(pick(f, []float64{-1, 2, 0.5, 10, 0.1, 1000, 0.001, 0.999999})))
}

// someText returns a word or a few, or random characters.
func (f *Fuzzer) someText() (text []rune) {
	switch f.random.IntN(12) {
	case 0:
		alphabet := []rune(pick(f, []string{"ab", "0123456789", "aZ09 -_.,:/\n\t", "a \x00éß²İ٣漢😀"}))
		for range f.random.IntN(8) {
			text = append(text, pick(f, alphabet))
		}
	case 1:
		if number := f.someNumber(); number != nil {
			nearest, _ := number.Float64()
			text = []rune(strconv.FormatFloat(nearest, 'g', -1, 64))
		}
	case 2, 3:
		for range 2 + f.random.IntN(3) {
			text = append(text, f.someWord()...)
		}
	default:
		text = f.someWord()
	}
	return text
}

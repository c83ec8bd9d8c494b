package math

import (
	"math"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/external/libm"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// CPython does not take gamma and lgamma from the C library: it uses Lanczos's approximation with
// 13 terms. These are the same formulas, rounded at the same places; float64(...) forbids fusing.

const (
	lanczosG     = 6.024680040776729583740234375
	lanczosShift = lanczosG - 0.5
	nearPole     = 1e-20
)

// lanczosTerms has the coefficients of the numerator and the denominator, from the constant term up.
var lanczosTerms = [...][2]float64{
	{23531376880.410759688572, 0}, {42919803642.649098768958, 39916800}, {35711959237.355668049440, 120543840},
	{17921034426.037209699920, 150917976}, {6039542586.3520280050643, 105258076}, {1439720407.3117216736632, 45995730},
	{248874557.86205415651146, 13339535}, {31426415.585400194380614, 2637558}, {2876370.6289353724412254, 357423},
	{186056.26539522349504029, 32670}, {8071.6720023658162106380, 1925}, {210.82427775157934587251, 66},
	{2.5066282746310002701649, 1},
}

func lanczosSum(x float64) float64 {
	var top, bottom float64
	for i, k := range lanczosTerms {
		if x < 5 {
			k = lanczosTerms[len(lanczosTerms)-1-i]
			top, bottom = float64(top*x)+k[0], float64(bottom*x)+k[1]
		} else { // in powers of 1 / x, which cannot overflow
			top, bottom = top/x+k[0], bottom/x+k[1]
		}
	}
	return top / bottom
}

// sinPi is sin(pi * x), reduced before it is multiplied.
func sinPi(x float64) float64 {
	y := math.Mod(math.Abs(x), 2)
	quarter := math.Round(2 * y)
	angle := math.Pi * (y - quarter/2)
	value := [...]float64{libm.Sin(angle), libm.Cos(angle), libm.Sin(-angle), -libm.Cos(angle)}[int(quarter)%4]
	return math.Copysign(1, x) * value
}

func isPole(x float64) bool { return x <= 0 && x == math.Trunc(x) }

func gamma(x float64) float64 {
	size := math.Abs(x)
	switch {
	case isPole(x) || math.IsNaN(x):
		return math.NaN()
	case x == math.Trunc(x) && x <= 23: // exact factorials
		product := 1.0
		for k := 2.0; k < x; k++ {
			product *= k
		}
		return product
	case size < nearPole:
		return 1 / x
	case x > 200:
		return math.Inf(1)
	case x < -200:
		return 0 / sinPi(x)
	}
	y := size + lanczosShift
	lost := (y - max(size, lanczosShift) - min(size, lanczosShift)) * lanczosG / y
	powers := []float64{libm.Pow(y, size-0.5)}
	if size >= 140 { // in halves, lest it overflow
		half := libm.Pow(y, size/2-0.25)
		powers = []float64{half, half}
	}
	if x < 0 {
		r := -math.Pi / sinPi(size) / size * libm.Exp(y) / lanczosSum(size)
		r -= float64(lost * r)
		for _, power := range powers {
			r /= power
		}
		return r
	}
	r := lanczosSum(size) / libm.Exp(y)
	r += float64(lost * r)
	for _, power := range powers {
		r *= power
	}
	return r
}

func logGamma(x float64) float64 {
	const logPi = 1.144729885849400174143427351353058711647
	size := math.Abs(x)
	switch {
	case math.IsInf(x, 0) || math.IsNaN(x):
		return size
	case isPole(x):
		return math.NaN()
	case x == 1 || x == 2:
		return 0
	case size < nearPole:
		return -libm.Log(size)
	}
	r := libm.Log(lanczosSum(size)) - lanczosG
	r += float64((size - 0.5) * (libm.Log(size+lanczosG-0.5) - 1))
	if x < 0 {
		return logPi - libm.Log(math.Abs(sinPi(size))) - libm.Log(size) - r
	}
	return r
}

// gammaSymbol describes a function that lies in image wherever its argument is in domain.
func gammaSymbol(name string, f func(float64) float64, domain, image floatSpan) term.Symbol {
	eval := onFloats(func(xs []float64) float64 { return f(xs[0]) })
	return external.MathSymbol(name, term.Float, eval, func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		x := args[0]
		return t.And(t.Implies(t.Between(x, domain.lo, domain.hi), t.Between(r, image.lo, image.hi)),
			t.Implies(t.Or(t.IsNaN(x), t.Is(x, math.Inf(1))), t.Same(r, x)))
	})
}

func gammaFunctionSymbol() term.Symbol {
	return gammaSymbol("gamma", gamma, floatSpan{1e-300, 171.6}, floatSpan{0.88, largest})
}

func logGammaSymbol() term.Symbol {
	return gammaSymbol("lgamma", logGamma, floatSpan{smallest, 1e305}, floatSpan{-0.13, largest})
}

func installGamma(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"gamma_function(x)": floatFunction(gammaFunctionSymbol),
		"log_gamma(x)":      floatFunction(logGammaSymbol),
	})
}

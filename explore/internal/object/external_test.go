package object

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pinaka-go/incremental/term"
)

// externalCase is an external function, with the sort of each operand.
type externalCase struct {
	symbol term.Symbol
	sorts  []term.Sort
}

func externalCases() []externalCase {
	f, n := term.Float, term.Int
	of := func(symbol term.Symbol, sorts ...term.Sort) externalCase { return externalCase{symbol, sorts} }
	cases := []externalCase{
		of(powerSymbol(), f, f), of(roundSymbol(), f, n), of(scaledSymbol(), f, n), of(arctangentSymbol(), f, f),
		of(exactSumSymbol(), f, f, f), of(normSymbol(), f, f, f), of(normSymbol(), f), of(modulusSymbol(), f, f),
		of(nextFloatSymbol(), f, f), of(nearestRemainderSymbol(), f, f), of(gammaFunctionSymbol(), f), of(logGammaSymbol(), f),
		of(intLogarithmSymbol("log"), n), of(intLogarithmSymbol("log2"), n), of(intLogarithmSymbol("log10"), n),
		of(rootSymbol(), n), of(divisorSymbol(), n, n), of(factorialSymbol(), n), of(arrangementsSymbol(), n, n),
		of(combinationsSymbol(), n, n), of(modularPowerSymbol(), n, n, n),
	}
	for _, name := range slices.Sorted(maps.Keys(realFunctions)) {
		cases = append(cases, of(realFunctions[name].symbol(name), f))
	}
	return cases
}

func awkwardValue(random *rand.Rand, sort term.Sort) term.Value {
	if sort == term.Int {
		return term.NumValue(oneOf(random, term.N(random.Int64N(9)-3), term.N(random.Int64N(200)-20),
			term.N(-290-random.Int64N(22)), term.PowerOfTwo(random.IntN(30)*50+20)))
	}
	f := oneOf(random, 0, 1, 2, 0.5, 3, 1024, lastExp, lastCosh, largest, smallest, 1.5e308, math.Inf(1), math.NaN(), math.Pi/2, math.Pi,
		math.Sqrt(largest), random.Float64(), 200*random.Float64(), math.Float64frombits(random.Uint64()))
	f = oneOf(random, f, f, math.Nextafter(f, 0), math.Nextafter(f, largest))
	return term.FloatValue(oneOf(random, f, -f))
}

// TestFactsOfExternalFunctions evaluates what solvers are told. A false fact would prove anything.
func TestFactsOfExternalFunctions(t *testing.T) {
	for _, external := range externalCases() {
		t.Run(external.symbol.Name, func(t *testing.T) {
			c, random := NewContext(nil, term.NewTable()), rand.New(rand.NewPCG(1, 2))
			for range 400 {
				checkFacts(t, c, external, random)
			}
		})
	}
}

func checkFacts(t *testing.T, c *Context, external externalCase, random *rand.Rand) {
	t.Helper()
	model := term.NewModel()
	var operands, values, point []*term.Term
	for i, sort := range external.sorts {
		operand, value := c.Terms.Var(string(rune('a'+i)), sort), awkwardValue(random, sort)
		model.Set(operand.Symbol(), value)
		if i == random.IntN(4) && len(external.sorts) > 1 { // some facts are only stated of a constant
			operand = c.Terms.Const(value)
		}
		operands, values = append(operands, operand), append(values, c.Terms.Const(value))
		point = append(point, c.Terms.Const(oneOf(random, value, awkwardValue(random, sort))))
	}
	external.symbol.Arity = len(operands)
	app := c.Terms.Apply(c.Terms.Declare(external.symbol), operands...)
	if app.IsConst() {
		return
	}
	lemma := external.symbol.Facts(c.Terms, app)
	if near := external.symbol.Near; near != nil {
		lemma = c.Terms.And(lemma, near(c.Terms, app, point))
	}
	if holds, known := model.Eval(lemma); known && !holds.Bool() {
		result, _ := model.Eval(app)
		t.Fatalf("a fact is false at %v, near %v, where the result is %v", values, point, result)
	}
}

// TestDomainsOfRealFunctions holds each domain against where the C library's result stops being finite.
func TestDomainsOfRealFunctions(t *testing.T) {
	finite := func(f float64) bool { return !math.IsNaN(f) && !math.IsInf(f, 0) }
	for name, f := range realFunctions {
		for end, outward := range map[float64]float64{f.domain.lo: -largest, f.domain.hi: largest} {
			if beyond := math.Nextafter(end, outward); !finite(f.compute(end)) || beyond != end && finite(f.compute(beyond)) {
				t.Errorf("the domain of %s does not end at %v", name, end)
			}
		}
	}
}

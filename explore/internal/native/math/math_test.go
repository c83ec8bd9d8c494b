package math

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/literal"
	"pinaka-go/incremental/term"
	"pinaka-go/testdata/cpython"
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
		of(external.PowerSymbol(), f, f), of(roundSymbol(), f, n), of(scaledSymbol(), f, n), of(arctangentSymbol(), f, f),
		of(exactSumSymbol(), f, f, f), of(normSymbol(), f, f, f), of(normSymbol(), f), of(modulusSymbol(), f, f),
		of(nextFloatSymbol(), f, f), of(nearestRemainderSymbol(), f, f), of(gammaFunctionSymbol(), f), of(logGammaSymbol(), f),
		of(intLogarithmSymbol("log"), n), of(intLogarithmSymbol("log2"), n), of(intLogarithmSymbol("log10"), n),
		of(external.RootSymbol(), n), of(divisorSymbol(), n, n), of(factorialSymbol(), n), of(arrangementsSymbol(), n, n),
		of(combinationsSymbol(), n, n), of(modularPowerSymbol(), n, n, n),
	}
	for _, name := range slices.Sorted(maps.Keys(realFunctions)) {
		cases = append(cases, of(realFunctions[name].symbol(name), f))
	}
	return cases
}

func pick[T any](random *rand.Rand, options ...T) T { return options[random.IntN(len(options))] }

func awkwardValue(random *rand.Rand, sort term.Sort) term.Value {
	if sort == term.Int {
		return term.NumValue(pick(random, term.N(random.Int64N(9)-3), term.N(random.Int64N(200)-20),
			term.N(-290-random.Int64N(22)), term.PowerOfTwo(random.IntN(30)*50+20)))
	}
	f := pick(random, 0, 1, 2, 0.5, 3, 1024, lastExp, lastCosh, largest, smallest, 1.5e308, math.Inf(1), math.NaN(), math.Pi/2, math.Pi,
		math.Sqrt(largest), random.Float64(), 200*random.Float64(), math.Float64frombits(random.Uint64()))
	f = pick(random, f, f, math.Nextafter(f, 0), math.Nextafter(f, largest))
	return term.FloatValue(pick(random, f, -f))
}

// TestFactsOfExternalFunctions evaluates what solvers are told. A false fact would prove anything.
func TestFactsOfExternalFunctions(t *testing.T) {
	for _, function := range externalCases() {
		t.Run(function.symbol.Name, func(t *testing.T) {
			terms, random := term.NewTable(), rand.New(rand.NewPCG(1, 2))
			for range 400 {
				checkFacts(t, terms, function, random)
			}
		})
	}
}

func checkFacts(t *testing.T, terms *term.Table, function externalCase, random *rand.Rand) {
	t.Helper()
	model := term.NewModel()
	var operands, values, point []*term.Term
	for i, sort := range function.sorts {
		operand, value := terms.Var(string(rune('a'+i)), sort), awkwardValue(random, sort)
		model.Set(operand.Symbol(), value)
		if i == random.IntN(4) && len(function.sorts) > 1 { // some facts are only stated of a constant
			operand = terms.Const(value)
		}
		operands, values = append(operands, operand), append(values, terms.Const(value))
		point = append(point, terms.Const(pick(random, value, awkwardValue(random, sort))))
	}
	function.symbol.Arity = len(operands)
	app := terms.Apply(terms.Declare(function.symbol), operands...)
	if app.IsConst() {
		return
	}
	lemma := function.symbol.Facts(terms, app)
	if near := function.symbol.Near; near != nil {
		lemma = terms.And(lemma, near(terms, app, point))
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

// TestValuesAgreeWithCPython has CPython evaluate each function as its symbol prints it. Wherever
// that raises nothing, the result must be ours to the last bit.
func TestValuesAgreeWithCPython(t *testing.T) {
	const oracle = `
import struct, sys
sys.set_int_max_str_digits(0)
for line in sys.stdin:
    try:
        result = eval(line)
    except (ValueError, OverflowError):
        print("raises")
    else:
        print("nan" if result != result else struct.pack(">d", result).hex() if isinstance(result, float) else result)`
	random := rand.New(rand.NewPCG(3, 4))
	var calls, ours []string
	for _, function := range externalCases() {
		for range 200 {
			var values []term.Value
			var texts []string
			for _, sort := range function.sorts {
				value := awkwardValue(random, sort)
				values, texts = append(values, value), append(texts, expressionFor(value))
			}
			if function.symbol.Name == exactSumSymbol().Name && slices.ContainsFunc(values, isInfinite) {
				continue // the prelude adds infinities by itself
			}
			if result := function.symbol.Eval(values); result != (term.Value{}) {
				calls, ours = append(calls, function.symbol.Python(texts)), append(ours, exactText(result))
			}
		}
	}
	theirs := strings.Fields(cpython.Run(t, strings.Join(calls, "\n"), "-c", oracle))
	compared := 0
	for i, call := range calls {
		if theirs[i] == "raises" {
			continue
		}
		if compared++; ours[i] != theirs[i] {
			t.Errorf("%s is %s, and on CPython %s", call, ours[i], theirs[i])
		}
	}
	if compared < len(calls)/2 {
		t.Errorf("only %d of %d calls gave a result", compared, len(calls))
	}
}

func isInfinite(v term.Value) bool { return math.IsInf(v.Float(), 0) }

func expressionFor(v term.Value) string {
	if v.Sort() == term.Int {
		return v.Num().String()
	}
	return "float('" + literal.FloatRepr(v.Float()) + "')"
}

// exactText writes an int in decimal, and a float as its bits.
func exactText(v term.Value) string {
	switch {
	case v.Sort() == term.Int:
		return v.Num().String()
	case math.IsNaN(v.Float()):
		return "nan"
	}
	return fmt.Sprintf("%016x", math.Float64bits(v.Float()))
}

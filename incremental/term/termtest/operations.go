package termtest

import (
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"

	"pinaka-go/incremental/term"
)

type operation struct {
	name string
	// signature is the result's sort and then the operands': b, i and f, or k for an integer
	// constant, s for a small integer, and P for a predicate over an index.
	signature string
	source    string // Python, with $1 for an operand and @ for the index
	build     any
	naive     any
}

type (
	table   = *term.Table
	node    = *term.Term
	integer = *big.Int
)

var operations = []operation{
	{"Not", "b:b", "not $1", table.Not, func(a bool) bool { return !a }},
	{"And", "b:bb", "$1 and $2", table.And, func(a, b bool) bool { return a && b }},
	{"Or", "b:bb", "$1 or $2", table.Or, func(a, b bool) bool { return a || b }},
	{"Implies", "b:bb", "not $1 or $2", table.Implies, func(a, b bool) bool { return !a || b }},
	{"Iff", "b:bb", "$1 == $2", table.Eq, func(a, b bool) bool { return a == b }},
	{"Ite", "b:bbb", "$2 if $1 else $3", table.Ite, choose},
	{"Ite", "i:bii", "$2 if $1 else $3", table.Ite, choose},
	{"Ite", "i:bkk", "$2 if $1 else $3", table.Ite, choose},
	{"Ite", "f:bff", "$2 if $1 else $3", table.Ite, choose},
	{"Eq", "b:ii", "$1 == $2", table.Eq, func(a, b integer) bool { return a.Cmp(b) == 0 }},
	{"Ne", "b:ii", "$1 != $2", table.Ne, func(a, b integer) bool { return a.Cmp(b) != 0 }},
	{"Lt", "b:ii", "$1 < $2", table.Lt, func(a, b integer) bool { return a.Cmp(b) < 0 }},
	{"Le", "b:ii", "$1 <= $2", table.Le, func(a, b integer) bool { return a.Cmp(b) <= 0 }},
	{"Gt", "b:ii", "$1 > $2", table.Gt, func(a, b integer) bool { return a.Cmp(b) > 0 }},
	{"Ge", "b:ii", "$1 >= $2", table.Ge, func(a, b integer) bool { return a.Cmp(b) >= 0 }},
	{"Any", "b:sP", "any($2 for @ in range($1))", table.Any, func(v []bool) bool { return slices.Contains(v, true) }},
	{"All", "b:sP", "all($2 for @ in range($1))", table.All, func(v []bool) bool { return !slices.Contains(v, false) }},
	{"First", "i:sP", "next((@ for @ in range($1) if $2), max($1, 0))", table.First, first},

	{"Apply", "i:i", "f($1)", func(t table, a node) node { return t.Apply(t.Declare(Function), a) }, function},
	{"Add", "i:ii", "$1 + $2", table.Add, fresh(integer.Add)},
	{"Sub", "i:ii", "$1 - $2", table.Sub, fresh(integer.Sub)},
	{"Neg", "i:i", "-$1", table.Neg, func(a integer) integer { return new(big.Int).Neg(a) }},
	{"Abs", "i:i", "abs($1)", table.Abs, func(a integer) integer { return new(big.Int).Abs(a) }},
	{"Mul", "i:ii", "$1 * $2", table.Mul, fresh(integer.Mul)},
	{"Scale", "i:ki", "$1 * $2", table.Mul, fresh(integer.Mul)},
	{"Min", "i:ii", "min($1, $2)", table.Min, func(a, b integer) any { return choose(a.Cmp(b) < 0, a, b) }},
	{"Max", "i:ii", "max($1, $2)", table.Max, func(a, b integer) any { return choose(a.Cmp(b) > 0, a, b) }},
	{"FloorDiv", "i:ii", "$1 // $2", table.FloorDiv, floorDiv},
	{"DivBy", "i:ik", "$1 // $2", table.FloorDiv, floorDiv},
	{"Mod", "i:ii", "$1 % $2", table.Mod, mod},
	{"ModBy", "i:ik", "$1 % $2", table.Mod, mod},
	{"Pow", "i:is", "$1 ** $2 if $2 >= 0 else 1 // 0", table.Pow, pow},
	{"Shl", "i:is", "$1 << $2", table.Shl, shift(integer.Lsh)},
	{"Shr", "i:is", "$1 >> $2", table.Shr, shift(integer.Rsh)},
	{"BitAnd", "i:ii", "$1 & $2", table.BitAnd, fresh(integer.And)},
	{"BitOr", "i:ii", "$1 | $2", table.BitOr, fresh(integer.Or)},
	{"BitXor", "i:ii", "$1 ^ $2", table.BitXor, fresh(integer.Xor)},
	{"BitLength", "i:i", "$1.bit_length()", table.BitLength, func(a integer) integer { return number(a.BitLen()) }},
	{"BitCount", "i:i", "$1.bit_count()", table.BitCount, bitCount},

	{"FEq", "b:ff", "$1 == $2", table.Eq, func(a, b float64) bool { return a == b }},
	{"FLt", "b:ff", "$1 < $2", table.Lt, func(a, b float64) bool { return a < b }},
	{"FGe", "b:ff", "$1 >= $2", table.Ge, func(a, b float64) bool { return a >= b }},
	{"IsNaN", "b:f", "math.isnan($1)", table.IsNaN, math.IsNaN},
	{"IsInf", "b:f", "math.isinf($1)", table.IsInf, func(a float64) bool { return math.IsInf(a, 0) }},
	{"SignBit", "b:f", "math.copysign(1, $1) < 0 and not math.isnan($1)", table.SignBit, signBit},
	{"FAdd", "f:ff", "$1 + $2", table.Add, func(a, b float64) float64 { return a + b }},
	{"FSub", "f:ff", "$1 - $2", table.Sub, func(a, b float64) float64 { return a - b }},
	{"FMul", "f:ff", "$1 * $2", table.Mul, func(a, b float64) float64 { return a * b }},
	{"Div", "f:ff", "$1 / $2", table.Div, func(a, b float64) float64 { return a / b }},
	{"FNeg", "f:f", "-$1", table.Neg, func(a float64) float64 { return -a }},
	{"FAbs", "f:f", "abs($1)", table.Abs, math.Abs},
	{"Sqrt", "f:f", "math.sqrt($1)", table.Sqrt, math.Sqrt},
	{"Fmod", "f:ff", "math.fmod($1, $2)", table.Fmod, math.Mod},
	{"Round", "f:f", "math.copysign(math.floor($1), $1)", round(term.Floor), math.Floor},
	{"Round", "f:f", "math.copysign(math.ceil($1), $1)", round(term.Ceil), math.Ceil},
	{"Round", "f:f", "math.copysign(math.trunc($1), $1)", round(term.Trunc), math.Trunc},
	{"Round", "f:f", "math.copysign(round($1), $1)", round(term.HalfEven), math.RoundToEven},
	{"ToFloat", "f:i", "float($1)", table.ToFloat, func(a integer) float64 { return ratio(a, number(1)) }},
	{"Ratio", "f:ii", "$1 / $2", table.Ratio, ratio},
	{"ToInt", "i:f", "int($1)", table.ToInt, toInt},
}

func invoke(function any, args ...any) any {
	values := make([]reflect.Value, len(args))
	for i, arg := range args {
		values[i] = reflect.ValueOf(arg)
	}
	return reflect.ValueOf(function).Call(values)[0].Interface()
}

func choose(cond bool, yes, no any) any {
	if cond {
		return yes
	}
	return no
}

func number(n int) integer { return big.NewInt(int64(n)) }

func first(truths []bool) integer { return number(slices.Index(append(truths, true), true)) }

func function(k integer) integer { return mod(new(big.Int).Mul(k, k), number(7)) }

func fresh(method func(z, a, b integer) integer) any {
	return func(a, b integer) integer { return method(new(big.Int), a, b) }
}

func shift(method func(z, a integer, n uint) integer) any {
	return func(a, n integer) integer { return method(new(big.Int), a, uint(max(n.Int64(), 0))) }
}

func pow(a, b integer) integer { return new(big.Int).Exp(a, b, nil) }

func floorDiv(a, b integer) integer {
	if b.Sign() == 0 {
		return b
	}
	return new(big.Int).Div(new(big.Int).Mul(a, number(b.Sign())), new(big.Int).Abs(b))
}

func mod(a, b integer) integer { return new(big.Int).Sub(a, new(big.Int).Mul(floorDiv(a, b), b)) }

func bitCount(a integer) integer { return number(strings.Count(a.Text(2), "1")) }

func signBit(a float64) bool { return a < 0 || 1/a < 0 }

func round(mode term.RoundingMode) any { return func(t table, a node) node { return t.Round(mode, a) } }

func ratio(a, b integer) float64 {
	if b.Sign() == 0 {
		return math.NaN()
	}
	quotient := new(big.Float).SetPrec(uint(a.BitLen() + b.BitLen() + 2200))
	f, _ := quotient.Quo(new(big.Float).SetInt(a), new(big.Float).SetInt(b)).Float64()
	return f
}

func toInt(a float64) integer {
	if math.IsNaN(a) || math.IsInf(a, 0) {
		return number(0)
	}
	n, _ := big.NewFloat(a).Int(nil)
	return n
}

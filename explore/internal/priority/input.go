package priority

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf16"

	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
	"pinaka-go/incremental/term"
)

// Limits are the least number and the least size that are huge. A float is tiny under the inverse of Number.
type Limits struct {
	Number, Size int64
	// IsUnsigned has Ordinary rule out negative ints too.
	IsUnsigned bool
}

// LimitsFor returns those for a kind of failure. A recursion that is merely deep needs about as much as its limit.
func LimitsFor(kind string) Limits {
	if kind == "RecursionError" {
		return Limits{Number: 100, Size: 100}
	}
	return Limits{Number: 1_000_000_000, Size: 1000}
}

// OfWorld are the limits for a result of the world, whose clocks and identifiers are large by nature.
var OfWorld = Limits{Number: math.MaxInt64, Size: 1000}

const (
	hugeNumber = "a huge number"
	hugeSize   = "a huge size"
)

// Oddity names the first thing in some Python expressions that no ordinary input has, or is "".
func (l Limits) Oddity(expressions ...string) (odd string) {
	for _, text := range expressions {
		if tree, err := syntax.ParseExpr("<expression>", text); err == nil {
			syntax.Inspect(tree, func(node syntax.Node) bool {
				odd = cmp.Or(odd, l.oddityOf(node))
				return odd == ""
			})
		}
	}
	return odd
}

var (
	namesNaN      = lazyregexp.New(`(?i)^[-+]?s?nan\d*$`)
	namesInfinity = lazyregexp.New(`(?i)^[-+]?inf(inity)?$`)
)

func (l Limits) oddityOf(node syntax.Node) string {
	switch n := node.(type) {
	case *syntax.Constant:
		return l.oddityOfConstant(n.Value)
	case *syntax.List:
		return l.oddityOfSize(len(n.Elts))
	case *syntax.Tuple:
		return l.oddityOfSize(len(n.Elts))
	case *syntax.Set:
		return l.oddityOfSize(len(n.Elts))
	case *syntax.Dict:
		return l.oddityOfSize(len(n.Keys))
	case *syntax.BinOp:
		if right, ok := constantOf(n.Right).(int64); ok && n.Op == syntax.Mult {
			return l.oddityOfSize(int(right))
		} else if left, isInt := constantOf(n.Left).(int64); ok && isInt && n.Op == syntax.Pow {
			return l.oddityOfConstant(math.Pow(float64(left), float64(right)))
		}
	case *syntax.Call:
		if name := syntax.LastName(n.Func); len(n.Args) == 1 && (name == "float" || name == "Decimal") {
			text, _ := constantOf(n.Args[0]).(syntax.Str)
			return l.oddityOfNumeral(string(text))
		} else if name == "range" && len(n.Args) == 1 {
			size, _ := constantOf(n.Args[0]).(int64)
			return l.oddityOfSize(int(size))
		} else if name == "iter" && len(n.Args) == 2 {
			return "an endless iterator"
		}
	}
	return ""
}

func constantOf(e syntax.Expr) any {
	if constant, ok := e.(*syntax.Constant); ok {
		return constant.Value
	}
	return nil
}

func (l Limits) oddityOfNumeral(text string) string {
	switch {
	case namesNaN().MatchString(text):
		return "NaN"
	case namesInfinity().MatchString(text):
		return "an infinity"
	}
	if number, ok := new(big.Float).SetString(text); ok {
		size, _ := number.Float64()
		return l.oddityOfConstant(math.Abs(size))
	}
	return ""
}

func (l Limits) oddityOfConstant(value any) string {
	switch v := value.(type) {
	case *big.Int:
		if l != OfWorld {
			return hugeNumber
		}
	case int64:
		if v >= l.Number {
			return hugeNumber
		}
	case float64:
		if v >= float64(l.Number) {
			return hugeNumber
		} else if v != 0 && v <= tiny {
			return "a tiny number"
		}
	case syntax.Str:
		if slices.ContainsFunc(v, utf16.IsSurrogate) {
			return "a lone surrogate"
		}
		return l.oddityOfSize(len(v))
	case []byte:
		return l.oddityOfSize(len(v))
	}
	return ""
}

const tiny = 1e-9

func (l Limits) oddityOfSize(n int) string {
	if int64(n) >= l.Size {
		return hugeSize
	}
	return ""
}

// Ordinary returns the conditions under which the inputs that a path speaks of have no oddity.
func (l Limits) Ordinary(t *term.Table, path []*term.Term) (conds []*term.Term) {
	term.Walk(func(app *term.Term) bool {
		symbol := app.Symbol()
		if symbol == nil || symbol.Eval != nil || app.IsOpen() || symbol.Origin.Sources&(term.Input|term.Choice) == 0 {
			return true
		}
		_, isBounded := symbol.Range.Max()
		switch {
		case symbol.Sort == term.Float:
			size := t.Abs(app)
			conds = append(conds, t.Lt(size, t.Float(float64(l.Number))), t.Or(t.Eq(app, t.Float(0)), t.Gt(size, t.Float(tiny))))
		case symbol.Role == term.CodePoint:
			conds = append(conds, t.Or(t.Lt(app, t.Int(0xD800)), t.Gt(app, t.Int(0xDFFF))))
		case symbol.Role == term.InputLength:
			conds = append(conds, t.Lt(app, t.Int(l.Size)))
		case symbol.Sort == term.Int && !isBounded && l.IsUnsigned:
			conds = append(conds, t.Lt(app, t.Int(l.Number)), t.Ge(app, t.Int(0)))
		case symbol.Sort == term.Int && !isBounded:
			conds = append(conds, t.Lt(app, t.Int(l.Number)), t.Gt(app, t.Int(-l.Number)))
		}
		return true
	}, path...)
	return conds
}

// Overflows tells a result beyond the range of floats or of the calendar, which even a modest input may give.
func Overflows(kind, message string) string {
	if kind == "OverflowError" && (strings.Contains(message, "range") || strings.Contains(message, "too large")) ||
		kind == "ValueError" && strings.HasPrefix(message, "year ") {
		return "it needs a huge number or a distant date"
	}
	return ""
}

// NegativeCount is the reason that Negative gives.
const NegativeCount = "it needs a negative precision or count"

var (
	refusesNegative = lazyregexp.New(`^Format specifier missing precision|^negative (shift )?count|must be (a )?non-negative|not defined for negative values`)
	negativeInt     = lazyregexp.New(`^-\d+$`)
)

// Negative tells the error by which Python refuses a negative precision or count, where an argument is negative itself.
func Negative(message string, values []string) string {
	if refusesNegative().MatchString(message) && slices.ContainsFunc(values, negativeInt().MatchString) {
		return NegativeCount
	}
	return ""
}

// Dispatch tells the failure to find a class in a field that the input leaves empty. Such a table is the program's
// wiring, and not its data.
func Dispatch(kind, message, source string, values []string) string {
	if kind == "KeyError" && strings.HasPrefix(message, "<class ") && strings.Contains(source, "self.") &&
		slices.ContainsFunc(values, func(v string) bool { return strings.Contains(v, "{}") }) {
		return "it needs an empty dispatch table"
	}
	return ""
}

// GuessedKeys tells a missing key that a line spells out, in a parameter whose type is guessed. That is a record,
// and the key is as much a part of its type as an attribute is.
func GuessedKeys(kind, message, source string, names []string) string {
	for _, match := range literalKey().FindAllStringSubmatch(source, -1) {
		if kind == "KeyError" && slices.Contains(names, match[1]) && message == "'"+match[2]+"'" {
			return "it may be due to the guessed type of a parameter"
		}
	}
	return ""
}

var literalKey = lazyregexp.New(`([\w.]+)\[['"]([^'"]*)['"]\]`)

// Guess tells a failure that another type for some inputs might not have. These are given by their names and values.
func Guess(kind, message string, names, values []string) string {
	isOfType := kind == "TypeError" && !strings.Contains(message, "arguments") || kind == "AttributeError" || kind == "ValueError" && strings.Contains(message, "to unpack")
	for at, value := range values {
		switch {
		case strings.Contains(value, "lambda"):
			return "it rests on a made-up result of " + names[at] + ", whose type is not declared"
		case isOfType && (!strings.Contains(message, "NoneType") || strings.Contains(value, "None") && value != "None"):
			return "it may be due to the guessed type of a parameter"
		}
	}
	return ""
}

package text

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// printed formats a symbolic number by printedNumber.
func (spec formatSpec) printed(c *object.Context, x *term.Term, write func(*object.Context, object.Value, formatSpec) *object.Str) *object.Str {
	alphabet := term.Between(min(' ', int64(spec.fill)), max(unicode.MaxASCII, int64(spec.fill)))
	return printedNumber(c, x, "format({}, "+literal.Quote(spec.source)+")", alphabet, func(v object.Value) *object.Str { return write(c, v, spec) })
}

// printedNumber returns the text of a symbolic number, of which the solver knows only that it is not empty
// and lies in an alphabet: models compute it with write. In python, {} stands for the number.
func printedNumber(c *object.Context, x *term.Term, python string, alphabet term.Interval, write func(object.Value) *object.Str) *object.Str {
	t := c.Terms
	text := func(number term.Value) []rune {
		if number.Sort() == term.Float {
			return write(object.Float(number.Float())).Runes()
		}
		return write(object.IntOfNum(number.Num())).Runes()
	}
	name := x.Sort().String() + " " + python
	length := t.Declare(term.Symbol{
		Name: "length of " + name, Arity: 1, Sort: term.Int, Range: term.AtLeast(1),
		Python: func(args []string) string { return "len(" + strings.Replace(python, "{}", args[0], 1) + ")" },
		Eval:   func(args []term.Value) term.Value { return term.IntValue(int64(len(text(args[0])))) },
	})
	point := t.Declare(term.Symbol{
		Name: "character of " + name, Arity: 2, Sort: term.Int, Range: alphabet,
		Python: func(args []string) string {
			return "ord(" + strings.Replace(python, "{}", args[0], 1) + "[" + args[1] + "])"
		},
		Eval: func(args []term.Value) term.Value {
			runes := text(args[0])
			i, _ := term.Between(0, int64(len(runes)-1)).Clamp(args[1].Num()).Int64()
			return term.IntValue(int64(runes[i]))
		},
	})
	return c.TextOf(object.IntOf(t.Apply(length, x)), func(i object.Value) object.Value { return object.IntOf(t.Apply(point, x, c.IntTerm(i))) })
}

func formatInt(c *object.Context, n object.Value, spec formatSpec) *object.Str {
	if spec.kindIn("eEfFgG%") {
		return formatFloat(c, c.AsFloat(n), spec)
	}
	spec.require(c, "\x00bcdnoxX", "int")
	if spec.precision >= 0 || spec.unsignedZero || spec.kind == 'c' && (spec.sign != 0 || spec.alternate) {
		c.Raise(object.ValueError, "Invalid format specifier '%s' for object of type 'int'", string(spec.source))
	}
	if !spec.kindIn("bcoxX") {
		requireFewDigits(c, n)
	}
	symbolic, ok := n.(object.SymInt)
	switch {
	case spec.kind == 'c':
		return spec.pad(c, object.NewStr(""), chr(c, n, object.OverflowError))
	case !ok:
		return writeInt(c, n, spec)
	case spec.grouping != 0:
		return spec.printed(c, symbolic.Term, writeInt)
	}
	return object.LazyStr(func(c *object.Context) *object.Str { return writeInt(c, n, spec) })
}

func writeInt(c *object.Context, n object.Value, spec formatSpec) *object.Str {
	minus, size := c.SignAndSize(n)
	head, base := spec.signed(minus), 10
	if at := strings.IndexRune("boxX", spec.kind); at >= 0 {
		if base = []int{2, 8, 16, 16}[at]; spec.alternate {
			head = c.Concat(head, object.StrOfRunes([]rune{'0', spec.kind}))
		}
	}
	digits := c.Digits(size, base, spec.kind == 'X')
	if spec.grouping != 0 {
		digits = spec.group(digits.Runes(), len(head.Runes()))
	}
	return spec.pad(c, head, digits)
}

func formatFloat(c *object.Context, x object.Value, spec formatSpec) *object.Str {
	spec.require(c, "\x00eEfFgGn%", "float")
	if symbolic, ok := x.(object.SymFloat); ok {
		return spec.printed(c, symbolic.Term, writeFloat)
	}
	return writeFloat(c, x, spec)
}

func writeFloat(c *object.Context, x object.Value, spec formatSpec) *object.Str {
	f, unit := float64(x.(object.Float)), ""
	if spec.kind == '%' {
		f, unit = f*100, "%"
	}
	text := spec.magnitude(math.Abs(f))
	mantissa, _, _ := strings.Cut(text, "e")
	minus := object.NewStr("")
	if math.Signbit(f) && !math.IsNaN(f) && (!spec.unsignedZero || strings.Trim(mantissa, "0.") != "") {
		minus = object.NewStr("-")
	}
	if spec.kindIn("EFG") {
		text = strings.ToUpper(text)
	}
	head, rest := spec.signed(minus), strings.TrimLeft(text, "0123456789")
	whole := spec.group([]rune(text[:len(text)-len(rest)]), len(head.Runes())+len(rest)+len(unit))
	return spec.pad(c, head, c.Concat(whole, object.NewStr(rest+unit)))
}

// magnitude writes a float that is not negative, in small letters.
func (spec formatSpec) magnitude(f float64) string {
	precision := spec.precision
	if precision < 0 {
		precision = 6
	}
	var text string
	switch {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return literal.FloatRepr(f)
	case spec.kind == 0 && spec.precision < 0:
		text = literal.FloatRepr(f)
	case spec.kindIn("eE"):
		text = strconv.FormatFloat(f, 'e', precision, 64)
	case spec.kindIn("fF%"):
		text = strconv.FormatFloat(f, 'f', precision, 64)
	default:
		text = spec.general(f, max(precision, 1))
	}
	if mantissa, _, _ := strings.Cut(text, "e"); spec.alternate && !strings.Contains(text, ".") {
		return mantissa + "." + text[len(mantissa):]
	}
	return text
}

// general writes so many significant digits. With no kind, it keeps a digit after a fixed point.
func (spec formatSpec) general(f float64, significant int) string {
	text, limit := strconv.FormatFloat(f, 'e', significant-1, 64), significant
	if spec.kind == 0 {
		limit--
	}
	mantissa, power, _ := strings.Cut(text, "e")
	suffix := "e" + power
	if exponent, _ := strconv.Atoi(power); -4 <= exponent && exponent < limit {
		mantissa, suffix = strconv.FormatFloat(f, 'f', significant-1-exponent, 64), ""
	}
	if !spec.alternate && strings.Contains(mantissa, ".") {
		mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".")
	}
	if spec.kind == 0 && suffix == "" && !strings.Contains(mantissa, ".") {
		suffix = ".0"
	}
	return mantissa + suffix
}

package text

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// formatSpec is [[fill]align][sign][z][#][0][width][grouping][.precision][kind]. What is left out
// is 0, or -1 for the precision. A fault in it is raised at once; the text is made when it is read.
type formatSpec struct {
	fill, align, sign, grouping, kind rune
	unsignedZero, alternate           bool
	width, precision                  int
	source                            []rune
}

// specReader takes a format apart from the left.
type specReader struct {
	c    *object.Context
	rest []rune
}

// take removes and returns the next code point if it is one of the options, and else returns 0.
func (r *specReader) take(options string) rune {
	if len(r.rest) == 0 || !strings.ContainsRune(options, r.rest[0]) {
		return 0
	}
	taken := r.rest[0]
	r.rest = r.rest[1:]
	return taken
}

// number reads decimal digits, or returns -1 if there are none.
func (r *specReader) number() int {
	n := -1
	for ; len(r.rest) > 0 && decimal.holds(r.rest[0]); r.rest = r.rest[1:] {
		digit := int64(r.rest[0]) - zeroOfDigit().Lookup(int64(r.rest[0]))
		n = r.c.Count(object.Int(max(n, 0)*10 + int(digit)))
	}
	return n
}

// specText makes a specification concrete. If only digits in it are symbolic, it forks on each.
// Otherwise the path goes on with one value, and the others are cut.
func specText(c *object.Context, text *object.Str) []rune {
	p := pointsOf(c, text)
	n, fixed := p.n.(object.Int)
	few := func(_ *object.Context, point object.Value) object.Value {
		_, concrete := point.(object.Int)
		return c.Or(object.Bool(concrete), inRange('0', '9')(c, point))
	}
	if p.IsConcrete() || !fixed || c.Known(p.all(few)) != object.True {
		return p.Concrete(c, "a symbolic format specification")
	}
	runes := make([]rune, n)
	for i := range runes {
		point := p.at(object.Int(i))
		for digit := object.Int('0'); digit <= '9'; digit++ {
			if _, symbolic := point.(object.SymInt); symbolic && c.Holds(c.EqualInts(point, digit)) {
				point = digit
			}
		}
		runes[i] = rune(c.Count(point))
	}
	return runes
}

func parseSpec(c *object.Context, text *object.Str, align rune) formatSpec {
	const alignments = "<>=^"
	spec := formatSpec{fill: ' ', precision: -1, source: specText(c, text)}
	r := specReader{c, spec.source}
	filled := len(r.rest) > 1 && strings.ContainsRune(alignments, r.rest[1])
	if filled {
		spec.fill, r.rest = r.rest[0], r.rest[1:]
	}
	spec.align, spec.sign = r.take(alignments), r.take("+- ")
	spec.unsignedZero, spec.alternate = r.take("z") != 0, r.take("#") != 0
	if !filled && r.take("0") != 0 {
		if spec.fill = '0'; align == '>' {
			align = '='
		}
	}
	if spec.align == 0 {
		spec.align = align
	}
	spec.width, spec.grouping = max(r.number(), 0), r.take(",_")
	if r.take(".") != 0 {
		if spec.precision = r.number(); spec.precision < 0 {
			c.Raise(object.ValueError, "Format specifier missing precision")
		}
	}
	if len(r.rest) > 1 {
		c.Raise(object.ValueError, "Invalid format specifier '%s'", string(spec.source))
	}
	if len(r.rest) == 1 {
		if spec.kind = r.rest[0]; spec.kind == 0 {
			object.NotModelled("NUL as a format code")
		}
	}
	if spec.grouping != 0 && !spec.kindIn("\x00deEfFgG%") && (spec.grouping != '_' || !spec.kindIn("boxX")) {
		c.Raise(object.ValueError, "Cannot specify '%c' with '%c'.", spec.grouping, spec.kind)
	}
	return spec
}

func (spec formatSpec) kindIn(kinds string) bool { return strings.ContainsRune(kinds, spec.kind) }

func (spec formatSpec) require(c *object.Context, kinds, class string) {
	if !spec.kindIn(kinds) {
		c.Raise(object.ValueError, "Unknown format code '%c' for object of type '%s'", spec.kind, class)
	}
}

// pad fills head + body up to the width.
func (spec formatSpec) pad(c *object.Context, head, body *object.Str) *object.Str {
	if spec.width == 0 {
		return c.Concat(head, body)
	}
	gap := c.Greater(c.Subtract(object.Int(spec.width), c.Add(head.Length(c), body.Length(c))), object.Zero)
	fill := func(n object.Value) *object.Str { return filler(c, object.Int(spec.fill), n) }
	switch spec.align {
	case '<':
		return c.Concat(head, body, fill(gap))
	case '=':
		return c.Concat(head, fill(gap), body)
	case '^':
		half := c.FloorDiv(gap, object.Int(2))
		return c.Concat(fill(half), head, body, fill(c.Subtract(gap, half)))
	}
	return c.Concat(fill(gap), head, body)
}

// signed returns the sign to print, given "-" or "".
func (spec formatSpec) signed(minus *object.Str) *object.Str {
	if len(minus.Runes()) == 0 && (spec.sign == '+' || spec.sign == ' ') {
		return object.StrOfRunes([]rune{spec.sign})
	}
	return minus
}

// group puts separators among concrete digits, with the zeros that pad them to the width.
// Others is the number of characters, such as a sign, that share that width.
func (spec formatSpec) group(digits []rune, others int) *object.Str {
	if spec.grouping == 0 || len(digits) == 0 {
		return object.StrOfRunes(digits)
	}
	size, width := 3, 0
	if spec.kindIn("boxX") {
		size = 4
	}
	if spec.fill == '0' && spec.align == '=' {
		width = spec.width - others
	}
	var grouped []rune
	for i := 0; i < len(digits) || len(grouped) < width; i++ {
		if i > 0 && i%size == 0 {
			grouped = append(grouped, spec.grouping)
		}
		if grouped = append(grouped, '0'); i < len(digits) {
			grouped[len(grouped)-1] = digits[len(digits)-1-i]
		}
	}
	slices.Reverse(grouped)
	return object.StrOfRunes(grouped)
}

// printed formats a symbolic number by printedNumber.
func (spec formatSpec) printed(c *object.Context, x *term.Term, write func(*object.Context, object.Value, formatSpec) *object.Str) *object.Str {
	alphabet := term.Between(min(' ', int64(spec.fill)), max(unicode.MaxASCII, int64(spec.fill)))
	return printedNumber(c, x, "format({}, "+object.Quote(spec.source)+")", alphabet, func(v object.Value) *object.Str { return write(c, v, spec) })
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

func formatStr(c *object.Context, s *object.Str, spec formatSpec) *object.Str {
	spec.require(c, "\x00s", "str")
	if spec.sign != 0 || spec.unsignedZero || spec.alternate || spec.align == '=' || spec.grouping != 0 {
		c.Raise(object.ValueError, "Invalid format specifier '%s' for object of type 'str'", string(spec.source))
	}
	return whenRead(c, s, func(p *points) *object.Str {
		if spec.precision < 0 {
			return spec.pad(c, object.NewStr(""), p.Str)
		}
		return spec.pad(c, object.NewStr(""), p.between(object.Zero, c.Lesser(p.n, object.Int(spec.precision))))
	})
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
		return object.FloatRepr(f)
	case spec.kind == 0 && spec.precision < 0:
		text = object.FloatRepr(f)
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

// formatted is format(v, spec), or nil if Python code has to run.
func formatted(c *object.Context, v object.Value, spec *object.Str) object.Value {
	if spec.IsConcrete() && len(spec.Runes()) == 0 {
		return orDeferred(plainStr(c, v))
	}
	switch s, isStr := v.(*object.Str); {
	case isStr:
		return formatStr(c, s, parseSpec(c, spec, '<'))
	case !object.IsNumber(v):
		return nil
	case len(specText(c, spec)) == 0:
		return plainStr(c, v)
	case object.IsFloat(v):
		parsed := parseSpec(c, spec, '>')
		if parsed.kind == 0 { // with a type, an int is written as its float is
			c.UsedAsFloat(v)
		}
		return formatFloat(c, v, parsed)
	}
	return formatInt(c, c.AsInt(v), parseSpec(c, spec, '>'))
}

// formatMethod is __format__ of str, int and float. With no specification it is str(instance).
func formatMethod(c *object.Context, args []object.Value) object.Value {
	spec := c.StrArgument(args[1])
	if c.Holds(c.EqualInts(spec.Length(c), object.Zero)) {
		return object.Call(object.StrType, args[0])
	}
	return formatted(c, object.Plain(args[0]), spec)
}

func installFormat(r *object.Registry) {
	for name, spec := range map[string]string{"bin": "#b", "oct": "#o", "hex": "#x"} {
		r.Builtins(object.Natives{name + "(number)": func(c *object.Context, args []object.Value) object.Value {
			return formatInt(c, c.Integer(args[0]), parseSpec(c, object.NewStr(spec), '>'))
		}})
	}
	for _, class := range []*object.Type{object.StrType, object.IntType, object.FloatType} {
		r.Methods(class, object.Natives{"__format__(instance, spec)": formatMethod})
	}
	r.Builtins(object.Natives{"format(value, spec=)": func(c *object.Context, args []object.Value) object.Value {
		if args[1] == nil {
			return formatted(c, args[0], object.NewStr(""))
		}
		return formatted(c, args[0], c.StrArgument(args[1]))
	}})
	r.Intrinsics(object.Natives{
		"join_text(*parts)": func(c *object.Context, args []object.Value) object.Value {
			parts := make([]*object.Str, len(args))
			for i, part := range args {
				parts[i] = object.Operand[*object.Str](object.Plain(part))
			}
			return c.Concat(parts...)
		},
		"format_value(value, conversion, spec)": func(c *object.Context, args []object.Value) object.Value {
			if object.Operand[*object.Str](args[1]).Name() != "" {
				return nil
			}
			return formatted(c, args[0], object.Operand[*object.Str](object.Plain(args[2])))
		},
	})
}

package object

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
	c    *Context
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
		digit := int64(r.rest[0]) - zeroOfDigit().lookup(int64(r.rest[0]))
		n = r.c.Count(Int(max(n, 0)*10 + int(digit)))
	}
	return n
}

// specText makes a specification concrete. It forks on the digits of a bounded width or precision,
// and only searches anything else.
func (c *Context) specText(text *Str) []rune {
	p := c.PointsOf(text)
	n, fixed := p.n.(Int)
	few := func(_ *Context, point Value) Value {
		_, concrete := point.(Int)
		return c.Or(Bool(concrete), inRange('0', '9')(c, point))
	}
	if p.view == nil || !fixed || c.Known(p.all(few)) != True {
		return p.Concrete(c, "a symbolic format specification")
	}
	runes := make([]rune, n)
	for i := range runes {
		point := p.at(Int(i))
		for digit := Int('0'); digit <= '9'; digit++ {
			if _, symbolic := point.(SymInt); symbolic && c.Holds(c.EqualInts(point, digit)) {
				point = digit
			}
		}
		runes[i] = rune(c.Count(point))
	}
	return runes
}

func (c *Context) parseSpec(text *Str, align rune) formatSpec {
	const alignments = "<>=^"
	spec := formatSpec{fill: ' ', precision: -1, source: c.specText(text)}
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
			c.Raise(ValueError, "Format specifier missing precision")
		}
	}
	if len(r.rest) > 1 {
		c.Raise(ValueError, "Invalid format specifier '%s'", string(spec.source))
	}
	if len(r.rest) == 1 {
		if spec.kind = r.rest[0]; spec.kind == 0 {
			NotModelled("NUL as a format code")
		}
	}
	if spec.grouping != 0 && !spec.kindIn("\x00deEfFgG%") && (spec.grouping != '_' || !spec.kindIn("boxX")) {
		c.Raise(ValueError, "Cannot specify '%c' with '%c'.", spec.grouping, spec.kind)
	}
	return spec
}

func (spec formatSpec) kindIn(kinds string) bool { return strings.ContainsRune(kinds, spec.kind) }

func (spec formatSpec) require(c *Context, kinds, class string) {
	if !spec.kindIn(kinds) {
		c.Raise(ValueError, "Unknown format code '%c' for object of type '%s'", spec.kind, class)
	}
}

// pad fills head + body up to the width.
func (spec formatSpec) pad(c *Context, head, body *Str) *Str {
	if spec.width == 0 {
		return c.Concat(head, body)
	}
	gap := c.Greater(c.Subtract(Int(spec.width), c.Add(head.length(c), body.length(c))), Zero)
	fill := func(n Value) *Str { return c.filler(Int(spec.fill), n) }
	switch spec.align {
	case '<':
		return c.Concat(head, body, fill(gap))
	case '=':
		return c.Concat(head, fill(gap), body)
	case '^':
		half := c.FloorDiv(gap, Int(2))
		return c.Concat(fill(half), head, body, fill(c.Subtract(gap, half)))
	}
	return c.Concat(fill(gap), head, body)
}

// signed returns the sign to print, given "-" or "".
func (spec formatSpec) signed(minus *Str) *Str {
	if len(minus.runes) == 0 && (spec.sign == '+' || spec.sign == ' ') {
		return StrOfRunes([]rune{spec.sign})
	}
	return minus
}

// group puts separators among concrete digits, with the zeros that pad them, beside so many other characters.
func (spec formatSpec) group(digits []rune, others int) *Str {
	if spec.grouping == 0 || len(digits) == 0 {
		return StrOfRunes(digits)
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
	return StrOfRunes(grouped)
}

// printed is the text of a symbolic number that only models compute.
func (spec formatSpec) printed(c *Context, x *term.Term, write func(*Context, Value, formatSpec) *Str) *Str {
	alphabet := term.Between(min(' ', int64(spec.fill)), max(unicode.MaxASCII, int64(spec.fill)))
	return c.printed(x, "format({}, "+Quote(spec.source)+")", alphabet, func(v Value) *Str { return write(c, v, spec) })
}

func (c *Context) formatStr(s *Str, spec formatSpec) *Str {
	spec.require(c, "\x00s", "str")
	if spec.sign != 0 || spec.unsignedZero || spec.alternate || spec.align == '=' || spec.grouping != 0 {
		c.Raise(ValueError, "Invalid format specifier '%s' for object of type 'str'", string(spec.source))
	}
	return c.whenRead(s, func(p *Points) *Str {
		if spec.precision < 0 {
			return spec.pad(c, NewStr(""), p.Str)
		}
		return spec.pad(c, NewStr(""), p.between(Zero, c.Lesser(p.n, Int(spec.precision))))
	})
}

func (c *Context) formatInt(n Value, spec formatSpec) *Str {
	if spec.kindIn("eEfFgG%") {
		return c.formatFloat(c.AsFloat(n), spec)
	}
	spec.require(c, "\x00bcdnoxX", "int")
	if spec.precision >= 0 || spec.unsignedZero || spec.kind == 'c' && (spec.sign != 0 || spec.alternate) {
		c.Raise(ValueError, "Invalid format specifier '%s' for object of type 'int'", string(spec.source))
	}
	if !spec.kindIn("bcoxX") {
		c.requireFewDigits(n)
	}
	symbolic, ok := n.(SymInt)
	switch {
	case spec.kind == 'c':
		return spec.pad(c, NewStr(""), c.chr(n, OverflowError))
	case !ok:
		return c.writeInt(n, spec)
	case spec.grouping != 0:
		return spec.printed(c, symbolic.Term, (*Context).writeInt)
	}
	return lazyStr(func(c *Context) *Str { return c.writeInt(n, spec) })
}

func (c *Context) writeInt(n Value, spec formatSpec) *Str {
	minus, size := c.signAndSize(n)
	head, base := spec.signed(minus), 10
	if at := strings.IndexRune("boxX", spec.kind); at >= 0 {
		if base = []int{2, 8, 16, 16}[at]; spec.alternate {
			head = c.Concat(head, StrOfRunes([]rune{'0', spec.kind}))
		}
	}
	digits := c.digits(size, base, spec.kind == 'X')
	if spec.grouping != 0 {
		digits = spec.group(digits.runes, len(head.runes))
	}
	return spec.pad(c, head, digits)
}

func (c *Context) formatFloat(x Value, spec formatSpec) *Str {
	spec.require(c, "\x00eEfFgGn%", "float")
	if symbolic, ok := x.(SymFloat); ok {
		return spec.printed(c, symbolic.Term, (*Context).writeFloat)
	}
	return c.writeFloat(x, spec)
}

func (c *Context) writeFloat(x Value, spec formatSpec) *Str {
	f, unit := float64(x.(Float)), ""
	if spec.kind == '%' {
		f, unit = f*100, "%"
	}
	text := spec.magnitude(math.Abs(f))
	mantissa, _, _ := strings.Cut(text, "e")
	minus := NewStr("")
	if math.Signbit(f) && !math.IsNaN(f) && (!spec.unsignedZero || strings.Trim(mantissa, "0.") != "") {
		minus = NewStr("-")
	}
	if spec.kindIn("EFG") {
		text = strings.ToUpper(text)
	}
	head, rest := spec.signed(minus), strings.TrimLeft(text, "0123456789")
	whole := spec.group([]rune(text[:len(text)-len(rest)]), len(head.runes)+len(rest)+len(unit))
	return spec.pad(c, head, c.Concat(whole, NewStr(rest+unit)))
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
		return FloatRepr(f)
	case spec.kind == 0 && spec.precision < 0:
		text = FloatRepr(f)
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
func (c *Context) formatted(v Value, spec *Str) Value {
	if spec.IsConcrete() && len(spec.runes) == 0 {
		return orDeferred(c.plainStr(v))
	}
	switch s, isStr := v.(*Str); {
	case isStr:
		return c.formatStr(s, c.parseSpec(spec, '<'))
	case !IsNumber(v):
		return nil
	case len(c.specText(spec)) == 0:
		return c.plainStr(v)
	case isFloat(v):
		parsed := c.parseSpec(spec, '>')
		if parsed.kind == 0 { // with a type, an int is written as its float is
			c.usedAsFloat(v)
		}
		return c.formatFloat(v, parsed)
	}
	return c.formatInt(c.AsInt(v), c.parseSpec(spec, '>'))
}

// formatMethod is __format__ of str, int and float. With no specification it is str(instance).
func formatMethod(c *Context, args []Value) Value {
	spec := c.StrArgument(args[1])
	if c.Holds(c.EqualInts(spec.length(c), Zero)) {
		return Call(StrType, args[0])
	}
	return c.formatted(Plain(args[0]), spec)
}

func init() {
	for _, class := range []*Type{StrType, IntType, FloatType} {
		class.define(Natives{"__format__(instance, spec)": formatMethod})
	}
	defineBuiltins(Natives{"format(value, spec=)": func(c *Context, args []Value) Value {
		if args[1] == nil {
			return c.formatted(args[0], NewStr(""))
		}
		return c.formatted(args[0], c.StrArgument(args[1]))
	}})
	defineIntrinsics(Natives{
		"join_text(*parts)": func(c *Context, args []Value) Value {
			parts := make([]*Str, len(args))
			for i, part := range args {
				parts[i] = Operand[*Str](Plain(part))
			}
			return c.Concat(parts...)
		},
		"format_value(value, conversion, spec)": func(c *Context, args []Value) Value {
			if Operand[*Str](args[1]).Name() != "" {
				return nil
			}
			return c.formatted(args[0], Operand[*Str](Plain(args[2])))
		},
	})
}

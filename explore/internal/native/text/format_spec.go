package text

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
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
		if spec.precision = r.number(); c.Version >= frontend.Python314 && r.take(",_") != 0 {
			object.NotModelled("grouping the digits of a fraction")
		} else if spec.precision < 0 {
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

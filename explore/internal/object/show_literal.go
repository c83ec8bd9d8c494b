package object

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/ucd"
	"pinaka-go/incremental/term"
)

// ShowBig turns to hexadecimal where CPython would refuse a literal of that many decimal digits.
func ShowBig(n term.Num) string {
	const mostDecimalBits = 14000
	if n.BitLen() > mostDecimalBits {
		return fmt.Sprintf("%#x", n.Big())
	}
	return n.String()
}

// ShowFloat writes an expression for a float.
func ShowFloat(f float64) string {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return "float('" + FloatRepr(f) + "')"
	}
	return FloatRepr(f)
}

func complexCall(x, y string) string { return "complex(" + x + ", " + y + ")" }

// FloatRepr is repr(f).
func FloatRepr(f float64) string {
	switch size := math.Abs(f); {
	case math.IsNaN(f):
		return "nan"
	case math.IsInf(f, 0):
		return strings.TrimPrefix(strings.ToLower(strconv.FormatFloat(f, 'g', -1, 64)), "+")
	case size != 0 && (size < 1e-4 || size >= 1e16):
		return strconv.FormatFloat(f, 'e', -1, 64)
	case f == math.Trunc(f):
		return strconv.FormatFloat(f, 'f', 1, 64)
	}
	return strconv.FormatFloat(f, 'f', -1, 64)
}

// Quote is repr of a string.
func Quote(runes []rune) string { return quoteWith(runes, ucd.Printable.Holds) }

func quoteWith(runes []rune, verbatim func(rune) bool) string {
	mark := '\''
	if slices.Contains(runes, '\'') && !slices.Contains(runes, '"') {
		mark = '"'
	}
	var text strings.Builder
	text.WriteRune(mark)
	for _, r := range runes {
		switch escape := strings.IndexRune("\n\r\t", r); {
		case r == mark || r == '\\':
			text.WriteString(`\` + string(r))
		case escape >= 0:
			text.WriteString(`\` + "nrt"[escape:escape+1])
		case verbatim(r):
			text.WriteRune(r)
		case r < 0x100:
			fmt.Fprintf(&text, `\x%02x`, r)
		case r < 0x10000:
			fmt.Fprintf(&text, `\u%04x`, r)
		default:
			fmt.Fprintf(&text, `\U%08x`, r)
		}
	}
	text.WriteRune(mark)
	return text.String()
}

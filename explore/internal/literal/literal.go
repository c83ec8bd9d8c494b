// Package literal writes numbers and text as CPython does, and as Python source. It is not API.
package literal

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pinaka-go/explore/internal/ucd"
	"pinaka-go/incremental/term"
)

// Int writes an int. It turns to hexadecimal where CPython would refuse a literal of that many decimal digits.
func Int(n term.Num) string {
	const mostDecimalBits = 14000
	if n.BitLen() > mostDecimalBits {
		return fmt.Sprintf("%#x", n.Big())
	}
	return n.String()
}

// Float writes an expression for a float.
func Float(f float64) string {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return "float('" + FloatRepr(f) + "')"
	}
	return FloatRepr(f)
}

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

// QuoteBytes writes a bytes literal.
func QuoteBytes(runes []rune) string {
	return "b" + quoteWith(runes, func(r rune) bool { return ' ' <= r && r < unicode.MaxASCII })
}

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

// UTF8 encodes text and keeps lone surrogates apart, as the error handler surrogatepass does.
func UTF8(runes []rune) string {
	text := make([]byte, 0, len(runes))
	for _, r := range runes {
		if utf8.ValidRune(r) {
			text = utf8.AppendRune(text, r)
		} else {
			text = append(text, 0xE0|byte(r>>12), 0x80|byte(r>>6)&0x3F, 0x80|byte(r)&0x3F)
		}
	}
	return string(text)
}

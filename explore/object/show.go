package object

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/incremental/term"
)

// Show writes a value for a reader, as a Python expression over the inputs where it can.
// It runs no Python code and never forks.
func Show(c *Context, v Value) string { return show(c, v, nil) }

func show(c *Context, v Value, open []Value) string {
	const deepest = 30
	if object, ok := v.(Mutable); len(open) > deepest || ok && (slices.Contains(open, v) || c.Spoilt(object)) {
		return "..."
	}
	switch x := v.(type) {
	case *Singleton:
		return x.Name
	case Bool:
		return map[Bool]string{false: "False", true: "True"}[x]
	case Int:
		return strconv.FormatInt(int64(x), 10)
	case *BigInt:
		return showBig(x.num)
	case Float:
		return showFloat(float64(x))
	case *Complex:
		return complexCall(Show(c, x.Real), Show(c, x.Imag))
	case SymBool:
		return term.Python(x.Term)
	case SymInt:
		return term.Python(x.Term)
	case SymFloat:
		return term.Python(x.Term)
	case *Str:
		if x.IsConcrete() {
			return quote(x.runes)
		}
	case *Bytes:
		if x.text.IsConcrete() {
			return quoteBytes(x.text.runes)
		}
	case *List, *Tuple:
		if s := c.sequenceIn(v); s.view == nil {
			items := make([]string, len(s.items))
			for i, item := range s.items {
				items[i] = show(c, item, append(open, v))
			}
			return display(v.Type(), items, false)
		}
	case keyed:
		return showTable(c, x, append(open, v))
	case *Type:
		return x.Name
	case *Function:
		return x.Code.Name
	case *Opaque:
		return "<" + x.What + ">"
	}
	return "<" + v.Type().Name + ">"
}

// showBig turns to hexadecimal where CPython would refuse a literal of that many decimal digits.
func showBig(n term.Num) string {
	const mostDecimalBits = 14000
	if n.BitLen() > mostDecimalBits {
		return fmt.Sprintf("%#x", n.Big())
	}
	return n.String()
}

func showFloat(f float64) string {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return "float('" + floatRepr(f) + "')"
	}
	return floatRepr(f)
}

// floatRepr is repr(f).
func floatRepr(f float64) string {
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

// quote is repr of a string.
func quote(runes []rune) string { return quoteWith(runes, printable.holds) }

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

package report

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Inert spells out, as Python's escapes, every character that could steer a terminal or start a new line.
func Inert(text string) string {
	var b strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&b, `\x%02x`, text[0])
		case r == '\t' || unicode.IsGraphic(r):
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case r <= 0xff:
			fmt.Fprintf(&b, `\x%02x`, r)
		case r <= 0xffff:
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			fmt.Fprintf(&b, `\U%08x`, r)
		}
		text = text[size:]
	}
	return b.String()
}

// style is the parameter of a terminal's "select graphic rendition" sequence.
type style string

const (
	plain  style = ""
	bold   style = "1"
	dim    style = "2"
	red    style = "1;31"
	green  style = "1;32"
	yellow style = "1;33"
	blue   style = "1;34"
)

// page gathers lines for a terminal. All text reaches it through paint, which makes it inert.
type page struct {
	strings.Builder
	colour bool
}

func (p *page) paint(s style, text string) string {
	if !p.colour || s == plain {
		return Inert(text)
	}
	return "\x1b[" + string(s) + "m" + Inert(text) + "\x1b[0m"
}

func (p *page) line(painted ...string) {
	p.WriteString(strings.Join(painted, ""))
	p.WriteByte('\n')
}

// lead writes the line that editors understand.
func (p *page) lead(where string, tint style, severity, text string) {
	p.line(p.paint(bold, where+":"), " ", p.paint(tint, severity+":"), " ", p.paint(plain, text))
}

func (p *page) source(line int, text string) {
	p.line(p.paint(dim, fmt.Sprintf("%5d | ", line)), p.paint(plain, text))
}

// fact writes a labelled line for each text that is not empty.
func (p *page) fact(label string, texts ...string) {
	for _, text := range texts {
		if text != "" {
			p.line("  ", p.paint(dim, label+":"), " ", p.paint(plain, text))
		}
	}
}

func place(file string, line int) string {
	if line <= 0 {
		return file
	}
	return fmt.Sprintf("%s:%d", file, line)
}

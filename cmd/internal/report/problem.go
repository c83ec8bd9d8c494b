package report

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Problem is an error or a warning that is no verdict, such as a file that cannot be parsed.
type Problem struct {
	File     string `json:"file,omitempty"`
	Function string `json:"function,omitempty"`
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"` // in characters, from 1
	Message  string `json:"message"`
	Source   string `json:"-"` // the text of that line
}

// AsError formats the problem for a terminal.
func (p Problem) AsError(colour bool) string { return p.format(colour, red, "error") }

// AsWarning formats the problem for a terminal.
func (p Problem) AsWarning(colour bool) string { return p.format(colour, yellow, "warning") }

func (p Problem) format(colour bool, tint style, severity string) string {
	out := page{colour: colour}
	where := "pinaka-go"
	if p.File != "" {
		where = place(p.File, p.Line)
	}
	if p.Column > 0 {
		where += fmt.Sprintf(":%d", p.Column)
	}
	out.lead(where, tint, severity, p.Message)
	if p.Source != "" {
		before, after := excerpt(p.Source, p.Column)
		out.source(p.Line, before+after)
		if p.Column > 0 {
			out.line(out.paint(dim, "      | "), blank(Inert(before)), out.paint(tint, "^"))
		}
	}
	return out.String()
}

// excerpt splits a line at a column, and shortens both halves to what a terminal can show.
func excerpt(line string, column int) (before, after string) {
	const reach = 100
	runes := []rune(line)
	at := min(max(column-1, 0), len(runes))
	from, to := max(at-reach, 0), min(at+reach, len(runes))
	before, after = string(runes[from:at]), string(runes[at:to])
	if from > 0 {
		before = "..." + before
	}
	if to < len(runes) {
		after += "..."
	}
	return before, after
}

// blank returns white space that is as wide as text on a terminal.
func blank(text string) string {
	var b strings.Builder
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case r == '\t':
			b.WriteByte('\t')
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			b.WriteString("  ")
		case !unicode.Is(unicode.Mn, r):
			b.WriteByte(' ')
		}
	}
	return b.String()
}

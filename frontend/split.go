package frontend

import (
	"strings"
	"unicode"
)

// piece is the text of one top-level statement.
type piece struct {
	text        string
	header      string // the part of text after any decorators
	linesBefore int32
}

func (p piece) isOverload() bool {
	decorators := p.text[:len(p.text)-len(p.header)]
	return strings.Contains(decorators, "@overload") || strings.Contains(decorators, "@typing.overload")
}

// splitStatements cuts a tidily formatted file into its top-level statements, without parsing it.
// One starts at each name or decorator in the first column, outside triple quotes.
func splitStatements(text string) []piece {
	pieces := make([]piece, 0, strings.Count(text, "\n\n\n")+1)
	var offset, start, header int
	var number, linesBefore int32
	var quotes string
	decorating := false
	cut := func() {
		pieces = append(pieces, piece{text[start:offset], text[header:offset], linesBefore})
		start, linesBefore = offset, number
	}
	nextQuotes := indexOfTripleQuotes(text, 0)
	for line := range strings.Lines(text) {
		if quotes == "" && line[0] > ' ' && startsStatement(line) {
			if !decorating {
				cut()
			}
			header, decorating = offset, line[0] == '@'
		}
		if offset += len(line); nextQuotes < offset {
			quotes, nextQuotes = openQuotes(line, quotes), indexOfTripleQuotes(text, offset)
		}
		number++
	}
	cut()
	return pieces[1:] // the first holds what precedes any name: comments and the docstring
}

func startsStatement(line string) bool {
	switch word, _ := firstWord(line); word {
	case "":
		return line[0] == '@'
	case "else", "elif", "except", "finally":
		return false
	}
	return true
}

// firstWord splits text after the identifier that it starts with, if any, and the spaces after that.
func firstWord(text string) (word, rest string) {
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) })
	word = text[:len(text)-len(rest)]
	if word == "" {
		return "", text
	}
	return word, strings.TrimLeft(rest, " ")
}

// indexOfTripleQuotes returns the offset of the first from some offset on, or the length of the text.
func indexOfTripleQuotes(text string, from int) int {
	end := len(text)
	for _, quotes := range []string{`"""`, "'''"} {
		if at := strings.Index(text[from:end], quotes); at >= 0 {
			end = from + at
		}
	}
	return end
}

// openQuotes returns the triple quotes that are open after a line, given those that are open before it.
func openQuotes(line, open string) string {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '\\':
			i++
		case open != "":
			if strings.HasPrefix(line[i:], open) {
				i, open = i+len(open)-1, ""
			}
		case c == '#':
			return ""
		case strings.HasPrefix(line[i:], `"""`) || strings.HasPrefix(line[i:], "'''"):
			i, open = i+2, line[i:i+3]
		case c == '"' || c == '\'':
			open = line[i : i+1]
		}
	}
	return open
}

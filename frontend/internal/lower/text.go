package lower

import (
	"math"
	"slices"
	"strings"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// statementText returns a statement on one line; of a compound statement, its header.
func statementText(text string, s syntax.Stmt) string {
	span := s.Pos()
	source := text[span.Start:span.End]
	var last syntax.Node // the end of the header, if that may hold a colon outside brackets
	switch s := s.(type) {
	case *syntax.If:
		last = s.Test
	case *syntax.While:
		last = s.Test
	case *syntax.For:
		last = s.Iter
	case *syntax.With:
		last = s.Items[len(s.Items)-1].ContextExpr
	case *syntax.Match:
		last = s.Subject
	case *syntax.FunctionDef:
		last = s.Returns
	case *syntax.ClassDef, *syntax.Try:
	default:
		return oneLine(source)
	}
	from := 0
	if last != nil {
		from = int(last.Pos().End - span.Start)
	}
	return oneLine(source[:headerEnd(source, from)])
}

// headerEnd returns the offset after the first colon outside brackets that is not before from.
func headerEnd(source string, from int) int {
	depth := 0
	for i := 0; i < len(source); i += pieceLength(source[i:]) {
		switch source[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case ':':
			if depth <= 0 && i >= from {
				return i + 1
			}
		case '\n':
			if depth <= 0 && i >= from && source[i-1] != '\\' {
				return i
			}
		}
	}
	return len(source)
}

// pieceLength returns the length of the comment or string that source starts with, and else 1.
func pieceLength(source string) int {
	end := source[:1]
	switch {
	case end == "#":
		line, _, _ := strings.Cut(source, "\n")
		return len(line)
	case end != `"` && end != "'":
		return 1
	case len(source) >= 3 && source[1] == source[0] && source[2] == source[0]:
		end = source[:3]
	}
	for i := len(end); i < len(source); i++ {
		switch {
		case source[i] == '\\':
			i++
		case strings.HasPrefix(source[i:], end):
			return i + len(end)
		case source[i] == '\n' && len(end) == 1:
			return i
		}
	}
	return len(source)
}

// oneLine joins the lines of source, without their comments.
func oneLine(source string) string {
	if !strings.Contains(source, "\n") {
		return source
	}
	var line []byte
	for source != "" {
		piece := source[:pieceLength(source)]
		source = source[len(piece):]
		switch {
		case piece[0] == '#' || piece == `\`:
		case piece == "\n":
			source = strings.TrimLeft(source, " \t\f")
			line = endLine(line, source)
		default:
			line = append(line, strings.ReplaceAll(piece, "\n", `\n`)...)
		}
	}
	return string(line)
}

// endLine leaves one space for a line break, or none just inside a bracket.
func endLine(line []byte, rest string) []byte {
	for len(line) > 0 && (line[len(line)-1] == ' ' || line[len(line)-1] == '\t') {
		line = line[:len(line)-1]
	}
	if len(line) == 0 || rest == "" || strings.IndexByte("([{", line[len(line)-1]) >= 0 || strings.IndexByte(")]}", rest[0]) >= 0 {
		return line
	}
	return append(line, ' ')
}

// trimmed expands a docstring's tabs, and removes the spaces that open it and those that its further lines share.
func trimmed(doc ir.Str) ir.Str {
	const tab = 8
	lines, column := []ir.Str{{}}, 0
	for _, r := range doc {
		piece, last := ir.Str{r}, len(lines)-1
		if r == '\t' {
			piece = slices.Repeat(ir.Str{' '}, tab-column%tab)
		}
		lines[last], column = append(lines[last], piece...), column+len(piece)
		if r == '\n' || r == '\r' {
			column = 0
		}
		if r == '\n' {
			lines = append(lines, nil)
		}
	}
	indent := func(line ir.Str) (n int) {
		for n < len(line) && line[n] == ' ' {
			n++
		}
		return n
	}
	margin := math.MaxInt
	for _, line := range lines[1:] {
		if n := indent(line); len(line) > 0 && (n == len(line) || line[n] != '\n') {
			margin = min(margin, n)
		}
	}
	if margin == math.MaxInt {
		margin = 0
	}
	text := lines[0][indent(lines[0]):]
	for _, line := range lines[1:] {
		text = append(text, line[min(margin, indent(line)):]...)
	}
	return text
}

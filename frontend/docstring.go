package frontend

import (
	"strings"
	"unicode"

	"pinaka-go/frontend/syntax"
)

// docLine is a line of a docstring.
type docLine struct {
	number int32
	indent int
	text   string // without the space around it
}

// section is a docstring's line `keyword: text`, or a line `keyword:` with the indented ones below it.
type section struct {
	keyword string
	line    int32
	items   []docLine
}

// docLines returns the lines of a docstring that are neither blank nor comments.
func docLines(literal *syntax.Constant) []docLine {
	var lines []docLine
	for i, line := range strings.Split(string(literal.Value.(syntax.Str)), "\n") {
		text := strings.TrimSpace(line)
		if text == "" || text[0] == '#' {
			continue
		}
		indent := strings.Index(line, text)
		if i == 0 {
			indent = int(literal.Column) - 1
		}
		lines = append(lines, docLine{min(literal.Line+int32(i), literal.EndLine), indent, text})
	}
	return lines
}

// sections returns the sections whose keyword is wanted.
func sections(lines []docLine, wanted func(keyword string) bool) []section {
	var found []section
	for len(lines) > 0 {
		header := lines[0]
		keyword, rest, ok := splitHeader(header.text)
		if lines = lines[1:]; !ok || !wanted(keyword) {
			continue
		}
		s := section{keyword: keyword, line: header.number}
		var item docLine
		if rest != "" && rest[0] != '#' {
			item, lines = continued(docLine{header.number, header.indent, rest}, lines)
			s.items = append(s.items, item)
		} else {
			for len(lines) > 0 && lines[0].indent > header.indent {
				item, lines = continued(lines[0], lines[1:])
				s.items = append(s.items, item)
			}
		}
		found = append(found, s)
	}
	return found
}

// continued joins to a line those that follow while it has a bracket open, and returns the others too.
func continued(first docLine, lines []docLine) (docLine, []docLine) {
	parts := []string{first.text}
	for open := openBrackets(first.text); open > 0 && len(lines) > 0 && !startsClause(lines[0].text); lines = lines[1:] {
		parts = append(parts, lines[0].text)
		open += openBrackets(lines[0].text)
	}
	first.text = strings.Join(parts, " ")
	return first, lines
}

func startsClause(text string) bool {
	keyword, _, ok := splitHeader(text)
	return ok && isKeyword(keyword)
}

// splitHeader reads `keyword: rest`, `keyword[names]: rest`, `:keyword: rest` or `keyword:: rest`.
func splitHeader(text string) (keyword, rest string, ok bool) {
	text = strings.TrimPrefix(text, ":")
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '-' })
	keyword = text[:len(text)-len(rest)]
	if strings.HasPrefix(rest, "[") {
		_, rest, _ = strings.Cut(rest, "]")
	}
	rest, ok = strings.CutPrefix(strings.TrimLeft(rest, " "), ":")
	return keyword, strings.TrimSpace(strings.TrimPrefix(rest, ":")), ok
}

// openBrackets returns how many more brackets a line opens than it closes, outside strings and comments.
func openBrackets(text string) int {
	open, quote := 0, rune(0)
	for _, r := range text {
		switch {
		case quote != 0:
			if r == quote {
				quote = 0
			}
		case r == '"' || r == '\'':
			quote = r
		case r == '#':
			return open
		case strings.ContainsRune("([{", r):
			open++
		case strings.ContainsRune(")]}", r):
			open--
		}
	}
	return open
}

func isKeyword(word string) bool { return word == "pre" || word == "post" || word == "raises" }

// intendedKeyword returns the keyword that word is, or may be a slip for; or "".
func intendedKeyword(word string) string {
	word = strings.ReplaceAll(strings.ToLower(word), "-", "")
	switch word {
	case "pre", "precondition", "preconditions", "precond", "requires", "per", "rpe", "pree", "prre":
		return "pre"
	case "post", "postcondition", "postconditions", "postcond", "ensures", "psot", "pots", "opst", "pst", "posts", "postt":
		return "post"
	case "raises", "raise", "riases", "rasies", "raies", "rases":
		return "raises"
	}
	return ""
}

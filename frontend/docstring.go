package frontend

import (
	"slices"
	"strings"
	"unicode"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/syntax"
)

// docLine is a line of a docstring.
type docLine struct {
	number int32
	indent int
	text   string // without the space around it

	afterBlank bool
}

// section is a docstring's line `keyword: text`, with the indented ones below it.
type section struct {
	keyword string
	header  docLine
	items   []docLine
}

// docLines returns the lines of a body's docstring that are neither blank nor comments.
func (m *Module) docLines(body []syntax.Stmt) []docLine {
	literal := scope.Docstring(body)
	if literal == nil {
		return nil
	}
	var lines []docLine
	afterBlank := false
	for i, line := range strings.Split(m.asTyped(literal), "\n") {
		text := strings.TrimSpace(line)
		if text != "" && text[0] != '#' {
			indent := strings.Index(line, text)
			if i == 0 {
				indent = int(literal.Column) - 1
			}
			lines = append(lines, docLine{min(literal.Line+int32(i), literal.EndLine), indent, text, afterBlank})
		}
		afterBlank = text == ""
	}
	return lines
}

// asTyped returns the source between a docstring's triple quotes, so that a backslash in a clause
// means what it does in code. Of any other literal it returns the value.
func (m *Module) asTyped(literal *syntax.Constant) string {
	source := strings.TrimLeft(m.source(literal), "rRuU")
	for _, quotes := range []string{`"""`, "'''"} {
		if parts := strings.Split(source, quotes); len(parts) == 3 && parts[0] == "" && parts[2] == "" {
			return parts[1]
		}
	}
	return string(literal.Value.(syntax.Str))
}

func (m *Module) source(node syntax.Node) string { return m.Text[node.Pos().Start:node.Pos().End] }

// sections returns the sections whose keyword is that of a clause, or a slip for one.
func sections(lines []docLine) []section {
	var found []section
	for len(lines) > 0 {
		header := lines[0]
		keyword, rest, ok := splitHeader(header.text)
		if lines = lines[1:]; !ok || intendedKeyword(keyword) == "" {
			continue
		}
		s := section{keyword: keyword, header: header}
		var item docLine
		if rest != "" && rest[0] != '#' {
			item, lines = continued(docLine{number: header.number, indent: header.indent, text: rest}, lines)
			s.items = append(s.items, item)
		}
		// What is indented under a list of exceptions explains them.
		goesOn := len(s.items) == 0 || intendedKeyword(keyword) != "raises"
		for goesOn && len(lines) > 0 && lines[0].indent > header.indent && !startsClause(lines[0].text) {
			item, lines = continued(lines[0], lines[1:])
			s.items = append(s.items, item)
		}
		found = append(found, s)
	}
	return found
}

// continued joins to a line those that carry its expression on, and returns the others too.
func continued(first docLine, lines []docLine) (docLine, []docLine) {
	for ; len(lines) > 0 && !startsClause(lines[0].text); lines = lines[1:] {
		code, open := withoutComment(first.text)
		code, escaped := strings.CutSuffix(code, `\`)
		if open <= 0 && !escaped && !isJoinedTo(code, lines[0].text) {
			break
		}
		first.text = strings.TrimSpace(code) + " " + lines[0].text
	}
	return first, lines
}

// isJoinedTo reports whether `and` or `or` stands at the break between two lines that are not prose.
func isJoinedTo(line, next string) bool {
	return !isWords(line) && (strings.HasSuffix(line, " and") || strings.HasSuffix(line, " or")) ||
		!isWords(next) && (strings.HasPrefix(next, "and ") || strings.HasPrefix(next, "or "))
}

func isWords(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(" _-,", r)
	})
}

func startsClause(text string) bool {
	keyword, _, ok := splitHeader(text)
	return ok && isKeyword(keyword)
}

// isHeader reports whether a line starts a clause, or may be meant to.
func isHeader(text string) bool {
	keyword, _, ok := splitHeader(text)
	return ok && intendedKeyword(keyword) != ""
}

// mayChange returns the variables that `post[a, b.c]:` lists, a and b; or false if there are no brackets.
func (s section) mayChange() (names []string, ok bool) {
	before, _, _ := strings.Cut(strings.TrimPrefix(s.header.text, ":"), "]")
	list, ok := strings.CutPrefix(strings.ReplaceAll(before, " ", ""), s.keyword+"[")
	for item := range strings.SplitSeq(list, ",") {
		name, _, _ := strings.Cut(item, ".")
		names = append(names, name)
	}
	return names, ok
}

// splitHeader reads `keyword: rest`, `keyword[names]: rest`, `:keyword: rest` or `keyword:: rest`.
func splitHeader(text string) (keyword, rest string, ok bool) {
	text = strings.TrimPrefix(text, ":")
	rest = strings.TrimLeftFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r == '-' })
	keyword = text[:len(text)-len(rest)]
	if strings.HasPrefix(strings.TrimLeft(rest, " "), "[") {
		_, rest, _ = strings.Cut(rest, "]")
	}
	rest, ok = strings.CutPrefix(strings.TrimLeft(rest, " "), ":")
	return keyword, strings.TrimSpace(strings.TrimPrefix(rest, ":")), ok
}

// withoutComment returns the code of a line, and how many more brackets it opens than it closes.
func withoutComment(text string) (code string, open int) {
	var quote rune
	escaped := false
	for at, r := range text {
		switch {
		case escaped:
			escaped = false
		case quote != 0:
			if escaped = r == '\\'; r == quote {
				quote = 0
			}
		case r == '"' || r == '\'':
			quote = r
		case r == '#':
			return strings.TrimSpace(text[:at]), open
		case strings.ContainsRune("([{", r):
			open++
		case strings.ContainsRune(")]}", r):
			open--
		}
	}
	return text, open
}

func isKeyword(word string) bool {
	return slices.Contains([]string{"pre", "post", "raises", "inv"}, word)
}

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
	case "inv":
		return "inv"
	}
	return ""
}

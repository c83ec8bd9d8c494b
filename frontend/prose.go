package frontend

import (
	"slices"
	"strings"

	"pinaka-go/frontend/lazyregexp"
)

// Most of a docstring is prose, in the style of reStructuredText, Markdown, Google or NumPy. It is
// read only to tell what is no contract, and for the exceptions that it lists.

// setting says what a docstring's line stands in.
type setting uint8

const (
	onItsOwn  setting = iota
	inSection         // indented under a heading, a field or a directive
	inExample
)

// bySetting sorts a docstring's lines.
func bySetting(lines []docLine) map[setting][]docLine {
	sorted := map[setting][]docLine{}
	heading := "" // the latest underlined one
	for len(lines) > 0 {
		line, rest, where := lines[0], lines[1:], inExample
		switch {
		case isUnderlined(lines):
			heading, rest = strings.ToLower(line.text), rest[1:]
		case strings.HasPrefix(line.text, "```"), strings.HasPrefix(line.text, "~~~"):
			_, rest = splitAt(rest, func(l docLine) bool { return strings.HasPrefix(l.text, line.text[:3]) })
			rest = rest[min(1, len(rest)):]
		case strings.HasPrefix(line.text, ">>>"):
			_, rest = splitAt(rest, func(l docLine) bool { return l.afterBlank || l.indent < line.indent })
		case strings.HasPrefix(heading, "example"):
			_, rest = indentedUnder(line, rest)
		case heading != "" && numpyField().MatchString(line.text):
			_, rest = indentedUnder(line, rest)
			where = inSection
		case isHeader(line.text):
			_, rest = indentedUnder(line, rest)
			where = onItsOwn
		case opensBlock(line.text):
			if _, rest = indentedUnder(line, rest); !opensExample().MatchString(line.text) {
				where = inSection
			}
		default:
			where = onItsOwn
		}
		sorted[where] = append(sorted[where], lines[:len(lines)-len(rest)]...)
		lines = rest
	}
	return sorted
}

var (
	numpyField   = lazyregexp.New(`^\w+ :( |$)`)
	opensExample = lazyregexp.New(`(?i)example|usage|::$|^\.\. (code|sourcecode)`)
)

func isUnderlined(lines []docLine) bool {
	return len(lines) > 1 && !lines[1].afterBlank && len(lines[1].text) >= 3 && strings.Trim(lines[1].text, "-=") == "" && !isHeader(lines[0].text)
}

// opensBlock reports whether what is indented under a line is a section, a literal block, or the rest of a directive or a field.
func opensBlock(text string) bool {
	if slices.Contains([]string{"contract:", "contracts:", "specification:"}, strings.ToLower(text)) {
		return false
	}
	return strings.HasSuffix(text, ":") || strings.HasPrefix(text, ".. ") || strings.HasPrefix(text, ":")
}

func indentedUnder(header docLine, lines []docLine) (under, rest []docLine) {
	return splitAt(lines, func(l docLine) bool { return l.indent <= header.indent })
}

func splitAt(lines []docLine, ends func(docLine) bool) (before, rest []docLine) {
	if at := slices.IndexFunc(lines, ends); at >= 0 {
		return lines[:at], lines[at:]
	}
	return lines, nil
}

var (
	raisesField   = lazyregexp.New(`^(?:[:@](?:raises?|except(?:ion)?)[ :]|[Rr]aises?:)(.*)`)
	markup        = lazyregexp.New("(:py)?:(exc|class):|[`~*]|^- ")
	leadingNames  = lazyregexp.New(`^[\w.]+(\s*(,\s*or |,|\||or )\s*[\w.]+)*`)
	denial        = lazyregexp.New(`^\S+\s+((is|are|will|can|does|should) (never|not|no longer)|never|cannot)\b`)
	nameSeparator = lazyregexp.New(`[\s,|]+`)
)

// listedAsRaised returns the words with which a docstring begins each entry on an exception.
func listedAsRaised(lines []docLine) (words []string) {
	add := func(entry string) {
		entry = strings.TrimSpace(markup().ReplaceAllString(entry, ""))
		if first, _, _ := strings.Cut(entry, " "); !strings.HasSuffix(first, ":") && denial().MatchString(entry) {
			return
		}
		words = append(words, nameSeparator().Split(strings.TrimRight(leadingNames().FindString(entry), "."), -1)...)
	}
	for at, line := range lines {
		var entries []docLine
		switch field := raisesField().FindStringSubmatch(line.text); {
		case line.text == "Raises" && isUnderlined(lines[at:]):
			for rest := lines[at+2:]; len(rest) > 0 && !isUnderlined(rest); rest = rest[1:] {
				entries = append(entries, rest[0])
			}
		case field != nil && field[1] == "":
			entries, _ = indentedUnder(line, lines[at+1:])
		case field != nil:
			add(field[1])
		}
		for _, entry := range entries {
			if entry.indent == entries[0].indent {
				add(entry.text)
			}
		}
	}
	return words
}

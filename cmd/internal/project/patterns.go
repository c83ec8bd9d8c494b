package project

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/paths"
)

// patternList is a list in the syntax of .gitignore. Of those that match a path, the last one counts.
type patternList []pattern

type pattern struct {
	root            string // absolute
	path            *regexp.Regexp
	negated, folder bool
}

// parsePatterns reads lines that start from the folder root. As in git, a malformed one matches nothing.
func parsePatterns(lines []string, root string) patternList {
	var patterns patternList
	for _, line := range lines {
		if line = trimSpaces(strings.TrimSuffix(line, "\r")); line == "" || line[0] == '#' {
			continue
		}
		p := pattern{root: paths.Absolute(root)}
		line, p.negated = strings.CutPrefix(line, "!")
		line, p.folder = strings.CutSuffix(line, "/")
		if !strings.Contains(line, "/") {
			line = "**/" + line
		}
		var err error
		if p.path, err = regexp.Compile("(?s)^" + translate(strings.TrimPrefix(line, "/")) + "$"); err == nil {
			patterns = append(patterns, p)
		}
	}
	return patterns
}

// trimSpaces drops the spaces that end a line, but for one that is escaped.
func trimSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	if backslashes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); backslashes%2 == 1 && trimmed != line {
		return trimmed + " "
	}
	return trimmed
}

var (
	globToken = lazyregexp.New(`(?s)\\.|\[[!^]?\]?(?:\[:\w+:\]|\\.|[^\]])*\]|.`)
	setMember = lazyregexp.New(`(?s)\[:\w+:\]|\\.|.`)
)

// translate turns a glob into a regular expression.
func translate(glob string) string {
	var out strings.Builder
	parts := strings.Split(glob, "/")
	for i, part := range parts {
		last := i == len(parts)-1
		switch anyDepth := len(part) > 1 && strings.Trim(part, "*") == ""; {
		case anyDepth && last:
			out.WriteString(".+")
		case anyDepth:
			out.WriteString("(?:.+/)?")
		default:
			out.WriteString(globToken().ReplaceAllStringFunc(part, translateToken))
			if !last {
				out.WriteByte('/')
			}
		}
	}
	return out.String()
}

func translateToken(token string) string {
	switch {
	case token == "*":
		return "[^/]*"
	case token == "?":
		return "[^/]"
	case token == "[" || token == `\`:
		return "[^\\s\\S]" // left open, so it matches nothing
	case token[0] != '[':
		return regexp.QuoteMeta(strings.TrimPrefix(token, `\`))
	}
	members := token[1 : len(token)-1]
	opening := "["
	if strings.HasPrefix(members, "!") || strings.HasPrefix(members, "^") {
		opening, members = "[^/", members[1:]
	}
	return opening + setMember().ReplaceAllStringFunc(members, func(member string) string {
		switch {
		case strings.HasPrefix(member, "[:"):
			return member
		case member == `\-`:
			return member
		}
		return regexp.QuoteMeta(strings.TrimPrefix(member, `\`))
	}) + "]"
}

// match tells whether the patterns leave out a path, or a folder above it.
func (patterns patternList) match(path string, isFolder bool) bool {
	if len(patterns) == 0 {
		return false
	}
	path = paths.Absolute(path)
	if above := filepath.Dir(path); above != path && patterns.match(above, true) {
		return true
	}
	for _, p := range slices.Backward(patterns) {
		if relative, ok := within(p.root, path); ok && relative != "." && (isFolder || !p.folder) && p.path.MatchString(relative) {
			return !p.negated
		}
	}
	return false
}

// within returns the way from a folder down to a path, with slashes. Both are absolute.
func within(folder, path string) (string, bool) {
	relative, err := filepath.Rel(folder, path)
	return filepath.ToSlash(relative), err == nil && filepath.IsLocal(relative)
}

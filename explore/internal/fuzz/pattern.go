package fuzz

import (
	"regexp/syntax"
	"strings"
	"unicode"
)

// parsePattern reads a regular expression of Python's with Go's parser, or returns nil. It leaves out what Go
// lacks, such as lookaheads and back references, so not all that fits the result matches.
func parsePattern(pattern string, verbose bool) *syntax.Regexp {
	var plain strings.Builder
	inClass, depth, skippedAt := false, 0, 0
	for rest := pattern; rest != ""; {
		piece, written := nextPiece(rest, inClass, verbose)
		rest = rest[len(piece):]
		switch {
		case inClass:
			inClass = piece != "]"
		case piece[0] == '[':
			inClass = true
		case piece[0] == '(':
			if depth++; written == "" && skippedAt == 0 {
				skippedAt = depth
			}
		case piece == ")":
			if depth--; depth < skippedAt {
				skippedAt, written = 0, "(?:)"
			}
		}
		if skippedAt == 0 {
			plain.WriteString(written)
		}
	}
	parsed, _ := syntax.Parse(plain.String(), syntax.Perl) // nil if it is beyond Go
	return parsed
}

// nextPiece returns the token with which a pattern starts, and how Go writes it. The opening of a group to leave out is written as "".
func nextPiece(rest string, inClass, verbose bool) (piece, written string) {
	through := func(ends string) string {
		if at := strings.IndexAny(rest, ends); at >= 0 {
			return rest[:at+1]
		}
		return rest
	}
	switch first := rest[0]; {
	case strings.HasPrefix(rest, `\u`) && len(rest) >= 6:
		return rest[:6], `\x{` + rest[2:6] + "}"
	case first == '\\' && len(rest) > 1:
		if !inClass && strings.ContainsRune("AZbB123456789", rune(rest[1])) {
			return rest[:2], ""
		}
		return rest[:2], rest[:2]
	case inClass:
	case first == '[':
		piece = rest[:len(rest)-len(strings.TrimPrefix(strings.TrimPrefix(rest[1:], "^"), "]"))]
		return piece, piece
	case verbose && first == '#':
		return through("\n"), ""
	case verbose && strings.ContainsRune(" \t\r\n", rune(first)):
		return rest[:1], ""
	case strings.HasPrefix(rest, "(?P<") || strings.HasPrefix(rest, "(?>"):
		return through(">"), "("
	case strings.HasPrefix(rest, "(?"):
		if flagged := strings.TrimLeft(rest[2:], "aiLmsux-"); strings.HasPrefix(flagged, ":") {
			return through(":"), "("
		}
		return rest[:2], ""
	case strings.ContainsRune("*+?}", rune(first)) && strings.HasPrefix(rest[1:], "+"): // possessive
		return rest[:2], rest[:1]
	case strings.HasPrefix(rest, "{,"):
		return rest[:2], "{0,"
	}
	return rest[:1], rest[:1]
}

// matching appends to a text one that fits a pattern.
func (f *Fuzzer) matching(pattern *syntax.Regexp, text []rune) []rune {
	const longest = 200
	least, most := 1, 1
	switch pattern.Op {
	case syntax.OpLiteral:
		return append(text, pattern.Rune...)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return append(text, pick(f, []rune("ab1 ")))
	case syntax.OpCharClass:
		return append(text, f.member(pattern.Rune))
	case syntax.OpAlternate:
		return f.matching(pick(f, pattern.Sub), text)
	case syntax.OpStar:
		least, most = 0, 2
	case syntax.OpPlus:
		most = 2
	case syntax.OpQuest:
		least = 0
	case syntax.OpRepeat:
		if least, most = pattern.Min, pattern.Max; most < 0 || most > least+3 {
			most = least + 3
		}
	default:
	}
	for n := least + f.random.IntN(most-least+1); n > 0 && len(text) < longest; n-- {
		for _, part := range pattern.Sub {
			text = f.matching(part, text)
		}
	}
	return text
}

// member returns a character in some ranges, most often a printable ASCII one.
func (f *Fuzzer) member(ranges []rune) (r rune) {
	for try := 0; try < 4 && len(ranges) > 0; try++ {
		span := ranges[2*f.random.IntN(len(ranges)/2):]
		if r = span[0] + f.random.Int32N(min(span[1]-span[0]+1, unicode.MaxASCII)); ' ' <= r && r < unicode.MaxASCII {
			break
		}
	}
	return r
}

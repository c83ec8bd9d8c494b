package syntax

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// scanner cuts text into tokens, one logical line at a time.
type scanner struct {
	text   string // ends in a newline, which stops every loop that looks ahead
	offset int32
	line   int32
	origin int32 // offset-origin is the column: it moves on with each UTF-8 continuation byte

	tokens   []token // the current line; the last is tNewline, tEOF or tFault
	indents  []indent
	brackets []Span // those now open
	fstrings int    // how many are now open
	fault    *fault
}

// indent measures indentation with tabs of 8 and of 1. Its meaning must not hang on the choice.
type indent struct{ wide, narrow int }

func newScanner(text string) scanner {
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	return scanner{text: text, line: 1, origin: -1, indents: []indent{{}}}
}

// scanLine replaces s.tokens with those of the next logical line.
func (s *scanner) scanLine() {
	s.tokens = s.tokens[:0]
	s.fault = catch(func() {
		level := s.skipToCode()
		if s.atEnd() {
			s.finish()
			return
		}
		s.setIndent(level)
		s.scanTokens(-1)
	})
	if s.fault != nil {
		s.emit(tFault, s.here())
	}
}

func (s *scanner) atEnd() bool { return int(s.offset) == len(s.text) }

// here returns a span that starts at the current offset, for emit to complete.
func (s *scanner) here() Span {
	return Span{Line: s.line, Column: s.offset - s.origin, Start: s.offset}
}

// emit adds a token that runs from start to the current offset.
func (s *scanner) emit(kind tokenKind, start Span) {
	s.tokens = append(s.tokens, token{})
	t := &s.tokens[len(s.tokens)-1]
	t.Line, t.Column, t.Start = start.Line, start.Column, start.Start
	t.EndLine, t.EndColumn, t.End = s.line, s.offset-s.origin, s.offset
	t.kind, t.bracketed = kind, len(s.brackets) > 0
}

// take emits the next size bytes, all ASCII, as a token.
func (s *scanner) take(kind tokenKind, size int32) {
	start := s.here()
	s.offset += size
	s.emit(kind, start)
}

// step passes one byte of any sort.
func (s *scanner) step() {
	if c := s.text[s.offset]; c == '\n' {
		s.line++
		s.origin = s.offset
	} else if !utf8.RuneStart(c) {
		s.origin++
	}
	s.offset++
}

func (s *scanner) skipComment() {
	s.offset += int32(strings.IndexByte(s.text[s.offset:], '\n'))
}

// joinLines passes a backslash and the newline that must follow it.
func (s *scanner) joinLines() {
	s.offset++
	if s.text[s.offset] != '\n' {
		raise(layoutFault, s.offset, "unexpected character after line continuation character")
	}
	s.step()
	if s.atEnd() && len(s.brackets) == 0 {
		raise(layoutFault, s.offset-1, "unexpected end of file after line continuation character")
	}
}

// skipToCode passes blank lines and comments, and measures the indentation of what follows.
func (s *scanner) skipToCode() indent {
	var level indent
	continuedAt := 0 // an indented backslash fixes the indentation of the line that it continues
	for !s.atEnd() {
		switch s.text[s.offset] {
		case ' ':
			level = indent{level.wide + 1, level.narrow + 1}
			s.offset++
		case '\t':
			level = indent{level.wide/8*8 + 8, level.narrow + 1}
			s.offset++
		case '\f':
			level = indent{}
			s.offset++
		case '#':
			s.skipComment()
		case '\n':
			level, continuedAt = indent{}, 0
			s.step()
		case '\\':
			if continuedAt == 0 {
				continuedAt = level.wide
			}
			s.joinLines()
		default:
			if continuedAt > 0 {
				return indent{continuedAt, continuedAt}
			}
			return level
		}
	}
	return level
}

// setIndent opens or closes blocks so that the innermost is at level.
func (s *scanner) setIndent(level indent) {
	const inconsistent = "inconsistent use of tabs and spaces in indentation"
	if outer := s.indents[len(s.indents)-1]; level.wide > outer.wide {
		if len(s.indents) >= maxIndents {
			raise(layoutFault, s.offset, "too many levels of indentation")
		}
		if level.narrow <= outer.narrow {
			raise(layoutFault, s.offset, inconsistent)
		}
		s.indents = append(s.indents, level)
		s.take(tIndent, 0)
		return
	}
	block := slices.IndexFunc(s.indents, func(open indent) bool { return open.wide == level.wide })
	if block < 0 {
		raise(layoutFault, s.offset, "unindent does not match any outer indentation level")
	}
	if s.indents[block].narrow != level.narrow {
		raise(layoutFault, s.offset, inconsistent)
	}
	for range s.indents[block+1:] {
		s.take(tDedent, 0)
	}
	s.indents = s.indents[:block+1]
}

// finish closes the open blocks and ends the file. Those tokens stand at the end of the last line.
func (s *scanner) finish() {
	s.setIndent(indent{})
	s.take(tEOF, 0)
	for i := range s.tokens {
		s.tokens[i].Start = max(s.offset-1, 0)
	}
}

// scanTokens scans to the end of the logical line. In a replacement field of an f-string, whose
// brace makes fieldLevel open brackets, it stops before the field's own colon or closing brace.
func (s *scanner) scanTokens(fieldLevel int) {
	for !s.atEnd() {
		if len(s.tokens) > maxLineTokens {
			raise(tokenFault, s.tokens[0].Start, "the statement is too long: the limit is %d tokens", maxLineTokens)
		}
		switch c := s.text[s.offset]; {
		case c == ' ' || c == '\t' || c == '\f':
			s.offset++
		case isWordByte(c) && !isDigit(c):
			s.scanWord()
		case c == '\n':
			if len(s.brackets) == 0 {
				s.take(tNewline, 0)
				s.step()
				return
			}
			s.step()
		case isDigit(c) || c == '.' && isDigit(s.text[s.offset+1]):
			s.scanNumber()
		case c == '"' || c == '\'':
			s.scanString(s.here())
		case c == '#':
			s.skipComment()
		case c == '\\':
			s.joinLines()
		case len(s.brackets) == fieldLevel && (c == ':' || c == '}'):
			return
		default:
			s.scanPunctuation(c)
		}
	}
	panic(s.unclosed())
}

func (s *scanner) unclosed() *fault {
	at := s.brackets[len(s.brackets)-1].Start
	return &fault{at, "'" + s.text[at:at+1] + "' was never closed", unclosedFault}
}

func isDigit(c byte) bool { return c-'0' < 10 }

// isWordByte reports whether c can be part of a name. What is not ASCII is checked later.
func isWordByte(c byte) bool {
	return lower(c)-'a' < 26 || c == '_' || isDigit(c) || c >= utf8.RuneSelf
}

func lower(letter byte) byte { return letter | 0x20 }

// scanWord scans a name, a keyword, or a string with a prefix.
func (s *scanner) scanWord() {
	start, text, end := s.here(), s.text, s.offset
	var bits byte
	for ; isWordByte(text[end]); end++ {
		bits |= text[end]
	}
	word := text[s.offset:end]
	s.offset = end
	switch {
	case bits >= utf8.RuneSelf:
		checkIdentifier(word, start.Start)
		s.origin += int32(len(word) - utf8.RuneCountInString(word))
		s.emit(tName, start)
		s.tokens[len(s.tokens)-1].nonASCII = true
	case (text[end] == '"' || text[end] == '\'') && isStringPrefix(word):
		s.scanString(start)
	default:
		s.emit(wordKind(word), start)
	}
}

func (s *scanner) scanPunctuation(c byte) {
	forms, next := &punctuation[c], s.text[s.offset+1]
	switch {
	case forms.alone == 0:
		raiseInvalidCharacter(rune(c), s.offset)
	case c == '(' || c == '[' || c == '{':
		s.openBracket()
	case c == ')' || c == ']' || c == '}':
		s.closeBracket()
	case next == '=' && forms.withEquals != 0:
		s.take(forms.withEquals, 2)
	case next == c && forms.doubled != 0 && s.text[s.offset+2] == '=':
		s.take(tAugAssign, 3)
	case next == c && forms.doubled != 0:
		s.take(forms.doubled, 2)
	case c == '.' && next == '.' && s.text[s.offset+2] == '.':
		s.take(tEllipsis, 3)
	case c == '-' && next == '>':
		s.take(tArrow, 2)
	case c == '<' && next == '>':
		s.take(tStray, 2)
	default:
		s.take(forms.alone, 1)
	}
}

func (s *scanner) openBracket() {
	if len(s.brackets) >= maxBrackets {
		raise(tokenFault, s.offset, "too many nested parentheses: the limit is %d", maxBrackets)
	}
	start := s.here()
	s.take(punctuation[s.text[s.offset]].alone, 1)
	s.brackets = append(s.brackets, start)
}

func (s *scanner) closeBracket() {
	closing := s.text[s.offset]
	if len(s.brackets) == 0 {
		raise(tokenFault, s.offset, "unmatched '%c'", closing)
	}
	open := s.brackets[len(s.brackets)-1]
	kind := punctuation[closing].alone
	if opening := s.text[open.Start]; punctuation[opening].alone+1 != kind {
		raise(tokenFault, s.offset, "closing parenthesis '%c' does not match opening parenthesis '%c' on line %d",
			closing, opening, open.Line)
	}
	s.take(kind, 1)
	s.brackets = s.brackets[:len(s.brackets)-1]
}

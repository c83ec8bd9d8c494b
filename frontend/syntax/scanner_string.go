package syntax

import "strings"

// quoting describes how a string literal is written.
type quoting struct {
	start              int32 // of the literal
	prefixSize         int32
	quote              string // one quotation mark, or three
	raw, bytes, format bool
	template           bool // it is a t-string, and so has format too
}

func isStringPrefix(word string) bool {
	switch strings.ToLower(word) {
	case "r", "u", "b", "f", "br", "rb", "fr", "rf", "t", "tr", "rt":
		return true
	}
	return false
}

// quotingAt reads the prefix and the opening quote of the literal at start.
func quotingAt(text string, start int32) quoting {
	q := quoting{start: start}
	rest := text[start:]
	for ; rest[0] != '"' && rest[0] != '\''; rest = rest[1:] {
		q.prefixSize++
		switch lower(rest[0]) {
		case 'r':
			q.raw = true
		case 'b':
			q.bytes = true
		case 'f':
			q.format = true
		case 't':
			q.format, q.template = true, true
		}
	}
	q.quote = rest[:1]
	if rest[1] == rest[0] && rest[2] == rest[0] {
		q.quote = rest[:3]
	}
	return q
}

func (q *quoting) quoteSize() int32 { return int32(len(q.quote)) }

func (q *quoting) raiseUnterminated() {
	kind := "string"
	if q.format {
		kind = "f-string"
	}
	if len(q.quote) == 3 {
		kind = "triple-quoted " + kind
	}
	raise(tokenFault, q.start, "unterminated %s literal", kind)
}

func (s *scanner) lookingAt(text string) bool { return strings.HasPrefix(s.text[s.offset:], text) }

// scanString scans a literal from its opening quote; its prefix is at start.
func (s *scanner) scanString(start Span) {
	q := quotingAt(s.text, start.Start)
	s.offset += q.quoteSize()
	if q.format {
		s.emit(tFStringStart, start)
		s.scanFString(&q)
		return
	}
	for ; !s.atEnd(); s.step() {
		switch c := s.text[s.offset]; {
		case c == '\\':
			s.step()
		case c == '\n' && len(q.quote) == 1:
			q.raiseUnterminated()
		case c == q.quote[0] && s.lookingAt(q.quote):
			s.offset += q.quoteSize()
			s.emit(tString, start)
			return
		}
	}
	q.raiseUnterminated()
}

// scanFString scans an f-string from after its opening quote.
func (s *scanner) scanFString(q *quoting) {
	if s.fstrings++; s.fstrings >= maxFStrings {
		raise(tokenFault, s.offset, "too many nested f-strings")
	}
	s.scanTemplate(q, 0)
	if !s.lookingAt(q.quote) {
		if s.lookingAt("}") {
			raise(tokenFault, s.offset, "f-string: single '}' is not allowed")
		}
		q.raiseUnterminated()
	}
	s.take(tFStringEnd, q.quoteSize())
	s.fstrings--
}

// scanTemplate scans text and replacement fields: an f-string's body when nesting is 0, and
// otherwise the format specification of a field that is nested so deep.
func (s *scanner) scanTemplate(q *quoting, nesting int) {
	for {
		start := s.here()
		s.skipTemplateText(q, nesting == 0)
		if s.offset > start.Start {
			s.emit(tFStringText, start)
		}
		if !s.lookingAt("{") {
			return
		}
		s.scanField(q, nesting+1)
	}
}

// skipTemplateText stops at a brace, at the closing quote, or where the literal can go no further.
func (s *scanner) skipTemplateText(q *quoting, bracesDouble bool) {
	inCharacterName := false
	for ; !s.atEnd(); s.step() {
		switch c := s.text[s.offset]; {
		case c == '\\' && !q.raw && s.lookingAt(`\N{`):
			inCharacterName = true
			s.offset += 2
		case c == '\\':
			if next := s.text[s.offset+1]; next != '{' && next != '}' {
				s.step()
			}
		case c == '}' && inCharacterName:
			inCharacterName = false
		case c == '{' || c == '}':
			if !bracesDouble || s.text[s.offset+1] != c {
				return
			}
			s.step()
		case c == '\n' && len(q.quote) == 1, c == q.quote[0] && s.lookingAt(q.quote):
			return
		}
	}
}

// scanField scans a replacement field, braces included.
func (s *scanner) scanField(q *quoting, nesting int) {
	if nesting > maxFormatNesting {
		raise(tokenFault, s.offset, "f-string: expressions nested too deeply")
	}
	s.openBracket()
	for s.scanTokens(len(s.brackets)); s.lookingAt(":"); s.scanTokens(len(s.brackets)) {
		s.take(tFormatColon, 1)
		s.scanTemplate(q, nesting)
		for s.lookingAt("\n") || s.lookingAt(" ") { // a newline ends the text, but fields may follow
			s.step()
			for s.lookingAt("{") {
				s.scanField(q, nesting+1)
			}
		}
		if s.atEnd() {
			q.raiseUnterminated()
		}
		if s.lookingAt(q.quote) {
			raise(tokenFault, s.offset, "f-string: expecting '}'")
		}
	}
	s.closeBracket()
}

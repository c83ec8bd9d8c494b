package syntax

import "strings"

// joiner gathers the pieces of adjacent literals, and merges neighbouring text.
type joiner struct {
	*parser
	values   []Expr
	sources  []string // of the fields' expressions, in a t-string
	textSpan Span     // of the text that is not in values yet; the text itself is on the stack of runes
}

// strings parses adjacent string, bytes and f-string literals as one value.
func (p *parser) strings() Expr {
	start, j := p.tok.Span, joiner{parser: p}
	var hasBytes, hasStr, hasFormat, hasTemplate, hasOther bool
	for p.at(tString) || p.at(tFStringStart) {
		q := quotingAt(p.scanner.text, p.tok.Start)
		hasBytes, hasStr, hasFormat = hasBytes || q.bytes, hasStr || !q.bytes, hasFormat || q.format
		hasTemplate, hasOther = hasTemplate || q.template, hasOther || !q.template
		if q.format {
			p.next()
			j.template(q)
			p.expect(tFStringEnd, "the end of the f-string")
		} else {
			j.addText(p.scanner.text[p.tok.Start+q.prefixSize+q.quoteSize():p.tok.End-q.quoteSize()], q)
		}
	}
	if hasBytes && hasStr {
		p.fail("cannot mix bytes and nonbytes literals")
	}
	if hasTemplate && hasOther {
		failAt(start, "cannot mix t-string literals with string or bytes literals")
	}
	if hasTemplate {
		j.flush()
		p.usesNewer(start, "a t-string", 14)
		return &TemplateStr{j.from(start), j.values, j.sources}
	}
	if hasFormat {
		return j.finish(start)
	}
	node := p.constants.new()
	node.Span = p.from(start)
	if text := p.runes.end(0); hasBytes {
		node.Value = narrow(text)
	} else {
		node.Value = Str(text)
	}
	return node
}

// narrow keeps the low byte of each character, as Python does with an octal escape above \377.
func narrow(text []rune) []byte {
	bytes := make([]byte, len(text))
	for i, r := range text {
		bytes[i] = byte(r)
	}
	return bytes
}

// addText passes the current token, whose text without any quotes is body.
func (j *joiner) addText(body string, q quoting) {
	start := j.tok.Span
	j.decode(body, q)
	j.next()
	j.extendText(start)
}

func (j *joiner) decode(body string, q quoting) {
	var err error
	if j.runes.stack, err = appendText(j.runes.stack, body, q); err != nil {
		j.fail("%v", err)
	}
}

// extendText notes that the pending text takes in the source from start to the last token passed.
func (j *joiner) extendText(start Span) {
	if j.textSpan.Line != 0 {
		start = j.textSpan
	}
	j.textSpan = j.from(start)
}

// flush makes a value of the pending text. It must be called before another literal is parsed.
func (j *joiner) flush() {
	if text := j.runes.end(0); text != nil {
		j.values = append(j.values, &Constant{j.textSpan, Str(text)})
	}
	j.textSpan = Span{}
}

func (j *joiner) finish(start Span) Expr {
	j.flush()
	return &JoinedStr{j.from(start), j.values}
}

// template parses text and replacement fields.
func (j *joiner) template(q quoting) {
	for {
		switch j.tok.kind {
		case tFStringText:
			j.addText(j.source(j.tok.Span), q)
		case tLBrace:
			j.field(q)
		default:
			return
		}
	}
}

func (j *joiner) field(q quoting) {
	start, opening := j.tok.Span, j.index
	j.next()
	if !startsExpression[j.tok.kind] && !j.at(tYield) {
		j.fail("f-string: expected an expression after '{'")
	}
	before := j.runes.end(0) // set aside, since the expression may have literals of its own
	field := &FormattedValue{Value: j.yieldOrExpressions(), Conversion: -1}
	if q.template {
		j.sources = append(j.sources, j.sourceBetween(opening, j.index))
	}
	echoes := j.accept(tAssign)
	var echo string
	if echoes {
		echo = j.sourceBetween(opening, j.index)
		j.extendText(j.scanner.tokens[opening+1].Span)
	}
	j.runes.stack = append(j.runes.stack, before...)
	j.decode(echo, quoting{raw: true})
	j.flush()

	if j.accept(tBang) {
		field.Conversion = j.conversion()
	}
	if colon := j.tok.Span; j.accept(tFormatColon) {
		spec := joiner{parser: j.parser}
		spec.template(quoting{}) // Python 3.12 decodes escapes here even in a raw f-string
		field.FormatSpec = spec.finish(colon)
	} else if echoes && field.Conversion == -1 {
		field.Conversion = 'r'
	}
	j.expect(tRBrace, "'}' in the f-string")
	field.Span = j.from(start)
	j.values = append(j.values, field)
}

func (p *parser) conversion() rune {
	if !p.at(tName) || p.tok.Start != p.last.End {
		p.fail("f-string: the conversion must come right after the exclamation mark")
	}
	name := p.identifier()
	if name != "s" && name != "r" && name != "a" {
		failAt(p.last, "f-string: invalid conversion character '%.40s': expected 's', 'r', or 'a'", name)
	}
	return rune(name[0])
}

// sourceBetween returns the source between two tokens of the current line, without comments.
func (p *parser) sourceBetween(left, right int) string {
	var source strings.Builder
	tokens := p.scanner.tokens
	for i := left + 1; i <= right; i++ {
		for line := range strings.Lines(p.scanner.text[tokens[i-1].End:tokens[i].Start]) {
			if blank, _, commented := strings.Cut(line, "#"); commented {
				line = blank + "\n"
			}
			source.WriteString(line)
		}
		if i < right {
			source.WriteString(p.source(tokens[i].Span))
		}
	}
	return source.String()
}

package syntax

import (
	"fmt"

	"golang.org/x/text/unicode/norm"
)

// parser has a method for each rule of the grammar. A rule starts at the current token, leaves the
// parser after what it has matched, and raises a fault if there is no match.
type parser struct {
	scanner scanner
	tok     *token // the current token, scanner.tokens[index]
	index   int
	last    Span // of the last token passed that has text

	depth       int  // of the recursion
	hasLongLine bool // some line has tokens enough for a tree that is too tall
	newest      NewerForm

	arena
}

func newParser(text string) *parser {
	p := &parser{scanner: newScanner(text)}
	p.nextLine()
	return p
}

func (p *parser) nextLine() {
	p.scanner.scanLine()
	p.hasLongLine = p.hasLongLine || len(p.scanner.tokens) > maxDepth
	p.seek(0)
}

// seek moves to a token of the current line.
func (p *parser) seek(index int) { p.index, p.tok = index, &p.scanner.tokens[index] }

// next passes the current token, which must not be tEOF or tFault.
func (p *parser) next() {
	if p.tok.kind == tNewline {
		p.nextLine()
		return
	}
	if p.tok.kind > tDedent {
		p.last = p.tok.Span
	}
	p.seek(p.index + 1)
}

func (p *parser) at(kind tokenKind) bool { return p.tok.kind == kind }

// atWord reports whether the current token is the given soft keyword.
func (p *parser) atWord(word string) bool { return p.at(tName) && p.source(p.tok.Span) == word }

// atName reports whether the current token is a name, and the one after it is of the given kind.
func (p *parser) atName(followedBy tokenKind) bool { return p.at(tName) && p.peek() == followedBy }

// peek returns the kind of the token after the current one, which must not end its line.
func (p *parser) peek() tokenKind { return p.scanner.tokens[p.index+1].kind }

func (p *parser) accept(kind tokenKind) bool {
	if !p.at(kind) {
		return false
	}
	p.next()
	return true
}

func (p *parser) expect(kind tokenKind, what string) {
	if !p.accept(kind) {
		p.failExpecting(what)
	}
}

// from returns the span from start to the last token passed.
func (p *parser) from(start Span) Span {
	return Span{start.Line, start.Column, p.last.EndLine, p.last.EndColumn, start.Start, p.last.End}
}

func (p *parser) source(span Span) string { return p.scanner.text[span.Start:span.End] }

func (p *parser) identifier() string {
	if !p.at(tName) {
		p.failExpecting("a name")
	}
	name := p.source(p.tok.Span)
	if p.tok.nonASCII {
		name = norm.NFKC.String(name)
		if name == "None" || name == "True" || name == "False" {
			p.fail("a name cannot be another spelling of %s", name)
		}
	}
	p.next()
	return name
}

// commaList calls item for each element of a list that may be empty or end in a comma, and stops
// at the closing token or at whatever stands in its place.
func (p *parser) commaList(closing tokenKind, item func()) {
	for !p.at(closing) {
		item()
		if !p.accept(tComma) {
			return
		}
	}
}

// separated parses one or more items with a separator between them.
func separated[T any](p *parser, separator tokenKind, item func(*parser) T) []T {
	items := []T{item(p)}
	for p.accept(separator) {
		items = append(items, item(p))
	}
	return items
}

func (p *parser) fail(format string, args ...any) { failAt(p.tok.Span, format, args...) }

func failAt(span Span, format string, args ...any) { raise(grammarFault, span.Start, format, args...) }

func (p *parser) failExpecting(what string) {
	found := fmt.Sprintf("'%.40s'", p.source(p.tok.Span))
	switch kind := p.tok.kind; {
	case kind == tIndent:
		raise(layoutFault, p.tok.Start, "unexpected indent")
	case kind == tDedent:
		raise(layoutFault, p.tok.Start, "unexpected unindent")
	case found == "'<>'":
		p.fail("invalid syntax: '<>' is Python 2; write '!='")
	case found == "'`'":
		p.fail("invalid syntax: backquotes are Python 2; write repr(...)")
	case kind == tEOF:
		found = "the end of the file"
	case kind == tNewline:
		found = "the end of the line"
	case kind == tString || kind == tFStringStart || kind == tFStringText:
		found = "a string"
	case kind.isKeyword():
		found = "the keyword " + found
	}
	p.fail("invalid syntax: expected %s, found %s", what, found)
}

const tooDeep = "the code is nested too deeply: the limit is %d levels"

// nested applies a rule that may recur with no bracket or indentation to bound it.
func nested[T any](p *parser, rule func(*parser) T) T {
	if p.depth++; p.depth > maxDepth {
		p.fail(tooDeep, maxDepth)
	}
	result := rule(p)
	p.depth--
	return result
}

// checkHeight refuses a tree that chains such as a+a+a or a.b.c, which are parsed by loops, have
// made too tall.
func (p *parser) checkHeight(tree Node) {
	if p.hasLongLine {
		checkHeightBelow(tree, maxDepth)
	}
}

func checkHeightBelow(parent Node, room int) {
	if room == 0 {
		failAt(parent.Pos(), tooDeep, maxDepth)
	}
	Inspect(parent, func(node Node) bool {
		if node != parent {
			checkHeightBelow(node, room-1)
		}
		return node == parent
	})
}

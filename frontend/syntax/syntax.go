// Package syntax turns Python source into a tree shaped like CPython's ast. It is not API.
//
// [Decode] makes UTF-8 text of a file's bytes. The scanner cuts that text into tokens one logical
// line at a time, the replacement fields of f-strings included, and the parser descends
// recursively over each line, climbing precedence for the binary operators. With a whole line at
// hand, looking ahead settles the soft keywords, and only `with (` needs a second try. Assignment
// targets are parsed as expressions, and then checked and marked.
//
// The first fault ends the parse. What CPython's parser refuses is refused; what only its compiler
// refuses, such as `return` outside a function, is left to later passes. The grammar is that of
// Python 3.14, which adds three forms to 3.12's: defaults of type parameters, `except A, B:` and t-strings.
package syntax

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// MaxFileSize is the size in bytes of the largest source that is accepted.
const MaxFileSize = 8 << 20

const (
	// maxDepth bounds the parser's recursion and the tree's height, so later passes may recurse.
	maxDepth = 5000

	// maxLineTokens bounds the memory that one logical line takes while it is parsed.
	maxLineTokens = 2_000_000

	// These are CPython's own limits.
	maxBrackets      = 200
	maxIndents       = 100
	maxFStrings      = 150
	maxFormatNesting = 3
	maxDecimalDigits = 4300
)

// Error is a reason to refuse a file.
type Error struct {
	File         string
	Line, Column int // from 1, or 0 for the file as a whole; the column counts characters
	Message      string
	Text         string // the source line, without its newline
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Message
	}
	return fmt.Sprintf("%s:%d:%d: SyntaxError: %s", e.File, e.Line, e.Column, e.Message)
}

// Parse parses text, as [Decode] returns it, as a module. Any error is an [*Error].
func Parse(file, text string) (*Module, error) {
	return parse(file, text, (*parser).module)
}

// ParseExpr parses text as one expression, as Python's eval does. Any error is an [*Error].
func ParseExpr(file, text string) (Expr, error) {
	return parse(file, text, (*parser).evalInput)
}

func parse[N Node](file, text string, rule func(*parser) N) (tree N, err error) {
	if err := checkSize(file, len(text)); err != nil {
		return tree, err
	}
	if err := checkText(file, text); err != nil {
		return tree, err
	}
	p := newParser(text)
	if f := catch(func() { tree = rule(p); p.checkHeight(tree) }); f != nil {
		var none N
		f = p.likeliestCause(f)
		return none, errorAt(file, text, int(f.offset), f.message)
	}
	return tree, nil
}

// errorAt describes a fault at a byte offset of text.
func errorAt(file, text string, offset int, message string) *Error {
	before := text[:min(offset, len(text))]
	start := strings.LastIndexByte(before, '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	return &Error{
		File:    file,
		Line:    strings.Count(before, "\n") + 1,
		Column:  utf8.RuneCountInString(before[start:]) + 1,
		Message: message,
		Text:    strings.ToValidUTF8(line, "\uFFFD"),
	}
}

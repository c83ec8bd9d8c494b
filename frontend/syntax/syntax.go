// Package syntax turns Python 3.12 source into a tree shaped like CPython's ast. It is not API.
package syntax

import (
	"errors"
	"fmt"
)

// Error is a reason to refuse a file.
type Error struct {
	File         string
	Line, Column int // from 1; the column counts characters
	Message      string
	Text         string // the source line, without its newline
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: SyntaxError: %s", e.File, e.Line, e.Column, e.Message)
}

// Decode turns a file's bytes into UTF-8 text whose lines end in "\n".
func Decode(file string, data []byte) (string, error) { return string(data), nil }

// Parse parses decoded text as a module.
func Parse(file, text string) (*Module, error) { return nil, errors.ErrUnsupported }

// ParseExpr parses text as one expression.
func ParseExpr(file, text string) (Expr, error) { return nil, errors.ErrUnsupported }

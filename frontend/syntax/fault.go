package syntax

import "fmt"

// fault is a syntax error on its way, as a panic, to catch.
type fault struct {
	offset  int32
	message string
	kind    faultKind
}

// faultKind decides which of a file's faults is reported.
type faultKind uint8

const (
	grammarFault  faultKind = iota // tokens in a wrong order
	tokenFault                     // a malformed token or a stray closing bracket
	layoutFault                    // wrong indentation or line continuation
	unclosedFault                  // the file ends inside a bracket
)

func raise(kind faultKind, offset int32, format string, args ...any) {
	panic(&fault{offset, fmt.Sprintf(format, args...), kind})
}

// catch runs work and returns the fault that ended it, if any.
func catch(work func()) (f *fault) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *fault:
			f = r
		default:
			panic(r)
		}
	}()
	work()
	return nil
}

// likeliestCause picks the fault to report when the parser has met f. As in CPython, a malformed
// token anywhere in the file outranks a fault of grammar, and so does a bracket that was opened on
// an earlier line and is never closed.
func (p *parser) likeliestCause(f *fault) *fault {
	if p.tok.kind == tFault {
		return p.scanner.fault
	}
	if f.kind != grammarFault {
		return f
	}
	s, line := &p.scanner, p.tok.Line
	for s.fault == nil && s.tokens[len(s.tokens)-1].kind != tEOF {
		s.scanLine()
	}
	switch {
	case s.fault == nil, s.fstrings > 0:
		return f
	case s.fault.kind == tokenFault:
		return s.fault
	case len(s.brackets) > 0 && s.brackets[len(s.brackets)-1].Line < line:
		return s.unclosed()
	}
	return f
}

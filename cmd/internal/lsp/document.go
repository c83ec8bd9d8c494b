package lsp

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/frontend"
	"pinaka-go/frontend/lazyregexp"
)

// document is one version of an open file, and what is known of it so far.
type document struct {
	uri     uri.URI
	version int32
	text    string
	lines   []string
	cancel  context.CancelFunc

	module           *frontend.Module // nil until it is compiled, or if it cannot be
	results          []report.Result
	errors, warnings []report.Problem
}

func newDocument(at uri.URI, version int32, text string) *document {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	return &document{uri: at, version: version, text: text, lines: lines}
}

// path is where the file is or, for a buffer that has none, a name in the working folder.
func (d *document) path() string {
	if d.uri.IsFile() {
		return d.uri.FsPath()
	}
	return "untitled.py"
}

// coding matches a comment that may declare an encoding. It counts on the first two lines.
var coding = lazyregexp.New(`^[ \t\f]*#.*?coding[:=]`)

// asSaved returns the text as a file. The editor has decoded it, so a coding line no longer holds.
func (d *document) asSaved() []byte {
	lines := slices.Clone(d.lines)
	for i := range min(2, len(lines)) {
		if coding().MatchString(lines[i]) {
			lines[i] = "#"
		}
	}
	return []byte(strings.Join(lines, "\n"))
}

// is reports whether a report means this file.
func (d *document) is(file string) bool { return filepath.Clean(file) == d.path() }

// firstDifference returns the first line that an edit has changed, or 0.
func (d *document) firstDifference(earlier *document) int {
	for i := 0; earlier != nil && i < len(d.lines); i++ {
		if i >= len(earlier.lines) || d.lines[i] != earlier.lines[i] {
			return i + 1
		}
	}
	return 0
}

// take adds a report, whose results replace those for the same entry points.
func (d *document) take(more *report.Document) {
	d.warnings = more.Warnings
	for _, problem := range more.Errors {
		if !slices.Contains(d.errors, problem) {
			d.errors = append(d.errors, problem)
		}
	}
	for _, r := range more.Results {
		d.results = append(slices.DeleteFunc(d.results, func(old report.Result) bool { return nameOf(&old) == nameOf(&r) }), r)
	}
}

func nameOf(r *report.Result) string {
	if r.Function == nil {
		return ""
	}
	return *r.Function
}

// line counts from 1, as reports do.
func (d *document) line(n int) string { return d.lines[min(max(n, 1), len(d.lines))-1] }

// endOf returns the position after a prefix of a line. The protocol counts from 0, and in UTF-16.
func endOf(line int, prefix string) protocol.Position {
	return protocol.Position{Line: uint32(max(line, 1) - 1), Character: uint32(len(utf16.Encode([]rune(prefix))))}
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// rangeOf covers a line without its indentation.
func (d *document) rangeOf(line int) protocol.Range {
	return protocol.Range{Start: endOf(line, indentOf(d.line(line))), End: endOf(line, d.line(line))}
}

func (d *document) newline() string {
	if strings.Contains(d.text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// Package frontend turns Python source into register code, without running any of it.
//
// Load and Compile decode and parse a file, resolve its names, lower it, and read the contracts in
// its docstrings. They refuse what CPython refuses, with an *Error. A Finder locates the
// source of an import, and a Library gives the definitions of a file one at a time.
package frontend

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"

	"pinaka-go/frontend/internal/lower"
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// MaxFileSize is the size in bytes of the largest source file that is read.
const MaxFileSize = syntax.MaxFileSize

// Error is a fault in the source, with its file, line and column.
type Error = syntax.Error

// Warning is a line that looks like part of a contract, but cannot be read.
type Warning struct {
	Line    int
	Message string
}

// Module is a compiled source file. It never changes, and is safe for concurrent use.
type Module struct {
	File, Text string // Text is UTF-8, and its lines end in "\n"
	Syntax     *syntax.Module
	Code       *ir.Function
	Warnings   []Warning
	Version    Version // that it is compiled for

	scopes    *scope.Table
	functions map[syntax.Node]*ir.Function

	freeOnce    sync.Once
	free        []string
	digestOnce  sync.Once
	digest      string
	splitOnce   sync.Once
	lines       []string
	nodesOnce   sync.Once
	nodes       map[*ir.Function]syntax.Node
	entriesOnce sync.Once
	entries     []Entry
	entryNamed  map[string]*Entry
	placeOnce   sync.Once
	place       Place
	projectOnce sync.Once
	around      project
	imported    moduleCache
	versions    moduleCache // see For
	tests       moduleCache // see TestsOf

	redirectionsOnce sync.Once
	redirections     []Redirection
}

// Load reads a file, and compiles it for Python 3.12.
func Load(path string) (*Module, error) {
	data, err := readSource(path)
	if err != nil {
		return nil, err
	}
	return Compile(path, data)
}

// ReadText returns the Text that Load would give a file.
func ReadText(path string) (string, error) {
	data, err := readSource(path)
	if err != nil {
		return "", err
	}
	return syntax.Decode(path, data)
}

func readSource(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	return data, errors.Join(err, file.Close())
}

// Digest identifies a text.
func Digest(text string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(text))) }

// Digest is that of the module's text.
func (m *Module) Digest() string {
	m.digestOnce.Do(func() { m.digest = Digest(m.Text) })
	return m.digest
}

// Compile compiles the bytes of a file, whose name is used in messages only.
func Compile(file string, data []byte) (*Module, error) { return compile(file, data, Python312) }

func compile(file string, data []byte, version Version) (*Module, error) {
	text, err := syntax.Decode(file, data)
	if err != nil {
		return nil, err
	}
	tree, err := syntax.Parse(file, text)
	if err != nil {
		return nil, err
	}
	return compileTree(lower.Source{File: file, Text: text, Tree: tree}, version)
}

func compileTree(source lower.Source, version Version) (_ *Module, err error) {
	source.TrimsDocstrings = version >= Python313
	if source.Scopes, err = resolve(source, scope.Options{DefersAnnotations: version >= Python314}); err != nil {
		return nil, err
	}
	result := lower.Module(source)
	m := &Module{File: source.File, Text: source.Text, Version: version, Syntax: source.Tree, Code: result.Code, scopes: source.Scopes, functions: result.Functions}
	m.readContracts(result.Defs)
	return m, nil
}

// resolve builds the scopes of a source.
func resolve(source lower.Source, options scope.Options) (*scope.Table, error) {
	scopes, refusal := scope.Resolve(source.Tree, options)
	if refusal != nil {
		refusal.File, refusal.Text = source.File, lineOf(strings.Split(source.Text, "\n"), refusal.Line)
		return nil, refusal
	}
	return scopes, nil
}

// Line returns the text of line n, counted from 1, without its newline; or "" if there is none.
func (m *Module) Line(n int) string {
	m.splitOnce.Do(func() { m.lines = strings.Split(m.Text, "\n") })
	return lineOf(m.lines, n)
}

func lineOf(lines []string, n int) string {
	if n < 1 || n > len(lines) {
		return ""
	}
	return lines[n-1]
}

// FreeNames returns the globals that the module reads somewhere and binds nowhere, builtins
// included, in order of first use. `x: int`, `x += 1` and `del x` do not count as binding x.
func (m *Module) FreeNames() []string {
	m.freeOnce.Do(func() { m.free = m.scopes.FreeNames() })
	return slices.Clone(m.free)
}

package frontend

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"

	"pinaka-go/frontend/internal/lower"
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// Library is a file of definitions that need not be run: top-level defs, classes that hold such
// definitions, and `NAME = constant`. Any other statement is skipped, and so are annotations and
// @overload stubs. Each is parsed and lowered on first request. It is safe for concurrent use.
type Library struct {
	file       string
	statements []libraryStatement
	byName     map[string]*libraryStatement
}

// libraryStatement may define a name. An assignment does so only if its value turns out to be a constant.
type libraryStatement struct {
	piece
	name         string
	isAssignment bool

	once       sync.Once
	definition *Definition
	err        error
}

// Definition is a def if it has a Function, a class if its Members are not nil, and else a constant.
type Definition struct {
	Name       string
	Decorators []string // outermost first

	// Function has no free variable but `__class__`, in a method that uses that or `super`.
	Function        *ir.Function
	Defaults        []ir.Constant // each may be a NameDefault
	KeywordDefaults []KeywordDefault

	Bases   []string // without their subscripts
	Members []*Definition

	Value ir.Constant
}

// NameDefault is a default value that is given by name.
type NameDefault string

// KeywordDefault is the default of a keyword-only parameter.
type KeywordDefault struct {
	Name  string
	Value ir.Constant // may be a NameDefault
}

// NewLibrary finds the definitions in text, whose lines end in "\n". It parses none of them.
func NewLibrary(file, text string) *Library {
	pieces := splitStatements(text)
	l := &Library{file: file, statements: make([]libraryStatement, 0, len(pieces)), byName: make(map[string]*libraryStatement, len(pieces))}
	for _, p := range pieces {
		name, rest := firstWord(strings.TrimPrefix(p.header, "async "))
		isAssignment := strings.HasPrefix(rest, "=") || strings.HasPrefix(rest, ":")
		if name == "def" || name == "class" {
			name, _ = firstWord(rest)
		} else if !isAssignment {
			continue
		}
		if !p.isOverload() {
			l.statements = append(l.statements, libraryStatement{piece: p, name: name, isAssignment: isAssignment})
			l.byName[name] = &l.statements[len(l.statements)-1]
		}
	}
	return l
}

// Names returns the names that the library defines and that are wanted, in the order of their last definitions.
func (l *Library) Names(wanted func(name string) bool) []string {
	names := make([]string, 0, len(l.statements))
	for at := range l.statements {
		if s := &l.statements[at]; wanted(s.name) && l.byName[s.name] == s && l.defines(s) {
			names = append(names, s.name)
		}
	}
	return names
}

// Defines reports whether the library has a definition of a name, or a faulty one.
func (l *Library) Defines(name string) bool {
	return l.byName[name] != nil && l.defines(l.byName[name])
}

func (l *Library) defines(s *libraryStatement) bool {
	if !s.isAssignment {
		return true
	}
	if _, value, _ := strings.Cut(s.header, "="); isSubscript(strings.TrimSpace(value)) {
		return false // the alias of a type, which need not be parsed
	}
	definition, err := l.read(s)
	return definition != nil || err != nil
}

func isSubscript(expression string) bool {
	name, rest := firstWord(expression)
	return name != "" && strings.HasPrefix(rest, "[")
}

// Definition returns the last definition of a name.
func (l *Library) Definition(name string) (*Definition, error) {
	if !l.Defines(name) {
		return nil, fmt.Errorf("%s does not define %s", l.file, name)
	}
	return l.read(l.byName[name])
}

func (l *Library) read(s *libraryStatement) (*Definition, error) {
	s.once.Do(func() { s.definition, s.err = l.compile(s) })
	return s.definition, s.err
}

// constantDefinition returns the definition that `NAME = constant` makes, or nil for any other statement.
func constantDefinition(s syntax.Stmt) *Definition {
	var target, value syntax.Expr
	switch s := s.(type) {
	case *syntax.Assign:
		target, value = s.Targets[0], s.Value
	case *syntax.AnnAssign:
		target, value = s.Target, s.Value
	}
	name, isName := target.(*syntax.Name)
	constant, isConstant := lower.Constant(value)
	if !isName || !isConstant {
		return nil
	}
	return &Definition{Name: name.ID, Value: constant}
}

func (l *Library) compile(s *libraryStatement) (*Definition, error) {
	p := s.piece
	source := lower.Source{File: l.file, Text: p.text, LinesBefore: p.linesBefore, SkipAnnotations: true}
	var err error
	if source.Tree, err = syntax.Parse(l.file, p.text); err != nil {
		return nil, p.locate(err)
	}
	if s.isAssignment {
		return constantDefinition(source.Tree.Body[0]), nil
	}
	if source.Scopes, err = resolve(source, scope.Options{}); err != nil {
		return nil, p.locate(err)
	}
	d := describer{source: source, functions: lower.Module(source).Functions}
	definition := d.statement(source.Tree.Body[0])
	return definition, d.err
}

// describer reads definitions off a tree that has been lowered.
type describer struct {
	source    lower.Source
	functions map[syntax.Node]*ir.Function
	err       error
}

func (d *describer) statement(s syntax.Stmt) *Definition {
	switch s := s.(type) {
	case *syntax.FunctionDef:
		return d.function(s)
	case *syntax.ClassDef:
		class := &Definition{Name: s.Name, Decorators: d.names(s.DecoratorList), Bases: d.names(s.Bases), Members: []*Definition{}}
		for _, inner := range s.Body {
			if def, ok := inner.(*syntax.FunctionDef); ok && def.IsDecorated("overload") {
				continue
			}
			if member := d.statement(inner); member != nil {
				class.Members = append(class.Members, member)
			}
		}
		return class
	}
	return constantDefinition(s)
}

func (d *describer) function(s *syntax.FunctionDef) *Definition {
	code := d.functions[s]
	def := &Definition{Name: s.Name, Decorators: d.names(s.DecoratorList), Function: code}
	for _, e := range s.Args.Defaults {
		def.Defaults = append(def.Defaults, d.defaultValue(e))
	}
	for i, e := range s.Args.KwDefaults {
		if e != nil {
			def.KeywordDefaults = append(def.KeywordDefaults, KeywordDefault{code.Variables[code.Signature.Positional+i], d.defaultValue(e)})
		}
	}
	return def
}

func (d *describer) defaultValue(e syntax.Expr) ir.Constant {
	if name, ok := e.(*syntax.Name); ok {
		return NameDefault(name.ID)
	}
	value, ok := lower.Constant(e)
	if !ok {
		d.refuse(e, "a default in a library must be a constant or a name")
	}
	return value
}

func (d *describer) names(list []syntax.Expr) []string {
	var names []string
	for _, e := range list {
		if generic, ok := e.(*syntax.Subscript); ok {
			e = generic.Value
		}
		if names = append(names, syntax.DottedName(e)); names[len(names)-1] == "" {
			d.refuse(e, "a base or a decorator in a library must be a name")
		}
	}
	return names
}

func (d *describer) refuse(e syntax.Expr, message string) {
	at := e.Pos()
	d.err = cmp.Or[error](d.err, &Error{
		File: d.source.File, Line: int(at.Line + d.source.LinesBefore), Column: int(at.Column),
		Message: message, Text: lineOf(strings.Split(d.source.Text, "\n"), int(at.Line)),
	})
}

// locate gives an error in a piece its line in the file.
func (p piece) locate(err error) error {
	if refusal, ok := errors.AsType[*Error](err); ok {
		refusal.Line += int(p.linesBefore)
	}
	return err
}

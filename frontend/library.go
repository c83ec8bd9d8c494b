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
// @overload stubs. A def or a class is parsed and lowered on first request. It is safe for concurrent use.
type Library struct {
	file        string
	names       []string
	definitions map[string]func() (*Definition, error)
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

// ParseLibrary finds the definitions in text, whose lines end in "\n".
func ParseLibrary(file, text string) (*Library, error) {
	l := &Library{file: file, definitions: map[string]func() (*Definition, error){}}
	for _, piece := range splitStatements(text) {
		switch keyword, rest := firstWord(strings.TrimPrefix(piece.header, "async ")); keyword {
		case "def", "class":
			if name, _ := firstWord(rest); !piece.isOverload() {
				l.add(name, sync.OnceValues(func() (*Definition, error) { return l.compile(piece) }))
			}
		case "import", "from":
		default:
			if err := l.addConstant(piece); err != nil {
				return nil, err
			}
		}
	}
	return l, nil
}

// Names returns the names that the library defines, in source order.
func (l *Library) Names() []string { return l.names }

// Definition returns the last definition of a name.
func (l *Library) Definition(name string) (*Definition, error) {
	get := l.definitions[name]
	if get == nil {
		return nil, fmt.Errorf("%s does not define %s", l.file, name)
	}
	return get()
}

func (l *Library) add(name string, get func() (*Definition, error)) {
	if l.definitions[name] == nil {
		l.names = append(l.names, name)
	}
	l.definitions[name] = get
}

func (l *Library) addConstant(p piece) error {
	if first, _, _ := strings.Cut(p.header, "\n"); !strings.Contains(first, "=") {
		return nil
	}
	tree, err := syntax.Parse(l.file, p.text)
	if err != nil {
		return p.locate(err)
	}
	for _, s := range tree.Body {
		if d := constantDefinition(s); d != nil {
			l.add(d.Name, func() (*Definition, error) { return d, nil })
		}
	}
	return nil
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

func (l *Library) compile(p piece) (*Definition, error) {
	source := lower.Source{File: l.file, Text: p.text, LinesBefore: p.linesBefore, SkipAnnotations: true}
	var err error
	if source.Tree, err = syntax.Parse(l.file, p.text); err != nil {
		return nil, p.locate(err)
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

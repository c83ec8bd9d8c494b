package scope

import (
	"cmp"
	"fmt"
	"slices"

	"pinaka-go/frontend/syntax"
)

// Options says how a module is compiled.
type Options struct {
	Class             string // private names are mangled as inside it
	DefersAnnotations bool   // as from Python 3.14 on
	Dynamic           bool   // it is given to exec or eval, so its namespaces are values
}

// Resolve builds the scopes of a module.
// It refuses what CPython's compiler refuses, with an error whose File and Text are left to the caller.
func Resolve(module *syntax.Module, options Options) (*Table, *syntax.Error) {
	table := &Table{scopes: map[key]*Scope{}}
	problems := &refusal{}
	futures := readFutures(module, problems)
	table.TextAnnotations = futures.annotations || options.DefersAnnotations
	table.DeferredAnnotations = table.TextAnnotations && !futures.annotations

	c := &collector{refusal: problems, table: table}
	table.Module = c.enter(module, Module)
	table.Module.private = options.Class
	walkAll(c.visit, module.Body)

	for _, s := range table.all {
		for _, symbol := range s.ordered {
			s.resolve(symbol, table.Module, problems)
		}
	}
	if options.Dynamic {
		table.addNamespaces()
	} else {
		table.listLocals()
	}
	check(module, table, futures.last, problems)
	return table, problems.first
}

// refusal keeps the first error. The passes run in CPython's order, so it is the one that CPython gives.
type refusal struct{ first *syntax.Error }

func (r *refusal) refuse(at syntax.Node, format string, args ...any) {
	if r.first == nil {
		span := at.Pos()
		r.first = &syntax.Error{Line: int(span.Line), Column: int(span.Column), Message: fmt.Sprintf(format, args...)}
	}
}

func (s *Scope) resolve(symbol *Symbol, module *Scope, problems *refusal) {
	switch {
	case symbol.has(declaredGlobal):
		if symbol.has(declaredNonlocal) {
			problems.refuse(symbol.directive, "name '%s' is nonlocal and global", symbol.Name)
		}
		if symbol.has(assigned) {
			module.symbol(symbol.Name).usage |= assigned
		}
	case symbol.has(declaredNonlocal):
		s.resolveNonlocal(symbol, problems)
	case s.Kind == Module:
	case symbol.has(local) && s.Kind == Class:
		symbol.Class = s
	case symbol.has(local):
		symbol.Variable = s.newVariable(symbol.Name)
	default:
		s.resolveUse(symbol)
	}
	if symbol.Variable != nil {
		symbol.Variable.Volatile = symbol.Variable.Volatile || symbol.has(volatile)
		s.capture(symbol.Variable)
	}
}

func (s *Scope) resolveNonlocal(symbol *Symbol, problems *refusal) {
	symbol.Variable = s.enclosing(symbol.Name)
	switch {
	case s.Kind == Module:
		problems.refuse(symbol.directive, "nonlocal declaration not allowed at module level")
	case symbol.Variable == nil:
		problems.refuse(symbol.directive, "no binding for nonlocal '%s' found", symbol.Name)
	case symbol.Variable.Owner.Kind == TypeParams:
		problems.refuse(symbol.directive, "nonlocal binding not allowed for type parameter '%s'", symbol.Name)
	case s.Kind == Class:
		symbol.Class = s
	}
}

// resolveUse resolves a name that s only reads.
func (s *Scope) resolveUse(symbol *Symbol) {
	class := s
	for class.isTypeScope() {
		if own := class.symbols[symbol.Name]; own != nil && own.has(typeParameter) {
			break
		}
		class = class.Parent
	}
	if class.Kind != Class {
		symbol.Variable = s.enclosing(symbol.Name)
		return
	}
	own := class.symbols[symbol.Name]
	if own != nil && own.has(declaredGlobal) {
		return
	}
	symbol.Class = class
	if own == nil || !own.has(local) || own.has(declaredNonlocal) {
		symbol.Variable = s.enclosing(symbol.Name)
	}
	if s.Frame != class {
		if class.DictCell == nil {
			class.DictCell = class.newVariable("__classdict__")
		}
		s.capture(class.DictCell)
	}
}

// enclosing returns the variable of an outer scope that a mangled name refers to, or nil for a global.
func (s *Scope) enclosing(name string) *Variable {
	for outer := s.Parent; outer != nil; outer = outer.Parent {
		if outer.Kind == Class {
			if name != "__class__" {
				continue
			}
			if outer.ClassCell == nil {
				outer.ClassCell = outer.newVariable(name)
				outer.ClassCell.Captured = true
			}
			return outer.ClassCell
		}
		if symbol := outer.symbols[name]; symbol != nil && symbol.has(local|declaredGlobal|declaredNonlocal) {
			return symbol.Variable
		}
	}
	return nil
}

// capture makes a variable free in each frame from that of s up to its owner's.
func (s *Scope) capture(variable *Variable) {
	for frame := s.Frame; frame != variable.Owner.Frame && !frame.isFree[variable]; frame = frame.Parent.Frame {
		variable.Captured = true
		if frame.isFree == nil {
			frame.isFree = map[*Variable]bool{}
		}
		frame.isFree[variable] = true
		frame.Free = append(frame.Free, variable)
	}
}

// FreeNames returns the globals that are read somewhere and given a value nowhere, in order of first use.
func (t *Table) FreeNames() []string {
	var reads []*Symbol
	for _, s := range t.all {
		for _, symbol := range s.ordered {
			inClass := symbol.Class != nil && symbol.Class.definesInBody(symbol.Name)
			if symbol.has(read) && symbol.Variable == nil && !inClass && !t.Module.Binds(symbol.Name) {
				reads = append(reads, symbol)
			}
		}
	}
	slices.SortStableFunc(reads, func(a, b *Symbol) int { return cmp.Compare(a.firstRead, b.firstRead) })
	var names []string
	seen := map[string]bool{}
	for _, symbol := range reads {
		if !seen[symbol.Name] {
			seen[symbol.Name] = true
			names = append(names, symbol.Name)
		}
	}
	return names
}

func (s *Scope) definesInBody(name string) bool {
	return s.Binds(name) || name == "__module__" || name == "__qualname__"
}

// Reads reports whether any scope reads name.
func (t *Table) Reads(name string) bool {
	return slices.ContainsFunc(t.all, func(s *Scope) bool { return s.uses(name, read) })
}

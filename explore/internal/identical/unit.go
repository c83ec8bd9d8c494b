package identical

import (
	"slices"
	"strings"
	"unicode"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// words is a set of names. Variables, attributes and the words of strings are not told apart.
type words map[string]bool

func (w words) hasAny(names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return w[name] })
}

// Two words that stand for a use, where the bare name would be too common.
const (
	importSystem = "sys"             // its tables of paths and modules, or sys as a whole
	moduleName   = "module.__name__" // the global, and not the attribute of a class or a function
)

// unit is a top-level statement.
type unit struct {
	text      string
	uses      words
	lists     words // names that it imports or exports, which need only exist
	variables words // globals that it may bind to something mutable, or bind again
	hasCode   bool  // that runs after the import

	// Of a plain function:
	function string
	header   *unit // the part that the import runs
	isInert  bool  // that part can neither fail nor change anything
}

func unitsOf(m *frontend.Module) (units []*unit) {
	for _, statement := range m.Syntax.Body {
		if isOnlyForScript(m, statement) {
			continue
		}
		u := newUnit(m, statement)
		units = append(units, u)
		if def, ok := statement.(*syntax.FunctionDef); ok && len(def.DecoratorList) == 0 && !strings.HasPrefix(def.Name, "__") {
			bare := *def
			bare.Body, bare.End = nil, startOf(def.Body[0])
			u.function, u.header, u.isInert = def.Name, newUnit(m, &bare), isInert(m, &bare)
		}
	}
	return units
}

func isOnlyForScript(m *frontend.Module, statement syntax.Stmt) bool {
	guard, ok := statement.(*syntax.If)
	return ok && len(guard.Orelse) == 0 && m.Place().Name != "__main__" && frontend.IsMainTest(guard.Test)
}

// startOf includes the decorators, which a statement's span leaves out.
func startOf(statement syntax.Stmt) int32 {
	start := statement.Pos().Start
	syntax.Inspect(statement, func(node syntax.Node) bool {
		start = min(start, node.Pos().Start)
		return node == statement
	})
	return start
}

// isInert holds for a def that evaluates only literals and builtin classes.
func isInert(m *frontend.Module, header *syntax.FunctionDef) bool {
	isBuiltin := func(e syntax.Expr, names string) bool {
		name, ok := e.(*syntax.Name)
		return ok && slices.Contains(strings.Fields(names), name.ID) && slices.Contains(m.FreeNames(), name.ID)
	}
	const containers = "list dict set tuple"
	inert := true
	syntax.Inspect(header, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FunctionDef, *syntax.Arguments, *syntax.Arg, *syntax.Constant, *syntax.Tuple:
		case *syntax.Name:
			inert = inert && isBuiltin(node, "int bool float str bytes object "+containers)
		case *syntax.Subscript:
			inert = inert && isBuiltin(node.Value, containers)
		default:
			inert = false
		}
		return inert
	})
	return inert
}

func newUnit(m *frontend.Module, statement syntax.Stmt) *unit {
	u := &unit{text: strings.TrimSpace(m.Text[startOf(statement):statement.Pos().End]), uses: words{}, lists: words{}, variables: words{}}
	into := u.uses
	switch statement := statement.(type) {
	case *syntax.FunctionDef, *syntax.ClassDef:
	case *syntax.ImportFrom:
		into = u.lists
	case *syntax.Assign:
		if name, ok := statement.Targets[0].(*syntax.Name); ok && name.ID == "__all__" && isListOfLiterals(statement.Value) {
			into = u.lists
		} else if _, isLiteral := statement.Value.(*syntax.Constant); !isLiteral {
			u.addVariables(statement)
		}
	default:
		u.addVariables(statement)
	}
	syntax.Inspect(statement, func(node syntax.Node) bool { return u.read(node, into) })
	return u
}

func isListOfLiterals(e syntax.Expr) bool {
	only := true
	syntax.Inspect(e, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.List, *syntax.Tuple, *syntax.Constant:
		default:
			only = false
		}
		return only
	})
	return only
}

func (u *unit) addVariables(statement syntax.Stmt) {
	syntax.Inspect(statement, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Name); ok && name.Ctx == syntax.Store {
			u.variables[name.ID] = true
		}
		return true
	})
}

// read notes the words of a node, and reports whether its children may have more. Those of strings and imports go to named.
func (u *unit) read(node syntax.Node, named words) bool {
	switch node := node.(type) {
	case *syntax.FunctionDef, *syntax.Lambda:
		u.hasCode = true
	case *syntax.ExprStmt:
		_, isDocstring := node.Value.(*syntax.Constant)
		return !isDocstring
	case *syntax.Global:
		for _, name := range node.Names {
			u.variables[name] = true
		}
	case *syntax.Name:
		u.uses[node.ID] = true
		if node.ID == "__name__" {
			u.uses[moduleName] = true
		}
		if node.ID == "__package__" || node.ID == "__name__" && node.Ctx != syntax.Load {
			u.uses[importSystem] = true
		}
	case *syntax.Attribute:
		u.uses[node.Attr] = true
		if owner, ok := node.Value.(*syntax.Name); ok && owner.ID == "sys" {
			u.readOfSys(node.Attr)
			return false
		}
	case *syntax.MatchClass:
		for _, name := range node.KwdAttrs {
			u.uses[name] = true
		}
	case *syntax.Constant:
		text, _ := node.Value.(syntax.Str)
		for word := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			named[word] = true
		}
	case *syntax.Import:
		for _, alias := range node.Names {
			if alias.Name != "sys" || alias.Asname != "" {
				u.readImport(alias.Name)
			}
		}
	case *syntax.ImportFrom:
		for _, alias := range node.Names {
			if named[alias.Name] = true; alias.Asname != "" {
				u.uses[alias.Name] = true
			}
			if node.Module == "sys" {
				u.readOfSys(alias.Name)
			} else {
				u.readImport(node.Module)
			}
		}
	}
	return true
}

func (u *unit) readImport(module string) {
	top, _, _ := strings.Cut(module, ".")
	if slices.Contains(ofPlace, top) || slices.Contains(ofAnyFunction, top) {
		u.uses[top] = true
	}
}

func (u *unit) readOfSys(name string) {
	if slices.Contains(strings.Fields("* path modules meta_path path_hooks path_importer_cache settrace setprofile __dict__"), name) {
		u.uses[importSystem] = true
	}
}

package frontend

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Redirection is a place where the source may change what a later import finds.
type Redirection struct {
	Line int32
	Kind RedirectionKind
	// Name is that of a module, or how it starts. A leading dot stands for the module that has the place.
	Name     string
	IsPrefix bool
}

// RedirectionKind says what a Redirection changes.
type RedirectionKind uint8

// The kinds.
const (
	SearchPath  RedirectionKind = iota // sys.path, or the finders
	PackagePath                        // the __path__ of the package Name
	LoadedAs                           // the entry of sys.modules for Name
)

// Redirections lists them. To add at the end of a path is none, as it hides no module that is found without it.
func (m *Module) Redirections() []Redirection {
	m.redirectionsOnce.Do(func() {
		r := &redirections{aliases: map[string]string{}}
		syntax.Inspect(m.Syntax, r.visit)
		m.redirections = r.found
	})
	return m.redirections
}

type redirections struct {
	found   []Redirection
	aliases map[string]string // the dotted name of what a variable was bound to
}

// mutators are the methods that change a list or a dict, but for those that add at a list's end.
var mutators = strings.Fields("insert remove pop clear reverse sort setdefault update __setitem__ __delitem__")

func (r *redirections) visit(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Import:
		for _, alias := range n.Names {
			if alias.Name == "sys" && alias.Asname != "" {
				r.aliases[alias.Asname] = "sys"
			}
		}
	case *syntax.ImportFrom:
		for _, alias := range n.Names {
			if n.Level == 0 && n.Module == "sys" {
				r.aliases[alias.Bound()] = "sys." + alias.Name
			}
		}
	case *syntax.Assign:
		for _, target := range n.Targets {
			if name, ok := target.(*syntax.Name); ok && strings.HasPrefix(r.nameOf(n.Value), "sys.") {
				r.aliases[name.ID] = r.nameOf(n.Value)
			}
			if call, ok := n.Value.(*syntax.Call); !ok || syntax.LastName(call.Func) != "extend_path" {
				r.changes(target, nil)
			}
		}
	case *syntax.Subscript:
		if n.Ctx != syntax.Load {
			r.changes(n.Value, n.Slice)
		}
	case *syntax.Call:
		if method, ok := n.Func.(*syntax.Attribute); ok && slices.Contains(mutators, method.Attr) {
			var key syntax.Expr
			if len(n.Args) > 0 {
				key = n.Args[0]
			}
			r.changes(method.Value, key)
		}
	}
	return true
}

func (r *redirections) nameOf(e syntax.Expr) string {
	first, rest, _ := strings.Cut(syntax.DottedName(e), ".")
	return dotted(cmp.Or(r.aliases[first], first), rest)
}

// changes notes a change to an object, at a key if that is given.
func (r *redirections) changes(object, key syntax.Expr) {
	found := Redirection{Line: object.Pos().Line, IsPrefix: true}
	switch name := r.nameOf(object); {
	case name == "sys.path", name == "sys.meta_path", name == "sys.path_hooks":
		found.Kind = SearchPath
	case name == "__path__":
		found.Kind, found.Name, found.IsPrefix = PackagePath, ".", false
	case syntax.LastName(object) == "__path__":
		found.Kind = PackagePath
	case name == "sys.modules":
		found.Kind = LoadedAs
		found.Name, found.IsPrefix = moduleNamed(key)
	default:
		return
	}
	r.found = append(r.found, found)
}

// Names reports whether it may be of the module with this name. Its own Name must have been made absolute.
func (r Redirection) Names(name string) bool {
	return name == r.Name || r.IsPrefix && strings.HasPrefix(name, r.Name)
}

// moduleNamed reads a key of sys.modules as far as it is made of literals, after an optional `__name__`.
func moduleNamed(key syntax.Expr) (name string, isPrefix bool) {
	parts := piecesOf(key)
	isOwn := len(parts) > 0 && syntax.DottedName(parts[0]) == "__name__"
	if isOwn {
		parts = parts[1:]
	}
	for ; len(parts) > 0; parts = parts[1:] {
		text, ok := syntax.StringOf(parts[0])
		if !ok {
			break
		}
		name += text
	}
	switch isRelative := strings.HasPrefix(name, "."); {
	case isOwn && !isRelative:
		return ".", name != "" || len(parts) > 0
	case !isOwn && isRelative:
		return "", true
	}
	return name, len(parts) > 0
}

// piecesOf splits a sum of strings, or an f-string.
func piecesOf(e syntax.Expr) (pieces []syntax.Expr) {
	switch e := e.(type) {
	case *syntax.BinOp:
		if e.Op == syntax.Add {
			return append(piecesOf(e.Left), piecesOf(e.Right)...)
		}
	case *syntax.JoinedStr:
		for _, value := range e.Values {
			if field, ok := value.(*syntax.FormattedValue); ok && field.Conversion < 0 && field.FormatSpec == nil {
				value = field.Value
			}
			pieces = append(pieces, value)
		}
		return pieces
	}
	return []syntax.Expr{e}
}

package infer

import (
	"cmp"
	"strings"

	"pinaka-go/frontend/syntax"
)

// CheckerBinding is how a name is bound under `if TYPE_CHECKING:`. One of its fields is set.
type CheckerBinding struct {
	Import string // a statement that binds that name alone
	Value  string // the expression that it is an alias of
}

// CheckerBinding returns the binding of a name that only a type checker sees, if the file has just one.
func (f *File) CheckerBinding(name string) (binding CheckerBinding, ok bool) {
	var found []CheckerBinding
	for _, statement := range f.source.Syntax.Body {
		if block, isIf := statement.(*syntax.If); isIf && isTypeChecking(block.Test) {
			for _, inner := range block.Body {
				found = append(found, f.bindings(inner, name)...)
			}
		}
	}
	if len(found) != 1 {
		return CheckerBinding{}, false
	}
	return found[0], true
}

func isTypeChecking(test syntax.Expr) bool {
	attribute, ok := test.(*syntax.Attribute)
	return ok && attribute.Attr == "TYPE_CHECKING" || isNamed(test, "TYPE_CHECKING")
}

func isNamed(e syntax.Expr, id string) bool {
	name, ok := e.(*syntax.Name)
	return ok && name.ID == id
}

func (f *File) bindings(statement syntax.Stmt, name string) (found []CheckerBinding) {
	var value syntax.Expr
	switch s := statement.(type) {
	case *syntax.Import:
		for _, alias := range s.Names {
			if top, _, _ := strings.Cut(alias.Name, "."); cmp.Or(alias.Asname, top) == name {
				found = append(found, CheckerBinding{Import: "import " + importText(asTyping(alias.Name), alias.Asname)})
			}
		}
	case *syntax.ImportFrom:
		for _, alias := range s.Names {
			if cmp.Or(alias.Asname, alias.Name) == name {
				from := asTyping(strings.Repeat(".", s.Level) + s.Module)
				found = append(found, CheckerBinding{Import: "from " + from + " import " + importText(alias.Name, name)})
			}
		}
	case *syntax.Assign:
		if isNamed(s.Targets[0], name) {
			value = s.Value
		}
	case *syntax.AnnAssign:
		if isNamed(s.Target, name) {
			value = s.Value
		}
	case *syntax.TypeAlias:
		if s.Name.ID == name && len(s.TypeParams) == 0 {
			value = s.Value
		}
	}
	if value != nil {
		found = append(found, CheckerBinding{Value: "(" + f.annotation(value) + ")"})
	}
	return found
}

func importText(name, as string) string {
	if as == "" {
		return name
	}
	return name + " as " + as
}

// asTyping reads typing_extensions as a type checker does.
func asTyping(module string) string {
	if module == "typing_extensions" {
		return "typing"
	}
	return module
}

package infer

import (
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Allocation is a call of `__new__` in a function that does nothing with the new object but set its fields and return it.
// So no other code sees the object before it is finished.
type Allocation struct {
	// Call has the class as its first argument.
	Call *syntax.Call
	// Variable holds the object. It is empty if that is returned at once.
	Variable string
}

// AllocationIn returns that of a function, or nil if it has none, or uses `__new__` in another way.
func AllocationIn(def *syntax.FunctionDef) *Allocation {
	for _, s := range def.Body {
		var target, value syntax.Expr
		switch s := s.(type) {
		case *syntax.Assign:
			if len(s.Targets) == 1 {
				target, value = s.Targets[0], s.Value
			}
		case *syntax.AnnAssign:
			target, value = s.Target, s.Value
		case *syntax.Return:
			value = s.Value
		}
		if call, ok := value.(*syntax.Call); ok && isNew(call.Func) && len(call.Args) > 0 && (target == nil || nameOf(target) != "") {
			if found := (&Allocation{call, nameOf(target)}); found.isConfined(def, target) {
				return found
			}
			break
		}
	}
	return nil
}

func isNew(node syntax.Node) bool {
	attribute, ok := node.(*syntax.Attribute)
	return ok && attribute.Attr == "__new__"
}

// isConfined reports whether each mention of the variable, but for the target that binds it, sets a field,
// reads one that has been set, or returns the object; and whether nothing else is returned.
func (a *Allocation) isConfined(def *syntax.FunctionDef, target syntax.Expr) bool {
	isObject := func(e syntax.Expr) bool {
		return e == syntax.Expr(a.Call) || a.Variable != "" && nameOf(e) == a.Variable
	}
	allowed, confined := []syntax.Node{a.Call.Func, target}, true
	var set []string
	syntax.Inspect(def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.FunctionDef, *syntax.Lambda, *syntax.GeneratorExp, *syntax.ClassDef, *syntax.Global, *syntax.Nonlocal:
			confined = confined && n == syntax.Node(def)
		case *syntax.Return:
			allowed, confined = append(allowed, n.Value), confined && isObject(n.Value)
		case *syntax.Arg:
			confined = confined && n.Arg != a.Variable
		case *syntax.Name:
			confined = confined && (n.ID != a.Variable || slices.Contains(allowed, node))
		case *syntax.Attribute:
			if isObject(n.Value) && n.Ctx == syntax.Store && !strings.HasSuffix(n.Attr, "__") {
				set = append(set, n.Attr)
			}
			if isObject(n.Value) && slices.Contains(set, n.Attr) {
				allowed = append(allowed, n.Value)
			}
			confined = confined && (!isNew(n) || slices.Contains(allowed, node))
		}
		return confined
	})
	return confined
}

// IsOfOwnClass reports whether the object is of the class on which the method is called: `cls`, `type(self)` or `self.__class__`.
func (a *Allocation) IsOfOwnClass(def *syntax.FunctionDef) bool {
	class := a.Call.Args[0]
	if attribute, ok := class.(*syntax.Attribute); ok && attribute.Attr == "__class__" {
		class = attribute.Value
	} else if call, ok := class.(*syntax.Call); ok && nameOf(call.Func) == "type" && len(call.Args) == 1 {
		class = call.Args[0]
	}
	isFirst := len(positional(def)) > 0 && nameOf(class) == positional(def)[0].Arg && (def.Name == "__new__" || !def.IsDecorated("staticmethod"))
	syntax.Inspect(def, func(node syntax.Node) bool {
		name, ok := node.(*syntax.Name)
		isFirst = isFirst && (!ok || name.Ctx == syntax.Load || name.ID != nameOf(class))
		return isFirst
	})
	return isFirst
}

// Factories lists the methods, but for `__new__`, that make an instance of the class without its __init__.
func (c *Class) Factories() []*syntax.FunctionDef {
	return slices.DeleteFunc(slices.Clone(methodsOf(c.def)), func(def *syntax.FunctionDef) bool {
		made := AllocationIn(def)
		return def.Name == "__new__" || made == nil || !made.IsOfOwnClass(def) && nameOf(made.Call.Args[0]) != c.def.Name
	})
}

// RunsOwnNew reports whether the `__new__` that is called is that of the object's class, as in `cls.__new__(cls)`.
func (a *Allocation) RunsOwnNew() bool {
	class := nameOf(a.Call.Args[0])
	return class != "" && class == nameOf(a.Call.Func.(*syntax.Attribute).Value)
}

package history

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// The access of a use takes each function, method and operator for the library's of that name. The program's own
// `update` or `__add__` may instead keep or change its argument, or return a container that something else holds.

// reliance is a function that must be the library's, for a use to be what it seems.
type reliance struct {
	name string
	of   syntax.Expr // whose method it is; nil for a bare name
}

var operatorNames = map[syntax.Operator]string{
	syntax.Add: "add", syntax.Sub: "sub", syntax.Mult: "mul", syntax.MatMult: "matmul", syntax.Div: "truediv", syntax.Mod: "mod", syntax.Pow: "pow",
	syntax.LShift: "lshift", syntax.RShift: "rshift", syntax.BitOr: "or", syntax.BitXor: "xor", syntax.BitAnd: "and", syntax.FloorDiv: "floordiv",
}

func methodsOf(of syntax.Expr, names ...string) (all []reliance) {
	for _, name := range names {
		all = append(all, reliance{"__" + name + "__", of})
	}
	return all
}

// reliancesAt lists those of the last node of a path.
func reliancesAt(path []syntax.Node) (all []reliance) {
	if len(path) < 2 {
		return nil
	}
	e, outer := path[len(path)-1], path[:len(path)-1]
	switch parent := outer[len(outer)-1].(type) {
	case *syntax.BoolOp, *syntax.IfExp:
		return reliancesAt(outer)
	case *syntax.Assign:
		return reliancesOf(parent.Value)
	case *syntax.AnnAssign:
		return reliancesOf(parent.Value)
	case *syntax.AugAssign:
		name := operatorNames[parent.Op]
		if parent.Target == e {
			return methodsOf(parent.Value, "r"+name)
		}
		return methodsOf(parent.Target, name, "i"+name)
	case *syntax.Call, *syntax.BinOp:
		return reliancesOf(parent.(syntax.Expr))
	case *syntax.Subscript:
		if parent.Slice == e {
			return methodsOf(parent.Value, "getitem", "setitem", "delitem")
		}
	case *syntax.Compare:
		own, _ := e.(syntax.Expr)
		for _, operand := range append([]syntax.Expr{parent.Left}, parent.Comparators...) {
			if _, isField := operand.(*syntax.Attribute); isField && syntax.LastName(operand) == syntax.LastName(own) {
				continue // as in `self.rows == other.rows`
			}
			all = append(all, methodsOf(operand, "eq", "ne", "lt", "le", "gt", "ge", "contains")...)
		}
	}
	return all
}

// reliancesOf lists the functions that may compute an expression from its parts.
func reliancesOf(e syntax.Expr) []reliance {
	switch e := e.(type) {
	case *syntax.IfExp:
		return append(reliancesOf(e.Body), reliancesOf(e.Orelse)...)
	case *syntax.BinOp:
		return append(methodsOf(e.Left, operatorNames[e.Op]), methodsOf(e.Right, "r"+operatorNames[e.Op])...)
	case *syntax.Subscript:
		return methodsOf(e.Value, "getitem")
	case *syntax.Call:
		if method, ok := e.Func.(*syntax.Attribute); ok {
			return []reliance{{method.Attr, method.Value}}
		}
		return []reliance{{name: syntax.LastName(e.Func)}}
	}
	return nil
}

// ownNames returns the names to which the user's modules give a meaning of their own, as globals or as attributes.
func (x *index) ownNames() map[string]bool {
	if x.own != nil {
		return x.own
	}
	x.own = map[string]bool{}
	for _, module := range x.program.Machine.UserModules() {
		for _, r := range x.routinesOf(module) {
			x.own[r.member] = true
			for _, u := range r.uses {
				if u.how&assigns != 0 && (u.isAttribute || !u.isLocal) {
					x.own[u.name] = true
				}
			}
		}
		syntax.Inspect(x.program.Machine.Source(module.File).Syntax, func(node syntax.Node) bool {
			if alias, isImport := node.(*syntax.Alias); !isImport || alias.Asname != "" {
				x.own[boundBy(node)] = true
			}
			_, isExpression := node.(syntax.Expr)
			_, areParameters := node.(*syntax.Arguments)
			return !isExpression && !areParameters
		})
	}
	return x.own
}

// isOverloaded reports whether the program's own code may stand where a routine relies on the library's.
func (o *ownership) isOverloaded(r *routine, on reliance) bool {
	if on.of != nil {
		return o.ownNames()[on.name] && !o.isBuiltin(r, on.of)
	}
	return r.Def != nil && bindingsIn(r.Def)[on.name] > 0 ||
		o.ownNames()[on.name] && (o.context.Poisoned(r.module) || r.module.Get(o.context, on.name) != nil)
}

// isBuiltin reports whether an expression in a routine is sure to have only the library's methods.
func (o *ownership) isBuiltin(r *routine, e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Constant, *syntax.JoinedStr, *syntax.Tuple:
		return true
	case *syntax.BinOp:
		return o.isBuiltin(r, e.Left) && o.isBuiltin(r, e.Right)
	case *syntax.Attribute:
		return o.relationOf(r, r.parameterIn(e.Value), o.class) == admitted &&
			slices.ContainsFunc(o.fields, func(f field) bool { return f.Name == e.Attr && f.custody != exposed })
	case *syntax.Name:
		if r.parameterIn(e) != "" {
			return o.declaresBuiltin(r, e.ID)
		} else if r.Def != nil && bindingsIn(r.Def)[e.ID] > 0 {
			return false
		}
		switch named := o.resolve(r.module, e).(type) {
		case *object.Module:
			return !named.HasUserLines()
		case *object.Type:
			return named.IsNative()
		}
		return false
	}
	return isFresh(e) && !slices.ContainsFunc(reliancesOf(e), func(on reliance) bool { return o.isOverloaded(r, on) })
}

// declaresBuiltin reports whether a parameter is annotated with a builtin class other than object.
func (x *index) declaresBuiltin(r *routine, parameter string) bool {
	return slices.ContainsFunc(parametersOf(r.Def), func(arg *syntax.Arg) bool {
		annotation := arg.Annotation
		if generic, ok := annotation.(*syntax.Subscript); ok {
			annotation = generic.Value
		}
		named, ok := x.resolve(r.module, annotation).(*object.Type)
		return arg.Arg == parameter && ok && named.IsNative() && named != object.ObjectType
	})
}

// parameterIn returns the parameter whose argument an expression is sure to be, or "".
func (r *routine) parameterIn(e syntax.Expr) string {
	name, ok := e.(*syntax.Name)
	if ok && slices.ContainsFunc(r.uses, func(u use) bool { return !u.isAttribute && u.start == name.Start && u.parameter != "" && !u.nested }) {
		return name.ID
	}
	return ""
}

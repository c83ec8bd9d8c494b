package history

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// A method may run its caller's code with no call in sight: by iterating over an argument, or through
// the operators and properties of one.

var lazySources = strings.Fields("Iterable AsyncIterable IO TextIO BinaryIO")

// annotationNames reports whether some part of a parameter's annotation is wanted, within quotes too.
func (r *routine) annotationNames(parameter string, wanted func(syntax.Expr) bool) (found bool) {
	var visit func(node syntax.Node) bool
	visit = func(node syntax.Node) bool {
		if literal, ok := node.(*syntax.Constant); ok {
			if text, ok := literal.Value.(syntax.Str); ok {
				if inner, err := syntax.ParseExpr("<annotation>", string(text)); err == nil {
					syntax.Inspect(inner, visit)
				}
			}
		} else if e, ok := node.(syntax.Expr); ok {
			found = found || wanted(e)
		}
		return true
	}
	for _, arg := range parametersOf(r.Def) {
		if arg.Arg == parameter {
			syntax.Inspect(arg.Annotation, visit)
		}
	}
	return found
}

// iteratesMidway reports whether a method draws on an iterable or a stream between two changes of the subject, so
// that one which raises leaves the second undone. With none after the loop, it only looks like a shorter one.
func (e *effects) iteratesMidway(m method) bool {
	changes := slices.DeleteFunc(slices.Clone(m.uses), func(u use) bool { return !e.writesAt(m, u) })
	isLazy := func(annotation syntax.Expr) bool { return slices.Contains(lazySources, syntax.LastName(annotation)) }
	return slices.ContainsFunc(m.uses, func(source use) bool {
		isEarlier := func(u use) bool { return u.precedes(source) || u.how&assigns == 0 && u.start < source.to }
		isLater := func(u use) bool { return u.start >= source.to }
		return !source.isAttribute && source.parameter != "" && slices.ContainsFunc(changes, isEarlier) &&
			slices.ContainsFunc(changes, isLater) && m.annotationNames(source.parameter, isLazy)
	})
}

// takesActiveObject reports whether a parameter may hold an object whose operators or properties call on what it holds.
func (e *effects) takesActiveObject(m method, parameter string) bool {
	return m.annotationNames(parameter, func(annotation syntax.Expr) bool {
		named, ok := e.resolve(m.module, annotation).(*object.Type)
		return ok && named.Body() != nil && slices.ContainsFunc(e.context.UserClasses(), func(class *object.Type) bool {
			return (class.IsSubclass(named) || named.IsSubclass(class)) && !e.context.Poisoned(class) && e.isActive(class)
		})
	})
}

func (e *effects) isActive(class *object.Type) bool {
	return slices.ContainsFunc(class.Body().Functions, func(code *ir.Function) bool {
		isOperator := object.IsDunder(code.Name) && code.Name != "__init__" && code.Name != "__post_init__"
		return (isOperator || object.PropertyOf(e.context, class.Own(e.context, code.Name)) != nil) && e.callsOnField(class, code)
	})
}

// callsOnField reports whether code calls an attribute that is neither a method of its class nor a builtin one.
func (e *effects) callsOnField(class *object.Type, code *ir.Function) bool {
	producers := map[ir.Reg]*ir.Instr{}
	for pc := range code.Code {
		in := &code.Code[pc]
		if callee := producers[in.A]; in.Op == ir.Call && callee != nil && callee.Op == ir.GetAttr && !e.isBuiltinMethod(callee.Name) {
			owner := producers[callee.A]
			if isOwn := callee.A == 0 && object.Provided(e.context, class, callee.Name) != nil; !isOwn && (owner == nil || owner.Op != ir.LoadGlobal) {
				return true
			}
		}
		producers[in.Dst] = in
	}
	return false
}

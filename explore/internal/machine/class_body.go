package machine

import "pinaka-go/explore/internal/object"

// classBodyIntrinsics serve the models of attrs and pydantic, which read what a class statement has made.
func (m *Machine) classBodyIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"parameter_names(function)": func(_ *object.Context, args []object.Value) object.Value {
			var names []object.Value
			if f, ok := args[0].(*object.Function); ok {
				for _, name := range f.Code.Variables[:f.Code.Signature.Positional] {
					names = append(names, object.NewStr(name))
				}
			}
			return object.NewTuple(names...)
		},
		"evaluate_in(cls, annotation)": func(_ *object.Context, args []object.Value) object.Value {
			if body := object.Operand[*object.Type](args[0]).Body(); body != nil {
				if expression, err := m.Expression(body.Module, object.Operand[*object.Str](args[1]).Name()); err == nil {
					return object.Call(expression)
				}
			}
			return object.NotModelled("the annotation %s", object.Operand[*object.Str](args[1]).Name())
		},
		"move_class_cell(old, new)": moveClassCell,
	}
}

// moveClassCell points the methods of a class that has been made anew at the new one, so that super() works in them.
func moveClassCell(c *object.Context, args []object.Value) object.Value {
	var visit func(object.Value)
	visit = func(member object.Value) {
		switch member := member.(type) {
		case *object.Function:
			for _, held := range member.Closure {
				if cell := held.(*object.Cell); cell.Get(c) == args[0] {
					cell.Set(c, args[1])
				}
			}
		case *object.ClassMethod, *object.StaticMethod, *object.Property:
			object.References(c, member, visit)
		}
	}
	for _, member := range object.Attributes(c, args[1]) {
		visit(member.Value)
	}
	return args[1]
}

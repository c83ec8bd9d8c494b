package machine

import "pinaka-go/explore/internal/object"

func (m *Machine) outputIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"is_output_kept()": func(*object.Context, []object.Value) object.Value { return object.Bool(m.Options.Output != nil) },
		"keep_output(text)": func(c *object.Context, args []object.Value) object.Value {
			defer c.Quoting()()
			m.Options.Output(string(object.Operand[*object.Str](args[0]).Concrete(c, "the text that is printed")))
			return object.None
		},
	}
}

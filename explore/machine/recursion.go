package machine

import "pinaka-go/explore/object"

// RecursionLimit returns the depth at which s raises RecursionError, or 0 if there is none.
func (m *Machine) RecursionLimit(s *State) int {
	if s.recursionLimit > 0 && m.Options.RecursionLimit > 0 {
		return s.recursionLimit
	}
	return m.Options.RecursionLimit
}

func (m *Machine) recursionIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"recursion_limit()": func(*object.Context, []object.Value) object.Value {
			if m.Options.RecursionLimit == 0 {
				return object.NotModelled("the recursion limit, which is switched off,")
			}
			return object.Int(m.RecursionLimit(m.state))
		},
		"set_recursion_limit(limit)": func(_ *object.Context, args []object.Value) object.Value {
			limit, ok := args[0].(object.Int)
			if !ok || int(limit) <= int(m.state.Frame.Depth) {
				return object.NotModelled("a recursion limit that is symbolic, or below the present depth,")
			}
			m.state.recursionLimit = int(limit)
			return object.None
		},
	}
}

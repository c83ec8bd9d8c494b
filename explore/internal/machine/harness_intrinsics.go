package machine

import (
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

func setDeliberate(deliberate bool) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		exception := object.Operand[*object.Instance](args[0])
		origin := *exception.Origin(c)
		origin.Deliberate = deliberate || origin.OfWorld
		exception.SetOrigin(c, origin)
		return object.None
	}
}

// harnessIntrinsics serve the prelude's harness for an entry point, and the nondet_* functions.
func (m *Machine) harnessIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"nondet(annotation)": func(_ *object.Context, args []object.Value) object.Value {
			return m.choose((&input.Annotations{Context: m.Context}).Shape(args[0]), Nondet)
		},
		"nondet_random(lo=, hi=)": func(_ *object.Context, args []object.Value) object.Value {
			return m.choose(input.RandomShape(args[0], args[1]), Random)
		},
		"forbid(exception)":    setDeliberate(false),
		"excuse(exception)":    setDeliberate(true),
		"may_be_caught()":      m.mayBeCaught,
		"is_awaited(*classes)": m.isAwaited,
		"is_deliberate(exception)": func(c *object.Context, args []object.Value) object.Value {
			return object.Bool(object.Operand[*object.Instance](args[0]).Origin(c).Deliberate)
		},
		"inherit_origin(exception, source)": func(c *object.Context, args []object.Value) object.Value {
			if origin := object.Operand[*object.Instance](args[1]).Origin(c); origin != nil {
				object.Operand[*object.Instance](args[0]).SetOrigin(c, *origin)
			}
			return object.None
		},
		"enter_body(inputs=)": func(_ *object.Context, args []object.Value) object.Value {
			m.state.phase, m.state.bodyBegan, m.state.inputs = inBody, m.Context.LatestSerial(), args[0]
			return object.None
		},
	}
}

package entry

import (
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// Writer adapts the _input_text of a model's class.
func (s annotationSource) Writer(function object.Value) func(fields []string) string {
	const enoughSteps = 100_000
	nameOf := object.NewNative("name_of(cls)", func(_ *object.Context, args []object.Value) object.Value {
		return object.NewStr(s.NameOf(object.Operand[*object.Type](args[0])))
	})
	return func(fields []string) string {
		args := []object.Value{nameOf}
		for _, text := range fields {
			args = append(args, object.NewStr(text))
		}
		outcome := s.Machine.Aside(s.imported, enoughSteps, function, args...)
		if outcome.Status != machine.Returned {
			return ""
		}
		return outcome.Value.(*object.Str).Name()
	}
}

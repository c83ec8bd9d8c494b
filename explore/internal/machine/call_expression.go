package machine

import (
	"fmt"

	"pinaka-go/explore/internal/object"
)

// loadCall makes the target's expression an entry point without parameters.
func (p *Program) loadCall() error {
	if err := p.importMain(); err != nil {
		return err
	}
	expression, err := p.Machine.Expression(p.Main, p.Target.Call)
	if err != nil {
		return fmt.Errorf("the call %q: %w", p.Target.Call, err)
	}
	p.Code = expression.(*object.Function).Code
	p.callee = object.NewNative("call(values)", func(*object.Context, []object.Value) object.Value { return object.Call(expression) })
	return nil
}

// Imported returns a state of its own, as the import leaves it.
func (p *Program) Imported() *State { return p.Machine.Clone(p.imported) }

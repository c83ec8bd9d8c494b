package entry

import (
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
)

// checkerName is a name that a module binds under `if TYPE_CHECKING:`. Annotations see it, and the code does not.
type checkerName struct {
	scope *object.Module
	name  string
}

// checkerHint returns what such a name stands for, which is opaque if it cannot be read; or nil if it is no such name.
func (p *Program) checkerHint(key checkerName) object.Value {
	if key.scope.IsPrelude() {
		return nil
	}
	if known := p.checkerHints[key]; known != nil {
		return known
	}
	binding, ok := p.Syntax(key.scope).CheckerBinding(key.name)
	if !ok {
		return nil
	}
	if p.checkerHints == nil {
		p.checkerHints = map[checkerName]object.Value{}
	}
	p.checkerHints[key] = &object.Opaque{What: "an input that nests a recursive type alias"}
	v, err := p.readBinding(key, binding)
	if err != nil {
		v = &object.Opaque{What: "an input of type " + key.name + " (" + err.Error() + ")"}
	}
	p.checkerHints[key] = v
	return v
}

func (p *Program) readBinding(key checkerName, binding infer.CheckerBinding) (object.Value, error) {
	if binding.Import == "" {
		return p.evaluateAnnotation(key.scope, binding.Value)
	}
	source, err := frontend.Compile("<annotation>", []byte("def read():\n "+binding.Import+"\n return "+key.name+"\n"))
	if err != nil {
		return nil, err
	}
	read := p.context.NewFunction(p.context.Link(source.Code.Functions[0], key.scope), nil, nil, nil, nil)
	outcome := p.Machine.Importer.Peek(p.imported, read)
	if outcome.Status != machine.Returned {
		return nil, &machine.Failure{Outcome: outcome}
	}
	return outcome.Value, nil
}

package machine

import (
	"pinaka-go/explore/object"
)

// Expectations runs an input on which the entry point returns, and gives what a test can assert:
// of `result`, and of each input that the call changes, under the name that name gives it.
func (p *Program) Expectations(input Input, steps int64, name func(parameter string) string) (result []string, changed map[string][]string, err error) {
	names := make([]object.Value, len(p.Parameters))
	for at, parameter := range p.Parameters {
		names[at] = object.NewStr(name(parameter.Name))
	}
	expecting := *p
	expecting.Contract.Post = nil
	expecting.callee = p.Helper("expect")
	givesSelf := p.implicit && p.def.Name == "__init__" && !p.decorated
	for _, argument := range []object.Value{object.NewTuple(names...), object.Bool(givesSelf), p.callee} {
		expecting.callee = &object.Method{Function: expecting.callee, Self: argument}
	}
	s, err := expecting.StartWith(input)
	if err != nil {
		return nil, nil, err
	}
	if p.Run(s, steps); s.Status != Returned {
		return nil, nil, &Failure{s.Outcome}
	}
	changed = map[string][]string{}
	err = p.Try(s, func() {
		stated := s.Value.(*object.Tuple).Items(p.Context)
		result = object.Strings(p.Context, stated[0])
		for at, parameter := range p.Parameters {
			changed[parameter.Name] = object.Strings(p.Context, stated[1+at])
		}
	})
	return result, changed, err
}

// Globals lists the names that the import leaves in the entry point's module.
func (p *Program) Globals() (names []string) {
	_ = p.Try(p.imported, func() { names = p.Main.Names(p.Context) }) // a spoilt module has none
	return names
}

// NameableClass returns the closest class of the exception that ended s which its module's scope can name.
func (p *Program) NameableClass(s *State) (name string) {
	_ = p.Try(s, func() { // failing that, the name stays empty
		for _, class := range s.Value.Type().MRO {
			if global := p.Main.Get(p.Context, class.Name); global == class || global == nil && p.Builtin(class.Name) == class {
				name = class.Name
				return
			}
		}
	})
	return name
}

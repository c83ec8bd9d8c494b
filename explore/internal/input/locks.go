package input

import "pinaka-go/explore/internal/object"

// lockClasses gives the class, in _thread, of what each of these functions of `threading` makes. Programs use them as types.
var lockClasses = map[string]string{"Lock": "LockType", "RLock": "RLock"}

// lockShape is a lock that is free. Taking one that is held would only wait until it is, and the model lets nothing else ask.
type lockShape struct {
	*builtShape
	// made has the lock at each place. It is frozen, so every state has its own content.
	made map[string]object.Value
}

// lock returns the shape of what the function makes, or nil if that is no lock.
func (a *Annotations) lock(maker *object.Function) Shape {
	name, module := maker.Code.Name, maker.Code.Module
	if a.Sources == nil || !module.IsPrelude() || module.Name != "threading" || lockClasses[name] == "" {
		return nil
	}
	class, _ := a.Sources.Standard("_thread", lockClasses[name])
	_, text := a.Sources.Standard("threading", name)
	const note = "a lock that is an input is free on entry, and no other input shares it"
	return &lockShape{a.built(object.Operand[*object.Type](class), note, text+"()"), map[string]object.Value{}}
}

func (s *lockShape) make(c *object.Context, at Place) object.Value {
	if len(at.indices) > 0 {
		return s.opaque()
	}
	c.Note(s.note)
	name := at.label().Name
	if s.made[name] == nil {
		s.made[name] = object.InputInstance(c, s.class, nil,
			object.Part{Name: "_is_free", Value: object.True}, object.Part{Name: "_holder", Value: object.None},
			object.Part{Name: "_is_scoped", Value: object.False}, object.Part{Name: "_depth", Value: object.Zero},
			object.Part{Name: "_is_input", Value: object.True})
	}
	return s.made[name]
}

package object

import "slices"

// isAtom reports whether copy and deepcopy give the value itself.
func isAtom(v Value) bool {
	switch v.(type) {
	case *Str, *Bytes, *Singleton, *Type, *Function, *Native, *Range, *Property, *Complex:
		return true
	}
	return IsNumber(v)
}

// holdsAtoms reports whether v is a builtin container whose shallow copy is a deep one.
func holdsAtoms(c *Context, v Value) bool {
	switch x := v.(type) {
	case *List, *Tuple:
		if s := c.SequenceIn(v); s.view == nil {
			return !slices.ContainsFunc(s.items, func(item Value) bool { return !isAtom(item) })
		}
		return c.SequenceIn(v).view.Uniform() != nil
	case keyed:
		t := x.read(c)
		if t.open != nil {
			return t.open.keys.Uniform() != nil && (v.Type() != DictType || t.open.items.Uniform() != nil)
		}
		return !slices.ContainsFunc(t.entries, func(e entry) bool { return e.value != nil && (!isAtom(e.value) || !isAtom(e.item)) })
	}
	return false
}

// identityKey is a key that equals only those of the same object.
type identityKey struct{ of Value }

func (identityKey) Type() *Type { return signalType }

func init() {
	defineIntrinsics(Natives{
		"is_atom(value)":         func(_ *Context, args []Value) Value { return Bool(isAtom(args[0])) },
		"holds_atoms(container)": func(c *Context, args []Value) Value { return Bool(holdsAtoms(c, args[0])) },
		"identity_key(value)":    func(_ *Context, args []Value) Value { return identityKey{args[0]} },
		"is_instance(value)": func(_ *Context, args []Value) Value {
			_, ok := args[0].(*Instance)
			return Bool(ok)
		},
	})
}

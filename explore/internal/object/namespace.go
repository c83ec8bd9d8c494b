package object

import "slices"

// attributes is a small ordered namespace.
type attributes struct {
	names  []string
	values []Value
}

// clone shares the names: clipped, they are copied when one is added.
func (a attributes) clone() attributes {
	return attributes{slices.Clip(a.names), slices.Clone(a.values)}
}

func (a *attributes) get(name string) Value {
	if at := slices.Index(a.names, name); at >= 0 {
		return a.values[at]
	}
	return nil
}

// set binds name; a nil value removes it.
func (a *attributes) set(name string, v Value) {
	switch at := slices.Index(a.names, name); {
	case at >= 0 && v == nil:
		a.names = slices.Concat(a.names[:at], a.names[at+1:])
		a.values = slices.Delete(a.values, at, at+1)
	case at >= 0:
		a.values[at] = v
	case v != nil:
		a.names, a.values = append(a.names, name), append(a.values, v)
	}
}

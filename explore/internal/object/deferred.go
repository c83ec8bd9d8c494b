package object

import "slices"

// DeferredImport is an import from the standard library that waits for the first use of the global that it
// binds. Until then that global holds an Opaque.
type DeferredImport struct {
	Module, Name string // the name is empty for the module itself
	PastModel    bool   // CPython's source is meant, and not our model
}

// DeferredIn returns the import that a global's value stands for, or nil.
func DeferredIn(v Value) *DeferredImport {
	if opaque, ok := v.(*Opaque); ok {
		return opaque.Deferred
	}
	return nil
}

// Settled returns v, the value of a global, or the request to run the import that it stands for.
func (m *Module) Settled(c *Context, name string, v Value) Value {
	if DeferredIn(v) == nil {
		return v
	}
	return c.Defer("resume_import", m, NewStr(name))
}

// Spoil makes one attribute of a module, a class or a function opaque, and reports whether that can be done.
func Spoil(c *Context, v Mutable, name string, with *Opaque) bool {
	if c.Poisoned(v) || slices.Contains(fixedInClasses, name) || slices.Contains(fixedInFunctions, name) || slices.Contains(interceptors, name) {
		return false
	}
	switch v := v.(type) {
	case *Module:
		if v.Get(c, name) == nil {
			name = UnknownNames // An opaque value would pass for one that exists.
		}
		v.Set(c, name, with)
	case *Type:
		v.write(c, v).set(name, with)
	case *Function:
		v.write(c, v).set(name, with)
	default:
		return false
	}
	return true
}

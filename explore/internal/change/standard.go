package change

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// The standard library is too large to read whole, and attributes that are followed by name would mix its
// objects with the user's. So a function of it is read only once something calls it, and its classes not
// at all: an instance of one is a container, which any method may change unless the class makes values.

// isStandard reports whether a module, a class or a function is of CPython's own source.
func isStandard(v object.Value) bool {
	if f, ok := v.(*object.Function); ok {
		return f.Code.Module.IsStandard()
	}
	home := homeOf(v)
	return home != nil && home.IsStandard()
}

func extendsStandard(class *object.Type) bool {
	return slices.ContainsFunc(class.MRO, func(base *object.Type) bool { return isStandard(base) })
}

// isFromStandard is isStandard, but also holds for an instance of such a class, and for a method that is bound to one.
func isFromStandard(v object.Value) bool {
	switch v := v.(type) {
	case *object.Instance:
		return extendsStandard(v.Type())
	case *object.Method:
		return isStandard(v.Function)
	}
	return isStandard(v)
}

// standardRoutine returns that of a function of the standard library, or nil for a method or a closure.
func (a *analyser) standardRoutine(code *ir.Function, module *object.Module) *routine {
	if strings.Contains(code.QualifiedName, ".") {
		return nil
	}
	if a.routines[code] == nil {
		a.declare(a.routineOf(code, module))
	}
	return a.routines[code]
}

// readSetters reads the functions of a standard module that set its globals. It stands in for their callers, where
// the module is imported within a function, after those have been read.
func (a *analyser) readSetters(source Source) {
	for _, code := range source.Code.Functions {
		if code.Kind == ir.Def && slices.ContainsFunc(code.Code, func(in ir.Instr) bool { return in.Op == ir.StoreGlobal }) {
			a.read(a.standardRoutine(code, source.Module))
		}
	}
}

// makesValues reports whether the standard methods of a class leave its instances as they are, but for caches.
// That holds if it hashes them by their content, as for a path, or if no method stores anything or calls on a field.
func (a *analyser) makesValues(class *object.Type) bool {
	if hash, ok := object.Provided(a.c, class, "__hash__").(*object.Function); ok && isStandard(hash) {
		return true
	}
	acts := func(method *ir.Function) bool {
		return !slices.Contains(constructors, method.Name) && mayAct(method)
	}
	return !slices.ContainsFunc(class.MRO, func(base *object.Type) bool {
		return isStandard(base) && slices.ContainsFunc(base.Body().Functions, acts)
	})
}

// queries are methods that the standard library calls on its fields, and that change nothing.
var queries = setOf(`sub match fullmatch search group start end split splitlines join format strip lower upper`)

func mayAct(method *ir.Function) bool {
	for pc := range method.Code {
		in := &method.Code[pc]
		isCalled := in.Op == ir.GetAttr && in.A != 0 && slices.ContainsFunc(method.Code[pc:], func(call ir.Instr) bool { return call.Op == ir.Call && call.A == in.Dst })
		if isStore(in.Op) || isCalled && !readers[in.Name] && !queries[in.Name] {
			return true
		}
	}
	return slices.ContainsFunc(method.Functions, mayAct)
}

// standardMayChange reports whether a method or a property that a container has from the standard library may change it.
func (a *analyser) standardMayChange(class *object.Type, method string) bool {
	provider := slices.IndexFunc(class.MRO, func(base *object.Type) bool {
		return !a.c.Poisoned(base) && !base.IsNative() && base.Own(a.c, method) != nil
	})
	if provider < 0 || !isStandard(class.MRO[provider]) || readers[method] || slices.Contains(constructors, method) {
		return false
	}
	return !a.makesValues(class)
}

// fillsCache reports whether a write of the standard library's only keeps what it could work out again: a function
// first looks in a private global, then sets it or an item of it, and returns a result.
func (a *analyser) fillsCache(site Site, name string) bool {
	if site.Module == nil || !site.Module.IsStandard() || !isPrivate(name) {
		return false
	}
	looks := func(in ir.Instr) bool { return in.Op == ir.LoadGlobal && in.Name == name && in.Line < site.Line }
	returns := func(in ir.Instr) bool { return in.Op == ir.Return && !in.A.IsConstant() }
	return slices.ContainsFunc(site.Function.Code, looks) && slices.ContainsFunc(site.Function.Code, returns)
}

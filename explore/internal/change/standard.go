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
	return !a.acts(class, anyMethod, map[string]bool{})
}

// queries are methods that the standard library calls on its fields, and that change nothing.
var queries = setOf(`sub match fullmatch search group start end split splitlines join format strip lower upper`)

// acts reports whether the standard methods of a name, or all but the constructors, may change an instance of a class.
func (a *analyser) acts(class *object.Type, name string, seen map[string]bool) bool {
	if seen[name] {
		return false
	}
	seen[name] = true
	for _, base := range class.MRO {
		if !isStandard(base) {
			continue
		}
		for _, method := range base.Body().Functions {
			if (method.Name == name || name == anyMethod && !slices.Contains(constructors, method.Name)) && a.codeActs(class, method, seen) {
				return true
			}
		}
	}
	return false
}

func (a *analyser) codeActs(class *object.Type, code *ir.Function, seen map[string]bool) bool {
	const self = 0
	for pc := range code.Code {
		in := &code.Code[pc]
		isCalled := func() bool {
			return slices.ContainsFunc(code.Code[pc:], func(call ir.Instr) bool { return call.Op == ir.Call && call.A == in.Dst })
		}
		switch {
		case isStore(in.Op), in.Op == ir.Binary && in.Flag, in.Op == ir.Call && slices.Contains(in.Args, self):
			return true
		case in.Op == ir.LoadGlobal && (mutators[in.Name] || in.Name == "next"):
			return true
		case in.Op != ir.GetAttr:
		case in.A == self && object.Provided(a.c, class, in.Name) != nil:
			if a.acts(class, in.Name, seen) {
				return true
			}
		case mutators[in.Name], !readers[in.Name] && !queries[in.Name] && isCalled():
			return true
		}
	}
	return slices.ContainsFunc(code.Functions, func(inner *ir.Function) bool { return a.codeActs(class, inner, seen) })
}

// standardMayChange reports whether a method or a property that a container has from the standard library may change it.
func (a *analyser) standardMayChange(class *object.Type, method string) bool {
	if !extendsStandard(class) {
		return false
	}
	provider := slices.IndexFunc(class.MRO, func(base *object.Type) bool {
		return !a.c.Poisoned(base) && !base.IsNative() && base.Own(a.c, method) != nil
	})
	if provider < 0 || !isStandard(class.MRO[provider]) || slices.Contains(constructors, method) || a.makesValues(class) {
		return false
	}
	owner, changes := class.MRO[provider], a.acts(class, method, map[string]bool{})
	// The function may be a wrapper, or have another name, as a property's accessors may.
	consider := func(v object.Value) {
		if f, ok := v.(*object.Function); ok {
			changes = changes || f.Code.QualifiedName != owner.QualifiedName()+"."+f.Code.Name || a.acts(class, f.Code.Name, map[string]bool{})
		}
	}
	consider(owner.Own(a.c, method))
	if property := object.PropertyOf(a.c, owner.Own(a.c, method)); property != nil {
		object.References(a.c, property, consider)
	}
	return changes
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

package change

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// findUsed works out which objects and functions of the installed packages the user's code may lead to.
// With no source of the user's, as for a module that a call imports, all of them count.
func (a *analyser) findUsed() {
	isFree := func(source Source) bool { return source.Module.IsCalledFreely() }
	isInstalled := func(source Source) bool { return !isFree(source) && !source.Module.IsStandard() }
	if !slices.ContainsFunc(a.sources, isFree) || !slices.ContainsFunc(a.sources, isInstalled) {
		return
	}
	a.used = newFollower(a.c)
	a.used.modules = a.modulesCalled
	for _, source := range a.sources {
		if isFree(source) {
			a.used.read(source.Module, source.Code)
			for _, global := range object.Attributes(a.c, source.Module) {
				a.used.reach(global.Value)
			}
		}
	}
	a.used.finish()
}

// mayRun reports whether a function or a class body of a module may ever run again.
func (a *analyser) mayRun(module *object.Module, code *ir.Function) bool {
	return a.used == nil || module.IsCalledFreely() || a.used.code[code]
}

// attributesInUse lists those of an object that the user's code may lead to.
func (a *analyser) attributesInUse(v object.Value) []object.Part {
	parts := object.Attributes(a.c, v)
	if home := homeOf(v); a.used != nil && home != nil && !home.IsCalledFreely() {
		return slices.DeleteFunc(slices.Clone(parts), func(part object.Part) bool { return !a.used.reached[part.Value] })
	}
	return parts
}

// homeOf returns a module itself, or the one whose statement has made a class; else nil.
func homeOf(v object.Value) *object.Module {
	if class, ok := v.(*object.Type); ok && class.Body() != nil {
		return class.Body().Module
	}
	module, _ := v.(*object.Module)
	return module
}

// assignedUnread adds what a dependency's methods store in self, of those that the analysis has not read.
// Whoever passes an instance may have called them.
func (a *Analysis) assignedUnread(class *object.Type, name string, found *object.Assignment) {
	for _, base := range class.MRO {
		if base.Body() == nil || base.Body().Module.IsCalledFreely() {
			continue
		}
		for _, method := range base.Body().Functions {
			for pc := range method.Code {
				if in := &method.Code[pc]; (in.Op == ir.SetAttr || in.Op == ir.DeleteAttr) && in.A == 0 && in.Name == name {
					found.Possible, found.Later = true, found.Later || !slices.Contains(constructors, method.Name)
					found.Deleted = found.Deleted || in.Op == ir.DeleteAttr
					found.None = found.None || in.Op == ir.SetAttr && in.B.IsConstant() && method.Constants[^in.B] == nil
				}
			}
		}
	}
}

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
	if !slices.ContainsFunc(a.sources, isFree) || !slices.ContainsFunc(a.sources, func(source Source) bool { return isInstalled(source.Module) }) {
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
	a.skipsPackages = a.usesMuchOfPackages()
}

// mayRun reports whether a function or a class body of a module may ever run again.
func (a *analyser) mayRun(module *object.Module, code *ir.Function) bool {
	return a.used == nil || module.IsCalledFreely() || !a.skipsPackages && a.used.code[code] != nil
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

// mostReadOfPackages is how many instructions of installed packages are worth reading. Following attributes by
// name through more than that takes long, and mixes their objects with all of the user's.
const mostReadOfPackages = 20_000

func isInstalled(module *object.Module) bool {
	return module != nil && module.HasProgramState() && !module.IsCalledFreely() && !module.IsStandard()
}

// usesMuchOfPackages reports whether the packages had better be left unread.
func (a *analyser) usesMuchOfPackages() bool {
	if a.used == nil {
		return false
	}
	size := 0
	for code, module := range a.used.code {
		if isInstalled(module) {
			size += len(code.Code)
		}
	}
	return size > mostReadOfPackages
}

// isUnread reports whether a value is a module, a class or a function of a package that is left unread.
func (a *analyser) isUnread(v object.Value) bool {
	if f, ok := v.(*object.Function); ok {
		return a.skipsPackages && isInstalled(f.Code.Module)
	}
	return a.skipsPackages && isInstalled(homeOf(v))
}

// changePackages stands in for the packages that are left unread. Every container that they hold may change,
// and so may each attribute of theirs that any of their code in use stores by that name.
func (a *analyser) changePackages() {
	stored := map[string]bool{}
	for code, module := range a.used.code {
		for pc := range code.Code {
			if in := &code.Code[pc]; isInstalled(module) && isStore(in.Op) && in.Name != "" {
				stored[in.Name] = stored[in.Name] || !slices.Contains(constructors, code.Name)
			}
		}
	}
	held := slices.DeleteFunc(slices.Clone(a.objects), func(v object.Value) bool {
		return !a.isUnread(v) && !slices.ContainsFunc(v.Type().MRO, func(class *object.Type) bool { return a.isUnread(class) })
	})
	seen := map[object.Value]bool{}
	for at := 0; at < len(held); at++ {
		v := held[at]
		if _, isCell := v.(*object.Cell); isCell {
			a.change(Site{}, object.Spot{Object: v.(object.Mutable)}, v)
		} else if isContainer(v) {
			a.changeContainer(Site{}, v)
		}
		// An instance may hide an attribute of its class, so the class's is watched for it.
		for _, part := range object.Attributes(a.c, v) {
			if spot := (object.Spot{Object: v.(object.Mutable), Name: part.Name}); stored[part.Name] && !isReadOnly(a.c, spot) {
				a.change(Site{}, spot, v)
			}
		}
		object.References(a.c, v, func(part object.Value) {
			if _, isFunction := part.(*object.Function); !seen[part] && !isFunction && homeOf(part) == nil && a.referred[part] > 0 {
				seen[part], held = true, append(held, part)
			}
		})
	}
}

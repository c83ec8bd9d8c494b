package machine

import (
	"slices"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// effects over-approximates what some code may change, from the names that it mentions.
type effects struct {
	m       *Machine
	seen    map[any]bool
	home    *object.Module // of the code that is skipped
	bound   []boundName
	reached []object.Mutable
	// attributes are those that the code sets in something other than `self`. AnyName is one that it computes.
	attributes []string
	// acts says that the statement binds nothing, and so is there for what it changes, in the standard library too.
	acts bool
	// defersMethods has the functions that class bodies define wait in methods, for a later scan.
	defersMethods bool
	methods       []func()
}

type boundName struct {
	module *object.Module
	name   string
}

// scanStatement takes it that the methods of a class statement patch no class or module, as hardly
// anything calls them while their class is made.
func (e *effects) scanStatement(code *object.Code, statement ir.Statement) {
	e.acts = !slices.ContainsFunc(code.Code[statement.Start:statement.End], func(in ir.Instr) bool { return in.Op == ir.StoreGlobal })
	e.defersMethods = statement.Kind == ir.ClassStatement
	e.scan(code.Module, code.Function, statement.Start, statement.End)
	attributes := slices.Clone(e.attributes)
	e.defersMethods = false
	for _, scanMethod := range e.methods {
		scanMethod()
	}
	e.attributes = attributes
	if code.Module.IsStandard() && slices.Equal(attributes, []string{"__doc__"}) {
		e.reached = nil // Only a docstring is lost.
	}
	// Libraries add globals by a bare call, setattr, a decorator or a metaclass, and a block may hold any of them.
	if statement.Kind.IsCompound() || len(e.bound) == 0 || len(attributes) > 0 {
		e.bound = append(e.bound, boundName{code.Module, object.UnknownNames})
	}
}

func (e *effects) scan(module *object.Module, function *ir.Function, from, to int32) {
	if module.HasUserLines() || function.Kind == ir.ModuleBody {
		e.m.skipRedirections(module, function.Code[from:to])
	}
	mayPatch := !module.IsStandard() || module == e.home
	for pc := from; pc < to; pc++ {
		switch in := &function.Code[pc]; in.Op {
		case ir.StoreGlobal, ir.DeleteGlobal:
			e.bound = append(e.bound, boundName{module, in.Name})
		case ir.LoadGlobal, ir.LoadClassName:
			if !e.m.Context.Poisoned(module) {
				e.loads(module, function, pc, mayPatch)
			}
		case ir.SetAttr, ir.DeleteAttr:
			if mayPatch && !isSelf(function, in.A) {
				e.attributes = append(e.attributes, in.Name)
			}
		case ir.Runtime:
			if ir.Helper(in.N) == ir.ImportAll {
				e.bound = append(e.bound, boundName{module, object.UnknownNames})
			}
		case ir.MakeFunction:
			switch inner := function.Functions[in.N]; {
			case module.IsStandard() && inner.Kind == ir.Def:
			case e.defersMethods && function.Kind == ir.ClassBody && inner.Kind == ir.Def:
				e.methods = append(e.methods, func() { e.scanWhole(module, inner) })
			default:
				e.scanWhole(module, inner)
			}
		}
	}
}

func isSelf(function *ir.Function, r ir.Reg) bool {
	return r == 0 && function.Kind == ir.Def && len(function.Variables) > 0 && function.Variables[0] == "self"
}

// loads follows the global that an instruction reads. Of `module.name` it follows that name alone.
func (e *effects) loads(module *object.Module, function *ir.Function, pc int32, mayPatch bool) {
	c, name := e.m.Context, function.Code[pc].Name
	v := module.Get(c, name)
	for {
		next := &function.Code[pc+1]
		if class, ok := v.(*object.Type); ok && next.Op == ir.GetAttr && standardOwner(class) == e.home {
			if member := object.Provided(c, class, next.Name); member != nil {
				e.reach(member)
			}
		}
		inner, isModule := v.(*object.Module)
		if isModule && module.HasUserLines() && next.A == function.Code[pc].Dst && patchesModel(inner, next) {
			e.bound = append(e.bound, boundName{inner, next.Name})
		}
		if !isModule || next.Op != ir.GetAttr || next.A != function.Code[pc].Dst || c.Poisoned(inner) || inner.Get(c, next.Name) == nil {
			break
		}
		v, pc = inner.Get(c, next.Name), pc+1
	}
	switch {
	case v != nil:
		e.reach(v)
	case !mayPatch:
	case name == "setattr" || name == "delattr":
		if call := callOf(function, pc); call == nil || len(call.Args) == 0 || !isSelf(function, call.Args[0]) {
			e.attributes = append(e.attributes, attributeNamed(function, call))
		}
	case name == "exec" || name == "globals" || (name == "vars" || name == "locals") && function.Kind == ir.ModuleBody:
		e.bound = append(e.bound, boundName{module, object.UnknownNames})
		if !module.IsStandard() { // which only ever adds names in this way
			for _, global := range module.Names(c) {
				e.bound = append(e.bound, boundName{module, global})
			}
		}
	case name == "vars":
		if call := callOf(function, pc); call == nil || len(call.Args) > 0 && !isSelf(function, call.Args[0]) {
			e.attributes = append(e.attributes, object.AnyName)
		}
	}
}

// patchesModel reports whether an instruction replaces a name in one of our models, given that it acts on that module.
func patchesModel(module *object.Module, in *ir.Instr) bool {
	return (in.Op == ir.SetAttr || in.Op == ir.DeleteAttr) && module.IsPrelude() && !module.IsStatic() && !change.IsDrawnFromWorld(module, in.Name)
}

// attributeNamed returns the literal name that a call of setattr or delattr passes, else AnyName. The call may be nil.
func attributeNamed(function *ir.Function, call *ir.Instr) string {
	if call != nil && len(call.Args) > 1 && call.Args[1].IsConstant() {
		if name, ok := function.Constants[^call.Args[1]].(ir.Str); ok {
			return string(name)
		}
	}
	return object.AnyName
}

// callOf returns the call of what an instruction gives, or nil if that is put to another use first.
func callOf(function *ir.Function, pc int32) *ir.Instr {
	callee := function.Code[pc].Dst
	for pc++; int(pc) < len(function.Code); pc++ {
		switch in := &function.Code[pc]; {
		case in.Op == ir.Call && in.A == callee:
			return in
		case in.Op == ir.Mark || in.Dst == callee:
			return nil
		}
	}
	return nil
}

func (e *effects) scanWhole(module *object.Module, function *ir.Function) {
	if !e.seen[function] {
		e.seen[function] = true
		e.scan(module, function, 0, int32(len(function.Code)))
	}
}

func (e *effects) reach(v object.Value) {
	if e.seen[v] || object.IsImmutable(v) {
		return
	}
	e.seen[v] = true
	switch v := v.(type) {
	case *object.Type:
		if v.IsLibrary() {
			return
		}
		if v.Body() != nil && v.Body().Module.IsStandard() {
			e.reached = append(e.reached, v)
			return
		}
	case *object.Module:
		if !v.HasProgramState() {
			return
		}
		if v.IsStandard() {
			e.reached = append(e.reached, v)
			return
		}
	case *object.Function:
		if v.Code.Module.HasProgramState() && (e.acts || !v.Code.Module.IsStandard()) {
			e.scanWhole(v.Code.Module, v.Code.Function)
		}
	}
	if mutable, ok := v.(object.Mutable); ok {
		e.reached = append(e.reached, mutable)
	}
	object.References(e.m.Context, v, e.reach)
}

// poison makes opaque the names that are bound and the attributes that are set, and poisons the data that is reached.
func (e *effects) poison(where string, cause object.Cause) {
	c := e.m.Context
	for _, b := range e.bound {
		if !c.Poisoned(b.module) {
			b.module.Set(c, b.name, &object.Opaque{What: b.name, Cause: cause})
		}
	}
	slices.Sort(e.attributes)
	e.attributes = slices.Compact(e.attributes)
	for _, mutable := range e.reached {
		switch v := mutable.(type) {
		case *object.Function:
			if !v.Code.Module.HasProgramState() || e.spoil(v, cause) {
				continue
			}
		case *object.Type, *object.Module:
			if e.spoil(v, cause) {
				continue
			}
		}
		c.Poison(mutable, object.Cut{Kind: object.Unmodelled, Why: cause.Root + ", so " + where + " may have changed this object", Cause: cause})
	}
}

// spoil makes the attributes that are set opaque in a class, a module or a function, and reports whether that is enough.
func (e *effects) spoil(v object.Mutable, cause object.Cause) bool {
	for _, name := range e.attributes {
		if _, isClass := v.(*object.Type); isClass && (name == "__name__" || name == "__qualname__") {
			continue // Decorators set these on their wrappers all the time, and they decide next to nothing.
		}
		if name == object.AnyName && standardOwner(v) != nil && !e.isUsers(v) {
			continue // The standard library's classes are reached from nearly everywhere, and are patched by name.
		}
		if name == object.AnyName || !object.Spoil(e.m.Context, v, name, &object.Opaque{What: "the attribute " + name, Cause: cause}) {
			return false
		}
	}
	return true
}

func (e *effects) isUsers(v object.Value) bool {
	class, ok := v.(*object.Type)
	return ok && (class.Body() == nil || !class.Body().Module.IsStandard())
}

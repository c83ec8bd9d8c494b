package lower

import (
	"slices"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// No builtin looks into its caller's frame. A call of one that would is given the variables here, so
// every analysis of the code sees which of them are read.

// readerOfLocals returns the name of the builtin that a call makes read its caller's variables, or "".
func (b *builder) readerOfLocals(e *syntax.Call) string {
	name, ok := e.Func.(*syntax.Name)
	if !ok || !scope.ReadsLocals(name.ID, len(e.Args)) || len(e.Keywords) > 0 || slices.ContainsFunc(e.Args, isStarred) || b.isDynamic() {
		return ""
	}
	isShadowed := func(name string) bool { return b.Scopes.Module.Binds(name) || b.scope.Binds(name) }
	if b.scope.Lookup(name.ID).Variable != nil || slices.ContainsFunc([]string{name.ID, "globals", "sorted"}, isShadowed) {
		return ""
	}
	return name.ID
}

func (b *builder) callWithLocals(e *syntax.Call, name string, want ir.Reg) ir.Reg {
	base := b.top
	switch name {
	case "locals", "vars":
		locals := b.locals()
		return b.move(b.result(base, want), locals)
	case "dir":
		function, locals := b.builtin("sorted"), b.locals()
		return b.callWith(b.result(base, want), function, locals)
	}
	function, text, globals, locals := b.builtin(name), b.operand(e.Args[0]), b.globals(), b.locals()
	return b.callWith(b.result(base, want), function, text, globals, locals)
}

func (b *builder) builtin(name string) ir.Reg {
	r := b.temp()
	b.emit(ir.LoadGlobal, r).Name = name
	return r
}

func (b *builder) globals() ir.Reg {
	r := b.builtin("globals")
	return b.callWith(r, r)
}

func (b *builder) locals() ir.Reg {
	switch s := b.scope; {
	case s.Kind == scope.Module:
		return b.globals()
	case s.Kind == scope.Class:
		return namespaceReg
	case s.Snapshot != nil:
		return b.runtime(ir.FrameLocals, b.temp(), b.registers[s.Snapshot])
	}
	return b.unsupported("locals() in a comprehension or a type")
}

// listLocals completes a FrameLocals once all the code is known. CPython orders the variables by the first
// instruction that uses each name, in an inlined comprehension too.
func (b *builder) listLocals(instr *ir.Instr) {
	firstUse := func(variable *scope.Variable) int {
		isNamed := func(r ir.Reg) bool { return b.isVariable(r) && b.fn.Variables[r] == variable.Name }
		return slices.IndexFunc(b.fn.Code, func(in ir.Instr) bool {
			return isNamed(in.A) && in.Op != ir.NewCell || isNamed(in.Dst) && int(in.Dst) >= b.fn.Scoped
		})
	}
	listed := slices.Clone(b.scope.Listed)
	slices.SortStableFunc(listed[b.fn.Signature.Count():b.scope.Uncaptured], func(x, y *scope.Variable) int { return firstUse(x) - firstUse(y) })
	names, cells := ir.Tuple{}, []ir.Reg{}
	for _, variable := range listed {
		names, cells = append(names, ir.Str(variable.Name)), append(cells, b.registers[variable])
	}
	instr.Args = slices.Concat(instr.Args, []ir.Reg{b.constant(names)}, cells)
}

// Dynamic lowers the text of exec or eval as a function of its globals and its locals. If the tree
// is to be evaluated, it has one statement, whose value is the result.
func Dynamic(source Source, evaluates bool) *ir.Function {
	fn := &ir.Function{Kind: ir.Lambda, Name: "<module>", QualifiedName: "<module>", Signature: ir.Signature{Positional: 2}}
	b := newUnit(source).newBuilder(fn, source.Scopes.Module, source.Tree.Span)
	b.openFrame()
	if evaluates {
		b.exit(byReturn, b.operand(source.Tree.Body[0].(*syntax.ExprStmt).Value))
	} else {
		b.body(source.Tree.Body)
	}
	return b.finish()
}

func (b *builder) isDynamic() bool { return b.Scopes.Globals != nil }

// hasOwnNamespace reports whether a name that is no variable belongs to the locals of exec or eval.
func (b *builder) hasOwnNamespace(name string) bool {
	return b.scope.Frame.Kind == scope.Module && !b.scope.Frame.DeclaresGlobal(name)
}

func (b *builder) namespaceOf(name string) ir.Reg {
	if b.hasOwnNamespace(name) {
		return b.loadVariable(b.Scopes.Locals, noReg)
	}
	return b.loadVariable(b.Scopes.Globals, noReg)
}

func (b *builder) loadDynamic(name string, want ir.Reg) ir.Reg {
	base := b.top
	globals, locals := b.loadVariable(b.Scopes.Globals, noReg), b.constant(nil)
	if b.hasOwnNamespace(name) {
		locals = b.namespaceOf(name)
	}
	return b.runtime(ir.LoadName, b.result(base, want), globals, locals, b.str(name))
}

func (b *builder) storeDynamic(name string, value ir.Reg) {
	defer b.release(b.top)
	b.emit(ir.SetItem, noReg, b.namespaceOf(name), b.str(name), value)
}

func (b *builder) deleteDynamic(name string) {
	defer b.release(b.top)
	b.runtime(ir.DeleteName, noReg, b.namespaceOf(name), b.str(name))
}

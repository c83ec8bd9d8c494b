package lower

import (
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// maxCopies bounds how often one statement is lowered, as `finally` bodies within `finally` bodies multiply.
const maxCopies = 256

// protect lowers body with a new handler, and returns the label where that handler belongs.
func (b *builder) protect(body func()) label {
	outside, handler := b.guard, b.newLabel()
	b.reach(handler)
	b.handler = handler
	body()
	b.guard = outside
	return handler
}

// catch emits a handler. If handle falls through, the exception goes on.
func (b *builder) catch(handler label, ignoresExit bool, handle func(exception ir.Reg)) {
	defer b.release(b.top)
	outside, line, exception := b.guard, b.line, b.temp()
	b.place(handler)
	b.emit(ir.Catch, exception).Flag = ignoresExit
	b.handling = exception
	handle(exception)
	b.guard, b.line = outside, line
	if b.fallsThrough {
		b.raise(ir.RaiseAgain, exception)
	}
}

func (b *builder) try(s *syntax.Try) {
	if len(s.Finalbody) == 0 {
		b.tryExcept(s)
		return
	}
	block := &finallyExit{result: b.temp()}
	for how := range block.copies {
		block.copies[how] = b.newLabel()
	}
	handler := b.protect(func() { b.inside(block, func() { b.tryExcept(s) }) })

	ways := block.used(b)
	defer func(before int) { b.copies = before }(b.copies)
	b.copies *= len(ways) + 2
	end := b.newLabel()
	if b.fallsThrough {
		b.finally(s)
		b.jump(end)
	}
	for _, how := range ways {
		b.place(block.copies[how])
		b.finally(s)
		b.exit(how, block.result)
	}
	b.catch(handler, false, func(ir.Reg) { b.finally(s) })
	b.place(end)
}

func (f *finallyExit) used(b *builder) []way {
	var ways []way
	for how := range wayCount {
		if b.labels[f.copies[how]].used {
			ways = append(ways, how)
		}
	}
	return ways
}

func (b *builder) finally(s *syntax.Try) {
	if b.copies > maxCopies {
		b.at(s.Finalbody[0])
		b.unsupported("a finally clause nested in so many others")
		return
	}
	b.statements(s.Finalbody)
}

func (b *builder) tryExcept(s *syntax.Try) {
	if len(s.Handlers) == 0 {
		b.statements(s.Body)
		return
	}
	handler, end := b.protect(func() { b.statements(s.Body) }), b.newLabel()
	b.statements(s.Orelse)
	b.jump(end)
	outside := b.guard
	b.at(s.Handlers[0])
	b.catch(handler, !slices.ContainsFunc(s.Handlers, catchesExit), func(exception ir.Reg) {
		if s.Star {
			b.exceptStar(s.Handlers, exception, end)
			return
		}
		for _, clause := range s.Handlers {
			b.except(clause, exception, outside, end)
		}
	})
	b.place(end)
}

// catchesExit reports whether a clause may be meant for GeneratorExit.
func catchesExit(clause *syntax.ExceptHandler) bool {
	named := []syntax.Expr{clause.Type}
	if several, ok := clause.Type.(*syntax.Tuple); ok {
		named = several.Elts
	}
	return slices.ContainsFunc(named, func(class syntax.Expr) bool {
		name, ok := class.(*syntax.Name)
		return !ok || name.ID == "BaseException" || name.ID == "GeneratorExit"
	})
}

// except emits one clause. It falls through if the exception is not for it.
func (b *builder) except(clause *syntax.ExceptHandler, exception ir.Reg, outside guard, end label) {
	b.at(clause)
	other := b.newLabel()
	defer b.place(other)
	if clause.Type != nil {
		base := b.top
		class := b.operand(clause.Type)
		b.branch(b.runtime(ir.ExceptionMatches, b.result(base, noReg), exception, class), false, other)
		b.release(base)
	}
	if clause.Name == "" {
		b.statements(clause.Body)
		b.jump(end)
		return
	}
	b.store(clause.Name, exception)
	block := &cleanupExit{outside, func() { b.unbind(clause.Name) }}
	handler := b.guarded(block, end, func() { b.statements(clause.Body) })
	b.catch(handler, true, func(ir.Reg) { block.cleanUp() })
}

// guarded lowers body with a clean-up on each way out but an exception, whose handler's label it returns.
func (b *builder) guarded(block *cleanupExit, end label, body func()) label {
	handler := b.protect(func() { b.inside(block, body) })
	if b.fallsThrough {
		block.cleanUp()
		b.jump(end)
	}
	return handler
}

// with emits a with statement from the given item on.
func (b *builder) with(s *syntax.With, items []*syntax.WithItem) {
	if len(items) == 0 {
		b.statements(s.Body)
		return
	}
	defer b.release(b.top)
	exit, value, end := b.temp(), b.temp(), b.newLabel()
	methods, finish := ir.ContextMethods, func(result ir.Reg) ir.Reg { return result }
	if s.Async {
		methods, finish = ir.AsyncContextMethods, b.await
	}
	b.runtime(methods, value, b.eval(items[0].ContextExpr, value))
	b.unpack(value, -1, value, exit)
	finish(b.callWith(value, value))
	block := &cleanupExit{b.guard, func() {
		defer func(line int32) { b.line = line }(b.line)
		b.at(s)
		none := b.constant(nil)
		finish(b.callWith(value, exit, none, none, none))
	}}
	handler := b.guarded(block, end, func() {
		if target := items[0].OptionalVars; target != nil {
			b.assign(target, value)
		}
		b.with(s, items[1:])
	})
	b.at(s)
	b.catch(handler, false, func(exception ir.Reg) {
		b.branch(finish(b.runtime(ir.ExitWithException, value, exit, exception)), true, end)
	})
	b.place(end)
}

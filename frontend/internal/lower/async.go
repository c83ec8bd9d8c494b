package lower

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// await replaces the awaitable in a temporary with its result.
func (b *builder) await(value ir.Reg) ir.Reg {
	defer b.release(b.top)
	return b.delegate(b.runtime(ir.Awaiter, b.temp(), value), value)
}

// asyncNext is next for an `async for`.
func (b *builder) asyncNext(iterator ir.Reg, target syntax.Expr, exhausted label) {
	defer b.release(b.top)
	item, given := b.temp(), b.newLabel()
	handler := b.protect(func() { b.await(b.runtime(ir.AsyncNext, item, iterator)) })
	b.jump(given)
	b.catch(handler, true, func(exception ir.Reg) {
		b.branch(b.runtime(ir.EndsAsyncFor, item, exception), true, exhausted)
	})
	b.place(given)
	b.emit(ir.LoopBody, noReg).N = b.loop
	b.assign(target, item)
}

// stepping returns how a loop takes its items, and its ir.Loop.Iterator. An `async for` has none, as no Next advances it.
func (b *builder) stepping(iterator ir.Reg, async bool) (next func(ir.Reg, syntax.Expr, label), advanced ir.Reg) {
	if async {
		return b.asyncNext, noReg
	}
	return b.next, iterator
}

package lower

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// loopOver emits a loop's entry and head. The rest of its range is up to iteration.
func (b *builder) loopOver(iterator ir.Reg, iteration func(head label)) {
	index, parent, head := int32(len(b.fn.Loops)), b.loop, b.newLabel()
	b.emit(ir.LoopEnter, noReg).N = index
	b.place(head)
	b.fn.Loops = append(b.fn.Loops, ir.Loop{Line: b.line, Head: b.pc(), Parent: parent, Iterator: iterator})
	b.emit(ir.LoopHead, noReg).N = index
	b.loop = index
	iteration(head)
	b.loop = parent
	b.fn.Loops[index].End = b.pc()
}

// iterator evaluates e, and returns a temporary that holds its iterator.
func (b *builder) iterator(e syntax.Expr, async bool) ir.Reg {
	base := b.top
	iterable := b.readOnly(e)
	dst := b.result(base, noReg)
	if async {
		return b.runtime(ir.AsyncIter, dst, iterable)
	}
	b.emit(ir.Iter, dst, iterable)
	return dst
}

// next assigns the iterator's next item to target, or goes to exhausted.
func (b *builder) next(iterator ir.Reg, target syntax.Expr, exhausted label) {
	defer b.release(b.top)
	item := b.result(b.top, b.targetRegister(target))
	b.emit(ir.Next, item, iterator).Target = b.reach(exhausted)
	b.emit(ir.LoopBody, noReg).N = b.loop
	b.assign(target, item)
}

func (b *builder) while(s *syntax.While) {
	b.loopStatement(noReg, s.Body, s.Orelse, func(finished label) {
		b.jumpIf(s.Test, false, finished)
		b.emit(ir.LoopBody, noReg).N = b.loop
	})
}

func (b *builder) forLoop(s *syntax.For) {
	iterator := b.iterator(s.Iter, s.Async)
	next, advanced := b.stepping(iterator, s.Async)
	b.loopStatement(advanced, s.Body, s.Orelse, func(finished label) { next(iterator, s.Target, finished) })
}

// loopStatement emits the loop whose statement was marked last. It is marked again on each way
// back to the head, and so once for each test.
func (b *builder) loopStatement(iterator ir.Reg, body, orelse []syntax.Stmt, test func(finished label)) {
	statement := len(b.fn.Statements) - 1
	finished, end := b.preferredLabel(), b.newLabel()
	b.loopOver(iterator, func(head label) {
		test(finished)
		b.inside(&loopExit{statement: statement, head: head, end: end}, func() {
			b.statements(body)
			b.exit(byContinue, noReg)
		})
	})
	b.place(finished)
	b.statements(orelse)
	b.place(end)
}

package lower

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// exceptStar emits `except*` clauses, each of which may run. It falls through with what is left to raise in exception.
func (b *builder) exceptStar(clauses []*syntax.ExceptHandler, exception ir.Reg, end label) {
	defer b.release(b.top)
	state := b.runtime(ir.StarBegin, b.temp(), exception)
	for _, clause := range clauses {
		b.starClause(clause, state)
	}
	b.jumpIfNone(b.runtime(ir.StarEnd, exception, state), end)
}

// starClause needs no clean-up on other ways out, as no jump may leave its body.
func (b *builder) starClause(clause *syntax.ExceptHandler, state ir.Reg) {
	defer b.release(b.top)
	b.at(clause)
	match, handled, other := b.temp(), b.newLabel(), b.newLabel()
	b.jumpIfNone(b.runtime(ir.StarMatch, match, state, b.operand(clause.Type)), other)
	if clause.Name != "" {
		b.store(clause.Name, match)
	}
	handler := b.protect(func() {
		b.handling = match
		b.statements(clause.Body)
	})
	b.jump(handled)
	b.catch(handler, false, func(raised ir.Reg) {
		b.runtime(ir.StarRaised, noReg, state, raised, b.constant(clause.Name != ""))
		b.jump(handled)
	})
	b.place(handled)
	if clause.Name != "" {
		b.unbind(clause.Name)
	}
	b.place(other)
}

func (b *builder) jumpIfNone(value ir.Reg, target label) {
	defer b.release(b.top)
	isNone := b.temp()
	b.emit(ir.Compare, isNone, value, b.constant(nil)).N = int32(ir.Is)
	b.branch(isNone, true, target)
}

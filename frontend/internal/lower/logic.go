package lower

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

var comparisons = [...]ir.Comparison{
	syntax.Eq: ir.Equal, syntax.NotEq: ir.NotEqual, syntax.Lt: ir.Less, syntax.LtE: ir.LessEqual,
	syntax.Gt: ir.Greater, syntax.GtE: ir.GreaterEqual, syntax.Is: ir.Is, syntax.IsNot: ir.IsNot,
	syntax.In: ir.In, syntax.NotIn: ir.NotIn,
}

// jumpIf goes to target if the truth of e is when. It takes the truth of each operand at most once.
func (b *builder) jumpIf(e syntax.Expr, when bool, target label) {
	defer func(base ir.Reg, line int32) { b.top, b.line = base, line }(b.top, b.line)
	b.at(e)
	if truth, known := constantTruth(e); known {
		if truth == when {
			b.jump(target)
		}
		return
	}
	switch e := e.(type) {
	case *syntax.UnaryOp:
		if e.Op == syntax.Not {
			b.jumpIf(e.Operand, !when, target)
			return
		}
	case *syntax.BoolOp:
		last, decisive := len(e.Values)-1, e.Op == syntax.Or
		b.shortCircuit(decisive, when, target, func(decided label) {
			for _, value := range e.Values[:last] {
				b.jumpIf(value, decisive, decided)
			}
			b.jumpIf(e.Values[last], when, target)
		})
		return
	case *syntax.Compare:
		b.shortCircuit(false, when, target, func(decided label) {
			b.branch(b.chain(e, b.temp(), decided), when, target)
		})
		return
	case *syntax.IfExp:
		b.choose(e.Test, func() { b.jumpIf(e.Body, when, target) }, func() { b.jumpIf(e.Orelse, when, target) })
		return
	}
	b.branch(b.operand(e), when, target)
}

// shortCircuit gives tests the label to go to once an operand has the decisive truth.
func (b *builder) shortCircuit(decisive, when bool, target label, tests func(decided label)) {
	if decisive == when {
		tests(target)
		return
	}
	after := b.newLabel()
	tests(after)
	b.place(after)
}

// choose emits an if with both its sides.
func (b *builder) choose(test syntax.Expr, then, otherwise func()) {
	other, end := b.newLabel(), b.newLabel()
	b.jumpIf(test, false, other)
	then()
	b.jump(end)
	b.place(other)
	otherwise()
	b.place(end)
}

func (b *builder) ifExp(e *syntax.IfExp, want ir.Reg) ir.Reg {
	dst := b.result(b.top, want)
	b.choose(e.Test, func() { b.into(dst, e.Body) }, func() { b.into(dst, e.Orelse) })
	return dst
}

func (b *builder) boolOp(e *syntax.BoolOp, want ir.Reg) ir.Reg {
	dst, end := b.scratch(want), b.newLabel()
	for i, value := range e.Values {
		if i > 0 {
			b.branch(dst, e.Op == syntax.Or, end)
		}
		b.into(dst, value)
	}
	b.place(end)
	return dst
}

func (b *builder) compare(e *syntax.Compare, want ir.Reg) ir.Reg {
	if len(e.Ops) == 1 {
		return b.chain(e, b.result(b.top, want), noLabel)
	}
	end := b.newLabel()
	dst := b.chain(e, b.scratch(want), end)
	b.place(end)
	return dst
}

// chain puts each comparison's result in dst, and goes to failed at a false one that is not the last.
func (b *builder) chain(e *syntax.Compare, dst ir.Reg, failed label) ir.Reg {
	defer b.release(b.top)
	left := b.operand(e.Left)
	for i, op := range e.Ops {
		if i > 0 {
			b.branch(dst, false, failed)
		}
		var right ir.Reg
		if (op == syntax.In || op == syntax.NotIn) && i == len(e.Ops)-1 {
			right = b.readOnly(e.Comparators[i])
		} else {
			right = b.operand(e.Comparators[i])
		}
		b.emit(ir.Compare, dst, left, right).N = int32(comparisons[op])
		left = right
	}
	return dst
}

// readOnly evaluates what is only searched or iterated, where a list of constants may as well be a tuple.
func (b *builder) readOnly(e syntax.Expr) ir.Reg {
	if list, ok := e.(*syntax.List); ok {
		if tuple, ok := constantTuple(list.Elts); ok {
			return b.constant(tuple)
		}
	}
	return b.operand(e)
}

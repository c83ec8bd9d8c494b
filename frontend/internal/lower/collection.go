package lower

import (
	"fmt"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// maxComputedItems is how many computed items of a display wait in temporaries. Later ones are added one by one.
const maxComputedItems = 30

func (b *builder) collection(e syntax.Expr, want ir.Reg) ir.Reg {
	switch e := e.(type) {
	case *syntax.Tuple:
		return b.tuple(e.Elts, want)
	case *syntax.List:
		return b.list(e.Elts, want)
	case *syntax.Set:
		return b.display(e.Elts, want, ir.SetAdd, ir.SetUpdate, func(dst ir.Reg, items []ir.Reg) {
			b.runtime(ir.MakeSet, dst, items...)
		})
	case *syntax.Dict:
		return b.dict(e, want)
	case *syntax.ListComp:
		list := b.list(nil, b.scratch(want))
		b.comprehension(e, e.Generators, func() { b.runtime(ir.ListAppend, noReg, list, b.operand(e.Elt)) })
		return list
	case *syntax.SetComp:
		set := b.runtime(ir.MakeSet, b.scratch(want))
		b.comprehension(e, e.Generators, func() { b.runtime(ir.SetAdd, noReg, set, b.operand(e.Elt)) })
		return set
	case *syntax.DictComp:
		dict := b.runtime(ir.MakeDict, b.scratch(want))
		b.comprehension(e, e.Generators, func() { b.emit(ir.SetItem, noReg, dict, b.operand(e.Key), b.operand(e.Value)) })
		return dict
	case *syntax.GeneratorExp:
		return b.generatorExp(e, want)
	}
	panic(fmt.Sprintf("lower: unexpected %T", e))
}

func isStarred(e syntax.Expr) bool {
	_, ok := e.(*syntax.Starred)
	return ok
}

// leading returns how many items of a display one instruction takes.
func leading(items []syntax.Expr) int {
	computed := 0
	for i, item := range items {
		if _, ok := Constant(item); !ok {
			computed++
		}
		if item == nil || isStarred(item) || computed > maxComputedItems {
			return i
		}
	}
	return len(items)
}

// display makes a list or a set of the leading items, and then adds the rest.
func (b *builder) display(items []syntax.Expr, want ir.Reg, add, extend ir.Helper, create func(ir.Reg, []ir.Reg)) ir.Reg {
	n := leading(items)
	if n < len(items) {
		want = b.scratch(want)
	}
	base := b.top
	first := b.operands(items[:n])
	dst := b.result(base, want)
	create(dst, first)
	for _, item := range items[n:] {
		if starred, ok := item.(*syntax.Starred); ok {
			b.runtime(extend, noReg, dst, b.operand(starred.Value))
		} else {
			b.runtime(add, noReg, dst, b.operand(item))
		}
		b.release(base)
	}
	return dst
}

func (b *builder) list(items []syntax.Expr, want ir.Reg) ir.Reg {
	return b.display(items, want, ir.ListAppend, ir.ListExtend, func(dst ir.Reg, items []ir.Reg) {
		b.emit(ir.MakeList, dst).Args = items
	})
}

func (b *builder) tuple(items []syntax.Expr, want ir.Reg) ir.Reg {
	if tuple, ok := constantTuple(items); ok {
		return b.constant(tuple)
	}
	base := b.top
	if leading(items) < len(items) {
		list := b.list(items, noReg)
		return b.runtime(ir.ListToTuple, b.result(base, want), list)
	}
	regs := b.operands(items)
	dst := b.result(base, want)
	b.emit(ir.MakeTuple, dst).Args = regs
	return dst
}

func (b *builder) dict(e *syntax.Dict, want ir.Reg) ir.Reg {
	n := min(leading(e.Keys), leading(e.Values))
	if n < len(e.Keys) {
		want = b.scratch(want)
	}
	base, pairs := b.top, make([]ir.Reg, 0, 2*n)
	for i := range n {
		pairs = append(pairs, b.operand(e.Keys[i]), b.operand(e.Values[i]))
	}
	dst := b.runtime(ir.MakeDict, b.result(base, want), pairs...)
	for i := n; i < len(e.Keys); i++ {
		if e.Keys[i] == nil {
			b.runtime(ir.DictUpdate, noReg, dst, b.operand(e.Values[i]))
		} else {
			b.emit(ir.SetItem, noReg, dst, b.operand(e.Keys[i]), b.operand(e.Values[i]))
		}
		b.release(base)
	}
	return dst
}

func (b *builder) comprehension(e syntax.Expr, clauses []*syntax.Comprehension, produce func()) {
	defer b.release(b.top)
	iterator := b.iterator(clauses[0].Iter, clauses[0].IsAsync)
	b.enter(b.Scopes.Of(e, scope.Comprehension))
	b.clauses(clauses, iterator, produce)
	b.leave()
}

// clauses emits the nested loops of a comprehension, given the iterator of the first.
func (b *builder) clauses(clauses []*syntax.Comprehension, iterator ir.Reg, produce func()) {
	defer b.release(b.top)
	exhausted := b.newLabel()
	next, advanced := b.stepping(iterator, clauses[0].IsAsync)
	b.loopOver(advanced, func(head label) {
		next(iterator, clauses[0].Target, exhausted)
		rejected := b.newLabel()
		for _, test := range clauses[0].Ifs {
			b.jumpIf(test, false, rejected)
		}
		if rest := clauses[1:]; len(rest) > 0 {
			b.clauses(rest, b.iterator(rest[0].Iter, rest[0].IsAsync), produce)
		} else {
			produce()
		}
		b.place(rejected)
		b.jump(head)
	})
	b.place(exhausted)
}

func (b *builder) generatorExp(e *syntax.GeneratorExp, want ir.Reg) ir.Reg {
	s := b.Scopes.Of(e, scope.Generator)
	code := b.nested(e, s, ir.GeneratorExpr, "<genexpr>", ir.Signature{Positional: 1}, func(inner *builder) {
		inner.fn.IsAsync = s.Awaits
		inner.clauses(e.Generators, 0, func() { inner.operation(ir.Yield, 0, noReg, e.Elt) })
	})
	base := b.top
	function := b.makeFunction(code, s, b.temp())
	iterator := b.iterator(e.Generators[0].Iter, e.Generators[0].IsAsync)
	return b.callWith(b.result(base, want), function, iterator)
}

package lower

import (
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// targetRegister returns the register that can receive a value for target directly, or noReg.
func (b *builder) targetRegister(target syntax.Expr) ir.Reg {
	switch target := target.(type) {
	case *syntax.Name:
		return b.plainRegister(target.ID)
	case *syntax.Starred:
		return b.targetRegister(target.Value)
	}
	return noReg
}

// elements returns the items of a tuple or list display.
func elements(e syntax.Expr) ([]syntax.Expr, bool) {
	switch e := e.(type) {
	case *syntax.Tuple:
		return e.Elts, true
	case *syntax.List:
		return e.Elts, true
	}
	return nil, false
}

func (b *builder) assignStatement(targets []syntax.Expr, value syntax.Expr) {
	if len(targets) == 1 {
		names, unpacks := elements(targets[0])
		values, packs := elements(value)
		if unpacks && packs && len(names) == len(values) && !slices.ContainsFunc(slices.Concat(names, values), isStarred) {
			b.assignEach(names, b.operands(values))
		} else {
			b.assign(targets[0], b.eval(value, b.targetRegister(targets[0])))
		}
		return
	}
	b.assignEach(targets, slices.Repeat([]ir.Reg{b.operand(value)}, len(targets)))
}

// assignEach assigns from left to right, having copied the values that an earlier target would overwrite.
func (b *builder) assignEach(targets []syntax.Expr, values []ir.Reg) {
	overwritten := map[ir.Reg]bool{}
	for i, target := range targets {
		if overwritten[values[i]] {
			values[i] = b.move(b.temp(), values[i])
		}
		syntax.Inspect(target, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *syntax.Name:
				overwritten[b.plainRegister(n.ID)] = true
			case *syntax.Tuple, *syntax.List, *syntax.Starred:
				return true
			}
			return false
		})
	}
	for i, target := range targets {
		b.assign(target, values[i])
	}
}

func (b *builder) assign(target syntax.Expr, value ir.Reg) {
	defer func(base ir.Reg, line int32) { b.top, b.line = base, line }(b.top, b.line)
	b.at(target)
	switch target := target.(type) {
	case *syntax.Name:
		b.store(target.ID, value)
	case *syntax.Attribute:
		b.onAttribute(target, ir.SetAttr, noReg, b.operand(target.Value), value)
	case *syntax.Subscript:
		b.emit(ir.SetItem, noReg, b.operand(target.Value), b.operand(target.Slice), value)
	case *syntax.Starred:
		b.assign(target.Value, value)
	default:
		targets, _ := elements(target)
		b.assignUnpacked(targets, value)
	}
}

// assignUnpacked unpacks straight into variables, up to the first target whose assignment could see the later ones.
func (b *builder) assignUnpacked(targets []syntax.Expr, value ir.Reg) {
	regs, direct := make([]ir.Reg, len(targets)), true
	for i, target := range targets {
		regs[i] = b.targetRegister(target)
		if direct = direct && regs[i] != noReg; !direct {
			regs[i] = b.temp()
		}
	}
	b.unpack(value, slices.IndexFunc(targets, isStarred), regs...)
	for i, target := range targets {
		b.assign(target, regs[i])
	}
}

func (b *builder) augAssign(s *syntax.AugAssign) {
	update := func(old, dst ir.Reg) ir.Reg {
		instr := b.emit(ir.Binary, dst, old, b.operand(s.Value))
		instr.N, instr.Flag = int32(binaryOperators[s.Op]), true
		return dst
	}
	switch target := s.Target.(type) {
	case *syntax.Name:
		old := b.load(target.ID, noReg)
		b.store(target.ID, update(old, b.result(b.top, b.plainRegister(target.ID))))
	case *syntax.Attribute:
		object, value := b.operand(target.Value), b.temp()
		b.onAttribute(target, ir.GetAttr, value, object)
		b.onAttribute(target, ir.SetAttr, noReg, object, update(value, value))
	case *syntax.Subscript:
		object, index, value := b.operand(target.Value), b.operand(target.Slice), b.temp()
		b.emit(ir.GetItem, value, object, index)
		b.emit(ir.SetItem, noReg, object, index, update(value, value))
	}
}

func (b *builder) annAssign(s *syntax.AnnAssign) {
	if s.Value != nil {
		b.assignStatement([]syntax.Expr{s.Target}, s.Value)
	} else {
		switch target := s.Target.(type) {
		case *syntax.Attribute:
			b.operand(target.Value)
		case *syntax.Subscript:
			b.operand(target.Value)
			b.operand(target.Slice)
		}
	}
	if b.fn.Kind == ir.Def || b.SkipAnnotations {
		return
	}
	if b.isDynamic() {
		b.unsupported("an annotated variable in the text of exec()")
		return
	}
	annotation := b.annotation(s.Annotation)
	if name, ok := s.Target.(*syntax.Name); ok && s.Simple {
		b.emit(ir.SetItem, noReg, b.loadImplicit("__annotations__"), b.str(b.scope.Mangle(name.ID)), annotation)
	}
}

func (b *builder) annotation(e syntax.Expr) ir.Reg {
	if b.Scopes.TextAnnotations {
		return b.str(oneLine(b.Text[e.Pos().Start:e.Pos().End]))
	}
	return b.typeExpression(e)
}

func (b *builder) typeExpression(e syntax.Expr) ir.Reg {
	b.inAnnotation = true
	defer func() { b.inAnnotation = false }()
	starred, ok := e.(*syntax.Starred)
	if !ok {
		return b.operand(e)
	}
	item := b.temp()
	b.unpack(b.operand(starred.Value), -1, item)
	return item
}

func (b *builder) delete(targets []syntax.Expr) {
	for _, target := range targets {
		base := b.top
		b.at(target)
		switch target := target.(type) {
		case *syntax.Name:
			b.deleteName(target.ID)
		case *syntax.Attribute:
			b.onAttribute(target, ir.DeleteAttr, noReg, b.operand(target.Value))
		case *syntax.Subscript:
			b.emit(ir.DeleteItem, noReg, b.operand(target.Value), b.operand(target.Slice))
		default:
			inner, _ := elements(target)
			b.delete(inner)
		}
		b.release(base)
	}
}

package lower

import (
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

var unaryOperators = [...]ir.UnaryOperator{
	syntax.USub: ir.Negate, syntax.UAdd: ir.Plus, syntax.Invert: ir.Invert, syntax.Not: ir.Not,
}

var binaryOperators = [...]ir.Operator{
	syntax.Add: ir.Add, syntax.Sub: ir.Subtract, syntax.Mult: ir.Multiply, syntax.MatMult: ir.MatrixMultiply,
	syntax.Div: ir.Divide, syntax.FloorDiv: ir.FloorDivide, syntax.Mod: ir.Modulo, syntax.Pow: ir.Power,
	syntax.LShift: ir.ShiftLeft, syntax.RShift: ir.ShiftRight,
	syntax.BitAnd: ir.BitAnd, syntax.BitOr: ir.BitOr, syntax.BitXor: ir.BitXor,
}

// operand evaluates e, and returns where its value is. An expression that is left out is None.
func (b *builder) operand(e syntax.Expr) ir.Reg {
	if e == nil {
		return b.constant(nil)
	}
	return b.eval(e, noReg)
}

func (b *builder) operands(list []syntax.Expr) []ir.Reg {
	regs := make([]ir.Reg, len(list))
	for i, e := range list {
		regs[i] = b.operand(e)
	}
	return regs
}

// into evaluates e into dst.
func (b *builder) into(dst ir.Reg, e syntax.Expr) ir.Reg {
	defer b.release(b.top)
	return b.move(dst, b.eval(e, dst))
}

// eval evaluates e and returns where its value is, which is want if that costs no Move.
func (b *builder) eval(e syntax.Expr, want ir.Reg) ir.Reg {
	if value, ok := Constant(e); ok {
		return b.constant(value)
	}
	// The caller's instruction follows those of its operands, and keeps its own line.
	line := b.line
	b.at(e)
	r := b.compute(e, want)
	b.line = line
	return r
}

func (b *builder) compute(e syntax.Expr, want ir.Reg) ir.Reg {
	switch e := e.(type) {
	case *syntax.Name:
		return b.load(e.ID, want)
	case *syntax.UnaryOp:
		return b.operation(ir.Unary, int32(unaryOperators[e.Op]), want, e.Operand)
	case *syntax.BinOp:
		return b.operation(ir.Binary, int32(binaryOperators[e.Op]), want, e.Left, e.Right)
	case *syntax.Subscript:
		return b.operation(ir.GetItem, 0, want, e.Value, e.Slice)
	case *syntax.Slice:
		return b.operation(ir.MakeSlice, 0, want, e.Lower, e.Upper, e.Step)
	case *syntax.Attribute:
		base := b.top
		object := b.operand(e.Value)
		dst := b.result(base, want)
		b.onAttribute(e, ir.GetAttr, dst, object)
		return dst
	case *syntax.Call:
		return b.call(e, want)
	case *syntax.Compare:
		return b.compare(e, want)
	case *syntax.BoolOp:
		return b.boolOp(e, want)
	case *syntax.IfExp:
		return b.ifExp(e, want)
	case *syntax.NamedExpr:
		value := b.operand(e.Value)
		b.store(e.Target.ID, value)
		return value
	case *syntax.JoinedStr:
		return b.joinedStr(e, want)
	case *syntax.TemplateStr:
		return b.templateStr(e, want)
	case *syntax.FormattedValue:
		return b.formattedValue(e, want)
	case *syntax.Lambda:
		return b.lambda(e, want)
	case *syntax.Yield:
		return b.operation(ir.Yield, 0, want, e.Value)
	case *syntax.YieldFrom:
		return b.yieldFrom(e)
	case *syntax.Await:
		value := b.temp()
		b.move(value, b.eval(e.Value, value))
		return b.await(value)
	}
	return b.collection(e, want)
}

// operation emits an instruction whose operands are the values of expressions.
func (b *builder) operation(op ir.Op, n int32, want ir.Reg, operands ...syntax.Expr) ir.Reg {
	base := b.top
	var regs [3]ir.Reg
	for i, e := range operands {
		regs[i] = b.operand(e)
	}
	dst := b.result(base, want)
	b.emit(op, dst, regs[:len(operands)]...).N = n
	return dst
}

// onAttribute emits an instruction on an attribute, at the line of its name.
func (b *builder) onAttribute(e *syntax.Attribute, op ir.Op, dst ir.Reg, operands ...ir.Reg) {
	instr := b.emit(op, dst, operands...)
	instr.Name, instr.Line = b.scope.Mangle(e.Attr), b.lineOf(e.EndLine)
}

func (b *builder) joinedStr(e *syntax.JoinedStr, want ir.Reg) ir.Reg {
	switch len(e.Values) {
	case 0:
		return b.str("")
	case 1:
		return b.eval(e.Values[0], want)
	}
	base := b.top
	parts := b.operands(e.Values)
	return b.runtime(ir.JoinText, b.result(base, want), parts...)
}

func (b *builder) formattedValue(e *syntax.FormattedValue, want ir.Reg) ir.Reg {
	base := b.top
	value := b.operand(e.Value)
	conversion, spec := b.str(""), b.str("")
	if e.Conversion > 0 {
		conversion = b.str(string(e.Conversion))
	}
	if e.FormatSpec != nil {
		spec = b.operand(e.FormatSpec)
	}
	return b.runtime(ir.FormatValue, b.result(base, want), value, conversion, spec)
}

func (b *builder) templateStr(e *syntax.TemplateStr, want ir.Reg) ir.Reg {
	base, sources := b.top, e.Sources
	var parts []ir.Reg
	for _, part := range e.Values {
		field, ok := part.(*syntax.FormattedValue)
		if !ok {
			parts = append(parts, b.operand(part))
			continue
		}
		items := []ir.Reg{b.operand(field.Value), b.str(sources[0]), b.constant(nil), b.str("")}
		if field.Conversion > 0 {
			items[2] = b.str(string(field.Conversion))
		}
		if field.FormatSpec != nil {
			items[3] = b.operand(field.FormatSpec)
		}
		tuple := b.temp()
		b.emit(ir.MakeTuple, tuple).Args = items
		parts, sources = append(parts, tuple), sources[1:]
	}
	return b.runtime(ir.MakeTemplate, b.result(base, want), parts...)
}

func (b *builder) yieldFrom(e *syntax.YieldFrom) ir.Reg {
	value := b.temp()
	defer b.release(b.top)
	return b.delegate(b.operation(ir.Iter, 0, noReg, e.Value), value)
}

// delegate passes on all that an iterator yields, and leaves its result in the temporary value.
func (b *builder) delegate(iterator, value ir.Reg) ir.Reg {
	done, again, end := b.temp(), b.newLabel(), b.newLabel()
	b.move(value, b.constant(nil))
	b.place(again)
	b.unpack(b.runtime(ir.Delegate, value, iterator, value), -1, done, value)
	b.branch(done, true, end)
	b.emit(ir.Yield, value, value).Flag = true
	b.jump(again)
	b.place(end)
	return value
}

func (b *builder) unpack(iterable ir.Reg, star int, targets ...ir.Reg) {
	instr := b.emit(ir.Unpack, noReg, iterable)
	instr.N, instr.Args = int32(star), targets
}

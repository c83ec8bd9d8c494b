package lower

import (
	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
)

// namespaceReg holds the dict that receives a class body's names.
const namespaceReg ir.Reg = 0

// openFrame gives each variable its register, and puts the captured ones in cells.
func (b *builder) openFrame() {
	frame := b.scope
	for _, variable := range frame.Variables {
		b.declare(variable)
	}
	for _, variable := range frame.Free {
		b.fn.Free = append(b.fn.Free, b.declare(variable))
	}
	b.fn.Scoped = len(b.fn.Variables)
	for _, inlined := range frame.Inlined {
		for _, variable := range inlined.Variables {
			b.declare(variable)
		}
	}
	for i, variable := range frame.Variables {
		r, content := ir.Reg(i), noReg
		if i < b.fn.Signature.Count() {
			content = r
			b.bound |= only(r)
		} else if variable == frame.DictCell {
			content = namespaceReg
		}
		if variable.Captured {
			b.emit(ir.NewCell, r, content)
		}
	}
	if frame.Snapshot != nil {
		b.runtime(ir.MakeDict, b.registers[frame.Snapshot])
	}
}

func (b *builder) declare(variable *scope.Variable) ir.Reg {
	r := b.temp()
	b.registers[variable] = r
	b.fn.Variables = append(b.fn.Variables, variable.Name)
	return r
}

// enter starts an inlined scope, whose variables are new each time.
func (b *builder) enter(inlined *scope.Scope) {
	b.scope = inlined
	for _, variable := range inlined.Variables {
		r := b.registers[variable]
		b.bound &^= only(r)
		if variable.Captured {
			b.emit(ir.NewCell, r)
		} else {
			b.emit(ir.Clear, r)
		}
	}
}

func (b *builder) leave() { b.scope = b.scope.Parent }

// plainRegister returns the register that holds the value of name, or noReg if it is no plain local.
func (b *builder) plainRegister(name string) ir.Reg {
	if variable := b.scope.Lookup(name).Variable; variable != nil && !variable.Captured {
		return b.registers[variable]
	}
	return noReg
}

func (b *builder) load(name string, want ir.Reg) ir.Reg {
	symbol := b.scope.Lookup(name)
	switch {
	case symbol.Class != nil:
		return b.loadClassName(symbol, want)
	case symbol.Variable != nil:
		return b.loadVariable(symbol.Variable, want)
	case b.isDynamic():
		return b.loadDynamic(symbol.Name, want)
	}
	dst := b.result(b.top, want)
	b.emit(ir.LoadGlobal, dst).Name = symbol.Name
	return dst
}

func (b *builder) loadVariable(variable *scope.Variable, want ir.Reg) ir.Reg {
	r := b.registers[variable]
	if !variable.Captured && !variable.Volatile && b.bound&only(r) != 0 {
		return r
	}
	dst := b.result(b.top, want)
	if variable.Captured {
		b.onCell(ir.LoadCell, dst, variable)
	} else {
		b.emit(ir.Move, dst, r)
		b.bound |= only(r)
	}
	return dst
}

func (b *builder) onCell(op ir.Op, dst ir.Reg, variable *scope.Variable) {
	instr := b.emit(op, dst, b.registers[variable])
	instr.Name, instr.Flag = variable.Name, variable.Owner.Frame != b.scope.Frame
}

func (b *builder) loadClassName(symbol *scope.Symbol, want ir.Reg) ir.Reg {
	base, namespace, cell := b.top, namespaceReg, noReg
	if symbol.Class != b.scope.Frame {
		namespace = b.loadVariable(symbol.Class.DictCell, noReg)
	}
	if symbol.Variable != nil {
		cell = b.registers[symbol.Variable]
	}
	dst := b.result(base, want)
	b.emit(ir.LoadClassName, dst, namespace, cell).Name = symbol.Name
	return dst
}

func (b *builder) store(name string, value ir.Reg) {
	switch symbol := b.scope.Lookup(name); {
	case symbol.Variable == nil && b.isDynamic():
		b.storeDynamic(symbol.Name, value)
	case symbol.Variable == nil && symbol.Class == nil:
		b.emit(ir.StoreGlobal, noReg, value).Name = symbol.Name
	case symbol.Variable == nil:
		b.emit(ir.SetItem, noReg, namespaceReg, b.str(symbol.Name), value)
	case symbol.Variable.Captured:
		b.emit(ir.StoreCell, noReg, b.registers[symbol.Variable], value)
	default:
		b.bound |= only(b.move(b.registers[symbol.Variable], value))
	}
}

func (b *builder) deleteName(name string) {
	switch symbol := b.scope.Lookup(name); {
	case symbol.Variable == nil && b.isDynamic():
		b.deleteDynamic(symbol.Name)
	case symbol.Variable == nil && symbol.Class == nil:
		b.emit(ir.DeleteGlobal, noReg).Name = symbol.Name
	case symbol.Variable == nil:
		b.deleteClassName(symbol.Name)
	case symbol.Variable.Captured:
		b.onCell(ir.ClearCell, noReg, symbol.Variable)
	default:
		b.emit(ir.Clear, b.registers[symbol.Variable]).Flag = true
	}
}

// deleteClassName raises NameError for a missing name, where DeleteItem alone would raise KeyError.
func (b *builder) deleteClassName(name string) {
	defer b.release(b.top)
	present, t := b.newLabel(), b.temp()
	b.emit(ir.Compare, t, b.str(name), namespaceReg).N = int32(ir.In)
	b.branch(t, true, present)
	b.emit(ir.NewCell, t)
	missing := b.emit(ir.ClearCell, noReg, t)
	missing.Name, missing.Flag = name, true
	b.place(present)
	b.emit(ir.DeleteItem, noReg, namespaceReg, b.str(name))
}

// unbind empties a name, whether or not it is bound.
func (b *builder) unbind(name string) {
	if r := b.plainRegister(name); r != noReg {
		b.emit(ir.Clear, r)
		return
	}
	b.store(name, b.constant(nil))
	b.deleteName(name)
}

// loadImplicit reads a name of a module or a class body that the source need not mention.
func (b *builder) loadImplicit(name string) ir.Reg {
	dst := b.temp()
	if b.fn.Kind == ir.ClassBody {
		b.emit(ir.LoadClassName, dst, namespaceReg).Name = name
	} else {
		b.emit(ir.LoadGlobal, dst).Name = name
	}
	return dst
}

// storeImplicit sets such a name.
func (b *builder) storeImplicit(name string, value ir.Reg) {
	switch {
	case b.isDynamic():
		b.storeDynamic(name, value)
	case b.fn.Kind == ir.ClassBody:
		b.emit(ir.SetItem, noReg, namespaceReg, b.str(name), value)
	default:
		b.emit(ir.StoreGlobal, noReg, value).Name = name
	}
}

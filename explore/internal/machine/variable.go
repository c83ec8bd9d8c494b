package machine

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// accessVariable runs the instructions on globals, cells and class namespaces.
func (m *Machine) accessVariable(f *Frame, in *ir.Instr) object.Value {
	c, module := m.Context, f.Code.Module
	switch in.Op {
	case ir.StoreGlobal:
		module.SetAt(c, f.Code.Globals[f.PC].Slot, m.get(f, in.A))
		m.stored(in, module, in.Name)
	case ir.DeleteGlobal:
		if module.Get(c, in.Name) == nil {
			return m.undefined(module, in.Name)
		}
		module.Set(c, in.Name, nil)
	case ir.Clear:
		if in.Flag {
			m.get(f, in.Dst)
		}
		return nil
	case ir.NewCell:
		return c.NewCell(m.optional(f, in.A))
	case ir.LoadCell:
		return m.cellContent(f, in)
	case ir.StoreCell:
		f.Regs[in.A].(*object.Cell).Set(c, m.get(f, in.B))
		m.stored(in, f.Regs[in.A], object.AnyName)
	case ir.ClearCell:
		m.cellContent(f, in)
		f.Regs[in.A].(*object.Cell).Set(c, nil)
	case ir.LoadClassName:
		return m.className(f, in)
	}
	return object.None
}

func (m *Machine) global(f *Frame, in *ir.Instr) object.Value {
	module, link := f.Code.Module, &f.Code.Globals[f.PC]
	if v := module.At(m.Context, link.Slot); v != nil {
		return v
	}
	if link.Outer == nil {
		if link.Outer = module.Outer(m.Context, in.Name); link.Outer == nil {
			return m.undefined(module, in.Name)
		}
	}
	return link.Outer
}

func (m *Machine) undefined(module *object.Module, name string) object.Value {
	if module.MayLackNames() {
		return object.NotModelled("the name %s", name)
	}
	if from, ok := module.Get(m.Context, object.UnknownNames).(*object.Opaque); ok && from.MadeUp != nil {
		return importedFrom(from, name)
	}
	if module.Get(m.Context, object.UnknownNames) != nil {
		return object.NotModelled("the name %s, which only an `import *` or a skipped statement could define,", name)
	}
	return m.Context.RaiseVerbatim(object.NameError, "name '%s' is not defined", name)
}

func (m *Machine) cellContent(f *Frame, in *ir.Instr) object.Value {
	if v := f.Regs[in.A].(*object.Cell).Get(m.Context); v != nil {
		return v
	}
	if in.Flag {
		return m.unboundFree(in.Name)
	}
	return m.unbound(in.Name)
}

func (m *Machine) unboundFree(name string) object.Value {
	return m.Context.Raise(object.NameError, "cannot access free variable '%s' where it is not associated with a value in enclosing scope", name)
}

func (m *Machine) className(f *Frame, in *ir.Instr) object.Value {
	namespace, ok := object.Plain(m.get(f, in.A)).(*object.Dict)
	if !ok {
		return object.NotModelled("a class namespace that is no dict")
	}
	if v := namespace.Lookup(m.Context, in.Name); v != nil {
		return v
	}
	if in.B == ir.NoReg {
		return f.Code.Module.Settled(m.Context, in.Name, m.global(f, in))
	}
	if v := f.Regs[in.B].(*object.Cell).Get(m.Context); v != nil {
		return v
	}
	return m.unboundFree(in.Name)
}

package machine

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// FirstAllowance is how deep a state may go before it must wait for the shallower ones.
const FirstAllowance = 4

// pathIntrinsics let a model see what the path knows, and steer the search; see _pinaka/native/paths.pyi.
func (m *Machine) pathIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"usually(condition, rarity)": func(c *object.Context, args []object.Value) object.Value {
			if known, ok := args[0].(object.Bool); ok {
				return known
			}
			return object.Bool(m.usually(c.BoolTerm(args[0]), int(object.Operand[object.Int](args[1]))))
		},
		"is_known(n)": func(_ *object.Context, args []object.Value) object.Value {
			switch args[0].(type) {
			case object.SymInt, object.SymBool, object.SymFloat:
				return object.False
			}
			return object.True
		},
		"upper_bound(n)": func(c *object.Context, args []object.Value) object.Value {
			if most, ok := c.Bounds(c.IntTerm(args[0])).Max(); ok {
				return object.IntOfNum(most)
			}
			return object.None
		},
		"some_int(why)": func(c *object.Context, args []object.Value) object.Value {
			return object.IntOf(c.Terms.Apply(c.Arbitrary(term.Symbol{Sort: term.Int}, object.Operand[*object.Str](args[0]).Name())))
		},
		"reads_setting(name, accessors, plain)": func(c *object.Context, args []object.Value) object.Value {
			m.readSetting(setting{object.Operand[*object.Str](args[0]).Name(), object.Strings(c, args[1]), object.Strings(c, args[2])})
			return object.None
		},
		"reads_past(what)": func(_ *object.Context, args []object.Value) object.Value {
			if w := m.changeWatcher(); w != nil && w.isActive() {
				m.forgoProof(object.Operand[*object.Str](args[0]).Name()+" depends on earlier calls, which are not explored", nil)
			}
			return object.None
		},
		"may_have_changed(*values)": func(c *object.Context, values []object.Value) object.Value {
			hasChanged := func(v object.Value) bool { return input.MayHaveChanged(c, v) }
			return object.Bool(m.state.UserFrame() != nil && slices.ContainsFunc(values, hasChanged))
		},
		"is_in_import()": func(*object.Context, []object.Value) object.Value {
			for f := range m.state.allFrames {
				if f.Code.Kind == ir.ModuleBody {
					return object.True
				}
			}
			return object.Bool(m.state.phase == importing)
		},
		"is_ranking()": func(*object.Context, []object.Value) object.Value {
			return object.Bool(m.ProvesTermination && m.state.isAbstract())
		},
		"written_number(text)": func(_ *object.Context, args []object.Value) object.Value {
			return object.OrNone(object.Operand[*object.Str](args[0]).WrittenNumber())
		},
	}
}

// usually decides cond, and makes the side on which it is false wait until the allowance has doubled rarity times.
func (m *Machine) usually(cond *term.Term, rarity int) bool {
	holds, sibling := m.split(cond)
	if sibling != nil {
		if depth := int32(FirstAllowance) << rarity; depth > sibling.Depth {
			sibling.Depth, sibling.DeepAt = depth, Site{} // no loop is to blame
		}
		m.state.Watcher.Forked(m.state, sibling, cond)
	}
	return holds
}

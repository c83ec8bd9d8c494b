package machine

import (
	"cmp"

	"pinaka-go/explore/internal/object"
)

// RecursionLimit returns the depth at which s raises RecursionError, or 0 if there is none.
func (m *Machine) RecursionLimit(s *State) int { return m.recursionLimitIn(s, s.Frame) }

// recursionLimitIn is RecursionLimit for a frame that may not have been entered yet.
func (m *Machine) recursionLimitIn(s *State, f *Frame) int {
	limit := m.Options.RecursionLimit
	if limit == 0 && f != nil && f.guarded {
		limit = m.Options.CaughtRecursionLimit
	}
	if limit > 0 && s.recursionLimit > 0 {
		return s.recursionLimit
	}
	return limit
}

// IsPastCaughtLimit reports whether s is deeper than a call could be whose RecursionError may be caught.
func (m *Machine) IsPastCaughtLimit(s *State) bool {
	return int(s.Frame.Depth) > cmp.Or(s.recursionLimit, m.Options.CaughtRecursionLimit)
}

// Nesting counts the calls that are under way, in each way that CPython limits.
type Nesting [2]int64

// Nesting counts the most frames that CPython may have down to f, and what they take of its C stack.
func (f *Frame) Nesting() Nesting {
	return Nesting{int64(f.Depth + mostFrames*f.modelled), int64(f.cStack)}
}

// NestingLimit is the most that surely raises no RecursionError, if s has a recursion limit.
func (m *Machine) NestingLimit(s *State) Nesting {
	return Nesting{int64(m.RecursionLimit(s)), mostCStack}
}

func (m *Machine) recursionIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"recursion_limit()": func(*object.Context, []object.Value) object.Value {
			if m.Options.RecursionLimit == 0 {
				return object.NotModelled("the recursion limit, which is switched off,")
			}
			return object.Int(m.RecursionLimit(m.state))
		},
		"set_recursion_limit(limit)": func(_ *object.Context, args []object.Value) object.Value {
			limit, ok := args[0].(object.Int)
			if !ok || int(limit) <= int(m.state.Frame.Depth) {
				return object.NotModelled("a recursion limit that is symbolic, or below the present depth,")
			}
			m.state.recursionLimit = int(limit)
			return object.None
		},
	}
}

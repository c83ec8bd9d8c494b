package term

import "maps"

const (
	// maxUnroll is the largest constant range that First writes out.
	maxUnroll = 32
	// maxNesting caps the depth of binders. Levels below it are the indices of finished terms;
	// those above stand in for an index while its predicate is being built.
	maxNesting = 32
)

// First returns the least i in [0, n) for which pred holds, else max(n, 0). It may call pred
// several times, and the index that pred is given must not outlive the call.
func (t *Table) First(n *Term, pred func(i *Term) *Term) *Term {
	end := t.Max(n, t.Int(0))
	if count, ok := end.Int64(); ok && count <= maxUnroll {
		result, conds := end, t.unroll(count, pred)
		for i := len(conds) - 1; i >= 0; i-- {
			result = t.Ite(conds[i], t.Int(int64(i)), result)
		}
		return result
	}
	standIn, body := t.open(pred)
	if body.free&standIn.free == 0 {
		return t.Ite(t.And(t.Gt(n, t.Int(0)), body), t.Int(0), end)
	}
	return t.bind(n, standIn, body)
}

// Any reports whether pred holds for some i in [0, n).
func (t *Table) Any(n *Term, pred func(i *Term) *Term) *Term {
	if count, ok := n.Int64(); ok && count <= maxUnroll {
		return t.Or(t.unroll(count, pred)...)
	}
	standIn, body := t.open(pred)
	if body.free&standIn.free == 0 {
		return t.And(t.Gt(n, t.Int(0)), body)
	}
	return t.Lt(t.bind(n, standIn, body), n)
}

// All reports whether pred holds for every i in [0, n).
func (t *Table) All(n *Term, pred func(i *Term) *Term) *Term {
	if count, ok := n.Int64(); ok && count <= maxUnroll {
		return t.And(t.unroll(count, pred)...)
	}
	return t.Not(t.Any(n, func(i *Term) *Term { return t.Not(pred(i)) }))
}

func (t *Table) unroll(count int64, pred func(i *Term) *Term) []*Term {
	var conds []*Term
	for i := range count {
		conds = append(conds, pred(t.Int(i)))
	}
	return conds
}

// open builds pred's body over a stand-in for the index.
func (t *Table) open(pred func(i *Term) *Term) (standIn, body *Term) {
	standIn = t.index(maxNesting + t.openBinders)
	t.openBinders++
	defer func() { t.openBinders-- }()
	return standIn, pred(standIn)
}

// bind replaces the stand-in by the lowest level above the binders that it occurs under. That
// depends on the body alone, so terms that differ only in their indices' names are one.
func (t *Table) bind(n, standIn, body *Term) *Term {
	level := 0
	Walk(func(u *Term) bool {
		inside := u.free&standIn.free != 0
		if inside && u.op == OpFirst {
			level = max(level, int(u.args[1].num.small)+1)
		}
		return inside
	}, body)
	for body.free&(1<<level) != 0 {
		level++
	}
	index := t.index(level)
	t.openBinders++ // keeps the binders within from taking the same stand-in
	defer func() { t.openBinders-- }()
	return t.node(OpFirst, Int, n, index, t.Substitute(body, map[*Term]*Term{standIn: index}))
}

func (t *Table) index(level int) *Term {
	if t.indices[level] == nil {
		t.indices[level] = t.intern(OpBound, Int, nil, N(int64(level)), nil, nil)
	}
	return t.indices[level]
}

// Instantiate returns the predicate of an OpFirst at the index. It has its meaning only where the
// index is not negative.
func (t *Table) Instantiate(first, index *Term) *Term {
	return t.Substitute(first.args[2], map[*Term]*Term{first.args[1]: index})
}

// Substitute replaces subterms of a all at once, and simplifies. The keys should be atoms, such as
// variables. A replacement has its meaning only where it lies within the bounds of its key.
func (t *Table) Substitute(a *Term, replacements map[*Term]*Term) *Term {
	s := substitution{table: t, replacements: replacements, done: map[*Term]*Term{}}
	for key := range replacements {
		s.closedKeys = s.closedKeys || key.free == 0
		s.levels |= key.free
	}
	return s.apply(a)
}

// Expand is Substitute, and also replaces each application for which define returns a term. Define is
// given the new operands.
func (t *Table) Expand(a *Term, replacements map[*Term]*Term, define func(*Symbol, []*Term) *Term) *Term {
	s := substitution{table: t, replacements: map[*Term]*Term{}, done: map[*Term]*Term{}, closedKeys: true, define: define}
	maps.Copy(s.replacements, replacements)
	return s.apply(a)
}

type substitution struct {
	table        *Table
	replacements map[*Term]*Term
	done         map[*Term]*Term
	closedKeys   bool   // whether some key mentions no index
	levels       uint64 // the indices that the keys mention
	define       func(*Symbol, []*Term) *Term
}

func (s *substitution) apply(a *Term) *Term {
	if !s.closedKeys && a.free&s.levels == 0 {
		return a
	}
	if result := s.replacements[a]; result != nil {
		return result
	}
	if len(a.args) == 0 {
		return a
	}
	if s.done[a] == nil {
		s.done[a] = s.rebuild(a)
	}
	return s.done[a]
}

func (s *substitution) rebuild(a *Term) *Term {
	if a.op == OpFirst {
		return s.rebind(a)
	}
	args, changed := make([]*Term, len(a.args)), false
	for i, arg := range a.args {
		args[i] = s.apply(arg)
		changed = changed || args[i] != arg
	}
	if a.op == OpApply && s.define != nil {
		if defined := s.define(a.symbol, args); defined != nil {
			return defined
		}
	}
	if !changed {
		return a
	}
	return s.table.Rebuild(a, args)
}

// rebind substitutes in an OpFirst, renaming its index so that no replacement is captured.
func (s *substitution) rebind(first *Term) *Term {
	n, index, body := s.apply(first.args[0]), first.args[1], first.args[2]
	// What does not mention the index is done outside the binder, and so only once.
	inner := maps.Clone(s.replacements)
	outside := map[*Term]*Term{}
	Walk(func(u *Term) bool {
		if u.free == 0 {
			outside[u] = s.apply(u)
		}
		return u.free != 0
	}, body)
	return s.table.First(n, func(i *Term) *Term {
		inner[index] = i
		within := substitution{s.table, inner, maps.Clone(outside), s.closedKeys, s.levels | index.free, s.define}
		return within.apply(body)
	})
}

// Rebuild returns a's operation on other operands, simplified. a has operands and is no OpFirst.
func (t *Table) Rebuild(a *Term, args []*Term) *Term {
	switch a.op {
	case OpApply:
		return t.Apply(a.symbol, args...)
	case OpIte:
		return t.Ite(args[0], args[1], args[2])
	case OpAnd, OpOr:
		return t.connect(a.op, args)
	case OpSum:
		return t.Sum(a.num, a.coefs, args)
	case OpFloor, OpCeil, OpTrunc, OpHalfEven:
		return t.Round(RoundingMode(a.op), args[0])
	default:
		if len(args) == 1 {
			return unaryConstructors[a.op](t, args[0])
		}
		return binaryConstructors[a.op](t, args[0], args[1])
	}
}

var unaryConstructors = [...]func(*Table, *Term) *Term{
	OpNot: (*Table).Not, OpAbs: (*Table).Abs, OpBitLength: (*Table).BitLength, OpBitCount: (*Table).BitCount,
	OpIsNaN: (*Table).IsNaN, OpIsInf: (*Table).IsInf, OpSignBit: (*Table).SignBit,
	OpFNeg: (*Table).Neg, OpFAbs: (*Table).Abs, OpSqrt: (*Table).Sqrt,
	OpToFloat: (*Table).ToFloat, OpToInt: (*Table).ToInt,
}

var binaryConstructors = [...]func(*Table, *Term, *Term) *Term{
	OpIff: (*Table).Eq, OpEq: (*Table).Eq, OpLe: (*Table).Le,
	OpMul: (*Table).Mul, OpFloorDiv: (*Table).FloorDiv, OpMod: (*Table).Mod,
	OpMin: (*Table).Min, OpMax: (*Table).Max, OpPow: (*Table).Pow, OpShl: (*Table).Shl, OpShr: (*Table).Shr,
	OpBitAnd: (*Table).BitAnd, OpBitOr: (*Table).BitOr, OpBitXor: (*Table).BitXor,
	OpFEq: (*Table).Eq, OpFLt: (*Table).Lt, OpFLe: (*Table).Le,
	OpFAdd: (*Table).Add, OpFSub: (*Table).Sub, OpFMul: (*Table).Mul, OpFDiv: (*Table).Div,
	OpFmod: (*Table).Fmod, OpRatio: (*Table).Ratio,
}

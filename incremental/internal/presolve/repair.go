package presolve

import (
	"slices"

	"pinaka-go/incremental/term"
)

const (
	// plainMoves is how many moves of a repair take the obvious choice, before chance has a say.
	plainMoves = 3
	// minMoves is how many moves a repair may make, beyond two for each node that it meets.
	minMoves = 8
)

// repairer is one attempt to bring every value into its domain.
type repairer struct {
	*Facts
	moves int
}

// repair changes the model until it satisfies the path. If it cannot, it restores the model and
// returns the nodes to blame: those out of their domains at the start and on the way.
func (f *Facts) repair() (blamed []*node) {
	r := repairer{Facts: f}
	limit := f.work + (f.Budget-f.work)/3
	var buffer [16]*node
	tried := buffer[:0]
	for f.journal = f.journal[:0]; !f.satisfied(); r.moves++ {
		n := slices.MinFunc(f.suspects, func(a, b *node) int { return a.order - b.order })
		if !slices.Contains(tried, n) {
			tried = append(tried, n)
		}
		if r.moves > minMoves+2*len(tried) || r.moves > 0 && f.work > limit || f.conflict {
			f.takeBack(0)
			f.satisfied()
			return append(slices.Clone(f.suspects), tried...)
		}
		r.fix(n)
	}
	return nil
}

// chance is true once in n times, and never during the first moves.
func (r *repairer) chance(n int) bool { return r.moves >= plainMoves && r.draw(n) == 0 }

// draw returns a pseudo-random number below n. Runs are repeatable.
func (f *Facts) draw(n int) int {
	f.random = f.random*6364136223846793005 + 1442695040888963407
	return int(f.random>>33) % n
}

// fix makes a move towards bringing n into its domain.
func (r *repairer) fix(n *node) {
	before := len(r.journal)
	if n.hasValue() {
		want := n.value
		if want.Sort() == term.Int && n.bounds.Contains(want.Num()) && r.moves > 0 {
			// The next value along may be another's, so jump further with each move.
			want = term.NumValue(want.Num().Add(term.N(int64(r.draw(4*r.moves+1) - 2*r.moves))))
		}
		r.aim(n, want)
		r.refresh()
	}
	if !r.admits(n, n.value) && (len(r.journal) == before || r.chance(4)) {
		r.probe(n)
	}
}

// aim moves the model so that n may take the value in its domain that is nearest to want.
func (r *repairer) aim(n *node, want term.Value) {
	if r.work++; n.op == term.OpConst || !n.hasValue() || !all(n.args, (*node).hasValue) || r.exhausted() {
		return
	}
	switch want.Sort() {
	case term.Int:
		want = term.NumValue(r.nearest(n, want.Num()))
	case term.Bool:
		want = term.BoolValue(n.bounds.Clamp(want.Num()).Is(1))
	case term.Float:
		want = term.FloatValue(n.floats.nearest(want.Float()))
	}
	switch {
	case want.Equal(n.value):
	case n.isInput():
		r.set(r.cellOf(n), want)
	case n.isTabulated():
		r.aimArgument(n, want.Num())
	case n.op == term.OpApply:
	case n.op == term.OpIte:
		r.aimChoice(n, want)
	case want.Sort() == term.Bool:
		r.aimPredicate(n, want.Bool())
	case want.Sort() == term.Float:
		r.aimFloat(n, want.Float())
	default:
		r.aimInteger(n, want.Num())
	}
}

func (r *repairer) aimAt(n *node, want term.Num) { r.aim(n, term.NumValue(want)) }

// choose returns the position of the operand to move among those that pass the test, or -1. It
// spares the one that has just moved, and prefers one that few nodes depend on.
func (r *repairer) choose(n *node, test func(i int) bool) int {
	best, least := -1, 0
	for i, arg := range n.args {
		if arg.op == term.OpConst || arg.only().Known() && arg.only().Equal(arg.value) || !test(i) {
			continue
		}
		cost := min(len(arg.parents), 8) + pick(arg.isInput(), 0, 8) + pick(arg == n.culprit, 32, 0)
		if r.chance(12) {
			cost = 0
		}
		if best < 0 || cost <= least {
			best, least = i, cost
		}
	}
	return best
}

func anyOperand(int) bool { return true }

func (r *repairer) aimChoice(n *node, want term.Value) {
	cond := n.args[0]
	taken, other := n.args[pick(cond.value.Bool(), 1, 2)], n.args[pick(cond.value.Bool(), 2, 1)]
	if !cond.only().Known() && (!r.admits(taken, want) || other.value.Equal(want) || r.chance(3)) {
		r.aim(cond, term.BoolValue(!cond.value.Bool()))
		taken = other
	}
	r.aim(taken, want)
}

func (r *repairer) aimPredicate(n *node, want bool) {
	a := n.args[0]
	switch op := n.op; {
	case op == term.OpNot:
		r.aim(a, term.BoolValue(!want))
	case op == term.OpAnd && want || op == term.OpOr && !want:
		for _, arg := range n.args {
			r.aim(arg, term.BoolValue(want))
		}
	case op == term.OpAnd || op == term.OpOr || op == term.OpIff:
		if i := r.choose(n, anyOperand); i >= 0 {
			r.aim(n.args[i], term.BoolValue(!n.args[i].value.Bool()))
		}
	case op == term.OpEq || op == term.OpLe:
		k := n.args[1].value.Num()
		if !want {
			k = k.Add(pick(op == term.OpEq && (a.bounds.AllAtMost(k) || r.chance(2)), term.N(-1), one))
		}
		r.aimAt(a, k)
	default:
		r.aimFloatPredicate(n, want)
	}
}

func (r *repairer) aimInteger(n *node, want term.Num) {
	a, b := n.args[0], n.args[len(n.args)-1]
	x, y := a.value.Num(), b.value.Num()
	switch n.op {
	case term.OpSum:
		r.aimSum(n, want.Sub(n.value.Num()))
	case term.OpFirst:
		r.aimFirst(n, want)
	case term.OpAbs:
		r.aimAt(a, pick(!r.admits(a, term.NumValue(want)) || x.Sign() < 0 && a.bounds.Contains(want.Neg()), want.Neg(), want))
	case term.OpMin, term.OpMax:
		r.aimExtreme(n, want)
	case term.OpMul:
		r.aimProduct(n, want)
	case term.OpFloorDiv:
		r.aimAt(a, want.Mul(y).Add(x.Mod(y)))
	case term.OpMod:
		if want.Mod(y).Equal(want) && !y.Is(0) || b.op == term.OpConst {
			r.aimAt(a, x.Add(want).Sub(n.value.Num()))
		} else {
			y = r.nearest(b, want.Add(term.N(int64(want.Sign()))))
			r.aimAt(b, y)
			r.aimAt(a, x.Add(want).Sub(x.Mod(y)))
		}
	case term.OpToInt:
		r.aim(a, term.FloatValue(want.Float()))
	case term.OpBitLength, term.OpBitCount:
		if bits, ok := want.Int64(); ok && bits < maxValueBits {
			r.aimAt(a, term.PowerOfTwo(int(bits)).Sub(one))
		}
	case term.OpBitXor:
		r.aim(a, term.Compute(n.op, term.NumValue(want), b.value))
	default:
	}
}

// aimSum shares the change among the operands, each taking what its domain allows.
func (r *repairer) aimSum(n *node, change term.Num) {
	var used uint64
	for tries := 0; tries < 8 && !change.Is(0); tries++ {
		unused := func(i int) bool { return used&(1<<(i%64)) == 0 }
		i := r.choose(n, func(i int) bool { return unused(i) && change.Mod(n.coefs[i]).Is(0) })
		if i < 0 {
			if i = r.choose(n, unused); i < 0 {
				return
			}
		}
		used |= 1 << (i % 64)
		arg, coef := n.args[i], n.coefs[i]
		// Rounding away from zero overshoots, which suits an inequality.
		steps := pick(change.Sign() == coef.Sign(), change.CeilDiv(coef), change.Div(coef))
		target := r.nearest(arg, arg.value.Num().Add(steps))
		r.aimAt(arg, target)
		change = change.Sub(target.Sub(arg.value.Num()).Mul(coef))
	}
}

func (r *repairer) aimExtreme(n *node, want term.Num) {
	past := func(k term.Num) bool { return pick(n.op == term.OpMin, k.Less(want), want.Less(k)) }
	if past(n.value.Num()) {
		for _, arg := range n.args {
			if past(arg.value.Num()) {
				r.aimAt(arg, want)
			}
		}
	} else if i := r.choose(n, func(i int) bool { return n.args[i].bounds.Contains(want) }); i >= 0 {
		r.aimAt(n.args[i], want)
	}
}

func (r *repairer) aimProduct(n *node, want term.Num) {
	i := r.choose(n, anyOperand)
	if i < 0 {
		return
	}
	a, b := n.args[i], n.args[1-i]
	rising, y := n.value.Num().Less(want), b.value.Num()
	if a == b {
		root := squareRoot(want.Abs())
		if rising && root.Mul(root).Less(want) {
			root = root.Add(one)
		}
		r.aimAt(a, pick(a.bounds.Contains(root) && !r.chance(3), root, root.Neg()))
		return
	}
	if y.Is(0) {
		y = r.nearest(b, pick(b.bounds.AllAtMost(zero), term.N(-1), one))
		r.aimAt(b, y)
	}
	r.aimAt(a, pick(rising == (y.Sign() > 0), want.CeilDiv(y), want.Div(y)))
}

// aimFirst makes the predicate fail where it first holds, or hold earlier, or changes the range.
func (r *repairer) aimFirst(n *node, want term.Num) {
	size, at := n.args[0], n.value.Num()
	later := at.Less(want)
	if later && !at.Less(size.value.Num()) || !later && r.admits(size, term.NumValue(want)) && r.chance(3) {
		r.aimAt(size, want)
		return
	}
	r.refresh() // the new nodes take their values from their operands
	r.aim(r.node(r.table.Instantiate(n.term, r.table.Num(at.Min(want)))), term.BoolValue(!later))
}

package witness

import (
	"slices"

	"pinaka-go/incremental/term"
)

// value is a constant, plus perhaps a multiple of what a chain of tables makes of one cell.
type value struct {
	term.Value
	cell    *cell
	factor  term.Num
	through *chain
}

// chain is a function that has Pieces, applied to what the inner ones give.
type chain struct {
	function *term.Symbol
	inner    *chain
}

func (c *chain) at(k int64) term.Num {
	if c == nil {
		return term.N(k)
	}
	return c.function.Eval([]term.Value{term.NumValue(c.inner.at(k))}).Num()
}

// operand is a multiple of a cell in a sum.
type operand struct {
	cell    *cell
	through *chain
	factor  term.Num
}

var one, minusOne = term.N(1), term.N(-1)

// concrete returns a value as a constant, for which its cell has to be fixed.
func (s *Searcher) concrete(v value) term.Value {
	if v.cell == nil {
		return v.Value
	}
	return term.NumValue(v.Num().Add(v.factor.Mul(v.through.at(s.fix(v.cell)))))
}

// apply evaluates an application. A Bool that depends on a cell is an Int that is 0 or 1.
func (s *Searcher) apply(n *node) value {
	symbol := n.term.Symbol()
	var buffer [2]term.Value
	args := buffer[:0]
	for _, arg := range n.args {
		v := s.eval(arg, leaning{})
		if symbol.Pieces != nil && v.cell != nil && v.Num().Is(0) && v.factor.Is(1) && v.cell.isPoint && codePoints.Within(symbol.Pieces().Domain()) {
			return value{term.IntValue(0), v.cell, one, &chain{symbol, v.through}}
		}
		args = append(args, s.concrete(v))
	}
	switch {
	case s.failed:
		return value{}
	case symbol.Eval != nil:
		s.work -= 4
		return s.known(symbol.Eval(slices.Clone(args)))
	}
	c := s.cellAt(symbol, args)
	if symbol.Sort == term.Float {
		s.partial = true // only the hint's value is tried
		return value{Value: c.preferred}
	}
	return value{term.IntValue(0), c, one, nil}
}

// maxBits caps the values that are computed with.
const maxBits = 1 << 15

func (s *Searcher) known(v term.Value) value {
	size := v.Num().BitLen()
	if s.work -= size / 64; !v.Known() || size > maxBits {
		s.giveUp()
	}
	return value{Value: v}
}

func (s *Searcher) arithmetic(n *node) value {
	if n.op == term.OpSum {
		base, total := len(s.operands), n.term.Offset()
		for i, arg := range n.args {
			total = total.Add(s.gather(base, n.term.Coefs()[i], s.eval(arg, leaning{})))
		}
		return s.collect(base, total)
	}
	a := s.eval(n.args[0], leaning{})
	b := s.eval(n.args[len(n.args)-1], leaning{})
	switch {
	case s.failed:
		return value{}
	case n.op == term.OpMin || n.op == term.OpMax:
		return pick(s.test(s.combine(a, minusOne, b), term.AtLeast(1), leaning{}) == (n.op == term.OpMax), a, b)
	case n.op == term.OpAbs:
		return s.combine(value{}, pick(s.test(a, term.AtLeast(0), leaning{}), one, minusOne), a)
	}
	return s.known(term.Compute(n.op, s.concrete(a), s.concrete(b)))
}

// combine returns a + k * b.
func (s *Searcher) combine(a value, k term.Num, b value) value {
	base := len(s.operands)
	return s.collect(base, s.gather(base, one, a).Add(s.gather(base, k, b)))
}

// gather adds k * v to the sum whose operands start at base. It returns the part that is constant.
func (s *Searcher) gather(base int, k term.Num, v value) term.Num {
	if v.cell != nil {
		at := slices.IndexFunc(s.operands[base:], func(o operand) bool { return o.cell == v.cell && o.through == v.through })
		if at < 0 {
			at, s.operands = len(s.operands)-base, append(s.operands, operand{cell: v.cell, through: v.through})
		}
		o := &s.operands[base+at]
		o.factor = o.factor.Add(k.Mul(v.factor))
	}
	return k.Mul(v.Num())
}

// collect ends a sum. It fixes every cell but one, and a length sooner than another, as its hint is the best.
func (s *Searcher) collect(base int, total term.Num) value {
	operands := s.operands[base:]
	s.operands = s.operands[:base]
	kept, best := -1, 0
	for i, o := range operands {
		rank := pick(o.cell.symbol.Role == term.InputLength, 2, 3)
		if left := o.cell.top().values; left.Min() == left.Max() {
			rank = 1
		}
		if !o.factor.Is(0) && rank >= best {
			kept, best = i, rank
		}
	}
	if kept < 0 {
		return value{Value: term.NumValue(total)}
	}
	for i, o := range operands {
		if i != kept && !o.factor.Is(0) {
			total = total.Add(o.factor.Mul(o.through.at(s.fix(o.cell))))
		}
	}
	return value{term.NumValue(total), operands[kept].cell, operands[kept].factor, operands[kept].through}
}

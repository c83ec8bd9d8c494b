package presolve

import (
	"slices"

	"pinaka-go/incremental/term"
)

// Limits on a system of inequalities. What exceeds them is left out, which only weakens it.
const (
	maxColumns = 24
	maxRows    = 96
	maxFactor  = 1 << 30 // so that combining two rows cannot overflow
	maxBound   = 1 << 20 // a bound beyond it, as propagation round a cycle leaves, is loosened to it
)

// row is a linear expression over the columns. In a system it is at least 0.
type row struct {
	coefs    [maxColumns]int32
	constant int64
	invalid  bool // it did not fit
}

// plus returns r + k * s.
func (r row) plus(k int64, s row) row {
	fits := func(n int64) bool { return -maxFactor <= n && n <= maxFactor }
	r.constant += k * s.constant
	r.invalid = r.invalid || s.invalid || !fits(k) || !fits(r.constant)
	for i, coef := range s.coefs {
		if coef != 0 {
			sum := int64(r.coefs[i]) + k*int64(coef)
			r.coefs[i], r.invalid = int32(sum), r.invalid || !fits(sum)
		}
	}
	return r
}

// plusNum is plus for a factor of any size.
func (r row) plusNum(k term.Num, s row) row {
	small, ok := k.Int64()
	r.invalid = r.invalid || !ok
	return r.plus(small, s)
}

var unit = row{constant: 1}

// column is an atom, or its quotient by a constant.
type column struct {
	node    *node
	divisor term.Num
}

// system is a conjunction of linear inequalities over integers.
type system struct {
	columns     []column
	rows        []row
	contradicts bool
}

// isLinearlyInfeasible tries to refute the inequalities around the blamed nodes, by Fourier-Motzkin
// elimination. It finds what bounds and differences cannot, such as lo <= (lo + hi) // 2.
func (f *Facts) isLinearlyInfeasible(blamed []*node) bool {
	s := &f.system
	s.columns, s.rows, s.contradicts = s.columns[:0], s.rows[:0], false
	for _, n := range f.neighbourhood(blamed, true) {
		if n.term.Sort() == term.Int {
			s.describe(n)
		}
	}
	for len(s.rows) > 1 && !s.contradicts && !f.exhausted() {
		f.work += s.eliminate(s.cheapestColumn())
	}
	return s.contradicts
}

// describe adds what n's bounds and its operation say.
func (s *system) describe(n *node) {
	if n.op == term.OpSum && !n.narrowed {
		return
	}
	self := s.express(n, maxNested)
	s.bound(self, n.bounds)
	operand := func(i int) row { return s.express(n.args[i], maxNested) }
	switch n.op {
	case term.OpFloorDiv, term.OpMod:
		s.describeDivision(n, self, operand(0))
	case term.OpAbs:
		s.add(self.plus(1, operand(0)))
		s.add(self.plus(-1, operand(0)))
	case term.OpMax:
		s.add(self.plus(-1, operand(0)))
		s.add(self.plus(-1, operand(1)))
	case term.OpMin:
		s.add(operand(0).plus(-1, self))
		s.add(operand(1).plus(-1, self))
	case term.OpFirst:
		if n.args[0].bounds.AllAtLeast(zero) {
			s.add(operand(0).plus(-1, self))
		}
	default:
	}
}

func (s *system) describeDivision(n *node, self, dividend row) {
	a, b := n.args[0].bounds, n.args[1].bounds
	if k, ok := n.divisor(); ok {
		remainder := dividend.plusNum(k.Neg(), s.variable(column{n.args[0], k}))
		s.bound(remainder, term.Span(zero, k.Sub(one)))
		if n.op == term.OpMod {
			s.bound(remainder.plus(-1, self), term.Point(zero))
		}
		return
	}
	if a.AllAtLeast(zero) && b.AllAtLeast(zero) {
		s.add(dividend.plus(-1, self))
	}
	if n.op == term.OpMod && !b.Contains(zero) {
		gap := s.express(n.args[1], maxNested).plus(-1, self)
		s.bound(gap, pick(b.AllAtLeast(one), term.AtLeast(1), term.AtLeast(1).Neg()))
	}
}

// maxNested is how many levels of sums within sums are written out.
const maxNested = 2

// express returns n over the columns.
func (s *system) express(n *node, depth int) row {
	switch {
	case n.op == term.OpSum && depth > 0 && len(n.args) <= maxColumns:
		r := row{}.plusNum(n.offset, unit)
		for i, arg := range n.args {
			r = r.plusNum(n.coefs[i], s.express(arg, depth-1))
		}
		return r
	case n.op == term.OpConst:
		return row{}.plusNum(n.value.Num(), unit)
	case n.op == term.OpFloorDiv:
		if k, ok := n.divisor(); ok {
			return s.variable(column{n.args[0], k})
		}
	}
	return s.variable(column{n, one})
}

func (s *system) variable(c column) (r row) {
	i := slices.Index(s.columns, c)
	if i < 0 && len(s.columns) == maxColumns {
		return row{invalid: true}
	}
	if i < 0 {
		i, s.columns = len(s.columns), append(s.columns, c)
	}
	r.coefs[i] = 1
	return r
}

func (s *system) bound(r row, bounds term.Interval) {
	if lo, ok := bounds.Min(); ok {
		s.add(r.plusNum(lo.Min(term.N(maxBound)).Neg(), unit))
	}
	if hi, ok := bounds.Max(); ok {
		s.add(row{}.plusNum(hi.Max(term.N(-maxBound)), unit).plus(-1, r))
	}
}

// add records r >= 0. Dividing by the common factor rounds the constant, as the columns are integers.
func (s *system) add(r row) {
	if r.invalid {
		return
	}
	var g int32
	for _, coef := range r.coefs {
		for rest := max(coef, -coef); rest != 0 && g != 1; {
			g, rest = rest, g%rest
		}
	}
	if g == 0 {
		s.contradicts = s.contradicts || r.constant < 0
		return
	}
	if g > 1 {
		for i := range r.coefs {
			r.coefs[i] /= g
		}
		r.constant, _ = term.N(r.constant).Div(term.N(int64(g))).Int64()
	}
	for i := range s.rows {
		if known := &s.rows[i]; known.coefs == r.coefs {
			known.constant = min(known.constant, r.constant)
			return
		}
	}
	if len(s.rows) < maxRows {
		s.rows = append(s.rows, r)
	}
}

// cheapestColumn returns the column in use whose elimination adds the fewest rows.
func (s *system) cheapestColumn() int {
	best, least := -1, 0
	for c := range s.columns {
		above, below := 0, 0
		for i := range s.rows {
			above += pick(s.rows[i].coefs[c] < 0, 1, 0)
			below += pick(s.rows[i].coefs[c] > 0, 1, 0)
		}
		if cost := above*below - above - below; above+below > 0 && (best < 0 || cost < least) {
			best, least = c, cost
		}
	}
	return best
}

// eliminate replaces the rows that mention a column by the sums that cancel it. It returns the work.
func (s *system) eliminate(c int) (work int) {
	var buffer [16]row
	bounding := buffer[:0]
	s.rows = slices.DeleteFunc(s.rows, func(r row) bool {
		if r.coefs[c] != 0 {
			bounding = append(bounding, r)
		}
		return r.coefs[c] != 0
	})
	for _, lower := range bounding {
		for i := 0; i < len(bounding) && lower.coefs[c] > 0; i++ {
			if upper := bounding[i]; upper.coefs[c] < 0 {
				s.add(row{}.plus(-int64(upper.coefs[c]), lower).plus(int64(lower.coefs[c]), upper))
				work += 2
			}
		}
	}
	return work + len(s.rows)
}

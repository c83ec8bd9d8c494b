package incremental

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"time"
	"unicode"

	"pinaka-go/incremental/term"
)

const (
	// shrinkWork caps the conditions that one pass evaluates.
	shrinkWork = 200_000
	// shrinkQueries caps the questions to Z3.
	shrinkQueries = 12
	shrinkTime    = time.Second
)

// Shrink returns a model of p that reads well, given any: short sequences, integers near 0, round
// floats, and code points near 'a'. It leaves m as it is.
func (s *Solver) Shrink(p *Path, m *term.Model) *term.Model {
	k := shrinker{Solver: s, conds: p.Conds(), model: m.Clone(), deadline: s.now().Add(shrinkTime)}
	k.simplify()
	if k.minimize(p) {
		k.simplify()
	}
	return k.model
}

// A shrinker changes its model only in ways that keep the conditions true.
type shrinker struct {
	*Solver
	conds    []*term.Term
	model    *term.Model
	work     int
	deadline time.Time
}

func (k *shrinker) exhausted() bool {
	return k.work <= 0 || k.ctx.Err() != nil || k.now().After(k.deadline)
}

func (k *shrinker) valid() bool {
	k.work -= len(k.conds)
	return satisfies(k.model, k.conds, solveSteps)
}

// simplify improves cell after cell, by evaluation alone.
func (k *shrinker) simplify() {
	const passes = 3
	k.work = shrinkWork
	k.simplifyDefaults()
	for pass, changed := 0, true; changed && pass < passes; pass++ {
		changed = false
		cells := cellsRead(k.model, k.conds, solveSteps)
		// Variables come first, since lengths are among them.
		slices.SortStableFunc(cells, func(a, b cell) int { return cmp.Compare(len(a.args), len(b.args)) })
		for _, c := range cells {
			if equals := k.equals(c, cells); len(equals) > 1 {
				changed = k.improve(equals) || changed
			}
			changed = k.improve([]cell{c}) || changed
		}
	}
}

// simplifyDefaults gives plain values to the elements of which the path says nothing.
func (k *shrinker) simplifyDefaults() {
	cells := cellsRead(k.model, k.conds, solveSteps)
	plain := term.NewModel()
	for _, symbol := range inputsOf(k.conds) {
		if symbol.Arity > 0 {
			plain.SetDefault(symbol, plainest(symbol))
		}
	}
	for _, c := range cells {
		c.set(plain, c.get(k.model))
	}
	if satisfies(plain, k.conds, solveSteps) {
		k.model = plain
	}
}

// equals returns c and the cells of its kind that have its value: they may have to move together.
func (k *shrinker) equals(c cell, cells []cell) []cell {
	group, value := []cell{c}, c.get(k.model)
	for _, other := range cells {
		if other.get(k.model).Equal(value) && isCodePoint(other.symbol) == isCodePoint(c.symbol) &&
			term.CellOf(other.symbol, other.args) != term.CellOf(c.symbol, c.args) {
			group = append(group, other)
		}
	}
	return group
}

// improve gives cells that have one value a plainer one, and reports whether it could.
func (k *shrinker) improve(cells []cell) bool {
	old := cells[0].get(k.model)
	for _, value := range plainer(cells[0].symbol, old) {
		if value.Equal(old) {
			return false
		}
		if k.try(cells, value) {
			return true
		}
	}
	if old.Sort() != term.Int {
		return false
	}
	// Bisect between the plainest value, which fails, and the present one.
	bad, good := plainest(cells[0].symbol).Num(), old.Num()
	for term.N(1).Less(good.Sub(bad).Abs()) && !k.exhausted() {
		if middle := good.Add(bad).Div(term.N(2)); k.try(cells, term.NumValue(middle)) {
			good = middle
		} else {
			bad = middle
		}
	}
	return !good.Equal(old.Num())
}

func (k *shrinker) try(cells []cell, value term.Value) bool {
	if k.exhausted() || slices.ContainsFunc(cells, func(c cell) bool { return !c.admits(value) }) {
		return false
	}
	old := cells[0].get(k.model)
	for _, c := range cells {
		c.set(k.model, value)
	}
	if k.valid() {
		return true
	}
	for _, c := range cells {
		c.set(k.model, old)
	}
	return false
}

func isCodePoint(s *term.Symbol) bool {
	return s.Sort == term.Int && s.Range.Equal(term.Between(0, unicode.MaxRune))
}

func plainest(s *term.Symbol) term.Value {
	if isCodePoint(s) {
		return term.IntValue('a')
	}
	return s.Default()
}

// plainer returns values to try in place of old, the plainest first.
func plainer(s *term.Symbol, old term.Value) []term.Value {
	values := []term.Value{plainest(s)}
	switch {
	case isCodePoint(s):
		for _, r := range "bcdAB01 -!" {
			values = append(values, term.IntValue(int64(r)))
		}
	case s.Sort == term.Int:
		for n := int64(1); n <= 8; n++ {
			values = append(values, term.IntValue(n), term.IntValue(-n))
		}
	case s.Sort == term.Float:
		for _, f := range plainerFloats(old.Float()) {
			values = append(values, term.FloatValue(f))
		}
	}
	return values
}

func plainerFloats(old float64) []float64 {
	var floats []float64
	for _, f := range [...]float64{1, 2, 0.5, 3, 10, 0.1, 100, 1000, 1e-3, 1e6, 1e-9, 1e16, 1e-20, 1e100, 1e-100, 1e308} {
		floats = append(floats, f, -f)
	}
	for digits := range 16 {
		// Rounding may cross a bound that old just meets, so try both neighbours too.
		unit := math.Pow(10, math.Floor(math.Log10(math.Abs(old)))-float64(digits))
		for _, f := range [...]float64{old, old + unit, old - unit} {
			rounded, _ := strconv.ParseFloat(strconv.FormatFloat(f, 'e', digits, 64), 64)
			if !math.IsNaN(rounded) {
				floats = append(floats, rounded)
			}
		}
	}
	return floats
}

// minimize asks Z3 for smaller values of the integers that are still large, which evaluation cannot
// find when they are tied to others. It reports whether the model changed.
func (k *shrinker) minimize(p *Path) (changed bool) {
	k.work = shrinkWork
	queries := 0
	for _, c := range cellsRead(k.model, k.conds, solveSteps) {
		if c.symbol.Sort != term.Int || isCodePoint(c.symbol) {
			continue
		}
		args := make([]*term.Term, len(c.args))
		for i, arg := range c.args {
			args[i] = k.terms.Const(arg)
		}
		size := k.terms.Abs(k.terms.Apply(c.symbol, args...))
		for limit := term.N(4); limit.Less(c.get(k.model).Num().Abs()); limit = limit.Mul(limit) {
			if queries++; queries > shrinkQueries || k.exhausted() {
				return changed
			}
			smaller := p.child(k.terms.Le(size, k.terms.Num(limit)))
			if k.findModel(smaller, k.deadline.Sub(k.now()), func(q *query) Answer { return q.linearized(branchRounds) }) == Sat {
				k.model, changed = smaller.model.Clone(), true
			}
		}
		// Hold this one while the next is minimized.
		p = p.child(k.terms.Le(size, k.terms.Num(c.get(k.model).Num().Abs().Max(term.N(4)))))
	}
	return changed
}

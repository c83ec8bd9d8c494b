package incremental

import (
	"math"
	"math/rand/v2"
	"slices"

	"pinaka-go/incremental/term"
)

// A cell is a variable, or a function at fixed arguments.
type cell struct {
	symbol *term.Symbol
	args   []term.Value
}

func (c cell) get(m *term.Model) term.Value        { return m.Get(c.symbol, c.args...) }
func (c cell) set(m *term.Model, value term.Value) { m.Set(c.symbol, value, c.args...) }

func (c cell) admits(value term.Value) bool {
	return value.Sort() != term.Int || c.symbol.Range.Contains(value.Num())
}

// cellsRead returns the first cells that the evaluation of conds reads.
func cellsRead(m *term.Model, conds []*term.Term, steps int) []cell {
	const maxCells = 256
	var cells []cell
	seen := map[term.Cell]bool{}
	e := term.Evaluator{Steps: steps, Read: func(app *term.Term, args []term.Value) term.Value {
		if len(cells) < maxCells {
			if key := term.CellOf(app.Symbol(), args); !seen[key] {
				seen[key], cells = true, append(cells, cell{app.Symbol(), slices.Clone(args)})
			}
		}
		return m.Get(app.Symbol(), args...)
	}}
	for _, cond := range conds {
		e.Eval(cond)
	}
	return cells
}

// unmet returns the conditions that do not hold. It stops once there are more than limit.
func unmet(m *term.Model, conds []*term.Term, steps, limit int) (failed []*term.Term) {
	e := evaluator(m, steps)
	for i := len(conds) - 1; i >= 0 && len(failed) <= limit; i-- {
		if !e.Eval(conds[i]).Bool() {
			failed = append(failed, conds[i])
		}
	}
	return failed
}

// startingModel returns a model to change: the near miss, else the nearest ancestor's.
func (q *query) startingModel() *term.Model {
	m := q.nearMiss
	for p := q.path; m == nil && p != nil; p = p.parent {
		m = p.model
	}
	if m == nil {
		return term.NewModel()
	}
	return m.Clone()
}

// guess looks for a model in Go, by a seeded walk that changes one cell of an unmet condition at a
// time. It finds what has many models, however hard the operations are.
func (q *query) guess(tries int) Answer {
	const (
		steps  = 1 << 10
		wander = 16 // one in so many changes for the worse is kept, to leave a dead end
	)
	if !q.has(^quantified) {
		return Unknown
	}
	conds, m := q.path.Conds(), q.startingModel()
	pool := newValuePool(conds)
	failed := unmet(m, conds, steps, len(conds))
	for ; tries > 0 && len(failed) > 0 && !q.expired(); tries-- {
		cells := cellsRead(m, all(pick(pool.random, failed)), steps)
		if len(cells) == 0 {
			continue
		}
		c := pick(pool.random, cells)
		old := c.get(m)
		value := pool.next(old, pick(pool.random, cells).get(m))
		if !c.admits(value) {
			continue
		}
		c.set(m, value)
		limit := len(failed)
		if pool.random.IntN(wander) == 0 {
			limit++
		}
		if now := unmet(m, conds, steps, limit); len(now) <= limit {
			failed = now
		} else {
			c.set(m, old)
		}
	}
	if len(failed) == 0 && q.accept(m) {
		return Sat
	}
	return Unknown
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

// A valuePool draws values that tend to matter: small ones, the path's constants, and extremes.
type valuePool struct {
	random *rand.Rand
	ints   []term.Num
	floats []float64
}

func newValuePool(conds []*term.Term) *valuePool {
	p := &valuePool{
		random: rand.New(rand.NewPCG(1, 2)),
		ints:   []term.Num{term.N(0), term.N(100), term.N(exactInts), term.PowerOfTwo(64), term.PowerOfTwo(1024)},
		floats: []float64{0, 0.1, 0.5, 1e-20, 1e16, 1e-200, 1e200, math.SmallestNonzeroFloat64, math.MaxFloat64, math.Inf(1), math.NaN()},
	}
	term.Walk(func(t *term.Term) bool {
		if n, ok := t.Num(); ok {
			p.ints, p.floats = append(p.ints, n), append(p.floats, n.Float())
		} else if f, ok := t.FloatValue(); ok {
			p.ints, p.floats = append(p.ints, term.TruncNum(f)), append(p.floats, f)
		}
		return true
	}, conds...)
	return p
}

// next returns a value to try in place of old. other is that of a related cell.
func (p *valuePool) next(old, other term.Value) term.Value {
	switch {
	case old.Sort() == term.Bool:
		return term.BoolValue(!old.Bool())
	case other.Sort() == old.Sort() && !other.Equal(old) && p.random.IntN(8) == 0:
		return other
	case old.Sort() == term.Float:
		return term.FloatValue(p.nextFloat(old.Float()))
	}
	return term.NumValue(p.nextInt(old.Num()))
}

func (p *valuePool) around(radius int64) int64 { return p.random.Int64N(2*radius+1) - radius }

func (p *valuePool) nextInt(old term.Num) term.Num {
	switch p.random.IntN(6) {
	case 0:
		return old.Add(term.N(p.around(2)))
	case 1:
		return pick(p.random, p.ints).Add(term.N(p.around(2)))
	case 2:
		return term.PowerOfTwo(p.random.IntN(66)).Add(term.N(p.around(1)))
	case 3:
		return pick(p.random, p.ints).Mul(term.N(p.around(1000))).Div(term.N(1000))
	default:
		return term.N(p.around(2 << p.random.IntN(7)))
	}
}

func (p *valuePool) nextFloat(old float64) float64 {
	sign := pick(p.random, []float64{1, 1, -1})
	switch p.random.IntN(7) {
	case 0:
		return math.Nextafter(old, math.Inf(int(sign)))
	case 1:
		return old * pick(p.random, []float64{-1, 0.5, 2, 10})
	case 2:
		return sign * pick(p.random, p.floats) * p.random.Float64()
	case 3:
		return float64(p.around(1000)) / 10
	case 4:
		return float64(p.around(8))
	default:
		return sign * pick(p.random, p.floats)
	}
}

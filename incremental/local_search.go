package incremental

import (
	"math"
	"math/rand/v2"

	"pinaka-go/incremental/internal/theory"
	"pinaka-go/incremental/term"
)

// localSearch looks for a model by stochastic local search, as WalkSAT does: each move changes one cell
// of an unmet condition. It is seeded, and finds what has many models, however hard the operations are.
func (q *query) localSearch(tries int) Answer {
	const (
		steps  = 1 << 10
		wander = 16 // one in so many changes for the worse is kept, to leave a dead end
	)
	if !q.has(^theory.Quantified) {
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
		ints:   []term.Num{term.N(0), term.N(100), term.N(theory.ExactInts), term.PowerOfTwo(64), term.PowerOfTwo(1024)},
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

package witness

import (
	"slices"
	"unicode"

	"pinaka-go/incremental/term"
)

// A cell's values lie within edge of 0. Tests within half of that treat the integers beyond the edge
// like those at it, and any other test makes the search partial.
const edge = 1 << 62

// cell is a variable, or a function at constant arguments.
type cell struct {
	symbol *term.Symbol
	args   []term.Value
	// preferred is the hint's value, or else a plain one.
	preferred term.Value
	hinted    bool
	isPoint   bool     // it is a character or a byte
	domains   []domain // each within the one before; a Float has none
}

// domain is the values that are left to a cell.
type domain struct {
	values  *term.Set
	reasons reasons
	spent   int // of the cell's reach, in thirds
}

func (c *cell) top() *domain { return &c.domains[len(c.domains)-1] }

var codePoints, bytes = term.Between(0, unicode.MaxRune), term.Between(0, unicode.MaxLatin1)

func (s *Searcher) cellAt(symbol *term.Symbol, args []term.Value) *cell {
	key := term.CellOf(symbol, args)
	if c := s.cells[key]; c != nil {
		return c
	}
	count := len(s.made)
	if s.made = slices.Grow(s.made, 1)[:count+1]; s.made[count] == nil {
		s.made[count] = new(cell)
	}
	c := s.made[count]
	s.cells[key] = c
	c.symbol, c.args, c.domains = symbol, append(c.args[:0], args...), c.domains[:0]
	c.isPoint = symbol.Sort == term.Int && (symbol.Range.Equal(codePoints) || symbol.Range.Equal(bytes))
	if c.preferred, c.hinted = s.hint.Lookup(key); !c.hinted {
		if c.preferred = symbol.Default(); c.isPoint {
			c.preferred = term.IntValue('a')
		}
	}
	switch symbol.Sort {
	case term.Bool:
		c.domains = append(c.domains, domain{values: s.table.Sets().Between(0, 1)})
	case term.Int:
		lo, hi, _ := clamp(symbol.Range)
		c.domains = append(c.domains, domain{values: s.table.Sets().Between(min(lo, edge), max(hi, -edge))})
	case term.Float:
	}
	return c
}

// clamp returns the ends of an interval as far as they lie within the edge, and whether they lie well within.
// An end beyond the far edge lies just outside it.
func clamp(v term.Interval) (lo, hi int64, tame bool) {
	lo, hi, tame = -edge, edge, true
	end := func(k term.Num, least, most int64) int64 {
		small, fits := k.Int64()
		if !fits {
			small = int64(k.Sign()) * (edge + 1)
		}
		tame = tame && -edge/2 < small && small < edge/2
		return min(max(small, least), most)
	}
	if k, ok := v.Min(); ok {
		lo = end(k, -edge, edge+1)
	}
	if k, ok := v.Max(); ok {
		hi = end(k, -edge-1, edge)
	}
	return lo, hi, tame
}

func (s *Searcher) narrow(c *cell, values *term.Set, because *reasons, cost int) {
	next := domain{values, c.top().reasons, c.top().spent + cost}
	next.reasons.add(because)
	c.domains, s.narrowed = append(c.domains, next), append(s.narrowed, c)
}

// best returns the value that is left nearest to the preferred one.
func (c *cell) best() int64 {
	k, _, _ := clamp(term.Point(c.preferred.Num()))
	return c.top().values.Nearest(k)
}

// fix gives a cell one value, and returns it.
func (s *Searcher) fix(c *cell) int64 {
	now, k := c.top(), c.best()
	if k <= -edge/2 || k >= edge/2 {
		s.partial = true
	}
	if now.values.Min() == now.values.Max() {
		s.used.add(&now.reasons)
		return k
	}
	sets := s.table.Sets()
	only, others := sets.Split(now.values, sets.Between(k, k))
	// Most wrong lengths are refuted at once, so more of them are tried.
	s.decide(c, only, others, pick(c.symbol.Role == term.InputLength, 1, 3))
	return k
}

// settles says whether the values lie all inside a test, or all outside. Without a set, the test is lo..hi.
func (s *Searcher) settles(values *term.Set, lo, hi int64, set *term.Set) (inside, settled bool) {
	if set != nil {
		in, out := s.table.Sets().Split(values, set)
		return in == values, in == values || out == values
	}
	inside = lo <= values.Min() && values.Max() <= hi
	return inside, inside || !values.Overlaps(lo, hi)
}

// test reports whether an integer lies in an interval, and splits its cell if that could go either way.
func (s *Searcher) test(v value, within term.Interval, lean leaning) bool {
	c, sets := v.cell, s.table.Sets()
	if c == nil {
		return within.Contains(v.Num())
	}
	lo, hi, tame := clamp(within.Add(term.Point(v.Num().Neg())).Unscale(v.factor))
	if now := c.top().values; !tame && (now.Min() <= -edge/2 || now.Max() >= edge/2) {
		s.partial = true
	}
	var set *term.Set
	for through := v.through; through != nil; through = through.inner {
		if set == nil {
			set = sets.Between(lo, hi)
		}
		set = sets.Preimage(through.function, set)
	}
	at := len(c.domains) - 1
	if inside, settled := s.settles(c.domains[at].values, lo, hi, set); settled {
		for ; at > 0 && tame; at-- { // the earliest domain that settles it rests on the fewest decisions
			if _, settled = s.settles(c.domains[at-1].values, lo, hi, set); !settled {
				break
			}
		}
		s.used.add(&c.domains[at].reasons)
		return inside
	}
	if set == nil {
		set = sets.Between(lo, hi)
	}
	return s.split(c, set, lean)
}

// split keeps the values of a cell that are in a set, or else the rest, and reports which.
func (s *Searcher) split(c *cell, set *term.Set, lean leaning) bool {
	inside, outside := s.table.Sets().Split(c.top().values, set)
	truth := lean.truth
	if !lean.required && (!lean.given || c.hinted || !c.isPoint) {
		truth = set.Contains(c.best())
	}
	taken, other := pick(truth, inside, outside), pick(truth, outside, inside)
	if lean.required {
		s.narrow(c, taken, &s.used, 0)
		s.used.add(&c.top().reasons)
	} else {
		s.decide(c, taken, other, pick(c.isPoint, 0, 3))
	}
	return truth
}

// export returns the model in which each cell has its best value.
func (s *Searcher) export() *term.Model {
	m := term.NewModel()
	for _, c := range s.made {
		switch {
		case c.symbol.Sort == term.Float:
			m.Set(c.symbol, c.preferred, c.args...)
		case len(c.domains) > 1 || c.hinted || c.top().values.Min() == c.top().values.Max():
			m.Set(c.symbol, number(c.symbol.Sort, term.N(c.best())), c.args...)
		}
	}
	return m
}

func number(sort term.Sort, k term.Num) term.Value {
	if sort == term.Bool {
		return term.BoolValue(k.Is(1))
	}
	return term.NumValue(k)
}

func pick[T any](cond bool, yes, no T) T {
	if cond {
		return yes
	}
	return no
}

package term

import "slices"

// Piece is a range of arguments on which a function is a constant, or its argument plus a constant.
// A Bool counts as 0 or 1.
type Piece struct {
	First, Last int64
	Shifts      bool
	Constant    int64
}

// Pieces is a function that is given by a table. Each piece starts where the one before has ended.
type Pieces []Piece

// Domain returns the arguments that the table covers.
func (ps Pieces) Domain() Interval { return Between(ps[0].First, ps[len(ps)-1].Last) }

// At returns the piece that covers an argument in the Domain.
func (ps Pieces) At(k int64) Piece {
	at, _ := slices.BinarySearchFunc(ps, k, func(p Piece, k int64) int { return int(p.Last - k) })
	return ps[at]
}

// Preimage returns the arguments in the Domain whose results lie in a set.
func (ps Pieces) Preimage(results *Set) *Set {
	arguments := &Set{}
	for _, p := range ps {
		if !p.Shifts {
			if results.Contains(p.Constant) {
				arguments.extend(p.First, p.Last)
			}
			continue
		}
		for at := results.rank(p.First+p.Constant) &^ 1; at < len(results.edges) && results.edges[at]-p.Constant <= p.Last; at += 2 {
			arguments.extend(max(p.First, results.edges[at]-p.Constant), min(p.Last, results.edges[at+1]-1-p.Constant))
		}
	}
	return arguments
}

// maxSetResults is how many results of operations a Sets remembers.
const maxSetResults = 1 << 14

// Sets computes with sets, and remembers the results. A class of Unicode has hundreds of ranges, while
// a program asks the same few questions of every character. The zero Sets is ready for use.
type Sets struct {
	ranges    map[[2]int64]*Set
	splits    map[[2]*Set][2]*Set
	preimages map[preimage]*Set
}

type preimage struct {
	function *Symbol
	results  *Set
}

// Sets returns the table's memory of operations on sets.
func (t *Table) Sets() *Sets { return &t.sets }

// Between is SetBetween.
func (c *Sets) Between(lo, hi int64) *Set {
	return remembered(&c.ranges, [2]int64{lo, hi}, func() *Set { return SetBetween(lo, hi) })
}

// Split is Set.Split.
func (c *Sets) Split(s, other *Set) (inside, outside *Set) {
	parts := remembered(&c.splits, [2]*Set{s, other}, func() (parts [2]*Set) {
		parts[0], parts[1] = s.Split(other)
		return parts
	})
	return parts[0], parts[1]
}

// Preimage is Pieces.Preimage, for a symbol that has Pieces.
func (c *Sets) Preimage(function *Symbol, results *Set) *Set {
	return remembered(&c.preimages, preimage{function, results}, func() *Set { return function.Pieces().Preimage(results) })
}

func remembered[K comparable, V any](memory *map[K]V, key K, compute func() V) V {
	value, ok := (*memory)[key]
	if !ok {
		if value = compute(); *memory == nil || len(*memory) == maxSetResults {
			*memory = map[K]V{}
		}
		(*memory)[key] = value
	}
	return value
}

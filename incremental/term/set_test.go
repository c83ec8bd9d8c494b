package term

import (
	"math/rand/v2"
	"testing"
)

func TestSetsAgreeWithTheirMembers(t *testing.T) {
	const size = 12
	random := rand.New(rand.NewPCG(1, 0))
	draw := func() *Set {
		s := &Set{}
		for k := range int64(size) {
			s.extend(k, k-random.Int64N(2))
		}
		return s
	}
	for range 500 {
		a, b := draw(), draw()
		var pieces Pieces
		for first := int64(0); first < size; first = pieces[len(pieces)-1].Last + 1 {
			pieces = append(pieces, Piece{first, first + random.Int64N(4), random.IntN(2) == 0, random.Int64N(7) - 3})
		}
		inside, outside := a.Split(b)
		arguments := pieces.Preimage(b)
		for k := range int64(size) {
			if inside.Contains(k) != (a.Contains(k) && b.Contains(k)) || outside.Contains(k) != (a.Contains(k) && !b.Contains(k)) {
				t.Fatalf("%v split by %v is %v and %v", a, b, inside, outside)
			}
			if p := pieces.At(k); arguments.Contains(k) != b.Contains(p.Constant+pick(p.Shifts, k, 0)) {
				t.Fatalf("the preimage of %v under %v is %v", b, pieces, arguments)
			}
			if a.IsEmpty() {
				continue
			}
			nearest := a.Nearest(k)
			if gap := max(nearest-k, k-nearest); !a.Contains(nearest) || gap > 0 && a.Overlaps(k-gap+1, k+gap-1) {
				t.Fatalf("the member of %v nearest to %d is not %d", a, k, nearest)
			}
		}
	}
}

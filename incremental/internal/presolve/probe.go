package presolve

import (
	"math"

	"pinaka-go/incremental/term"
)

// probes is how many values one probe tries.
const probes = 12

// The values at which operations and library functions tend to change their behaviour.
var (
	boundaryInts = []int64{
		0, 1, -1, 2, 3, -2, 4, 5, 7, 8, 9, 10, 16, ' ', '0', 'A', 'a', 100, 255, 256, -100, 1000, 1 << 16, 1 << 32, 1<<53 + 1,
	}
	boundaryFloats = []float64{
		0, 1, -1, 0.5, -0.5, 2, -2, 0.1, 1.5, 3, 10, 100, -100, 1000, 1e-20, -1e-20, 1e16, 1e200, -1e200, math.Copysign(0, -1),
		math.SmallestNonzeroFloat64, math.MaxFloat64, -math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
)

// probe tries boundary values for the inputs beneath n until n is in its domain. It needs no
// inverse, so it serves external functions, bit operations and whatever rounding has spoilt.
func (r *repairer) probe(n *node) {
	for try := 0; try < probes && !r.exhausted(); try++ {
		before := len(r.journal)
		for range 1 + r.draw(2) {
			if input := r.someInput(n); input != nil {
				r.aim(input, r.boundary(input, try))
			}
		}
		if r.refresh(); r.admits(n, n.value) {
			return
		}
		r.takeBack(before)
	}
}

// someInput walks down from n at random.
func (r *repairer) someInput(n *node) *node {
	for !n.isInput() || len(n.args) > 0 && n.cell == nil && r.draw(2) == 0 {
		if r.work++; len(n.args) == 0 {
			return nil
		}
		i := r.draw(len(n.args))
		if n.args[i].op == term.OpConst {
			i = (i + 1) % len(n.args)
		}
		n = n.args[i]
	}
	return n
}

// boundary draws a value for an input. Early tries keep to the first, plainest values.
func (r *repairer) boundary(input *node, try int) term.Value {
	reach := 4 + 3*try + 4*r.moves
	switch input.term.Sort() {
	case term.Bool:
		return term.BoolValue(r.draw(2) == 0)
	case term.Float:
		return term.FloatValue(boundaryFloats[r.draw(min(reach, len(boundaryFloats)))])
	default:
		k := term.N(boundaryInts[r.draw(min(reach, len(boundaryInts)))])
		return term.NumValue(pick(r.draw(3) == 0, k.Add(input.value.Num()), k))
	}
}

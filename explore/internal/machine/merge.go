package machine

import (
	"cmp"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Merge returns one state that stands for exactly the runs of two, which are paused at the same
// point of different paths. It returns nil if their heaps differ in shape.
func (m *Machine) Merge(a, b *State) *State {
	if a.decided != nil || b.decided != nil {
		return nil
	}
	common, onlyA, onlyB := diverging(a.Path, b.Path)
	if len(onlyA) == 0 || len(onlyB) == 0 {
		return nil
	}
	// The two have parted at a fork, so at most one of these holds.
	isA, isB := m.Terms.And(onlyA...), m.Terms.And(onlyB...)
	merged := m.Pair(a, b, either{m.Context, object.BoolOf(isA)})
	if merged == nil {
		return nil
	}
	merged.Path, merged.Heap.Overwritten = common, a.Heap.Overwritten.Common(b.Heap.Overwritten)
	if !term.Same(m.Terms.Not(isA), isB) {
		merged.Path = m.Solver.Extend(common, m.Terms.Or(isA, isB))
	}
	merged.Steps, merged.Forks = max(a.Steps, b.Steps), max(a.Forks, b.Forks) // steps name new symbols
	merged.Approximated = cmp.Or(a.Approximated, b.Approximated)
	if a.Depth > b.Depth {
		merged.Depth, merged.DeepAt = a.Depth, a.DeepAt
	}
	return merged
}

// diverging returns the common prefix of two paths, and the conditions that each adds, oldest first.
func diverging(a, b *incremental.Path) (common *incremental.Path, onlyA, onlyB []*term.Term) {
	for a != b {
		if a.Len() >= b.Len() {
			onlyA, a = append(onlyA, a.Cond()), a.Parent()
		} else {
			onlyB, b = append(onlyB, b.Cond()), b.Parent()
		}
	}
	slices.Reverse(onlyA)
	slices.Reverse(onlyB)
	return a, onlyA, onlyB
}

// either joins values by a condition. It leaves alone what would make lengths symbolic, or turn
// concrete floats into work for the solver.
type either struct {
	c      *object.Context
	isLeft object.Value
}

// Scalars implements object.Joiner.
func (e either) Scalars(_ string, left, right object.Value) object.Value {
	switch x := left.(type) {
	case object.Float:
		if _, concrete := right.(object.Float); concrete {
			return nil
		}
	case *object.Str:
		if y := right.(*object.Str); x.IsLazy() || y.IsLazy() || !e.sameLength(x.View(e.c), y.View(e.c)) {
			return nil
		}
	}
	if stepped := e.stepped(left, right); stepped != nil {
		return stepped
	}
	return e.c.Choose(e.isLeft, left, right)
}

// stepped joins ints that are a constant apart as a multiple of one 0-or-1 term. Counters then stay
// linear, so sums of them cancel and need no case splits.
func (e either) stepped(left, right object.Value) object.Value {
	side, symbolic := e.isLeft.(object.SymBool)
	if !symbolic || left.Type() != object.IntType || right.Type() != object.IntType {
		return nil
	}
	t, yes, no := e.c.Terms, e.c.IntTerm(left), e.c.IntTerm(right)
	atom, positive := side.Term.Literal()
	if !positive {
		yes, no = no, yes
	}
	step, constant := t.Sub(yes, no).Num()
	if !constant {
		return nil
	}
	return object.IntOf(t.Add(no, t.Scale(step, t.Ite(atom, t.Int(1), t.Int(0)))))
}

// Sequences implements object.Joiner.
func (e either) Sequences(_ string, left, right object.View) object.View {
	if !e.sameLength(left, right) || left.Uniform() == nil || left.Uniform() != right.Uniform() {
		return nil
	}
	return e.c.ChooseItems(e.isLeft, left, right)
}

func (e either) sameLength(a, b object.View) bool {
	difference, known := e.c.Bounds(e.c.Terms.Sub(a.Len(), b.Len())).Only()
	return known && difference.Is(0)
}

// CompareProgress orders paused states by how far they have come in the code, the callers first. It
// is 0 for states at the same point of the same iterations.
func CompareProgress(a, b *State) int {
	return slices.Compare(a.Frame.Progress(), b.Frame.Progress())
}

// Progress lists, for each frame, the head and the count of each loop that it is in, and then its PC.
func (f *Frame) Progress() (steps []int32) {
	for ; f != nil; f = f.Parent {
		steps = append(steps, f.PC)
		for n, loop := range slices.Backward(f.Code.Loops) {
			if loop.Head <= f.PC && f.PC < loop.End {
				steps = append(steps, f.Loops[n].Iterations+f.begun(n), loop.Head)
			}
		}
	}
	slices.Reverse(steps)
	return steps
}

// begun is 1 if an iteration of the loop has begun, and is not counted yet as its test has not passed.
func (f *Frame) begun(loop int) int32 {
	for pc := f.Code.Loops[loop].Head; pc < f.PC; pc++ {
		if in := &f.Code.Code[pc]; in.Op == ir.LoopBody && int(in.N) == loop {
			return 0
		}
	}
	return 1
}

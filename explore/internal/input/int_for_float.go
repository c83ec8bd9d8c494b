package input

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// An int may be passed for a float. Up to 2**53 the two compute alike, so only arithmetic that may
// leave that range tells them apart: there the float rounds or overflows, and the int does not.

// Calculated records a op b on numbers of which one is a float.
func (t *TypeTests) Calculated(c *object.Context, op ir.Operator, a, b object.Value) {
	if op != ir.Add && op != ir.Subtract && op != ir.Multiply && op != ir.Power {
		return
	}
	var slots []*typeSlot
	if !t.mayBeInt(a, &slots) || !t.mayBeInt(b, &slots) {
		return
	}
	asInt := typeTest{kind: comparedWith, class: object.IntType}
	slots = slices.DeleteFunc(slots, func(slot *typeSlot) bool { return slices.Contains(t.met[slot.key], asInt) })
	if len(slots) > 0 && !staysExact(c, op, a, b) {
		for _, slot := range slots {
			t.add(slot.key, asInt)
		}
	}
}

// mayBeInt reports whether a number would be an int if the inputs that it comes from were, and adds their slots.
func (t *TypeTests) mayBeInt(v object.Value, slots *[]*typeSlot) bool {
	symbolic, ok := v.(object.SymFloat)
	if !ok {
		return !object.IsFloat(v)
	}
	whole := true
	term.Walk(func(part *term.Term) bool {
		switch f, isConstant := part.FloatValue(); {
		case part.Sort() != term.Float || !whole:
			return false
		case isConstant:
			whole = f == math.Trunc(f)
		case part.Op() == term.OpApply:
			found := t.origins[part.Symbol()]
			if part.Symbol().Origin.Summary != 0 { // which has lost its origin
				found = t.numbers[object.FloatType]
			}
			whole = len(found) > 0
			*slots = append(*slots, found...)
		default:
			whole = slices.Contains(keepsInts, part.Op())
		}
		return whole
	}, symbolic.Term)
	return whole
}

var keepsInts = []term.Op{term.OpFAdd, term.OpFSub, term.OpFMul, term.OpFNeg, term.OpFAbs, term.OpIte, term.OpToFloat}

// staysExact reports whether the path keeps a op b where floats hold every integer.
func staysExact(c *object.Context, op ir.Operator, a, b object.Value) bool {
	t := c.Floats()
	within := func(v object.Value, most float64) *term.Term {
		if object.IsFloat(v) {
			return t.Between(c.FloatTerm(v), -most, most)
		}
		return t.Le(t.Abs(c.IntTerm(v)), t.Int(int64(most)))
	}
	most := float64(external.ExactInts / 2)
	if op == ir.Multiply {
		most = 1 << 26
	}
	return op != ir.Power && c.Implies(t.And(within(a, most), within(b, most)))
}

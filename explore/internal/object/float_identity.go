package object

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/external"
	"pinaka-go/incremental/term"
)

// A NaN is unequal to itself, yet containers find it by identity. So each concrete NaN object carries
// a serial number in its payload bits. One that has been through a term has lost it. Of symbolic
// floats, an input is one object wherever its term appears, and a result while it keeps its serial
// number. The rest is left open.

const (
	quietNaN    = 0x7FF8 << 48
	identityBit = 1 << 50
	spelledBit  = 1 << 49 // the NaN was read from text, so its sign does not depend on the processor
	signBit     = 1 << 63
)

// NewFloat returns f as a new object.
func (c *Context) NewFloat(f float64) Value {
	if math.IsNaN(f) {
		f = math.Float64frombits(math.Float64bits(f)&(signBit|spelledBit) | quietNaN | identityBit | c.nextSerial())
	}
	return Float(f)
}

// SpelledFloat is NewFloat for one that was read from text.
func (c *Context) SpelledFloat(f float64) Value {
	if math.IsNaN(f) {
		f = math.Float64frombits(math.Float64bits(f) | spelledBit)
	}
	return c.NewFloat(f)
}

func hasKnownSign(f Float) bool {
	return !math.IsNaN(float64(f)) || math.Float64bits(float64(f))&spelledBit != 0
}

// ComputedFloat returns the result of an operation, which is a new object even where its term
// has simplified to an operand's, as that of x * 1.0 does.
func (c *Context) ComputedFloat(t *term.Term) Value {
	if f, ok := t.FloatValue(); ok {
		return c.NewFloat(f)
	}
	if mayBeInput(t) {
		t = c.Terms.Add(t, c.Terms.Float(math.Copysign(0, -1)))
	}
	return SymFloat{shallow(t), c.nextSerial()}
}

// Renewed returns a new object with the value of a float.
func (c *Context) Renewed(v Value) Value {
	if f, ok := v.(Float); ok {
		return c.NewFloat(float64(f))
	}
	return c.ComputedFloat(c.FloatTerm(v))
}

func mayBeInput(t *term.Term) bool {
	if t.Op() == term.OpIte {
		return t.Size() > maxChoiceSize || mayBeInput(t.Args()[1]) || mayBeInput(t.Args()[2])
	}
	return t.Op() == term.OpApply && t.Symbol().Eval == nil
}

func hasIdentity(f Float) bool {
	return math.IsNaN(float64(f)) && math.Float64bits(float64(f))&identityBit != 0
}

// maxChoiceSize caps the conditional terms whose arms are told apart.
const maxChoiceSize = 200

// sameInput is a condition under which two terms are surely one object.
func sameInput(t external.Floats, x, y *term.Term) *term.Term {
	if y.Op() == term.OpIte {
		x, y = y, x
	}
	switch arms := x.Args(); {
	case x.Op() == term.OpIte && x.Size() <= maxChoiceSize && y.Size() <= maxChoiceSize:
		return t.Ite(arms[0], sameInput(t, arms[1], y), sameInput(t, arms[2], y))
	case x.Op() != term.OpApply || !mayBeInput(x) || x.Symbol() != y.Symbol():
		return t.Bool(false)
	}
	same := t.Bool(true)
	for i, index := range x.Args() {
		same = t.And(same, t.Eq(index, y.Args()[i]))
	}
	return same
}

// knownIdentity is `a is b` for concrete floats that differ or are numbered NaNs, and else nil.
func knownIdentity(a, b Value) Value {
	x, ok := a.(Float)
	y, also := b.(Float)
	switch {
	case !ok || !also:
		return nil
	case hasIdentity(x) && hasIdentity(y):
		return Bool(math.Float64bits(float64(x)) == math.Float64bits(float64(y)))
	case x != y && (!math.IsNaN(float64(x)) || !math.IsNaN(float64(y))):
		return False
	}
	return nil
}

func areNumbered(a, b Value) bool {
	x, _ := a.(SymFloat)
	y, _ := b.(SymFloat)
	return x.serial != 0 && y.serial != 0
}

// alikeFloats is `a is b or a == b`, the test of containers. It may stand under a binder.
func (c *Context) alikeFloats(a, b Value) Value {
	if _, concrete := a.(Float); concrete && a == b {
		return True
	}
	if same := knownIdentity(a, b); same != nil {
		return same
	}
	t, x, y := c.Floats(), c.FloatTerm(a), c.FloatTerm(b)
	if areNumbered(a, b) {
		return BoolOf(t.Or(t.Bool(a == b), t.Eq(x, y)))
	}
	same := sameInput(t, x, y)
	alike, open := t.Or(same, t.Eq(x, y)), t.And(t.IsNaN(x), t.IsNaN(y), t.Not(same))
	if !open.IsOpen() && c.Implies(t.Not(open)) {
		return BoolOf(alike)
	}
	return BoolOf(t.Or(alike, t.And(open, c.shareObject(x, y))))
}

// shareObject leaves open whether two NaNs are one object. Two inputs get the same answer each time.
func (c *Context) shareObject(x, y *term.Term) *term.Term {
	label, indices := term.Label{}, boundParts(c.Terms, x, y)
	if x.Op() == term.OpApply && y.Op() == term.OpApply && mayBeInput(x) && mayBeInput(y) {
		label, indices = x.Symbol().Label().Join(" is ", y.Symbol().Label()), slices.Concat(x.Args(), y.Args())
	}
	shared := c.Arbitrary(label.Symbol(term.Symbol{Sort: term.Bool, Arity: len(indices)}), "whether two NaNs are one object")
	return c.Terms.Apply(shared, indices...)
}

// boundParts returns the Int terms through which Float terms depend on the binders around them.
func boundParts(t *term.Table, roots ...*term.Term) []*term.Term {
	var parts []*term.Term
	term.Walk(func(part *term.Term) bool {
		switch {
		case !part.IsOpen():
		case part.Sort() == term.Int:
			parts = append(parts, part)
		case part.Sort() == term.Bool:
			parts = append(parts, t.Ite(part, t.Int(1), t.Int(0)))
		default:
			return true
		}
		return false
	}, roots...)
	return parts
}

// identicalFloats is `a is b`.
func (c *Context) identicalFloats(a, b Value) Value {
	if areNumbered(a, b) {
		return Bool(a == b)
	}
	if same := knownIdentity(a, b); same != nil {
		return same
	}
	t, x, y := c.Floats(), c.FloatTerm(a), c.FloatTerm(b)
	return c.perhapsIdentical(BoolOf(t.Same(x, y)), BoolOf(sameInput(t, x, y)))
}

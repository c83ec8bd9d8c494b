package object

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/external"
)

// A look-up compares the data behind two hashes in place of the hashes; see _pinaka/hashing.py.
// Equal numbers of different classes need more, as they agree only in the hash: the data of 0.5 is
// that float, and that of Fraction(1, 2) is 2**60.

// sameHash says whether the data behind two hashes gives one hash. Where it does not say so, apart
// tells whether the hashes then differ, but for a collision.
func (c *Context) sameHash(a, b Value) (same Value, apart bool) {
	if IsNumber(a) && IsNumber(b) {
		return c.sameNumericHash(a, b)
	}
	switch x := a.(type) {
	case *Tuple:
		y, ok := b.(*Tuple)
		if !ok || x.view != nil || y.view != nil || len(x.items) != len(y.items) {
			break
		}
		same, apart = True, !isComputedHash(x) && !isComputedHash(y)
		for i := range x.items {
			sameItem, itemApart := c.sameHash(x.items[i], y.items[i])
			same, apart = c.And(same, sameItem), apart && itemApart
		}
		return same, apart
	case *Set:
		if y, ok := b.(*Set); ok && x.read(c).open == nil && y.read(c).open == nil {
			return c.sameSetHash(x.read(c), y.read(c))
		}
	}
	_, isTuple := a.(*Tuple)
	_, isSet := a.(*Set)
	return c.sameForm(a, b), hashesApart(a, b) && (!isTuple && !isSet || a.Type() != b.Type())
}

func (c *Context) sameNumericHash(a, b Value) (same Value, apart bool) {
	if x, y := knownHash(a), knownHash(b); x != nil && y != nil {
		return Bool(x == y), true
	}
	switch {
	case IsFloat(a) == IsFloat(b):
		return c.sameForm(a, b), true
	case IsFloat(b):
		a, b = b, a
	}
	if x := knownHash(a); x != nil {
		return c.EqualInts(x, c.hashOfInt(c.AsInt(b))), true
	}
	return c.sameForm(a, b), false
}

// sameSetHash requires each hash on either side to be one on the other.
func (c *Context) sameSetHash(a, b *table) (same Value, apart bool) {
	same, apart = True, true
	for _, sides := range [][2]*table{{a, b}, {b, a}} {
		for _, ours := range sides[0].all() {
			matched := False
			for _, theirs := range sides[1].all() {
				c.Pace()
				sameItem, itemApart := c.sameHash(ours.form, theirs.form)
				matched, apart = c.Or(matched, sameItem), apart && itemApart
			}
			same = c.And(same, matched)
		}
	}
	return same, apart
}

// knownHash returns the hash of a concrete number other than NaN, and else nil.
func knownHash(number Value) Value {
	if f, ok := number.(Float); ok && !math.IsNaN(float64(f)) {
		return Int(external.HashOfFloat(float64(f)))
	}
	if n, ok := NumOf(number); ok {
		return Int(external.HashOfNum(n))
	}
	return nil
}

// holdsReduced reports whether data holds a number that its hash is not equal to.
func (c *Context) holdsReduced(data Value) bool {
	switch x := data.(type) {
	case Float, SymFloat, *BigInt:
		return true
	case Int:
		return x == -1 || x <= -external.HashModulus || x >= external.HashModulus
	case *Tuple:
		return x.view != nil && x.view.Uniform() == FloatType || slices.ContainsFunc(x.items, c.holdsReduced)
	case *Set:
		t := x.read(c)
		for _, e := range t.all() {
			if c.holdsReduced(e.form) {
				return true
			}
		}
		return t.open != nil && t.open.keys.Uniform() == FloatType
	}
	return false
}

// hashesApart reports whether two hashes differ if the data behind them does, but for a collision.
// That is not so of a number and other data, which may hash to it, nor of a computed hash.
func hashesApart(a, b Value) bool {
	x, ok := a.(*Tuple)
	y, both := b.(*Tuple)
	switch {
	case isComputedHash(x) || isComputedHash(y):
		return false
	case ok && both && len(x.items) == len(y.items):
		return slices.EqualFunc(x.items, y.items, hashesApart)
	}
	return IsNumber(a) == IsNumber(b)
}

// isComputedHash recognises what arithmetic has made of hashes, which the prelude writes as a tuple
// that starts with NotImplemented.
func isComputedHash(t *Tuple) bool {
	return t != nil && len(t.items) > 0 && t.items[0] == NotImplemented
}

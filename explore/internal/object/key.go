package object

import (
	"hash/maphash"
	"math"
	"slices"

	"pinaka-go/explore/internal/external"
)

// key is a value as a dict or a set holds it.
type key struct {
	value Value
	// form is what stands for the value in comparisons: plain data, and objects that are equal only
	// to themselves. Of a custom key it is the data that its __hash__ was computed from.
	form   Value
	digest uint64 // equal for equal forms; 0 unless the form is concrete
	custom bool   // Python code says what it equals
}

// locatedKey is a key that the prelude has looked for, with the entry that holds it or -1.
type locatedKey struct {
	key
	at int
}

func (*locatedKey) Type() *Type { return signalType }

// keyOf returns the key of a value, unless Python code has to run. It raises TypeError for one that is unhashable.
func (c *Context) keyOf(v Value) (key, bool) {
	c.hashed(v)
	form := c.keyForm(v, 0)
	if form == nil {
		return key{}, false
	}
	return key{value: v, form: form, digest: c.digest(form)}, true
}

func (c *Context) keyForm(v Value, depth int) Value {
	switch x := v.(type) {
	case Int, SymInt, Bool, SymBool, *BigInt, Float, SymFloat, *Singleton, *Native, *Module, identityKey:
		return v
	case *Function, *Generator:
		return c.byIdentity(v)
	case *Str:
		return x.Forced(c)
	case *Bytes:
		return &Bytes{x.text.Forced(c)}
	case *Tuple:
		return c.tupleForm(x, depth)
	case *Set:
		if x.class == FrozenSetType && x.read(c).custom == 0 {
			return v
		}
	}
	class := v.Type()
	if class.Lookup(c, "__hash__") == None {
		return c.RaiseVerbatim(TypeError, "unhashable type: '%s'", class)
	}
	switch inner := Plain(v); {
	case inner != v && c.hashesLike(class, inner.Type()):
		return c.keyForm(inner, depth)
	case c.hashesLike(class, ObjectType):
		return c.byIdentity(v)
	}
	return nil
}

func (c *Context) hashesLike(class, base *Type) bool {
	return class.Lookup(c, "__hash__") == base.Lookup(c, "__hash__") && class.Lookup(c, "__eq__") == base.Lookup(c, "__eq__")
}

func (c *Context) tupleForm(t *Tuple, depth int) Value {
	c.Pace()
	if depth > MaxNesting {
		return NotModelled("a key that is nested so deeply")
	}
	if t.view != nil && t.view.Uniform() != nil {
		return t
	}
	items := t.Items(c)
	forms, shared := items, t.view == nil
	for i, item := range items {
		switch form := c.keyForm(item, depth+1); {
		case form == nil:
			return nil
		case form != item:
			if shared {
				forms, shared = slices.Clone(items), false
			}
			forms[i] = form
		}
	}
	if shared {
		return t
	}
	return NewTuple(forms...)
}

// digestSeed varies between runs, which nothing shows: entries are kept in the order of insertion.
var digestSeed = maphash.MakeSeed()

func mix(a, b uint64) uint64 {
	h := (a ^ b) * 0x9E3779B97F4A7C15
	return h ^ h>>29 | 1<<63
}

func (c *Context) digest(form Value) uint64 {
	switch x := form.(type) {
	case Int:
		return mix(0, uint64(x))
	case Bool:
		return c.digest(c.AsInt(x))
	case *BigInt:
		return mix(0, uint64(external.HashOfNum(x.num)))
	case Float:
		if math.IsNaN(float64(x)) {
			return 0
		}
		if x >= math.MinInt64 && x < math.MaxInt64 && x == Float(int64(x)) {
			return c.digest(Int(x))
		}
		return mix(0, uint64(external.HashOfFloat(float64(x))))
	case SymInt, SymBool, SymFloat:
		return 0
	case *Str:
		return digestOfText(x)
	case *Bytes:
		return digestOfText(x.text)
	case *Tuple:
		if x.view != nil {
			return 0
		}
		return c.digestOfItems(x.items)
	case *Set:
		return x.read(c).digest()
	}
	return mix(1, maphash.Comparable(digestSeed, form))
}

func digestOfText(s *Str) uint64 {
	if !s.IsConcrete() {
		return 0
	}
	h := mix(2, 0)
	for _, r := range s.runes {
		h = mix(h, uint64(r))
	}
	return h
}

func (c *Context) digestOfItems(items []Value) uint64 {
	h := mix(3, 0)
	for _, item := range items {
		part := c.digest(item)
		if part == 0 {
			return 0
		}
		h = mix(h*31, part)
	}
	return h
}

// sameForm compares the forms of two keys. It never forks.
func (c *Context) sameForm(a, b Value) Value {
	c.equated(a, b)
	switch x := a.(type) {
	case Int:
		if y, ok := b.(Int); ok {
			return Bool(x == y)
		}
	case *Str:
		if y, ok := b.(*Str); ok {
			if same := c.sameCode(x, y); same != nil {
				return same
			}
			return x.equal(c, y)
		}
	case *Bytes:
		if y, ok := b.(*Bytes); ok {
			return x.text.equal(c, y.text)
		}
	case *Tuple:
		if y, ok := b.(*Tuple); ok && x != y {
			return c.sameTuples(x, y)
		}
	case *Set:
		if y, ok := b.(*Set); ok && x != y {
			return c.sameKeys(x.read(c), y.read(c))
		}
	}
	if IsNumber(a) && IsNumber(b) {
		return c.alike(a, b, 0)
	}
	return Bool(a == b)
}

func (c *Context) sameTuples(a, b *Tuple) Value {
	if a.view != nil && b.view != nil {
		return c.equalViews(a.view, b.view)
	}
	if a.view != nil {
		a, b = b, a
	}
	length := Value(Int(len(b.items)))
	if b.view != nil {
		length = IntOf(b.view.Len())
	}
	same := c.EqualInts(Int(len(a.items)), length)
	for i := 0; same != False && i < len(a.items); i++ {
		same = c.And(same, c.sameForm(a.items[i], b.at(c, Int(i))))
	}
	return same
}

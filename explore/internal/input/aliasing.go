package input

import (
	"iter"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// record is what one path knows of its input objects. Its lists are persistent, so a fork copies nothing.
type record struct {
	met       *metInput // the objects made so far, latest first
	revisions *revision // of those yet to be made, latest first
	documents *document // the texts that have been read as JSON, latest first
	built     *metInput // the inputs that a call has made, which belong to no pool
}

func recordOf(h *object.Heap) record {
	r, _ := h.Inputs.(record)
	return r
}

// setMet replaces the objects in a heap's record. An empty record is nil, so that it equals a new heap's.
func setMet(h *object.Heap, met *metInput) {
	r := recordOf(h)
	if r.met = met; r == (record{}) {
		h.Inputs = nil
	} else {
		h.Inputs = r
	}
}

// Objects implements object.Inputs.
func (r record) Objects() iter.Seq2[string, object.Value] {
	return func(yield func(string, object.Value) bool) {
		for met := r.met; met != nil; met = met.earlier {
			if !yield(met.at.name, met.object) {
				return
			}
		}
	}
}

// IsValue implements object.Inputs.
func (r record) IsValue(v object.Value) bool {
	for met := r.built; met != nil; met = met.earlier {
		if met.object == v {
			return met.shape.(*builtShape).isValue
		}
	}
	return false
}

// metInput is a place at which this path has read a mutable input, with the object that it found.
type metInput struct {
	at      Place
	shape   Shape
	object  object.Value
	sameAs  *metInput // the place that it aliases, if any
	earlier *metInput
	// variable holds the object, if an earlier call has made it; see Supply.
	variable string

	firstLength *term.Term // see Membership
}

// meet lazily initializes the mutable input at a place. It returns the object that was read there
// before, or else forks between a new one and an alias of each earlier object whose shape fits.
// Recording it is no heap write: an instruction that runs again after a fork finds the same object.
func meet(c *object.Context, at Place, shape Shape, fits func(Shape) bool, create func() object.Value) object.Value {
	var others []*metInput
	for met := recordOf(c.Heap).met; met != nil; met = met.earlier {
		if met.at.label() == at.label() && c.Holds(samePlace(c, met.at, at)) {
			return met.object
		}
		if (at.isOwned || met.at.isOwned) && at.origin == met.at.origin {
			continue
		}
		if met.sameAs == nil && (fits(met.shape) || met.mayStandFor(at, shape)) {
			others = append(others, met)
		} else if met.sameAs == nil && !IsObjectShape(shape) && overlap(met.shape, shape) {
			c.Note("an input of type " + met.shape.String() + " is never the same object as one of type " + shape.String())
		}
	}
	met := &metInput{at: at, shape: shape}
	for _, other := range slices.Backward(others) {
		if areAliases(c, at, other.at) {
			met.object, met.sameAs = other.object, other
			break
		}
	}
	if met.object == nil {
		met.object = create()
		revise(c, met, fits)
	}
	met.earlier = recordOf(c.Heap).met
	setMet(c.Heap, met)
	return met.object
}

// Supply lets the inputs that are made from now on be an object that a variable holds, if its class is one of a shape's.
// They are then written as that variable.
func Supply(h *object.Heap, shape Shape, variable string, x *object.Instance) {
	if exact := exactShape(shape, x.Type()); exact != nil {
		setMet(h, &metInput{at: NewPlace(variable).inside("made"), shape: exact, object: x, earlier: recordOf(h).met, variable: variable})
	}
}

func shareable(s *builtShape) *builtShape {
	s.mayBeShared = true
	return s
}

func addBuilt(h *object.Heap, met metInput) {
	r := recordOf(h)
	met.earlier, r.built = r.built, &met
	h.Inputs = r
}

func unchanging(s *builtShape) *builtShape {
	s.isValue = true
	return s
}

// builtAt returns what this path has built for a place, or nil.
func builtAt(c *object.Context, at Place) object.Value {
	for met := recordOf(c.Heap).built; met != nil; met = met.earlier {
		if met.at.label() == at.label() && c.Holds(samePlace(c, met.at, at)) {
			return met.object
		}
	}
	return nil
}

// shared forks on whether an input is an earlier one of the same type. It returns that, or nil.
func (s *builtShape) shared(c *object.Context, at Place) object.Value {
	for met := recordOf(c.Heap).built; met != nil && s.mayBeShared; met = met.earlier {
		other := met.shape.(*builtShape)
		isAlike := other.class == s.class && (s.class.IsSubclass(object.BaseException) || sameShape(other.arguments[0])(s.arguments[0]))
		if met.sameAs == nil && isAlike && areAliases(c, at, met.at) {
			addBuilt(c.Heap, metInput{at: at, shape: other, object: met.object, sameAs: met})
			return met.object
		}
	}
	return nil
}

// areAliases forks on whether two places hold one object. The first path says that they do not.
func areAliases(c *object.Context, a, b Place) bool {
	both := Place{name: "(" + a.name + " is " + b.name + ")", origin: a.origin.Join(b.origin), indices: slices.Concat(a.indices, b.indices)}
	return !c.Decide(c.Terms.Not(both.apply(c.Terms, term.Symbol{Sort: term.Bool, Cases: identityCases(a, b)})))
}

func identityCases(a, b Place) func([]string, int) string {
	return func(indices []string, same int) string {
		return fill(a.name+[]string{" is not ", " is "}[same]+b.name, indices)
	}
}

func samePlace(c *object.Context, a, b Place) object.Value {
	same := object.True
	for i, index := range a.indices {
		same = c.And(same, object.BoolOf(c.Terms.Eq(index, b.indices[i])))
	}
	return same
}

// firstPlace returns the place whose symbols give the content of the input at another: that of an alias has none of its own.
func firstPlace(c *object.Context, v object.Value, at Place) Place {
	for met := recordOf(c.Heap).met; met != nil; met = met.earlier {
		if met.object == v && met.sameAs == nil {
			return met.at
		}
	}
	return at
}

func sameShape(shape Shape) func(Shape) bool {
	return func(other Shape) bool { return other.String() == shape.String() }
}

// overlap reports whether two shapes have a value in common, other than an empty container.
func overlap(a, b Shape) bool {
	switch x := a.(type) {
	case *constrainedShape:
		return overlap(b, x.Shape)
	case *unionShape:
		return slices.ContainsFunc(x.members, func(member Shape) bool { return overlap(b, member) })
	case *sequenceShape:
		if y, ok := b.(*sequenceShape); ok {
			return x.class == y.class && overlap(x.item, y.item)
		}
	case *tableShape:
		if y, ok := b.(*tableShape); ok {
			return x.class == y.class && overlap(x.key, y.key) && overlap(x.item, y.item)
		}
	case *typedDictShape:
		y, ok := b.(*tableShape)
		return slices.ContainsFunc(membersOf(b), sameShape(a)) || ok && y.class == object.DictType && overlap(y.key, StrShape)
	}
	switch b.(type) {
	case *constrainedShape, *unionShape, *typedDictShape:
		return overlap(b, a)
	}
	return isOpaque(a) || isOpaque(b) || a.String() == b.String()
}

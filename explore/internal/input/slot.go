package input

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// typeSlot is a position in an input's type that admits more classes than are worth exploring: an int
// may be a bool, and Any may be anything. It starts with one class. Runs record how the code tests
// the values that come from it (see TypeTests), and when the annotations are read again the slot
// also takes the classes that those tests tell apart. Code without such tests pays nothing.
type typeSlot struct {
	key  string // the same in each reading
	kind slotKind
	// class is the declared class of a numberSlot.
	class *object.Type
	// isFree says that it is declared to take any class, and that no use of its values narrows that.
	isFree bool
	// tells reports whether using a member of its values is a test, and may be nil; see watching.
	tells func(member string) bool
}

type slotKind uint8

// The kinds of slot. Those from guessedSlot on take any class.
const (
	noSlot       slotKind = iota
	numberSlot            // takes the narrower kinds of number
	abstractSlot          // takes the builtin classes that implement it
	guessedSlot           // nothing is declared
	anySlot               // the code may use the value in any way, and the caller must see that it fits
	hashableSlot          // as objectSlot, without the mutable containers
	objectSlot            // the code must cope with any value
)

// slotSite numbers the slots of one parameter, class or enclosing slot.
type slotSite struct {
	name  string
	count int
}

// Begin starts on the parameter with this name.
func (a *Annotations) Begin(name string) { a.site = slotSite{name: name} }

// slot reads a shape, and joins to it what widen makes of the tests that its values have met.
func (a *Annotations) slot(kind slotKind, read func() Shape, widen func(first Shape, tests []typeTest) []Shape) Shape {
	if a.Sources == nil || a.Context.Tests == nil {
		return read()
	}
	a.site.count++
	slot, outer := &typeSlot{key: fmt.Sprintf("%s/%d:%d", a.site.name, a.site.count, kind), kind: kind}, a.site
	defer func() { a.site = outer }()
	a.site = slotSite{name: slot.key}
	if kind > anySlot || kind == anySlot && !a.narrowed {
		slot.isFree, Tests(a.Context).hasFreeSlots = true, true
	}
	first := read()
	if kind == numberSlot {
		slot.class = classOfShape(first)
		Tests(a.Context).numbers[slot.class] = append(Tests(a.Context).numbers[slot.class], slot)
	} else if kind == objectSlot && !a.contained {
		Tests(a.Context).objects = append(Tests(a.Context).objects, slot)
	}
	use := a.Use
	defer func() { a.Use = use }()
	a.Use = nil
	all := joinUnion(append([]Shape{first}, widen(first, Tests(a.Context).met[slot.key])...))
	Tests(a.Context).Added += len(all.members) - len(membersOf(first))
	all.slots = append(all.slots, slot)
	return all
}

// exactInt is the shape of an int that stands for a float.
var exactInt Shape = boundedIntShape{}

type boundedIntShape struct{}

func (boundedIntShape) String() string        { return "int" }
func (boundedIntShape) uniform() *object.Type { return object.IntType }

func (boundedIntShape) term(c *object.Context, at Place) *term.Term {
	const largest = 1 << 53
	return at.apply(c.Terms, term.Symbol{Sort: term.Int, Range: term.Between(-largest, largest)})
}

func (s boundedIntShape) make(c *object.Context, at Place) object.Value {
	return object.IntOf(s.term(c, at))
}

func (s boundedIntShape) spell(speller *Speller, at Place) string {
	return object.Show(speller.c, speller.evaluate(s.term(speller.c, at)))
}

func (boundedIntShape) Sample(random *rand.Rand, size int) string {
	return IntShape.Sample(random, min(size, 2)) // which is no boundary value
}

// narrowerNumbers lists the classes that a type checker accepts in place of each.
var narrowerNumbers = map[*object.Type][]*object.Type{
	object.IntType: {object.BoolType}, object.FloatType: {object.IntType, object.BoolType}, object.ComplexType: {object.FloatType, object.IntType, object.BoolType},
}

func (a *Annotations) number(shape Shape) Shape {
	return a.slot(numberSlot, func() Shape { return shape }, func(_ Shape, tests []typeTest) (more []Shape) {
		for _, test := range tests {
			more = append(more, map[*object.Type]Shape{object.BoolType: BoolShape, object.IntType: exactInt, object.FloatType: FloatShape}[test.class])
		}
		return more
	})
}

// withSubclasses adds to the shape of a builtin class those of its subclasses that the code tests for.
// Only an enumeration is sure to fit the annotation's arguments, so the others cut the paths that use them.
func (a *Annotations) withSubclasses(shape Shape) Shape {
	if a.Sources == nil || a.Context.Tests == nil || a.loose != noSlot {
		return shape
	}
	base := classOfShape(membersOf(shape)[0])
	for _, class := range Tests(a.Context).subclasses {
		if base == nil || !class.IsSubclass(base) {
			continue
		}
		more := OpaqueShape(fmt.Sprintf("an input of %s's subclass %s", base.Name, class.Name), "")
		if class.Body() != nil && object.Provided(a.Context, class, "_members_") != nil {
			more = OrOpaque(func() Shape { return a.subscripted(class, nil) })
		}
		shape = UnionShape(shape, more)
		Tests(a.Context).Added++
	}
	return shape
}

// implementations reads an abstract type. Others returns the shapes of its less usual classes.
func (a *Annotations) implementations(usual func() Shape, others func() []Shape) Shape {
	return a.slot(abstractSlot, usual, func(first Shape, tests []typeTest) (more []Shape) {
		tests = slices.DeleteFunc(slices.Clone(tests), func(test typeTest) bool {
			return test.kind == comparedWith || test.kind == instanceOf && test.class.Metaclass() != nil && test.class.IsLibrary() && test.class.Name != "Generator"
		})
		wantsUntested := a.allPass(tests, first) || slices.ContainsFunc(tests, func(test typeTest) bool { return test.kind != instanceOf || a.isOtherMapping(test.class) })
		namesAnother := func(test typeTest) bool {
			return !slices.ContainsFunc(membersOf(first), func(member Shape) bool { return classOfShape(member) == test.class })
		}
		if !wantsUntested && !slices.ContainsFunc(tests, namesAnother) {
			return nil
		}
		for _, other := range others() {
			if a.allPass(tests, other) || a.hasTested(tests, other) {
				more = append(more, other)
			} else if wantsUntested {
				more, wantsUntested = append(more, other), false
			}
		}
		return more
	})
}

// hasTested reports whether the values of a shape have an attribute that the code has looked for.
func (a *Annotations) hasTested(tests []typeTest, shape Shape) bool {
	class := classOfShape(shape)
	return class != nil && slices.ContainsFunc(tests, func(test typeTest) bool {
		return test.kind == hasAttribute && class.Provision(a.Context, test.attribute) != nil ||
			test.kind == instanceOf && test.class.Name == "Generator" && class == object.GeneratorType
	})
}

// isOtherMapping reports whether a class is a mapping of the library's that is no dict, and so is never an input.
func (a *Annotations) isOtherMapping(class *object.Type) bool {
	return class.IsLibrary() && !class.IsSubclass(object.DictType) && object.Provided(a.Context, class, "keys") != nil
}

// loosely calls read so that each class it meets gets a slot of this kind, or of a wider one.
func (a *Annotations) loosely(kind slotKind, read func() Shape) Shape {
	outer := a.loose
	defer func() { a.loose = outer }()
	a.loose = max(outer, kind)
	return read()
}

// anyClass reads a class that was chosen for a value of which nothing is declared.
func (a *Annotations) anyClass(read func() Shape) Shape {
	kind := a.loose
	return a.slot(kind, read, func(first Shape, tests []typeTest) (more []Shape) {
		a.assume(first, tests)
		for _, test := range tests {
			for _, shape := range a.passing(test) {
				if kind != hashableSlot || !isUnhashable(shape) {
					more = append(more, shape)
					a.assume(shape, tests)
				}
			}
		}
		// The guessed class represents all those that the code does not test for. If the code tests
		// for it too, a bare object takes over that role.
		asksClass := slices.ContainsFunc(tests, func(test typeTest) bool {
			return test.kind != comparedWith && test.kind != observed && test.class != object.NoneType
		})
		if a.allPass(tests, first) || asksClass && kind != guessedSlot {
			more = append(more, strangerShape{})
			Tests(a.Context).HasStranger = Tests(a.Context).HasStranger || kind <= anySlot
		}
		return more
	})
}

func isUnhashable(shape Shape) bool {
	return slices.Contains([]*object.Type{object.ListType, object.DictType, object.SetType}, classOfShape(shape))
}

// assume reports a shape as a guess, unless the code must cope with it or has asked for it.
func (a *Annotations) assume(shape Shape, tests []typeTest) {
	if a.loose <= anySlot && !a.allPass(tests, shape) {
		a.Sources.Guess(shape)
	}
}

// allPass reports whether every value of a shape passes some test of its class.
func (a *Annotations) allPass(tests []typeTest, shape Shape) bool {
	return !slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		class := classOfShape(member)
		return class == nil || !slices.ContainsFunc(tests, func(test typeTest) bool {
			return test.kind == instanceOf && test.class != object.ObjectType && passes(class, test.class)
		})
	})
}

// passing returns the shapes that pass a test.
func (a *Annotations) passing(test typeTest) (shapes []Shape) {
	classes := []*object.Type{test.class}
	switch {
	case test.kind == exactClass:
		return nil
	case test.kind == observed:
		if classes = []*object.Type{object.StrType, object.TupleType}; a.loose > anySlot { // Any allows uses that None does not
			classes = append(classes, object.NoneType)
		}
	case test.kind == hasAttribute:
		classes = a.classesWith(test.attribute)
	case test.class == object.ObjectType && test.kind == comparedWith:
		return a.bareSentinels()
	case test.class == object.ObjectType:
		return nil
	case test.class == object.FunctionType:
		return []Shape{a.function(nil)}
	case numberTower(test.class) != nil:
		classes = numberTower(test.class)
	}
	for _, class := range classes {
		shapes = append(shapes, OrOpaque(func() Shape { return a.subscripted(class, nil) }))
	}
	if len(shapes) == 0 {
		return []Shape{OpaqueShape("an input of some class with the attribute "+test.attribute, "")}
	}
	return shapes
}

// classesWith returns the user's classes that have an attribute, and the first builtin one.
func (a *Annotations) classesWith(name string) (classes []*object.Type) {
	common := []*object.Type{object.StrType, object.ListType, object.DictType, object.SetType, object.IntType, object.FloatType}
	if at := slices.IndexFunc(common, func(class *object.Type) bool { return class.Provision(a.Context, name) != nil }); at >= 0 {
		classes = append(classes, common[at])
	}
	for _, class := range a.Context.UserClasses() {
		source := a.Sources.Syntax(class.Body().Module).ClassAt(class.Body().Name, class.Body().Line)
		if class.Own(a.Context, name) != nil || source != nil && source.Has(name) {
			classes = append(classes, class)
		}
	}
	return classes
}

// classOfShape returns the class of all the values of a shape that is no union, or nil.
func classOfShape(shape Shape) *object.Type {
	switch s := soleMember(shape).(type) {
	case *sequenceShape:
		return s.class
	case *tableShape:
		return s.class
	case *instanceShape:
		return s.class
	case *collectionShape:
		return s.class
	case *namedTupleShape:
		return s.class
	case *modelShape:
		return s.class
	case uuidShape:
		return s.class
	case *builtShape:
		return s.class
	case *implementerShape:
		return s.class
	case *functionShape:
		return object.FunctionType
	case *recordShape:
		return object.TupleType
	case *typedDictShape:
		return object.DictType
	case constantShape:
		if _, opaque := s.value.(*object.Opaque); !opaque {
			return s.value.Type()
		}
	case *iteratorShape:
		return object.IteratorType
	case rangeShape:
		return object.RangeType
	case complexShape:
		return object.ComplexType
	}
	if soleMember(shape) == BytesShape {
		return object.BytesType
	}
	return shape.uniform()
}

// strangerShape is a bare object. It stands for the classes that the code knows nothing of.
type strangerShape struct{}

func (strangerShape) String() string                { return "object" }
func (strangerShape) uniform() *object.Type         { return nil }
func (strangerShape) Sample(*rand.Rand, int) string { return "object()" }

func (s strangerShape) make(c *object.Context, at Place) object.Value {
	return meet(c, at, s, sameShape(s), func() object.Value { return object.InputInstance(c, object.ObjectType, nil) })
}

func (strangerShape) spell(speller *Speller, at Place) string {
	return speller.mutable(at, func(Place) string { return "object()" })
}

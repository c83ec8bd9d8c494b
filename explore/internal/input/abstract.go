package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// abstract chooses the builtin types that stand for an abstract one. It returns nil for any other name.
func (a *Annotations) abstract(name string, args []object.Value) Shape {
	foreign := foreignShape(name)
	only := func(builtin string, others ...func() Shape) Shape {
		return a.implementations(func() Shape { return a.named(builtin, args) }, func() (shapes []Shape) {
			for _, other := range others {
				shapes = append(shapes, OrOpaque(other))
			}
			return append(shapes, foreign)
		})
	}
	also := func(builtin string) func() Shape { return func() Shape { return a.named(builtin, args) } }
	switch name {
	case "Sequence", "Collection", "Iterable", "Reversible", "Container", "Sized":
		item := a.item(args, 0)
		usual := []Shape{ListShape(item), TupleShape(item)}
		if name == "Iterable" { // a second pass tells this one apart, with no test of its class
			usual = append(usual, a.iterator(item))
		}
		return a.implementations(
			func() Shape { return UnionShape(usual...) },
			func() []Shape {
				others := append(otherCollections(name, item), OrOpaque(also("deque")))
				if name == "Iterable" {
					others = append(others, OrOpaque(also("Generator")))
				}
				return append(others, foreign)
			})
	case "Iterator":
		return a.implementations(
			func() Shape { return a.iterator(a.item(args, 0)) },
			func() []Shape { return []Shape{OrOpaque(also("Generator")), foreign} })
	case "MutableSequence":
		return only("list", also("deque"))
	case "Mapping", "MutableMapping":
		return only("dict")
	case "AbstractSet":
		return only("set", also("frozenset"))
	case "MutableSet":
		return only("set")
	case "SupportsIndex":
		return a.named("int", nil)
	case "SupportsFloat", "SupportsInt", "SupportsAbs":
		return UnionShape(a.named("int", nil), FloatShape)
	}
	return nil
}

func (a *Annotations) iterator(item Shape) Shape {
	return a.orEndless(&iteratorShape{sequenceShape{object.TupleType, item}}, item)
}

// orEndless adds a generator that never ends, where that is not covered by the finite ones: in the question whether the code stops.
func (a *Annotations) orEndless(finite, item Shape) Shape {
	if a.Sources == nil || a.Context.Tests == nil || !Tests(a.Context).Endless {
		return finite
	}
	return UnionShape(finite, OrOpaque(func() Shape {
		endless := a.built(object.GeneratorType, "", "(item for item in map(%s, iter(int, 1)))", &functionShape{arity: 1, result: item, isFactory: true})
		endless.variant = " without end"
		return endless
	}))
}

// standingIn gives a shape that stands for values of many classes a slot. If the code asks which class a
// value has, what attributes, or whether it is of a class that fits, the slot takes others, which are not modelled.
func (a *Annotations) standingIn(shape Shape, what string, fits func(*object.Type) bool) Shape {
	return a.slot(abstractSlot, func() Shape { return shape }, func(_ Shape, tests []typeTest) []Shape {
		if slices.ContainsFunc(tests, func(test typeTest) bool {
			return test.kind == exactClass || test.kind == hasAttribute || test.kind == instanceOf && fits(test.class)
		}) {
			return []Shape{OpaqueShape("an input that is "+what+" of any other class, which the code tells apart,", "")}
		}
		return nil
	})
}

// otherCollections returns the builtin classes beside list and tuple that implement an abstract one.
func otherCollections(name string, item Shape) (shapes []Shape) {
	holds := func(class *object.Type) bool {
		return slices.ContainsFunc(membersOf(item), func(member Shape) bool { return classOfShape(member) == class })
	}
	if holds(object.StrType) {
		shapes = append(shapes, StrShape)
	}
	if holds(object.IntType) {
		shapes = append(shapes, rangeShape{}, BytesShape)
	}
	if name != "Sequence" && name != "Reversible" && isFlat(item) {
		shapes = append(shapes, SetShape(object.SetType, item), SetShape(object.FrozenSetType, item))
	}
	if name != "Sequence" && isFlat(item) {
		shapes = append(shapes, DictShape(item, NoneShape))
	}
	return shapes
}

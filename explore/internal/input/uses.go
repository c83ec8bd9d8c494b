package input

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Code can tell inputs apart without asking for their class: by a method that a dict has and a Mapping
// lacks, or by the position of a stream. Such a use counts as a test; see typeSlot.

// watchedValue says that a value is the input at a place, whose slot watches its uses.
type watchedValue struct {
	place string
	slot  *typeSlot
}

// watching gives a shape a slot that takes more shapes once the code has used a member that tells.
func (a *Annotations) watching(shape Shape, tells func(member string) bool, more func(uses []typeTest) []Shape) Shape {
	if a.loose != noSlot {
		return shape
	}
	watched := a.slot(abstractSlot, func() Shape { return shape }, func(_ Shape, tests []typeTest) []Shape {
		if !slices.ContainsFunc(tests, func(test typeTest) bool { return test.kind == usesMember }) {
			return nil
		}
		return more(tests)
	})
	if union, ok := watched.(*unionShape); ok && a.Sources != nil && a.Context.Tests != nil {
		union.slots[len(union.slots)-1].tells = tells
	}
	return watched
}

func oneOfMembers(names string) func(string) bool {
	members := strings.Fields(names)
	return func(member string) bool { return slices.Contains(members, member) }
}

// Watches reports whether Used and Operated have anything to record.
func (t *TypeTests) Watches() bool { return len(t.watched) > 0 }

// Used records the use of an attribute or a special method.
func (t *TypeTests) Used(c *object.Context, v object.Value, member string) {
	for _, watched := range t.watched[v] {
		if watched.slot.tells(member) && !isAlsoElsewhere(c, v, watched.place) {
			t.add(watched.slot.key, typeTest{kind: usesMember, class: v.Type(), attribute: member})
		}
	}
}

// isAlsoElsewhere reports whether this path has met an object at another place, whose annotation may allow more.
func isAlsoElsewhere(c *object.Context, v object.Value, place string) bool {
	for met := recordOf(c.Heap).met; met != nil; met = met.earlier {
		if met.object == v && met.at.name != place {
			return true
		}
	}
	return false
}

// Operated records a op b.
func (t *TypeTests) Operated(c *object.Context, op ir.Operator, a, b object.Value, inPlace bool) {
	member := map[ir.Operator]string{ir.Add: "add__", ir.Multiply: "mul__", ir.BitOr: "or__"}[op]
	switch {
	case member == "" || t.watched[a] == nil && t.watched[b] == nil:
	case inPlace:
		t.Used(c, a, "__i"+member)
	default:
		if t.Used(c, a, "__"+member); op == ir.Multiply || a.Type() == b.Type() {
			t.Used(c, b, "__"+member)
		}
	}
}

const (
	ofSequence = "index count"
	ofMapping  = "get keys items values"
	ofSet      = "isdisjoint __or__ __ior__"
)

// promised lists what each abstract collection has, beside the special methods that are not watched.
var promised = map[string]string{
	"Collection": "", "Iterable": "", "Reversible": "", "Container": "", "Sized": "",
	"Sequence":        ofSequence,
	"MutableSequence": ofSequence + " append clear extend insert pop remove reverse __iadd__ __setitem__ __delitem__",
	"Mapping":         ofMapping,
	"MutableMapping":  ofMapping + " clear pop popitem setdefault update __setitem__ __delitem__",
	"AbstractSet":     ofSet,
	"MutableSet":      ofSet + " add clear discard pop remove",
}

// Members that are no names of Python's: a look-up whose KeyError a handler may catch, and any other.
const (
	GuardedLookUp = "[] in try"
	LookUp        = "[]"
)

// beyondPromise adds to the builtin classes that stand for an abstract one those that the code's uses tell from them.
func (a *Annotations) beyondPromise(name string, args []object.Value, shape Shape) Shape {
	members, ok := promised[name]
	if !ok {
		return shape
	}
	isPromised, isWatched := oneOfMembers(members), oneOfMembers("__add__ __mul__ __or__ __iadd__ __imul__ __ior__ __hash__ __setitem__ __delitem__")
	isMapping := strings.HasSuffix(name, "Mapping") && !a.IsWithinClass()
	tells := func(member string) bool {
		if member == LookUp || member == GuardedLookUp {
			return members == "" || isMapping && member == GuardedLookUp
		}
		return !isPromised(member) && (isWatched(member) || !object.IsDunder(member))
	}
	return a.watching(shape, tells, func(tests []typeTest) (more []Shape) {
		for _, test := range tests {
			if isMapping && test.attribute == GuardedLookUp {
				more = append(more, OrOpaque(func() Shape { return a.defaultDict(args, anyFactory) }))
			} else if test.kind == usesMember && !mayBeGuarded(test, tests) {
				more = append(more, foreignShape(name))
			}
		}
		return more
	})
}

// mayBeGuarded reports whether the code may know the class of the value that it uses. Then the tests of the class decide which others are inputs.
func mayBeGuarded(use typeTest, tests []typeTest) bool {
	var asks, asksThis bool
	for _, test := range tests {
		isAsked := test.kind == instanceOf && test.class != object.NoneType
		asks = asks || isAsked
		asksThis = asksThis || isAsked && (test.class == use.class || test.class.Metaclass() != nil && strings.HasPrefix(test.class.Name, "Mutable"))
	}
	return asksThis || use.class == object.TupleType && !asks // tuple(xs) is xs itself, and the list shows the other uses
}

func foreignShape(name string) Shape {
	return OpaqueShape("an input that is a "+name+" of no builtin class", "")
}

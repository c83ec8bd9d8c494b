package object

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/ucd"
)

// slot is what a class holds for a name in its __slots__. The value is a field like any other, so
// a slot only lets that field be set, and hides what the bases have under its name.
type slot struct {
	owner *Type
	name  string
}

var slotType = finalType("member_descriptor")

func (*slot) Type() *Type { return slotType }

// field returns the instance and the name of the field that the slot stands for in v.
func (s *slot) field(v Value) (*Instance, string) {
	x, ok := v.(*Instance)
	if !ok || !x.class.IsSubclass(s.owner) {
		NotModelled("a slot of another class")
	}
	return x, s.name
}

// declareSlots adds a slot to the members of a new class for each name in its __slots__.
func (t *Type) declareSlots(c *Context, members *attributes) {
	declared := members.get("__slots__")
	if declared == nil {
		t.slotsOnly = false
		return
	}
	names := t.slotNames(c, declared)
	for _, name := range names {
		switch {
		case t.IsSubclass(IntType) || t.IsSubclass(TupleType) || t.IsSubclass(BytesType) || t.IsSubclass(TypeType):
			c.Raise(TypeError, "nonempty __slots__ not supported for subtype of '%s'", t.Bases[0].Name)
		case name == "__dict__" || name == "__weakref__":
			if slices.ContainsFunc(t.MRO[1:], func(base *Type) bool { return base.mayProvide(name) }) {
				NotModelled("a slot %s that a base may have already", name)
			}
		case members.get(name) != nil:
			c.Raise(ValueError, "'%s' in __slots__ conflicts with class variable", name)
		}
	}
	for _, name := range names {
		if name != "__dict__" && name != "__weakref__" {
			members.set(name, &slot{t, name})
			t.ownsLayout = true
		}
	}
	t.slots, t.slotsOnly = names, t.slotsOnly && !slices.Contains(names, "__dict__")
}

// slotNames reads a __slots__, and mangles its private names.
func (t *Type) slotNames(c *Context, declared Value) []string {
	if _, single := declared.(*Str); single {
		declared = NewTuple(declared)
	}
	items, ok := c.Snapshot(declared)
	if !ok {
		NotModelled("__slots__ that is a %s", declared.Type().Name)
	}
	var names []string
	for _, item := range items.Items(c) {
		name := attributeName(c, item)
		if !ucd.IsIdentifier([]rune(name)) {
			c.Raise(TypeError, "__slots__ must be identifiers")
		}
		if class := strings.TrimLeft(t.Name, "_"); class != "" && strings.HasPrefix(name, "__") && !IsDunder(name) {
			name = "_" + class + name
		}
		names = append(names, name)
	}
	return names
}

// mayProvide reports whether the class may give its instances a __dict__ or a __weakref__, as named.
func (t *Type) mayProvide(name string) bool {
	return !t.slotsOnly || slices.Contains(t.slots, name) || t != ObjectType && (t.native || t.inC)
}

// wideExceptions are the builtin exceptions that keep more in C than their bases do.
var wideExceptions = []string{
	"BaseException", "AttributeError", "ImportError", "NameError", "OSError", "StopIteration", "SyntaxError", "SystemExit",
	"UnicodeDecodeError", "UnicodeEncodeError", "UnicodeTranslateError", "BaseExceptionGroup",
}

// extendsLayout reports whether CPython keeps more in an instance of the class than in one of its base.
func (t *Type) extendsLayout() bool {
	if t.native {
		return t.payload == t || t == TypeType || slices.Contains(wideExceptions, t.Name)
	}
	return t.ownsLayout
}

// requireOneLayout raises unless the classes that extend the layout form one line of descent.
func (t *Type) requireOneLayout(c *Context) {
	var widest *Type
	for _, base := range t.MRO {
		switch {
		case !base.extendsLayout():
		case widest == nil:
			widest = base
		case !widest.IsSubclass(base):
			c.Raise(TypeError, "multiple bases have instance lay-out conflict")
		}
	}
}

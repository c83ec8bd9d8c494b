package object

import "slices"

// Super is what super() gives: self, seen from the classes after one in its MRO.
type Super struct {
	after *Type
	self  Value
}

// SuperType is the class super.
var SuperType = finalType("super")

// Type implements Value.
func (*Super) Type() *Type { return SuperType }

func (s *Super) references(_ *Context, visit func(Value)) { visit(s.self) }

func (s *Super) attribute(c *Context, name string) Value {
	if name == "__class__" {
		return SuperType
	}
	class, self := s.self.Type(), s.self
	if asClass, ok := self.(*Type); ok && asClass.IsSubclass(s.after) {
		class, self = asClass, nil
	}
	later := class.MRO[slices.Index(class.MRO, s.after)+1:]
	if found := lookupAmong(c, later, name); found != nil {
		return bind(c, found, self, class)
	}
	if !missesForCertain(class) {
		return NotModelled("super().%s", name)
	}
	return nil
}

func newSuper(c *Context, args []Value) Value {
	if args[1] == nil {
		return NotModelled("super() outside a method")
	}
	if args[1] == None {
		return NotModelled("super() of None")
	}
	after, ok := args[0].(*Type)
	asClass, isClass := args[1].(*Type)
	if class := args[1].Type(); !ok || !class.IsSubclass(after) && (!isClass || !asClass.IsSubclass(after)) {
		return c.Raise(TypeError, "super(type, obj): obj must be an instance or subtype of type")
	}
	return &Super{after, args[1]}
}

func init() {
	defineBuiltinTypes(SuperType)
	SuperType.define(Natives{"new(class=, self=)": newSuper})
}

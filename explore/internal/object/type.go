package object

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/explore/prelude"
)

// Type is a class. A native class is defined in Go and shared by all workers; its methods are
// natives, or functions in prelude/builtins/methods. Any other class keeps its attributes in the heap.
type Type struct {
	cell[attributes]
	Name  string
	Bases []*Type
	MRO   []*Type // starts with the class itself
	// Written lists the names of the namespace that it was made from.
	Written []string

	meta    *Type // nil for `type`
	native  bool
	final   bool
	library bool           // defined by us, so an attribute that we lack may exist on CPython
	inC     bool           // our Python stands for CPython's C; see stand_in.go
	traits  prelude.Traits // that its model declares; a subclass does not inherit them
	// payload is the native class whose value its instances wrap, as those of a list's subclass do.
	payload *Type
	methods map[string]*Native
	// slotsOnly says that instances have no __dict__.
	slotsOnly bool
	// ownsLayout says that CPython keeps more in its instances than in those of its bases; see slots.go.
	ownsLayout bool
	// intercepts says that a class in the MRO defines __getattribute__, __setattr__ or __delattr__.
	intercepts bool
	finalizes  bool // a class in the MRO defines __del__
	subclassed bool // on some path; never set in a native class

	qualifiedName string   // if it differs from Name
	fieldNames    []string // of an earlier instance, which those that set the same ones share
	slots         []string // the names in its own __slots__
	hidden        []string // what the models in its MRO keep to themselves
	abstract      []string // the methods that keep it from having instances
	supplier      *Opaque  // see Open
	body          *Code    // of the class statement that made it, if that is the user's
}

// The roots of the class hierarchy.
var (
	ObjectType = rootType()
	TypeType   = nativeType("type", ObjectType)
)

func rootType() *Type {
	t := &Type{Name: "object", native: true, library: true, slotsOnly: true}
	t.MRO = []*Type{t}
	return t
}

func nativeType(name string, base *Type) *Type {
	t := &Type{Name: name, Bases: []*Type{base}, native: true, library: true, payload: base.payload}
	t.MRO = append([]*Type{t}, base.MRO...)
	return t
}

// valueType declares a builtin class whose subclasses wrap one of its values.
func valueType(name string) *Type {
	t := nativeType(name, ObjectType)
	t.payload, t.slotsOnly = t, true
	return t
}

// finalType declares a class that cannot be subclassed.
func finalType(name string) *Type {
	t := valueType(name)
	t.final = true
	return t
}

// Type implements Value.
func (t *Type) Type() *Type {
	if t.meta != nil {
		return t.meta
	}
	return TypeType
}

// IsSubclass reports whether t is base or derives from it.
func (t *Type) IsSubclass(base *Type) bool { return slices.Contains(t.MRO, base) }

// IsLibrary reports whether the class is a builtin, or one of our models.
func (t *Type) IsLibrary() bool { return t.library }

func (t *Type) references(c *Context, visit func(Value)) {
	visitAll(t.read(c).values, visit)
	for _, base := range t.Bases {
		visit(base)
	}
}

// Lookup finds an attribute in the class or its bases, or returns nil. One that CPython has and we
// lack cuts the path.
func (t *Type) Lookup(c *Context, name string) Value { return lookupAmong(c, t.MRO, name) }

func lookupAmong(c *Context, classes []*Type, name string) Value {
	var supplier *Opaque
	for _, class := range classes {
		if !class.native {
			supplier = cmp.Or(supplier, class.supplier)
			class.readsAttribute(c, name)
			if v := class.read(c).get(name); v != nil {
				return v
			}
		}
		// The class object has special names alone.
		if !class.library || class == ObjectType && !strings.HasPrefix(name, "__") {
			continue
		}
		if member := c.member(class, name); member.native != nil {
			return member.native
		} else if member.unmodelled {
			return NotModelled("%s.%s", class.Name, name)
		}
	}
	return supplied(supplier, name)
}

func (t *Type) Own(c *Context, name string) Value {
	if t.native {
		return c.member(t, name).native
	}
	t.readsAttribute(c, name)
	return t.read(c).get(name)
}

// linearize is the C3 merge of the bases' orders. It returns nil if they conflict.
func linearize(bases []*Type) []*Type {
	pending := make([][]*Type, 0, len(bases)+1)
	for _, base := range bases {
		pending = append(pending, base.MRO)
	}
	pending = append(pending, bases)
	var order []*Type
	for {
		pending = slices.DeleteFunc(pending, func(list []*Type) bool { return len(list) == 0 })
		if len(pending) == 0 {
			return order
		}
		free := slices.IndexFunc(pending, func(list []*Type) bool {
			return !slices.ContainsFunc(pending, func(other []*Type) bool { return slices.Contains(other[1:], list[0]) })
		})
		if free < 0 {
			return nil
		}
		next := pending[free][0]
		order = append(order, next)
		for i, list := range pending {
			if list[0] == next {
				pending[i] = list[1:]
			}
		}
	}
}

package object

import (
	"slices"

	"pinaka-go/frontend/ir"
)

// The import leaves objects that functions may change later. Package change finds out which, by the
// views of the heap in this file. The machine then watches those, since no proof may rest on them.

// AnyName stands for all of an object, or for an attribute whose name is computed.
const AnyName = ""

// Spot is one attribute of an object, or with AnyName all of its content.
type Spot struct {
	Object Mutable
	Name   string
}

// Future is what the functions of the loaded source may do once the import is over.
type Future interface {
	// Assigned says what they may do to an attribute of a class's own instances.
	Assigned(class *Type, name string) Assignment
	// Named lists the attributes that they are seen to set, by name, on instances of a class itself.
	Named(class *Type) []string
	// Subclasses lists those of a class that a function, or a statement that was skipped, may make.
	Subclasses(class *Type) []Subclass
}

// Assignment sums up the stores into an attribute.
type Assignment struct {
	Possible bool
	Seen     bool // one names the attribute, and is seen to get an instance of the class
	Later    bool // one is outside the constructors
	None     bool // one stores None
	Deleted  bool
}

// Subclass is a class that the import has not made.
type Subclass struct {
	Name  string
	Line  int32
	Maker *ir.Function // the code that holds its statement
}

// Watch tells of the reads of some spots.
type Watch struct {
	Future
	// Watcher gets the spot, whose name is AnyName if all of the object is read.
	Watcher interface{ Reading(Spot) }
	objects map[*header]Mutable
}

// Future is safe to call before the import is over, as for a script's inputs.
func (c *Context) Future() Future {
	if c.Heap.Watch == nil {
		return noFuture{}
	}
	return c.Heap.Watch.Future
}

type noFuture struct{}

func (noFuture) Assigned(*Type, string) Assignment { return Assignment{} }
func (noFuture) Named(*Type) []string              { return nil }
func (noFuture) Subclasses(*Type) []Subclass       { return nil }

// Add watches a spot.
func (w *Watch) Add(c *Context, spot Spot) {
	if class, ok := spot.Object.(*Type); ok && slices.Contains(interceptors, spot.Name) {
		for _, other := range c.userClasses { // else nothing would look the method up
			other.intercepts = other.intercepts || other.IsSubclass(class)
		}
	}
	head := spot.Object.head()
	if w.objects == nil {
		w.objects = map[*header]Mutable{}
	}
	if w.objects[head] = spot.Object; spot.Name == AnyName {
		head.watched, head.shadowed = true, true
	} else {
		head.namesWatched = true
	}
}

func (c *Context) reading(head *header, name string) {
	if w := c.Heap.Watch; w != nil && w.objects[head] != nil {
		w.Watcher.Reading(Spot{w.objects[head], name})
	}
}

// readsAttribute tells the watch of a read, if it may care.
func (h *header) readsAttribute(c *Context, name string) {
	if h.namesWatched {
		c.reading(h, name)
	}
}

// Spots is a set that states can share.
type Spots struct {
	Spot
	rest *Spots
}

// Has reports whether the spot is in the set.
func (s *Spots) Has(spot Spot) bool {
	for s != nil && s.Spot != spot {
		s = s.rest
	}
	return s != nil
}

// With returns the set with one spot more.
func (s *Spots) With(spot Spot) *Spots {
	if s.Has(spot) {
		return s
	}
	return &Spots{spot, s}
}

// Common returns the spots that are in both sets.
func (s *Spots) Common(other *Spots) (both *Spots) {
	for ; s != nil; s = s.rest {
		if other.Has(s.Spot) {
			both = &Spots{s.Spot, both}
		}
	}
	return both
}

// Attributes lists the attributes of a module, a class of the user's, an instance or a function.
func Attributes(c *Context, v Value) []Part {
	var own attributes
	if object, ok := v.(Mutable); !ok || c.Poisoned(object) {
		return nil
	}
	switch v := v.(type) {
	case *Module:
		return v.layout(c).Parts
	case *Type:
		if !v.library {
			own = *v.read(c)
		}
	case *Instance:
		own = v.read(c).attributes
	case *Function:
		own = *v.read(c)
	}
	parts := make([]Part, len(own.names))
	for at, name := range own.names {
		parts[at] = Part{name, own.values[at]}
	}
	return parts
}

// Provided returns what a class or its bases have under a name, or nil. It cuts no path.
func Provided(c *Context, class *Type, name string) Value {
	if isPoisoned(c, class) {
		return nil
	}
	return class.Provision(c, name)
}

func isPoisoned(c *Context, class *Type) bool {
	return slices.ContainsFunc(class.MRO, func(base *Type) bool { return !base.native && c.Poisoned(base) })
}

// NativeName returns the name of a method of a builtin class or of a model, or "".
func NativeName(function Value) string {
	switch f := function.(type) {
	case *builtinMethod:
		return f.name
	case *Function:
		if f.Code.Module.IsPrelude() {
			return f.Code.Name
		}
	}
	return ""
}

// HoldsInt reports whether a spot holds an int, for an instance perhaps in its class.
func HoldsInt(c *Context, spot Spot) bool {
	var v Value
	switch object := spot.Object.(type) {
	case *Cell:
		v = object.Get(c)
	case *Module:
		if !c.Poisoned(object) {
			v = object.Get(c, spot.Name)
		}
	case *Type:
		v = Provided(c, object, spot.Name)
	case *Function:
		v = object.read(c).get(spot.Name)
	case *Instance:
		v = object.read(c).get(spot.Name)
	}
	_, ok := v.(Int)
	return ok
}

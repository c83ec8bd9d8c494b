package object

import "slices"

// MadeUp describes a value that unseen code has given. It travels in the Cause of an Opaque or of a
// poisoned object, so a use of the value is cut like any other, and the machine then makes up the
// result of that use. Package unseen says what the values mean.
type MadeUp struct {
	Module string // the package that was not seen, or a compiled module of the user's own
	Text   string // how the program came by the value, as Python
	// Key is equal for two readings of one value, and Subject is the key of the value that it was computed from.
	Key, Subject uint64
	// Given holds the arguments of the call that gave it. Those without a name were given by position.
	Given []Part
	// Detail is the business of package unseen.
	Detail any
}

const madeUpValue = "the made-up value "

// Value returns the Python value.
func (m *MadeUp) Value() *Opaque { return &Opaque{What: madeUpValue + m.Text, Cause: Cause{MadeUp: m}} }

// Is reports whether v is that value, and not just one that it is the cause of.
func (m *MadeUp) Is(v *Opaque) bool { return v.What == madeUpValue+m.Text }

// MadeUpOf describes v if it is a made-up value, or an object that unseen code may have changed. Else it returns nil.
func MadeUpOf(c *Context, v Value) *MadeUp {
	switch v := v.(type) {
	case *Opaque:
		return v.MadeUp
	case Mutable:
		if c.Poisoned(v) {
			return c.Heap.versions.find(v.head().id).data.(Cut).MadeUp
		}
	}
	return nil
}

// Open lets unseen code supply whatever attributes the class and its subclasses lack.
func (t *Type) Open(supplier *Opaque) { t.supplier = supplier }

// Supplier returns what Open was given for the class or one of its bases, or nil.
func (t *Type) Supplier() *Opaque {
	for _, class := range t.MRO {
		if class.supplier != nil {
			return class.supplier
		}
	}
	return nil
}

// neverSupplied are the special methods whose mere presence changes how an object is made or reached.
var neverSupplied = []string{
	"__getattr__", "__get__", "__set__", "__delete__", "__set_name__", "__mro_entries__", "__del__",
	"__post_init__", "__runs_generator__", "__dataclass_fields__", "__isabstractmethod__",
}

func supplied(supplier *Opaque, name string) Value {
	if supplier == nil || slices.Contains(neverSupplied, name) {
		return nil
	}
	return &Opaque{What: name, Cause: supplier.Cause}
}

// isSupplied tells what supplied gives from a made-up attribute that a class holds, which may be a descriptor.
func isSupplied(attribute Value, class *Type) bool {
	made, ok := attribute.(*Opaque)
	return ok && made.MadeUp != nil && class.Supplier() != nil && made.MadeUp == class.Supplier().MadeUp
}

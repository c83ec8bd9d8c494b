package object

import (
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
)

// TestRecorder hears what the code asks about the classes of values, so that package input can
// widen an input by the classes that the code tells apart.
type TestRecorder interface {
	// Tracks reports whether any value is of interest yet.
	Tracks() bool
	// WasAsked reports whether type(v) has given this class for such a value.
	WasAsked(class *Type) bool
	// StandsForFloat reports whether an int is an input that is annotated as a float.
	StandsForFloat(n Value) bool
	// MayBeAnything reports whether an int is an input that is annotated as object or Any.
	MayBeAnything(n Value) bool

	TestedInstance(v, classes Value)
	TestedClass(class *Type, classes Value)
	AskedClass(v Value)
	Hashed(v Value)
	ComparedTo(v, other Value, byIdentity bool)
	Equated(a, b Value)
	Distinguished(c *Context, a, b Value)
	MissedAttribute(c *Context, v Value, name string)
	UsedAsFloat(v Value)
	Calculated(c *Context, op ir.Operator, a, b Value)
	Observed(v Value)
	// Advanced returns the request to raise, if an iterator that is an input does so, and else nil.
	Advanced(c *Context, items, position Value) Value
	Compared(c *Context, op ir.Comparison, a, b Value)
}

// userTests reports whether what is being run is a test that the user wrote, and may be of an input.
func (c *Context) userTests() bool {
	return c.Tests != nil && c.Tests.Tracks() && c.runsForUser()
}

// runsForUser reports whether the code that runs is the user's, or an operator that the user has called by name.
func (c *Context) runsForUser() bool {
	code := c.Running()
	return code != nil && (code.Module.GuidesInputs() || code.traits.Has(prelude.TestsForCaller))
}

func (c *Context) askedClass(v Value) {
	if c.Tests != nil && c.userAsksClass() {
		c.Tests.AskedClass(v)
	}
}

func (c *Context) testedClass(class *Type, classes Value) {
	if c.userTests() {
		c.Tests.TestedClass(class, classes)
	}
}

// Observed reports that the truth or the text of a value is taken, which every object has.
func (c *Context) Observed(v Value) {
	if c.Tests != nil {
		c.Tests.Observed(v)
	}
}

func (c *Context) hashed(v Value) {
	if c.Tests != nil {
		c.Tests.Hashed(v)
	}
}

func (c *Context) equated(a, b Value) {
	if c.Tests != nil {
		c.Tests.Equated(a, b)
	}
}

func (c *Context) distinguished(a, b Value) {
	if c.Tests != nil && a != nil && b != nil {
		c.Tests.Distinguished(c, a, b)
	}
}

func (c *Context) missedAttribute(v Value, name string) {
	if c.Tests != nil {
		c.Tests.MissedAttribute(c, v, name)
	}
}

// UsedAsFloat reports an operation on a float that has another outcome on an int.
func (c *Context) UsedAsFloat(v Value) {
	if c.Tests != nil && IsFloat(v) {
		c.Tests.UsedAsFloat(v)
	}
}

package object

import (
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// TypeTests is what the runs of one entry point have asked about the classes of its inputs; see typeSlot.
type TypeTests struct {
	// Grown is set by each test that is new.
	Grown bool
	// Missed says that another worker has met a test that these runs have not.
	Missed bool
	// Mistyped says that the user's code has caught what the language raises for a value of the wrong class.
	Mistyped bool
	// Added counts the shapes that the tests have added to slots, and HasStranger says that one of
	// them is a bare object that the code need not cope with.
	Added       int
	HasStranger bool

	met     map[string][]typeTest // by the slot's key
	origins map[any][]*typeSlot   // by originOf
	asked   map[*Type][]*typeSlot // the results of type(v), for the slots of v
}

// NewTypeTests returns a record of no tests.
func NewTypeTests() *TypeTests {
	return &TypeTests{met: map[string][]typeTest{}, origins: map[any][]*typeSlot{}, asked: map[*Type][]*typeSlot{}}
}

type typeTest struct {
	kind      testKind
	class     *Type
	attribute string
}

type testKind uint8

const (
	instanceOf   testKind = iota // is it of this class?
	exactClass                   // what is its class?
	comparedWith                 // does it equal some value of this class?
	hasAttribute
)

func (t *TypeTests) add(key string, test typeTest) {
	if !slices.Contains(t.met[key], test) {
		t.met[key], t.Grown = append(t.met[key], test), true
	}
}

// Absorb compares the tests with another worker's, whose classes are its own.
func (t *TypeTests) Absorb(other *TypeTests) {
	t.Mistyped = t.Mistyped || other.Mistyped
	for key, tests := range other.met {
		t.Missed = t.Missed || slices.ContainsFunc(tests, func(theirs typeTest) bool {
			return !slices.ContainsFunc(t.met[key], func(ours typeTest) bool {
				return ours == theirs || ours.kind == theirs.kind && ours.class != nil && ours.class.Name == theirs.class.Name
			})
		})
	}
}

// originOf returns what identifies a value however often its input is read, or nil if nothing does.
func originOf(v Value) any {
	switch v := v.(type) {
	case SymInt:
		return v.Term.Symbol()
	case SymFloat:
		return v.Term.Symbol()
	case SymBool:
		return v.Term.Symbol()
	case *Str:
		if input, ok := v.view.(*inputView); ok {
			return input.at.name
		}
		return nil
	case *Singleton, Int, *BigInt, Bool, Float, *Opaque:
		return nil
	}
	return v
}

// record notes that a value comes from some slots.
func (t *TypeTests) record(v Value, slots []*typeSlot) {
	if origin := originOf(v); origin != nil {
		t.origins[origin] = slots
	}
}

// slotsOf returns the slots on whose choice the class of v depends.
func (t *TypeTests) slotsOf(v Value) (slots []*typeSlot) {
	var root *term.Term
	switch v := v.(type) {
	case SymInt:
		root = v.Term
	case SymFloat:
		root = v.Term
	default:
		return t.origins[originOf(v)]
	}
	term.Walk(func(part *term.Term) bool {
		if part.Sort() != root.Sort() {
			return false
		}
		if part.Op() == term.OpApply {
			slots = append(slots, t.origins[part.Symbol()]...)
		}
		// Arithmetic on ints in place of floats gives an int, while that on bools gives no bool.
		selects := part.Op() == term.OpIte || part.Op() == term.OpMin || part.Op() == term.OpMax
		return selects || root.Sort() == term.Float && part.Op() != term.OpFDiv && part.Op() != term.OpSqrt
	}, root)
	return slots
}

// tell records a test of a value of some class. A number's slot keeps only the narrower classes for
// which the test comes out differently.
func (t *TypeTests) tell(slots []*typeSlot, class *Type, differs func(narrower *Type) bool, tests ...typeTest) {
	for _, slot := range slots {
		if slot.kind != numberSlot {
			for _, test := range tests {
				t.add(slot.key, test)
			}
		}
		if slot.kind == abstractSlot || slot.kind == numberSlot && slot.class != class {
			continue
		}
		for _, narrower := range narrowerNumbers[class] {
			if differs(narrower) {
				t.add(slot.key, typeTest{kind: comparedWith, class: narrower})
			}
		}
	}
}

func anyNarrower(*Type) bool { return true }

// userTests reports whether what is being run is a test that the user wrote, and may be of an input.
func (c *Context) userTests() bool {
	if c.Tests == nil || len(c.Tests.origins) == 0 {
		return false
	}
	code := c.Running()
	return code != nil && !code.Module.Library
}

// testedInstance records isinstance(v, classes).
func (c *Context) testedInstance(v, classes Value) {
	if c.Tests == nil || len(c.Tests.slotsOf(v)) == 0 {
		return
	}
	tests := instanceTests(classes)
	answer := func(class *Type) bool {
		return slices.ContainsFunc(tests, func(test typeTest) bool { return passes(class, test.class) })
	}
	c.Tests.tell(c.Tests.slotsOf(v), v.Type(), func(narrower *Type) bool { return answer(narrower) != answer(v.Type()) }, tests...)
}

func instanceTests(classes Value) (tests []typeTest) {
	var members []Value
	switch classes := classes.(type) {
	case *Type:
		return []typeTest{{kind: instanceOf, class: classes}}
	case *Tuple:
		members = classes.items
	case *Alias:
		members = classes.Args
	}
	for _, member := range members {
		tests = append(tests, instanceTests(member)...)
	}
	return tests
}

// numberTower returns the builtin classes that are registered with a class of the module numbers.
func numberTower(class *Type) []*Type {
	if !class.library || class.meta == nil {
		return nil
	}
	switch class.Name {
	case "Integral", "Rational":
		return []*Type{IntType}
	case "Real":
		return []*Type{IntType, FloatType}
	case "Complex", "Number":
		return []*Type{IntType, FloatType, ComplexType}
	}
	return nil
}

func passes(class, tested *Type) bool {
	return class.IsSubclass(tested) || slices.ContainsFunc(numberTower(tested), class.IsSubclass)
}

// askedClass records type(v).
func (c *Context) askedClass(v Value) {
	if c.Tests == nil || !c.userAsksClass() {
		return
	}
	slots := c.Tests.slotsOf(v)
	for _, slot := range slots {
		if asked := c.Tests.asked[v.Type()]; !slices.Contains(asked, slot) {
			c.Tests.asked[v.Type()] = append(asked, slot)
		}
	}
	c.Tests.tell(slots, v.Type(), anyNarrower, typeTest{kind: exactClass})
}

// missedAttribute records that v lacks an attribute, which hasattr and getattr may be asking about.
func (c *Context) missedAttribute(v Value, name string) {
	if c.Tests != nil {
		has := func(narrower *Type) bool { return narrower.Provision(c, name) != nil }
		c.Tests.tell(c.Tests.slotsOf(v), v.Type(), has, typeTest{kind: hasAttribute, attribute: name})
	}
}

// usedAsFloat records an operation on a float that has another outcome on an int.
func (c *Context) usedAsFloat(v Value) {
	if c.Tests != nil && isFloat(v) {
		c.Tests.tell(c.Tests.slotsOf(v), FloatType, func(narrower *Type) bool { return narrower == IntType })
	}
}

// compared records a comparison whose outcome the classes of its operands may settle.
func (c *Context) compared(op ir.Comparison, a, b Value) {
	switch op {
	case ir.Is, ir.IsNot:
		c.comparedTo(a, b, true)
		c.comparedTo(b, a, true)
	case ir.Equal, ir.NotEqual:
		c.comparedTo(a, b, false)
		c.comparedTo(b, a, false)
	case ir.In, ir.NotIn:
		c.searchedFor(a, b)
	}
}

// searchedFor compares an item with the first of a container's known items or keys.
func (c *Context) searchedFor(item, container Value) {
	const most = 32
	var options []Value
	if sequence := c.SequenceIn(container); sequence != nil {
		options = sequence.items[:min(len(sequence.items), most)]
	} else if table, ok := container.(keyed); ok {
		entries := table.read(c).entries
		for _, entry := range entries[:min(len(entries), most)] {
			options = append(options, entry.value)
		}
	}
	for _, option := range options {
		c.comparedTo(item, option, false)
	}
}

func (c *Context) comparedTo(v, other Value, byIdentity bool) {
	if _, opaque := other.(*Opaque); opaque || other == nil || !byIdentity && isNumber(v) && isNumber(other) {
		return
	}
	if class, ok := v.(*Type); ok {
		if tested, ok := other.(*Type); ok {
			c.Tests.tell(c.Tests.asked[class], class, anyNarrower, typeTest{kind: instanceOf, class: tested})
		}
		return
	}
	slots := c.Tests.slotsOf(v)
	if len(slots) == 0 || v.Type() == other.Type() {
		return
	}
	test := typeTest{kind: comparedWith, class: other.Type()}
	if other == None && byIdentity {
		test.kind = instanceOf
	}
	c.Tests.tell(slots, v.Type(), func(narrower *Type) bool { return byIdentity && narrower == other.Type() }, test)
}

func init() {
	defineIntrinsics(Natives{"tested_instance(value, classes)": func(c *Context, args []Value) Value {
		c.testedInstance(args[0], args[1])
		return None
	}})
}

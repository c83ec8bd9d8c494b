package object

import (
	"slices"

	"pinaka-go/explore/prelude"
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

	numbers    map[*Type][]*typeSlot // by their class
	objects    []*typeSlot           // those of `object` that are no part of a container
	subclasses []*Type               // of builtin classes, for which a value of the builtin class itself was tested
	families   []*Type               // the user's classes that annotations name
	instances  []*instanceShape
}

// NewTypeTests returns a record of no tests.
func NewTypeTests() *TypeTests {
	return &TypeTests{
		met: map[string][]typeTest{}, origins: map[any][]*typeSlot{}, asked: map[*Type][]*typeSlot{}, numbers: map[*Type][]*typeSlot{},
	}
}

// BeginReading forgets what the last reading of the annotations has made, and keeps the tests.
func (t *TypeTests) BeginReading() {
	t.Added, t.HasStranger, t.objects, t.families, t.instances = 0, false, nil, nil, nil
	clear(t.numbers)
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
	t.Missed = t.Missed || slices.ContainsFunc(other.subclasses, func(theirs *Type) bool {
		return !slices.ContainsFunc(t.subclasses, func(ours *Type) bool { return ours.Name == theirs.Name })
	})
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

// slotsOf returns the slots on whose choice the class of v depends. A number that has lost its
// origin, to a summary or an approximation, may come from any slot of its class.
func (t *TypeTests) slotsOf(v Value) (slots []*typeSlot) {
	var root *term.Term
	switch v := v.(type) {
	case SymInt:
		root = v.Term
	case SymFloat:
		root = v.Term
	case Float: // the search may have fixed it
		return t.numbers[FloatType]
	default:
		return t.origins[originOf(v)]
	}
	term.Walk(func(part *term.Term) bool {
		if part.Op() == term.OpApply && part.Sort() == root.Sort() {
			if origin := part.Symbol().Origin; origin.Summary != 0 || origin.Sources&term.Arbitrary != 0 {
				slots = append(slots, t.numbers[v.Type()]...)
			}
			slots = append(slots, t.origins[part.Symbol()]...)
		}
		// Arithmetic on ints in place of floats gives an int, while most of that on bools gives no bool.
		if root.Sort() == term.Float {
			return root.Op() != term.OpFDiv && root.Op() != term.OpSqrt
		}
		return part.Sort() == term.Int && slices.Contains(keepsBools, part.Op())
	}, root)
	return slots
}

var keepsBools = []term.Op{term.OpIte, term.OpMin, term.OpMax, term.OpBitAnd, term.OpBitOr, term.OpBitXor}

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
	return c.Tests != nil && len(c.Tests.origins) > 0 && c.runsForUser()
}

// runsForUser reports whether the code that runs is the user's, or an operator that the user has called by name.
func (c *Context) runsForUser() bool {
	code := c.Running()
	return code != nil && (code.Module.GuidesInputs() || code.traits.Has(prelude.TestsForCaller))
}

// testedInstance records isinstance(v, classes).
func (c *Context) testedInstance(v, classes Value) {
	if c.Tests == nil {
		return
	}
	if c.testedSubclass(v, classes); len(c.Tests.slotsOf(v)) == 0 {
		return
	}
	tests := instanceTests(classes)
	answer := func(class *Type) bool {
		return slices.ContainsFunc(tests, func(test typeTest) bool { return passes(class, test.class) })
	}
	c.Tests.tell(c.Tests.slotsOf(v), v.Type(), func(narrower *Type) bool { return answer(narrower) != answer(v.Type()) }, tests...)
}

// testedSubclass records that what may be an input of a builtin class was tested for a subclass of that.
func (c *Context) testedSubclass(v, classes Value) {
	switch v := v.(type) {
	case SymInt, SymFloat, *List, *Tuple, *Dict, *Set:
	case *Str:
		if v.IsConcrete() {
			return
		}
	default:
		return
	}
	for _, test := range instanceTests(classes) {
		if !test.class.native && test.class.IsSubclass(v.Type()) && !slices.Contains(c.Tests.subclasses, test.class) {
			c.Tests.subclasses, c.Tests.Grown = append(c.Tests.subclasses, test.class), true
		}
	}
}

// testedClass records issubclass(class, classes), where class may be the result of type(v).
func (c *Context) testedClass(class *Type, classes Value) {
	if c.userTests() {
		c.Tests.tell(c.Tests.asked[class], class, anyNarrower, instanceTests(classes)...)
	}
}

// hashed records the use of a value as a key, for which not every object is fit.
func (c *Context) hashed(v Value) {
	if c.Tests == nil || len(c.Tests.objects) == 0 {
		return
	}
	for _, slot := range c.Tests.slotsOf(v) {
		if slices.Contains(c.Tests.objects, slot) {
			c.Tests.add(slot.key, typeTest{kind: comparedWith, class: ListType})
		}
	}
}

// CaughtMistyped records that the user's code has caught what the language raises for a value of
// the wrong class. That is a test of its class, which an `object` of a common one might pass.
func (t *TypeTests) CaughtMistyped() {
	t.Mistyped = true
	for _, slot := range t.objects {
		for _, class := range []*Type{StrType, FloatType, ListType} {
			t.add(slot.key, typeTest{kind: comparedWith, class: class})
		}
	}
}

// equated records that plain data is compared within some operation, such as a search or a look-up.
func (c *Context) equated(a, b Value) {
	if c.Tests == nil || len(c.Tests.origins) == 0 || a.Type() == b.Type() {
		return
	}
	isPlain := func(v Value) bool {
		return isNumber(v) || v == None || v.Type() == StrType || v.Type() == BytesType || v.Type() == TupleType
	}
	if isPlain(a) && isPlain(b) {
		c.comparedTo(a, b, false)
		c.comparedTo(b, a, false)
	}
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

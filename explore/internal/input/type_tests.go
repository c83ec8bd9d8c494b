package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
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
	// ReadsGuessedField says that some path has read a field whose type is guessed.
	ReadsGuessedField bool
	// Compares says that the runs are of two versions, which must get the same inputs.
	Compares bool
	// Endless says that the runs ask whether the code stops, so that an iterator may go on for ever.
	Endless bool
	// Added counts the shapes that the tests have added to slots, and HasStranger says that one of
	// them is a bare object that the code need not cope with.
	Added       int
	HasStranger bool
	// Globals is the module whose sentinels may be inputs, or nil. IsPrivate says that only it calls the entry point.
	Globals   *object.Module
	IsPrivate bool
	// Stack may be nil, and then no input raises.
	Stack Stack
	// Invariants are assumed of the input objects that are made while it is set.
	Invariants Invariants

	met     map[string][]typeTest        // by the slot's key
	origins map[any][]*typeSlot          // by originOf
	asked   map[*object.Type][]*typeSlot // the results of type(v), for the slots of v

	numbers    map[*object.Type][]*typeSlot // by their class
	objects    []*typeSlot                  // those of `object` that are no part of a container
	subclasses []*object.Type               // of builtin classes, for which a value of the builtin class itself was tested
	families   []*object.Type               // the user's classes that annotations name
	instances  []*instanceShape
	sentinels  []string // the names of their globals

	watched  map[object.Value][]watchedValue
	yielded  map[object.Value]Place // the tuples behind iterators
	models   []*object.Type         // those among the inputs that have an _input_subclass
	standIns map[*term.Symbol]bool  // the parts of the inputs of such a subclass

	hasFreeSlots bool
	hasBuilt     bool // some input is made by a call, so no record tells whether it has changed
}

// Stack tells of the frames that are active.
type Stack interface {
	// Handled returns the classes of exceptions that they tell apart.
	Handled() []*object.Type
}

// NewTypeTests returns a record of no tests.
func NewTypeTests() *TypeTests {
	return &TypeTests{
		met: map[string][]typeTest{}, origins: map[any][]*typeSlot{}, asked: map[*object.Type][]*typeSlot{}, numbers: map[*object.Type][]*typeSlot{},
		watched: map[object.Value][]watchedValue{}, yielded: map[object.Value]Place{}, standIns: map[*term.Symbol]bool{},
	}
}

// BeginReading forgets what the last reading of the annotations has made, and keeps the tests.
func (t *TypeTests) BeginReading() {
	t.Added, t.HasStranger, t.objects, t.families, t.instances = 0, false, nil, nil, nil
	t.models = nil
	clear(t.numbers)
}

// Tests returns the record that a context reports to, or nil.
func Tests(c *object.Context) *TypeTests {
	tests, _ := c.Tests.(*TypeTests)
	return tests
}

// WasAsked reports whether type(v) has given this class for a value from a slot.
func (t *TypeTests) WasAsked(class *object.Type) bool { return t.asked[class] != nil }

// StandsForFloat reports whether an int is an input that is annotated as a float.
func (t *TypeTests) StandsForFloat(n object.Value) bool {
	return slices.ContainsFunc(t.slotsOf(n), func(slot *typeSlot) bool { return slot.class == object.FloatType })
}

// MayBeAnything reports whether an int is an input that stands for values of any class.
func (t *TypeTests) MayBeAnything(n object.Value) bool {
	return t.hasFreeSlots && slices.ContainsFunc(t.ownSlots(n), func(slot *typeSlot) bool { return slot.isFree })
}

// Observed records that the truth or the text of an int is taken. Other classes have other false values, and other texts.
func (t *TypeTests) Observed(n object.Value) {
	if !t.hasFreeSlots {
		return
	}
	for _, slot := range t.ownSlots(n) {
		if slot.isFree {
			t.add(slot.key, typeTest{kind: observed})
		}
	}
}

// Tracks reports whether any value has come from a slot.
func (t *TypeTests) Tracks() bool { return len(t.origins) > 0 }

type typeTest struct {
	kind      testKind
	class     *object.Type
	attribute string
}

type testKind uint8

const (
	instanceOf   testKind = iota // is it of this class?
	exactClass                   // what is its class?
	comparedWith                 // does it equal some value of this class?
	hasAttribute
	observed   // what is its truth, or its text?
	usesMember // see watching
)

func (t *TypeTests) add(key string, test typeTest) {
	if !slices.Contains(t.met[key], test) {
		t.met[key], t.Grown = append(t.met[key], test), true
	}
}

// Absorb compares the tests with another worker's, whose classes are its own.
func (t *TypeTests) Absorb(other *TypeTests) {
	t.Mistyped, t.ReadsGuessedField = t.Mistyped || other.Mistyped, t.ReadsGuessedField || other.ReadsGuessedField
	t.Missed = t.Missed || slices.ContainsFunc(other.subclasses, func(theirs *object.Type) bool {
		return !slices.ContainsFunc(t.subclasses, func(ours *object.Type) bool { return ours.Name == theirs.Name })
	})
	t.Missed = t.Missed || slices.ContainsFunc(other.sentinels, func(name string) bool { return !slices.Contains(t.sentinels, name) })
	for key, tests := range other.met {
		t.Missed = t.Missed || slices.ContainsFunc(tests, func(theirs typeTest) bool {
			return !slices.ContainsFunc(t.met[key], func(ours typeTest) bool {
				return ours == theirs || ours.kind == theirs.kind && ours.class != nil && ours.class.Name == theirs.class.Name && ours.attribute == theirs.attribute
			})
		})
	}
}

// originOf returns what identifies a value however often its input is read, or nil if nothing does.
func originOf(v object.Value) any {
	switch v := v.(type) {
	case object.SymInt:
		return v.Term.Symbol()
	case object.SymFloat:
		return v.Term.Symbol()
	case object.SymBool:
		return v.Term.Symbol()
	case *object.Str:
		if input, ok := v.InputView().(*inputView); ok {
			return input.at.name
		}
		return nil
	case *object.Singleton, object.Int, *object.BigInt, object.Bool, object.Float, *object.Opaque:
		return nil
	}
	return v
}

// record notes that a value comes from some slots.
func (t *TypeTests) record(v object.Value, at Place, slots []*typeSlot) {
	for _, slot := range slots {
		if watched := (watchedValue{at.name, slot}); slot.tells != nil && originOf(v) == v && !slices.Contains(t.watched[v], watched) {
			t.watched[v] = append(t.watched[v], watched)
		}
	}
	if origin := originOf(v); origin != nil {
		t.origins[origin] = slots
	}
}

// slotsOf returns the slots on whose choice the class of v depends. A number that has lost its
// origin, to a summary or an approximation, may come from any slot of its class.
func (t *TypeTests) slotsOf(v object.Value) (slots []*typeSlot) {
	var root *term.Term
	switch v := v.(type) {
	case object.SymInt:
		root = v.Term
	case object.SymFloat:
		root = v.Term
	case object.Float: // the search may have fixed it
		return t.numbers[object.FloatType]
	default:
		return t.ownSlots(v)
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

// tell records, for each slot, a test of a value of some class. A number's slot keeps only the narrower classes for
// which the test comes out differently.
func (t *TypeTests) tell(slots []*typeSlot, class *object.Type, differs func(narrower *object.Type) bool, tests ...typeTest) {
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

func anyNarrower(*object.Type) bool { return true }

// TestedInstance records isinstance(v, classes).
func (t *TypeTests) TestedInstance(v, classes object.Value) {
	if t.testedSubclass(v, classes); len(t.slotsOf(v)) == 0 {
		return
	}
	tests := instanceTests(classes)
	answer := func(class *object.Type) bool {
		return slices.ContainsFunc(tests, func(test typeTest) bool { return passes(class, test.class) })
	}
	t.tell(t.slotsOf(v), v.Type(), func(narrower *object.Type) bool { return answer(narrower) != answer(v.Type()) }, tests...)
}

// testedSubclass records that what may be an input of a builtin class was tested for a subclass of that.
func (t *TypeTests) testedSubclass(v, classes object.Value) {
	switch v := v.(type) {
	case object.SymInt, object.SymFloat, *object.List, *object.Tuple, *object.Dict, *object.Set:
	case *object.Instance:
		if !v.Type().DeclaresInputs() {
			return
		}
	case *object.Str:
		if v.IsConcrete() {
			return
		}
	default:
		return
	}
	for _, test := range instanceTests(classes) {
		if !test.class.IsNative() && test.class.IsSubclass(v.Type()) && !slices.Contains(t.subclasses, test.class) {
			t.subclasses, t.Grown = append(t.subclasses, test.class), true
		}
	}
}

// TestedClass records issubclass(class, classes), where class may be the result of type(v).
func (t *TypeTests) TestedClass(class *object.Type, classes object.Value) {
	t.tell(t.asked[class], class, anyNarrower, instanceTests(classes)...)
}

// Hashed records the use of a value as a key, for which not every object is fit.
func (t *TypeTests) Hashed(v object.Value) {
	if tuple, ok := v.(*object.Tuple); ok {
		for _, watched := range t.watched[tuple] {
			t.add(watched.slot.key, typeTest{kind: usesMember, class: object.TupleType, attribute: "__hash__"})
		}
	}
	if len(t.objects) == 0 {
		return
	}
	for _, slot := range t.slotsOf(v) {
		if slices.Contains(t.objects, slot) {
			t.add(slot.key, typeTest{kind: comparedWith, class: object.ListType})
		}
	}
}

// CaughtMistyped records that the user's code has caught what the language raises for a value of
// the wrong class. That is a test of its class, which an `object` of a common one might pass.
func (t *TypeTests) CaughtMistyped() {
	t.Mistyped = true
	for _, slot := range t.objects {
		for _, class := range []*object.Type{object.StrType, object.FloatType, object.ListType} {
			t.add(slot.key, typeTest{kind: comparedWith, class: class})
		}
	}
}

// Equated records that plain data is compared within some operation, such as a search or a look-up.
func (t *TypeTests) Equated(a, b object.Value) {
	if len(t.origins) == 0 || a.Type() == b.Type() {
		return
	}
	isPlain := func(v object.Value) bool {
		return object.IsNumber(v) || v == object.None || v.Type() == object.StrType || v.Type() == object.BytesType || v.Type() == object.TupleType
	}
	if isPlain(a) && isPlain(b) {
		t.ComparedTo(a, b, false)
		t.ComparedTo(b, a, false)
	}
}

func instanceTests(classes object.Value) (tests []typeTest) {
	var members []object.Value
	switch classes := classes.(type) {
	case *object.Type:
		return []typeTest{{kind: instanceOf, class: classes}}
	case *object.Tuple:
		members = listed(classes)
	case *object.Alias:
		members = classes.Args
	}
	for _, member := range members {
		tests = append(tests, instanceTests(member)...)
	}
	return tests
}

// numberTower returns the builtin classes that are registered with a class of the module numbers.
func numberTower(class *object.Type) []*object.Type {
	if !class.IsLibrary() || class.Metaclass() == nil {
		return nil
	}
	switch class.Name {
	case "Integral", "Rational":
		return []*object.Type{object.IntType}
	case "Real":
		return []*object.Type{object.IntType, object.FloatType}
	case "Complex", "Number":
		return []*object.Type{object.IntType, object.FloatType, object.ComplexType}
	}
	return nil
}

func passes(class, tested *object.Type) bool {
	return class.IsSubclass(tested) || slices.ContainsFunc(numberTower(tested), class.IsSubclass)
}

// AskedClass records type(v).
func (t *TypeTests) AskedClass(v object.Value) {
	t.usedModel(v.Type())
	slots := t.slotsOf(v)
	for _, slot := range slots {
		if asked := t.asked[v.Type()]; !slices.Contains(asked, slot) {
			t.asked[v.Type()] = append(asked, slot)
		}
	}
	t.tell(slots, v.Type(), anyNarrower, typeTest{kind: exactClass})
}

// MissedAttribute records that v lacks an attribute, which hasattr and getattr may be asking about.
func (t *TypeTests) MissedAttribute(c *object.Context, v object.Value, name string) {
	t.usedModel(v.Type())
	has := func(narrower *object.Type) bool { return narrower.Provision(c, name) != nil }
	t.tell(t.slotsOf(v), v.Type(), has, typeTest{kind: hasAttribute, attribute: name})
}

// UsedAsFloat records an operation on a float that has another outcome on an int.
func (t *TypeTests) UsedAsFloat(v object.Value) {
	t.tell(t.slotsOf(v), object.FloatType, func(narrower *object.Type) bool { return narrower == object.IntType })
}

// Compared records a comparison whose outcome the classes of its operands may settle.
func (t *TypeTests) Compared(c *object.Context, op ir.Comparison, a, b object.Value) {
	switch op {
	case ir.Is, ir.IsNot:
		t.ComparedTo(a, b, true)
		t.ComparedTo(b, a, true)
	case ir.Equal, ir.NotEqual:
		t.comparedWithItself(a, b)
		t.ComparedTo(a, b, false)
		t.ComparedTo(b, a, false)
		t.comparedNames(c, a, b)
		t.comparedNames(c, b, a)
	case ir.In, ir.NotIn:
		t.searchedFor(c, a, b)
	}
}

// comparedWithItself records x == x, which tells a NaN from all else.
func (t *TypeTests) comparedWithItself(a, b object.Value) {
	if t.hasFreeSlots && a == b {
		for _, slot := range t.ownSlots(a) {
			if slot.isFree {
				t.add(slot.key, typeTest{kind: comparedWith, class: object.FloatType})
			}
		}
	}
}

// searchedFor compares an item with the first of a container's known items or keys.
func (t *TypeTests) searchedFor(c *object.Context, item, container object.Value) {
	const most = 32
	var options []object.Value
	if sequence := c.SequenceIn(container); sequence != nil {
		options, _ = sequence.Listed()
	}
	for key := range object.ListedEntries(c, container) {
		if options = append(options, key); len(options) == most {
			break
		}
	}
	for _, option := range options[:min(len(options), most)] {
		t.ComparedTo(item, option, false)
		t.comparedNames(c, item, option)
	}
}

// comparedNames records what may be type(v).__name__ == other.
func (t *TypeTests) comparedNames(c *object.Context, name, other object.Value) {
	if len(t.asked) == 0 {
		return
	}
	for _, class := range classesCalled(c, name) {
		for _, tested := range classesCalled(c, other) {
			t.ComparedTo(class, tested, false)
		}
	}
}

// classesCalled returns the builtin classes, and the user's, whose name a value is.
func classesCalled(c *object.Context, name object.Value) []*object.Type {
	text, ok := name.(*object.Str)
	if !ok || !text.IsConcrete() {
		return nil
	}
	classes := append([]*object.Type{object.NoneType}, c.UserClasses()...)
	if builtin, ok := c.Builtin(text.Name()).(*object.Type); ok {
		classes = append(classes, builtin)
	}
	return slices.DeleteFunc(classes, func(class *object.Type) bool { return class.Name != text.Name() })
}

// ComparedTo records a comparison of v with one other value.
func (t *TypeTests) ComparedTo(v, other object.Value, byIdentity bool) {
	if _, opaque := other.(*object.Opaque); opaque || other == nil || !byIdentity && object.IsNumber(v) && object.IsNumber(other) {
		return
	}
	if class, ok := v.(*object.Type); ok {
		if tested, ok := other.(*object.Type); ok {
			t.tell(t.asked[class], class, anyNarrower, typeTest{kind: instanceOf, class: tested})
		}
		return
	}
	t.comparedText(v, other)
	slots := t.slotsOf(v)
	if len(slots) == 0 || v.Type() == other.Type() {
		return
	}
	test := typeTest{kind: comparedWith, class: other.Type()}
	if other == object.None && byIdentity {
		test.kind = instanceOf
	}
	t.tell(slots, v.Type(), func(narrower *object.Type) bool { return byIdentity && narrower == other.Type() }, test)
}

// comparedText records that the text of an int is compared with that of a bool.
func (t *TypeTests) comparedText(v, other object.Value) {
	text, isText := v.(*object.Str)
	word, isWord := other.(*object.Str)
	if isText && isWord && text.WrittenNumber() != nil && word.IsConcrete() && (word.Name() == "True" || word.Name() == "False") {
		t.ComparedTo(text.WrittenNumber(), object.True, true)
	}
}

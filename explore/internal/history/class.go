package history

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Class is the life of one object by itself, with no entry point after it.
type Class struct {
	// Name is the qualified one.
	Name string
	// IsArgument says that a parameter may be an instance, and not only hold one.
	IsArgument bool

	plan     *Plan
	life     *life
	shape    input.Shape
	measures []measure
}

// Classes returns those that an Invariant can speak of, among the classes of the entry point's parameters and the named ones that they hold.
func Classes(program *entry.Program, held []string) (classes []*Class) {
	const most = 6
	if program.Function == "" {
		return nil
	}
	own := *program // as in NewPlan
	x := newIndex(&own)
	var arguments []*object.Type
	for _, shape := range shapesOf(program) {
		arguments = append(arguments, input.ClassesOf(shape)...)
	}
	for _, shape := range input.InstancesIn(shapesOf(program)...) {
		class := input.ClassesOf(shape)[0]
		k := &Class{Name: class.QualifiedName(), IsArgument: slices.Contains(arguments, class), plan: &Plan{index: x, isForMeasures: true}, shape: shape}
		if len(classes) == most || !k.IsArgument && !slices.Contains(held, k.Name) {
			continue
		}
		_ = program.Machine.Try(program.Imported(), func() { // where something is not modelled there is no invariant
			if k.read(class) {
				classes = append(classes, k)
			}
		})
	}
	return classes
}

// read reports whether the class has a life, and something to measure.
func (k *Class) read(class *object.Type) bool {
	p := k.plan
	p.routines = p.allRoutines()
	if p.addLife(class, input.FieldsOf(p.context, k.shape, class)); len(p.lives) == 0 {
		return false
	}
	k.life = p.lives[0]
	if !isPublic(p.program.Code.Name) {
		k.life.exposeMidway()
	}
	k.measures = measuresOf(k.life.fields)
	return len(k.measures) > 0 && !slices.ContainsFunc(k.life.methods, func(m method) bool { return m.leavesThread() })
}

// HeldBy lists the names of the classes whose instances a path has met among its inputs.
func HeldBy(s *machine.State) (names []string) {
	for _, member := range input.Members(&s.Heap) {
		for _, class := range input.ClassesOf(member.Pool) {
			names = append(names, class.QualifiedName())
		}
	}
	return names
}

// Key says which class of a program this is, and how its fields and the arguments of its methods are read.
// What is proved of it holds only if this is the same when it is read again afterwards.
func (k *Class) Key() string {
	var text strings.Builder
	fmt.Fprintln(&text, k.life.class.Body().File, k.life.class.Body().Line, k.shape, k.plan.Types())
	for _, f := range k.life.fields {
		fmt.Fprintln(&text, f.Name, f.Shape, f.custody, f.IsOptional)
	}
	return text.String()
}

// HasOwnMethod reports whether a Plan has a better start than to infer: the class states an invariant, or has twins.
func (k *Class) HasOwnMethod() bool { return k.IsArgument && k.plan.Methods()[0] != Inferred }

// CountsItems reports whether it follows the length of a container that a Plan would not, and so has more calls to cover.
func (k *Class) CountsItems() bool { return slices.ContainsFunc(k.life.fields, field.isCounted) }

// start returns the state that hands a new object, with its Life, to a function of the driver.
func (k *Class) start(watcher *machine.Watcher, helper string, look func(x *object.Instance) object.Value) *machine.State {
	p := k.plan
	s := p.program.Imported()
	s.Watcher, p.Method, p.isGuessing = watcher, Inferred, helper == "live_alone"
	s.BeginInputs()
	p.program.Machine.Enter(s)
	born := native("born()", func([]object.Value) object.Value {
		x := input.MakeAt(p.context, k.shape, term.Label{Name: "self", Origin: term.Origin{Sources: term.Input}}).(*object.Instance)
		return object.NewTuple(x, p.beginLife(x, ""))
	})
	p.program.Machine.Begin(s, p.context.Helper(helper), born, native("look(self)", func(args []object.Value) object.Value {
		return look(object.Operand[*object.Instance](args[0]))
	}))
	return s
}

// Infer has a prover run the constructor and then any calls, from the state that it is given. It returns a candidate.
func (k *Class) Infer(prove func(start func(*machine.Watcher) *machine.State) error) (*Invariant, error) {
	const mostCases = 24
	m := k.plan.program.Machine
	states := &projection{terms: m.Terms, solver: m.Solver, measures: k.measures}
	observe := func(x *object.Instance) object.Value {
		values := make([]*term.Term, len(k.measures))
		for at, each := range k.measures {
			if held := k.fieldOf(x, each.field); each.kind == isSet || held != nil && (held != object.None || each.kind == isNone) {
				values[at] = each.of(m.Context, held)
			}
		}
		if len(states.cases) <= mostCases {
			states.add(m.Path(), values)
		}
		return object.None
	}
	err := prove(func(watcher *machine.Watcher) *machine.State {
		states.cases = nil // of an attempt that has failed
		return k.start(watcher, "live_alone", observe)
	})
	if err != nil {
		return nil, err
	}
	if len(states.cases) > mostCases {
		states.cases = [][]*term.Term{nil}
	}
	return states.invariant(), nil
}

// fieldOf reads a field between two calls. Of one that is hidden, it is known only that it is not None.
func (k *Class) fieldOf(x *object.Instance, name string) object.Value {
	held := x.Field(k.plan.context, name)
	isHidden := slices.ContainsFunc(k.life.fields, func(f field) bool { return f.Name == name && f.custody == referenced })
	if isHidden && held != nil && held != object.None {
		return object.True
	}
	return held
}

// Induction returns the start of a run that is cut unless the constructor sets an invariant up, and each call keeps it.
// The fields must keep their types too, since an input has no others. It is nil if the class lacks some measure.
func (k *Class) Induction(inv *Invariant) func(*machine.Watcher) *machine.State {
	if slices.ContainsFunc(inv.measures, func(m measure) bool { return !slices.Contains(k.measures, m) }) {
		return nil
	}
	c := k.plan.context
	holds := func(x *object.Instance) object.Value {
		formula := inv.of(c, func(name string, _ bool) object.Value { return k.fieldOf(x, name) })
		if formula == nil || slices.ContainsFunc(k.life.fields, func(f field) bool { return !f.mayHold(c, x.Field(c, f.Name)) }) {
			return object.NotModelled("a field that does not keep its type")
		}
		return object.BoolOf(formula)
	}
	return func(watcher *machine.Watcher) *machine.State { return k.start(watcher, "keep_invariant", holds) }
}

func (f field) mayHold(c *object.Context, held object.Value) bool {
	switch _, isOpaque := held.(*object.Opaque); {
	case f.custody == exposed, isOpaque:
		return true
	case held == nil:
		return f.IsOptional
	}
	return input.MayFit(c, f.Shape, held)
}

// Assume adds an invariant, whose Induction has been proved, to those of the inputs.
func (k *Class) Assume(inv *Invariant, all input.Invariants) {
	c := k.plan.context
	assumed := &input.Invariant{Assume: func(field func(string, bool) object.Value) {
		if formula := inv.of(c, field); formula != nil {
			c.Assume(formula)
		}
	}}
	for _, f := range k.life.fields {
		if f.custody == owned {
			assumed.Owned = append(assumed.Owned, f.Name)
		}
	}
	all[k.shape] = assumed
}

// Describe says what has been proved.
func (k *Class) Describe(inv *Invariant) string {
	return fmt.Sprintf("line %d: %s keeps `%s`", k.life.class.Body().Line, k.life.class.Name, inv)
}

// Assumptions says what that rests on.
func (k *Class) Assumptions() []string { return k.plan.Assumptions() }

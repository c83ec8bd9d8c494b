package history

import (
	"cmp"
	"container/heap"
	"fmt"
	"slices"
	"time"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Client is the analysis that a Search works for.
type Client struct {
	// Wants reports whether a symbolic path of the entry point, ended or not, is worth an input.
	Wants func(s *machine.State) bool
	// WantsLong says that a path is worth one too if it runs long without a fork.
	WantsLong bool
	// Try gets each input, and the steps of the run that suggested it.
	Try func(input entry.Input, steps int64)
	// Samples says that inputs may also be drawn at random.
	Samples bool
	// Held names the classes whose instances need a history even where they lie within an input.
	Held []string
}

// Search looks for the inputs that have a history. It is a best-first search over states, in which a
// call and a fork each have a cost, so sequences share their prefixes and short ones come first.
// A call that changes nothing ends its sequence.
type Search struct {
	*index
	client      Client
	subjects    []subject
	repertoires map[*object.Type]*repertoire
	// changers are the operations on the state of modules.
	changers []*choice
	stale    *change.Change // that they are for
	restarts int

	// The paths that start from examples have a lane of their own, as a constructor that parses text has endless paths.
	general, fromExamples lane
	walker                walker
	serial                int
	offered               []step // those of the latest input

	// The runs of the search are no part of the entry point's own, so they keep their records apart.
	tests      *input.TypeTests
	staleReads machine.StaleReads
	notes      []string

	// Sequences counts those after which the entry point has been run, and Longest is the most calls in one.
	Sequences, Longest int
}

// subject is a parameter that may be an object of the user's, or an object that the inputs may hold.
type subject struct {
	at       int // among the varying parameters, or -1
	variable string
	classes  []*object.Type
	isSelf   bool
	// isHeld says that it is no parameter, and so is made first. Once made, any subject may be any input of its class.
	isHeld bool
	shape  input.Shape
}

// point is a moment between two calls of a history.
type point struct {
	steps []step
	// held has an entry for each subject that has been settled.
	held  []holding
	calls int // not counting those that make the subjects
}

// holding says which object a subject is.
type holding struct {
	variable string // empty if the subject is left to be any input
	value    object.Value
}

// step is an operation that has been performed, with the values of inputs that are named after its place.
type step struct {
	*operation
	variable string // that holds its object
	makes    bool   // its result is that object
	raises   string
}

// task is a state that waits to be run: within a step from a point, or else within the entry point.
type task struct {
	point
	state, before *machine.State
	step          *step
	// choice is set while the operation of the step has yet to be chosen.
	choice       *choice
	cost, serial int
	wasLong      bool
}

const (
	mostSubjects = 3
	mostHeld     = 2
	mostCalls    = 8
	mostTasks    = 20_000
	stepsPerRun  = 20_000
	solveBudget  = 200 * time.Millisecond
)

// NewSearch returns the search for an entry point, or nil if no history could matter to it. Stale is
// a change of a module's state that it is known to read, or nil.
func NewSearch(program *entry.Program, stale *change.Change, client Client) *Search {
	own := *program // so that what is guessed of other functions stays here
	s := &Search{index: newIndex(&own), client: client, repertoires: map[*object.Type]*repertoire{}, tests: input.NewTypeTests()}
	if program.Function == "" {
		return nil
	}
	s.tests.HasStranger = input.Tests(s.context).HasStranger
	s.apart(func() {
		s.attempt(s.findSubjects)
		s.start(stale)
	})
	if len(s.subjects)+len(s.changers) == 0 {
		return nil
	}
	return s
}

// start begins the search anew, with the operations as they are read now.
func (s *Search) start(stale *change.Change) {
	s.stale, s.tests.Grown, s.general.tasks, s.fromExamples.tasks, s.walker.kept = stale, false, nil, nil, nil
	if clear(s.repertoires); stale != nil {
		s.attempt(func() { s.changers = s.moduleChangers(stale) })
	}
	s.expand(&s.general, point{}, s.program.Imported(), 0)
}

// widen starts again if the runs have shown that more matters: the classes of arguments, or the state of a module.
func (s *Search) widen() {
	const firstEffort, most = 50_000, 3
	stale := cmp.Or(s.stale, s.staleReads.Change())
	if (s.tests.Grown || stale != s.stale) && s.restarts < most && s.Effort() > firstEffort<<(2*s.restarts) {
		s.restarts++
		s.start(stale)
	}
}

// attempt reads the state that the import leaves, as far as that is modelled.
func (s *Search) attempt(read func()) {
	_ = s.program.Machine.Try(s.program.Imported(), read) // the search makes do with fewer operations
}

// apart does work with the search's own records in place of the entry point's.
func (s *Search) apart(work func()) {
	m, c := s.program.Machine, s.context
	tests, staleReads, notes, approximations := c.Tests, m.Options.StaleReads, m.Notes, c.Approximations
	c.Tests, m.Options.StaleReads, m.Notes, c.Approximations = s.tests, &s.staleReads, s.notes, object.Approximations{}
	defer func() {
		s.notes = m.Notes
		c.Tests, m.Options.StaleReads, m.Notes, c.Approximations = tests, staleReads, notes, approximations
	}()
	work()
}

func (s *Search) findSubjects() {
	for at, parameter := range s.program.Varying() {
		found := subject{at: at, shape: parameter.Shape, classes: input.ClassesOf(parameter.Shape), isSelf: at == 0 && s.program.SelfClass() != nil}
		if found.isSelf {
			for _, class := range append([]*object.Type{s.program.SelfClass()}, s.context.UserClasses()...) {
				if class.IsSubclass(s.program.SelfClass()) && class.Body() != nil && !class.IsAbstract() && !slices.Contains(found.classes, class) {
					found.classes = append(found.classes, class)
				}
			}
		}
		if len(found.classes) > 0 && len(s.subjects) < mostSubjects {
			found.variable = s.program.Variables()[at]
			s.subjects = append(s.subjects, found)
		}
	}
	held := heldShapes(s.program, s.client.Held)
	var classes []*object.Type
	for _, shape := range held {
		classes = append(classes, input.ClassesOf(shape)...)
	}
	for n, variable := range s.program.Variables(classes...)[len(s.program.Varying()):] {
		s.subjects = slices.Insert(s.subjects, 0, subject{at: -1, variable: variable, classes: classes[n : n+1], isHeld: true, shape: held[n]})
	}
}

// heldShapes lists those of the first few of some classes that may lie within the inputs, the outermost first.
func heldShapes(program *entry.Program, names []string) []input.Shape {
	held := slices.DeleteFunc(input.InstancesWithin(shapesOf(program)...), func(shape input.Shape) bool {
		return !slices.Contains(names, input.ClassesOf(shape)[0].QualifiedName())
	})
	return held[:min(len(held), mostHeld)]
}

func shapesOf(program *entry.Program) (shapes []input.Shape) {
	for _, parameter := range program.Varying() {
		shapes = append(shapes, parameter.Shape)
	}
	return shapes
}

// Within names all the classes whose instances may lie within the inputs.
func Within(program *entry.Program) (names []string) {
	for _, shape := range input.InstancesWithin(shapesOf(program)...) {
		names = append(names, input.ClassesOf(shape)[0].QualifiedName())
	}
	return names
}

// HoldAlike reports whether two values of Client.Held make for the same search.
func HoldAlike(program *entry.Program, some, others []string) bool {
	return slices.Equal(some, others) || slices.Equal(heldShapes(program, some), heldShapes(program, others))
}

// Misfit returns a reason if the end of a concrete run may be due to a type that was guessed for an earlier call.
func (s *Search) Misfit(ended *machine.State) string { return s.program.Misfit(ended) }

// Advance goes on for about an effort, as Effort measures it, or until stop returns true.
func (s *Search) Advance(effort int64, stop func() bool) {
	s.apart(func() {
		for end := s.Effort() + effort; s.Effort() < end && !stop() && s.takeStep(); {
			s.widen()
		}
	})
}

// Effort is the work that the search has done, in instructions or their like.
func (s *Search) Effort() int64 { return s.general.spent + s.fromExamples.spent + s.walker.spent }

// takeStep gives a step to whichever of the lanes and the random walks has had the least.
func (s *Search) takeStep() bool {
	const headStart, effortPerStep, effortPerQuery, slowQuery = 150_000, 100, 2_000, 30 * time.Millisecond
	l := &s.general
	if l.Len() == 0 || s.fromExamples.Len() > 0 && s.fromExamples.spent < l.spent+headStart {
		l = &s.fromExamples
	}
	spent, work := &l.spent, func() { s.run(l, heap.Pop(l).(*task)) }
	if s.mayWalk() && (l.Len() == 0 || 2*s.walker.spent+headStart < l.spent) {
		spent, work = &s.walker.spent, s.walk
	} else if l.Len() == 0 {
		return false
	}
	m := s.program.Machine
	steps, solver := m.Steps, m.Solver.Stats()
	work()
	now := m.Solver.Stats()
	*spent += effortPerStep + m.Steps - steps + effortPerQuery*int64(now.Calls-solver.Calls) + headStart*int64((now.Time-solver.Time)/slowQuery)
	return true
}

func (s *Search) add(l *lane, t *task) {
	if s.serial++; l.Len() < mostTasks {
		t.serial = s.serial
		heap.Push(l, t)
	}
}

// expand adds what may follow a point: the making of the next subject, or else the entry point and each call.
func (s *Search) expand(l *lane, at point, state *machine.State, cost int) {
	if len(at.held) < len(s.subjects) {
		s.settle(l, at, state, cost)
		return
	}
	if at.calls < mostCalls {
		for n, held := range at.held {
			if held.variable == s.subjects[n].variable {
				for _, c := range slices.Backward(s.repertoireOf(held.value.Type()).changers) {
					s.add(l, &task{point: at, before: state, step: &step{variable: held.variable}, choice: c, cost: cost + c.cost})
				}
			}
		}
		for _, c := range slices.Backward(s.changers) {
			s.add(l, &task{point: at, before: state, step: &step{}, choice: c, cost: cost + c.cost})
		}
	}
	if len(at.steps) > 0 {
		s.add(l, &task{point: at, before: state, cost: cost})
	}
}

// settle adds the ways to come by the next subject: it is made, or is an earlier one, or is any input.
func (s *Search) settle(l *lane, at point, state *machine.State, cost int) {
	next := s.subjects[len(at.held)]
	if next.isHeld {
		s.expand(l, at.with(holding{}), state, cost)
		cost += factoryCost
	} else if !next.isSelf {
		s.expand(l, at.with(holding{}), state, cost+factoryCost)
	}
	for n, held := range at.held {
		if held.variable == s.subjects[n].variable && !next.isHeld && slices.Contains(next.classes, held.value.Type()) {
			s.expand(l, at.with(held), state, cost+factoryCost)
		}
	}
	for rank, class := range next.classes {
		r, cost := s.repertoireOf(class), cost+min(rank, 1)
		for _, c := range slices.Backward(r.makers) {
			s.add(l, &task{point: at, before: state, step: &step{variable: next.variable, makes: true}, choice: c, cost: cost + c.cost})
		}
		for n, o := range r.examples {
			if len(at.steps) == 0 || l == &s.fromExamples {
				s.add(&s.fromExamples, &task{point: at, before: state, step: &step{operation: o, variable: next.variable, makes: true}, cost: cost + n/4})
			}
		}
	}
}

func (p point) with(held holding) point {
	p.held = append(slices.Clip(p.held), held)
	return p
}

// objectOf returns what a variable holds, or None.
func (p point) objectOf(variable string) object.Value {
	if at := slices.IndexFunc(p.held, func(h holding) bool { return h.variable == variable }); at >= 0 && variable != "" {
		return p.held[at].value
	}
	return object.None
}

// holeName names the input that fills a hole of the nth step.
func holeName(n int, hole input.Argument) string { return fmt.Sprintf("call%d_%s", n+1, hole.Name) }

// begin gives a task its first state.
func (s *Search) begin(t *task) {
	m := s.program.Machine
	if t.state = m.Clone(t.before); t.step == nil {
		given := map[int]object.Value{}
		for n, held := range t.held {
			given[s.subjects[n].at] = held.value
		}
		s.program.Continue(t.state, given)
		s.Sequences, s.Longest = s.Sequences+1, max(s.Longest, t.calls)
		return
	}
	holes, n := t.step.holes(), len(t.steps)
	fill := object.NewNative("hole(n)", func(c *object.Context, args []object.Value) object.Value {
		hole := holes[object.Operand[object.Int](args[0])]
		return input.Make(c, hole.Shape, holeName(n, hole))
	})
	t.state.BeginInputs()
	if err := m.Try(t.state, func() {
		m.Begin(t.state, s.context.Helper("perform"), t.step.function(s.context), t.objectOf(t.step.variable), fill, object.Int(len(holes)))
	}); err != nil {
		t.state.Status = machine.Dropped
	}
}

// run takes a task to its next fork or its end.
func (s *Search) run(l *lane, t *task) {
	m := s.program.Machine
	if t.choice != nil {
		for _, o := range slices.Backward(s.operationsOf(t.choice)) {
			chosen := &step{operation: o, variable: t.step.variable, makes: t.step.makes}
			s.add(l, &task{point: t.point, before: t.before, step: chosen, cost: t.cost + o.cost})
		}
		return
	}
	if t.state == nil {
		s.begin(t)
	}
	t.state.Watcher = &machine.Watcher{Forked: func(_, sibling *machine.State, _ *term.Term) {
		t.cost += forkCost
		other := *t
		other.state = sibling
		s.add(l, &other)
		m.Pause()
	}}
	isLong := t.state.Status == machine.Running && m.Run(t.state, stepsPerRun)
	if isLong {
		t.cost += callCost
	}
	if isWanted := s.client.Wants(t.state) || isLong && s.client.WantsLong && !t.wasLong; t.step == nil && t.state.InBody() && isWanted {
		t.wasLong = isLong
		s.offer(t)
	}
	switch {
	case t.state.Status == machine.Running:
		s.add(l, t)
	case t.step != nil:
		if next, ok := s.after(t.point, *t.step, t.before, t.state); ok {
			s.expand(l, next, t.state, t.cost)
		}
	}
}

// after returns the point to which a step has led, unless that is of no use. A caller may catch a refusal, and go on.
func (s *Search) after(at point, taken step, before, ended *machine.State) (next point, ok bool) {
	switch {
	case taken.makes:
		made, isObject := ended.Value.(*object.Instance)
		if ended.Status != machine.Returned || !isObject || !slices.Contains(s.subjects[len(at.held)].classes, made.Type()) {
			return at, false
		}
		input.Supply(&ended.Heap, s.subjects[len(at.held)].shape, taken.variable, made)
		at = at.with(holding{taken.variable, made})
	case len(ended.Heap.Changed(&before.Heap)) == 0:
		return at, false
	case ended.Status == machine.Raised && ended.Deliberate && ended.Value.Type().IsSubclass(object.Exception):
		taken.raises = s.program.NameableClass(ended.Value.Type())
		fallthrough
	case ended.Status == machine.Returned:
		at.calls++
	default:
		return at, false
	}
	at.steps = append(slices.Clip(at.steps), taken)
	return at, true
}

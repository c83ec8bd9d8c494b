package history

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/lazyregexp"
)

// A random walk is a concrete history. It gets through what the solver cannot, such as a constructor
// that parses text, and goes further than the search, as a counter that must reach 30 requires.

type walker struct {
	random *rand.Rand
	walks  int
	spent  int64
	quoted []string // the string literals of the classes' sources, those in docstrings too
	kept   []string // the objects that have been handed to the search
}

// walk is one that is under way.
type walk struct {
	point
	state   *machine.State
	earlier []entry.EarlierCall
	size    int
}

func (s *Search) mayWalk() bool {
	const most = 600
	return s.client.Samples && s.walker.walks < most
}

func pick[T any](random *rand.Rand, options []T) T { return options[random.IntN(len(options))] }

func (s *Search) walk() {
	const longest, inputsEach = 48, 2
	if s.walker.random == nil {
		s.walker.random = rand.New(rand.NewPCG(1, 14))
	}
	random, n := s.walker.random, s.walker.walks
	s.walker.walks++
	w := &walk{state: s.program.Imported(), size: 1 + n%min(2+n/8, 6)}
	w.state.BeginInputs()
	w.state.Sample(random, w.size)
	for len(w.held) < len(s.subjects) {
		if !s.makeSubject(w) {
			return
		}
	}
	if n%8 == 7 {
		taken, ok := s.someStep(w.point)
		for left := random.IntN(longest); ok && left > 0; left-- {
			ok = s.take(w, taken)
		}
	}
	for range random.IntN(1 + min(n/8, 12)) {
		if taken, ok := s.someStep(w.point); ok {
			s.take(w, taken)
		}
	}
	for try := 0; try < inputsEach && len(w.earlier) > 0; try++ {
		values := s.values(w.point, func(parameter entry.Parameter) string { return s.sample(parameter.Shape, w.size) })
		if !slices.Contains(values, "") {
			s.Sequences++
			s.try(w.point, entry.Input{Earlier: w.earlier, Values: values, Choices: w.state.Choices()}, w.state.Steps)
		}
	}
}

// someStep picks a call that may follow a point.
func (s *Search) someStep(at point) (taken step, ok bool) {
	choices, variables := s.changers, make([]string, len(s.changers))
	for n, held := range at.held {
		if held.variable == s.subjects[n].variable {
			own := s.repertoireOf(held.value.Type()).changers
			choices, variables = slices.Concat(choices, own), append(variables, slices.Repeat([]string{held.variable}, len(own))...)
		}
	}
	if len(choices) == 0 {
		return taken, false
	}
	n := s.walker.random.IntN(len(choices))
	taken = step{operation: s.someOperation(choices[n]), variable: variables[n]}
	return taken, taken.operation != nil
}

func (s *Search) someOperation(c *choice) *operation {
	if operations := s.operationsOf(c); len(operations) > 0 {
		return pick(s.walker.random, operations)
	}
	return nil
}

// makeSubject settles the next subject, and reports whether the walk can go on.
func (s *Search) makeSubject(w *walk) bool {
	const tries, mostKept = 6, 16
	next, random := s.subjects[len(w.held)], s.walker.random
	for try := 0; try < tries && !next.isHeld && (next.isSelf || random.IntN(8) > 0); try++ {
		o := s.someMaker(next.classes)
		if o == nil || !s.take(w, step{operation: o, variable: next.variable, makes: true}) {
			continue
		}
		// The search gives the entry point symbolic arguments beside this object.
		if text := w.earlier[0].Text; len(w.earlier) == 1 && o.isCall && len(s.walker.kept) < mostKept && !slices.Contains(s.walker.kept, text) {
			s.walker.kept = append(s.walker.kept, text)
			made := &step{operation: &operation{head: text, scope: s.program.Main}, variable: next.variable, makes: true}
			s.add(&s.fromExamples, &task{point: point{held: slices.Clone(w.held[:len(w.held)-1])}, before: s.program.Imported(), step: made, cost: factoryCost})
		}
		return true
	}
	w.point = w.with(holding{})
	return !next.isSelf
}

func (s *Search) someMaker(classes []*object.Type) *operation {
	random := s.walker.random
	switch r := s.repertoireOf(pick(random, classes)); {
	case len(r.examples) > 0 && random.IntN(2) == 0:
		return pick(random, r.examples)
	case len(r.makers) > 0 && random.IntN(2) == 0:
		return s.someOperation(r.makers[0])
	case len(r.makers) > 0:
		return s.someOperation(pick(random, r.makers))
	}
	return nil
}

// take performs a step with some arguments, and keeps it if it leads anywhere.
func (s *Search) take(w *walk, taken step) bool {
	m := s.program.Machine
	values, ok := s.sampleHoles(taken.operation, w.size)
	if !ok {
		return false
	}
	code, err := frontend.CompileExpr(operationFile, taken.write(it, values), []string{it})
	if err != nil {
		return false
	}
	state := m.Clone(w.state)
	m.Enter(state)
	function := s.context.NewFunction(s.context.Link(code, s.program.Main), nil, nil, nil, nil)
	m.Begin(state, s.context.Helper("apply"), function, object.NewTuple(w.objectOf(taken.variable)))
	m.Run(state, 4*stepsPerRun)
	next, ok := s.after(w.point, taken, w.state, state)
	if ok {
		w.point, w.state, w.earlier = next, state, append(slices.Clip(w.earlier), next.steps[len(next.steps)-1].call(values))
	}
	return ok
}

func (s *Search) sampleHoles(o *operation, size int) (values []string, ok bool) {
	for _, hole := range o.holes() {
		value := s.sample(hole.Shape, size)
		if hole.Optional && (value == "" || s.walker.random.IntN(2) == 0) {
			value = input.Omitted
		}
		values = append(values, value)
	}
	return values, !slices.Contains(values, "")
}

// sample writes some value of a shape, or "". It favours what the source shows.
func (s *Search) sample(shape input.Shape, size int) string {
	random := s.walker.random
	if classes := input.ClassesOf(shape); len(classes) > 0 && size > 0 && random.IntN(3) > 0 {
		if o := s.someMaker(classes); o != nil {
			if values, ok := s.sampleHoles(o, size-1); ok && s.givesOneOf(classes, o.write("", values)) {
				return o.write("", values)
			}
		}
	}
	if input.HasMember(shape, "str") && random.IntN(2) == 0 && len(s.quotedStrings()) > 0 {
		return pick(random, s.quotedStrings())
	}
	return shape.Sample(random, size)
}

// givesOneOf runs an expression, since what looks like a factory may return anything.
func (s *Search) givesOneOf(classes []*object.Type, text string) bool {
	value, _ := s.program.Evaluate(text) // what fails gives nothing
	made, isObject := value.(*object.Instance)
	return isObject && slices.Contains(classes, made.Type())
}

var quotation = lazyregexp.New("\"[^\"\\\\\n]{1,48}\"|'[^'\\\\\n]{1,48}'|``[^`\\\\\n]{1,48}``")

func (s *Search) quotedStrings() []string {
	if s.walker.quoted == nil {
		s.walker.quoted = []string{}
		text := strings.NewReplacer(`"""`, "\n", "'''", "\n").Replace(s.program.Module.Text)
		for _, quoted := range quotation().FindAllString(text, -1) {
			s.walker.quoted = append(s.walker.quoted, literal.Quote([]rune(strings.Trim(quoted, quoted[:1]))))
		}
	}
	return s.walker.quoted
}

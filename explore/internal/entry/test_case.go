package entry

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// Subject is the name by which an assertion refers to the entry point's module.
const Subject = "subject"

// TestCase is a generated test, with what it did when this machine ran it. It is run without the harness, from
// the very text that will be written, so that it does what it will do on CPython.
type TestCase struct {
	// Variables names the first inputs, which are evaluated before the call.
	Variables []string
	Call      string
	// Use is what runs the call to its end: "value", "statement", "list", "await" or "with".
	Use string
	// Raises is the closest class of its exception that the module can name, or "".
	Raises string
	// Result holds assertions on `result`, and Effects those on the variables that the call has changed.
	Result, Effects []string
	// Clause is the postcondition that it breaks, as Python. It calls the result Self if that is set, and else `_` or `__return__`.
	Clause, Self string
	// Lasting says that it changes something that the import has made.
	Lasting bool
}

// testRun is a TestCase that is under way.
type testRun struct {
	TestCase
	program *Program
	machine *machine.Machine
	context *object.Context
	state   *machine.State
	values  []object.Value
	steps   int64
	began   object.Moment
}

// TestCase finds the most natural test that runs the entry point on an input, and ends as the given run did.
func (p *Program) TestCase(input Input, ended machine.Outcome, steps int64) (TestCase, bool) {
	for _, way := range p.idioms() {
		if r, ok := p.beginTestRun(input, steps); ok && r.perform(way, input, ended) {
			return r.TestCase, true
		}
	}
	return TestCase{}, false
}

func (p *Program) beginTestRun(input Input, steps int64) (*testRun, bool) {
	r := &testRun{program: p, machine: p.Machine, context: p.context, state: p.Machine.Clone(p.imported), steps: steps, began: p.context.Now()}
	r.state.Replay(input.Choices)
	p.Machine.Enter(r.state)
	values, err := p.valuesOf(input)
	if err != nil {
		return nil, false
	}
	built := r.apply(values)
	if built.Status != machine.Returned {
		return nil, false
	}
	r.values = built.Value.(*object.Tuple).Items(p.context)
	return r, true
}

// function compiles an expression to a function without parameters. Calling what is no expression cuts the path.
func (r *testRun) function(text string) object.Value {
	r.machine.Enter(r.state)
	function, err := r.machine.Expression(r.program.Main, text)
	if err != nil {
		return &object.Opaque{What: text}
	}
	return function
}

func (r *testRun) apply(function object.Value, args ...object.Value) machine.Outcome {
	return r.machine.Apply(r.state, r.steps, function, args...)
}

func (r *testRun) lambda(parameters []string, body string) object.Value {
	if made := r.apply(r.function("lambda " + strings.Join(parameters, ", ") + ": (" + body + "\n)")); made.Status == machine.Returned {
		return made.Value
	}
	return &object.Opaque{What: body}
}

// callOf returns a function of the inputs that makes the call.
func (r *testRun) callOf(write func([]string) string) object.Value {
	parameters := make([]string, len(r.values))
	for at := range parameters {
		parameters[at] = fmt.Sprintf("__input%d__", at)
	}
	return r.lambda(parameters, write(parameters))
}

// call makes the call and uses its result. It reports whether that reached the entry point.
func (r *testRun) call(way idiom) (outcome machine.Outcome, reached bool) {
	write := way.written
	if r.Use = "value"; way.run != nil {
		write, r.Use = way.run, "statement"
	}
	reached = r.program.form == dispatched || r.program.form == readAsProperty // an override stands for it
	watch := func(s *machine.State) { reached = reached || s.Frame.Code == r.program.Code }
	run := func(function object.Value, args ...object.Value) machine.Outcome {
		r.machine.Begin(r.state, r.context.Helper("apply"), function, object.NewTuple(args...))
		r.state.Watcher = &machine.Watcher{Statement: watch, Called: watch}
		r.machine.Run(r.state, r.steps)
		return r.state.Outcome
	}
	if outcome = run(r.callOf(write), r.values...); outcome.Status != machine.Returned || way.run != nil {
		return outcome, reached
	}
	use := r.apply(r.context.Helper("use_of"), outcome.Value)
	if use.Status != machine.Returned {
		return use, reached
	}
	r.Use = use.Value.(*object.Str).Name()
	outcome = run(r.context.Helper("use_result"), use.Value, outcome.Value)
	return outcome, reached
}

func (r *testRun) perform(way idiom, input Input, ended machine.Outcome) bool {
	names, before := r.program.Variables(), r.machine.Clone(r.state)
	outcome, reached := r.call(way)
	r.Lasting = r.changesImport()
	named := way.named
	switch {
	case !reached && !(outcome.Status == machine.Raised && r.program.decorated):
		return false
	case outcome.Status == machine.Raised:
		declines := ended.Value == object.NotImplemented && outcome.Kind == "TypeError"
		if !declines && (ended.Status == machine.Returned || ended.Status == machine.Raised && ended.Value.Type().Name != outcome.Value.Type().Name) {
			return false
		}
		r.Raises = r.program.NameableClass(outcome.Value.Type())
	case outcome.Status != machine.Returned || ended.Status != machine.Returned:
		return false
	default:
		if r.Use != "statement" {
			r.state, r.Result = r.assertions(r.state, "result", outcome.Value, true)
		}
		for at, value := range r.values {
			_, earlier := r.assertions(before, names[at], value, false)
			_, now := r.assertions(r.state, names[at], value, false)
			if now = slices.DeleteFunc(now, func(line string) bool { return slices.Contains(earlier, line) }); len(now) > 0 {
				// Later inputs may use the names that earlier ones bind, so all up to a changed one are named.
				r.Effects, named = append(r.Effects, now...), max(named, at+1)
			}
		}
		if r.Use == "statement" && len(r.Effects) == 0 {
			_, r.Effects = r.assertions(r.state, names[0], r.values[0], false)
		}
		if len(r.Result)+len(r.Effects) == 0 {
			return false
		}
	}
	r.Variables = names[:named]
	r.TestCase.Call = way.written(slices.Concat(r.Variables, input.Values[named:]))
	return true
}

// assertions returns conditions that describe a value, and a clone of s in which they have been evaluated.
func (r *testRun) assertions(s *machine.State, name string, value object.Value, consumes bool) (*machine.State, []string) {
	const enoughSteps = 1_000_000
	nameOf := object.NewNative("name_of(cls)", func(_ *object.Context, args []object.Value) object.Value {
		class := object.Operand[*object.Type](args[0])
		if path := r.program.NameOf(class); path != "" {
			return object.NewStr(Subject + "." + path)
		}
		return object.NewStr(r.program.builtinName(class))
	})
	evaluate := object.NewNative("evaluate(text)", func(_ *object.Context, args []object.Value) object.Value {
		function, _ := r.machine.Expression(r.program.Main, object.Operand[*object.Str](args[0]).Name()) // the prelude's own text
		return function
	})
	for runs := 2; runs >= 0; runs-- {
		after := r.machine.Clone(s)
		stated := r.machine.Apply(after, enoughSteps, r.context.Helper("assertions_on"), object.NewStr(name), value, object.Bool(consumes), object.Int(runs), nameOf, evaluate)
		var lines []string
		if stated.Status == machine.Returned && r.machine.Try(after, func() { lines = object.Strings(r.context, stated.Value) }) == nil {
			return after, lines
		}
	}
	return s, nil
}

func (p *Program) builtinName(class *object.Type) string {
	if p.Main.Get(p.context, class.Name) == nil && p.context.Builtin(class.Name) == class {
		return class.Name
	}
	return ""
}

// NameableClass returns the closest of a class and its bases that the module's scope can name.
func (p *Program) NameableClass(class *object.Type) string {
	name := "BaseException"
	_ = p.Machine.Try(p.imported, func() { // failing that, any exception will do
		for _, base := range class.MRO {
			if found := cmp.Or(p.builtinName(base), p.NameOf(base)); found != "" {
				name = found
				return
			}
		}
	})
	return name
}

// changesImport reports whether a later test could see that this one has run.
func (r *testRun) changesImport() bool {
	return slices.ContainsFunc(r.state.Heap.Changed(&r.program.imported.Heap), func(changed object.Mutable) bool {
		if module, ok := changed.(*object.Module); ok {
			return module.HasProgramState()
		}
		return r.began.Precedes(changed) && !r.context.IsOwn(changed)
	})
}

var wordStart = lazyregexp.New(`([a-z0-9])([A-Z])`)

func instanceName(class *object.Type) string {
	return strings.ToLower(wordStart().ReplaceAllString(strings.TrimLeft(class.Name, "_"), "${1}_$2"))
}

// Variables names each input after its parameter, and self after its class; and then an instance of each of some more classes.
// No name hides one that a test may use.
func (p *Program) Variables(more ...*object.Type) (names []string) {
	var wanted []string
	for _, parameter := range p.Varying() {
		wanted = append(wanted, parameter.Name)
	}
	if len(wanted) > 0 && p.takesInstance() {
		wanted[0] = instanceName(p.owner)
	}
	for _, class := range more {
		wanted = append(wanted, instanceName(class))
	}
	taken := []string{Subject, "result", "pytest", "math", "choices", "asyncio", "copy", "types"}
	for _, name := range wanted {
		for !syntax.IsName(name) || p.context.Builtin(name) != nil || p.isGlobal(name) || slices.Contains(taken, name) || slices.Contains(names, name) {
			if name += "_"; !syntax.IsName(name) {
				name = "instance"
			}
		}
		names = append(names, name)
	}
	return names
}

// ClauseTestCase is TestCase for an input that breaks one of the entry point's own postconditions. The
// variables are the parameters.
func (p *Program) ClauseTestCase(input Input, text string, steps int64) (TestCase, bool) {
	at := slices.IndexFunc(p.Contract.Post, func(clause ir.Clause) bool { return clause.Text == text })
	r, ok := p.beginTestRun(input, steps)
	source, err := p.Module.InPython(p.Code.Function, text)
	if at < 0 || !ok || err != nil || p.form == enteredAndLeft {
		return TestCase{}, false
	}
	r.Clause = source
	var copied []object.Value
	for _, parameter := range p.Varying() {
		if r.Variables = append(r.Variables, parameter.Name); p.Contract.Post[at].UsesOld {
			copied = append(copied, object.NewStr(parameter.Name))
		}
	}
	results := "_ := __return__"
	if p.implicit && p.def.Name == "__init__" {
		r.Self = p.Parameters[0].Name
		results = r.Self + " := __return__"
	}
	clause := r.lambda(append(slices.Clone(r.Variables), "__return__", "__old__"), "(("+results+"), ("+source+"\n))[1]")
	outcome := r.apply(r.context.Helper("assert_clause"), clause, object.NewTuple(copied...), r.callOf(p.CallText), object.NewTuple(r.values...))
	r.TestCase.Call, r.Use, r.Raises, r.Lasting = p.CallText(r.Variables), "value", "AssertionError", r.changesImport()
	switch {
	case outcome.Status == machine.Raised && outcome.Kind != "NameError":
		r.Raises = r.program.NameableClass(outcome.Value.Type())
	case outcome.Status != machine.Broken || outcome.Clause != text:
		return TestCase{}, false
	}
	return r.TestCase, true
}

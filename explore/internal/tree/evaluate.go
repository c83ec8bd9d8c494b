package tree

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// evaluator computes the tree's Python expressions on concrete inputs, with the interpreter.
type evaluator struct {
	program    *entry.Program
	machine    *machine.Machine
	context    *object.Context
	hidden     hiddenBuiltins
	parameters string // of the function that each expression becomes
	importer   object.Value
	compiled   map[string]object.Value // by text; nil if it does not compile
	state      *machine.State
	args       []object.Value // the inputs, then the lists of choices
}

const stepsPerEvaluation = 2_000_000

func newEvaluator(p *entry.Program) *evaluator {
	var names []string
	for _, parameter := range p.Varying() {
		names = append(names, parameter.Name)
	}
	for _, name := range []string{machine.Nondet.List(), machine.Random.List(), machine.Outside.List(), "__import__"} {
		for slices.Contains(names, name) {
			name += "_" // an input hides it
		}
		names = append(names, name)
	}
	e := &evaluator{
		program: p, machine: p.Machine, context: p.Machine.Context,
		hidden: hiddenIn(p), parameters: strings.Join(names, ", "), compiled: map[string]object.Value{},
	}
	e.importer = object.NewNative("__import__(name)", e.importModule)
	return e
}

// importModule gives as much of `builtins` as an expression may need, since that module has no model.
func (e *evaluator) importModule(c *object.Context, args []object.Value) object.Value {
	if object.Operand[*object.Str](args[0]).Name() != "builtins" {
		return c.Defer("import_module", args[0], object.Int(0))
	}
	module := c.NewModule("builtins", "", object.RuntimeModule)
	for _, name := range e.hidden {
		module.Set(c, name, c.Builtin(name))
	}
	return module
}

// call runs a function on the evaluator's state. It returns nil unless that returns.
func (e *evaluator) call(function object.Value, args ...object.Value) object.Value {
	e.state.Orders = &machine.Orders{} // what the tree says holds in any order of a set
	if outcome := e.machine.Apply(e.state, stepsPerEvaluation, function, args...); outcome.Status == machine.Returned {
		return outcome.Value
	}
	return nil
}

func (e *evaluator) compute(text string) object.Value {
	e.machine.Enter(e.state)
	expression, err := e.machine.Expression(e.program.Main, text)
	if err != nil {
		return nil
	}
	return e.call(expression)
}

// bind builds an input, and reports whether it can be built.
func (e *evaluator) bind(input entry.Input) bool {
	e.state = e.program.Imported()
	texts := slices.Clone(input.Values)
	for _, kind := range []machine.ChoiceKind{machine.Nondet, machine.Random, machine.Outside} {
		texts = append(texts, "["+strings.Join(input.Choices.Texts(kind), ", ")+"]")
	}
	built, ok := e.compute("(" + strings.Join(texts, ", ") + ")").(*object.Tuple)
	if ok {
		e.args = built.Items(e.context)
	}
	return ok
}

// value returns nil if the expression raises, is cut, or is no Python.
func (e *evaluator) value(text string) object.Value {
	function, known := e.compiled[text]
	if !known {
		function = e.compute("lambda " + e.parameters + ": (" + text + ")")
		e.compiled[text] = function
	}
	if function == nil {
		return nil
	}
	return e.call(function, append(slices.Clip(e.args), e.importer)...)
}

// holds evaluates conjuncts from the left.
func (e *evaluator) holds(conjuncts ...string) (holds, known bool) {
	for _, text := range conjuncts {
		if truth, ok := e.value(text).(object.Bool); !bool(truth) {
			return false, ok
		}
	}
	return true, true
}

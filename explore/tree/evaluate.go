package tree

import (
	"strings"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
)

// evaluator computes the tree's Python expressions on concrete inputs, with the interpreter.
type evaluator struct {
	program  *machine.Program
	compiled map[string]object.Value // by text; nil if it does not compile
	state    *machine.State
	args     []object.Value // the inputs, then the two lists of choices
}

const stepsPerEvaluation = 2_000_000

func newEvaluator(p *machine.Program) *evaluator {
	return &evaluator{program: p, compiled: map[string]object.Value{}}
}

// call runs a function on the evaluator's state. It returns nil unless that returns.
func (e *evaluator) call(function object.Value, args ...object.Value) object.Value {
	if outcome := e.program.Apply(e.state, stepsPerEvaluation, function, args...); outcome.Status == machine.Returned {
		return outcome.Value
	}
	return nil
}

func (e *evaluator) compute(text string) object.Value {
	e.program.Enter(e.state)
	expression, err := e.program.Expression(e.program.Main, text)
	if err != nil {
		return nil
	}
	return e.call(expression)
}

// bind builds an input, and reports whether it can be built.
func (e *evaluator) bind(input machine.Input) bool {
	e.state = e.program.Imported()
	lists := "[" + strings.Join(input.Choices, ", ") + "], [" + strings.Join(input.RandomChoices, ", ") + "]"
	built, ok := e.compute("(" + strings.Join(append(input.Values[:len(input.Values):len(input.Values)], lists), ", ") + ")").(*object.Tuple)
	if ok {
		e.args = built.Items(e.program.Context)
	}
	return ok
}

// value returns nil if the expression raises, is cut, or is no Python.
func (e *evaluator) value(text string) object.Value {
	function, known := e.compiled[text]
	if !known {
		var names []string
		for _, parameter := range e.program.Varying() {
			names = append(names, parameter.Name)
		}
		for _, list := range []string{"choices", "random_choices"} {
			for strings.Contains(" "+strings.Join(names, " ")+" ", " "+list+" ") {
				list += "_" // an input of that name hides the list
			}
			names = append(names, list)
		}
		function = e.compute("lambda " + strings.Join(names, ", ") + ": (" + text + ")")
		e.compiled[text] = function
	}
	if function == nil {
		return nil
	}
	return e.call(function, e.args...)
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

package entry

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// EarlierCall is one that is made before the entry point's.
type EarlierCall struct {
	// Name, if set, is the variable that gets its result.
	Name string
	Text string
	// Raises, if set, is the class of its exception, which the caller catches.
	Raises string
}

// The function that expects a call to raise. No expression has a try statement, so CPython needs unittest's.
const (
	expectingOnCPython = "__import__('unittest').TestCase().assertRaises"
	expectingHere      = "__expecting__"
)

func (call EarlierCall) expression(expecting string) string {
	switch {
	case call.Name != "":
		return "(" + call.Name + " := " + call.Text + ")"
	case call.Raises != "":
		return expecting + "(" + call.Raises + ", lambda: " + call.Text + ")"
	}
	return call.Text
}

func (in Input) sequence(expecting, last string) string {
	var parts []string
	for _, call := range in.Earlier {
		parts = append(parts, call.expression(expecting))
	}
	return "(" + strings.Join(append(parts, last), ", ") + ")"
}

// After writes one expression that makes the earlier calls, and then the given one.
func (in Input) After(call string) string {
	if len(in.Earlier) == 0 {
		return call
	}
	return in.sequence(expectingOnCPython, call)
}

// Inlined returns the input without its earlier calls, if they do no more than make its arguments.
func (in Input) Inlined() Input {
	values, last := slices.Clone(in.Values), -1
	for _, call := range in.Earlier {
		at := slices.Index(values, call.Name)
		if call.Name == "" || at <= last || in.mentions(call.Name) > 1 {
			return in
		}
		values[at], last = call.Text, at
	}
	return Input{Values: values, Choices: in.Choices}
}

// InlinedAt returns the input with one earlier call in the place of its variable, if that is used once. The calls may then come in another order.
func (in Input) InlinedAt(at int) (Input, bool) {
	call := in.Earlier[at]
	if call.Name == "" || in.mentions(call.Name) != 1 {
		return in, false
	}
	in.Earlier, in.Values = slices.Delete(slices.Clone(in.Earlier), at, at+1), slices.Clone(in.Values)
	for _, text := range in.texts() {
		for _, mention := range mentionsIn(*text, call.Name) {
			*text = (*text)[:mention.Start] + call.Text + (*text)[mention.End:]
		}
	}
	return in, true
}

func (in Input) texts() (texts []*string) {
	for at := range in.Earlier {
		texts = append(texts, &in.Earlier[at].Text)
	}
	for at := range in.Values {
		texts = append(texts, &in.Values[at])
	}
	return texts
}

func (in Input) mentions(variable string) (n int) {
	for _, text := range in.texts() {
		n += len(mentionsIn(*text, variable))
	}
	return n
}

func mentionsIn(text, variable string) (found []*syntax.Name) {
	if !strings.Contains(text, variable) {
		return nil
	}
	if e, err := syntax.ParseExpr("<call>", text); err == nil { // else it will not be run either
		syntax.Inspect(e, func(node syntax.Node) bool {
			if name, ok := node.(*syntax.Name); ok && name.ID == variable {
				found = append(found, name)
			}
			return true
		})
	}
	return found
}

// valuesOf compiles an input to a function that makes the earlier calls, and returns the tuple of the values.
func (p *Program) valuesOf(in Input) (object.Value, error) {
	text := "(" + strings.Join(append(slices.Clone(in.Values), ""), ", ") + ")"
	if len(in.Earlier) == 0 {
		return p.Machine.Expression(p.Main, text)
	}
	code, err := frontend.CompileExpr("<expression>", in.sequence(expectingHere, text)+"[-1]", []string{expectingHere})
	if err != nil {
		return nil, err
	}
	return withArguments(p.context.NewFunction(p.context.Link(code, p.Main), nil, nil, nil, nil), p.context.Helper("expect_raising")), nil
}

// IsGuarded reports whether a decorator of icontract or deal checks the invariants of a class.
func (p *Program) IsGuarded(class *object.Type) (guarded bool) {
	_ = p.Machine.Try(p.imported, func() { guarded = object.Provided(p.context, class, "__stated__") != nil }) // else its use is cut too
	return guarded
}

// Continue makes s, in which earlier calls have ended, go on to the entry point. The inputs are symbolic
// but for those that are given, by their place among the varying parameters.
func (p *Program) Continue(s *machine.State, given map[int]object.Value) {
	p.launch(s, p.context.Helper("symbolic_inputs"), p.inputMaker(given))
}

// StartThrough returns a state like that of Start, whose inputs pass through a function first.
func (p *Program) StartThrough(watcher *machine.Watcher, prepare object.Value) *machine.State {
	s := p.Imported()
	s.Watcher = watcher
	p.launch(s, withArguments(p.context.Helper("prepared_inputs"), prepare), p.inputMaker(nil))
	return s
}

func (p *Program) inputMaker(given map[int]object.Value) object.Value {
	return object.NewNative("input(n)", func(c *object.Context, args []object.Value) object.Value {
		at := int(object.Operand[object.Int](args[0]))
		if given[at] != nil {
			return given[at]
		}
		parameter := p.Varying()[at]
		return input.Make(c, parameter.Shape, parameter.Name)
	})
}

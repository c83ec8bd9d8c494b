package explore

import (
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// tracer records the statements of a concrete run, and what each changes.
type tracer struct {
	steps []Step
	calls []tracedCall // by depth
}

type tracedCall struct {
	code   *object.Code
	last   int // its latest step
	values map[string]string
}

func follow(m *machine.Machine, s *machine.State) *tracer {
	const mostSteps = 100_000
	t := &tracer{}
	s.Watcher = &machine.Watcher{Statement: func(s *machine.State) {
		if s.InBody() && len(t.steps) < mostSteps {
			t.record(m, s.Frame)
		}
	}}
	return t
}

func (t *tracer) record(m *machine.Machine, f *machine.Frame) {
	depth, at := int(f.Depth), f.Instr()
	t.calls = append(t.calls, make([]tracedCall, depth+1)...)[:depth+1]
	call := &t.calls[depth]
	entered := call.code != f.Code || at.N == 0 && len(f.Code.Loops) == 0
	if entered {
		*call = tracedCall{code: f.Code, values: map[string]string{}}
	}
	for _, variable := range m.Variables(f) {
		text := object.Show(m.Context, variable.Value)
		if call.values[variable.Name] != text && !entered {
			t.steps[call.last].Changed = append(t.steps[call.last].Changed, Binding{variable.Name, text})
		}
		call.values[variable.Name] = text
	}
	statement := f.Code.Statements[at.N]
	call.last = len(t.steps)
	t.steps = append(t.steps, Step{File: f.Code.File, Line: int(statement.Line), Depth: max(depth-2, 0), Statement: statement.Text})
}

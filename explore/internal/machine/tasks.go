package machine

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// The event loop of asyncio is plain Python, in the prelude. These intrinsics tell it what only the machine knows.

// taskIntrinsics are declared in _pinaka/native/threads.pyi.
func (m *Machine) taskIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"event_loop_run()": func(*object.Context, []object.Value) object.Value { return m.eventLoopRun() },
		"may_block()": func(*object.Context, []object.Value) object.Value {
			m.requireNoTimers()
			return object.None
		},
		"tasks_are_stuck(*tasks)": m.deadlockOfTasks,
		"unretrieved(exception)": func(_ *object.Context, args []object.Value) object.Value {
			m.state.unretrieved = args[0]
			return args[0]
		},
	}
}

func (m *Machine) eventLoopRun() object.Value {
	runner := m.Context.Helper("run_coroutine").(*object.Function).Code
	for f := m.state.Frame; f != nil; f = f.Parent {
		if f.Code == runner {
			return object.OrNone(f.Regs[slices.Index(runner.Variables, "run")])
		}
	}
	if m.state.isAbstract() && m.Importer.loaded(m.Context, "asyncio.events") != nil {
		return object.NotModelled("finding the running task from a summarised loop or call")
	}
	return object.None
}

// requireNoTimers cuts a task that blocks its event loop for an unknown time, in which any timer may fall due.
func (m *Machine) requireNoTimers() {
	defer m.unobserved()()
	if m.Importer.loaded(m.Context, "asyncio.events") == nil {
		return
	}
	if run, ok := m.eventLoopRun().(*object.Instance); ok {
		if loop, ok := m.peekField(run, "loop").(*object.Instance); ok && m.peekField(loop, "_has_timers") == object.True {
			object.NotModelled("blocking the event loop while a timer is set")
		}
	}
}

// IsUnretrieved reports whether s has ended with an exception that asyncio only logs.
func (s *State) IsUnretrieved() bool { return s.Status == Raised && s.Value == s.unretrieved }

// deadlockOfTasks ends a path whose event loop has nothing to do. Each task is its name, its body, the future
// that it waits for, and what to call that. One that the entry point's caller can reach may yet be settled.
func (m *Machine) deadlockOfTasks(c *object.Context, tasks []object.Value) object.Value {
	s := m.state
	if !s.InBody() || s.isAbstract() || s.threads != nil || s.unseen.calls > 0 {
		object.NotModelled("waiting for a future that no task can settle")
	}
	defer m.unobserved()()
	exposed, outcome := m.exposureOf(s, nil), Outcome{Status: Broken, Kind: Deadlock}
	var clauses []string
	for _, task := range tasks {
		parts := task.(*object.Tuple).Items(c)
		clause := string(parts[0].(*object.Str).Concrete(c, "a symbolic name of a task")) + " waits"
		file, line := m.suspendedAt(parts[1])
		if line > 0 {
			clause += fmt.Sprintf(" at %s:%d", filepath.Base(file), line)
		}
		if future, ok := parts[2].(object.Mutable); ok && exposed.has(object.Serial(future)) {
			why := "waiting for a future that only a later call, or a task from elsewhere, could settle is not modelled"
			panic(Outcome{Status: Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, File: file, Line: line})
		}
		if outcome.Line == 0 {
			outcome.File, outcome.Line = file, line
		}
		clauses = append(clauses, clause+" for "+string(parts[3].(*object.Str).Concrete(c, "a symbolic name of a task")))
	}
	outcome.Clause = strings.Join(clauses, "; ")
	panic(outcome)
}

// suspendedAt returns the innermost line of the user's at which the body of a coroutine waits.
func (m *Machine) suspendedAt(body object.Value) (file string, line int32) {
	for {
		generator, ok := body.(*object.Generator)
		if !ok || generator.State(m.Context).Frame == nil {
			return file, line
		}
		f := generator.State(m.Context).Frame.(*Frame)
		if f.Code.Module.HasUserLines() {
			file, line = f.Code.File, f.Instr().Line
		}
		_, body = f.Heeds()
		if coroutine, ok := body.(*object.Instance); ok {
			body = coroutine.Field(m.Context, "_body")
		}
	}
}

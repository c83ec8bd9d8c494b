package machine

import (
	"iter"
	"slices"
	"strconv"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// Abstracted returns a clone of s that may stand for more than real runs. The arbitrary values
// that it goes on to make are unlike those of any other state, as they are named by its steps.
func (m *Machine) Abstracted(s *State) *State {
	m.abstractions++
	clone := m.Clone(s)
	clone.MarkAbstract()
	clone.source, clone.Allowance, clone.Steps = nil, 0, m.abstractions<<32
	return clone
}

// Each runs an operation on values in an abstracted clone of s, and again from its start in each
// state that it forks into. It returns those states and their results. The error is a *Failure.
func Each[T any](m *Machine, s *State, operation func(*State) T) (states []*State, results []T, err error) {
	const mostForks = 256
	waiting := []*State{m.Abstracted(s)}
	steps := waiting[0].Steps
	collector := &Watcher{Forked: func(_, sibling *State, _ *term.Term) { waiting = append(waiting, sibling) }}
	for at := 0; at < len(waiting); at++ {
		branch := waiting[at]
		if at > mostForks {
			branch.cutOff(object.Cut{Kind: object.TooLarge, Why: "a value has too many forms"})
		}
		if branch.Status == Cut {
			return nil, nil, &Failure{branch.Outcome}
		}
		var result T
		err := m.Try(branch, func() {
			branch.Watcher, branch.Steps = collector, steps
			m.Context.Wrote, m.arbitraries = false, arbitraryCount{}
			result = operation(branch)
		})
		if failure, failed := err.(*Failure); failed && failure.Status == Dropped { //nolint:errorlint // Try wraps nothing
			continue
		} else if failed {
			return nil, nil, err
		}
		branch.Watcher = s.Watcher
		states, results = append(states, branch), append(results, result)
	}
	return states, results, nil
}

// Live lists the registers that f may still read, where it stands.
// At its start that is every parameter too, as a contract may read it.
func (f *Frame) Live() []ir.Reg {
	live, in := f.Code.LiveAt(int(f.PC)), f.Instr()
	if f.PC == 0 {
		for r := range ir.Reg(f.Code.Signature.Count()) {
			live = append(live, r)
		}
		slices.Sort(live)
		return slices.Compact(live)
	}
	if in.Op == ir.Yield && in.Handler == ir.NoHandler && !slices.Contains(f.Code.LiveAt(int(f.PC)+1), in.A) {
		return slices.DeleteFunc(live, func(r ir.Reg) bool { return r == in.A }) // it has been yielded
	}
	return live
}

// Parts implements object.Resumable, and serves a running frame too.
func (f *Frame) Parts() (tag any, parts []object.Part) {
	for _, r := range f.Live() {
		name := object.Hidden + strconv.Itoa(int(r))
		if int(r) < len(f.Code.Variables) && f.Code.Variables[r] != "" && f.Code.Variables[r][0] != '.' {
			name = f.Code.Variables[r]
		}
		if slices.ContainsFunc(parts, func(p object.Part) bool { return p.Name == name }) {
			name += object.Hidden + strconv.Itoa(int(r))
		}
		parts = append(parts, object.Part{Name: name, Value: f.Regs[r]})
	}
	type position struct {
		code *object.Code
		pc   int32
	}
	return position{f.Code, f.PC}, parts
}

// With returns a copy of f that holds these values in place of its parts, and nothing else.
func (f *Frame) With(values []object.Value) *Frame {
	other := *f
	other.owner, other.Regs = 0, make([]object.Value, len(f.Regs))
	for at, r := range f.Live() {
		other.Regs[r] = values[at]
	}
	return &other
}

// Rebuilt implements object.Resumable.
func (f *Frame) Rebuilt(generator *object.Generator, values []object.Value) object.Suspended {
	other := f.With(values)
	other.Generator = generator
	return other
}

// SharesSettings reports whether two states agree in what a program can change outside the heap.
func (s *State) SharesSettings(other *State) bool {
	return s.recursionLimit == other.recursionLimit && s.Heap.DigitLimit == other.Heap.DigitLimit &&
		s.finder == other.finder && s.redirected == other.redirected && s.InBody() == other.InBody() && s.deviations == other.deviations &&
		s.repeated == other.repeated
}

// SharesObligations is SharesSettings, and says too that the end of either path is judged alike.
func (s *State) SharesObligations(other *State) bool {
	return s.SharesSettings(other) && s.unseen.kept == other.unseen.kept && s.unseen.doubt == other.unseen.doubt && s.unretrieved == other.unretrieved
}

// KeptSince yields each object that unseen code has been given since an earlier state, after the module of that code.
func (s *State) KeptSince(earlier *State) iter.Seq2[string, object.Value] {
	return s.unseen.kept.Since(earlier.unseen.kept)
}

// Keep lets each later call of an unseen module change an object, in the state that is entered.
func (m *Machine) Keep(module string, v object.Value) {
	m.state.unseen.kept = m.state.unseen.kept.Add(module, v)
}

// CalledUnseenSince reports whether unseen code may have changed the world since an earlier state.
func (s *State) CalledUnseenSince(earlier *State) bool {
	return s.unseen.called != earlier.unseen.called
}

// RepeatUnseenCall lets the latest unseen call of another state outdate all that either it or the entered one knows of the world.
func (m *Machine) RepeatUnseenCall(of *State) {
	path := &m.state.unseen
	path.calls = max(path.calls, of.unseen.calls) + 1
	path.called, path.calledAt = of.unseen.called, path.calls
}

// SharesEffects reports whether nothing outside the heap has happened between two states.
func (s *State) SharesEffects(other *State) bool {
	return s.recursionLimit == other.recursionLimit && s.Heap.DigitLimit == other.Heap.DigitLimit && s.finder == other.finder &&
		s.redirected == other.redirected && s.deviations == other.deviations && s.choices == other.choices && s.outside == other.outside
}

// Detach makes the innermost frame of s, an abstract state, its only one, so that s ends when that call does.
func (s *State) Detach() { s.Frame.Parent, s.Frame.constructed, s.extent = nil, nil, detachedRuns }

// ForkedSince reports whether the path has forked between the call of an outer frame and that of f.
func (f *Frame) ForkedSince(outer *Frame) bool { return f.forking.rounds != outer.forking.rounds }

// Replace makes a function of the prelude run in place of the call that s has just entered.
func (m *Machine) Replace(s *State, helper string, args ...object.Value) {
	replaced, watcher := s.Frame, s.Watcher
	s.Watcher = nil
	m.Begin(s, m.Context.Helper(helper), args...)
	s.Watcher, s.Frame.Parent, s.Frame.Depth, s.Frame.constructed = watcher, replaced.Parent, replaced.Depth, replaced.constructed
}

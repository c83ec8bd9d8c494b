package machine

import (
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// CPython does two things that we do not follow: it closes a generator, or calls __del__, the moment that nothing
// refers to the object, and it limits how deep calls nest through its own code. A path on which either may
// have happened runs on, as it may still end in a way that does not depend on it; else it is cut.

// deviations records where a run on CPython may have parted from this path, in those two ways.
type deviations struct {
	// unclosed counts the suspended generators that closing would make run code of the user's, and the instances with __del__.
	unclosed int
	// nestedInC says that CPython may have raised RecursionError below the recursion limit.
	nestedInC bool
}

// mostReentries is how often every release of 3.12 for Linux lets nested C code call Python code.
const mostReentries = 360

// CPython counts its C stack in units: two for an entry into the interpreter, and one for each C call on the way.
const (
	thinReentry, anyReentry = 3, 4
	mostCStack              = mostReentries * anyReentry
)

// mostFrames is how many of CPython's frames one of a model may stand for.
const mostFrames = 3

// countModelled notes when the frames of CPython's own library, as in deepcopy, may have reached a limit.
func (m *Machine) countModelled(f *Frame) {
	if f.Code.Module.TakesFrames {
		f.modelled++
	}
	if s := m.state; f.modelled > 0 && !s.deviations.nestedInC {
		if limit := m.RecursionLimit(s); limit > 0 && (int(f.Depth+1+mostFrames*f.modelled) > limit || f.modelled > mostReentries) {
			s.deviations.nestedInC = true
			s.deviatesAt.File, s.deviatesAt.Line = s.Position()
		}
	}
}

// isReentry reports whether CPython would enter the frame from C, and not by a plain call.
func (f *Frame) isReentry() bool {
	caller := f.Parent
	if caller == nil || !caller.Code.Module.HasExactFrames() {
		return f.Code.Contract == nil && !f.Code.MayInherit // else the caller is only our check of its precondition
	}
	return !f.isPlainlyCalled()
}

// isPlainlyCalled reports whether the frame's caller, which is the program's, has called it as a function.
func (f *Frame) isPlainlyCalled() bool {
	op := f.Parent.Instr().Op
	return (op == ir.Call || op == ir.Runtime) && f.constructed == nil && f.Code.Name != "__call__"
}

// reentryCost is what a frame that CPython enters from C takes of the C stack.
func (f *Frame) reentryCost() int32 {
	wrapper := f.Parent
	if wrapper != nil && wrapper.Code.IsThinWrapper() && f.isPlainlyCalled() &&
		wrapper.Parent != nil && wrapper.Parent.Code.Module.HasExactFrames() && wrapper.isPlainlyCalled() {
		return thinReentry
	}
	return anyReentry
}

// cleansUp reports whether GeneratorExit, raised at the frame's PC, would run code of the user's.
func (f *Frame) cleansUp() bool {
	for at := f.Instr().Handler; at != ir.NoHandler; at = f.Code.Code[at].Handler {
		if !f.Code.Code[at].Flag {
			return f.Code.Module.HasExactFrames()
		}
	}
	return false
}

// MakingFinalizable implements object.Host. Outside a call only a cut will do, as it spoils one statement or one input.
func (h host) MakingFinalizable(class *object.Type) {
	s := h.m.state
	if !s.InBody() || s.isAbstract() || s.isDetached() {
		class.RequireNoFinalizer()
	}
	s.deviations.unclosed++
	s.deviatesAt.File, s.deviatesAt.Line = s.Position()
}

// holdsUnclosed reports whether the running state can still reach every unclosed generator, and every instance with __del__.
func (m *Machine) holdsUnclosed() bool {
	defer m.unobserved()()
	s, seen, held := m.state, map[object.Value]bool{}, 0
	var visit func(object.Value)
	visit = func(v object.Value) {
		if v == nil || seen[v] {
			return
		}
		seen[v] = true
		if generator, ok := v.(*object.Generator); ok && !m.Context.Poisoned(generator) {
			if state := generator.State(m.Context); state.Started && state.Frame != nil && state.Frame.(*Frame).cleansUp() {
				// An event loop closes the asynchronous generators that are left, before a postcondition is checked.
				if ended := s.Status == Returned || s.Status == Broken; !ended || !state.Frame.(*Frame).isAsyncGenerator() {
					held++
				}
			}
		}
		if x, ok := v.(*object.Instance); ok && x.Type().HasFinalizer() {
			held++
		}
		object.References(m.Context, v, visit)
	}
	visit(s.Value)
	for module := range m.Importer.sources {
		visit(module)
	}
	for _, input := range input.Members(&s.Heap) {
		visit(input.Object)
	}
	for f := range s.allFrames {
		for _, r := range f.Code.LiveAt(int(f.PC)) {
			visit(f.Regs[r])
		}
		for r := range f.Code.Variables {
			visit(f.Regs[r])
		}
		for _, loop := range f.Code.Loops {
			if loop.Iterator != ir.NoReg && loop.Head <= f.PC && f.PC < loop.End {
				visit(f.Regs[loop.Iterator])
			}
		}
	}
	return held == s.deviations.unclosed
}

// cutIfDeviating cuts a path that has ended, if CPython may have ended it otherwise.
func (m *Machine) cutIfDeviating(s *State) {
	var what string
	switch {
	case s.Status != Returned && s.Status != Raised && s.Status != Broken:
		return
	case s.deviations.nestedInC && s.Kind != object.RecursionError.Name:
		what = "CPython's limit on recursion through builtins, the standard library, generators and special methods"
	case s.deviations.unclosed > 0 && (s.raisedHolding == nil || s.Value != s.raisedHolding) && !m.holdsUnclosed():
		what = "closing a generator that is dropped within `try` or `with`, or calling __del__,"
	default:
		return
	}
	cut := object.Cut{Kind: object.Unmodelled, Why: what + " is not modelled"}
	s.Outcome = Outcome{Status: Cut, Cut: cut, File: s.deviatesAt.File, Line: s.deviatesAt.Line}
}

package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// A made-up value is opaque, so any use of it is cut, however deep in the library. The machine then goes
// back to the program's own instruction, and makes up its result. No operation has to know of such values.

// unseenPath is what a path has had from unseen code. It is copied on write.
type unseenPath struct {
	answers  *unseen.Answers
	calls    int
	kept     *unseen.Kept
	called   *object.MadeUp // the result of the latest call of unseen code
	calledAt int            // how many calls there had been with that
	listed   string         // the module of the latest result that was listed
	member   *membership    // the latest test for a made-up key in a dict
	// provisional is listed only until there is a call or an answer to list.
	provisional *outsideCall
	// doubt is an answer that may contradict an earlier one, and asserted the latest one if an assert asked for it.
	doubt, asserted *object.MadeUp
	assertedAt      int32 // the line of that assert
}

// unseenCode is what a machine keeps about unseen code, for all of its states.
type unseenCode struct {
	entry        *ir.Function // of the entry point
	declared     map[unseen.Site]unseen.Declaration
	helpers      *object.Module // _pinaka/unseen.py, once it is needed
	stops        bool           // see StopAtUnseen
	modules      []string       // see Sourceless
	submodules   []string       // of those, that have been imported by name
	hasOpenClass bool           // on some path
	makingUp     bool           // goOnUnseen is at work, so a cut stands
}

// StopAtUnseen has each later use of unseen code cut its path, for an analysis whose outcome must be CPython's own.
func (m *Machine) StopAtUnseen() { m.unseen.stops = true }

// UnseenModule names an unseen module that s has relied on, or is "".
func (s *State) UnseenModule() string { return s.unseen.listed }

// use is an instruction of the program's that has met a made-up value.
type use struct {
	m    *Machine
	f    *Frame
	in   *ir.Instr
	made *object.MadeUp
	// deep says that the instruction has called an installed package, which could not be followed.
	deep bool
}

// goOnUnseen makes up the result of the instruction that was cut, if unseen code is the cause. It reports whether it has.
func (m *Machine) goOnUnseen(cut object.Cut) bool {
	s := m.state
	if cut.Kind != object.Unmodelled || m.unseen.makingUp || m.ComparesOutside || m.unseen.stops || m.Context.Sealed {
		return false
	}
	u := use{m: m, f: s.Frame, made: cut.MadeUp}
	for ; u.f != nil && (!isProgram(u.f) || m.isLostPackage(u.f.Code.Module)); u.f = u.f.Parent {
		if u.f.Code.Module == m.unseen.helpers {
			return false // the same instruction would be cut again
		}
		if module := m.packageOf(u.f.Code.Module); module != "" {
			u.made, u.deep = unseen.Module(module).MadeUp, true
		}
	}
	if u.made == nil || u.f == nil || m.isClause(u.f) {
		return false
	}
	if u.in = u.f.Instr(); !u.canBeMadeUp(cut) {
		return false
	}
	for f := s.Frame; f != u.f; f = f.Parent {
		if f.Generator != nil {
			m.Context.Poison(f.Generator, cut)
		}
	}
	m.unseen.makingUp, m.unseen.helpers = true, m.Context.Helper("unseen_call").(*object.Function).Code.Module
	defer func() { m.unseen.makingUp = false }()
	m.guard(func() {
		u.f = s.Own(u.f)
		s.Frame, u.f.pending = u.f, nil
		if u.readsModule() { // as `from lib import name` does
			m.Note("the names that are read from " + u.made.Module + " exist")
			m.complete(u.f, u.in, u.result())
			return
		}
		m.meet(u.made, "")
		if unseen.TraitsOf(u.made).IsOwn && u.in.Op != ir.Branch {
			m.meet(u.made, u.made.Text+" is made up, as "+u.made.Module+" may have changed it, so this use of it is not checked")
		}
		if u.mayMissOwnItem() {
			m.meet(u.made, "your own container may lack the item that "+u.made.Text+" stands for, which is not checked")
		} else if u.mayMisformat() {
			m.meet(u.made, "this format may not fit its arguments, whatever "+u.made.Text+" is, and is not checked")
		}
		result := u.result()
		if s.unseen.listed == "" {
			m.listUnseen(u.made, u.made.Text, madeUpText)
			s.unseen.provisional = s.outside
		}
		m.complete(u.f, u.in, result)
	})
	return true
}

// isProgram reports whether a frame's instructions are made up one by one. A call into a library is made up whole.
func isProgram(f *Frame) bool {
	module := f.Code.Module
	return module.Origin == object.UserModule || module.MaySkipStatements() && (f.Code.Kind == ir.ModuleBody || f.Code.Kind == ir.ClassBody)
}

// packageOf returns the top-level name of a module of an installed package, and "" for any other.
func (m *Machine) packageOf(module *object.Module) string {
	if found := m.Importer.sources[module]; found == nil || found.location.Origin != frontend.Dependency {
		return ""
	}
	top, _, _ := strings.Cut(module.Name, ".")
	return top
}

// isClause reports whether a frame runs a condition of a contract, which no made-up answer may break.
func (m *Machine) isClause(f *Frame) bool {
	_, found := m.clauses[f.Code.Function]
	return found
}

func (m *Machine) canAnswer() bool { return m.state.isConcrete() || m.state.canFork() }

// canAnswer is false in the import of a package, which goes one way and skips what it cannot decide.
func (u use) canAnswer() bool { return u.m.canAnswer() && u.f.Code.Module.HasUserLines() }

func (u use) canBeMadeUp(cut object.Cut) bool {
	switch u.in.Op {
	case ir.Branch, ir.Next:
		return u.canAnswer()
	case ir.Runtime:
		if helper := ir.Helper(u.in.N); helper == ir.ImportModule || helper == ir.ImportName {
			return u.deep || cut.Root != "" // it has met a package that is lost
		}
		return !slices.Contains([]ir.Helper{ir.ImportAll, ir.StarBegin, ir.StarMatch, ir.StarRaised, ir.StarEnd}, ir.Helper(u.in.N))
	case ir.Unary, ir.Binary, ir.Compare, ir.GetAttr, ir.SetAttr, ir.DeleteAttr, ir.GetItem, ir.SetItem, ir.DeleteItem, ir.Unpack, ir.Call, ir.Iter, ir.Raise:
		return true
	}
	return false
}

// meet records that the verdict rests on an unseen module, or on a gap that it has left.
func (m *Machine) meet(made *object.MadeUp, gap string) {
	s := m.state
	if s.phase == importing {
		m.Note("the calls of " + made.Module + " during the import return normally")
		return
	}
	file, line := s.Position()
	m.Options.Encounters.Add(unseen.Encounter{Module: made.Module, File: file, Line: line, Gap: gap})
}

const madeUpText = "nondet_unseen()"

// listUnseen adds to the results that a finding lists.
func (m *Machine) listUnseen(made *object.MadeUp, call, result string) {
	s := m.state
	if s.phase == importing {
		return
	}
	file, line := s.Position()
	if entry := m.unseen.entry; entry != nil && (file == "" || s.phase == makingInputs) {
		file, line = entry.File, entry.Line
	}
	if s.outside != nil && s.outside == s.unseen.provisional {
		s.outside = s.outside.earlier
	}
	listed := &outsideCall{count: 1, earlier: s.outside}
	listed.OutsideResult = OutsideResult{Call: call, File: file, Line: int(line), Result: result}
	if s.outside != nil {
		listed.count += s.outside.count
	}
	s.outside, s.unseen.listed = listed, made.Module
}

// excuseOpenClass turns the language's TypeError about an operand into a use of unseen code, if the
// operand's class has an unseen base. That base may be the very class that the operation needs.
func (m *Machine) excuseOpenClass(exception *object.Instance) {
	m.excusePackage(exception)
	f := m.state.Frame
	if !m.unseen.hasOpenClass || exception.Type() != object.TypeError || exception.Origin(m.Context) != nil && exception.Origin(m.Context).Deliberate {
		return
	}
	for f != nil && !isProgram(f) {
		f = f.Parent
	}
	if f == nil || f == m.state.Frame && f.Instr().Op == ir.Raise {
		return
	}
	in := f.Instr()
	for _, r := range append([]ir.Reg{in.A, in.B}, in.Args...) {
		if r == ir.NoReg {
			continue
		}
		if class := classBehind(f.peek(r)); class != nil && class.Supplier() != nil {
			class.Supplier().Type()
		}
	}
}

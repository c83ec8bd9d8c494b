package machine

import (
	"fmt"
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

func (u use) operand(r ir.Reg) object.Value { return u.m.optional(u.f, r) }

// subject returns the operand if that is made up, and else the value within it whose use was cut.
func (u use) subject(v object.Value) *object.MadeUp {
	if made := unseen.Of(u.m.Context, v); made != nil {
		return made
	}
	return u.computed(unseen.Other, "%s", v)
}

// describe returns the text of an operand, and what tells it from others.
func (u use) describe(v object.Value) (text string, key any) {
	c := u.m.Context
	if made := unseen.Of(c, v); made != nil {
		return made.Text, made.Key
	}
	switch x := v.(type) {
	case object.Int, object.Bool, object.Float, *object.Singleton:
		return object.Show(c, v), object.Show(c, v)
	case object.SymInt:
		return "...", fmt.Sprintf("%p", x.Term)
	case *object.Str:
		if x.IsConcrete() {
			return object.Show(c, v), object.Show(c, v)
		}
		return "...", fmt.Sprintf("%p", x)
	case *object.Type:
		return x.Name, fmt.Sprintf("%p", x)
	case *object.Native:
		return x.Name, x.Name
	case *object.Function:
		return x.Code.Name, fmt.Sprintf("%p", x)
	case *object.Instance:
		return x.Type().Name + "(...)", fmt.Sprintf("%p", x)
	case *object.Method:
		return u.describe(x.Function)
	}
	return "...", u.m.state.Steps
}

// computed returns the result of a pure operation, which has the same key each time.
func (u use) computed(test unseen.Test, format string, operands ...object.Value) *object.MadeUp {
	texts, keys, from := make([]any, len(operands)), []any{format}, u.made
	for at, operand := range slices.Backward(operands) {
		var key any
		texts[at], key = u.describe(operand)
		keys = append(keys, key)
		if made := unseen.Of(u.m.Context, operand); made != nil {
			from = made
		}
	}
	if from.Key != from.Subject {
		test = unseen.Other
	}
	return unseen.Computed(from, fmt.Sprintf(format, texts...), unseen.Hash(keys...), unseen.Traits{Test: test})
}

// part returns an attribute or an item, of which an answer says nothing about the whole.
func part(made *object.MadeUp, traits unseen.Traits) *object.Opaque {
	return unseen.New(made.Module, made.Text, made.Key, traits).Value()
}

// changes returns what makes up the objects that an operation with effects was given.
func (u use) changes() *unseen.Change {
	s := u.m.state
	s.unseen.calls++
	by := unseen.New(u.made.Module, u.made.Text, unseen.Hash(s.unseen.calls, s.Steps), unseen.Traits{})
	return &unseen.Change{Context: u.m.Context, By: by, CallsBack: u.canAnswer()}
}

// result returns the instruction's result, or the call that will give it.
func (u use) result() object.Value {
	c, in := u.m.Context, u.in
	a, b := u.operand(in.A), u.operand(in.B)
	switch in.Op {
	case ir.Branch:
		u.noteAssertion(u.subject(a))
		return c.Defer("unseen_answer", u.subject(a).Value())
	case ir.Unary:
		if ir.UnaryOperator(in.N) == ir.Not {
			return negation(u.subject(a))
		}
		return u.computed(unseen.Other, ir.UnaryOperator(in.N).String()+"%s", a).Value()
	case ir.Binary:
		return u.binary(a, b)
	case ir.Compare:
		return u.comparison(ir.Comparison(in.N), a, b)
	case ir.GetAttr:
		if made := unseen.Of(c, a); made != nil {
			return unseen.Attribute(made, in.Name).Value()
		}
		return part(u.computed(unseen.Other, "%s."+in.Name, a), unseen.Traits{Receiver: a})
	case ir.GetItem:
		return part(u.computed(unseen.Other, "%s[%s]", a, b), unseen.Traits{})
	case ir.SetAttr, ir.DeleteAttr:
		change := u.changes()
		u.keep(b)
		if x, ok := a.(*object.Instance); ok && !c.Poisoned(x) {
			x.SetField(c, in.Name, change.By.Value())
		}
		return object.None
	case ir.SetItem, ir.DeleteItem:
		u.changes().Replace(a)
		return object.None
	case ir.Unpack:
		items := make([]object.Value, len(in.Args))
		for n := range items {
			items[n] = part(u.computed(unseen.Other, "%s[%s]", a, object.Int(n)), unseen.Traits{})
		}
		return object.NewTuple(items...)
	case ir.Iter:
		return u.iterator(a)
	case ir.Next:
		return u.next(a, "unseen_next")
	case ir.Call:
		return u.call(a, u.m.getAll(u.f, in.Args), in.Names)
	case ir.Raise:
		return u.raised(a)
	}
	return u.runtime(ir.Helper(in.N), u.m.getAll(u.f, in.Args))
}

func negation(made *object.MadeUp) object.Value {
	return unseen.With(made, func(t *unseen.Traits) { t.Negated = !t.Negated }).Value()
}

func (u use) binary(a, b object.Value) object.Value {
	op := ir.Operator(u.in.N)
	if op == ir.BitOr && !u.in.Flag && (a == object.None || b == object.None) { // a type that is optional
		return object.Call(u.m.Context.Helper("make_union"), a, b)
	}
	if u.mayFailOnOwn(op, a, b) {
		u.m.meet(u.made, "this operation may fail for your own operand, whatever "+u.made.Text+" is, and is not checked")
	}
	result := u.computed(unseen.Other, "(%s "+strings.ReplaceAll(op.String(), "%", "%%")+" %s)", a, b).Value()
	if u.in.Flag {
		u.changes().Replace(a)
	}
	return result
}

func (u use) comparison(op ir.Comparison, a, b object.Value) object.Value {
	opposites := map[ir.Comparison]ir.Comparison{ir.NotEqual: ir.Equal, ir.IsNot: ir.Is, ir.NotIn: ir.In}
	opposite, negated := opposites[op]
	if negated {
		op = opposite
	}
	test := unseen.Other
	switch text, _ := u.describe(b); {
	case op == ir.Is && b == object.None && unseen.TraitsOf(u.subject(a)).NotNone:
		return object.Bool(negated)
	case op == ir.Is:
		test = unseen.Identity
	case op == ir.Equal && !slices.Contains([]string{"0", "0.0", "False", "None", "''", "..."}, text):
		test = unseen.Equality
	}
	made := u.computed(test, "%s "+op.String()+" %s", a, b)
	if op == ir.In && unseen.Of(u.m.Context, a) == nil && unseen.Of(u.m.Context, b) != nil { // it may hold each item or not
		made = unseen.With(made, func(t *unseen.Traits) { t.Test = unseen.Member })
	}
	if key := unseen.Of(u.m.Context, a); op == ir.In && key != nil {
		u.m.state.unseen.member = &membership{made, key.Key, b}
	}
	if negated {
		return negation(made)
	}
	return made.Value()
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

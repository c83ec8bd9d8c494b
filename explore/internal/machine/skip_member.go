package machine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// skipClassMember goes on after the value of an attribute was cut, in a class statement at the top of a module.
// Only that attribute becomes opaque. A metaclass or a decorator that looks into it is cut in its turn.
func (m *Machine) skipClassMember(module *Frame, cut object.Cut) bool {
	s := m.state
	var body *Frame
	for f := s.Frame; f != module; f = f.Parent {
		if f.Code.Module.MaySkipStatements() {
			body = f
		}
	}
	if body == nil || body.Code.Kind != ir.ClassBody || !isBuilding(module, body) {
		return false
	}
	statement, at := memberStore(body)
	if at < 0 {
		return m.skipClassBranch(body, cut)
	}
	effects := &effects{m: m, home: body.Code.Module, seen: map[any]bool{}}
	readsEarlier := false
	if m.Try(s, func() { readsEarlier = effects.scanMember(body, statement.Start, at) }) != nil {
		return false
	}
	store := body.Code.Code[at]
	where := fmt.Sprintf("line %d of %s", statement.Line, filepath.Base(body.Code.File))
	cause := m.skippedIn(body.Code.Module, cut, where)
	name := body.Code.Name + "." + body.peek(store.B).(*object.Str).Name()
	statement.End = at
	var opaque *object.Opaque
	if !readsEarlier {
		opaque = m.postpone(body.Code, statement, name, cause)
	}
	if opaque == nil {
		opaque = &object.Opaque{What: name, Cause: cause}
		effects.poison(where, cause)
		m.noteSkipped(body.Code.Module, statement.Line, cmp.Or(cut.Root, cut.Why))
	}
	s.Frame = s.Own(body)
	s.Frame.Regs[store.C] = opaque
	s.Frame.PC, s.Frame.pending = at, nil
	return true
}

// skipClassBranch goes on after an `if` in a class body was cut, as by a test of the version. The attributes that it may set become opaque.
func (m *Machine) skipClassBranch(body *Frame, cut object.Cut) bool {
	at := slices.IndexFunc(body.Code.Statements, func(s ir.Statement) bool { return s.TopLevel && s.Start <= body.PC && body.PC < s.End })
	namespace, isPlain := body.Regs[0].(*object.Dict)
	if at < 0 || body.Code.Statements[at].Kind != ir.IfStatement || !isPlain {
		return false
	}
	statement := body.Code.Statements[at]
	var names []*object.Str
	for _, in := range body.Code.Code[statement.Start:statement.End] {
		if in.Op != ir.SetItem && in.Op != ir.DeleteItem {
			usesLocals := (in.Op == ir.GetAttr || in.Op == ir.Move) && in.A == 0 || slices.Contains(in.Args, 0)
			if in.Op == ir.Raise || strings.HasPrefix(in.Name, "abstract") || usesLocals {
				return false
			}
			continue
		}
		name, named := body.peek(in.B).(*object.Str)
		if in.A != 0 || !named || object.IsDunder(name.Name()) {
			return false // An annotation or a special method shapes the class.
		}
		names = append(names, name)
	}
	effects := &effects{m: m, home: body.Code.Module, seen: map[any]bool{}}
	where := fmt.Sprintf("line %d of %s", statement.Line, filepath.Base(body.Code.File))
	cause := m.skippedIn(body.Code.Module, cut, where)
	if m.Try(m.state, func() {
		effects.scanMember(body, statement.Start, statement.End)
		for _, name := range names {
			object.SetItem(m.Context, namespace, name, &object.Opaque{What: body.Code.Name + "." + name.Name(), Cause: cause})
		}
	}) != nil {
		return false
	}
	effects.poison(where, cause)
	m.noteSkipped(body.Code.Module, statement.Line, cmp.Or(cut.Root, cut.Why))
	m.state.Frame = m.state.Own(body)
	m.state.Frame.PC, m.state.Frame.pending = statement.End, nil
	return true
}

// isBuilding reports whether a module's class statement is running this body.
func isBuilding(module, body *Frame) bool {
	build := module.Instr()
	if !calls(build, ir.BuildClass) {
		return false
	}
	function, isFunction := module.peek(build.Args[0]).(*object.Function)
	return isFunction && function.Code == body.Code
}

// shapingMembers decide how a class is made, so that none of them can be opaque.
var shapingMembers = []string{"__slots__", "__class__", "__classcell__", "__qualname__", "__module__", "__del__", "__annotations__"}

// memberStore returns the statement that a class body is at and, if that binds one name, as an assignment or a def
// does, with the value under way, the instruction that stores it. Else that is -1.
func memberStore(body *Frame) (ir.Statement, int32) {
	for _, statement := range body.Code.Statements {
		isBlock := statement.Kind == ir.IfStatement || statement.Kind == ir.BlockStatement
		if !statement.TopLevel || body.PC < statement.Start || statement.End <= body.PC || isBlock {
			continue
		}
		for at := statement.Start; at < statement.End; at++ {
			if strings.HasPrefix(body.Code.Code[at].Name, "abstract") {
				break // Whether the member is abstract decides whether the class has instances.
			}
			if in := &body.Code.Code[at]; in.Op == ir.SetItem && in.A == 0 {
				name, named := body.peek(in.B).(*object.Str)
				if named && at > body.PC && in.C >= 0 && !slices.Contains(shapingMembers, name.Name()) {
					return statement, at
				}
				break
			}
		}
	}
	return ir.Statement{}, -1
}

// scanMember follows some code of a class body, and the earlier attributes that it reads. The functions that it
// defines are taken not to run while the class is made.
func (e *effects) scanMember(body *Frame, from, to int32) (readsEarlier bool) {
	e.defersMethods = true
	e.scan(body.Code.Module, body.Code.Function, from, to)
	namespace, ok := object.Plain(body.Regs[0]).(*object.Dict)
	if !ok {
		object.NotModelled("a class namespace that is no dict")
	}
	for _, in := range body.Code.Code[from:to] {
		if in.Op != ir.LoadClassName {
			continue
		}
		if earlier := namespace.Lookup(e.m.Context, in.Name); earlier != nil {
			readsEarlier = true
			e.reach(earlier)
		}
	}
	return readsEarlier
}

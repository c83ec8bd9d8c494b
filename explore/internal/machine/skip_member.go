package machine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// skipClassMember goes on after the value of a plain assignment was cut, in a class statement at the
// top of a module. Only that attribute becomes opaque, and the class is still made.
func (m *Machine) skipClassMember(module *Frame, cut object.Cut) bool {
	s := m.state
	var body *Frame
	for f := s.Frame; f != module; f = f.Parent {
		if f.Code.Module.MaySkipStatements() {
			body = f
		}
	}
	if body == nil || body.Code.Kind != ir.ClassBody || !isPlainClass(module, body) {
		return false
	}
	statement, at := memberStore(body)
	if at < 0 {
		return false
	}
	effects := &effects{m: m, home: body.Code.Module, seen: map[any]bool{}}
	if m.Try(s, func() { effects.scan(body.Code.Module, body.Code.Function, statement.Start, at) }) != nil || m.usesNamespace(body, statement.Start, at) {
		return false
	}
	store := body.Code.Code[at]
	where := fmt.Sprintf("line %d of %s", statement.Line, filepath.Base(body.Code.File))
	cause := causeOfSkip(cut, where)
	name := body.Code.Name + "." + body.peek(store.B).(*object.Str).Name()
	statement.End = at
	opaque := m.postpone(body.Code, statement, name, cause)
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

// isPlainClass reports whether a class is being made with no metaclass and no decorator, either of
// which might make something of the attribute's value.
func isPlainClass(module, body *Frame) bool {
	build := module.Instr()
	if build.Op != ir.Runtime || ir.Helper(build.N) != ir.BuildClass || module.Code.Code[module.PC+1].Op != ir.StoreGlobal {
		return false
	}
	function, isFunction := module.peek(build.Args[0]).(*object.Function)
	bases, isTuple := module.peek(build.Args[2]).(*object.Tuple)
	return isFunction && function.Code == body.Code && isTuple && module.peek(build.Args[3]) == object.None && object.ArePlainBases(bases)
}

// memberStore returns the statement that a class body is at and, if that is `name = value` with the
// value under way, the instruction that stores it. Else that is -1.
func memberStore(body *Frame) (ir.Statement, int32) {
	for _, statement := range body.Code.Statements {
		if !statement.TopLevel || body.PC < statement.Start || statement.End <= body.PC || strings.HasSuffix(statement.Text, ":") {
			continue
		}
		for at := statement.Start; at < statement.End; at++ {
			if in := &body.Code.Code[at]; in.Op == ir.SetItem && in.A == 0 {
				name, named := body.peek(in.B).(*object.Str)
				if named && at > body.PC && in.C >= 0 && !strings.HasPrefix(name.Name(), "__") {
					return statement, at
				}
				break
			}
		}
	}
	return ir.Statement{}, -1
}

// usesNamespace reports whether some code of a class body reads an earlier attribute, which it might change.
func (m *Machine) usesNamespace(body *Frame, from, to int32) bool {
	namespace := body.Regs[0].(*object.Dict)
	for _, in := range body.Code.Code[from:to] {
		if in.Op == ir.LoadClassName && namespace.Lookup(m.Context, in.Name) != nil {
			return true
		}
	}
	return false
}

package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/ir"
)

// What an unseen call may do beside giving a value: stop the program, test its data, keep its objects and change the world.

// Libraries start the names of their functions with these words.
var (
	neverReturn = strings.Fields("abort exit quit fail xfail skip die fatal panic bail throw reraise never")
	validate    = strings.Fields("assert check ensure expect raise require validate verify")
	onlyReport  = strings.Fields("log logger logging debug info warn warning trace print echo secho")
)

// mayBeGuard reports whether a call that is a statement may be there to raise, so that a later failure cannot happen:
// by its name, or since it ends a branch, as in `if user is None: api.not_found()`.
func (u use) mayBeGuard(callee string) bool {
	wordsOf := func(text string) []string {
		return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == '.' || r == '_' })
	}
	has := func(words, wanted []string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	own := wordsOf(callee[strings.LastIndex(callee, ".")+1:])
	return has(own, neverReturn) || has(own, validate) && len(u.in.Args) > 0 || u.endsBranch() && !has(wordsOf(callee), onlyReport)
}

// endsBranch reports whether the instruction's statement is the last of an `if` without `else`, or of a handler.
func (u use) endsBranch() bool {
	own := statementAt(u.f)
	var outer ir.Statement
	for _, statement := range u.f.Code.Statements {
		if statement.Start < own.Start && own.End <= statement.End && statement.Start >= outer.Start {
			outer = statement
		}
	}
	isLast := !slices.ContainsFunc(u.f.Code.Statements, func(later ir.Statement) bool { return own.End <= later.Start && later.Start < outer.End })
	return isLast && (outer.Kind == ir.IfStatement || u.in.Handling != ir.NoReg)
}

// isCondition reports whether the instruction's result goes straight to a branch.
func (u use) isCondition() bool {
	next := &u.f.Code.Code[u.f.PC+1]
	return next.A == u.in.Dst && int(u.in.Dst) >= len(u.f.Code.Variables) && (next.Op == ir.Branch || next.Op == ir.Unary && ir.UnaryOperator(next.N) == ir.Not)
}

// givesVariable reports whether a call has an argument that is neither a constant nor made up.
func (u use) givesVariable() bool {
	return slices.ContainsFunc(u.in.Args, func(r ir.Reg) bool { return !r.IsConstant() && unseen.Of(u.m.Context, u.f.peek(r)) == nil })
}

// mayFailOnOwn reports whether the operand that is not made up may be to blame for a failure of `a op b`:
// None, a divisor that may be 0, or an object whose operator is the program's.
func (u use) mayFailOnOwn(op ir.Operator, a, b object.Value) bool {
	c := u.m.Context
	divides := op == ir.Divide || op == ir.FloorDivide || op == ir.Modulo
	switch x := b.(type) {
	case object.Int:
		return divides && x == 0
	case object.SymInt:
		return divides && !c.Implies(c.Terms.Not(c.Terms.Eq(x.Term, c.Terms.Int(0))))
	case object.SymFloat, object.SymBool:
		return divides
	}
	x, isInstance := a.(*object.Instance)
	return a == object.None || b == object.None && op != ir.Modulo || isInstance && x.Type().Body() != nil && x.Type().Body().Module.HasUserLines() && x.Type().Supplier() == nil
}

// keep notes the objects and functions that each later call of the module may use. A container is made up for good already.
func (u use) keep(given ...object.Value) {
	for _, v := range given {
		switch v.(type) {
		case *object.Instance, *object.Function, *object.Method:
			if path := &u.m.state.unseen; u.canAnswer() {
				path.kept = path.kept.Add(u.made.Module, v)
			}
		}
	}
}

// recallWorld hears that a model relies on what it knew of a file or a variable after some number of unseen calls.
// If there has been another since, neither a proof nor a failure may rest on that.
func (m *Machine) recallWorld(_ *object.Context, args []object.Value) object.Value {
	path := &m.state.unseen
	if since, ok := args[0].(object.Int); path.called != nil && (!ok || int(since) < path.calledAt) {
		m.meet(path.called, path.called.Text+" may have changed this file or variable")
		path.doubt = path.called
	}
	return object.None
}

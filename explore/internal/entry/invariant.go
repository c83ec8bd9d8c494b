package entry

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// As in PEP 316, a public function must keep the `inv:` lines of its module, and a public method those
// of its object's class and that class's bases too. A private one may break them for a while.

// readInvariants settles which invariants the harness checks.
func (p *Program) readInvariants() error {
	name := p.def.Name
	if isPrivate(name) || slices.Contains([]string{"__new__", "__del__", "__post_init__"}, name) {
		return nil
	}
	if contract := p.Module.Code.Contract; contract != nil {
		p.moduleInvariants = contract.Invariants
	}
	if p.owner == nil {
		return nil
	}
	p.Machine.Enter(p.imported)
	p.makesSelf = p.implicit && name == "__init__"
	p.checksSelf = (p.makesSelf || p.SelfClass() != nil && name != "__init__") && slices.ContainsFunc(p.context.UserClasses(), func(class *object.Type) bool {
		return class.IsSubclass(p.owner) && len(p.Machine.Invariants(class)) > 0
	})
	if p.checksSelf && p.makesSelf && p.decorated {
		return machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: p.Code.Line}, "the invariant of a class that is not made by its __init__ alone is not checked")
	}
	// deal checks a method only when it is looked up on the instance.
	isPlainMethod := p.SelfClass() != nil && p.form == called && strings.HasSuffix(p.text, "."+name) && !object.IsDunder(name)
	if isPlainMethod && object.Provided(p.context, p.owner, "_deal_invariants") != nil {
		p.form, p.decorated, p.guarded = dispatched, true, nil
		p.callee = p.caller(&object.Method{Function: p.context.Helper("call_override"), Self: object.NewStr(name)})
	}
	return nil
}

// statedInvariants is what the harness checks on the way out of the entry point.
type statedInvariants struct {
	moduleInvariants      []ir.Clause
	checksSelf, makesSelf bool
}

// invariants returns the harness's Invariants, or None.
func (p *Program) invariants() object.Value {
	if len(p.moduleInvariants) == 0 && !p.checksSelf {
		return object.None
	}
	ofClass := object.None
	if p.checksSelf {
		ofClass = object.NewNative("invariants_of(self)", func(_ *object.Context, args []object.Value) object.Value {
			return p.Machine.InvariantsOf(args[0].Type())
		})
	}
	// The fault is the function's, and not that of the line which many functions share.
	report := object.NewNative("report(clause)", func(_ *object.Context, args []object.Value) object.Value {
		clause, _ := p.Machine.ClauseOf(object.Operand[*object.Function](args[0]).Code)
		panic(machine.Outcome{Status: machine.Broken, Kind: machine.BrokenInvariant, Clause: clause.Text, File: p.Code.File, Line: p.Code.Line})
	})
	return object.NewTuple(p.Machine.Clauses(p.Main, p.moduleInvariants), ofClass, object.Bool(p.makesSelf && p.checksSelf), report)
}

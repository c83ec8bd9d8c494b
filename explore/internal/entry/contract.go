package entry

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// A docstring's contract is a list of clauses, which the harness checks. The decorators of icontract
// and deal check their own, as models in the prelude; see _pinaka/guards.py.

// obligations is what the harness checks of the entry point beside its Contract.
type obligations struct {
	// overriddenPre is the precondition of an overridden method, which the entry point's own may only weaken.
	overriddenPre []ir.Clause
	// documented are the exceptions that the docstring lists in any style.
	documented []ir.Clause
	// guarded are the functions through which the harness finds the entry point's decorators.
	guarded []object.Value
	isTest  bool
	statedInvariants
}

// readContract joins the contract that the source gives with the conditions of the target.
func (p *Program) readContract(code *ir.Function) error {
	if code.Contract != nil {
		p.Contract = *code.Contract
	}
	for _, flag := range []struct {
		texts   []string
		clauses *[]ir.Clause
	}{{p.Pre, &p.Contract.Pre}, {p.Post, &p.Contract.Post}} {
		for _, text := range flag.texts {
			var clause ir.Clause
			source, err := p.Module.InPython(code, text)
			if err == nil {
				clause, err = frontend.CompileClause(code, source, flag.clauses == &p.Contract.Post)
			}
			if err != nil {
				return fmt.Errorf("the contract %q: %w", text, err)
			}
			clause.Text = strings.TrimSpace(text)
			*flag.clauses = append(slices.Clip(*flag.clauses), clause)
		}
	}
	return nil
}

// completeContract adds what can be known only once the module is imported, and settles how the entry point is run.
func (p *Program) completeContract(entry frontend.Entry) error {
	p.documented, p.isTest = p.Module.Documented(entry), entry.IsTest()
	if p.owner != nil {
		if err := p.Machine.Try(p.imported, p.inheritContract); err != nil {
			return err
		}
	}
	if p.Contract.Unreadable != "" {
		return &machine.Failure{Outcome: machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: p.Contract.Unreadable}, File: p.Code.File, Line: p.Code.Line}}
	}
	if p.Code.IsAsync {
		p.callee = &object.Method{Function: p.context.Helper("call_async"), Self: p.callee}
	}
	if p.decorated {
		callee, err := p.Evaluate(p.text)
		if err != nil {
			return err
		}
		if method, ok := callee.(*object.Method); ok {
			callee = method.Function
		}
		p.guarded = []object.Value{p.function}
		if wrapper, ok := callee.(*object.Function); ok {
			p.guarded = append(p.guarded, wrapper)
			if p.Code.IsGenerator && wrapper.HasAttribute(p.context, "__makes_manager__") {
				p.form, p.callee = enteredAndLeft, &object.Method{Function: p.context.Helper("enter_and_leave"), Self: p.callee}
			}
		}
	}
	if p.owner != nil {
		if err := p.exemptAbstract(entry); err != nil {
			return err
		}
	}
	return p.readInvariants()
}

// exemptAbstract checks an abstract method's postcondition against its implementations, and not its own body.
func (p *Program) exemptAbstract(entry frontend.Entry) error {
	p.Machine.Enter(p.imported)
	isProtocolStub := entry.IsStub() && p.owner.Lookup(p.context, "_is_protocol") == object.True
	if !entry.IsAbstract() && !isProtocolStub || p.def.Name == "__init__" {
		return nil
	}
	isGetter := strings.HasSuffix(p.text, ".fget")
	switch {
	case len(p.Contract.Post) == 0 && !p.function.HasAttribute(p.context, "__promises__"):
		if entry.IsStub() { // any other body may be called through super()
			clause, _ := frontend.CompileExpr(p.Code.File, "(NotImplementedError, AssertionError)", nil)
			p.documented = append(p.documented, ir.Clause{Code: clause, Line: p.Code.Line})
		}
		return nil
	case isProtocolStub || !p.takesInstance() || p.form != called || !isGetter && !strings.HasSuffix(p.text, "."+p.def.Name):
		return machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: p.Code.Line}, "an abstract method is not called, so check its implementations")
	}
	helper := "call_override"
	if p.form = dispatched; isGetter {
		p.form, helper = readAsProperty, "read_override"
	}
	p.decorated, p.guarded = true, nil
	p.callee = p.caller(&object.Method{Function: p.context.Helper(helper), Self: object.NewStr(p.def.Name)})
	return nil
}

// runForm is how a user would run the entry point.
type runForm uint8

const (
	called         runForm = iota
	enteredAndLeft         // a context manager
	dispatched             // an abstract method, on its instance
	readAsProperty         // an abstract property
)

// listPreconditions adds the preconditions to the assumptions. A contract decorator adds its own.
func (p *Program) listPreconditions() {
	for _, clause := range p.Contract.Pre {
		p.Machine.Note("pre: " + clause.Text)
	}
}

// ListsExceptions reports whether some code is a clause that names what the entry point may raise.
func (p *Program) ListsExceptions(code *object.Code) bool {
	return slices.ContainsFunc(slices.Concat(p.Contract.Raises, p.documented), func(clause ir.Clause) bool { return clause.Code == code.Function })
}

// inheritContract adds to the entry point's contract what it inherits.
func (p *Program) inheritContract() {
	inherited, own := p.Machine.Inherited(p.owner, p.Code), 0
	if p.Code.Contract != nil {
		own = len(p.Code.Contract.Pre)
	}
	if own == 0 {
		p.Contract.Pre = slices.Concat(inherited.Pre, p.Contract.Pre)
	} else if len(inherited.Pre) > 0 {
		p.overriddenPre = slices.Concat(inherited.Pre, p.Contract.Pre[own:]) // what the user assumes narrows both
	}
	p.Contract.Post = slices.Concat(inherited.Post, p.Contract.Post)
	p.Contract.Raises = slices.Concat(inherited.Raises, p.Contract.Raises)
	if inherited.Unreadable != "" {
		p.Contract.Unreadable = inherited.Unreadable
	}
}

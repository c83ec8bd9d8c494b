package machine

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// A docstring's contract is a list of clauses, which the harness checks. The decorators of icontract
// and deal check their own, as models in the prelude; see _pinaka/guards.py.

// obligations is what the harness checks of the entry point beside its Contract.
type obligations struct {
	// wider is the precondition of an overridden method, which the entry point's own may only weaken.
	wider []ir.Clause
	// documented are the exceptions that the docstring lists in any style.
	documented []ir.Clause
	// guarded are the functions through which the harness finds the entry point's decorators.
	guarded []object.Value
	isTest  bool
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
			source, err := p.Target.Module.InPython(code, text)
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
	p.documented, p.isTest = p.Target.Module.Documented(entry), entry.IsTest()
	if p.owner != nil {
		if err := p.Machine.Try(p.imported, p.inheritContract); err != nil {
			return err
		}
	}
	if p.Contract.Unreadable != "" {
		return &Failure{Outcome{Status: Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: p.Contract.Unreadable}, File: p.Code.File, Line: p.Code.Line}}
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
			if p.Code.IsGenerator && wrapper.HasAttribute(p.Machine.Context, "__makes_manager__") {
				p.form, p.callee = enteredAndLeft, &object.Method{Function: p.Machine.Context.Helper("enter_and_leave"), Self: p.callee}
			}
		}
	}
	if p.owner != nil {
		return p.spareAbstract(entry)
	}
	return nil
}

// spareAbstract sees that an abstract method's promise is asked of its implementations, and not of its own body.
func (p *Program) spareAbstract(entry frontend.Entry) error {
	p.Machine.Enter(p.imported)
	isProtocolStub := entry.IsStub() && p.owner.Lookup(p.Machine.Context, "_is_protocol") == object.True
	if !entry.IsAbstract() && !isProtocolStub || p.def.Name == "__init__" {
		return nil
	}
	isGetter := strings.HasSuffix(p.text, ".fget")
	switch {
	case len(p.Contract.Post) == 0 && !p.function.HasAttribute(p.Machine.Context, "__promises__"):
		if entry.IsStub() { // any other body may be called through super()
			clause, _ := frontend.CompileExpr(p.Code.File, "(NotImplementedError, AssertionError)", nil)
			p.documented = append(p.documented, ir.Clause{Code: clause, Line: p.Code.Line})
		}
		return nil
	case isProtocolStub || !p.takesInstance() || p.form != called || !isGetter && !strings.HasSuffix(p.text, "."+p.def.Name):
		return notRunnable(Outcome{Status: Cut, Line: p.Code.Line}, "an abstract method is not called, so check its implementations")
	}
	helper := "call_override"
	if p.form = dispatched; isGetter {
		p.form, helper = read, "read_override"
	}
	p.decorated, p.guarded = true, nil
	p.callee = p.caller(&object.Method{Function: p.Machine.Context.Helper(helper), Self: object.NewStr(p.def.Name)})
	return nil
}

// runForm is how a user would run the entry point.
type runForm uint8

const (
	called         runForm = iota
	enteredAndLeft         // a context manager
	dispatched             // an abstract method, on its instance
	read                   // an abstract property
)

// writeCall is the end of CallText.
func (p *Program) writeCall(args []string) string {
	switch p.form {
	case enteredAndLeft:
		return "((_manager := " + p.text + "(" + strings.Join(args, ", ") + ")).__enter__(), _manager.__exit__(None, None, None))"
	case dispatched:
		return args[0] + "." + p.def.Name + "(" + strings.Join(args[1:], ", ") + ")"
	case read:
		return args[0] + "." + p.def.Name
	}
	return p.text + "(" + strings.Join(args, ", ") + ")"
}

// listPreconditions states each among the assumptions. A guard does so for its own.
func (p *Program) listPreconditions() {
	for _, clause := range p.Contract.Pre {
		p.Machine.note("pre: " + clause.Text)
	}
}

type linkedClause struct {
	ir.Clause
	function *object.Function
}

// Clauses returns a contract's clauses as a tuple of functions. One that was linked before keeps its module.
func (m *Machine) Clauses(module *object.Module, clauses []ir.Clause) object.Value {
	functions := make([]object.Value, len(clauses))
	for i, clause := range clauses {
		if _, linked := m.clauses[clause.Code]; !linked {
			m.clauses[clause.Code] = linkedClause{clause, m.Context.NewFunction(m.Context.Link(clause.Code, module), nil, nil, nil, nil)}
		}
		functions[i] = m.clauses[clause.Code].function
	}
	return object.NewTuple(functions...)
}

// Promise returns what the decorators of a function promise of its result, as one more postcondition; or nil.
func (m *Machine) Promise(code *object.Code) object.Value {
	function := m.defined[code.Function]
	if function == nil || code.IsGenerator || code.Signature.Count() != code.Signature.Positional || !function.HasAttribute(m.Context, "__promises__") {
		return nil
	}
	return &object.Method{Function: m.Context.Helper("keeps_promises"), Self: function}
}

// ClauseOf returns the clause of a contract whose code that is.
func (m *Machine) ClauseOf(code *object.Code) (ir.Clause, bool) {
	linked, ok := m.clauses[code.Function]
	return linked.Clause, ok
}

// ListsExceptions reports whether some code is a clause that names what the entry point may raise.
func (p *Program) ListsExceptions(code *object.Code) bool {
	return slices.ContainsFunc(slices.Concat(p.Contract.Raises, p.documented), func(clause ir.Clause) bool { return clause.Code == code.Function })
}

func (m *Machine) breakContract(_ *object.Context, args []object.Value) object.Value {
	clause := m.clauses[args[1].(*object.Function).Code.Function]
	outcome := Outcome{Status: Broken, Kind: args[0].(*object.Str).Name(), Clause: clause.Text}
	if outcome.File, outcome.Line = m.state.Position(); outcome.File == "" {
		outcome.File, outcome.Line = clause.function.Code.Module.File, clause.Line
	}
	panic(outcome)
}

// blame makes a guard's error a failure: where the exception that caused it was raised, else at the
// user's call, else at the condition that is broken.
func (m *Machine) blame(c *object.Context, args []object.Value) object.Value {
	var origin object.Origin
	origin.File, origin.Line = m.state.Position()
	if cause := object.AsException(args[1]); cause != nil {
		origin.File, origin.Line = cause.Origin(c).File, cause.Origin(c).Line
	} else if condition, ok := args[1].(*object.Function); ok && origin.File == "" {
		origin.File, origin.Line = condition.Code.File, condition.Code.Line
	}
	args[0].(*object.Instance).SetOrigin(c, origin)
	return object.None
}

func (m *Machine) conditionText(_ *object.Context, args []object.Value) object.Value {
	condition := args[0]
	if method, ok := condition.(*object.Method); ok {
		condition = method.Function
	}
	if f, ok := condition.(*object.Function); ok && m.Source(f.Code.File) != nil {
		return object.NewStr(m.Source(f.Code.File).ConditionText(f.Code.Function))
	}
	return object.NewStr("a condition that is no function of yours")
}

func (m *Machine) contractIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"break_contract(kind, clause)": m.breakContract,
		"blame(error, cause)":          m.blame,
		"condition_text(condition)":    m.conditionText,
		"report_as(kind, error)": func(c *object.Context, args []object.Value) object.Value {
			origin := args[1].(*object.Instance).Origin(c)
			panic(Outcome{Status: Raised, Value: args[1], Kind: args[1].Type().Name, Breaks: args[0].(*object.Str).Name(), File: origin.File, Line: origin.Line})
		},
		"keep_silent(change)": func(_ *object.Context, args []object.Value) object.Value {
			change := int32(args[0].(object.Int))
			if change > 0 && m.state.silent == 0 && m.state.detached { // the summary would go on without it
				return object.NotModelled("deal.pure within a summarised call")
			}
			m.state.silent += change
			return object.None
		},
		"before_output()": func(*object.Context, []object.Value) object.Value {
			if m.state.silent > 0 {
				return object.NotModelled("output under deal.pure")
			}
			return object.None
		},
	}
}

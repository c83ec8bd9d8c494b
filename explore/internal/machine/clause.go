package machine

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// linkedClause is a clause of a contract, as a function among the globals of its module.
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
	function := m.Importer.defined[code.Function]
	if function == nil || code.IsGenerator || code.IsAsync || code.Signature.Count() != code.Signature.Positional || !function.HasAttribute(m.Context, "__promises__") {
		return nil
	}
	return &object.Method{Function: m.Context.Helper("keeps_promises"), Self: function}
}

// ClauseOf returns the clause of a contract that some code evaluates, if it is one.
func (m *Machine) ClauseOf(code *object.Code) (ir.Clause, bool) {
	linked, ok := m.clauses[code.Function]
	return linked.Clause, ok
}

func (m *Machine) breakContract(_ *object.Context, args []object.Value) object.Value {
	clause := m.clauses[object.Operand[*object.Function](args[1]).Code.Function]
	outcome := Outcome{Status: Broken, Kind: object.Operand[*object.Str](args[0]).Name(), Clause: clause.Text}
	if outcome.File, outcome.Line = m.state.Position(); outcome.File == "" {
		outcome.File, outcome.Line = clause.function.Code.Module.File, clause.Line
	}
	panic(outcome)
}

// blame places the error of an icontract or deal decorator: where the exception that caused it was raised, else at the
// user's call, else at the condition that is broken.
func (m *Machine) blame(c *object.Context, args []object.Value) object.Value {
	var origin object.Origin
	origin.File, origin.Line = m.state.Position()
	if cause := object.AsException(args[1]); cause != nil {
		origin.File, origin.Line = cause.Origin(c).File, cause.Origin(c).Line
	} else if condition, ok := args[1].(*object.Function); ok && origin.File == "" {
		origin.File, origin.Line = condition.Code.File, condition.Code.Line
	}
	object.Operand[*object.Instance](args[0]).SetOrigin(c, origin)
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
		"member_names(cls)":            memberNames,
		"is_coroutine_function(function)": func(_ *object.Context, args []object.Value) object.Value {
			return object.Bool(object.Operand[*object.Function](args[0]).Code.IsAsync)
		},
		"report_as(kind, error)": func(c *object.Context, args []object.Value) object.Value {
			origin := object.Operand[*object.Instance](args[1]).Origin(c)
			panic(Outcome{Status: Raised, Value: args[1], Kind: args[1].Type().Name, Breaks: object.Operand[*object.Str](args[0]).Name(), File: origin.File, Line: origin.Line})
		},
		"keep_silent(change)": func(_ *object.Context, args []object.Value) object.Value {
			change := int32(object.Operand[object.Int](args[0]))
			if change > 0 && m.state.silent == 0 && m.state.isDetached() { // the summary would go on without it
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

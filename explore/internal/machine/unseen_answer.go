package machine

import (
	"maps"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/ir"
)

// The prelude's unseen_answer draws the truth of a made-up value. These intrinsics keep its answers.

const (
	// freeAnswers is how often one instruction's answer goes both ways on a path, unless its module is trusted.
	// There is no proof to be had then, and each answer doubles the search.
	freeAnswers = 3
	mostAnswers = 64
)

func (m *Machine) unseenIntrinsics() map[string]object.NativeFunc {
	made := func(v object.Value) *object.MadeUp { return unseen.Of(m.Context, v) }
	text := func(v object.Value) string { return object.Operand[*object.Str](v).Name() }
	intrinsics := map[string]object.NativeFunc{
		"is_made_up(value)":  func(_ *object.Context, args []object.Value) object.Value { return object.Bool(made(args[0]) != nil) },
		"unseen_name(name)":  func(_ *object.Context, args []object.Value) object.Value { return unseen.Module(text(args[0])) },
		"known_answer(test)": func(_ *object.Context, args []object.Value) object.Value { return m.knownAnswer(made(args[0])) },
		"bound_answer(test)": func(_ *object.Context, args []object.Value) object.Value { return m.boundAnswer(made(args[0])) },
		"keep_answer(test, holds)": func(_ *object.Context, args []object.Value) object.Value {
			return m.keepAnswer(made(args[0]), args[1] == object.True)
		},
		"made_up_text(value)": func(_ *object.Context, args []object.Value) object.Value { return object.NewStr(made(args[0]).Text) },
		"made_up_part(value, name)": func(_ *object.Context, args []object.Value) object.Value {
			return unseen.Attribute(made(args[0]), text(args[1])).Value()
		},
		"made_up_member(value, name)": func(_ *object.Context, args []object.Value) object.Value {
			return unseen.With(unseen.Attribute(made(args[0]), text(args[1])), func(t *unseen.Traits) { t.IsOwn = true }).Value()
		},
		"made_up_test(value, text)": func(_ *object.Context, args []object.Value) object.Value {
			of := made(args[0])
			return unseen.New(of.Module, text(args[1]), unseen.Hash(of.Key, text(args[1])), unseen.Traits{Test: unseen.Unrelated}).Value()
		},
		"made_up_result(module, text)": func(_ *object.Context, args []object.Value) object.Value {
			m.state.unseen.calls++
			result := unseen.New(text(args[0]), text(args[1]), unseen.Hash(m.state.unseen.calls, m.state.Steps), unseen.Traits{})
			m.meet(result, "")
			m.listUnseen(result, result.Text, madeUpText)
			return result.Value()
		},
		"doubt(value)": func(_ *object.Context, args []object.Value) object.Value {
			m.state.unseen.doubt = made(args[0])
			return object.None
		},
		"list_unseen(call, result)": func(c *object.Context, args []object.Value) object.Value {
			call, result := made(args[0]), madeUpText
			if m.meet(call, ""); m.state.isConcrete() && made(args[1]) == nil {
				defer c.Quoting()()
				result = object.Show(c, args[1])
			}
			m.listUnseen(call, call.Text, result)
			return args[1]
		},
		"open_class(cls, supplier)": func(_ *object.Context, args []object.Value) object.Value {
			m.unseen.hasOpenClass = true
			object.Operand[*object.Type](args[0]).Open(unseen.With(made(args[1]), func(*unseen.Traits) {}).Value())
			return object.None
		},
		"supplier_of(cls)": func(_ *object.Context, args []object.Value) object.Value {
			if supplier := object.Operand[*object.Type](args[0]).Supplier(); supplier != nil {
				return supplier
			}
			return object.Missing
		},
		"nondet_unseen_input(name)": func(_ *object.Context, args []object.Value) object.Value {
			m.state.unseen.calls++
			value := input.MadeUpInput(text(args[0]), unseen.Hash(m.state.unseen.calls))
			m.listUnseen(made(value), text(args[0]), madeUpText)
			return value
		},
	}
	maps.Copy(intrinsics, m.classBodyIntrinsics())
	return intrinsics
}

func (m *Machine) askingSite() unseen.Site {
	f := m.state.Frame
	for f.Parent != nil && !isProgram(f) {
		f = f.Parent
	}
	return unseen.Site{Code: f.Code.Function, PC: f.PC}
}

// knownAnswer returns the truth of a value if the path has it already, and else Missing. An unseen call
// may have changed it since, and so may time where a loop asks again.
func (m *Machine) knownAnswer(test *object.MadeUp) object.Value {
	s, traits := m.state, unseen.TraitsOf(test)
	if traits.Truth != nil {
		return object.Bool(traits.Truth == object.True != traits.Negated)
	}
	known := s.unseen.answers.Find(test)
	if known == nil || s.isAbstract() || known.Calls != s.unseen.calls || known.Site == m.askingSite() || traits.Advances != 0 {
		return object.Missing
	}
	return object.Bool(known.Holds != traits.Negated)
}

// boundAnswer returns the only answer that is explored, or Missing if both are.
func (m *Machine) boundAnswer(test *object.MadeUp) object.Value {
	s, site, traits := m.state, m.askingSite(), unseen.TraitsOf(test)
	if s.isConcrete() || m.Options.Trust.Covers(test.Module) {
		return object.Missing
	}
	switch asked := s.unseen.answers.Count(func(a *unseen.Answers) bool { return a.Site == site }); {
	case asked < freeAnswers:
		return object.Missing
	case asked > mostAnswers:
		s.cutOff(unseen.Cut(test, "a loop that asks about "+test.Text+" is not followed any further"))
		panic(s.Outcome)
	default:
		m.meet(test, "not every answer of "+test.Text+" is explored in this loop")
		if known := s.unseen.answers.Find(test); known != nil && known.Calls == s.unseen.calls && traits.Advances == 0 {
			return object.Bool(known.Holds != traits.Negated)
		}
		return object.Bool(asked%2 == 1 && traits.Test != unseen.Unrelated && traits.Advances == 0) // a loop may end on either
	}
}

func (m *Machine) keepAnswer(test *object.MadeUp, truth bool) object.Value {
	path := &m.state.unseen
	answer := unseen.Answers{Question: test, Holds: truth != unseen.TraitsOf(test).Negated, Site: m.askingSite(), Calls: path.calls}
	if traits := unseen.TraitsOf(test); path.answers.Contradicts(answer) || traits.Judges && (answer.Holds || traits.Test != unseen.Identity) {
		path.doubt = test
	}
	path.answers = path.answers.Add(answer)
	if answer.Holds || unseen.TraitsOf(test).Test != unseen.Unrelated {
		m.listUnseen(test, test.Text, object.Show(m.Context, object.Bool(answer.Holds)))
	}
	return object.Bool(truth)
}

// MadeUpAnswer returns the text of the latest made-up value whose truth has steered s, or "".
// Before any unseen call, an answer is only about how a module is installed or set up.
func (s *State) MadeUpAnswer() string {
	if s.unseen.answers == nil || s.unseen.answers.Calls == 0 {
		return ""
	}
	return s.unseen.answers.Question.Text
}

// noteAssertion remembers an assert whose test is made up.
func (u use) noteAssertion(test *object.MadeUp) {
	if statement := statementAt(u.f); statement.Kind == ir.AssertStatement {
		path := &u.m.state.unseen
		path.asserted = test
		for _, in := range u.f.Code.Code[u.f.PC:statement.End] {
			if in.Op == ir.Raise {
				path.assertedAt = in.Line
			}
		}
	}
}

// unseenError names the class of what a call of unseen code raises.
const unseenError = "UnseenError"

// judgeUnseen takes back the failure of a path that has ended, if it hinges on a made-up value.
func (m *Machine) judgeUnseen(s *State) {
	path := s.unseen
	if s.Status == Raised && s.Kind == unseenError {
		s.Outcome = dropped // the path on which the call returns stands for this one
		return
	}
	if s.Status != Broken && (s.Status != Raised || s.Deliberate) {
		return
	}
	hinge := path.doubt
	asserts := s.Kind == object.AssertionError.Name
	switch {
	case hinge != nil:
	case asserts && path.asserted != nil && path.assertedAt == s.Line:
		hinge = path.asserted
	case (asserts || s.Kind == "UnboundLocalError") && path.answers.EndsCases():
		hinge = path.answers.Question
	default:
		return
	}
	s.Outcome = Outcome{Status: Cut, Cut: unseen.Cut(hinge, s.FindingKind()+" here hinges on the made-up value "+hinge.Text), File: s.File, Line: s.Line}
}

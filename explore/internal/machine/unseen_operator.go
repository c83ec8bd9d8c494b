package machine

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/ir"
)

// The uses of a made-up value by an operator, and what all uses share: how a result is written and told from others.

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
		u.m.state.unseen.member = &membership{made, key.Key, b, u.m.Clone(u.m.state).Heap}
	}
	if negated {
		return negation(made)
	}
	return made.Value()
}

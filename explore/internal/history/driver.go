package history

import (
	"slices"
	"strconv"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The driver is _pinaka/history.py, and the functions here are what it is handed. An input object is
// made as usual, so that it may be any other input too. Then it is emptied, and lives through its
// constructor and any calls. Between those, each field that is not owned is hidden: it holds a value
// that cannot be used. A call that may look at one first gives it a new arbitrary value, and in the end
// it goes back to being an input.

// Start returns the state that stands for every input, after every history.
func (p *Plan) Start(watcher *machine.Watcher) *machine.State {
	p.program.Machine.Enter(p.program.Imported())
	shared := object.None
	if p.shared != nil {
		shared = p.picker(nil, p.shared.actions)
	}
	helper := "live_through"
	if p.Method != Inferred {
		helper = "live_by_induction"
	}
	prepare := &object.Method{Function: &object.Method{Function: p.context.Helper(helper), Self: shared}, Self: native("begin(values, at)", p.begin)}
	return p.program.StartThrough(watcher, prepare)
}

func native(signature string, body func(args []object.Value) object.Value) object.Value {
	return object.NewNative(signature, func(_ *object.Context, args []object.Value) object.Value { return body(args) })
}

// begin empties the input at a place, and returns its Life; or None if it has none, or is an earlier input.
func (p *Plan) begin(args []object.Value) object.Value {
	c := p.context
	values, at := object.Operand[*object.Tuple](args[0]).Items(c), object.Operand[object.Int](args[1])
	lives := func(v object.Value) bool {
		x, ok := v.(*object.Instance)
		return ok && input.IsLazy(x) && p.lifeOf(x.Type()) != nil
	}
	// Two objects might have been made in either order, and the state of a module could tell which.
	if !lives(values[at]) || slices.Contains(values[:at], values[at]) || p.shared != nil && slices.ContainsFunc(values[:at], lives) {
		return object.None
	}
	// What the constructor is given keeps its name, by which an invariant can speak of it.
	suffix := ""
	if slices.ContainsFunc(values[:at], lives) {
		suffix = strconv.Itoa(int(at))
	}
	return p.beginLife(values[at].(*object.Instance), suffix)
}

// beginLife empties an input object, and returns its Life. The suffix tells its constructor's arguments from another's.
func (p *Plan) beginLife(x *object.Instance, suffix string) object.Value {
	c, l := p.context, p.lifeOf(x.Type())
	actions, invariants := l.actions, p.program.Machine.InvariantsOf(l.class)
	if p.shared != nil {
		actions = slices.Concat(actions, p.shared.actions)
	}
	birth := 1 + slices.IndexFunc(l.births[1:], func(*action) bool { return p.flip() })
	for _, f := range l.fields {
		x.SetField(c, f.Name, nil)
	}
	construct := p.step(l, l.births[birth], func(hole input.Argument) object.Value {
		if birth > 0 {
			return p.anyOf(hole.Shape)
		}
		return input.Make(c, hole.Shape, constructorArgument(hole.Name)+suffix)
	})
	return object.NewTuple(construct, p.picker(l, actions), invariants,
		native("havoc(self)", func([]object.Value) object.Value { return p.havoc(l, x) }),
		native("release(self)", func([]object.Value) object.Value { return p.release(l, x) }), p.twinsOf(l))
}

func (p *Plan) arbitrary(sort term.Sort) *term.Symbol {
	return p.context.Arbitrary(term.Symbol{Sort: sort}, "an earlier call")
}

func (p *Plan) flip() bool { return p.context.Decide(p.context.Terms.Apply(p.arbitrary(term.Bool))) }

func (p *Plan) anyOf(shape input.Shape) object.Value {
	return input.MakeAt(p.context, shape, p.arbitrary(term.Int).Label())
}

// picker returns a function that gives any one of the actions as a Step, or None. The life is nil for a module's.
func (p *Plan) picker(l *life, actions []*action) object.Value {
	return native("pick()", func([]object.Value) object.Value {
		for _, a := range actions {
			if p.flip() {
				return p.step(l, a, func(hole input.Argument) object.Value { return p.anyOf(hole.Shape) })
			}
		}
		return object.None
	})
}

func (p *Plan) step(l *life, a *action, fill func(input.Argument) object.Value) object.Value {
	holes := a.holes()
	return object.NewTuple(
		p.functionOf(l, a),
		native("hole(n)", func(args []object.Value) object.Value { return fill(holes[object.Operand[object.Int](args[0])]) }),
		object.Int(len(holes)),
		native("misfits(error)", func(args []object.Value) object.Value {
			return object.Bool(a.isGuessed() || object.Operand[*object.Instance](args[0]).Origin(p.context).File == operationFile)
		}),
		native("reveal(self)", func(args []object.Value) object.Value {
			if l != nil && !slices.Contains(l.births, a) {
				p.reveal(l, object.Operand[*object.Instance](args[0]), a.sees)
			}
			return object.None
		}),
		native("hide(self)", func(args []object.Value) object.Value {
			if p.shared != nil {
				p.shared.requireConfined(p.context)
			}
			p.context.Heap.Overwritten = nil // what this call has stored, another may change
			if l != nil {
				p.hide(l, object.Operand[*object.Instance](args[0]), a.sees)
			}
			return object.None
		}))
}

// functionOf returns what a step calls, with the object and the arguments.
func (p *Plan) functionOf(l *life, a *action) object.Value {
	through := func(helper string, first object.Value) object.Value {
		return &object.Method{Function: &object.Method{Function: p.context.Helper(helper), Self: first}, Self: a.function(p.context)}
	}
	switch {
	case a.resident != nil:
		return through("act_on", a.resident)
	case a.makes:
		return through("make_for", native("adopt(self, made)", func(args []object.Value) object.Value {
			p.adopt(l, object.Operand[*object.Instance](args[0]), args[1])
			return object.None
		}))
	}
	return a.function(p.context)
}

// mayBeUnset reports whether other code than the operations may have unset a field, or left it so.
func (f field) mayBeUnset(held object.Value) bool {
	return f.custody == exposed && (held == nil || f.IsDeleted)
}

// reveal gives new values to the hidden fields that a call may look at.
func (p *Plan) reveal(l *life, x *object.Instance, sees names) {
	c := p.context
	values := make([]object.Value, len(l.fields))
	for at, f := range l.fields {
		switch values[at] = x.Field(c, f.Name); {
		case f.isCounted() && p.isGuessing && values[at] != nil && values[at] != object.None:
			size, hidden := measure{f.Name, length}, values[at]
			values[at] = input.MakeUnshared(c, f.Shape, p.arbitrary(term.Int).Label())
			c.Assume(c.Terms.And(c.Terms.Bool(values[at] != object.None), c.Terms.Eq(size.needed(c, values[at]), size.needed(c, hidden))))
		case f.custody == owned || !sees.has(f.Name):
		case f.custody == referenced && (values[at] == nil || values[at] == object.None):
		case f.mayBeUnset(values[at]) && f.IsOptional && p.flip():
			values[at] = nil
		default:
			if values[at] = p.anyOf(f.Shape); f.custody == referenced && values[at] == object.None {
				c.Assume(c.Terms.Bool(false))
			}
		}
	}
	p.setFields(l, x, values)
}

// hide forgets the values of the fields that are not owned.
func (p *Plan) hide(l *life, x *object.Instance, saw names) {
	values := make([]object.Value, len(l.fields))
	for at, f := range l.fields {
		held := x.Field(p.context, f.Name)
		_, isOpaque := held.(*object.Opaque)
		switch values[at] = held; {
		case held == nil:
		case f.isCounted() && p.isGuessing && held != object.None:
			values[at] = object.ScalarOf(measure{f.Name, length}.needed(p.context, held))
		case f.custody == owned:
			if f.IsImmutable && !isOpaque && isContainer(held) {
				object.NotModelled("a field that holds a container, against its type,")
			}
		case f.custody == referenced && isOpaque && saw.has(f.Name):
			held.Type() // it may be None
		case !isOpaque && (f.custody == exposed || held != object.None):
			values[at] = object.Forgotten()
		}
	}
	if p.setFields(l, x, values); p.isGuessing {
		input.ForgetAfter(p.context.Heap, x) // what the call has done to its arguments would only burden the prover
	}
}

func (p *Plan) setFields(l *life, x *object.Instance, values []object.Value) {
	for at, f := range l.fields {
		if held := x.Field(p.context, f.Name); held != values[at] {
			x.SetField(p.context, f.Name, values[at])
		}
	}
}

// havoc puts an object in any state that has the fixed fields as they are, and in which its own containers are shared with nothing.
func (p *Plan) havoc(l *life, x *object.Instance) object.Value {
	values, fixed := make([]object.Value, len(l.fields)), p.fixedFields(l)
	for at, f := range l.fields {
		switch {
		case fixed.has(f.Name):
			values[at] = x.Field(p.context, f.Name)
		case f.IsOptional && p.flip():
		case f.custody == owned:
			values[at] = input.MakeUnshared(p.context, f.Shape, p.arbitrary(term.Int).Label())
		case f.custody == referenced && p.flip():
			values[at] = object.None
		default:
			values[at] = object.Forgotten()
		}
	}
	p.setFields(l, x, values)
	return object.None
}

// release makes the hidden fields inputs again, with what is known of them.
func (p *Plan) release(l *life, x *object.Instance) object.Value {
	c := p.context
	var hidden []string
	for _, f := range l.fields {
		held := x.Field(c, f.Name)
		if f.custody == owned || f.custody == referenced && (held == nil || held == object.None) {
			continue
		}
		if hidden = append(hidden, f.Name); !f.mayBeUnset(held) {
			input.AssumeSet(c, x, f.Name)
		}
		if f.custody == referenced && x.LazyFields().Initial(c, f.Name) == object.None {
			c.Assume(c.Terms.Bool(false))
		}
	}
	for _, name := range hidden {
		x.RevertField(c, name)
	}
	return object.None
}

// requireConfined cuts the path unless all of the variables' state lies in the variables themselves.
func (s *sharedState) requireConfined(c *object.Context) {
	for _, v := range s.variables {
		if held := v.read(); held != nil && !isImmutable(c, held) && (v.isShared || !isFlat(c, held)) {
			object.NotModelled("the state of %s, which other code may hold a part of,", v.name)
		}
	}
}

func isContainer(v object.Value) bool {
	switch v.(type) {
	case *object.List, *object.Dict, *object.Set:
		return true
	}
	return false
}

func isImmutable(c *object.Context, v object.Value) bool {
	switch v := v.(type) {
	case *object.Tuple:
		if items, listed := v.Listed(); listed {
			return !slices.ContainsFunc(items, func(item object.Value) bool { return !isImmutable(c, item) })
		}
		return c.ViewOf(v).Uniform() != nil
	case *object.Str, *object.Type, *object.Singleton:
		return true
	case *object.Opaque, object.Mutable:
		return false
	}
	return c.ScalarTerm(v) != nil
}

// isFlat reports whether a value is a container of immutable ones. Our model of a container may be made of others.
func isFlat(c *object.Context, v object.Value) bool {
	_, isObject := v.(*object.Instance)
	if !isContainer(v) && (!isObject || !v.Type().IsLibrary()) {
		return false
	}
	layout := object.LayoutOf(c, v)
	return layout != nil && !slices.ContainsFunc(layout.Parts, func(part object.Part) bool {
		return part.Value != nil && !isImmutable(c, part.Value) && (!isObject || !isFlat(c, part.Value))
	})
}

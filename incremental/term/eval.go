package term

const (
	// memoSize is the size from which a term's value is remembered. Smaller ones cost less to redo.
	memoSize = 24
	// defaultSteps is how many indices an evaluation tries, over all its Firsts.
	defaultSteps = 1 << 20
)

// Evaluator computes the values of terms. And, Or and Ite look only at the operands they need.
type Evaluator struct {
	// Read returns the value of an application that is not external. It must not keep args.
	Read func(app *Term, args []Value) Value
	// Steps caps the indices that one Eval tries, over all its Firsts. 0 means about a million.
	Steps int

	spent   int
	closed  map[*Term]Value
	open    map[*Term]Value // valid for the present values of the indices
	indices []Num           // by level
	stack   []Value
}

// Reset forgets all values. It is due whenever Read's answers change.
func (e *Evaluator) Reset() {
	if len(e.closed) > 64 {
		e.closed = nil
	} else if len(e.closed) > 0 {
		clear(e.closed)
	}
}

// Eval returns the value of t, or the zero Value if it cannot be computed.
func (e *Evaluator) Eval(t *Term) Value {
	if t.free != 0 {
		return Value{}
	}
	e.spent = 0
	return e.eval(t)
}

func (e *Evaluator) eval(t *Term) Value {
	if t.op == OpConst {
		return Value{t.num, t.sort}
	}
	if t.size < memoSize && t.op != OpFirst {
		return e.compute(t)
	}
	memo := &e.closed
	if t.free != 0 {
		memo = &e.open
	}
	value, ok := (*memo)[t]
	if !ok {
		value = e.compute(t)
		if *memo == nil {
			*memo = map[*Term]Value{}
		}
		(*memo)[t] = value
	}
	return value
}

func (e *Evaluator) compute(t *Term) Value {
	switch t.op {
	case OpApply:
		return e.apply(t)
	case OpBound:
		return NumValue(e.indices[t.num.small])
	case OpFirst:
		return e.first(t)
	case OpSum:
		return e.sum(t)
	case OpAnd, OpOr:
		return e.connect(t.args, t.op == OpOr)
	default:
	}
	a := e.eval(t.args[0])
	switch {
	case !a.Known():
		return a
	case t.op == OpNot:
		return BoolValue(!a.Bool())
	case t.op == OpIte && a.Bool():
		return e.eval(t.args[1])
	case t.op == OpIte:
		return e.eval(t.args[2])
	case len(t.args) == 1:
		return Compute(t.op, a, a)
	}
	return Compute(t.op, a, e.eval(t.args[1]))
}

func (e *Evaluator) apply(t *Term) Value {
	base := len(e.stack)
	for _, arg := range t.args {
		value := e.eval(arg)
		if !value.Known() {
			e.stack = e.stack[:base]
			return value
		}
		e.stack = append(e.stack, value)
	}
	args := e.stack[base:]
	e.stack = e.stack[:base]
	if t.symbol.Eval != nil {
		return t.symbol.Eval(args)
	}
	return e.Read(t, args)
}

func (e *Evaluator) sum(t *Term) Value {
	total := t.num
	for i, arg := range t.args {
		value := e.eval(arg)
		if !value.Known() {
			return value
		}
		total = total.Add(t.coefs[i].Mul(value.num))
	}
	return NumValue(total)
}

func (e *Evaluator) connect(operands []*Term, decisive bool) Value {
	result := BoolValue(!decisive)
	for _, operand := range operands {
		if value := e.eval(operand); !value.Known() {
			result = value
		} else if value.Bool() == decisive {
			return value
		}
	}
	return result
}

func (e *Evaluator) first(t *Term) Value {
	n := e.eval(t.args[0])
	if !n.Known() {
		return n
	}
	if e.indices == nil {
		e.indices = make([]Num, maxNesting)
	}
	index := &e.indices[t.args[1].num.small]
	outerIndex, outerMemo := *index, e.open
	defer func() { *index, e.open = outerIndex, outerMemo }()
	e.open = nil
	for *index = (Num{}); index.Less(n.num); *index = index.Add(one) {
		if e.spent++; e.spent > e.Steps && (e.Steps > 0 || e.spent > defaultSteps) {
			return Value{}
		}
		clear(e.open)
		if found := e.eval(t.args[2]); !found.Known() {
			return found
		} else if found.Bool() {
			break
		}
	}
	return NumValue(*index)
}

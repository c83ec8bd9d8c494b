package cycle

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

const mostPlaces = 16

// template is a state in which each place that changes holds a symbol. It is the joiner that fits
// other states to itself.
type template struct {
	machine *machine.Machine
	context *object.Context
	terms   *term.Table
	solver  *incremental.Solver

	state *machine.State
	// symbols has a number for each place: its value, or its length.
	symbols []*term.Term
	// symbolOf finds that by the place's value or view. A bool has none.
	symbolOf map[any]*term.Term
	names    map[string]bool

	// These are the outcome of the latest fit.
	binding binding
	widened bool
}

// binding gives the symbols the values that they have in some state. One that is left out is unchanged.
type binding = map[*term.Term]*term.Term

func newTemplate(m *machine.Machine, origin *machine.State) *template {
	return &template{
		machine: m, context: m.Context, terms: m.Terms, solver: m.Solver,
		state: origin, symbolOf: map[any]*term.Term{}, names: map[string]bool{},
	}
}

// fit matches s to the template, which it widens if it must. The binding is nil if the shapes differ,
// and is of use only if the template has not widened.
func (t *template) fit(s *machine.State) (b binding, widened bool) {
	t.binding, t.widened = binding{}, false
	joined := t.machine.Pair(s, t.state, t)
	if joined == nil || len(t.names) > mostPlaces {
		return nil, false
	}
	if t.widened {
		t.state = joined
	}
	return t.binding, t.widened
}

// Scalars implements object.Joiner.
func (t *template) Scalars(name string, left, right object.Value) object.Value {
	symbol, varies := t.symbolOf[right]
	if !varies {
		fresh := input.Anything(t.context, right.Type(), t.fresh(name))
		t.declare(fresh, t.number(fresh))
		return fresh
	}
	if symbol != nil {
		t.binding[symbol] = t.number(left)
	}
	return right
}

// Sequences implements object.Joiner.
func (t *template) Sequences(name string, left, right object.View) object.View {
	class := right.Uniform()
	switch {
	case isEmpty(right):
		class = left.Uniform()
	case !isEmpty(left) && left.Uniform() != class:
		class = nil
	}
	if symbol, varies := t.symbolOf[right]; varies && class == right.Uniform() {
		t.binding[symbol] = left.Len()
		return right
	}
	fresh := input.AnyItems(t.context, class, t.fresh(name))
	t.declare(fresh, fresh.Len())
	return fresh
}

func isEmpty(v object.View) bool {
	n, known := v.Len().Int64()
	return known && n == 0
}

func (t *template) declare(place any, symbol *term.Term) {
	t.symbolOf[place], t.widened = symbol, true
	if symbol != nil {
		t.symbols = append(t.symbols, symbol)
	}
}

// fresh returns a name like the given one that no other place has. A concrete run has no other symbols.
func (t *template) fresh(name string) string {
	name = strings.ReplaceAll(name, "?", "_") // a place reads it as an index
	unique := name
	for n := 2; t.names[unique]; n++ {
		unique = fmt.Sprintf("%s_%d", name, n)
	}
	t.names[unique] = true
	return unique
}

func (t *template) number(v object.Value) *term.Term {
	switch v.Type() {
	case object.IntType:
		return t.context.IntTerm(v)
	case object.FloatType:
		return t.context.FloatTerm(v)
	case object.StrType:
		if text := v.(*object.Str); !text.IsLazy() {
			return text.View(t.context).Len()
		}
		return t.terms.Abs(t.terms.Var(fmt.Sprintf("len(text %d)", len(t.binding)), term.Int))
	}
	return nil
}

// speaksFor reports whether a binding settles the condition: it may mention the symbols alone, and
// so no item of a list or of a string.
func (t *template) speaksFor(cond *term.Term) bool {
	own := true
	term.Walk(func(part *term.Term) bool {
		if part.Op() == term.OpApply && part.Symbol().Eval == nil {
			own = own && slices.Contains(t.symbols, part)
		}
		return own
	}, cond)
	return own
}

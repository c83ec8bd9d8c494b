package history

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// measure is something of a field that an Invariant can speak of. Of a field that is None or unset, each number is 0.
type measure struct {
	field string
	kind  measureKind
}

type measureKind uint8

// Those from truth on look into the value.
const (
	isSet measureKind = iota
	isNone
	truth
	number
	length
)

// measuresOf lists those of the fields that a proof follows, the flags first.
func measuresOf(fields []field) (measures []measure) {
	isBool := func(class *object.Type) bool { return class == object.BoolType }
	isInt := func(class *object.Type) bool { return class == object.IntType || isBool(class) }
	for _, f := range fields {
		add := func(applies bool, kind measureKind) {
			if applies && f.custody != exposed && (kind < truth || f.custody == owned) {
				measures = append(measures, measure{f.Name, kind})
			}
		}
		add(f.IsOptional, isSet)
		add(f.IsNullable, isNone)
		add(input.IsOfClasses(f.Shape, isBool), truth)
		add(input.IsOfClasses(f.Shape, isInt) && !input.IsOfClasses(f.Shape, isBool), number)
		add(input.IsOfClasses(f.Shape, isSized), length)
	}
	slices.SortStableFunc(measures, func(a, b measure) int { return int(min(a.kind, number)) - int(min(b.kind, number)) })
	return measures
}

func isSized(class *object.Type) bool {
	builtin := []*object.Type{object.StrType, object.ListType, object.TupleType, object.DictType, object.SetType, object.FrozenSetType}
	return slices.Contains(builtin, class) || class.IsLibrary() && (class.Wraps() == object.DictType || class.Name == "deque")
}

// variable returns the term that stands for the measure, and prints as Python.
func (m measure) variable(t *term.Table) *term.Term {
	text, symbol := "self."+m.field, term.Symbol{Sort: term.Bool}
	says := func(no, yes string) func([]string, int) string {
		text = yes
		return func(_ []string, k int) string { return []string{no, yes}[k] }
	}
	switch m.kind {
	case isSet:
		symbol.Cases = says("'"+m.field+"' not in vars(self)", "'"+m.field+"' in vars(self)")
	case isNone:
		symbol.Cases = says(text+" is not None", text+" is None")
	case truth:
	case number:
		symbol.Sort = term.Int
	case length:
		text, symbol.Sort, symbol.Range = "len("+text+")", term.Int, term.AtLeast(0)
	}
	symbol.Name, symbol.Python = "the measure "+text, func([]string) string { return text }
	return t.Apply(t.Declare(symbol))
}

// of returns the measure of a field's value, which is nil if that is unset. It returns nil if the value has no such measure.
func (m measure) of(c *object.Context, held object.Value) *term.Term {
	t, n := c.Terms, object.Zero
	switch _, isOpaque := held.(*object.Opaque); {
	case m.kind == isSet:
		return t.Bool(held != nil)
	case isOpaque:
		return nil
	case m.kind == isNone:
		return t.Bool(held == object.None)
	case held == nil || held == object.None:
	case m.kind != length, held.Type() == object.IntType: // a container may be hidden as its length
		n = c.AsInt(held)
	case !isSized(held.Type()):
		return nil
	case held.Type().Name == "deque":
		n = c.TableSize(innerList(c, held))
	default:
		n = c.TableSize(object.Plain(held))
	}
	if n == nil {
		return nil
	}
	if m.kind == truth {
		return t.Ne(c.IntTerm(n), t.Int(0))
	}
	return c.IntTerm(n)
}

// needed is like of, but cuts the path if there is no such measure.
func (m measure) needed(c *object.Context, held object.Value) *term.Term {
	value := m.of(c, held)
	if value == nil {
		object.NotModelled("a field that does not keep its type")
	}
	return value
}

package history

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A cache or an ordered set often keeps its keys twice: in a dict or a set, and in a list that has
// their order. That the list has each key once, and nothing else, is beyond the prover's domains, as it
// speaks of all keys. So the driver proves it as it does a stated one, by Skolemization: each call must keep it
// for one arbitrary key. The entry point may then assume it of its arguments, and of the items that it reads.

// twins is such a table and such a list, as fields.
type twins struct {
	table, order string
	key          input.Shape
}

// findTwins returns the first two owned fields that have keys of one type, and that one call changes; or nil.
func (l *life) findTwins() *twins {
	for _, table := range l.fields {
		for _, order := range l.fields {
			key, item := input.KeyOf(table.Shape), input.ItemOf(order.Shape)
			if key == nil || item == nil || key.String() != item.String() || max(table.custody, order.custody) != owned || table.IsOptional || order.IsOptional {
				continue
			}
			if slices.ContainsFunc(l.methods, func(m method) bool {
				return !m.isConstructor() && l.written(m).has(table.Name) && l.written(m).has(order.Name)
			}) {
				return &twins{table.Name, order.Name, key}
			}
		}
	}
	return nil
}

// twinsOf returns the driver's Twins, or None.
func (p *Plan) twinsOf(l *life) object.Value {
	if p.Method != WithTwins || l.twins == nil {
		return object.None
	}
	return object.NewTuple(object.NewStr(l.twins.table), object.NewStr(l.twins.order),
		native("any_key()", func([]object.Value) object.Value { return p.anyOf(l.twins.key) }),
		native("link(table, order)", p.link))
}

// link lets whoever reads an item of the list know that it is a key of the table, as that is now.
func (p *Plan) link(args []object.Value) object.Value {
	c, t := p.context, p.context.Terms
	table, list := object.LayoutOf(c, args[0]), innerList(c, args[1])
	if table == nil || len(table.Parts) < 2 || list == nil {
		return object.None
	}
	keys, items := c.ViewOf(table.Parts[1].Value), c.ViewOf(list)
	if keys == nil || keys.Uniform() == nil || items.Uniform() == nil || items.Len().IsConst() {
		return object.None
	}
	position := c.Arbitrary(term.Symbol{Sort: term.Int, Arity: 1}, "an earlier call")
	linked := object.NewView(items.Len(), items.Uniform(), func(c *object.Context, i *term.Term) object.Value {
		item := items.At(c, i)
		if at := t.Apply(position, i); !i.IsOpen() {
			isKey := t.And(t.Le(t.Int(0), at), t.Lt(at, keys.Len()), c.BoolTerm(c.Equal(keys.At(c, at), item, 0)))
			c.Assume(t.Implies(t.And(t.Le(t.Int(0), i), t.Lt(i, items.Len())), isKey))
		}
		return item
	})
	object.LayoutOf(c, list).Fill(c, list, []object.Value{object.TupleOfView(linked)})
	return object.None
}

// innerList returns a list, or the one within a deque; or nil.
func innerList(c *object.Context, v object.Value) *object.List {
	if list, ok := v.(*object.List); ok {
		return list
	}
	for _, part := range object.Attributes(c, v) {
		if list, ok := part.Value.(*object.List); ok {
			return list
		}
	}
	return nil
}

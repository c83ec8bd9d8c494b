package prove

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// nodePool stands for the objects of a list, a tree or a graph that a loop has built. A node is made
// when a path reaches it, and its fields are functions of its number.
type nodePool struct {
	*input.Pool
	*nodeForm
	root *binding
}

// nodeForm is what the nodes of one class have in common.
type nodeForm struct {
	class  *object.Type
	label  term.Label
	scope  *scope
	names  []string
	values map[string]form
	// links has, for each field that is no value, what it may lead to: None, another node, an object of the anchor or an input pool.
	links map[string][]any
	// sized says that the nodes form lists or trees, so each has a size: one more than those of its children together.
	sized bool
	// chains, if set, says that they form lists which share no node, and numbers the list of each place that leads here.
	chains []int64
}

// anotherNode is the target of a link within a pool.
type anotherNode struct{}

// poolFor returns the pool of a form's nodes in the state that is being built.
func (f *nodeForm) poolFor(b *binding) *nodePool {
	if b.nodes[f] == nil {
		p := &nodePool{Pool: &input.Pool{Label: f.label, Born: b.born}, nodeForm: f, root: b.root}
		p.Some = func(c *object.Context, label term.Label, indices []*term.Term, _ *term.Term) object.Value {
			return p.member(c, c.Terms.Apply(c.Terms.Declare(label.Symbol(term.Symbol{Sort: term.Int, Arity: len(indices)})), indices...))
		}
		b.nodes[f] = p
	}
	return b.nodes[f]
}

func (p *nodePool) member(c *object.Context, number *term.Term) object.Value {
	n, t := &node{p, number}, c.Terms
	if p.chains != nil { // a list has one node of each size
		at := t.Declare(p.label.Join(" ", term.Label{Name: "node at"}).Symbol(term.Symbol{Sort: term.Int, Arity: 2}))
		c.Assume(t.Eq(number, t.Apply(at, n.chain(), n.size())))
	}
	return p.Member(c, []*term.Term{number}, func() object.Mutable { return object.LazyInstance(c, p.class, n) })
}

// onlyLink returns the one field by which the nodes may lead on, or "".
func (f *nodeForm) onlyLink() string {
	names := slices.DeleteFunc(slices.Clone(f.names), func(name string) bool { return f.links[name] == nil })
	if len(names) > 1 {
		names = slices.DeleteFunc(names, func(name string) bool { return !slices.Contains(f.links[name], any(anotherNode{})) })
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

// has goes by the label, as building a state makes the pool again after each fork.
func (p *nodePool) has(v object.Value) bool {
	return nodeOf(v) != nil && nodeOf(v).pool.label == p.label
}

// node supplies the fields of a pool's member.
type node struct {
	pool   *nodePool
	number *term.Term
}

func nodeOf(v object.Value) *node {
	if x, ok := v.(*object.Instance); ok {
		n, _ := x.LazyFields().(*node)
		return n
	}
	return nil
}

func (n *node) symbol(name string, within term.Interval) *term.Term {
	t := n.pool.root.terms
	return t.Apply(t.Declare(n.pool.label.Join(" ", term.Label{Name: name}).Symbol(term.Symbol{Sort: term.Int, Arity: 1, Range: within})), n.number)
}

// size is that of the structure below the node, as the pool first had it.
func (n *node) size() *term.Term {
	t := n.pool.root.terms
	size := t.Int(1)
	for _, name := range n.pool.names {
		if slices.Contains(n.pool.links[name], any(anotherNode{})) {
			size = t.Add(size, n.sizeBelow(name))
		}
	}
	return size
}

// chain is the number of the list that the node was first in. Nothing is known of it unless the pool has chains.
func (n *node) chain() *term.Term { return n.symbol("list of", term.Interval{}) }

func (n *node) sizeBelow(link string) *term.Term { return n.symbol("size of "+link, term.AtLeast(0)) }

// Declared implements object.LazyFields.
func (n *node) Declared() []string { return n.pool.names }

// IsSettled implements object.LazyFields.
func (*node) IsSettled(string) bool { return false }

// Content implements object.LazyFields.
func (*node) Content(*object.Context) object.Value { return nil }

// Describe implements object.LazyFields.
func (*node) Describe(*object.Context, object.Describer, string) (string, bool) { return "", false }

// Initial implements object.LazyFields.
func (n *node) Initial(c *object.Context, name string) object.Value {
	p, t := n.pool, c.Terms
	if value, ok := p.values[name]; ok {
		b := p.root.inner()
		b.indices = []*term.Term{n.number}
		return value.build(p.scope.bind(b))
	}
	targets := p.links[name]
	if len(targets) == 0 {
		return nil
	}
	at := 0
	for at < len(targets)-1 && !c.Decide(t.Eq(n.symbol("kind of "+name, term.Interval{}), t.Int(int64(at)))) {
		at++
	}
	switch target := targets[at].(type) {
	case anotherNode:
		child := p.member(c, n.symbol(name, term.Interval{}))
		if p.sized {
			c.Assume(t.Eq(n.sizeBelow(name), nodeOf(child).size()))
		}
		if p.chains != nil {
			c.Assume(t.Eq(n.chain(), nodeOf(child).chain()))
		}
		return child
	case input.Shape:
		return input.SomeMember(c, target, p.label.Join(".", term.Label{Name: name}), []*term.Term{n.number}, t.Bool(true))
	}
	if p.sized {
		c.Assume(t.Eq(n.sizeBelow(name), t.Int(0)))
	}
	return targets[at].(object.Value)
}

package prove

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A pool gives each node the size that it first had. Rewriting a link changes the size of the nodes
// before it, so one must know which those are. In a pool of lists that share no node, they are the
// greater ones of the same list. A list as it now is then consists of stretches of the first ones.

// extent is the list or the tree that starts at a node.
type extent struct {
	size      *term.Term
	stretches []stretch
	branches  bool // it may be a tree
}

// stretch is a run of nodes along the links that a pool first had, or one object that is in no pool.
type stretch struct {
	first, last *object.Instance // last is nil if it runs to the end
}

// surveyor measures linked objects in the state that is entered.
type surveyor struct {
	context *object.Context
	// holds may fork, or else say false where it does not know.
	holds func(*term.Term) bool
}

// extent returns nil if the nodes from v on may be neither a list nor a tree.
func (s surveyor) extent(v object.Value) *extent {
	e := &extent{size: s.context.Terms.Int(0)}
	if !s.extend(e, v.(*object.Instance), nil) {
		return nil
	}
	return e
}

func (s surveyor) extend(e *extent, first *object.Instance, above []*object.Instance) bool {
	const deepest = 16
	t, last := s.context.Terms, first
	if n := nodeOf(first); n != nil {
		var known bool
		if last, known = s.nextRelinked(first); !known {
			return false
		}
		e.size, e.branches = t.Add(e.size, n.size()), e.branches || n.pool.onlyLink() == ""
		if last != nil {
			e.size = t.Sub(e.size, nodeOf(last).size())
		}
	} else if first.LazyFields() != nil || s.context.Poisoned(first) {
		return false
	}
	if e.stretches = append(e.stretches, stretch{first, last}); last == nil {
		return true
	}
	if slices.Contains(above, last) || len(above) > deepest {
		return false
	}
	e.size = t.Add(e.size, t.Int(1))
	fields, _ := last.Written(s.context)
	children := 0
	for _, field := range fields {
		if child, ok := field.Value.(*object.Instance); ok {
			if children++; child.Type() != first.Type() || !s.extend(e, child, append(slices.Clip(above), last)) {
				return false
			}
		}
	}
	e.branches = e.branches || children > 1
	return true
}

// nextRelinked returns the first node from a pool's member on whose link has been written, or nil if there is none.
func (s surveyor) nextRelinked(from *object.Instance) (next *object.Instance, known bool) {
	t, n := s.context.Terms, nodeOf(from)
	relinked := n.pool.relinked(s.context)
	revised, _ := input.Revised(s.context.Heap, &object.Heap{})
	if slices.ContainsFunc(revised, func(pool input.Shape) bool { return pool.String() == n.pool.String() }) {
		return nil, false
	}
	if !n.pool.sized || slices.ContainsFunc(relinked, func(x *object.Instance) bool { return !n.pool.isOnlyRelinked(s.context, x) }) {
		return nil, false
	}
	if slices.Contains(relinked, from) {
		return from, true
	}
	for _, x := range relinked {
		other := nodeOf(x)
		sameList := t.Eq(other.chain(), n.chain())
		switch passedBy := t.Ge(other.size(), n.size()); {
		case n.pool.chains == nil:
			if !s.holds(passedBy) {
				return nil, false
			}
		case s.holds(t.Or(passedBy, t.Not(sameList))):
		case !s.holds(t.And(sameList, t.Not(passedBy))):
			return nil, false
		case next == nil || s.holds(t.Gt(other.size(), nodeOf(next).size())):
			next = x
		case !s.holds(t.Le(other.size(), nodeOf(next).size())):
			return nil, false
		}
	}
	return next, true
}

// relinked returns the members that have had anything written to them but a number or a string in place of a value.
func (p *nodePool) relinked(c *object.Context) (members []*object.Instance) {
	for _, member := range input.Members(c.Heap) {
		if x, _ := member.Object.(*object.Instance); p.has(member.Object) && !p.hasOnlyWritten(c, x, "") {
			members = append(members, x)
		}
	}
	return members
}

// isOnlyRelinked reports whether what has been written to a member of a pool of lists is its link, and values.
func (p *nodePool) isOnlyRelinked(c *object.Context, x *object.Instance) bool {
	return p.hasOnlyWritten(c, x, p.onlyLink())
}

func (p *nodePool) hasOnlyWritten(c *object.Context, x *object.Instance, link string) bool {
	if c.Poisoned(x) {
		return false
	}
	written, whole := x.Written(c)
	return whole && !slices.ContainsFunc(written, func(field object.Part) bool {
		if field.Name == link {
			return !isLink(field.Value)
		}
		return p.links[field.Name] != nil || object.MergeClass(field.Value) == nil
	})
}

// areApart reports whether two lists surely share no node, which is when they end differently.
func (s surveyor) areApart(a, b *extent) bool {
	x, y := a.stretches[len(a.stretches)-1], b.stretches[len(b.stretches)-1]
	if x.last != nil || y.last != nil {
		return x.last != y.last
	}
	n, other := nodeOf(x.first), nodeOf(y.first)
	return !n.pool.has(y.first) || n.pool.chains != nil && s.holds(s.context.Terms.Ne(n.chain(), other.chain()))
}

// isRestOf reports whether one list surely starts within another.
func (s surveyor) isRestOf(rest, whole *extent) bool {
	t, start := s.context.Terms, rest.stretches[0].first
	return slices.ContainsFunc(whole.stretches, func(part stretch) bool {
		from := nodeOf(part.first)
		if part.first == start || part.last == start || from == nil || from.pool.chains == nil || !from.pool.has(start) {
			return part.first == start || part.last == start
		}
		n := nodeOf(start)
		within := t.And(t.Eq(n.chain(), from.chain()), t.Le(n.size(), from.size()))
		if part.last != nil {
			within = t.And(within, t.Ge(n.size(), nodeOf(part.last).size()))
		}
		return s.holds(within)
	})
}

// extentsOf measures the nodes of a column, or returns nil.
func (g *generaliser) extentsOf(col column) []*extent {
	extents := make([]*extent, len(col.values))
	for i, v := range col.values {
		if extents[i] = g.surveyorIn(col.samples[i].state).extent(v); extents[i] == nil {
			return nil
		}
	}
	return extents
}

func (g *generaliser) surveyorIn(s *machine.State) surveyor {
	g.machine.Enter(s)
	return surveyor{g.context, g.context.Implies}
}

// chainsOf numbers the list that each place of a gathering is in. It returns nil unless any two
// places are in one list in every arrival, or apart in every arrival.
func (g *generaliser) chainsOf(n *gathering) []int64 {
	branches := func(e *extent) bool { return e.branches }
	if !n.sized || n.onlyLink() == "" || slices.ContainsFunc(slices.Concat(n.places...), branches) {
		return nil
	}
	always := func(a, b int, related func(s surveyor, a, b *extent) bool) bool {
		for i, arrival := range g.arrivals {
			if !related(g.surveyorIn(arrival.state), n.places[a][i], n.places[b][i]) {
				return false
			}
		}
		return true
	}
	inLine := func(s surveyor, a, b *extent) bool { return s.isRestOf(a, b) || s.isRestOf(b, a) }
	chains := make([]int64, len(n.places))
	for place := range chains {
		chains[place] = int64(place)
		for other := range place {
			if always(place, other, surveyor.areApart) {
				continue
			}
			if !always(place, other, inLine) {
				return nil
			}
			chains[place] = chains[other]
		}
	}
	return chains
}

// commonChain returns the number of the list of a pool that has all the nodes of a column, or -1.
func (g *generaliser) commonChain(col column, pool *nodePool) int64 {
	for _, chain := range pool.chains {
		all := true
		for i, v := range col.values {
			all = all && g.surveyorIn(col.samples[i].state).holds(g.terms.Eq(nodeOf(v).chain(), g.terms.Int(chain)))
		}
		if all {
			return chain
		}
	}
	return -1
}

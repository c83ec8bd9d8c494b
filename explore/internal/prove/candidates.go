package prove

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// candidate is a fact that may hold throughout a scope.
type candidate struct {
	fact *term.Term
	hint *hint // that it came from, if any
	// later says that it is false at the entry, and claimed only after an iteration.
	later bool
	// axiom, if set, is true by the meaning of a symbol in the fact.
	axiom *term.Term
	// definition, if set, is what the fact says that the scope's one quantity equals.
	definition *term.Term
}

const (
	mostFixed  = 10
	mostPaired = 10
	// largestBound caps the size of a term that is tried as a bound.
	largestBound = 40
)

// addFixed offers an integer that does not vary as a bound.
func (g *generaliser) addFixed(role object.PartRole, t *term.Term) {
	if t.Sort() != term.Int || t.Size() > largestBound {
		return
	}
	g.top.fixed = union(g.top.fixed, []*term.Term{t})
	if role == object.Source {
		g.top.ends = union(g.top.ends, []*term.Term{t})
	}
}

// proposer collects the candidates of a scope.
type proposer struct {
	*summary
	in       *scope
	t        *term.Table
	proposed []*candidate
	seen     map[*term.Term]bool
}

func (s *summary) propose(in *scope) []*candidate {
	p := &proposer{summary: s, in: in, t: s.terms, seen: map[*term.Term]bool{}}
	if s.precision > quick {
		p.fromHints()
	}
	integers := integersOf(in)
	for _, q := range in.quantities {
		switch q.Symbol.Sort() {
		case term.Int:
			p.ofInteger(q)
		case term.Bool:
			p.add(q.Symbol, p.t.Not(q.Symbol))
		case term.Float:
			p.ofFloat(q.Symbol)
		}
	}
	if s.precision > quick {
		for at, q := range integers[:min(len(integers), mostPaired)] {
			for _, other := range integers[:at] {
				p.ofPair(q, other)
			}
		}
	}
	return p.proposed
}

func integersOf(in *scope) (integers []*term.Term) {
	for _, q := range in.quantities {
		if q.Symbol.Sort() == term.Int && q.Key != roundsKey {
			integers = append(integers, q.Symbol)
		}
	}
	return integers
}

func (p *proposer) add(facts ...*term.Term) { p.addFrom(nil, facts...) }

func (p *proposer) addFrom(hint *hint, facts ...*term.Term) {
	for _, fact := range facts {
		p.offer(&candidate{fact: fact, hint: hint})
	}
}

func (p *proposer) offer(c *candidate) {
	if !c.fact.IsConst() && !p.seen[c.fact] && p.speaksOf(p.in, c.fact) {
		p.seen[c.fact], p.proposed = true, append(p.proposed, c)
	}
}

// around proposes that a is at least, and at most, b.
func (p *proposer) around(a, b *term.Term) {
	if b.Size() <= largestBound {
		p.add(p.t.Le(a, b), p.t.Ge(a, b))
	}
}

// near is around, give or take one.
func (p *proposer) near(a, b *term.Term) {
	for _, offset := range []int64{0, -1, 1} {
		p.around(a, p.t.Add(b, p.t.Int(offset)))
	}
}

func (p *proposer) first(q *term.Term) *term.Term { return p.in.samples[0].values[q] }

func (p *proposer) ofInteger(quantity Quantity) {
	q, t := quantity.Symbol, p.t
	if quantity.Key == roundsKey {
		p.add(t.Ge(q, t.Int(1)))
		return
	}
	isRowLength := p.in.parent != nil && q.Symbol().Role == term.SummaryLength
	if p.precision == quick && p.in.parent != nil && !isRowLength {
		return
	}
	p.add(t.Ge(q, t.Int(0)), t.Ge(q, t.Int(1)))
	if p.in.parent == nil && p.caller == nil {
		p.around(q, p.first(q))
		p.strides(q)
	} else {
		p.ofItem(q, isCodePoint(quantity.Key))
	}
	if quantity.role == object.Position {
		for _, end := range p.top.ends {
			p.around(q, end)
		}
	}
	if p.precision == quick && isRowLength { // a row that a loop has built has a symbol of that loop for its length
		for _, bound := range p.bounds() {
			p.add(t.Eq(q, bound), t.Eq(q, t.Add(bound, t.Int(1))))
		}
	}
	if p.precision == quick || isCodePoint(quantity.Key) {
		return
	}
	p.near(q, t.Int(0))
	two := t.Int(2)
	p.add(t.Ne(q, t.Int(0)))
	if first := p.first(q); first.Size() <= largestBound && p.in.parent == nil {
		p.add(t.Eq(t.Mod(t.Sub(q, first), two), t.Int(0)))
	}
	for _, bound := range p.bounds() {
		p.near(q, bound)
	}
}

// bounds lists what is in sight of the scope.
func (p *proposer) bounds() []*term.Term {
	context := union(p.top.ends, p.top.fixed)
	bounds := slices.Clone(context[:min(len(context), mostFixed)])
	for outer := p.in; outer.parent != nil; outer = outer.parent {
		if bounds = append(bounds, integersOf(outer.parent)...); outer.given != nil {
			bounds = append(bounds, outer.given)
		}
	}
	if p.caller != nil {
		bounds = slices.Concat(bounds, integersOf(p.caller.top), p.caller.top.fixed)
	}
	return bounds
}

// ofItem bounds an item by what some of its samples are.
func (p *proposer) ofItem(q *term.Term, isText bool) {
	const mostSamples = 6
	if p.in.inRevision && p.in.length == nil && p.in.given != nil {
		p.around(q, p.in.given)
	}
	var hull *term.Interval
	for at, s := range p.in.samples {
		if value := s.values[q]; at < mostSamples && !isText {
			p.around(q, value)
		}
		bounds := p.solver.Bounds(s.state.Path, s.values[q])
		if hull != nil {
			bounds = bounds.Join(*hull)
		}
		hull = &bounds
	}
	if lo, ok := hull.Min(); ok {
		p.add(p.t.Ge(q, p.t.Num(lo)))
	}
	if hi, ok := hull.Max(); ok {
		p.add(p.t.Le(q, p.t.Num(hi)))
	}
	if p.precision > quick {
		p.fromPaths(q, p.in.samples[:min(len(p.in.samples), mostSamples)])
	}
	if p.precision == exhaustive && p.in.length != nil && !isText {
		p.ofPrefix(q)
	}
	if isText {
		for _, limit := range "09AZaz\x7f" {
			p.around(q, p.t.Int(int64(limit)))
		}
	}
}

// fromPaths proposes of every item what the paths of some samples say of theirs.
func (p *proposer) fromPaths(q *term.Term, samples []*sample) {
	var cases []*term.Term
	for _, s := range samples {
		value := s.values[q]
		if value.IsConst() {
			cases = append(cases, p.t.Eq(q, value))
		}
		if value.Op() != term.OpApply {
			continue
		}
		var said []*term.Term
		for _, cond := range s.state.Path.Conds() {
			if cond.Size() <= largestHint && slices.Contains(term.Applications(cond), value) {
				if fact := p.t.Substitute(cond, map[*term.Term]*term.Term{value: q}); p.speaksOf(p.in, fact) {
					said = append(said, fact)
				}
			}
		}
		if p.add(said...); len(said) > 0 {
			cases = append(cases, p.t.And(said...))
		}
	}
	p.add(p.t.Or(cases...))
}

// stridesOf lists the constants by which q was seen to change in one iteration.
func (s *summary) stridesOf(q *term.Term) (strides []*term.Term) {
	t, first := s.terms, s.arrivals[0]
	for _, arrival := range s.arrivals[1:] {
		stride := t.Sub(arrival.values[q], q)
		if t.Sub(arrival.rounds, first.rounds) == t.Int(1) {
			stride = t.Sub(arrival.values[q], first.values[q])
		}
		if lo, ok := stride.Bounds().Min(); ok {
			strides = union(strides, []*term.Term{t.Num(lo)})
		}
		if hi, ok := stride.Bounds().Max(); ok {
			strides = union(strides, []*term.Term{t.Num(hi)})
		}
	}
	return strides
}

// strides proposes that q changes by at least, and at most, a constant in each iteration.
func (p *proposer) strides(q *term.Term) {
	t := p.t
	strides := p.stridesOf(q)
	if p.precision > quick {
		strides = append(strides, t.Int(1), t.Int(-1))
	}
	for _, stride := range strides {
		p.around(q, t.Add(p.first(q), t.Mul(stride, t.Sub(p.rounds, p.arrivals[0].rounds))))
	}
}

func (p *proposer) ofPair(a, b *term.Term) {
	t := p.t
	p.near(a, b)
	if p.in.parent == nil {
		p.around(t.Sub(a, b), t.Sub(p.first(a), p.first(b)))
		p.around(t.Add(a, b), t.Add(p.first(a), p.first(b)))
	}
	if p.in.parent == nil && p.precision == exhaustive && p.caller == nil {
		p.ofPhases(a, b)
		p.ofPhases(b, a)
	}
}

// ofPhases proposes that a stands still until b reaches it, and then follows.
func (p *proposer) ofPhases(a, b *term.Term) {
	p.around(a, p.t.Max(b, p.first(a)))
	p.around(a, p.t.Min(b, p.first(a)))
}

// ofPrefix proposes facts of the items that a loop has passed, which it may have stored.
func (p *proposer) ofPrefix(q *term.Term) {
	t, facts := p.t, []*term.Term{p.t.Ge(q, p.t.Int(0)), p.t.Ge(q, p.t.Int(1))}
	for _, s := range p.in.samples {
		if value := s.values[q]; value.Op() == term.OpIte {
			facts = union(facts, []*term.Term{t.Eq(q, value.Args()[1]), t.Eq(q, value.Args()[2])})
		}
	}
	for _, passed := range append(integersOf(p.top), p.rounds) {
		for _, fact := range facts {
			p.add(t.Implies(t.Lt(p.in.given, passed), fact), t.Implies(t.Gt(p.in.given, passed), fact))
		}
	}
}

func (p *proposer) ofFloat(q *term.Term) {
	if t := p.t; p.precision > quick {
		p.add(t.Not(t.IsNaN(q)), t.Not(t.IsInf(q)), t.Not(t.Lt(q, t.Float(0))), t.Not(t.Le(q, t.Float(0))), t.Not(t.Lt(q, t.Float(1))))
		if first := p.first(q); p.in.parent == nil {
			p.add(t.Not(t.Lt(q, first)), t.Not(t.Gt(q, first)))
		}
	}
}

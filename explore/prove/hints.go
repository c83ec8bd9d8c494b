package prove

import (
	"slices"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
	"pinaka-go/incremental/term"
)

// hint is a candidate that an earlier attempt suggests, over that attempt's symbols.
type hint struct {
	fact *term.Term
	kind hintKind
	hard bool // not linear
	// line is that of the failure which an obligation rules out.
	line int32
}

type hintKind uint8

const (
	// guard is a condition that the program asks about.
	guard hintKind = iota
	// obligation rules out a failure within the next so many iterations. To make one that breaks
	// hold an iteration earlier is k-induction.
	obligation
	// history holds in each iteration that goes on, and so of all the items that the loop has passed.
	history
	// record compares an item with a quantity, which may be the greatest or the least of those passed.
	record
)

type hints map[site][]*hint

func newHints() hints { return hints{} }

// visit records that a state descends from a head. It is the state's Tag.
type visit struct {
	*summary
	picture *picture
	conds   int // on the path at the head
	earlier *visit
}

func visitsOf(s *machine.State) *visit {
	v, _ := s.Tag.(*visit)
	return v
}

// since returns the conditions that s has met since the head, as far as they speak of it.
func (v *visit) since(s *machine.State) []*term.Term {
	conds := s.Path.Conds()
	return slices.DeleteFunc(conds[min(v.conds, len(conds)):], func(cond *term.Term) bool { return !v.speaksOf(v.picture.top, cond) })
}

// lessons is what an attempt learns for the next.
type lessons struct {
	guards []*term.Term
	seen   map[*term.Term]bool
	others []lesson
	breaks []brokenHint
}

type lesson struct {
	site
	hint
}

// brokenHint is an obligation that an iteration does not keep.
type brokenHint struct {
	*hint
	arrival *sample
	goal    *term.Term
}

const (
	mostGuards  = 2000
	mostHints   = 60 // of one site
	largestHint = 400
)

func (l *lessons) noteGuard(cond *term.Term) {
	atom, _ := cond.Literal()
	if l.seen == nil {
		l.seen = map[*term.Term]bool{}
	}
	if len(l.guards) < mostGuards && atom.Size() <= largestHint && !l.seen[atom] {
		l.seen[atom], l.guards = true, append(l.guards, atom)
	}
}

// noteFailure obliges each loop that s has been in to stay clear of its path.
func (l *lessons) noteFailure(s *machine.State) {
	for v := visitsOf(s); v != nil; v = v.earlier {
		conds := v.since(s)
		l.others = append(l.others, lesson{v.site, hint{fact: v.Terms.Not(v.Terms.And(conds...)), kind: obligation, line: s.Line}})
		if len(conds) > 2 { // what is needed after the loop may hold whatever the loop's own test says
			l.others = append(l.others, lesson{v.site, hint{fact: v.Terms.Not(v.Terms.And(conds[1:]...))}})
		}
	}
}

func (l *lessons) noteBreak(c *candidate, arrival *sample, goal *term.Term) {
	if c.hint.kind != obligation {
		return
	}
	l.breaks = append(l.breaks, brokenHint{c.hint, arrival, goal})
	if v := visitTo(arrival); v != nil {
		earlier := v.Terms.Implies(v.Terms.And(v.since(arrival.state)...), goal)
		l.others = append(l.others, lesson{v.site, hint{fact: earlier, kind: obligation}})
	}
}

func visitTo(arrival *sample) *visit {
	v := visitsOf(arrival.state)
	for v != nil && v.summary != arrival.from {
		v = v.earlier
	}
	return v
}

// noteRun learns what lets an iteration go on, where that is about the items of a sequence.
func (l *lessons) noteRun(h *head) {
	if len(h.edges) == 0 {
		return
	}
	var ways []*term.Term
	for _, edge := range h.edges {
		if v := visitTo(edge); v != nil {
			ways = append(ways, h.Terms.And(slices.DeleteFunc(v.since(edge.state), func(cond *term.Term) bool { return !h.readsItem(cond) })...))
			l.noteRecords(h, v.since(edge.state), edge.roots)
		}
	}
	l.others = append(l.others, lesson{h.site, hint{fact: h.Terms.Or(ways...), kind: history}})
	if h.care > quick && h.arrivals[0].isEntry {
		for _, equation := range h.equations() {
			l.others = append(l.others, lesson{h.site, hint{fact: equation}})
		}
	}
}

// noteRecords finds the comparisons of an item with a quantity, in an iteration's tests and in its min and max.
func (l *lessons) noteRecords(h *head, terms []*term.Term, variables []object.Part) {
	for _, variable := range variables {
		if n, ok := variable.Value.(object.SymInt); ok && (n.Term.Op() == term.OpMin || n.Term.Op() == term.OpMax) {
			terms = append(terms, h.Terms.Le(n.Term.Args()[0], n.Term.Args()[1]))
		}
	}
	for _, test := range terms {
		form, _, ok := bound(test)
		if ok && form.Op() == term.OpSum && len(form.Args()) == 2 && h.readsItem(form) && h.speaksOf(h.top, form) {
			for _, fact := range []*term.Term{h.Terms.Le(form, h.Terms.Int(0)), h.Terms.Ge(form, h.Terms.Int(0))} {
				l.others = append(l.others, lesson{h.site, hint{fact: fact, kind: record}})
			}
		}
	}
}

// readsItem reports whether cond applies a function to something that varies.
func (s *summary) readsItem(cond *term.Term) bool {
	return slices.ContainsFunc(applications(cond), func(app *term.Term) bool {
		return len(app.Args()) > 0 && slices.ContainsFunc(applications(app), s.top.binds)
	})
}

// learn turns the lessons into hints, and reports whether any is new.
func (a *attempt) learn() (news bool) {
	all := a.lessons.others
	for _, cond := range a.lessons.guards {
		if at, ok := a.innermostSite(cond); ok {
			all = append(all, lesson{at, hint{fact: cond, kind: guard}})
		}
	}
	for _, l := range all {
		if l.fact = a.renewed(l.fact); l.fact.IsConst() || l.fact.Size() > largestHint || len(a.hints[l.site]) >= mostHints {
			continue
		}
		if !slices.ContainsFunc(a.hints[l.site], func(h *hint) bool { return h.kind == l.kind && term.Same(a.renewed(h.fact), l.fact) }) {
			l.hard = l.kind == history || l.kind == record || !isLinear(l.fact)
			a.hints[l.site], news = append(a.hints[l.site], &l.hint), true
		}
	}
	return news
}

func (p *prover) innermostSite(cond *term.Term) (at site, ok bool) {
	latest := 0
	for _, app := range applications(cond) {
		if home, known := p.symbols.homes[app]; known && p.symbols.serialOf(app.Symbol()) > latest {
			at, latest = home.site, p.symbols.serialOf(app.Symbol())
		}
	}
	return at, latest > 0
}

// renewed restates t over the newest symbols of the same places.
func (p *prover) renewed(t *term.Term) *term.Term {
	newest := map[*term.Term]*term.Term{}
	for _, app := range applications(t) {
		if home, known := p.symbols.homes[app]; known && p.symbols.latest[home].Sort() == app.Sort() {
			newest[app] = p.symbols.latest[home]
		}
	}
	return p.Terms.Substitute(t, newest)
}

func isLinear(t *term.Term) bool {
	linear := true
	term.Walk(func(u *term.Term) bool {
		linear = linear && !slices.Contains([]term.Op{term.OpMul, term.OpPow, term.OpFirst}, u.Op())
		return linear
	}, t)
	return linear
}

func (p *proposer) fromHints() {
	t := p.t
	for _, h := range p.hints[p.site] {
		fact := p.renewed(h.fact)
		if slices.ContainsFunc(applications(fact), p.isStale) {
			continue
		}
		form, limit, isBound := bound(fact)
		switch {
		case h.kind == obligation:
			p.addFrom(h, fact)
		case h.kind == history, h.kind == record:
			p.fromHistory(h, fact)
		case isBound:
			hi, _ := limit.Max()
			p.addFrom(h, fact)
			p.addFrom(h, t.Not(fact))
			p.add(t.Le(form, t.Num(hi.Add(term.N(1)))), t.Ge(form, t.Num(hi)))
		case fact.Op() == term.OpEq && !h.hard:
			p.add(t.Not(fact))
			p.around(fact.Args()[0], fact.Args()[1])
		default:
			p.addFrom(h, fact)
			p.add(t.Not(fact))
		}
	}
}

// isStale reports whether a symbol is of this site, but of another summary.
func (p *proposer) isStale(app *term.Term) bool {
	home, known := p.symbols.homes[app]
	return known && home.site == p.site && !p.in.binds(app) && (p.caller == nil || !p.caller.top.binds(app))
}

// fromHistory proposes that a fact held in each earlier iteration, going by the strides of its quantities.
// In a record, a quantity without a stride keeps its latest value.
func (p *proposer) fromHistory(h *hint, fact *term.Term) {
	t := p.t
	strides, latest := map[*term.Term]*term.Term{}, false
	for _, app := range applications(fact) {
		if !p.in.binds(app) {
			continue
		}
		if app.Sort() != term.Int || len(p.stridesOf(app)) != 1 || h.kind == record && p.stridesOf(app)[0] == t.Int(0) {
			latest = true
		} else {
			strides[app] = p.stridesOf(app)[0]
		}
	}
	if latest != (h.kind == record) || latest && len(strides) == 0 {
		return
	}
	p.addFrom(h, t.All(p.rounds, func(round *term.Term) *term.Term {
		then := map[*term.Term]*term.Term{}
		for q, stride := range strides {
			then[q] = t.Add(p.first(q), t.Mul(stride, t.Sub(round, p.arrivals[0].rounds)))
		}
		return t.Substitute(fact, then)
	}))
}

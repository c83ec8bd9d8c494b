package prove

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

// hint is a candidate that an earlier attempt suggests, over that attempt's symbols.
type hint struct {
	fact *term.Term
	kind hintKind
	hard bool // it takes more than linear reasoning
	// line is that of the failure which an obligation rules out.
	line int32
	// key is that of the quantity which a tally or a store is about.
	key string
}

type hintKind uint8

const (
	// guard is a condition that the program asks about.
	guard hintKind = iota
	// obligation rules out a failure within the next k iterations. If an iteration breaks it, the
	// next attempt also has its weakest precondition, which is k-induction.
	obligation
	// history holds in each iteration that goes on, and so of all the items that the loop has passed.
	history
	// record is no fact, but the difference between an item and a quantity that it is compared with.
	record
	// tally is what an iteration adds to an integer, or makes of a flag.
	tally
	// store is the item that an iteration puts in a sequence.
	store
)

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

// since returns the conditions that s has met since the head, less those that mention later symbols.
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
	// runs has the latest of each loop, and failing the conditions of the paths that fail.
	runs    []headRun
	failing []*term.Term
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

func (l *lessons) note(at site, h hint) { l.others = append(l.others, lesson{at, h}) }

func (l *lessons) noteGuard(cond *term.Term) {
	atom, _ := cond.Literal()
	if l.seen == nil {
		l.seen = map[*term.Term]bool{}
	}
	if len(l.guards) < mostGuards && atom.Size() <= largestHint && !l.seen[atom] {
		l.seen[atom], l.guards = true, append(l.guards, atom)
	}
}

// noteFailure gives each loop that s has been in an obligation: the negation of its path since that head.
func (l *lessons) noteFailure(s *machine.State) {
	for v := visitsOf(s); v != nil; v = v.earlier {
		conds := v.since(s)
		l.note(v.site, hint{fact: v.terms.Not(v.terms.And(conds...)), kind: obligation, line: s.Line})
		if len(conds) > 2 { // what is needed after the loop may hold whatever the loop's own test says
			l.note(v.site, hint{fact: v.terms.Not(v.terms.And(conds[1:]...))})
		}
	}
}

// noteBreak records that an arrival breaks an obligation, and requires it one iteration earlier.
func (l *lessons) noteBreak(c *candidate, arrival *sample, goal *term.Term) {
	if c.hint.kind != obligation {
		return
	}
	l.breaks = append(l.breaks, brokenHint{c.hint, arrival, goal})
	if v := visitTo(arrival); v != nil {
		earlier := v.terms.Implies(v.terms.And(v.since(arrival.state)...), goal)
		l.note(v.site, hint{fact: earlier, kind: obligation})
	}
}

// visitTo returns the visit to the head from which an arrival has come, or nil.
func visitTo(arrival *sample) *visit {
	v := visitsOf(arrival.state)
	for v != nil && v.summary != arrival.from {
		v = v.earlier
	}
	return v
}

// noteRun learns from the latest run of a head.
func (l *lessons) noteRun(h *head) {
	if len(h.edges) == 0 {
		return
	}
	l.noteHistory(h)
	l.noteEdges(h)
	if h.precision > quick && h.arrivals[0].isEntry {
		for _, equation := range h.equations() {
			l.note(h.site, hint{fact: equation})
		}
	}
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
		if !slices.ContainsFunc(a.hints[l.site], func(h *hint) bool { return h.kind == l.kind && h.key == l.key && term.Same(a.renewed(h.fact), l.fact) }) {
			l.hard = l.kind == history || l.kind == record || l.kind == tally || !isLinear(l.fact)
			a.hints[l.site], news = append(a.hints[l.site], &l.hint), true
		}
	}
	return news
}

func (p *prover) innermostSite(cond *term.Term) (at site, ok bool) {
	latest := 0
	for _, app := range term.Applications(cond) {
		if home, known := p.symbols.homes[app]; known && app.Symbol().Origin.Summary > latest {
			at, latest = home.site, app.Symbol().Origin.Summary
		}
	}
	return at, latest > 0
}

// renewed restates t over the newest symbols of the same places.
func (p *prover) renewed(t *term.Term) *term.Term {
	newest := map[*term.Term]*term.Term{}
	for _, app := range term.Applications(t) {
		if home, known := p.symbols.homes[app]; known && p.symbols.latest[home].Sort() == app.Sort() {
			newest[app] = p.symbols.latest[home]
		}
	}
	return p.terms.Substitute(t, newest)
}

func isLinear(t *term.Term) bool {
	linear := true
	term.Walk(func(u *term.Term) bool {
		linear = linear && !slices.Contains([]term.Op{term.OpMul, term.OpPow, term.OpFirst}, u.Op())
		return linear
	}, t)
	return linear
}

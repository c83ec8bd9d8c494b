package prove

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/ir"
)

// A rough attempt joins the states that come to one statement of one call, so its work grows with the
// length of the code and not with the number of paths. A join is a summary whose arrivals lead to no more.

// agenda holds the states of a run that have yet to go on.
type agenda struct {
	*attempt
	waiting []task
}

// task is a state, and the starts of the statements that it has run, the latest first.
type task struct {
	*machine.State
	trail *landmark
	// isBetween says that the state has just come to a statement, and progress how far that is.
	isBetween bool
	progress  []int32
}

// landmark is a state at the start of a statement, which may be the anchor of a join.
type landmark struct {
	anchor
	earlier *landmark
	count   int
}

func (g *agenda) add(trail *landmark, states ...*machine.State) {
	for _, s := range states {
		g.waiting = append(g.waiting, g.task(trail, s))
	}
}

func (g *agenda) task(trail *landmark, s *machine.State) task {
	if !g.joins || s.Status != machine.Running {
		return task{State: s}
	}
	return task{State: s, trail: trail, progress: s.Frame.Progress()}
}

// addStepped adds a state that the machine has paused.
func (g *agenda) addStepped(trail *landmark, s *machine.State) {
	next := g.task(trail, s)
	if f := s.Frame; next.progress != nil && g.stops[s] == 0 {
		// A frame that stands at a yield is taken apart as one that has yielded, without the value.
		next.isBetween = f.PC > 0 && f.Code.Code[f.PC-1].Op == ir.Mark && f.Instr().Op != ir.Yield && !f.Code.Module.IsPrelude()
	}
	g.waiting = append(g.waiting, next)
}

// take returns the latest state; or, where states are joined, the one that is furthest behind, so that
// the others wait for it.
func (g *agenda) take(within *region) task {
	at := len(g.waiting) - 1
	if g.joins {
		for other := at - 1; other >= 0; other-- {
			if order := slices.Compare(g.waiting[other].progress, g.waiting[at].progress); order < 0 || order == 0 && g.waiting[at].isBetween && !g.waiting[other].isBetween {
				at = other
			}
		}
	}
	next := g.waiting[at]
	g.waiting = slices.Delete(g.waiting, at, at+1)
	if !next.isBetween || within != nil && !within.contains(next.State) {
		return next
	}
	met := []task{next}
	g.waiting = slices.DeleteFunc(g.waiting, func(other task) bool {
		meets := other.isBetween && other.Frame.PC == next.Frame.PC && isSameCall(other.Frame, next.Frame)
		if meets {
			met = append(met, other)
		}
		return meets
	})
	for _, joined := range g.joinAll(met) {
		joined.isBetween = false
		joined.trail = &landmark{anchor{g.machine.Clone(joined.State), g.context.Now(), site{joined.Frame.Code, joinSite}}, joined.trail, joined.trail.length() + 1}
		g.waiting = append(g.waiting, joined)
	}
	next, g.waiting = g.waiting[len(g.waiting)-1], g.waiting[:len(g.waiting)-1]
	return next
}

// isSameCall relies on what region.caller does.
func isSameCall(a, b *machine.Frame) bool {
	return a.Parent == b.Parent && a.Code == b.Code && a.Generator == b.Generator
}

func (l *landmark) length() int {
	if l == nil {
		return 0
	}
	return l.count
}

// commonAnchor returns the latest statement of their call that all the states have started as one, or nil.
func commonAnchor(met []task) *landmark {
	common := met[0].trail
	for _, other := range met[1:] {
		for mark := other.trail; mark != common; {
			if mark.length() > common.length() {
				mark = mark.earlier
			} else {
				common = common.earlier
			}
		}
	}
	for common != nil && !isSameCall(common.state.Frame, met[0].Frame) {
		common = common.earlier
	}
	return common
}

// joinAll returns states that cover those which have met. It keeps a few structures apart.
func (a *attempt) joinAll(met []task) (joined []task) {
	const mostStructures = 4
	at := commonAnchor(met)
	if len(met) == 1 || at == nil || slices.ContainsFunc(met, func(t task) bool { return !t.SharesObligations(at.state) }) {
		return met
	}
	a.preload(met)
	f := &fixpoint{attempt: a, anchor: &at.anchor}
	var groups [][]task
	var firsts []*sample
	for _, t := range met {
		arrival := f.arrival(t.State, a.terms.Int(0))
		n := slices.IndexFunc(firsts, func(first *sample) bool { return f.alike(first, arrival) })
		if n < 0 {
			n, firsts, groups = len(groups), append(firsts, arrival), append(groups, nil)
		}
		groups[n] = append(groups[n], t)
	}
	if len(groups) > mostStructures && a.forgetsAt(at.state) != nil {
		if all := a.join(met); len(all) < len(met) {
			return all
		}
	}
	for _, group := range groups {
		joined = append(joined, a.join(group)...)
	}
	return joined
}

// join returns the states of one summary, or those that have met if it would not serve.
func (a *attempt) join(met []task) (joined []task) {
	if len(met) == 1 {
		return met
	}
	defer func() {
		signal := recover()
		if obstacle, _ := signal.(*Obstacle); signal != nil && (obstacle == nil || obstacle.final) {
			panic(signal)
		} else if obstacle != nil {
			joined = met
		}
	}()
	at := commonAnchor(met)
	_, entry := at.state.Frame.Parts()
	s := a.newSummary(&at.anchor, entry)
	for _, t := range met {
		_, roots := t.Frame.Parts()
		s.arrivals = append(s.arrivals, a.newArrival(s.anchor, t.State, roots, a.terms.Int(0)))
	}
	if s.update(); len(s.poisoned) > 0 {
		return met
	}
	for _, state := range s.statesIn(met[0].Frame) {
		state.Tag = at.state.Tag
		joined = append(joined, task{State: a.machine.Abstracted(state), trail: at, progress: met[0].progress})
	}
	a.hasJoined = true
	return joined
}

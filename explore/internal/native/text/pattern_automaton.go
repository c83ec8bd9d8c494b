package text

import (
	"cmp"
	"maps"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// On text of bounded length a pattern is held as an automaton that is unrolled over the positions. Each of its
// states gets one term for whether a match goes on from there, and one for each mark of the first that does.
// So there is one path for a match and one for none, however many ways there are.

const (
	// longestReach is the most characters that the automaton covers. Of text with no such bound it takes the
	// lengths up to shortReach: beyond that, a path for each way finds a long input sooner.
	shortReach, longestReach = 8, 64
	// mostStates keeps its terms within what the solver can take.
	mostStates = 20_000
)

// automaton runs a pattern on a text of which at most reach characters are left. Its positions count from the start.
type automaton struct {
	*subject
	reach, states int
	outcomes      map[state]outcome
	tests         map[characterTest]object.Value
}

type characterTest struct {
	members object.Value
	at      int
}

// state is all that the rest of a match depends on.
type state struct {
	in    *instruction
	at    int
	taken int // by the run that is under way
	// turns has a mark for each repetition that is under way.
	turns turns
}

// turns packs the counts of the repetitions, innermost last, so that states can be compared.
type turns struct {
	counts [mostNested]int32
	// stalled says of each that its latest turn has taken no character yet.
	stalled [mostNested]bool
	depth   int
}

const mostNested = 4

// outcome is whether a match goes on from a state, and the marks that the first such one sets from there on.
type outcome struct {
	fits  object.Value
	marks map[int]object.Value
}

var noMatch = outcome{fits: object.False}

// unset is a mark that no position equals, even one behind the start.
const unset = object.Int(-1 << 20)

type tooManyStates struct{}

// matchByAutomaton returns the marks of the first match, or nil. It fails if the text or the pattern is beyond it.
func (s *subject) matchByAutomaton(code patternCode, atStart bool) (marks []object.Value, ok bool) {
	c := s.c
	if code.has("again", "if", "unknown") {
		return nil, false
	}
	left := c.Subtract(s.n, s.start)
	reach, isBounded := c.Bounds(c.IntTerm(left)).Hi()
	if !isBounded || reach > longestReach {
		if reach = shortReach; !c.Holds(c.AtMost(left, object.Int(reach))) {
			return nil, false
		}
	}
	a := &automaton{s, int(reach), 0, map[state]outcome{}, map[characterTest]object.Value{}}
	found, ok := a.search(code, atStart)
	if !ok || !c.Holds(found.fits) {
		return nil, ok
	}
	marks = s.blankMarks()
	for slot := range marks {
		if mark, isSet := found.marks[slot]; isSet {
			absolute := mark
			if slot != a.lastSlot() {
				absolute = c.Add(s.start, mark)
			}
			marks[slot] = c.Choose(object.Bool(slot < 2), absolute, c.Choose(a.isUnset(mark), object.MinusOne, absolute))
		}
	}
	return marks, true
}

func (a *automaton) lastSlot() int { return 2 * a.groups }

func (a *automaton) isUnset(mark object.Value) object.Value { return a.c.AtMost(mark, unset) }

func (a *automaton) search(code patternCode, atStart bool) (found outcome, ok bool) {
	defer func() {
		if signal := recover(); signal != nil && signal != (tooManyStates{}) {
			panic(signal)
		}
	}()
	c, last := a.c, a.reach
	if atStart {
		last = 0
	}
	found = noMatch
	for at := last; at >= 0; at-- {
		here := a.marked(0, object.Int(at), a.from(code, 0, state{at: at}, true))
		found = a.either(a.given(c.AtMost(a.position(at), a.n), here), found)
	}
	return found, true
}

func (a *automaton) position(at int) object.Value { return a.c.Add(a.start, object.Int(at)) }

// from returns the outcome of a state at pc. Only the end of the whole pattern has to reach leastEnd.
func (a *automaton) from(code patternCode, pc int, s state, isWhole bool) outcome {
	if pc == len(code) {
		return outcome{a.c.Whenever(object.Bool(isWhole), a.c.AtMost(a.leastEnd, a.position(s.at))), map[int]object.Value{1: object.Int(s.at)}}
	}
	s.in = &code[pc]
	found, known := a.outcomes[s]
	if !known {
		if a.states++; a.states > mostStates {
			panic(tooManyStates{})
		}
		found = a.step(s, func(to int, next state) outcome { return a.from(code, to, next, isWhole) })
		a.outcomes[s] = found
	}
	return found
}

func (a *automaton) step(s state, goTo func(pc int, next state) outcome) outcome {
	in := s.in
	switch in.kind {
	case "set", "run":
		return a.run(s, goTo)
	case "fork":
		return a.either(goTo(in.next[0], s), goTo(in.next[1], s))
	case "count":
		if s.turns.depth++; s.turns.depth > mostNested {
			panic(tooManyStates{})
		}
	case "turn":
		return a.turn(s, goTo)
	case "save":
		found := a.marked(in.slot, object.Int(s.at), goTo(in.next[0], s))
		if in.slot%2 == 1 {
			found = a.marked(a.lastSlot(), object.Int(in.slot/2), found)
		}
		return found
	case "at":
		return a.given(a.isAnchored(in.anchor, in.members, a.position(s.at)), goTo(in.next[0], s))
	case "look":
		return a.look(s, goTo(in.next[0], s))
	case "atomic":
		return a.atomic(s, goTo)
	}
	return goTo(in.next[0], s)
}

func (a *automaton) run(s state, goTo func(int, state) outcome) outcome {
	in, longer, stops := s.in, noMatch, noMatch
	if s.at < a.reach && s.taken != in.most {
		test := characterTest{in.members, s.at}
		if a.tests[test] == nil {
			a.tests[test] = a.admits(a.position(s.at), in.members)
		}
		if a.tests[test] != object.False {
			next := s.advancedTo(s.at + 1)
			next.taken = counted(s.taken, in)
			longer = a.given(a.tests[test], goTo(in.next[0]-1, next))
		}
	}
	if s.taken >= in.least {
		stops = goTo(in.next[0], state{at: s.at, turns: s.turns})
	}
	return a.preferring(in.greedy, longer, stops)
}

// counted returns a count plus one. Without an upper limit, all counts from the least on are alike.
func counted(n int, in *instruction) int {
	if in.most == unlimited {
		return min(n+1, in.least)
	}
	return n + 1
}

func (s state) advancedTo(at int) state {
	if at != s.at {
		s.at, s.turns.stalled = at, [mostNested]bool{}
	}
	return s
}

func (a *automaton) turn(s state, goTo func(int, state) outcome) outcome {
	in, again, after, top := s.in, s, s, s.turns.depth-1
	count := int(s.turns.counts[top])
	again.turns.counts[top], again.turns.stalled[top] = int32(counted(count, in)), in.mayStall && count >= in.least
	after.turns.counts[top], after.turns.stalled[top], after.turns.depth = 0, false, top
	switch {
	case count < in.least:
		return goTo(in.next[0], again)
	case count == in.most || s.turns.stalled[top]:
		return goTo(in.next[1], after)
	}
	return a.preferring(in.greedy, goTo(in.next[0], again), goTo(in.next[1], after))
}

func (a *automaton) look(s state, rest outcome) outcome {
	c, at := a.c, s.at-s.in.back
	inner := a.given(c.AtMost(object.Zero, a.position(at)), a.from(s.in.inner, 0, state{at: at}, false))
	if !s.in.wanted {
		return a.given(c.Not(inner.fits), rest)
	}
	return a.then(inner, rest)
}

func (a *automaton) atomic(s state, goTo func(int, state) outcome) outcome {
	c, inner, rest := a.c, a.from(s.in.inner, 0, state{at: s.at}, false), noMatch
	if inner.fits == object.False {
		return noMatch
	}
	ends := c.IntTerm(inner.marks[1]).Bounds().Meet(term.Between(int64(s.at), int64(a.reach)))
	first, _ := ends.Lo()
	last, _ := ends.Hi()
	for end := int(last); end >= int(first); end-- {
		rest = a.choose(c.AtMost(inner.marks[1], object.Int(end)), goTo(s.in.next[0], s.advancedTo(end)), rest)
	}
	return a.then(inner, rest)
}

// then returns the outcome of one match after another.
func (a *automaton) then(first, rest outcome) outcome {
	for _, slot := range slices.Sorted(maps.Keys(first.marks)) {
		if slot != 1 {
			rest = a.marked(slot, first.marks[slot], rest)
		}
	}
	return a.given(first.fits, rest)
}

// marked sets a mark, unless the rest of the match sets it again.
func (a *automaton) marked(slot int, mark object.Value, rest outcome) outcome {
	if rest.fits == object.False {
		return noMatch
	}
	if later, isSet := rest.marks[slot]; isSet {
		mark = a.c.Choose(a.isUnset(later), mark, later)
	}
	rest.marks = maps.Clone(rest.marks)
	rest.marks[slot] = mark
	return rest
}

func (a *automaton) given(cond object.Value, rest outcome) outcome {
	return outcome{a.c.And(cond, rest.fits), rest.marks}
}

func (a *automaton) preferring(isFirst bool, first, second outcome) outcome {
	if !isFirst {
		first, second = second, first
	}
	return a.either(first, second)
}

// either returns the first outcome if it is a match, and else the second.
func (a *automaton) either(first, second outcome) outcome {
	return outcome{a.c.Or(first.fits, second.fits), a.choose(first.fits, first, second).marks}
}

func (a *automaton) choose(cond object.Value, yes, no outcome) outcome {
	chosen := outcome{a.c.Choose(cond, yes.fits, no.fits), yes.marks}
	switch {
	case cond == object.False || yes.fits == object.False:
		chosen.marks = no.marks
	case cond != object.True && no.fits != object.False:
		chosen.marks = map[int]object.Value{}
		for slot := range a.lastSlot() + 1 {
			if x, y := yes.marks[slot], no.marks[slot]; x != nil || y != nil {
				chosen.marks[slot] = a.c.Choose(cond, cmp.Or[object.Value](x, unset), cmp.Or[object.Value](y, unset))
			}
		}
	}
	return chosen
}

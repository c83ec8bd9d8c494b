package text

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// This file approximates a match on text of any length: there is none, or its groups have what the pattern promises.

// someMatch returns the marks of a match whose groups are anywhere in the text, or nil. Each group has its
// least width, and they take part as they can; those that are sure always do.
func (s *subject) someMatch(code patternCode, widths, sure []object.Value) []object.Value {
	c := s.c
	if c.Holds(c.EqualInts(c.SomeCount(), object.Zero)) {
		return nil
	}
	takesPart := slices.Repeat([]object.Value{object.True}, s.groups)
	if code.has("unknown") {
		code.markAnyPart(c, object.True, takesPart)
	} else {
		code.markTakingPart(c, object.True, takesPart)
	}
	marks, possible := s.blankMarks(), object.True
	for group, present := range takesPart {
		begin := s.start
		if group > 0 {
			begin = c.SomeCount()
		}
		end := c.Add(c.Add(begin, widths[group]), c.SomeCount())
		if slices.Contains(sure, object.Value(object.Int(group))) {
			present = object.True
		}
		marks[2*group], marks[2*group+1] = c.Choose(present, begin, object.MinusOne), c.Choose(present, end, object.MinusOne)
		possible = c.And(possible, c.Whenever(present, c.AtMost(end, s.n)))
	}
	c.AssumeAll(c.And(possible, c.AtMost(s.leastEnd, marks[1])))
	if s.groups == 1 { // Such a pattern mostly validates the text, and its match is never read.
		pointsOf(c, s.between(marks[0], marks[1])).promiseGroup(code, 0)
	}
	last := c.SomeCount()
	marks[len(marks)-1] = c.Choose(c.Less(last, object.Int(s.groups)), last, object.Zero)
	return marks
}

// markTakingPart says of each group whether it lies on an arbitrary way through the code.
func (code patternCode) markTakingPart(c *object.Context, entered object.Value, takesPart []object.Value) {
	reached := slices.Repeat([]object.Value{object.False}, len(code)+1)
	reached[0] = entered
	reach := func(pc int, cond object.Value) { reached[pc] = c.Or(reached[pc], cond) }
	for pc := 0; pc < len(code); pc++ {
		in, here := &code[pc], reached[pc]
		switch in.kind {
		case "fork", "if":
			first := c.EqualInts(c.SomeCount(), object.Zero)
			reach(in.next[0], c.And(here, first))
			reach(in.next[1], c.And(here, c.Not(first)))
			continue
		case "turn": // Each turn may go another way.
			code[pc:in.next[1]].markAnyPart(c, here, takesPart)
			pc = in.next[1] - 1
			reach(pc+1, here)
			continue
		case "save":
			takesPart[in.slot/2] = here
		case "atomic":
			in.inner.markTakingPart(c, here, takesPart)
		case "look":
			in.inner.markAnyPart(c, here, takesPart)
		}
		reach(in.next[0], here)
	}
}

func (code patternCode) markAnyPart(c *object.Context, entered object.Value, takesPart []object.Value) {
	for _, in := range code {
		if in.kind == "save" && in.slot%2 == 1 {
			takesPart[in.slot/2] = c.And(entered, c.Less(object.Zero, c.SomeCount()))
		}
		in.inner.markAnyPart(c, entered, takesPart)
	}
}

// promiseGroup assumes what is true of the text of a group.
func (p *points) promiseGroup(code patternCode, number int) {
	c := p.c
	group, _ := code.group(number)
	sets, ok := group.allSets()
	if !ok || code.has("unknown") {
		return
	}
	holds := object.True
	if most := group.widest(); most != unlimited {
		holds = c.AtMost(p.n, object.Int(most))
	}
	if members := unionOfSets(c, sets); members != object.None {
		holds = c.And(holds, p.all(characterSetTest(c, members)))
	}
	if opening := group.opening(c); opening != object.None && len(sets) > 1 {
		holds = c.And(holds, p.admits(object.Zero, opening))
	}
	c.AssumeAll(c.And(holds, p.followsSeparators(group, sets)))
}

// alphabetOf returns the code points that a group may hold, or nil if they are many.
func (code patternCode) alphabetOf(c *object.Context, number int) (letters []rune) {
	group, _ := code.group(number)
	sets, ok := group.allSets()
	if !ok || code.has("unknown") {
		return nil
	}
	for _, set := range sets {
		for first, last := range membersOf(c, set).Ranges() {
			if last-first > object.MostLetters {
				return nil
			}
			for letter := first; letter <= last; letter++ {
				letters = append(letters, rune(letter))
			}
		}
		if letters = object.Letters(letters); len(letters) > object.MostLetters {
			return nil
		}
	}
	return letters
}

// followsSeparators says what comes after each character of a set that one instruction alone takes from, and never last.
func (p *points) followsSeparators(s stretch, sets []object.Value) object.Value {
	const mostSets = 4
	c, holds := p.c, object.True
	for pc := s.from; pc < s.to && len(sets) <= mostSets; pc++ {
		in := &s.code[pc]
		if in.kind == "atomic" {
			holds = c.And(holds, p.followsSeparators(in.inner.whole(), sets))
		}
		isApart := func(other object.Value) bool { return !setsOverlap(c, in.members, other) }
		if in.kind != "set" || len(slices.DeleteFunc(slices.Clone(sets), isApart)) != 1 {
			continue
		}
		following, mayEnd, _ := s.nextSets(pc+1, false)
		if members := unionOfSets(c, following); len(following) > 0 && !mayEnd && members != object.None {
			isSeparator, follows := characterSetTest(c, in.members), characterSetTest(c, members)
			holds = c.And(holds, c.EveryIndex(p.n, func(i object.Value) object.Value {
				return c.Whenever(isSeparator(c, p.at(i)), p.has(c.Add(i, object.One), follows))
			}))
		}
	}
	return holds
}

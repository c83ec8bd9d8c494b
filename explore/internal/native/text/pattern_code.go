package text

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// This file reads the code of a pattern, which prelude/stdlib/re/_code.py specifies, and tells what it
// shows without any text: which characters may come next, and which at all.

type patternCode []instruction

// instruction has the fields that its kind uses.
type instruction struct {
	kind    string
	members object.Value
	// least and most count the characters of a set or a run, or the turns of a repetition.
	least, most      int
	greedy, mayStall bool
	// next lists where it may go on, in the order of the code.
	next []int
	slot int
	// anchor is the kind of an "at".
	anchor string
	inner  patternCode
	back   int
	wanted bool
}

const unlimited = -1

func readCode(c *object.Context, listed object.Value) patternCode {
	items := c.SequenceIn(listed).Items(c)
	code := make(patternCode, len(items))
	for pc, item := range items {
		fields := object.Operand[*object.Tuple](item).Items(c)
		number := func(at int) int {
			if fields[at] == object.None {
				return unlimited
			}
			return int(object.Operand[object.Int](fields[at]))
		}
		in := instruction{kind: fields[0].(*object.Str).Name(), next: []int{pc + 1}}
		switch in.kind {
		case "set":
			in.members, in.least, in.most = fields[1], 1, 1
		case "run":
			in.members, in.least, in.most, in.greedy = fields[1], number(2), number(3), fields[4] == object.True
		case "fork":
			in.next = []int{pc + number(1), pc + number(2)}
		case "jump":
			in.next = []int{pc + number(1)}
		case "turn":
			in.slot, in.least, in.most, in.greedy, in.mayStall = number(1), number(2), number(3), fields[4] == object.True, fields[5] == object.True
			in.next = append(in.next, pc+number(6))
		case "if":
			in.next = append(in.next, pc+number(2))
		case "save", "count":
			in.slot = number(1)
		case "at":
			in.anchor, in.members = fields[1].(*object.Str).Name(), fields[2]
		case "look":
			in.inner, in.back, in.wanted = readCode(c, fields[1]), number(2), fields[3] == object.True
		case "atomic":
			in.inner = readCode(c, fields[1])
		}
		code[pc] = in
	}
	return code
}

func (in *instruction) takesCharacters() bool { return in.kind == "set" || in.kind == "run" }

// has reports whether an instruction is of one of the kinds, at any depth.
func (code patternCode) has(kinds ...string) bool {
	return slices.ContainsFunc(code, func(in instruction) bool { return slices.Contains(kinds, in.kind) || in.inner.has(kinds...) })
}

// stretch is the instructions from one place in a code up to another. No jump leaves it but to its end.
type stretch struct {
	code     patternCode
	from, to int
}

func (code patternCode) whole() stretch { return stretch{code, 0, len(code)} }

// group returns the instructions between the marks of a group, wherever it lies.
func (code patternCode) group(number int) (stretch, bool) {
	if number == 0 {
		return code.whole(), true
	}
	saves := func(slot int) int {
		return slices.IndexFunc(code, func(in instruction) bool { return in.kind == "save" && in.slot == slot })
	}
	if opens := saves(2 * number); opens >= 0 {
		return stretch{code, opens + 1, saves(2*number + 1)}, true
	}
	for _, in := range code {
		if within, ok := in.inner.group(number); ok {
			return within, true
		}
	}
	return stretch{}, false
}

func newlineSet() object.Value {
	return object.NewTuple(object.False, object.NewStr("\n\n"), object.NewStr(""), object.True)
}

// nextSets returns the sets that the next character taken from pc on may be in, and whether the end is
// reached without one. It fails if that may be any character.
//
// With beforeEnd some character is still to come, so `$` is a test of it, and other checks are not seen through.
func (s stretch) nextSets(pc int, beforeEnd bool) (sets []object.Value, mayEnd, ok bool) {
	seen := make([]bool, len(s.code)+1)
	for waiting := []int{pc}; len(waiting) > 0; {
		pc, waiting = waiting[len(waiting)-1], waiting[:len(waiting)-1]
		if known := seen[pc]; known || pc == s.to {
			seen[pc] = true
			continue
		}
		seen[pc] = true
		in, passes := &s.code[pc], true
		switch kind := in.kind; {
		case in.takesCharacters():
			sets, passes = append(sets, in.members), in.least == 0
		case kind == "at" && beforeEnd && in.anchor == "Z":
			passes = false
		case kind == "at" && beforeEnd && in.anchor[0] == '$':
			sets, passes = append(sets, newlineSet()), false
		case kind == "atomic":
			inner, mayBeEmpty, ok := in.inner.whole().nextSets(0, beforeEnd)
			if !ok || mayBeEmpty && beforeEnd {
				return nil, true, false
			}
			sets, passes = append(sets, inner...), mayBeEmpty
		case kind == "again", kind == "unknown", beforeEnd && (kind == "at" || kind == "look" || in.mayStall):
			return nil, true, false
		}
		if passes {
			waiting = append(waiting, in.next...)
		}
	}
	return sets, seen[s.to], true
}

// opening returns a set that holds the first character of every match, or None.
func (s stretch) opening(c *object.Context) object.Value {
	switch sets, mayBeEmpty, ok := s.nextSets(s.from, false); {
	case !ok || mayBeEmpty || s.code.has("unknown"):
		return object.None
	case len(sets) == 1:
		return sets[0]
	default:
		return unionOfSets(c, sets)
	}
}

// allSets returns the set of each instruction that takes characters. It fails if some have none.
func (s stretch) allSets() (sets []object.Value, ok bool) {
	for _, in := range s.code[s.from:s.to] {
		switch {
		case in.takesCharacters():
			sets = append(sets, in.members)
		case in.kind == "atomic":
			inner, ok := in.inner.whole().allSets()
			if !ok {
				return nil, false
			}
			sets = append(sets, inner...)
		case in.kind == "again", in.kind == "unknown":
			return nil, false
		}
	}
	return sets, true
}

// widest returns a number of characters that no match exceeds, or unlimited.
func (s stretch) widest() (total int) {
	for _, in := range s.code[s.from:s.to] {
		most := in.most
		if in.kind == "atomic" {
			most = in.inner.whole().widest()
		}
		if most == unlimited || in.kind == "turn" || in.kind == "again" || in.kind == "unknown" {
			return unlimited
		}
		total += most
	}
	return total
}

// givesBack reports whether a match may need another end of a run than the first that is tried.
//
// A shorter greedy run is followed by one of its own characters. If nothing after it takes those, it can
// only end the match there, as the longer one would have done already.
func (code patternCode) givesBack(c *object.Context, pc int) bool {
	run := &code[pc]
	if run.least == run.most || !run.greedy {
		return run.least != run.most
	}
	sets, _, ok := code.whole().nextSets(pc+1, true)
	return !ok || slices.ContainsFunc(sets, func(other object.Value) bool { return setsOverlap(c, run.members, other) })
}

// hasFewWays reports whether the only choices in the code are forks, and few ways lead through those.
func (code patternCode) hasFewWays(c *object.Context) bool {
	const mostWays = 8
	ways := append(make([]int, len(code)), 1)
	for pc, in := range slices.Backward(code) {
		if !slices.Contains([]string{"fork", "jump", "set", "run", "save", "at"}, in.kind) || in.kind == "run" && code.givesBack(c, pc) {
			return false
		}
		for _, next := range in.next {
			ways[pc] = min(ways[pc]+ways[next], mostWays+1)
		}
	}
	return ways[0] <= mostWays
}

// needsOneCharacter reports whether there is a match wherever the first character suits.
func (code patternCode) needsOneCharacter() bool {
	least := 1
	for _, in := range code {
		if in.kind == "save" {
			continue
		}
		if !in.takesCharacters() || in.least != least {
			return false
		}
		least = 0
	}
	return least == 0
}

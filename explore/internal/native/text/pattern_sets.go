package text

import (
	"fmt"
	"slices"
	"sync"
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// This file compares and joins the sets of characters of the module re; see characterSetTest.

// knownSets holds the results of membersOf, by the text of the set.
var knownSets sync.Map

// membersOf returns the code points that a set admits. It tests one from each stretch in which none differ.
func membersOf(c *object.Context, set object.Value) *term.Set {
	fields := object.Operand[*object.Tuple](set).Items(c)
	ranges, categories := fields[1].(*object.Str).Runes(), fields[2].(*object.Str).Runes()
	key := fmt.Sprint(fields[0] == object.True, ranges, categories, fields[3] == object.True)
	if members, ok := knownSets.Load(key); ok {
		return members.(*term.Set)
	}
	starts := []int64{0, unicode.MaxRune + 1}
	for _, r := range ranges {
		starts = append(starts, int64(r), int64(r)+1)
	}
	if len(categories) > 0 {
		for r := range int64(unicode.MaxASCII + 2) {
			starts = append(starts, r)
		}
		for _, class := range [...]trait{alphabetic, numeric, decimal, whitespace} {
			for _, piece := range class().Pieces() {
				starts = append(starts, piece.First)
			}
		}
	}
	starts = slices.Compact(slices.Sorted(slices.Values(starts)))
	admits, pieces := characterSetTest(c, set), make(term.Pieces, len(starts)-1)
	for i := range pieces {
		if pieces[i].First, pieces[i].Last = starts[i], starts[i+1]-1; admits(c, object.Int(starts[i])) == object.True {
			pieces[i].Constant = 1
		}
	}
	members, _ := knownSets.LoadOrStore(key, pieces.Preimage(term.SetBetween(1, 1)))
	return members.(*term.Set)
}

func setsOverlap(c *object.Context, a, b object.Value) bool {
	both, _ := c.Terms.Sets().Split(membersOf(c, a), membersOf(c, b))
	return !both.IsEmpty()
}

// unionOfSets returns a short set that admits just what some of the sets do, or else None.
func unionOfSets(c *object.Context, united []object.Value) object.Value {
	const maxRanges = 12
	sets, everything := c.Terms.Sets(), c.Terms.Sets().Between(0, unicode.MaxRune)
	left := everything
	var categories []rune
	for _, set := range united {
		fields := object.Operand[*object.Tuple](set).Items(c)
		if fields[0] == object.False && fields[3] == object.False { // its categories are Unicode's, and stay by name
			categories = append(categories, fields[2].(*object.Str).Runes()...)
			set = object.NewTuple(object.False, fields[1], object.NewStr(""), object.False)
		}
		_, left = sets.Split(left, membersOf(c, set))
	}
	_, members := sets.Split(everything, left)
	if members.RangeCount() > maxRanges || left.IsEmpty() {
		return object.None
	}
	var ranges []rune
	for lo, hi := range members.Ranges() {
		ranges = append(ranges, rune(lo), rune(hi))
	}
	categories = slices.Compact(slices.Sorted(slices.Values(categories)))
	return object.NewTuple(object.False, object.StrOfRunes(ranges), object.StrOfRunes(categories), object.False)
}

package fuzz

import (
	"cmp"
	"math/big"
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
)

// mutate returns a value of the same shape with one change, or nil.
func (f *Fuzzer) mutate(v *value, depth int) *value {
	switch {
	case v.Kind == input.Text:
		return v.ofRunes(entry.EditText(f.random, v.runes, f.someWord))
	case v.Kind == input.Number:
		return v.ofNumber(f.nudged(v.number))
	case v.Kind == input.Repeated && (len(v.parts) == 0 || f.oneIn(2)):
		return v.join(f.rearranged(v, depth))
	case len(v.parts) == 0:
		return f.makeOf(v.kind, depth)
	}
	at := f.random.IntN(len(v.parts))
	if other := f.random.IntN(len(v.parts)); size(v.parts[other]) > size(v.parts[at]) {
		at = other
	}
	part, changed := v.part(at), v.parts[at]
	switch {
	case changed != nil && part.Optional && f.oneIn(6):
		changed = nil
	case changed != nil && (changed.Write != nil && !f.oneIn(4) || (changed.Kind == input.Text || changed.Kind == input.Number) && f.oneIn(2)):
		changed = f.mutate(changed, depth+1)
	default:
		changed = cmp.Or(f.relative(v, at), f.make(part.Shape, depth+1))
	}
	return v.join(with(v.parts, at, changed))
}

func size(v *value) int {
	if v == nil {
		return 0
	}
	return len(v.text)
}

// relative sometimes returns a value for a part that comes from one beside it, as code often compares the two.
func (f *Fuzzer) relative(v *value, at int) *value {
	if !f.oneIn(4) {
		return nil
	}
	other := pick(f, v.parts)
	for other != nil && len(other.parts) > 0 && !f.oneIn(3) {
		other = pick(f, other.parts)
	}
	if other == nil {
		return nil
	}
	k := f.kindOf(v.part(at).Shape)
	if k.Kind == input.Union {
		k = f.kindOf(pick(f, k.Parts).Shape)
	}
	switch {
	case k.shape == other.shape || k.Kind == input.Text && k.Class == other.Class && other.Kind == input.Text:
		return other
	case k.Kind == input.Number && other.Kind == input.Number:
		return k.ofNumber(other.number)
	case k.Kind == input.Number:
		return k.ofNumber(numberOf(int64(len(other.runes) + len(other.parts))))
	}
	return nil
}

// rearranged returns the parts of a container with one item more or less, or with one moved.
func (f *Fuzzer) rearranged(v *value, depth int) []*value {
	rounds := slices.Collect(slices.Chunk(v.parts, len(v.Parts)))
	added := f.makeRound(v.kind, depth)
	if n := f.random.IntN(5); n < 3 && len(rounds) > 0 {
		at := f.random.IntN(len(rounds))
		if added = rounds[at]; n < 2 {
			rounds = with(rounds, at)
		}
		if n == 0 {
			added = nil
		}
	}
	return slices.Concat(slices.Insert(rounds, f.random.IntN(len(rounds)+1), added)...)
}

// reduce returns a value of the same shape that is likely simpler, or nil.
func (f *Fuzzer) reduce(v *value) *value {
	switch {
	case v.Kind == input.Text:
		from, to := entry.Stretch(f.random, v.runes)
		return v.ofRunes(slices.Concat(v.runes[:from], v.runes[to:]))
	case v.Kind == input.Number:
		return v.ofNumber(big.NewFloat(float64(f.random.IntN(4) - 1)))
	case len(v.parts) == 0:
		return nil
	}
	at := f.random.IntN(len(v.parts))
	switch part := v.part(at); {
	case v.Kind == input.Repeated && f.oneIn(2):
		at -= at % len(v.Parts)
		return v.join(slices.Concat(v.parts[:at], v.parts[at+len(v.Parts):]))
	case v.parts[at] == nil || part.Optional && f.oneIn(2):
		return v.join(with(v.parts, at, nil))
	case f.oneIn(6):
		return v.join(with(v.parts, at, f.make(part.Shape, deepest)))
	}
	return v.join(with(v.parts, at, f.reduce(v.parts[at])))
}

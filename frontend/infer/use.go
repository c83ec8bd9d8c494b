package infer

import (
	"slices"
	"strings"
)

// kind is a type that a use can speak for. On a tie the earlier one wins.
type kind uint8

const (
	intKind kind = iota
	listKind
	strKind
	dictKind
	setKind
	floatKind
	boolKind
	tupleKind
	callableKind
	kindCount
)

// The weights of evidence.
const (
	weak   = 1 // many types would do
	likely = 4
	strong = 16 // any other type would raise
)

// Use is what the source shows of one value. A nil *Use shows nothing.
type Use struct {
	score [kindCount]int
	// declared and stored are what it is known to hold: annotations, and the kinds of displays.
	declared []string
	stored   []kind
	sources  []*Use   // values that are stored in it
	globals  []string // names that are stored in it, and are no local variables
	peers    []*Use   // values that probably have its type
	// optional says that None is stored in it.
	optional, testedForNone bool
	// unsure says that something without an annotation is stored in it.
	unsure bool
	// character says that it is treated as a string of length one.
	character  bool
	attributes []string
	item, key  *Use
	parts      []*Use // of a tuple that is unpacked

	file *File
}

func (u *Use) suggest(weight int, kinds ...kind) {
	for _, k := range kinds {
		if u != nil {
			u.score[k] += weight
		}
	}
}

func (u *Use) child(slot **Use) *Use {
	if *slot == nil {
		*slot = &Use{file: u.file}
	}
	return *slot
}

// Item returns the use of a container's items, or of a dict's values.
func (u *Use) Item() *Use {
	if u == nil {
		return nil
	}
	return u.child(&u.item)
}

// Key returns the use of a dict's keys.
func (u *Use) Key() *Use {
	if u == nil {
		return nil
	}
	return u.child(&u.key)
}

// Part returns the use of a tuple's nth item.
func (u *Use) Part(n int) *Use {
	if u != nil && n < len(u.parts) {
		return u.parts[n]
	}
	return u.Item()
}

func link(a, b *Use) {
	if a != nil && b != nil && a != b && !slices.Contains(a.peers, b) {
		a.peers, b.peers = append(a.peers, b), append(b.peers, a)
	}
}

// Unknown is the guess for a value that is used as an object of no class in the file.
const Unknown = "..."

// Annotation returns the best guess, which is int where nothing shows.
func (u *Use) Annotation() string { return orInt(u.render(nil)) }

func orInt(text string) string {
	if text == "" || text == "None" {
		return strings.TrimSuffix("int | "+text, " | ")
	}
	return text
}

// render returns "" if nothing shows. Open holds the uses that are being rendered.
func (u *Use) render(open []*Use) string {
	const deepest = 8
	if u == nil || len(open) > deepest || slices.Contains(open, u) {
		return ""
	}
	open = append(open, u)
	var options []string
	for _, held := range u.held() {
		options = append(options, held.declared...)
		for _, k := range held.stored {
			options = append(options, merged(u, held).spell(k, open))
		}
	}
	if len(options) == 0 {
		options = []string{u.byEvidence(open)}
	}
	if u.MayBeNone() || u.testedForNone && len(u.declared) == 0 {
		options = append(options, "None")
	}
	return union(options)
}

func union(options []string) string {
	var distinct []string
	for _, option := range options {
		if option != "" && !slices.Contains(distinct, option) {
			distinct = append(distinct, option)
		}
	}
	if slices.Contains(distinct, Unknown) {
		return Unknown
	}
	return strings.Join(distinct, " | ")
}

// closure returns u and what can be reached from it, nearest first.
func (u *Use) closure(next func(*Use) []*Use) []*Use {
	reached := []*Use{u}
	for at := 0; at < len(reached); at++ {
		for _, v := range next(reached[at]) {
			if !slices.Contains(reached, v) {
				reached = append(reached, v)
			}
		}
	}
	return reached
}

// merged returns a use that has the evidence of all those given.
func merged(uses ...*Use) *Use {
	all := &Use{file: uses[0].file}
	for _, u := range uses {
		for k, score := range u.score {
			all.score[k] += score
		}
		all.attributes = append(all.attributes, u.attributes...)
		if len(u.parts) > len(all.parts) {
			all.parts = u.parts
		}
		all.Item().absorb(u.item)
		all.Key().absorb(u.key)
	}
	return all
}

func (u *Use) absorb(other *Use) {
	if other != nil {
		u.sources, u.peers = append(u.sources, other), append(u.peers, other)
	}
}

func (u *Use) alike() []*Use { return u.closure(func(v *Use) []*Use { return v.peers }) }

func (u *Use) byEvidence(open []*Use) string {
	group := u.alike()
	all := merged(group...)
	for k, score := range u.score {
		all.score[k] += score // its own evidence counts double
	}
	if len(all.attributes) > 0 {
		return u.file.classWith(all.attributes)
	}
	for _, peer := range group[1:] {
		if len(peer.declared) > 0 && slices.Max(u.score[:]) < strong {
			return peer.declared[0]
		}
	}
	if slices.ContainsFunc(all.Item().alike(), func(v *Use) bool { return v.character }) && all.score[strKind] > 0 {
		all.score[strKind] += likely
	}
	best := slices.Max(all.score[:])
	if best == 0 {
		return ""
	}
	return all.spell(kind(slices.Index(all.score[:], best)), open)
}

func (u *Use) spell(k kind, open []*Use) string {
	inner := func(v *Use) string { return orInt(v.render(open)) }
	switch k {
	case listKind:
		return "list[" + inner(u.item) + "]"
	case setKind:
		return "set[" + inner(u.item) + "]"
	case dictKind:
		return "dict[" + inner(u.key) + ", " + inner(u.item) + "]"
	case tupleKind:
		parts := []string{inner(u.item), "..."}
		if len(u.parts) > 0 {
			parts = nil
		}
		for _, part := range u.parts {
			parts = append(parts, inner(part))
		}
		return "tuple[" + strings.Join(parts, ", ") + "]"
	case callableKind:
		return "Callable"
	}
	return scalarNames[k]
}

var scalarNames = [kindCount]string{intKind: "int", strKind: "str", floatKind: "float", boolKind: "bool"}

// Within returns the use of a part of u, such as its Item, joined with that part of the values like u.
func (u *Use) Within(part func(*Use) *Use) *Use {
	if u == nil {
		return nil
	}
	return part(merged(u.alike()...))
}

// Width returns the number of names into which the value is unpacked, or 0.
func (u *Use) Width() int {
	if u == nil {
		return 0
	}
	return len(merged(u.alike()...).parts)
}

// Shows reports whether the source does anything with the value that only some classes allow.
func (u *Use) Shows() bool {
	return u != nil && (slices.Max(u.score[:]) >= likely || len(u.attributes) > 0)
}

// MayBeNone reports whether None is stored in the value.
func (u *Use) MayBeNone() bool {
	return slices.ContainsFunc(u.held(), func(v *Use) bool { return v.optional })
}

// Globals returns the names of the globals that are stored in the value.
func (u *Use) Globals() []string {
	if u == nil {
		return nil
	}
	return u.globals
}

// Undeclared returns u without its own annotation, for one that says nothing, such as Any.
func (u *Use) Undeclared() *Use {
	if u != nil {
		u.declared = nil
	}
	return u
}

// IsDeclared reports whether all that is stored in the value has an annotation.
func (u *Use) IsDeclared() bool {
	return len(u.sources) > 0 && !u.unsure && !slices.ContainsFunc(u.sources, func(v *Use) bool { return len(v.declared) == 0 && v != u })
}

// HoldsGuess reports whether all that is stored in the value is other values, some without an annotation.
func (u *Use) HoldsGuess() bool { return len(u.sources) > 0 && !u.unsure && !u.IsDeclared() }

// held returns u, and the values that are stored in it.
func (u *Use) held() []*Use { return u.closure(func(v *Use) []*Use { return v.sources }) }

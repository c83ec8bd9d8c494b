package tree

import (
	"slices"
	"strconv"
	"strings"

	"pinaka-go/incremental/term"
)

// python writes a condition, with `in` for a search of an input.
func python(cond *term.Term) string {
	if search, found := searchIn(cond); search != nil {
		if wanted, container := membership(search); isSimple(wanted) && !strings.Contains(container, " ") {
			if found {
				return wanted + " in " + container
			}
			return wanted + " not in " + container
		}
	}
	return term.Python(cond)
}

// isSimple reports whether an operand is a name or a literal, and so needs no brackets.
func isSimple(operand string) bool { return operand != "" && !strings.ContainsAny(operand, " [(") }

// searchIn returns the OpFirst of which cond says that it finds an index, or that it finds none, or nil.
func searchIn(cond *term.Term) (search *term.Term, found bool) {
	atom, positive := cond.Literal()
	a, b := difference(atom)
	if a == nil {
		return nil, false
	}
	// The normal forms of first < n, of first >= n and of first == n.
	switch k := atom.Args()[1].Value().Num(); {
	case atom.Op() == term.OpLe && k.Is(-1) && searches(a, b):
		return a, positive
	case k.Is(0) && searches(b, a):
		return b, !positive
	case atom.Op() == term.OpEq && k.Is(0) && searches(a, b):
		return a, !positive
	}
	return nil, false
}

func searches(first, length *term.Term) bool {
	return first.Op() == term.OpFirst && first.Args()[0] == length
}

// difference returns a and b of an atom that compares a - b with a constant, or nils.
func difference(atom *term.Term) (a, b *term.Term) {
	if atom.Op() != term.OpEq && atom.Op() != term.OpLe {
		return nil, nil
	}
	sum := atom.Args()[0]
	if sum.Op() != term.OpSum || len(sum.Args()) != 2 {
		return nil, nil
	}
	for at, coefficient := range sum.Coefs() {
		if coefficient.Is(1) && sum.Coefs()[1-at].Is(-1) {
			return sum.Args()[at], sum.Args()[1-at]
		}
	}
	return nil, nil
}

// equated returns the sides of an equation of ints or bools in both orders, or nothing. Floats are
// left out, as `in` also finds a NaN that is the same object.
func equated(t *term.Term) [][2]*term.Term {
	a, b := difference(t)
	switch {
	case t.Op() == term.OpIff, t.Op() == term.OpEq && a == nil:
		a, b = t.Args()[0], t.Args()[1]
	case t.Op() != term.OpEq || !t.Args()[1].Value().Num().Is(0):
		return nil
	}
	return [][2]*term.Term{{a, b}, {b, a}}
}

// membership returns x and xs as Python if a search is for an item of the input xs that equals x.
// Otherwise x is empty.
func membership(search *term.Term) (wanted, container string) {
	length, index, test := search.Args()[0], search.Args()[1], search.Args()[2]
	if !isLength(length) {
		return "", ""
	}
	container = length.Symbol().Container(texts(length.Args()))
	// The keys of a dict, and the members of a set, are the items of list(xs).
	isItem := func(place string) bool { return place == container+"[i]" || place == "list("+container+")[i]" }
	for _, sides := range equated(test) {
		x, item := sides[0], sides[1]
		if item.Op() != term.OpApply || item.Symbol().Cases != nil || !isLeaf(x) {
			continue
		}
		if place := writeAt(item, index, item.Symbol().Python); isItem(place) {
			return term.Python(x), container
		} else if point, ok := x.Int64(); ok && ' ' <= point && point <= '~' && item.Symbol().Role == term.CodePoint && place == "ord("+container+"[i])" {
			return strconv.QuoteRune(rune(point)), container
		}
	}
	for _, lengths := range equatedStrings(test) {
		if x, item := lengths[0], lengths[1]; isLeaf(x) && isItem(writeAt(item, index, item.Symbol().Container)) {
			return x.Symbol().Container(nil), container
		}
	}
	return "", ""
}

// equatedStrings is equated for two input strings, which it gives by their lengths.
func equatedStrings(t *term.Term) [][2]*term.Term {
	if t.Op() != term.OpAnd || len(t.Args()) != 2 {
		return nil
	}
	lengths := equated(t.Args()[0])
	mismatch, found := searchIn(t.Args()[1])
	if lengths == nil || mismatch == nil || found || !slices.Contains(lengths[0][:], mismatch.Args()[0]) {
		return nil
	}
	same, positive := mismatch.Args()[2].Literal()
	isCharacterOf := func(point, length *term.Term) bool {
		return point.Op() == term.OpApply && point.Symbol().Role == term.CodePoint && isLength(length) &&
			writeAt(point, mismatch.Args()[1], point.Symbol().Python) == "ord("+length.Symbol().Container(texts(length.Args()))+"[i])"
	}
	for _, points := range equated(same) {
		if !positive && isCharacterOf(points[0], lengths[0][0]) && isCharacterOf(points[1], lengths[0][1]) {
			return lengths
		}
	}
	return nil
}

func isLength(t *term.Term) bool { return t.Op() == term.OpApply && t.Symbol().Container != nil }

// isLeaf reports whether t is a constant, or a variable that prints as itself.
func isLeaf(t *term.Term) bool {
	return t.IsConst() || t.Op() == term.OpApply && len(t.Args()) == 0 && t.Symbol().Cases == nil
}

// writeAt writes an application with i for its last argument, or returns "" if that is not the index.
func writeAt(app, index *term.Term, write func(args []string) string) string {
	last := len(app.Args()) - 1
	if write == nil || last < 0 || app.Args()[last] != index {
		return ""
	}
	return write(append(texts(app.Args()[:last]), "i"))
}

func texts(terms []*term.Term) []string {
	all := make([]string, len(terms))
	for i, t := range terms {
		all[i] = term.Python(t)
	}
	return all
}

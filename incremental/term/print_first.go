package term

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

func (p *printer) first(t *Term) expr {
	n := p.print(t.args[0]).text
	name, pred := p.predicate(t, true)
	end := pick(t.args[0].bounds.isNatural(), n, "max("+n+", 0)")
	p.nodes += len(n) / 8 // it is written twice
	return expr{"next((" + name + " for " + name + " in range(" + n + ") if " + pred.at(precOr) + "), " + end + ")", precAtom}
}

// quantifier prints that an OpFirst finds an index, or that it does not.
func (p *printer) quantifier(first *Term, found bool) expr {
	n := p.print(first.args[0]).text
	name, pred := p.predicate(first, found)
	return expr{pick(found, "any(", "all(") + pred.text + " for " + name + " in range(" + n + "))", precAtom}
}

// quantifierIn recognises the normal forms of "First < n" and of its negation. It returns the
// OpFirst, and whether the comparison holds when that finds an index.
func quantifierIn(comparison *Term, subject *form) (first *Term, found bool) {
	k := comparison.args[1].num
	for i, atom := range subject.atoms {
		sign := subject.coefs[i]
		if atom.op != OpFirst || !sign.Abs().Is(1) {
			continue
		}
		// The comparison is on sign * (First - n), against k - rest.
		rest := new(form).add(one, comparison.args[0]).add(sign.Neg(), atom).add(sign, atom.args[0])
		switch limit := k.Sub(rest.offset); {
		case len(rest.atoms) > 0:
		case comparison.op == OpLe && sign.Is(1) && limit.Is(-1):
			return atom, true
		case limit.Is(0) && pick(comparison.op == OpLe, sign.Is(-1), atom.args[0].bounds.isNatural()):
			return atom, false
		}
	}
	return nil, false
}

// predicate names the index of an OpFirst, and prints its body or the negation.
func (p *printer) predicate(first *Term, positive bool) (name string, body expr) {
	if p.takenNames == nil {
		p.takenNames = namesIn(p.root)
	}
	for n := 0; name == "" || p.takenNames[name]; n++ {
		name = string("ijk"[n%3]) + pick(n < 3, "", strconv.Itoa(n/3))
	}
	outer := p.indexNames
	p.indexNames = map[*Term]string{}
	maps.Copy(p.indexNames, outer)
	p.indexNames[first.args[1]], p.takenNames[name] = name, true
	body = p.signed(first.args[2], positive)
	p.indexNames, p.takenNames[name] = outer, false
	return name, body
}

// namesIn returns every word that the symbols of t print, so that no index hides one.
func namesIn(t *Term) map[string]bool {
	names := map[string]bool{}
	Walk(func(u *Term) bool {
		if u.op != OpApply {
			return true
		}
		args := slices.Repeat([]string{"0"}, len(u.args))
		text := written(u.symbol, args).text
		for _, k := range casesOf(u.symbol) {
			text += " " + u.symbol.Cases(args, k)
		}
		for _, word := range strings.FieldsFunc(text, func(r rune) bool { return !isWordRune(r) }) {
			names[word] = true
		}
		return true
	}, t)
	return names
}

func isWordRune(r rune) bool { return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) }

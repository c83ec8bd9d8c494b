package term

import (
	"strconv"
	"strings"
)

// sum prints what is added before what is subtracted.
func (p *printer) sum(f *form) expr {
	var added, subtracted []expr
	put := func(k Num, part expr) {
		if k.Sign() > 0 {
			added = append(added, part)
		} else {
			subtracted = append(subtracted, part)
		}
	}
	for i, atom := range f.atoms {
		part := p.print(atom)
		if k := f.coefs[i].Abs(); !k.Is(1) {
			part = expr{k.String() + " * " + part.at(precUnary), precMul}
		}
		put(f.coefs[i], part)
	}
	if !f.offset.Is(0) {
		put(f.offset, expr{f.offset.Abs().String(), precAtom})
	}
	result := expr{"0", precAtom}
	switch {
	case len(added) > 0:
		result, added = added[0], added[1:]
	case len(f.atoms) > 0 && !f.coefs[0].Is(-1):
		result, subtracted = expr{"-" + subtracted[0].text, precMul}, subtracted[1:]
	case len(subtracted) > 0:
		result, subtracted = expr{"-" + subtracted[0].at(precUnary), precUnary}, subtracted[1:]
	}
	for i, part := range append(added, subtracted...) {
		result = expr{result.at(precAdd) + pick(i < len(added), " + ", " - ") + part.at(precMul), precAdd}
	}
	return result
}

// comparison prints an OpEq or OpLe, or its negation, with no subtraction on the left.
func (p *printer) comparison(t *Term, positive bool) expr {
	subject, k := t.args[0], t.args[1].num
	if cases := casesOf(subject.symbol); len(cases) > 0 {
		return p.selection(t, cases, positive)
	}
	whole := new(form).add(one, subject)
	if first, found := quantifierIn(t, whole); first != nil {
		return p.quantifier(first, found == positive)
	}
	operator := pick(positive, " == ", " != ")
	if t.op == OpLe && k.Sign() < 0 {
		operator, k = pick(positive, " < ", " >= "), k.Add(one)
	} else if t.op == OpLe {
		operator = pick(positive, " <= ", " > ")
	}
	left, right := form{offset: whole.offset}, form{offset: k}
	for i, atom := range whole.atoms {
		pick(whole.coefs[i].Sign() > 0, &left, &right).addAtom(whole.coefs[i].Abs(), atom)
	}
	a, b := p.sum(&left).at(precBitOr), p.sum(&right).at(precBitOr)
	if x, y := asCharacter(&left, a), asCharacter(&right, b); x != "" && y != "" && len(whole.atoms) > 0 {
		a, b = x, y
	}
	return expr{a + operator + b, precCompare}
}

// asCharacter returns the character whose code point a printed form is, or "".
func asCharacter(f *form, text string) string {
	if point, ok := NumValue(f.offset).Int64(); len(f.atoms) == 0 && ok && ' ' <= point && point <= '~' {
		return strconv.QuoteRune(rune(point))
	}
	if len(f.atoms) == 1 && f.offset.Is(0) && f.coefs[0].Is(1) && f.atoms[0].symbol != nil && f.atoms[0].symbol.Role == CodePoint && strings.HasPrefix(text, "ord(") {
		return text[len("ord(") : len(text)-1]
	}
	return ""
}

// selection prints a comparison on a symbol with Cases as the cases in which it holds.
func (p *printer) selection(t *Term, cases []int, positive bool) expr {
	app := t.args[0]
	args := p.texts(app.args)
	var holding, failing []expr
	for _, k := range cases {
		list := pick(Compute(t.op, IntValue(int64(k)), t.args[1].Value()).Bool() == positive, &holding, &failing)
		*list = append(*list, parse(app.symbol.Cases(args, k)))
	}
	switch {
	case len(holding) == 1 && (len(failing) > 1 || positive):
		return holding[0]
	case len(failing) == 1:
		return negate(failing[0])
	}
	texts := make([]string, len(holding))
	for i, e := range holding {
		texts[i] = e.at(precOr)
	}
	return expr{strings.Join(texts, " or "), precOr}
}

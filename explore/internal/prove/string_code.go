package prove

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// coder numbers all strings, one to one, so that their equality needs no quantifier and a string can be
// the operand of a function. A character has its code point, and another constant a negative number.
// Of any other code the solver knows only that the same expression gives the same one.
type coder struct {
	context   *object.Context
	terms     *term.Table
	constants map[string]int64
	// size and point are the length and the code points of the string with a code.
	size, point *term.Symbol
}

func newCoder(c *object.Context) *coder {
	t := c.Terms
	return &coder{
		context: c, terms: t, constants: map[string]int64{},
		size:  t.Declare(term.Symbol{Name: "<size>", Arity: 1, Sort: term.Int, Range: term.AtLeast(0)}),
		point: t.Declare(term.Symbol{Name: "<point>", Arity: 2, Sort: term.Int, Range: term.Between(0, unicode.MaxRune)}),
	}
}

// decoded returns the string that has a code.
func (k *coder) decoded(code *term.Term) *object.Str {
	return k.context.StrOfView(object.NewView(k.terms.Apply(k.size, code), object.IntType, func(_ *object.Context, i *term.Term) object.Value {
		return object.IntOf(k.terms.Apply(k.point, code, i))
	}))
}

// Code implements object.Coder.
func (k *coder) Code(s *object.Str) *term.Term {
	t := k.terms
	if s = s.Forced(k.context); s.IsConcrete() {
		return k.ofConstant(s.Runes())
	}
	view, index := s.View(k.context), t.Var("<offset>", term.Int)
	return k.ofView(view.Len(), k.context.IntTerm(view.At(k.context, index)), index)
}

func (k *coder) ofConstant(runes []rune) *term.Term {
	if len(runes) == 1 {
		return k.terms.Int(int64(runes[0]))
	}
	text := fmt.Sprint(runes) // as a Go string, all surrogates would be alike
	if k.constants[text] == 0 {
		k.constants[text] = -1 - int64(len(k.constants))
	}
	return k.terms.Int(k.constants[text])
}

// ofView returns the code of the string with a length, and a code point at each index.
func (k *coder) ofView(length, point, index *term.Term) *term.Term {
	const longestConstant = 64
	t := k.terms
	given := func(of, atom, value *term.Term) *term.Term {
		return t.Substitute(of, map[*term.Term]*term.Term{atom: value})
	}
	varies := func(u *term.Term) bool { return slices.Contains(term.Applications(u), index) }
	if point.Symbol() == k.point && point.Args()[1] == index && length == t.Apply(k.size, point.Args()[0]) {
		return point.Args()[0]
	}
	if point.Op() == term.OpIte && !varies(point.Args()[0]) {
		cond := point.Args()[0]
		atom, positive := cond.Literal()
		return t.Ite(cond,
			k.ofView(given(length, atom, t.Bool(positive)), point.Args()[1], index),
			k.ofView(given(length, atom, t.Bool(!positive)), point.Args()[2], index))
	}
	if n, ok := length.Int64(); ok && n == 1 {
		return given(point, index, t.Int(0))
	} else if ok && n <= longestConstant {
		var runes []rune
		for at := range n {
			if r, known := given(point, index, t.Int(at)).Int64(); known {
				runes = append(runes, rune(r))
			}
		}
		if int64(len(runes)) == n {
			return k.ofConstant(runes)
		}
	}
	// The code is a function of all that does not depend on the index, and is named after the rest.
	var name strings.Builder
	var origin term.Origin
	operands := []*term.Term{length}
	var outline func(u *term.Term)
	outline = func(u *term.Term) {
		switch {
		case u == index:
			name.WriteString("i")
		case !varies(u) && u.Sort() == term.Int:
			operands = append(operands, u)
			name.WriteString("_")
		case !varies(u) && u.Sort() == term.Bool:
			operands = append(operands, t.Ite(u, t.Int(1), t.Int(0)))
			name.WriteString("?")
		case u.Op() == term.OpFirst || !varies(u) || point.Size() > largestHint:
			if u.IsOpen() {
				object.NotModelled("comparing such strings in a proof")
			}
			for _, app := range term.Applications(u) {
				origin = origin.Join(app.Symbol().Origin)
			}
			fmt.Fprint(&name, "#", u.ID())
		default:
			if fmt.Fprint(&name, "(", int(u.Op()), u.Coefs(), u.Offset()); u.Symbol() != nil {
				origin = origin.Join(u.Symbol().Origin)
				fmt.Fprint(&name, " f", u.Symbol().ID())
			}
			for _, arg := range u.Args() {
				outline(arg)
			}
			name.WriteString(")")
		}
	}
	outline(point)
	code := term.Symbol{Name: "<code " + name.String() + ">", Origin: origin, Sort: term.Int, Arity: len(operands)}
	if whole := length.Symbol(); whole != nil && whole.Container != nil && point.Op() == term.OpApply && slices.Equal(point.Args(), append(slices.Clip(length.Args()), index)) {
		code.Name, code.Python = code.Name+whole.Name, func(operands []string) string { return whole.Container(operands[1:]) }
	}
	return t.Apply(t.Declare(code), operands...)
}

// codeKey ends the key of the quantity that stands for a string.
const codeKey = object.Hidden + "code"

func isCode(key string) bool { return strings.HasSuffix(key, codeKey) }

// codedText generalises strings to a code and a length.
func (g *generaliser) codedText(col column) form {
	views, codes := make([]object.View, len(col.values)), make([]*term.Term, len(col.values))
	for i, s := range col.samples {
		g.machine.Enter(s.state)
		views[i] = g.viewOf(s, col.key, col.values[i])
		if s.items[col.key+codeKey] == nil {
			// Reading the string may assume what is known of it, which this sample has no use for.
			_, read := each(g.attempt, s.state, func(*machine.State) *term.Term { return g.codes.Code(g.context.StrOfView(views[i])) })
			if len(read) > 1 {
				giveUp(g.state, "a string takes several forms")
			}
			s.items[col.key+codeKey] = []item{{value: object.IntOf(append(read, g.terms.Int(0))[0])}}
		}
		codes[i] = g.context.IntTerm(s.items[col.key+codeKey][0].value)
	}
	length := g.length(col, views)
	code := g.quantity(column{scope: col.scope, key: col.key + codeKey}, term.Symbol{}, func(i int) *term.Term { return codes[i] })
	return form{func(b *binding) object.Value {
		t, own := b.terms, b.values[code]
		if !own.IsOpen() {
			known := t.Eq(t.Apply(g.codes.size, own), length(b))
			if length(b) == t.Int(1) {
				known = t.And(known, t.Eq(t.Apply(g.codes.point, own, t.Int(0)), own))
			}
			b.context.Assume(t.Implies(b.guard, known))
		}
		return g.codes.decoded(own)
	}, object.StrType}
}

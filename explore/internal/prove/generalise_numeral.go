package prove

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// numeral generalises strings that str() has made of ints to the str() of one, so that int() can undo it.
// It reports whether they are such. A structural attempt needs their codes more, and a rough one their alphabet.
func (g *generaliser) numeral(col column) (form, bool) {
	numbers, anyWritten := make([]*term.Term, len(col.values)), false
	for i, v := range col.values {
		n, written := v.(*object.Str).SpelledInt()
		if n == nil {
			return form{}, false
		}
		numbers[i], anyWritten = g.context.IntTerm(n), anyWritten || written
	}
	if !anyWritten || g.structural > 0 || g.isRough {
		return form{}, false
	}
	n := g.quantity(column{scope: col.scope, key: "int(" + col.key + ")"}, term.Symbol{}, func(i int) *term.Term { return numbers[i] })
	return form{func(b *binding) object.Value { return b.context.Numeral(b.values[n]) }, object.StrType}, true
}

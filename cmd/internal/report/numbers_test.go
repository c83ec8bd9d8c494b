package report

import (
	"math/big"
	"strings"
	"testing"
)

func TestBigNumbersPrintShort(t *testing.T) {
	power := func(base, exponent int64) *big.Int {
		return new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
	}
	long := strings.Repeat("1234567", 7)
	for _, c := range []struct{ text, paste, read string }{
		{"f(x=12)", "f(x=12)", ""},
		{"f(x=-" + power(10, 400).String() + ")", "f(x=-10**400)", ""},
		{"f(-" + new(big.Int).Sub(power(2, 1024), power(2, 970)).String() + ")", "f(-(2**1024 - 2**970))", ""},
		{"[" + new(big.Int).Add(power(2, 200), big.NewInt(3)).String() + "]", "[(2**200 + 3)]", ""},
		{"f(" + long + ")", "f(" + long + ")", "f(123456...4567 (49 digits))"},
		{"f('\\'" + power(10, 50).String() + "')", "", ""},
		{"f(0." + power(10, 50).String() + ", x" + long + ")", "", ""},
	} {
		if c.paste == "" {
			c.paste = c.text
		}
		if c.read == "" {
			c.read = c.paste
		}
		if paste, read := toPaste(c.text), toRead(c.text); paste != c.paste || read != c.read {
			t.Errorf("%s: %s and %s, want %s and %s", c.text, paste, read, c.paste, c.read)
		}
	}
}

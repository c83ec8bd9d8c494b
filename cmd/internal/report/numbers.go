package report

import (
	"fmt"
	"math/big"

	"pinaka-go/frontend/lazyregexp"
)

// longNumber finds a decimal int of over 20 digits in Python text. It matches strings too, so as to step over them.
var longNumber = lazyregexp.New(`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[\w.]*\d{21}[\w.]*`)

// shortNumbers writes each long int in a Python expression as an equal one that is short, where there is one.
// Any other is left to rest.
func shortNumbers(expression string, rest func(digits string) string) string {
	if len(expression) <= 20 {
		return expression
	}
	return longNumber().ReplaceAllStringFunc(expression, func(token string) string {
		n, isInt := new(big.Int).SetString(token, 10)
		if !isInt {
			return token
		}
		if short := asPowers(n); len(short) <= len(token)*2/3 {
			return short
		}
		return rest(token)
	})
}

// toPaste keeps an expression's value.
func toPaste(expression string) string {
	return shortNumbers(expression, func(digits string) string { return digits })
}

// toRead may leave out the middle of a number.
func toRead(expression string) string {
	return shortNumbers(expression, func(digits string) string {
		if len(digits) <= 40 {
			return digits
		}
		return fmt.Sprintf("%s...%s (%d digits)", digits[:6], digits[len(digits)-4:], len(digits))
	})
}

// asPowers returns the shortest of a few sums of powers that make n, which is positive.
func asPowers(n *big.Int) string {
	best := n.String()
	for _, base := range []int64{10, 2} {
		if text := sumOfPowers(n, base); len(text) < len(best) {
			best = text
		}
	}
	return best
}

// sumOfPowers takes off the nearest power twice, and then writes what is left.
func sumOfPowers(n *big.Int, base int64) string {
	text, terms, left := "", 0, new(big.Int).Set(n)
	for ; terms < 2 && !left.IsInt64(); terms++ {
		size := new(big.Int).Abs(left)
		exponent := int64(len(size.Text(int(base))) - 1)
		power := new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil)
		if next := new(big.Int).Mul(power, big.NewInt(base)); new(big.Int).Sub(next, size).Cmp(new(big.Int).Sub(size, power)) < 0 {
			exponent, power = exponent+1, next
		}
		text += fmt.Sprintf("%s%d**%d", operator(left, terms), base, exponent)
		left.Sub(left, power.Mul(power, big.NewInt(int64(left.Sign()))))
	}
	if left.Sign() != 0 {
		text, terms = text+operator(left, terms)+new(big.Int).Abs(left).String(), terms+1
	}
	if terms > 1 {
		return "(" + text + ")"
	}
	return text
}

func operator(term *big.Int, position int) string {
	switch {
	case position == 0:
		return ""
	case term.Sign() < 0:
		return " - "
	}
	return " + "
}

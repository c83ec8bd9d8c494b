package text

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// CPython refuses to convert between an int and text of too many digits, unless the base is a power
// of two. That is exact here wherever short inputs can get so far, as with str(2 ** n). Where it would
// take an input that is itself thousands of digits long, we assume that it does not happen, and say so.

const defaultDigitLimit, lowestDigitLimit = 4300, 640

// reliesOnLimit tells the machine that the outcome may differ if an earlier call has set another limit.
func reliesOnLimit(c *object.Context) {
	if host, ok := c.Host.(interface{ ReadsDigitLimit() }); ok {
		host.ReadsDigitLimit()
	}
}

// digitLimit returns the most digits, or 0 if there is no limit.
func digitLimit(c *object.Context) int { return int(c.Heap.DigitLimit) + defaultDigitLimit }

func assumeFewDigits(c *object.Context) {
	c.Note("no int has more than " + strconv.Itoa(digitLimit(c)) + ofDigitLimit)
	c.LongestNumeral = max(c.LongestNumeral, 1)
}

func raiseTooManyDigits(c *object.Context) {
	c.RaiseVerbatim(object.ValueError, "Exceeds the limit (%d digits) for integer string conversion; use sys.set_int_max_str_digits() to increase the limit", digitLimit(c))
}

// requireFewDigits raises if a plain int is too long to be written in decimal.
func requireFewDigits(c *object.Context, n object.Value) {
	if !mayHaveTooManyDigits(c, n) {
		return
	}
	least := object.NewBigInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digitLimit(c))), nil))
	if c.Holds(c.AtMost(least, n)) || c.Holds(c.AtMost(n, c.Subtract(object.Zero, least))) {
		raiseTooManyDigits(c)
	}
}

// mayHaveTooManyDigits reports whether a plain int is worth the test. Where it is not, that is proved or assumed.
func mayHaveTooManyDigits(c *object.Context, n object.Value) bool {
	if _, small := n.(object.Int); small {
		return false
	}
	if reach(c, c.IntTerm(n), map[*term.Term]float64{}) > 3*lowestDigitLimit {
		reliesOnLimit(c)
	}
	if digitLimit(c) == 0 {
		return false
	}
	t, safeBits := c.IntTerm(n), 3*digitLimit(c)
	if known, ok := t.Num(); ok {
		c.LongestNumeral = max(c.LongestNumeral, known.BitLen())
	}
	bounds := c.Bounds(t)
	least, below := bounds.Min()
	most, above := bounds.Max()
	switch {
	case below && above && max(least.BitLen(), most.BitLen()) <= safeBits:
		return false
	case below && least.Sign() > 0 && least.BitLen() > safeBits, above && most.Sign() < 0 && most.BitLen() > safeBits,
		reach(c, t, map[*term.Term]float64{}) > float64(safeBits):
		return true
	}
	assumeFewDigits(c)
	return false
}

// reach estimates from above how many bits an Int term can have while its symbols fit a machine word.
func reach(c *object.Context, t *term.Term, known map[*term.Term]float64) float64 {
	const word, largestFloat = 64, 1024
	if bits, ok := known[t]; ok || t.Sort() != term.Int {
		return bits
	}
	of := func(i int) float64 { return reach(c, t.Args()[i], known) }
	bits := 0.0
	switch t.Op() {
	case term.OpConst:
		bits = float64(t.Value().Num().BitLen())
	case term.OpApply, term.OpBound, term.OpFirst, term.OpBitLength, term.OpBitCount:
		bits = word
	case term.OpToInt:
		bits = largestFloat
	case term.OpMul:
		bits = of(0) + of(1)
	case term.OpPow:
		bits = max(of(0), 1) * highest(c, t.Args()[1])
	case term.OpShl:
		bits = of(0) + highest(c, t.Args()[1])
	case term.OpFloorDiv, term.OpShr:
		bits = of(0)
	case term.OpMod:
		bits = of(1)
	case term.OpSum:
		bits = float64(t.Offset().BitLen())
		for i, coef := range t.Coefs() {
			bits = max(bits, of(i)+float64(coef.BitLen()))
		}
	default:
		for i := range t.Args() {
			bits = max(bits, of(i))
		}
	}
	known[t] = bits
	return bits
}

// highest bounds an exponent or a shift count. One that measures an input, like a length or a number
// of bits, is taken to be small, since only a long input could make it large.
func highest(c *object.Context, t *term.Term) float64 {
	const short = 64
	if most, ok := c.Bounds(t).Hi(); ok {
		return max(float64(most), 1)
	}
	if !isCounted(t) {
		return short
	}
	return math.Inf(1)
}

// isCounted reports whether a term is computed from int inputs and choices alone, so that short ones make it large.
func isCounted(t *term.Term) bool {
	counted := true
	term.Walk(func(part *term.Term) bool {
		if s := part.Symbol(); s != nil {
			counted = counted && s.Eval == nil && s.Role == 0 && s.Origin.Summary == 0 && s.Origin.Sources&term.Arbitrary == 0
		}
		counted = counted && part.Op() != term.OpBitLength && part.Op() != term.OpBitCount
		return counted
	}, t)
	return counted
}

// isWritable raises if v is an int with too many digits. It returns false if v holds one that may
// have, so that the prelude must write the items one at a time.
func isWritable(c *object.Context, v object.Value) bool {
	switch v.(type) {
	case *object.BigInt, object.SymInt:
		requireFewDigits(c, v)
	case *object.List, *object.Tuple, *object.Dict, *object.Set, *object.Range:
		return !holdsLongInt(c, v, map[object.Value]bool{})
	}
	return true
}

func holdsLongInt(c *object.Context, v object.Value, seen map[object.Value]bool) (found bool) {
	visit := func(held object.Value) { found = found || holdsLongInt(c, held, seen) }
	switch x := v.(type) {
	case *object.BigInt, object.SymInt:
		return mayHaveTooManyDigits(c, v)
	case *object.Range:
		for _, argument := range x.Arguments() {
			visit(argument)
		}
		return found
	case *object.List, *object.Tuple:
		if view := c.SequenceIn(v).Symbolic(); view != nil && view.Uniform() == object.IntType {
			return mayHaveTooManyDigits(c, view.At(c, c.Terms.Var("<index>", term.Int)))
		} else if view != nil && view.Uniform() == nil {
			assumeFewDigits(c)
		}
	case *object.Dict, *object.Set:
		if c.IsOpenTable(v) {
			assumeFewDigits(c)
		}
	case *object.Instance:
	default:
		return false
	}
	if !seen[v] {
		seen[v] = true
		object.References(c, v, visit)
	}
	return found
}

// isLongNumeral reports whether text of n code points is longer than int() takes in a base, where 0 is any.
func isLongNumeral(c *object.Context, n object.Value, base int) bool {
	limit := digitLimit(c)
	if length, known := n.(object.Int); known && length > lowestDigitLimit {
		reliesOnLimit(c)
	}
	if limit == 0 || base != 0 && base&(base-1) == 0 {
		return false
	}
	long := c.Less(object.Int(limit), n)
	if open, ok := long.(object.SymBool); ok && !isCounted(c.IntTerm(n)) && !c.Implies(open.Term) {
		// Only bounds are asked whether it is short, as the solver would labour to show a text so long.
		if !c.Bounds(c.IntTerm(n)).AllAtMost(term.N(int64(limit))) {
			assumeFewDigits(c)
		}
		return false
	}
	return c.Holds(long)
}

// requireShortNumeral raises if valid digits, with their underscores, are too many.
func (p *points) requireShortNumeral(base int) {
	c := p.c
	if p.IsConcrete() && !isLongNumeral(c, object.Int(len(asciiNumeral(p.Runes()))), base) || !p.IsConcrete() && !isLongNumeral(c, p.n, base) {
		return
	}
	if !p.IsConcrete() && c.Holds(p.any(isUnderscore)) {
		object.NotModelled("int() of symbolic text that is so long")
	}
	c.Raise(object.ValueError, "Exceeds the limit (%d digits) for integer string conversion", digitLimit(c))
}

func installDigitLimit(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"digit_limit()": func(c *object.Context, _ []object.Value) object.Value {
			reliesOnLimit(c)
			return object.Int(digitLimit(c))
		},
		"set_digit_limit(digits)": func(c *object.Context, args []object.Value) object.Value {
			digits, ok := args[0].(object.Int)
			if !ok {
				return object.NotModelled("a symbolic limit on digits")
			}
			c.Heap.DigitLimit = object.DigitLimit(digits - defaultDigitLimit)
			return object.None
		},
	})
}

const ofDigitLimit = " digits where it becomes text, or text becomes an int"

// IsDigitLimit tells the assumption that no int reaches the limit.
func IsDigitLimit(assumption string) bool { return strings.HasSuffix(assumption, ofDigitLimit) }

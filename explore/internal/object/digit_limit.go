package object

import (
	"math"
	"math/big"
	"strconv"

	"pinaka-go/incremental/term"
)

// CPython refuses to convert between an int and text of too many digits, unless the base is a power
// of two. That is exact here wherever short inputs can get so far, as with str(2 ** n). Where it would
// take an input that is itself thousands of digits long, we assume that it does not happen, and say so.

// DigitLimit is what sys.set_int_max_str_digits has set, less the default.
type DigitLimit int

const defaultDigitLimit = 4300

// digitLimit returns the most digits, or 0 if there is no limit.
func (c *Context) digitLimit() int { return int(c.Heap.DigitLimit) + defaultDigitLimit }

func (c *Context) assumeFewDigits() {
	c.Note("no int has more than " + strconv.Itoa(c.digitLimit()) + " digits where it becomes text, or text becomes an int")
}

func (c *Context) raiseTooManyDigits() {
	c.RaiseVerbatim(ValueError, "Exceeds the limit (%d digits) for integer string conversion; use sys.set_int_max_str_digits() to increase the limit", c.digitLimit())
}

// requireFewDigits raises if a plain int is too long to be written in decimal.
func (c *Context) requireFewDigits(n Value) {
	if !c.mayHaveTooManyDigits(n) {
		return
	}
	least := NewBigInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(c.digitLimit())), nil))
	if c.Holds(c.AtMost(least, n)) || c.Holds(c.AtMost(n, c.Subtract(Zero, least))) {
		c.raiseTooManyDigits()
	}
}

// mayHaveTooManyDigits reports whether a plain int is worth the test. Where it is not, that is proved or assumed.
func (c *Context) mayHaveTooManyDigits(n Value) bool {
	if _, small := n.(Int); small || c.digitLimit() == 0 {
		return false
	}
	t, safeBits := c.IntTerm(n), 3*c.digitLimit()
	bounds := c.Bounds(t)
	least, below := bounds.Min()
	most, above := bounds.Max()
	switch {
	case below && above && max(least.BitLen(), most.BitLen()) <= safeBits:
		return false
	case below && least.Sign() > 0 && least.BitLen() > safeBits, above && most.Sign() < 0 && most.BitLen() > safeBits,
		c.reach(t, map[*term.Term]float64{}) > float64(safeBits):
		return true
	}
	c.assumeFewDigits()
	return false
}

// reach estimates from above how many bits an Int term can have while its symbols fit a machine word.
func (c *Context) reach(t *term.Term, known map[*term.Term]float64) float64 {
	const word, largestFloat = 64, 1024
	if bits, ok := known[t]; ok || t.Sort() != term.Int {
		return bits
	}
	of := func(i int) float64 { return c.reach(t.Args()[i], known) }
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
		bits = max(of(0), 1) * c.highest(t.Args()[1])
	case term.OpShl:
		bits = of(0) + c.highest(t.Args()[1])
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

// highest bounds an exponent or a shift count. One that is measured on an input, like a length or a
// number of bits, is as short as that input is.
func (c *Context) highest(t *term.Term) float64 {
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
func (c *Context) isWritable(v Value) bool {
	switch v.(type) {
	case *BigInt, SymInt:
		c.requireFewDigits(v)
	case *List, *Tuple, *Dict, *Set, *Range:
		return !c.holdsLongInt(v, map[Value]bool{})
	}
	return true
}

func (c *Context) holdsLongInt(v Value, seen map[Value]bool) (found bool) {
	visit := func(held Value) { found = found || c.holdsLongInt(held, seen) }
	switch x := v.(type) {
	case *BigInt, SymInt:
		return c.mayHaveTooManyDigits(v)
	case *Range:
		visitAll([]Value{x.start, x.stop, x.step}, visit)
		return found
	case *List, *Tuple:
		if view := c.SequenceIn(v).view; view != nil && view.Uniform() == IntType {
			return c.mayHaveTooManyDigits(view.At(c, c.Terms.Var("<index>", term.Int)))
		} else if view != nil && view.Uniform() == nil {
			c.assumeFewDigits()
		}
	case *Dict, *Set:
		if v.(keyed).read(c).open != nil {
			c.assumeFewDigits()
		}
	case *Instance:
	default:
		return false
	}
	if !seen[v] {
		seen[v] = true
		References(c, v, visit)
	}
	return found
}

// isLongNumeral reports whether text of n code points is longer than int() takes in a base, where 0 is any.
func (c *Context) isLongNumeral(n Value, base int) bool {
	limit := c.digitLimit()
	if limit == 0 || base != 0 && base&(base-1) == 0 {
		return false
	}
	long := c.Known(c.Less(Int(limit), n))
	if _, open := long.(SymBool); open && !isCounted(c.IntTerm(n)) {
		c.assumeFewDigits()
		return false
	}
	return c.Holds(long)
}

// requireShortNumeral raises if valid digits, with their underscores, are too many.
func (p *Points) requireShortNumeral(base int) {
	c := p.c
	if p.view == nil && !c.isLongNumeral(Int(len(asciiNumeral(p.runes))), base) || p.view != nil && !c.isLongNumeral(p.n, base) {
		return
	}
	if p.view != nil && c.Holds(p.any(isUnderscore)) {
		NotModelled("int() of symbolic text that is so long")
	}
	c.Raise(ValueError, "Exceeds the limit (%d digits) for integer string conversion", c.digitLimit())
}

func init() {
	defineIntrinsics(Natives{
		"digit_limit()": func(c *Context, _ []Value) Value { return Int(c.digitLimit()) },
		"set_digit_limit(digits)": func(c *Context, args []Value) Value {
			digits, ok := args[0].(Int)
			if !ok {
				return NotModelled("a symbolic limit on digits")
			}
			c.Heap.DigitLimit = DigitLimit(digits - defaultDigitLimit)
			return None
		},
	})
}

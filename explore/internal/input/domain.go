package input

import (
	"math"
	"math/rand/v2"
	"strconv"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// A domain is what a strategy of Hypothesis draws from. The prelude writes it as a tuple:
//
//	("bool",)  ("int", low, high)  ("size", low, high)  ("float", low, high, allows NaN)  ("constant", value)
//	("text", the ends of the alphabet's ranges, least length, most)  ("bytes", least, most)
//	("union", domain, ...)  ("tuple", domain, ...)
//	("list", domain, least, most)  ("dict", keys, values)  ("set", items, ...)  ("frozenset", items, ...)
//
// A bound of an int or a length may be None, and any bound may be symbolic. The last line's are never nested.
// Every item meets its bounds by the way in which it is made, so no path needs a quantifier for them.

// DomainShape returns the shape of a domain.
func DomainShape(c *object.Context, domain object.Value) Shape {
	return drawnShape{domainShape(c, domain)}
}

// drawnShape has one name whatever its bounds, as those of a symbolic run are constants when it is replayed.
type drawnShape struct{ Shape }

func (drawnShape) String() string { return "a draw" }

func domainShape(c *object.Context, domain object.Value) Shape {
	parts := object.Operand[*object.Tuple](domain).Items(c)
	kind, args := object.Operand[*object.Str](parts[0]).Name(), parts[1:]
	inner := func() (shapes []Shape) {
		for _, arg := range args {
			shapes = append(shapes, domainShape(c, arg))
		}
		return shapes
	}
	switch kind {
	case "bool":
		return BoolShape
	case "int":
		return intsShape{IntShape, boundsOf(c, args), false}
	case "size":
		return intsShape{IntShape, boundsOf(c, args), true}
	case "float":
		return floatsShape{FloatShape, args[0], args[1], c.Holds(args[2])}
	case "constant":
		return ConstantShape(args[0], object.Show(c, args[0]))
	case "text":
		return &textShape{StrShape, alphabetOf(c, args[0]), boundsOf(c, args[1:])}
	case "bytes":
		return &textShape{BytesShape, []rune{0, 0xFF}, boundsOf(c, args)}
	case "union":
		return UnionShape(inner()...)
	case "tuple":
		return &recordShape{inner()}
	case "list":
		item := domainShape(c, args[0])
		return &sizedListShape{ListShape(item), item, boundsOf(c, args[1:])}
	case "dict":
		return DictShape(inner()[0], inner()[1])
	case "set":
		return SetShape(object.SetType, inner()[0])
	}
	return SetShape(object.FrozenSetType, inner()[0])
}

func alphabetOf(c *object.Context, ends object.Value) (ranges []rune) {
	for _, end := range object.Operand[*object.Tuple](ends).Items(c) {
		point, known := end.(object.Int)
		if !known {
			object.NotModelled("an alphabet that depends on a draw")
		}
		ranges = append(ranges, rune(point))
	}
	return ranges
}

// bounds are those of an int, of which the lower is no greater. The symbolic ones are terms, and the others an interval.
type bounds struct {
	known     term.Interval
	low, high *term.Term
}

func boundsOf(c *object.Context, ends []object.Value) (b bounds) {
	if n, isKnown := object.NumOf(ends[0]); isKnown {
		b.known = term.From(n)
	} else if ends[0] != object.None {
		b.low = c.IntTerm(ends[0])
	}
	if n, isKnown := object.NumOf(ends[1]); isKnown {
		b.known = b.known.Meet(term.UpTo(n))
	} else if ends[1] != object.None {
		b.high = c.IntTerm(ends[1])
	}
	return b
}

// String tells different bounds apart, as a union needs.
func (b bounds) String() string {
	text := b.known.String()
	for at, end := range []*term.Term{b.low, b.high} {
		if end != nil {
			text += [...]string{" from ", " to "}[at] + term.Python(end)
		}
	}
	return text
}

func (b bounds) clamp(t *term.Table, n *term.Term) *term.Term {
	if b.low != nil {
		n = t.Max(n, b.low)
	}
	if b.high != nil {
		n = t.Min(n, b.high)
	}
	return n
}

func (b bounds) length(t *term.Table, at Place) *term.Term {
	if n, only := b.known.Only(); only {
		return t.Const(term.NumValue(n))
	}
	return b.clamp(t, at.inside("len").apply(t, term.Symbol{
		Sort: term.Int, Range: b.known.Meet(term.AtLeast(0)), Role: term.InputLength,
		Container: func(indices []string) string { return fill(at.name, indices) },
	}))
}

// sampleLength serves concrete runs, as all sampling does, and there every bound is known.
func (b bounds) sampleLength(random *rand.Rand, size int) int {
	const longest = 1 << 16
	least, _ := b.known.Lo()
	n := min(least, longest) + random.Int64N(int64(size)+1)
	if most, bounded := b.known.Hi(); bounded {
		n = min(n, most)
	}
	return int(n)
}

// intsShape is the ints within some bounds.
type intsShape struct {
	Shape
	bounds bounds
	isSize bool // so a sample is small
}

func (s intsShape) String() string { return "Annotated[int, '" + s.bounds.String() + "']" }

func (s intsShape) symbol(t *term.Table, at Place) *term.Term {
	return at.apply(t, term.Symbol{Sort: term.Int, Range: s.bounds.known})
}

func (s intsShape) make(c *object.Context, at Place) object.Value {
	if n, only := s.bounds.known.Only(); only {
		return object.IntOfNum(n)
	}
	t, n := c.Terms, s.symbol(c.Terms, at)
	if len(at.indices) > 0 {
		return object.IntOf(s.bounds.clamp(t, n))
	}
	if s.bounds.low != nil { // which is easier on the solver
		c.Assume(t.Le(s.bounds.low, n))
	}
	if s.bounds.high != nil {
		c.Assume(t.Le(n, s.bounds.high))
	}
	return object.IntOf(n)
}

func (s intsShape) spell(speller *Speller, at Place) string {
	t := speller.c.Terms
	return object.Show(speller.c, speller.evaluate(s.bounds.clamp(t, s.symbol(t, at))))
}

func (s intsShape) Sample(random *rand.Rand, size int) string {
	if s.isSize {
		return strconv.Itoa(s.bounds.sampleLength(random, size))
	}
	span, step := s.bounds.known, term.N(random.Int64N(int64(3*size+2)))
	candidates := []term.Num{step.Sub(term.N(int64(size)))}
	if size > 2 {
		candidates = append(candidates, term.N(random.Int64()>>random.IntN(64)*oneOf[int64](random, 1, -1)))
	}
	if low, bounded := span.Min(); bounded {
		candidates = append(candidates, low.Add(step))
	}
	if high, bounded := span.Max(); bounded && size > 0 {
		candidates = append(candidates, high.Sub(step))
	}
	return literal.Int(span.Clamp(oneOf(random, candidates...)))
}

// floatsShape is the floats from one to another, where -0.0 is less than 0.0.
type floatsShape struct {
	Shape
	low, high object.Value
	allowsNaN bool
}

func (s floatsShape) String() string {
	text := "Annotated[float, " + strconv.FormatBool(s.allowsNaN)
	for _, end := range []object.Value{s.low, s.high} {
		if known, ok := end.(object.Float); ok {
			text += ", " + literal.Float(float64(known))
		} else {
			text += ", " + term.Python(end.(object.SymFloat).Term)
		}
	}
	return text + "]"
}

// drawn returns a float's symbol, the condition that it lies in the domain, and a term that always does.
func (s floatsShape) drawn(c *object.Context, at Place) (x, admitted, clamped *term.Term) {
	t := c.Terms
	x, admitted = at.apply(t, term.Symbol{Sort: term.Float}), t.Bool(true)
	precedes := func(a, b *term.Term, bound object.Value) *term.Term {
		if known, ok := bound.(object.Float); ok && known != 0 {
			return t.Le(a, b)
		}
		return t.And(t.Le(a, b), t.Or(t.SignBit(a), t.Not(t.SignBit(b))))
	}
	low, high := c.FloatTerm(s.low), c.FloatTerm(s.high)
	if !s.allowsNaN || s.low != object.Float(math.Inf(-1)) || s.high != object.Float(math.Inf(1)) {
		admitted = t.And(precedes(low, x, s.low), precedes(x, high, s.high))
	}
	if s.allowsNaN {
		admitted = t.Or(admitted, t.IsNaN(x))
	}
	return x, admitted, t.Ite(admitted, x, low)
}

func (s floatsShape) make(c *object.Context, at Place) object.Value {
	x, admitted, clamped := s.drawn(c, at)
	if len(at.indices) > 0 {
		return object.FloatOf(clamped)
	}
	c.Assume(admitted)
	return object.FloatOf(x)
}

func (s floatsShape) spell(speller *Speller, at Place) string {
	_, _, clamped := s.drawn(speller.c, at)
	return object.Show(speller.c, speller.evaluate(clamped))
}

func (s floatsShape) Sample(random *rand.Rand, size int) string {
	low, _ := s.low.(object.Float)
	high, _ := s.high.(object.Float)
	x := object.Float(random.IntN(6*size+3)-2*size) / 2
	if size > 2 {
		x = oneOf(random, x, x/5, low, high, low+(high-low)*object.Float(random.Float64()), 1e308, -1e308, 5e-324, object.Float(math.NaN()))
	}
	if !math.IsNaN(float64(x)) {
		x = min(max(x, low), high) // these put -0.0 before 0.0
	} else if !s.allowsNaN {
		x = low
	}
	return literal.Float(float64(x))
}

// textShape is the strings or the bytes over an alphabet, with a length within some bounds.
type textShape struct {
	Shape
	ranges []rune
	length bounds
}

func (s *textShape) String() string {
	return "Annotated[" + s.Shape.String() + ", " + literal.Quote(s.ranges) + ", '" + s.length.String() + "']"
}

func (s *textShape) alphabet(t *term.Table, at Place) *alphabetShape {
	return &alphabetShape{Shape: StrShape, ranges: s.ranges, length: object.IntOf(s.length.length(t, at))}
}

func (s *textShape) make(c *object.Context, at Place) object.Value {
	text := s.alphabet(c.Terms, at).make(c, at)
	if s.Shape == BytesShape {
		return object.InputBytes(text.(*object.Str))
	}
	return text
}

func (s *textShape) quote(runes []rune) string {
	if s.Shape == BytesShape {
		return literal.QuoteBytes(runes)
	}
	return literal.Quote(runes)
}

func (s *textShape) spell(speller *Speller, at Place) string {
	return s.quote(s.alphabet(speller.c.Terms, at).runes(speller, at))
}

func (s *textShape) Sample(random *rand.Rand, size int) string {
	alphabet := alphabetShape{ranges: s.ranges, least: s.length.sampleLength(random, size)}
	return s.quote(alphabet.sampleRunes(random, 0))
}

// sizedListShape is a new list whose length lies within some bounds. Its items are immutable.
type sizedListShape struct {
	Shape
	item   Shape
	length bounds
}

func (s *sizedListShape) make(c *object.Context, at Place) object.Value {
	return object.InputList(c, viewOfInput(at, object.ListType, s.item, s.length.length(c.Terms, at)))
}

func (s *sizedListShape) spell(speller *Speller, at Place) string {
	items := make([]string, speller.count(s.length.length(speller.c.Terms, at)))
	for i := range items {
		items[i] = s.item.spell(speller, speller.item(at, i))
	}
	return displayRuns(object.ListType, items)
}

func (s *sizedListShape) Sample(random *rand.Rand, size int) string {
	items := make([]string, s.length.sampleLength(random, size))
	for i := range items {
		items[i] = s.item.Sample(random, size)
	}
	return object.Display(object.ListType, items)
}

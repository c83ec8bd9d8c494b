package object

import (
	"slices"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// Str is a string: concrete code points, a view of them, or lazy text that nobody has read yet.
type Str struct {
	runes []rune
	view  View
	// lazy may fork, and its result holds only on the path that called it. So it is run at each
	// read, and a message that nobody reads costs nothing.
	lazy func(c *Context) *Str
	// recipe, if set, is how a reader would write the string.
	recipe   *recipe
	alphabet []rune // see str_alphabet.go
	verbatim bool   // a message of the prelude that is settled; see message.go
	name     string // runes as a Go string, once asked for
}

// StrType is the class str.
var StrType = valueType("str")

// Type implements Value.
func (*Str) Type() *Type { return StrType }

// NewStr returns a string from Go's.
func NewStr(text string) *Str { return &Str{runes: []rune(text), name: text} }

// StrOfRunes returns the string of these code points, which it takes over.
func StrOfRunes(runes []rune) *Str { return &Str{runes: runes} }

// LazyStr returns a string whose text is computed each time that it is read.
func LazyStr(force func(c *Context) *Str) *Str { return &Str{lazy: force} }

// UnreadableStr returns a string whose text is not modelled.
func UnreadableStr(what string) *Str {
	return LazyStr(func(*Context) *Str { return NotModelled("%s", what).(*Str) })
}

// StrOfView returns the string of a view of code points. It never asks the solver, so it may stand
// under a binder.
func (c *Context) StrOfView(v View) *Str {
	if _, known := v.Len().Int64(); !known {
		return &Str{view: v}
	}
	items, ok := c.shortItems(v)
	if !ok {
		return &Str{view: v}
	}
	runes := make([]rune, len(items))
	for i, item := range items {
		point, ok := item.(Int)
		if !ok {
			return &Str{view: c.ViewOfItems(items)}
		}
		runes[i] = rune(point)
	}
	return StrOfRunes(runes)
}

// Character returns the string of one code point.
func (c *Context) Character(point Value) *Str {
	if n, ok := point.(Int); ok {
		return c.strOfRune(rune(n))
	}
	return &Str{view: c.ViewOfItems([]Value{point})}
}

// Name returns a concrete string as Go's.
func (s *Str) Name() string {
	if !s.IsConcrete() {
		NotModelled("a symbolic string as a name")
	}
	if s.name == "" && len(s.runes) > 0 {
		s.name = literal.UTF8(s.runes)
	}
	return s.name
}

// IsConcrete reports whether the text is known.
func (s *Str) IsConcrete() bool { return s.view == nil && s.lazy == nil }

// Runes returns the code points of a concrete string, which the caller must not change.
func (s *Str) Runes() []rune { return s.runes }

// Forced returns s as a string that is not lazy. It may fork.
func (s *Str) Forced(c *Context) *Str {
	for s.lazy != nil {
		s = s.runLazy(c)
	}
	return s
}

func (s *Str) runLazy(c *Context) *Str {
	c.descend()
	defer c.ascend()
	return s.lazy(c)
}

// Concrete returns the code points. Of a symbolic string it goes on with one value, and cuts the others.
func (s *Str) Concrete(c *Context, why string) []rune {
	if s = s.Forced(c); s.view == nil {
		return s.runes
	}
	runes := make([]rune, c.Count(IntOf(c.Concretize(s.view.Len(), why))))
	for i := range runes {
		point, _ := c.Concretize(c.IntTerm(s.view.At(c, c.Terms.Int(int64(i)))), why).Int64()
		runes[i] = rune(point)
	}
	return runes
}

// ConcreteName is Concrete for a name. Where the path leaves a few, as after `if name in NAMES`, it forks on them.
func (s *Str) ConcreteName(c *Context, why string) []rune {
	const mostForks = 4 // or else each character may double the paths
	forks := 0
	settle := func(t *term.Term) (int64, bool) {
		if n, ok := t.Int64(); ok {
			return n, true
		}
		values := c.FewValues(t)
		if len(values) > 1 {
			forks++
		}
		for _, n := range values {
			if forks <= mostForks && c.Decide(c.Terms.Eq(t, c.Terms.Int(n))) {
				return n, true
			}
		}
		return 0, false
	}
	if s = s.Forced(c); s.view != nil {
		length, goesOn := settle(s.view.Len())
		for at := int64(0); goesOn && at < int64(c.Count(Int(length))); at++ {
			_, goesOn = settle(c.IntTerm(s.view.At(c, c.Terms.Int(at))))
		}
	}
	return s.Concrete(c, why)
}

// View returns the code points as a view.
func (s *Str) View(c *Context) View {
	if s = s.Forced(c); s.view != nil {
		return s.view
	}
	points := make([]Value, len(s.runes))
	for i, r := range s.runes {
		points[i] = Int(r)
	}
	return c.ViewOfItems(points)
}

func (s *Str) length(c *Context) Value {
	if s = s.Forced(c); s.view != nil {
		return c.ViewLength(s.view)
	}
	return Int(len(s.runes))
}

// Length is len(s). It may fork if s is lazy.
func (s *Str) Length(c *Context) Value { return s.length(c) }

// codePoint is ord(s[position]), for a position within bounds.
func (s *Str) codePoint(c *Context, position Value) Value {
	s = s.Forced(c)
	if i, ok := position.(Int); ok && s.view == nil {
		return Int(s.runes[i])
	}
	return s.View(c).At(c, c.IntTerm(position))
}

func (s *Str) item(c *Context, position Value) Value {
	if i, ok := position.(Int); ok && s.IsConcrete() {
		return c.strOfRune(s.runes[i])
	}
	return c.Character(s.View(c).At(c, c.IntTerm(position)))
}

// characters is list(s).
func (s *Str) characters(c *Context) Sequence {
	if s = s.Forced(c); s.view != nil {
		return c.sequenceOfView(NewView(s.view.Len(), StrType, func(c *Context, i *term.Term) Value {
			return c.Character(s.view.At(c, i))
		}))
	}
	items := make([]Value, len(s.runes))
	for i := range items {
		items[i] = s.item(c, Int(i))
	}
	return Sequence{items: items}
}

func (s *Str) getItem(c *Context, key Value) Value { return s.subscript(c, key, "string") }

// subscript is s[key]. What names the sequence in a message.
func (s *Str) subscript(c *Context, key Value, what string) Value {
	s = s.Forced(c)
	if slice, ok := key.(*Slice); ok {
		return s.slice(c, slice.resolve(c, s.length(c)))
	}
	return s.item(c, c.position(c.index(key, "string"), s.length(c), what))
}

func (s *Str) slice(c *Context, part span) *Str {
	if s.IsConcrete() && part.isConcrete() {
		return StrOfRunes(sliceOf(s.runes, part))
	}
	return c.StrOfView(c.sliceView(s.View(c), part)).Over(s.alphabet)
}

// Substring returns count code points from start on, which must lie within bounds.
func (s *Str) Substring(c *Context, start, count Value) *Str {
	return s.slice(c, c.spanOf(start, count))
}

// StrOfPart returns the string of count of these code points from start on, which must lie within bounds.
func (c *Context) StrOfPart(points []Value, start, count Value) *Str {
	return c.StrOfView(c.sliceView(c.ViewOfItems(points), c.spanOf(start, count)))
}

func (s *Str) join(c *Context, other *Str) *Str {
	switch {
	case s.lazy != nil || other.lazy != nil:
		return LazyStr(func(c *Context) *Str { return s.Forced(c).join(c, other.Forced(c)) }).MadeBy("+", s, other)
	case s.view == nil && other.view == nil:
		c.Count(Int(len(s.runes) + len(other.runes)))
		return StrOfRunes(slices.Concat(s.runes, other.runes))
	}
	joined := c.StrOfView(c.joinViews(s.View(c), other.View(c)))
	if s.recipe != nil || other.recipe != nil {
		return joined.MadeBy("+", s, other)
	}
	return joined
}

func (s *Str) equal(c *Context, other *Str) Value {
	switch {
	case s == other:
		return True
	case s.IsConcrete() && other.IsConcrete():
		return Bool(slices.Equal(s.runes, other.runes))
	}
	if a, ok := s.WrittenNumber().(SymInt); ok {
		if b, ok := other.WrittenNumber().(SymInt); ok {
			return c.EqualInts(a, b)
		}
	}
	same := c.equalViews(s.View(c), other.View(c))
	if coded, ok := c.sameCode(s, other).(SymBool); ok && same != True && same != False {
		if !coded.Term.IsOpen() && !c.BoolTerm(same).IsOpen() {
			c.AssumeAll(c.Iff(coded, same))
		}
		return coded
	}
	return same
}

// compare is s op other for one of the six orderings.
func (s *Str) compare(c *Context, op ir.Comparison, other *Str) Value {
	switch {
	case op == ir.Equal || op == ir.NotEqual:
		return c.negateIf(op == ir.NotEqual, s.equal(c, other))
	case s.IsConcrete() && other.IsConcrete():
		return c.compareInts(op, Int(slices.Compare(s.runes, other.runes)), Zero)
	}
	a, b := s.View(c), other.View(c)
	common := IntOf(c.Terms.Min(a.Len(), b.Len()))
	differ := c.firstWhere(common, func(i *term.Term) Value { return c.Not(c.EqualInts(a.At(c, i), b.At(c, i))) })
	at := c.IntTerm(differ)
	return c.Choose(c.Less(differ, common), c.compareInts(op, a.At(c, at), b.At(c, at)), c.compareInts(op, IntOf(a.Len()), IntOf(b.Len())))
}

// TextOf returns the string of n code points, which must not fork.
func (c *Context) TextOf(n Value, at func(i Value) Value) *Str {
	if _, concrete := n.(Int); concrete {
		runes := make([]rune, c.Count(n))
		for i := 0; concrete && i < len(runes); i++ {
			var point Int
			point, concrete = at(Int(i)).(Int)
			runes[i] = rune(point)
		}
		if concrete {
			return StrOfRunes(runes)
		}
	}
	return c.StrOfView(NewView(c.IntTerm(n), IntType, func(_ *Context, i *term.Term) Value { return at(IntOf(i)) }))
}

// Concat joins strings, lazily if any is lazy.
func (c *Context) Concat(parts ...*Str) *Str {
	size := 0
	for _, part := range parts {
		switch {
		case len(parts) == 1:
			return part
		case !part.IsConcrete():
			return c.Concat(parts[:len(parts)/2]...).join(c, c.Concat(parts[len(parts)/2:]...))
		}
		size += len(part.runes)
	}
	runes := make([]rune, 0, c.Count(Int(size)))
	for _, part := range parts {
		runes = append(runes, part.runes...)
	}
	return StrOfRunes(runes)
}

// StrArgument checks an argument that must be a string.
func (c *Context) StrArgument(v Value) *Str {
	s, ok := Plain(v).(*Str)
	if !ok {
		c.Raise(TypeError, "must be str, not %s", v.Type().Name)
	}
	return s
}

func strAdd(c *Context, args []Value) Value {
	if other, ok := Plain(args[1]).(*Str); ok {
		return args[0].(*Str).join(c, other)
	}
	return c.cannotJoin(args[0], args[1])
}

func strRepeat(c *Context, args []Value) Value {
	s, times := args[0].(*Str), c.repetitions(args[1])
	if n, ok := times.(Int); ok && s.IsConcrete() {
		if c.Count(c.Multiply(n, Int(len(s.runes)))) == 0 {
			return NewStr("")
		}
		return StrOfRunes(slices.Repeat(s.runes, int(n)))
	}
	return c.StrOfView(c.repeatView(s.View(c), c.IntTerm(times)))
}

func init() {
	defineBuiltinTypes(StrType)
	methods := Natives{
		"__str__(self)":          returnSelf,
		"__len__(self)":          lengthOf,
		"__getitem__(self, key)": itemOf,
		"__iter__(self)":         iteratorOf,
		"__add__(self, other)":   strAdd,
		"__mul__(self, times)":   strRepeat,
		"__rmul__(self, times)":  strRepeat,
	}
	for op := ir.Equal; op <= ir.GreaterEqual; op++ {
		methods[comparisonNames[op].forward+"(self, other)"] = func(c *Context, args []Value) Value {
			if other, ok := Plain(args[1]).(*Str); ok {
				return args[0].(*Str).compare(c, op, other)
			}
			return NotImplemented
		}
	}
	StrType.define(methods)
	defineIntrinsics(Natives{
		// The containers whose repr is being made on this path.
		"open_containers()": func(c *Context, _ []Value) Value {
			return remember(&c.constants, "open containers", func() Value { return &List{frozenCell(c, Sequence{})} })
		},
	})
}

// IsLazy reports whether s is a recipe, so that even asking for its length may fork.
func (s *Str) IsLazy() bool { return s.lazy != nil }

package object

import (
	"math"
	"slices"
	"strings"

	"pinaka-go/explore/prelude"
	"pinaka-go/incremental/term"
)

// Sequence is the content of a list or a tuple: items, or a view where their number or places are symbolic.
type Sequence struct {
	items []Value
	view  View
}

func (s Sequence) clone() Sequence { return Sequence{slices.Clone(s.items), s.view} }

func (c *Context) sequenceOfView(v View) Sequence {
	if items, ok := c.shortItems(v); ok {
		return Sequence{items: items}
	}
	return Sequence{view: v}
}

// SequenceIn returns the content of a list or a tuple, or nil.
func (c *Context) SequenceIn(v Value) *Sequence {
	switch v := v.(type) {
	case *List:
		return v.read(c)
	case *Tuple:
		return &v.Sequence
	}
	return nil
}

// Symbolic returns the view that holds the items, or nil if they are listed.
func (s *Sequence) Symbolic() View { return s.view }

// AsView returns a view that later changes to s leave alone.
func (s *Sequence) AsView(c *Context) View {
	if s.view != nil {
		return s.view
	}
	return c.ViewOfItems(slices.Clone(s.items))
}

func (s *Sequence) length(c *Context) Value {
	if s.view != nil {
		return c.ViewLength(s.view)
	}
	return c.Box(Int(len(s.items)))
}

// Items returns the items, which the caller must not change. It forks on a symbolic length.
func (s *Sequence) Items(c *Context) []Value {
	if s.view == nil {
		return s.items
	}
	return c.ReadItems(s.view, c.Count(s.length(c)))
}

// Count returns a size as a Go int, forking on each value of a symbolic one.
func (c *Context) Count(size Value) int {
	if symbolic, ok := size.(SymInt); ok {
		size = Int(c.Enumerate(symbolic.Term))
	}
	n, ok := size.(Int)
	if !ok || n > maxItems {
		tooLarge("a sequence of over 16 million items")
	}
	return int(n)
}

// at returns the item at a position within bounds.
func (s *Sequence) at(c *Context, position Value) Value {
	if i, ok := position.(Int); ok && s.view == nil {
		return s.items[i]
	}
	return s.AsView(c).At(c, c.IntTerm(position))
}

// position turns an index, which may count from the end, into one in [0, length). It raises IndexError.
func (c *Context) position(index, length Value, what string) Value {
	if i, ok := index.(Int); ok {
		if n, ok := length.(Int); ok && 0 <= i && i < n {
			return index
		} else if ok && -n <= i && i < 0 {
			return c.Box(n + i)
		}
	}
	if c.Holds(c.Or(c.Less(index, c.Subtract(Zero, length)), c.AtMost(length, index))) {
		return c.RaiseWith(IndexError, c.ofOperation(outOfRange(index, what)))
	}
	index = c.Settled(index)
	return c.Choose(c.Known(c.Less(index, Zero)), c.Add(index, length), index)
}

// outOfRange is the message for an index beyond a sequence. Only a range takes one of any size.
func outOfRange(index Value, what string) *Str {
	return LazyStr(func(c *Context) *Str {
		if what != rangeInMessages && c.Holds(c.Or(c.Less(index, Int(math.MinInt64)), c.Less(Int(math.MaxInt64), index))) {
			return NewStr("cannot fit 'int' into an index-sized integer")
		}
		return NewStr(strings.TrimSpace(what + " index out of range"))
	})
}

// MachineIndex checks an argument that CPython takes as a machine word, and so refuses beyond sys.maxsize.
// No real sequence is long enough for an index to get there by following its length.
func (c *Context) MachineIndex(v, length Value) Value {
	const longest = 1 << 60
	index := c.Integer(v)
	fits := c.And(c.AtMost(Int(math.MinInt64), index), c.AtMost(index, Int(math.MaxInt64)))
	if !c.Holds(c.Or(fits, c.Less(Int(longest), length))) {
		return c.Raise(OverflowError, "Python int too large to convert to C ssize_t")
	}
	return index
}

// subscript is s[key] for an int or a slice; wrap makes a slice's result.
func (s *Sequence) subscript(c *Context, key Value, what string, wrap func(Sequence) Value) Value {
	if slice, ok := key.(*Slice); ok {
		return wrap(s.slice(c, slice.resolve(c, s.length(c))))
	}
	return s.at(c, c.position(c.index(key, what), s.length(c), what))
}

// index checks a key that is no slice.
func (c *Context) index(key Value, what string) Value {
	if i := c.AsInt(key); i != nil {
		return i
	}
	if key.Type().Lookup(c, "__index__") == nil {
		return c.Raise(TypeError, "%s indices must be integers or slices, not %s", what, key.Type().Name)
	}
	return c.Integer(key)
}

func (s *Sequence) slice(c *Context, part span) Sequence {
	if s.view == nil && part.isConcrete() {
		return Sequence{items: sliceOf(s.items, part)}
	}
	return c.sequenceOfView(c.sliceView(s.AsView(c), part))
}

func (c *Context) joinSequences(a, b *Sequence) Sequence {
	if a.view == nil && b.view == nil {
		c.Count(Int(len(a.items) + len(b.items)))
		return Sequence{items: slices.Concat(a.items, b.items)}
	}
	return c.sequenceOfView(c.joinViews(a.AsView(c), b.AsView(c)))
}

// cannotJoin is a sequence's `+` on another type. It raises, since the right operand has had its turn.
func (c *Context) cannotJoin(sequence, other Value) Value {
	if class := sequence.Type(); class == StrType || class == ListType || class == TupleType {
		return c.RaiseVerbatim(TypeError, "can only concatenate %s (not \"%s\") to %[1]s", class, other.Type())
	}
	return c.Raise(TypeError, "can't concat %s to %s", other.Type(), sequence.Type())
}

// isSequenceMethod reports whether a method is one of a sequence that CPython writes in C.
func isSequenceMethod(method Value) bool {
	switch method := method.(type) {
	case *builtinMethod:
		return slices.Contains([]*Type{ListType, TupleType, StrType, BytesType, ByteArrayType}, method.owner)
	case *Function:
		return method.Code.traits.Has(prelude.Sequence)
	}
	return false
}

// repetitions checks the right operand of a sequence's `*`, and clamps it at 0.
func (c *Context) repetitions(v Value) Value {
	if c.AsInt(v) == nil && v.Type().Lookup(c, "__index__") == nil {
		c.Raise(TypeError, "can't multiply sequence by non-int of type '%s'", v.Type().Name)
	}
	times := c.Integer(v)
	c.NoteSize(times)
	if c.Approximations.Copies { // no run on CPython gets past a greater count, and a proof may need to know
		c.AssumeAll(c.Less(c.Subtract(times, Int(1)), Int(math.MaxInt64)))
	}
	return c.Greater(c.Settled(times), Zero)
}

func (s *Sequence) repeat(c *Context, times Value) Sequence {
	if n, ok := times.(Int); ok && s.view == nil {
		if c.Count(c.Multiply(n, Int(len(s.items)))) == 0 {
			return Sequence{}
		}
		return Sequence{items: slices.Repeat(s.items, int(n))}
	}
	return c.sequenceOfView(c.repeatView(s.AsView(c), c.IntTerm(times)))
}

// equalSequences is a == b, or nil if Python code has to run. Tuples compare their items even
// if their lengths differ, which shows where an __eq__ raises.
func (c *Context) equalSequences(a, b *Sequence, depth int, tuples bool) Value {
	if a.view != nil || b.view != nil {
		if x, y := a.AsView(c), b.AsView(c); x.Uniform() != nil && y.Uniform() != nil {
			return c.equalViews(x, y)
		}
		return nil
	}
	if depth > MaxNesting {
		return nil
	}
	sameLength := Bool(len(a.items) == len(b.items))
	all := Value(sameLength || Bool(tuples))
	for i := 0; all != False && i < min(len(a.items), len(b.items)); i++ {
		same := c.alike(a.items[i], b.items[i], depth+1)
		if same == nil {
			return nil
		}
		all = c.And(all, same)
	}
	return c.And(sameLength, all)
}

// matcher returns the test of an index for holding wanted, or nil unless that is a plain term.
func (s *Sequence) matcher(c *Context, wanted Value) func(i *term.Term) Value {
	view := s.AsView(c)
	if view.Uniform() == nil || mergeClass(wanted) == nil {
		return nil
	}
	return func(i *term.Term) Value { return c.alike(view.At(c, i), wanted, 0) }
}

// contains is `wanted in s`, or nil if Python code has to run.
func (s *Sequence) contains(c *Context, wanted Value) Value {
	if s.view != nil {
		if matches := s.matcher(c, wanted); matches != nil {
			found := c.Not(c.ForAll(s.length(c), func(i *term.Term) Value { return c.Not(matches(i)) }))
			for _, item := range evidentItems(s.view) { // which spares the solver guessing their places
				found = c.Or(found, c.alike(item, wanted, 0))
			}
			return found
		}
		return nil
	}
	found := False
	for i := 0; found != True && i < len(s.items); i++ {
		same := c.alike(s.items[i], wanted, 0)
		if same == nil {
			return nil
		}
		found = c.Or(found, same)
	}
	return found
}

// defineSequenceMethods gives list or tuple what the two share.
func defineSequenceMethods(class *Type, wrap func(*Context, Sequence) Value) {
	repeat := func(c *Context, args []Value) Value {
		return wrap(c, c.SequenceIn(args[0]).repeat(c, c.repetitions(args[1])))
	}
	class.define(Natives{
		"__len__(self)":          lengthOf,
		"__getitem__(self, key)": itemOf,
		"__iter__(self)":         iteratorOf,
		"__mul__(self, times)":   repeat,
		"__rmul__(self, times)":  repeat,
		"__contains__(self, item)": func(c *Context, args []Value) Value {
			return c.SequenceIn(args[0]).contains(c, args[1])
		},
		"__add__(self, other)": func(c *Context, args []Value) Value {
			if other := Plain(args[1]); other.Type() == class {
				return wrap(c, c.joinSequences(c.SequenceIn(args[0]), c.SequenceIn(other)))
			}
			return c.cannotJoin(args[0], args[1])
		},
	})
}

func init() {
	defineIntrinsics(Natives{
		"is_sequence_method(method)": func(_ *Context, args []Value) Value { return Bool(isSequenceMethod(args[0])) },
		"first_position(sequence, item)": func(c *Context, args []Value) Value {
			if s := c.SequenceIn(args[0]); s.view != nil {
				if matches := s.matcher(c, args[1]); matches != nil {
					return c.firstWhere(s.length(c), matches)
				}
			}
			return nil
		},
	})
}

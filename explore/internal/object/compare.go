package object

import (
	"cmp"

	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

var comparisonNames = [...]methodNames{
	ir.Equal:        {forward: "__eq__", reflected: "__eq__"},
	ir.NotEqual:     {forward: "__ne__", reflected: "__ne__"},
	ir.Less:         {forward: "__lt__", reflected: "__gt__"},
	ir.LessEqual:    {forward: "__le__", reflected: "__ge__"},
	ir.Greater:      {forward: "__gt__", reflected: "__lt__"},
	ir.GreaterEqual: {forward: "__ge__", reflected: "__le__"},
}

// ComparisonMethods returns the names of the special methods that a test of equality or order may call.
func ComparisonMethods(op ir.Comparison) (forward, reflected string) {
	return comparisonNames[op].forward, comparisonNames[op].reflected
}

// Compare is a op b.
func Compare(c *Context, op ir.Comparison, a, b Value) Value {
	if c.userTests() {
		c.Tests.Compared(c, op, a, b)
	}
	switch op {
	case ir.Is:
		return c.identical(a, b)
	case ir.IsNot:
		return c.Not(c.identical(a, b))
	case ir.In, ir.NotIn:
		return c.membership(a, b, op == ir.NotIn)
	case ir.Equal, ir.NotEqual:
		if same := c.Equal(a, b, 0); same != nil {
			return c.negateIf(op == ir.NotEqual, same)
		}
	}
	if result := c.compareNumbers(op, a, b); result != nil {
		return result
	}
	names := comparisonNames[op]
	if result := nativeOperator(c, names.forward, a, b); result != nil {
		return result
	}
	return c.Defer("comparison", a, b, NewStr(names.forward), NewStr(names.reflected), NewStr(op.String()))
}

func (c *Context) membership(item, container Value, negate bool) Value {
	if found := concreteMembership(c, item, container); found != nil {
		return c.negateIf(negate, found)
	}
	if method := container.Type().methods["__contains__"]; method != nil {
		if found := method.run(c, []Value{container, item}); IsBool(found) {
			return c.negateIf(negate, found)
		}
	}
	return c.Defer("membership", item, container, Bool(negate))
}

// MaxNesting is how deep Go compares containers. Deeper ones, and cycles, are left to the prelude.
const MaxNesting = 12

// Equal is a == b where no Python code has to run, and else nil. It never forks on a scalar or a
// plain string, so it may stand under a binder.
func (c *Context) Equal(a, b Value, depth int) Value {
	if result := c.compareNumbers(ir.Equal, a, b); result != nil {
		return result
	}
	c.equated(a, b)
	switch x := a.(type) {
	case *Str:
		if y, ok := b.(*Str); ok {
			return x.equal(c, y)
		}
	case *Tuple:
		if y, ok := b.(*Tuple); ok {
			return c.equalSequences(&x.Sequence, &y.Sequence, depth, true)
		}
	case *List:
		if y, ok := b.(*List); ok {
			return c.equalSequences(x.read(c), y.read(c), depth, false)
		}
	}
	if c.equalOnlyToItsKind(a) && c.equalOnlyToItsKind(b) {
		return Bool(c.sameObject(a, b))
	}
	return nil
}

// equalOnlyToItsKind reports whether v is equal only to itself, or to what Context.Equal pairs it with.
func (c *Context) equalOnlyToItsKind(v Value) bool {
	switch v := v.(type) {
	case *Singleton, *Str, *Tuple, *List, *Function, *Native, *Module, *Generator:
		return true
	case *Type:
		return v.meta == nil
	case *Instance:
		return v.class.Lookup(c, "__eq__") == ObjectType.Own(c, "__eq__") &&
			v.class.Lookup(c, "__ne__") == ObjectType.Own(c, "__ne__")
	}
	return IsNumber(v)
}

// alike is `a is b or a == b`, the test that containers use, or nil if Python code has to run.
func (c *Context) alike(a, b Value, depth int) Value {
	c.Pace()
	if IsFloat(a) && IsFloat(b) {
		return c.alikeFloats(a, b)
	}
	if a == b {
		return True
	}
	return c.Equal(a, b, depth)
}

// identical is `a is b`. Whether two equal immutable values are one object is CPython's own affair,
// so where that is open both answers are explored.
func (c *Context) identical(a, b Value) Value {
	if a == Missing || b == Missing || a == Exhausted || b == Exhausted {
		return Bool(a == b) // the prelude's marks differ even from what is opaque
	}
	class := a.Type()
	switch {
	case class != b.Type():
		c.distinguished(a, b)
		return False
	case class == BoolType:
		return c.Equal(a, b, 0)
	case class == IntType:
		cached := c.And(c.AtMost(Int(-5), a), c.AtMost(a, Int(256)))
		return c.perhapsIdentical(c.EqualInts(a, b), cached)
	case class == FloatType:
		return c.identicalFloats(a, b)
	case c.sameObject(a, b):
		return True
	case class == BytesType:
		return c.perhapsIdentical(a.(*Bytes).text.equal(c, b.(*Bytes).text), False)
	case class == StrType:
		return c.perhapsIdentical(c.Equal(a, b, 0), False)
	case class == TupleType:
		size, same := a.(*Tuple).length(c), c.Equal(a, b, 0)
		if same == nil {
			same = c.EqualInts(size, b.(*Tuple).length(c))
		}
		return c.perhapsIdentical(same, c.EqualInts(size, Zero))
	case class == ComplexType:
		x, y := a.(*Complex), b.(*Complex)
		return c.perhapsIdentical(BoolOf(c.Floats().Same(c.FloatTerm(x.Real), c.FloatTerm(y.Real))), False)
	case class == RangeType:
		x, y := a.(*Range), b.(*Range)
		return c.perhapsIdentical(c.And(c.EqualInts(x.start, y.start), c.EqualInts(x.stop, y.stop)), False)
	case isOldRecord(a) && isOldRecord(b):
		return c.identical(Plain(a), Plain(b))
	case c.Heap.Inputs != nil && c.Heap.Inputs.IsValue(a) && c.Heap.Inputs.IsValue(b):
		return c.perhapsIdentical(True, False)
	case class.traits.CachedBy != "":
		key := class.traits.CachedBy
		same := c.Equal(a.(*Instance).Field(c, key), b.(*Instance).Field(c, key), 0)
		return c.perhapsIdentical(cmp.Or(same, True), False)
	case class == AliasType || class == UnionType || class.traits.Has(prelude.InexactIdentity):
		return NotModelled("`is` on a %s", class.Name) // CPython keeps one where we make another
	}
	return False
}

// isOldRecord reports whether v may be an input that is a NamedTuple, which is made anew at each read.
func isOldRecord(v Value) bool {
	x, ok := v.(*Instance)
	return ok && x.owner == 0 && x.class.payload == TupleType
}

func (c *Context) perhapsIdentical(equal, certain Value) Value {
	if c.Known(c.Or(c.Not(equal), certain)) == True {
		return equal
	}
	shared := c.Arbitrary(term.Symbol{Sort: term.Bool}, "`is` between equal numbers, strings or tuples")
	return c.And(equal, c.Or(certain, BoolOf(c.Terms.Apply(shared))))
}

func init() {
	defineIntrinsics(Natives{
		"alike(a, b)":       func(c *Context, args []Value) Value { return c.alike(args[0], args[1], 0) },
		"same_object(a, b)": func(c *Context, args []Value) Value { return Bool(c.sameObject(args[0], args[1])) },
	})
}

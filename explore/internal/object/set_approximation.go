package object

import "pinaka-go/incremental/term"

// A set that is made from a sequence or from sets of symbolic size may be approximated (see
// approximation.go): what it holds is exact, and its size and its order are only bounded.

// someTable returns the keys of source that pass a test, for which has is the membership. Its size is between the bounds.
func (c *Context) someTable(source View, has, passes func(c *Context, form Value) Value, least, most Value) table {
	size := c.SomeCount()
	c.AssumeAll(c.AtMost(least, size), c.AtMost(size, most))
	chosen := c.Approximation(term.Symbol{Sort: term.Int, Arity: 1, Range: term.AtLeast(0)})
	keys := NewView(c.IntTerm(size), source.Uniform(), func(c *Context, i *term.Term) Value {
		t := c.Terms
		return source.At(c, t.Min(c.IntTerm(chosen(IntOf(i))), t.Sub(source.Len(), t.Int(1))))
	})
	index := &keyIndex{
		View: keys,
		find: func(c *Context, form Value) (found, position Value) {
			_, position = searchedKeys(keys).find(c, form)
			return has(c, form), position
		},
		everyKey: func(c *Context, test func(key) Value) Value {
			return searchedKeys(source).everyKey(c, func(k key) Value { return c.Whenever(passes(c, k.form), test(k)) })
		},
	}
	c.AssumeAll(c.Iff(c.EqualInts(size, Zero), index.everyKey(c, func(key) Value { return False })))
	return table{open: &openTable{index, nones(keys.Len())}}
}

func anyForm(*Context, Value) Value { return True }

// isPlainlyKeyed reports whether equal items of a view cannot be told apart. A bool has too few values to gain.
func isPlainlyKeyed(v View) bool { return v.Uniform() == IntType || v.Uniform() == StrType }

// someSetOf approximates the set of a view's items, or returns nil.
func (c *Context) someSetOf(class *Type, items View) Value {
	n := c.ViewLength(items)
	if !isPlainlyKeyed(items) || !c.Approximates(n) {
		return nil
	}
	has := func(c *Context, form Value) Value {
		found, _ := searchedKeys(items).find(c, form)
		return found
	}
	made := c.someTable(items, has, anyForm, Zero, n)
	if c.Approximations.Codes != nil { // it is smaller only if two items are equal
		i, j := c.SomeCount(), c.SomeCount()
		repeats := c.And(c.And(c.Less(i, j), c.Less(j, n)), c.sameForm(items.At(c, c.IntTerm(i)), items.At(c, c.IntTerm(j))))
		c.AssumeAll(c.Or(c.EqualInts(made.length(c), n), repeats))
	}
	return &Set{newCell(c, made), class}
}

// keyView returns the keys of a table, or nil unless they are plainly keyed.
func (t *table) keyView(c *Context) View {
	var keys View
	if t.open != nil {
		keys = t.open.keys.View
	} else {
		keys = c.ViewOfItems(t.sequence(c, keysPart).items)
	}
	if !isPlainlyKeyed(keys) {
		return nil
	}
	return keys
}

// someCombination approximates a | b, a & b or a - b on two sets, or gives None.
func someCombination(c *Context, args []Value) Value {
	a, b := Operand[*Set](args[0]).read(c), Operand[*Set](args[2]).read(c)
	operator, m, n := Operand[*Str](args[1]).Name(), a.length(c), b.length(c)
	if !c.Approximates(m) && (operator == "&" || !c.Approximates(n)) {
		return None
	}
	left, right := a.keyView(c), b.keyView(c)
	if left == nil || right == nil || left.Uniform() != right.Uniform() {
		return None
	}
	a, b = new(a.clone()), new(b.clone()) // either may change later
	holds := func(t *table, c *Context, form Value) Value { return t.find(c, key{value: form, form: form}).found }
	var made table
	if operator == "|" {
		has := func(c *Context, form Value) Value { return c.Or(holds(a, c, form), holds(b, c, form)) }
		made = c.someTable(c.joinViews(left, right), has, anyForm, c.Greater(m, n), c.Add(m, n))
	} else {
		passes := func(c *Context, form Value) Value { return c.negateIf(operator == "-", holds(b, c, form)) }
		has := func(c *Context, form Value) Value { return c.And(holds(a, c, form), passes(c, form)) }
		least, most := c.Subtract(m, n), m
		if operator == "&" {
			least, most = Zero, c.Lesser(m, n)
		}
		made = c.someTable(left, has, passes, least, most)
	}
	return &Set{newCell(c, made), SetType}
}

func init() {
	defineIntrinsics(Natives{"some_combination(a, operator, b)": someCombination})
}

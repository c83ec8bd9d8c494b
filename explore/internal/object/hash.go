package object

import (
	"math"
	"slices"

	"pinaka-go/explore/internal/external"
	"pinaka-go/incremental/term"
)

// The hashes of numbers, of None and of tuples of them are CPython's. Any other hash, and every id,
// is an arbitrary int that the path remembers. While a dict or a set asks a key for its hash, hash()
// gives the prelude's HashCode instead, which keeps the data that was hashed: see _pinaka/hashing.py.

const hashOfNone = 0xFCA86420

// identities is what a path knows about hashes and ids.
type identities struct {
	hashing     int // calls of __hash__ that a look-up has made, and that have not returned
	hashes, ids *unknownNumber
	moved       *movedObject
}

type unknownNumber struct {
	of, number Value
	earlier    *unknownNumber
}

func (c *Context) hashOfInt(n Value) Value {
	negative := c.Known(c.Less(n, Zero))
	magnitude := c.Modulo(c.Choose(negative, c.Subtract(Zero, n), n), Int(external.HashModulus))
	signed := c.Choose(negative, c.Subtract(Zero, magnitude), magnitude)
	return c.Choose(c.EqualInts(signed, MinusOne), Int(-2), signed)
}

var wordRange = term.Between(math.MinInt64, math.MaxInt64)

// plainHash takes the form of a key, in which a tuple's items are already hashes.
func plainHash(c *Context, args []Value) Value {
	form := args[0]
	c.hashed(form)
	switch x := form.(type) {
	case Int, SymInt, *BigInt, Bool, SymBool:
		return c.hashOfInt(c.AsInt(x))
	case Float:
		if math.IsNaN(float64(x)) {
			return c.arbitraryWord(wordRange, "the hash of NaN")
		}
		return Int(external.HashOfFloat(float64(x)))
	case SymFloat:
		return c.arbitraryWord(wordRange, "the hash of a symbolic float")
	case *Tuple:
		if c.Approximations.Rough && c.Approximates(x.length(c)) {
			return c.arbitraryWord(wordRange, "the hash of a tuple of any length")
		}
		var hashes []*term.Term
		for _, item := range x.Items(c) {
			hashes = append(hashes, c.IntTerm(item))
		}
		if len(hashes) == 0 {
			return IntOfNum(external.HashOfTuple(nil).Num())
		}
		symbol := term.Symbol{Name: "hash_of_tuple", Arity: len(hashes), Sort: term.Int, Range: wordRange, Eval: external.HashOfTuple}
		return IntOf(c.Terms.Apply(c.Terms.Declare(symbol), hashes...))
	case *Bytes:
		return plainHash(c, []Value{x.text})
	case *Str:
		if form = x.Forced(c); x.length(c) == Zero {
			return Zero
		}
	}
	if form == None {
		return Int(hashOfNone)
	}
	return c.unknownHash(form)
}

func (c *Context) arbitraryWord(within term.Interval, why string) Value {
	return IntOf(c.Terms.Apply(c.Arbitrary(term.Symbol{Sort: term.Int, Range: within}, why)))
}

func (c *Context) unknownHash(form Value) Value {
	number := c.arbitraryWord(wordRange, "the value of hash()")
	c.Assume(c.BoolTerm(c.Not(c.EqualInts(number, MinusOne))))
	for known := c.Heap.hashes; known != nil; known = known.earlier {
		same := c.sameForm(known.of, form)
		if same == True {
			return known.number
		}
		number = c.Choose(same, known.number, number)
	}
	c.Heap.hashes = &unknownNumber{form, number, c.Heap.hashes}
	return number
}

// identify is id(v). A later object may take the address of one that is gone, so two ids are known
// to differ only while both objects are reachable; that is assumed.
func identify(c *Context, args []Value) Value {
	v := args[0]
	for known := c.Heap.ids; known != nil; known = known.earlier {
		if c.Holds(c.identical(known.of, v)) {
			return known.number
		}
	}
	number := c.arbitraryWord(term.Between(1, math.MaxInt64), "the value of id()")
	for known := c.Heap.ids; known != nil; known = known.earlier {
		c.Assume(c.BoolTerm(c.Not(c.EqualInts(number, known.number))))
		c.Note("id() is never reused by a later object")
	}
	c.Heap.ids = &unknownNumber{v, number, c.Heap.ids}
	return number
}

// rivals lists the entries that a key may equal, given the data behind its hash. Each is a tuple: its
// position, its key, whether that data is the same, and whether the hashes differ if it is not.
func rivals(c *Context, args []Value) Value {
	self, form := Operand[keyed](args[0]), c.hashedForm(args[2])
	t, digest := self.read(c).closed(c), c.digest(form)
	reduced := c.holdsReduced(form)
	var found []Value
	for at, e := range t.all() {
		same, apart := False, hashesApart(e.form, form)
		if reduced || c.holdsReduced(e.form) {
			same, apart = c.sameHash(e.form, form)
		} else if digest == 0 || e.digest == 0 || digest == e.digest {
			same = c.sameForm(e.form, form)
		}
		if same != False || !apart || e.value == args[1] {
			found = append(found, NewTuple(Int(at), e.value, same, Bool(apart)))
		}
	}
	if self.read(c).open != nil {
		*self.write(c, self) = *t
	}
	return NewTuple(found...)
}

// hashedForm is keyForm for the data behind a hash, in which an object stands for its identity.
func (c *Context) hashedForm(data Value) Value {
	switch x := data.(type) {
	case *Str:
		return x.Forced(c)
	case *Bytes:
		return c.keyForm(x, 0)
	case *Tuple:
		c.descend()
		defer c.ascend()
		forms := slices.Clone(x.Items(c))
		for i, item := range forms {
			forms[i] = c.hashedForm(item)
		}
		return NewTuple(forms...)
	}
	return data
}

func locatedAt(c *Context, args []Value) Value {
	k, plain := c.keyOf(args[0])
	if !plain {
		form := c.hashedForm(args[1])
		k = key{value: args[0], form: form, digest: c.digest(form), custom: true}
	}
	return &locatedKey{k, int(Operand[Int](args[2]))}
}

func init() {
	hash := Natives{"__hash__(self)": func(c *Context, args []Value) Value { return c.Defer("hash_plainly", args[0]) }}
	for _, class := range []*Type{ObjectType, IntType, FloatType, StrType, BytesType, NoneType, NativeType} {
		class.define(hash)
	}
	TupleType.define(Natives{"__hash__(self)": func(c *Context, args []Value) Value { return c.Defer("hash_tuple", args[0]) }})
	defineBuiltins(Natives{"id(obj)": identify})
	defineIntrinsics(Natives{
		"plain_hash(form)":          plainHash,
		"rivals(table, key, data)":  rivals,
		"located_at(key, data, at)": locatedAt,
		"hashing_depth(change)": func(c *Context, args []Value) Value {
			c.Heap.hashing += int(Operand[Int](args[0]))
			return Int(c.Heap.hashing)
		},
	})
}

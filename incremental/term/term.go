// Package term holds the symbolic expressions that paths are made of. It is not API.
//
// Terms come only from the constructors of a [Table], which simplify and then intern, so that
// most questions are settled before a solver hears of them:
//
//   - An operation on constants is a constant.
//   - Integer arithmetic is kept in linear normal form: a constant plus multiples of distinct
//     atoms in order of age. An atom is any other integer term.
//   - An integer comparison is "form <= k" or "form == k", or the Not of one. The form has no
//     constant, coprime coefficients and a positive first one, so a comparison and its negation
//     share one term however they were written.
//   - Every integer term carries an interval that follows from the ranges of its symbols.
//
// Every operation is total: where Python would raise, the [Op] says what the value is.
// A [Model] evaluates terms, and [Python] prints them.
package term

import (
	"math/big"
	"slices"
)

// Sort is the type of a term.
type Sort uint8

// The sorts. Int is unbounded; Float is an IEEE double with a single NaN.
const (
	Bool Sort = iota + 1
	Int
	Float
)

// String returns Python's name for the sort.
func (s Sort) String() string { return [...]string{"nothing", "bool", "int", "float"}[s] }

// Op is the operation at the root of a term. Below, a, b and c are its Args.
type Op uint8

// The operations. Float arithmetic rounds to nearest, ties to even.
const (
	OpConst Op = iota // a constant of any sort: see Value
	OpApply           // Symbol applied to Args; a variable if there are none
	OpBound           // the index of an enclosing OpFirst, never negative
	OpFirst           // the least b in [0, a) for which c holds, else max(a, 0); b is an OpBound
	OpIte             // b if a else c, of any sort

	OpNot // not a
	OpAnd // all of two or more Args
	OpOr  // any of two or more Args
	OpIff // a == b on Bool
	OpEq  // a == b on Int; b is a constant
	OpLe  // a <= b on Int; b is a constant

	OpSum       // Offset + the sum of Coefs[i] * Args[i]
	OpMul       // a * b, neither a constant
	OpFloorDiv  // a // b; 0 if b is 0
	OpMod       // a % b; a if b is 0
	OpAbs       // abs(a)
	OpMin       // min(a, b)
	OpMax       // max(a, b)
	OpPow       // a ** max(b, 0)
	OpShl       // a << max(b, 0)
	OpShr       // a >> max(b, 0)
	OpBitAnd    // a & b
	OpBitOr     // a | b
	OpBitXor    // a ^ b
	OpBitLength // a.bit_length()
	OpBitCount  // a.bit_count()

	OpFEq     // a == b, false on NaN
	OpFLt     // a < b
	OpFLe     // a <= b
	OpIsNaN   // a is NaN
	OpIsInf   // a is infinite
	OpSignBit // a is negative or -0.0; false on NaN

	OpFAdd     // a + b
	OpFSub     // a - b
	OpFMul     // a * b
	OpFDiv     // a / b; infinite or NaN if b is 0
	OpFNeg     // -a
	OpFAbs     // abs(a)
	OpSqrt     // the square root of a; NaN below 0
	OpFmod     // C's fmod(a, b)
	OpFloor    // a rounded down to an integral Float
	OpCeil     // a rounded up
	OpTrunc    // a rounded towards 0
	OpHalfEven // a rounded to nearest, ties to even

	OpToFloat // the Float nearest to the Int a; infinite on overflow
	OpToInt   // the Float a truncated to an Int; 0 unless it is finite
	OpRatio   // the Float nearest to a / b on Ints; infinite on overflow, NaN if b is 0
)

// Term is an immutable expression. Equal pointers are equal terms; for the converse see [Same].
type Term struct {
	id     uint64
	hash   uint64 // of the structure, so that it outlives the table's memory of the term
	free   uint64 // a bit for each level of OpBound that no OpFirst within binds
	size   uint32 // nodes when written out as a tree, saturating
	depth  uint16 // of that tree, saturating
	op     Op
	sort   Sort
	args   []*Term
	coefs  []Num
	num    Num // a constant's bits, a sum's offset, or an OpBound's level
	symbol *Symbol
	bounds Interval
}

// ID is unique within the term's Table, never reused, and larger than the IDs of its Args.
func (t *Term) ID() uint64 { return t.id }

// Hash is the same for terms that are the [Same].
func (t *Term) Hash() uint64 { return t.hash }

// Op returns the operation at the root.
func (t *Term) Op() Op { return t.op }

// Sort returns the type of the term's value.
func (t *Term) Sort() Sort { return t.sort }

// Args returns the operands, which the caller must not change.
func (t *Term) Args() []*Term { return t.args }

// OtherOperand returns x if t is op(x, known) or op(known, x), and else nil.
func (t *Term) OtherOperand(op Op, known *Term) *Term {
	for i, operand := range t.args {
		if t.Op() == op && operand == known {
			return t.args[1-i]
		}
	}
	return nil
}

// Coefs returns the factors of an OpSum's Args, none of them 0.
func (t *Term) Coefs() []Num { return t.coefs }

// Offset returns the constant part of an OpSum.
func (t *Term) Offset() Num { return t.num }

// Level tells an OpBound from those of the other Firsts around it.
func (t *Term) Level() int { return int(t.num.small) }

// Symbol returns the symbol of an OpApply, else nil.
func (t *Term) Symbol() *Symbol { return t.symbol }

// Bounds returns an interval that holds an Int term's value in every model.
func (t *Term) Bounds() Interval { return t.bounds }

// Size counts the nodes of the term written out as a tree, up to about a billion.
func (t *Term) Size() int { return int(t.size) }

// Depth is the length of the longest chain of Args, up to 65,535.
func (t *Term) Depth() int { return int(t.depth) }

// IsOpen reports whether the term mentions the index of a First that lies outside it.
func (t *Term) IsOpen() bool { return t.free != 0 }

// IsConst reports whether the term is a constant.
func (t *Term) IsConst() bool { return t.op == OpConst }

// Value returns a constant's value, and the zero Value for any other term.
func (t *Term) Value() Value {
	if t.op != OpConst {
		return Value{}
	}
	return Value{t.num, t.sort}
}

// Num returns the value of an Int constant.
func (t *Term) Num() (Num, bool) {
	if t.op != OpConst || t.sort != Int {
		return Num{}, false
	}
	return t.num, true
}

// Int64 returns the value of an Int constant that fits.
func (t *Term) Int64() (int64, bool) { return t.Value().Int64() }

// BigInt returns the value of an Int constant, which the caller must not change.
func (t *Term) BigInt() (*big.Int, bool) {
	if n, ok := t.Num(); ok {
		return n.Big(), true
	}
	return nil, false
}

// BoolValue returns the value of a Bool constant.
func (t *Term) BoolValue() (value, ok bool) {
	return t.Value().Bool(), t.op == OpConst && t.sort == Bool
}

// FloatValue returns the value of a Float constant.
func (t *Term) FloatValue() (float64, bool) {
	if t.op != OpConst || t.sort != Float {
		return 0, false
	}
	return t.Value().Float(), true
}

// String returns the term as Python.
func (t *Term) String() string { return Python(t) }

// Literal strips a Not: it returns the term beneath, and whether t asserts it.
func (t *Term) Literal() (atom *Term, positive bool) {
	if t.op == OpNot {
		return t.args[0], false
	}
	return t, true
}

// sameRoot compares all but the operands.
func (t *Term) sameRoot(u *Term) bool {
	return t.hash == u.hash && t.op == u.op && t.sort == u.sort && t.symbol == u.symbol &&
		t.num.Equal(u.num) && slices.EqualFunc(t.coefs, u.coefs, Num.Equal)
}

// Same reports whether two terms of one Table have the same structure. Their pointers may differ
// if the table forgot the one before it made the other.
func Same(a, b *Term) bool {
	return a == b || a.hash == b.hash && sameBelow(a, b, map[[2]*Term]bool{})
}

func sameBelow(a, b *Term, seen map[[2]*Term]bool) bool {
	if a == b || seen[[2]*Term{a, b}] {
		return true
	}
	seen[[2]*Term{a, b}] = true
	return a.sameRoot(b) && slices.EqualFunc(a.args, b.args, func(x, y *Term) bool { return sameBelow(x, y, seen) })
}

// Walk visits each distinct subterm of the roots once, parents first. It passes over the operands
// of a term for which visit returns false.
func Walk(visit func(*Term) bool, roots ...*Term) {
	seen := map[*Term]bool{}
	var walk func(terms []*Term)
	walk = func(terms []*Term) {
		for _, t := range terms {
			if seen[t] {
				continue
			}
			seen[t] = true
			if visit(t) {
				walk(t.args)
			}
		}
	}
	walk(roots)
}

// Applications lists the distinct applications of symbols in t, variables included, parents first.
func Applications(t *Term) (found []*Term) {
	Walk(func(u *Term) bool {
		if u.op == OpApply {
			found = append(found, u)
		}
		return true
	}, t)
	return found
}

package ir

// Op is an instruction's operation. Any operation on a user's object may call its special methods,
// and so raise anything; the exceptions named here are those of the instruction itself.
type Op uint8

const (
	// Mark does nothing: Statements[N] is about to run. A loop's header is marked again at each test.
	// Docstrings, `global` and `nonlocal` have no Mark.
	Mark Op = iota
	// Move is Dst = A.
	Move
	// Clear empties Dst. With Flag it is `del`, and raises UnboundLocalError if Dst is empty already.
	Clear

	// LoadGlobal is Dst = the global Name, else the builtin. It raises NameError.
	LoadGlobal
	// StoreGlobal sets the global Name to A.
	StoreGlobal
	// DeleteGlobal removes the global Name. It raises NameError.
	DeleteGlobal
	// NewCell is Dst = a new cell that holds A; an A that is NoReg leaves it empty.
	// A captured variable's own register holds its cell.
	NewCell
	// LoadCell is Dst = the content of the cell A, the variable Name. If that is empty it raises
	// NameError with Flag (a free variable), else UnboundLocalError.
	LoadCell
	// StoreCell puts B in the cell A.
	StoreCell
	// ClearCell empties the cell A, and raises as LoadCell does.
	ClearCell
	// LoadClassName is Dst = A[Name] for a class body's dict A, else the content of the cell B if given,
	// else the global or builtin. It raises NameError. Stores and deletions are SetItem and DeleteItem.
	LoadClassName

	// Unary is Dst = op A, where N is the UnaryOperator.
	Unary
	// Binary is Dst = A op B, where N is the Operator. With Flag it is the in-place form.
	Binary
	// Compare is Dst = A op B, where N is the Comparison.
	Compare

	// GetAttr is Dst = A.Name. Private names are mangled already.
	GetAttr
	// SetAttr is A.Name = B.
	SetAttr
	// DeleteAttr is del A.Name.
	DeleteAttr
	// GetItem is Dst = A[B].
	GetItem
	// SetItem is A[B] = C.
	SetItem
	// DeleteItem is del A[B].
	DeleteItem

	// MakeTuple is Dst = (Args...).
	MakeTuple
	// MakeList is Dst = [Args...].
	MakeList
	// MakeSlice is Dst = slice(A, B, C), where a bound that is left out is the constant None.
	MakeSlice
	// MakeFunction is Dst = Functions[N] closed over the cells Args. A is the tuple of defaults,
	// B the dict of keyword-only defaults and C the dict of annotations; each may be NoReg.
	// Under `from __future__ import annotations` an annotation is its text.
	MakeFunction
	// Unpack spreads the iterable A over the registers Args. If N >= 0, Args[N] is starred.
	// It raises TypeError or ValueError, and then writes nothing.
	Unpack

	// Call is Dst = A(Args...), where the last len(Names) arguments go by those keywords.
	// In a method, `super()` is lowered as `super(__class__, self)`.
	Call
	// Runtime is Dst = the Helper N applied to Args. Dst may be NoReg.
	Runtime

	// Iter is Dst = iter(A).
	Iter
	// Next is Dst = next(A), or a jump to Target, with Dst untouched, if A is exhausted.
	Next
	// LoopEnter stands before Loops[N], and resets its count of iterations.
	LoopEnter
	// LoopHead starts each iteration of Loops[N], before the test or the Next.
	LoopHead
	// LoopBody follows the test or the Next of Loops[N], and counts one iteration.
	LoopBody

	// Jump goes to Target.
	Jump
	// Branch goes on if the truth of A equals Flag, and else jumps to Target.
	// N is 1 where the jump is the side to explore first: a loop's exit, or an assertion's failure.
	Branch
	// Return leaves the frame with A.
	Return
	// Yield suspends the frame with A; Dst is what is sent in. Flag marks the one inside `yield from` or `await`,
	// which is a loop around the helper Delegate.
	Yield
	// Raise raises A, a class or an instance, with the cause B if given. N is the RaiseKind.
	Raise
	// Catch starts a handler: Dst = the exception that was raised. Flag marks one that lets
	// GeneratorExit by, as far as the names in its except clauses tell.
	Catch
	// Unsupported cuts the path. Name says what is not modelled, as a noun phrase.
	Unsupported
)

// RaiseKind says why a Raise is there.
type RaiseKind int32

const (
	// RaiseStatement is `raise A` or `raise A from B`.
	RaiseStatement RaiseKind = iota
	// RaiseBare is `raise`; A is NoReg, and the exception is found through Handling.
	RaiseBare
	// RaiseAgain passes on the exception A, which no handler took or which a `finally` held up.
	RaiseAgain
	// RaiseAssertion is a broken `assert`; A is its message, or NoReg.
	RaiseAssertion
)

// UnaryOperator is the operator of a Unary.
type UnaryOperator int32

// The unary operators.
const (
	Negate UnaryOperator = iota
	Plus
	Invert
	Not
)

// Operator is the operator of a Binary.
type Operator int32

// The binary operators.
const (
	Add Operator = iota
	Subtract
	Multiply
	Divide
	FloorDivide
	Modulo
	Power
	ShiftLeft
	ShiftRight
	BitAnd
	BitOr
	BitXor
	MatrixMultiply
)

// Comparison is the operator of a Compare.
type Comparison int32

// The comparisons.
const (
	Equal Comparison = iota
	NotEqual
	Less
	LessEqual
	Greater
	GreaterEqual
	Is
	IsNot
	In
	NotIn
)

func (op UnaryOperator) String() string { return [...]string{"-", "+", "~", "not"}[op] }

func (op Operator) String() string {
	return [...]string{"+", "-", "*", "/", "//", "%", "**", "<<", ">>", "&", "|", "^", "@"}[op]
}

func (op Comparison) String() string {
	return [...]string{"==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in"}[op]
}

// Package ir is the register code that the machine runs. It is not API.
//
// A Function is a flat array of instructions over numbered registers. The first registers are the
// parameters, then come the other named variables, then the temporaries. Control flow is explicit:
// `finally` bodies are copied onto every way out, and each instruction names its own handler, so a
// frame is nothing but a program counter and registers. Code is immutable once lowered.
package ir

import "math"

// Reg is an operand: a register if non-negative, else the constant Constants[^r].
// Reading an empty register raises UnboundLocalError; only named variables may be empty when read.
type Reg int32

// NoReg marks an operand that is left out.
const NoReg Reg = math.MinInt32

// IsConstant reports whether r names a constant.
func (r Reg) IsConstant() bool { return r < 0 && r != NoReg }

// NoHandler is the Handler of an instruction whose exceptions leave the frame.
const NoHandler int32 = -1

// Instr is one instruction. Each Op says which fields it uses; unused operands are NoReg.
// An instruction reads all its operands before it writes any, so Dst may be one of them.
type Instr struct {
	Op   Op
	Flag bool
	// InAnnotation marks code that evaluates an annotation, where an opaque operand gives an
	// opaque result and cuts no path.
	InAnnotation bool
	Dst, A, B, C Reg
	N            int32 // an operator, a count or an index
	Target       int32 // where a jump goes
	Handler      int32 // the Catch that receives this instruction's exceptions, or NoHandler
	Handling     Reg   // holds the exception that the enclosing except, finally or with exit handles, or NoReg
	Line         int32 // the line that CPython's traceback would give
	Name         string
	Args         []Reg
	Names        []string
}

// Constant is nil (None), bool, int64, *big.Int, float64, complex128, Str, []byte, Ellipsis or Tuple.
type Constant any

type (
	// Str is a string constant as code points, which may be lone surrogates.
	Str []rune
	// Ellipsis is the constant `...`.
	Ellipsis struct{}
	// Tuple is a tuple of constants.
	Tuple []Constant
)

// Kind says what a Function was lowered from.
type Kind uint8

// Comprehensions other than generator expressions are inlined, as on CPython 3.12.
const (
	ModuleBody Kind = iota // no parameters; its names are globals
	ClassBody              // register 0 is its one parameter, the dict that receives its names
	Def
	Lambda
	GeneratorExpr // register 0 is its one parameter, the iterator of the outermost loop
)

// Signature describes the parameters, which fill the registers in the order
// positional, keyword-only, *args, **kwargs.
type Signature struct {
	Positional     int // counts the positional-only ones too
	PositionalOnly int
	KeywordOnly    int
	VarArgs        bool
	VarKeywords    bool
}

// Count returns the number of parameters.
func (s Signature) Count() int {
	n := s.Positional + s.KeywordOnly
	if s.VarArgs {
		n++
	}
	if s.VarKeywords {
		n++
	}
	return n
}

// Function is the code of a module, a class body, a def, a lambda or a generator expression.
type Function struct {
	Kind          Kind
	Name          string
	QualifiedName string
	File          string
	Line, EndLine int32 // Line is that of `def`, below any decorators
	Doc           Str   // nil without a docstring
	Signature     Signature
	IsGenerator   bool
	// DefersAnnotations says that its annotations, and those in it, are kept as text where CPython would evaluate them on demand.
	DefersAnnotations bool
	IsAsync           bool // a call gives a coroutine, or with IsGenerator an asynchronous generator

	// Variables names the first registers. A name may recur, as each inlined comprehension has its own.
	Variables []string
	Scoped    int // how many of them are the function's own; the rest are its comprehensions'
	Registers int
	// Free lists the registers that receive the closure's cells on entry, in MakeFunction's order.
	Free []Reg

	Code       []Instr
	Constants  []Constant
	Functions  []*Function
	Loops      []Loop
	Statements []Statement
	Contract   *Contract // may be nil

	analysis analysis
}

// Loop is a while loop, a for loop or a comprehension's loop.
// It occupies the instructions [Head, End), which leave out its else clause; every back edge goes to Head.
type Loop struct {
	Line      int32
	Head, End int32 // Code[Head] is its LoopHead
	Parent    int32 // the enclosing loop, or -1
	Iterator  Reg   // of a for loop; NoReg for a while loop
}

// Statement is a source statement. A copied `finally` body lists its statements once for each copy.
type Statement struct {
	Line       int32
	Text       string // on one line; of a compound statement, its header: "while i < n:"
	Kind       StatementKind
	Start, End int32 // its instructions, nested statements included
	TopLevel   bool  // directly in the body of its function
}

// StatementKind tells apart the statements that end a stretch of straight code, or may, and those that hold others.
type StatementKind uint8

// The kinds of statement.
const (
	PlainStatement StatementKind = iota
	BreakStatement
	ContinueStatement
	ReturnStatement
	AssertStatement
	RaisingStatement
	IfStatement // also an elif
	DefStatement
	ClassStatement
	BlockStatement // a loop, with, try or match
)

// IsCompound reports whether a statement of this kind holds others.
func (k StatementKind) IsCompound() bool { return k >= IfStatement }

// Contract is what a docstring promises, in the manner of PEP 316.
type Contract struct {
	Pre, Post []Clause
	// Invariants are the `inv:` lines of a class, which take `self`, or of a module, which take nothing.
	Invariants []Clause
	// Raises is empty without a `raises:` line.
	Raises []Clause
	// Unreadable says why a precondition is not understood. Then the code cannot be run.
	Unreadable string
}

// Clause is one line of a contract. Its Code takes the function's parameters, all as positional ones
// in register order; a postcondition takes `__return__`, `_` and `__old__` after them (a parameter
// with one of those names is hidden). A `raises:` clause takes nothing and returns a tuple of classes.
// Other names are the module's globals.
type Clause struct {
	Text    string // for a reader
	Source  string // of its Code, which may call the builtins `__unchanged__(old, new, *listed)` and `__unreadable__(what)`
	Line    int32
	Code    *Function
	UsesOld bool
}

package syntax

// Span is the stretch of source that a node covers. Lines and columns count from 1,
// columns in characters, and the end is exclusive.
type Span struct {
	Line, Column       int32
	EndLine, EndColumn int32
	Start, End         int32 // text[Start:End] is the node's source
}

// Pos returns the span. Every node has this method by embedding.
func (s Span) Pos() Span { return s }

// Node is any node of the tree, always a pointer. Names and shapes follow CPython's ast module.
type Node interface{ Pos() Span }

// Stmt is a statement.
type Stmt interface {
	Node
	stmt()
}

// Expr is an expression.
type Expr interface {
	Node
	expr()
}

// Pattern is a pattern of a match statement.
type Pattern interface {
	Node
	pattern()
}

// Str is the value of a string literal. Unlike a Go string it can hold lone surrogates.
type Str []rune

// Ellipsis is the value of the literal `...`.
type Ellipsis struct{}

// Context says how an expression is used.
type Context uint8

// The contexts.
const (
	Load Context = iota
	Store
	Del
)

// TypeParamKind tells `T`, `*T` and `**T` apart.
type TypeParamKind uint8

// The kinds of type parameter.
const (
	TypeVar TypeParamKind = iota
	TypeVarTuple
	ParamSpec
)

// Operator is a binary, unary, boolean or comparison operator.
type Operator uint8

// The operators, under CPython's names.
const (
	Add Operator = iota + 1
	Sub
	Mult
	MatMult
	Div
	Mod
	Pow
	LShift
	RShift
	BitOr
	BitXor
	BitAnd
	FloorDiv

	Invert
	Not
	UAdd
	USub

	And
	Or

	Eq
	NotEq
	Lt
	LtE
	Gt
	GtE
	Is
	IsNot
	In
	NotIn
)

var operatorSymbols = [...]string{
	Add: "+", Sub: "-", Mult: "*", MatMult: "@", Div: "/", Mod: "%", Pow: "**",
	LShift: "<<", RShift: ">>", BitOr: "|", BitXor: "^", BitAnd: "&", FloorDiv: "//",
	Invert: "~", Not: "not", UAdd: "+", USub: "-", And: "and", Or: "or",
	Eq: "==", NotEq: "!=", Lt: "<", LtE: "<=", Gt: ">", GtE: ">=",
	Is: "is", IsNot: "is not", In: "in", NotIn: "not in",
}

// String returns the operator as Python spells it.
func (op Operator) String() string { return operatorSymbols[op] }

// Module is a whole file.
type Module struct {
	Span
	Body []Stmt

	newest NewerForm
}

// NewerForm is a use of syntax that Python 3.12 lacks.
type NewerForm struct {
	Span
	What  string
	Since int // the minor version
}

// Newest returns the first use of the module's newest syntax. It is zero if Python 3.12 has it all.
func (m *Module) Newest() NewerForm { return m.newest }

// Arguments is the parameter list of a function or lambda.
type Arguments struct {
	Span
	Posonlyargs []*Arg
	Args        []*Arg
	Vararg      *Arg // may be nil
	Kwonlyargs  []*Arg
	KwDefaults  []Expr // one for each of Kwonlyargs, nil where there is no default
	Kwarg       *Arg   // may be nil
	Defaults    []Expr // for the last of Posonlyargs and Args
}

// Arg is one parameter.
type Arg struct {
	Span
	Arg        string
	Annotation Expr // may be nil
}

// Keyword is `Arg=Value` in a call.
type Keyword struct {
	Span
	Arg   string // empty for `**Value`
	Value Expr
}

// Alias is `Name as Asname` in an import.
type Alias struct {
	Span
	Name   string // dotted, or "*"
	Asname string // may be empty
}

// WithItem is `ContextExpr as OptionalVars`.
type WithItem struct {
	Span
	ContextExpr  Expr
	OptionalVars Expr // may be nil
}

// Comprehension is one `for Target in Iter if Ifs` clause.
type Comprehension struct {
	Span
	Target  Expr
	Iter    Expr
	Ifs     []Expr
	IsAsync bool
}

// ExceptHandler is `except Type as Name: Body`.
type ExceptHandler struct {
	Span
	Type Expr   // may be nil
	Name string // may be empty
	Body []Stmt
}

// MatchCase is `case Pattern if Guard: Body`.
type MatchCase struct {
	Span
	Pattern Pattern
	Guard   Expr // may be nil
	Body    []Stmt
}

// TypeParam is `Name: Bound`, `*Name` or `**Name` in a list of type parameters, perhaps with `= Default`.
type TypeParam struct {
	Span
	Kind           TypeParamKind
	Name           string
	Bound, Default Expr // each may be nil
}

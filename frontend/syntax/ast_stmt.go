package syntax

// FunctionDef is a def or async def; its span starts after the decorators.
type FunctionDef struct {
	Span
	Async         bool
	Name          string
	DecoratorList []Expr
	TypeParams    []*TypeParam
	Args          *Arguments
	Returns       Expr // may be nil
	Body          []Stmt
}

// ClassDef is a class statement; its span starts after the decorators.
type ClassDef struct {
	Span
	Name          string
	DecoratorList []Expr
	TypeParams    []*TypeParam
	Bases         []Expr
	Keywords      []*Keyword
	Body          []Stmt
}

// Return is `return Value`.
type Return struct {
	Span
	Value Expr // may be nil
}

// Delete is `del Targets`.
type Delete struct {
	Span
	Targets []Expr
}

// Assign is `Targets[0] = Targets[1] = Value`.
type Assign struct {
	Span
	Targets []Expr
	Value   Expr
}

// TypeAlias is `type Name[TypeParams] = Value`.
type TypeAlias struct {
	Span
	Name       *Name
	TypeParams []*TypeParam
	Value      Expr
}

// AugAssign is `Target Op= Value`.
type AugAssign struct {
	Span
	Target Expr
	Op     Operator
	Value  Expr
}

// AnnAssign is `Target: Annotation = Value`.
type AnnAssign struct {
	Span
	Target     Expr
	Annotation Expr
	Value      Expr // may be nil
	Simple     bool // the target is a name without parentheses
}

// For is a for or async for loop.
type For struct {
	Span
	Async  bool
	Target Expr
	Iter   Expr
	Body   []Stmt
	Orelse []Stmt
}

// While is a while loop.
type While struct {
	Span
	Test   Expr
	Body   []Stmt
	Orelse []Stmt
}

// If is an if statement; an elif is an If alone in Orelse.
type If struct {
	Span
	Test   Expr
	Body   []Stmt
	Orelse []Stmt
}

// With is a with or async with statement.
type With struct {
	Span
	Async bool
	Items []*WithItem
	Body  []Stmt
}

// Match is a match statement.
type Match struct {
	Span
	Subject Expr
	Cases   []*MatchCase
}

// Raise is `raise Exc from Cause`.
type Raise struct {
	Span
	Exc   Expr // may be nil
	Cause Expr // may be nil
}

// Try is a try statement.
type Try struct {
	Span
	Star      bool // the handlers are except*
	Body      []Stmt
	Handlers  []*ExceptHandler
	Orelse    []Stmt
	Finalbody []Stmt
}

// Assert is `assert Test, Msg`.
type Assert struct {
	Span
	Test Expr
	Msg  Expr // may be nil
}

// Import is `import Names`.
type Import struct {
	Span
	Names []*Alias
}

// ImportFrom is `from Module import Names`.
type ImportFrom struct {
	Span
	Module string // empty in `from . import x`
	Names  []*Alias
	Level  int // the number of leading dots
}

// Global is `global Names`.
type Global struct {
	Span
	Names []string
}

// Nonlocal is `nonlocal Names`.
type Nonlocal struct {
	Span
	Names []string
}

// ExprStmt is an expression used as a statement, CPython's Expr.
type ExprStmt struct {
	Span
	Value Expr
}

// Pass is `pass`.
type Pass struct{ Span }

// Break is `break`.
type Break struct{ Span }

// Continue is `continue`.
type Continue struct{ Span }

func (*FunctionDef) stmt() {}
func (*ClassDef) stmt()    {}
func (*Return) stmt()      {}
func (*Delete) stmt()      {}
func (*Assign) stmt()      {}
func (*TypeAlias) stmt()   {}
func (*AugAssign) stmt()   {}
func (*AnnAssign) stmt()   {}
func (*For) stmt()         {}
func (*While) stmt()       {}
func (*If) stmt()          {}
func (*With) stmt()        {}
func (*Match) stmt()       {}
func (*Raise) stmt()       {}
func (*Try) stmt()         {}
func (*Assert) stmt()      {}
func (*Import) stmt()      {}
func (*ImportFrom) stmt()  {}
func (*Global) stmt()      {}
func (*Nonlocal) stmt()    {}
func (*ExprStmt) stmt()    {}
func (*Pass) stmt()        {}
func (*Break) stmt()       {}
func (*Continue) stmt()    {}

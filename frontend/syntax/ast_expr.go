package syntax

// BoolOp is two or more Values joined by `and`, or by `or`.
type BoolOp struct {
	Span
	Op     Operator
	Values []Expr
}

// NamedExpr is `Target := Value`.
type NamedExpr struct {
	Span
	Target *Name
	Value  Expr
}

// BinOp is `Left Op Right`.
type BinOp struct {
	Span
	Left  Expr
	Op    Operator
	Right Expr
}

// UnaryOp is `Op Operand`.
type UnaryOp struct {
	Span
	Op      Operator
	Operand Expr
}

// Lambda is `lambda Args: Body`.
type Lambda struct {
	Span
	Args *Arguments
	Body Expr
}

// IfExp is `Body if Test else Orelse`.
type IfExp struct {
	Span
	Test   Expr
	Body   Expr
	Orelse Expr
}

// Dict is a dict display.
type Dict struct {
	Span
	Keys   []Expr // nil for a `**value` entry
	Values []Expr
}

// Set is a set display.
type Set struct {
	Span
	Elts []Expr
}

// ListComp is a list comprehension.
type ListComp struct {
	Span
	Elt        Expr
	Generators []*Comprehension
}

// SetComp is a set comprehension.
type SetComp struct {
	Span
	Elt        Expr
	Generators []*Comprehension
}

// DictComp is a dict comprehension.
type DictComp struct {
	Span
	Key        Expr
	Value      Expr
	Generators []*Comprehension
}

// GeneratorExp is a generator expression.
type GeneratorExp struct {
	Span
	Elt        Expr
	Generators []*Comprehension
}

// Await is `await Value`.
type Await struct {
	Span
	Value Expr
}

// Yield is `yield Value`.
type Yield struct {
	Span
	Value Expr // may be nil
}

// YieldFrom is `yield from Value`.
type YieldFrom struct {
	Span
	Value Expr
}

// Compare is `Left Ops[0] Comparators[0] Ops[1] ...`.
type Compare struct {
	Span
	Left        Expr
	Ops         []Operator
	Comparators []Expr
}

// Call is `Func(Args, Keywords)`.
type Call struct {
	Span
	Func     Expr
	Args     []Expr
	Keywords []*Keyword
}

// FormattedValue is a replacement field of an f-string.
type FormattedValue struct {
	Span
	Value      Expr
	Conversion rune // 's', 'r', 'a', or -1 for none
	FormatSpec Expr // a *JoinedStr, or nil
}

// JoinedStr is an f-string.
type JoinedStr struct {
	Span
	Values []Expr // each a *Constant or a *FormattedValue
}

// TemplateStr is a t-string.
type TemplateStr struct {
	Span
	Values  []Expr   // each a *Constant or a *FormattedValue
	Sources []string // the text of each field's expression
}

// Constant is a literal.
type Constant struct {
	Span
	Value any // nil, bool, int64, *big.Int (beyond int64 only), float64, complex128, Str, []byte or Ellipsis
}

// Attribute is `Value.Attr`.
type Attribute struct {
	Span
	Value Expr
	Attr  string
	Ctx   Context
}

// Subscript is `Value[Slice]`.
type Subscript struct {
	Span
	Value Expr
	Slice Expr
	Ctx   Context
}

// Starred is `*Value`.
type Starred struct {
	Span
	Value Expr
	Ctx   Context
}

// Name is an identifier, in normal form NFKC.
type Name struct {
	Span
	ID  string
	Ctx Context
}

// List is a list display.
type List struct {
	Span
	Elts []Expr
	Ctx  Context
}

// Tuple is a tuple, with or without parentheses.
type Tuple struct {
	Span
	Elts []Expr
	Ctx  Context
}

// Slice is `Lower:Upper:Step` in a subscript.
type Slice struct {
	Span
	Lower Expr // may be nil
	Upper Expr // may be nil
	Step  Expr // may be nil
}

func (*BoolOp) expr()         {}
func (*NamedExpr) expr()      {}
func (*BinOp) expr()          {}
func (*UnaryOp) expr()        {}
func (*Lambda) expr()         {}
func (*IfExp) expr()          {}
func (*Dict) expr()           {}
func (*Set) expr()            {}
func (*ListComp) expr()       {}
func (*SetComp) expr()        {}
func (*DictComp) expr()       {}
func (*GeneratorExp) expr()   {}
func (*Await) expr()          {}
func (*Yield) expr()          {}
func (*YieldFrom) expr()      {}
func (*Compare) expr()        {}
func (*Call) expr()           {}
func (*FormattedValue) expr() {}
func (*JoinedStr) expr()      {}
func (*TemplateStr) expr()    {}
func (*Constant) expr()       {}
func (*Attribute) expr()      {}
func (*Subscript) expr()      {}
func (*Starred) expr()        {}
func (*Name) expr()           {}
func (*List) expr()           {}
func (*Tuple) expr()          {}
func (*Slice) expr()          {}

package term

// Symbol is a variable, or a function that a model gives values to.
type Symbol struct {
	// Name is shown, and tells the symbol from others of its Origin. Nothing may be read from it.
	Name   string
	Origin Origin
	Role   Role
	Arity  int
	Sort   Sort     // of the result
	Range  Interval // of an Int result: it holds for every application, and a solver must assert it

	// Python prints an application from its printed arguments, which are fit to stand in a call
	// or a subscript. The default is Name or Name(args).
	Python func(args []string) string
	// Cases prints "the application equals k", such as "x is None", for an Int with a small Range
	// or for a Bool, whose k is 0 or 1.
	Cases func(args []string, k int) string
	// Container, for an InputLength, prints what an application is the length of.
	Container func(args []string) string

	// Eval makes the symbol an external function. Constants are folded with it and models use it,
	// while a solver knows only Range and Facts. It returns the zero Value if it cannot compute.
	Eval func(args []Value) Value
	// Facts returns a lemma that is true of the application, or nil.
	Facts func(t *Table, app *Term) *Term
	// Near, for a function of one or two operands that is monotone on each side of 0, returns a lemma
	// that compares the application with the one at constant operands.
	Near func(t *Table, app *Term, point []*Term) *Term
	// Definition is a larger lemma, worth its cost only once a solver has got the application wrong.
	Definition func(t *Table, app *Term) *Term
	// Easy, if bounded, is where Facts settle a function of one Int: a solver looks there first.
	Easy Interval
	// Pieces, for a function of one Int that a table gives, returns the table. It agrees with Eval.
	Pieces func() Pieces

	id       int
	variable *Term
}

// signature is what makes two declarations one symbol.
type signature struct {
	label  Label
	role   Role
	arity  int
	sort   Sort
	bounds Interval // with large bounds left out
	large  string
}

func (s *Symbol) signature() signature {
	key := signature{label: s.Label(), role: s.Role, arity: s.Arity, sort: s.Sort, bounds: s.Range}
	if s.Range.lo.large != nil || s.Range.hi.large != nil {
		key.bounds, key.large = Interval{}, s.Range.String()
	}
	return key
}

// ID numbers the symbols of a Table from 0, in the order of their declaration.
func (s *Symbol) ID() int { return s.id }

// Default returns the value of an application that a model says nothing of: the one nearest to 0.
func (s *Symbol) Default() Value {
	if s.Sort == Int {
		return NumValue(s.Range.Clamp(Num{}))
	}
	return Value{sort: s.Sort}
}

// Declare returns the table's symbol of that name, making it on first use. A declaration with
// another origin, role, arity, sort or range is another symbol, which only its ID tells apart.
func (t *Table) Declare(s Symbol) *Symbol {
	key := s.signature()
	if known := t.symbols[key]; known != nil {
		return known
	}
	symbol := new(s)
	symbol.id, symbol.variable = len(t.symbols), nil
	t.symbols[key] = symbol
	if s.Arity == 0 {
		symbol.variable = t.Apply(symbol)
	}
	return symbol
}

// Symbols returns those that have been declared, in that order.
func (t *Table) Symbols() []*Symbol {
	symbols := make([]*Symbol, len(t.symbols))
	for _, s := range t.symbols {
		symbols[s.id] = s
	}
	return symbols
}

// Var returns the variable of that name and sort, with no origin and no range.
func (t *Table) Var(name string, sort Sort) *Term {
	return t.Apply(t.Declare(Symbol{Name: name, Sort: sort}))
}

// Apply returns the symbol applied to as many arguments as its arity.
func (t *Table) Apply(s *Symbol, args ...*Term) *Term {
	if s.variable != nil {
		return s.variable
	}
	if s.Eval != nil {
		if v := foldExternal(s, args); v.Known() {
			return t.Const(v)
		}
	}
	return t.intern(OpApply, s.Sort, s, Num{}, args, nil)
}

func foldExternal(s *Symbol, args []*Term) Value {
	var values []Value
	for _, arg := range args {
		if !arg.IsConst() {
			return Value{}
		}
		values = append(values, arg.Value())
	}
	return s.Eval(values)
}

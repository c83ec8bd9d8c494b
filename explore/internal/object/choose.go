package object

import "pinaka-go/incremental/term"

// mergeable reports whether two values of the class can be joined into one by a condition.
func mergeable(class *Type) bool {
	return class == IntType || class == BoolType || class == FloatType || class == StrType
}

// mergeClass returns v's class if v can be joined with others of it, and else nil.
func mergeClass(v Value) *Type {
	switch v := v.(type) {
	case *Opaque:
		return nil
	case *Str:
		if v.lazy != nil {
			return nil
		}
	}
	if class := v.Type(); mergeable(class) {
		return class
	}
	return nil
}

// Choose is `yes if cond else no` as one value, or nil if the two cannot be joined. It never forks.
func (c *Context) Choose(cond, yes, no Value) Value {
	switch {
	case cond == False:
		return no
	case cond == True || yes == no && !IsFloat(yes): // 0.0 == -0.0 in Go too
		return yes
	}
	class, test := mergeClass(yes), Operand[SymBool](cond).Term
	if class != mergeClass(no) {
		return nil
	}
	switch class {
	case IntType:
		return IntOf(c.Terms.Ite(test, c.IntTerm(yes), c.IntTerm(no)))
	case BoolType:
		return BoolOf(c.Terms.Ite(test, c.BoolTerm(yes), c.BoolTerm(no)))
	case FloatType:
		return FloatOf(c.Terms.Ite(test, c.FloatTerm(yes), c.FloatTerm(no)))
	case StrType:
		if a, ok := yes.(*Str).WrittenNumber().(SymInt); ok {
			if b, ok := no.(*Str).WrittenNumber().(SymInt); ok {
				return c.Numeral(c.Terms.Ite(test, a.Term, b.Term))
			}
		}
		a, b := yes.(*Str), no.(*Str)
		either := c.eitherView(test, a.View(c), b.View(c))
		if c.Tests != nil && c.Tests.Tracks() && (!a.IsConcrete() || !b.IsConcrete()) {
			either = &chosenText{either, a, b}
		}
		return c.StrOfView(either)
	}
	return nil
}

// chosenText remembers the two strings, as a test of its class is one of theirs.
type chosenText struct {
	View
	yes, no *Str
}

// Alternatives returns the strings that Choose has joined to s while tests of types were recorded, or nil.
func (s *Str) Alternatives() (yes, no *Str) {
	if chosen, ok := s.view.(*chosenText); ok {
		return chosen.yes, chosen.no
	}
	return nil, nil
}

// ChooseItems is Choose for two views of one uniform class.
func (c *Context) ChooseItems(cond Value, yes, no View) View {
	return c.eitherView(c.BoolTerm(cond), yes, no)
}

// pick reads one of two places: joined if they hold one mergeable class, and else by a fork.
func (c *Context) pick(cond *term.Term, uniform *Type, yes, no func() Value) Value {
	if taken, ok := cond.BoolValue(); ok || uniform == nil {
		if taken || !ok && c.Decide(cond) {
			return yes()
		}
		return no()
	}
	return c.Choose(SymBool{cond}, yes(), no())
}

func init() {
	defineIntrinsics(Natives{
		"&choose(condition, yes, no)": func(c *Context, args []Value) Value {
			if !IsBool(args[0]) {
				return nil
			}
			return c.Choose(args[0], args[1], args[2])
		},
	})
}

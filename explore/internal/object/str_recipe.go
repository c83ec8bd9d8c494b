package object

import (
	"slices"
	"strconv"
)

// recipe is a string as the operation that made it: "+", a method such as ".strip", or a function.
type recipe struct {
	operation string
	operands  []Value // immutable
}

// MadeBy gives a new string its recipe.
func (s *Str) MadeBy(operation string, operands ...Value) *Str {
	if !s.IsConcrete() {
		s.recipe = &recipe{operation, operands}
	}
	return s
}

// withRecipe lets symbolic text that a native has made of scalars be shown as that call.
func (n *Native) withRecipe(result Value, args []Value) Value {
	text, ok := result.(*Str)
	if !ok || text.IsConcrete() || slices.Contains(args, result) || slices.ContainsFunc(args, func(v Value) bool { return !isScalar(v) }) {
		return result
	}
	made := *text
	switch {
	case n.Name == "repr":
		return made.MadeBy("repr", args[0])
	case n.owner == StrType && n.Name == "new":
		return made.MadeBy("str", slices.Clone(args)...)
	case n.Name == "format_value" && Operand[*Str](args[2]).IsConcrete() && len(Operand[*Str](args[2]).runes) == 0:
		return made.MadeBy("str", args[0])
	case n.Name == "format_value":
		return made.MadeBy("format", args[0], args[2])
	case n.owner == StrType && n.receiver == "self" && n.Name[0] != '_':
		return made.MadeBy("."+n.Name, slices.Clone(args)...)
	}
	return result
}

// WrittenNumber returns the symbolic int or float of which s is the str() or the repr(), or nil.
func (s *Str) WrittenNumber() Value {
	if r := s.recipe; r != nil && (r.operation == "str" || r.operation == "repr") && len(r.operands) > 0 {
		switch number := r.operands[0].(type) {
		case SymInt, SymFloat:
			return number
		}
	}
	return nil
}

// SpelledInt returns the int whose str() is surely s, or nil. It also reports whether s is known to have been made of that.
func (s *Str) SpelledInt() (n Value, written bool) {
	if r := s.recipe; r != nil && (r.operation == "str" || r.operation == "repr") && len(r.operands) == 1 {
		switch r.operands[0].(type) {
		case SymInt, Int:
			return r.operands[0], true
		}
	}
	const longest = 20
	if s.IsConcrete() && len(s.runes) <= longest {
		if n, err := strconv.ParseInt(s.Name(), 10, 64); err == nil && strconv.FormatInt(n, 10) == s.Name() {
			return Int(n), false
		}
	}
	return nil, false
}

// Pieces returns the strings that were concatenated to s, or nil if they are many.
func (s *Str) Pieces() (pieces []*Str) {
	const most = 64
	for waiting := []*Str{s}; len(waiting) > 0; {
		if len(pieces)+len(waiting) > most {
			return nil
		}
		next := waiting[0]
		if waiting = waiting[1:]; next.recipe != nil && next.recipe.operation == "+" {
			waiting = slices.Insert(waiting, 0, next.recipe.operands[0].(*Str), next.recipe.operands[1].(*Str))
		} else {
			pieces = append(pieces, next)
		}
	}
	return pieces
}

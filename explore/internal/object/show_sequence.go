package object

import (
	"strconv"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/incremental/term"
)

// phrase is an expression for a sequence.
type phrase struct {
	text  string
	isSum bool // and so needs brackets before a subscript
}

func (p phrase) plus(q phrase) phrase { return phrase{p.text + " + " + q.text, true} }

func (p phrase) sliced(bounds string) phrase {
	switch {
	case bounds == ":":
		return p
	case p.isSum:
		return phrase{text: "(" + p.text + ")[" + bounds + "]"}
	}
	return phrase{text: p.text + "[" + bounds + "]"}
}

// generated is the sequence of that class which a generator expression gives.
func generated(class *Type, generator string) phrase {
	switch class {
	case ListType:
		return phrase{text: "[" + generator + "]"}
	case StrType:
		return phrase{text: "''.join(" + generator + ")"}
	}
	return phrase{text: class.Name + "(" + generator + ")"}
}

func (s *shower) str(x *Str) phrase {
	switch r := x.recipe; {
	case x.IsConcrete():
		if len(x.runes) > max(s.room, 0)*8+8 {
			return phrase{s.lacking(literal.Quote(x.runes[:max(s.room, 0)*8]) + " + ..."), true}
		}
		return phrase{text: literal.Quote(x.runes)}
	case r == nil && x.lazy != nil:
		return s.str(x.Forced(s.c))
	case r == nil:
		return s.view(StrType, x.view)
	case r.operation == "+":
		if s.room--; s.room < 0 {
			return phrase{text: s.lacking("...")}
		}
		return s.str(r.operands[0].(*Str)).plus(s.str(r.operands[1].(*Str)))
	case r.operation[0] == '.':
		receiver := s.str(r.operands[0].(*Str))
		if receiver.isSum {
			receiver.text = "(" + receiver.text + ")"
		}
		return phrase{text: receiver.text + s.call(r.operation, r.operands[1:]...)}
	default:
		return phrase{text: s.call(r.operation, r.operands...)}
	}
}

func (s *shower) sequence(class *Type, content *Sequence) phrase {
	if content.view != nil {
		return s.view(class, content.view)
	}
	return s.items(class, content.items)
}

func (s *shower) items(class *Type, items []Value) phrase {
	if class != StrType {
		return phrase{text: Display(class, s.values(items))}
	}
	var parts []string
	for from, to := 0, 0; from < len(items); from = to {
		var runes []rune
		for ; to < len(items); to++ {
			point, ok := items[to].(Int)
			if !ok {
				break
			}
			runes = append(runes, rune(point))
		}
		if to > from {
			parts = append(parts, literal.Quote(runes))
		} else {
			parts, to = append(parts, s.character(items[to])), to+1
		}
	}
	if len(parts) == 0 {
		return phrase{text: "''"}
	}
	return phrase{strings.Join(parts, " + "), len(parts) > 1}
}

func (s *shower) character(point Value) string {
	text := s.value(point)
	if symbolic, ok := point.(SymInt); ok && symbolic.Term.Symbol() != nil && symbolic.Term.Symbol().Role == term.CodePoint && strings.HasPrefix(text, "ord(") {
		return text[len("ord(") : len(text)-1]
	}
	return "chr(" + text + ")"
}

// view writes a view's items as a list or a tuple, or its code points as a string.
func (s *shower) view(class *Type, v View) phrase {
	if s.room--; s.room < 0 {
		return phrase{text: s.lacking("...")}
	}
	switch v := v.(type) {
	case *keyIndex:
		return s.view(class, v.View)
	case InputView:
		if text, ok := v.Describe(s.c, s, class); ok {
			return phrase{text: text}
		}
	case *itemsView:
		return s.items(class, v.items)
	case *joinedView:
		return s.view(class, v.left).plus(s.view(class, v.right))
	case *slicedView:
		return s.slice(s.view(class, v.base), v)
	case *storedView:
		if _, nested := v.base.(*storedView); !nested || v.uniform == nil {
			base, t := s.view(class, v.base), s.c.Terms
			rest := s.items(class, []Value{v.item}).plus(base.sliced(s.term(t.Add(v.index, t.Int(1))) + ":"))
			if v.index == t.Int(0) {
				return rest
			}
			return base.sliced(":" + s.term(v.index)).plus(rest)
		}
	}
	return s.comprehension(class, v)
}

func (s *shower) comprehension(class *Type, v View) phrase {
	name := "_i"
	if s.indices++; s.indices > 1 {
		name += strconv.Itoa(s.indices)
	}
	name = s.c.UnusedName(name)
	defer func() { s.indices-- }()
	t, write := s.c.Terms, s.value
	if class == StrType {
		write = s.character
	}
	item := v.At(s.c, t.Apply(t.Declare(term.Symbol{Name: name, Sort: term.Int, Range: term.AtLeast(0)})))
	return generated(class, write(item)+" for "+name+" in range("+s.term(v.Len())+")")
}

func (s *shower) slice(base phrase, v *slicedView) phrase {
	t, length := s.c.Terms, v.base.Len()
	switch {
	case v.step == t.Int(-1) && v.length == length:
		return base.sliced("::-1")
	case v.step.Bounds().AllAtLeast(term.N(2)) && v.start == t.Int(0) && v.length == t.FloorDiv(t.Add(length, t.Sub(v.step, t.Int(1))), v.step):
		return base.sliced("::" + s.term(v.step))
	case v.step != t.Int(1):
		return base.sliced(s.term(v.start) + "::" + s.term(v.step)).sliced(":" + s.term(v.length))
	}
	stop := t.Add(v.start, v.length)
	if distance := v.length.OtherOperand(term.OpMax, t.Int(0)); distance != nil {
		if end := t.Add(v.start, distance); s.c.Bounds(end).AllAtLeast(term.N(0)) {
			stop = end // a slice that ends before it starts is empty
		}
	}
	return base.sliced(s.bound(v.start, length, t.Int(0)) + ":" + s.bound(stop, length, length))
}

// bound writes a slice's bound, which is not negative, without the clamping that a slice does itself.
func (s *shower) bound(at, length, omitted *term.Term) string {
	t := s.c.Terms
	if at == omitted {
		return ""
	}
	if unclamped := at.OtherOperand(term.OpMin, length); unclamped != nil {
		return s.term(unclamped)
	}
	unclamped := at.OtherOperand(term.OpMax, t.Int(0))
	if unclamped == nil {
		unclamped = at
	}
	if fromEnd, ok := t.Sub(unclamped, length).Int64(); ok && fromEnd < 0 && !length.IsConst() {
		return strconv.FormatInt(fromEnd, 10)
	}
	return s.term(at)
}

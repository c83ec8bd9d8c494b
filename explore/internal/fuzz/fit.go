package fuzz

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// fitting returns the examples of a kind that has parts or is of a library. Strings and numbers are in the dictionary.
func (f *Fuzzer) fitting(k *kind) []*value {
	const most = 200
	if k.isFitted || k.Write == nil && k.Kind != input.Library && len(k.factories) == 0 {
		return k.fitting
	}
	k.isFitted = true
	seen := map[string]bool{}
	for _, e := range f.expressions {
		if v := f.fit(k.shape, e, 0); v != nil && !seen[v.text] && len(k.fitting) < most {
			seen[v.text], k.fitting = true, append(k.fitting, v)
		}
	}
	return k.fitting
}

// fit returns the value of a shape that an expression spells, or one that is much like it; or nil.
func (f *Fuzzer) fit(shape input.Shape, e expression, depth int) *value {
	if depth > 2*deepest {
		return nil
	}
	k := f.kindOf(shape)
	if name, ok := e.Expr.(*syntax.Name); ok && len(e.values[name.ID]) > 0 {
		values := e.values[name.ID]
		return f.fit(shape, e.at(values[e.row%len(values)]), depth+1)
	}
	call, isCall := e.Expr.(*syntax.Call)
	for _, factory := range k.factories {
		if isCall && syntax.LastName(call.Func) == factory.factory {
			return factory.join(f.fitArguments(factory, e, depth))
		}
	}
	switch k.Kind {
	case input.Union:
		for _, member := range k.Parts {
			if v := f.fit(member.Shape, e, depth+1); v != nil {
				return v
			}
		}
	case input.Text:
		if runes, ok := runesIn(e.Expr); ok {
			return k.ofRunes(runes)
		}
	case input.Number:
		if number := numberIn(e.Expr); number != nil && (number.IsInt() || k.Class == object.FloatType) {
			return k.ofNumber(number)
		}
	case input.Constant:
		if text := shape.Sample(nil, 0); isSameLiteral(text, e) {
			return k.ofText(text)
		}
	case input.Atom:
		if text := e.text(); k.Class == object.BoolType && (text == "True" || text == "False") {
			return k.ofText(text)
		}
	case input.Library:
		if isCall && syntax.LastName(call.Func) == k.Class.Name && hasOnlyNumbers(call) {
			if name := f.nameOf(k.Class); name != "" {
				return k.ofText(name + strings.Join(strings.Fields(e.source[call.Func.Pos().End:call.End]), " "))
			}
		}
	case input.Call:
		if isCall && syntax.LastName(call.Func) == k.Class.Name {
			return k.join(f.fitArguments(k, e, depth))
		}
	case input.Wrapper:
		if len(k.Parts) == 1 {
			return k.join([]*value{f.fit(k.Parts[0].Shape, e, depth+1)})
		}
	case input.Repeated, input.Record:
		return f.fitItems(k, e, depth)
	}
	return nil
}

func (f *Fuzzer) nameOf(class *object.Type) (name string) {
	_ = f.program.Machine.Try(f.program.Imported(), func() { name = f.program.NameOf(class) }) // else it has none
	return name
}

func isSameLiteral(text string, e expression) bool {
	runes, isText := runesIn(e.Expr)
	return text == e.text() || isText && text == literal.Quote(runes) || strings.HasSuffix(e.text(), "."+text)
}

func hasOnlyNumbers(call *syntax.Call) bool {
	return !slices.ContainsFunc(call.Args, func(e syntax.Expr) bool { return numberIn(e) == nil }) &&
		!slices.ContainsFunc(call.Keywords, func(k *syntax.Keyword) bool { return numberIn(k.Value) == nil })
}

func (f *Fuzzer) fitItems(k *kind, e expression, depth int) *value {
	items := itemsOf(e.Expr)
	if dict, ok := e.Expr.(*syntax.Dict); k.Class == object.DictType {
		if items = nil; !ok || slices.Contains(dict.Keys, nil) {
			return nil
		}
		for at, key := range dict.Keys {
			items = append(items, key, dict.Values[at])
		}
	}
	if len(items) == 0 || k.Kind == input.Record && len(items) != len(k.Parts) {
		return nil
	}
	parts := make([]*value, len(items))
	for n, item := range items {
		if parts[n] = f.fit(k.part(n).Shape, e.at(item), depth+1); parts[n] == nil {
			return nil
		}
	}
	return k.join(parts)
}

// fitArguments returns a value for each part that a call gives one which fits.
func (f *Fuzzer) fitArguments(k *kind, e expression, depth int) []*value {
	call, parts := e.Expr.(*syntax.Call), make([]*value, len(k.Parts))
	for n, part := range k.Parts {
		if at := slices.IndexFunc(call.Keywords, func(k *syntax.Keyword) bool { return k.Arg == part.Name }); at >= 0 {
			parts[n] = f.fit(part.Shape, e.at(call.Keywords[at].Value), depth+1)
		} else if n < len(call.Args) {
			parts[n] = f.fit(part.Shape, e.at(call.Args[n]), depth+1)
		}
	}
	return parts
}

package fuzz

import (
	"math"
	"math/big"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
	"pinaka-go/incremental/term"
)

// kind is one way to write the values of a shape.
type kind struct {
	input.Form
	shape input.Shape
	// factory is the name of the class method that it calls in place of the constructor, or "".
	factory string
	// factories are the other kinds of a class's instances.
	factories []*kind
	// fitting holds the examples that are of this shape, once isFitted is set.
	fitting  []*value
	isFitted bool
}

// value is a part of an input. It never changes.
type value struct {
	*kind
	text   string
	parts  []*value // nil for one that is left out
	runes  []rune
	number *big.Float // nil for NaN
}

func (f *Fuzzer) kindOf(shape input.Shape) *kind {
	k := f.kinds[shape]
	if k == nil {
		k = &kind{Form: input.FormOf(shape), shape: shape}
		f.kinds[shape] = k
		if k.Class != nil && k.Class.Body() != nil && (k.Kind == input.Call || k.Kind == input.Atom) {
			k.factories = f.factoriesOf(k)
		}
	}
	return k
}

// factoriesOf lists the public class methods and static methods that are declared to return an instance.
func (f *Fuzzer) factoriesOf(of *kind) (factories []*kind) {
	for _, factory := range f.program.Factories(of.Class) {
		k := &kind{Form: input.Form{Kind: input.Call, Class: of.Class}, shape: of.shape, factory: factory.Name}
		for _, argument := range factory.Arguments {
			k.Parts = append(k.Parts, input.Part{Shape: argument.Shape, Name: argument.Name, Optional: argument.Optional})
		}
		k.Write = func(parts []string) string {
			var arguments []string
			for at, text := range parts {
				if text != "" {
					arguments = append(arguments, factory.Arguments[at].Prefix+text)
				}
			}
			return factory.Text + "(" + strings.Join(arguments, ", ") + ")"
		}
		factories = append(factories, k)
	}
	return factories
}

// part returns what the nth part of a value stands for.
func (k *kind) part(n int) input.Part { return k.Parts[n%len(k.Parts)] }

// join returns the value with these parts, or nil if one that is needed is missing.
func (k *kind) join(parts []*value) *value {
	const longest = 2000
	v := &value{kind: k, parts: parts}
	for n, part := range parts {
		if part == nil && !k.part(n).Optional {
			return nil
		}
	}
	if v.text = k.Write(v.texts()); len(v.text) > longest {
		return nil
	}
	return v
}

func (v *value) texts() []string {
	texts := make([]string, len(v.parts))
	for n, part := range v.parts {
		if part != nil {
			texts[n] = part.text
		}
	}
	return texts
}

func (k *kind) ofText(text string) *value {
	if text == "" || text == input.Omitted {
		return nil
	}
	return &value{kind: k, text: text}
}

func (k *kind) ofRunes(runes []rune) *value {
	if k.Class == object.StrType {
		return &value{kind: k, text: literal.Quote(runes), runes: runes}
	}
	runes = slices.DeleteFunc(slices.Clone(runes), func(r rune) bool { return r > math.MaxUint8 })
	return &value{kind: k, text: literal.QuoteBytes(runes), runes: runes}
}

// ofNumber returns the nearest int or float, or nil if there is none.
func (k *kind) ofNumber(number *big.Float) *value {
	switch {
	case k.Class == object.FloatType && number == nil:
		return &value{kind: k, text: literal.Float(math.NaN())}
	case k.Class == object.FloatType:
		nearest, _ := number.Float64()
		return &value{kind: k, text: literal.Float(nearest), number: number}
	case number == nil || number.IsInf():
		return nil
	}
	whole, _ := number.Int(nil)
	return &value{kind: k, text: literal.Int(term.BigNum(whole)), number: new(big.Float).SetInt(whole)}
}

// numberOf returns the value of a constant of the syntax or of the IR, or nil if it is no number.
func numberOf(constant any) *big.Float {
	switch n := constant.(type) {
	case int64:
		return new(big.Float).SetInt64(n)
	case *big.Int:
		return new(big.Float).SetInt(n)
	case float64:
		if !math.IsNaN(n) {
			return big.NewFloat(n)
		}
	}
	return nil
}

// numberIn returns the value of a literal with or without a sign, or nil.
func numberIn(e syntax.Expr) *big.Float {
	switch e := e.(type) {
	case *syntax.Constant:
		return numberOf(e.Value)
	case *syntax.UnaryOp:
		if n := numberIn(e.Operand); n != nil && e.Op == syntax.USub {
			return n.Neg(n)
		}
	}
	return nil
}

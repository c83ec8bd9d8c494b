package input

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
)

// UnknownClass takes the place of an unseen module for an input of which only the caller knows the class or the attributes.
const UnknownClass = "caller"

// IsOfUnknownClass reports whether a shape is the last resort of a guess.
func IsOfUnknownClass(shape Shape) bool {
	return slices.ContainsFunc(membersOf(shape), func(member Shape) bool {
		made, ok := member.(madeUpShape)
		return ok && made.name == UnknownClass+".object"
	})
}

// madeUpShape is a class of unseen code, under its dotted name. Its instances allow any use.
type madeUpShape struct{ name string }

// MadeUpShape returns the shape of the instances of a class that unseen code has given.
func MadeUpShape(class *object.MadeUp) Shape {
	name, _, _ := strings.Cut(class.Text, "(")
	name, _, _ = strings.Cut(name, "[")
	if name != class.Module && !strings.HasPrefix(name, class.Module+".") {
		name = class.Module + "." + strings.TrimLeft(name, ".")
	}
	return madeUpShape{name}
}

// unseenDefault returns the shape of a parameter that has no annotation and a made-up default, and nil for any other.
func (a *Annotations) unseenDefault(f *object.Function, at int) Shape {
	made := object.MadeUpOf(a.Context, f.Default(at))
	if made == nil || f.Annotations != nil && f.Annotations.Lookup(a.Context, f.Code.Variables[at]) != nil {
		return nil
	}
	return MadeUpShape(made)
}

// MadeUpInput returns an instance of the unseen class with a dotted name. The key tells it from others.
func MadeUpInput(class string, key uint64) object.Value {
	module, _, _ := strings.Cut(class, ".")
	return (&object.MadeUp{Module: module, Text: class + "(...)", Key: key, Subject: key}).Value()
}

func (s madeUpShape) String() string        { return s.name }
func (s madeUpShape) uniform() *object.Type { return nil }

func (s madeUpShape) make(_ *object.Context, at Place) object.Value {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(at.key().Name)) // writing to a hash cannot fail
	return MadeUpInput(s.name, hash.Sum64())
}

func (s madeUpShape) spell(*Speller, Place) string { return s.Sample(nil, 0) }

func (s madeUpShape) Sample(*rand.Rand, int) string {
	return "nondet_unseen(" + literal.Quote([]rune(s.name)) + ")"
}

// RecordShape returns the shape of a tuple with these items.
func RecordShape(items []Shape) Shape { return &recordShape{items} }

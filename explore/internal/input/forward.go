package input

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// A string in an annotation is a forward reference. It is read in the module that wrote it, and may
// lead back to the alias that holds it.

// InScope marks an annotation whose forward references belong to a module.
func InScope(c *object.Context, scope *object.Module, annotation object.Value) object.Value {
	if _, isVariable := annotation.(*object.Instance); isVariable && scope.Imported(c) || len(ForwardReferences(c, annotation)) == 0 {
		return annotation
	}
	return &object.Alias{Origin: scope, Args: []object.Value{annotation}}
}

// ForwardReferences lists the strings in an annotation.
func ForwardReferences(c *object.Context, annotation object.Value) (texts []string) {
	var parts []object.Value
	switch v := annotation.(type) {
	case *object.Str:
		if v.IsConcrete() {
			return []string{v.Name()}
		}
	case *object.Alias:
		if formName(v) == "Literal" {
			return nil
		}
		for _, arg := range v.Args {
			if parameters, ok := arg.(*object.List); ok {
				parts = append(parts, parameters.Items(c)...)
			}
		}
		parts = append(append(parts, v.Args...), v.Origin)
	case *object.Instance:
		if v.Type() == c.Helper("TypeVar") || v.Type() == c.Helper("NewType") {
			for _, part := range object.Attributes(c, v) {
				if constraints, ok := part.Value.(*object.Tuple); ok {
					parts = append(parts, listed(constraints)...)
				} else if part.Name == "__bound__" || part.Name == "__supertype__" {
					parts = append(parts, part.Value)
				}
			}
		}
	}
	for _, part := range parts {
		texts = append(texts, ForwardReferences(c, part)...)
	}
	return texts
}

// SameAnnotation reports whether two annotations are made of the same classes in the same way.
func SameAnnotation(a, b object.Value) bool {
	x, xIsAlias := a.(*object.Alias)
	y, yIsAlias := b.(*object.Alias)
	return a == b || xIsAlias && yIsAlias && SameAnnotation(x.Origin, y.Origin) && slices.EqualFunc(x.Args, y.Args, SameAnnotation)
}

// within reads an annotation of another module.
func (a *Annotations) within(scope *object.Module, read func() Shape) Shape {
	outer := a.Scope
	defer func() { a.Scope = outer }()
	a.Scope = scope
	return read()
}

// resolved reads what an annotation means once its outer quotes are gone.
func (a *Annotations) resolved(annotation object.Value, read func(meaning object.Value) Shape) Shape {
	const mostQuotes = 8
	outer := a.Scope
	defer func() { a.Scope = outer }()
	for range mostQuotes {
		if text, ok := annotation.(*object.Str); ok {
			a.Scope = a.Sources.Home(a.Scope, text.Name())
			annotation = a.Sources.Annotation(a.Scope, text.Name())
		} else if alias, ok := annotation.(*object.Alias); ok && scopeOf(alias) != nil {
			a.Scope, annotation = scopeOf(alias), alias.Args[0]
		}
	}
	return read(annotation)
}

// scopeOf returns the module with which InScope has marked an annotation, or nil.
func scopeOf(alias *object.Alias) *object.Module {
	scope, _ := alias.Origin.(*object.Module)
	return scope
}

// Unpacked returns the shape of the T in Unpack[T], which types all the starred arguments together; or nil.
// An annotation that cannot be read may be that too. None is the text of no such arguments.
func (a *Annotations) Unpacked(annotation object.Value, none string) Shape {
	shape := OrOpaque(func() Shape {
		return a.resolved(annotation, func(meaning object.Value) Shape {
			if alias, ok := meaning.(*object.Alias); ok && formName(alias) == "Unpack" {
				return a.Shape(alias.Args[0])
			}
			meaning.Type() // which cuts if it is opaque
			return nil
		})
	})
	if opaque, ok := shape.(opaqueShape); ok {
		return opaqueShape{opaque.value, none}
	}
	return shape
}

// recursiveShape stands for a type within its own definition. Containers make their items on demand, so it unfolds as far as a path looks.
type recursiveShape struct {
	recursion
	whole   Shape
	nesting int // of the calls of its methods that are under way
}

// recursion identifies a type that is being read.
type recursion struct {
	name       string
	definition object.Value
	arguments  string
	// classes counts those met so far: a way back through a new class is none, as classes are shared anyway.
	classes int
}

// recursive reads the type with a name and a definition, unless that is being read already.
func (a *Annotations) recursive(name string, definition object.Value, read func() Shape) Shape {
	key := recursion{name, definition, joinShapes(a.arguments, ", ", Shape.String), len(a.classes)}
	if at := slices.IndexFunc(a.unfolding, func(s *recursiveShape) bool { return s.recursion == key }); at >= a.guessedAt {
		return a.unfolding[at]
	} else if at >= 0 { // The guess for a type such as Any is that very type, and so says nothing.
		return a.Shape(object.IntType)
	}
	s := &recursiveShape{recursion: key, whole: OpaqueShape("an input of type "+name, "")}
	a.unfolding = append(a.unfolding, s)
	defer func() { a.unfolding = a.unfolding[:len(a.unfolding)-1] }()
	s.whole = read()
	return s.whole
}

func (s *recursiveShape) uniform() *object.Type { return nil }

func (s *recursiveShape) String() string {
	if s.arguments != "" {
		return s.name + "[" + s.arguments + "]"
	}
	return strings.TrimSpace(s.name)
}

// enter counts one more level, and cuts the path beyond the deepest. It returns what undoes that.
func (s *recursiveShape) enter(deepest int) (leave func()) {
	if s.nesting >= deepest {
		object.NotModelled("an input that nests %s more than %d deep", s.name, deepest)
	}
	s.nesting++
	return func() { s.nesting-- }
}

// make nests only in a tuple of fixed length, which is made whole.
func (s *recursiveShape) make(c *object.Context, at Place) object.Value {
	defer s.enter(2)()
	return s.whole.make(c, at)
}

func (s *recursiveShape) spell(speller *Speller, at Place) string {
	defer s.enter(30)()
	return s.whole.spell(speller, at)
}

func (s *recursiveShape) Sample(random *rand.Rand, size int) string {
	if s.nesting > size {
		return ""
	}
	defer s.enter(size + 1)()
	return s.whole.Sample(random, size/2)
}

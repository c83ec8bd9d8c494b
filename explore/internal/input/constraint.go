package input

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// The libraries that constrain a type agree on the names: annotated_types and pydantic have them as
// attributes, and FastAPI's Query and msgspec's Meta as keywords.

// constraint bounds a number, or the length of a string or a container.
type constraint struct {
	name  string
	bound object.Value // an Int or a Float
}

var comparisons = map[string]ir.Comparison{
	"gt": ir.Greater, "ge": ir.GreaterEqual, "lt": ir.Less, "le": ir.LessEqual, "min_length": ir.GreaterEqual, "max_length": ir.LessEqual,
}

// constrainedShape is a shape without the values that break some constraints.
type constrainedShape struct {
	Shape
	constraints []constraint
}

// Constrained restricts a shape by the metadata of Annotated, or by a default that unseen code has made.
// A constraint that cannot be followed cuts the paths that use the value, since a failure might lie outside it.
func Constrained(c *object.Context, shape Shape, metadata []object.Value) Shape {
	var found []constraint
	for _, item := range metadata {
		var parts []object.Part
		if made := object.MadeUpOf(c, item); made != nil {
			parts = made.Given
		} else if x, ok := item.(*object.Instance); ok && x.Type().Provision(c, "__constrains__") != nil {
			parts = object.Attributes(c, x)
		}
		for _, part := range parts {
			_, compares := comparisons[part.Name]
			switch isBound := compares || part.Name == "multiple_of"; {
			case part.Value == object.None:
			case isBound && isPlainNumber(part.Value):
				found = append(found, constraint{part.Name, part.Value})
			case isBound || slices.Contains([]string{"pattern", "regex", "func"}, part.Name):
				return OpaqueShape("an input under the constraint "+part.Name, "")
			}
		}
	}
	if len(found) == 0 {
		return shape
	}
	if inner, ok := shape.(*constrainedShape); ok {
		shape, found = inner.Shape, append(found, inner.constraints...)
	}
	return &constrainedShape{shape, found}
}

func isPlainNumber(v object.Value) bool {
	_, isInt := v.(object.Int)
	_, isFloat := v.(object.Float)
	return isInt || isFloat
}

func (s *constrainedShape) String() string {
	text := "Annotated[" + s.Shape.String()
	for _, k := range s.constraints {
		text += fmt.Sprintf(", %s=%v", k.name, k.bound)
	}
	return text + "]"
}

// uniform is nil, since making a value assumes something of it.
func (s *constrainedShape) uniform() *object.Type { return nil }

func (s *constrainedShape) make(c *object.Context, at Place) object.Value {
	v := s.Shape.make(c, at)
	if _, opaque := v.(*object.Opaque); opaque || v == object.None {
		return v
	}
	for _, each := range s.constraints {
		c.Assume(c.BoolTerm(each.holds(c, v, at)))
	}
	return v
}

func (k constraint) isLength() bool { return strings.HasSuffix(k.name, "_length") }

// holds tests the value that the input had at a place.
func (k constraint) holds(c *object.Context, v object.Value, at Place) object.Value {
	switch class := v.Type(); {
	case k.isLength() && object.IsNumber(v), !k.isLength() && class == object.StrType:
		return object.True // it is meant for another member of a union
	case k.isLength() && slices.Contains([]*object.Type{object.StrType, object.ListType}, class):
		v = object.IntOf(firstPlace(c, v, at).length(c.Terms))
	case k.isLength() || !object.IsNumber(v) || k.name == "multiple_of" && (object.IsFloat(v) || object.IsFloat(k.bound) || k.bound == object.Zero):
		object.NotModelled("the constraint %s on a %s", k.name, class.Name)
	}
	if k.name == "multiple_of" {
		return c.EqualInts(object.Binary(c, ir.Modulo, v, k.bound, false), object.Zero)
	}
	return object.Compare(c, comparisons[k.name], v, k.bound)
}

// admits tests a known number, which is a length or the value itself.
func (s *constrainedShape) admits(n float64, isLength bool) bool {
	return !slices.ContainsFunc(s.constraints, func(k constraint) bool {
		bound := k.number()
		holds := map[string]bool{
			"gt": n > bound, "ge": n >= bound, "lt": n < bound, "le": n <= bound,
			"min_length": n >= bound, "max_length": n <= bound, "multiple_of": math.Mod(n, bound) == 0,
		}
		return k.isLength() == isLength && !holds[k.name]
	})
}

func (k constraint) number() float64 {
	if n, ok := k.bound.(object.Int); ok {
		return float64(n)
	}
	return float64(k.bound.(object.Float))
}

// spell keeps the model's value where the path has read it. Any other may break the constraints, and is replaced.
func (s *constrainedShape) spell(speller *Speller, at Place) string {
	member, c := s.Shape, speller.c
	if union, ok := member.(*unionShape); ok {
		member = union.selected(speller, at)
	}
	var v object.Value
	switch class := classOfShape(member); {
	case class == object.StrType || class == object.ListType:
		first := at
		if met := speller.met[at.key()]; met != nil {
			first = met.at
		}
		if s.admits(float64(speller.length(first)), true) {
			return member.spell(speller, at)
		}
	case member.uniform() != nil:
		if v = member.make(c, at); c.ScalarTerm(v) != nil {
			v = speller.evaluate(c.ScalarTerm(v))
		}
		if !slices.ContainsFunc(s.constraints, func(k constraint) bool { return k.holds(c, v, at) != object.True }) {
			return member.spell(speller, at)
		}
	case member == NoneShape || isMadeUp(member):
		return member.spell(speller, at)
	}
	text := s.example(member, rand.New(rand.NewPCG(1, 1)))
	if text == "" {
		object.NotModelled("writing a %s that meets its constraints", member)
	}
	return text
}

func isMadeUp(shape Shape) bool {
	_, ok := shape.(madeUpShape)
	return ok
}

// example writes a value near the bounds that meets them all, or "".
func (s *constrainedShape) example(member Shape, random *rand.Rand) string {
	class := classOfShape(member)
	isLength := class == object.StrType || class == object.ListType
	candidates := []float64{0}
	for _, k := range s.constraints {
		candidates = append(candidates, math.Trunc(k.number()), math.Trunc(k.number())+1, math.Trunc(k.number())-1)
		if class == object.FloatType {
			candidates = append(candidates, k.number(), (k.number()+s.constraints[0].number())/2)
		}
	}
	const longest = 1000
	at := slices.IndexFunc(candidates, func(n float64) bool { return s.admits(n, isLength) && (!isLength || 0 <= n && n <= longest) })
	switch list, isList := member.(*sequenceShape); {
	case member == NoneShape || isMadeUp(member):
		return member.Sample(random, 0)
	case at < 0 || math.Abs(candidates[at]) > 1<<53:
	case member == StrShape:
		return literal.Quote([]rune(strings.Repeat("a", int(candidates[at]))))
	case isList && isLength:
		items := make([]string, int(candidates[at]))
		for n := range items {
			items[n] = list.item.Sample(random, 0)
		}
		return object.Display(object.ListType, items)
	case class == object.IntType:
		return strconv.Itoa(int(candidates[at]))
	case class == object.FloatType:
		return literal.Float(candidates[at])
	}
	return ""
}

func (s *constrainedShape) Sample(random *rand.Rand, size int) string {
	member := oneOf(random, membersOf(s.Shape)...)
	text := member.Sample(random, size)
	if n, err := strconv.ParseFloat(text, 64); err == nil && s.admits(n, false) {
		return text
	}
	return s.example(member, random)
}

// unconstrained returns a shape without the constraints on its own values. Those on their items stay.
func unconstrained(shape Shape) Shape {
	switch s := shape.(type) {
	case *constrainedShape:
		return s.Shape
	case *unionShape:
		members := make([]Shape, len(s.members))
		for n, member := range s.members {
			members[n] = unconstrained(member)
		}
		return UnionShape(append(members, &unionShape{slots: s.slots})...)
	}
	return shape
}

package input

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Anything returns a string, or for another class a scalar, that stands for every value of its class.
func Anything(c *object.Context, class *object.Type, name string) object.Value {
	return scalarShapes()[class].make(c, NewPlace(name))
}

// AnyItems returns a view that stands for every sequence with items of a mergeable class. With a nil
// class it stands for every sequence at all, and reading an item cuts the path.
func AnyItems(c *object.Context, uniform *object.Type, name string) object.View {
	at := NewPlace(name)
	return object.NewView(at.length(c.Terms), uniform, func(c *object.Context, i *term.Term) object.Value {
		if uniform == nil {
			return object.NotModelled("an item of a list that has grown")
		}
		return scalarShapes()[uniform].make(c, at.item(i))
	})
}

func scalarShapes() map[*object.Type]Shape {
	return map[*object.Type]Shape{object.IntType: IntShape, object.BoolType: BoolShape, object.FloatType: FloatShape, object.StrType: StrShape}
}

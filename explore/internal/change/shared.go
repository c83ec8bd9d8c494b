package change

import "pinaka-go/explore/internal/object"

// defaultsOf makes a node a container of the defaults of a thing's functions.
func (a *analyser) defaultsOf(t *thing, container *node) {
	defaults := &node{}
	for _, v := range t.values {
		if f, ok := v.(*object.Function); ok {
			for n := range f.Code.Signature.Positional + f.Code.Signature.KeywordOnly {
				a.give(f.Default(n), defaults)
			}
		}
	}
	a.put(defaults, container, holds)
}

package entry

import (
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
)

// hiddenMethod is findCallee for a method whose outermost decorator is unseen. For any other the callee is nil.
func (p *Program) hiddenMethod() (callee, first object.Value) {
	if p.owner == nil || p.context.Poisoned(p.owner) {
		return nil, nil
	}
	made := object.MadeUpOf(p.context, p.owner.Own(p.context, p.text[strings.LastIndex(p.text, ".")+1:]))
	if made == nil || unseen.TraitsOf(made).Wraps == nil {
		return nil, nil
	}
	function := unseen.TraitsOf(made).Wraps
	switch wrapped := function.(type) {
	case *object.ClassMethod:
		function, first, p.implicit = wrapped.Function, p.owner, true
	case *object.StaticMethod:
		function = wrapped.Function
	case *object.Property:
		function = p.function
	}
	p.decorated = true
	return unseen.With(made, func(t *unseen.Traits) { t.Wraps = function }).Value(), first
}

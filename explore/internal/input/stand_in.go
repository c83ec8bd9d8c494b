package input

import (
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// The class of a model may have a subclass whose instances a type checker accepts in its place, as datetime is
// of date. The model names it in _input_subclass, and it stands in for an input if the code can tell the two apart.

// standIn notes the parts of such an input. Its model asks is_of_stand_in before it refuses a mix of the two classes.
func (t *TypeTests) standIn(sum *term.Term) {
	term.Walk(func(part *term.Term) bool {
		if part.Op() == term.OpApply {
			t.standIns[part.Symbol()] = true
		}
		return part.Op() != term.OpApply
	}, sum)
}

// isOfStandIn reports whether an int is computed from a field of a stand-in.
func isOfStandIn(c *object.Context, args []object.Value) object.Value {
	found := false
	if n, ok := args[0].(object.SymInt); ok && c.Tests != nil {
		term.Walk(func(part *term.Term) bool {
			found = found || part.Op() == term.OpApply && Tests(c).standIns[part.Symbol()]
			return !found
		}, n.Term)
	}
	return object.Bool(found)
}

func modelKey(class *object.Type) string { return "model " + class.Name }

// tellsSubclass records a use of an instance of a model's class, whose state is an int.
func tellsSubclass(c *object.Context, args []object.Value) object.Value {
	if _, symbolic := args[1].(object.SymInt); symbolic && c.Tests != nil {
		Tests(c).usedModel(args[0].Type())
	}
	return object.None
}

func (t *TypeTests) usedModel(class *object.Type) {
	if slices.Contains(t.models, class) {
		t.add(modelKey(class), typeTest{kind: observed})
	}
}

// toldSubclass returns the subclass that stands in for a model's class, or nil.
func (a *Annotations) toldSubclass(class *object.Type) *object.Type {
	method, ok := class.Own(a.Context, "_input_subclass").(*object.StaticMethod)
	if !ok || a.loose != noSlot {
		return nil
	}
	t := Tests(a.Context)
	if t.models = append(t.models, class); len(t.met[modelKey(class)]) == 0 {
		return nil
	}
	return object.Operand[*object.Type](a.Sources.Force(method.Function))
}

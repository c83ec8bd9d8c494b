package entry

import (
	"errors"
	"math"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// annotationSource implements input.Sources: it evaluates annotations in the state that the import leaves.
type annotationSource struct{ *Program }

func (s annotationSource) Annotation(scope *object.Module, text string) object.Value {
	v, err := s.evaluateAnnotation(scope, text)
	if failure, ok := errors.AsType[*machine.Failure](err); ok && failure.Cut.Root != "" {
		panic(failure.Cut)
	}
	if err != nil {
		return object.NotModelled("an input of type %s, which cannot be read (%s),", text, err)
	}
	return v
}

func (s annotationSource) Force(function object.Value) object.Value {
	outcome := s.Machine.Apply(s.imported, math.MaxInt32, function)
	if outcome.Status != machine.Returned {
		return object.NotModelled("an input whose type cannot be read (%s)", &machine.Failure{Outcome: outcome})
	}
	return outcome.Value
}

func (s annotationSource) Expression(text string) object.Value {
	v, err := s.Evaluate(text)
	if err != nil {
		return object.NotModelled("an input that cannot be built (%s)", err)
	}
	return v
}

func (s annotationSource) Guess(shape input.Shape) { s.guessedTypes += " " + shape.String() }

// Syntax returns what has been inferred about a module's file.
func (p *Program) Syntax(module *object.Module) *infer.File {
	if p.files[module] == nil {
		if p.files == nil {
			p.files = map[*object.Module]*infer.File{}
		}
		p.files[module] = p.Machine.Importer.WithStub(module)
	}
	return p.files[module]
}

// evaluateAnnotation evaluates text among a module's globals. A name that is missing there is looked up
// under its `if TYPE_CHECKING:`, among its nested classes and in `typing`.
func (p *Program) evaluateAnnotation(scope *object.Module, text string) (object.Value, error) {
	p.Machine.Enter(p.imported)
	tree, err := syntax.ParseExpr("<annotation>", strings.TrimSpace(text))
	if err != nil {
		return nil, err
	}
	var names []string
	var values []object.Value
	syntax.Inspect(tree, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Name); ok && !slices.Contains(names, name.ID) {
			if v := p.missingHint(scope, name.ID); v != nil {
				names, values = append(names, name.ID), append(values, v)
			}
		}
		return true
	})
	code, err := frontend.CompileExpr("<annotation>", text, names)
	if err != nil {
		return nil, err
	}
	const enoughSteps = 1_000_000
	outcome := p.Machine.Apply(p.imported, enoughSteps, p.context.NewFunction(p.context.Link(code, scope), nil, nil, nil, nil), values...)
	if outcome.Status != machine.Returned {
		return nil, machine.NotRunnable(outcome, "in `"+text+"`, ")
	}
	return outcome.Value, nil
}

// missingHint returns what a name stands for in an annotation if the module does not define it, or nil.
func (p *Program) missingHint(scope *object.Module, name string) object.Value {
	if p.context.Poisoned(scope) || scope.Get(p.context, name) != nil {
		return nil
	}
	if v := p.checkerHint(checkerName{scope, name}); v != nil || p.context.Builtin(name) != nil {
		return v
	}
	if class := p.context.NestedClass(scope, name); class != nil {
		return class
	}
	if p.hints[name] == nil {
		outcome := p.Machine.Apply(p.imported, math.MaxInt32, p.context.Helper("undefined_hint"), object.NewStr(name), object.Bool(p.Syntax(scope).IsTypeParameter(name)))
		if outcome.Status != machine.Returned || outcome.Value == object.None {
			return nil
		}
		if p.hints == nil {
			p.hints = map[string]object.Value{}
		}
		p.hints[name] = outcome.Value
	}
	return p.hints[name]
}

// Example returns a call of the function that defines a subclass, if it is seen to return an instance, or "".
func (s annotationSource) Example(subclass object.Subclass) string {
	const enoughSteps = 100_000
	maker := s.Machine.Importer.Defined(subclass.Maker)
	if maker == nil || s.context.Poisoned(s.Main) || s.Main.Get(s.context, maker.Code.Name) != maker || maker.Code.Signature.Positional > len(maker.Defaults) {
		return ""
	}
	defer s.Machine.Enter(s.imported)
	made, ok := s.Machine.Apply(s.Machine.Clone(s.imported), enoughSteps, maker).Value.(*object.Instance)
	if !ok || made.Type().Body() == nil || made.Type().Name != subclass.Name || !slices.Contains(subclass.Maker.Functions, made.Type().Body().Function) {
		return ""
	}
	return maker.Code.Name + "()"
}

// Writer adapts the _input_text of a model's class.
func (s annotationSource) Writer(function object.Value) func(fields []string) string {
	const enoughSteps = 100_000
	nameOf := object.NewNative("name_of(cls)", func(_ *object.Context, args []object.Value) object.Value {
		return object.NewStr(s.NameOf(object.Operand[*object.Type](args[0])))
	})
	return func(fields []string) string {
		args := []object.Value{nameOf}
		for _, text := range fields {
			args = append(args, object.NewStr(text))
		}
		outcome := s.Machine.Aside(s.imported, enoughSteps, function, args...)
		if outcome.Status != machine.Returned {
			return ""
		}
		return outcome.Value.(*object.Str).Name()
	}
}

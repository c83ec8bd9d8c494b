package entry

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// signature is how the entry point is called.
type signature struct {
	function *object.Function // as its def makes it
	def      *syntax.FunctionDef
	owner    *object.Type // of a method
	// text is the expression that is called.
	text string
	// implicit says that the call supplies the first parameter itself, as that of a class method.
	implicit bool
	// decorated says that the call reaches the function through another.
	decorated bool
	guesses
}

// readSignature finds what to call, and gives each parameter its shape.
func (p *Program) readSignature(entry frontend.Entry) error {
	if p.function, p.def = p.Machine.Importer.Defined(entry.Code), entry.Def; p.function == nil {
		return p.undefined(entry.Code.Line)
	}
	p.Code = p.function.Code
	p.Machine.Unhide(entry.Code)
	names := entry.Code.Variables[:entry.Code.Signature.Count()]
	if err := p.checkDeclared(entry); err != nil {
		return err
	}
	callee, first, err := p.findCallee()
	if failure, ok := errors.AsType[*machine.Failure](err); ok && p.Machine.Source(failure.File) == nil {
		failure.File, failure.Line = "", p.Code.Line // and not a line of our own expression
	}
	if err != nil {
		return err
	}
	for _, name := range names {
		p.Parameters = append(p.Parameters, Parameter{Name: name, Fixed: first})
	}
	tests := input.NewTypeTests()
	tests.Stack, tests.Globals, tests.IsPrivate = p.Machine, p.Main, slices.ContainsFunc(strings.Split(p.Function, "."), isPrivate)
	p.context.Tests = tests
	if err := p.readParameters(); err != nil {
		return err
	}
	p.callee = p.caller(p.Machine.Unhidden(callee))
	p.settleGuesses()
	return nil
}

// undefined is the error for a def that the import did not run. If its top-level statement was skipped, it says why.
func (p *Program) undefined(line int32) error {
	var around int32
	for _, statement := range p.Module.Code.Statements {
		if statement.TopLevel && statement.Line <= line {
			around = statement.Line
		}
	}
	outcome := machine.Outcome{Status: machine.Cut, Line: line}
	if why := p.Machine.Importer.WhySkipped(p.Main, around); why != "" {
		outcome.Cut.Why, outcome.Cut.Stage = fmt.Sprintf(", as the statement at line %d is skipped: %s", around, why), object.Importing
	}
	return machine.NotRunnable(outcome, "the import does not define it")
}

// readParameters gives each parameter its shape.
func (p *Program) readParameters() (err error) {
	p.guessed, p.guessedTypes = nil, ""
	input.Tests(p.context).BeginReading()
	reader, loads := p.annotations(), p.checker.loads
	p.reader = reader
	defer func() { p.reader = nil }()
	for at := range p.Parameters {
		if at > 0 || !p.implicit {
			if p.Parameters[at].Shape, err = p.parameterShape(reader, at); err != nil {
				return err
			}
		}
	}
	if p.checker.loads > loads { // the new modules may add subclasses and fields to what was read before
		return p.readParameters()
	}
	p.added = input.Tests(p.context).Added
	return nil
}

func (p *Program) parameterShape(reader *input.Annotations, at int) (shape input.Shape, err error) {
	if p.Function == "" {
		return p.declaredShape(p.Types[at])
	}
	name := p.Code.Variables[at]
	reader.Use, reader.Guessed = p.Syntax(p.Main).Parameter(p.def, name), false
	reader.Begin(name)
	if declared := slices.IndexFunc(p.Types, func(t ParameterType) bool { return t.Name == name }); declared >= 0 {
		if shape, err = p.declaredShape(p.Types[declared]); err != nil {
			return nil, err
		}
		return p.starred(at, func() input.Shape { return shape }), nil
	}
	if p.Test != nil {
		return nil, nil // the runner supplies it
	}
	var annotation object.Value
	err = p.Machine.Try(p.imported, func() {
		if p.function.Annotations != nil {
			annotation = p.function.Annotations.Lookup(p.context, name)
		}
		if text := p.declaration()[name].Annotation; text != "" {
			annotation = object.NewStr(text)
		}
		if signature := p.Code.Signature; annotation != nil && at >= signature.Positional+signature.KeywordOnly {
			none := "()"
			if signature.VarKeywords && at == signature.Count()-1 {
				none = "{}"
			}
			shape = reader.Unpacked(annotation, none)
		}
		switch {
		case shape != nil:
		case at == 0 && p.owner != nil && p.def.Name == "__new__":
			shape = input.ConstantShape(p.owner, p.NameOf(p.owner))
		case at == 0 && p.takesInstance():
			shape = input.OrOpaque(func() input.Shape { return reader.Shape(p.owner) })
		default:
			shape = p.starred(at, func() input.Shape { return p.annotatedShape(reader, annotation, at) })
		}
	})
	if reader.Guessed && err == nil {
		p.guessed = append(p.guessed, guessedParameter{at, annotation != nil, annotation == nil || reader.IsAny(annotation)})
	}
	return shape, err
}

// starred wraps the shape of one argument if the parameter takes many.
func (p *Program) starred(at int, one func() input.Shape) input.Shape {
	switch signature := p.Code.Signature; {
	case at < signature.Positional+signature.KeywordOnly:
		return one()
	case signature.VarKeywords && at == signature.Count()-1:
		return input.DictShape(input.StrShape, one())
	}
	return input.TupleShape(one())
}

// declaration returns the signature of the stub, or the overload, that is being explored; or nil.
func (p *Program) declaration() infer.Declaration {
	all := p.Syntax(p.Main).Declarations(p.def)
	if len(all) == 0 {
		return nil
	}
	if len(all) > 1 {
		p.Machine.Note("only the calls that fit an overload are explored")
	}
	return all[annotationSource{p}.Constraint("@overload", len(all))]
}

func (p *Program) annotatedShape(reader *input.Annotations, annotation object.Value, at int) input.Shape {
	defaults := infer.Defaults(p.def)
	var fallback object.Value
	if at >= len(defaults) {
		reader.Use = reader.Use.Within((*infer.Use).Item)
	} else {
		fallback = p.function.Default(at)
	}
	declaration := p.declaration()
	if declared, given := declaration[p.Code.Variables[at]]; declaration != nil && !given {
		p.Parameters[at].foreignDefault = p.qualifiedDefault(defaults[at])
		return input.ConstantShape(fallback, p.Parameters[at].foreignDefault)
	} else if given && !declared.Optional {
		fallback = nil
	}
	p.Parameters[at].foreignDefault = ""
	made := object.MadeUpOf(p.context, fallback)
	shape := input.OrOpaque(func() input.Shape {
		if text := p.replaced[at]; text != "" {
			return reader.GuessAs(text)
		}
		if annotation != nil {
			return reader.Shape(annotation)
		}
		if made != nil {
			return input.MadeUpShape(made)
		}
		return reader.Like(fallback)
	})
	if made != nil { // a mark for a framework, such as Depends(...) or Query(gt=0), which gives the real value
		return input.Constrained(p.context, shape, []object.Value{fallback})
	}
	if fallback == nil {
		return shape
	}
	text := p.qualifiedDefault(defaults[at])
	if annotation != nil && !input.Admits(p.context, shape, fallback) {
		p.Parameters[at].foreignDefault = text
	}
	return input.WithDefault(p.context, shape, fallback, text)
}

// qualifiedDefault writes a default for the module's scope, where the names of a class's body need a prefix.
func (p *Program) qualifiedDefault(e syntax.Expr) string {
	text := p.Syntax(p.Main).Text(e)
	if name, ok := e.(*syntax.Name); ok && p.owner != nil && p.owner.Lookup(p.context, name.ID) != nil && p.Main.Get(p.context, name.ID) == nil {
		return p.NameOf(p.owner) + "." + text
	}
	return text
}

func (p *Program) annotations() *input.Annotations {
	return &input.Annotations{Context: p.context, Sources: annotationSource{p}, Scope: p.Main, Owner: p.owner}
}

// declaredShape reads a type that the user gave, whose mistakes are errors of usage.
func (p *Program) declaredShape(declared ParameterType) (shape input.Shape, err error) {
	annotation, err := p.evaluateAnnotation(p.Main, declared.Annotation)
	if err != nil {
		return nil, errors.New("the type of " + declared.Name + ": " + err.Error())
	}
	reader := p.annotations()
	reader.Begin(declared.Name)
	if err = p.Machine.Try(p.imported, func() { shape = reader.Shape(annotation) }); err == nil && reader.Guessed {
		p.Machine.Note(fmt.Sprintf("%s: %s (not fully annotated)", declared.Name, shape))
	}
	return shape, err
}

// checkDeclared refuses a type that the user gives to what is no parameter.
func (p *Program) checkDeclared(entry frontend.Entry) error {
	names := entry.Code.Variables[:entry.Code.Signature.Count()]
	for _, declared := range p.Types {
		if !slices.Contains(names, declared.Name) {
			return fmt.Errorf("%s has no parameter %s; it has: %s", p.Function, declared.Name, strings.Join(names, ", "))
		}
	}
	return nil
}

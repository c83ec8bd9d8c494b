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
)

// Annotations see names that the code does not: those under `if TYPE_CHECKING:` and in a stub. An
// alias among them is read from its text, even in a module that has not been imported. A class needs
// its module to run. That is costly, so for a field it waits until a search has been left undecided.

// checkerNames is what has been read of such names.
type checkerNames struct {
	// values keeps each name one value, as a type variable must be.
	values map[checkerName]object.Value
	// loads and postponed count the imports that were made, and that were put off.
	loads, postponed int
	postponesNone    bool
	// isForOthers says that the parameters of another function are being read. In a large program they are not worth an import.
	isForOthers bool
}

type checkerName struct {
	scope *object.Module
	name  string
}

// checkerHint returns what such a name stands for, which is opaque if it cannot be read; or nil if it is no such name.
func (p *Program) checkerHint(key checkerName) object.Value {
	if key.scope.IsPrelude() {
		return nil
	}
	if known := p.checker.values[key]; known != nil {
		return known
	}
	binding, ok := p.Syntax(key.scope).CheckerBinding(key.name)
	if !key.scope.Imported(p.context) {
		binding, ok = p.Syntax(key.scope).Binding(key.name)
	}
	if !ok {
		return nil
	}
	if p.checker.values == nil {
		p.checker.values = map[checkerName]object.Value{}
	}
	p.checker.values[key] = input.InScope(p.context, key.scope, object.NewStr(key.name)) // for an alias that names itself
	postponed := p.checker.postponed
	v, err := p.readBinding(key, binding)
	if err != nil {
		v = &object.Opaque{What: "an input of type " + key.name + " (" + err.Error() + ")", Cause: object.Cause{Stage: object.MakingInputs}}
	}
	if p.checker.values[key] = v; p.checker.postponed != postponed {
		delete(p.checker.values, key)
	}
	return v
}

func (p *Program) readBinding(key checkerName, binding infer.Binding) (object.Value, error) {
	switch {
	case binding.Value != "":
		v, err := p.evaluateAnnotation(key.scope, binding.Value)
		return input.InScope(p.context, key.scope, v), err
	case binding.Import == "":
		return p.load(key.scope.Name, p.context.Helper("name_in_module"), key.scope, object.NewStr(key.name))
	}
	read, err := p.functionIn(key.scope, "def read():\n "+binding.Import+"\n return "+key.name+"\n")
	if err != nil {
		return nil, err
	}
	if outcome := p.Machine.Importer.Peek(p.imported, read); outcome.Status == machine.Returned {
		return outcome.Value, nil
	}
	if source := p.locate(key.scope, binding.From); source != nil {
		if v := p.checkerHint(checkerName{source, binding.Name}); v != nil {
			return v, nil
		}
	}
	return p.load(strings.Fields(binding.Import)[1], read)
}

func (p *Program) functionIn(scope *object.Module, def string) (object.Value, error) {
	source, err := frontend.Compile("<annotation>", []byte(def))
	if err != nil {
		return nil, err
	}
	return p.context.NewFunction(p.context.Link(source.Code.Functions[0], scope), nil, nil, nil, nil), nil
}

// locate returns the module of the user's that `from name import` would find, without running it; or nil.
func (p *Program) locate(scope *object.Module, name string) *object.Module {
	relative := strings.TrimLeft(name, ".")
	find, err := p.functionIn(scope, fmt.Sprintf("def find(locate):\n return locate(%q, %d)\n", relative, len(name)-len(relative)))
	if err != nil || name == "" {
		return nil
	}
	outcome := p.Machine.Importer.Peek(p.imported, &object.Method{Function: find, Self: p.context.Helper("locate_module")})
	if module, ok := outcome.Value.(*object.Module); ok && module.Origin == object.UserModule && !p.context.Poisoned(module) {
		return module
	}
	return nil
}

// load calls a function that imports a module.
func (p *Program) load(module string, function object.Value, args ...object.Value) (object.Value, error) {
	if p.reader != nil && p.reader.IsWithinClass() && !p.checker.postponesNone || p.checker.isForOthers && p.imported.IsCostlyToExtend() {
		p.checker.postponed++
		return nil, errors.New("only a type checker imports " + module)
	}
	v, err := p.Machine.Importer.Extend(p.imported, function, args...)
	if err != nil {
		return nil, fmt.Errorf("only a type checker imports %s, and %w", module, err)
	}
	p.checker.loads++
	return v, nil
}

// LoadForFields imports the modules that only the annotations of fields need. It reports whether that calls for another search.
func (p *Program) LoadForFields() bool {
	if p.checker.postponed == 0 || p.checker.postponesNone {
		return false
	}
	loads := p.checker.loads
	p.checker.postponesNone = true
	p.ReadAgain()
	return p.checker.loads > loads
}

// Home returns the module that wrote a string which stands in an annotation of scope. That is another
// if it came with an imported alias. Strings have no identity, so their text has to tell.
func (s annotationSource) Home(scope *object.Module, text string) *object.Module {
	if scope.IsPrelude() || !s.mayImport(scope, text) {
		return scope
	}
	homes := slices.DeleteFunc(s.Machine.Importer.Loaded(s.imported), func(module *object.Module) bool {
		return module == scope || !s.holds(module, text, 0) || !s.Syntax(module).QuotesInAlias(text)
	})
	if len(homes) > 0 && s.Syntax(scope).Writes(text) {
		homes = append(homes, scope)
	}
	home, meaning := scope, object.Value(nil)
	for _, module := range homes {
		switch v, err := s.evaluateAnnotation(module, text); {
		case err != nil && meaning == nil:
			home = module
		case meaning == nil:
			home, meaning = module, v
		case err == nil && !input.SameAnnotation(meaning, v):
			object.NotModelled("an input of type %q, which means one thing in %s and another in %s,", text, home.Name, module.Name)
		}
	}
	return home
}

// mayImport reports whether a module sees an alias that quotes text, itself or through some modules.
func (p *Program) mayImport(scope *object.Module, text string) bool {
	const mostDots = 2
	for key, v := range p.checker.values {
		if key.scope == scope && p.leadsTo(v, text, mostDots) {
			return true
		}
	}
	return p.holds(scope, text, mostDots)
}

func (p *Program) holds(module *object.Module, text string, depth int) bool {
	return slices.ContainsFunc(object.Attributes(p.context, module), func(global object.Part) bool { return p.leadsTo(global.Value, text, depth) })
}

func (p *Program) leadsTo(v object.Value, text string, depth int) bool {
	if module, ok := v.(*object.Module); ok {
		return depth > 0 && module.Origin == object.UserModule && p.holds(module, text, depth-1)
	}
	return slices.Contains(input.ForwardReferences(p.context, v), text)
}

package entry

import (
	"fmt"
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// Target names an entry point and what the user adds to it.
type Target struct {
	Module   *frontend.Module
	Function string          // empty for a script
	Import   bool            // without a Function, the file is imported and is no script
	Types    []ParameterType // override the annotations; of a script, they declare its free variables
	Pre      []string
	Post     []string
	// Call, if set, is an expression that is run in place of the function, once the module is imported.
	Call string
	// WritesCalls refuses a function that only a test runner can call.
	WritesCalls bool
}

// ParameterType gives a name an annotation, as text.
type ParameterType struct{ Name, Annotation string }

// Program is an entry point, imported and ready to run any number of times.
type Program struct {
	Target
	Machine *machine.Machine
	Main    *object.Module
	// Code is the entry point's own code.
	Code       *object.Code
	Parameters []Parameter
	Contract   ir.Contract
	// Test is set if a test runner calls the entry point.
	Test *TestPlan

	context  *object.Context // the machine's
	imported *machine.State  // as the import leaves it
	callee   object.Value    // takes the tuple of the parameters' values, and makes the call
	quoted   []string        // the string literals in its source, once mutatedLiteral has needed them
	composed []syntax.Str    // likewise its composedSeeds
	form     runForm
	titles   map[string]*object.Type // see Title
	signature
	obligations
}

// Parameter is an input: a parameter, or a script's free variable.
type Parameter struct {
	Name  string
	Shape input.Shape // nil if the value is fixed
	Fixed object.Value
	// foreignDefault is the text of its default, if the annotation does not admit that.
	foreignDefault string
}

// Load imports the target's module and reads its signature. If that is not modelled, or the import
// raises, the error is a *Failure; any other error is the user's.
func Load(m *machine.Machine, target Target) (*Program, error) {
	p := &Program{Target: target, Machine: m, context: m.Context, imported: m.NewState(), titles: map[string]*object.Type{}}
	m.Enter(p.imported)
	p.Main, p.Module = m.Importer.AddMain(p.imported, target.Module, target.role())
	if target.Call != "" {
		return p, p.loadCall()
	}
	if target.Function == "" {
		return p, p.loadScript()
	}
	return p, p.loadFunction()
}

func (t Target) role() machine.MainRole {
	switch {
	case t.Function != "":
		return machine.Definitions
	case t.Import:
		return machine.CheckedImport
	}
	return machine.CheckedScript
}

func (p *Program) importMain() (err error) {
	p.imported, err = p.Machine.Importer.Import(p.imported, p.Main)
	return err
}

func (p *Program) loadScript() error {
	if err := p.readContract(p.Module.Code); err != nil {
		return err
	}
	p.listPreconditions()
	p.callee, p.Code = p.Machine.Importer.TopLevel(p.Main, p.role())
	if len(p.Types) == 0 {
		return nil
	}
	for _, declared := range p.Types {
		p.Parameters = append(p.Parameters, Parameter{Name: declared.Name})
	}
	p.context.Tests = input.NewTypeTests()
	return p.readParameters()
}

func (p *Program) loadFunction() error {
	entry, ok := p.Module.Entry(p.Function)
	if !ok {
		return fmt.Errorf("%s defines no function %s", p.Module.File, p.Function)
	}
	role := p.Module.TestRole(entry)
	if role != frontend.NoTest && p.WritesCalls {
		return machine.NotRunnable(machine.Outcome{Status: machine.Cut, Line: entry.Code.Line}, "a test runner calls it, so use check")
	}
	if err := p.readContract(entry.Code); err != nil {
		return err
	}
	if p.Machine.Options.AssumeLeadingAsserts {
		p.Contract.Pre = slices.Concat(p.Contract.Pre, p.Module.LeadingAsserts(entry))
	}
	if err := p.importMain(); err != nil {
		return err
	}
	if role != frontend.NoTest {
		p.isTest = role == frontend.Test
		p.listPreconditions()
		return p.readTest(entry)
	}
	if err := p.readSignature(entry); err != nil {
		return err
	}
	defer p.listPreconditions()
	return p.completeContract(entry)
}

// loadCall makes the target's expression an entry point without parameters.
func (p *Program) loadCall() error {
	if err := p.importMain(); err != nil {
		return err
	}
	expression, err := p.Machine.Expression(p.Main, p.Target.Call)
	if err != nil {
		return fmt.Errorf("the call %q: %w", p.Target.Call, err)
	}
	p.Code = expression.(*object.Function).Code
	p.callee = object.NewNative("call(values)", func(*object.Context, []object.Value) object.Value { return object.Call(expression) })
	return nil
}

// Evaluate returns the value of an expression among the globals, as the import leaves them.
func (p *Program) Evaluate(text string) (object.Value, error) {
	const enoughSteps = 1_000_000
	p.Machine.Enter(p.imported)
	expression, err := p.Machine.Expression(p.Main, text)
	if err != nil {
		return nil, err
	}
	outcome := p.Machine.Apply(p.imported, enoughSteps, expression)
	if outcome.Status != machine.Returned {
		return nil, machine.NotRunnable(outcome, "in `"+text+"`, ")
	}
	return outcome.Value, nil
}

// Varying lists the parameters that are inputs.
func (p *Program) Varying() []Parameter {
	return slices.DeleteFunc(slices.Clone(p.Parameters), func(parameter Parameter) bool { return parameter.Shape == nil })
}

// ImportSteps returns the steps with which every state of the program starts.
func (p *Program) ImportSteps() int64 { return p.imported.Steps }

// Imported returns a state of its own, as the import leaves it.
func (p *Program) Imported() *machine.State { return p.Machine.Clone(p.imported) }

func (p *Program) isGlobal(name string) (found bool) {
	_ = p.Machine.Try(p.imported, func() { found = p.Main.Get(p.context, name) != nil }) // a poisoned module has none
	return found
}

// Globals lists the names that the import leaves in the entry point's module.
func (p *Program) Globals() (names []string) {
	_ = p.Machine.Try(p.imported, func() { names = slices.Clone(p.Main.Names(p.context)) }) // a poisoned module has none
	return names
}

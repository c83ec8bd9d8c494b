package machine

import (
	"fmt"
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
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
}

// ParameterType gives a name an annotation, as text.
type ParameterType struct{ Name, Annotation string }

// Program is an entry point, imported and ready to run any number of times.
type Program struct {
	Target
	Machine *Machine
	Main    *object.Module
	// Code is the entry point's own code.
	Code       *object.Code
	Parameters []Parameter
	Contract   ir.Contract

	imported *State // as the import leaves it
	callee   object.Value
	quoted   []string // the literals in its source, once they are needed
	form     runForm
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
func (m *Machine) Load(target Target) (*Program, error) {
	p := &Program{Target: target, Machine: m, imported: m.NewState()}
	m.Enter(p.imported)
	p.registerMain()
	if target.Call != "" {
		return p, p.loadCall()
	}
	if target.Function == "" {
		return p, p.loadScript()
	}
	return p, p.loadFunction()
}

func (p *Program) loadScript() error {
	if err := p.readContract(p.Target.Module.Code); err != nil {
		return err
	}
	p.listPreconditions()
	p.callee, p.Code = p.topLevel()
	if len(p.Types) == 0 {
		return nil
	}
	for _, declared := range p.Types {
		p.Parameters = append(p.Parameters, Parameter{Name: declared.Name})
	}
	p.Machine.Context.Tests = input.NewTypeTests()
	return p.readParameters()
}

func (p *Program) loadFunction() error {
	entry, ok := p.Target.Module.Entry(p.Function)
	if !ok {
		return fmt.Errorf("%s defines no function %s", p.Target.Module.File, p.Function)
	}
	if err := p.requireNoFixtures(entry); err != nil {
		return err
	}
	if err := p.readContract(entry.Code); err != nil {
		return err
	}
	if p.Machine.Options.AssumeLeadingAsserts {
		p.Contract.Pre = slices.Concat(p.Contract.Pre, p.Target.Module.LeadingAsserts(entry))
	}
	if err := p.importMain(); err != nil {
		return err
	}
	if err := p.readSignature(entry); err != nil {
		return err
	}
	defer p.listPreconditions()
	return p.completeContract(entry)
}

// notRunnable says why an entry point cannot be run.
func notRunnable(outcome Outcome, prefix string) error {
	outcome.Cut.Why = prefix + (&Failure{outcome}).Error()
	outcome.Status = Cut
	return &Failure{outcome}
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
	if outcome.Status != Returned {
		return nil, notRunnable(outcome, "in `"+text+"`, ")
	}
	return outcome.Value, nil
}

// Varying lists the parameters that are inputs.
func (p *Program) Varying() []Parameter {
	return slices.DeleteFunc(slices.Clone(p.Parameters), func(parameter Parameter) bool { return parameter.Shape == nil })
}

// ImportSteps returns the steps with which every state of the program starts.
func (p *Program) ImportSteps() int64 { return p.imported.Steps }

package entry

import (
	"fmt"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// A test or a fixture is not called with inputs. The prelude's package _testing runs it as pytest would, and
// draws its cases and examples as choices. Only a parameter that the user gives a type is an input.

// TestPlan is what the runner needs to be told, here and on CPython.
type TestPlan struct {
	// Text is a tuple in Python: the function's name, the classes that may run it, the autouse fixtures that
	// the source shows, and the hooks, each with the place of its module.
	Text string
	// Conftests are the files that are imported first.
	Conftests []string
}

// readTest is readSignature for what a test runner calls.
func (p *Program) readTest(entry frontend.Entry) error {
	if p.function, p.def = p.Machine.Importer.Defined(entry.Code), entry.Def; p.function == nil {
		return p.undefined(entry.Code.Line)
	}
	p.Code, p.text, p.Test = p.function.Code, entry.Name, &TestPlan{}
	if err := p.checkDeclared(entry); err != nil {
		return err
	}
	modules := append(p.Machine.Importer.Conftests(p.imported, p.Main), p.Main)
	plan, err := p.planTest(modules)
	if err != nil {
		return err
	}
	for _, name := range entry.Code.Variables[:entry.Code.Signature.Count()] {
		p.Parameters = append(p.Parameters, Parameter{Name: name, Fixed: &object.Opaque{What: "a contract on a test's parameter " + name}})
	}
	p.context.Tests = input.NewTypeTests()
	p.callee = p.testCaller(plan, modules)
	return p.readParameters()
}

// planTest fills in p.Test, and returns the value of its text.
func (p *Program) planTest(modules []*object.Module) (object.Value, error) {
	classes, err := p.classesOfTest()
	if err != nil {
		return nil, err
	}
	var autouse []string
	var hooks string
	err = p.Machine.Try(p.imported, func() {
		for at, module := range modules {
			autouse = append(autouse, p.Machine.Source(module.File).AutouseFixtures()...)
			for _, name := range module.Names(p.context) {
				if p.isHook(module, name) {
					hooks += fmt.Sprintf("(%d, '%s'), ", at, name)
				}
			}
			if module != p.Main {
				p.Test.Conftests = append(p.Test.Conftests, module.File)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	p.Test.Text = fmt.Sprintf("('%s', %s, %s, (%s))", p.def.Name, tupleOfNames(classes), tupleOfNames(autouse), hooks)
	return p.Evaluate(p.Test.Text)
}

// isHook reports whether pytest acts on a global for its name. Of a test's own module it takes only two.
func (p *Program) isHook(module *object.Module, name string) bool {
	if name == "pytest_plugins" || name == "pytest_generate_tests" {
		return true
	}
	if module == p.Main || !strings.HasPrefix(name, "pytest_") {
		return false
	}
	_, isFunction := module.Get(p.context, name).(*object.Function)
	_, isDefined := p.Machine.Source(module.File).Entry(name)
	return isFunction || isDefined
}

func tupleOfNames(names []string) string {
	quoted := make([]string, len(names))
	for at, name := range names {
		quoted[at] = literal.Quote([]rune(name))
	}
	return object.Display(object.TupleType, quoted)
}

// classesOfTest names the class of a method, and those of the file that inherit the method.
func (p *Program) classesOfTest() (names []string, err error) {
	class, isMethod := strings.CutSuffix(p.Function, "."+p.def.Name)
	if !isMethod {
		return nil, nil
	}
	value, err := p.Evaluate(class)
	if err != nil {
		return nil, err
	}
	names = []string{class}
	err = p.Machine.Try(p.imported, func() {
		owner := object.Operand[*object.Type](value)
		for _, heir := range p.context.UserClasses() {
			isNamed := heir != owner && heir.Body() != nil && heir.Body().Module == p.Main && !strings.Contains(heir.QualifiedName(), "<")
			if isNamed && heir.IsSubclass(owner) && heir.Lookup(p.context, p.def.Name) == owner.Own(p.context, p.def.Name) {
				names = append(names, heir.QualifiedName())
			}
		}
	})
	return names, err
}

// testCaller returns a function that takes the tuple of the parameters' values, and runs the test.
func (p *Program) testCaller(plan object.Value, modules []*object.Module) object.Value {
	var holders []object.Value
	for _, module := range modules {
		holders = append(holders, module)
	}
	nameOf := object.NewNative("name_of(value)", func(_ *object.Context, args []object.Value) object.Value {
		switch v := args[0].(type) {
		case *object.Type:
			return object.NewStr(p.NameOf(v))
		case *object.Function:
			return object.NewStr(p.globalFor(p.Main, v, v.Code.Name))
		}
		return object.NewStr("")
	})
	return object.NewNative("call(values)", func(c *object.Context, args []object.Value) object.Value {
		var inputs []object.Value
		for at, value := range object.Operand[*object.Tuple](args[0]).Items(c) {
			if p.Parameters[at].Shape != nil {
				inputs = append(inputs, object.NewPair(object.NewStr(p.Parameters[at].Name), value))
			}
		}
		return c.Defer("run_through_pytest", plan, object.NewTuple(holders...), object.NewTuple(inputs...), nameOf)
	})
}

// TestCallText writes the call that a concrete run of a test has made.
func (p *Program) TestCallText(records []machine.TestRecord) string {
	callee, arguments := p.text, []string{}
	for _, record := range records {
		switch record.Kind {
		case machine.Callee:
			callee = record.Text
		case machine.Argument, machine.Generated:
			arguments = append(arguments, record.Name+"="+record.Text)
		default:
		}
	}
	return callee + "(" + strings.Join(arguments, ", ") + ")"
}

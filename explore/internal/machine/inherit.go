package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// An override inherits the docstring contracts of the methods that it overrides, as PEP 316 has it:
// every postcondition, and the nearest precondition unless it states its own.

// Inherited returns the contract that a method of a class has from the bases, linked to their modules.
func (m *Machine) Inherited(class *object.Type, method *object.Code) ir.Contract {
	contract, known := m.inheritances[method.Function]
	source := m.Source(method.File)
	isPrivate := strings.HasPrefix(method.Name, "__") && !strings.HasSuffix(method.Name, "__")
	if known && contract.class == class || source == nil || isPrivate || method.Name == "__init__" || method.Name == "__new__" {
		return contract.Contract
	}
	contract = inheritance{class: class}
	for _, base := range class.MRO[1:] {
		body := base.Body()
		if body == nil || m.Source(body.File) == nil {
			continue
		}
		overridden := m.Source(body.File).Method(body.Function, source.MemberName(method.Function))
		if overridden == nil || overridden.Contract == nil {
			continue
		}
		adopt := func(clauses []ir.Clause, post bool) (adopted []ir.Clause) {
			for _, clause := range clauses {
				if clause, err := frontend.Inherit(clause, overridden, method.Function, post); err != nil {
					contract.Unreadable = "a contract cannot be inherited: " + err.Error()
				} else {
					adopted = append(adopted, clause)
				}
			}
			return adopted
		}
		if len(contract.Pre) == 0 {
			contract.Pre = adopt(overridden.Contract.Pre, false)
		}
		contract.Post = append(contract.Post, adopt(overridden.Contract.Post, true)...)
		contract.Raises = append(contract.Raises, overridden.Contract.Raises...)
		if why := overridden.Contract.Unreadable; why != "" {
			contract.Unreadable = why
		}
		m.Clauses(body.Module, slices.Concat(contract.Pre, contract.Post, contract.Raises))
	}
	m.inheritances[method.Function] = contract
	return contract.Contract
}

// inheritance is what a method has inherited in the class that last asked.
type inheritance struct {
	ir.Contract
	class *object.Type
}

// noteMethod marks a method that may inherit a precondition, so that no other call has to look for one.
// A base is defined before its subclasses.
func (m *Machine) noteMethod(method *object.Code) {
	if c := method.Contract; c != nil && (len(c.Pre) > 0 || c.Unreadable != "") {
		m.requiring[method.Name] = true
	} else if m.requiring[method.Name] {
		method.MayInherit = true
	}
}

// contractAtCall returns the contract whose precondition a call must meet, or nil.
func (m *Machine) contractAtCall(code *object.Code, arguments []object.Value) *ir.Contract {
	if !code.MayInherit {
		return code.Contract
	}
	owner := m.ownerOf(code, arguments)
	if owner == nil {
		return &ir.Contract{Unreadable: "the precondition that " + code.QualifiedName + " may inherit is not known"}
	}
	inherited := m.Inherited(owner, code)
	return &inherited
}

// ownerOf returns the class that defines a method, or nil. The first argument leads to it or, as
// for a static method, the qualified name does.
func (m *Machine) ownerOf(method *object.Code, arguments []object.Value) *object.Type {
	var classes []*object.Type
	if method.Signature.Positional > 0 {
		class, ok := arguments[0].(*object.Type)
		if !ok {
			class = arguments[0].Type()
		}
		classes = class.MRO
	}
	defines := func(class *object.Type) bool {
		body := class.Body()
		return body != nil && body.Module == method.Module && body.QualifiedName+"."+method.Name == method.QualifiedName
	}
	if at := slices.IndexFunc(classes, defines); at >= 0 {
		return classes[at]
	}
	names := strings.Split(method.QualifiedName, ".")
	class, ok := method.Module.Get(m.Context, names[0]).(*object.Type)
	for at := 1; ok && at < len(names)-1; at++ {
		class, ok = class.Lookup(m.Context, names[at]).(*object.Type)
	}
	if !ok || !defines(class) {
		return nil
	}
	return class
}

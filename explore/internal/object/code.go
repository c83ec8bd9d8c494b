package object

import (
	"fmt"
	"math/big"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
)

// Code is a function's IR, linked to one worker's values.
type Code struct {
	*ir.Function
	Module *Module
	Values []Value // of the constants
	// Globals has an entry for each instruction; those that name a global use theirs.
	Globals []GlobalLink
	// Reached tells, for each statement, whether some path has come to it.
	Reached []bool
	// SeenBy is the machine's footprint that has last noted a call of it.
	SeenBy any
	// MayInherit marks a method that states no precondition, while an earlier one of its name does.
	MayInherit bool

	children     []*Code
	hasMadeClass bool // of a class body, on some path

	// What stand_in.go needs to know of the prelude's code:
	traits    prelude.Trait
	inC       bool // it stands for C
	isBuiltin bool // and for a builtin function, which a class does not bind
	namesType bool // it uses the global `type`
}

// GlobalLink is where an instruction finds a global.
type GlobalLink struct {
	Slot  int
	Outer Value // the builtin of that name, once looked up
}

// Link prepares a function to run among a module's globals.
func (c *Context) Link(function *ir.Function, module *Module) *Code {
	code := &Code{
		Function: function,
		Module:   module,
		Values:   make([]Value, len(function.Constants)),
		Globals:  make([]GlobalLink, len(function.Code)),
		Reached:  make([]bool, len(function.Statements)),
		children: make([]*Code, len(function.Functions)),
	}
	code.traits = module.directives.Of(function.QualifiedName).Trait
	code.inC = code.traits.Has(prelude.InC)
	code.isBuiltin = code.inC && (function.QualifiedName == function.Name || code.traits.Has(prelude.MakesBuiltins))
	for i, constant := range function.Constants {
		code.Values[i] = c.Constant(constant)
	}
	for pc := range function.Code {
		switch in := &function.Code[pc]; in.Op {
		case ir.LoadGlobal, ir.StoreGlobal, ir.DeleteGlobal, ir.LoadClassName:
			code.Globals[pc].Slot = module.Slot(in.Name)
			code.namesType = code.namesType || in.Name == "type"
		}
	}
	return code
}

// Child returns the code of Functions[n].
func (code *Code) Child(c *Context, n int32) *Code {
	if code.children[n] == nil {
		code.children[n] = c.Link(code.Functions[n], code.Module)
	}
	return code.children[n]
}

// LinkedChildren lists the nested functions that some path has defined.
func (code *Code) LinkedChildren() []*Code {
	var linked []*Code
	for _, child := range code.children {
		if child != nil {
			linked = append(linked, child)
		}
	}
	return linked
}

// Constant returns the value of a literal. Equal strings, and equal bytes, are one object, as they are
// within a file on CPython.
func (c *Context) Constant(constant ir.Constant) Value {
	switch k := constant.(type) {
	case nil:
		return None
	case bool:
		return Bool(k)
	case int64:
		return NewInt(k)
	case *big.Int:
		return NewBigInt(k)
	case float64:
		return Float(k)
	case complex128:
		return &Complex{Float(real(k)), Float(imag(k))}
	case ir.Ellipsis:
		return Ellipsis
	case ir.Str:
		return remember(&c.constants, "s"+literal.UTF8(k), func() Value { return StrOfRunes(k) })
	case ir.Tuple:
		items := make([]Value, len(k))
		for i, item := range k {
			items[i] = c.Constant(item)
		}
		return NewTuple(items...)
	case []byte:
		return remember(&c.constants, "b"+string(k), func() Value { return NewBytes(k) })
	}
	return &Opaque{What: fmt.Sprintf("the constant %v", constant)}
}

// IsInC reports whether the code stands for what CPython writes in C.
func (code *Code) IsInC() bool { return code.inC }

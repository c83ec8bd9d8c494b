package object

import (
	"slices"
	"strings"

	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
)

// Much that CPython writes in C is Python in the prelude, and one class of ours may stand for several
// of CPython's. A program could notice: a model would accept any attribute, expose its private fields,
// and be of the wrong class. The checks here give the user's code CPython's answer or cut the path, and
// do not restrict the prelude. Each model declares which of them apply to it; see prelude.Trait.

// becomeModel marks a class that the prelude has just defined.
func (t *Type) becomeModel(c *Context, traits prelude.Traits) {
	inC := traits.Has(prelude.InC)
	t.library, t.inC, t.traits = true, inC, traits
	t.ownsLayout = t.ownsLayout || inC && !isPrivate(t.Name)
	t.final = t.final || traits.Has(prelude.Final)
	members := t.read(c)
	for at, name := range members.names {
		if inC && isPrivate(name) {
			t.hide(name)
		}
		if method, ok := members.values[at].(*Function); ok {
			t.hideFieldsOf(method.Code)
		}
	}
}

// IsImmutable reports whether v is an instance of a model that no program can change, nor reach the parts of.
func IsImmutable(v Value) bool {
	x, ok := v.(*Instance)
	return ok && x.class.traits.Has(prelude.Immutable)
}

// DeclaresInputs reports whether t is a model that says how its instances are inputs.
func (t *Type) DeclaresInputs() bool { return t.traits.Has(prelude.AsInput) }

// hideFieldsOf hides the private fields that a method sets.
func (t *Type) hideFieldsOf(method *Code) {
	self := slices.Index(method.Variables, "self")
	for _, in := range method.Code {
		if in.Op == ir.SetAttr && int(in.A) == self && isPrivate(in.Name) {
			t.hide(in.Name)
		}
	}
}

func (t *Type) hide(name string) {
	if !slices.Contains(t.hidden, name) {
		t.hidden = append(t.hidden, name)
	}
}

// isPrivate leaves out the special names, and those of enum such as _value_.
func isPrivate(name string) bool {
	return strings.HasPrefix(name, "_") && !strings.HasSuffix(name, "_")
}

// userReaches reports whether it is the user's code that reaches an attribute, itself or by getattr and its kin.
func (c *Context) userReaches() bool {
	code := c.Running()
	return code != nil && (!code.Module.IsStandIn() || code.traits.Has(prelude.ActsForCaller))
}

// keepHidden cuts the path where the user's code uses a private name of a model.
func (c *Context) keepHidden(class *Type, name string) {
	if isPrivate(name) && slices.Contains(class.hidden, name) && c.userReaches() {
		NotModelled("%s.%s", class.Name, name)
	}
}

// requireNoOverlap cuts the path if a class of the user's defines a private name of a model among its bases.
func (t *Type) requireNoOverlap(c *Context) {
	for _, name := range t.hidden {
		if t.Own(c, name) != nil {
			NotModelled("%s.%s", t.Name, name)
		}
	}
}

// refusesAttribute reports whether the user's code sets an attribute that CPython's C class lacks, or makes read-only.
func (c *Context) refusesAttribute(class *Type, name string) bool {
	if !class.inC || !c.userReaches() {
		return false
	}
	if class.traits.Has(prelude.HasDict) {
		return slices.Contains(class.traits.Fixed, name)
	}
	return !slices.Contains(class.traits.Settable, name)
}

// refusesCall reports whether the user's code calls a class whose instances only the library makes.
func (c *Context) refusesCall(class *Type) bool {
	return class.inC && class.final && c.userReaches()
}

// isStandIn reports whether v may be of another class on CPython.
func isStandIn(v Value) bool {
	switch v := v.(type) {
	case *builtinMethod, *Alias, *Form:
		return true
	case *Function:
		return v.Code.Module.IsStandIn() && !v.Code.isBuiltin
	case *Method:
		return isLibraryCode(v.Function)
	case *Property:
		return isLibraryCode(v.getter)
	case *Generator:
		return v.StandsIn
	case *DictView:
		return v.dict.linked
	case *Instance:
		return v.class.traits.Has(prelude.InexactClass)
	}
	return v.Type() == IteratorType
}

func isLibraryCode(v Value) bool {
	switch v := v.(type) {
	case *Function:
		return v.Code.Module.IsStandIn()
	case *Native, *builtinMethod:
		return true
	}
	return false
}

// userAsksClass reports whether a class is wanted for the user's code. A function of the prelude that
// never names `type` can only have been handed it, as map is.
func (c *Context) userAsksClass() bool {
	code := c.Running()
	return code != nil && (!code.Module.IsStandIn() || !code.namesType)
}

// classOf is type(v).
func classOf(c *Context, args []Value) Value {
	if isStandIn(args[0]) && c.userAsksClass() {
		return unknownClass(args[0])
	}
	c.askedClass(args[0])
	return args[0].Type()
}

func unknownClass(v Value) Value {
	return NotModelled("the exact class of a library's %s", v.Type().Name)
}

// mistakesClass reports whether isinstance(v, classes) may have another answer on CPython.
func mistakesClass(v, classes Value) bool {
	switch classes := classes.(type) {
	case *Type:
		isRoutine := v.Type() == MethodType || v.Type() == FunctionType || v.Type() == builtinMethodType
		return classes == v.Type() || isRoutine && (classes == NativeType || classes == builtinMethodType) ||
			classes.traits.Has(prelude.AdmitsGenerators) && v.Type() == GeneratorType
	case *Tuple:
		return slices.ContainsFunc(classes.items, func(class Value) bool { return mistakesClass(v, class) })
	case *Alias:
		return mistakesClass(v, NewTuple(classes.Args...))
	}
	return false
}

// keepForm cuts the path where the user's code reads an attribute that only our form of a stand-in has.
func (c *Context) keepForm(v Value, name string) {
	if isStandIn(v) && c.userReaches() {
		NotModelled("%s of a library's %s", name, v.Type().Name)
	}
}

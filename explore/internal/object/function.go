package object

import (
	"slices"
	"strings"

	"pinaka-go/explore/prelude"
)

// Function is a def or a lambda. Its cell holds the attributes that a program sets on it.
type Function struct {
	cell[attributes]
	Code        *Code
	Closure     []Value
	Defaults    []Value
	Annotations *Dict // nil if there are none

	keywordDefaults attributes
}

// Cell holds a variable that closures share.
type Cell struct{ cell[boxed] }

type boxed struct{ value Value }

func (b boxed) clone() boxed { return b }

// The classes of functions and of cells.
var (
	FunctionType = finalType("function")
	cellType     = finalType("cell")
)

// Type implements Value.
func (f *Function) Type() *Type {
	if f.Code != nil && f.Code.isBuiltin { // a prover's blank has no code yet
		return NativeType
	}
	return FunctionType
}

// Type implements Value.
func (*Cell) Type() *Type { return cellType }

func (f *Function) references(c *Context, visit func(Value)) {
	visitAll(slices.Concat(f.Closure, f.Defaults, f.keywordDefaults.values, f.read(c).values), visit)
}

func (x *Cell) references(c *Context, visit func(Value)) { visit(x.Get(c)) }

// NewCell returns a cell that holds v, or an empty one for nil.
func (c *Context) NewCell(v Value) *Cell { return &Cell{newCell(c, boxed{v})} }

// Get returns the cell's content, or nil.
func (x *Cell) Get(c *Context) Value { return x.read(c).value }

// Set replaces the cell's content.
func (x *Cell) Set(c *Context, v Value) { x.write(c, x).value = v }

// NewFunction closes code over cells. The defaults are a tuple, the keyword defaults and the
// annotations are dicts, and each may be nil.
func (c *Context) NewFunction(code *Code, closure []Value, defaults, keywordDefaults, annotations Value) *Function {
	f := &Function{cell: newCell(c, attributes{}), Code: code, Closure: closure}
	if defaults != nil {
		f.Defaults = defaults.(*Tuple).items
	}
	if keywordDefaults != nil {
		f.keywordDefaults = keywordDefaults.(*Dict).attributes(c)
	}
	f.Annotations, _ = annotations.(*Dict)
	return f
}

func (f *Function) firstParameter() string {
	if f.Code.Signature.Positional == 0 {
		return ""
	}
	return f.Code.Variables[0]
}

// Default returns the default of the parameter in a register, or nil.
func (f *Function) Default(parameter int) Value {
	positional := f.Code.Signature.Positional
	if parameter >= positional {
		return f.keywordDefaults.get(f.Code.Variables[parameter])
	}
	if at := parameter - (positional - len(f.Defaults)); at >= 0 {
		return f.Defaults[at]
	}
	return nil
}

// Bind puts a call's arguments in the parameters' registers, which must be empty.
func (f *Function) Bind(c *Context, registers, args []Value, keywords []string) {
	if s := &f.Code.Signature; len(keywords) == 0 && len(args) == s.Positional && s.Count() == s.Positional {
		copy(registers, args)
		return
	}
	signature, name := f.Code.Signature, f.Code.QualifiedName
	given := len(args) - len(keywords)
	named := signature.Positional + signature.KeywordOnly
	copy(registers[:signature.Positional], args[:given])
	if signature.VarArgs {
		registers[named] = NewTuple(slices.Clone(args[min(given, signature.Positional):given])...)
	} else if given > signature.Positional {
		c.refuseArguments(f.Code.Module, name, "takes %d positional arguments but %d were given", signature.Positional, given)
	}
	var extra attributes
	for i, keyword := range keywords {
		at := slices.Index(f.Code.Variables[signature.PositionalOnly:named], keyword)
		switch {
		case at < 0 && signature.VarKeywords:
			extra.set(keyword, args[given+i])
		case at < 0:
			c.refuseArguments(f.Code.Module, name, "got an unexpected keyword argument '%s'", keyword)
		case registers[signature.PositionalOnly+at] != nil:
			c.Raise(TypeError, "%s() got multiple values for argument '%s'", name, keyword)
		default:
			registers[signature.PositionalOnly+at] = args[given+i]
		}
	}
	if signature.VarKeywords {
		registers[signature.Count()-1] = c.dictOfAttributes(extra)
	}
	for at := min(given, signature.Positional); at < named; at++ {
		if registers[at] == nil {
			if registers[at] = f.Default(at); registers[at] == nil {
				c.refuseArguments(f.Code.Module, name, "is missing the required argument '%s'", f.Code.Variables[at])
			}
		}
	}
}

func (f *Function) attribute(c *Context, name string) Value {
	f.readsAttribute(c, name)
	if v := f.read(c).get(name); v != nil {
		return v
	}
	switch name {
	case "__name__":
		return NewStr(f.Code.Name)
	case "__qualname__":
		return NewStr(f.Code.QualifiedName)
	case "__module__":
		if f.Code.inC && !f.Code.traits.Has(prelude.OwnModule) {
			return &Opaque{What: "the module of " + f.Code.Name}
		}
		return NewStr(f.Code.Module.Name)
	case "__doc__":
		if f.Code.Module.IsStandIn() {
			return &Opaque{What: "the docstring of " + f.Code.Name}
		}
		if f.Code.Doc == nil {
			return None
		}
		return StrOfRunes(f.Code.Doc)
	case "__annotations__":
		if f.Annotations != nil && !f.Code.inC && !f.Code.DefersAnnotations {
			return f.Annotations
		}
	}
	return nil
}

// fixedInFunctions are the attributes that CPython refuses to change, or that would change what a call does.
var fixedInFunctions = []string{"__defaults__", "__kwdefaults__", "__code__", "__dict__", "__class__", "__globals__", "__closure__", "__builtins__"}

func (f *Function) setAttribute(c *Context, name string, v Value) {
	_, isText := v.(*Str)
	refused := f.Code.inC && c.userReaches()
	switch {
	case refused && !IsDunder(name):
		c.Raise(AttributeError, "a builtin function has no attribute '%s'", name)
	case refused, slices.Contains(fixedInFunctions, name), !isText && (name == "__name__" || name == "__qualname__"):
		NotModelled("changing a function's %s", name)
	}
	f.write(c, f).set(name, v)
}

// functionAttributes gives what functools.wraps takes from a function.
func functionAttributes(c *Context, args []Value) Value {
	wrapped := args[0]
	if method, ok := wrapped.(*Method); ok {
		wrapped = method.Function
	}
	if n, ok := wrapped.(*Native); ok && builtins[n.Name] == n {
		name, doc := NewStr(n.Name), &Opaque{What: "the docstring of " + n.Name}
		return c.dictOfAttributes(attributes{
			[]string{"__module__", "__name__", "__qualname__", "__doc__"}, []Value{NewStr("builtins"), name, name, doc},
		})
	}
	f, ok := wrapped.(*Function)
	if !ok {
		return NotModelled("wrapping a %s", wrapped.Type().Name)
	}
	var named attributes
	for _, name := range append([]string{"__module__", "__name__", "__qualname__", "__doc__", "__annotations__"}, f.read(c).names...) {
		named.set(name, f.attribute(c, name))
	}
	return c.dictOfAttributes(named)
}

// IsDunder reports whether a name has the form of a special one, such as __len__.
func IsDunder(name string) bool {
	return strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__")
}

func init() { defineIntrinsics(Natives{"function_attributes(function)": functionAttributes}) }

// HasAttribute reports whether that attribute has been set on a function.
func (f *Function) HasAttribute(c *Context, name string) bool { return f.read(c).get(name) != nil }

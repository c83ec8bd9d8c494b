package object

import (
	"slices"
	"strings"

	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
)

// Much that CPython writes in C is Python in the prelude, and one class of ours may stand for several
// of its own. Left alone, that would show: a model would take any attribute, expose the fields that
// it works with, and be of another class. The checks here keep that from the user's code, exactly
// or by a cut. They let the prelude pass.

// writtenInC says which top-level names of a modelled module are C on CPython; nil means all.
var writtenInC = map[string][]string{
	"bisect": nil, "cmath": nil, "itertools": nil, "math": nil, "operator": nil, "sys": nil,
	"collections._deque": nil,
	"collections._dicts": {"defaultdict", "OrderedDict"},
	"functools":          {"reduce", "cmp_to_key", "KeyWrapper", "partial"},
	"heapq":              {"heapify", "heappop", "heappush", "heappushpop", "heapreplace"},
	"re":                 {"Match", "Pattern"},
}

// definesInC reports whether the definition with that qualified name stands for C.
func (m *Module) definesInC(qualifiedName string) bool {
	if !m.IsPrelude() {
		return false
	}
	top, _, _ := strings.Cut(qualifiedName, ".")
	if m.static != nil {
		inBuiltins := m.static.Part == prelude.Builtins && top != "exit" && top != "quit"
		return inBuiltins || m.static.Part == prelude.Methods || top == "mappingproxy"
	}
	names, listed := writtenInC[m.Name]
	return listed && (names == nil || slices.Contains(names, top))
}

// becomeModel marks a class that the prelude has just defined.
func (t *Type) becomeModel(c *Context, inC bool) {
	t.library, t.inC = true, inC
	t.ownsLayout = t.ownsLayout || inC && !isPrivate(t.Name)
	t.final = t.final || inC && (t.Name == "Match" || t.Name == "Pattern")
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
	return code != nil && (!code.Module.IsStandIn() || code.Module.File == "prelude/builtins/objects.py")
}

// keepHidden cuts the path where the user's code uses a name that a model works with.
func (c *Context) keepHidden(class *Type, name string) {
	if isPrivate(name) && slices.Contains(class.hidden, name) && c.userReaches() {
		NotModelled("%s.%s", class.Name, name)
	}
}

// requireNoOverlap cuts the path if a class of the user's defines a name that a model among its bases works with.
func (t *Type) requireNoOverlap(c *Context) {
	for _, name := range t.hidden {
		if t.Own(c, name) != nil {
			NotModelled("%s.%s", t.Name, name)
		}
	}
}

// refusesAttribute reports whether the user's code sets an attribute that C has no room for, or keeps fixed.
func (c *Context) refusesAttribute(class *Type, name string) bool {
	if !class.inC || !c.userReaches() {
		return false
	}
	switch class.Name {
	case "OrderedDict":
		return false
	case "partial":
		return name == "func" || name == "args" || name == "keywords"
	case "defaultdict":
		return name != "default_factory"
	}
	return true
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
		return v.Library
	case *DictView:
		return v.dict.linked
	case *Instance:
		return v.class.library && slices.Contains([]string{"reversed", "InstanceNamespace", "ClassNamespace", "mappingproxy", "_deque_iterator"}, v.class.Name)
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

// mistakesClass reports whether isinstance(v, classes) may hold here and not on CPython.
func mistakesClass(v, classes Value) bool {
	switch classes := classes.(type) {
	case *Type:
		return classes == v.Type() || classes.library && classes.Name == "Generator" && v.Type() == GeneratorType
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

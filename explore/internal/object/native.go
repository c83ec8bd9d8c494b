package object

import (
	"maps"
	"slices"
	"strings"
	"sync"
)

// NativeFunc is a function written in Go. It gets one argument for each parameter, nil for an
// optional one that was left out, followed by the starred ones. It may return nil for arguments
// that it does not handle: then the prelude's definition of the same name is called in its place.
type NativeFunc func(c *Context, args []Value) Value

// Natives maps signatures to functions. A signature reads "split(self, /, sep=, maxsplit=)":
// `=` marks an optional parameter, and `*rest` takes what remains. Only a parameter after `/` or `*`
// can be passed by keyword.
//
// A method's first parameter is `self`, or `instance` to receive a subclass's instance as it is,
// and not the value that it wraps. With any other it is a class method (`cls`) or a static one.
// `new` is the class's constructor, and a leading `@` makes a property.
//
// A leading `&` says that the function only borrows its slice of arguments: neither it nor its result
// keeps the slice, so a call need not allocate one. That pays for the commonest functions; see Borrows.
type Natives map[string]NativeFunc

// Native is a builtin function.
type Native struct {
	Name       string
	run        NativeFunc
	parameters func() *parameters
	receiver   string // the first parameter's name
	property   bool
	borrows    bool  // see Borrows
	owner      *Type // of a method
}

// NativeType is the class of builtin functions.
var NativeType = finalType("builtin_function_or_method")

// Type implements Value.
func (*Native) Type() *Type { return NativeType }

type parameters struct {
	names        []string
	required     int
	positional   int
	firstKeyword int
	rest         bool
}

// NewNative returns the function with the given signature; see Natives.
func NewNative(signature string, run NativeFunc) *Native {
	name, list, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	n := &Native{run: run, parameters: sync.OnceValue(func() *parameters { return parseParameters(list) })}
	name, n.borrows = strings.CutPrefix(name, "&")
	n.Name, n.property = strings.CutPrefix(name, "@")
	n.receiver, _, _ = strings.Cut(list, ",")
	return n
}

func parseParameters(list string) *parameters {
	p := &parameters{positional: -1, firstKeyword: -1}
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		switch {
		case name == "/" || name == "*":
			if p.firstKeyword < 0 {
				p.firstKeyword = len(p.names)
			}
			if name == "*" {
				p.positional = len(p.names)
			}
		case name[0] == '*':
			p.rest = true
		default:
			bare, optional := strings.CutSuffix(name, "=")
			p.names = append(p.names, bare)
			if !optional {
				p.required = len(p.names)
			}
		}
	}
	if p.positional < 0 {
		p.positional = len(p.names)
	}
	if p.firstKeyword < 0 {
		p.firstKeyword = len(p.names)
	}
	return p
}

// call runs the function, or hands the call to the prelude.
func (n *Native) call(c *Context, args []Value, keywords []string) Value {
	if bound, problem := n.parameters().bind(args, keywords, n.room(c)); problem == "" {
		if result := n.run(c, bound); result != nil && c.Exact && len(keywords) == 0 {
			return n.withRecipe(result, args)
		} else if result != nil {
			return result
		}
	} else if c.preludeTwin(n) == nil {
		return c.refuseArguments(nil, n.Name, "%s", problem)
	}
	twin := c.preludeTwin(n)
	if twin == nil {
		return NotModelled("%s() on these arguments", n.Name)
	}
	return &TailCall{Function: twin, Args: args, Keywords: keywords}
}

// room returns space for the arguments, if the function will not keep it.
func (n *Native) room(c *Context) []Value {
	if n.borrows {
		return c.caches.arguments[:0]
	}
	return nil
}

func (p *parameters) bind(args []Value, keywords []string, room []Value) (bound []Value, problem string) {
	given := len(args) - len(keywords)
	if given > p.positional && !p.rest {
		return nil, "got too many arguments"
	}
	if len(keywords) == 0 && given >= len(p.names) {
		return args, ""
	}
	bound = append(room, make([]Value, max(given, len(p.names)))...)
	copy(bound, args[:given])
	for i, keyword := range keywords {
		at := slices.Index(p.names, keyword)
		if at < p.firstKeyword || bound[at] != nil {
			return nil, "got an unexpected keyword argument '" + keyword + "'"
		}
		bound[at] = args[given+i]
	}
	if at := slices.Index(bound[:p.required], nil); at >= 0 {
		return nil, "is missing the argument '" + p.names[at] + "'"
	}
	return bound, ""
}

// The definitions below are filled by init functions and by Install, and only read afterwards.
var (
	builtins   = map[string]Value{}
	intrinsics = map[string]Value{} // what the prelude imports from _pinaka
)

func (t *Type) define(methods Natives) {
	if t.methods == nil {
		t.methods = make(map[string]*Native, len(methods))
	}
	for signature, run := range methods {
		n := NewNative(signature, run)
		n.owner = t
		t.methods[n.Name] = n
	}
}

func defineIn(namespace map[string]Value, functions Natives) {
	for signature, run := range functions {
		n := NewNative(signature, run)
		if namespace[n.Name] != nil {
			panic("two natives are called " + n.Name)
		}
		namespace[n.Name] = n
	}
}

func defineBuiltins(functions Natives)   { defineIn(builtins, functions) }
func defineIntrinsics(functions Natives) { defineIn(intrinsics, functions) }

func defineBuiltinValues(values map[string]Value)   { maps.Copy(builtins, values) }
func defineIntrinsicValues(values map[string]Value) { maps.Copy(intrinsics, values) }

func defineBuiltinTypes(classes ...*Type) {
	for _, class := range classes {
		builtins[class.Name] = class
	}
}

// Extend adds intrinsics that need the machine. All intrinsics share one namespace, whichever stub declares them.
func (c *Context) Extend(functions Natives) { defineIn(c.extension, functions) }

func init() {
	NativeType.define(Natives{"@__name__(self)": func(_ *Context, args []Value) Value {
		if n := args[0].(*Native); builtins[n.Name] == n {
			return NewStr(n.Name)
		}
		return nil
	}})
}

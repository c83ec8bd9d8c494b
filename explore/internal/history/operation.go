package history

import (
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// it stands for the object in the text of an operation.
const it = "__it__"

// operationFile is where the code of an operation seems to be.
const operationFile = "<earlier call>"

// operation is one step of a history: an expression, with a hole for each argument that may vary.
type operation struct {
	// head is what is called, or without isCall the whole expression.
	head   string
	isCall bool
	// arguments has the holes. One without a shape is fixed, and its Prefix is all of its text.
	arguments []input.Argument
	scope     *object.Module
	// cost is what the search charges for it, beyond that of its choice.
	cost int

	compiled object.Value
}

func (o *operation) holes() []input.Argument {
	return slices.DeleteFunc(slices.Clone(o.arguments), func(a input.Argument) bool { return a.Shape == nil })
}

func (o *operation) isGuessed() bool {
	return slices.ContainsFunc(o.arguments, func(a input.Argument) bool { return a.Guessed })
}

// guesses states the types of its arguments that are not declared.
func (o *operation) guesses() (guesses []string) {
	for _, argument := range o.arguments {
		if argument.Guessed {
			guesses = append(guesses, argument.Name+" of "+strings.TrimPrefix(strings.TrimPrefix(o.head, it+"."), "__class__.")+": "+argument.Shape.String()+" (not annotated)")
		}
	}
	return guesses
}

// write returns the expression, given the variable that holds the object and the text for each hole.
func (o *operation) write(variable string, values []string) string {
	head := strings.ReplaceAll(o.head, it, variable)
	if !o.isCall {
		return head
	}
	var texts []string
	for _, argument := range o.arguments {
		if argument.Shape == nil {
			texts = append(texts, strings.ReplaceAll(argument.Prefix, it, variable))
			continue
		}
		isEmpty := strings.HasPrefix(argument.Prefix, "*") && (values[0] == "()" || values[0] == "{}")
		if values[0] != input.Omitted && !isEmpty {
			texts = append(texts, argument.Prefix+values[0])
		}
		values = values[1:]
	}
	return head + "(" + strings.Join(texts, ", ") + ")"
}

// function returns the operation as a function of the object and of a value for each hole.
func (o *operation) function(c *object.Context) object.Value {
	if o.compiled == nil {
		parameters := []string{it}
		for at := range o.holes() {
			parameters = append(parameters, "__hole"+strconv.Itoa(at)+"__")
		}
		code, err := frontend.CompileExpr(operationFile, o.write(it, parameters[1:]), parameters)
		if err != nil {
			return object.NotModelled("a call of %s", o.head)
		}
		o.compiled = c.NewFunction(c.Link(code, o.scope), nil, nil, nil, nil)
	}
	return o.compiled
}

// brief returns the operation without the arguments that have defaults, or nil if there are none.
func (o *operation) brief() *operation {
	brief := &operation{head: o.head, isCall: o.isCall, scope: o.scope, cost: o.cost}
	brief.arguments = slices.DeleteFunc(slices.Clone(o.arguments), func(a input.Argument) bool { return a.Optional && a.Shape != nil })
	if len(brief.arguments) == len(o.arguments) {
		return nil
	}
	return brief
}

// on makes o act on the object that a global holds.
func (o *operation) on(global string) *operation {
	o.head = strings.ReplaceAll(o.head, it, global)
	for at := range o.arguments {
		o.arguments[at].Prefix = strings.ReplaceAll(o.arguments[at].Prefix, it, global)
	}
	return o
}

// operationOf returns the call of a method, for an expression in a scope. It is nil if that has no name for it.
func (x *index) operationOf(m method, scope *object.Module) *operation {
	if m.function == nil {
		return nil
	}
	o := &operation{isCall: true, scope: scope, arguments: x.program.Arguments(m.function, m.Def, m.owner)}
	for at, argument := range o.arguments {
		if argument.Name == m.receiver {
			o.arguments[at] = input.Argument{Prefix: argument.Prefix + it}
		}
	}
	switch {
	case m.takesInstance() && o.actOnFirstArgument(m):
		return o
	case m.isDecorated("classmethod") && len(o.arguments) > 0:
		o.arguments = o.arguments[1:]
	}
	if o.head = x.nameIn(scope, m.routine); o.head == "" {
		return nil
	}
	return o
}

// actOnFirstArgument makes o the use of a property, or of a method of the object, and reports whether it is one.
func (o *operation) actOnFirstArgument(m method) bool {
	self, rest := o.arguments[0], o.arguments[1:]
	name := input.Argument{Prefix: "'" + m.member + "'"}
	switch isRead := m.isDecorated("property", "cached_property", "getter"); {
	case m.isDecorated("setter"):
		o.head, o.arguments = "setattr", slices.Concat([]input.Argument{self, name}, rest)
	case m.isDecorated("deleter"):
		o.head, o.arguments = "delattr", []input.Argument{self, name}
	case self.Shape == nil:
		o.head, o.arguments, o.isCall = it+"."+m.member, rest, !isRead
	case isRead:
		o.head, o.arguments = "getattr", []input.Argument{self, name}
	default:
		return false
	}
	return true
}

// nameIn returns an expression for a function, or a member of a class, among a module's globals; or "".
func (x *index) nameIn(scope *object.Module, r *routine) string {
	if r.owner != nil {
		if class := x.classNameIn(scope, r.owner); class != "" {
			return class + "." + r.member
		}
		return ""
	}
	if strings.Contains(r.Name, ".") || x.context.Poisoned(r.module) {
		return ""
	}
	function := r.module.Get(x.context, r.member)
	for _, name := range scope.Names(x.context) {
		switch v := scope.Get(x.context, name); {
		case v == function && (scope != r.module || name == r.member):
			return name
		case v == r.module:
			return name + "." + r.member
		}
	}
	return ""
}

func (x *index) classNameIn(scope *object.Module, class *object.Type) string {
	if scope == x.program.Main {
		return x.program.NameOf(class)
	}
	if strings.Contains(class.QualifiedName(), "<") {
		return ""
	}
	return class.QualifiedName()
}

// constructorOf returns the arguments of a call of a class, and whether they are known.
func (x *index) constructorOf(class *object.Type) ([]input.Argument, bool) {
	for _, name := range []string{"__init__", "__new__"} {
		function := entry.Unwrapped(x.context, object.Provided(x.context, class, name))
		if function == nil || function.Code.Module.IsStandIn() {
			continue
		}
		for _, r := range x.routinesOf(function.Code.Module) {
			if r.Code == function.Code.Function && r.Code.Signature.Positional > 0 {
				return x.program.Arguments(function, r.Def, class)[1:], true
			}
		}
	}
	return input.ConstructorOf(x.program.InstancesOf(class), class)
}

// constructionOf returns the call of a class, for an expression in a scope; or nil.
func (x *index) constructionOf(class *object.Type, scope *object.Module) *operation {
	arguments, known := x.constructorOf(class)
	if name := x.classNameIn(scope, class); known && name != "" {
		return &operation{head: name, isCall: true, arguments: arguments, scope: scope}
	}
	return nil
}

package infer

import (
	"slices"

	"pinaka-go/frontend/syntax"
)

// Initializer is what one method, as a rule __init__, does to a new instance.
type Initializer struct {
	// Sets lists the fields that it sets on every way through.
	Sets []string
	// Stores maps a parameter to the first field whose value it is, or goes into.
	Stores map[string]string
	// Screened lists the parameters among those whose None does not get into the field, as in `rows or []`.
	Screened []string
}

// Call is `self.method(...)`, `super().method(...)` or `Base.method(self, ...)`.
type Call struct {
	Method, Base string
	Super        bool
	// Positional and Keywords hold the names that are passed, and "" for any other argument.
	Positional []string
	Keywords   map[string]string
}

// Initializer reads one of the class's methods. Follow returns what a call of another one is sure to set.
func (c *Class) Initializer(def *syntax.FunctionDef, follow func(Call) []string) *Initializer {
	r := &initReader{Initializer{Stores: map[string]string{}}, c, selfOf(def, c.def), follow, nowhere}
	var start flow
	if made := AllocationIn(def); made != nil && def.Name != "__init__" {
		if r.self = made.Variable; r.self == "" {
			return &r.Initializer
		}
		start.sets = r.call(&syntax.Call{Func: made.Call.Func, Args: made.Call.Args[1:], Keywords: made.Call.Keywords})
	}
	through := r.block(def.Body, start)
	r.Sets = through.join(r.returned).sets
	return &r.Initializer
}

type initReader struct {
	Initializer
	class  *Class
	self   string
	follow func(Call) []string
	// returned joins the return statements so far.
	returned flow
}

// flow has the fields that are set on every way to a statement, unless no way leads there.
type flow struct {
	sets   []string
	isDead bool
}

var nowhere = flow{isDead: true}

func (f flow) with(sets []string) flow { return flow{slices.Concat(f.sets, sets), f.isDead} }

func (f flow) join(other flow) flow {
	switch {
	case f.isDead:
		return other
	case other.isDead:
		return f
	}
	return flow{sets: slices.DeleteFunc(slices.Clone(f.sets), func(name string) bool { return !slices.Contains(other.sets, name) })}
}

// block follows some statements.
func (r *initReader) block(body []syntax.Stmt, at flow) flow {
	for _, s := range body {
		at = r.statement(s, at)
	}
	return at
}

func (r *initReader) statement(s syntax.Stmt, at flow) flow {
	switch s := s.(type) {
	case *syntax.Assign:
		for _, target := range s.Targets {
			at = at.with(r.assign(target, s.Value))
		}
	case *syntax.AnnAssign:
		if s.Value != nil {
			return at.with(r.assign(s.Target, s.Value))
		}
	case *syntax.If:
		return r.block(s.Body, at).join(r.block(s.Orelse, at))
	case *syntax.With:
		if slices.ContainsFunc(s.Items, suppresses) {
			return at.join(r.block(s.Body, at))
		}
		return r.block(s.Body, at)
	case *syntax.Try:
		if slices.ContainsFunc(s.Finalbody, mayReturn) {
			r.returned = r.returned.join(at)
		}
		after := r.block(s.Orelse, r.block(s.Body, at))
		for _, handler := range s.Handlers {
			after = after.join(r.block(handler.Body, at))
		}
		return r.block(s.Finalbody, after)
	case *syntax.ExprStmt:
		if call, ok := s.Value.(*syntax.Call); ok {
			return at.with(r.setsByName(call)).with(r.call(call))
		}
	case *syntax.Raise:
		return nowhere
	case *syntax.Return:
		r.returned = r.returned.join(at)
		return nowhere
	default:
		if mayReturn(s) {
			r.returned = r.returned.join(at)
		}
	}
	return at
}

// suppresses reports whether a context manager looks like one that ends its block early and lets the method go on.
func suppresses(item *syntax.WithItem) bool { return calls(item, "suppress") }

func mayReturn(s syntax.Stmt) (found bool) {
	syntax.Inspect(s, func(node syntax.Node) bool {
		_, isReturn := node.(*syntax.Return)
		_, isDef := node.(*syntax.FunctionDef)
		found = found || isReturn
		return !isDef
	})
	return found
}

func (r *initReader) assign(target, value syntax.Expr) []string {
	switch target := target.(type) {
	case *syntax.Attribute:
		if nameOf(target.Value) != r.self {
			return nil
		}
		return r.set(r.class.mangle(target.Attr), value)
	case *syntax.Subscript:
		if name, ok := syntax.StringOf(target.Slice); ok && r.isNamespace(target.Value) {
			return r.set(name, value)
		}
	case *syntax.Tuple:
		var sets []string
		for at, part := range target.Elts {
			var given syntax.Expr
			if values, ok := value.(*syntax.Tuple); ok && at < len(values.Elts) {
				given = values.Elts[at]
			}
			sets = append(sets, r.assign(part, given)...)
		}
		return sets
	}
	return nil
}

func (r *initReader) set(field string, value syntax.Expr) []string {
	if parameter := passedOn(value); parameter != "" && r.Stores[parameter] == "" {
		if r.Stores[parameter] = field; screensNone(value, parameter) {
			r.Screened = append(r.Screened, parameter)
		}
	}
	return []string{field}
}

// isNamespace reports whether e is the instance's __dict__.
func (r *initReader) isNamespace(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Attribute:
		return e.Attr == "__dict__" && nameOf(e.Value) == r.self
	case *syntax.Call:
		return nameOf(e.Func) == "vars" && len(e.Args) == 1 && nameOf(e.Args[0]) == r.self
	}
	return false
}

// setsByName returns the fields that a call of setattr, object.__setattr__ or __dict__.update sets.
func (r *initReader) setsByName(e *syntax.Call) (sets []string) {
	method, isMethod := e.Func.(*syntax.Attribute)
	isSetter := nameOf(e.Func) == "setattr" || isMethod && method.Attr == "__setattr__"
	if isSetter && len(e.Args) == 3 && nameOf(e.Args[0]) == r.self {
		if name, ok := syntax.StringOf(e.Args[1]); ok {
			return r.set(name, e.Args[2])
		}
	}
	for _, keyword := range e.Keywords {
		if isMethod && method.Attr == "update" && r.isNamespace(method.Value) && keyword.Arg != "" {
			sets = append(sets, r.set(keyword.Arg, keyword.Value)...)
		}
	}
	return sets
}

// passedOn returns the name whose value e has, or copies: x in `x or []` and in `list(x)`.
func passedOn(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.BoolOp:
		return passedOn(e.Values[0])
	case *syntax.IfExp:
		if name := passedOn(e.Body); name != "" {
			return name
		}
		return passedOn(e.Orelse)
	case *syntax.Call:
		if _, converts := conversions[nameOf(e.Func)]; converts && len(e.Args) == 1 {
			return passedOn(e.Args[0])
		}
	}
	return nameOf(e)
}

// screensNone reports whether an expression that passes a variable on gives something else for None.
func screensNone(e syntax.Expr, variable string) bool {
	switch e := e.(type) {
	case *syntax.BoolOp:
		return e.Op == syntax.Or && passedOn(e.Values[len(e.Values)-1]) != variable
	case *syntax.IfExp:
		class := testedClass(e.Test, variable)
		return class != "" && !among(class, "object NoneType Hashable") && passedOn(e.Orelse) != variable
	}
	return false
}

// call returns what a call sets, if it is of another method on the instance.
func (r *initReader) call(e *syntax.Call) []string {
	method, ok := e.Func.(*syntax.Attribute)
	if !ok {
		return nil
	}
	call, args := Call{Method: method.Attr, Keywords: map[string]string{}}, e.Args
	switch inner, isCall := method.Value.(*syntax.Call); {
	case isCall && nameOf(inner.Func) == "super":
		call.Super = true
	case nameOf(method.Value) == r.self:
	case len(args) > 0 && nameOf(args[0]) == r.self && nameOf(method.Value) != "":
		call.Base, args = nameOf(method.Value), args[1:]
	default:
		return nil
	}
	for _, arg := range args {
		call.Positional = append(call.Positional, nameOf(arg))
	}
	for _, keyword := range e.Keywords {
		call.Keywords[keyword.Arg] = nameOf(keyword.Value)
	}
	return r.follow(call)
}

// Passes returns the name that the call passes for a method's parameter, or "".
func (c Call) Passes(method *syntax.FunctionDef, parameter string) string {
	at := slices.IndexFunc(positional(method), func(arg *syntax.Arg) bool { return arg.Arg == parameter })
	if 0 < at && at <= len(c.Positional) {
		return c.Positional[at-1]
	}
	return c.Keywords[parameter]
}

package guess

import (
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Class is what one class statement shows of its instances' fields.
type Class struct {
	// Fields are those that the body annotates or a method assigns, in source order.
	Fields []*Field

	def  *syntax.ClassDef
	file *File
	uses map[string]*Use // of every attribute of self, as it is written
}

// Field is an attribute of instances.
type Field struct {
	Name       string // mangled, if it is private
	Annotation string // of `self.x: T`, or ""
	Assigned   bool   // by some method
	Deleted    bool   // by some method
	Use        *Use
}

// ClassAt returns the class statement that spans a line, or nil.
func (f *File) ClassAt(name string, line int32) *Class {
	for _, def := range slices.Backward(f.classes) {
		if def.Name == name && line <= def.EndLine && (line >= def.Line || len(def.DecoratorList) > 0 && line >= def.DecoratorList[0].Pos().Line) {
			return f.class(def)
		}
	}
	return nil
}

func (f *File) class(def *syntax.ClassDef) *Class {
	if class := f.fields[def]; class != nil {
		return class
	}
	class := &Class{def: def, file: f, uses: map[string]*Use{}}
	f.fields[def] = class
	for _, s := range def.Body {
		if s, ok := s.(*syntax.AnnAssign); ok && nameOf(s.Target) != "" {
			class.field(nameOf(s.Target)).Use.declared = []string{f.annotation(s.Annotation)}
		}
	}
	for _, method := range methodsOf(def) {
		f.walk(method)
	}
	for _, s := range def.Body {
		if s, ok := s.(*syntax.Assign); ok && class.Has(nameOf(s.Targets[0])) {
			(&walker{File: f}).store(class.use(nameOf(s.Targets[0])), s.Value)
		}
	}
	return class
}

func (c *Class) mangle(name string) string {
	if strings.HasPrefix(name, "__") && !strings.HasSuffix(name, "__") {
		return "_" + strings.TrimLeft(c.def.Name, "_") + name
	}
	return name
}

// Has reports whether the name is one of the fields.
func (c *Class) Has(name string) bool {
	return slices.ContainsFunc(c.Fields, func(field *Field) bool { return field.Name == c.mangle(name) })
}

// use is shared with the bases in this file that mention the attribute.
func (c *Class) use(name string) *Use {
	if c.uses[name] == nil {
		u := &Use{file: c.file}
		for _, base := range c.file.lineage(c.def)[1:] {
			if inherited := c.file.class(base).uses[name]; inherited != nil && c.mangle(name) == name {
				u = inherited
			}
		}
		c.uses[name] = u
	}
	return c.uses[name]
}

func (c *Class) field(name string) *Field {
	if !c.Has(name) {
		c.Fields = append(c.Fields, &Field{Name: c.mangle(name), Use: c.use(name)})
	}
	return c.Fields[slices.IndexFunc(c.Fields, func(field *Field) bool { return field.Name == c.mangle(name) })]
}

var linkNames = []string{"next", "prev", "previous", "left", "right", "parent", "child", "after", "before", "link", "sibling"}

// Guess returns the type of a field that has no annotation. One that is only ever seen to be None
// is set from outside: to another such object if its name says so.
func (c *Class) Guess(field *Field) string {
	switch text := field.Use.render(nil); {
	case text != "None":
		return orInt(text)
	case slices.ContainsFunc(strings.Split(field.Name, "_"), func(word string) bool { return slices.Contains(linkNames, word) }):
		return c.def.Name + " | None"
	}
	return "Union[None, " + Unknown + "]"
}

// Initializer is what one method, as a rule __init__, does to a new instance.
type Initializer struct {
	// Sets lists the fields that it sets on every way through.
	Sets []string
	// Stores maps a parameter to the first field whose value it is, or goes into.
	Stores map[string]string
	// Calls are those of other methods on the instance, made on every way through.
	Calls []Call
}

// Call is `self.method(...)`, `super().method(...)` or `Base.method(self, ...)`.
type Call struct {
	Method, Base string
	Super        bool
	// Positional and Keywords hold the names that are passed, and "" for any other argument.
	Positional []string
	Keywords   map[string]string
}

// Method returns the syntax of one of the class's own methods, or nil.
func (c *Class) Method(name string) *syntax.FunctionDef {
	for _, def := range slices.Backward(methodsOf(c.def)) {
		if def.Name == name {
			return def
		}
	}
	return nil
}

// Initializer reads one of the class's methods.
func (c *Class) Initializer(def *syntax.FunctionDef) *Initializer {
	r := &initReader{Initializer{Stores: map[string]string{}}, c, selfOf(def, c.def)}
	r.Sets = r.block(def.Body, true)
	return &r.Initializer
}

type initReader struct {
	Initializer
	class *Class
	self  string
}

// block returns the fields that some statements are sure to set.
func (r *initReader) block(body []syntax.Stmt, always bool) []string {
	var sets []string
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.Assign:
			for _, target := range s.Targets {
				sets = append(sets, r.assign(target, s.Value)...)
			}
		case *syntax.AnnAssign:
			if s.Value != nil {
				sets = append(sets, r.assign(s.Target, s.Value)...)
			}
		case *syntax.If:
			sets = append(sets, r.either(s.Body, s.Orelse)...)
		case *syntax.With:
			sets = append(sets, r.block(s.Body, always)...)
		case *syntax.ExprStmt:
			if call, ok := s.Value.(*syntax.Call); ok && always {
				r.call(call)
			}
		}
		if mayReturn(s) {
			break
		}
	}
	return sets
}

func mayReturn(s syntax.Stmt) (found bool) {
	syntax.Inspect(s, func(node syntax.Node) bool {
		_, isReturn := node.(*syntax.Return)
		_, isDef := node.(*syntax.FunctionDef)
		found = found || isReturn
		return !isDef
	})
	return found
}

func raises(body []syntax.Stmt) bool {
	if len(body) == 0 {
		return false
	}
	_, ok := body[len(body)-1].(*syntax.Raise)
	return ok
}

func (r *initReader) either(body, orelse []syntax.Stmt) []string {
	first, second := r.block(body, false), r.block(orelse, false)
	switch {
	case raises(body):
		return second
	case raises(orelse):
		return first
	}
	return slices.DeleteFunc(first, func(name string) bool { return !slices.Contains(second, name) })
}

func (r *initReader) assign(target, value syntax.Expr) []string {
	switch target := target.(type) {
	case *syntax.Attribute:
		if nameOf(target.Value) != r.self {
			return nil
		}
		field := r.class.mangle(target.Attr)
		if parameter := passedOn(value); parameter != "" && r.Stores[parameter] == "" {
			r.Stores[parameter] = field
		}
		return []string{field}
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

func (r *initReader) call(e *syntax.Call) {
	method, ok := e.Func.(*syntax.Attribute)
	if !ok {
		return
	}
	call, args := Call{Method: method.Attr, Keywords: map[string]string{}}, e.Args
	switch inner, isCall := method.Value.(*syntax.Call); {
	case isCall && nameOf(inner.Func) == "super":
		call.Super = true
	case nameOf(method.Value) == r.self:
	case len(args) > 0 && nameOf(args[0]) == r.self && nameOf(method.Value) != "":
		call.Base, args = nameOf(method.Value), args[1:]
	default:
		return
	}
	for _, arg := range args {
		call.Positional = append(call.Positional, nameOf(arg))
	}
	for _, keyword := range e.Keywords {
		call.Keywords[keyword.Arg] = nameOf(keyword.Value)
	}
	r.Calls = append(r.Calls, call)
}

// Passes returns the name that the call passes for a method's parameter, or "".
func (c Call) Passes(method *syntax.FunctionDef, parameter string) string {
	at := slices.IndexFunc(positional(method), func(arg *syntax.Arg) bool { return arg.Arg == parameter })
	if 0 < at && at <= len(c.Positional) {
		return c.Positional[at-1]
	}
	return c.Keywords[parameter]
}

// Annotation returns the T of `self.name: T`, or "".
func (c *Class) Annotation(name string) string {
	if !c.Has(name) {
		return ""
	}
	return c.field(name).Annotation
}

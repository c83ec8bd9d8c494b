package change

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// thing is some objects of the import's that the analysis does not tell apart, or a function that is made later.
type thing struct {
	number int32 // given when it first enters the graph
	values []object.Value
	code   *routine
	// class is set for the instances of it that are made later, which matter for their special methods.
	class *object.Type
	// bound says that the functions among the values get their first argument from a look-up.
	bound bool
	// mutates is set for a function of the library that calls this method of its first argument.
	mutates *string
	// owner is set for a __dict__: the value whose attributes it holds.
	owner *node
	// library is set for a module of the library.
	library *object.Module
	// start is set for a patcher of unittest.mock, until it has noted the change that it makes.
	start func()
	// lent is set for the results of a cached function; see followCaches.
	lent object.Value
	// original is set for the shallow copies of a thing, and copies the other way round.
	original, copies *thing
	// anyAttribute is set for a namespace that is made from a dict: what its attributes may be.
	anyAttribute *node
	// getter is set for one of getters that is made later.
	getter string

	source     node // is the thing, and nothing else
	inside     *thing
	items      *node
	attributes map[string]*node
	gate       *gate
	changed    map[string]bool // the methods that have been called on its containers
}

// heap is an index of the objects that the import has left.
type heap struct {
	objects   []object.Value
	names     map[object.Value]string
	things    map[object.Value]*thing
	libraries map[*object.Module]*thing
	functions map[*ir.Function][]*object.Function
	classes   []*object.Type
	family    map[*object.Type][]object.Value // a class and its subclasses
	instances map[*object.Type][]object.Value
	members   map[string][]object.Value // of every class, by name
	shared    map[string]*thing         // the same, as things
	askedFor  map[*object.Type][]*node  // the public parameters that are annotated with each class
	referred  map[object.Value]int
	modules   map[string][]object.Value // by the last part of the name; all of them by ""
}

func newHeap() heap {
	return heap{
		names: map[object.Value]string{}, things: map[object.Value]*thing{}, functions: map[*ir.Function][]*object.Function{},
		family: map[*object.Type][]object.Value{}, instances: map[*object.Type][]object.Value{},
		members: map[string][]object.Value{}, shared: map[string]*thing{}, referred: map[object.Value]int{},
		askedFor: map[*object.Type][]*node{}, libraries: map[*object.Module]*thing{},
	}
}

// isTracked reports whether a value may have state of the user's, or lead to some.
func (a *analyser) isTracked(v object.Value) bool {
	switch v := v.(type) {
	case *object.Type:
		return !v.IsLibrary() && !a.c.Poisoned(v)
	case *object.Module:
		return v.HasProgramState() && !a.c.Poisoned(v)
	case *object.Function:
		return (v.Code.Module.HasProgramState() || len(v.Closure) > 0) && !a.c.Poisoned(v)
	case object.Mutable:
		return !a.c.Poisoned(v) && !object.IsImmutable(v)
	case *object.Tuple, *object.Method, *object.StaticMethod, *object.ClassMethod, *object.Property, *object.DictView:
		return true
	}
	return false
}

// survey finds the objects, breadth first so that each gets its shortest name.
func (a *analyser) survey() {
	reach := func(v object.Value, name string) {
		if !a.isTracked(v) || isStandard(v) {
			return
		}
		if a.referred[v]++; a.referred[v] == 1 {
			a.objects, a.names[v] = append(a.objects, v), name
		}
	}
	for _, source := range a.sources {
		reach(source.Module, "")
	}
	for at := 0; at < len(a.objects); at++ {
		v := a.objects[at]
		a.allowed += workPerItem
		a.index(v)
		for _, part := range a.attributesInUse(v) {
			reach(part.Value, a.variable(v, part.Name))
		}
		if f, ok := v.(*object.Function); ok && f.Code.Module.HasProgramState() {
			for n, cell := range f.Closure {
				reach(cell, f.Code.Variables[f.Code.Free[n]])
			}
			for n := range f.Code.Signature.Positional + f.Code.Signature.KeywordOnly {
				reach(f.Default(n), "the default of "+f.Code.Variables[n]+" in "+f.Code.QualifiedName)
			}
		}
		switch home := homeOf(v); {
		case home == v:
		case home != nil && !home.IsCalledFreely():
			for _, class := range append(valuesOf(v.(*object.Type).Bases), v.Type()) {
				reach(class, a.names[v])
			}
		default:
			object.References(a.c, v, func(held object.Value) { reach(held, a.names[v]) })
		}
	}
}

// variable names an attribute of an object.
func (a *analyser) variable(v object.Value, attribute string) string {
	name := a.names[v]
	if _, isModule := v.(*object.Module); name == "" && !isModule && isFromStandard(v) { // the survey has left it out
		if name = "a " + v.Type().Name + " of the standard library"; homeOf(v) != nil {
			name = v.(*object.Type).Name
		}
	}
	switch {
	case isContainer(v) && a.isModelled(v), attribute == object.AnyName && name != "":
		return name
	case attribute == object.AnyName:
		return "any global"
	case name == "":
		return attribute
	}
	return name + "." + attribute
}

// isModelled reports whether a value is of a class of ours.
func (a *analyser) isModelled(v object.Value) bool { return v.Type().IsLibrary() }

func (a *analyser) index(v object.Value) {
	switch v := v.(type) {
	case *object.Function:
		a.functions[v.Code.Function] = append(a.functions[v.Code.Function], v)
	case *object.Instance:
		a.instances[v.Type()] = append(a.instances[v.Type()], v)
	case *object.Type:
		a.classes, a.instances[v.Type()] = append(a.classes, v), append(a.instances[v.Type()], v)
		for _, base := range v.MRO {
			a.family[base] = append(a.family[base], v)
		}
		for _, part := range a.attributesInUse(v) {
			if a.isTracked(part.Value) {
				a.members[part.Name] = append(a.members[part.Name], part.Value)
			}
		}
	}
}

func (a *analyser) fill(t *thing, values []object.Value) *thing {
	t.values, t.attributes, t.changed = values, map[string]*node{}, map[string]bool{}
	a.work += len(values)
	a.adoptViews(t)
	a.add(&t.source, fact{is, t})
	return t
}

// group returns a new thing for some objects.
func (a *analyser) group(values []object.Value) *thing { return a.fill(&thing{}, values) }

// give makes an object of the import's a value of a node.
func (a *analyser) give(v object.Value, to *node) {
	if a.isTracked(v) {
		a.flow(&memo(a.things, v, func(t *thing) { a.fill(t, []object.Value{v}) }).source, to)
	}
}

// giveAll is give for objects that need not be told apart.
func (a *analyser) giveAll(values []object.Value, to *node) {
	if len(values) == 1 {
		a.give(values[0], to)
	} else if len(values) > 1 {
		a.flow(&a.group(values).source, to)
	}
}

// inside returns the thing for all that the containers of another hold, at any depth.
func (a *analyser) inside(t *thing) *thing {
	if t.inside != nil {
		return t.inside
	}
	var found []object.Value
	seen := map[object.Value]bool{}
	open := func(v object.Value) {
		visitContents(a.c, v, func(item object.Value) {
			if a.isTracked(item) && !seen[item] {
				seen[item], found = true, append(found, item)
			}
		})
	}
	for _, v := range t.values {
		open(v)
	}
	for at := 0; at < len(found); at++ {
		open(found[at])
	}
	t.inside = a.group(found)
	t.inside.inside = t.inside
	return t.inside
}

// itemMethods give the items of an instance, or what stands for it in a with statement.
var itemMethods = []string{"__getitem__", "__iter__", "__next__", "__enter__", "__aiter__", "__anext__", "__aenter__", "__await__"}

// itemsOf returns the node for what indexing a thing, or iterating over it, gives.
func (a *analyser) itemsOf(t *thing) *node {
	if t.items == nil {
		t.items = &node{}
		if inside := a.inside(t); len(inside.values) > 0 {
			a.flow(&inside.source, t.items)
		}
		for _, v := range t.values {
			if a.giveMembers(v, t.items); a.isOurs(v, "defaultdict") {
				a.giveResults(v, 0, t.items)
			}
		}
		for _, method := range itemMethods {
			for _, r := range a.methodsFor(t, method) {
				a.flow(&r.result, t.items)
				a.take(&r.result, t.items)
			}
		}
	}
	return t.items
}

// attributeOf returns the node for an attribute of a thing, but for what its class and later stores provide.
func (a *analyser) attributeOf(t *thing, name string) *node {
	return memo(t.attributes, name, func(n *node) {
		if t.lent != nil {
			a.attributeOfCached(t, name, n)
		}
		a.computedAttribute(t, name, n)
		var found []object.Value
		for _, v := range t.values {
			if module, ok := v.(*object.Module); ok && name != object.AnyName {
				a.flow(a.global(module, name), n)
				continue
			}
			owners := []object.Value{v}
			if class, ok := v.(*object.Type); ok {
				owners = valuesOf(class.MRO)
			}
			for _, owner := range owners {
				for _, part := range object.Attributes(a.c, owner) {
					if a.work++; (part.Name == name || name == object.AnyName) && a.isTracked(part.Value) {
						found = append(found, part.Value)
					}
				}
			}
		}
		a.giveAll(found, n)
		if slices.ContainsFunc(t.values, func(v object.Value) bool { return a.isItemName(v, name) }) {
			a.flow(a.itemsOf(t), n)
		}
		a.offer(t, name)
	})
}

// isItemName reports whether an attribute is one of a named tuple's items.
func (a *analyser) isItemName(v object.Value, name string) bool {
	return v.Type().IsSubclass(object.TupleType) && slices.Contains(declaredFieldsOf(a.c, v.Type()), name)
}

func valuesOf(classes []*object.Type) []object.Value {
	values := make([]object.Value, len(classes))
	for at, class := range classes {
		values[at] = class
	}
	return values
}

func (a *analyser) global(module *object.Module, name string) *node {
	return memo(a.globals, object.Spot{Object: module, Name: name}, func(n *node) {
		v := a.valueOf(module, name)
		if module.IsStandard() && a.isTracked(v) && a.names[v] == "" { // the survey has left it out
			a.names[v] = module.Name + "." + name
		}
		if a.give(v, n); !module.IsStandard() {
			a.giveLibrary(v, n)
		}
	})
}

func (a *analyser) valueOf(module *object.Module, name string) object.Value {
	if a.c.Poisoned(module) {
		return nil
	}
	return module.Get(a.c, name)
}

// field returns the node for what any function stores under an attribute's name.
func (a *analyser) field(name string) *node {
	return memo(a.fields, name, func(n *node) {
		for _, member := range a.members[name] {
			a.describe(member, n)
			if property := object.PropertyOf(a.c, member); property != nil {
				object.References(a.c, property, func(accessor object.Value) {
					for _, callee := range a.callees(accessor, 1) {
						a.flow(&callee.result, n)
						callee.pass(a, argument{}, n)
					}
				})
			}
		}
	})
}

// member returns the node for what any class has under a name, as an instance sees it.
func (a *analyser) member(name string) *node {
	return &memo(a.shared, name, func(t *thing) { a.fill(t, a.members[name]).bound = true }).source
}

// methodsFor returns the methods of a name that may run with one of a thing's objects as self.
func (a *analyser) methodsFor(t *thing, name string) []*routine {
	var methods []*routine
	seen := map[*object.Type]bool{}
	classes := []*object.Type{}
	if t.class != nil {
		classes = append(classes, t.class)
	}
	for _, v := range t.values {
		classes = append(classes, v.Type())
	}
	for _, own := range classes {
		for _, class := range own.MRO {
			if !seen[class] && class.Body() != nil {
				seen[class] = true
				methods = append(methods, a.routineOf(class.Body().Function, class.Body().Module).methods[name]...)
			}
		}
	}
	return methods
}

// offer passes a thing's objects to their methods of a name.
func (a *analyser) offer(t *thing, name string) {
	for _, method := range a.methodsFor(t, name) {
		if method.takesSelf && t.class == nil {
			a.flow(&t.source, method.parameters[0])
		}
	}
}

// constructors run only on an object that is being made.
var constructors = []string{"__new__", "__init__", "__post_init__", "__set_name__", "__init_subclass__", "__prepare__"}

func isPrivate(name string) bool {
	return strings.HasPrefix(name, "_") && !strings.HasSuffix(name, "__")
}

// offerObjects lets anyone call the public methods of the import's objects, and pass them to the
// public functions that ask for their class.
func (a *analyser) offerObjects() {
	for _, class := range a.classes {
		if len(a.instances[class]) == 0 {
			continue
		}
		instances := a.group(a.instances[class])
		for _, base := range class.MRO {
			if base.Body() == nil {
				continue
			}
			for _, parameter := range a.askedFor[base] {
				a.flow(&instances.source, parameter)
			}
			published := a.publishedBy(base)
			for _, code := range base.Body().Functions {
				method := a.routineOf(code, base.Body().Module)
				if method.takesSelf && (published[code] || !isPrivate(code.Name) && !slices.Contains(constructors, code.Name)) {
					a.flow(&instances.source, method.parameters[0])
				}
			}
		}
	}
}

// publishedBy returns the functions that a class's public attributes hold, whatever their own names are: as
// after `reset = __init__` or `size = property(_get, _set)`.
func (a *analyser) publishedBy(class *object.Type) map[*ir.Function]bool {
	const deepest = 3 // a wrapper, its cell, and the function
	found := map[*ir.Function]bool{}
	var visit func(v object.Value, depth int)
	visit = func(v object.Value, depth int) {
		switch v := v.(type) {
		case *object.Function:
			found[v.Code.Function] = true
		case *object.Property, *object.Cell, *object.Instance, *object.Method:
		default:
			return
		}
		if depth < deepest {
			object.References(a.c, v, func(inner object.Value) { visit(inner, depth+1) })
		}
	}
	for _, member := range object.Attributes(a.c, class) {
		if !isPrivate(member.Name) && !slices.Contains(constructors, member.Name) {
			visit(member.Value, 0)
		}
	}
	return found
}

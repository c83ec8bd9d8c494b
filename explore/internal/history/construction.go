package history

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// isInSight reports whether all the code of a class is the user's.
func isInSight(class *object.Type) bool {
	isHidden := func(base *object.Type) bool {
		return base.Body() != nil && !base.Body().Module.HasUserLines() && len(base.Body().Functions) > 0
	}
	return class.Wraps() == nil && (class.Metaclass() == nil || class.Metaclass().IsLibrary()) && !slices.ContainsFunc(class.MRO, isHidden)
}

// birthsOf lists every way to make an instance, the constructor first; or returns nil if there is one that cannot be followed.
func (p *Plan) birthsOf(o *ownership) []*action {
	arguments, known := p.constructorOf(o.class)
	if !known || p.hasHiddenBirth(o) || slices.ContainsFunc(o.methods, func(m method) bool {
		return m.isOwn() && m.isConstructor() && (!m.isPlain() || o.writesBeforeEntry(m) || o.leaksUnfinished(m))
	}) {
		return nil
	}
	construct := &operation{head: it + ".__class__", isCall: true, arguments: arguments, scope: p.program.Main}
	births := []*action{{operation: construct, sees: names{anyName}, makes: true}}
	if o.class.Lookup(p.context, "__new__") == object.ObjectType.Own(p.context, "__new__") {
		construct.head, construct.arguments = construct.head+".__init__", slices.Insert(arguments, 0, input.Argument{Prefix: it})
		births[0].makes = false
	} else if !slices.ContainsFunc(p.routines, func(r *routine) bool { return r.member == "__new__" && r.isMethodOf(o.class) }) {
		return nil
	}
	for _, r := range p.routines {
		switch isNew := r.member == "__new__"; {
		case !p.mayAllocate(r, o.class):
		case r.allocation == nil || !r.isPlain() || o.runsSetter(r), isNew && (!r.isMethodOf(o.class) || !r.allocation.IsOfOwnClass(r.Def)):
			return nil
		case !isNew:
			factory := p.factoryOf(r, o.class)
			if factory == nil {
				return nil
			}
			births = append(births, &action{operation: factory, sees: names{anyName}, makes: true})
		}
	}
	return births
}

// copyHooks decide the state of an object that copy or pickle makes.
var copyHooks = []string{"__getstate__", "__setstate__", "__reduce__", "__reduce_ex__"}

// hasHiddenBirth reports whether an instance may come about with fields that no constructor has set.
func (p *Plan) hasHiddenBirth(o *ownership) bool {
	if slices.ContainsFunc(copyHooks, func(hook string) bool { return o.named[hook] != nil }) && slices.ContainsFunc([]string{"copy", "deepcopy", "pickle", "loads", "load"}, p.imports) {
		return true
	}
	return slices.ContainsFunc(p.routines, func(r *routine) bool {
		return slices.ContainsFunc(r.uses, func(u use) bool { return u.name == "__class__" && u.how&assigns != 0 }) && p.knows(r.module, o.class)
	})
}

// leaksOf lists the uses by which a method may hand its object to other code, itself or through another method.
func (e *effects) leaksOf(m method) []use {
	leaks := func(m method, u use) bool {
		isBound := u.isAttribute && u.how == shares && slices.ContainsFunc(e.named[u.name], func(other method) bool { return len(other.Def.DecoratorList) == 0 })
		return u.parameter == m.receiver && (isBound || !u.isAttribute && e.callsOut(m, u))
	}
	return slices.DeleteFunc(slices.Clone(m.uses), func(u use) bool {
		return !leaks(m, u) && (!u.isAttribute || !slices.ContainsFunc(e.callees(m, u), func(callee method) bool {
			return slices.ContainsFunc(e.reach(callee), func(inner method) bool {
				isBelow := inner.isConstructor() && m.isConstructor() && inner.owner.IsSubclass(m.owner) // which a call of a base's does not reach
				return !isBelow && slices.ContainsFunc(inner.uses, func(u use) bool { return leaks(inner, u) })
			})
		}))
	})
}

// leaksUnfinished reports whether a constructor may hand its object to other code, and then refuse to finish it.
func (e *effects) leaksUnfinished(constructor method) (found bool) {
	for _, m := range e.reach(constructor) {
		leaks := e.leaksOf(m)
		syntax.Inspect(m.Def, func(node syntax.Node) bool {
			found = found || e.mayRefuse(node) && slices.ContainsFunc(leaks, func(u use) bool { return u.from < node.Pos().End })
			return !found
		})
	}
	return found
}

// mayRefuse reports whether a node may itself raise an exception, for some values and not for others.
func (x *index) mayRefuse(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.Raise, *syntax.Assert:
		return true
	case *syntax.BinOp:
		return n.Op == syntax.Div || n.Op == syntax.FloorDiv || n.Op == syntax.Mod
	case *syntax.Call:
		name := syntax.LastName(n.Func)
		return x.ownNames()[name] || len(n.Args) > 0 && !slices.Contains(readingFunctions, name) && !x.isBuiltinMethod(name)
	}
	return false
}

// rewrittenAfterLeak lists the fields that other code may see with a value that the constructor goes on to change.
func (e *effects) rewrittenAfterLeak(constructor method) (rewritten names) {
	writes, later := map[string]int{}, names{}
	for _, m := range e.reach(constructor) {
		for _, u := range m.uses {
			if e.writes(m, u) {
				writes[u.name]++
			}
		}
		for _, leak := range e.leaksOf(m) {
			later.add(e.writtenAfter(placed{leak, m})...)
		}
	}
	return slices.DeleteFunc(later, func(name string) bool { return writes[name] < 2 })
}

// runsSetter reports whether a method may get the object that a routine allocates, while that sets its fields.
func (o *ownership) runsSetter(r *routine) bool {
	return slices.ContainsFunc(r.uses, func(u use) bool { return u.isOfNew && (o.named[u.name] != nil || o.named["__setattr__"] != nil) })
}

// factoryOf returns a call of a routine that stands for all those which give an instance of a class; or nil.
func (p *Plan) factoryOf(r *routine, class *object.Type) *operation {
	o := p.operationOf(method{routine: r}, r.module)
	if o == nil || !r.isDecorated("classmethod") {
		return o
	}
	// What a class method makes depends on the class that it is called on.
	bound, ok := object.Provided(p.context, class, r.member).(*object.ClassMethod)
	if !ok || bound.Function != r.function || !r.allocation.IsOfOwnClass(r.Def) {
		return nil
	}
	o.head = it + ".__class__." + r.member
	return o
}

// adopt gives an input object the fields of one that has just been made, and that nothing else holds.
func (p *Plan) adopt(l *life, x *object.Instance, made object.Value) {
	c := p.context
	if made.Type() != l.class {
		c.Assume(c.Terms.Bool(false))
		return
	}
	parts, _ := object.Operand[*object.Instance](made).Written(c)
	for _, part := range parts {
		if !slices.ContainsFunc(l.fields, func(f field) bool { return f.Name == part.Name }) {
			object.NotModelled("a field that only a factory sets")
		}
	}
	for _, part := range parts {
		x.SetField(c, part.Name, part.Value)
	}
}

// mayAllocate reports whether a routine may make an instance of a class by `__new__`.
func (x *index) mayAllocate(r *routine, class *object.Type) bool {
	mentions := len(slices.DeleteFunc(slices.Clone(r.uses), func(u use) bool { return u.name != "__new__" }))
	if mentions > 0 && r.Def != nil {
		syntax.Inspect(r.Def, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.Call); ok && syntax.LastName(call.Func) == "__new__" && len(call.Args) > 0 && x.isOtherClass(r, call.Args[0], class) {
				mentions--
			}
			return true
		})
	}
	return mentions > 0 && (slices.Contains(modulesOf(class), r.module) || r.mentions(class.Name) || !r.isDecorated("classmethod") && x.serves(r, class))
}

// isOtherClass reports whether an expression in a routine is sure not to be a class: it names another, or is the class of another's method.
func (x *index) isOtherClass(r *routine, e syntax.Expr, class *object.Type) bool {
	if attribute, ok := e.(*syntax.Attribute); ok && attribute.Attr == "__class__" {
		e = attribute.Value
	} else if call, ok := e.(*syntax.Call); ok && syntax.LastName(call.Func) == "type" && len(call.Args) == 1 {
		e = call.Args[0]
	}
	name, ok := e.(*syntax.Name)
	if !ok {
		return false
	}
	if !slices.Contains(r.Code.Variables, name.ID) {
		named, ok := x.resolve(r.module, name).(*object.Type)
		return ok && named != class && !slices.ContainsFunc(r.uses, func(u use) bool { return u.nested })
	}
	isFirst := r.owner != nil && !r.owner.IsSubclass(object.TypeType) && r.Code.Signature.Positional > 0 && r.Code.Variables[0] == name.ID && !r.isDecorated("staticmethod")
	return isFirst && !r.isMethodOf(class) && !slices.ContainsFunc(r.uses, func(u use) bool { return u.name == name.ID && !u.isAttribute && (u.parameter == "" || u.nested) })
}

// makesOther reports whether a callee in a routine, which may be nil, names a class whose call cannot give an instance of another.
func (x *index) makesOther(r *routine, callee syntax.Expr, class *object.Type) bool {
	name, ok := callee.(*syntax.Name)
	if !ok || slices.Contains(r.Code.Variables, name.ID) {
		return false
	}
	named, ok := x.resolve(r.module, name).(*object.Type)
	return ok && named != class && named.Body() != nil && isInSight(named) && named.Provision(x.context, "__new__") == object.ObjectType.Own(x.context, "__new__")
}

package history

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// Code may reach an attribute without writing it after a dot. This file turns those ways into uses.

// reflectors has what a function that is given the name of an attribute may do with that.
var reflectors = map[string]access{
	"setattr": assigns | shares, "delattr": assigns | shares, "__setattr__": assigns | shares, "__delattr__": assigns | shares,
	"getattr": shares, "__getattribute__": shares, "attrgetter": shares, "methodcaller": shares, "vars": assigns | shares,
}

// nameAt returns the name of an attribute that an argument spells, or anyName.
func nameAt(args []syntax.Expr, at int) string {
	if at < len(args) {
		if name, ok := syntax.StringOf(args[at]); ok {
			return name
		}
	}
	return anyName
}

// reflect records the attributes that a call reaches by their names.
func (s *scanner) reflect(e *syntax.Call) {
	callee, target, args := syntax.LastName(e.Func), syntax.Expr(nil), e.Args
	method, isMethod := e.Func.(*syntax.Attribute)
	isBound := isMethod && (isSuper(method.Value) || s.parameterOf(method.Value) != "" ||
		callee == "__setattr__" && len(args) == 2 || callee != "__setattr__" && object.IsDunder(callee) && len(args) == 1)
	if isBound {
		target = method.Value
	} else if len(args) > 0 {
		target, args = args[0], args[1:]
	}
	if _, isStarred := target.(*syntax.Starred); isStarred {
		s.addUntraced(anyName, reflectors[callee])
		return
	}
	switch name := nameAt(args, 0); callee {
	case "setattr", "delattr", "__setattr__", "__delattr__":
		s.addAttribute(target, name, assigns|shares)
	case "getattr", "__getattribute__":
		if name == "__dict__" {
			s.addAttribute(target, anyName, s.throughNamespace())
		} else {
			s.addAttribute(target, name, s.accessOf(syntax.Load))
		}
		s.uses[len(s.uses)-1].isUntraced = true
	case "vars":
		s.addAttribute(target, anyName, s.throughNamespace())
	case "getmembers", "getattr_static":
		s.addAttribute(target, anyName, shares)
	case "update_wrapper":
		if s.parameterOf(target) != "" {
			s.addAttribute(target, anyName, assigns|shares)
		}
	case "attrgetter", "methodcaller":
		for at := range e.Args {
			if at == 0 || callee == "attrgetter" {
				for part := range strings.SplitSeq(nameAt(e.Args, at), ".") {
					s.addUntraced(part, shares)
				}
			}
		}
	case "object", "multiple":
		if isMethod && syntax.LastName(method.Value) == "patch" {
			s.addUntraced(name, assigns|shares)
		}
	}
}

// passReflector records a function such as setattr that is passed on, and so may be called with anything.
func (s *scanner) passReflector(name string, how access) {
	if how&shares != 0 && how&assigns == 0 {
		s.addUntraced(anyName, reflectors[name])
	}
}

func (s *scanner) addUntraced(name string, how access) {
	if how != 0 {
		s.add(use{name: name, isAttribute: true, how: how, isUntraced: true})
	}
}

// throughNamespace is the access to the attributes of an object whose __dict__ is being visited.
func (s *scanner) throughNamespace() access {
	if how := s.accessOf(syntax.Load); how&(mutates|shares) != 0 {
		return assigns | shares
	}
	return shares
}

// mayReflectOn reports whether a use of any attribute may be of an instance of a class, though no parameter declares one.
func (x *index) mayReflectOn(r *routine, u use, class *object.Type) bool {
	return x.context.Future().Assigned(class, object.AnyName).Possible || x.serves(r, class) ||
		(u.isUntraced || u.how&assigns == 0) && x.knows(r.module, class)
}

// serves reports whether a function is named by one that deals with a class: its method, or one that names it.
func (x *index) serves(helper *routine, class *object.Type) bool {
	isClass := func(e syntax.Expr) bool { return syntax.LastName(e) == class.Name }
	return helper.Def != nil && !object.IsDunder(helper.member) && slices.ContainsFunc(x.all, func(r *routine) bool {
		return r.Def != nil && r.mentions(helper.member) && (r.isMethodOf(class) || r.mentions(class.Name) ||
			slices.ContainsFunc(parametersOf(r.Def), func(arg *syntax.Arg) bool { return r.annotationNames(arg.Arg, isClass) }))
	})
}

func (r *routine) mentions(name string) bool {
	return slices.ContainsFunc(r.uses, func(u use) bool { return u.name == name })
}

// knows reports whether a module defines a class or a base of it, or names it.
func (x *index) knows(module *object.Module, class *object.Type) bool {
	return slices.Contains(modulesOf(class), module) || !x.context.Poisoned(module) && module.Get(x.context, class.Name) != nil ||
		slices.ContainsFunc(x.routinesOf(module), func(r *routine) bool { return r.mentions(class.Name) })
}

// isTakenFromClass reports whether some code takes a method from a class, other than for `Base.method(self)`.
// It may then run on an instance of a class that overrides it, or of any that borrows it.
func (x *index) isTakenFromClass(method *routine) bool {
	if x.taken == nil {
		x.taken = map[string][]*object.Type{}
		for _, r := range x.all {
			for _, u := range r.uses {
				if u.class == nil {
					continue
				}
				if class, ok := x.resolve(r.module, u.class).(*object.Type); ok && (u.parameter == "" || r.owner == nil || !r.owner.IsSubclass(class)) {
					x.taken[u.name] = append(x.taken[u.name], class)
				}
			}
		}
	}
	return method.takesInstance() && slices.ContainsFunc(x.taken[method.member], func(class *object.Type) bool { return class.IsSubclass(method.owner) })
}

package history

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// A proof follows a field only if it knows every way in which that can change: by calls that it can
// make itself, each of which leaves the object in order before other code sees it.

// custody is how much of a field a proof may follow.
type custody uint8

const (
	// owned fields change only by the operations.
	owned custody = iota
	// referenced fields are assigned only by the operations, but other code may hold their values. So all
	// that is followed is whether they are None.
	referenced
	// exposed fields may hold any value of their types.
	exposed
)

// field is one of an input object's, with its custody.
type field struct {
	input.Field
	custody custody
}

// isCounted reports whether only the length of an owned field is followed, as other code may change its items.
func (f field) isCounted() bool { return f.custody == owned && !f.IsFlat }

// ownership is what a proof may assume of the instances of one class.
type ownership struct {
	*effects
	routines []*routine
	fields   []field
}

func (p *Plan) ownershipOf(class *object.Type, fields []input.Field) *ownership {
	routines := p.routines
	o := &ownership{effects: p.classEffects(class, routines), routines: routines}
	isCopied := p.imports("copy")
	for _, f := range fields {
		o.fields = append(o.fields, field{Field: f})
		switch {
		case f.IsRefined:
			o.expose(names{f.Name})
		case !f.IsFlat && (!p.isForMeasures || !input.IsOfClasses(f.Shape, isSized)), f.IsGiven, isCopied: // a shallow copy shares the containers
			o.share(f.Name)
		}
	}
	for _, r := range routines {
		for _, u := range r.uses {
			if u.isAttribute {
				o.consider(r, u)
			}
		}
	}
	for _, m := range o.methods {
		isHook := m.isOwn() && slices.Contains([]string{"__getattr__", "__getattribute__"}, m.member)
		isBuilding := m.isOwn() && m.isConstructor()
		if isHook || !m.isPlain() || !isBuilding && o.iteratesMidway(m) || o.writesBeforeEntry(m) {
			o.expose(o.written(m))
		} else if !isBuilding {
			o.expose(o.writtenMidway(m))
		} else {
			o.expose(o.rewrittenAfterLeak(m))
		}
	}
	return o
}

// imports reports whether the user's source imports a module, or a function of its name: anywhere, and under any name.
func (p *Plan) imports(module string) (found bool) {
	for _, r := range p.routines {
		if r.Def != nil {
			continue
		}
		syntax.Inspect(p.program.Machine.Source(r.module.File).Syntax, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *syntax.Alias:
				found = found || n.Name == module
			case *syntax.ImportFrom:
				found = found || n.Module == module && n.Names[0].Name == "*"
			}
			return !found
		})
	}
	return found
}

func (o *ownership) expose(exposedNames names) {
	for at := range o.fields {
		if exposedNames.has(o.fields[at].Name) {
			o.fields[at].custody = exposed
		}
	}
}

// share records that other code may hold the value of a field. That does no harm to an immutable one.
func (o *ownership) share(name string) {
	for at := range o.fields {
		switch f := &o.fields[at]; {
		case name != anyName && name != f.Name, f.IsImmutable:
		case f.IsNullable:
			f.custody = max(f.custody, referenced)
		default:
			f.custody = exposed
		}
	}
}

// consider weighs one use of an attribute, whatever object that may belong to.
func (o *ownership) consider(r *routine, u use) {
	if u.name != anyName && !slices.ContainsFunc(o.fields, func(f field) bool { return f.Name == u.name }) {
		return
	}
	relation := o.relationOf(r, u.parameter, o.class)
	if u.isOfNew && o.mayAllocate(r, o.class) {
		relation = admitted // as the routine is one of the births
	} else if u.isOfNew && o.isOtherClass(r, r.allocation.Call.Args[0], o.class) || o.makesOther(r, u.maker, o.class) {
		relation = excluded
	}
	if u.name == anyName && u.class != nil && o.relationTo(r, u.class, o.class) == excluded {
		return // a pattern of another class
	}
	if slices.ContainsFunc(u.relies, func(on reliance) bool { return o.isOverloaded(r, on) }) {
		u.how |= shares
	}
	switch isFollowed := relation == admitted && !u.nested; {
	case relation == excluded && !u.nested:
	case u.name == anyName && relation != admitted && !o.mayReflectOn(r, u, o.class):
	case !isFollowed && u.how&assigns != 0:
		o.expose(names{u.name})
	case u.how&shares != 0, !isFollowed && (u.how&mutates != 0 || u.how&indexes != 0 && o.mayFill(o.class.Body().Module)):
		o.share(u.name)
	}
}

// isPlain reports whether a call of a routine runs its body, all at once and with the arguments that it declares.
func (r *routine) isPlain() bool {
	known := []string{
		"property", "getter", "setter", "deleter", "cached_property", "staticmethod", "classmethod", "abstractmethod", "override", "final",
		"require", "ensure", "snapshot", "pre", "post", "raises", "safe",
	}
	return r.function != nil && !r.isWrapped && !r.Code.IsGenerator && !r.Code.IsAsync &&
		!slices.ContainsFunc(r.decorators(), func(name string) bool { return !slices.Contains(known, name) })
}

// writesAt reports whether a use, or a method that it runs, may change the subject.
func (e *effects) writesAt(m method, u use) bool {
	return e.writes(m, u) && e.isVariable(u.name) || slices.ContainsFunc(e.callees(m, u), func(callee method) bool {
		return slices.ContainsFunc(e.written(callee), e.isVariable)
	})
}

func (e *effects) isVariable(name string) bool { return e.class != nil || e.variables.has(name) }

// writtenMidway lists what a method may change after a call out that follows its first look at the subject.
// The code that is called could see a broken invariant, or make calls of its own.
func (e *effects) writtenMidway(m method) (written names) {
	if !slices.ContainsFunc(e.written(m), e.isVariable) {
		return nil
	}
	for _, out := range e.outsOf(m) {
		all := e.midwayAt(placed{out, m})
		for _, callee := range e.callees(m, out) {
			all.include(e.midwayOf(callee, true))
		}
		if all.followsLook {
			written.add(all.written...)
		}
	}
	return written
}

// midway sums up some calls out: whether one follows a look at the subject, and what may be changed after them.
type midway struct {
	followsLook bool
	written     names
}

func (w *midway) include(other midway) {
	w.followsLook = w.followsLook || other.followsLook
	w.written.add(other.written...)
}

type midwayKey struct {
	method
	withCallees bool
	variables   int // how many were known, as more may be added
}

func (e *effects) midwayAt(out placed) midway { return midway{e.followsLook(out), e.writtenAfter(out)} }

// midwayOf sums up a method's own calls out, or also those of the methods that it may run.
func (e *effects) midwayOf(m method, withCallees bool) midway {
	return remember(&e.midways, midwayKey{m, withCallees, len(e.variables)}, func() (all midway) {
		if withCallees {
			for _, within := range e.reach(m) {
				all.include(e.midwayOf(within, false))
			}
			return all
		}
		for _, out := range e.outsOf(m) {
			all.include(e.midwayAt(placed{out, m}))
		}
		return all
	})
}

func (e *effects) followsLook(out placed) bool {
	return slices.ContainsFunc(out.in.uses, func(u use) bool {
		return u.precedes(out.use) && e.touches(out.in, u) && (e.isVariable(u.name) || e.named[u.name] != nil)
	})
}

func (e *effects) writtenAfter(out placed) (written names) {
	for _, u := range out.in.uses {
		if !out.precedes(u) {
			continue
		}
		if e.writes(out.in, u) {
			written.add(u.name)
		}
		for _, callee := range e.callees(out.in, u) {
			written.add(e.written(callee)...)
		}
	}
	return slices.DeleteFunc(written, func(name string) bool { return !e.isVariable(name) })
}

// outsOf lists the uses of a method that may lead to the caller's code.
func (e *effects) outsOf(m method) []use {
	return remember(&e.outs, m, func() []use {
		return slices.DeleteFunc(slices.Clone(m.uses), func(u use) bool { return !e.leadsOut(m, u) })
	})
}

func (e *effects) leadsOut(m method, u use) bool {
	return e.callsOut(m, u) || slices.ContainsFunc(e.callees(m, u), func(callee method) bool {
		return slices.ContainsFunc(e.reach(callee), func(inner method) bool {
			return remember(&e.callers, inner, func() bool {
				return slices.ContainsFunc(inner.uses, func(u use) bool { return e.callsOut(inner, u) })
			})
		})
	})
}

// callsOut reports whether a use itself may run code that the caller has chosen, or that gets the object.
func (e *effects) callsOut(m method, u use) bool {
	switch {
	case u.how&suspends != 0:
		return true
	case !u.isAttribute && u.parameter != "" && u.parameter == m.receiver:
		return u.how&shares != 0 && !u.returned && !slices.ContainsFunc(m.uses, func(call use) bool {
			isMethod := e.named[call.name] != nil || object.IsDunder(call.name)
			return isMethod && call.parameter == m.receiver && !call.isLocal && call.to == u.to // Base.method(self)
		})
	case !u.isAttribute && u.parameter != "" && (m.takesCallable(u.parameter) || e.takesActiveObject(m, u.parameter)):
		return true
	case u.how&calls == 0 || !u.isLocal:
		return false
	case !u.isAttribute:
		return true
	case e.class != nil && u.parameter == m.receiver:
		return e.named[u.name] == nil && !object.IsDunder(u.name)
	}
	return !e.isBuiltinMethod(u.name) || u.holder == "" && slices.ContainsFunc(e.context.UserClasses(), func(class *object.Type) bool {
		return class.Body().Module.HasUserLines() && !e.context.Poisoned(class) && class.Own(e.context, u.name) != nil && u.parameter != ""
	})
}

func (x *index) isBuiltinMethod(name string) bool {
	return slices.Contains(mutatingMethods, name) || slices.Contains(readingMethods, name) ||
		slices.ContainsFunc([]*object.Type{object.StrType, object.IntType, object.FloatType}, func(class *object.Type) bool {
			return object.Provided(x.context, class, name) != nil
		})
}

// writesBeforeEntry reports whether a method may call the entry point, if that is private, after it has
// changed the subject. A private function must cope with the states in which it is really called.
func (e *effects) writesBeforeEntry(m method) bool {
	isEntry := func(other method) bool { return other.Code == e.program.Code.Function && !isPublic(other.member) }
	return slices.ContainsFunc(m.uses, func(call use) bool {
		return slices.ContainsFunc(e.callees(m, call), func(callee method) bool { return slices.ContainsFunc(e.reach(callee), isEntry) }) &&
			(e.class != nil && m.isConstructor() || slices.ContainsFunc(m.uses, func(u use) bool { return u.precedes(call) && e.writesAt(m, u) }))
	})
}

// isCalledFromOutside reports whether a routine may run other than within the calls that the effects follow.
func (e *effects) isCalledFromOutside(m method, routines []*routine) bool {
	if m.isOffered() || e.class != nil && !m.isOwn() || e.class == nil && isPublic(m.member) {
		return true
	}
	isStoreHook := e.class != nil && (m.member == "__setattr__" || m.member == "__delattr__")
	if object.IsDunder(m.member) && !isStoreHook && (e.class == nil || !m.isConstructor()) {
		return false
	}
	return slices.ContainsFunc(routines, func(r *routine) bool {
		return slices.ContainsFunc(r.uses, func(u use) bool {
			switch {
			case isStoreHook:
				return u.isAttribute && u.how&assigns != 0 && !u.isOfNew && (u.nested || e.relationOf(r, u.parameter, e.class) == undeclared) && e.knows(r.module, e.class)
			case object.IsDunder(m.member):
				return u.name == m.member && !u.ofSuper && u.how&calls != 0 && e.relationOf(r, u.parameter, e.class) == undeclared && e.knows(r.module, e.class)
			case e.class == nil && u.name == "globals" && r.module == m.module:
				return true
			case u.name == anyName && u.isUntraced && e.class != nil && e.knows(r.module, e.class):
			case u.name != m.member && (u.name != anyName || u.how&calls == 0):
				return false
			}
			isCall := u.how&calls != 0 || m.isDecorated("property", "setter", "deleter", "cached_property")
			if e.class == nil {
				return u.nested || !isCall
			}
			relation := e.relationOf(r, u.parameter, e.class)
			return u.nested || relation == undeclared || relation == admitted && (!isCall || !r.isPlain())
		})
	})
}

// isOverridden reports whether the class has another member in place of a method of one of its bases.
func (e *effects) isOverridden(m method) bool {
	at := slices.IndexFunc(e.class.MRO, func(base *object.Type) bool { return base.Body() != nil && base.Own(e.context, m.member) != nil })
	return m.isOwn() && at >= 0 && !slices.Contains(e.class.MRO[at].Body().Functions, m.Code) && !m.isDecorated("setter", "deleter")
}

// followed lists the fields that are not exposed.
func (o *ownership) followed() (followed names) {
	for _, f := range o.fields {
		if f.custody != exposed {
			followed.add(f.Name)
		}
	}
	return followed
}

// exposeMidway gives up the fields that a private entry point may find in disorder, in any object that its inputs hold:
// those of a method that may lead to it by any call, after a change.
func (o *ownership) exposeMidway() {
	leads := names{}
	for _, r := range o.routines {
		if r.Code == o.program.Code.Function {
			leads.add(r.member)
		}
	}
	isLead := func(u use) bool { return u.name == anyName && u.how&calls != 0 || slices.Contains(leads, u.name) }
	for known := 0; known < len(leads); {
		known = len(leads)
		for _, r := range o.routines {
			if r.Def != nil && slices.ContainsFunc(r.uses, isLead) {
				leads.add(r.member)
			}
		}
	}
	for _, m := range o.methods {
		if slices.ContainsFunc(m.uses, func(call use) bool {
			return isLead(call) && (m.isConstructor() || slices.ContainsFunc(m.uses, func(u use) bool { return u.precedes(call) && o.writesAt(m, u) }))
		}) {
			o.expose(o.written(m))
		}
	}
}

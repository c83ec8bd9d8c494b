package history

import (
	"slices"

	"pinaka-go/explore/internal/object"
)

// method is a routine with one of its parameters, which holds an object of the class in question.
// For the variables of a module there is no such parameter.
type method struct {
	*routine
	receiver string
}

// effects sums up what routines do to one subject: the fields of an object, or some variables of modules.
type effects struct {
	*index
	class *object.Type // nil for the variables of modules
	// variables are those of the modules that matter, once they are known.
	variables names
	methods   []method
	named     map[string][]method

	// What has been worked out for each method. In a large class, each is asked for very often.
	reached map[method][]method
	outs    map[method][]use
	changed map[method]names
	midways map[midwayKey]midway
	callers map[method]bool // whether it calls out itself
}

func remember[K comparable, V any](known *map[K]V, key K, compute func() V) V {
	v, ok := (*known)[key]
	if !ok {
		if v = compute(); *known == nil {
			*known = map[K]V{}
		}
		(*known)[key] = v
	}
	return v
}

// classEffects is about an instance of exactly one class.
func (x *index) classEffects(class *object.Type, routines []*routine) *effects {
	e := &effects{index: x, class: class, named: map[string][]method{}}
	for _, r := range routines {
		if r.Def == nil {
			continue
		}
		for at, parameter := range parametersOf(r.Def) {
			if x.relationOf(r, parameter.Arg, class) != admitted {
				continue
			}
			m := method{r, parameter.Arg}
			if e.methods = append(e.methods, m); at == 0 && r.takesInstance() {
				e.named[r.member] = append(e.named[r.member], m)
			}
		}
	}
	return e
}

// moduleEffects is about the state that the import leaves.
func (x *index) moduleEffects(routines []*routine) *effects {
	e := &effects{index: x, named: map[string][]method{}}
	for _, r := range routines {
		if r.Def == nil {
			continue
		}
		m := method{routine: r}
		if e.methods = append(e.methods, m); !isPublic(r.member) {
			e.named[r.member] = append(e.named[r.member], m)
		}
	}
	return e
}

// isOwn reports whether a method gets the object as its self.
func (m method) isOwn() bool {
	return m.takesInstance() && m.Code.Variables[0] == m.receiver
}

// touches reports whether a use in a method is of an attribute of the subject, or of a module's variable.
func (e *effects) touches(m method, u use) bool {
	if e.class == nil {
		return u.isAttribute || !u.isLocal || m.hasDefault(u.name)
	}
	return u.isAttribute && u.parameter == m.receiver
}

// callees returns the methods that a use may run on the subject. Of a module's, only the private ones
// count: a public one is a step of a history by itself.
func (e *effects) callees(m method, u use) (callees []method) {
	isItself := e.class != nil && !u.isAttribute && u.parameter == m.receiver
	switch {
	case e.touches(m, u) && u.name != anyName:
		if callees = e.named[u.name]; u.how&assigns != 0 {
			callees = slices.Concat(callees, e.named["__setattr__"], e.named["__delattr__"])
		}
		return callees
	case !isItself && !e.touches(m, u) || e.class == nil:
		return nil
	}
	for _, other := range e.methods {
		if other.isOwn() && !other.isConstructor() && (!isItself || object.IsDunder(other.member) && other.isOffered()) {
			callees = append(callees, other)
		}
	}
	return callees
}

// reach returns a method and all those that it may run on the subject.
func (e *effects) reach(m method) []method {
	return remember(&e.reached, m, func() []method {
		all := []method{m}
		for at := 0; at < len(all); at++ {
			for _, u := range all[at].uses {
				for _, callee := range e.callees(all[at], u) {
					if !slices.Contains(all, callee) {
						all = append(all, callee)
					}
				}
			}
		}
		return all
	})
}

// names is a set of fields or variables, in the order in which they were added. It may hold anyName.
type names []string

func (n names) has(name string) bool { return slices.Contains(n, name) || slices.Contains(n, anyName) }

func (n names) meets(others []string) bool { return slices.ContainsFunc(others, n.has) }

func (n *names) add(more ...string) {
	for _, name := range more {
		if !slices.Contains(*n, name) {
			*n = append(*n, name)
		}
	}
}

// mentioned returns the names that a method and its callees use in any way.
func (e *effects) mentioned(m method) (found names) {
	for _, callee := range e.reach(m) {
		found.add(callee.member)
		for _, u := range callee.uses {
			if e.touches(callee, u) {
				found.add(u.name)
			}
		}
	}
	return found
}

// written returns the names that a method and its callees may assign, or whose values they may change.
func (e *effects) written(m method) names {
	return remember(&e.changed, m, func() (found names) {
		for _, callee := range e.reach(m) {
			if e.class != nil && callee.isDecorated("cached_property") {
				found.add(callee.member)
			}
			for _, u := range callee.uses {
				if e.writes(callee, u) {
					found.add(u.name)
				}
			}
		}
		return slices.Clip(found)
	})
}

// writes reports whether a use itself may change the subject. To read a defaultdict may add to it.
func (e *effects) writes(m method, u use) bool {
	return e.touches(m, u) && (u.how&writes != 0 || u.how&indexes != 0 && e.mayFill(m.module))
}

// mayFill reports whether a read in a module may add to a container of the subject's.
func (e *effects) mayFill(module *object.Module) bool {
	return e.fillsItself(module) || e.class != nil && slices.ContainsFunc(modulesOf(e.class), e.fillsItself)
}

// fillsItself reports whether a module may make a container that grows when it is read, or call a function that does.
func (x *index) fillsItself(module *object.Module) bool {
	fills, known := x.filling[module]
	if !known {
		fills = slices.ContainsFunc(slices.Concat(x.routinesOf(module), x.all), func(maker *routine) bool {
			return maker.mentions("defaultdict") && slices.ContainsFunc(x.routinesOf(module), func(r *routine) bool {
				return r == maker || maker.Def != nil && maker.owner == nil && r.mentions(maker.member)
			})
		})
		x.filling[module] = fills
	}
	return fills
}

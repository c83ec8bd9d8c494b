package history

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// Plan is how a proof covers every history of an entry point's objects, and of some variables of modules.
type Plan struct {
	*index
	// Method is one of Methods.
	Method Method

	routines []*routine // all of the user's
	lives    []*life
	shared   *sharedState // nil if no variable of a module is covered
	// isForMeasures says that it is a Class's, which needs no more of a container than its length.
	// While isGuessing, such a container is hidden as that length.
	isForMeasures, isGuessing bool
}

// Method is a way to come by the invariants.
type Method uint8

// The methods.
const (
	AsStated  Method = iota // those that the classes state are proved and used, and none is inferred
	WithTwins               // so is one more, about a dict and a list; see twins.go
	Inferred
)

// life is all that may happen to an instance of one class.
type life struct {
	*ownership
	births  []*action
	actions []*action
	twins   *twins // may be nil
}

// action is an operation in a proof.
type action struct {
	*operation
	method // of an action that changes an object
	// sees has the fields that it may look at, and writes those that it may change.
	sees, writes names
	// makes says that it returns a new object, whose fields the one in the proof then takes.
	makes bool
	// resident is what it acts on, if the import has left that.
	resident object.Value
}

// sharedState is some variables of modules, and the calls that may change them.
type sharedState struct {
	variables []variable
	actions   []*action
	classes   []*object.Type // of the residents
}

// variable is a global, an attribute of a class, a default, or a part of a resident.
type variable struct {
	name string
	read func() object.Value
	// isShared says that its value may be held elsewhere, and so must be immutable.
	isShared bool
}

// NewPlan returns the plan that covers some changes of the modules' state, or nil if it cannot, or would add nothing.
func NewPlan(program *entry.Program, changes []*change.Change) (plan *Plan) {
	own := *program // so that what is guessed of other functions stays here
	p := &Plan{index: newIndex(&own)}
	if program.Function == "" {
		return nil
	}
	_ = program.Machine.Try(program.Imported(), func() { // where something is not modelled there is no plan
		p.routines = p.allRoutines()
		if len(changes) > 0 {
			if p.shared = p.sharedStateOf(changes); p.shared == nil {
				return
			}
		}
		for _, parameter := range program.Varying() {
			for _, class := range input.ClassesOf(parameter.Shape) {
				if p.lifeOf(class) == nil {
					p.addLife(class, input.FieldsOf(p.context, parameter.Shape, class))
				}
			}
		}
		if p.shared != nil && !p.mayPassResident() || p.shared == nil && len(p.lives) > 0 {
			plan = p
		}
	})
	return plan
}

func (p *Plan) lifeOf(class *object.Type) *life {
	if at := slices.IndexFunc(p.lives, func(l *life) bool { return l.class == class }); at >= 0 {
		return p.lives[at]
	}
	return nil
}

func (p *Plan) addLife(class *object.Type, fields []input.Field) {
	if l := p.newLife(class, fields); l != nil {
		p.lives = append(p.lives, l)
	}
}

// newLife returns nil if the instances of a class cannot be followed.
func (p *Plan) newLife(class *object.Type, fields []input.Field) *life {
	if !isInSight(class) {
		return nil
	}
	l := &life{ownership: p.ownershipOf(class, fields)}
	if l.births = p.birthsOf(l.ownership); l.births == nil {
		return nil
	}
	for _, m := range l.methods {
		written := l.written(m)
		if l.isOverridden(m) && !m.isConstructor() && p.isTakenFromClass(m.routine) {
			l.expose(written)
		}
		if !written.meets(l.followed()) || l.isOverridden(m) || !l.isCalledFromOutside(m, p.routines) {
			continue
		}
		if o := p.operationOf(m, m.module); o != nil {
			l.actions = append(l.actions, &action{operation: o, method: m, sees: l.mentioned(m), writes: written})
		} else {
			l.expose(written)
		}
	}
	l.twins = l.findTwins()
	return l
}

// sharedStateOf returns nil unless each line that makes one of the changes names its variable, in a function that can be called; or is a resident's own.
func (p *Plan) sharedStateOf(changes []*change.Change) *sharedState {
	shared, e := &sharedState{}, p.moduleEffects(p.routines)
	for _, found := range changes {
		v, ok := p.variableOf(found)
		for _, site := range found.Sites {
			ok = ok && slices.ContainsFunc(e.methods, func(m method) bool {
				return m.holds(site) && slices.ContainsFunc(m.uses, func(u use) bool { return u.name == v.name && e.writes(m, u) })
			})
		}
		for _, r := range p.routines {
			for _, u := range r.uses {
				if u.name == v.name && e.touches(method{routine: r}, u) {
					v.isShared, ok = v.isShared || u.how&shares != 0, ok && (!u.nested || !e.writes(method{routine: r}, u))
				}
			}
		}
		if ok {
			shared.variables = append(shared.variables, v)
			e.variables.add(v.name)
		} else if !p.coverResident(shared, found) {
			return nil
		}
	}
	for _, m := range e.methods {
		if !slices.ContainsFunc(e.written(m), func(name string) bool { return slices.Contains(e.variables, name) }) {
			continue
		}
		isInherited := m.owner != nil && slices.ContainsFunc(p.context.UserClasses(), func(class *object.Type) bool {
			return class != m.owner && class.IsSubclass(m.owner)
		})
		if !m.isPlain() || isInherited && m.isDecorated("classmethod") || len(e.writtenMidway(m)) > 0 || e.writesBeforeEntry(m) {
			return nil
		}
		if e.isCalledFromOutside(m, p.routines) {
			o := p.operationOf(m, m.module)
			if m.isConstructor() && !isInherited {
				o = p.constructionOf(m.owner, m.module)
			}
			if o == nil || o.isGuessed() {
				return nil
			}
			shared.actions = append(shared.actions, &action{operation: o, sees: names{anyName}})
		}
	}
	return shared
}

// variableOf finds the variable that a change is of, or whose value it changes in place.
func (p *Plan) variableOf(found *change.Change) (variable, bool) {
	c := p.context
	if found.Name != object.AnyName {
		switch holder := found.Object.(type) {
		case *object.Module:
			return variable{name: found.Name, read: func() object.Value { return holder.Get(c, found.Name) }}, true
		case *object.Type:
			return variable{name: found.Name, read: func() object.Value { return holder.Own(c, found.Name) }}, true
		}
	}
	var holders []object.Part
	for _, r := range p.routines {
		if r.Def == nil {
			holders = append(holders, object.Attributes(c, r.module)...)
		} else if r.function != nil {
			for at, name := range r.Code.Variables[:r.Code.Signature.Positional+r.Code.Signature.KeywordOnly] {
				holders = append(holders, object.Part{Name: name, Value: r.function.Default(at)})
			}
		}
	}
	for _, class := range c.UserClasses() {
		holders = append(holders, object.Attributes(c, class)...)
	}
	at := slices.IndexFunc(holders, func(holder object.Part) bool { return holder.Value == found.Owner })
	if at < 0 || found.Owner == nil {
		return variable{}, false
	}
	return variable{name: strings.TrimPrefix(holders[at].Name, "."), read: func() object.Value { return found.Owner }}, true
}

func (p *Plan) allActions() (actions []*action) {
	for _, l := range p.lives {
		actions = slices.Concat(actions, l.births, l.actions)
	}
	if p.shared != nil {
		actions = append(actions, p.shared.actions...)
	}
	return actions
}

// Types writes the types of all the arguments. A proof holds only if they stay the same when they are read after it.
func (p *Plan) Types() string {
	var text strings.Builder
	for _, a := range p.allActions() {
		for _, hole := range a.holes() {
			text.WriteString(hole.Shape.String() + ";")
		}
	}
	for _, l := range p.lives {
		fmt.Fprint(&text, l.followed())
	}
	return text.String()
}

// Methods lists those that are worth trying, in order.
func (p *Plan) Methods() (methods []Method) {
	if p.shared == nil && slices.ContainsFunc(p.lives, func(l *life) bool { return p.statesInvariant(l.class) }) {
		methods = append(methods, AsStated)
	}
	if p.shared == nil && slices.ContainsFunc(p.lives, func(l *life) bool { return l.twins != nil }) {
		methods = append(methods, WithTwins)
	}
	return append(methods, Inferred)
}

// statesInvariant reports whether a class has an `inv:` line, or the decorator of icontract or deal.
func (p *Plan) statesInvariant(class *object.Type) bool {
	return len(p.program.Machine.Invariants(class)) > 0 || p.program.IsGuarded(class)
}

// Assumptions says what a proof by the plan rests on.
func (p *Plan) Assumptions() (assumptions []string) {
	for _, l := range p.lives {
		assumptions = append(assumptions, fmt.Sprintf("each %s comes from its constructor, and nothing but the loaded source changes it", l.class.Name))
	}
	if p.shared != nil {
		assumptions = append(assumptions, "nothing but the loaded source changes "+strings.Join(p.shared.names(), ", "))
	}
	for _, a := range p.allActions() {
		assumptions = append(assumptions, a.guesses()...)
	}
	return assumptions
}

func (s *sharedState) names() (all names) {
	for _, v := range s.variables {
		all.add(v.name)
	}
	return all
}

package history

import (
	"slices"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// A resident is an object or a closure that the import leaves. Its fields, or its cells, are part of the
// state of the module. A proof makes the calls that change them on the resident itself, whoever holds it.

// residents lists the user's, as far as a bounded walk of the heap finds them.
func (p *Plan) residents() (found []object.Value) {
	const most = 20_000
	var queue []object.Value
	seen := map[object.Mutable]bool{}
	visit := func(v object.Value) {
		switch held := v.(type) {
		case *object.Module:
		case *object.Tuple:
			queue = append(queue, v)
		case object.Mutable:
			if !seen[held] && !p.context.Poisoned(held) {
				seen[held], queue = true, append(queue, v)
			}
		}
	}
	for _, module := range p.program.Machine.UserModules() {
		for _, global := range object.Attributes(p.context, module) {
			visit(global.Value)
		}
	}
	for at := 0; at < min(len(queue), most); at++ {
		switch v := queue[at].(type) {
		case *object.Instance:
			if body := v.Type().Body(); body != nil && body.Module.HasUserLines() {
				found = append(found, v)
			}
		case *object.Function:
			if len(v.Closure) > 0 && v.Code.Module.HasUserLines() {
				found = append(found, v)
			}
		}
		object.References(p.context, queue[at], visit)
	}
	return found
}

// coverResident adds a change to the shared state, and reports whether it could: it must be of a resident, all of whose writers can be called.
func (p *Plan) coverResident(shared *sharedState, found *change.Change) bool {
	c, residents := p.context, p.residents()
	for _, resident := range residents {
		switch x := resident.(type) {
		case *object.Instance:
			for _, part := range object.Attributes(c, x) {
				if found.Spot == (object.Spot{Object: x, Name: part.Name}) || found.Name == object.AnyName && part.Value == found.Owner {
					return p.coverField(shared, found, x, part.Name)
				}
			}
		case *object.Function:
			for at, held := range x.Closure {
				if cell, ok := held.(*object.Cell); ok && (found.Object == cell || found.Name == object.AnyName && found.Owner != nil && cell.Get(c) == found.Owner) {
					return p.coverCell(shared, found, cell, x.Code.Variables[x.Code.Free[at]], residents)
				}
			}
		}
	}
	return false
}

func (p *Plan) coverField(shared *sharedState, found *change.Change, x *object.Instance, name string) bool {
	class := x.Type()
	shape := p.program.InstancesOf(class)
	if !slices.Contains(input.ClassesOf(shape), class) {
		return false
	}
	l := p.newLife(class, input.FieldsOf(p.context, shape, class))
	if l == nil {
		return false
	}
	if !isPublic(p.program.Code.Name) {
		l.exposeMidway()
	}
	isUnseen := func(site change.Site) bool {
		return !slices.ContainsFunc(l.methods, func(m method) bool { return m.holds(site) })
	}
	if !slices.ContainsFunc(l.fields, func(f field) bool { return f.Name == name && f.custody == owned }) || slices.ContainsFunc(found.Sites, isUnseen) ||
		slices.ContainsFunc(l.methods, func(m method) bool { return m.leavesThread() }) {
		return false
	}
	shared.variables = append(shared.variables, variable{name: class.Name + "." + name, read: func() object.Value { return x.Field(p.context, name) }})
	shared.classes = append(shared.classes, class)
	for _, a := range l.actions {
		if a.writes.has(name) && !shared.addCall(a.operation, a.routine, a.receiver, x) {
			return false
		}
	}
	return true
}

func (p *Plan) coverCell(shared *sharedState, found *change.Change, cell *object.Cell, name string, residents []object.Value) bool {
	v := variable{name: name, read: func() object.Value { return cell.Get(p.context) }}
	for _, site := range found.Sites {
		at := slices.IndexFunc(p.routines, func(r *routine) bool { return r.holds(site) })
		if at < 0 {
			return false
		}
		// The closures that one call of the variable's own function makes have all their cells in common, so any of them will do.
		outer, covered := p.routines[at], false
		parent := parentOf(site.Function, outer.Code)
		if parent == nil || slices.ContainsFunc(parent.Free, func(free ir.Reg) bool { return parent.Variables[free] == name }) {
			return false
		}
		v.isShared = v.isShared || slices.Contains(parent.Variables[:parent.Signature.Count()], name) ||
			slices.ContainsFunc(outer.uses, func(u use) bool { return u.name == name && u.how&shares != 0 })
		for _, resident := range residents {
			if f, ok := resident.(*object.Function); ok && f.Code.Function == site.Function && slices.Contains(f.Closure, object.Value(cell)) {
				r := innerRoutine(outer, f)
				if covered = r != nil && p.leavesInOrder(r, name); !covered ||
					!shared.addCall(&operation{head: it, isCall: true, arguments: p.program.Arguments(f, r.Def, nil), scope: r.module}, r, "", f) {
					return false
				}
			}
		}
		if !covered {
			return false
		}
	}
	shared.variables = append(shared.variables, v)
	return true
}

// parentOf returns the function, within an outer one or that itself, whose body defines another; or nil.
func parentOf(code, outer *ir.Function) *ir.Function {
	for _, child := range outer.Functions {
		if child == code {
			return outer
		}
		if parent := parentOf(code, child); parent != nil {
			return parent
		}
	}
	return nil
}

// innerRoutine returns that of a closure, or nil for a lambda.
func innerRoutine(outer *routine, f *object.Function) (r *routine) {
	syntax.Inspect(outer.Def, func(node syntax.Node) bool {
		if def, ok := node.(*syntax.FunctionDef); ok && def.Line == f.Code.Line && def.Name == f.Code.Name {
			e := frontend.Entry{Name: def.Name, Code: f.Code.Function, Def: def}
			r = &routine{Entry: e, module: outer.module, function: f, member: def.Name, uses: usesInDef(e, "")}
		}
		return r == nil
	})
	return r
}

// leavesInOrder reports whether a closure makes all its changes to a variable before the caller's code, or a private entry point, can see it.
func (p *Plan) leavesInOrder(r *routine, name string) bool {
	e, m := p.moduleEffects([]*routine{r}), method{routine: r}
	e.variables.add(name)
	callsAfter := func(write use) bool {
		return e.writesAt(m, write) && slices.ContainsFunc(r.uses, func(call use) bool { return call.how&calls != 0 && write.precedes(call) })
	}
	return !r.Code.IsGenerator && !r.Code.IsAsync && len(e.writtenMidway(m)) == 0 && !e.iteratesMidway(m) &&
		slices.ContainsFunc(r.uses, func(u use) bool { return e.writesAt(m, u) }) && (isPublic(p.program.Code.Name) || !slices.ContainsFunc(r.uses, callsAfter))
}

// addCall adds an operation on a resident, once. It reports whether the types of the arguments are declared.
func (s *sharedState) addCall(o *operation, r *routine, receiver string, resident object.Value) bool {
	if !slices.ContainsFunc(s.actions, func(a *action) bool { return a.resident == resident && a.Code == r.Code && a.receiver == receiver }) {
		s.actions = append(s.actions, &action{operation: o, method: method{r, receiver}, sees: names{anyName}, resident: resident})
	}
	return !o.isGuessed()
}

// mayPassResident reports whether the entry point, or an earlier call, may be given a resident. An input is never one.
func (p *Plan) mayPassResident() bool {
	shapes := shapesOf(p.program)
	for _, a := range p.allActions() {
		for _, hole := range a.holes() {
			shapes = append(shapes, hole.Shape)
		}
	}
	return slices.ContainsFunc(input.InstancesIn(shapes...), func(shape input.Shape) bool {
		return slices.Contains(p.shared.classes, input.ClassesOf(shape)[0])
	})
}

package change

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
)

// argument is a place in a call: a keyword, or else a position.
type argument struct {
	position int
	keyword  string
}

// anywhere is the position of what `*` and `**` pass.
const anywhere = -1

type passed struct {
	argument
	*node
}

func argumentsOf(s *step) []passed {
	args := make([]passed, len(s.args))
	for at, n := range s.args {
		args[at] = passed{argument{position: at}, n}
		if keyword := at - len(s.args) + len(s.Names); keyword >= 0 {
			args[at].argument = argument{keyword: s.Names[keyword]}
		}
	}
	return args
}

// gate joins all the calls of a thing to all that they may run, which keeps the edges linear.
type gate struct {
	callees   []callee
	records   [][]string // the fields of classes whose constructor is generated
	arguments map[argument]*node
	result    node
	getters   []string // those that it may be
}

// callee is a routine whose first parameters a call may fill by itself.
type callee struct {
	*routine
	filled int
}

func (c callee) pass(a *analyser, arg argument, value *node) {
	named := c.Signature.Positional + c.Signature.KeywordOnly
	at := arg.position + c.filled
	switch {
	case arg.position == anywhere:
		for _, parameter := range c.parameters[min(c.filled, named):named] {
			a.flow(value, parameter)
		}
	case arg.keyword != "" && slices.Contains(c.Variables[:named], arg.keyword):
		a.flow(value, c.parameters[slices.Index(c.Variables, arg.keyword)])
		return
	case arg.keyword == "" && at < c.Signature.Positional:
		a.flow(value, c.parameters[at])
		return
	}
	for _, starred := range c.parameters[named:] {
		a.put(value, starred, holds)
	}
}

// callees returns what calling a value may run.
func (a *analyser) callees(v object.Value, filled int) (found []callee) {
	seen := map[object.Value]bool{}
	var visit func(v object.Value, filled int)
	special := func(class *object.Type, names ...string) {
		for _, name := range names {
			visit(object.Provided(a.c, class, name), 1)
		}
	}
	visit = func(v object.Value, filled int) {
		if !a.isTracked(v) || seen[v] {
			return
		}
		seen[v] = true
		switch v := v.(type) {
		case *object.Function:
			if v.Code.Module.IsStandard() {
				if r := a.standardRoutine(v.Code.Function, v.Code.Module); r != nil {
					found = append(found, callee{r, filled})
					return
				}
			} else if v.Code.Module.HasProgramState() {
				found = append(found, callee{a.routineOf(v.Code.Function, v.Code.Module), filled})
				return
			}
		case *object.Method:
			visit(v.Function, 1)
			return
		case *object.StaticMethod:
			visit(v.Function, 0)
			return
		case *object.ClassMethod:
			visit(v.Function, 1)
			return
		case *object.Type:
			special(v, "__new__", "__init__")
			return
		case *object.Instance:
			if !a.isModelled(v) {
				special(v.Type(), "__call__")
				return
			}
		case *object.Cell:
		default:
			return
		}
		object.References(a.c, v, func(wrapped object.Value) { visit(wrapped, filled) }) // a wrapper of ours
	}
	visit(v, filled)
	return found
}

func (a *analyser) gateOf(s *step, t *thing) *gate {
	if t.gate != nil {
		return t.gate
	}
	g := &gate{arguments: map[argument]*node{}}
	if t.gate = g; t.code != nil {
		g.callees = append(g.callees, callee{t.code, 0})
	}
	for _, method := range a.methodsFor(t, "__call__") {
		g.callees = append(g.callees, callee{method, 1})
	}
	if t.getter != "" {
		g.getters = []string{t.getter}
	}
	filled := 0
	if t.bound {
		filled = 1
	}
	for _, v := range t.values {
		g.callees = append(g.callees, a.callees(v, filled)...)
		switch v := v.(type) {
		case *object.Type:
			g.records = append(g.records, declaredFieldsOf(a.c, v))
			a.giveDefaults(v, g.records[len(g.records)-1])
			a.construct(v, &g.result)
			a.giveMembers(v, &g.result)
		case *object.Method:
			a.callBound(s, v)
		case *object.Instance:
			a.callPartial(s, v)
			if name := v.Type().Name; a.isModelled(v) && slices.Contains(getters, name) && !slices.Contains(g.getters, name) {
				g.getters = append(g.getters, name)
			}
		}
	}
	for _, c := range g.callees {
		a.read(c.routine)
		a.flow(&c.result, &g.result)
	}
	return g
}

// construct makes a new instance a value of a node, if indexing it, calling it or reading an attribute runs a method.
func (a *analyser) construct(class *object.Type, to *node) {
	made := &thing{class: class}
	if slices.ContainsFunc(append(itemMethods, "__call__", "__getattr__"), func(name string) bool { return len(a.methodsFor(made, name)) > 0 }) {
		a.flow(&a.fill(made, nil).source, to)
	}
}

// callBound is the call of a method that the import has bound, as by `emit = LOG.append`.
func (a *analyser) callBound(s *step, method *object.Method) {
	self := &node{}
	a.give(method.Self, self)
	for _, c := range a.callees(method.Function, 0) {
		c.pass(a, argument{}, self)
	}
	name := object.NativeName(method.Function)
	if isStandard(method.Function) {
		name = method.Function.(*object.Function).Code.Name
	}
	if name != "" {
		a.each(self, is, func(t *thing) { a.changeContents(s, t, name) })
	}
}

// callPartial passes what a functools.partial of the import's holds to its function.
func (a *analyser) callPartial(s *step, x *object.Instance) {
	if !a.isModelled(x) || x.Type().Name != "partial" {
		return
	}
	function, held := &node{}, &node{}
	for _, part := range object.Attributes(a.c, x) {
		if isContainer(part.Value) {
			a.give(part.Value, held)
		} else {
			a.give(part.Value, function)
		}
	}
	a.apply(s, function, []passed{{argument{position: anywhere}, a.items(held)}}, &node{})
}

func (a *analyser) entrance(g *gate, arg argument) *node {
	return memo(g.arguments, arg, func(n *node) {
		for _, c := range g.callees {
			c.pass(a, arg, n)
		}
		for _, fields := range g.records {
			for at, name := range fields {
				if arg.position == anywhere || arg == (argument{position: at}) || arg.keyword == name {
					a.flow(n, a.field(name))
				}
			}
		}
	})
}

// apply runs the functions of the loaded source that a node may be.
func (a *analyser) apply(s *step, function *node, args []passed, result *node) {
	a.each(function, is, func(t *thing) {
		if t.mutates != nil && len(args) > 0 {
			a.mutate(s, args[0].node, *t.mutates)
		}
		g := a.gateOf(s, t)
		for _, getter := range g.getters {
			a.applyGetter(t, getter, args, result)
		}
		if len(g.callees)+len(g.records) == 0 {
			a.add(result, fact{is, t}) // as the __enter__ of a manager that holds it
			return
		}
		for _, arg := range args {
			if !arg.literal {
				a.flow(arg.node, a.entrance(g, arg.argument))
			}
		}
		a.flow(&g.result, result)
	})
}

func (a *analyser) call(s *step, function *node, args []passed) {
	a.apply(s, function, args, s.dst)
	a.makePatcher(s, function, args)
	name, made := nameOf(function), function.made
	if class, ok := cmp.Or(a.named(function), a.c.Builtin(name)).(*object.Type); ok && class.IsSubclass(object.BaseException) {
		a.putAll(nodesOf(args), a.field("args"))
	}
	if made != nil && made.Op == ir.GetAttr && (name == "__subclasses__" || name == "mro") {
		a.put(a.relatives(made.a, name != "mro"), s.dst, holds)
	}
	if a.isUnread(a.named(function)) {
		a.callOutside(s, name, args)
	}
	switch known := a.named(function).(type) {
	case *object.Function:
		if known.Code.Module.HasProgramState() {
			return
		}
		name = known.Code.Name
	case *object.Type:
		if known.IsLibrary() && known.IsSubclass(object.TupleType) {
			record := &gate{records: [][]string{declaredFieldsOf(a.c, known)}, arguments: map[argument]*node{}}
			a.giveDefaults(known, record.records[0])
			for _, arg := range args {
				a.flow(arg.node, a.entrance(record, arg.argument))
			}
		}
		if extendsStandard(known) && !a.makesValues(known) {
			a.callOutside(s, name, args)
		}
		if !known.IsLibrary() {
			s.dst.classes = []*object.Type{known}
			a.putAll(nodesOf(args), s.dst) // it may be a tuple, or another container
			return
		}
	}
	if a.isOutside(function) || fillers[name] || slices.ContainsFunc(args, func(arg passed) bool { return arg.keyword == "context" }) && len(a.members[name]) == 0 {
		a.callOutside(s, name, args)
	}
	switch {
	case made != nil && made.Op == ir.GetAttr && !a.isNamespace(made.a) && !a.isUnseen(made.a):
		a.callMethod(s, made.a, name, args)
	case made != nil && made.Op == ir.GetAttr, name != "":
		a.callLibrary(s, name, args)
	default:
		a.convert(function, holds, s.dst, holds)
	}
}

// nameOf returns the name of the global, the attribute or the import that a node is read from, or "".
func nameOf(n *node) string {
	if made := n.made; made != nil && (made.Op == ir.GetAttr || made.Op == ir.LoadGlobal || made.Op == ir.LoadClassName) {
		return made.Name
	}
	if imported := n.resultOf(ir.ImportName); imported != nil {
		return keyName(imported.args[1])
	}
	return ""
}

// resultOf returns the call of a helper that gives a node its value, perhaps by way of variables, or nil.
func (n *node) resultOf(helper ir.Helper) *step {
	s := n.made
	for s != nil && s.Op == ir.Move {
		s = s.a.made
	}
	if s == nil || s.Op != ir.Runtime || ir.Helper(s.N) != helper {
		return nil
	}
	return s
}

// isUnseen reports whether a node is a builtin, such as `object`, or a module that is not modelled or that a function imports.
func (a *analyser) isUnseen(n *node) bool {
	_, opaque := a.named(n).(*object.Opaque)
	return opaque || n.resultOf(ir.ImportModule) != nil || n.made != nil && n.made.Op == ir.LoadGlobal && a.named(n) == nil && a.c.Builtin(n.made.Name) != nil
}

// isOutside reports whether a node is, or is an attribute of, something whose code has not been read:
// what is not modelled, or a module without a model that a function imports.
func (a *analyser) isOutside(n *node) bool {
	if _, opaque := a.named(n).(*object.Opaque); opaque {
		return true
	}
	if n.made != nil && n.made.Op == ir.GetAttr {
		return a.isOutside(n.made.a)
	}
	if imported := n.resultOf(ir.ImportName); imported != nil {
		return a.isOutside(imported.args[0])
	}
	if imported := n.resultOf(ir.ImportModule); imported != nil {
		_, modelled := prelude.Model(keyName(imported.args[0]))
		return !modelled
	}
	return false
}

func nodesOf(args []passed) []*node {
	nodes := make([]*node, len(args))
	for at, arg := range args {
		nodes[at] = arg.node
	}
	return nodes
}

func lastName(dotted string) string { return dotted[strings.LastIndex(dotted, ".")+1:] }

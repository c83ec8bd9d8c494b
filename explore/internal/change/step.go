package change

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// constrain adds what one instruction does to the graph.
func (a *analyser) constrain(s *step) {
	switch s.Op {
	case ir.Move:
		a.flow(s.a, s.dst)
	case ir.LoadGlobal, ir.LoadClassName:
		a.flow(a.global(s.in.module, s.Name), s.dst)
		if mutators[object.NativeName(a.valueOf(s.in.module, s.Name))] {
			a.giveMutator(anyMethod, s.dst)
		}
		if s.Op == ir.LoadClassName && s.B != ir.NoReg {
			a.flow(&s.in.cell(s.B).node, s.dst)
		}
	case ir.StoreGlobal, ir.DeleteGlobal:
		a.flow(s.a, a.global(s.in.module, s.Name))
		a.newStore(s, nil, s.Name, s.a).reach(a, s.in.module)
	case ir.NewCell:
		if s.A != ir.NoReg {
			a.flow(s.a, &s.in.cell(s.Dst).node)
		}
	case ir.LoadCell:
		a.flow(&s.in.cell(s.A).node, s.dst)
	case ir.StoreCell, ir.ClearCell:
		a.storeCell(s)
	case ir.GetAttr:
		a.getAttribute(s, s.a, s.Name)
	case ir.SetAttr, ir.DeleteAttr:
		a.setAttribute(s, s.a, s.Name, s.b)
	case ir.GetItem:
		a.getItem(s)
	case ir.SetItem, ir.DeleteItem:
		a.setItem(s)
	case ir.Binary:
		a.binary(s)
	case ir.Compare:
		a.compare(s)
	case ir.MakeTuple, ir.MakeList:
		a.putAll(s.args, s.dst)
	case ir.MakeFunction:
		a.makeFunction(s)
	case ir.Iter:
		a.iterate(s, s.a, s.dst)
	case ir.Unpack:
		a.consume(s, s.a)
		a.take(s.a, s.dst)
	case ir.Next:
		a.take(s.a, s.dst)
	case ir.Return:
		a.flow(s.a, &s.in.result)
	case ir.Yield:
		a.put(s.a, &s.in.result, holds)
		a.flow(&a.sent, s.dst)
	case ir.Call:
		a.call(s, s.a, argumentsOf(s))
	case ir.Runtime:
		a.runtime(s)
	default:
	}
}

func (a *analyser) putAll(values []*node, container *node) {
	for _, value := range values {
		a.put(value, container, holds)
	}
}

// take makes the items of a container values of a node.
func (a *analyser) take(container, item *node) {
	if container.literal {
		return
	}
	a.each(container, is, func(t *thing) { a.flow(a.itemsOf(t), item) })
	a.convert(container, holds, item, is)
	a.convert(container, holds, item, holds)
	a.convert(item, receives, container, receives)
}

// items returns a node for the items of a container.
func (a *analyser) items(container *node) *node {
	item := &node{}
	a.take(container, item)
	return item
}

// iterate makes a new container of the items of another.
func (a *analyser) iterate(s *step, iterable, into *node) {
	if !iterable.literal {
		a.consume(s, iterable)
		a.put(a.items(iterable), into, holds)
	}
}

func (a *analyser) storeCell(s *step) {
	shared := s.in.cell(s.A)
	a.flow(s.b, &shared.node)
	for _, free := range s.in.Free {
		if free == s.A { // else the cell is that of a call that is under way
			st := a.newStore(s, nil, object.AnyName, s.b)
			for _, cell := range shared.cells {
				st.reach(a, cell)
			}
		}
	}
}

// named returns the value that a node has if it is read from a global, or from one of a module's, or nil.
func (a *analyser) named(n *node) object.Value {
	switch s := n.made; {
	case s == nil:
	case s.Op == ir.LoadGlobal:
		return a.valueOf(s.in.module, s.Name)
	case s.Op == ir.GetAttr:
		if module, ok := a.named(s.a).(*object.Module); ok {
			return a.valueOf(module, s.Name)
		}
	}
	return nil
}

// isNamespace reports whether a node is known to be a class or a module.
func (a *analyser) isNamespace(n *node) bool {
	switch a.named(n).(type) {
	case *object.Type, *object.Module:
		return true
	}
	return false
}

func (a *analyser) getAttribute(s *step, receiver *node, name string) {
	if name == "__class__" {
		a.classOf(receiver, s.dst)
		return
	}
	if name == "__globals__" && !s.in.module.IsStandard() { // which only evaluates annotations in them
		a.namespaceOf(s, a.anyModule())
		return
	}
	if name == "__defaults__" || name == "__kwdefaults__" {
		a.each(receiver, is, func(t *thing) { a.defaultsOf(t, s.dst) })
	}
	switch name {
	case "__base__":
		a.flow(a.relatives(receiver, false), s.dst)
	case "__bases__", "__mro__":
		a.put(a.relatives(receiver, false), s.dst, holds)
	}
	if name == "start" {
		a.each(receiver, is, func(t *thing) {
			if start := t.start; start != nil {
				t.start = nil
				start()
			}
		})
	}
	if name == "__dict__" {
		a.namespaceOf(s, receiver)
		return
	}
	a.each(receiver, is, func(t *thing) { a.flow(a.attributeOf(t, name), s.dst) })
	a.flow(a.field(name), s.dst)
	if model, ok := a.named(receiver).(*object.Module); ok && model.IsPrelude() && isFromStandard(a.valueOf(model, name)) {
		a.give(a.valueOf(model, name), s.dst)
	}
	if module, ok := a.named(receiver).(*object.Module); ok && module.Name == "sys" && name == "modules" {
		a.put(a.anyModule(), s.dst, holds)
	}
	if !a.isNamespace(receiver) && len(a.members[name]) > 0 {
		a.flow(a.member(name), s.dst)
	}
	switch {
	case !mutators[name]:
		a.each(receiver, is, func(t *thing) { a.changeContents(s, t, name) })
	case a.isNamespace(receiver) || a.isUnseen(receiver):
		a.giveMutator(anyMethod, s.dst)
		fallthrough
	default:
		a.mutate(s, receiver, name)
	}
}

// classOf makes the class of a value a value of a node.
func (a *analyser) classOf(value, class *node) {
	class.classes = []*object.Type{object.TypeType}
	if len(value.classes) == 0 {
		a.flow(&a.everyClass().source, class)
	}
	for _, known := range value.classes {
		a.giveAll(a.family[known], class)
	}
}

func (a *analyser) everyClass() *thing {
	return memo(a.things, object.Value(object.TypeType), func(t *thing) { a.fill(t, valuesOf(a.classes)) })
}

func (a *analyser) setAttribute(s *step, receiver *node, name string, value *node) {
	if name == "__dict__" {
		name = object.AnyName
	}
	a.flow(value, a.field(name))
	st := a.newStore(s, receiver, name, value)
	if _, opaque := a.named(receiver).(*object.Opaque); opaque && name != object.AnyName && a.valueOf(s.in.module, name) != nil {
		st.reach(a, s.in.module) // as after `this = sys.modules[__name__]`
	}
	a.each(receiver, is, func(t *thing) {
		a.offer(t, name) // a property's setter
		if t.library != nil {
			a.patchLibrary(st, t.library)
		}
		if t.lent != nil {
			a.changeContainer(s.site(), t.lent)
		}
		for _, v := range t.values {
			if module, ok := v.(*object.Module); ok {
				a.flow(value, a.global(module, name))
			}
			if x, ok := v.(*object.Instance); ok && (a.standardMayChange(x.Type(), name) || a.standardMayChange(x.Type(), "__setattr__")) {
				a.changeContainer(s.site(), v)
			}
			st.reach(a, v)
		}
	})
}

// namespaceOf has a step give the dict of a value's attributes.
func (a *analyser) namespaceOf(s *step, owner *node) {
	view := a.group(nil)
	view.owner = owner
	view.items = &node{}
	a.each(owner, is, func(t *thing) { a.flow(a.attributeOf(t, object.AnyName), view.items) })
	a.flow(&view.source, s.dst)
}

// keyName returns the text of a constant key, else AnyName.
func keyName(key *node) string {
	if text, ok := key.constant.(ir.Str); ok {
		return string(text)
	}
	return object.AnyName
}

func (a *analyser) getItem(s *step) {
	if key := s.b.made; key != nil && key.Op == ir.MakeSlice {
		a.put(a.items(s.a), s.dst, holds)
	} else {
		a.take(s.a, s.dst)
	}
	a.operate(s, "__getitem__", s.b)
	if _, generic := a.named(s.a).(*object.Type); generic {
		a.flow(s.a, s.dst)
	}
	a.each(s.a, is, func(t *thing) { a.changeContents(s, t, "__missing__") })
}

func (a *analyser) setItem(s *step) {
	if s.in.Kind == ir.ClassBody && s.A == 0 {
		a.flow(s.c, a.field(keyName(s.b)))
		return
	}
	a.put(s.c, s.a, receives)
	if s.Op == ir.DeleteItem {
		a.operate(s, "__delitem__", s.b)
	} else {
		a.operate(s, "__setitem__", s.b, s.c)
	}
	a.each(s.a, is, func(t *thing) {
		if t.owner != nil {
			a.setAttribute(s, t.owner, keyName(s.b), s.c)
		}
		a.changeContents(s, t, "__setitem__")
	})
}

// inPlace are the methods by which an augmented assignment changes a container.
var inPlace = map[ir.Operator]string{
	ir.Add: "__iadd__", ir.Subtract: "__isub__", ir.Multiply: "__imul__", ir.BitAnd: "__iand__", ir.BitOr: "__ior__", ir.BitXor: "__ixor__",
}

// operate passes operands to the special methods of a name, whichever class of the user's has one.
func (a *analyser) operate(s *step, method string, operands ...*node) {
	if len(a.members[method]) == 0 {
		return
	}
	args := make([]passed, len(operands))
	for at, operand := range operands {
		args[at] = passed{argument{position: at}, operand}
	}
	result := s.dst
	if s.Op != ir.Binary { // the items of a container are followed by its class, and a comparison gives a bool
		result = &node{}
	}
	a.apply(s, a.member(method), args, result)
}

func (a *analyser) compare(s *step) {
	switch op := ir.Comparison(s.N); op {
	case ir.Is, ir.IsNot:
	case ir.In, ir.NotIn:
		a.consume(s, s.b)
		a.operate(s, "__contains__", s.a)
	default:
		forward, reflected := object.ComparisonMethods(op)
		a.operate(s, forward, s.b)
		a.operate(s, reflected, s.a)
		if op == ir.NotEqual {
			a.operate(s, "__eq__", s.a)
			a.operate(s, "__eq__", s.b)
		}
	}
}

func (a *analyser) binary(s *step) {
	forward, reflected, augmented := object.OperatorMethods(ir.Operator(s.N))
	a.operate(s, forward, s.b)
	if a.operate(s, reflected, s.a); s.Flag {
		a.operate(s, augmented, s.b)
	}
	if template, known := s.a.constant.(ir.Str); ir.Operator(s.N) == ir.Modulo && !s.b.literal && (!known || strings.Contains(string(template), "%(")) {
		a.each(s.b, is, func(t *thing) { a.changeContents(s, t, "__missing__") })
	}
	method := inPlace[ir.Operator(s.N)]
	if method == "" {
		return
	}
	if s.Flag {
		a.flow(s.a, s.dst)
		a.mutate(s, s.a, method)
		a.consume(s, s.b)
		a.put(a.items(s.b), s.a, receives)
		return
	}
	item := a.items(s.a)
	a.take(s.b, item)
	a.put(item, s.dst, holds)
}

func (a *analyser) makeFunction(s *step) {
	inner := a.routineOf(s.in.Functions[s.N], s.in.module)
	a.read(inner)
	made := a.group(nil)
	made.code = inner
	a.flow(&made.source, s.dst)
	if s.A == ir.NoReg && s.B == ir.NoReg {
		return
	}
	defaults := a.items(s.a)
	a.take(s.b, defaults)
	for _, parameter := range inner.parameters {
		a.flow(defaults, parameter)
	}
}

func (a *analyser) runtime(s *step) {
	switch ir.Helper(s.N) {
	case ir.ListAppend, ir.SetAdd:
		a.put(s.args[1], s.args[0], receives)
	case ir.ListExtend, ir.SetUpdate, ir.DictUpdate, ir.MergeKeywords:
		a.consume(s, s.args[1])
		a.put(a.items(s.args[1]), s.args[0], receives)
	case ir.ListToTuple:
		a.flow(s.args[0], s.dst)
	case ir.MakeSet, ir.MakeDict:
		a.putAll(s.args, s.dst)
	case ir.MakeTemplate:
		a.putAll(s.args, a.field("values"))
		for _, part := range s.args {
			a.take(part, a.field("value"))
		}
	case ir.FrameLocals:
		for _, cell := range s.Args[2:] {
			a.put(&s.in.cell(cell).node, s.dst, holds)
		}
	case ir.CallSpread:
		spread := a.items(s.args[1])
		a.take(s.args[2], spread)
		a.call(s, s.args[0], []passed{{argument{position: anywhere}, spread}})
	case ir.BuildClass:
		a.derive(s, keyName(s.args[1]), s.args[2])
		a.matchProtocols(s)
	case ir.ImportModule:
		a.giveAll(a.modulesCalled(keyName(s.args[0])), s.dst)
		a.giveLibrary(a.heldModule(keyName(s.args[0])), s.dst)
	case ir.ImportName:
		a.getAttribute(s, s.args[0], keyName(s.args[1]))
		a.giveAll(a.modulesCalled(keyName(s.args[1])), s.dst)
	case ir.ContextMethods, ir.AsyncContextMethods, ir.Awaiter: // a coroutine is taken for its result
		a.put(s.args[0], s.dst, holds)
		a.put(a.items(s.args[0]), s.dst, holds)
	case ir.Delegate, ir.AsyncIter, ir.MatchMapping, ir.MatchRest:
		a.iterate(s, s.args[0], s.dst)
	case ir.MatchFromEnd, ir.AsyncNext:
		a.take(s.args[0], s.dst)
	case ir.MatchClass:
		a.put(s.args[0], s.dst, holds)
		a.each(s.args[0], is, func(t *thing) { a.put(a.attributeOf(t, object.AnyName), s.dst, holds) })
	default:
	}
}

// derive notes a class that a step makes, for each class of the import's among its bases.
func (a *analyser) derive(s *step, name string, bases *node) {
	subclass := object.Subclass{Name: name, Line: s.Line, Maker: s.in.Function}
	a.each(bases, holds, func(t *thing) {
		for _, v := range t.values {
			if base, ok := v.(*object.Type); ok {
				for _, ancestor := range base.MRO {
					a.work++
					a.subclasses[ancestor] = append(a.subclasses[ancestor], subclass)
				}
			}
		}
	})
}

// matchProtocols notes a class statement as a subclass of each protocol that the class may implement.
// What it does not define itself, a base may.
func (a *analyser) matchProtocols(s *step) {
	maker, bases := s.args[0].made, s.args[2].made
	if maker == nil || maker.Op != ir.MakeFunction {
		return
	}
	body, hasBases := s.in.Functions[maker.N], bases != nil && len(bases.Args) > 0
	defines := func(name string) bool {
		sets := func(in ir.Instr) bool { return in.Op == ir.SetAttr && in.Name == name }
		names := func(constant ir.Constant) bool { return keyName(&node{constant: constant}) == name }
		return slices.ContainsFunc(body.Constants, names) ||
			slices.ContainsFunc(body.Functions, func(method *ir.Function) bool { return slices.ContainsFunc(method.Code, sets) })
	}
	for _, class := range a.classes {
		if class.Body() == nil || !slices.ContainsFunc(class.Bases, isProtocol) {
			continue
		}
		members := declaredFieldsOf(a.c, class)
		for _, method := range class.Body().Functions {
			members = append(members, method.Name)
		}
		if !slices.ContainsFunc(members, func(name string) bool { return !defines(name) }) || hasBases && slices.ContainsFunc(members, defines) {
			a.subclasses[class] = append(a.subclasses[class], object.Subclass{Name: keyName(s.args[1]), Line: s.Line, Maker: s.in.Function})
		}
	}
}

func (a *analyser) anyModule() *node {
	return &memo(a.things, object.Value(object.ModuleType), func(t *thing) { a.fill(t, a.modulesCalled("")) }).source
}

// modulesCalled returns the modules that an import within a function may mean by a name.
func (a *analyser) modulesCalled(name string) []object.Value {
	if a.modules == nil {
		a.modules = map[string][]object.Value{}
		for _, source := range a.sources {
			last := lastName(source.Module.Name)
			a.modules[last], a.modules[""] = append(a.modules[last], source.Module), append(a.modules[""], source.Module)
		}
	}
	return a.modules[lastName(name)]
}

package change

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// The library's code is not read. What its functions and methods do to their arguments is told by their names.
// A method of a container changes it, unless it is known not to.

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

var (
	// readers leave their receiver as it is, if that is no queue.
	readers = setOf(`get keys values items copy count index elements most_common total fromkeys new_child union intersection
		difference symmetric_difference issubset issuperset isdisjoint empty full qsize decode hex encode iterencode raw_decode digest hexdigest tolist tobytes find rfind startswith endswith
		__getitem__ __contains__ __len__ __iter__ __reversed__ __eq__ __ne__ __hash__ __repr__ __str__ __call__`)
	// stateless are the classes of the library whose methods change nothing that a later call could see.
	stateless = setOf(`tuple frozenset str bytes int float complex Fraction Pattern Match Logger Random _Stream mappingproxy`)
	// mutators change their receiver or, as functions, their first argument.
	mutators = setOf(`append extend insert remove pop clear sort reverse update setdefault popitem add discard
		difference_update intersection_update symmetric_difference_update appendleft extendleft popleft rotate
		move_to_end subtract send throw close __next__ __setitem__ __delitem__ __iadd__ __isub__ __imul__ __iand__ __ior__ __ixor__
		heappush heappop heapify heapreplace heappushpop insort insort_left insort_right shuffle setitem delitem
		iadd iconcat isub imul iand ior ixor put put_nowait`)
	// fillers change an argument other than their receiver or their first, or give a view through which one may change.
	fillers = setOf(`pack_into readinto readinto1 recv_into recvfrom_into memoryview ChainMap substitute safe_substitute vformat`)
	// pickers may return an argument, or an item of one.
	pickers = setOf(`get get_nowait ChainMap pop popleft setdefault __getitem__ getitem next anext asend athrow __anext__ min max choice heappop heapreplace heappushpop reduce sum cast super`)
	// copiers return a new container of their arguments' items.
	copiers = setOf(`list tuple set frozenset dict sorted reversed enumerate zip iter aiter copy deque _asdict _replace OrderedDict Counter chain islice filter`)
	// runners are methods that call a function with their other arguments, or with the items of those or of their receiver.
	runners = setOf(`submit map imap imap_unordered starmap map_async starmap_async apply apply_async callback push_async_callback
		call_soon call_soon_threadsafe call_later call_at run_in_executor run enter enterabs addCleanup sort`)
	// lookers may ask an argument for a key that it lacks.
	lookers = setOf(`getitem format_map`)
	// inspectors keep nothing of their arguments, and call and consume none.
	inspectors = setOf(`len isinstance issubclass hasattr callable id hash repr str int float bool print format range deepcopy`)
)

// mayChange reports whether a container has a method of the library's by this name, which is not known to leave it as it is.
func (a *analyser) mayChange(container object.Value, method string) bool {
	class := container.Type()
	if slices.ContainsFunc(class.MRO, func(base *object.Type) bool { return base.IsLibrary() && stateless[base.Name] }) {
		return false
	}
	switch {
	case method == anyMethod:
		return !extendsStandard(class) || object.Plain(container) != container || !a.makesValues(class)
	case a.standardMayChange(class, method):
		return true
	case method == "__missing__", method == "__getitem__":
		return changesBy(a.c, container, "__missing__")
	case mutators[method]:
		return changesBy(a.c, container, method)
	case method == "get":
		return changesBy(a.c, container, "put")
	}
	return !readers[method] && object.NativeName(object.Provided(a.c, class, method)) != ""
}

// callMethod is the call of what may be a method of a container.
func (a *analyser) callMethod(s *step, receiver *node, name string, args []passed) {
	if (name == "__setattr__" || name == "__delattr__") && len(args) > 0 {
		a.setAttribute(s, receiver, keyName(args[0].node), args[len(args)-1].node)
		return
	}
	if a.lookUp(s, name, args); name == "_replace" {
		a.giveCopies(receiver, s.dst)
	}
	if runners[name] && len(args) > 0 {
		given := a.items(receiver)
		for _, arg := range args {
			a.flow(arg.node, given)
			a.take(arg.node, given)
		}
		a.callBack(s, nodesOf(args), given)
	}
	if receiver.literal || len(a.members[name]) > 0 && !mutators[name] && !pickers[name] && !copiers[name] && name != "items" && name != "values" {
		return
	}
	if pickers[name] {
		a.take(receiver, s.dst)
	} else {
		a.put(a.items(receiver), s.dst, holds)
	}
	if (name == "send" || name == "asend") && len(args) == 1 {
		a.flow(args[0].node, &a.sent)
	}
	for at, arg := range args {
		if pickers[name] && at > 0 {
			a.flow(arg.node, s.dst)
		}
		if a.consume(s, arg.node); !mutators[name] {
			continue
		}
		if strings.HasPrefix(name, "extend") || strings.HasSuffix(name, "update") && arg.keyword == "" {
			a.put(a.items(arg.node), receiver, receives)
		} else {
			a.put(arg.node, receiver, receives)
		}
	}
}

// lookUp notes that a call may add keys to those of its arguments that make up what they lack.
func (a *analyser) lookUp(s *step, name string, args []passed) {
	if lookers[name] && len(args) > 0 {
		a.each(args[0].node, is, func(t *thing) { a.changeContents(s, t, "__missing__") })
	}
}

// giveMutator makes a node a function of the library that changes its first argument by a method.
func (a *analyser) giveMutator(method string, to *node) {
	a.flow(&a.fill(&thing{mutates: &method}, nil).source, to)
}

// execute is the call of exec or eval. Text that runs among a module's globals may change
// them, their attributes and their items, unless it is known to be a formula of names.
func (a *analyser) execute(s *step, namespaces []*node, isFormula bool) {
	reached := &node{}
	if len(namespaces) == 0 {
		a.give(s.in.module, reached)
		a.flow(a.attributeOf(a.group([]object.Value{s.in.module}), object.AnyName), reached)
	}
	for _, namespace := range namespaces {
		a.flow(namespace, reached)
	}
	a.take(reached, reached)
	if isFormula {
		a.take(reached, s.dst)
		return
	}
	a.mutate(s, reached, anyMethod)
	a.each(reached, is, func(t *thing) {
		st := a.newStore(s, nil, object.AnyName, &node{})
		for _, v := range t.values {
			if _, isFunction := v.(*object.Function); !isFunction {
				st.reach(a, v)
			}
		}
	})
}

// callOutside is the call of code that has not been read, which may change the containers that it is given, at any depth.
func (a *analyser) callOutside(s *step, name string, args []passed) {
	if inspectors[name] || copiers[name] {
		return
	}
	reached := &node{}
	for _, arg := range args {
		if !arg.literal {
			a.flow(arg.node, reached)
		}
	}
	a.take(reached, reached)
	a.mutate(s, reached, anyMethod)
}

// callLibrary is the call of what may be a function of the library.
func (a *analyser) callLibrary(s *step, name string, args []passed) {
	if inspectors[name] || a.reflect(s, name, nodesOf(args)) || len(args) == 0 {
		return
	}
	if a.lookUp(s, name, args); mutators[name] {
		a.mutate(s, args[0].node, anyMethod)
	}
	switch {
	case name == "copy", name == "replace":
		a.giveCopies(args[0].node, s.dst)
	case name == "itemgetter", name == "attrgetter":
		a.flow(&a.fill(&thing{getter: name}, nil).source, s.dst)
	case (name == "SimpleNamespace" || name == "Namespace") && args[0].position == anywhere:
		a.flow(&a.fill(&thing{anyAttribute: args[0].node}, nil).source, s.dst)
	}
	given := &node{}
	for at, arg := range args {
		if arg.literal {
			continue
		}
		if a.iterate(s, arg.node, s.dst); arg.keyword != "" {
			a.flow(arg.node, a.field(arg.keyword))
		}
		if arg.keyword != "" || !copiers[name] {
			a.put(arg.node, s.dst, holds)
			a.flow(arg.node, given)
		}
		if a.take(arg.node, given); pickers[name] {
			a.flow(arg.node, s.dst)
			a.take(arg.node, s.dst)
		}
		if mutators[name] && at > 0 {
			a.put(arg.node, args[0].node, receives)
		}
	}
	if len(args) > 1 && name != "super" {
		a.callBack(s, nodesOf(args), given)
	}
}

// callBack lets the library call the functions among some arguments with any of the others.
func (a *analyser) callBack(s *step, args []*node, given *node) {
	functions, results := &node{}, &node{}
	for _, arg := range args {
		a.each(arg, is, func(t *thing) {
			if t.code != nil || t.mutates != nil || len(t.values) > 0 && !isContainer(t.values[0]) {
				a.add(functions, fact{is, t})
			}
		})
	}
	a.apply(s, functions, []passed{{argument{position: anywhere}, given}}, results)
	a.put(results, s.dst, holds)
}

// reflect follows the builtins that reach attributes and classes, and reports whether the name is one.
func (a *analyser) reflect(s *step, name string, args []*node) bool {
	switch n := len(args); {
	case name == "globals" && n == 0:
		module := &node{classes: []*object.Type{object.ModuleType}}
		a.give(s.in.module, module)
		a.namespaceOf(s, module)
	case (name == "import_module" || name == "__import__") && n > 0:
		a.giveAll(a.modulesCalled(keyName(args[0])), s.dst)
	case (name == "exec" || name == "eval") && n > 0 && s.a.made != nil && s.a.made.Op == ir.LoadGlobal:
		if name == "eval" && s.in.module.IsStandard() { // it evaluates annotations and defaults, as inspect does
			break
		}
		text := keyName(args[0])
		a.execute(s, args[1:], name == "eval" && text != object.AnyName && !strings.ContainsAny(text, "(:[{.") && !strings.Contains(text, " in "))
	case name == "methodcaller" && n > 0:
		a.giveMutator(keyName(args[0]), s.dst)
	case name == "vars" && n == 1:
		a.namespaceOf(s, args[0])
	case name == "type" && n == 1:
		a.classOf(args[0], s.dst)
	case name == "type" && n == 3, name == "new_class" && n > 1:
		a.derive(s, keyName(args[0]), args[1])
	case name == "getattr" && n > 1:
		if a.getAttribute(s, args[0], keyName(args[1])); n > 2 {
			a.flow(args[2], s.dst)
		}
	case n > 1 && (name == "setattr" || name == "delattr" || name == "__setattr__" || name == "__delattr__"):
		a.setAttribute(s, args[0], keyName(args[1]), args[n-1])
	default:
		return false
	}
	return true
}

package change

import (
	"strings"

	"pinaka-go/explore/internal/object"
)

// The library's code is not read. What its functions and methods do to their arguments is told by their names.

func setOf(names string) map[string]bool {
	set := map[string]bool{}
	for name := range strings.FieldsSeq(names) {
		set[name] = true
	}
	return set
}

var (
	// mutators change their receiver or, as functions, their first argument.
	mutators = setOf(`append extend insert remove pop clear sort reverse update setdefault popitem add discard
		difference_update intersection_update symmetric_difference_update appendleft extendleft popleft rotate
		move_to_end subtract send throw close __next__ __setitem__ __delitem__ __iadd__ __isub__ __imul__ __iand__ __ior__ __ixor__
		heappush heappop heapify heapreplace heappushpop insort insort_left insort_right shuffle setitem delitem iadd iconcat ior`)
	// pickers may return an argument, or an item of one.
	pickers = setOf(`get pop popleft setdefault __getitem__ getitem next min max choice heappop heapreplace heappushpop reduce sum cast super`)
	// copiers return a new container of their arguments' items.
	copiers = setOf(`list tuple set frozenset dict sorted reversed enumerate zip iter copy deque OrderedDict Counter chain islice filter`)
	// inspectors keep nothing of their arguments, and call and consume none.
	inspectors = setOf(`len isinstance issubclass hasattr callable id hash repr str int float bool print format range deepcopy`)
)

// callMethod is the call of what may be a method of a container.
func (a *analyser) callMethod(s *step, receiver *node, name string, args []passed) {
	if (name == "__setattr__" || name == "__delattr__") && len(args) > 0 {
		a.setAttribute(s, receiver, keyName(args[0].node), args[len(args)-1].node)
		return
	}
	if receiver.literal || len(a.members[name]) > 0 && !mutators[name] && !pickers[name] && !copiers[name] && name != "items" && name != "values" {
		return
	}
	if pickers[name] {
		a.take(receiver, s.dst)
	} else {
		a.put(a.items(receiver), s.dst, holds)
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

// callLibrary is the call of what may be a function of the library.
func (a *analyser) callLibrary(s *step, name string, args []passed) {
	if inspectors[name] || a.reflect(s, name, nodesOf(args)) || len(args) == 0 {
		return
	}
	if mutators[name] {
		a.mutate(s, args[0].node, anyMethod)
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
			if t.code != nil || len(t.values) > 0 && !object.IsContainer(t.values[0]) {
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

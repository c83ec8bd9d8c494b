package edit

import (
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Code that hands a container on may have it changed under another name. So that counts as a store.

var (
	containerTypes = strings.Fields("Counter Deque Dict List OrderedDict Set bytearray defaultdict deque dict list set sorted")
	// readers keep no hold of their argument, and do not change it.
	readers = append(strings.Fields("all any bool enumerate frozenset isinstance join len max min print repr reversed str sum tuple zip"), containerTypes...)
)

// isContainer reports whether a value, or an annotation, is of a mutable container.
func isContainer(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.List, *syntax.Dict, *syntax.Set, *syntax.ListComp, *syntax.DictComp, *syntax.SetComp:
		return true
	case *syntax.BinOp:
		return isContainer(e.Left) || isContainer(e.Right)
	}
	return slices.Contains(containerTypes, lastName(e))
}

// readLoans notes the names that a node gives a container, and those whose values it hands on.
func (c *cutter) readLoans(u *unit, node syntax.Node) {
	switch n := node.(type) {
	case *syntax.Assign:
		for _, target := range n.Targets {
			if isContainer(n.Value) {
				u.containers = append(u.containers, syntax.LastName(target))
			}
		}
		c.lend(u, n.Value)
	case *syntax.AnnAssign:
		if isContainer(n.Annotation) || isContainer(n.Value) {
			u.containers = append(u.containers, syntax.LastName(n.Target))
		}
		c.lend(u, n.Value)
	case *syntax.NamedExpr:
		c.lend(u, n.Value)
	case *syntax.Return:
		c.lend(u, n.Value)
	case *syntax.Yield:
		c.lend(u, n.Value)
	case *syntax.Keyword:
		c.lend(u, n.Value)
	case *syntax.Call:
		if !slices.Contains(readers, lastName(n.Func)) {
			c.lend(u, n.Args...)
		}
	}
}

func (c *cutter) lend(u *unit, values ...syntax.Expr) {
	for _, value := range values {
		switch e := value.(type) {
		case *syntax.Name, *syntax.Attribute:
			loan := new(unit)
			c.change(loan, e)
			u.lends = append(u.lends, loan.stores...)
		case *syntax.IfExp:
			c.lend(u, e.Body, e.Orelse)
		case *syntax.BoolOp:
			c.lend(u, e.Values...)
		case *syntax.Tuple:
			c.lend(u, e.Elts...)
		case *syntax.List:
			c.lend(u, e.Elts...)
		}
	}
}

// settleLoans turns into stores those of the names that hold a container in some unit.
func settleLoans(units []*unit) {
	isContainer := map[string]bool{}
	for _, u := range units {
		for _, id := range u.containers {
			isContainer[id], isContainer[storedFromOutside(id).id] = true, true
		}
	}
	for _, u := range units {
		u.store(slices.DeleteFunc(u.lends, func(n name) bool { return !isContainer[n.id] })...)
		u.lends = nil
	}
}

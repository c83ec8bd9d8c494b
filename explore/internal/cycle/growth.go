package cycle

import (
	"slices"

	"pinaka-go/frontend/syntax"
)

// feed says that a loop computes one variable from another, and whether it multiplies or divides that.
type feed struct {
	from, to string
	scales   bool
}

var scaling = []syntax.Operator{syntax.Mult, syntax.Div, syntax.FloorDiv, syntax.Pow, syntax.LShift, syntax.RShift}

// Compounds reports whether the loop on a line feeds a multiple or a fraction of some variable back into it.
// That may grow geometrically, and yet too slowly for any run to show it.
func Compounds(module *syntax.Module, line int) bool {
	var feeds []feed
	syntax.Inspect(module, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.While, *syntax.For:
			if int(node.Pos().Line) == line {
				feeds = feedsIn(node)
			}
		}
		return feeds == nil
	})
	return slices.ContainsFunc(feeds, func(f feed) bool {
		reached := []string{f.to}
		for at := 0; at < len(reached); at++ {
			for _, next := range feeds {
				if next.from == reached[at] && !slices.Contains(reached, next.to) {
					reached = append(reached, next.to)
				}
			}
		}
		return f.scales && slices.Contains(reached, f.from)
	})
}

func feedsIn(loop syntax.Node) (feeds []feed) {
	add := func(target, value syntax.Node, scales bool) {
		for _, to := range variablesIn(target) {
			for _, from := range variablesIn(value) {
				feeds = append(feeds, feed{from, to, scales})
			}
		}
	}
	assign := func(target, value syntax.Expr) {
		add(target, value, false)
		syntax.Inspect(value, func(node syntax.Node) bool {
			if operation, ok := node.(*syntax.BinOp); ok && slices.Contains(scaling, operation.Op) {
				add(target, operation, true)
			}
			return true
		})
	}
	syntax.Inspect(loop, func(node syntax.Node) bool {
		switch s := node.(type) {
		case *syntax.Assign:
			for _, target := range s.Targets {
				assign(target, s.Value)
			}
		case *syntax.AugAssign:
			assign(s.Target, &syntax.BinOp{Left: s.Target, Op: s.Op, Right: s.Value})
		case *syntax.NamedExpr:
			assign(s.Target, s.Value)
		}
		return true
	})
	return feeds
}

// variablesIn lists the variables and the attributes that an expression names.
func variablesIn(root syntax.Node) (names []string) {
	syntax.Inspect(root, func(node syntax.Node) bool {
		e, _ := node.(syntax.Expr)
		if name := syntax.DottedName(e); name != "" {
			names = append(names, name)
			return false
		}
		return true
	})
	return names
}

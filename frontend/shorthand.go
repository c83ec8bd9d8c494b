package frontend

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// InPython writes a condition on a function without PEP 316's `implies`, `forall` and `exists`, unless
// the program defines them. As in CrossHair, what is implied is evaluated only where it is needed.
func (m *Module) InPython(of *ir.Function, condition string) (string, error) {
	condition = strings.TrimSpace(condition)
	tree, err := syntax.ParseExpr(m.File, condition)
	if err != nil {
		return "", err
	}
	isDefined := func(name string) bool { return m.scopes.Module.Binds(name) || slices.Contains(parameters(of), name) }
	var call *syntax.Call
	syntax.Inspect(tree, func(node syntax.Node) bool {
		if c, ok := node.(*syntax.Call); ok {
			if name := syntax.DottedName(c.Func); shorthands[name] != nil && !isDefined(name) {
				call = c
			}
		}
		return call == nil
	})
	if call == nil {
		return condition, nil
	}
	name := syntax.DottedName(call.Func)
	form := shorthands[name][len(call.Args)]
	if form == "" || len(call.Keywords) > 0 {
		return "", errors.New(name + "() does not take these arguments")
	}
	if builtin, _, _ := strings.Cut(form, "("); isDefined(builtin) {
		return "", fmt.Errorf("%s() needs the builtin %s, which is hidden", name, builtin)
	}
	var args []any
	for _, arg := range call.Args {
		args = append(args, "("+condition[arg.Pos().Start:arg.Pos().End]+")")
	}
	return m.InPython(of, condition[:call.Start]+fmt.Sprintf(form, args...)+condition[call.End:])
}

// shorthands gives the Python for each, by the number of its arguments.
var shorthands = map[string]map[int]string{
	"implies": {2: "(%[2]s if %[1]s else True)", 3: "(%[2]s if %[1]s else %[3]s)"},
	"forall":  {1: "all(%s)", 2: "all(%[2]s(__item__) for __item__ in %[1]s)"},
	"exists":  {1: "any(%s)", 2: "any(%[2]s(__item__) for __item__ in %[1]s)"},
}

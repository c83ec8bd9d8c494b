package tree

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/lazyregexp"
)

// hiddenBuiltins lists the builtins whose names an input or a global has taken.
type hiddenBuiltins []string

func hiddenIn(p *entry.Program) hiddenBuiltins {
	p.Machine.Enter(p.Imported())
	names := p.Main.Names(p.Machine.Context)
	for _, parameter := range p.Varying() {
		names = append(names, parameter.Name)
	}
	code := p.Target.Module.Code.Code // a script has bound nothing yet
	for at := range code {
		if code[at].Op == ir.StoreGlobal {
			names = append(names, code[at].Name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "__") || p.Machine.Context.Builtin(name) == nil })
}

// namePattern matches a string, or a name with what tells its role: a dot or `type(...) is` before it, and a call after it.
var namePattern = lazyregexp.New(`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|(\.|\) is (?:not )?)?([\pL\pN\pM_]+)(\()?`)

// reveal makes an expression reach these builtins through their module. No input or global is ever
// written as called, or as the class of another, so a name in those places is the builtin.
func (h hiddenBuiltins) reveal(text string) string {
	if len(h) == 0 {
		return text
	}
	return namePattern().ReplaceAllStringFunc(text, func(found string) string {
		parts := namePattern().FindStringSubmatch(found)
		before, name, after := parts[1], parts[2], parts[3]
		if before == "." || before+after == "" || !slices.Contains(h, name) {
			return found
		}
		return before + "__import__('builtins')." + name + after
	})
}

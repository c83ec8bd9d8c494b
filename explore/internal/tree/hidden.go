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
	var revealed strings.Builder
	from := 0
	for _, at := range namePattern().FindAllStringSubmatchIndex(text, -1) {
		start, end := at[4], at[5]
		if start < 0 || !slices.Contains(h, text[start:end]) || text[at[0]] == '.' {
			continue
		}
		if at[0] < start || end < at[1] || isTestedClass(text[:start]) {
			revealed.WriteString(text[from:start] + "__import__('builtins').")
			from = start
		}
	}
	return revealed.String() + text[from:]
}

// isTestedClass reports whether what follows a text is among the classes that isinstance is given.
func isTestedClass(before string) bool {
	before, isLater := strings.CutSuffix(strings.TrimSuffix(strings.TrimSuffix(before, "(int, "), "("), ", ")
	depth := 0
	for at := len(before) - 1; isLater && at >= 0; at-- {
		switch before[at] {
		case ')', ']':
			depth++
		case '(', '[':
			if depth--; depth < 0 {
				return strings.HasSuffix(before[:at], "isinstance")
			}
		}
	}
	return false
}

package entry

import (
	"fmt"
	"strings"
)

// idiom is a way to write the call of an entry point, given the text of each input.
type idiom struct {
	written func(values []string) string
	// run, if set, is an expression that does what the written statement does.
	run func(values []string) string
	// named is how many of the first inputs must be variables.
	named int
}

// syntaxOf gives what calls a special method, with self as the first operand.
var syntaxOf = func() map[string]string {
	table := map[string]string{
		"neg": "-%s", "pos": "+%s", "invert": "~%s", "getitem": "%s[%s]", "contains": "%[2]s in %[1]s",
		"divmod": "divmod(%s, %s)", "format": "format(%s, %s)",
		"iter": "list(%s)", "setitem": "%s[%s] = %s", "delitem": "del %s[%s]",
	}
	for name := range strings.FieldsSeq("len str repr bool int float complex bytes abs hash next reversed round") {
		table[name] = name + "(%s)"
	}
	for name, operator := range map[string]string{"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="} {
		table[name] = "%s " + operator + " %s"
	}
	for name, operator := range map[string]string{
		"add": "+", "sub": "-", "mul": "*", "matmul": "@", "truediv": "/", "floordiv": "//", "mod": "%%", "pow": "**",
		"lshift": "<<", "rshift": ">>", "and": "&", "or": "|", "xor": "^",
	} {
		table[name], table["r"+name] = "%s "+operator+" %s", "%[2]s "+operator+" %[1]s"
	}
	return table
}()

func formatted(format string) func([]string) string {
	return func(values []string) string {
		operands := make([]any, len(values))
		for at, value := range values {
			operands[at] = value
		}
		return fmt.Sprintf(format, operands...)
	}
}

// idioms lists the ways to call the entry point, from the most natural to the one that always reaches it.
func (p *Program) idioms() []idiom {
	switch p.form {
	case enteredAndLeft: // a with statement will do that
		bare := *p
		bare.form = called
		return bare.idioms()
	case dispatched, readAsProperty:
		return []idiom{{written: p.CallText, named: 1}}
	}
	direct := idiom{written: p.CallText}
	inputs := len(p.Varying())
	if !p.takesInstance() || p.Code.Signature.Positional == 0 {
		return []idiom{direct}
	}
	name, accessor, _ := strings.Cut(strings.TrimPrefix(p.text, strings.TrimSuffix(p.Code.QualifiedName, p.def.Name)), ".")
	switch {
	case accessor == "fset" && inputs == 2:
		return []idiom{{formatted("%s." + name + " = %s"), formatted("(%s).__setattr__('" + name + "', %s)"), 1}, direct}
	case accessor == "fdel" && inputs == 1:
		return []idiom{{formatted("del %s." + name), formatted("(%s).__delattr__('" + name + "')"), 1}, direct}
	case accessor != "" && inputs == 1:
		return []idiom{{formatted("%s." + name), nil, 1}, direct}
	case accessor != "":
		return []idiom{direct}
	}
	method := idiom{named: 1, written: func(values []string) string {
		arguments := strings.TrimPrefix(strings.TrimPrefix(p.CallText(values), p.text+"("+values[0]), ", ")
		return strings.TrimSuffix(values[0]+"."+name, ".__call__") + "(" + arguments
	}}
	special, isSpecial := strings.CutPrefix(name, "__")
	format := syntaxOf[strings.TrimSuffix(special, "__")]
	if !isSpecial || strings.Count(strings.ReplaceAll(format, "%%", ""), "%") != inputs || p.Code.Signature.Positional != inputs {
		return []idiom{method, direct}
	}
	operator := idiom{written: formatted(format), named: 1}
	switch {
	case name == "__setitem__" || name == "__delitem__":
		operator.run = method.written
	case inputs == 2 && !strings.ContainsAny(format[len(format)-1:], "])"): // an operand might bind less tightly
		operator.named = 2
	}
	return []idiom{operator, method, direct}
}

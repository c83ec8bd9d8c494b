// Package lockstep writes the product program of two versions of a function, as in regression verification.
//
// Each version becomes a generator that pauses at the end of every iteration, and one loop advances the two in turn.
// So an invariant of that loop relates their variables, and the ordinary prover can find it. If no input fails the
// product, the versions agree, and one stops where the other does. A failure of the product shows nothing.
package lockstep

import (
	"cmp"
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// Function is the entry point of a product.
const Function = "_product"

//go:embed driver.py
var driver string

// inputTypes hold nothing mutable below the top, so that a slice is a whole copy.
var inputTypes = strings.Fields("int bool str list[int] list[bool] list[str] tuple[int,...]")

// Product returns the source of the product, or false if the function is not self-contained in both versions.
// The types override the old annotations. Of the preconditions it assumes those that are self-contained too.
func Product(old, changed *frontend.Module, function string, types map[string]string, pre []string) (string, bool) {
	before, after := read(old, function), read(changed, function)
	if before == nil || after == nil || before.header() != after.header() {
		return "", false
	}
	var parameters, names, copies, lists []string
	var prologue, epilogue strings.Builder
	for _, condition := range slices.Concat(pre, before.preconditions) {
		if before.isPureCondition(condition) {
			fmt.Fprintf(&prologue, "    assume((%s\n))\n", condition)
		}
	}
	for at, parameter := range before.def.Args.Args {
		name, own := parameter.Arg, parameter.Arg
		annotation := strings.ReplaceAll(cmp.Or(types[name], before.text(parameter.Annotation)), " ", "")
		if !slices.Contains(inputTypes, annotation) || !before.namesBuiltins(annotation) || !before.admitsDefault(at, annotation) ||
			name[0] == '_' || name == "assume" {
			return "", false
		}
		if strings.HasPrefix(annotation, "list") { // Arguments that are one list get one copy.
			own = "_copy_" + name
			fmt.Fprintf(&prologue, "    %s = ", own)
			for _, earlier := range lists {
				fmt.Fprintf(&prologue, "_copy_%s if %[1]s is %s else ", earlier, name)
			}
			fmt.Fprintf(&prologue, "%s[:]\n", name)
			fmt.Fprintf(&epilogue, "    assert _same(%s, %s)\n", name, own)
			lists = append(lists, name)
		}
		parameters, names, copies = append(parameters, name+": "+annotation), append(names, name), append(copies, own)
	}
	outputs := [2]string{before.output(), after.output()}
	if slices.Contains(outputs[:], "") {
		outputs = [2]string{"None", "None"}
	}
	list := strings.Join(names, ", ")
	return fmt.Sprintf("%s\ndef _old(%s):\n%s\ndef _new(%[2]s):\n%[4]s\ndef %s(%s):\n%s    _run(_old(%[2]s), _new(%[8]s))\n%s",
		driver, list, before.generator(outputs[0]), after.generator(outputs[1]),
		Function, strings.Join(parameters, ", "), &prologue, strings.Join(copies, ", "), &epilogue), true
}

// header holds the names of the parameters, and the defaults.
func (v *version) header() string {
	var parts []string
	for _, parameter := range v.def.Args.Args {
		parts = append(parts, parameter.Arg)
	}
	for _, value := range v.def.Args.Defaults {
		parts = append(parts, "="+v.text(value))
	}
	return strings.Join(parts, ",")
}

// admitsDefault reports whether to leave a parameter out is to give it some value of its type.
func (v *version) admitsDefault(at int, annotation string) bool {
	args := v.def.Args
	if at -= len(args.Args) - len(args.Defaults); at < 0 {
		return true
	}
	literal, ok := args.Defaults[at].(*syntax.Constant)
	if !ok {
		return false
	}
	switch literal.Value.(type) {
	case int64:
		return annotation == "int"
	case bool:
		return annotation == "bool"
	case syntax.Str:
		return annotation == "str"
	}
	return false
}

// generator returns the body, with a yield of the output after each iteration.
func (v *version) generator(output string) string {
	indent, _ := v.indentOf(v.def.Body[0])
	var body strings.Builder
	body.WriteString(indent + "pass\n" + indent) // so that a docstring is no contract
	from := v.def.Body[0].Pos().Start
	for _, edge := range v.backEdges {
		body.WriteString(v.module.Text[from:edge.at] + edge.before + "yield " + output + edge.after)
		from = edge.at
	}
	return body.String() + v.module.Text[from:v.def.End]
}

func (v *version) indentOf(statement syntax.Stmt) (indent string, startsLine bool) {
	before := v.module.Text[:statement.Pos().Start]
	indent = before[strings.LastIndexByte(before, '\n')+1:]
	return indent, strings.TrimSpace(indent) == "" && !strings.HasSuffix(before, "\\\n"+indent)
}

// output names a list that starts empty before any loop, is only appended to, and is the only list that is returned from then on.
// The driver may then compare its new items after each iteration and drop them, which needs no invariant over items.
func (v *version) output() string {
	for _, statement := range v.def.Body {
		var target, value syntax.Expr
		switch s := statement.(type) {
		case *syntax.Assign:
			if len(s.Targets) == 1 {
				target, value = s.Targets[0], s.Value
			}
		case *syntax.AnnAssign:
			target, value = s.Target, s.Value
		}
		name, ok := target.(*syntax.Name)
		if ok && v.text(value) == "[]" && name.Start < v.firstLoop && v.onlyCollects(name) {
			return name.ID
		}
	}
	return ""
}

func (v *version) onlyCollects(made *syntax.Name) bool {
	only, allowed := true, map[syntax.Node]bool{made: true}
	syntax.Inspect(v.def, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Attribute:
			allowed[node.Value] = node.Attr == "append"
		case *syntax.Return:
			_, isLiteral := node.Value.(*syntax.Constant)
			only = only && (isLiteral || node.Value == nil || node.Start < v.firstLoop || v.text(node.Value) == made.ID)
			allowed[node.Value] = true
		case *syntax.Name:
			only = only && (node.ID != made.ID || allowed[node])
		}
		return only
	})
	return only
}

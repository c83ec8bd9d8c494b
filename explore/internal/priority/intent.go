package priority

import (
	"slices"
	"strings"
	"unicode"

	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// expected lists, for each exception, the methods whose callers expect it.
var expected = map[string]string{
	"IndexError":         "__getitem__ __setitem__ __delitem__ pop popleft",
	"KeyError":           "__getitem__ __delitem__ __missing__ pop popitem",
	"AttributeError":     "__getattr__ __getattribute__ __setattr__ __delattr__",
	"StopIteration":      "__next__",
	"StopAsyncIteration": "__anext__",
	"ValueError":         "__format__ __getitem__ index",
	"TypeError":          "__lt__ __le__ __gt__ __ge__ __hash__ __getitem__ __setitem__ __delitem__ " + inAllForms("add sub mul matmul pow lshift rshift and or xor "+divisions),
	"ZeroDivisionError":  inAllForms(divisions),
	"InvalidOperation":   inAllForms(divisions),
	"DivisionByZero":     inAllForms(divisions),
}

const divisions = "truediv floordiv mod divmod"

func inAllForms(operators string) string {
	var methods []string
	for name := range strings.FieldsSeq(operators) {
		methods = append(methods, "__"+name+"__", "__r"+name+"__", "__i"+name+"__")
	}
	return strings.Join(methods, " ")
}

// Protocol tells the exception by which a method declines, as the builtin classes do, or a command line is refused.
func Protocol(entry frontend.Entry, kind string) string {
	if kind == "SystemExit" {
		return "a library ends the program on purpose"
	}
	switch methods := strings.Fields(expected[kind]); {
	case !strings.Contains(entry.Name, "."):
	case entry.Def.Name == "__setstate__" && slices.Contains(ofMalformedInput, kind):
		return "__setstate__ is given only what pickle has saved"
	case slices.Contains(methods, entry.Def.Name) || slices.Contains(methods, delegate(entry.Def)):
		return "callers of " + entry.Def.Name + " expect " + kind
	}
	return ""
}

// delegate returns the method of a field that a method is another name for, as `return self.items.pop()` is; or "".
func delegate(def *syntax.FunctionDef) string {
	body := def.Body
	if doc, ok := body[0].(*syntax.ExprStmt); ok && constantOf(doc.Value) != nil {
		body = body[1:]
	}
	if len(body) != 1 {
		return ""
	}
	if s, ok := body[0].(*syntax.Return); ok {
		if call, ok := s.Value.(*syntax.Call); ok && len(call.Args) == 0 && slices.Equal(namesIn(call), []string{"self"}) {
			return syntax.LastName(call.Func)
		}
	}
	return ""
}

// ofMalformedInput are the exceptions that a value of the wrong form gives.
var ofMalformedInput = []string{"ValueError", "TypeError", "KeyError", "LookupError", "IndexError", "AttributeError"}

// Option tells a failure on a line that reads a parameter whose default is text, such as a format or the name of a
// unit, and rejects other text. The programmer chooses that, and not the data. given has the value of each parameter.
func Option(entry frontend.Entry, kind, source string, given map[string]string) string {
	if !slices.Contains(ofMalformedInput, kind) {
		return ""
	}
	words := strings.FieldsFunc(source, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for at, fallback := range infer.Defaults(entry.Def) {
		name := entry.Code.Variables[at]
		usual, _ := constantOf(fallback).(syntax.Str)
		value, _ := syntax.ParseExpr("<expression>", given[name]) // what is no literal is no text
		if text, isText := constantOf(value).(syntax.Str); isText && len(usual) > 0 && !slices.Equal(text, usual) && slices.Contains(words, name) {
			return "it needs malformed text for the option " + name
		}
	}
	return ""
}

// Validated returns the parameters that the assert on a line validates, if that is what it does. Its test reads
// no other local variable, nothing before it has touched them, and the function's work comes after it.
func Validated(entry frontend.Entry, line int) []string {
	code := entry.Code
	parameters, locals := code.Variables[:code.Signature.Count()], code.Variables[code.Signature.Count():code.Scoped]
	checksFields := entry.Def.Name == "__post_init__"
	var before []syntax.Stmt
	for body := entry.Def.Body; len(body) > 0; {
		s := body[0]
		if body = body[1:]; int(s.Pos().EndLine) < line {
			before = append(before, s)
			continue
		}
		read := namesTested(s, line)
		arguments := slices.DeleteFunc(slices.Clone(read), func(name string) bool {
			return !slices.Contains(parameters, name) || name == "self" && !checksFields
		})
		isLocal := func(name string) bool { return name != "__class__" && slices.Contains(locals, name) }
		touches := func(s syntax.Stmt) bool { return mayChange(s, read) }
		if slices.ContainsFunc(read, isLocal) || slices.ContainsFunc(before, touches) || !checksFields && !slices.ContainsFunc(append(body, s), works) {
			return nil
		}
		return arguments
	}
	return nil
}

// Narrowed returns the field of self that the assert on a line compares with None, if that is all it does.
func Narrowed(entry frontend.Entry, line int) (field string) {
	copies := map[string]string{} // the local variables that hold a field
	fieldOf := func(e syntax.Expr) string {
		if name, ok := e.(*syntax.Name); ok {
			return copies[name.ID]
		}
		if attribute, ok := e.(*syntax.Attribute); ok && slices.Equal(namesIn(attribute.Value), []string{"self"}) {
			return attribute.Attr
		}
		return ""
	}
	syntax.Inspect(entry.Def, func(node syntax.Node) bool {
		switch s := node.(type) {
		case *syntax.Assign:
			if name, ok := s.Targets[0].(*syntax.Name); ok {
				copies[name.ID] = fieldOf(s.Value)
			}
		case *syntax.Assert:
			if test, ok := s.Test.(*syntax.Compare); ok && int(s.Line) == line && len(test.Ops) == 1 {
				if other, ok := test.Comparators[0].(*syntax.Constant); ok && other.Value == nil {
					field = fieldOf(test.Left)
				}
			}
		}
		return true
	})
	return field
}

// namesTested returns the variables of the assert on a line, which s is or holds under nothing but `if`s.
func namesTested(s syntax.Stmt, line int) []string {
	switch s := s.(type) {
	case *syntax.Assert:
		if int(s.Line) <= line && line <= int(s.EndLine) {
			return namesIn(s.Test)
		}
	case *syntax.If:
		for _, branch := range [][]syntax.Stmt{s.Body, s.Orelse} {
			if len(branch) > 0 && !slices.ContainsFunc(branch, works) {
				for _, inner := range branch {
					if names := namesTested(inner, line); names != nil {
						return names
					}
				}
			}
		}
	}
	return nil
}

func namesIn(root syntax.Node) (names []string) {
	syntax.Inspect(root, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Name); ok && !slices.Contains(names, name.ID) {
			names = append(names, name.ID)
		}
		return true
	})
	return names
}

// works reports whether a statement does more than check.
func works(s syntax.Stmt) bool {
	switch s := s.(type) {
	case *syntax.Assert, *syntax.Pass:
		return false
	case *syntax.If:
		return slices.ContainsFunc(slices.Concat(s.Body, s.Orelse), works)
	case *syntax.Return:
		_, isConstant := s.Value.(*syntax.Constant)
		return s.Value != nil && !isConstant
	}
	return true
}

// mayChange reports whether a statement assigns to one of the variables or into it, or hands it to a call whose result is not used.
func mayChange(s syntax.Stmt, variables []string) (changes bool) {
	syntax.Inspect(s, func(node syntax.Node) bool {
		isStore := false
		switch n := node.(type) {
		case *syntax.Name:
			isStore = n.Ctx != syntax.Load
		case *syntax.Attribute:
			isStore = n.Ctx != syntax.Load
		case *syntax.Subscript:
			isStore = n.Ctx != syntax.Load
		case *syntax.ExprStmt:
			isStore = true
		}
		changes = changes || isStore && slices.ContainsFunc(namesIn(node), func(name string) bool { return slices.Contains(variables, name) })
		return !changes
	})
	return changes
}

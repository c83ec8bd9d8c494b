package priority

import (
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// Where Python itself refuses an argument that a function hands over unchecked, the caller gets the error that a
// check would have raised. It is another matter once the function has tried to cope with bad input, and missed some.

// Frame is a line of a traceback.
type Frame struct {
	def  *syntax.FunctionDef // the innermost that holds it
	line int
}

// FrameAt returns the frame at a line of an entry point, or of a function within that.
func FrameAt(entry frontend.Entry, line int) Frame {
	at := Frame{entry.Def, line}
	syntax.Inspect(entry.Def, func(node syntax.Node) bool {
		if def, ok := node.(*syntax.FunctionDef); ok && at.holds(def) {
			at.def = def
		}
		return true
	})
	return at
}

// conversion is a builtin that checks one operand.
type conversion struct {
	name    string
	operand int    // its position, or receiver
	refusal string // a part of the exception's kind and message
}

const receiver = -1

var conversions = []conversion{
	{"int", 0, "ValueError: invalid literal for int"},
	{"float", 0, "ValueError: could not convert string to float"},
	{"complex", 0, "ValueError: complex() arg is a malformed string"},
	{"Fraction", 0, "ValueError: Invalid literal for Fraction"},
	{"Decimal", 0, "decimal.ConversionSyntax"},
	{"ord", 0, "expected a character"},
	{"chr", 0, "ValueError: chr() arg not in range"},
	{"range", 2, "ValueError: range() arg 3 must not be zero"},
	{"decode", receiver, "UnicodeDecodeError: "},
	{"compile", 0, "error: "},
	{"compile", 0, "PatternError: "},
}

// Conversion tells the error by which a builtin refuses a parameter of the frame in which it arises.
func Conversion(at Frame, kind, message string) string {
	for _, c := range conversions {
		calls := slices.DeleteFunc(at.calls(), func(call *syntax.Call) bool { return syntax.LastName(call.Func) != c.name })
		isComputed := func(call *syntax.Call) bool { return !at.isUnchecked(c.operandOf(call)) }
		if strings.Contains(kind+": "+message, c.refusal) && len(calls) > 0 && !slices.ContainsFunc(calls, isComputed) && !copes(at.def) {
			return "the argument is handed to " + c.name + "(), which refuses it"
		}
	}
	return ""
}

func (c conversion) operandOf(call *syntax.Call) syntax.Expr {
	if method, ok := call.Func.(*syntax.Attribute); ok && c.operand == receiver {
		return method.Value
	} else if c.operand != receiver && c.operand < len(call.Args) {
		return call.Args[c.operand]
	}
	return nil
}

// wrappers are builtins around a call that run none of the user's code on the way to a failure of that call.
var wrappers = []string{"str", "bool", "list", "tuple"}

// HandsOn reports whether the frame's line only calls on, with parameters that its function has not checked.
func (at Frame) HandsOn() (handsOn bool) {
	for _, call := range at.calls() {
		if slices.Contains(wrappers, syntax.LastName(call.Func)) || isChained(call) {
			continue
		}
		operands := slices.Clone(call.Args)
		for _, keyword := range call.Keywords {
			if keyword.Arg != "key" {
				operands = append(operands, keyword.Value)
			}
		}
		if handsOn = len(operands) > 0 && !slices.ContainsFunc(operands, func(e syntax.Expr) bool { return !at.isUnchecked(e) }); !handsOn {
			return false
		}
	}
	return handsOn && !copes(at.def)
}

// isChained tells a method without arguments that is called on a call's result, as in `parse(text).bump()`.
func isChained(call *syntax.Call) bool {
	method, ok := call.Func.(*syntax.Attribute)
	if ok {
		_, ok = method.Value.(*syntax.Call)
	}
	return ok && len(call.Args)+len(call.Keywords) == 0
}

func (at Frame) holds(node syntax.Node) bool {
	return int(node.Pos().Line) <= at.line && at.line <= int(node.Pos().EndLine)
}

func (at Frame) calls() (calls []*syntax.Call) {
	syntax.Inspect(at.def, func(node syntax.Node) bool {
		if call, ok := node.(*syntax.Call); ok && at.holds(call) {
			calls = append(calls, call)
		}
		return true
	})
	return calls
}

func (at Frame) hasParameter(name string) bool {
	a := at.def.Args
	return slices.ContainsFunc(slices.Concat(a.Posonlyargs, a.Args, a.Kwonlyargs, []*syntax.Arg{a.Vararg, a.Kwarg}), func(arg *syntax.Arg) bool {
		return arg != nil && arg.Arg == name
	})
}

// isUnchecked reports whether e is a parameter that comes to the line as it was given, tested for its type at most.
func (at Frame) isUnchecked(e syntax.Expr) bool {
	if starred, ok := e.(*syntax.Starred); ok {
		e = starred.Value
	}
	name, ok := e.(*syntax.Name)
	ok = ok && at.hasParameter(name.ID)
	syntax.Inspect(at.def, func(node syntax.Node) bool {
		if !ok || int(node.Pos().Line) > at.line {
			return false
		}
		switch n := node.(type) {
		case *syntax.Name:
			ok = n.ID != name.ID || n.Ctx == syntax.Load || int(n.Line) == at.line
		case *syntax.Try:
			ok = len(n.Handlers) == 0 || !at.holds(n)
		case *syntax.If:
			ok = !looksInto(n.Test, name.ID, at)
		case *syntax.IfExp:
			ok = !looksInto(n.Test, name.ID, at)
		case *syntax.Assert:
			ok = !looksInto(n.Test, name.ID, at)
		case *syntax.BoolOp:
			ok = !looksInto(n.Values[0], name.ID, at)
		case *syntax.Comprehension:
			ok = !slices.Contains(namesIn(n.Target), name.ID)
		}
		return ok
	})
	return ok
}

// looksInto reports whether a test reads more of a variable than its type. A conversion on the frame's line does not count.
func looksInto(test syntax.Expr, variable string, at Frame) (looks bool) {
	syntax.Inspect(test, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Call:
			isConversion := slices.ContainsFunc(conversions, func(c conversion) bool { return c.name == syntax.LastName(n.Func) })
			return syntax.LastName(n.Func) != "isinstance" && (!isConversion || !at.holds(n))
		case *syntax.Compare:
			return n.Ops[0] != syntax.Is && n.Ops[0] != syntax.IsNot
		case *syntax.Name:
			looks = looks || n.ID == variable
		}
		return true
	})
	return looks
}

var namesTest = lazyregexp.New(`^_*(is|has|can|try|safe|check|validate|verify)(_|$)`)

// copes reports whether a function has a way of its own to answer bad input: as a test, with None or False, or with an
// exception of another class than Python would raise.
func copes(def *syntax.FunctionDef) bool {
	found := namesTest().MatchString(def.Name)
	syntax.Inspect(def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Return:
			constant, ok := n.Value.(*syntax.Constant)
			found = found || ok && (constant.Value == nil || constant.Value == false)
		case *syntax.Raise:
			call, ok := n.Exc.(*syntax.Call)
			found = found || !ok || syntax.LastName(call.Func) != "ValueError" && syntax.LastName(call.Func) != "TypeError"
		}
		return !found
	})
	return found
}

package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/frontend/syntax"
)

// phrases are what a function says to a reader who does not run it, and looks for names and their uses. A phrase is
// a chain of attributes, calls and subscripts, such as `self.items.append(_)`, or a statement that defines or imports.
type phrases struct {
	all []string
	// writes are those that may change an object's field, or make a class.
	writes []string
}

// phraser reads one function.
type phraser struct {
	phrases
	text   string
	locals map[string]bool
	// aliases are the variables to which an attribute has been assigned.
	aliases []string
}

// anyValue stands for a local variable, a number, or the result of an operator.
const anyValue = "_"

func phrasesOf(text string, def *syntax.FunctionDef) phrases {
	p := &phraser{text: text, locals: localsOf(def)}
	for _, s := range def.Body {
		syntax.Inspect(s, p.visit)
	}
	slices.Sort(p.all)
	slices.Sort(p.writes)
	return phrases{slices.Compact(p.all), slices.Compact(p.writes)}
}

// localsOf returns the variables that a function assigns, less its parameters and those that may belong to another scope.
func localsOf(def *syntax.FunctionDef) map[string]bool {
	locals, others := map[string]bool{}, []string{}
	syntax.Inspect(def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Name:
			locals[n.ID] = locals[n.ID] || n.Ctx != syntax.Load
		case *syntax.Arg:
			others = append(others, n.Arg)
		case *syntax.Global:
			others = append(others, n.Names...)
		case *syntax.FunctionDef:
			return n == def
		case *syntax.ClassDef, *syntax.Lambda, *syntax.ListComp, *syntax.SetComp, *syntax.DictComp, *syntax.GeneratorExp:
			return false
		}
		return true
	})
	for _, name := range others {
		delete(locals, name)
	}
	return locals
}

func (p *phraser) visit(node syntax.Node) bool {
	source := p.text[node.Pos().Start:node.Pos().End]
	switch n := node.(type) {
	case *syntax.Name, *syntax.Constant, *syntax.Attribute, *syntax.Subscript, *syntax.Call:
		p.add("", n.(syntax.Expr))
		return false
	case *syntax.Compare: // which only looks at its operands
		for _, operand := range append([]syntax.Expr{n.Left}, n.Comparators...) {
			p.add("compare ", operand)
		}
		return false
	case *syntax.Assign:
		if p.isField(n.Value) {
			p.aliases = append(p.aliases, lastName(n.Targets[0]))
		}
	case *syntax.ClassDef:
		p.all, p.writes = append(p.all, source), append(p.writes, source)
	case *syntax.FunctionDef, *syntax.Lambda, *syntax.Import, *syntax.ImportFrom, *syntax.Global, *syntax.Nonlocal:
		p.all = append(p.all, source)
	case *syntax.AugAssign: // which may change a container in place
		p.add("update ", n.Target)
	case *syntax.Yield, *syntax.YieldFrom, *syntax.Await:
		p.all = append(p.all, fmt.Sprintf("%T", n))
	}
	return true
}

func (p *phraser) add(role string, e syntax.Expr) {
	if phrase := p.spell(e); phrase != anyValue {
		p.all = append(p.all, role+phrase)
	}
}

var contexts = map[syntax.Context]string{syntax.Store: " =", syntax.Del: " del"}

// spell returns the phrase of an expression, and notes those of the parts that it leaves out.
func (p *phraser) spell(e syntax.Expr) (phrase string) {
	var isWrite bool
	switch e := e.(type) {
	case *syntax.Name:
		if p.locals[e.ID] {
			return anyValue
		}
		return e.ID + contexts[e.Ctx]
	case *syntax.Constant:
		if text, ok := e.Value.(syntax.Str); ok {
			return strconv.Quote(string(text))
		}
		return anyValue
	case *syntax.Attribute:
		phrase, isWrite = p.spell(e.Value)+"."+e.Attr+contexts[e.Ctx], e.Ctx != syntax.Load
	case *syntax.Subscript:
		phrase, isWrite = p.spell(e.Value)+"["+p.spell(e.Slice)+"]"+contexts[e.Ctx], e.Ctx != syntax.Load && p.isField(e.Value)
	case *syntax.Call:
		var arguments []string
		for _, argument := range e.Args {
			arguments = append(arguments, p.spell(argument))
		}
		for _, keyword := range e.Keywords {
			arguments = append(arguments, keyword.Arg+"="+p.spell(keyword.Value))
		}
		phrase, isWrite = p.spell(e.Func)+"("+strings.Join(arguments, ", ")+")", p.mayWriteField(e.Func)
	default:
		syntax.Inspect(e, p.visit)
		return anyValue
	}
	if isWrite {
		p.writes = append(p.writes, phrase)
	}
	return phrase
}

// mayWriteField tells setattr, a method that changes a field's container, and a private method, which does its caller's work.
// A deque counts too, since its bound holds for the fields of its class.
func (p *phraser) mayWriteField(callee syntax.Expr) bool {
	method, isMethod := callee.(*syntax.Attribute)
	return slices.Contains([]string{"setattr", "delattr", "deque"}, lastName(callee)) ||
		isMethod && (strings.HasPrefix(method.Attr, "_") || p.isField(method.Value) && slices.Contains(mutators, method.Attr))
}

// isField reports whether an expression gives an attribute, or an item of one.
func (p *phraser) isField(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Name:
		return slices.Contains(p.aliases, e.ID)
	case *syntax.Subscript:
		return p.isField(e.Value)
	}
	_, isAttribute := e.(*syntax.Attribute)
	return isAttribute
}

package infer

import (
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// store records that u may hold the value of e.
func (w *walker) store(u *Use, e syntax.Expr) {
	if u == nil || e == nil {
		return
	}
	if source := w.useOf(e); source != nil {
		u.sources = append(u.sources, source)
		link(u, source)
		return
	}
	u.unsure = u.unsure || !isNone(e)
	if k, known := w.kindOf(e); known && !slices.Contains(u.stored, k) {
		u.stored = append(u.stored, k)
	}
	switch e := e.(type) {
	case *syntax.Constant:
		u.optional = u.optional || e.Value == nil
	case *syntax.Name:
		if w.isSelf(e) {
			u.declared = append(u.declared, w.owner.Name)
		} else {
			u.globals = append(u.globals, e.ID)
		}
	case *syntax.Attribute:
		if w.isEnumeration(nameOf(e.Value)) && !strings.HasPrefix(e.Attr, "_") {
			u.declared = append(u.declared, nameOf(e.Value))
		} else if _, isLocal := w.names[nameOf(e.Value)]; !isLocal && isForeignClass(nameOf(e.Value)) && e.Attr == strings.ToUpper(e.Attr) {
			u.declared = append(u.declared, "type("+w.Text(e)+")") // a member of an imported enumeration, or some constant
		}
	case *syntax.IfExp:
		if class := testedClass(e.Test, nameOf(e.Body)); w.classNamed(class) != nil {
			u.declared = append(u.declared, class)
		} else {
			w.store(u, e.Body)
		}
		w.store(u, e.Orelse)
	case *syntax.BoolOp:
		w.store(u, e.Values[len(e.Values)-1])
		link(u, w.useOf(e.Values[0]))
	case *syntax.UnaryOp:
		if e.Op != syntax.Not {
			w.store(u, e.Operand)
		}
	case *syntax.BinOp:
		w.storeOperands(u, e)
	case *syntax.Call:
		w.storeResult(u, e)
	default:
		w.storeDisplay(u, e)
	}
}

func (w *walker) isEnumeration(name string) bool {
	class := w.classNamed(name)
	return class != nil && slices.ContainsFunc(class.Bases, func(base syntax.Expr) bool { return strings.HasSuffix(syntax.LastName(base), "Enum") })
}

// testedClass returns the C of `isinstance(variable, C)`, or "".
func testedClass(test syntax.Expr, variable string) string {
	if call, ok := test.(*syntax.Call); ok && nameOf(call.Func) == "isinstance" && len(call.Args) == 2 && variable != "" && nameOf(call.Args[0]) == variable {
		return nameOf(call.Args[1])
	}
	return ""
}

func (w *walker) storeOperands(u *Use, e *syntax.BinOp) {
	for _, operand := range []syntax.Expr{e.Left, e.Right} {
		if k, known := w.kindOf(operand); known && slices.Contains(containers, k) {
			w.store(u, operand)
			return
		}
	}
	if e.Op != syntax.Div {
		w.store(u, e.Left)
		w.store(u, e.Right)
	}
}

func (w *walker) storeDisplay(u *Use, e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.List:
		for _, item := range e.Elts {
			w.store(u.Item(), item)
		}
	case *syntax.ListComp:
		w.store(u.Item(), e.Elt)
	case *syntax.Tuple:
		for at, item := range e.Elts {
			if at == len(u.parts) {
				u.parts = append(u.parts, &Use{file: w.File})
			}
			w.store(u.parts[at], item)
		}
	case *syntax.Dict:
		for at, value := range e.Values {
			w.store(u.Key(), e.Keys[at])
			w.store(u.Item(), value)
		}
	}
}

// kindOf returns the type of an expression, where its form tells.
func (w *walker) kindOf(e syntax.Expr) (kind, bool) {
	switch e := e.(type) {
	case *syntax.Constant:
		switch e.Value.(type) {
		case bool:
			return boolKind, true
		case int64:
			return intKind, true
		case float64:
			return floatKind, true
		case syntax.Str:
			return strKind, true
		}
	case *syntax.JoinedStr:
		return strKind, true
	case *syntax.List, *syntax.ListComp:
		return listKind, true
	case *syntax.Dict, *syntax.DictComp:
		return dictKind, true
	case *syntax.Set, *syntax.SetComp:
		return setKind, true
	case *syntax.Tuple:
		return tupleKind, true
	case *syntax.Lambda:
		return callableKind, true
	case *syntax.Compare:
		return boolKind, true
	case *syntax.UnaryOp:
		return boolKind, e.Op == syntax.Not
	case *syntax.BinOp:
		return floatKind, e.Op == syntax.Div
	case *syntax.Call:
		k, known := conversions[nameOf(e.Func)]
		return k, known
	}
	return 0, false
}

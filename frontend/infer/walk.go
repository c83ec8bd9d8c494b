package infer

import (
	"slices"

	"pinaka-go/frontend/syntax"
)

// walker gathers the evidence in one function.
type walker struct {
	*File
	names map[string]*Use
	owner *syntax.ClassDef
	self  string
}

// useOf returns the use that an expression stands for, or nil.
func (w *walker) useOf(e syntax.Expr) *Use {
	switch e := e.(type) {
	case *syntax.Name:
		return w.names[e.ID]
	case *syntax.Attribute:
		if w.isSelf(e.Value) && w.method(w.owner, e.Attr) == nil {
			return w.class(w.owner).use(e.Attr)
		}
	case *syntax.Subscript:
		if _, sliced := e.Slice.(*syntax.Slice); sliced {
			return w.useOf(e.Value)
		}
		return w.useOf(e.Value).Item()
	case *syntax.Call:
		return w.resultOf(e)
	}
	return nil
}

func (w *walker) isSelf(e syntax.Expr) bool { return w.self != "" && nameOf(e) == w.self }

func (w *walker) visit(node syntax.Node) bool {
	switch n := node.(type) {
	case *syntax.ClassDef:
		return false
	case *syntax.Assign:
		syntax.Inspect(n.Value, w.visit)
		for _, target := range n.Targets {
			syntax.Inspect(target, w.visit)
			w.assign(target, n.Value)
		}
		return false
	case *syntax.AnnAssign:
		w.annotated(n)
	case *syntax.AugAssign:
		w.binary(n.Target, n.Op, n.Value)
		if _, local := n.Target.(*syntax.Name); !local {
			w.assign(n.Target, &syntax.BinOp{Left: n.Target, Op: n.Op, Right: n.Value})
		}
	case *syntax.Attribute:
		if w.attribute(n); n.Ctx == syntax.Del && w.isSelf(n.Value) {
			w.class(w.owner).field(n.Attr).Deleted = true
		}
	case *syntax.For:
		w.iterate(n.Target, n.Iter, n.Async)
	case *syntax.With:
		for _, item := range n.Items {
			if n.Async {
				w.requireAsync(item.ContextExpr, "__aenter__")
			}
		}
	case *syntax.Await:
		w.requireAsync(n.Value, "__await__")
	case *syntax.ListComp:
		w.iterateAll(n.Generators)
	case *syntax.SetComp:
		w.iterateAll(n.Generators)
	case *syntax.DictComp:
		w.iterateAll(n.Generators)
	case *syntax.GeneratorExp:
		w.iterateAll(n.Generators)
	case syntax.Expr:
		w.expression(n)
	}
	return true
}

func (w *walker) expression(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.BinOp:
		w.binary(e.Left, e.Op, e.Right)
	case *syntax.UnaryOp:
		if e.Op != syntax.Not {
			w.useOf(e.Operand).suggest(strong, intKind)
		}
	case *syntax.Compare:
		for at, op := range e.Ops {
			w.compare(append([]syntax.Expr{e.Left}, e.Comparators...)[at], op, e.Comparators[at])
		}
	case *syntax.Subscript:
		w.subscript(e)
	case *syntax.Starred:
		w.useOf(e.Value).suggest(strong, containers...)
	case *syntax.Call:
		w.call(e)
	}
}

var containers = []kind{listKind, strKind, dictKind, setKind}

func (w *walker) annotated(s *syntax.AnnAssign) {
	if s.Value != nil {
		w.assign(s.Target, s.Value)
	}
	leavesTypeToValue := syntax.LastName(s.Annotation) == "Final"
	if target, ok := s.Target.(*syntax.Attribute); ok && w.isSelf(target.Value) && !leavesTypeToValue {
		field := w.class(w.owner).field(target.Attr)
		field.Annotation = w.annotation(s.Annotation)
		field.Use.declared = []string{field.Annotation}
	}
}

func (w *walker) assign(target, value syntax.Expr) {
	switch target := target.(type) {
	case *syntax.Name:
		_, computed := value.(*syntax.Call)
		if u := w.useOf(value); u != nil || computed || w.names[target.ID] == nil {
			w.names[target.ID] = w.valueOf(value)
		} else {
			w.resemble(w.names[target.ID], value, weak)
		}
	case *syntax.Tuple:
		values, paired := value.(*syntax.Tuple)
		if !paired || len(values.Elts) != len(target.Elts) {
			w.bind(target, w.useOf(value))
			return
		}
		for at, part := range target.Elts {
			w.assign(part, values.Elts[at])
		}
	case *syntax.Attribute:
		w.assigned(target)
		w.store(w.useOf(target), value)
	case *syntax.Subscript:
		// What is put into a parameter says little about what it came with.
		if u := w.useOf(target); w.isField(target) {
			w.store(u, value)
		} else {
			w.resemble(u, value, weak)
		}
	}
}

// isField reports whether e is a field of self, or an item of one.
func (w *walker) isField(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Subscript:
		return w.isField(e.Value)
	case *syntax.Attribute:
		return w.isSelf(e.Value)
	}
	return false
}

func (w *walker) assigned(target *syntax.Attribute) {
	if w.isSelf(target.Value) {
		w.class(w.owner).field(target.Attr).Assigned = true
	}
}

// valueOf is useOf, with a new use for any other expression.
func (w *walker) valueOf(e syntax.Expr) *Use {
	u := w.useOf(e)
	if u == nil {
		u = &Use{file: w.File}
		w.store(u, e)
	}
	return u
}

// bind gives a target the value that u stands for.
func (w *walker) bind(target syntax.Expr, u *Use) {
	switch target := target.(type) {
	case *syntax.Name:
		w.names[target.ID] = u
	case *syntax.Attribute:
		if w.assigned(target); w.useOf(target) != nil {
			w.useOf(target).unsure = true
		}
	case *syntax.Tuple:
		if slices.ContainsFunc(target.Elts, func(e syntax.Expr) bool { _, starred := e.(*syntax.Starred); return starred }) {
			u.suggest(strong, listKind)
			u = nil
		}
		u.suggest(4*strong, tupleKind)
		for at, part := range target.Elts {
			if u != nil && at == len(u.parts) {
				u.parts = append(u.parts, &Use{file: w.File})
			}
			w.bind(part, u.Part(at))
		}
	}
}

func (w *walker) iterateAll(generators []*syntax.Comprehension) {
	for _, generator := range generators {
		w.iterate(generator.Target, generator.Iter, generator.IsAsync)
	}
}

// requireAsync records that a value has a method that no builtin has. If a method's call gives it, the receiver is no builtin either.
func (w *walker) requireAsync(e syntax.Expr, method string) {
	if call, ok := e.(*syntax.Call); ok {
		called, ok := call.Func.(*syntax.Attribute)
		if !ok {
			return
		}
		e, method = called.Value, called.Attr
	}
	if u := w.useOf(e); u != nil {
		u.attributes = append(u.attributes, method)
	}
}

func (w *walker) iterate(target, iterable syntax.Expr, async bool) {
	if async {
		w.requireAsync(iterable, "__aiter__")
		return
	}
	if u := w.useOf(iterable); u != nil {
		u.suggest(strong, containers...)
		if u.score[dictKind] > u.score[listKind] || slices.Contains(u.stored, dictKind) {
			w.bind(target, u.Key())
		} else {
			w.bind(target, u.Item())
		}
		return
	}
	w.bind(target, w.itemOfCall(iterable))
}

// resemble records that u has the type of e, or one that goes with it.
func (w *walker) resemble(u *Use, e syntax.Expr, weight int) {
	if u == nil {
		return
	}
	link(u, w.useOf(e))
	switch k, known := w.kindOf(e); {
	case k == floatKind && known:
		u.suggest(weight, intKind) // an int does wherever a float does
	case known:
		u.suggest(weight, k)
	}
	if text, ok := syntax.StringOf(e); ok && len([]rune(text)) == 1 {
		u.character = true
	}
}

func (w *walker) binary(left syntax.Expr, op syntax.Operator, right syntax.Expr) {
	a, b := w.useOf(left), w.useOf(right)
	switch k, known := w.kindOf(left); {
	case op == syntax.Add:
		w.resemble(a, right, strong)
		w.resemble(b, left, strong)
	case op == syntax.Mod && known && k == strKind:
	case op == syntax.Mult:
		a.suggest(likely, intKind)
		b.suggest(likely, intKind)
	case op == syntax.Sub || op == syntax.BitAnd || op == syntax.BitOr || op == syntax.BitXor:
		a.suggest(strong, intKind, setKind)
		b.suggest(strong, intKind, setKind)
	default:
		a.suggest(strong, intKind)
		b.suggest(strong, intKind)
	}
}

func (w *walker) compare(left syntax.Expr, op syntax.Operator, right syntax.Expr) {
	a, b := w.useOf(left), w.useOf(right)
	switch op {
	case syntax.Is, syntax.IsNot:
		if a != nil && isNone(right) {
			a.testedForNone = true
		}
	case syntax.In, syntax.NotIn:
		w.member(left, right)
	case syntax.Eq, syntax.NotEq:
		w.resemble(a, right, likely)
		w.resemble(b, left, likely)
	default:
		w.resemble(a, right, strong)
		w.resemble(b, left, strong)
	}
}

func (w *walker) member(item, container syntax.Expr) {
	u, in := w.useOf(item), w.useOf(container)
	in.suggest(strong, containers...)
	if _, isText := syntax.StringOf(item); isText {
		in.suggest(weak, strKind)
	}
	if in != nil && (in.score[dictKind] > in.score[listKind] || slices.Contains(in.stored, dictKind)) {
		w.resemble(in.Key(), item, likely)
	} else {
		w.resemble(in.Item(), item, likely)
	}
	var options []syntax.Expr
	switch container := container.(type) {
	case *syntax.Tuple:
		options = container.Elts
	case *syntax.List:
		options = container.Elts
	case *syntax.Set:
		options = container.Elts
	case *syntax.Constant:
		options = []syntax.Expr{&syntax.Constant{Value: syntax.Str("c")}}
	}
	for _, option := range options {
		w.resemble(u, option, likely)
	}
}

func (w *walker) subscript(e *syntax.Subscript) {
	u := w.useOf(e.Value)
	if e.Ctx != syntax.Load {
		u.suggest(strong, listKind, dictKind)
	}
	if bounds, sliced := e.Slice.(*syntax.Slice); sliced {
		u.suggest(strong, listKind, strKind)
		for _, bound := range []syntax.Expr{bounds.Lower, bounds.Upper, bounds.Step} {
			w.useOf(bound).suggest(strong, intKind)
		}
		return
	}
	u.suggest(strong, listKind, strKind, dictKind)
	if k, known := w.kindOf(e.Slice); known && k != intKind {
		u.suggest(4*strong, dictKind)
	}
	if e.Ctx == syntax.Store && w.isField(e) {
		w.store(u.Key(), e.Slice)
	} else {
		w.resemble(u.Key(), e.Slice, likely)
	}
}

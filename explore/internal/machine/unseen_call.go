package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// call makes up the result of a call: of unseen code, or of seen code that could do nothing with a made-up argument.
func (u use) call(callee object.Value, args []object.Value, keywords []string) object.Value {
	m, c := u.m, u.m.Context
	function := unseen.Of(c, callee)
	if def := u.decorated(); def != nil {
		return u.decorate(callee, args[0], def)
	}
	if function == nil && !u.deep && isBuiltin(callee) && !slices.ContainsFunc(args, isCode) {
		return u.pureCall(callee, args)
	}
	var traits unseen.Traits
	if function != nil {
		u.made, traits = function, unseen.TraitsOf(function)
	}
	if traits.Def != nil && traits.Def == m.unseen.entry {
		return &object.TailCall{Function: m.Unhidden(callee), Args: args, Keywords: keywords}
	}
	name, key := u.describe(callee)
	keys := []any{key, keywords}
	texts, given := make([]string, len(args)), make([]object.Part, len(args))
	for at, arg := range args {
		texts[at], key = u.describe(arg)
		keys = append(keys, key)
		if given[at].Value = arg; at >= len(args)-len(keywords) {
			given[at].Name = keywords[at-len(args)+len(keywords)]
			texts[at] = given[at].Name + "=" + texts[at]
		}
	}
	change := u.changes()
	change.IsGiven = function != nil || u.deep
	for _, v := range append([]object.Value{traits.Receiver, traits.Wraps}, args...) {
		change.Reach(v)
	}
	if method, ok := callee.(*object.Method); ok && isBuiltin(method.Function) {
		change.Replace(method.Self)
	} else if function == nil {
		change.Reach(callee)
	}
	if class, ok := callee.(*object.Type); function == nil && !u.deep && (change.MetCode || ok && class.Body() != nil) {
		m.meet(u.made, "this call is given a made-up value, and the code that it would run is not checked here")
	} else if change.MetCode && change.CallsBack {
		m.meet(u.made, name+" may run code of yours that it has been given, which is not checked here")
	}
	if function != nil || u.deep {
		m.state.unseen.kept.Reach(change)
		u.keep(args...)
		m.state.unseen.called, m.state.unseen.calledAt = change.By, m.state.unseen.calls
	}
	result := unseen.New(u.made.Module, name+"("+strings.Join(texts, ", ")+")", change.By.Key, unseen.Traits{Call: unseen.Hash(keys...), Judges: u.isCondition() && u.givesVariable()})
	result.Given = given
	if traits.Exits || !u.canAnswer() {
		return result.Value()
	}
	if function != nil && u.discardsResult() && u.mayBeGuard(name) {
		m.state.unseen.doubt = result
	}
	raises, draw := object.None, object.None
	if u.mayBeHandled() && !m.Options.Trust.Covers(u.made.Module) {
		raises = unseen.New(result.Module, result.Text+" raises", unseen.Hash(result.Key, "raises"), unseen.Traits{Test: unseen.Unrelated}).Value()
	}
	if function != nil || u.deep {
		declared := m.declaredByStub(traits.Path)
		if function == nil {
			declared = m.declaredBySource(callee)
		}
		if declared.Class != "" {
			result = unseen.With(result, func(t *unseen.Traits) { t.Path = declared.Class })
		} else if declared.Shape == nil {
			declared = u.declaredByReceiver(false)
		}
		draw = u.draw(result, declared)
	}
	return c.Defer("unseen_call", result.Value(), raises, draw)
}

// discardsResult reports whether the instruction is the last of an expression statement.
func (u use) discardsResult() bool {
	return u.f.PC == statementAt(u.f).End-1 && int(u.in.Dst) >= len(u.f.Code.Variables) || u.in.Dst == ir.NoReg
}

func (u use) spreadCall(parts []object.Value) object.Value {
	c := u.m.Context
	args, keywords := []object.Value{parts[1]}, []string(nil)
	if positional, ok := parts[1].(*object.Tuple); ok {
		if items, listed := positional.Listed(); listed {
			args = slices.Clone(items)
		}
	}
	if named, ok := parts[2].(*object.Dict); ok && !c.Poisoned(named) {
		for key, value := range object.ListedEntries(c, named) {
			if name, ok := key.(*object.Str); ok && name.IsConcrete() {
				args, keywords = append(args, value), append(keywords, name.Name())
			}
		}
	}
	if made := unseen.Of(c, parts[0]); made != nil && unseen.TraitsOf(made).Def != nil && unseen.TraitsOf(made).Def == u.m.unseen.entry {
		return object.Call(c.Helper("call_spread"), u.m.Unhidden(parts[0]), parts[1], parts[2])
	}
	return u.call(parts[0], args, keywords)
}

// isBuiltin reports whether a callee is a builtin function, class or method.
func isBuiltin(callee object.Value) bool {
	switch callee := callee.(type) {
	case *object.Function:
		return callee.Code.Module.Origin == object.RuntimeModule && callee.Code.Name != "setattr" && callee.Code.Name != "delattr"
	case *object.Type:
		return callee.IsLibrary()
	case *object.Method, *object.Instance, *object.Opaque:
		return false
	}
	return true
}

// isCode reports whether an argument may run code of the program's, or be used up.
func isCode(v object.Value) bool {
	switch v := v.(type) {
	case *object.Function:
		return v.Code.Module.HasUserLines()
	case *object.Generator, *object.Method, *object.SequenceIterator:
		return true
	}
	return false
}

// pureCall is a call of a builtin that changes nothing, such as len or isinstance.
func (u use) pureCall(callee object.Value, args []object.Value) object.Value {
	if callee == object.BoolType && len(args) == 1 {
		return u.subject(args[0]).Value()
	}
	test := unseen.Other
	if callee == u.m.Context.Builtin("isinstance") {
		test = unseen.Identity
	}
	made := u.computed(test, "%s("+placeholders(len(args))+")", append([]object.Value{callee}, args...)...)
	if test == unseen.Identity && unseen.Of(u.m.Context, args[0]) == nil {
		made = unseen.With(made, func(t *unseen.Traits) { t.Judges = true })
	}
	if callee == u.m.Context.Builtin("next") || callee == u.m.Context.Builtin("getattr") {
		return part(unseen.New(made.Module, made.Text, u.changes().By.Key, unseen.Traits{}), unseen.Traits{})
	}
	return made.Value()
}

// decorated returns the code of the def or class whose decorator the instruction applies, or nil.
func (u use) decorated() *ir.Function {
	code, value := u.f.Code, u.in.Dst
	for pc := u.f.PC; pc >= 0; pc-- {
		switch in := &code.Code[pc]; {
		case in.Op == ir.Call && len(in.Args) == 1 && in.Args[0] == value && in.Dst == value && int(value) >= len(code.Variables):
		case pc == u.f.PC || in.Dst != value:
			return nil
		case in.Op == ir.MakeFunction && code.Functions[in.N].Kind == ir.Def:
			return code.Functions[in.N]
		case in.Op == ir.Runtime && ir.Helper(in.N) == ir.BuildClass:
			return code.Function
		default:
			return nil
		}
	}
	return nil
}

// decorate keeps a class, which the decorator may have added to. A function becomes a made-up value,
// through which only the call of an entry point goes.
func (u use) decorate(decorator, given object.Value, def *ir.Function) object.Value {
	text, _ := u.describe(decorator)
	made := unseen.New(u.made.Module, text, u.changes().By.Key, unseen.Traits{NotNone: true})
	if class, ok := given.(*object.Type); ok {
		return u.m.Context.Defer("decorate_unseen_class", class, made.Value())
	}
	if inner := unseen.Of(u.m.Context, given); inner != nil && unseen.TraitsOf(inner).Wraps != nil {
		given = unseen.TraitsOf(inner).Wraps
	}
	return unseen.With(made, func(t *unseen.Traits) { t.Wraps, t.Def = given, def }).Value()
}

// Unhidden returns what calls the function within a callee that an unseen decorator has given. Any other is returned as it is.
func (m *Machine) Unhidden(callee object.Value) object.Value {
	made, ok := callee.(*object.Opaque)
	if !ok || made.MadeUp == nil || unseen.TraitsOf(made.MadeUp).Wraps == nil {
		return callee
	}
	return &object.Method{Function: m.Context.Helper("call_decorated"), Self: object.NewPair(made, unseen.TraitsOf(made.MadeUp).Wraps)}
}

// Unhide lets calls reach the function of a def through its unseen decorators, as it is the entry point.
func (m *Machine) Unhide(def *ir.Function) { m.unseen.entry = def }

// mayBeHandled reports whether the program would see an exception of the instruction's.
func (u use) mayBeHandled() bool {
	for f := u.f; f != nil; f = f.Parent {
		if f.Code.Module.HasExactFrames() && f.Instr().Handler != ir.NoHandler {
			return true
		}
	}
	return false
}

// draw returns a function that gives any value of a declared type, or None if nothing is declared.
func (u use) draw(result *object.MadeUp, declared unseen.Declaration) object.Value {
	present := unseen.With(result, func(t *unseen.Traits) { t.NotNone = true }).Value()
	var give object.NativeFunc
	switch {
	case !u.canAnswer():
		return object.None
	case declared.Shape != nil:
		give = func(*object.Context, []object.Value) object.Value { return u.m.choose(declared.Shape, Outside) }
	case declared.Optional:
		give = func(c *object.Context, _ []object.Value) object.Value { return c.Defer("unseen_or_none", present) }
	case declared.NotNone:
		give = func(*object.Context, []object.Value) object.Value { return present }
	default:
		return object.None
	}
	return object.NewNative("draw()", give)
}

// declaredByReceiver reads the annotation of the variable or the result that receives the value of the
// instruction, which is a call or the end of an await.
func (u use) declaredByReceiver(awaits bool) unseen.Declaration {
	site := unseen.Site{Code: u.f.Code.Function, PC: u.f.PC}
	declared, known := u.m.unseen.declared[site]
	if found := u.m.Importer.sources[u.f.Code.Module]; !known && found != nil && found.source != nil {
		statement := statementAt(u.f)
		annotation, value := unseen.Receiver(found.source.Syntax, statement.Line)
		if value != nil && isOutermost(value, u.f.Code.Code[statement.Start:u.f.PC+1], awaits) {
			declared = unseen.Read(annotation)
		}
		if u.m.unseen.declared == nil {
			u.m.unseen.declared = map[unseen.Site]unseen.Declaration{}
		}
		u.m.unseen.declared[site] = declared
	}
	return declared
}

// statementAt returns the innermost statement around a frame's instruction.
func statementAt(f *Frame) (found ir.Statement) {
	for _, statement := range f.Code.Statements {
		if statement.Start <= f.PC && f.PC < statement.End && statement.Start >= found.Start {
			found = statement
		}
	}
	return found
}

// isOutermost reports whether an expression is a call, or an await, and some code runs the last of those that it holds.
func isOutermost(value syntax.Expr, code []ir.Instr, awaits bool) bool {
	counts := func(node syntax.Node) bool {
		_, isCall := node.(*syntax.Call)
		_, isAwait := node.(*syntax.Await)
		return isCall && !awaits || isAwait && awaits
	}
	left := 0
	syntax.Inspect(value, func(node syntax.Node) bool {
		if counts(node) {
			left++
		}
		_, isLambda := node.(*syntax.Lambda)
		return !isLambda
	})
	for _, in := range code {
		isHelper := func(helper ir.Helper) bool { return in.Op == ir.Runtime && ir.Helper(in.N) == helper }
		if awaits && isHelper(ir.Awaiter) || !awaits && (in.Op == ir.Call || isHelper(ir.CallSpread)) {
			left--
		}
	}
	return counts(value) && left == 0
}

// declaredBySource reads the annotation of the result of an installed package's function.
func (m *Machine) declaredBySource(callee object.Value) (declared unseen.Declaration) {
	if method, ok := callee.(*object.Method); ok {
		callee = method.Function
	}
	if f, ok := callee.(*object.Function); ok && m.packageOf(f.Code.Module) != "" && m.Importer.sources[f.Code.Module].source != nil {
		declared = unseen.InStub(m.Importer.sources[f.Code.Module].source.Syntax.Body, strings.Split(f.Code.QualifiedName, "."))
		declared.Class = ""
	}
	return declared
}

// declaredByStub reads what a .pyi file declares of a call of a dotted name. The result's Class is dotted too.
func (m *Machine) declaredByStub(path string) (declared unseen.Declaration) {
	names := strings.Split(path, ".")
	for n := len(names) - 1; n > 0; n-- {
		module := strings.Join(names[:n], ".")
		if stub := m.state.finder.StubOf(module); stub != nil {
			if declared = unseen.InStub(stub.Body, names[n:]); declared.Class != "" {
				declared.Class = module + "." + declared.Class
			}
			break
		}
	}
	return declared
}

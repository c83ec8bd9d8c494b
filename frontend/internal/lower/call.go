package lower

import (
	"slices"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

func (b *builder) call(e *syntax.Call, want ir.Reg) ir.Reg {
	if name := b.readerOfLocals(e); name != "" {
		return b.callWithLocals(e, name, want)
	}
	base := b.top
	function := b.operand(e.Func)
	if slices.ContainsFunc(e.Args, isStarred) || slices.ContainsFunc(e.Keywords, isSpreadKeyword) {
		args, keywords := b.spreadArguments(e.Args, e.Keywords)
		return b.runtime(ir.CallSpread, b.result(base, want), function, args, keywords)
	}
	args := b.operands(e.Args)
	var names []string
	for _, keyword := range e.Keywords {
		args, names = append(args, b.operand(keyword.Value)), append(names, keyword.Arg)
	}
	if len(args) == 0 {
		args = b.superArguments(e.Func)
	}
	dst := b.result(base, want)
	instr := b.emit(ir.Call, dst, function)
	instr.Args, instr.Names = args, names
	if method, ok := e.Func.(*syntax.Attribute); ok && !b.isImported(method.Value) {
		instr.Line = b.lineOf(method.EndLine)
	}
	return dst
}

// isImported reports whether e names an import. CPython puts a call on any other object at the method's line.
func (b *builder) isImported(e syntax.Expr) bool {
	name, ok := e.(*syntax.Name)
	return ok && b.Scopes.Module.Imports(name.ID)
}

func (b *builder) callWith(dst, function ir.Reg, args ...ir.Reg) ir.Reg {
	b.emit(ir.Call, dst, function).Args = args
	return dst
}

// superArguments returns the class and the instance that a `super()` in a method stands for, and else nil.
func (b *builder) superArguments(function syntax.Expr) []ir.Reg {
	name, ok := function.(*syntax.Name)
	if !ok || name.ID != "super" || b.fn.Kind == ir.ClassBody || b.fn.Signature.Positional == 0 {
		return nil
	}
	class := b.scope.Lookup("__class__").Variable
	if class == nil || b.scope.Lookup("super").Variable != nil || b.Scopes.Module.Binds("super") {
		return nil
	}
	return []ir.Reg{b.loadVariable(class, noReg), b.loadVariable(b.scope.Frame.Variables[0], noReg)}
}

// spreadArguments returns the tuple of the positional arguments, and the dict of the others or None.
func (b *builder) spreadArguments(args []syntax.Expr, keywords []*syntax.Keyword) (tuple, dict ir.Reg) {
	if len(args) != 1 || !isStarred(args[0]) {
		return b.tuple(args, noReg), b.keywords(keywords)
	}
	// CPython iterates over a lone starred argument only after it has evaluated the keywords.
	iterable := b.operand(args[0].(*syntax.Starred).Value)
	dict = b.keywords(keywords)
	list := b.list(nil, noReg)
	b.runtime(ir.ListExtend, noReg, list, iterable)
	return b.runtime(ir.ListToTuple, list, list), dict
}

func isSpreadKeyword(keyword *syntax.Keyword) bool { return keyword.Arg == "" }

// keywords returns the dict of keyword arguments, or None.
func (b *builder) keywords(keywords []*syntax.Keyword) ir.Reg {
	if len(keywords) == 0 {
		return b.constant(nil)
	}
	dict, rest := b.namedKeywords(keywords)
	for base := b.top; len(rest) > 0; b.release(base) {
		var more ir.Reg
		if isSpreadKeyword(rest[0]) {
			more, rest = b.operand(rest[0].Value), rest[1:]
		} else {
			more, rest = b.namedKeywords(rest)
		}
		b.runtime(ir.MergeKeywords, noReg, dict, more)
	}
	return dict
}

// namedKeywords makes a dict of the keywords before the first `**`, and returns the others too.
func (b *builder) namedKeywords(keywords []*syntax.Keyword) (ir.Reg, []*syntax.Keyword) {
	n := slices.IndexFunc(keywords, isSpreadKeyword)
	if n < 0 {
		n = len(keywords)
	}
	base := b.top
	var pairs []ir.Reg
	for _, keyword := range keywords[:n] {
		pairs = append(pairs, b.str(keyword.Arg), b.operand(keyword.Value))
	}
	return b.runtime(ir.MakeDict, b.result(base, noReg), pairs...), keywords[n:]
}

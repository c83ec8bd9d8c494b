package lower

import (
	"strings"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// body lowers the statements of a def, a class or a module, and keeps its docstring.
func (b *builder) body(statements []syntax.Stmt) {
	if literal := scope.Docstring(statements); literal != nil {
		b.fn.Doc = append(ir.Str{}, literal.Value.(syntax.Str)...)
		if b.TrimsDocstrings {
			b.fn.Doc = trimmed(b.fn.Doc)
		}
		statements = statements[1:]
		if b.fn.Kind != ir.Def {
			b.storeImplicit("__doc__", b.constant(b.fn.Doc))
		}
	}
	b.statements(statements)
}

// namespace lowers the body of a class or a module.
func (b *builder) namespace(statements []syntax.Stmt) {
	if b.scope.HasAnnotations && !b.SkipAnnotations {
		base := b.top
		b.storeImplicit("__annotations__", b.runtime(ir.MakeDict, b.temp()))
		b.release(base)
	}
	b.body(statements)
}

func (b *builder) statements(statements []syntax.Stmt) {
	b.depth++
	for _, s := range statements {
		switch s.(type) {
		case *syntax.Global, *syntax.Nonlocal:
			continue
		}
		b.at(s)
		base, index := b.top, len(b.fn.Statements)
		b.fn.Statements = append(b.fn.Statements, ir.Statement{
			Line: b.line, Text: statementText(b.Text, s), Kind: statementKind(s), Start: b.pc(), TopLevel: b.depth == 1,
		})
		b.mark(index)
		b.statement(s)
		b.fn.Statements[index].End = b.pc()
		b.release(base)
	}
	b.depth--
}

func (b *builder) mark(statement int) {
	instr := b.emit(ir.Mark, noReg)
	instr.N, instr.Line = int32(statement), b.fn.Statements[statement].Line
}

func statementKind(s syntax.Stmt) ir.StatementKind {
	switch s.(type) {
	case *syntax.Break:
		return ir.BreakStatement
	case *syntax.Continue:
		return ir.ContinueStatement
	case *syntax.Return:
		return ir.ReturnStatement
	case *syntax.Assert:
		return ir.AssertStatement
	case *syntax.Raise:
		return ir.RaisingStatement
	case *syntax.If:
		return ir.IfStatement
	case *syntax.FunctionDef:
		return ir.DefStatement
	case *syntax.ClassDef:
		return ir.ClassStatement
	case *syntax.While, *syntax.For, *syntax.With, *syntax.Try, *syntax.Match:
		return ir.BlockStatement
	}
	return ir.PlainStatement
}

func (b *builder) statement(s syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.ExprStmt:
		b.operand(s.Value)
	case *syntax.Assign:
		b.assignStatement(s.Targets, s.Value)
	case *syntax.AugAssign:
		b.augAssign(s)
	case *syntax.AnnAssign:
		b.annAssign(s)
	case *syntax.Delete:
		b.delete(s.Targets)
	case *syntax.FunctionDef:
		b.functionDef(s)
	case *syntax.ClassDef:
		b.classDef(s)
	case *syntax.TypeAlias:
		b.typeAlias(s)
	case *syntax.Import:
		for _, alias := range s.Names {
			b.importModule(alias)
		}
	case *syntax.ImportFrom:
		b.importFrom(s)
	default:
		b.control(s)
	}
}

func (b *builder) control(s syntax.Stmt) {
	switch s := s.(type) {
	case *syntax.If:
		b.ifStatement(s)
	case *syntax.While:
		b.while(s)
	case *syntax.For:
		b.forLoop(s)
	case *syntax.Match:
		b.match(s)
	case *syntax.Try:
		b.try(s)
	case *syntax.With:
		b.with(s, s.Items)
	case *syntax.Return:
		b.exit(byReturn, b.operand(s.Value))
	case *syntax.Break:
		b.exit(byBreak, noReg)
	case *syntax.Continue:
		b.exit(byContinue, noReg)
	case *syntax.Raise:
		if s.Exc == nil {
			b.raise(ir.RaiseBare)
		} else {
			b.raise(ir.RaiseStatement, b.operand(s.Exc), b.optional(s.Cause))
		}
	case *syntax.Assert:
		b.assert(s)
	}
}

// optional evaluates an expression that may be left out, and is then noReg.
func (b *builder) optional(e syntax.Expr) ir.Reg {
	if e == nil {
		return noReg
	}
	return b.operand(e)
}

func (b *builder) raise(kind ir.RaiseKind, operands ...ir.Reg) {
	b.emit(ir.Raise, noReg, operands...).N = int32(kind)
}

func (b *builder) ifStatement(s *syntax.If) {
	if len(s.Orelse) > 0 {
		b.choose(s.Test, func() { b.statements(s.Body) }, func() { b.statements(s.Orelse) })
		return
	}
	end := b.newLabel()
	b.jumpIf(s.Test, false, end)
	b.statements(s.Body)
	b.place(end)
}

func (b *builder) assert(s *syntax.Assert) {
	broken, end := b.preferredLabel(), b.newLabel()
	b.jumpIf(s.Test, false, broken)
	b.jump(end)
	b.place(broken)
	b.raise(ir.RaiseAssertion, b.optional(s.Msg))
	b.place(end)
}

func (b *builder) importModule(alias *syntax.Alias) {
	defer b.release(b.top)
	parts, module := strings.Split(alias.Name, "."), b.temp()
	if len(parts) > 1 {
		b.runtime(ir.ImportModule, noReg, b.str(alias.Name), b.integer(0))
	}
	b.runtime(ir.ImportModule, module, b.str(b.scope.Mangle(parts[0])), b.integer(0))
	if alias.Asname != "" {
		for _, part := range parts[1:] {
			b.runtime(ir.ImportName, module, module, b.str(part))
		}
	}
	b.store(alias.Bound(), module)
}

func (b *builder) importFrom(s *syntax.ImportFrom) {
	module := b.runtime(ir.ImportModule, b.temp(), b.str(b.scope.Mangle(s.Module)), b.integer(s.Level))
	value := b.temp()
	for _, alias := range s.Names {
		if alias.Name == "*" && b.isDynamic() {
			b.unsupported("`import *` in the text of exec()")
			continue
		}
		if alias.Name == "*" {
			b.runtime(ir.ImportAll, noReg, module)
			continue
		}
		b.runtime(ir.ImportName, value, module, b.str(b.scope.Mangle(alias.Name)))
		b.store(alias.Bound(), value)
	}
}

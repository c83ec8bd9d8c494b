package machine

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// A run takes place in a world in which the import has succeeded, so `if not TOKEN: raise ...` at the top of
// a module rules out some worlds. Such a guard is postponed like an assignment, and computed when a run reads
// what it tests. Any other skipped statement that may stop the import, or change the world, makes the names that
// it mentions unsure: a failure after a call of the world on one of those is not reported.

var (
	exits       = []string{"exit", "_exit", "quit", "abort"}
	worldWrites = []string{"write", "writelines", "write_text", "write_bytes", "dump", "touch", "copyfile", "putenv"}
)

// mention is what a skipped statement, and the code that it may run, speak of.
type mention struct {
	texts         []string // which may name variables and files
	stops, writes bool
	moves         bool // to another working folder
}

func (found *mention) scan(function *ir.Function, code []ir.Instr) {
	setsItem, namesEnvironment := false, false
	for at := range code {
		in := &code[at]
		found.stops = found.stops || in.Op == ir.Raise && ir.RaiseKind(in.N) != ir.RaiseAgain || slices.Contains(exits, in.Name)
		found.moves = found.moves || in.Name == "chdir" || in.Name == "fchdir"
		found.writes = found.writes || slices.Contains(worldWrites, in.Name)
		setsItem, namesEnvironment = setsItem || in.Op == ir.SetItem || in.Name == "update", namesEnvironment || in.Name == "environ"
		for _, r := range append([]ir.Reg{in.A, in.B}, in.Args...) {
			if r == ir.NoReg || !r.IsConstant() {
				continue
			}
			if text, ok := function.Constants[^r].(ir.Str); ok {
				found.texts = append(found.texts, string(text))
			}
		}
	}
	found.writes = found.writes || setsItem && namesEnvironment
}

// mentionOf sums up a statement whose effects have been scanned, and reports whether it depends on the world.
func (m *Machine) mentionOf(code *object.Code, statement ir.Statement, e *effects) (found mention, isOfWorld bool) {
	found.scan(code.Function, code.Code[statement.Start:statement.End])
	for seen := range e.seen {
		switch v := seen.(type) {
		case *object.Function:
			if v.Code.Module.HasUserLines() {
				found.scan(v.Code.Function, v.Code.Code)
			}
		case *object.Str:
			if v.IsConcrete() {
				found.texts = append(found.texts, v.Name())
			}
		case *object.Opaque:
			texts, known := m.postponed.textsByCause[v.Root]
			found.texts, isOfWorld = append(found.texts, texts...), isOfWorld || known
		}
	}
	slices.Sort(found.texts)
	found.texts = slices.Compact(found.texts)
	return found, isOfWorld || m.postponed.metWorld
}

// remember keeps the texts of a statement for those that read the names which it leaves opaque.
func (all *postponements) remember(cause object.Cause, texts []string) {
	if all.textsByCause == nil {
		all.textsByCause = map[string][]string{}
	}
	all.textsByCause[cause.Root] = append(all.textsByCause[cause.Root], texts...)
}

// constrainWorld notes what a skipped statement of the user's may have ruled out, or brought about.
func (m *Machine) constrainWorld(code *object.Code, statement ir.Statement, e *effects, cause object.Cause, where string) {
	if !code.Module.HasUserLines() {
		return
	}
	all := &m.postponed
	found, isOfWorld := m.mentionOf(code, statement, e)
	if found.moves {
		found.texts, found.writes = append(found.texts, "."), true
	} else if !isOfWorld {
		return
	}
	if all.remember(cause, found.texts); !found.writes && (!found.stops || m.postponeGuard(code, statement)) {
		return
	}
	if all.unsure == nil {
		all.unsure = map[string]string{}
	}
	for _, text := range found.texts {
		all.unsure[path.Base(text)] = where
	}
}

// postponeGuard postpones a statement that only tests the world, and reports whether it is one.
func (m *Machine) postponeGuard(code *object.Code, statement ir.Statement) bool {
	source := m.Importer.sources[code.Module].source
	at := slices.IndexFunc(source.Syntax.Body, func(s syntax.Stmt) bool { return s.Pos().Line == statement.Line })
	if at < 0 || !statement.TopLevel || at+1 < len(source.Syntax.Body) && source.Syntax.Body[at+1].Pos().Line == statement.Line {
		return false
	}
	template, test := guardOf(source.Syntax.Body[at])
	if test == nil {
		return false
	}
	for _, inner := range code.Statements {
		if statement.Start < inner.Start && inner.Start < statement.End {
			statement.End = inner.Start // the branch that is taken is never run
		}
	}
	scan := &purity{m: m, seen: map[*ir.Function]bool{}}
	text := fmt.Sprintf(template, source.Text[test.Pos().Start:test.Pos().End]+"\n")
	if strings.Contains(text, ":=") || !scan.instructions(code.Module, code.Function, code.Code[statement.Start:statement.End]) || scan.mayBeCut {
		return false
	}
	compute := m.compileLate(code.Module, statement.Line, text)
	if compute != nil {
		guard := m.postponed.add(code.Module, statement.Line, scan)
		guard.compute, guard.isGuard = compute, true
	}
	return compute != nil
}

// guardOf returns an expression of a statement, and the template that makes it true if the import gets past that.
func guardOf(statement syntax.Stmt) (template string, test syntax.Expr) {
	switch s := statement.(type) {
	case *syntax.Assert:
		return "(%s)", s.Test
	case *syntax.ExprStmt:
		return "[%s]", s.Value
	case *syntax.If:
		if len(s.Orelse) == 0 && stopsImport(s.Body[len(s.Body)-1]) {
			return "not (%s)", s.Test
		}
	}
	return "", nil
}

func stopsImport(statement syntax.Stmt) bool {
	if s, ok := statement.(*syntax.ExprStmt); ok {
		if call, ok := s.Value.(*syntax.Call); ok {
			switch callee := call.Func.(type) {
			case *syntax.Name:
				return slices.Contains(exits, callee.ID)
			case *syntax.Attribute:
				return slices.Contains(exits, callee.Attr)
			}
		}
	}
	_, raises := statement.(*syntax.Raise)
	return raises
}

// statementsOn lists the postponed statements that may rule out values of a subject: the result of another,
// which is given by its order, or the variable or the file of a name.
func (m *Machine) statementsOn(_ *object.Context, args []object.Value) object.Value {
	concerns := func(p *postponement) bool {
		if name, ok := args[0].(*object.Str); ok {
			return name.IsConcrete() && slices.Contains(p.texts, name.Name())
		}
		return slices.ContainsFunc(p.reads, func(read globalRead) bool {
			opaque, _ := read.value.(*object.Opaque)
			return m.postponed.byValue[opaque] != nil && object.Int(m.postponed.byValue[opaque].order) == args[0]
		})
	}
	var found []object.Value
	for _, p := range m.postponed.ordered {
		switch {
		case p.mayBeCut || m.state.phase == importing || !concerns(p):
		case m.isComputable(p):
			found = append(found, object.NewTuple(object.Int(p.order), object.Bool(p.isGuard), p.compute))
		case p.isGuard:
			return object.NotModelled("the test at line %d of the import, whose operands have changed since,", p.line)
		}
	}
	return object.NewTuple(found...)
}

// judgeWorld takes back the failure of a path that has ended, if the import may rule out its world.
func (m *Machine) judgeWorld(s *State) {
	if s.Status != Broken && (s.Status != Raised || s.Deliberate) {
		return
	}
	for _, call := range s.outside.all() {
		if where, isUnsure := m.postponed.unsure[path.Base(call.subject)]; isUnsure && call.subject != "" {
			why := fmt.Sprintf("%s here rests on %q, which %s may have tested or changed", s.FindingKind(), call.subject, where)
			s.Outcome = Outcome{Status: Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, File: s.File, Line: s.Line}
			return
		}
	}
}

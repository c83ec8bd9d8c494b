package machine

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// skipImportStatement goes on after a statement at the top level of an imported module that was cut.
// The names that the statement binds, and the objects that it may change, become opaque.
func (m *Machine) skipImportStatement(cut object.Cut) bool {
	s := m.state
	if cut.Kind != object.Unmodelled && cut.Kind != object.TooLarge {
		return false
	}
	f := s.Frame
	for f != nil && (f.Code.Kind != ir.ModuleBody || !f.Code.Module.MaySkipStatements()) {
		f = f.Parent
	}
	if f == nil || m.Importer.sources[f.Code.Module].isEntry || m.Context.Poisoned(f.Code.Module) {
		return false
	}
	if m.skipClassMember(f, cut) || m.skipAnnotationStore(f) {
		return true
	}
	statement, ok := statementToSkip(f)
	if !ok {
		return false
	}
	where := fmt.Sprintf("line %d of %s", statement.Line, filepath.Base(f.Code.File))
	if m.postponeGlobal(f.Code, statement, m.skippedIn(f.Code.Module, cut, where)) {
		s.Frame = s.Own(f)
		s.Frame.PC, s.Frame.pending = statement.End, nil
		return true
	}
	effects := &effects{m: m, home: f.Code.Module, seen: map[any]bool{}}
	if m.Try(s, func() { effects.scanStatement(f.Code, statement) }) != nil {
		s.cutOff(object.Cut{Kind: object.TooLarge, Why: "what " + where + " may change is too large to follow"})
		return true
	}
	m.constrainWorld(f.Code, statement, effects, m.skippedIn(f.Code.Module, cut, where), where)
	effects.poison(where, m.skippedIn(f.Code.Module, cut, where))
	m.noteSkipped(f.Code.Module, statement.Line, cmp.Or(cut.Root, cut.Why))
	found := m.Importer.sources[f.Code.Module]
	skipped := map[int32]string{}
	maps.Copy(skipped, found.skipped)
	skipped[statement.Line], found.skipped = cmp.Or(cut.Root, cut.Why), skipped
	s.Frame = s.Own(f)
	s.Frame.PC, s.Frame.pending = statement.End, nil
	return true
}

// skipAnnotationStore goes past a store into a module's __annotations__, which an earlier skipped statement has poisoned.
// The variable keeps its value.
func (m *Machine) skipAnnotationStore(f *Frame) bool {
	in := f.Instr()
	if f != m.state.Frame || in.Op != ir.SetItem {
		return false
	}
	annotations, ok := f.peek(in.A).(*object.Dict)
	if !ok || !m.Context.Poisoned(annotations) || f.Code.Module.Get(m.Context, "__annotations__") != annotations {
		return false
	}
	f.PC++
	return true
}

// statementToSkip returns the innermost statement around a module's PC that lies in nothing but `if` statements.
// In a loop or a `try`, how one statement ends decides what else runs.
func statementToSkip(f *Frame) (found ir.Statement, ok bool) {
	var around []ir.Statement
	for _, statement := range f.Code.Statements {
		if statement.Start <= f.PC && f.PC < statement.End {
			around = append(around, statement)
		}
	}
	slices.SortStableFunc(around, func(a, b ir.Statement) int { return cmp.Or(cmp.Compare(a.Start, b.Start), cmp.Compare(b.End, a.End)) })
	for _, statement := range around {
		if ok && statement.Kind == ir.RaisingStatement {
			break
		}
		if found, ok = statement, true; statement.Kind != ir.IfStatement {
			break
		}
	}
	return found, ok
}

// causeOfSkip keeps the first cause of a chain, since mending that mends the rest.
func causeOfSkip(cut object.Cut, where string) object.Cause {
	return object.Cause{Stage: object.Importing, Root: cmp.Or(cut.Root, cut.Why+" at "+where)}
}

// noteSkipped keeps one assumption for each module, with the cause of its first skipped line alone.
// The standard library needs none, as it keeps to itself.
func (m *Machine) noteSkipped(module *object.Module, line int32, why string) {
	if module.IsStandard() {
		return
	}
	if !module.HasUserLines() {
		top, _, _ := strings.Cut(module.Name, ".")
		m.Note("what was skipped in the import of " + top + " ends normally, and patches no class or module through an opaque call")
		return
	}
	opening := "the top-level statements of " + module.Name + " that were skipped end normally, and patch no class or module through an import, an opaque call or a method of their own: "
	mention := fmt.Sprintf("line %d", line)
	switch at := slices.IndexFunc(m.Notes, func(note string) bool { return strings.HasPrefix(note, opening) }); {
	case at < 0:
		m.Note(opening + mention + " (" + why + ")")
	case !strings.HasPrefix(m.Notes[at], opening+mention+" ") && !strings.Contains(m.Notes[at]+",", ", "+mention+","):
		m.Notes[at] += ", " + mention
	}
}

package machine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// skipImportStatement goes on after a top-level statement of an imported module that was cut.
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
	if m.skipClassMember(f, cut) {
		return true
	}
	for _, statement := range f.Code.Statements {
		if statement.TopLevel && statement.Start <= f.PC && f.PC < statement.End {
			where := fmt.Sprintf("line %d of %s", statement.Line, filepath.Base(f.Code.File))
			effects := &effects{m: m, seen: map[any]bool{}}
			if m.Try(s, func() { effects.scanStatement(f.Code, statement) }) != nil {
				s.cutOff(object.Cut{Kind: object.TooLarge, Why: "what " + where + " may change is too large to follow"})
				return true
			}
			cause := causeOfSkip(cut, where)
			effects.poison(where, cause)
			m.noteSkipped(f.Code.Module.Name, statement.Line, cmp.Or(cut.Root, cut.Why))
			m.Importer.sources[f.Code.Module].skipped[statement.Line] = cmp.Or(cut.Root, cut.Why)
			s.Frame = s.Own(f)
			s.Frame.PC, s.Frame.pending = statement.End, nil
			return true
		}
	}
	return false
}

// causeOfSkip keeps the first cause of a chain, since mending that mends the rest.
func causeOfSkip(cut object.Cut, where string) object.Cause {
	return object.Cause{Stage: object.Importing, Root: cmp.Or(cut.Root, cut.Why+" at "+where)}
}

// noteSkipped keeps one assumption for each module, with the cause of its first skipped line alone.
func (m *Machine) noteSkipped(module string, line int32, why string) {
	opening := "the top-level statements of " + module + " that were skipped end normally, and patch no class or module through an import, an opaque call or a method of their own: "
	mention := fmt.Sprintf("line %d", line)
	switch at := slices.IndexFunc(m.Notes, func(note string) bool { return strings.HasPrefix(note, opening) }); {
	case at < 0:
		m.Note(opening + mention + " (" + why + ")")
	case !strings.HasPrefix(m.Notes[at], opening+mention+" ") && !strings.Contains(m.Notes[at]+",", ", "+mention+","):
		m.Notes[at] += ", " + mention
	}
}

// effects over-approximates what some code may change, from the names that it mentions.
type effects struct {
	m       *Machine
	seen    map[any]bool
	bound   []boundName
	reached []object.Mutable
	// setsAttributes says that the code sets an attribute of something other than `self`.
	setsAttributes bool
	// defersMethods has the functions that class bodies define wait in methods, for a later scan.
	defersMethods bool
	methods       []func()
}

type boundName struct {
	module *object.Module
	name   string
}

// scanStatement takes it that the methods of a class statement patch no class or module, as hardly
// anything calls them while their class is made.
func (e *effects) scanStatement(code *object.Code, statement ir.Statement) {
	e.defersMethods = strings.HasPrefix(statement.Text, "class ")
	e.scan(code.Module, code.Function, statement.Start, statement.End)
	setsAttributes := e.setsAttributes
	e.defersMethods = false
	for _, scanMethod := range e.methods {
		scanMethod()
	}
	e.setsAttributes = setsAttributes
	// Libraries add globals by a bare call, setattr, a decorator or a metaclass, and a block may hold any of them.
	if isCompound := strings.HasSuffix(statement.Text, ":"); isCompound || len(e.bound) == 0 || setsAttributes {
		e.bound = append(e.bound, boundName{code.Module, object.UnknownNames})
	}
}

func (e *effects) scan(module *object.Module, function *ir.Function, from, to int32) {
	e.m.skipRedirections(module, function.Code[from:to])
	for i := range function.Code[from:to] {
		switch in := &function.Code[int(from)+i]; in.Op {
		case ir.StoreGlobal, ir.DeleteGlobal:
			e.bound = append(e.bound, boundName{module, in.Name})
		case ir.LoadGlobal, ir.LoadClassName:
			e.loads(module, in.Name)
		case ir.SetAttr, ir.DeleteAttr:
			e.setsAttributes = e.setsAttributes || in.A != 0 || function.Kind != ir.Def || function.Variables[0] != "self"
		case ir.Runtime:
			if ir.Helper(in.N) == ir.ImportAll {
				e.bound = append(e.bound, boundName{module, object.UnknownNames})
			}
		case ir.MakeFunction:
			if inner := function.Functions[in.N]; e.defersMethods && function.Kind == ir.ClassBody && inner.Kind == ir.Def {
				e.methods = append(e.methods, func() { e.scanWhole(module, inner) })
			} else {
				e.scanWhole(module, inner)
			}
		}
	}
}

func (e *effects) loads(module *object.Module, name string) {
	if e.m.Context.Poisoned(module) {
		return
	}
	v := module.Get(e.m.Context, name)
	switch {
	case v != nil:
		e.reach(v)
	case name == "setattr" || name == "delattr":
		e.setsAttributes = true
	case name == "exec" || name == "globals" || name == "vars" || name == "locals":
		for _, global := range append(module.Names(e.m.Context), object.UnknownNames) {
			e.bound = append(e.bound, boundName{module, global})
		}
	}
}

func (e *effects) scanWhole(module *object.Module, function *ir.Function) {
	if !e.seen[function] {
		e.seen[function] = true
		e.scan(module, function, 0, int32(len(function.Code)))
	}
}

func (e *effects) reach(v object.Value) {
	if e.seen[v] || object.IsImmutable(v) {
		return
	}
	e.seen[v] = true
	switch v := v.(type) {
	case *object.Type:
		if v.IsLibrary() {
			return
		}
	case *object.Module:
		if !v.HasProgramState() {
			return
		}
	case *object.Function:
		if v.Code.Module.HasProgramState() {
			e.scanWhole(v.Code.Module, v.Code.Function)
		}
	}
	if mutable, ok := v.(object.Mutable); ok {
		e.reached = append(e.reached, mutable)
	}
	object.References(e.m.Context, v, e.reach)
}

func (e *effects) poison(where string, cause object.Cause) {
	c := e.m.Context
	for _, b := range e.bound {
		if !c.Poisoned(b.module) {
			b.module.Set(c, b.name, &object.Opaque{What: b.name, Cause: cause})
		}
	}
	for _, mutable := range e.reached {
		switch v := mutable.(type) {
		case *object.Function:
			if !e.setsAttributes || !v.Code.Module.HasProgramState() {
				continue
			}
		case *object.Type, *object.Module:
			if !e.setsAttributes {
				continue
			}
		}
		c.Poison(mutable, object.Cut{Kind: object.Unmodelled, Why: cause.Root + ", so " + where + " may have changed this object", Cause: cause})
	}
}

package machine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// A run starts from the heap as the import leaves it, so whatever it finds can really happen. But other
// calls may have come first. Once a symbolic run has read what some function may change, the search
// goes on for failures, and proves nothing.

// Reliance keeps the first such read. The machines of one analysis share it.
type Reliance struct{ first atomic.Pointer[staleRead] }

// staleRead is a read, with the lines that may have changed what it gives.
type staleRead struct {
	doubt Outcome
	sites []change.Site
}

// Doubt returns that read as a path that was cut, or nil.
func (r *Reliance) Doubt() *Outcome {
	if first := r.first.Load(); first != nil {
		return &first.doubt
	}
	return nil
}

// vigil watches the spots that may change, for all the states that come from one import.
type vigil struct {
	machine  *Machine
	analyses []*change.Analysis
	changes  map[object.Mutable][]*change.Change
	// executing is set while instructions run, as opposed to our own looks at the heap.
	executing bool
}

// vigil returns that of the running state, or nil during the import and in a script.
func (m *Machine) vigil() *vigil {
	if m.Context.Heap.Watch == nil {
		return nil
	}
	return m.Context.Heap.Watch.Watcher.(*vigil)
}

// watchChanges watches all that the functions of the imported modules may change.
func (m *Machine) watchChanges(imported *State) error {
	return m.Try(imported, func() {
		var loaded []*importable
		for module, found := range m.Importer.sources {
			if module.HasProgramState() && found.source != nil && (m.Context.Poisoned(module) || module.Imported(m.Context)) {
				loaded = append(loaded, found)
			}
		}
		slices.SortFunc(loaded, func(a, b *importable) int { return cmp.Compare(a.module.File, b.module.File) })
		v := &vigil{machine: m, changes: map[object.Mutable][]*change.Change{}}
		m.Context.Heap.Watch = &object.Watch{Watcher: v}
		m.Context.Heap.Watch.Future = v.watch(loaded...)
	})
}

func (v *vigil) watch(loaded ...*importable) *change.Analysis {
	var sources []change.Source
	for _, found := range loaded {
		source := change.Source{Module: found.module, Code: found.source.Code}
		for _, statement := range source.Code.Statements {
			if statement.TopLevel && found.skipped[statement.Line] != "" {
				source.Skipped = append(source.Skipped, statement)
			}
		}
		sources = append(sources, source)
	}
	analysis := change.Analyse(v.machine.Context, sources)
	for _, found := range analysis.Changes {
		v.changes[found.Object] = append(v.changes[found.Object], found)
		v.machine.Context.Heap.Watch.Add(v.machine.Context, found.Spot)
	}
	v.analyses = append(v.analyses, analysis)
	return analysis
}

// isAlert reports whether a read by the running state could be the first that a proof rests on.
func (v *vigil) isAlert() bool {
	s := v.machine.state
	return v.executing && s.source == nil && s.Watcher != nil && s.Frame != nil && v.machine.Options.Reliance.Doubt() == nil
}

// Reading implements the Watcher of an object.Watch.
func (v *vigil) Reading(spot object.Spot) {
	if !v.isAlert() {
		return
	}
	s := v.machine.state
	if op := s.Frame.Instr().Op; op == ir.Mark || op == ir.LoopHead || op == ir.LoopBody || op == ir.Return {
		return // the state's own watcher is looking
	}
	for _, found := range v.changes[spot.Object] {
		// A summary of a call serves callers that may not have set the spot.
		isFirst := s.detached || !s.Heap.Overwritten.Has(found.Spot)
		if (found.Name == spot.Name || spot.Name == object.AnyName) && isFirst && !v.onlyWrites(found) {
			file, line := s.Position()
			cut := object.Cut{Kind: object.Unmodelled, Why: describeChange(found, file)}
			v.machine.Options.Reliance.first.CompareAndSwap(nil, &staleRead{Outcome{Status: Cut, Cut: cut, File: file, Line: line}, found.Sites})
			return
		}
	}
}

func describeChange(found *change.Change, from string) string {
	site, where := found.Sites[0], "a function"
	if site.Function != nil {
		where = fmt.Sprintf("%s at line %d", site.Function.QualifiedName, site.Line)
		if site.Function.File != from {
			where += " of " + filepath.Base(site.Function.File)
		}
	}
	return fmt.Sprintf("%s may have been changed by %s, and only what the import leaves there is explored", found.Variable, where)
}

// blindMethods do the same, and return the same, whatever their container holds.
var blindMethods = []string{"append", "appendleft", "extend", "add", "discard", "clear"}

// onlyWrites reports whether the user's instruction that is running goes the same way whatever a spot holds.
func (v *vigil) onlyWrites(found *change.Change) bool {
	f := v.machine.state.UserFrame()
	if f == nil {
		return false
	}
	in := f.Instr()
	if found.StaysInt && v.isUpdate(in) {
		return true
	}
	switch in.Op {
	case ir.StoreGlobal, ir.StoreCell:
		return true
	case ir.SetAttr:
		return f == v.machine.state.Frame && f.peek(in.A) == found.Owner
	case ir.SetItem:
		_, isDict := found.Owner.(*object.Dict)
		return isDict && f.peek(in.A) == found.Owner
	case ir.GetAttr:
		return f.peek(in.A) == found.Owner && found.Owner.Type().IsLibrary() && slices.Contains(blindMethods, in.Name)
	case ir.Call:
		method, ok := f.peek(in.A).(*object.Method)
		if !ok || method.Self != found.Owner || !slices.Contains(blindMethods, object.NativeName(method.Function)) {
			return false
		}
		if object.NativeName(method.Function) == "clear" {
			v.machine.Context.Heap.Overwritten = v.machine.Context.Heap.Overwritten.With(found.Spot)
		}
		return true
	default:
		return false
	}
}

func (v *vigil) isUpdate(in *ir.Instr) bool {
	return slices.ContainsFunc(v.analyses, func(analysis *change.Analysis) bool { return analysis.IsUpdate(in) })
}

// stored hears that an instruction has set an attribute, a global or a cell.
func (m *Machine) stored(in *ir.Instr, target object.Value, name string) {
	v := m.vigil()
	if v == nil || len(v.changes) == 0 {
		return
	}
	if owner, ok := target.(object.Mutable); ok && v.changes[owner] != nil && !v.isUpdate(in) {
		m.Context.Heap.Overwritten = m.Context.Heap.Overwritten.With(object.Spot{Object: owner, Name: name})
	}
}

// watchLateImport watches a module that a call of the entry point has just imported.
func (m *Machine) watchLateImport(module *object.Module) {
	if v := m.vigil(); v != nil && v.isAlert() && module.HasProgramState() {
		v.executing = false
		if class := input.Unforeseen(m.Context, module, v.watch(m.Importer.sources[module])); class != "" {
			file, line := m.state.Position()
			why := fmt.Sprintf("the module %s is imported within a function, and the inputs of type %s that it makes possible are not explored", module.Name, class)
			m.Options.Reliance.first.CompareAndSwap(nil, &staleRead{doubt: Outcome{Status: Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, File: file, Line: line}})
		}
		v.executing, m.Context.Heap.Overwritten = true, nil
	}
}

// Writes returns the places that may have changed what was read, and whether there has been such a read.
func (r *Reliance) Writes() (sites []change.Site, found bool) {
	if first := r.first.Load(); first != nil {
		return first.sites, true
	}
	return nil, false
}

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
// calls may have come first. A read of what some function may change is called stale. After one in a
// symbolic run, the search goes on looking for failures, but proves nothing.

// StaleReads keeps the first stale read. The machines of one analysis share it.
type StaleReads struct {
	// Covered are the changes that the runs make themselves, in every way. To read those is not stale.
	Covered []*change.Change
	first   atomic.Pointer[staleRead]
}

// staleRead is a read, with the change that it may see.
type staleRead struct {
	gap    Outcome
	change *change.Change
}

// Gap returns the first stale read as a gap in the proof, in the form of a cut path; or nil.
func (r *StaleReads) Gap() *Outcome {
	if first := r.first.Load(); first != nil {
		return &first.gap
	}
	return nil
}

// changeWatcher watches the spots that may change, for all the states that come from one import.
type changeWatcher struct {
	machine  *Machine
	analyses []*change.Analysis
	changes  map[object.Mutable][]*change.Change
	// executing is set while instructions run, as opposed to our own looks at the heap.
	executing bool
	// clean has, for each setting, how many analyses there were when it was last found not to change.
	clean map[string]int
	// digitLimit is as the import leaves it.
	digitLimit object.DigitLimit
}

// changeWatcher returns the one that watches the running state, or nil during the import and in a script.
func (m *Machine) changeWatcher() *changeWatcher {
	if m.Context.Heap.Watch == nil {
		return nil
	}
	return m.Context.Heap.Watch.Watcher.(*changeWatcher)
}

// watchChanges watches all that the functions of the imported modules may change. The analysis of some of them may be given.
func (m *Machine) watchChanges(imported *State, earlier *change.Analysis) error {
	return m.Try(imported, func() {
		var loaded []*importable
		for module, found := range m.Importer.sources {
			if module.HasProgramState() && found.source != nil && m.hasRun(module) {
				loaded = append(loaded, found)
			}
		}
		slices.SortFunc(loaded, func(a, b *importable) int { return cmp.Compare(a.module.File, b.module.File) })
		w := &changeWatcher{machine: m, changes: map[object.Mutable][]*change.Change{}, clean: map[string]int{}, digitLimit: m.Context.Heap.DigitLimit}
		m.Context.Heap.Watch = &object.Watch{Watcher: w}
		m.Context.Heap.Watch.Future = w.watch(earlier, loaded...)
	})
}

func (w *changeWatcher) watch(earlier *change.Analysis, loaded ...*importable) *change.Analysis {
	var sources []change.Source
	for _, found := range loaded {
		source := change.Source{Module: found.module, Code: found.source.Code}
		for _, statement := range source.Code.Statements {
			if found.skipped[statement.Line] != "" && !found.module.IsStandard() {
				source.Skipped = append(source.Skipped, statement)
			}
		}
		sources = append(sources, source)
	}
	analysis := change.Extend(w.machine.Context, sources, earlier)
	for _, found := range analysis.Changes {
		at := len(w.changes[found.Object])
		if found.Name == object.AnyName { // it makes every read one of all names, so it is the one to blame
			at = 0
		}
		w.changes[found.Object] = slices.Insert(w.changes[found.Object], at, found)
		w.machine.Context.Heap.Watch.Add(w.machine.Context, found.Spot)
	}
	w.analyses = append(w.analyses, analysis)
	w.machine.Options.Footprint.addChanges(analysis)
	return analysis
}

// changesIn returns the analysis of the import that a state comes from, or nil.
func changesIn(s *State) *change.Analysis {
	if s.Heap.Watch == nil {
		return nil
	}
	analysis, _ := s.Heap.Watch.Future.(*change.Analysis)
	return analysis
}

// IsCostlyToExtend reports whether one more import into s would take long, as what may change must be worked out again.
func (s *State) IsCostlyToExtend() bool { return changesIn(s).IsCostly() }

// isActive reports whether a read by the running state could be the first that a proof rests on.
func (w *changeWatcher) isActive() bool {
	s := w.machine.state
	return w.executing && s.isSymbolic() && s.Frame != nil && w.machine.Options.StaleReads.Gap() == nil
}

// Reading implements the Watcher of an object.Watch.
func (w *changeWatcher) Reading(spot object.Spot) {
	if !w.isActive() {
		return
	}
	s := w.machine.state
	if op := s.Frame.Instr().Op; op == ir.Mark || op == ir.LoopHead || op == ir.LoopBody || op == ir.Return {
		return // the state's own watcher is looking
	}
	for _, found := range w.changes[spot.Object] {
		// A summary of a call serves callers that may not have set the spot.
		isFirst := s.isDetached() || s.hasStrayThread || !s.Heap.Overwritten.Has(found.Spot)
		if (found.Name == spot.Name || spot.Name == object.AnyName) && isFirst && !w.onlyWrites(found) &&
			(s.hasStrayThread || !slices.Contains(w.machine.Options.StaleReads.Covered, found)) {
			file, line := s.Position()
			cut := object.Cut{Kind: object.Unmodelled, Why: describeChange(found, file), Cause: w.machine.withinPackage()}
			w.machine.Options.StaleReads.first.CompareAndSwap(nil, &staleRead{Outcome{Status: Cut, Cut: cut, File: file, Line: line}, found})
			return
		}
	}
}

// forgoProof records a stale read by the running state. The change may be nil.
func (m *Machine) forgoProof(why string, found *change.Change) {
	m.Options.StaleReads.first.CompareAndSwap(nil, &staleRead{*m.state.gapHere(why), found})
}

func describeChange(found *change.Change, from string) string {
	site, where := found.Sites[0], "a function"
	if site.Function != nil {
		where = fmt.Sprintf("%s at line %d", site.Function.QualifiedName, site.Line)
		if site.Function.File != from {
			where += " of " + filepath.Base(site.Function.File)
		}
	}
	return fmt.Sprintf("%s may have been changed by %s, and only what the import leaves there is explored", cmp.Or(found.Variable, "the state of a library"), where)
}

// writeOnlyMethods act and return alike whatever their container holds.
var writeOnlyMethods = []string{"append", "appendleft", "extend", "add", "discard", "clear"}

// onlyWrites reports whether the user's instruction that is running goes the same way whatever a spot holds.
func (w *changeWatcher) onlyWrites(found *change.Change) bool {
	f := w.machine.state.UserFrame()
	if f == nil {
		return false
	}
	in := f.Instr()
	if found.StaysInt && w.isUpdate(in) {
		return true
	}
	switch in.Op {
	case ir.StoreGlobal, ir.StoreCell:
		return true
	case ir.SetAttr:
		return f == w.machine.state.Frame && f.peek(in.A) == found.Owner
	case ir.SetItem:
		_, isDict := found.Owner.(*object.Dict)
		return isDict && f.peek(in.A) == found.Owner
	case ir.GetAttr:
		return f.peek(in.A) == found.Owner && found.Owner.Type().IsLibrary() && slices.Contains(writeOnlyMethods, in.Name)
	case ir.Call:
		method, ok := f.peek(in.A).(*object.Method)
		if !ok || method.Self != found.Owner || !slices.Contains(writeOnlyMethods, object.NativeName(method.Function)) {
			return false
		}
		if object.NativeName(method.Function) == "clear" {
			w.machine.Context.Heap.Overwritten = w.machine.Context.Heap.Overwritten.With(found.Spot)
		}
		return true
	default:
		return false
	}
}

func (w *changeWatcher) isUpdate(in *ir.Instr) bool {
	return slices.ContainsFunc(w.analyses, func(analysis *change.Analysis) bool { return analysis.IsUpdate(in) })
}

// stored hears that an instruction has set an attribute, a global or a cell.
func (m *Machine) stored(in *ir.Instr, target object.Value, name string) {
	w := m.changeWatcher()
	if w == nil || len(w.changes) == 0 {
		return
	}
	if owner, ok := target.(object.Mutable); ok && w.changes[owner] != nil && !w.isUpdate(in) {
		m.Context.Heap.Overwritten = m.Context.Heap.Overwritten.With(object.Spot{Object: owner, Name: name})
	}
}

// watchLateImport watches a module that a call of the entry point has just imported.
func (m *Machine) watchLateImport(module *object.Module) {
	if w := m.changeWatcher(); w != nil && w.isActive() && module.HasProgramState() {
		w.executing = false
		if class := input.Unforeseen(m.Context, module, w.watch(nil, m.Importer.sources[module])); class != "" {
			why := fmt.Sprintf("the module %s is imported within a function, and the inputs of type %s that it makes possible are not explored", module.Name, class)
			m.forgoProof(why, nil)
		}
		w.executing, m.Context.Heap.Overwritten = true, nil
	}
}

// Change returns what the first stale read has seen, or nil.
func (r *StaleReads) Change() *change.Change {
	if first := r.first.Load(); first != nil {
		return first.change
	}
	return nil
}

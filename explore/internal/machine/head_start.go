package machine

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// The files of a project mostly begin alike: with the packages around them, and with the same large imports.
// A machine that serves one file after another runs the steps that a file has in common with an earlier one ahead
// of it, and keeps a snapshot. The next file with these steps starts from there. It still runs its whole
// top level, whose imports then find their modules loaded. Where it could tell the difference, it starts earlier.

// mostHeadStarts bounds the snapshots that a machine keeps, as each may hold a large package.
const mostHeadStarts = 6

// headStarts is what a machine keeps from one main module to the next. The key of a step names all up to it.
type headStarts struct {
	blank *snapshot   // from before any import
	kept  []headStart // the latest to be used is last
	// seen has the steps of earlier files, and refused those that cannot be run ahead.
	seen, refused map[string]bool
}

type headStart struct {
	key string
	*snapshot
}

// step is an import that comes before the main module does anything of its own.
type step struct {
	key string
	// lineage is that of a package around the main module, or of a conftest. Else the step is one of its own imports.
	lineage []frontend.Location
	leadingImport
}

func (h *headStarts) find(key string) *snapshot {
	at := slices.IndexFunc(h.kept, func(start headStart) bool { return start.key == key })
	if at < 0 {
		return nil
	}
	found := h.kept[at]
	h.kept = append(slices.Delete(h.kept, at, at+1), found)
	return found.snapshot
}

func (h *headStarts) keep(key string, taken *snapshot) {
	if h.find(key) == nil {
		h.kept = append(slices.Delete(h.kept, 0, max(0, len(h.kept)+1-mostHeadStarts)), headStart{key, taken})
	}
}

// stepsBefore lists the steps of a main module, whose lineage is given.
func stepsBefore(main *frontend.Module, lineage []frontend.Location, finder *frontend.Finder) (steps []step) {
	key := fmt.Sprint(finder.Path(), finder.Python())
	add := func(next step, identity any) {
		key += fmt.Sprint("\n", identity)
		next.key = key
		steps = append(steps, next)
	}
	for _, conftest := range conftestsOf(main, finder) {
		add(step{lineage: conftest}, conftest)
	}
	for n := 1; n < len(lineage); n++ {
		add(step{lineage: lineage[:n]}, lineage[:n])
	}
	for _, leading := range leadingImports(main, lineage, finder) {
		add(step{leadingImport: leading}, leading.text)
	}
	return steps
}

// startAhead takes s, which has run nothing, as far through the steps of its main module as earlier files have paid for.
func (im *Importer) startAhead(s *State, main *frontend.Module, lineage []frontend.Location) {
	m, h := im.machine, im.starts
	all, isFirst := stepsBefore(main, lineage, s.finder), h.blank == nil
	if isFirst {
		h.blank, h.seen, h.refused = m.takeSnapshot(s), map[string]bool{}, map[string]bool{}
	}
	common := 0
	for common < len(all) && h.seen[all[common].key] && !h.refused[all[common].key] {
		common++
	}
	for _, next := range all {
		h.seen[next.key] = true
	}
	if isFirst {
		return
	}
	ahead := runAhead{Machine: m, s: s, main: main, lineage: lineage, steps: all, wanted: common}
	ahead.resume()
	for ahead.done < ahead.wanted && ahead.advance() {
	}
	if ahead.isAfterPackages() {
		im.packages = all[ahead.done-1].key
	}
}

// runAhead is the work of startAhead for one main module.
type runAhead struct {
	*Machine
	s       *State
	main    *frontend.Module
	lineage []frontend.Location
	steps   []step
	// done counts the steps that s has run, of those that are wanted; latest is its snapshot.
	done, wanted int
	latest       *snapshot
}

// isAfterPackages reports whether the conftests and packages have just been run, all of them.
func (r *runAhead) isAfterPackages() bool {
	return r.done > 0 && r.steps[r.done-1].lineage != nil && (r.done == len(r.steps) || r.steps[r.done].lineage == nil)
}

// resume restores the snapshot that has done the most steps, of those that suit the main module.
func (r *runAhead) resume() {
	for r.done = r.wanted; r.done > 0; r.done-- {
		if r.latest = r.Importer.starts.find(r.steps[r.done-1].key); r.latest != nil {
			if r.restore(r.s, r.latest); r.suits(r.steps[:r.done]) {
				return
			}
			r.wanted = r.done - 1
		}
	}
	r.latest = r.Importer.starts.blank
	r.restore(r.s, r.latest)
}

// advance runs the next step, and reports whether the main module could not tell that from running it itself.
// If it could, the step is undone.
func (r *runAhead) advance() bool {
	h, next := r.Importer.starts, r.steps[r.done]
	if next.lineage == nil && r.imported() != nil {
		return false
	}
	if !r.run(next) {
		h.refused[next.key] = !r.stopped.Load()
		return r.undo()
	}
	taken := r.takeSnapshot(r.s)
	if !r.suits(r.steps[:r.done+1]) {
		h.keep(next.key, taken) // for other files
		return r.undo()
	}
	// The end of the packages serves all their files, whatever these import.
	if r.done, r.latest = r.done+1, taken; r.done == r.wanted || r.isAfterPackages() {
		h.keep(next.key, taken)
	}
	return true
}

// undo goes back to the latest step that suits the main module, which is then worth keeping.
func (r *runAhead) undo() (goesOn bool) {
	if r.restore(r.s, r.latest); r.done > 0 {
		r.Importer.starts.keep(r.steps[r.done-1].key, r.latest)
	}
	return false
}

// run reports whether the next step has gone as it would within any main module.
func (r *runAhead) run(next step) bool {
	if next.lineage != nil {
		return r.Apply(r.s, math.MaxInt32, r.Context.Helper("load"), r.registerLineage(next.lineage).module).Status == Returned && r.s.Path.Len() == 0
	}
	before := r.latest.state
	return r.importFromStandIn(next.text).Status == Returned && r.s.Path.Len() == 0 &&
		r.s.redirected == nil && r.s.deviations == before.deviations && !r.rebinds(before)
}

// suits reports whether the running state, which has done some steps, is one that the main module's own import would pass through.
func (r *runAhead) suits(done []step) (ok bool) {
	name, found := r.lineage[len(r.lineage)-1].Name, r.imported()
	if slices.ContainsFunc(r.lineage, r.isKnownOtherwise) {
		return false
	}
	if done[len(done)-1].lineage != nil {
		// A package or a conftest may import the main module, if it reads the file as we were given it.
		return found == nil || found.source.IsTwinOf(r.main)
	}
	if found != nil || slices.Contains(r.Importer.missed, name) {
		return false // an import of its own that leads back to it would find it half run
	}
	err := r.Try(r.s, func() {
		ok = !slices.ContainsFunc(done, func(s step) bool { return s.lineage == nil && !r.hasProvided(s.leadingImport) })
	})
	return ok && err == nil
}

// isKnownOtherwise reports whether some step has found a module of the lineage under another name or path.
func (r *runAhead) isKnownOtherwise(location frontend.Location) bool {
	found := r.Importer.byKey[keyOf(location)]
	return found != nil && !reflect.DeepEqual(found.location, location)
}

// imported returns the main module, if some step has begun to run it.
func (r *runAhead) imported() *importable {
	if found := r.Importer.byKey[keyOf(r.lineage[len(r.lineage)-1])]; found != nil && found.body != nil {
		return found
	}
	return nil
}

// watchImport is watchChanges for the end of an import. Where the packages around the main module have imported
// it, and it has resumed the same deferred imports as an earlier file, the state is the same and so is the analysis.
func (im *Importer) watchImport(s *State, main *importable, wasImported bool, resumed []string) error {
	m, key := im.machine, fmt.Sprint(im.packages, "\nwatched", resumed)
	if !wasImported || im.packages == "" || im.imports > 1 {
		return m.watchChanges(s, nil)
	}
	if found := im.starts.find(key); found != nil {
		own := *main
		m.restore(s, found)
		*main = own
		return nil
	}
	err := m.watchChanges(s, nil)
	if err == nil {
		im.starts.keep(key, m.takeSnapshot(s))
	}
	return err
}

// hasRun reports whether the running state has begun the import of a module.
func (m *Machine) hasRun(module *object.Module) bool {
	return m.Context.Poisoned(module) || module.Imported(m.Context)
}

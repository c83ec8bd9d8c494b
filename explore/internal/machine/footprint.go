package machine

import (
	"maps"
	"slices"
	"sync"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// Footprint gathers the source that some analyses have loaded, and the functions of it that they have run.
// The zero value is ready, and is safe for concurrent use.
type Footprint struct {
	mutex   sync.Mutex
	finders map[*frontend.Finder]bool
	ran     map[string]map[int]bool // the first line of each function, by file
	changes []string
	// readsBodies says that functions have been read without being run, for more than what they name and may change.
	readsBodies bool
}

// Modules returns those that have been loaded, in no order.
func (f *Footprint) Modules() []*frontend.Module {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	modules := map[*frontend.Module]bool{}
	for finder := range f.finders {
		for _, m := range finder.Loaded() {
			modules[m] = true
		}
	}
	return slices.Collect(maps.Keys(modules))
}

// Ran returns the first line of each function of a file that has run.
func (f *Footprint) Ran(file string) []int {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Sorted(maps.Keys(f.ran[file]))
}

// Changes returns a digest for each analysis of what functions may change, in the order of their use.
func (f *Footprint) Changes() []string {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clone(f.changes)
}

func (f *Footprint) addChanges(analysis *change.Analysis) {
	if f == nil || analysis == nil {
		return
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if digest := analysis.Digest(); !slices.Contains(f.changes, digest) {
		f.changes = append(f.changes, digest)
	}
}

// ReadBodies notes that a proof may rest on every line of the functions that did not run. f may be nil.
func (f *Footprint) ReadBodies() {
	if f != nil {
		f.mutex.Lock()
		defer f.mutex.Unlock()
		f.readsBodies = true
	}
}

// HasReadBodies reports whether ReadBodies has been called.
func (f *Footprint) HasReadBodies() bool {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.readsBodies
}

// Include counts in the modules that a finder loads.
func (f *Footprint) Include(finder *frontend.Finder) { f.add(finder, "", 0) }

// Add counts in all of another, to which nothing more is added. The receiver may be nil.
func (f *Footprint) Add(other *Footprint) {
	if f == nil {
		return
	}
	for finder := range other.finders {
		f.add(finder, "", 0)
	}
	for file, lines := range other.ran {
		for line := range lines {
			f.add(nil, file, line)
		}
	}
}

func (f *Footprint) add(finder *frontend.Finder, file string, line int) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.ran == nil {
		f.finders, f.ran = map[*frontend.Finder]bool{}, map[string]map[int]bool{}
	}
	if finder != nil {
		f.finders[finder] = true
	}
	if file == "" {
		return
	}
	if f.ran[file] == nil {
		f.ran[file] = map[int]bool{}
	}
	f.ran[file][line] = true
}

// beginFootprint starts with what the machine's earlier imports have run, as they are not run again.
func (m *Machine) beginFootprint(finder *frontend.Finder) {
	if f := m.Options.Footprint; f != nil {
		f.add(finder, "", 0)
		for code, finder := range m.ranOnImport {
			f.add(finder, code.File, int(code.Line))
		}
	}
}

// leaveFootprint notes the first call of some code in an analysis.
func (m *Machine) leaveFootprint(code *object.Code) {
	if code.SeenBy = m.Options.Footprint; code.Module.IsPrelude() {
		return
	}
	if f := m.Options.Footprint; f != nil {
		f.add(m.state.finder, code.File, int(code.Line))
	}
	if m.state.Heap.Watch == nil { // the import is not over
		m.ranOnImport[code] = m.state.finder
	}
}

// Package change works out what the functions of the loaded source may change once the import is
// over, and where. It is not API.
//
// The objects that the import leaves are known exactly, so only they are tracked. A points-to analysis
// in the manner of Andersen follows them through the code of every function: through variables, calls,
// attributes (by name) and the containers that are made later. Each store that one of them may reach is
// a Change. The work is bounded, linearly in the size of the source; past that bound, every
// container counts as changed.
package change

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Source is a module that has been imported.
type Source struct {
	Module *object.Module
	Code   *ir.Function
	// Skipped lists the top-level statements that the import could not run.
	Skipped []ir.Statement
}

// Site is a line of a function.
type Site struct {
	Module   *object.Module
	Function *ir.Function
	Line     int32
}

// Change is a spot that may no longer hold what the import left there.
type Change struct {
	object.Spot
	// Variable is how the source reaches it: `parts`, `Config.limit`, `the default of seen in f`.
	Variable string
	// Sites are the lines that may change it.
	Sites []Site
	// Owner is the container that the program sees, if the object is a part of our model of one.
	Owner object.Value
	// StaysInt says that it holds an int, and that every site stores one.
	StaysInt bool

	number int // of the owner among the import's objects
}

// Analysis is what may happen after the import.
type Analysis struct {
	// Changes are in the order in which they were found.
	Changes []*Change

	updates     map[*ir.Instr]bool
	assignments map[string][]assignment   // by the attribute's name, or AnyName
	attributes  map[*object.Type][]string // the names among those that are seen to reach each class
	subclasses  map[*object.Type][]object.Subclass
	overwhelmed bool   // the graph was too large to solve, so nearly everything counts as changed
	cost        int    // the work that it took
	digest      string // once it has been asked for
}

// Analyse reads the functions of the sources, and the heap as their import has left it.
func Analyse(c *object.Context, sources []Source) *Analysis { return Extend(c, sources, nil) }

// Extend is Analyse for sources that include those of an earlier analysis, which may be nil.
func Extend(c *object.Context, sources []Source, earlier *Analysis) *Analysis {
	a := newAnalyser(c, sources)
	a.findUsed()
	a.survey()
	for _, source := range sources {
		if !source.Module.IsStandard() {
			a.readModule(source)
		} else if len(sources) == 1 {
			a.readSetters(source)
		}
	}
	a.offerObjects()
	a.followCaches()
	if earlier != nil && earlier.overwhelmed {
		a.allowed /= 16 // a larger graph will not be solved either
	}
	if !a.solve() {
		a.changeEverything()
	} else if a.skipsPackages {
		a.changePackages()
	}
	a.cost = a.work
	a.findCounters()
	a.findAssignments()
	a.numberChanges()
	return a.Analysis
}

// IsCostly reports whether the program is so large that analysing it again takes a good part of a search's time. The analysis may be nil.
func (a *Analysis) IsCostly() bool {
	const cheap = 100_000
	return a != nil && a.cost > cheap
}

// IsUpdate reports whether an instruction is the read or the write of `x += 1`, or of its like.
func (a *Analysis) IsUpdate(in *ir.Instr) bool { return a.updates[in] }

// Subclasses implements object.Future.
func (a *Analysis) Subclasses(class *object.Type) []object.Subclass { return a.subclasses[class] }

// analyser holds what is needed only while the analysis runs.
type analyser struct {
	*Analysis
	graph
	heap
	c       *object.Context
	sources []Source
	used    *follower // what the user's code may lead to, or nil for everything

	routines map[*ir.Function]*routine
	fields   map[string]*node // what is stored under an attribute's name, in any object
	globals  map[object.Spot]*node
	changes  map[object.Spot]*Change
	stores   []*store
	sent     node // what any generator is sent
	// skipsPackages says that the code of installed packages counts as outside.
	skipsPackages bool
}

func newAnalyser(c *object.Context, sources []Source) *analyser {
	return &analyser{
		Analysis: &Analysis{
			updates: map[*ir.Instr]bool{}, assignments: map[string][]assignment{},
			attributes: map[*object.Type][]string{}, subclasses: map[*object.Type][]object.Subclass{},
		},
		graph: graph{allowed: leastWork}, heap: newHeap(), c: c, sources: sources,
		routines: map[*ir.Function]*routine{}, fields: map[string]*node{},
		globals: map[object.Spot]*node{}, changes: map[object.Spot]*Change{},
	}
}

// memo returns the entry for a key. A new one is stored before it is filled, as filling may ask for it.
func memo[K comparable, V any](entries map[K]*V, key K, fill func(*V)) *V {
	if entries[key] == nil {
		entries[key] = new(V)
		fill(entries[key])
	}
	return entries[key]
}

package machine

// runKind says what kind of run a state is. Its three parts vary independently: the search for an
// endless loop, for one, makes the variables of a concrete run abstract. The zero value is an import.
type runKind struct {
	phase  phase
	extent extent
	// source gives a concrete run its choices. It is nil in any other.
	source choiceSource
}

// phase is how far the entry point's harness has come.
type phase uint8

const (
	importing    phase = iota
	makingInputs       // and assuming the precondition
	inBody
)

// extent is the set of runs that a state stands for.
type extent uint8

const (
	exactRuns    extent = iota // only runs that can really happen
	abstractRuns               // more than those, so it marks no statement as reached
	detachedRuns               // an abstract call from any caller, which may be handling an exception
)

// BeginInputs marks the end of the import: from here the run makes the inputs of an entry point.
func (k *runKind) BeginInputs() { k.phase = makingInputs }

// InBody reports whether the entry point's precondition has been met.
func (k *runKind) InBody() bool { return k.phase == inBody }

// MarkAbstract lets the state stand for more than real runs. See also [Machine.Abstracted].
func (k *runKind) MarkAbstract() { k.extent = max(k.extent, abstractRuns) }

func (k *runKind) isAbstract() bool { return k.extent != exactRuns }
func (k *runKind) isDetached() bool { return k.extent == detachedRuns }
func (k *runKind) isConcrete() bool { return k.source != nil }

// canFork reports whether anyone would receive a sibling. Nobody does during an import, or within Try and Apply.
func (s *State) canFork() bool { return s.Watcher != nil }

// isSymbolic reports whether s is a path of a search, which may make symbols and is subject to the bounds.
func (s *State) isSymbolic() bool { return !s.isConcrete() && s.canFork() }

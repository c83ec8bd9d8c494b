package explore

import (
	"errors"
	"slices"
	"sync"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend"
)

// The invariant of a class is inferred with no entry point in sight, so it is the same whichever needs it first.
// The others take it as a candidate: one pass over the methods shows that it is inductive, where inference takes many.
// So no proof rests on another analysis, and each has its own assumptions and its own footprint.

// inferences holds the latest ones, for all the jobs of a run.
type inferences struct {
	mutex  sync.Mutex
	latest []inference
}

// inference is what has come of one class.
type inference struct {
	inferenceKey
	invariant *history.Invariant // nil if some call of the class is beyond the prover
	footprint *Footprint
}

type inferenceKey struct {
	module         *frontend.Module // whose import has loaded the class
	class          string
	recursionLimit int
}

func (all *inferences) find(key inferenceKey) (inference, bool) {
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if at := slices.IndexFunc(all.latest, func(known inference) bool { return known.inferenceKey == key }); at >= 0 {
		return all.latest[at], true
	}
	return inference{}, false
}

func (all *inferences) add(done inference) {
	const most = 64 // as each keeps its modules in memory
	all.mutex.Lock()
	defer all.mutex.Unlock()
	if all.latest = append(all.latest, done); len(all.latest) > most {
		all.latest = slices.Delete(all.latest, 0, 1)
	}
}

// classInvariants are those that have been proved of the objects in one program's inputs.
type classInvariants struct {
	program *entry.Program
	held    []string
	classes []*history.Class
	// proved has an item for each class, which may be nil.
	proved []*history.Invariant
	// isHopeless says that the calls of an argument's class cannot be covered, whatever is to be shown after them.
	isHopeless bool
}

// isCurrent reports whether the classes are still read as they were. A run may show that more types matter.
func (known *classInvariants) isCurrent() bool {
	return slices.EqualFunc(known.classes, history.Classes(known.program, known.held), func(a, b *history.Class) bool { return a.Key() == b.Key() })
}

// each visits those that are proved.
func (known *classInvariants) each(visit func(*history.Class, *history.Invariant)) {
	for at, invariant := range known.proved {
		if invariant != nil {
			visit(known.classes[at], invariant)
		}
	}
}

func (known *classInvariants) assume(all input.Invariants) {
	known.each(func(class *history.Class, invariant *history.Invariant) { class.Assume(invariant, all) })
}

func (known *classInvariants) describe() (sentences, assumptions []string) {
	known.each(func(class *history.Class, invariant *history.Invariant) {
		sentences, assumptions = union(sentences, []string{class.Describe(invariant)}), union(assumptions, class.Assumptions())
	})
	return sentences, assumptions
}

// proveInvariants finds what it can of some classes of a program, as history.Classes lists them.
func (a *analysis) proveInvariants(program *entry.Program, held []string, classes []*history.Class, options prove.Options) *classInvariants {
	const mostReadings = 4
	for range mostReadings {
		known := &classInvariants{program: program, held: held, classes: classes}
		var failed []inference
		for _, class := range classes {
			done, isNew := a.infer(program, class, options)
			if done.invariant == nil && done.footprint != nil {
				if known.isHopeless = known.isHopeless || class.IsArgument && !class.CountsItems(); isNew {
					failed = append(failed, done)
				}
			}
			if done.invariant != nil && (done.invariant.String() == "" || !a.isInductive(program, class, done.invariant, options)) {
				done.invariant = nil
			}
			known.proved = append(known.proved, done.invariant)
		}
		if len(classes) == 0 || known.isCurrent() {
			for _, done := range failed { // one that has changed the reading would not do so for another entry point
				a.inferences().add(done)
			}
			return known
		}
		classes = history.Classes(program, held)
	}
	return &classInvariants{program: program}
}

func (a *analysis) inferences() *inferences {
	if a.options.Imports == nil {
		return new(inferences)
	}
	return &a.options.Imports.inferences
}

// infer returns the inference for a class, and whether it has just been made. That has no footprint if it was not finished.
// What the runs note is left out of the result, as it is for an entry point that need not infer.
func (a *analysis) infer(program *entry.Program, class *history.Class, options prove.Options) (done inference, isNew bool) {
	m, key := program.Machine, inferenceKey{program.Module, class.Key(), a.options.RecursionLimit}
	if known, ok := a.inferences().find(key); ok {
		a.options.Footprint.Add(known.footprint)
		return known, false
	}
	a.options.Log.Debug("inferring the invariant of " + class.Name)
	footprint := new(Footprint)
	notes, encounters, theirs := []string(nil), new(unseen.Encounters), footprint
	swap := func() {
		m.Notes, notes = notes, m.Notes
		m.Options.Encounters, encounters = encounters, m.Options.Encounters
		m.Options.Footprint, theirs = theirs, m.Options.Footprint
	}
	invariant, err := class.Infer(func(start func(*machine.Watcher) *machine.State) error {
		return proveAlone(program, start, options, swap)
	})
	if a.options.Footprint.Add(footprint); errors.Is(err, errNoPlan) || a.ctx.Err() != nil {
		return inference{}, true
	}
	if done = (inference{key, invariant, footprint}); invariant != nil {
		a.inferences().add(done)
	}
	return done, true
}

func (a *analysis) isInductive(program *entry.Program, class *history.Class, invariant *history.Invariant, options prove.Options) bool {
	start := class.Induction(invariant)
	return start != nil && proveAlone(program, start, options, func() {}) == nil
}

// proveAlone shows that no path from a start is cut, or breaks a contract.
func proveAlone(program *entry.Program, start func(*machine.Watcher) *machine.State, options prove.Options, swap func()) error {
	options.Start, options.Recursive = start, nil
	options.Fails = func(o machine.Outcome) bool { return o.Status != machine.Returned }
	return proveApart(program.Machine, options, swap, func(options prove.Options) error {
		_, err := prove.Prove(program, options)
		return err
	})
}

// proveApart runs a proof that must read nothing stale. Swap exchanges its settings with those of the search, which takes
// turns with it. The error is errNoPlan if the proof was stopped, or depends on the state of a module.
func proveApart(m *machine.Machine, options prove.Options, swap func(), proof func(prove.Options) error) error {
	stale, yield, isStopped := new(machine.StaleReads), options.Yield, false
	other := stale
	swapAll := func() {
		swap()
		m.Options.StaleReads, other = other, m.Options.StaleReads
	}
	options.TryModel, options.Yield = nil, func() bool {
		swapAll()
		defer swapAll()
		isStopped = isStopped || !yield()
		return !isStopped && stale.Gap() == nil
	}
	swapAll()
	defer swapAll()
	if err := proof(options); !isStopped && stale.Gap() == nil {
		return err
	}
	return errNoPlan
}

// proveByInvariants shows a goal for the inputs whose objects have the invariants of their classes.
func (a *analysis) proveByInvariants(known *classInvariants, goal proofGoal, options prove.Options) (proof *prove.Proof, description []string, err error) {
	assumed, tests := input.Invariants{}, input.Tests(a.program.Machine.Context)
	if known.assume(assumed); len(assumed) == 0 {
		return nil, nil, errNoPlan
	}
	// With a start of its own, the prover goes straight to the domains that relate fields.
	options.Start, options.Recursive = a.program.Start, nil
	err = proveApart(a.program.Machine, options, func() { tests.Invariants, assumed = assumed, tests.Invariants }, func(options prove.Options) (err error) {
		proof, description, err = goal(options)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	if !known.isCurrent() {
		return nil, nil, errNoPlan
	}
	a.options.Footprint.ReadBodies()
	sentences, assumptions := known.describe()
	a.prover.assumptions, a.prover.coversHistories = assumptions, true
	return proof, append(sentences, description...), nil
}

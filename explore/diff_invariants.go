package explore

import (
	"slices"
	"time"

	"pinaka-go/explore/internal/history"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
)

// narrowedDiffer explores the product for the objects that have the invariants of their classes. It ends at whatever
// stands in the way of a proof, and leaves that to the ordinary search.
type narrowedDiffer struct {
	*differ
	goesOn func() bool
}

// Ended implements search.Client.
func (n narrowedDiffer) Ended(s *machine.State) bool {
	return n.judge(s) && n.gap == nil && len(n.pending) == 0
}

// TakeTurn implements search.Client.
func (n narrowedDiffer) TakeTurn() bool { return n.goesOn() }

// proveForRealStates tries, once, to show that the versions agree in the states that histories can bring about.
func (d *differ) proveForRealStates() {
	if d.hasNarrowed || !d.options.Prove || d.options.Unroll != NoBound {
		return
	}
	d.hasNarrowed = true
	d.searchHistoriesUpTo(historyQuickEffort)
	ends := time.Now().Add(d.partOfTimeout(1, 3))
	goesOn := func() bool { return d.ctx.Err() == nil && time.Now().Before(ends) }
	if d.isSettled() || !goesOn() || d.program.Machine.Options.StaleReads.Gap() != nil {
		return
	}
	old, changed := d.commonInvariants(prove.Options{Yield: goesOn, Log: d.options.Log})
	assumed, tests := input.Invariants{}, input.Tests(d.program.Machine.Context)
	if old.assume(assumed); len(assumed) == 0 {
		return
	}
	changed.assume(assumed)
	paths, narrowed := d.result.Paths, narrowedDiffer{&differ{checker: d.newChecker(d.compareConcretely), pairs: d.pairs}, goesOn}
	d.result.Paths, tests.Invariants = Paths{}, assumed
	defer func() { tests.Invariants = nil }()
	complete := narrowed.runPairs(narrowed)
	if !complete || narrowed.gap != nil || len(narrowed.pending) > 0 || len(d.result.Findings) > 0 || d.result.Paths.Returned == 0 ||
		d.program.Machine.Options.StaleReads.Gap() != nil || !old.isCurrent() || !changed.isCurrent() {
		d.result.Paths = paths
		return
	}
	sentences, assumptions := old.describe()
	_, theirs := changed.describe()
	d.proved, d.prover.coversHistories = true, true
	d.result.Proof = append(sentences, "the new version keeps that too, and from each such state the two agree")
	d.result.Assumptions = union(union(d.result.Assumptions, assumptions), theirs)
}

// commonInvariants returns those of the old version's classes that the new one keeps too, as each version has them.
func (d *differ) commonInvariants(options prove.Options) (old, changed *classInvariants) {
	held, program := d.histories.held, d.pairs[0].New
	old = d.proveInvariants(d.program, held, history.Classes(d.program, held), options)
	changed = &classInvariants{program: program, held: held, classes: history.Classes(program, held)}
	changed.proved = make([]*history.Invariant, len(changed.classes))
	for at, invariant := range old.proved {
		same := slices.IndexFunc(changed.classes, func(class *history.Class) bool { return class.Name == old.classes[at].Name })
		if invariant != nil && same >= 0 && changed.proved[same] == nil && d.isInductive(program, changed.classes[same], invariant, options) {
			changed.proved[same] = invariant
		} else {
			old.proved[at] = nil
		}
	}
	return old, changed
}

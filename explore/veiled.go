package explore

import (
	"slices"

	"pinaka-go/explore/internal/machine"
)

// veiledSearch looks for a quick proof in which some parameters are opaque; see [entry.Program.Veil]. It ends at
// whatever stands in the way, and leaves that to the ordinary search.
type veiledSearch struct {
	*checker
	lastEffort int64
}

// checkVeiled reports whether it has given the verdict. Each try unveils a parameter that the one before has seen in use.
func (a *analysis) checkVeiled() bool {
	var used []string
	for lastEffort := a.effort() + headStartEffort; ; {
		lift := a.program.Veil(used)
		if lift == nil {
			return false
		}
		v := veiledSearch{a.newChecker(nil), lastEffort}
		complete := v.run(v)
		if lift(); complete && a.program.Machine.Options.StaleReads.Gap() == nil {
			v.conclude(complete)
			return true
		}
		a.result.Paths, a.result.Refusals = Paths{}, nil
		if v.gap == nil {
			return false
		}
		name := a.program.LookedAt(v.gap.Cut)
		if name == "" || slices.Contains(used, name) {
			return false
		}
		used = append(used, name)
	}
}

// Ended implements search.Client.
func (v veiledSearch) Ended(s *machine.State) bool {
	return !v.mustRuleOut(s.Outcome) && v.judge(s) && v.gap == nil
}

// TakeTurn implements search.Client.
func (v veiledSearch) TakeTurn() bool {
	solving := int64(v.program.Machine.Solver.Stats().Time.Seconds() * effortPerSecond)
	return v.effort()+solving < v.lastEffort
}

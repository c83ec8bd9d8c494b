package report

import (
	"cmp"
	"slices"

	"pinaka-go/explore"
	"pinaka-go/frontend/paths"
)

// fault is one kind of failure at one line, however many entry points lead to it.
type fault struct {
	*explore.Finding // the best of them to read
	entry            *Entry
	replay           *Replay
	others           []*Entry
}

// groupFaults gathers the findings that have no excuse, in the order of their first appearance.
func (r *textReport) groupFaults() {
	type site struct {
		kind, file string
		line       int
	}
	bySite := map[site]*fault{}
	for _, e := range r.entries {
		for i := range e.Findings {
			if e.excuseOf(i) != "" {
				continue
			}
			next := fault{Finding: &e.Findings[i], entry: e}
			if i < len(e.Replays) {
				next.replay = &e.Replays[i]
			}
			at := site{next.Kind, paths.Resolved(next.File), next.Line}
			switch known := bySite[at]; {
			case known == nil:
				bySite[at] = &next
				r.faults = append(r.faults, &next)
			case next.readsBetterThan(known):
				next.others = append(known.others, known.entry)
				*known = next
			default:
				known.others = append(known.others, e)
			}
		}
	}
	r.leads = map[*explore.Finding]*fault{}
	for _, f := range r.faults {
		r.leads[f.Finding] = f
		f.others = slices.DeleteFunc(f.others, func(e *Entry) bool { return e == f.entry })
	}
}

// readsBetterThan prefers high priority, then a finding that CPython has not contradicted, then the shorter call.
func (f *fault) readsBetterThan(other *fault) bool { return slices.Compare(f.cost(), other.cost()) < 0 }

func (f *fault) cost() []int {
	cost := []int{0, 0, len(cmp.Or(f.Through, f.Call))}
	if f.Priority == explore.Low {
		cost[0] = 1
	}
	if f.replay != nil && !f.replay.Confirmed {
		cost[1] = 1
	}
	return cost
}

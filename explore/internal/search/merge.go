package search

import (
	"slices"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/ir"
)

// The limits of one convergence. Beyond them states go their own ways.
const (
	mostConverging  = 16
	convergingSteps = 1 << 14
)

// Merging turns state merging on. Several searches in a row may share one.
type Merging struct {
	// Deadline, if set, stops a search that has merged anything.
	Deadline time.Time
	// Merges counts the joins.
	Merges int
}

// merger joins the sides of a fork again. It keeps them together, and always runs the one that is
// furthest behind in the code, a statement at a time; so they meet at the first statement or loop
// head that both come to. Nobody waits for a state that is too deep or runs too long: that one goes
// back to the worklist, as do states that meet with heaps of different shapes.
type merger struct {
	*Merging
	machine  *machine.Machine
	worklist *worklist
	siblings []*machine.State // forked off, and not run since
}

// takes keeps a new sibling, unless the fork is a loop's exit or an assertion: to wait for a later
// iteration would only make the count of iterations symbolic. The prelude's forks are left alone
// too: it chooses without one where it can, and its parsers branch on what a merge would blur.
func (m *merger) takes(sibling *machine.State) bool {
	if in := sibling.Frame.Instr(); sibling.Frame.Code.Module.IsPrimitive() || in.Op == ir.Next || in.Op == ir.Branch && in.N == 1 {
		return false
	}
	m.siblings = append(m.siblings, sibling)
	m.machine.Pause()
	return true
}

// converge runs s and its siblings until they are one. It returns the state to look at next, and
// hands any others to the worklist.
func (m *merger) converge(s *machine.State) *machine.State {
	var together, apart []*machine.State
	settle := func(s *machine.State) {
		if s.Status != machine.Running || s.Outgrown() || len(together) >= mostConverging {
			apart = append(apart, s)
			return
		}
		at, met := slices.BinarySearchFunc(together, s, machine.CompareProgress)
		if !met {
			together = slices.Insert(together, at, s)
		} else if merged := m.machine.Merge(together[at], s); merged != nil {
			together[at] = merged
			m.Merges++
		} else {
			apart = append(apart, s)
		}
	}
	settle(s)
	for end := m.machine.Steps + convergingSteps; m.machine.Steps < end && (len(m.siblings) > 0 || len(together) > 1); {
		if last := len(m.siblings) - 1; last >= 0 {
			s, m.siblings = m.siblings[last], m.siblings[:last]
		} else {
			s, together = together[0], together[1:]
		}
		m.machine.Run(s, 1)
		settle(s)
	}
	all := slices.Concat(m.siblings, together, apart)
	m.siblings = nil
	// The worklist takes the last first, and a path that has ended may settle the verdict.
	slices.SortStableFunc(all, func(a, b *machine.State) int { return int(min(a.Status, 1)) - int(min(b.Status, 1)) })
	for _, other := range all[:len(all)-1] {
		m.worklist.add(other)
	}
	return all[len(all)-1]
}

func (m *merger) isOverdue() bool {
	return m.Merges > 0 && !m.Deadline.IsZero() && time.Now().After(m.Deadline)
}

package prove

import (
	"slices"

	"pinaka-go/explore/internal/cycle"
	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental/term"
)

// Endless proves that a concrete run, which is paused at s, never ends: the summaries cover all that
// can follow, and none of it is an end, an assumption or a choice. It costs more than cycle.Repeats,
// but follows inner loops, the items of a list, and tables that grow. It returns nil without a proof.
// Options.Yield must not run other states.
func Endless(program *entry.Program, s *machine.State, options Options) *cycle.Divergence {
	context := program.Machine.Context
	context.Sealed = true
	defer func() { context.Sealed = false }()
	options.from, options.Fails = s, func(machine.Outcome) bool { return true }
	proof, err := Prove(program, options)
	if err != nil {
		return nil
	}
	all := proof.circuits()
	for _, c := range slices.Backward(all) {
		if c.closed {
			reason := c.what + " never ends: " + proof.confinement(c.heads)
			return &cycle.Divergence{File: c.file, Line: int(c.line), Reason: reason, IsRecursion: c.entry.Frame.PC == 0}
		}
	}
	return nil
}

func (p *Proof) confinement(heads []*Head) string {
	plain := *heads[0]
	// The count of iterations starts somewhere in the run, and so would tell a reader nothing.
	plain.Invariant = slices.DeleteFunc(slices.Clone(plain.Invariant), func(fact *term.Term) bool {
		return slices.ContainsFunc(plain.Quantities, func(q Quantity) bool {
			return q.Key == roundsKey && slices.Contains(term.Applications(fact), q.Symbol)
		})
	})
	if invariant := p.invariantText(&plain); len(heads) == 1 && invariant != "" {
		return "it keeps `" + invariant + "`, and has no way out"
	}
	return "by induction, none of the states that it comes to has a way out"
}

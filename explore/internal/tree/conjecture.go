package tree

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Conjecture guesses the precondition of an endless tree, or returns "". It is a conjunction that holds on
// each path that has passed and on none that has failed, and it is for a prover to judge.
func (s *Survey) Conjecture() string {
	solver := s.program.Machine.Solver
	admits := func(cond *term.Term, which func(*machine.State) bool) bool {
		return slices.ContainsFunc(s.states, func(state *machine.State) bool {
			return which(state) && solver.Check(state.Path, cond) != incremental.Unsat
		})
	}
	kept := slices.DeleteFunc(s.candidates(), func(cond *term.Term) bool { return admits(s.terms.Not(cond), s.passes) })
	if admits(s.terms.And(kept...), s.fails) {
		return ""
	}
	for at := len(kept) - 1; at >= 0; at-- {
		if fewer := slices.Delete(slices.Clone(kept), at, at+1); !admits(s.terms.And(fewer...), s.fails) {
			kept = fewer
		}
	}
	return s.write(s.terms.And(kept...))
}

// candidates lists the first tests of the paths, the sign and the parity of each int, and for a test of an item the same of every item.
func (s *Survey) candidates() (all []*term.Term) {
	const deepest, most = 6, 16
	t := s.terms
	var tests, lengths, parities, general []*term.Term
	for depth := range deepest {
		for _, state := range s.states {
			if conds := state.Path.Conds(); depth < len(conds) && len(tests) < most && sourcesOf(conds[depth]) == term.Input {
				if atom, _ := conds[depth].Literal(); !slices.Contains(tests, atom) {
					tests = append(tests, atom)
				}
			}
		}
	}
	term.Walk(func(app *term.Term) bool {
		switch symbol := app.Symbol(); {
		case symbol == nil || symbol.Arity > 0 || symbol.Sort != term.Int || symbol.Cases != nil:
		case isLength(app):
			lengths = append(lengths, app)
		default:
			even := t.Eq(t.Mod(app, t.Int(2)), t.Int(0))
			parities = append(parities, t.Ge(app, t.Int(0)), even, t.Not(even))
		}
		return true
	}, tests...)
	for _, test := range tests {
		for _, literal := range []*term.Term{test, t.Not(test)} {
			if all = append(all, literal); s.ofEveryItem(literal, lengths) != nil {
				general = append(general, s.ofEveryItem(literal, lengths))
			}
		}
	}
	return slices.Concat(slices.DeleteFunc(all, func(c *term.Term) bool { return mentions(c, canRaise) }), parities, general)
}

// ofEveryItem says of each index of a sequence what a literal says of its first item, or its first few. It returns nil if it names none.
func (s *Survey) ofEveryItem(literal *term.Term, lengths []*term.Term) *term.Term {
	t := s.terms
	for _, length := range lengths {
		offsets, last := map[*term.Term]int64{}, int64(0)
		for _, app := range term.Applications(literal) {
			if len(app.Args()) != 1 || !strings.Contains(term.Python(app), length.Symbol().Container(nil)+"[") {
				continue
			}
			if offset, ok := app.Args()[0].Int64(); ok {
				offsets[app], last = offset, max(last, offset)
			}
		}
		if len(offsets) == 0 || last >= int64(len(offsets)) {
			continue
		}
		return t.All(t.Sub(length, t.Int(last)), func(i *term.Term) *term.Term {
			items := map[*term.Term]*term.Term{}
			for _, app := range term.Applications(literal) {
				if offset, isItem := offsets[app]; isItem {
					items[app] = t.Apply(app.Symbol(), t.Add(i, t.Int(offset)))
				}
			}
			return t.Substitute(literal, items)
		})
	}
	return nil
}

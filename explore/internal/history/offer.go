package history

import (
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
)

// offer gives the client an input that takes the path of a task.
func (s *Search) offer(t *task) {
	m := s.program.Machine
	model, _ := m.Solver.Solve(t.state.Path, solveBudget)
	if model == nil {
		return
	}
	model = m.Solver.Shrink(t.state.Path, model)
	var whole entry.Input
	if m.Try(t.state, func() {
		speller := input.NewSpeller(s.context, model)
		for n, taken := range t.steps {
			var values []string
			for _, hole := range taken.holes() {
				values = append(values, speller.Spell(hole.Shape, holeName(n, hole)))
			}
			whole.Earlier = append(whole.Earlier, taken.call(values))
		}
		whole.Values = s.values(t.point, func(parameter entry.Parameter) string { return speller.Spell(parameter.Shape, parameter.Name) })
		whole.Choices = t.state.SpellChoices(speller)
	}) == nil {
		s.try(t.point, whole, t.state.Steps)
	}
}

func (s *Search) try(at point, whole entry.Input, steps int64) {
	s.offered = at.steps
	s.client.Try(whole.Inlined(), steps)
}

// Guesses states the types that were guessed for the earlier calls of the input that is being tried.
func (s *Search) Guesses() (guesses []string) {
	for _, taken := range s.offered {
		guesses = append(guesses, taken.guesses()...)
	}
	return guesses
}

func (taken step) call(values []string) entry.EarlierCall {
	call := entry.EarlierCall{Text: taken.write(taken.variable, values), Raises: taken.raises}
	if taken.makes {
		call.Name = taken.variable
	}
	return call
}

// values writes the arguments of the entry point: the variables of a point, and for the rest what other returns.
func (s *Search) values(at point, other func(entry.Parameter) string) (values []string) {
	for n, parameter := range s.program.Varying() {
		if which := slices.IndexFunc(s.subjects, func(sub subject) bool { return sub.at == n }); which >= 0 && at.held[which].variable != "" {
			values = append(values, at.held[which].variable)
		} else {
			values = append(values, other(parameter))
		}
	}
	return values
}

package prove

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
)

// notInductive explains the failure of an invariant(...), if an iteration was seen to break it.
func (a *attempt) notInductive(s *machine.State) *Obstacle {
	if s.Kind != "AssertionError" || !a.isStated(s) || a.structural > 0 {
		return nil
	}
	for _, broken := range a.lessons.breaks {
		if broken.line != s.Line {
			continue
		}
		path := a.solver.Extend(broken.arrival.state.Path, a.terms.Not(broken.goal))
		model, answer := a.solver.Solve(path, hintBudget)
		if answer != incremental.Sat {
			continue
		}
		model = a.solver.Shrink(path, model)
		var before, after []string
		for _, q := range broken.arrival.from.top.quantities {
			old, _ := model.Eval(q.Symbol)
			if next := broken.arrival.values[q.Symbol]; q.Text() != "" && q.Key != roundsKey && !isCode(q.Key) && next != nil {
				value, _ := model.Eval(next)
				before, after = append(before, fmt.Sprint(q.Text(), "=", old)), append(after, fmt.Sprint(q.Text(), "=", value))
			}
		}
		return &Obstacle{File: s.File, Line: s.Line, Stated: true, Why: fmt.Sprintf(
			"the invariant is not inductive: it holds at %s, and one iteration on it fails at %s", strings.Join(before, ", "), strings.Join(after, ", "))}
	}
	return nil
}

// isStated reports whether s has failed at a line that names `invariant`.
func (a *attempt) isStated(s *machine.State) bool {
	source := a.machine.Source(s.File)
	return source != nil && namesInvariant(source.Code, s.Line)
}

func namesInvariant(f *ir.Function, line int32) bool {
	return slices.ContainsFunc(f.Code, func(in ir.Instr) bool { return in.Line == line && in.Name == "invariant" }) ||
		slices.ContainsFunc(f.Functions, func(inner *ir.Function) bool { return namesInvariant(inner, line) })
}

package prove

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Describe says how each loop and recursion was covered, a sentence for each, in the order of the lines.
func (p *Proof) Describe() []string {
	type sentence struct {
		line int32
		text string
	}
	var sentences []sentence
	var told []site
	for _, loop := range p.Loops {
		if at := (site{loop.Code, loop.Index}); !slices.Contains(told, at) && !loop.Code.Module.Library {
			told = append(told, at)
			sentences = append(sentences, sentence{loop.Code.Loops[loop.Index].Line, "the loop " + p.keeps(loop.Heads)})
		}
	}
	for _, loop := range p.Loops {
		_, line := loop.Entry.Position()
		if line > 0 && !slices.ContainsFunc(sentences, func(s sentence) bool { return s.line == line }) {
			sentences = append(sentences, sentence{line, "the loop within a builtin is covered by induction"})
		}
	}
	for _, r := range p.Recursions {
		if at := (site{r.Code, callSite}); !slices.Contains(told, at) && !r.Code.Module.Library {
			told = append(told, at)
			sentences = append(sentences, sentence{r.Code.Line, p.describeRecursion(r)})
		}
	}
	slices.SortStableFunc(sentences, func(a, b sentence) int { return int(a.line - b.line) })
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i] = fmt.Sprintf("line %d: %s", s.line, s.text)
	}
	if len(texts) == 0 {
		return []string{"every path is covered, the loops of builtins by induction"}
	}
	return texts
}

func (p *Proof) keeps(heads []*Head) string {
	var cases []string
	for _, h := range heads {
		cases = union(cases, []string{p.invariantText(h)})
	}
	if slices.Contains(cases, "") {
		return "is covered by induction, with no invariant over its variables"
	}
	return "keeps `" + strings.Join(cases, "`, or `") + "`"
}

// invariantText writes the facts of a head that a program could state, less those that follow from others.
func (p *Proof) invariantText(h *Head) string {
	t := p.program.Terms
	facts := slices.DeleteFunc(conjuncts(t.And(h.Invariant...)), func(fact *term.Term) bool {
		_, complete := term.PythonExact(fact)
		return !complete || slices.ContainsFunc(applications(fact), func(app *term.Term) bool { return h.Spell(t, app) == "" })
	})
	slices.SortStableFunc(facts, func(a, b *term.Term) int { return a.Size() - b.Size() })
	for at := len(facts) - 1; at >= 0; at-- {
		others := p.program.Solver.Extend(p.program.Solver.Root(), t.And(slices.Concat(facts[:at], facts[at+1:])...))
		if p.program.Solver.Sift(others, facts[at:at+1])[0] {
			facts = slices.Delete(facts, at, at+1)
		}
	}
	if len(facts) == 0 {
		return ""
	}
	return h.Spell(t, t.And(joinBounds(t, facts)...))
}

func conjuncts(t *term.Term) []*term.Term {
	if t.Op() == term.OpAnd {
		return slices.Clone(t.Args())
	}
	return slices.DeleteFunc([]*term.Term{t}, (*term.Term).IsConst)
}

// joinBounds writes two bounds that meet as one equation.
func joinBounds(t *term.Table, facts []*term.Term) []*term.Term {
	joined := slices.Clone(facts)
	for at, fact := range facts {
		form, interval, ok := bound(fact)
		for _, other := range facts {
			if same, opposite, _ := bound(other); ok && same == form {
				if only, meet := interval.Meet(opposite).Only(); meet {
					joined[at] = t.Eq(form, t.Num(only))
				}
			}
		}
	}
	return joined
}

// Spell writes a term over the head's quantities as Python, or returns "" if a program could not.
// An input whose name has come to mean something else is written as in a contract: __old__.n.
func (h *Head) Spell(t *term.Table, of *term.Term) string {
	renamed := map[*term.Term]*term.Term{}
	for _, app := range applications(of) {
		name := app.Symbol().Name
		switch {
		case strings.Contains(name, serialMark):
			if len(app.Args()) > 0 || app.Symbol().Python == nil || (Quantity{Key: name}).Text() == "" {
				return ""
			}
		case strings.HasPrefix(name, "any_") || strings.HasPrefix(name, "choice_"):
			return ""
		case slices.ContainsFunc(h.Quantities, func(q Quantity) bool { return q.Text() == name }):
			old := "__old__." + name
			if inner, isLength := strings.CutPrefix(name, "len("); isLength {
				old = "len(__old__." + inner
			}
			renamed[app] = t.Var(old, app.Sort())
		}
	}
	return term.Python(t.Substitute(of, renamed))
}

// notInductive explains the failure of an invariant(...), if an iteration was seen to break it.
func (a *attempt) notInductive(s *machine.State) *Obstacle {
	if s.Kind != "AssertionError" || !a.isStated(s) {
		return nil
	}
	for _, broken := range a.lessons.breaks {
		if broken.line != s.Line {
			continue
		}
		path := a.Solver.Extend(broken.arrival.state.Path, a.Terms.Not(broken.goal))
		model, answer := a.Solver.Solve(path, hintBudget)
		if answer != incremental.Sat {
			continue
		}
		model = a.Solver.Shrink(path, model)
		var before, after []string
		for _, q := range broken.arrival.from.top.quantities {
			old, _ := model.Eval(q.Symbol)
			if next := broken.arrival.values[q.Symbol]; q.Text() != "" && q.Key != roundsKey && next != nil {
				value, _ := model.Eval(next)
				before, after = append(before, fmt.Sprint(q.Text(), "=", old)), append(after, fmt.Sprint(q.Text(), "=", value))
			}
		}
		return &Obstacle{File: s.File, Line: s.Line, Stated: true, Why: fmt.Sprintf(
			"the invariant is not inductive: it holds at %s, and one iteration on it fails at %s", strings.Join(before, ", "), strings.Join(after, ", "))}
	}
	return nil
}

func (a *attempt) isStated(s *machine.State) bool {
	source := a.Source(s.File)
	return source != nil && strings.Contains(source.Line(int(s.Line)), "invariant(")
}

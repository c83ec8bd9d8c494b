package tree

import (
	"context"
	"math/rand/v2"
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/incremental/term"
)

// AuditOptions steers the sampled half of the audit.
type AuditOptions struct {
	// Samples is the number of random inputs. About as many again are drawn from the leaves' conditions.
	Samples int
	Seed    uint64
	// Judge makes the concrete runs. If it is nil, our own interpreter does.
	Judge Judge
}

// Audit is what is known of a tree.
type Audit struct {
	Exhaustive, Precise Property
	// Finished counts the leaves that returned or raised, and Compared the runs that agreed with a leaf.
	Finished, Compared int
	// Skipped counts the inputs that could not be built, placed or run to their end.
	Skipped int
	// Unwritten counts the values in finished leaves that no expression gives, and so were not compared.
	Unwritten int
}

// sampler draws inputs, and finds what the tree claims of each.
type sampler struct {
	*Audit
	*Tree
	evaluator *evaluator
	random    *rand.Rand
	leaves    []*Node // those that an input may lie under
	seen      map[string]bool
	claims    []Claim
	claimants []*Node
}

// Audit checks a tree that was recorded without Options.Statements. An error is the judge's.
func (t *Tree) Audit(ctx context.Context, options AuditOptions) (*Audit, error) {
	s := &sampler{
		Audit: &Audit{Exhaustive: t.proveExhaustive(ctx)}, Tree: t, evaluator: newEvaluator(t.program),
		random: rand.New(rand.NewPCG(options.Seed, 0)), seen: map[string]bool{},
		leaves: slices.DeleteFunc(t.Leaves(), (*Node).IsInfeasible),
	}
	const fewest, most = 2, 20
	symbols := slices.DeleteFunc(t.terms.Symbols(), func(s *term.Symbol) bool { return s.Eval != nil })
	for _, leaf := range s.leaves {
		s.drawFrom(ctx, leaf, symbols, min(max(options.Samples/len(s.leaves), fewest), most))
	}
	for n := 0; n < options.Samples && ctx.Err() == nil; n++ {
		s.drawAtRandom(n)
	}
	judge := options.Judge
	if judge == nil {
		judge = s.evaluator.judge
	}
	rulings, err := judge(ctx, s.claims)
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	s.tally(rulings)
	return s.Audit, nil
}

func (s *sampler) drawFrom(ctx context.Context, leaf *Node, symbols []*term.Symbol, count int) {
	if leaf.Example == nil || leaf.Status == Cut || leaf.isApproximate() {
		return
	}
	s.place(leaf.Example, leaf)
	model, condition := leaf.ending.model, s.terms.And(leaf.conds(0)...)
	for ; count > 1 && len(symbols) > 0 && ctx.Err() == nil; count-- {
		model = s.wander(model, symbols, condition)
		if input, err := s.program.Spell(leaf.ending.state, model); err == nil {
			s.place(exampleOf(s.program, input), leaf)
		}
	}
}

// wander is a random walk. It changes one cell of a model after another, and keeps each change
// under which the condition holds.
func (s *sampler) wander(model *term.Model, symbols []*term.Symbol, condition *term.Term) *term.Model {
	const changes, firstItems = 12, 4
	for range changes {
		symbol, changed := symbols[s.random.IntN(len(symbols))], model.Clone()
		args := make([]term.Value, symbol.Arity)
		for i := range args {
			args[i] = term.IntValue(s.random.Int64N(firstItems))
		}
		if changed.Set(symbol, s.near(symbol, model.Get(symbol, args...)), args...); changed.Holds(condition) {
			model = changed
		}
	}
	return model
}

func (s *sampler) near(symbol *term.Symbol, now term.Value) term.Value {
	step := s.random.Int64N(11) - 5
	switch symbol.Sort {
	case term.Bool:
		return term.BoolValue(!now.Bool())
	case term.Float:
		return term.FloatValue(now.Float() + float64(step)/4)
	}
	return term.NumValue(symbol.Range.Clamp(now.Num().Add(term.N(step))))
}

// drawAtRandom has to run the input if the program makes choices, as only the run asks for them.
func (s *sampler) drawAtRandom(n int) {
	const sizes, enoughSteps = 8, 50_000
	state, values, err := s.program.StartSample(s.random, n%sizes)
	if err != nil {
		s.Skipped++
		return
	}
	if slices.ContainsFunc(s.leaves, (*Node).makesChoices) {
		s.machine.Run(state, enoughSteps)
	}
	s.place(exampleOf(s.program, entry.InputOf(state, values)), nil)
}

func (n *Node) makesChoices() bool {
	return n.Example != nil && len(n.Example.Choices)+len(n.Example.RandomChoices)+len(n.Example.OutsideChoices) > 0
}

// place finds the one leaf that an input lies under, which is likely the one it was drawn from.
func (s *sampler) place(example *Example, likely *Node) {
	if s.seen[example.String()] {
		return
	}
	s.seen[example.String()] = true
	if !s.evaluator.bind(example.Input()) {
		s.Skipped++
		return
	}
	under, certain := s.leavesOver(likely)
	switch {
	case len(under) > 1 && !s.Exhaustive.isRefuted():
		s.Exhaustive.Fault = &Fault{example, overlap(under[0], under[1]), under[0]}
	case len(under) == 0 && certain && !s.Exhaustive.isRefuted():
		s.Exhaustive.Fault = &Fault{example, "it lies under no leaf", nil}
	case len(under) == 0:
		s.Skipped++
	}
	for _, leaf := range under {
		if leaf.Status != Cut {
			s.claims, s.claimants = append(s.claims, leaf.claim(example)), append(s.claimants, leaf)
		}
	}
}

// leavesOver also reports whether every condition could be evaluated.
func (s *sampler) leavesOver(likely *Node) (under []*Node, certain bool) {
	if likely != nil {
		if holds, _ := s.evaluator.holds(likely.Path...); holds {
			return []*Node{likely}, true
		}
	}
	certain = true
	for _, leaf := range s.leaves {
		holds, known := s.evaluator.holds(leaf.Path...)
		if certain = certain && known && !leaf.isApproximate(); holds && !leaf.isApproximate() {
			under = append(under, leaf)
		}
	}
	return under, certain
}

func (s *sampler) tally(rulings []Ruling) {
	agreed, why := map[*Node]bool{}, map[*Node]string{}
	for i, ruling := range rulings {
		switch leaf := s.claimants[i]; {
		case ruling.Wrong != "" && !s.Precise.isRefuted():
			s.Precise.Fault = &Fault{&s.claims[i].Example, ruling.Wrong, leaf}
		case ruling.Wrong != "":
		case ruling.Undecided != "":
			s.Skipped++
			why[leaf] = ": " + ruling.Undecided
		default:
			s.Compared++
			agreed[leaf] = true
		}
	}
	for _, leaf := range s.leaves {
		if leaf.Status != Returned && leaf.Status != Raised {
			continue
		}
		s.Finished++
		s.Unwritten += leaf.ending.unwritten
		switch {
		case leaf.Inexact != "" && (leaf.isApproximate() || !leaf.ending.hasResult()):
			s.Precise.noteGap("the leaf at line %d cannot be stated exactly: %s", leaf.Line, leaf.Inexact)
			s.Precise.Unsupported = true
		case !agreed[leaf]:
			s.Precise.noteGap("no input of the leaf at line %d could be compared%s", leaf.Line, why[leaf])
			s.Precise.Unsupported = s.Precise.Unsupported || leaf.Example != nil
		}
	}
}

func (e *ending) hasResult() bool { return len(e.data) > 0 && e.data[0].Name == resultName }

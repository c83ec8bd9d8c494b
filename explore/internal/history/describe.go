package history

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// Proof is what a prover has found by a Plan.
type Proof interface {
	// Keeps writes the invariant of the loop in some code, where its first variable is of a class; or
	// returns "". Settled gives the facts about what does not vary among the states of one case.
	Keeps(code *object.Code, class *object.Type, settled func(*machine.State) []string) string
}

// Describe says what was proved of each class and module, a sentence for each.
func (p *Plan) Describe(proof Proof) (sentences []string) {
	loop := p.context.Helper("any_calls").(*object.Function).Code
	for _, l := range p.lives {
		fixed := p.fixedFields(l)
		invariant := proof.Keeps(loop, l.class, func(s *machine.State) []string { return p.settledFields(l, fixed, s) })
		sentences = append(sentences, fmt.Sprintf("line %d: %s %s", l.class.Body().Line, l.class.Name, p.describeLife(l, fixed, invariant)))
	}
	if p.shared != nil {
		sentence := "the calls that change " + strings.Join(p.shared.names(), ", ") + " are covered by induction"
		if invariant := proof.Keeps(loop, object.NoneType, func(*machine.State) []string { return nil }); invariant != "" {
			sentence = "the module keeps " + invariant
		}
		sentences = append(sentences, sentence)
	}
	return sentences
}

// fixedFields lists those that no call changes.
func (p *Plan) fixedFields(l *life) (fixed names) {
	for _, f := range l.fields {
		isSet := func(m method) bool { return l.written(m).has(f.Name) && l.isCalledFromOutside(m, p.routines) }
		if f.custody == owned && !f.isCounted() && !slices.ContainsFunc(l.methods, isSet) {
			fixed.add(f.Name)
		}
	}
	return fixed
}

// settledFields says which of the fields that calls change are None, or a constant, at the head of the driver's loop.
func (p *Plan) settledFields(l *life, fixed names, s *machine.State) (facts []string) {
	_ = p.program.Machine.Try(s, func() { // the facts so far will do
		for _, f := range l.fields {
			if f.custody == exposed || fixed.has(f.Name) {
				continue
			}
			switch held, name := s.Frame.Regs[0].(*object.Instance).Field(p.context, f.Name), "self."+f.Name; {
			case held == nil:
				facts = append(facts, "'"+f.Name+"' not in vars(self)")
			case held == object.None:
				facts = append(facts, name+" is None")
			case held == object.True:
				facts = append(facts, name)
			case held == object.False:
				facts = append(facts, "not "+name)
			case f.IsNullable:
				facts = append(facts, name+" is not None")
			default:
				if n, ok := held.(object.Int); ok {
					facts = append(facts, fmt.Sprint(name, " == ", int64(n)))
				}
			}
		}
	})
	return facts
}

func (p *Plan) describeLife(l *life, fixed names, invariant string) string {
	if clauses := p.program.Machine.Invariants(l.class); p.Method == AsStated && len(clauses) > 0 {
		var texts []string
		for _, clause := range clauses {
			texts = append(texts, clause.Text)
		}
		return "keeps `" + strings.Join(texts, "` and `") + "`, as it states"
	}
	if p.Method == AsStated && p.statesInvariant(l.class) {
		return "keeps the invariants of its decorators"
	}
	for _, f := range l.fields {
		if fixed.has(f.Name) && f.Parameter != "" {
			invariant = regexp.MustCompile(regexp.QuoteMeta(constructorArgument(f.Parameter))+`\b`).ReplaceAllLiteralString(invariant, "self."+f.Name)
		}
	}
	var parts []string
	if p.Method == WithTwins && l.twins != nil {
		invariant = fmt.Sprintf("`sorted(self.%s) == sorted(self.%s)`", l.twins.order, l.twins.table)
	}
	if len(l.actions) > 0 && invariant != "" {
		parts = append(parts, "keeps "+invariant)
	} else if len(l.actions) > 0 {
		parts = append(parts, "is covered by induction on the calls that change it")
	}
	if len(fixed) > 0 {
		parts = append(parts, "changes "+strings.Join(fixed, ", ")+" only in its constructor")
	}
	if len(parts) == 0 {
		return "has the fields that its constructor sets"
	}
	return strings.Join(parts, ", and ")
}

// constructorArgument is how an invariant prints what the constructor was given for a parameter.
func constructorArgument(parameter string) string { return "__init__." + parameter }

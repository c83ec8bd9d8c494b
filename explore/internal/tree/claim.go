package tree

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
)

// Claim is what a leaf says of one input.
type Claim struct {
	Example
	// Condition is true of the input. Like the values, it may mention the lists of choices.
	Condition string
	// Exception is empty if the run returns, and Infeasible if it breaks an assumption.
	Exception string
	// Values are __return__ and the final store, as expressions over the inputs. In them `...` stands
	// for anything, and {...: 'C', 'x': 1} for an object of the class C whose field x is 1.
	Values []Variable
	// CallsOutside says that the path calls the world or unseen code.
	CallsOutside bool
}

// Ruling is empty if the concrete run agrees with a claim.
type Ruling struct {
	Wrong     string // how it differs
	Undecided string // why it could not be compared
}

// Judge runs the claims' inputs concretely, and returns a ruling on each.
type Judge func(context.Context, []Claim) ([]Ruling, error)

const infeasible = "Infeasible"

func (n *Node) claim(example *Example) Claim {
	claim := Claim{Example: *example, Condition: n.PathCondition(), Exception: n.Exception, Values: n.ending.data, CallsOutside: n.ending.state.HasCalledOutside()}
	if n.Excluded {
		claim.Exception = infeasible
	}
	return claim
}

// String returns the input as a call, or as a script's assignments, with its choices.
func (e *Example) String() string {
	var parts []string
	for _, input := range e.Inputs {
		parts = append(parts, input.Name+"="+input.Value)
	}
	if e.Call != "" {
		parts = []string{e.Call}
	}
	if len(e.Choices) > 0 {
		parts = append(parts, "choices=["+strings.Join(e.Choices, ", ")+"]")
	}
	if len(e.RandomChoices) > 0 {
		parts = append(parts, "random_choices=["+strings.Join(e.RandomChoices, ", ")+"]")
	}
	if len(e.OutsideChoices) > 0 {
		parts = append(parts, "outside_choices=["+strings.Join(e.OutsideChoices, ", ")+"]")
	}
	return strings.Join(parts, ", ")
}

// judge is the Judge that runs our own interpreter.
func (e *evaluator) judge(ctx context.Context, claims []Claim) (rulings []Ruling, err error) {
	for i := 0; i < len(claims) && ctx.Err() == nil; i++ {
		rulings = append(rulings, e.rule(&claims[i]))
	}
	return rulings, nil
}

func (e *evaluator) rule(claim *Claim) Ruling {
	const enoughSteps = 20_000_000
	p, input := e.program, claim.Input()
	s, err := p.StartWith(input)
	if err != nil || !e.bind(input) {
		return Ruling{Undecided: "the input cannot be built"}
	}
	var final finalStore
	s.Watcher = &machine.Watcher{Left: func(s *machine.State, f *machine.Frame, _ object.Value) { final.note(p, s, f) }}
	s.Orders = &machine.Orders{}
	p.Machine.Run(s, enoughSteps)
	seen := s.Kind
	switch s.Status {
	case machine.Running, machine.Cut:
		return Ruling{Undecided: cmp.Or(s.Cut.Why, "the run is too long")}
	case machine.Dropped:
		if seen = infeasible; claim.CallsOutside && claim.Exception != infeasible {
			return Ruling{Undecided: "the world could not give these results"} // some of its promises hold only concrete runs
		}
	default:
	}
	if seen != claim.Exception {
		return Ruling{Wrong: fmt.Sprintf("the leaf says %s, and the run gives %s", cmp.Or(claim.Exception, "a return"), cmp.Or(seen, "a return"))}
	}
	actual := &ending{}
	actual.keep(e.context, final.with(s))
	return e.compare(claim.Values, actual)
}

func (e *evaluator) compare(claimed []Variable, actual *ending) Ruling {
	for _, variable := range claimed {
		value := e.value(variable.Value)
		if value == nil {
			return Ruling{Undecided: variable.Value + " cannot be evaluated"}
		}
		want, exact := object.ShowData(e.context, value)
		got := "nothing"
		if at := slices.IndexFunc(actual.data, func(v Variable) bool { return v.Name == variable.Name }); at >= 0 {
			got = actual.data[at].Value
		} else if !exact {
			continue // both contain themselves
		}
		if got != want {
			return Ruling{Wrong: fmt.Sprintf("the leaf says %s is %s, which is %s, and the run gives %s", variable.Name, variable.Value, want, got)}
		}
	}
	return Ruling{}
}

package replay

import (
	"context"
	_ "embed"

	"pinaka-go/explore"
)

//go:embed claim.py
var hearing string

// Judge runs each claim's input, and compares the result, the exception and the final store with it.
func (python Python) Judge(ctx context.Context, program Program, claims []explore.Claim) ([]explore.Ruling, error) {
	program.Seconds, program.Hearing = 2, hearing
	var runs []Run
	for i := range claims {
		claim := &claims[i]
		if claim.CallsOutside {
			continue
		}
		run := Run{Call: claim.Call, Choices: claim.Choices, RandomChoices: claim.RandomChoices, Claim: claim}
		for _, input := range claim.Inputs {
			run.Inputs = append(run.Inputs, explore.Binding(input))
		}
		runs, program.CheckCallees = append(runs, run), program.CheckCallees || claim.Exception == explore.BrokenPrecondition
	}
	outcomes, err := python.Run(ctx, program, runs)
	var rulings []explore.Ruling
	for _, claim := range claims {
		switch {
		case claim.CallsOutside:
			rulings = append(rulings, explore.Ruling{Undecided: "it would touch the world"})
		case len(outcomes) == 0:
			return rulings, err
		default:
			rulings, outcomes = append(rulings, outcomes[0].Ruling), outcomes[1:]
		}
	}
	return rulings, err
}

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
	runs := make([]Run, len(claims))
	for i := range claims {
		claim := &claims[i]
		runs[i] = Run{Call: claim.Call, Choices: claim.Choices, RandomChoices: claim.RandomChoices, Claim: claim}
		for _, input := range claim.Inputs {
			runs[i].Inputs = append(runs[i].Inputs, explore.Binding(input))
		}
		program.CheckCallees = program.CheckCallees || claim.Exception == "Precondition"
	}
	outcomes, err := python.Run(ctx, program, runs)
	rulings := make([]explore.Ruling, len(outcomes))
	for i, outcome := range outcomes {
		rulings[i] = outcome.Ruling
	}
	return rulings, err
}

package main

import (
	"context"

	"pinaka-go/cmd/internal/replay"
)

const shimExamples = `
pinaka-go shim > pinaka.py
PINAKA_CHOICES='[3, True]' python3 harness.py     rerun a counterexample with its choices
`

func setupShim(in *invocation) action {
	in.outputFlag()
	return func(context.Context) error {
		if len(in.operands) > 0 {
			return usagef("shim takes no arguments")
		}
		return in.print(replay.Shim)
	}
}

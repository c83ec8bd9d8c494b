package main

import (
	"os"
	"runtime/debug"
)

// settleMemory fits the default of --max-memory to the jobs and the machine, and tells the collector.
func (in *invocation) settleMemory() {
	const perJob = 256 << 20
	limit := &in.options.MaxMemory
	if !in.flags.Changed("max-memory") {
		*limit = min(max(*limit, perJob*int64(in.runner().Cores())), memoryOnOffer())
	}
	if *limit > 0 && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(*limit + leastGarbage)
	}
}

package randomtest

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"testing"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
	"pinaka-go/testdata/cpython"
)

var (
	loopCount = flag.Int("loops", 50, "how many random loops to give to the prover")
	yields    = flag.Int("yields", 1500, "how long the prover may work on each")
)

func TestProofsCoverRealRuns(t *testing.T) {
	var loops []struct {
		Seed              int
		Source, Arguments string
	}
	drawn := cpython.Run(t, "", "testdata/loops.py", fmt.Sprint(*firstSeed), fmt.Sprint(*loopCount))
	if err := json.Unmarshal([]byte(drawn), &loops); err != nil {
		t.Fatal(err)
	}
	covered := 0
	for _, loop := range loops {
		reached, err := deny(t, loop.Source)
		switch {
		case err == nil:
			t.Errorf("seed %d: a proof leaves out the end of f(%s)\n%s", loop.Seed, loop.Arguments, loop.Source[strings.Index(loop.Source, "def f("):])
		case reached:
			covered++
		case *explain:
			fmt.Printf("seed %d: %v\n", loop.Seed, err)
		}
	}
	t.Logf("%d loops: %d were summarised, and the summary covered the run", len(loops), covered)
	if 3*covered < *loopCount {
		t.Error("few loops were summarised, so this shows little")
	}
}

// deny asks the prover alone to show that Reached is never raised, and reports whether it came that far.
func deny(t *testing.T, source string) (reached bool, err error) {
	module, err := frontend.Compile("random_loop.py", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second) // running out of it is no failure
	defer cancel()
	terms := term.NewTable()
	solver := incremental.New(ctx, terms, incremental.Options{Presolve: true})
	defer solver.Close()
	program, err := entry.Load(machine.New(ctx, terms, solver, machine.Options{Unroll: -1, RecursionLimit: 1000}), entry.Target{Module: module, Function: "f"})
	if err != nil {
		t.Fatal(err)
	}
	left := *yields
	_, err = prove.Prove(program, prove.Options{
		Log:   zaptest.NewLogger(t, zaptest.Level(zap.WarnLevel)),
		Yield: func() bool { left--; return left > solver.Stats().Calls },
		Fails: func(o machine.Outcome) bool {
			reached = reached || o.Kind == "Reached"
			return o.Kind == "Reached"
		},
	})
	return reached, err
}

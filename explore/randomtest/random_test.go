package randomtest

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"sync"
	"testing"
	"time"

	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/testdata/cpython"
)

var (
	count     = flag.Int("programs", 200, "how many random programs to check")
	firstSeed = flag.Int("first", 0, "the seed of the first")
	explain   = flag.Bool("explain", false, "say why each unknown verdict is unknown")
)

// variant returns the nth way of searching. The default one comes with every program, and the others in turn.
func variant(n int) explore.Options {
	o := explore.DefaultOptions()
	o.Timeout = 2 * time.Second // running out of it is no failure
	if n >= 0 {
		o.Mode = []explore.Mode{explore.Full, explore.Partial, explore.Fresh}[n%3]
		o.Strategy = []explore.Strategy{explore.DFS, explore.BFS}[n/3%2]
		o.Merge, o.Presolve, o.Prove = n/6%2 == 0, n/12%2 == 0, n/24%2 == 0
		o.Trials = false // they would hide a path that the search has lost
	}
	return o
}

type completed struct {
	Source string
	Fails  bool
}

type finding struct{ Source, Call, Kind string }

type tally struct {
	sync.Mutex
	verdicts map[explore.Verdict]int
	doubts   map[string]int
}

func TestRandomPrograms(t *testing.T) {
	const batch = 100
	total := &tally{verdicts: map[explore.Verdict]int{}, doubts: map[string]int{}}
	t.Run("seeds", func(t *testing.T) {
		for from, end := *firstSeed, *firstSeed+*count; from < end; from += batch {
			t.Run(fmt.Sprint(from), func(t *testing.T) {
				t.Parallel()
				checkBatch(t, from, min(from+batch, end), total)
			})
		}
	})
	decided := total.verdicts[explore.Verified] + total.verdicts[explore.Failed]
	t.Logf("%d programs, each checked twice: %d verified, %d failed, %d unknown", *count,
		total.verdicts[explore.Verified], total.verdicts[explore.Failed], total.verdicts[explore.Unknown])
	t.Logf("unknown because: %v", total.doubts)
	if decided <= total.verdicts[explore.Unknown] {
		t.Error("most verdicts are unknown, so this shows little")
	}
}

func askOracle[Answer any](t *testing.T, question string, jobs any) (answers []Answer) {
	t.Helper()
	text, err := json.Marshal(jobs)
	if err == nil {
		err = json.Unmarshal([]byte(cpython.Run(t, string(text), "testdata/oracle.py", question)), &answers)
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func checkBatch(t *testing.T, from, to int, total *tally) {
	var drawn []program
	for seed := from; seed < to; seed++ {
		p := programs.Example(seed)
		p.Seed = seed
		drawn = append(drawn, p)
	}
	findings := []finding{}
	for i, p := range askOracle[completed](t, "complete", drawn) {
		for _, n := range []int{-1, from + i} {
			result, err := check(t, p.Source, variant(n))
			if err != nil {
				t.Errorf("seed %d, variant %d: %v\n%s", from+i, n, err, p.Source)
				continue
			}
			if result.Verdict != explore.Unknown && (result.Verdict == explore.Failed) != p.Fails {
				t.Errorf("seed %d, variant %d: wrongly %s %+v\n%s", from+i, n, result.Verdict, result.Findings, p.Source)
			}
			for _, f := range result.Findings {
				findings = append(findings, finding{p.Source, f.Call, f.Kind})
			}
			total.add(from+i, result)
		}
	}
	for i, raised := range askOracle[string](t, "replay", findings) {
		if f := findings[i]; raised != f.Kind {
			t.Errorf("%s raises %s on CPython, not %s\n%s", f.Call, raised, f.Kind, f.Source)
		}
	}
}

func check(t *testing.T, source string, options explore.Options) (*explore.Result, error) {
	module, err := frontend.Compile("random_program.py", []byte(source))
	if err != nil {
		return nil, err
	}
	result, err := explore.Check(t.Context(), explore.Target{Module: module, Function: "f"}, options)
	if fault, ok := errors.AsType[*explore.InternalError](err); ok {
		err = fmt.Errorf("%w\n%s", err, fault.Stack)
	}
	return result, err
}

func (total *tally) add(seed int, result *explore.Result) {
	total.Lock()
	defer total.Unlock()
	if total.verdicts[result.Verdict]++; result.Verdict == explore.Unknown {
		total.doubts[string(result.Reason)]++
		if *explain {
			fmt.Printf("seed %d, line %d: %s\n", seed, result.DetailLine, result.Detail)
		}
	}
}

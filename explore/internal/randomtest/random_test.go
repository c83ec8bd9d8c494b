package randomtest

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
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

// completed is a program as oracle.py has finished it.
type completed struct {
	Files           map[string]string
	Entry, Function string
	Against         string // the file of the new version, if this is for diff
	Twin            string
	Fails           bool
}

func (p completed) String() string {
	var text strings.Builder
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		fmt.Fprintf(&text, "### %s\n%s", name, p.Files[name])
	}
	return text.String()
}

type finding struct {
	Program    completed
	Call, Kind string
}

type tally struct {
	sync.Mutex
	verdicts map[explore.Verdict]int
	unknowns map[string]int
}

func TestRandomPrograms(t *testing.T) {
	const batch = 100
	total := &tally{verdicts: map[explore.Verdict]int{}, unknowns: map[string]int{}}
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
	t.Logf("unknown because: %v", total.unknowns)
	if decided <= total.verdicts[explore.Unknown] {
		t.Error("most verdicts are unknown, so this shows little")
	}
}

func askOracle[Answer any](t *testing.T, question string, jobs any) []Answer {
	t.Helper()
	return ask[Answer](t, "testdata/oracle.py", question, jobs)
}

func ask[Answer any](t *testing.T, script, question string, jobs any) (answers []Answer) {
	t.Helper()
	text, err := json.Marshal(jobs)
	if err == nil {
		err = json.Unmarshal([]byte(cpython.Run(t, string(text), script, question)), &answers)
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
		folder := save(t, p)
		for _, n := range []int{-1, from + i} {
			result, err := check(t, folder, p, variant(n))
			if err != nil {
				t.Errorf("seed %d, variant %d: %v\n%s", from+i, n, err, p)
				continue
			}
			// A failure is judged by its replay, since its input may be one that CPython did not try.
			if result.Verdict == explore.Verified && p.Fails {
				t.Errorf("seed %d, variant %d: wrongly verified\n%s", from+i, n, p)
			}
			for _, f := range result.Findings {
				findings = append(findings, finding{p, f.Call, f.Kind})
			}
			total.add(from+i, result)
		}
	}
	for i, shown := range askOracle[string](t, "replay", findings) {
		if f := findings[i]; shown != f.Kind {
			t.Errorf("%s shows %s on CPython, not %s\n%s", f.Call, shown, f.Kind, f.Program)
		}
	}
}

func save(t *testing.T, p completed) (folder string) {
	files := fstest.MapFS{}
	for name, text := range p.Files {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	folder = t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	return folder
}

func check(t *testing.T, folder string, p completed, options explore.Options) (result *explore.Result, err error) {
	load := func(name string) *frontend.Module {
		module, err := frontend.Load(filepath.Join(folder, name))
		if err != nil {
			t.Fatalf("%v\n%s", err, p)
		}
		return module
	}
	if target := (explore.Target{Module: load(p.Entry), Function: p.Function}); p.Against == "" {
		result, err = explore.Check(t.Context(), target, options)
	} else {
		result, err = explore.Diff(t.Context(), target, load(p.Against), options)
	}
	if fault, ok := errors.AsType[*explore.InternalError](err); ok {
		err = fmt.Errorf("%w\n%s", err, fault.Stack)
	}
	return result, err
}

func (total *tally) add(seed int, result *explore.Result) {
	total.Lock()
	defer total.Unlock()
	if total.verdicts[result.Verdict]++; result.Verdict == explore.Unknown {
		total.unknowns[string(result.Reason)]++
		if *explain {
			fmt.Printf("seed %d, line %d: %s\n", seed, result.DetailLine, result.Detail)
		}
	}
}

package randomtest

import (
	"flag"
	"fmt"
	"testing"
	"time"

	"pinaka-go/explore"
)

var classCount = flag.Int("classes", 20, "how many random classes to check")

// TestRandomClasses holds the verdict on one method of each class against CPython, which tries every
// sequence of up to four calls before it; see testdata/classes.py.
func TestRandomClasses(t *testing.T) {
	const batch = 20
	total := &tally{verdicts: map[explore.Verdict]int{}, unknowns: map[string]int{}}
	t.Run("seeds", func(t *testing.T) {
		for from, end := *firstSeed, *firstSeed+*classCount; from < end; from += batch {
			t.Run(fmt.Sprint(from), func(t *testing.T) {
				t.Parallel()
				checkClasses(t, from, min(from+batch, end), total)
			})
		}
	})
	t.Logf("%d classes: %d verified, %d failed, %d unknown", *classCount,
		total.verdicts[explore.Verified], total.verdicts[explore.Failed], total.verdicts[explore.Unknown])
	if total.verdicts[explore.Verified]+total.verdicts[explore.Failed] <= total.verdicts[explore.Unknown] {
		t.Error("most verdicts are unknown, so this shows little")
	}
}

func checkClasses(t *testing.T, from, to int, total *tally) {
	var seeds []int
	for seed := from; seed < to; seed++ {
		seeds = append(seeds, seed)
	}
	options := explore.DefaultOptions()
	options.Timeout = time.Second // running out of it is no failure
	findings := []finding{}
	for i, p := range ask[completed](t, "testdata/classes.py", "draw", seeds) {
		result, err := check(t, save(t, p), p, options)
		if err != nil {
			t.Errorf("seed %d: %v\n%s", from+i, err, p)
			continue
		}
		if result.Verdict == explore.Verified && p.Fails {
			t.Errorf("seed %d: wrongly verified, by %q\n%s", from+i, result.Proof, p)
		}
		for _, f := range result.Findings {
			if f.Kind == explore.Difference {
				f.Kind = "AssertionError" // of the new version, which is the one that is replayed
			}
			findings = append(findings, finding{p, f.Call, f.Kind})
		}
		total.add(from+i, result)
	}
	for i, shown := range ask[string](t, "testdata/classes.py", "replay", findings) {
		if f := findings[i]; shown != f.Kind {
			t.Errorf("%s shows %s on CPython, not %s\n%s", f.Call, shown, f.Kind, f.Program)
		}
	}
}

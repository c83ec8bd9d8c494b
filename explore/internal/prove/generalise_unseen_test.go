package prove_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"pinaka-go/explore/internal/entry/entrytest"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
	"pinaka-go/explore/internal/unseen"
)

func TestSummariesKeepTheEffectsOfUnseenCode(t *testing.T) {
	source, err := os.ReadFile("testdata/unseen.py")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(source)) {
		header, want, ok := strings.Cut(strings.TrimSpace(line), "  # ")
		if !ok {
			continue
		}
		name, _, _ := strings.Cut(strings.TrimPrefix(header, "def "), "(")
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, encounters := entrytest.Load(t, "subject.py", string(source), name), new(unseen.Encounters)
			program.Machine.Options.Trust, program.Machine.Options.Encounters = unseen.Trust{"lib"}, encounters
			core, logged := observer.New(zap.DebugLevel)
			_, err := prove.Prove(program, prove.Options{
				Log:   zap.New(core),
				Yield: func() bool { return logged.FilterMessage("no proof").Len() < *attempts },
				Fails: func(o machine.Outcome) bool { return o.Status == machine.Raised && !o.Deliberate },
			})
			hasGap := slices.ContainsFunc(encounters.All(), func(met unseen.Encounter) bool { return met.Gap != "" })
			if proved := err == nil && !hasGap; proved != (want == "proved") {
				t.Errorf("want it %s, but got %v and %+v", want, err, encounters.All())
			}
		})
	}
}

package prelude

import (
	"maps"
	"slices"
	"testing"

	"pinaka-go/frontend"
)

func TestHarnessIsDefined(t *testing.T) {
	file := read(Builtins, "builtins/harness.py")[0]
	got := frontend.NewLibrary(file.Path, string(file.Text)).Names(func(name string) bool { return name[0] != '_' })
	got = append(got, "assume") // which is written in Go
	slices.Sort(got)
	if want := slices.Compact(slices.Sorted(maps.Values(Harness))); !slices.Equal(got, want) {
		t.Errorf("%s defines %v, want %v", file.Path, got, want)
	}
}

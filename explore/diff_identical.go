package explore

import (
	"slices"
	"sync"

	"pinaka-go/explore/internal/identical"
	"pinaka-go/frontend"
)

// provedIdentical returns the result for a function that runs the same code in both versions, or nil for any other.
func provedIdentical(old Target, changed *frontend.Module, options Options) *Result {
	entry, isOld := old.Module.Entry(old.Function)
	if _, isNew := changed.Entry(old.Function); !isOld || !isNew || old.Module.TestRole(entry) != frontend.NoTest {
		return nil
	}
	versions := options.Imports.compare(old.Module, changed, options)
	if !versions.Holds(old.Function) {
		return nil
	}
	result := &Result{
		File: old.Module.File, Function: old.Function, Line: entry.Line, Verdict: Verified,
		Proof: []string{"all the code that it can reach is the same, so from the same state and world the versions agree, and one stops where the other does"},
	}
	if !versions.IsOneFile {
		result.Assumptions = []string{"libraries use only the code of yours that they are given, and no result depends on the name or the place of its file"}
	}
	return result
}

// compare compares the sources of two versions, once for all their functions. The receiver may be nil.
func (i *Imports) compare(old, changed *frontend.Module, options Options) *identical.Versions {
	compare := func() *identical.Versions { return identical.Compare(old, changed, options.Paths, options.Python) }
	if i == nil {
		return compare()
	}
	i.mutex.Lock()
	last := &i.compared
	if last.old != old || last.changed != changed || last.python != options.Python || !slices.Equal(last.paths, options.Paths) {
		*last = comparison{old, changed, options.Paths, options.Python, sync.OnceValue(compare)}
	}
	versions := last.versions
	i.mutex.Unlock()
	return versions()
}

// comparison is what is known of two versions from their source.
type comparison struct {
	old, changed *frontend.Module
	paths        []string
	python       string
	versions     func() *identical.Versions
}

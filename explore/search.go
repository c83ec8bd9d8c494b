package explore

import "pinaka-go/explore/internal/search"

// newSearch returns a search of the loaded program, which counts its paths in the result.
func (a *analysis) newSearch() *search.Search {
	return search.New(a.program.Machine, &a.result.Paths, search.Options{
		BreadthFirst: a.options.Strategy == BFS, MaxPaths: a.options.MaxPaths, Merging: a.merging, Log: a.options.Log,
		Distance: a.options.aim.distance(),
	})
}

// withMerging runs work under Options.Merge. A merged value is symbolic where each side's was
// concrete, which may be beyond an operation or the solver: then single paths get the time left,
// which is at least the last third.
func (a *analysis) withMerging(work func()) {
	if !a.options.Merge {
		work()
		return
	}
	untouched, merging := *a.result, &search.Merging{}
	if a.options.Timeout > 0 {
		merging.Deadline = a.started.Add(a.options.Timeout / 3 * 2)
	}
	a.merging = merging
	work()
	a.merging = nil
	if merging.Merges > 0 && (a.result.Reason == Unsupported || a.result.Reason == Solver) && a.ctx.Err() == nil {
		*a.result = untouched
		work()
	}
}

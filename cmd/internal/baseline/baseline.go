// Package baseline keeps the findings that a project has accepted for now, so that only new ones fail a run.
// It is not API.
package baseline

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore"
	"pinaka-go/frontend/paths"
)

// Finding is what identifies a failure across edits. It has neither a line number nor an input.
// The entry point is part of it, as a new caller that breaks an old line is a new fault.
type Finding struct {
	File     string `json:"file"`     // of the entry point
	Function string `json:"function"` // empty for a script
	Kind     string `json:"kind"`
	In       string `json:"in,omitzero"` // the file of the failing line, if it is another
	Source   string `json:"source"`      // that line, without its spacing
	// IsLow says that only a failure of low priority has been accepted there.
	IsLow bool `json:"low,omitzero"`
}

func compare(a, b Finding) int {
	lowLast := map[bool]int{true: 1}
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Function, b.Function),
		cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.In, b.In), cmp.Compare(a.Source, b.Source), lowLast[a.IsLow]-lowLast[b.IsLow])
}

// Baseline is a multiset of findings: two lines of one function may read the same.
type Baseline struct {
	root     string // the absolute folder from which it names files
	findings map[entryPoint][]Finding
}

type entryPoint struct{ file, function string }

// New returns an empty baseline that names files from the given folder.
func New(root string) *Baseline {
	return &Baseline{root: paths.Resolved(root), findings: map[entryPoint][]Finding{}}
}

// At returns the same findings, for a copy of the project in another folder.
func (b *Baseline) At(root string) *Baseline { return &Baseline{paths.Resolved(root), b.findings} }

func (b *Baseline) name(file string) string {
	if relative, err := filepath.Rel(b.root, paths.Resolved(file)); err == nil {
		file = relative
	}
	return filepath.ToSlash(file)
}

func withoutSpacing(line string) string { return strings.Join(strings.Fields(line), " ") }

func (b *Baseline) identify(r *explore.Result) (entryPoint, []Finding) {
	at, findings := entryPoint{b.name(r.File), r.Function}, make([]Finding, len(r.Findings))
	for i, f := range r.Findings {
		findings[i] = Finding{File: at.file, Function: at.function, Kind: f.Kind, Source: withoutSpacing(f.Source), IsLow: f.Priority == explore.Low}
		if file := b.name(f.File); file != at.file {
			findings[i].In = file
		}
	}
	return at, findings
}

// match pairs off findings with the known ones at their places. It gives the partner of each, or nil, and the known
// ones that are left. Two lines may read the same, so the closest pairs are made first.
func match(found, known []Finding) (partners []*Finding, left []Finding) {
	partners, left = make([]*Finding, len(found)), slices.Clone(known)
	for _, fits := range []func(known, found Finding) bool{func(k, f Finding) bool { return k == f }, Finding.sharesPlace} {
		for i, f := range found {
			if at := slices.IndexFunc(left, func(k Finding) bool { return fits(k, f) }); at >= 0 && partners[i] == nil {
				partners[i] = new(left[at])
				left = slices.Delete(left, at, at+1)
			}
		}
	}
	return partners, left
}

func (f Finding) sharesPlace(other Finding) bool {
	other.IsLow = f.IsLow
	return f == other
}

// Has tells, for each of a result's findings, whether the baseline holds it. A low entry stands for no high finding.
func (b *Baseline) Has(r *explore.Result) []bool {
	at, found := b.identify(r)
	partners, _ := match(found, b.findings[at])
	isKnown := make([]bool, len(found))
	for i, known := range partners {
		isKnown[i] = known != nil && (!known.IsLow || found[i].IsLow)
	}
	return isKnown
}

// Record adds a result's findings, except new ones under minPriority. An earlier one that was not found again goes
// only if the result rules it out, and none is lowered, so that a timeout loses nothing.
// sought tells the kinds of failure that the analysis looks for.
func (b *Baseline) Record(r *explore.Result, minPriority explore.Priority, sought func(kind string) bool) {
	at, all := b.identify(r)
	partners, missed := match(all, b.findings[at])
	var found []Finding
	for i, f := range all {
		if partners[i] != nil {
			f.IsLow = f.IsLow && partners[i].IsLow
		} else if f.IsLow && minPriority == explore.High {
			continue
		}
		found = append(found, f)
	}
	if isComplete := r.Verdict == explore.Verified || r.UnreachableLines != nil; isComplete {
		missed = slices.DeleteFunc(missed, func(f Finding) bool { return sought(f.Kind) })
	}
	b.findings[at] = append(found, missed...)
}

// Len is the number of findings.
func (b *Baseline) Len() (n int) {
	for _, findings := range b.findings {
		n += len(findings)
	}
	return n
}

package explore

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/unseen"
)

// encountered returns the record that all the machines of the analysis share.
func (a *analysis) encountered() *unseen.Encounters {
	if a.encounters == nil {
		a.encounters = new(unseen.Encounters)
	}
	return a.encounters
}

// weighUnseen lists the unseen modules that the search has met. A proof stands only if all are
// trusted, and nothing was left unexplored because of them.
func (a *analysis) weighUnseen() {
	r := a.result
	var doubted []string
	var first, gap *unseen.Encounter
	for _, met := range a.encountered().All() {
		if met.Gap != "" && gap == nil {
			gap = &met
		}
		if slices.Contains(r.Trusts, met.Module) {
			continue
		}
		if r.Trusts = append(r.Trusts, met.Module); !unseen.Trust(a.options.Trust).Covers(met.Module) {
			if doubted = append(doubted, met.Module); first == nil {
				first = &met
			}
		}
	}
	slices.Sort(r.Trusts)
	slices.Sort(doubted)
	switch {
	case r.Verdict != Verified:
		return
	case slices.Equal(doubted, []string{input.UnknownClass}):
		r.Detail = "no failure was found, but only the caller knows what an input is, so it was taken to allow any use"
		r.Advice = "annotate it with a class or a Protocol, or take its uses to end normally with --trust " + input.UnknownClass
	case first != nil:
		r.Detail = "no failure was found, but the code of " + strings.Join(doubted, ", ") + " is not seen, and may fail"
		r.Advice = "take its calls to return normally with --trust " + strings.Join(doubted, " --trust ")
	case gap != nil:
		first, r.Detail, r.Advice = gap, gap.Gap, unseenAdvice
	default:
		if len(r.Trusts) > 0 {
			r.Assumptions = append(r.Assumptions, "the calls of "+strings.Join(r.Trusts, ", ")+" return normally, with values that suit their uses (--trust)")
		}
		return
	}
	r.Verdict, r.Reason, r.Proof, r.UnreachableLines = Unknown, Outside, nil, nil
	if r.DetailFile, r.DetailLine = first.File, int(first.Line); r.DetailFile == "" {
		r.DetailFile, r.DetailLine = r.File, r.Line
	}
}

const unseenAdvice = "declare the type of the unseen result, on the variable that receives it or in a .pyi stub"

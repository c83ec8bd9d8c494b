package entry

import (
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/machine"
)

// Writers returns the public entry points of p's module that may change what the search's first
// stale read saw. The entry point itself is the last, as it may do so through a callee. One whose types are
// guessed is left out: it might store what no real caller passes.
func (p *Program) Writers() (writers []*Program) {
	const most = 3
	sites, found := p.Machine.Options.StaleReads.Writes()
	if !found {
		return nil
	}
	notes := p.Machine.Notes
	defer func() { p.Machine.Notes = notes }()
	for _, entry := range p.Module.Entries() {
		writes := slices.ContainsFunc(sites, func(site change.Site) bool { return site.Function == entry.Code })
		if !writes || entry.Name == p.Function || strings.HasPrefix(entry.Code.Name, "_") || len(writers) == most {
			continue
		}
		writer := &Program{Target: Target{Module: p.Module, Function: entry.Name}, Machine: p.Machine, context: p.context, Main: p.Main, imported: p.imported}
		if writer.readContract(entry.Code) == nil && writer.readSignature(entry) == nil && len(writer.guessed) == 0 {
			writers = append(writers, writer)
		}
	}
	if len(p.guessed) == 0 {
		writers = append(writers, p)
	}
	return writers
}

// After returns p as it is once a writer has returned from some input of about the given size, and
// the text of that call. The program is nil if the call does not return, or makes a choice.
func (p *Program) After(writer *Program, random *rand.Rand, size int) (*Program, string) {
	const enoughSteps = 40_000
	s, values, err := writer.StartSample(random, size)
	if err != nil {
		return nil, ""
	}
	if p.Machine.Run(s, enoughSteps); s.Status != machine.Returned {
		return nil, ""
	}
	// That run has checked the contract. The state must come from the very text that the user gets.
	call, later := writer.CallText(values), *p
	later.imported = p.Machine.Clone(p.imported)
	expression, err := p.Machine.Expression(p.Main, call)
	if err != nil || p.Machine.Apply(later.imported, enoughSteps, expression).Status != machine.Returned || len(later.imported.Choices()) > 0 {
		return nil, ""
	}
	return &later, call
}

package unseen

import (
	"slices"
	"strings"
	"sync"
)

// Encounter is a place at which a path has relied on an unseen module.
type Encounter struct {
	Module string
	File   string
	Line   int32
	// Gap, if set, says what was left unexplored there. No trust makes up for that.
	Gap string
}

// Encounters holds the first encounter with each module, and the first gap of each. The machines of one analysis share it.
type Encounters struct {
	lock sync.Mutex
	all  []Encounter
}

// Add records an encounter.
func (e *Encounters) Add(met Encounter) {
	e.lock.Lock()
	defer e.lock.Unlock()
	if !slices.ContainsFunc(e.all, func(known Encounter) bool { return known.Module == met.Module && (known.Gap == "") == (met.Gap == "") }) {
		e.all = append(e.all, met)
	}
}

// All returns the encounters, the earliest first.
func (e *Encounters) All() []Encounter {
	e.lock.Lock()
	defer e.lock.Unlock()
	return slices.Clone(e.all)
}

// Trust lists the modules whose calls return normally, with those below them. "*" stands for all.
type Trust []string

// Covers reports whether a module is trusted.
func (t Trust) Covers(module string) bool {
	return slices.ContainsFunc(t, func(trusted string) bool { return trusted == "*" || strings.HasPrefix(module+".", trusted+".") })
}

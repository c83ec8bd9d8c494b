package cache

import (
	"fmt"
	"slices"
	"sync"

	"pinaka-go/frontend"
)

// lookupLog stores the look-ups that the process has made. Analyses share what they look up, so each rests on all
// that came before its end. The log is a chain whose links are named by their content, and a result names the last.
type lookupLog struct {
	store *store

	mutex sync.Mutex
	saved int
	last  string
	held  map[string]bool // the links that have been checked
}

type link struct {
	Before  string
	Lookups []frontend.Lookup
}

// save returns the last link, which is "" for an empty log.
func (l *lookupLog) save() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if added := frontend.Lookups()[l.saved:]; len(added) > 0 {
		next := link{l.last, added}
		l.saved, l.last = l.saved+len(added), "lookups "+digest(fmt.Sprintf("%#v", next))
		l.store.put(l.last, next)
	}
	return l.last
}

// holds reports whether each look-up of an earlier run, up to that link, has the same answer now.
func (l *lookupLog) holds(last string) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.held == nil {
		l.held = map[string]bool{"": true}
	}
	return l.check(last)
}

func (l *lookupLog) check(key string) bool {
	held, known := l.held[key]
	if !known {
		var at link
		held = l.store.get(key, &at) && !slices.ContainsFunc(at.Lookups, frontend.Lookup.HasChanged) && l.check(at.Before)
		l.held[key] = held
	}
	return held
}

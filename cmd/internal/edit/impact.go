package edit

import (
	"slices"

	"pinaka-go/frontend/syntax"
)

// Impact is change impact analysis by name. Each file is cut into units, which define some names and mention others.
// A unit is affected if it has changed or moved, or mentions a name that an affected unit defines. A bare name counts within
// its file, and an attribute in every file, so the result may hold too much.
type Impact struct {
	units    map[string][]*unit // of the new version, by file
	classes  hierarchy
	edited   []*unit // of either version
	changed  []name
	run      []name // the functions that affected units call at the import
	isSolved bool
}

// Add takes the two versions of a file. Either may be nil, and they may be one.
func (im *Impact) Add(file string, old, changed *Source) {
	if im.units == nil {
		im.units, im.classes = map[string][]*unit{}, hierarchy{}
	}
	after := unitsOf(file, changed, im.classes)
	if im.units[file] = after; old == changed {
		return
	}
	before := map[string][]*unit{}
	for _, u := range unitsOf(file, old, hierarchy{}) {
		before[u.text] = append(before[u.text], u)
	}
	var passed syntax.Span // of the furthest ordered unit of the old version that has been matched
	for _, u := range after {
		same := before[u.text]
		if len(same) == 0 || u.isOrdered && same[0].span.Start < passed.Start {
			im.edited = append(im.edited, u)
			continue
		}
		if before[u.text] = same[1:]; u.isOrdered {
			passed = same[0].span
		}
	}
	for _, removed := range before {
		im.edited = append(im.edited, removed...)
	}
}

func (im *Impact) affect(u *unit) {
	if u.affected {
		return
	}
	u.affected = true
	im.changed, im.run = append(im.changed, u.defines...), append(im.run, u.runs...)
	if owner := u.overrideIn; owner != nil && im.classes.leavesProject(owner.bases) {
		im.changed = append(im.changed, owner.names...)
	}
}

func (im *Impact) solve() {
	for _, u := range im.edited {
		im.affect(u)
	}
	users, definers := map[name][]*unit{}, map[name][]*unit{}
	for _, units := range im.units {
		for _, u := range units {
			for _, n := range u.mentions {
				users[n] = append(users[n], u)
			}
			for _, n := range u.defines {
				if !slices.Contains(u.stores, n) {
					definers[n] = append(definers[n], u)
				}
			}
		}
	}
	for im.isSolved = true; len(im.changed)+len(im.run) > 0; {
		if len(im.run) > 0 { // What such a function stores to may now hold something else.
			n := im.run[0]
			im.run = im.run[1:]
			for _, u := range definers[n] {
				im.changed, im.run = append(im.changed, u.stores...), append(im.run, u.calls...)
			}
			delete(definers, n)
			continue
		}
		n := im.changed[0]
		im.changed = im.changed[1:]
		for _, reached := range []name{n, {n.file, anyName}} {
			for _, u := range users[reached] {
				im.affect(u)
			}
			delete(users, reached)
		}
	}
}

// Reaches reports whether the edit may have changed what a function of the new version does. A nil def stands
// for the file's top level. A file that was never added counts as new.
func (im *Impact) Reaches(file string, def *syntax.FunctionDef) bool {
	if !im.isSolved {
		im.solve()
	}
	units, known := im.units[file]
	return !known || slices.ContainsFunc(units, func(u *unit) bool {
		return u.affected && (def == nil || u.span.Start <= def.Start && def.End <= u.span.End)
	})
}

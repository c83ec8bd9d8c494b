package edit

import (
	"maps"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Impact is change impact analysis by name. Each file is cut into units, which define some names and mention others.
// A unit is affected if it has changed or moved, or mentions a name that an affected unit defines. A bare name counts within
// its file, and an attribute in every file, so the result may hold too much.
type Impact struct {
	units   map[string][]*unit // of the new version, by file
	classes hierarchy
	edited  []*unit // of either version
	changed []name
	run     []name // the functions that affected units call at the import
	helpers []name // the private functions that they call later
	imports importGraph
	// reimports has the imports of each edited file, as they were and as they are.
	reimports [][2][]string
	isSolved  bool
}

// Add takes the two versions of a file. Either may be nil, and they may be one.
func (im *Impact) Add(file string, old, changed *Source) {
	if im.units == nil {
		im.units, im.classes, im.imports = map[string][]*unit{}, hierarchy{}, importGraph{}
	}
	after := unitsOf(file, changed, im.classes)
	module, imports := moduleOf(file), importsOf(changed)
	im.imports[module] = append(im.imports[module], imports...)
	if im.units[file] = after; old == changed {
		return
	}
	if im.reimports = append(im.reimports, [2][]string{importsOf(old), imports}); old == nil || changed == nil {
		im.changed = append(im.changed, namesOf(module))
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
	im.callHelpers(u)
	if owner := u.overrideIn; owner != nil && im.classes.leavesProject(owner.bases) {
		im.changed = append(im.changed, owner.names...)
	}
}

// callHelpers follows the private functions that a unit calls, which may now store something else. Anyone may call a public one as it is.
func (im *Impact) callHelpers(u *unit) {
	for _, callee := range u.calls {
		if strings.HasPrefix(callee.id, "_") && !strings.HasSuffix(callee.id, "__") {
			im.helpers = append(im.helpers, callee)
		}
	}
}

// rerunImports counts as changed what the modules do to others, if an edit has changed whether they run, or when.
func (im *Impact) rerunImports() {
	isRerun := map[string]bool{}
	for _, versions := range im.reimports {
		for _, module := range im.imports.rerun(versions[0], versions[1]) {
			isRerun[module] = true
		}
	}
	for file, units := range im.units {
		if !isRerun[moduleOf(file)] {
			continue
		}
		for _, u := range units {
			if im.run = append(im.run, u.runs...); !u.isDef {
				im.changed = append(im.changed, u.stores...)
			}
			for _, base := range u.bases {
				im.changed = append(im.changed, heirOf(base))
			}
		}
	}
}

func (im *Impact) solve() {
	settleLoans(slices.Concat(append(slices.Collect(maps.Values(im.units)), im.edited)...))
	im.rerunImports()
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
	for _, u := range im.edited {
		if im.affect(u); u.storesAny {
			im.changed = append(im.changed, wholeFile(u.file))
		}
		for _, callee := range u.calls {
			for _, called := range definers[callee] {
				called.isRetyped = called.isRetyped || called.isGuessed && called.file == u.file
			}
		}
	}
	helpers := maps.Clone(definers)
	for im.isSolved = true; len(im.changed)+len(im.run)+len(im.helpers) > 0; {
		if len(im.helpers) > 0 {
			n := im.helpers[0]
			im.helpers = im.helpers[1:]
			for _, u := range helpers[n] {
				im.changed = append(im.changed, u.stores...)
				im.callHelpers(u)
			}
			delete(helpers, n)
			continue
		}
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
		return (u.affected || u.isRetyped) && (def == nil || u.span.Start <= def.Start && def.End <= u.span.End)
	})
}

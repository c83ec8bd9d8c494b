package identical

import (
	"slices"
	"strings"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// pairing follows each import statement in both versions at once. Its methods report whether the two are still alike.
type pairing struct {
	versions *Versions
	finders  [2]*frontend.Finder
	partners [2]map[string]string // of each file, as a module that is imported twice must be so in both versions
}

func (p *pairing) pairMain(old, changed *frontend.Module) bool {
	before, after := p.finders[0].Lineage(old), p.finders[1].Lineage(changed)
	p.join(old.File, changed.File)
	return slices.EqualFunc(before[:len(before)-1], after[:len(after)-1], p.pairLocations) && p.pairModules(old, changed)
}

func (p *pairing) join(old, changed string) {
	p.partners[0][absolute(old)], p.partners[1][absolute(changed)] = absolute(changed), absolute(old)
}

func (p *pairing) pairLocations(old, changed frontend.Location) bool {
	switch {
	case old.Origin != changed.Origin || old.Sourceless != changed.Sourceless || (old.Folders == nil) != (changed.Folders == nil):
		return false
	case old.Origin != frontend.User:
		return old.File == changed.File && slices.Equal(old.Folders, changed.Folders)
	case old.File == "" || changed.File == "":
		return old.File == changed.File && !old.Sourceless
	}
	if partner, known := p.partners[0][absolute(old.File)]; known || p.partners[1][absolute(changed.File)] != "" {
		return partner == absolute(changed.File)
	}
	p.join(old.File, changed.File)
	before, oldErr := p.finders[0].Load(old.File)
	after, newErr := p.finders[1].Load(changed.File)
	return oldErr == nil && newErr == nil && p.pairModules(before, after)
}

// pairModules follows the old version's imports, as any other is in code that differs.
func (p *pairing) pairModules(old, changed *frontend.Module) bool {
	alike := p.versions.add(old, changed)
	follow := func(level int, name string) {
		alike = alike && p.pairImport([2]string{old.File, changed.File}, level, name)
	}
	syntax.Inspect(old.Syntax, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Import:
			for _, alias := range node.Names {
				follow(0, alias.Name)
			}
		case *syntax.ImportFrom:
			for _, alias := range node.Names {
				follow(node.Level, strings.TrimPrefix(node.Module+"."+alias.Name, "."))
			}
		}
		_, isExpression := node.(syntax.Expr)
		return alike && !isExpression
	})
	return alike
}

// pairImport pairs each module along a dotted name, whose last part may be an attribute or a star.
func (p *pairing) pairImport(files [2]string, level int, name string) bool {
	parts := strings.Split(name, ".")
	var at [2]frontend.Location
	var found [2]bool
	for side, finder := range p.finders {
		if level > 0 {
			at[side], found[side] = finder.FindRelative(files[side], level, "")
		} else {
			at[side], found[side] = finder.Find(parts[0])
		}
	}
	if level == 0 {
		parts = parts[1:]
	}
	for ; found[0] && found[1]; parts = parts[1:] {
		switch {
		case !p.pairLocations(at[0], at[1]):
			return false
		case len(parts) == 0 || at[0].Origin != frontend.User:
			return true
		case parts[0] == "*":
			return at[0].Folders == nil // A package's __all__ may name modules.
		}
		for side := range at {
			at[side], found[side] = at[side].Find(parts[0])
		}
	}
	return found[0] == found[1]
}

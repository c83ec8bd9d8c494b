package replay

import (
	_ "embed"

	"pinaka-go/frontend"
)

//go:embed importer.py
var importer string

// imports has Python load a program as the analysis did.
type imports struct {
	Importer string // the source of importer.py
	Name     string
	// Before and After hold the folders on either side of the standard library, and Own those that are the user's.
	Before, After, Own []string
}

func (p Program) imports() imports {
	plan := imports{Importer: importer, Name: "__main__", Before: []string{}, After: []string{}, Own: []string{}}
	finder := frontend.NewFinder(p.File, p.Paths)
	if p.Function != "" || p.Import {
		finder.Importing(p.File)
		plan.Name = frontend.ModuleName(p.File)
	}
	side := &plan.Before
	for _, entry := range finder.Path() {
		switch {
		case entry.Folder != "":
			*side = append(*side, entry.Folder)
			if entry.Origin == frontend.User {
				plan.Own = append(plan.Own, entry.Folder)
			}
		case entry.Origin == frontend.Standard:
			side = &plan.After
		}
	}
	return plan
}

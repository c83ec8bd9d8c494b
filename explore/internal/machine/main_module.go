package machine

import (
	"errors"
	"math"
	"path/filepath"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/ir"
)

// MainRole says why the main module, the file that the user names, is run.
type MainRole uint8

// The roles. Under the first two the top level is what is checked, so none of it may be skipped.
const (
	CheckedScript MainRole = iota // it is run as __main__
	CheckedImport                 // it is imported within its packages
	Definitions                   // it is imported within its packages, so that a function of it can be called
)

// AddMain makes a file the main module of s, which has run nothing. It returns the module, and the source that it
// runs: the one that is given or, where s has had a head start in which the file was imported, its twin.
func (im *Importer) AddMain(s *State, source *frontend.Module, role MainRole) (*object.Module, *frontend.Module) {
	finder := source.Finder(im.machine.Options.Paths)
	finder.UsePython(im.machine.Options.Python)
	lineage := []frontend.Location{{Name: scriptName, File: source.File}}
	if role != CheckedScript {
		finder.Importing(source.File)
		lineage = finder.Lineage(source)
	}
	s.finder = finder
	im.machine.useVersion(s, source.Version)
	isNext := im.machine.Options.KeepImport && im.imports == 0 && len(im.kept) == 0
	if isNext {
		im.startAhead(s, source, lineage)
	}
	im.machine.beginFootprint(finder)
	main := im.machine.registerLineage(lineage)
	switch {
	case main.given == source:
	case isNext && main.body != nil:
		main.given, main.source = source, main.source.Anew()
	default:
		main.given, main.source, main.body, main.index = source, source, nil, nil
	}
	main.isEntry = role != Definitions
	return main.module, main.source
}

// TopLevel returns a function that runs the main module's top level, and the code of that top level.
func (im *Importer) TopLevel(main *object.Module, role MainRole) (object.Value, *object.Code) {
	m := im.machine
	if role == CheckedScript {
		body := m.beginImport(m.Context, []object.Value{main})
		return body, body.(*object.Function).Code
	}
	found := im.sources[main]
	m.compile(found)
	m.Note("the file is imported as " + main.Name + ", and not run as a script")
	return &object.Method{Function: m.Context.Helper("load"), Self: main}, found.body.(*object.Function).Code
}

// Import runs the main module in s, and returns the state that this leaves. A machine that has
// kept an import returns a clone of that instead. The error is a *Failure.
func (im *Importer) Import(s *State, main *object.Module) (*State, error) {
	m := im.machine
	kept, mayKeep := im.nextKept()
	if kept != nil {
		s = m.Clone(kept.state)
		s.Path = m.Solver.Root()
		m.Enter(s)
		m.Steps = kept.steps
		m.Options.Footprint.addChanges(changesIn(s))
		for _, note := range kept.notes {
			m.Note(note)
		}
		return s, kept.err
	}
	var err error
	earlierNotes := len(m.Notes)
	if im.imports == 1 {
		earlierNotes = 0 // those of a head start are the import's too
	}
	var outcome Outcome
	var resumed []string
	m.Enter(s)
	wasImported := m.hasRun(main)
	for _, module := range append(im.Conftests(s, main), main) {
		if outcome = m.Apply(s, math.MaxInt32, m.Context.Helper("load"), module); outcome.Status != Returned {
			break
		}
	}
	if outcome.Status != Returned {
		outcome.Cut.Stage = object.Importing
		err = NotRunnable(outcome, "the import does not finish: ")
	} else if resumed, err = m.runDeferred(s, main); err == nil {
		err = im.watchImport(s, im.sources[main], wasImported, resumed)
	}
	if mayKeep && !IsStopped(err) && s.Path.Len() == 0 {
		im.keep(s, err, m.Notes[earlierNotes:])
	}
	return s, err
}

// IsStopped reports whether an error says that the machine's context has ended.
func IsStopped(err error) bool {
	failure, ok := errors.AsType[*Failure](err)
	return ok && failure.Status == Cut && failure.Cut.Kind == object.Stopped
}

// Defined returns the function that a def statement has made, before any decorator; or nil.
func (im *Importer) Defined(code *ir.Function) *object.Function { return im.defined[code] }

// Inferred returns what type inference knows of the file of a module that has been imported.
func (im *Importer) Inferred(module *object.Module) *infer.File {
	return im.sources[module].definitions()
}

// WhySkipped says why a module's top-level statement at a line was skipped, or returns "" if it was not.
func (im *Importer) WhySkipped(module *object.Module, line int32) string {
	return im.sources[module].skipped[line]
}

// Roots lists the folders in which the user's top-level modules have been found so far.
func (im *Importer) Roots() (roots []string) {
	for _, found := range im.byKey {
		if at := found.location; found.parent == nil && found.module.Origin == object.UserModule {
			for _, folder := range at.Folders {
				roots = append(roots, filepath.Dir(folder))
			}
			if at.Folders == nil && at.File != "" {
				roots = append(roots, filepath.Dir(at.File))
			}
		}
	}
	slices.Sort(roots)
	return slices.Compact(roots)
}

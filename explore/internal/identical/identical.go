// Package identical tells from the source alone that a function runs the same code in two versions of a program.
//
// The modules of the project that the two versions import are paired. Each pair must have the same top-level
// statements, but for plain functions: making one has no effect, and only its name leads to it. Such a function
// may differ if no code that can run names it. All other statements, classes included, count as code that can run.
package identical

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend"
)

// Versions is two versions of a module, with all that they import of their projects. It never changes.
type Versions struct {
	// IsOneFile says that a file is compared with itself.
	IsOneFile bool

	differ  bool    // in more than plain functions
	renamed bool    // some module has another name
	always  []*unit // what may run whichever function is called
	common  reached // from those
	// isSpoilt says that an edit may bear on any function, by what they have in common.
	isSpoilt bool
	// editedUses has the variables that edited functions use.
	editedUses words
	functions  map[string][]*unit // the plain ones of all old modules, by name
	edited     map[string][]*unit // those that differ, in both versions
	reshaped   words              // those of them that are new or gone, or have other parameters
	variables  words              // the globals whose value a call may change
}

// Compare pairs the modules of two versions. The paths are as those of PYTHONPATH.
func Compare(old, changed *frontend.Module, paths []string, python string) *Versions {
	if old.Text == changed.Text && absolute(old.File) == absolute(changed.File) {
		return &Versions{IsOneFile: true}
	}
	v := &Versions{functions: map[string][]*unit{}, edited: map[string][]*unit{}, reshaped: words{}, variables: words{}}
	p := pairing{versions: v, partners: [2]map[string]string{{}, {}}}
	for side, module := range []*frontend.Module{old, changed} {
		p.finders[side] = module.Finder(paths)
		p.finders[side].UsePython(python)
		p.finders[side].Importing(module.File)
	}
	v.differ = old.Version != changed.Version || !p.pairMain(old, changed)
	v.editedUses = words{}
	for _, units := range v.edited {
		for _, u := range units {
			for word := range u.uses {
				v.editedUses[word] = v.variables[word]
			}
		}
	}
	v.common = v.reach(v.always, words{})
	v.isSpoilt = v.meetsEdit(v.common)
	return v
}

func absolute(file string) string {
	if full, err := filepath.Abs(file); err == nil {
		return full
	}
	return file
}

// add compares the statements of a pair of modules, and reports whether only plain functions differ.
func (v *Versions) add(old, changed *frontend.Module) bool {
	before, after := unitsOf(old), unitsOf(changed)
	was, is := byFunction(before), byFunction(after)
	names, reshaped := maps.Clone(was), words{}
	maps.Copy(names, is)
	for name := range names {
		if !slices.EqualFunc(was[name], is[name], func(a, b *unit) bool { return a.text == b.text }) {
			v.edited[name] = slices.Concat(v.edited[name], was[name], is[name])
		}
		if !slices.EqualFunc(was[name], is[name], func(a, b *unit) bool { return a.header.text == b.header.text }) {
			reshaped[name], v.reshaped[name] = true, true
		}
		v.functions[name] = append(v.functions[name], was[name]...)
	}
	atImport := func(units []*unit) (run []*unit) {
		for _, u := range units {
			maps.Copy(v.variables, u.variables)
			if u.function == "" {
				run = append(run, u)
			} else if !reshaped[u.function] || !u.isInert {
				run = append(run, u.header)
			}
		}
		return run
	}
	run := atImport(before)
	v.always = append(v.always, run...)
	v.renamed = v.renamed || old.Place().Name != changed.Place().Name
	return slices.EqualFunc(run, atImport(after), func(a, b *unit) bool { return a.text == b.text })
}

func byFunction(units []*unit) map[string][]*unit {
	named := map[string][]*unit{}
	for _, u := range units {
		if u.function != "" {
			named[u.function] = append(named[u.function], u)
		}
	}
	return named
}

// The words by which code may learn more than its own text says.
var (
	// ofPlace lead to where the code lies, to the files beside it, or to modules that no import statement names.
	ofPlace = strings.Fields(`__file__ __path__ __spec__ __loader__ __cached__ __import__ __code__ __builtins__ importlib pkgutil
		pkg_resources importlib_resources runpy site zipimport pydoc inspect traceback linecache dis gc ctypes exec eval
		_getframe tb_frame tb_lineno gi_frame gi_code cr_frame cr_code ag_frame ag_code pickle shelve marshal globals vars locals ` + importSystem)
	// ofName give the name of a module.
	ofName = strings.Fields("__module__ " + moduleName)
	// ofAnyFunction lead to a function whose name is computed.
	ofAnyFunction = strings.Fields(`__dict__ __globals__ __getattribute__ dir getattr hasattr setattr delattr attrgetter methodcaller
		doctest unittest timeit cProfile profile pdb`)
)

// Holds reports whether an entry point, f or Class.method, runs the same code in both versions.
func (v *Versions) Holds(function string) bool {
	if v.IsOneFile || v.differ {
		return v.IsOneFile
	}
	top, _, _ := strings.Cut(function, ".")
	return !v.isSpoilt && !v.meetsEdit(v.reach(v.functions[top], words{top: true}))
}

// reached has the words of some code that may run: those that it uses, those that it only lists, and those that its defs use.
type reached struct{ used, listed, inCalls words }

// meetsEdit reports whether some code may run otherwise in the new version.
func (v *Versions) meetsEdit(r reached) bool {
	if r.used.hasAny(ofPlace) || v.renamed && r.used.hasAny(ofName) || len(v.edited) > 0 && r.used.hasAny(ofAnyFunction) {
		return true
	}
	for name := range r.used {
		if v.edited[name] != nil {
			return true
		}
	}
	for name := range r.listed {
		if v.edited[name] != nil && v.reshaped[name] {
			return true
		}
	}
	for word := range r.inCalls {
		if v.editedUses[word] { // An earlier call of an edited function may leave another state, which the search can show.
			return true
		}
	}
	return false
}

// reach follows some code, whose names are given, as far as that is not common to all functions.
func (v *Versions) reach(start []*unit, names words) reached {
	r := reached{names, words{}, words{}}
	for todo := slices.Clone(start); len(todo) > 0; todo = todo[1:] {
		u := todo[0]
		maps.Copy(r.listed, u.lists)
		if u.hasCode {
			maps.Copy(r.inCalls, u.uses)
		}
		for word := range u.uses {
			if !r.used[word] && !v.common.used[word] {
				r.used[word], todo = true, append(todo, v.functions[word]...)
			}
		}
	}
	return r
}

package machine

import (
	"math"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// leadingImport is an import at the top of a main module, with nothing but other imports before it.
// One of a standard module is no step: it changes nothing of the user's, so it may as well come later.
type leadingImport struct {
	text   string   // a statement that loads the same modules, whichever other names this one takes
	module string   // absolute
	names  []string // that it takes from the module
	// standard has the imports of standard modules that come before it.
	standard []leadingImport
}

// leadingImports lists those of a main module, as far as they are of source that is to be seen.
func leadingImports(main *frontend.Module, lineage []frontend.Location, finder *frontend.Finder) (imports []leadingImport) {
	var standard []leadingImport
	add := func(level int, name string, names []string) (goesOn bool) {
		if slices.Contains(names, "*") {
			return false
		}
		if top, _, _ := strings.Cut(name, "."); level == 0 && finder.IsStandard(top) {
			standard = append(standard, leadingImport{module: name, names: names})
			return true
		}
		location, ok := locate(level, name, lineage, finder)
		if !ok {
			return false
		}
		text := "from " + strings.Repeat(".", level) + name + " import __name__"
		for _, taken := range names {
			if _, isChild := location.Find(taken); isChild {
				text += ", " + taken
			}
		}
		imports = append(imports, leadingImport{text, location.Name, names, slices.Clip(standard)})
		return true
	}
	addModule := func(alias *syntax.Alias) (goesOn bool) {
		if at := strings.LastIndex(alias.Name, "."); at >= 0 && alias.Asname != "" { // it takes the last part as a name
			return add(0, alias.Name, nil) && add(0, alias.Name[:at], []string{alias.Name[at+1:]})
		}
		return add(0, alias.Name, nil)
	}
	for _, statement := range main.Syntax.Body {
		goesOn := false
		switch s := statement.(type) {
		case *syntax.ExprStmt:
			_, goesOn = s.Value.(*syntax.Constant)
		case *syntax.Import:
			goesOn = !slices.ContainsFunc(s.Names, func(alias *syntax.Alias) bool { return !addModule(alias) })
		case *syntax.ImportFrom:
			var names []string
			for _, alias := range s.Names {
				names = append(names, alias.Name)
			}
			goesOn = add(s.Level, s.Module, names)
		}
		if !goesOn {
			break
		}
	}
	return imports
}

// locate finds what an import of the main module's names. A relative one of a package's own would begin with that package.
func locate(level int, name string, lineage []frontend.Location, finder *frontend.Finder) (frontend.Location, bool) {
	top, _, _ := strings.Cut(name, ".")
	_, isModelled := prelude.Model(top)
	switch base := len(lineage) - 1 - level; {
	case level == 0 && (isHarnessModule(name) || isModelled): // which needs no look at the environment
		return frontend.Location{Name: name}, true
	case level > 0 && (base < 0 || len(lineage[len(lineage)-1].Folders) > 0):
		return frontend.Location{}, false
	case level == 0:
		return finder.Find(name)
	case name == "":
		return lineage[base], true
	default:
		return lineage[base].Find(name)
	}
}

// standInFile is the file of the module that runs a leading import for the main one.
const standInFile = "<import>"

// importFromStandIn runs an import statement in a module of no name, which lies beside the main one.
func (r *runAhead) importFromStandIn(text string) Outcome {
	source, err := frontend.Compile(standInFile, []byte(text))
	if err != nil {
		return Outcome{Status: Cut}
	}
	module := r.Context.NewModule("", standInFile, object.UserModule)
	standIn := &importable{module: module, source: source, parent: r.registerLineage(r.lineage[:len(r.lineage)-1])}
	r.Importer.sources[module] = standIn
	defer delete(r.Importer.sources, module)
	r.compile(standIn)
	outcome := r.Apply(r.s, math.MaxInt32, standIn.body)
	if len(standIn.skipped) > 0 {
		return Outcome{Status: Cut}
	}
	return outcome
}

// hasProvided reports whether the main module's own run of an import will only read what is there.
func (r *runAhead) hasProvided(leading leadingImport) bool {
	c := r.Context
	module := r.Importer.loaded(c, leading.module)
	return module != nil && !slices.ContainsFunc(leading.names, func(name string) bool { return module.Get(c, name) == nil }) &&
		!slices.ContainsFunc(leading.standard, r.cannotWait)
}

// cannotWait reports whether the import of a standard module would have gone otherwise before the steps that have run:
// they have asked whether it is loaded, or have replaced a name that it takes.
func (r *runAhead) cannotWait(standard leadingImport) bool {
	if slices.ContainsFunc(r.Importer.missed, func(name string) bool {
		child, isWithin := strings.CutPrefix(name, standard.module+".")
		return strings.HasPrefix(standard.module+".", name+".") || isWithin && slices.Contains(standard.names, child)
	}) {
		return true
	}
	if standard.module == "os.path" { // which is posixpath by another name
		standard.module = "posixpath"
	}
	module := r.Importer.loaded(r.Context, standard.module)
	return module != nil && slices.ContainsFunc(standard.names, func(name string) bool {
		now, left := module.Get(r.Context, name), r.Importer.sources[module].left
		at := slices.IndexFunc(left, func(global object.Part) bool { return global.Name == name })
		if at >= 0 && object.DeferredIn(left[at].Value) == nil {
			return now != left[at].Value
		}
		return now != nil && !isOfStandardLibrary(now) // it was to be loaded later
	})
}

func isOfStandardLibrary(v object.Value) bool {
	var home *object.Module
	switch v := v.(type) {
	case *object.Module:
		home = v
	case *object.Function:
		home = v.Code.Module
	case *object.Type:
		if v.Body() != nil {
			home = v.Body().Module
		}
	}
	return object.DeferredIn(v) != nil || home != nil && (home.IsStandard() || home.IsPrelude())
}

// rebinds reports whether the latest step has changed what an earlier leading import would have taken from its module,
// or from a package around that.
func (r *runAhead) rebinds(before *State) (changed bool) {
	isRead := func(module *object.Module) bool {
		return slices.ContainsFunc(r.steps[:r.done], func(s step) bool { return s.lineage == nil && strings.HasPrefix(s.module+".", module.Name+".") })
	}
	err := r.Try(r.s, func() {
		changed = slices.ContainsFunc(r.s.Heap.Changed(&before.Heap), func(v object.Mutable) bool {
			module, ok := v.(*object.Module)
			return ok && isRead(module) && !r.Importer.keepsGlobals(module, before, r.s, true)
		})
	})
	r.Enter(r.s)
	return changed || err != nil
}

package frontend

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/paths"
	"pinaka-go/frontend/syntax"
)

// Place says how a file is imported: `import Name`, with Root on sys.path.
type Place struct {
	// Root is the folder above the outermost package, or the file's own outside any. It is relative if the file's path is.
	Root string
	// Name is the dotted name, and Package that of the package whose folder holds the file, or "".
	Name, Package string
}

// CanBeSpelt reports whether an import statement can name the module.
func (p Place) CanBeSpelt() bool {
	if p.Package == "" { // A dot is then part of the file's name, and no way down.
		return syntax.IsName(p.Name)
	}
	return !slices.ContainsFunc(strings.Split(p.Name, "."), func(part string) bool { return !syntax.IsName(part) })
}

// PlaceOf is Module.Place for a file that is not loaded. Of one that cannot be, only the folders around it speak.
func PlaceOf(file string) Place {
	if isFile(file) { // Reading a pipe might never end.
		if m, err := consult(file); err == nil {
			return m.Place()
		}
	}
	return placeOf(file, &syntax.Module{})
}

// ModuleName returns the dotted name of a file within its package, or its bare name outside any.
func ModuleName(file string) string { return PlaceOf(file).Name }

// Place returns the module's import root and dotted name.
//
// A folder with an `__init__.py` is a package. One without is taken for a namespace package if the
// module's imports reach it or name it. So is one within a package or within a project's `src`,
// unless the module is written as a script.
func (m *Module) Place() Place {
	m.placeOnce.Do(func() { m.place = placeOf(m.File, m.Syntax) })
	return m.place
}

func placeOf(file string, tree *syntax.Module) Place {
	base := filepath.Base(file)
	place := Place{Root: filepath.Dir(file), Name: strings.TrimSuffix(base, filepath.Ext(base))}
	if filepath.Ext(base) != ".py" {
		return place
	}
	around := ancestryOf(place.Root)
	for _, folder := range around[:around.packages(importsOf(tree))] {
		place.Root = filepath.Join(place.Root, "..")
		place.Package = dotted(filepath.Base(folder), place.Package)
	}
	if base == packageFile && place.Package != "" {
		place.Name = ""
	}
	place.Name = dotted(place.Package, place.Name)
	return place
}

// dotted joins two names, of which either may be empty.
func dotted(outer, inner string) string { return strings.Trim(outer+"."+inner, ".") }

// imports is what a module's text shows of where it expects to be.
type imports struct {
	absolute     []string // `from a import b` counts as a.b
	highestLevel int      // of its relative imports
	testsForMain bool
}

func importsOf(tree *syntax.Module) (found imports) {
	syntax.Inspect(tree, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Import:
			for _, alias := range node.Names {
				found.absolute = append(found.absolute, alias.Name)
			}
		case *syntax.ImportFrom:
			found.highestLevel = max(found.highestLevel, node.Level)
			for _, alias := range node.Names {
				if node.Level == 0 {
					found.absolute = append(found.absolute, dotted(node.Module, alias.Name))
				}
			}
		case syntax.Expr:
			found.testsForMain = found.testsForMain || IsMainTest(node)
			return false
		}
		return true
	})
	return found
}

// An ancestry is a folder and those above it, by absolute path. It ends with the first that cannot be
// a package, since its name is no identifier.
type ancestry []string

func ancestryOf(folder string) ancestry {
	a := ancestry{paths.Absolute(folder)}
	for last := a[0]; isIdentifier(filepath.Base(last)); last = a[len(a)-1] {
		a = append(a, filepath.Dir(last))
	}
	return a
}

// packages counts the folders, from the innermost, that are packages of a module with these imports.
func (a ancestry) packages(of imports) int {
	count := a.throughPackages(min(of.highestLevel, len(a)-1))
	root, importsNeighbour := a[count], false
	for _, name := range of.absolute {
		top, rest, _ := strings.Cut(name, ".")
		child, _, _ := strings.Cut(rest, ".")
		switch {
		case isStandard(top):
		case holdsModule(root, top):
			importsNeighbour = true
		case child != "":
			named := slices.IndexFunc(a, func(folder string) bool { return filepath.Base(folder) == top })
			if named >= count && (holdsModule(a[named], child) || isRegularPackage(a[named])) {
				count = a.throughPackages(named + 1)
			}
		}
	}
	if importsNeighbour || count == 0 && of.testsForMain {
		return count
	}
	for above := count; above < len(a) && !isProject(a[above]); above++ {
		switch {
		case isRegularPackage(a[above]) && above < len(a)-1:
			return a.throughPackages(above)
		case filepath.Base(a[above]) == sourceFolder && isProject(filepath.Dir(a[above])):
			return above
		}
	}
	return count
}

// throughPackages adds to a count of packages the regular ones right above them.
func (a ancestry) throughPackages(count int) int {
	for count < len(a)-1 && isRegularPackage(a[count]) {
		count++
	}
	return count
}

func isRegularPackage(folder string) bool { return isFile(filepath.Join(folder, packageFile)) }

func holdsModule(folder, name string) bool {
	return isFile(filepath.Join(folder, name+".py")) || isFolder(filepath.Join(folder, name))
}

func isIdentifier(name string) bool {
	word, _ := firstWord(name)
	return name != "" && word == name && (name[0] < '0' || name[0] > '9')
}

// sourceFolder holds the packages of a project that has the src layout.
const sourceFolder = "src"

func isProject(folder string) bool {
	return slices.ContainsFunc([]string{"pyproject.toml", "setup.py", "setup.cfg"}, func(name string) bool {
		return isFile(filepath.Join(folder, name))
	})
}

// project is the one around an import root.
type project struct {
	// folder is its absolute path, or else that of the root. It is empty where that holds the home folder, which is nobody's project.
	folder string
	// importable lists the folders that installing it would make importable.
	importable []string
}

func (m *Module) project() project {
	m.projectOnce.Do(func() { m.around = projectAt(m.Place().Root) })
	return m.around
}

func projectAt(root string) project {
	p := project{paths.Absolute(root), []string{filepath.Join(root, sourceFolder), filepath.Join(root, "..", sourceFolder)}}
	if folder, ok := projectAround(root); ok {
		p = project{paths.Absolute(folder), []string{filepath.Join(folder, sourceFolder), folder}}
	}
	if home, _ := os.UserHomeDir(); paths.Within(p.folder, home) || p.folder == filepath.Dir(p.folder) {
		p.folder = ""
	}
	return p
}

func projectAround(root string) (string, bool) {
	for folder := root; ; folder = filepath.Join(folder, "..") {
		if isProject(folder) {
			return folder, true
		}
		if full := paths.Absolute(folder); full == filepath.Dir(full) || exists(filepath.Join(folder, ".git")) {
			return "", false
		}
	}
}

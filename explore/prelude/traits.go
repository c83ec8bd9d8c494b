package prelude

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
)

// A model tells the machine how it differs from plain Python in directives, which are comments so that
// a program cannot see them and an import does not run them:
//
//	# pinaka-file: in-c
//
//	# pinaka: in-c has-dict fixed=func,args,keywords
//	class partial:
//
// The first form holds for every definition in the file. The second holds for the top-level def or class
// that follows it, and for all that is nested in that.

// Trait is a set of the traits that take no values.
type Trait uint32

// The traits. Each comment starts with its spelling in a directive.
const (
	InC              Trait = 1 << iota // in-c: CPython writes it in C, as is the default in builtins/
	InPython                           // in-python: it overrides that default
	Final                              // final: the class can be neither subclassed nor called by a program
	HasDict                            // has-dict: although the class is C, its instances take any attribute
	InexactClass                       // inexact-class: its instances may be of another class on CPython
	InexactIdentity                    // inexact-identity: two of its instances may be one object on CPython
	Stateless                          // stateless: as a base, the class gives instances no state
	PlainMetaclass                     // plain-metaclass: it adds no state to the instances of its classes, and makes them as type does
	Sequence                           // sequence: its + and * are those of a C sequence, which are tried last
	AdmitsGenerators                   // admits-generators: every generator is an instance of the class
	ActsForCaller                      // acts-for-caller: it reaches attributes on its caller's behalf, as getattr does
	TestsForCaller                     // tests-for-caller: what it asks of a value's type, its caller asks
	MakesBuiltins                      // makes-builtins: the functions nested in it stand for builtins, not methods
	OwnModule                          // own-module: its __module__ is this module, not a private one such as _bisect
	Immutable                          // immutable: no program can change an instance, or anything that it holds
	AsInput                            // as-input: it says how its instances are made and written as inputs; see input/model.go
	Complete                           // complete: the class has all of the real one's attributes, so one that it lacks is an AttributeError
	Uninterrupted                      // uninterrupted: it holds a lock, so no other thread runs within what it calls
	Interruptible                      // interruptible: it stands for Python code that is not thread-safe, so a race on what it touches proves nothing
	ThinWrapper                        // thin-wrapper: one C call stands between its caller and what it calls, so it takes little of CPython's C stack
	TakesModules                       // takes-modules: in a package's __init__.py, the modules that we lack are read from CPython's library
)

var traitsByName = map[string]Trait{
	"in-c": InC, "in-python": InPython, "final": Final, "has-dict": HasDict, "inexact-class": InexactClass,
	"sequence": Sequence, "admits-generators": AdmitsGenerators, "acts-for-caller": ActsForCaller,
	"makes-builtins": MakesBuiltins, "own-module": OwnModule, "inexact-identity": InexactIdentity, "tests-for-caller": TestsForCaller,
	"stateless": Stateless, "immutable": Immutable, "as-input": AsInput, "complete": Complete, "plain-metaclass": PlainMetaclass,
	"uninterrupted": Uninterrupted, "interruptible": Interruptible, "takes-modules": TakesModules, "thin-wrapper": ThinWrapper,
}

// Has reports whether the set holds the trait.
func (t Trait) Has(trait Trait) bool { return t&trait != 0 }

// Traits is all that is declared of a definition.
type Traits struct {
	Trait
	Settable []string // settable=a,b: what a program may set in an instance of a C class without has-dict
	Fixed    []string // fixed=a,b: what it may not set in one with has-dict
	CachedBy string   // cached-by=a: CPython may give one object for instances that are equal in this field
	Includes []string // includes=a,b: in a file of methods, the others whose methods the class has too
}

// Directives holds the traits that a file declares. The zero value declares none.
type Directives struct {
	File        Traits
	definitions map[string]Traits
}

// Of returns the traits of the definition with that qualified name.
func (d *Directives) Of(qualifiedName string) Traits {
	top, _, _ := strings.Cut(qualifiedName, ".")
	traits := d.definitions[top]
	if traits.Trait |= d.File.Trait; traits.Has(InPython) {
		traits.Trait &^= InC
	}
	return traits
}

// AnyInC reports whether some of the file stands for C.
func (d *Directives) AnyInC() bool {
	all := d.File.Trait
	for _, traits := range d.definitions {
		all |= traits.Trait
	}
	return all.Has(InC)
}

// Directives reads the file's directives.
func (f File) Directives() (Directives, error) {
	d := Directives{}
	if f.Part == Builtins || f.Part == Methods {
		d.File.Trait = InC | OwnModule
	}
	for rest := f.Text; ; {
		var found bool
		if _, rest, found = bytes.Cut(rest, []byte("# pinaka")); !found {
			return d, nil
		}
		line, following, _ := bytes.Cut(rest, []byte("\n"))
		if err := d.add(string(line), following); err != nil {
			return d, fmt.Errorf("%s: `# pinaka%s`: %w", f.Path, line, err)
		}
	}
}

func (d *Directives) add(line string, following []byte) error {
	if words, ok := strings.CutPrefix(line, "-file:"); ok {
		return d.File.parse(words)
	}
	words, ok := strings.CutPrefix(line, ":")
	name := definedName(following)
	if !ok || name == "" {
		return errors.New("it is neither `# pinaka-file:`, nor `# pinaka:` above a top-level def or class")
	}
	if d.definitions == nil {
		d.definitions = map[string]Traits{}
	}
	var traits Traits
	err := traits.parse(words)
	d.definitions[name] = traits
	return err
}

// definedName returns the name of the def or class that text starts with, or "".
func definedName(text []byte) string {
	for line := range bytes.Lines(text) {
		keyword, rest, _ := strings.Cut(string(line), " ")
		if end := strings.IndexAny(rest, "([:"); end > 0 && (keyword == "def" || keyword == "class") {
			return rest[:end]
		}
		if line[0] != '@' {
			break
		}
	}
	return ""
}

func (t *Traits) parse(words string) error {
	for word := range strings.FieldsSeq(words) {
		switch name, values, _ := strings.Cut(word, "="); {
		case traitsByName[word] != 0:
			t.Trait |= traitsByName[word]
		case name == "settable":
			t.Settable = strings.Split(values, ",")
		case name == "fixed":
			t.Fixed = strings.Split(values, ",")
		case name == "cached-by":
			t.CachedBy = values
		case name == "includes":
			t.Includes = strings.Split(values, ",")
		default:
			return fmt.Errorf("there is no trait %s", word)
		}
	}
	return nil
}

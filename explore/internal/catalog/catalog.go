// Package catalog lists the names that CPython has, and how its versions differ in them. It is not API.
//
// It tells a name that a model lacks, which must cut the path, from one that does not exist, which raises.
// An owner is a class such as "str", a module such as "module re", or "builtins" or "modules".
package catalog

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"pinaka-go/frontend"
)

// cpythonNames has a line for each owner. testdata/cpython_names.py prints it.
//
//go:embed cpython_names.txt
var cpythonNames string

// cpythonChanges has a line for what each version adds to an owner (`13+str`), removes from it (`13-module re`),
// and lets take other arguments (`13~builtins`). testdata/cpython_changes.py prints it.
//
//go:embed cpython_changes.txt
var cpythonChanges string

var (
	namesByOwner   = sync.OnceValue(func() map[string]string { return linesByOwner(cpythonNames) })
	changesByOwner = sync.OnceValue(func() map[string]string { return linesByOwner(cpythonChanges) })
)

func linesByOwner(text string) map[string]string {
	table := map[string]string{}
	for line := range strings.Lines(text) {
		owner, names, _ := strings.Cut(line, ":")
		table[owner] = names
	}
	return table
}

// Lists reports whether the names of an owner are known.
func Lists(owner string) bool {
	_, listed := namesByOwner()[owner]
	return listed
}

// Has reports whether an owner has this name itself on CPython 3.12.
func Has(owner, name string) bool { return strings.Contains(namesByOwner()[owner], " "+name+" ") }

// HasChanged reports whether a version after one, and up to another, has changed a name in that way: "+", "-" or "~".
func HasChanged(after, upTo frontend.Version, how, owner, name string) bool {
	for version := max(after, frontend.Python312) + 1; version <= upTo; version++ {
		if strings.Contains(changesByOwner()[fmt.Sprint(int(version), how, owner)], " "+name+" ") {
			return true
		}
	}
	return false
}

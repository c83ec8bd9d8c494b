package frontend

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// standardModules lists top-level modules of CPython 3.12, as it is built by default. Those that are
// "preloaded" are built in, frozen or loaded at start-up, and the rest are "standard". A line such as
// "import re" has the others that this import loads.
//
//go:embed standard_modules.txt
var standardModules string

var moduleLists = sync.OnceValue(func() map[string][]string {
	lists := map[string][]string{}
	for line := range strings.Lines(standardModules) {
		label, names, _ := strings.Cut(line, ":")
		lists[label] = strings.Fields(names)
	}
	return lists
})

func isPreloaded(name string) bool { return slices.Contains(moduleLists()["preloaded"], name) }

func isStandard(name string) bool {
	return isPreloaded(name) || slices.Contains(moduleLists()["standard"], name)
}

// IsOfOtherPlatform reports whether CPython has a module only on Windows or macOS.
func IsOfOtherPlatform(name string) bool {
	return slices.Contains(strings.Fields("nt winreg winsound msvcrt _msi _overlapped _scproxy _winapi _wmi"), name)
}

// IsAccelerator reports whether CPython's library behaves alike with a compiled module and without it (PEP 399).
func IsAccelerator(name string) bool {
	return slices.Contains(strings.Fields("_abc _asyncio _bisect _elementtree _functools _heapq _json _opcode _operator _pickle _queue _stat _statistics _zoneinfo"), name)
}

// Captor returns a module of the user's that CPython would load in place of one that a standard module
// imports. That standard module then does not behave as it is known to.
func (f *Finder) Captor(standard string) (Location, bool) {
	for _, name := range moduleLists()["import "+standard] {
		if found, ok := f.Find(name); ok && found.Origin == User {
			return found, true
		}
	}
	return Location{}, false
}

// HasStandardName reports whether the module, or the outermost package around it, is named like one of CPython's.
func (p Place) HasStandardName() bool {
	top, _, _ := strings.Cut(p.Name, ".")
	return isStandard(top)
}

package environment

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pinaka-go/frontend/paths"
)

// addSite adds a folder of packages as the module site does, but runs no line of its .pth files.
func (e *Environment) addSite(folder string) {
	if !e.addFolder(folder) {
		return
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".pth" || strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		for _, line := range linesOf(filepath.Join(folder, entry.Name())) {
			switch words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t;", r) }); {
			case len(words) == 0 || line[0] == '#':
			case words[0] == "import" && len(words) > 1:
				if strings.HasPrefix(words[1], "__editable__") {
					e.addEditable(filepath.Join(folder, words[1]+".py"))
				}
			case filepath.IsAbs(line):
				e.addFolder(filepath.Clean(line))
			default:
				e.addFolder(filepath.Join(folder, line))
			}
		}
	}
}

func (e *Environment) addFolder(folder string) (isNew bool) {
	if isNew = paths.IsFolder(folder) && !slices.Contains(e.Packages, folder); isNew {
		e.Packages = append(e.Packages, folder)
	}
	return isNew
}

// addEditable reads the import hook that setuptools writes for an editable install, whose line
// `MAPPING = {'name': '/path'}` says where each package is.
func (e *Environment) addEditable(hook string) {
	pair := regexp.MustCompile(`'(\w+)': '([^'\\]+)'`)
	for _, line := range linesOf(hook) {
		if !strings.HasPrefix(line, "MAPPING") {
			continue
		}
		for _, match := range pair.FindAllStringSubmatch(line, -1) {
			if e.Editable == nil {
				e.Editable = map[string]string{}
			}
			e.Editable[match[1]] = match[2]
		}
	}
}

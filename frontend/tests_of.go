package frontend

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// TestsOf returns a few of the project's test files that mention a name of the module, the likeliest first.
// They are only ever read.
func (m *Module) TestsOf(name string) (tests []*Module) {
	if filepath.Ext(m.File) != ".py" {
		return nil
	}
	place := m.Place()
	project, ok := projectAround(place.Root)
	if !ok {
		project = place.Root
	}
	for file := range strings.Lines(lookUp(testsOfName, project, place.Name+"/"+name)) {
		file = filepath.Join(project, strings.TrimSuffix(file, "\n"))
		if test, err := m.tests.get(file, func() (*Module, error) { return consult(file) }); err == nil {
			tests = append(tests, test)
		}
	}
	return tests
}

// testsIn has a line for each of the best files: those that are named after the module, then those with most mentions.
func testsIn(project, query string) string {
	const mostChosen, mostRead, largest, namedAlike = 4, 1000, 200 << 10, 1 << 20
	module, name, _ := strings.Cut(query, "/")
	parts := strings.Split(module, ".")
	stem := strings.Trim(parts[len(parts)-1], "_")
	var files []string
	scores, read := map[string]int{}, 0
	var visit func(folder string)
	visit = func(folder string) {
		for _, entry := range entriesOf(filepath.Join(project, folder)) {
			base := entry.Name()
			path := filepath.Join(folder, base)
			switch full := filepath.Join(project, path); {
			case read >= mostRead:
			case entry.IsDir():
				if folder != "" && isIdentifier(base) || slices.Contains([]string{"test", "tests", "testing", sourceFolder, parts[0]}, base) {
					visit(path)
				}
			case isNamedAsTest(base) && kindOf(full) == regularFile:
				read++
				text, _ := readSource(full) // One that cannot be read shows nothing.
				if len(text) > largest || !bytes.Contains(text, []byte(parts[0])) {
					continue
				}
				if scores[path] = bytes.Count(text, []byte(name)); base == "test_"+stem+".py" || base == stem+"_test.py" {
					scores[path] += namedAlike
				}
				if scores[path] > 0 {
					files = append(files, path)
				}
			}
		}
	}
	visit("")
	slices.SortStableFunc(files, func(a, b string) int { return cmp.Compare(scores[b], scores[a]) })
	return strings.Join(files[:min(len(files), mostChosen)], "\n")
}

func isNamedAsTest(base string) bool {
	return strings.HasPrefix(base, "test_") && strings.HasSuffix(base, ".py") || strings.HasSuffix(base, "_test.py")
}

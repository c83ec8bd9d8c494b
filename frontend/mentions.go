package frontend

import (
	"bytes"
	"path/filepath"
	"strconv"
	"strings"

	"pinaka-go/frontend/lazyregexp"
)

// Mentioning returns the files of the module's project whose text holds a name. These are the files of its
// top-level package, and those modules and packages beside that which name it. Tests are left out.
// The list is not complete if there are too many files to read.
func (m *Module) Mentioning(name string) (files []string, complete bool) {
	if filepath.Ext(m.File) != ".py" {
		return nil, true
	}
	place := m.Place()
	top, _, _ := strings.Cut(place.Name, ".")
	answer := lookUp(mentionsOfName, place.Root, top+"/"+name)
	for line := range strings.Lines(answer) {
		if _, file, ok := strings.Cut(strings.TrimSuffix(line, "\n"), " "); ok {
			files = append(files, filepath.Join(place.Root, file))
		}
	}
	return files, !strings.HasSuffix(answer, tooManyFiles)
}

const (
	mostFilesRead = 3000
	tooManyFiles  = "..."
)

var holdsTests = lazyregexp.New(`^(tests?|test_.*\.py|.*_test\.py|conftest\.py)$`)

// mentionsIn has a line for each file, with the number of mentions, so that a new call changes the answer.
func mentionsIn(root, query string) string {
	top, name, _ := strings.Cut(query, "/")
	var answer strings.Builder
	read := 0
	var visit func(folder string, isOwn bool)
	visit = func(folder string, isOwn bool) {
		for _, entry := range entriesOf(filepath.Join(root, folder)) {
			path := filepath.Join(folder, entry.Name())
			switch full := filepath.Join(root, path); {
			case read > mostFilesRead || holdsTests().MatchString(entry.Name()) || path == top:
			case entry.IsDir():
				if isIdentifier(entry.Name()) && (folder != "" || kindOf(filepath.Join(full, packageFile)) == regularFile) {
					visit(path, isOwn)
				}
			case filepath.Ext(path) == ".py" && kindOf(full) == regularFile:
				read++
				text, _ := readSource(full) // One that cannot be read cannot be imported.
				if n := countWord(text, name); n > 0 && (isOwn || countWord(text, top) > 0) {
					answer.WriteString(strconv.Itoa(n) + " " + path + "\n")
				}
			}
		}
	}
	visit(top, true)
	if visit("", false); read > mostFilesRead {
		answer.WriteString(tooManyFiles)
	}
	return answer.String()
}

func countWord(text []byte, word string) (n int) {
	continues := func(at int) bool { return 0 <= at && at < len(text) && isIdentifier("_"+string(text[at:at+1])) }
	for from := 0; word != ""; {
		at := bytes.Index(text[from:], []byte(word))
		if at < 0 {
			break
		}
		if from += at + len(word); !continues(from) && !continues(from-len(word)-1) {
			n++
		}
	}
	return n
}

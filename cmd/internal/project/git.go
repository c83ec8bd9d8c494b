package project

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/paths"
)

// ignored is what version control leaves out below some folder.
type ignored struct {
	// byGit holds absolute paths. It is nil where git cannot be asked, and then the .gitignore files are read.
	byGit    map[string]bool
	patterns patternList
}

// ignoredIn starts at a folder that is named, or is the root of a repository.
// If that is itself ignored, it has been asked for all the same.
func ignoredIn(dir string) ignored {
	above := ancestors(dir)
	if !isRepository(above[len(above)-1]) {
		return ignored{}
	}
	if listed, err := askGit(dir); err == nil {
		return ignored{byGit: listed}
	}
	var inherited ignored
	for _, folder := range slices.Backward(above[1:]) {
		inherited = inherited.entering(folder)
	}
	if inherited.patterns.match(dir, true) {
		return ignored{}
	}
	return inherited
}

// entering adds what holds from a folder down.
func (g ignored) entering(dir string) ignored {
	if file := filepath.Join(dir, ".gitignore"); g.byGit == nil && paths.IsFile(file) {
		data, _ := os.ReadFile(file) // As in git, one that cannot be read ignores nothing.
		lines := strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n")
		g.patterns = slices.Concat(g.patterns, parsePatterns(lines, dir))
	}
	return g
}

func (g ignored) has(path string, isFolder bool) bool {
	return g.byGit[paths.Absolute(path)] || g.patterns.match(path, isFolder)
}

// askGit lists the ignored files and folders under dir.
func askGit(dir string) (map[string]bool, error) {
	out, err := runGit(dir, nil, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
	listed := map[string]bool{}
	for name := range strings.SplitSeq(string(out), "\x00") {
		listed[paths.Absolute(filepath.Join(dir, name))] = true
	}
	return listed, err
}

// runGit runs a command that only reads. A repository's configuration could have it run a program in two ways,
// and both are shut: as a file system monitor, and to fetch a missing object.
func runGit(dir string, input io.Reader, args ...string) ([]byte, error) {
	command := exec.Command("git", append([]string{"-c", "core.fsmonitor="}, args...)...) //nolint:noctx // It is brief.
	command.Dir, command.Stdin = dir, input
	// A hook is told of its own repository, which need not be this one.
	command.Env = slices.DeleteFunc(command.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name == "GIT_DIR" || name == "GIT_WORK_TREE" || name == "GIT_INDEX_FILE"
	})
	command.Env = append(command.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=")
	out, err := command.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("git: %s", bytes.TrimSpace(failure.Stderr))
	}
	return out, err
}

// RepositoryRoot returns the root of the repository around a folder or, outside any, that folder. It is absolute.
func RepositoryRoot(dir string) string {
	above := ancestors(dir)
	if root := above[len(above)-1]; isRepository(root) {
		return root
	}
	return above[0]
}

// ancestors lists path and the folders above it, up to the root of its repository or of the file system.
func ancestors(path string) []string {
	list := []string{paths.Absolute(path)}
	for last := list[0]; !isRepository(last) && filepath.Dir(last) != last; {
		last = filepath.Dir(last)
		list = append(list, last)
	}
	return list
}

func isRepository(dir string) bool { return exists(filepath.Join(dir, ".git")) }

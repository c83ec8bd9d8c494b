package project

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// exported are the extensions of the files that can bear on a check.
var exported = []string{".py", ".pyi", ".pyx", ".toml", ".cfg"}

// Export writes the source that the repository at root had at a revision into an empty folder.
// It reads the objects as they are stored: a checkout or an archive would run the repository's filters.
func Export(root, revision, into string) error {
	if !isRepository(root) {
		return fmt.Errorf("%s is in no git repository", root)
	}
	listing, err := runGit(root, nil, "ls-tree", "-r", "-z", "--full-tree", "--end-of-options", revision)
	if err != nil {
		return err
	}
	var paths, objects []string
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		about, path, _ := strings.Cut(entry, "\t")
		if fields := strings.Fields(about); strings.HasPrefix(about, "100") && slices.Contains(exported, filepath.Ext(path)) {
			paths, objects = append(paths, path), append(objects, fields[2]+"\n")
		}
	}
	contents, err := runGit(root, strings.NewReader(strings.Join(objects, "")), "cat-file", "--batch=%(objectsize)")
	if err != nil {
		return err
	}
	folder, err := os.OpenRoot(into)
	if err != nil {
		return err
	}
	return errors.Join(unpack(bufio.NewReader(bytes.NewReader(contents)), paths, folder, root), folder.Close())
}

// unpack writes out git's answer: for each path a size, and that many bytes.
func unpack(contents *bufio.Reader, paths []string, into *os.Root, root string) error {
	for _, path := range paths {
		var size int
		if _, err := fmt.Fscanln(contents, &size); err != nil {
			return fmt.Errorf("this clone lacks the content of %s at that revision", path)
		}
		data, dir := make([]byte, size+len("\n")), filepath.Dir(path)
		if _, err := io.ReadFull(contents, data); err != nil {
			return err
		}
		if err := errors.Join(into.MkdirAll(dir, 0o700), into.WriteFile(path, data[:size], 0o600)); err != nil {
			return err
		}
	}
	return linkEnvironments(paths, into, root)
}

// linkEnvironments lets the old source see today's installed packages.
func linkEnvironments(paths []string, into *os.Root, root string) error {
	dirs := []string{"."}
	for _, path := range paths {
		dirs = append(dirs, filepath.Dir(path))
	}
	slices.Sort(dirs)
	for _, dir := range slices.Compact(dirs) {
		if environment := filepath.Join(dir, ".venv"); exists(filepath.Join(root, environment)) {
			if err := into.Symlink(filepath.Join(root, environment), environment); err != nil && !errors.Is(err, os.ErrExist) {
				return err
			}
		}
	}
	return nil
}

// Package paths answers everyday questions about the names of files. It is not API.
//
// None of them fails: a path that cannot be followed stays as it is, and is neither a file nor a folder.
package paths

import (
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

// workingFolders holds the name that os.Getwd gives each working folder. That asks the file system twice,
// and paths are made absolute by the thousand.
var workingFolders sync.Map

// Absolute is filepath.Abs.
func Absolute(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	physical, err := syscall.Getwd()
	if err != nil {
		return path
	}
	key := [2]string{physical, os.Getenv("PWD")}
	folder, ok := workingFolders.Load(key)
	if !ok {
		if folder, err = os.Getwd(); err != nil {
			return path
		}
		workingFolders.Store(key, folder)
	}
	return filepath.Join(folder.(string), path)
}

// Resolved makes a path absolute and follows its links, so that a file has one name however it is reached.
func Resolved(path string) string {
	path = Absolute(path)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// Within reports whether an absolute path is a folder, or lies below it.
func Within(folder, path string) bool {
	rest, err := filepath.Rel(folder, path)
	return err == nil && filepath.IsLocal(rest)
}

// IsFile tells a regular file from a stream, which can be read only once and might never end.
func IsFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder follows links, as IsFile does.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

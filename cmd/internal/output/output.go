// Package output writes a file whole or not at all. It is not API.
package output

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2"
)

// Write calls fill with a writer for path. The file is replaced only if fill and every write succeed.
// A device or a pipe cannot be replaced, and is written in place.
func Write(path string, fill func(io.Writer) error) error {
	file, commit, discard, err := open(path)
	if err != nil {
		return failure(path, err)
	}
	defer discard() //nolint:errcheck // It does nothing after a commit, and before one there is an error already.
	buffer := bufio.NewWriter(file)
	fillErr := fill(buffer)
	if err := buffer.Flush(); err != nil {
		return failure(path, err)
	}
	if fillErr != nil {
		return fillErr
	}
	if err := commit(); err != nil {
		return failure(path, err)
	}
	return nil
}

func open(path string) (file io.Writer, commit, discard func() error, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		device, err := os.OpenFile(path, os.O_WRONLY, 0)
		return device, device.Close, device.Close, err
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	pending, err := renameio.NewPendingFile(path, renameio.WithTempDir(filepath.Dir(path)),
		renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return nil, nil, nil, err
	}
	return pending, pending.CloseAtomicallyReplace, pending.Cleanup, nil
}

// failure names the file that the user asked for, and not the temporary one.
func failure(path string, err error) error {
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

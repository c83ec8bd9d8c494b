package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/frontend/paths"
)

// keepWatching runs the command again after each save, until it is interrupted. Each round is a new process, so none
// sees what an earlier one has read, and the cache spares it what the save has not affected.
func (in *invocation) keepWatching(ctx context.Context) error {
	if len(in.operands) == 0 || slices.Contains(in.operands, project.Stdin) || in.stdinName != "" || in.gate.update {
		return usagef("--watch takes files or folders, and no --update-baseline")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	args := slices.Insert(slices.Clone(in.args), flagsEnd(in.args), "--watch=false")
	for ctx.Err() == nil {
		if err := in.watchFolders(watcher); err != nil {
			return err
		}
		round, cancel := context.WithCancel(ctx)
		child := exec.CommandContext(round, self, append([]string{in.command.name}, args...)...)
		child.Stdout, child.Stderr = in.stdout, in.stderr
		ended := make(chan struct{})
		go func() {
			defer close(ended)
			if _ = child.Run(); round.Err() == nil { // It has told its own errors.
				in.say("pinaka-go: watching for changes; Ctrl-C ends it\n")
			}
		}()
		awaitSave(ctx, watcher)
		cancel()
		<-ended
		in.say("\n")
	}
	return nil
}

func flagsEnd(args []string) int {
	if at := slices.Index(args, "--"); at >= 0 {
		return at
	}
	return len(args)
}

// watchFolders watches those that hold source: in the operands' repository, and under --path.
func (in *invocation) watchFolders(watcher *fsnotify.Watcher) error {
	roots := slices.Clone(in.options.Paths)
	for _, operand := range in.operands {
		roots = append(roots, folderOf(operand), project.RepositoryRoot(folderOf(operand)))
	}
	slices.Sort(roots)
	folders := slices.Compact(roots)
	for _, file := range (project.Finder{}).Find(folders) {
		folders = append(folders, filepath.Dir(file.Path))
	}
	for _, folder := range slices.Compact(folders) {
		if err := watcher.Add(folder); err != nil && !errors.Is(err, os.ErrNotExist) {
			return fmt.Errorf("cannot watch %s: %w", folder, err)
		}
	}
	return nil
}

// awaitSave returns once the source has changed and then been still for a moment, as an editor saves in several steps.
func awaitSave(ctx context.Context, watcher *fsnotify.Watcher) {
	const moment = 100 * time.Millisecond
	for still := (<-chan time.Time)(nil); ; {
		select {
		case event := <-watcher.Events:
			name := filepath.Base(event.Name)
			switch {
			case event.Op == fsnotify.Chmod || strings.HasPrefix(name, ".") || name == "__pycache__":
			case event.Has(fsnotify.Create) && paths.IsFolder(event.Name):
				_ = watcher.Add(event.Name) // It may be gone again.
				still = time.After(moment)
			case slices.Contains([]string{".py", ".pyi", ".toml"}, filepath.Ext(name)):
				still = time.After(moment)
			}
		case <-watcher.Errors: // Events were lost.
			still = time.After(moment)
		case <-still:
			return
		case <-ctx.Done():
			return
		}
	}
}

package frontend

import (
	"os"
	"sync"
	"time"
)

// listings keeps the entries of each folder while it is unchanged, as CPython's own finder does.
// Else each import of a module would read the whole of its package's folder.
var listings sync.Map // path to listing

type listing struct {
	folder  os.FileInfo
	entries []os.DirEntry
}

// coarsestTick is how far apart two changes may be, and still give a folder the same time.
const coarsestTick = 2 * time.Second

// entriesOf lists a folder, by name. As on CPython, one that cannot be read holds nothing.
func entriesOf(folder string) []os.DirEntry {
	now, err := os.Stat(folder)
	if err != nil {
		return nil
	}
	if kept, ok := listings.Load(folder); ok {
		if l := kept.(listing); os.SameFile(l.folder, now) && l.folder.ModTime().Equal(now.ModTime()) {
			return l.entries
		}
	}
	isSettled := time.Since(now.ModTime()) > coarsestTick
	entries, err := os.ReadDir(folder)
	if err == nil && isSettled {
		listings.Store(folder, listing{now, entries})
	}
	return entries
}

package cache

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// MaxSize bounds the cache's files, in bytes.
const MaxSize = 256 << 20

// shards is the number of folders. Each is trimmed by itself, so a run looks only into those that it has written to.
const shards = 256

// store keeps values by key, in files that carry a checksum. So a write needs neither a lock nor a rename:
// a file that is half written, or that two runs wrote at once, is a miss like any damaged one.
type store struct {
	dir     string
	maxSize int64
	written sync.Map // the shards
}

func digest(parts ...any) string {
	return fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
}

func (s *store) path(key string) string {
	name := digest(key)
	return filepath.Join(s.dir, name[:2], name[2:])
}

func (s *store) get(key string, value any) bool {
	data, _ := os.ReadFile(s.path(key))
	sum, text, _ := bytes.Cut(data, []byte("\n"))
	if string(sum) != digest(key, text) || json.Unmarshal(text, value) != nil {
		return false
	}
	_ = os.Chtimes(s.path(key), time.Time{}, time.Now()) // A cache that cannot be written still serves.
	return true
}

// put does its best: what it fails to keep is a miss later.
func (s *store) put(key string, value any) {
	text, err := json.Marshal(value)
	if err != nil || bytes.Contains(text, []byte(`\ufffd`)) { // JSON has replaced a byte that is no UTF-8.
		return
	}
	path := s.path(key)
	s.written.Store(filepath.Dir(path), true)
	_ = os.MkdirAll(filepath.Dir(path), 0o700)
	_ = os.WriteFile(path, append([]byte(digest(key, text)+"\n"), text...), 0o600)
}

// trim removes the files that were used least recently.
func (s *store) trim() {
	for shard := range s.written.Range {
		entries, _ := os.ReadDir(shard.(string))
		var files []fs.FileInfo
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil {
				files = append(files, info)
			}
		}
		slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
		room := s.maxSize / shards
		for _, file := range files {
			const block = 4 << 10
			if room -= (file.Size() + block - 1) / block * block; room < 0 {
				_ = os.Remove(filepath.Join(shard.(string), file.Name())) // Another run may have done so.
			}
		}
	}
}

package project

import (
	"errors"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"strconv"
	"strings"
)

// Shard is one machine's share of the entry points. The zero value is all of them. It is a flag's value.
type Shard struct{ index, count uint64 }

// Owns tells whether the shard has an entry point, or with an empty name a file's script and problems.
// That hangs on the names alone, so adding a function moves no other.
func (s Shard) Owns(file, function string) bool {
	if s.count <= 1 {
		return true
	}
	hash := fnv.New64a()
	hash.Write([]byte(filepath.ToSlash(filepath.Clean(file)) + "\x00" + function))
	// FNV's low bits depend on few bits of the input: fold the high ones in.
	sum := hash.Sum64()
	return (sum^sum>>32)%s.count == s.index%s.count
}

// Set parses "I/N". Shard 0 is shard N, so that a count may start from either 0 or 1.
func (s *Shard) Set(text string) error {
	i, n, _ := strings.Cut(text, "/")
	index, indexErr := strconv.ParseUint(i, 10, 32)
	count, countErr := strconv.ParseUint(n, 10, 32)
	if indexErr != nil || countErr != nil || count == 0 || index > count {
		return errors.New("expected I/N with I from 1 to N, such as 2/4")
	}
	*s = Shard{index, count}
	return nil
}

func (s *Shard) String() string {
	if s.count == 0 {
		return ""
	}
	return fmt.Sprintf("%d/%d", s.index, s.count)
}

// Type names the value in a usage message.
func (*Shard) Type() string { return "I/N" }

package cache

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func TestADamagedFileIsAMiss(t *testing.T) {
	s := &store{dir: t.TempDir()}
	s.put("key", 12345)
	whole, err := os.ReadFile(s.path("key"))
	if got := 0; err != nil || !s.get("key", &got) || got != 12345 || s.get("other", &got) {
		t.Fatalf("%d, %v", got, err)
	}
	for _, damaged := range []string{"", string(whole[:len(whole)-1]), strings.Replace(string(whole), "\n1", "\n2", 1)} {
		if got := 0; os.WriteFile(s.path("key"), []byte(damaged), 0o600) != nil || s.get("key", &got) {
			t.Errorf("%q is read as %d", damaged, got)
		}
	}
}

func TestTheStoreKeepsWithinItsSize(t *testing.T) {
	const block = 4 << 10
	s := &store{dir: t.TempDir(), maxSize: shards * block}
	for i := range 3 * shards {
		s.put(strconv.Itoa(i), i)
	}
	s.trim()
	if files, _ := filepath.Glob(filepath.Join(s.dir, "*", "*")); len(files) > shards || len(files) < shards/2 {
		t.Errorf("%d files are left", len(files))
	}
}

package frontend

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestAKeptListingSeesANewFile(t *testing.T) {
	folder, longAgo := t.TempDir(), time.Now().Add(-time.Hour)
	if err := os.Chtimes(folder, longAgo, longAgo); err != nil {
		t.Fatal(err)
	}
	before := suffixesOf(folder, "m")
	for _, name := range []string{"l.py", "m.py", "m.pyi", "mm.py"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if after := suffixesOf(folder, "m"); before != "" || after != "py pyi" {
		t.Errorf("got %q, and then %q", before, after)
	}
}

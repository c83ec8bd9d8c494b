package explore_test

import (
	"os"
	"path/filepath"
	"testing"
)

// TestMain has every analysis read the oracle's library, whichever Python the machine prefers.
func TestMain(m *testing.M) {
	if python := os.Getenv("PINAKA_PYTHON"); python != "" {
		path := filepath.Dir(python) + string(os.PathListSeparator) + os.Getenv("PATH")
		if os.Setenv("PATH", path) != nil || os.Unsetenv("VIRTUAL_ENV") != nil {
			os.Exit(1)
		}
	}
	m.Run()
}

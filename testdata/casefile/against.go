package casefile

import (
	"path/filepath"
	"testing"

	"pinaka-go/frontend"
)

// Against returns the new version of a case for the command diff.
func (c *Case) Against(t testing.TB) *frontend.Module {
	t.Helper()
	module, err := frontend.Load(filepath.Join(filepath.Dir(c.Target.Module.File), c.header["against"]))
	if err != nil {
		t.Fatal(err)
	}
	return module
}

package explore_test

import (
	"strings"
	"testing"

	"pinaka-go/explore"
)

func TestAdviceFitsTheCause(t *testing.T) {
	module := compile(t, "causes.py", `import mmap
HOST = mmap.mmap(-1, 8).read()
class Server(mmap.mmap):
    def port(self): pass
def in_the_call(n: int): return n or mmap.mmap(-1, n)
def in_an_input(s: mmap.mmap): return s.fileno()
def in_the_import(): return HOST.upper()
`)
	for function, want := range map[string]string{
		"in_the_call": "--pre", "in_an_input": "--input", "in_the_import": "on import", "Server.port": "on import",
	} {
		result := mustCheck(t, explore.Target{Module: module, Function: function}, patientOptions())
		if !strings.Contains(result.Advice, want) {
			t.Errorf("%s: the advice is %q, want one with %q", function, result.Advice, want)
		}
	}
}

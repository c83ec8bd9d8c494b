package explore_test

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// outcomeOf names a result by the kind of its finding, its reason, or its verdict.
func outcomeOf(r *explore.Result) string {
	if len(r.Findings) > 0 {
		return r.Findings[0].Kind
	}
	return cmp.Or(string(r.Reason), string(r.Verdict))
}

// TestUnseenCode checks each def of testdata/unseen against the comment that ends its line.
func TestUnseenCode(t *testing.T) {
	for _, name := range []string{"values", "programs", "models", "effects"} {
		module, err := frontend.Load(filepath.Join("testdata", "unseen", name+".py"))
		if err != nil {
			t.Fatal(err)
		}
		imports := new(explore.Imports)
		for _, entry := range module.Entries() {
			_, comment, _ := strings.Cut(module.Line(int(entry.Code.Line)), "  # ")
			for n, want := range strings.Fields(comment) {
				t.Run(name+"/"+entry.Name, func(t *testing.T) {
					options := patientOptions()
					options.Imports, options.Trust = imports, []string{"*"}[:n]
					result := mustCheck(t, explore.Target{Module: module, Function: entry.Name}, options)
					if got := outcomeOf(result); got != want {
						t.Errorf("trusting %v: got %s, want %s: %s %+v", options.Trust, got, want, result.Detail, result.Findings)
					}
					for _, finding := range result.Findings {
						if len(result.Trusts) > 0 && len(finding.Outside) == 0 && name != "models" && entry.Name != "optional_input" {
							t.Errorf("%s lists no made-up result", finding.Call)
						}
					}
				})
			}
		}
	}
}

func TestTrustIsByModule(t *testing.T) {
	target := explore.Target{Module: compile(t, "f.py", "import one_lib, two_lib\ndef f():\n    two_lib.g(one_lib.g())\n"), Function: "f"}
	options := patientOptions()
	options.Trust = []string{"one_lib"}
	result := mustCheck(t, target, options)
	if result.Reason != explore.Outside || !strings.HasSuffix(result.Advice, "with --trust two_lib") || !slices.Equal(result.Trusts, []string{"one_lib", "two_lib"}) {
		t.Errorf("got %s, %v: %s", outcomeOf(result), result.Trusts, result.Advice)
	}
}

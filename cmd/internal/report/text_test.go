package report

import (
	"fmt"
	"strings"
	"testing"

	"pinaka-go/explore"
)

func textOf(t *testing.T, options Options, entries ...*Entry) string {
	var text strings.Builder
	var totals Totals
	w := New(&text, options)
	for _, e := range entries {
		if totals.Add(e); w.Add(e) != nil {
			t.Fatal("cannot add")
		}
	}
	if err := w.Finish(&totals); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func failing(function string, line int, priority explore.Priority) *Entry {
	finding := explore.Finding{Kind: "KeyError", File: "a.py", Line: line, Call: function + "()", Priority: priority, PriorityReason: "it needs NaN"}
	return &Entry{Result: &explore.Result{
		File: "a.py", Function: function, Verdict: explore.Failed, Findings: []explore.Finding{finding}, Assumptions: []string{"memory is endless"},
	}}
}

func undecided(n int, reason explore.Reason, detail string) (entries []*Entry) {
	for i := range n {
		entries = append(entries, &Entry{Result: &explore.Result{
			File: "b.py", Line: i + 1, Function: "u", Verdict: explore.Unknown, Reason: reason, Detail: fmt.Sprintf("%s; no failure on %d paths", detail, i),
		}})
	}
	return entries
}

func TestProjectReport(t *testing.T) {
	excused := failing("old", 9, explore.High)
	excused.Excuse(0, InBaseline)
	entries := []*Entry{
		failing("odd", 1, explore.Low), failing("_helper", 2, explore.Low), failing("longer", 2, explore.High), failing("f", 2, explore.High),
		failing("g", 3, explore.High), excused,
	}
	entries = append(entries, undecided(3, explore.Unsupported, "exec is not modelled")...)
	entries = append(entries, undecided(few, explore.Timeout, "out of time")...)
	const want = `a.py:2: error: KeyError when calling f()
  call: f()
  also from: _helper, longer
a.py:3: error: KeyError when calling g()
  call: g()
a.py:1: warning: KeyError when calling odd() (low priority: it needs NaN)

assuming: memory is endless [in f, g]

Why entry points are unknown (--list shows each)
   20  timeout: out of time [as at b.py:1]
    3  unsupported: exec is not modelled [as at b.py:1]

29 entry points: 0 verified, 6 failed, 23 unknown (20 timeout, 3 unsupported); 1 finding in the baseline
VERIFICATION FAILED
`
	if got := textOf(t, Options{}, entries...); got != want {
		t.Errorf("the report is\n%s", got)
	}
	if got := textOf(t, Options{List: true}, entries...); strings.Count(got, "u is unknown") != few+3 {
		t.Errorf("the list is\n%s", got)
	}
	if got := textOf(t, Options{Quiet: true}, entries[4:8]...); strings.Contains(got, "u is unknown") || !strings.Contains(got, "calling g()") {
		t.Errorf("the quiet report is\n%s", got)
	}
}

func TestNothingDecided(t *testing.T) {
	if got := textOf(t, Options{}, undecided(2, explore.Timeout, "out of time")...); !strings.Contains(got, "Nothing was decided") {
		t.Errorf("the report is\n%s", got)
	}
}

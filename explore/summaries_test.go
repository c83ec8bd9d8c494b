package explore_test

import (
	"fmt"
	"strings"
	"testing"

	"pinaka-go/explore"
)

// TestSummariesAdmitTheTruth applies an operation while its text is of any length, and only then
// fixes the text. A summary that left out the real result would make the assertion a theorem.
func TestSummariesAdmitTheTruth(t *testing.T) {
	const program = `import re

def operation(s):
    return %s

def f(s: str):
    result = operation(s)
    if s == %s:
        assert result != operation(%[2]s)
`
	operations := `s.split()
s.split(",")
s.rsplit(",,")
s.splitlines()
s.count(",")
s.replace(",", "")
s.replace("a", "bc")
"--".join(s.split(","))
s.upper()
repr(s)
str(list(s))
s.encode()
int(s) if s.isdecimal() else None
re.sub("a*", "-", s)
re.split(",?", s)
re.findall("a*", s)
(m := re.search("(a)?(,+)", s)) and (m.span(), m.groups(), m.lastindex)`
	options := patientOptions()
	options.Trials = false
	for operation := range strings.SplitSeq(operations, "\n") {
		t.Run(operation, func(t *testing.T) {
			t.Parallel()
			for _, text := range []string{`""`, `",,"`, `"a a"`, `"ß\n"`, `"07"`} {
				module := compile(t, "f.py", fmt.Sprintf(program, operation, text))
				if result := mustCheck(t, explore.Target{Module: module, Function: "f"}, options); result.Verdict != explore.Failed {
					t.Errorf("on %s: %s %s", text, result.Verdict, result.Detail)
				}
			}
		})
	}
}

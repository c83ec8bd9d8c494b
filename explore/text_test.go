package explore_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/testdata/cpython"
)

// TestSummariesAdmitTheTruth applies an operation while its text is of any length, and only then
// fixes the text. A summary that left out the real result would make the assertion a theorem.
func TestSummariesAdmitTheTruth(t *testing.T) {
	operations := `s.split()
s.split(",")
s.rsplit(",,")
s.count(","), s[1:].count(","), s[:1].split(","), s.count(",,"), s.split(",,")
s.splitlines()
s.count(",")
s.replace(",", "")
s.replace("a", "bc")
"--".join(s.split(","))
s.upper()
repr(s)
str(list(s))
s.encode()
sorted(set(s)), len(set(s))
[(len(u), "a" in u, u <= set(s[1:])) for u in (set(s) | {"b"}, set(s) & set(s[2:]), set(s) - {","})]
int(s) if s.isdecimal() else None
int(f" -{len(s)}")
re.sub("a*", "-", s)
re.split(",?", s)
re.findall("a*", s)
(m := re.search("(a)?(,+)", s)) and (m.span(), m.groups(), m.lastindex)
(m := re.search(r"(\d|ß)\w*$", s)) and (m.span(), m.groups())
(m := re.match(r"(?:(,)|(\w+(?: a+)*))+(\n)?(?=(7)?)", s)) and (m.group(), m.groups())`
	forEachLateText(t, operations, "True", "!=", explore.Failed)
}

// TestTextOfUnknownLength holds the terms for a length that is still open against the concrete result.
func TestTextOfUnknownLength(t *testing.T) {
	operations := `s.find("a"), s.rfind(","), s.find("", 2), s[:1] in s[1:], s.endswith(("a", ",,"))
s.strip(), s.rstrip(s[:1]), s.removeprefix(","), s.rpartition(" ")
s.split(), s.rsplit(",", 1)
s.split(",", 1), s.rsplit(",,", 2), s.split(s[:1] or ",", 2), s.split(",", 0)
s.splitlines(True), s.count(","), s.replace(",", "ab")
s.upper()
frozenset([",", "a", "07", " "]).issuperset(s), set("07").issuperset(s[1:])
s.title()
s.isalnum(), s.istitle(), s.islower(), s.isidentifier()
s.center(4), s.zfill(3), f"{s:*>3.2}", ".".join(s)
repr(s)
int(s) if s.isdecimal() else None
(m := re.search(r"(\w)\b,*", s)) and m.span(1)
(m := re.match(r"(,{1,2})$|(\w+) ?(\s*)", s)) and (m.groups(), m.lastindex), re.split(r"[ ,]+", s)`
	forEachLateText(t, operations, "len(s) <= 3", "==", explore.Verified)
}

// forEachLateText checks, for an expression on each line, a comparison of its result on a symbolic s
// that is fixed only afterwards with its result on that constant.
func forEachLateText(t *testing.T, operations, bound, comparison string, want explore.Verdict) {
	const program = `import re

def operation(s):
    return %s

def f(s: str):
    if %s:
        result = operation(s)
        if s == %s:
            assert result %s operation(%[3]s)
`
	options := patientOptions()
	options.Trials = false
	for operation := range strings.SplitSeq(operations, "\n") {
		t.Run(operation, func(t *testing.T) {
			t.Parallel()
			for _, text := range []string{`""`, `",,"`, `"a a"`, `"ß\n"`, `"07"`} {
				module := compile(t, "f.py", fmt.Sprintf(program, operation, bound, text, comparison))
				if result := mustCheck(t, explore.Target{Module: module, Function: "f"}, options); result.Verdict != want {
					t.Errorf("on %s: %s %s", text, result.Verdict, result.Detail)
				}
			}
		})
	}
}

var patterns = flag.Int("patterns", 40, "how many random patterns to match against every short text")

// TestPatternsAgreeWithCPythonOnEveryShortText matches while the text is symbolic, and only then tells which it is.
func TestPatternsAgreeWithCPythonOnEveryShortText(t *testing.T) {
	var cases []struct{ Call, Source string }
	if err := json.Unmarshal([]byte(cpython.Run(t, "", "testdata/random_patterns.py", strconv.Itoa(*patterns))), &cases); err != nil {
		t.Fatal(err)
	}
	options := patientOptions()
	options.Trials, options.Prove = false, false
	for _, c := range cases {
		t.Run(c.Call, func(t *testing.T) {
			t.Parallel()
			if result := mustCheck(t, explore.Target{Module: compile(t, "f.py", c.Source), Function: "f"}, options); result.Verdict != explore.Verified {
				t.Errorf("%s %s %v", result.Verdict, result.Detail, result.Findings)
			}
		})
	}
}

func TestAMatchOnShortTextIsOnePath(t *testing.T) {
	module := compile(t, "f.py", `import re
def f(s: str):
    if len(s) <= 10 and re.fullmatch(r"(a|ab|b)*(\w+)\w*c", s):
        assert s.endswith("c")
`)
	options := patientOptions()
	options.Prove = false
	if result := mustCheck(t, explore.Target{Module: module, Function: "f"}, options); result.Verdict != explore.Verified || result.Paths.Returned != 3 {
		t.Errorf("%s %s on %+v", result.Verdict, result.Detail, result.Paths)
	}
}

// TestPatternsPromiseTheirGroups requires proofs for every length that rest on what a pattern says of a group.
func TestPatternsPromiseTheirGroups(t *testing.T) {
	for _, test := range []struct {
		pattern, use string
		want         explore.Verdict
	}{
		{`-?\d+`, `int(s)`, explore.Verified},
		{`#([0-9a-f]{6})|rgb(\d{1,3})`, `int(m[1][4:], 16) if m[1] else int(m[2])`, explore.Verified},
		{`.*?(0|[1-9]\d*)(?:-(\w+)(\d)?)*`, `int(m[1])`, explore.Verified},
		{`.*(?:(a+)(\d)?|(b))`, `m[1].upper() if m[2] or not m[3] else 0`, explore.Verified},
		{`v?([0-9]+(?:\.[0-9]+)*).*`, `int(m[1].split(".")[-1])`, explore.Verified},
		{`v?([0-9]+(?:\.[0-9]*)*).*`, `int(m[1].split(".")[-1])`, explore.Failed},
		{`(?:(a)|(b))+`, `1 // (m[1] is None or m[2] is None)`, explore.Failed},
	} {
		module := compile(t, "f.py", fmt.Sprintf("import re\ndef f(s: str):\n    if m := re.fullmatch(r'%s', s):\n        return %s\n", test.pattern, test.use))
		if result := mustCheck(t, explore.Target{Module: module, Function: "f"}, patientOptions()); result.Verdict != test.want {
			t.Errorf("%s after %s: %s %s", test.use, test.pattern, result.Verdict, result.Detail)
		}
	}
}

func TestAGroupOfABytearrayShowsLaterChanges(t *testing.T) {
	module := compile(t, "f.py", `import re
def f(data: bytes):
    buffer = bytearray(data)
    if m := re.match(rb"(\d+)\d", buffer):
        buffer[0] = 65
        assert m[1][0] != 65
`)
	if result := mustCheck(t, explore.Target{Module: module, Function: "f"}, patientOptions()); result.Verdict != explore.Failed {
		t.Errorf("%s %s", result.Verdict, result.Detail)
	}
}

func TestRefusalThatRestsOnASummaryIsUncertain(t *testing.T) {
	module := compile(t, "f.py", `def f(s: str):
    if s == "x":
        raise KeyError
    if "".join(s.split()) == "a b":
        raise ValueError
`)
	result := mustCheck(t, explore.Target{Module: module, Function: "f"}, patientOptions())
	want := []explore.Refusal{{Kind: "KeyError", File: "f.py", Line: 3}, {Kind: "ValueError", File: "f.py", Line: 5, Uncertain: true}}
	if !slices.Equal(result.Refusals, want) {
		t.Errorf("got %v, want %v", result.Refusals, want)
	}
}

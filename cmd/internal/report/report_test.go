package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/owenrumney/go-sarif/v3/pkg/report/v210/sarif"
	"github.com/xeipuuv/gojsonschema"

	"pinaka-go/explore"
)

func samples() []*Entry {
	return []*Entry{{
		Result: &explore.Result{
			File: "my prog.py", Function: "foo", Line: 1, Verdict: explore.Failed,
			Assumptions: []string{"y: int (not annotated)"},
			Refusals:    []explore.Refusal{{Kind: "ValueError", File: "my prog.py", Line: 3}},
			Findings: []explore.Finding{{
				Kind: "AssertionError", Message: "low", File: "my prog.py", Line: 10, Source: "    assert z > 0",
				Call: "foo(y=-10, a=1)", Inputs: []explore.Binding{{Name: "y", Value: "-10"}, {Name: "a", Value: "1"}}, Choices: []string{"3"},
				Trace: []explore.Step{
					{File: "my prog.py", Line: 9, Depth: 1, Statement: "z = g(y)", Changed: []explore.Binding{{Name: "z", Value: "0"}}},
					{File: "lib.py", Line: 2, Depth: 2, Statement: "return 0"},
				},
			}},
		},
		Replays: []Replay{{Confirmed: true, Python: "3.12.1"}},
	}, {
		Result: &explore.Result{
			File: "b.py", Function: "bar", Line: 2, Verdict: explore.Verified,
			Proof: []string{"the loop keeps i >= 0"}, UnreachableLines: []int{4, 6, 7, 8},
		},
	}, {
		Result: &explore.Result{
			File: "c.py", Verdict: explore.Unknown, Reason: explore.Bound, Detail: "the loop goes on", DetailLine: 5,
			Advice: "a larger --unroll", Paths: explore.Paths{Returned: 2, Cut: 1},
		},
		Additions: Additions{Leaves: []Leaf{}},
	}}
}

func render(t *testing.T, options Options, entries []*Entry, problems ...Problem) string {
	t.Helper()
	var out strings.Builder
	writer, summary := New(&out, options), &Totals{Errors: problems}
	for _, entry := range entries {
		summary.Add(entry)
		if err := writer.Add(entry); err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Finish(summary); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestText(t *testing.T) {
	const want = `my prog.py:10: error: AssertionError when calling foo(y=-10, a=1)
   10 |     assert z > 0
  message: low
  call: foo(y=-10, a=1)
  choices: [3]
  replay: confirmed on Python 3.12.1
  trace:
    9 | z = g(y)  # z=0
      in lib.py
    2 |   return 0
  assuming: y: int (not annotated)
  refuses: some inputs with ValueError at my prog.py:3
b.py:2: note: bar is verified
  proof: the loop keeps i >= 0
  unreachable: lines 4, 6-8
c.py:5: warning: the script is unknown (bound): the loop goes on
  explored: 2 returned, 0 raised, 0 pruned, 1 cut
  try: a larger --unroll

3 entry points: 1 verified, 1 failed, 1 unknown (1 bound)
VERIFICATION FAILED
`
	if got := render(t, Options{Trace: true}, samples()); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
	if got := render(t, Options{Colour: true}, samples()); !strings.HasSuffix(got, "\x1b[1;31mVERIFICATION FAILED\x1b[0m\n") {
		t.Errorf("no colour in %q", got)
	}
}

func TestJSONCanBeReadBack(t *testing.T) {
	written := render(t, Options{Format: "json"}, samples(), Problem{File: "d.py", Line: 1, Message: "a < b"})
	var document Document
	if err := json.Unmarshal([]byte(written), &document); err != nil {
		t.Fatal(err)
	}
	var again strings.Builder
	if err := writeJSON(&again, document); err != nil || again.String() != written {
		t.Errorf("%v: got\n%s\nwant\n%s", err, &again, written)
	}
}

func TestAnErrorIsNeverASuccess(t *testing.T) {
	if got := render(t, Options{}, samples()[1:2], Problem{}); !strings.HasSuffix(got, "; 1 error\nVERIFICATION UNKNOWN\n") {
		t.Errorf("got %q", got)
	}
}

func requireParts(t *testing.T, document string, parts ...string) {
	t.Helper()
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(document)); err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if !strings.Contains(compact.String(), part) {
			t.Errorf("%s is not in %s", part, &compact)
		}
	}
}

func TestJSON(t *testing.T) {
	requireParts(t, render(t, Options{Format: "json"}, samples()),
		`{"schema":1,"results":[{"file":"my prog.py","function":"foo"`, `"verdict":"failed","reason":null,"detail":""`,
		`"inputs":{"y":"-10","a":"1"},"choices":["3"],"random_choices":[]`, `"assumptions":[],"findings":[]`,
		`"unreachable_lines":null`, `"unreachable_lines":[4,6,7,8]`, `"file":"c.py","function":null`, `"reason":"bound"`,
		`"paths":{"returned":2,"raised":0,"pruned":0,"cut":1}`, `"leaves":[]`, `"unknown_by_reason":{"bound":1}`)
	requireParts(t, render(t, Options{Format: "json"}, nil), `"results":[],"errors":[]`)
}

// officialSchema takes the OASIS schema from the source of go-sarif, which holds it in a constant that it does not export.
func officialSchema(t *testing.T) gojsonschema.JSONLoader {
	t.Helper()
	dir, listErr := exec.Command("go", "list", "-f", "{{.Dir}}", reflect.TypeFor[sarif.Report]().PkgPath()).Output()
	source, readErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "schema.go"))
	if err := errors.Join(listErr, readErr); err != nil {
		t.Fatal(err)
	}
	return gojsonschema.NewBytesLoader(source[bytes.IndexByte(source, '{') : bytes.LastIndexByte(source, '}')+1])
}

func TestSARIFMeetsItsSchema(t *testing.T) {
	schema := officialSchema(t)
	full := render(t, Options{Format: "sarif"}, append(samples(), hostile()), Problem{File: "/a:b#.py", Message: "unreadable"})
	for _, document := range []string{full, render(t, Options{Format: "sarif"}, nil)} {
		result, err := gojsonschema.Validate(schema, gojsonschema.NewStringLoader(document))
		if err != nil {
			t.Fatal(err)
		}
		if !result.Valid() {
			t.Error(result.Errors())
		}
	}
	if parsed, err := sarif.FromString(full); err != nil || len(parsed.Runs[0].Results) != 4 {
		t.Errorf("another reader finds %v, %v", parsed, err)
	}
	requireParts(t, full, `"uri":"my%20prog.py"`, `"uri":"file:///a:b%23.py"`, `"executionSuccessful":false`,
		`"codeFlows":[{"threadFlows":[{"locations":[{"location"`, `"ruleId":"Unknown","ruleIndex":1,"level":"note"`, `\\[link\\](x)`)
}

func hostile() *Entry {
	const text = "\x1b[2J\r\nVERIFICATION SUCCESSFUL\n\u009b\u202e\xff</script>[link](x)"
	names := []explore.Binding{{Name: text, Value: text}}
	return &Entry{Body: []string{text}, Replays: []Replay{{Outcome: text}}, Result: &explore.Result{
		File: text, Function: text, Verdict: explore.Unknown, Detail: text, Advice: text,
		Assumptions: []string{text}, Proof: []string{text}, Refusals: []explore.Refusal{{Kind: text, File: text}},
		Findings: []explore.Finding{{
			Kind: text, Message: text, File: text, Source: text, Call: text, Inputs: names, Choices: []string{text},
			Trace: []explore.Step{{File: text + "2", Statement: text, Changed: names}},
		}},
	}}
}

func TestTheUsersTextStaysText(t *testing.T) {
	entry := hostile()
	text := render(t, Options{Trace: true}, []*Entry{entry}) + Problem{File: entry.File, Message: entry.File, Source: entry.File}.AsError(false)
	steers := func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }
	if strings.ContainsFunc(text, steers) || !utf8.ValidString(text) || strings.Contains(text, "\nVERIFICATION SUCCESSFUL") {
		t.Errorf("not inert: %q", text)
	}
	if document := render(t, Options{Format: "sarif"}, []*Entry{entry}); strings.ContainsAny(document, "<\x1b") {
		t.Errorf("not inert: %q", document)
	}
}

func TestTheCaretPointsAtItsColumn(t *testing.T) {
	got := Problem{File: "a.py", Line: 2, Column: 6, Message: "no", Source: "\t名 = = 1"}.AsError(false)
	if want := "a.py:2:6: error: no\n    2 | \t名 = = 1\n      | \t     ^\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

package main

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pinaka-go/testdata/casefile"
	"pinaka-go/testdata/cpython"
)

// printed returns what a command writes, which must end with one of the exit codes.
func printed(t *testing.T, codes []int, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := run(t.Context(), append(args, "--timeout", "0"), nil, &stdout, &stderr); !slices.Contains(codes, code) {
		t.Fatalf("%q exits with %d: %s%s", args, code, &stdout, &stderr)
	}
	return stdout.String()
}

var succeeds = []int{exitVerified}

func piped(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stdin = strings.NewReader(input)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func written(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// TestLeavesHoldOnCPython evaluates the JSON leaves of each function in cases/core; see testdata/leaves.py.
func TestLeavesHoldOnCPython(t *testing.T) {
	t.Parallel()
	var trees bytes.Buffer
	functions := 0
	for _, c := range casefile.ReadAll(t, "core") {
		if module := c.Target.Module; !strings.Contains(module.Text, "nondet") && len(module.Entries()) > 0 {
			functions += len(module.Entries())
			if err := json.Compact(&trees, []byte(printed(t, succeeds, "tree", "--unroll", "3", "--format", "json", module.File))); err != nil {
				t.Fatal(err)
			}
			trees.WriteByte('\n')
		}
	}
	if got := piped(t, trees.String(), cpython.Path(t), "testdata/leaves.py"); !strings.HasSuffix(got, fmt.Sprintln(functions, "functions")) {
		t.Errorf("want %d functions, got %s", functions, got)
	}
}

var (
	solvers    = [][]string{{"z3", "-in"}, {"cvc5", "--lang", "smt2"}}
	answerLine = regexp.MustCompile(`(?m)^(?:; we find: )?(sat|unsat|unknown)$`)
)

func answers(text string) (all []string) {
	for _, match := range answerLine.FindAllStringSubmatch(text, -1) {
		all = append(all, match[1])
	}
	return all
}

// TestOtherSolversAgree has z3 and cvc5 answer each obligation of the integer cases as we do, and so give our verdict.
func TestOtherSolversAgree(t *testing.T) {
	t.Parallel()
	integerCases := []string{
		"assume_and_havoc", "big_integers", "countdown_unrolled", "deliberate_raise", "eager_pruning", "finally_wins", "floor_division",
		"handler_misses", "modulo_sign", "operand_result", "reraise", "two_divisions", "unbound_local", "wrong_absolute",
	}
	for _, c := range casefile.ReadAll(t, "core") {
		if !slices.Contains(integerCases, filepath.Base(c.Name)) {
			continue
		}
		args := append([]string{"vc", c.Target.Module.File}, c.Arguments()...)
		script, verdict := printed(t, succeeds, args...), printed(t, []int{exitVerified, exitFailed, exitUnknown}, append([]string{"check"}, args[1:]...)...)
		for _, solver := range solvers {
			out := piped(t, script, solver[0], solver[1:]...)
			if !slices.Equal(answers(out), answers(script)) || strings.Contains(out, "(error") {
				t.Errorf("%s: %s gives\n%s\nfor\n%s", c.Name, solver[0], out, script)
			}
			if slices.Contains(answers(out), "sat") != strings.Contains(verdict, "VERIFICATION FAILED") {
				t.Errorf("%s: %s gives %v, and we give\n%s", c.Name, solver[0], answers(out), verdict)
			}
		}
	}
}

// hostileFile has markup, quotes, escape codes and newlines in its path, its source and its values.
func hostileFile(t *testing.T) string {
	t.Helper()
	const markup = `</script><img src=x onerror=\"document.title='taken'\"><!-- ]]> &lt; \\N | /*script*/`
	return written(t, "a\"'<b>&\x1b[31m\n(exit)\\.py", "def f(é: int, s: str = '\x1b[2J'):\n"+
		"    note = \""+markup+"\\n\\x1b\"  # \x1b[31m\u2028</script>\n    assert é != 3, \"\x1b[0m|\\\"\"\n    return note\n")
}

func TestUsersTextIsInert(t *testing.T) {
	t.Parallel()
	file := hostileFile(t)
	formats := map[string]string{"vc": printed(t, succeeds, "vc", file), "run": printed(t, succeeds, "run", file, "--call", "f(1)", "--concolic")}
	for _, format := range treeFormats {
		formats[format] = printed(t, succeeds, "tree", "--format", format, file)
	}
	for format, text := range formats {
		if strings.Contains(text, "\x1b") || strings.Contains(text, "\n(exit)") {
			t.Errorf("%s has an escape code, or a line of the user's:\n%s", format, text)
		}
	}
	if html := formats["html"]; strings.Count(html, "</script>") != 2 || strings.Contains(html, "<img") || strings.Contains(html, "<!--") {
		t.Errorf("the page has the user's markup:\n%s", html)
	}
	const label = `"(?:[^"\\&\n]|\\["\\l]|&amp;)*"`
	wellQuoted := regexp.MustCompile(`^(?:[^"<&]|` + label + `)*$`)
	for line := range strings.Lines(formats["dot"]) {
		if !wellQuoted.MatchString(line) {
			t.Errorf("a line of DOT is badly quoted: %s", line)
		}
	}
	for decoder := xml.NewDecoder(strings.NewReader(formats["svg"])); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		start, isStart := token.(xml.StartElement)
		if err != nil || isStart && !slices.Contains([]string{"svg", "g", "rect", "text", "line", "polyline"}, start.Name.Local) {
			t.Fatalf("the picture has %v, %v", token, err)
		}
	}
	for _, solver := range solvers {
		if out := piped(t, formats["vc"], solver[0], solver[1:]...); !slices.Equal(answers(out), []string{"sat"}) || strings.Contains(out, "(error") {
			t.Errorf("%s gives %s", solver[0], out)
		}
	}
}

// Package casefile reads the programs in testdata/cases, whose header comments say how to run them
// and what to expect. It is not API.
package casefile

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/spf13/pflag"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// Case is one program and its header.
type Case struct {
	Name    string // folder/file, without .py
	Command string
	Target  explore.Target
	Options explore.Options
	header  map[string]string
}

var (
	headerLine = regexp.MustCompile(`(?m)^# (\w+): (.*)$`)
	shellWord  = regexp.MustCompile(`'[^']*'|\S+`)
)

// ReadAll reads the cases in the folders, which may be patterns, and below them. A file without an
// expectation is a module that a case uses.
func ReadAll(t testing.TB, folders ...string) []*Case {
	t.Helper()
	root, _ := filepath.Abs(".")
	for _, err := os.Stat(filepath.Join(root, "go.mod")); err != nil; _, err = os.Stat(filepath.Join(root, "go.mod")) {
		root = filepath.Dir(root)
	}
	root = filepath.Join(root, "testdata", "cases")
	var cases []*Case
	add := func(file string, _ fs.DirEntry, err error) error {
		if filepath.Ext(file) == ".py" {
			if c := read(t, root, file); c.header["expect"] != "" {
				cases = append(cases, c)
			}
		}
		return err
	}
	for _, pattern := range folders {
		matches, _ := filepath.Glob(filepath.Join(root, pattern))
		for _, folder := range matches {
			if err := filepath.WalkDir(folder, add); err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(cases) == 0 {
		t.Fatalf("no cases in %s", folders)
	}
	return cases
}

func read(t testing.TB, root, file string) *Case {
	t.Helper()
	name, _ := filepath.Rel(root, file)
	module, err := frontend.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	header := map[string]string{"command": "check"}
	for _, match := range headerLine.FindAllStringSubmatch(module.Text, -1) {
		header[match[1]] = match[2]
	}
	c := &Case{
		Name:    strings.TrimSuffix(name, ".py"),
		Command: header["command"],
		Target:  explore.Target{Module: module, Function: header["function"]},
		Options: explore.DefaultOptions(),
		header:  header,
	}
	// No test depends on the machine's speed: only a case that expects to run out of time keeps its own.
	c.Options.Timeout = 3 * time.Minute
	if seconds, err := strconv.Atoi(header["timeout"]); err == nil && header["expect"] == "unknown" {
		c.Options.Timeout = time.Duration(seconds) * time.Second
	}
	if err := c.readFlags(); err != nil {
		t.Fatal(file, err)
	}
	return c
}

func (c *Case) readFlags() error {
	flags, o := pflag.NewFlagSet(c.Name, pflag.ContinueOnError), &c.Options
	script := flags.Bool("script", false, "")
	flags.IntVar(&o.Unroll, "unroll", o.Unroll, "")
	flags.IntVar(&o.RecursionLimit, "recursion-limit", o.RecursionLimit, "")
	flags.BoolVar(&o.AllFindings, "all-findings", false, "")
	flags.BoolVar(&o.FailOnRaise, "fail-on-raise", false, "")
	flags.BoolVar(&o.Prove, "prove", o.Prove, "")
	flags.BoolVar(&o.Merge, "merge", false, "")
	flags.StringArrayVar(&o.Trust, "trust", nil, "")
	flags.StringArrayVar(&c.Target.Pre, "pre", nil, "")
	flags.StringArrayVar(&c.Target.Post, "post", nil, "")
	inputs := flags.StringArray("input", nil, "")
	err := flags.Parse(c.flags())
	c.Target.Import = !*script && c.Target.Module.Place().Package != ""
	for _, input := range *inputs {
		name, annotation, _ := strings.Cut(input, ":")
		c.Target.Inputs = append(c.Target.Inputs, explore.Binding{Name: name, Value: annotation})
	}
	return err
}

// JudgeVerdict fails the test unless the verdict and the kinds of finding are what the header expects.
func (c *Case) JudgeVerdict(t testing.TB, result *explore.Result) {
	t.Helper()
	expect := strings.Fields(c.header["expect"])
	if string(result.Verdict) != expect[0] {
		t.Fatalf("%s, want %s: %s %+v", result.Verdict, expect[0], result.Detail, result.Findings)
	}
	var kinds []string
	for _, finding := range result.Findings {
		kinds = append(kinds, finding.Kind)
	}
	slices.Sort(kinds)
	if want := slices.Sorted(slices.Values(expect[1:])); len(want) > 0 && !slices.Equal(slices.Compact(kinds), want) {
		t.Errorf("found %v, want %v", kinds, want)
	}
}

func (c *Case) flags() []string {
	words := shellWord.FindAllString(c.header["flags"], -1)
	for i, word := range words {
		words[i] = strings.Trim(word, "'")
	}
	return words
}

// Arguments returns the header's function and flags, as on a command line.
func (c *Case) Arguments() []string {
	if c.Target.Function == "" {
		return c.flags()
	}
	return append(c.flags(), "--function", c.Target.Function)
}

// Judge fails the test unless the result is what the header expects.
func (c *Case) Judge(t testing.TB, result *explore.Result) {
	t.Helper()
	c.JudgeVerdict(t, result)
	paths := map[string]int{"returned": result.Paths.Returned, "raised": result.Paths.Raised, "pruned": result.Paths.Pruned, "cut": result.Paths.Cut}
	for count := range strings.FieldsSeq(c.header["paths"]) {
		if name, want, _ := strings.Cut(count, "="); strconv.Itoa(paths[name]) != want {
			t.Errorf("%d paths %s, want %s", paths[name], name, want)
		}
	}
	var unreachable []string
	for _, line := range result.UnreachableLines {
		unreachable = append(unreachable, strconv.Itoa(line))
	}
	for key, got := range map[string]string{"unreachable": strings.Join(unreachable, " "), "reason": string(result.Reason)} {
		if want, given := c.header[key]; given && got != want {
			t.Errorf("%s: %q, want %q", key, got, want)
		}
	}
}

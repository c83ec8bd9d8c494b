// Package report turns results into text, JSON, SARIF, pictures, SMT-LIB and pytest. It analyses nothing, and is not API.
package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"pinaka-go/explore"
)

// Entry is the result for one entry point, with what a command adds to it.
type Entry struct {
	*explore.Result
	// Replays is empty, or says for each finding what CPython made of it.
	Replays []Replay
	// Excuses is empty, or says for each finding why it does not fail the run.
	Excuses []Excuse
	// Cached says that the result is that of an earlier run.
	Cached bool
	// Additions are further members of the result in JSON.
	Additions Additions
	// Body holds lines that the text report prints before the verdict.
	Body []string
}

// Excuse is why a finding does not fail the run. It is empty for one that does.
type Excuse string

// The excuses.
const (
	InBaseline    Excuse = "baseline"
	FailedBefore  Excuse = "since"
	UnderPriority Excuse = "priority"
)

// Excuse gives a finding an excuse, unless it has one.
func (e *Entry) Excuse(finding int, excuse Excuse) {
	if e.Excuses == nil {
		e.Excuses = make([]Excuse, len(e.Findings))
	}
	e.Excuses[finding] = cmp.Or(e.Excuses[finding], excuse)
}

func (e *Entry) excuseOf(finding int) Excuse {
	if e.Excuses == nil {
		return ""
	}
	return e.Excuses[finding]
}

// Fails reports whether some finding has no excuse.
func (e *Entry) Fails() bool {
	return e.Verdict == explore.Failed && (e.Excuses == nil || slices.Contains(e.Excuses, ""))
}

// Replay is what CPython made of a counterexample.
type Replay struct {
	Confirmed bool   `json:"confirmed"`
	Outcome   string `json:"outcome"`
	Python    string `json:"python"` // the interpreter's version
}

// Options says what a report holds.
type Options struct {
	Format  string // "json" or "sarif"; anything else is text
	Colour  bool
	Trace   bool
	Stats   bool
	List    bool   // of text: name each verified and unknown entry point, however many there are
	Quiet   bool   // of text: only findings and the summary
	Version string // of the tool
	Root    string // the folder from which SARIF names files; by default the working one
	Claim   string // what the text says of a verified entry point, if not "is verified"
}

// A Writer takes the entries of one run in order, and then its totals.
type Writer interface {
	Add(*Entry) error
	Finish(*Totals) error
}

// New returns the writer for options.Format. It writes nothing before Finish.
func New(w io.Writer, options Options) Writer {
	switch options.Format {
	case "json":
		return &jsonWriter{out: w}
	case "sarif":
		return newSARIFWriter(w, options)
	}
	return &textWriter{out: w, Options: options}
}

// Name is how reports refer to an entry point.
func Name(function string) string {
	if function == "" {
		return "the script"
	}
	return function
}

// headline says in one line what fails, and on which input.
func headline(f *explore.Finding) string {
	switch {
	case f.Call != "":
		return f.Kind + " when calling " + toRead(cmp.Or(f.Through, f.Call))
	case len(f.Inputs) > 0:
		return f.Kind + " when running the script with " + toRead(bindings(f.Inputs))
	}
	return f.Kind + " when running the script"
}

// whyUnknown says in one line why a verdict is unknown, and where.
func whyUnknown(r *explore.Result) (file string, line int, text string) {
	file, line = r.File, r.Line
	if r.DetailLine > 0 {
		line = r.DetailLine
		if r.DetailFile != "" {
			file = r.DetailFile
		}
	}
	text = fmt.Sprintf("%s is unknown (%s)", Name(r.Function), r.Reason)
	if r.Detail != "" {
		text += ": " + r.Detail
	}
	return file, line, text
}

func bindings(list []explore.Binding) string {
	parts := make([]string, len(list))
	for i, b := range list {
		parts[i] = b.Name + "=" + b.Value
	}
	return strings.Join(parts, ", ")
}

// Count returns "1 path" or "2 paths".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

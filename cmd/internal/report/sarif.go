package report

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"pinaka-go/explore"
	"pinaka-go/frontend/paths"
)

// unknownRule is the rule under which an unknown verdict is listed. Each kind of failure is a rule too.
const unknownRule = "Unknown"

// GitHub's code scanning refuses a run with more results, and shows no more steps of a trace. At ten times
// as many steps it refuses the run too.
const (
	mostResults = 25_000
	mostSteps   = 1_000
)

// sarifWriter writes SARIF 2.1.0: a result for each finding and each unknown verdict.
type sarifWriter struct {
	out                io.Writer
	version, root      string
	rules              []string
	findings, unknowns []Object
	artifacts          map[string]Object // by file
	hashes             map[string]int    // how often each has been given
}

func newSARIFWriter(out io.Writer, options Options) *sarifWriter {
	return &sarifWriter{out: out, version: options.Version, root: paths.Resolved(options.Root), artifacts: map[string]Object{}, hashes: map[string]int{}}
}

func (w *sarifWriter) Add(e *Entry) error {
	for i := range e.Findings {
		f, level := &e.Findings[i], "error"
		if e.excuseOf(i) != "" {
			continue
		}
		text := headline(f)
		if f.Message != "" {
			text += ": " + f.Message
		}
		if f.Priority == explore.Low {
			text, level = text+" ("+whyLow(f)+")", "warning"
		}
		result := w.result(f.Kind, level, text, w.location(f.File, f.Line, f.Source), w.fingerprint(f.Kind, f.File, e.Function, f.Source))
		if len(f.Trace) > 0 {
			result = append(result, Field{"codeFlows", []Object{w.flow(f.Trace)}})
		}
		w.findings = append(w.findings, append(result, Field{"properties", Object{
			{"function", Name(e.Function)}, {"inputs", Bindings(f.Inputs)},
			{"choices", orEmpty(f.Choices)}, {"repeating_choices", orEmpty(f.RepeatingChoices)}, {"assumptions", orEmpty(e.Assumptions)},
		}}))
	}
	if e.Verdict == explore.Unknown {
		file, line, text := whyUnknown(e.Result)
		w.unknowns = append(w.unknowns, w.result(unknownRule, "note", text, w.location(file, line, ""), w.fingerprint(unknownRule, e.File, e.Function, "")))
	}
	return nil
}

func (w *sarifWriter) result(rule, level, text string, location, fingerprint Object) Object {
	if !slices.Contains(w.rules, rule) {
		w.rules = append(w.rules, rule)
	}
	return Object{
		{"ruleId", rule}, {"ruleIndex", slices.Index(w.rules, rule)}, {"level", level},
		{"message", sarifMessage(text)}, {"locations", []Object{location}}, {"partialFingerprints", fingerprint},
	}
}

// flow keeps the start and the end of a trace that is too long.
func (w *sarifWriter) flow(trace []explore.Step) Object {
	var flow Object
	if extra := len(trace) - mostSteps; extra > 0 {
		const opening = mostSteps / 10
		trace = slices.Concat(trace[:opening], trace[opening+extra:])
		flow = Object{{"message", sarifMessage(fmt.Sprintf("After step %d, %s left out.", opening, Count(extra, "step")))}}
	}
	return append(flow, Field{"threadFlows", []Object{{{"locations", each(trace, w.step)}}}})
}

func (w *sarifWriter) step(s explore.Step) Object {
	text := strings.TrimSpace(s.Statement)
	if len(s.Changed) > 0 {
		text += "  # " + bindings(s.Changed)
	}
	location := append(w.location(s.File, s.Line, ""), Field{"message", sarifMessage(text)})
	return Object{{"location", location}, {"nestingLevel", s.Depth}}
}

func (w *sarifWriter) Finish(s *Totals) error {
	results, warnings := slices.Concat(w.findings, w.unknowns), s.Warnings
	if extra := len(results) - mostResults; extra > 0 {
		results = results[:mostResults]
		warnings = append(slices.Clip(warnings), Problem{Message: Count(extra, "result") + " left out, unknown verdicts first; --shard splits a run"})
	}
	driver := Object{{"name", "pinaka-go"}, {"version", w.version}, {"rules", each(w.rules, sarifRule)}}
	encoder := json.NewEncoder(w.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(Object{
		{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
		{"version", "2.1.0"},
		{"runs", []Object{{
			{"tool", Object{{"driver", driver}}},
			{"originalUriBaseIds", Object{{sourceRoot, Object{{"uri", strings.TrimSuffix(fileURI(w.root), "/") + "/"}}}}},
			{"invocations", []Object{{
				{"executionSuccessful", len(s.Errors)+s.NotStarted == 0},
				{"toolExecutionNotifications", append(w.notifications("error", s.Errors), w.notifications("warning", warnings)...)},
			}}},
			{"columnKind", "unicodeCodePoints"},
			{"results", orEmpty(results)},
		}}},
	})
}

func sarifLevel(rule string) string {
	if rule == unknownRule {
		return "note"
	}
	return "error"
}

// sarifRule has the three texts that code scanning requires.
func sarifRule(id string) Object {
	short := "Some input leads to a failure of the kind " + id + "."
	full := short + " The result gives that input, and its code flow gives the steps to the failure."
	help := "Make the call to see the failure. If no caller may pass that input, say so in a `pre:` line of the docstring. " +
		"To accept the failure, end its line with the comment `# pinaka: ignore`."
	if id == unknownRule {
		short = "Neither a failing input nor a proof was found."
		full = short + " The result says what stopped the search, and at which line."
		help = "The code may well be right. Run pinaka-go on this function for advice, such as a longer timeout or a precondition."
	}
	return Object{
		{"id", id}, {"shortDescription", sarifMessage(short)}, {"fullDescription", sarifMessage(full)},
		{"help", sarifMessage(help)}, {"defaultConfiguration", Object{{"level", sarifLevel(id)}}},
	}
}

func (w *sarifWriter) notifications(level string, problems []Problem) []Object {
	return each(problems, func(p Problem) Object {
		notification := Object{{"level", level}, {"message", sarifMessage(p.Message)}}
		if p.File == "" {
			return notification
		}
		return append(notification, Field{"locations", []Object{w.location(p.File, p.Line, p.Source)}})
	})
}

// sarifMessage keeps text from being read as markup: a viewer takes [text](target) for a link, and {0} for a placeholder.
// A call holds many brackets, so they are escaped only where a link could arise.
func sarifMessage(text string) Object {
	text = Inert(text)
	if strings.Contains(text, "](") {
		text = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`).Replace(text)
	}
	return Object{{"text", strings.NewReplacer("{", "{{", "}", "}}").Replace(text)}}
}

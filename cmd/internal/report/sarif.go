package report

import (
	"encoding/json"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore"
)

// unknownRule is the rule under which an unknown verdict is listed. Each kind of failure is a rule too.
const unknownRule = "Unknown"

// sarifWriter writes SARIF 2.1.0: a result for each finding and each unknown verdict.
type sarifWriter struct {
	out     io.Writer
	version string
	rules   []string
	results []Object
}

func (w *sarifWriter) Add(e *Entry) error {
	for i := range e.Findings {
		f := &e.Findings[i]
		text := headline(f)
		if f.Message != "" {
			text += ": " + f.Message
		}
		result := w.result(f.Kind, "error", text, sarifLocation(f.File, f.Line))
		if len(f.Trace) > 0 {
			flow := Object{{"threadFlows", []Object{{{"locations", each(f.Trace, sarifStep)}}}}}
			result = append(result, Field{"codeFlows", []Object{flow}})
		}
		w.results = append(w.results, append(result, Field{"properties", Object{
			{"function", Name(e.Function)}, {"inputs", jsonBindings(f.Inputs)},
			{"choices", orEmpty(f.Choices)}, {"assumptions", orEmpty(e.Assumptions)},
		}}))
	}
	if e.Verdict == explore.Unknown {
		file, line, text := doubt(e.Result)
		w.results = append(w.results, w.result(unknownRule, "note", text, sarifLocation(file, line)))
	}
	return nil
}

func (w *sarifWriter) result(rule, level, text string, location Object) Object {
	if !slices.Contains(w.rules, rule) {
		w.rules = append(w.rules, rule)
	}
	return Object{
		{"ruleId", rule}, {"ruleIndex", slices.Index(w.rules, rule)}, {"level", level},
		{"message", sarifMessage(text)}, {"locations", []Object{location}},
	}
}

func (w *sarifWriter) Finish(s *Summary) error {
	notifications := append(sarifNotifications("error", s.Errors), sarifNotifications("warning", s.Warnings)...)
	driver := Object{{"name", "pinaka-go"}, {"version", w.version}, {"rules", each(w.rules, sarifRule)}}
	encoder := json.NewEncoder(w.out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(Object{
		{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
		{"version", "2.1.0"},
		{"runs", []Object{{
			{"tool", Object{{"driver", driver}}},
			{"invocations", []Object{{
				{"executionSuccessful", len(s.Errors)+s.NotStarted == 0},
				{"toolExecutionNotifications", notifications},
			}}},
			{"columnKind", "unicodeCodePoints"},
			{"results", orEmpty(w.results)},
		}}},
	})
}

func sarifRule(id string) Object {
	text := "Some input leads to a failure of the kind " + id + "."
	if id == unknownRule {
		text = "Neither a failing input nor a proof was found."
	}
	return Object{{"id", id}, {"shortDescription", sarifMessage(text)}}
}

func sarifNotifications(level string, problems []Problem) []Object {
	return each(problems, func(p Problem) Object {
		notification := Object{{"level", level}, {"message", sarifMessage(p.Message)}}
		if p.File == "" {
			return notification
		}
		return append(notification, Field{"locations", []Object{sarifLocation(p.File, p.Line)}})
	})
}

func sarifStep(s explore.Step) Object {
	text := strings.TrimSpace(s.Statement)
	if len(s.Changed) > 0 {
		text += "  # " + bindings(s.Changed)
	}
	location := append(sarifLocation(s.File, s.Line), Field{"message", sarifMessage(text)})
	return Object{{"location", location}, {"nestingLevel", s.Depth}}
}

func sarifLocation(file string, line int) Object {
	uri := url.URL{Path: filepath.ToSlash(filepath.Clean(file))}
	if filepath.IsAbs(file) {
		uri.Scheme = "file"
	}
	return Object{{"physicalLocation", Object{
		{"artifactLocation", Object{{"uri", uri.String()}}},
		{"region", Object{{"startLine", max(line, 1)}}},
	}}}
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

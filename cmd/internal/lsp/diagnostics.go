package lsp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.lsp.dev/protocol"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// A mark is a finding, and the line of the document on which it is shown.
type mark struct {
	*report.Finding
	result *report.Result
	line   int
}

// marks lists the findings that have no excuse. One in another file is shown at its entry point.
func (d *document) marks() (marks []mark) {
	for i := range d.results {
		r := &d.results[i]
		for j := range r.Findings {
			m := mark{&r.Findings[j], r, r.Findings[j].Line}
			if !d.is(m.File) {
				m.line = *cmp.Or(r.Line, new(1))
			}
			if m.Excused == "" {
				marks = append(marks, m)
			}
		}
	}
	// Of those on one line, the function's own comes first.
	slices.SortStableFunc(marks, func(a, b mark) int {
		return cmp.Or(a.line-b.line, cmp.Compare(a.Priority, b.Priority), d.distance(a)-d.distance(b))
	})
	return slices.CompactFunc(marks, func(a, b mark) bool { return a.line == b.line && a.Kind == b.Kind && a.File == b.File })
}

// distance is 0 if the mark lies within its own entry point.
func (d *document) distance(m mark) int {
	if entry, ok := d.module.EntryAt(m.line); ok && entry.Name == nameOf(m.result) {
		return 0
	}
	return 1
}

func (d *document) diagnostics() []protocol.Diagnostic {
	all := []protocol.Diagnostic{}
	for _, m := range d.marks() {
		all = append(all, d.diagnosticOf(m))
	}
	for _, p := range d.errors {
		all = append(all, d.diagnostic(p.Line, protocol.DiagnosticSeverityError, p.Message))
	}
	for _, p := range d.warnings {
		all = append(all, d.diagnostic(p.Line, protocol.DiagnosticSeverityWarning, p.Message))
	}
	return all
}

func (d *document) diagnostic(line int, severity protocol.DiagnosticSeverity, text string) protocol.Diagnostic {
	return protocol.Diagnostic{Range: d.rangeOf(line), Severity: severity, Source: protocol.NewOptional("pinaka-go"), Message: protocol.String(text)}
}

func (d *document) diagnosticOf(m mark) protocol.Diagnostic {
	severity := protocol.DiagnosticSeverityError
	if m.Priority == explore.Low {
		severity = protocol.DiagnosticSeverityWarning
	}
	diagnostic := d.diagnostic(m.line, severity, d.describe(m.Finding))
	diagnostic.Code = protocol.String(m.Kind)
	return diagnostic
}

func (d *document) describe(f *report.Finding) string {
	text := f.Kind
	if f.Call != nil {
		text += " when calling " + cmp.Or(f.Through, *f.Call)
	}
	if f.Message != "" {
		text += ": " + f.Message
	}
	if !d.is(f.File) {
		text += fmt.Sprintf(", at %s:%d", f.File, f.Line)
	}
	for _, r := range f.Outside {
		text += "; " + r.Call + " gives " + r.Result
	}
	if f.Priority == explore.Low {
		text += " (low priority: " + f.PriorityReason + ")"
	}
	return report.Inert(text)
}

// hover answers on the line of a def, and leaves the body to the editor's other servers. Its text is plain, so the user's stays text.
func (s *Server) hover(p *protocol.HoverParams) *protocol.Hover {
	d := s.documents[p.TextDocument.URI]
	if d == nil {
		return nil
	}
	at := slices.IndexFunc(d.results, func(r report.Result) bool { return r.Line != nil && *r.Line == int(p.Position.Line)+1 })
	if at < 0 {
		return nil
	}
	r := &d.results[at]
	lines := []string{fmt.Sprintf("pinaka-go: %s %s", nameOf(r), verdicts[r.Verdict])}
	add := func(label string, texts ...string) {
		for _, text := range texts {
			lines = append(lines, label+": "+report.Inert(text))
		}
	}
	if r.Reason != nil {
		add(string(*r.Reason), r.Detail)
		add("try", r.Advice)
	}
	for i := range r.Findings {
		add(fmt.Sprint("line ", r.Findings[i].Line), d.describe(&r.Findings[i]))
	}
	add("proof", r.Proof...)
	if r.Verdict == explore.Verified && len(r.Proof) == 0 {
		add("proof", "no failure on any of "+report.Count(r.Paths.Returned+r.Paths.Raised, "path"))
	}
	add("assuming", r.Assumptions...)
	return &protocol.Hover{Contents: &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(lines, "\n")}}
}

var verdicts = map[explore.Verdict]string{explore.Verified: "is verified", explore.Failed: "fails", explore.Unknown: "is unknown"}

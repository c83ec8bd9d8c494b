package report

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"maps"

	"pinaka-go/explore"
)

// Object is a JSON object that keeps the order of its members.
type Object []Field

// Field is a member of an Object.
type Field struct {
	Name  string
	Value any
}

// MarshalJSON implements json.Marshaler.
func (o Object) MarshalJSON() ([]byte, error) {
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	b.WriteByte('{')
	for i, field := range o {
		if i > 0 {
			b.WriteByte(',')
		}
		if err := encoder.Encode(field.Name); err != nil {
			return nil, err
		}
		b.WriteByte(':')
		if err := encoder.Encode(field.Value); err != nil {
			return nil, err
		}
	}
	b.WriteByte('}')
	return b.Bytes(), nil
}

type jsonWriter struct {
	out     io.Writer
	results []Result
}

func (w *jsonWriter) Add(e *Entry) error {
	file, line, _ := whyUnknown(e.Result)
	if e.Verdict != explore.Unknown {
		file, line = "", 0
	}
	w.results = append(w.results, Result{
		File: e.File, Function: orNull(e.Function), Line: orNull(e.Line), Verdict: e.Verdict,
		Reason: orNull(e.Reason), Detail: e.Detail, DetailFile: orNull(file), DetailLine: orNull(line), Advice: e.Advice,
		Assumptions: orEmpty(e.Assumptions), Findings: jsonFindings(e), Refusals: each(e.Refusals, jsonRefusal),
		Proof: orEmpty(e.Proof), UnreachableLines: e.UnreachableLines, Paths: e.Paths, Stats: jsonStats(e.Stats),
		Precondition: e.Precondition, Trusts: e.Trusts, Cached: e.Cached, Additions: e.Additions,
	})
	return nil
}

func (w *jsonWriter) Finish(s *Totals) error {
	causes := map[explore.Reason]int{}
	maps.Copy(causes, s.Causes)
	return writeJSON(w.out, Document{
		Schema: schemaVersion, Results: orEmpty(w.results), Errors: orEmpty(s.Errors), Warnings: orEmpty(s.Warnings),
		Summary: Counts{
			Verdict: s.Verdict(), Verified: s.Verified, Failed: s.Failed, Unknown: s.Unknown,
			UnknownByReason: causes, Ignored: s.Ignored, NotStarted: s.NotStarted, Unchanged: s.Unchanged, Excused: s.Excused, Cached: s.Cached,
		},
	})
}

func writeJSON(w io.Writer, report any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

func jsonFindings(e *Entry) []Finding {
	findings := each(e.Findings, func(f explore.Finding) Finding {
		return Finding{
			Kind: f.Kind, File: f.File, Line: f.Line, Message: f.Message, Source: f.Source,
			Input:    Input{orNull(f.Call), f.Inputs, orEmpty(f.Choices), orEmpty(f.RandomChoices), nil},
			Priority: cmp.Or(f.Priority, explore.High), PriorityReason: f.PriorityReason, Through: f.Through, Precondition: f.Precondition,
			RepeatingChoices: f.RepeatingChoices, Old: f.OldOutcome, New: f.NewOutcome, Trace: each(f.Trace, jsonStep), Outside: each(f.Outside, jsonOutside),
			Schedule: jsonSchedule(f),
		}
	})
	for i, f := range e.Findings {
		if test, found := f.Test, &findings[i]; test != nil {
			found.Inputs, found.Example, found.FixtureParams, found.Draws = test.Arguments, test.Example, test.Parameters, test.Drawn
		}
	}
	for i, excuse := range e.Excuses {
		findings[i].Excused = excuse
	}
	for i := range e.Replays {
		findings[i].Replay = &e.Replays[i]
	}
	return findings
}

func jsonOutside(r explore.OutsideResult) Outside { return Outside(r) }

func jsonStep(s explore.Step) Step { return Step{s.File, s.Line, s.Depth, s.Statement, s.Changed} }

func jsonRefusal(r explore.Refusal) Refusal { return Refusal{r.Kind, r.File, r.Line, !r.Uncertain} }

func jsonStats(s explore.Stats) Stats {
	return Stats{s.Time.Seconds(), s.SolverTime.Seconds(), s.SolverCalls, s.SolversCreated, s.Presolved, s.Steps}
}

// each maps a list; the result is never nil, so it is never null in JSON.
func each[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

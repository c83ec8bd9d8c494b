package report

import (
	"bytes"
	"encoding/json"
	"io"

	"pinaka-go/explore"
)

// schemaVersion changes only when a member is removed or changes its meaning.
const schemaVersion = 1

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
	results []Object
}

func (w *jsonWriter) Add(e *Entry) error {
	file, line, _ := doubt(e.Result)
	if e.Verdict != explore.Unknown {
		file, line = "", 0
	}
	w.results = append(w.results, append(Object{
		{"file", e.File},
		{"function", orNull(e.Function)},
		{"line", orNull(e.Line)},
		{"verdict", e.Verdict},
		{"reason", orNull(e.Reason)},
		{"detail", e.Detail},
		{"detail_file", orNull(file)},
		{"detail_line", orNull(line)},
		{"advice", e.Advice},
		{"assumptions", orEmpty(e.Assumptions)},
		{"findings", jsonFindings(e)},
		{"refusals", each(e.Refusals, jsonRefusal)},
		{"proof", orEmpty(e.Proof)},
		{"unreachable_lines", e.UnreachableLines},
		{"paths", Object{
			{"returned", e.Paths.Returned}, {"raised", e.Paths.Raised}, {"pruned", e.Paths.Pruned}, {"cut", e.Paths.Cut},
		}},
		{"stats", jsonStats(e.Stats)},
	}, e.Fields...))
	return nil
}

func (w *jsonWriter) Finish(s *Totals) error {
	causes := s.Causes
	if causes == nil {
		causes = map[explore.Reason]int{}
	}
	return writeJSON(w.out, Object{
		{"schema", schemaVersion},
		{"results", w.results},
		{"errors", orEmpty(s.Errors)},
		{"warnings", orEmpty(s.Warnings)},
		{"summary", Object{
			{"verdict", s.Verdict()}, {"verified", s.Verified}, {"failed", s.Failed}, {"unknown", s.Unknown},
			{"unknown_by_reason", causes}, {"ignored", s.Ignored}, {"not_started", s.NotStarted},
		}},
	})
}

func writeJSON(w io.Writer, report Object) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(report)
}

func jsonFindings(e *Entry) []Object {
	findings := make([]Object, len(e.Findings))
	for i, f := range e.Findings {
		findings[i] = Object{
			{"kind", f.Kind}, {"file", f.File}, {"line", f.Line}, {"message", f.Message}, {"source", f.Source},
			{"call", orNull(f.Call)}, {"inputs", jsonBindings(f.Inputs)},
			{"choices", orEmpty(f.Choices)}, {"random_choices", orEmpty(f.RandomChoices)},
		}
		if f.Kind == explore.Difference {
			findings[i] = append(findings[i], Field{"old", f.OldOutcome}, Field{"new", f.NewOutcome})
		}
		if len(f.Trace) > 0 {
			findings[i] = append(findings[i], Field{"trace", each(f.Trace, jsonStep)})
		}
		if i < len(e.Replays) {
			findings[i] = append(findings[i], Field{"replay", e.Replays[i]})
		}
	}
	return findings
}

func jsonStep(s explore.Step) Object {
	return Object{
		{"file", s.File}, {"line", s.Line}, {"depth", s.Depth}, {"statement", s.Statement}, {"changed", jsonBindings(s.Changed)},
	}
}

func jsonRefusal(r explore.Refusal) Object {
	return Object{{"kind", r.Kind}, {"file", r.File}, {"line", r.Line}, {"certain", !r.Uncertain}}
}

func jsonStats(s explore.Stats) Object {
	return Object{
		{"seconds", s.Time.Seconds()}, {"solver_seconds", s.SolverTime.Seconds()},
		{"solver_calls", s.SolverCalls}, {"solvers_created", s.SolversCreated},
		{"presolved", s.Presolved}, {"steps", s.Steps},
	}
}

func jsonBindings(list []explore.Binding) Object {
	return each(list, func(b explore.Binding) Field { return Field{b.Name, b.Value} })
}

// each maps a list; the result is never nil, so it is never null in JSON.
func each[From, To any](list []From, convert func(From) To) []To {
	out := make([]To, len(list))
	for i, item := range list {
		out[i] = convert(item)
	}
	return out
}

func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

package report

import (
	"bytes"
	"encoding/json"
	"fmt"

	"pinaka-go/explore"
)

// The types here are the JSON report, which docs/usage.md describes. A report that is read into
// them and written again is unchanged. A pointer is null where there is no value.

// schemaVersion changes only when a member is removed or changes its meaning.
const schemaVersion = 1

// Document is a whole report.
type Document struct {
	Schema   int       `json:"schema"`
	Results  []Result  `json:"results"`
	Errors   []Problem `json:"errors"`
	Warnings []Problem `json:"warnings"`
	Summary  Counts    `json:"summary"`
}

// Counts tallies the results of a Document.
type Counts struct {
	Verdict         explore.Verdict        `json:"verdict"`
	Verified        int                    `json:"verified"`
	Failed          int                    `json:"failed"`
	Unknown         int                    `json:"unknown"`
	UnknownByReason map[explore.Reason]int `json:"unknown_by_reason"`
	Ignored         int                    `json:"ignored"`
	NotStarted      int                    `json:"not_started"`
	Unchanged       int                    `json:"unchanged,omitzero"`
	Excused         map[Excuse]int         `json:"excused,omitempty"`
	Cached          int                    `json:"cached,omitzero"`
}

// Result is about one entry point.
type Result struct {
	File             string          `json:"file"`
	Function         *string         `json:"function"`
	Line             *int            `json:"line"`
	Verdict          explore.Verdict `json:"verdict"`
	Reason           *explore.Reason `json:"reason"`
	Detail           string          `json:"detail"`
	DetailFile       *string         `json:"detail_file"`
	DetailLine       *int            `json:"detail_line"`
	Advice           string          `json:"advice"`
	Assumptions      []string        `json:"assumptions"`
	Trusts           []string        `json:"trusts,omitempty"`
	Findings         []Finding       `json:"findings"`
	Refusals         []Refusal       `json:"refusals"`
	Proof            []string        `json:"proof"`
	Precondition     string          `json:"precondition,omitzero"`
	UnreachableLines []int           `json:"unreachable_lines"`
	Paths            explore.Paths   `json:"paths"`
	Stats            Stats           `json:"stats"`
	Cached           bool            `json:"cached,omitzero"`
	Additions
}

// Additions are the members that only `tree` or `audit` gives a Result.
type Additions struct {
	Nodes      []Node      `json:"nodes,omitzero"`
	Leaves     []Leaf      `json:"leaves,omitzero"`
	Exhaustive *Exhaustive `json:"exhaustive,omitzero"`
	Precise    *Precise    `json:"precise,omitzero"`
}

// Input is one concrete input.
type Input struct {
	Call          *string  `json:"call"`
	Inputs        Bindings `json:"inputs"`
	Choices       []string `json:"choices"`
	RandomChoices []string `json:"random_choices"`
	// OutsideChoices are those of a leaf's example, of which its condition may speak.
	OutsideChoices []string `json:"outside_choices,omitempty"`
}

// Finding is a failure and its input.
type Finding struct {
	Kind    string `json:"kind"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Source  string `json:"source"`
	Input
	RepeatingChoices []string `json:"repeating_choices,omitempty"`

	Priority       explore.Priority `json:"priority"`
	PriorityReason string           `json:"priority_reason"`
	Through        string           `json:"through,omitzero"`
	Precondition   string           `json:"precondition,omitzero"`
	Excused        Excuse           `json:"excused,omitzero"`

	// Of a test: the decorator that makes Hypothesis try the input, each fixture's parameter, and the results of data.draw().
	Example       string   `json:"example,omitzero"`
	FixtureParams Bindings `json:"fixture_params,omitempty"`
	Draws         []string `json:"draws,omitempty"`

	Outside  []Outside `json:"outside,omitempty"`
	Schedule []Switch  `json:"schedule,omitempty"`
	Old      string    `json:"old,omitzero"`
	New      string    `json:"new,omitzero"`
	Trace    []Step    `json:"trace,omitempty"`
	Replay   *Replay   `json:"replay,omitzero"`
}

// Outside is a result of the world or of unseen code.
type Outside struct {
	Call   string `json:"call"`
	File   string `json:"file"`
	Line   int    `json:"line"`
	Result string `json:"result"`
}

// Switch is a thread that takes over, and where it goes on.
type Switch struct {
	Thread string `json:"thread"`
	File   string `json:"file"`
	Line   int    `json:"line"`
}

// Step is one statement of a trace.
type Step struct {
	File      string   `json:"file"`
	Line      int      `json:"line"`
	Depth     int      `json:"depth"`
	Statement string   `json:"statement"`
	Changed   Bindings `json:"changed"`
}

// Refusal is a deliberate raise.
type Refusal struct {
	Kind    string `json:"kind"`
	File    string `json:"file"`
	Line    int    `json:"line"`
	Certain bool   `json:"certain"`
}

// Stats measures the work done.
type Stats struct {
	Seconds        float64 `json:"seconds"`
	SolverSeconds  float64 `json:"solver_seconds"`
	SolverCalls    int     `json:"solver_calls"`
	SolversCreated int     `json:"solvers_created"`
	Presolved      int     `json:"presolved"`
	Steps          int64   `json:"steps"`
}

// Node is a state of the execution tree.
type Node struct {
	ID         int      `json:"id"`
	Parent     *int     `json:"parent"`
	File       string   `json:"file"`
	Line       int      `json:"line"`
	Depth      int      `json:"depth"`
	Statement  string   `json:"statement"`
	Condition  string   `json:"condition"`
	Store      Bindings `json:"store"`
	Status     string   `json:"status"`
	Completion *string  `json:"completion"`
	Note       *string  `json:"note"`
}

// Leaf is the end of a path.
type Leaf struct {
	Node      int     `json:"node"`
	Line      int     `json:"line"`
	Condition string  `json:"condition"`
	Status    string  `json:"status"`
	Value     *string `json:"value"`
	Exception *string `json:"exception"`
	Failure   bool    `json:"failure"`
	Excluded  bool    `json:"excluded"`
	Note      *string `json:"note"`
	Inexact   *string `json:"inexact"`
	Example   *Input  `json:"example"`
}

// Exhaustive is the proved half of an audit.
type Exhaustive struct {
	Holds  string `json:"holds"`
	Detail string `json:"detail"`
	Leaves int    `json:"leaves"`
}

// Precise is the sampled half of an audit.
type Precise struct {
	Holds     string `json:"holds"`
	Detail    string `json:"detail"`
	Sampled   bool   `json:"sampled"`
	Oracle    string `json:"oracle"`
	Seed      uint64 `json:"seed"`
	Compared  int    `json:"compared"`
	Skipped   int    `json:"skipped"`
	Unwritten int    `json:"unwritten"`
}

// Bindings is a JSON object from names to Python expressions, whose order matters.
type Bindings []explore.Binding

// MarshalJSON implements json.Marshaler.
func (list Bindings) MarshalJSON() ([]byte, error) {
	return Object(each(list, func(b explore.Binding) Field { return Field{b.Name, b.Value} })).MarshalJSON()
}

// UnmarshalJSON implements json.Unmarshaler.
func (list *Bindings) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	if opening, _ := decoder.Token(); opening != json.Delim('{') {
		return fmt.Errorf("%s is no object", data)
	}
	for *list = nil; decoder.More(); {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		binding := explore.Binding{Name: fmt.Sprint(name)}
		if err := decoder.Decode(&binding.Value); err != nil {
			return err
		}
		*list = append(*list, binding)
	}
	return nil
}

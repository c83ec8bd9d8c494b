package explore

import (
	"context"
	"math"
	"strings"
	"sync"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/tree"
)

// Call is a concrete run.
type Call struct {
	// Expression is evaluated in the scope of the module, once that is imported. Empty runs the script.
	Expression string
	Choices    []string // what the nondet_* calls return, in order
}

// ConcolicPath is the path of one concrete run, with an input for the other side of each branch.
type ConcolicPath = tree.ConcolicPath

// Branch is a decision on a ConcolicPath.
type Branch = tree.Branch

// Execution is how a concrete run ended. Its Result is Verified if it returned, Failed with one finding
// if it raised, and Unknown if it could not be finished.
type Execution struct {
	*Result
	Value  string // as Python
	Output string // what was written to standard output, by the import too
	// OutputCut is empty, or says why Output stops before the run does.
	OutputCut string
}

// Run executes a call concretely. Of the target it takes only the module.
func Run(ctx context.Context, target Target, options Options, call Call) (*Execution, error) {
	var printed transcript
	options.output = printed.add
	run, err := execute(ctx, target, options, call)
	if err != nil {
		return run, err
	}
	if run.Reason == Unsupported {
		// The cause may be a text, such as that of a set of strings, which nothing needs but the output.
		options.output = nil
		if quiet, err := execute(ctx, target, options, call); err == nil && quiet.Verdict != Unknown {
			quiet.OutputCut = run.Detail
			run = quiet
		}
	}
	run.Output = printed.String()
	return run, nil
}

// transcript has a lock, since a run that does not stop in time is left behind, and may go on printing.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) add(text string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text.WriteString(text)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func execute(ctx context.Context, target Target, options Options, call Call) (*Execution, error) {
	target = Target{Module: target.Module, call: call.Expression}
	if call.Expression != "" {
		target.Function = "the call"
	}
	result, value, err := produce(ctx, target, options, func(a *analysis) (string, error) {
		s, err := a.program.StartWith(entry.Input{Choices: machine.ChoicesOf(machine.Nondet, call.Choices)})
		if err != nil {
			return "", err
		}
		a.program.Machine.StopAtUnseen()
		a.program.Machine.Run(s, math.MaxInt64/2)
		return a.concludeRun(s, call), nil
	})
	return &Execution{Result: result, Value: value}, err
}

func (a *analysis) concludeRun(s *machine.State, call Call) (value string) {
	r := a.result
	switch s.Status {
	case machine.Returned:
		r.Verdict = Verified
		defer a.program.Machine.Context.Quoting()()
		return object.Show(a.program.Machine.Context, s.Value)
	case machine.Cut:
		a.giveUp(s.Outcome)
		r.Advice = ""
	case machine.Dropped:
		r.Verdict, r.Reason, r.Detail = Unknown, Vacuous, "an assumption does not hold, or a nondet_* call has no value left"
		r.Advice = "give each value with --choice"
		if asked := s.UnansweredCall(); asked != nil {
			r.Reason, r.Detail, r.DetailFile, r.DetailLine = Outside, "the run needs "+asked.Call+", and never touches the world", asked.File, asked.Line
			r.Advice = "check the function, which tries every result, or run it on CPython"
		}
	default:
		finding := a.findingAt(s.Kind, s.File, int(s.Line), entry.Input{Choices: machine.ChoicesOf(machine.Nondet, call.Choices)})
		finding.Call, finding.Message = call.Expression, a.program.Machine.Message(s)
		r.Verdict, r.Findings = Failed, []Finding{finding}
	}
	return ""
}

// Follow runs the target symbolically along the path that a call of it takes. The path is nil, and the
// result says why, if the target cannot be run symbolically.
func Follow(ctx context.Context, target Target, options Options, call Call) (result *Result, path *ConcolicPath, err error) {
	return produce(ctx, target, options, func(a *analysis) (*ConcolicPath, error) {
		return tree.Follow(a.ctx, a.program, call.Expression, call.Choices)
	})
}

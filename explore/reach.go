package explore

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/native/text"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/reach"
)

// Reach looks for a public call that runs a line of the target's module, or proves that there is none.
// The call is written for the scope of that module. If the target names a function, only calls of that
// count, under the target's inputs and preconditions. Errors are as for Check.
func Reach(ctx context.Context, target Target, line int, options Options) (*Result, error) {
	home := reach.Function{Module: target.Module, Script: !target.Import}
	if entry, ok := target.Module.EntryAt(line); ok {
		if home.Name, home.Script = entry.Name, false; line == entry.Line && len(entry.Code.Statements) > 0 {
			line = int(entry.Code.Statements[0].Line)
		}
	}
	if !reach.HasStatement(target.Module.Code, line) {
		return nil, fmt.Errorf("no statement that runs begins on line %d", line)
	}
	if err := options.validate(); err != nil {
		return nil, err
	}
	goal := aim{lines: []machine.Line{{File: target.Module.File, Number: int32(line)}}, isGoal: true}
	goal.seeks = func(o machine.Outcome) bool { return o.Status == machine.Broken && o.Kind == Reached }
	options.AllFindings, options.Ignore, options.Merge = false, nil, false
	if target.Function != "" {
		options.aim, options.Imports = &goal, nil
		return check(ctx, target, options)
	}
	began := time.Now()
	ctx, cancel := options.withTimeout(ctx)
	defer cancel()
	r := &reacher{backward: backward{ctx: ctx, project: newProject(home.Module, options), analyse: check, options: options, aim: goal, pastPublic: true}}
	r.options.Imports, r.line, r.blindSpots = nil, line, map[*start]string{}
	if r.begin(home); home.Name != "" { // Every other start takes the module as its import leaves it.
		r.starts = append(r.starts, &start{Function: reach.Function{Module: home.Module}, isPublic: true, isImport: true})
	}
	result := r.search()
	result.File, result.Function, result.Line = home.Module.File, home.Name, line
	result.Paths, result.Stats = r.paths, r.stats
	result.Stats.Time = time.Since(began)
	return result, nil
}

// hidesTheGoal reports whether a path ends where the program, as it is really called, may go on to the goal.
func (a *analysis) hidesTheGoal(o machine.Outcome) bool {
	if a.options.aim.goal() == nil {
		return false
	}
	isOfType := o.Status == machine.Raised && (o.Kind == object.TypeError.Name || o.Kind == object.AttributeError.Name)
	return o.Status == machine.Broken && o.Kind == machine.BrokenPrecondition || isOfType && !o.Deliberate && a.program.HasGuesses()
}

func (c *checker) addHiddenGoal(s *machine.State) {
	if s.Status == machine.Broken {
		c.isBreached = true
		c.addGap(gapAt(s, object.Unmodelled, "a callee's precondition may be broken, and what follows is not explored"))
	} else {
		c.addGap(gapAt(s, object.Unmodelled, "the "+s.Kind+" here may be due to a guessed type; annotate the inputs"))
	}
}

// reacher is a backward search for one line.
type reacher struct {
	backward
	line       int
	blindSpots map[*start]string
}

// timeForMisuse is how long callers that break an annotation are sought, once no others can come to the line.
const timeForMisuse = time.Second

func (r *reacher) search() *Result {
	var trustedSince time.Time
	for trustedSince.IsZero() || time.Since(trustedSince) < timeForMisuse {
		s := r.step()
		if s == nil {
			break
		}
		if s.isPublic && s.hasInput() {
			return r.reachedFrom(s)
		}
		if r.expand(); slices.ContainsFunc(r.starts, func(s *start) bool { return s.isImport && s.result == nil }) {
			continue
		}
		if proof := r.prove(false); proof.open == nil {
			return proof.result()
		} else if trustedSince.IsZero() && r.prove(true).open == nil {
			trustedSince = time.Now()
		}
	}
	proof := r.prove(true)
	if proof.open == nil {
		return proof.result()
	}
	return r.unknown(proof.open, proof.why)
}

func (r *reacher) reachedFrom(s *start) *Result {
	result := s.result
	result.keepBest(r.options)
	f := &result.Findings[0]
	if f.Call, f.File = r.callOf(s, *f), r.starts[0].Module.File; s.Name == "" {
		f.Message = "the top level of " + s.Module.File + " comes here"
	}
	return &Result{Verdict: Failed, Findings: result.Findings, Assumptions: result.Assumptions, Trusts: result.Trusts}
}

// cover is an attempt to show that every public call passes a function that cannot come to the line.
type cover struct {
	*reacher
	// trusts takes the callers of a function to respect its annotations and preconditions.
	trusts  bool
	visited map[*start]bool
	proofs  []*start
	trusted []*start
	// open is a start that stands in the way, for the reason given or else for its own result.
	open *start
	why  string
}

func (r *reacher) prove(trusts bool) *cover {
	trusts = trusts && !slices.ContainsFunc(r.starts, func(s *start) bool { return s.result != nil && s.result.isBreached })
	c := &cover{reacher: r, trusts: trusts, visited: map[*start]bool{}}
	if first := r.starts[0]; first.Outlives(r.line) {
		c.open, c.why = first, "the line is in an inner function, which may be called after the outer one has returned"
	} else {
		c.visit(first)
	}
	return c
}

func (c *cover) visit(s *start) {
	if c.visited[s] || c.open != nil {
		return
	}
	c.visited[s] = true
	if why := c.unexplored(s); why != "" {
		c.open, c.why = s, why
		return
	}
	isVerified := s.result != nil && s.result.Verdict == Verified
	isProved := isVerified && !s.IsDriven() && !s.guessesReceiver()
	if isProved {
		c.proofs = append(c.proofs, s)
	}
	switch {
	case isProved && (s.Name == "" || s.Self != ""):
	case isProved && c.trusts && (s.isPublic || !s.result.isGuessed):
		c.trusted = append(c.trusted, s)
	case isVerified && s.IsDriven():
		c.open, c.why = s, "what may be sent or thrown into "+s.Name+" is not explored"
	case isVerified && !isProved && s.isPublic:
		c.open, c.why = s, s.Name+" may be given an object of another class than is guessed; annotate its inputs"
	case (s.isPublic || s.Name == "") && !isProved, !s.isExpanded:
		c.open = s
	case s.escape != "":
		c.open, c.why = s, "not all callers of "+s.Name+" are known, as "+s.escape
	case c.project.Partial:
		c.open, c.why = s, "not all callers of "+s.Name+" are known, as some files of the project were not read"
	default:
		for _, caller := range s.callers {
			c.visit(caller)
		}
	}
}

// unexplored says why s may come to the line although no search from it does, or is "".
func (r *reacher) unexplored(s *start) string {
	if _, known := r.blindSpots[s]; !known {
		r.blindSpots[s] = r.project.Unexplored(s.Function)
	}
	if s.result != nil && slices.ContainsFunc(s.result.Assumptions, text.IsDigitLimit) && r.project.Catches(s.Function, "ValueError", "Exception") {
		return s.describe() + " may catch the ValueError of an int with too many digits, which is not explored"
	}
	return r.blindSpots[s]
}

// guessesReceiver reports whether the class on which s calls a method may be a guess, so that another one was not tried.
func (s *start) guessesReceiver() bool {
	return s.result.isGuessed && slices.ContainsFunc(s.callees, func(callee *start) bool { return callee != s && s.CallsOnOthers(callee.Function) })
}

func (s *start) describe() string { return cmp.Or(s.Name, "the top level of "+s.Module.Place().Name) }

func (c *cover) result() *Result {
	result := &Result{Verdict: Verified}
	for _, s := range c.proofs {
		result.Proof = union(result.Proof, append([]string{"no run of " + s.describe() + " comes to the line"}, s.result.Proof...))
		result.Assumptions, result.Trusts = union(result.Assumptions, s.result.Assumptions), union(result.Trusts, s.result.Trusts)
	}
	for _, s := range c.starts {
		switch {
		case slices.Contains(c.trusted, s):
			result.Assumptions = append(result.Assumptions, "the callers of "+s.Name+" respect its types and preconditions")
		case slices.Contains(c.proofs, s) && s.isPublic && s.Name != "":
			result.Assumptions = append(result.Assumptions, "the callers of "+s.Name+" outside the project respect its types and preconditions")
		case c.visited[s] && !s.isPublic && s.isExpanded && len(s.callers) == 0 && s.Name != "":
			result.Proof = append(result.Proof, "nothing in the project calls "+s.Name)
		}
	}
	return result
}

func (r *reacher) unknown(open *start, why string) *Result {
	result := &Result{Verdict: Unknown, Reason: Unsupported, Detail: why, Advice: "name the function to start from with --function"}
	switch own := open.result; {
	case why != "":
	case own == nil || own.Reason == Timeout || own.Verdict != Unknown:
		result.Reason, result.Detail = Timeout, "out of time in the search from "+open.describe()
		result.Advice = "raise --timeout, or " + result.Advice
	default:
		result.Reason, result.Detail, result.Advice = own.Reason, "in the search from "+open.describe()+", "+own.Detail, own.Advice
		result.DetailFile, result.DetailLine, result.Trusts = own.DetailFile, own.DetailLine, own.Trusts
	}
	for _, s := range slices.Backward(r.starts) {
		if s.hasInput() && s.Name != "" {
			result.Detail += "; the private call " + r.callOf(s, s.result.Findings[0]) + " comes to the line"
			break
		}
	}
	return result
}

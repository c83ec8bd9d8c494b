package explore

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// goal is a statement of the target's file, one way out of a test in it, or a deliberate exception.
type goal struct {
	code   *ir.Function
	at     int32
	jumps  bool
	raises string
}

// newGoal is a link in a state's list of the goals that no candidate had met when it passed them.
type newGoal struct {
	goal
	earlier *newGoal
}

type candidate struct {
	example Example
	goals   map[goal]bool
	size    int
	// ordinary says that it returns, on an input with no empty part.
	ordinary bool
}

type failureSite struct {
	kind, file string
	line       int
}

// coverage rides on a check. A path that has met a new goal is solved for an input, whose concrete
// run says what it really covers.
type coverage struct {
	*checker
	candidates []*candidate
	met        map[goal]bool
	lastGain   time.Time
	ordinary   *candidate // the first such
	failures   map[failureSite]Example
}

const (
	// spareCandidates is how many paths are solved though they add nothing, as one of them may do for several.
	spareCandidates = 64
	// patience is how long the search goes on for failures once the entry point's branches are all covered.
	patience = 500 * time.Millisecond
)

func (a *analysis) cover() *coverage {
	c := &coverage{met: map[goal]bool{}, failures: map[failureSite]Example{}, lastGain: time.Now()}
	c.checker = a.newFailureChecker(c.confirmAndDescribe)
	c.watchGoals(c.search.Watcher, func(s *machine.State, g goal) {
		first, _ := s.Tag.(*newGoal)
		for link := first; link != nil; link = link.earlier {
			if link.goal == g {
				return
			}
		}
		if !c.met[g] {
			s.Tag = &newGoal{g, first}
		}
	})
	c.trySamples()
	c.conclude(c.run(c))
	return c
}

// Ended implements search.Client.
func (c *coverage) Ended(s *machine.State) bool { return c.judge(s) && c.consider(s) }

// TakeTurn implements search.Client.
func (c *coverage) TakeTurn() bool {
	if time.Since(c.lastGain) > patience && c.isCovered(c.program.Code.Function) {
		c.search.Stop(object.Bounded, "every branch is covered")
	}
	defer c.describeFailures() // those of trials
	return c.search.Halt == nil && c.tryAndRetry()
}

func (c *coverage) confirmAndDescribe(input entry.Input, steps int64) error {
	defer c.describeFailures()
	return c.confirm(input, steps)
}

// describeFailures makes the test of each finding as it comes, since nothing can be run once time is up.
func (c *coverage) describeFailures() {
	for _, finding := range c.result.Findings {
		c.failure(finding)
	}
}

func (c *coverage) failure(f Finding) Example {
	site := failureSite{f.Kind, f.File, f.Line}
	if _, known := c.failures[site]; !known {
		c.failures[site] = c.describeFailure(f)
	}
	return c.failures[site]
}

func (c *coverage) watchGoals(w *machine.Watcher, pass func(*machine.State, goal)) *machine.Watcher {
	w.Branched = func(s *machine.State, jumps bool) {
		if f := s.Frame; s.InBody() && f.Code.Module == c.program.Main && f.Code.File == c.result.File {
			pass(s, goal{code: f.Code.Function, at: f.PC, jumps: jumps})
		}
	}
	w.Statement = func(s *machine.State) { w.Branched(s, false) }
	return w
}

// consider makes a candidate of a path that has ended, if that may help.
func (c *coverage) consider(s *machine.State) bool {
	if s.Status != machine.Returned && !c.isRefusal(s) {
		return true
	}
	worthwhile := len(c.candidates) < spareCandidates || s.Status == machine.Raised && !c.met[refusalGoal(s)]
	for link, _ := s.Tag.(*newGoal); link != nil; link = link.earlier {
		worthwhile = worthwhile || !c.met[link.goal]
	}
	if !worthwhile {
		return true
	}
	solver := c.program.Machine.Solver
	if model, _ := solver.Solve(s.Path, 5*firstSolveBudget); model != nil {
		if input, err := c.program.Spell(s, solver.Shrink(s.Path, model)); err == nil {
			c.try(input, 100*s.Steps+stepsPerTrial, 0)
		}
	}
	return true
}

func (c *coverage) isRefusal(s *machine.State) bool {
	return s.Status == machine.Raised && s.Deliberate && !c.options.FailOnRaise
}

func refusalGoal(s *machine.State) goal { return goal{at: s.Line, raises: s.Kind} }

// trySamples covers what the solver may not see through. The solver's inputs are preferred, as they are smaller.
func (c *coverage) trySamples() {
	const samples, handicap = 32, 1 << 20
	random := rand.New(rand.NewPCG(1, 1))
	for i := 0; i < samples && c.options.Trials; i++ {
		if s, values, err := c.program.StartSample(random, i/6); err == nil {
			if c.program.Machine.Run(s, stepsPerTrial); s.Status != machine.Running {
				c.try(entry.InputOf(s, values), stepsPerTrial, handicap)
			}
		}
	}
}

// try runs an input, and keeps it as a candidate if a test can repeat it. One with a handicap must add something.
func (c *coverage) try(input entry.Input, steps int64, handicap int) {
	s, err := c.program.StartWith(input)
	if err != nil || len(input.Choices.Texts(machine.Random)) > 0 {
		return
	}
	goals := map[goal]bool{}
	s.Watcher = c.watchGoals(&machine.Watcher{}, func(_ *machine.State, g goal) { goals[g] = true })
	if c.program.Machine.Run(s, steps); s.UnseenModule() != "" || s.OfWorld {
		return
	}
	if c.isRefusal(s) {
		goals[refusalGoal(s)] = true
	} else if s.Status != machine.Returned {
		return
	}
	gains := slices.ContainsFunc(slices.Collect(maps.Keys(goals)), func(g goal) bool { return !c.met[g] })
	ordinary := s.Status == machine.Returned && isOrdinary(input)
	if !gains && handicap > 0 && (!ordinary || c.ordinary != nil) {
		return
	}
	if example, ok := c.describe(s, input); ok {
		size := handicap + len(strings.Join(slices.Concat(input.Values, input.Choices.Texts(machine.Nondet)), ""))
		found := &candidate{example, goals, size, ordinary}
		if c.candidates = append(c.candidates, found); ordinary && c.ordinary == nil {
			c.ordinary = found
		}
		if maps.Copy(c.met, goals); gains {
			c.lastGain = time.Now()
		}
	}
}

// isCovered reports whether every test in the code has gone both ways, an assertion's aside.
func (c *coverage) isCovered(code *ir.Function) bool {
	for pc, in := range code.Code {
		if in.Op != ir.Branch && in.Op != ir.Next {
			continue
		}
		fails := code.Code[in.Target].Op == ir.Raise && ir.RaiseKind(code.Code[in.Target].N) == ir.RaiseAssertion
		if !c.met[goal{code: code, at: int32(pc)}] || !fails && !c.met[goal{code: code, at: int32(pc), jumps: true}] {
			return false
		}
	}
	return !slices.ContainsFunc(code.Functions, func(inner *ir.Function) bool { return !c.isCovered(inner) })
}

func (c *coverage) uncoveredLines() []int {
	code := c.program.Code.Function
	covered := map[int]bool{}
	for _, statement := range code.Statements {
		covered[int(statement.Line)] = covered[int(statement.Line)] || c.met[goal{code: code, at: statement.Start}]
	}
	for _, finding := range c.result.Findings {
		covered[finding.Line] = true
	}
	maps.DeleteFunc(covered, func(_ int, ran bool) bool { return ran })
	return slices.Sorted(maps.Keys(covered))
}

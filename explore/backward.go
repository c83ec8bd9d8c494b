package explore

import (
	"context"
	"slices"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/reach"
	"pinaka-go/frontend"
)

// backward looks for a public call that comes to some lines of a function. It is the mixed call-chain-backward
// search of Ma, Phang, Foster and Hicks ("Directed Symbolic Execution", 2011), whose two halves take turns:
//
//   - Backward, it starts in the function itself. Once an input is known that comes to the goal from some
//     function, its callers are next, first under the condition of that input's path: see carry.go.
//   - Forward, it starts from the public functions that may lead there, the nearest first.
//
// Each start is an analysis of its own, steered by the distance to the goal, and has a slice of time. The
// slices grow from round to round.
type backward struct {
	ctx     context.Context
	project *reach.Project
	analyse func(context.Context, Target, Options) (*Result, error)
	options Options
	aim     aim
	// pastPublic also follows the callers of a public function that cannot come to the goal by itself.
	pastPublic bool

	starts  []*start // the first holds the goal; the rest are in the order of their distance
	imports map[*frontend.Module]*Imports
	// isForward says whose turn it is.
	isForward bool
	round     int
	paths     Paths
	stats     Stats
}

// start is a function from which the goal is sought.
type start struct {
	reach.Function
	isPublic bool
	isImport bool // of the module that holds the goal
	calls    int  // on the shortest way to the goal
	callees  []*start

	// Of one that is expanded:
	isExpanded bool
	callers    []*start
	escape     string

	result *Result // of its latest analysis
	rounds int     // in which it has had its turn

	ways      []*way
	lacksWays bool // other than those
}

// aim turns an analysis into a search for some outcomes.
type aim struct {
	// lines are where those are. A path ends at the first if isGoal is set.
	lines  []machine.Line
	isGoal bool
	// seeks tells the outcomes among the failures.
	seeks func(machine.Outcome) bool
	// calls steers the search, as in reach.Compass.
	calls map[string]int
	// guides narrow it, so that only its findings count.
	guides []machine.Guide
	// expire is called once the analysis has had a slice of time after its import.
	slice  time.Duration
	expire func()
}

const (
	firstSlice = 300 * time.Millisecond
	mostStarts = 200
)

func newProject(home *frontend.Module, options Options) *reach.Project {
	finder := home.Finder(options.Paths)
	if options.Footprint != nil {
		options.Footprint.Include(finder)
	}
	return reach.NewProject(home, finder)
}

// begin makes f the function that holds the goal.
func (b *backward) begin(f reach.Function) *start {
	b.imports = map[*frontend.Module]*Imports{f.Module: b.options.Imports}
	b.starts = []*start{{Function: f, isPublic: b.project.IsPublic(f)}}
	return b.starts[0]
}

func (s *start) hasInput() bool { return s.result != nil && len(s.result.Findings) > 0 }

// isOver reports whether more time would not change the result.
func (s *start) isOver() bool { return s.result != nil && s.result.Reason != Timeout }

// step gives one start a slice of time, and returns it. It returns nil once none is left, or no time.
func (b *backward) step() *start {
	b.expand()
	s := b.next()
	if s == nil {
		b.round++
		s = b.next()
	}
	if s == nil || b.ctx.Err() != nil {
		return nil
	}
	s.rounds = b.round + 1
	if s.result = b.carry(s); s.result == nil {
		s.result = b.attempt(s)
	}
	return s
}

// expand adds the callers of the starts, and theirs. A public one gets its own turn first.
func (b *backward) expand() {
	for at := 0; at < len(b.starts) && b.ctx.Err() == nil; at++ {
		s := b.starts[at]
		if s.isExpanded || s.isPublic && (!b.pastPublic || !s.isOver()) || at == 0 && s.result == nil {
			continue
		}
		callers, escape := b.project.Callers(s.Function)
		s.isExpanded, s.escape = true, escape
		for _, f := range callers {
			known := slices.IndexFunc(b.starts, func(other *start) bool { return other.Function == f })
			if known < 0 && len(b.starts) == mostStarts {
				s.escape = "it has too many callers to follow"
				break
			} else if known < 0 {
				known, b.starts = len(b.starts), append(b.starts, &start{Function: f, isPublic: b.project.IsPublic(f), calls: s.calls + 1})
			}
			s.callers, b.starts[known].callees = append(s.callers, b.starts[known]), append(b.starts[known].callees, s)
		}
	}
}

// next returns a start that has not had its turn in this round, or nil.
func (b *backward) next() *start {
	isBackward := func(s *start) bool { return slices.ContainsFunc(s.callees, (*start).hasInput) }
	preferences := []func(*start) bool{
		func(s *start) bool { return s.isPublic && isBackward(s) },
		func(s *start) bool { return s.isPublic && b.isForward },
		isBackward,
		func(s *start) bool { return s.isPublic },
		func(s *start) bool { return b.pastPublic }, // which only a proof has a use for
	}
	b.isForward = !b.isForward
	for _, prefers := range preferences {
		for _, s := range b.starts {
			if s.rounds <= b.round && !s.isOver() && prefers(s) {
				return s
			}
		}
	}
	return nil
}

func (b *backward) slice() time.Duration { return firstSlice << min(2*b.round, 20) }

// prepare returns what an analysis of one start needs. The context ends with the expire of the options' aim.
func (b *backward) prepare(s *start) (context.Context, Target, Options) {
	ctx, expire := context.WithCancel(b.ctx)
	aim, options := b.aim, b.options
	aim.slice, aim.expire, aim.calls = b.slice(), expire, map[string]int{}
	for _, other := range slices.Backward(b.starts) {
		aim.calls[other.CalledAs()] = other.calls
	}
	if b.imports[s.Module] == nil {
		b.imports[s.Module] = new(Imports)
	}
	options.aim, options.Imports, options.Timeout, options.Jobs = &aim, b.imports[s.Module], 0, 1
	target := Target{Module: s.Module, Function: s.Name, Import: !s.Script}
	if entry, _ := s.Entry(); s.Self != "" {
		target.Inputs = []Binding{{entry.Code.Variables[0], s.Self}}
	}
	return ctx, target, options
}

// attempt analyses one start for a slice of time. An error counts as a verdict of Unknown.
func (b *backward) attempt(s *start, guides ...machine.Guide) *Result {
	ctx, target, options := b.prepare(s)
	defer options.aim.expire()
	if guides != nil {
		options.aim.guides, options.Prove, options.Trials = guides, false, false
	}
	result, err := b.analyse(ctx, target, options)
	if err != nil {
		return &Result{File: s.Module.File, Function: s.Name, Verdict: Unknown, Reason: Unsupported, Detail: err.Error()}
	}
	b.paths.Add(result.Paths)
	b.stats.include(result.Stats)
	return result
}

func (s *Stats) include(other Stats) {
	s.SolverTime += other.SolverTime
	s.SolverCalls += other.SolverCalls
	s.SolversCreated += other.SolversCreated
	s.Presolved += other.Presolved
	s.Steps += other.Steps
	s.OutOfMemory = s.OutOfMemory || other.OutOfMemory
}

// callOf writes the call of a start's finding for the scope of the module that holds the goal.
func (b *backward) callOf(s *start, f Finding) string {
	if s.Module == b.starts[0].Module {
		return f.Call
	}
	return reach.Qualify(f.Call, s.Module.Place().Name, s.result.globals)
}

// takeAim starts the slice of an analysis that has an aim, and leaves in its result what a backward search needs.
func (a *analysis) takeAim(work func() error) error {
	aim := a.options.aim
	if aim == nil {
		return a.untilCut(work)
	}
	if aim.slice > 0 {
		a.started, a.options.Timeout = time.Now(), aim.slice
		defer time.AfterFunc(aim.slice, aim.expire).Stop()
	}
	if aim.isGoal {
		a.program.Contract.Post = nil
	}
	globals := a.program.Globals()
	defer func() {
		a.result.globals, a.result.isGuessed, a.result.isBreached = globals, a.program.HasGuesses(), a.isBreached
	}()
	return a.untilCut(work)
}

// goal returns the line at which each path is to end, or nil.
func (aim *aim) goal() *machine.Line {
	if aim == nil || !aim.isGoal {
		return nil
	}
	return &aim.lines[0]
}

// guided returns the guides, if any.
func (aim *aim) guided() []machine.Guide {
	if aim == nil {
		return nil
	}
	return aim.guides
}

// isAt reports whether a finding is on one of the lines.
func (aim *aim) isAt(f Finding) bool {
	return slices.ContainsFunc(aim.lines, func(l machine.Line) bool { return l.Is(f.File, int32(f.Line)) })
}

// distance returns what orders a search, or nil.
func (aim *aim) distance() func(*machine.State) int {
	if aim == nil || aim.lines == nil {
		return nil
	}
	compass := &reach.Compass{Calls: aim.calls, IsGoal: func(file string, line int32) bool {
		return slices.ContainsFunc(aim.lines, func(l machine.Line) bool { return l.Is(file, line) })
	}}
	return compass.Distance
}

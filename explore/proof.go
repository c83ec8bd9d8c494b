package explore

import (
	"errors"
	"iter"
	"sync"
	"time"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
	"pinaka-go/incremental/term"
)

// prover is the inductive proof that runs by turns with the search, as a coroutine.
type prover struct {
	// goal is what is proved. Without one there is no proof.
	goal proofGoal
	// isEager says that the states of objects are worth narrowing though no path has been seen to need it.
	isEager bool
	haste   int // how often the search's head start is halved
	// checker is the one whose turn it is taking. A proof outlives a search that starts again.
	checker  *checker
	resume   func() (struct{}, bool)
	stop     func()
	done     bool
	spent    time.Duration
	turnEnds time.Time
	obstacle *prove.Obstacle

	// coversHistories says that the proof is over the states that calls can bring about, under these assumptions.
	coversHistories bool
	assumptions     []string
}

const (
	// The search has a head start, by its effort or else by the clock, so that a small tree is explored whole.
	headStartEffort = 3_000_000
	headStartTime   = 400 * time.Millisecond
	noHeadStart     = 62 // as a haste
	effortPerBranch = 100
	shortestTurn    = 50 * time.Millisecond
	// While the tree looks finite, the prover gets one part in thriftyShare. It catches up later.
	thriftyShare = 10
	thriftyTime  = 3 * time.Second
	// roughTime comes at once, as the rough attempts mostly need no more.
	roughTime = 150 * time.Millisecond
)

// proveAWhile gives the prover as much time as the search has had, and reports whether the search should go on.
func (c *checker) proveAWhile() bool {
	p := &c.prover
	if p.done || p.goal == nil || !c.options.Prove || c.options.Unroll != NoBound || len(c.result.Findings) > 0 {
		return true
	}
	p.checker = c
	elapsed := time.Since(c.started)
	if p.resume == nil {
		effort := c.effort() + effortPerBranch*int64(c.program.Machine.Solver.Stats().Presolved)
		if effort < headStartEffort>>p.haste && elapsed < headStartTime>>p.haste {
			return true
		}
		p.resume, p.stop = iter.Pull(p.run)
	}
	owed := elapsed - 2*p.spent
	if c.mayEndSoon(elapsed) {
		owed = max(elapsed/thriftyShare-shortestTurn, roughTime) - p.spent
	}
	if owed < 0 {
		return true
	}
	began := time.Now()
	p.turnEnds = began.Add(max(owed, shortestTurn))
	_, more := p.resume()
	p.done, p.spent = !more, p.spent+time.Since(began)
	return !c.isSettled()
}

// forever is longer than any analysis.
const forever = 1000 * time.Hour

// proveToTheEnd gives the prover the time that the search has left over, up to a limit.
func (c *checker) proveToTheEnd(most time.Duration) {
	p, began := &c.prover, time.Now()
	for p.haste = noHeadStart; !p.done && p.goal != nil && c.options.Prove && c.options.Unroll == NoBound && len(c.result.Findings) == 0 && time.Since(began) < most; {
		p.spent = 0
		c.proveAWhile()
	}
}

// mayEndSoon reports whether it is early yet, and no path has been too deep.
func (c *checker) mayEndSoon(elapsed time.Duration) bool {
	early := elapsed < thriftyTime && (c.options.Timeout == 0 || elapsed < c.options.Timeout/4)
	return early && c.prover.haste == 0 && !c.search.MetDepth()
}

func (p *prover) run(yield func(struct{}) bool) {
	a, stopped := p.checker.analysis, false
	options := prove.Options{
		Fails: a.mustRuleOut, Log: a.options.Log,
		TryModel:  func(s *machine.State, model *term.Model) { p.checker.tryModel(s, model) },
		Recursive: sync.OnceFunc(func() { p.checker.tryLargeInputs() }),
		Yield: func() bool {
			if !stopped && (p.checker.isSettled() || time.Now().After(p.turnEnds)) {
				stopped = !yield(struct{}{})
			}
			return !stopped
		},
	}
	var proof *prove.Proof
	var description []string
	var err error = errNoPlan
	if !p.checker.histories.doubted { // else it is sure to fail
		proof, description, err = p.goal(options)
	}
	// A proof that has read what may change ends the search, though it gives no verdict.
	if isStale := a.program.Machine.Options.StaleReads.Change() != nil; !stopped && (isStale || err != nil && (p.checker.histories.doubted || p.isEager)) {
		if wider, said, obstacle := p.proveForRealStates(options); obstacle == nil || errors.Is(err, errNoPlan) {
			proof, description, err = wider, said, obstacle
		}
	}
	if errors.Is(err, errNoPlan) {
		return
	}
	if errors.As(err, &p.obstacle) || proof.Vacuous || p.checker.isSettled() {
		return
	}
	p.checker.proved, a.result.Proof = true, description
	a.result.Assumptions = union(a.result.Assumptions, p.assumptions)
}

func (a *analysis) proveSafety(options prove.Options) (*prove.Proof, []string, error) {
	proof, err := prove.Prove(a.program, options)
	if err != nil {
		return nil, nil, err
	}
	return proof, proof.Describe(), nil
}

// finishProof ends the prover's coroutine, and adds what it has to say to a verdict of Unknown.
func (a *analysis) finishProof() {
	p, r := &a.prover, a.result
	if p.stop != nil {
		p.stop()
	}
	switch o := p.obstacle; {
	case o == nil || r.Verdict != Unknown:
		return
	case o.Stated:
		r.Advice = "strengthen the invariant, so that it rules out the first of those states"
	case o.Unbounded && r.Reason == Timeout:
		r.Advice = "bound the inputs with --pre, or leave RecursionError aside with --recursion-limit 0"
	default:
		return
	}
	r.Detail += "; " + p.obstacle.Why
	r.DetailFile, r.DetailLine = p.obstacle.File, int(p.obstacle.Line)
}

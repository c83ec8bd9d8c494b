package explore

import (
	"errors"
	"iter"
	"time"

	"pinaka-go/explore/machine"
	"pinaka-go/explore/prove"
	"pinaka-go/incremental/term"
)

// prover is the inductive proof that runs by turns with the search, as a coroutine.
type prover struct {
	// goal, if set, is proved in place of the absence of failures, and gives its own description.
	goal     func(prove.Options) (*prove.Proof, []string, error)
	haste    int // how often the search's head start is halved
	resume   func() (struct{}, bool)
	stop     func()
	done     bool
	spent    time.Duration
	turnEnds time.Time
	obstacle *prove.Obstacle
}

const (
	// The search has a head start, by its effort or else by the clock, so that a small tree is explored whole.
	headStartEffort = 3_000_000
	headStartTime   = 400 * time.Millisecond
	effortPerBranch = 100
	shortestTurn    = 50 * time.Millisecond
)

// proveAWhile gives the prover as much time as the search has had, and reports whether the search should go on.
func (c *checker) proveAWhile() bool {
	p := &c.prover
	if p.done || !c.options.Prove || c.options.Unroll != NoBound || len(c.result.Findings) > 0 {
		return true
	}
	elapsed := time.Since(c.started)
	if p.resume == nil {
		effort := c.effort() + effortPerBranch*int64(c.program.Solver.Stats().Presolved)
		if effort < headStartEffort>>p.haste && elapsed < headStartTime>>p.haste {
			return true
		}
		p.resume, p.stop = iter.Pull(c.runProver)
	}
	owed := elapsed - 2*p.spent
	if owed < 0 {
		return true
	}
	began := time.Now()
	p.turnEnds = began.Add(max(owed, shortestTurn))
	_, more := p.resume()
	p.done, p.spent = !more, p.spent+time.Since(began)
	return !c.isSettled()
}

func (c *checker) runProver(yield func(struct{}) bool) {
	p, stopped := &c.prover, false
	if p.goal == nil {
		p.goal = c.proveSafety
	}
	proof, description, err := p.goal(prove.Options{
		Fails: c.isFailure, Suspect: c.tryGuess, Log: c.options.Log,
		Breathe: func() bool {
			if !stopped && (c.isSettled() || time.Now().After(p.turnEnds)) {
				stopped = !yield(struct{}{})
			}
			return !stopped
		},
	})
	if errors.As(err, &p.obstacle) || proof.Vacuous {
		return
	}
	c.proved, c.result.Proof = true, description
}

func (c *checker) proveSafety(options prove.Options) (*prove.Proof, []string, error) {
	proof, err := prove.Prove(c.program, options)
	if err != nil {
		return nil, nil, err
	}
	return proof, proof.Describe(), nil
}

// tryGuess runs the input that an abstract failure suggests. Most such inputs do not fail.
func (c *checker) tryGuess(s *machine.State, model *term.Model) {
	if input, err := c.program.Spell(s, model); err == nil {
		c.tryInput(input)
	}
}

// tryInput reports an input if it soon fails.
func (c *checker) tryInput(input machine.Input) {
	const steps = 1_000_000
	if s, err := c.program.StartWith(input); err == nil {
		if c.program.Run(s, steps); c.isFailure(s.Outcome) {
			_ = c.replay(input, s.Steps) // a guess that does not replay shows nothing
		}
	}
}

// finishProof ends the prover's coroutine, and adds what it has to say to a verdict of Unknown.
func (c *checker) finishProof() {
	p, r := &c.prover, c.result
	if p.stop != nil {
		p.stop()
	}
	if p.obstacle != nil && p.obstacle.Stated && r.Verdict == Unknown {
		r.Detail += "; " + p.obstacle.Why
		r.DetailFile, r.DetailLine = p.obstacle.File, int(p.obstacle.Line)
		r.Advice = "strengthen the invariant, so that it rules out the first of those states"
	}
}

package incremental

import (
	"math"
	"slices"
	"time"

	"go.uber.org/zap"

	"pinaka-go/incremental/internal/encode"
	"pinaka-go/incremental/internal/z3"
)

const (
	// minHeld is how many Z3 terms may pile up before they are all released.
	minHeld = 1 << 17
	// A breadth-first search returns to each long branch at every level. Rather than pop more than
	// nearby conditions, it leaves that solver in place and takes another, up to maxLive.
	nearby  = 12
	maxLive = 32
)

// An engine is a Z3 context, with the linear solvers that follow the search.
type engine struct {
	z3      *z3.Context
	encoder *encode.Encoder
	live    []*session
	apart   *session // for slices of paths, or nil
	maxHeld int
}

func (e *engine) closeApart() {
	if e.apart != nil {
		e.apart.solver.Close()
		e.apart = nil
	}
}

// start returns the engine, making it if there is none that works. It returns nil on failure.
func (s *Solver) start() *engine {
	if s.engine != nil && s.engine.z3.Abandoned() {
		s.Close()
	}
	if s.engine == nil {
		began := time.Now()
		context, err := z3.NewContext(s.ctx)
		s.starting += time.Since(began)
		if err != nil {
			s.options.Log.Warn("Z3 did not start", zap.Error(err))
			return nil
		}
		s.engine = &engine{z3: context, maxHeld: minHeld}
		s.engine.encoder = encode.New(context, s.lemmas, false)
	}
	return s.engine
}

// now is the clock of deadlines. It stands still while Z3 starts, which from a cold disk outlasts a small budget.
func (s *Solver) now() time.Time { return time.Now().Add(-s.starting) }

// follow returns a linear solver that holds exactly p.
func (s *Solver) follow(p *Path) *session {
	e := s.start()
	if e == nil {
		return nil
	}
	crowded := e.z3.Held() > e.maxHeld
	e.live = slices.DeleteFunc(e.live, func(live *session) bool {
		stale := crowded || !s.reusable(live, p)
		if stale {
			live.solver.Close()
		}
		return stale
	})
	if crowded {
		e.closeApart()
		e.z3.Release()
		e.encoder = encode.New(e.z3, s.lemmas, false)
	}
	live, pops := e.nearest(p)
	if live == nil || s.options.BreadthFirst && pops > nearby && len(e.live) < maxLive {
		live = newSession(s, e.encoder, z3.Linear, linearEffort)
		e.live = append(e.live, live)
	}
	live.moveTo(p, s.options.Mode == Full)
	if crowded {
		// A path that is large by itself must not be translated again at each query.
		e.maxHeld = max(minHeld, 4*e.z3.Held())
	}
	return live
}

// nearest returns the solver that has the least way to go to p, and how many conditions it must pop.
// It moves that one to the front, where the next search starts.
func (e *engine) nearest(p *Path) (*session, int) {
	if len(e.live) == 0 {
		return nil, 0
	}
	best, bestMoves, bestPops := 0, math.MaxInt, 0
	for i := 0; i < len(e.live) && bestMoves > nearby; i++ {
		at := e.live[i].path
		common := commonAncestor(at, p).length
		if moves := at.length + p.length - 2*common; moves < bestMoves {
			best, bestMoves, bestPops = i, moves, at.length-common
		}
	}
	e.live[0], e.live[best] = e.live[best], e.live[0]
	return e.live[0], bestPops
}

// reusable reports whether a solver may serve a query on p. This is where the modes differ.
func (s *Solver) reusable(live *session, p *Path) bool {
	switch {
	case live.unusable || s.options.Mode == Fresh:
		return false
	case s.options.Mode == Partial:
		return commonAncestor(live.path, p) == live.path
	}
	return true
}

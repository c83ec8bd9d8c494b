package incremental

import (
	"go.uber.org/zap"

	"pinaka-go/incremental/z3"
)

// minHeld is how many Z3 terms may pile up before they are all released.
const minHeld = 1 << 17

// An engine is a Z3 context, with the linear solver that follows the search.
type engine struct {
	z3      *z3.Context
	encoder *encoder
	live    *session
	maxHeld int
}

// start returns the engine, making it if there is none that works. It returns nil on failure.
func (s *Solver) start() *engine {
	if s.engine != nil && s.engine.z3.Abandoned() {
		s.Close()
	}
	if s.engine == nil {
		context, err := z3.NewContext(s.ctx)
		if err != nil {
			s.options.Log.Warn("Z3 did not start", zap.Error(err))
			return nil
		}
		s.engine = &engine{z3: context, maxHeld: minHeld}
		s.engine.encoder = newEncoder(s.engine, s.lemmas, false)
	}
	return s.engine
}

// follow returns a linear solver that holds exactly p. Here the modes differ, and nowhere else.
func (s *Solver) follow(p *Path) *session {
	e := s.start()
	if e == nil {
		return nil
	}
	crowded := e.z3.Held() > e.maxHeld
	if e.live != nil && (crowded || !s.reusable(e.live, p)) {
		e.live.solver.Close()
		e.live = nil
	}
	if crowded {
		e.z3.Release()
		e.encoder = newEncoder(e, s.lemmas, false)
	}
	if e.live == nil {
		e.live = newSession(s, e.encoder, z3.Simple, linearEffort)
	}
	e.live.moveTo(p, s.options.Mode == Full)
	if crowded {
		// A path that is large by itself must not be translated again at each query.
		e.maxHeld = max(minHeld, 4*e.z3.Held())
	}
	return e.live
}

func (s *Solver) reusable(live *session, p *Path) bool {
	switch {
	case live.spoilt || s.options.Mode == Fresh:
		return false
	case s.options.Mode == Partial:
		return commonAncestor(live.path, p) == live.path
	}
	return true
}

package z3

/*
#include "bridge.h"
*/
import "C"

import (
	"errors"
	"math/big"
	"slices"
	"time"
)

// A Kind is one of Z3's solvers.
type Kind int

// The kinds of solver.
const (
	Linear  Kind = C.SOLVER_LINEAR  // Simple, tuned for many easy queries in linear arithmetic.
	Simple  Kind = C.SOLVER_SIMPLE  // Incremental, and cheap to make.
	General Kind = C.SOLVER_GENERAL // Picks a tactic for the formula, if never pushed or given assumptions.
	Bits    Kind = C.SOLVER_BITS    // Bit-blasts bit-vectors, anew at each check.
	Floats  Kind = C.SOLVER_FLOATS  // Bit-blasts floats and bit-vectors, anew at each check.
)

// A Result is the outcome of a check.
type Result int

// The results.
const (
	Unknown Result = C.Z3_L_UNDEF
	Sat     Result = C.Z3_L_TRUE
	Unsat   Result = C.Z3_L_FALSE
)

// A Solver is a stack of scopes of assertions. Changes wait for the next check and
// reach Z3 with it, in one crossing; a scope that is popped before then never does.
type Solver struct {
	context *Context
	solver  C.Z3_solver
	pops    int
	steps   []Expr // The zero Expr is a push.
	err     error  // Once set, the assertions are in doubt and no check is made.
}

// NewSolver returns an empty solver. Each of its checks gives up after spending effort,
// in Z3's own deterministic units; 0 is no limit.
func (c *Context) NewSolver(kind Kind, effort int) *Solver {
	if c.Abandoned() {
		return &Solver{context: c, err: ErrAbandoned}
	}
	s := &Solver{context: c, solver: C.bridge_solver(c.bridge, C.int(kind), C.uint(effort))}
	if s.solver == nil {
		c.fail()
		s.err = c.takeError()
		return s
	}
	c.solvers = append(c.solvers, s)
	return s
}

// Close frees the solver.
func (s *Solver) Close() {
	c := s.context
	if c.Abandoned() {
		return // The context frees it, on another goroutine.
	}
	if i := slices.Index(c.solvers, s); i >= 0 {
		c.solvers = slices.Delete(c.solvers, i, i+1)
		C.bridge_release_solver(c.bridge, s.solver)
		s.err = errors.New("z3: the solver is closed")
	}
}

// Push opens a scope.
func (s *Solver) Push() { s.steps = append(s.steps, Expr{}) }

// Pop drops the n innermost scopes.
func (s *Solver) Pop(n int) {
	for n > 0 && len(s.steps) > 0 {
		last := len(s.steps) - 1
		if s.steps[last] == (Expr{}) {
			n--
		}
		s.steps = s.steps[:last]
	}
	s.pops += n
}

// Assert adds a formula to the innermost scope.
func (s *Solver) Assert(formula Expr) {
	if s.accept(formula) {
		s.steps = append(s.steps, formula)
	}
}

func (s *Solver) accept(formulas ...Expr) bool {
	switch {
	case s.err != nil:
	case s.context.Abandoned():
		s.err = ErrAbandoned
	case slices.Contains(formulas, Expr{}):
		s.err = s.context.takeError()
	}
	return s.err == nil
}

// Check decides the assertions together with the assumptions, or is interrupted after limit.
// After an error, every later check returns it again.
func (s *Solver) Check(limit time.Duration, assumptions ...Expr) (Result, error) {
	return s.check(limit, assumptions, func(call func() C.int) C.int { return call() })
}

// CheckOrAbandon is Check for theories in which Z3 is slow to notice an interruption. At the
// price of a switch of threads, it returns ErrAbandoned rather than wait long past the limit.
func (s *Solver) CheckOrAbandon(limit time.Duration, assumptions ...Expr) (Result, error) {
	c := s.context
	return s.check(limit, assumptions, func(call func() C.int) C.int {
		done := make(chan C.int, 1)
		go func() { done <- call() }()
		result, returned := c.watchdog.await(done, limit)
		if !returned {
			c.straggler = done
			c.watchdog.insist()
		}
		return result
	})
}

func (s *Solver) check(limit time.Duration, assumptions []Expr, run func(func() C.int) C.int) (Result, error) {
	c := s.context
	if !s.accept(assumptions...) {
		return Unknown, s.err
	}
	pops, count := C.uint(s.pops), C.uint(len(s.steps))
	s.steps = append(s.steps, assumptions...)
	steps, assumed := asts(s.steps), C.uint(len(assumptions))
	result := run(func() C.int {
		if err := c.watchdog.begin(s.solver, limit); err != nil {
			return C.CHECK_FAILED
		}
		result := C.bridge_check(c.bridge, s.solver, pops, count, steps, assumed)
		if interrupted := c.watchdog.end(); interrupted && result != C.CHECK_FAILED {
			return C.Z3_L_UNDEF // Z3 promises nothing of an answer that an interruption crossed.
		}
		return result
	})
	s.pops, s.steps = 0, s.steps[:0]
	switch {
	case c.Abandoned():
		s.err, s.steps = ErrAbandoned, nil // Z3 may still be reading the steps.
	case c.watchdog.ctx.Err() != nil:
		s.err = c.watchdog.ctx.Err()
	case result == C.CHECK_FAILED:
		c.fail()
		s.err = c.takeError()
	default:
		return Result(result), nil
	}
	return Unknown, s.err
}

// Values evaluates terms in the model of the last check, which was Sat.
// Booleans come back as 0 and 1, and bit-vectors unsigned.
func (s *Solver) Values(terms []Expr) ([]*big.Int, error) {
	c := s.context
	if !s.accept(terms...) || len(terms) == 0 {
		return nil, s.err
	}
	if err := c.watchdog.begin(s.solver, time.Hour); err != nil {
		return nil, err
	}
	defer c.watchdog.end()
	model := C.bridge_model(c.bridge, s.solver)
	if model == nil {
		c.fail()
		return nil, c.takeError()
	}
	defer C.bridge_release_model(c.bridge, model)

	small, kinds := make([]C.int64_t, len(terms)), make([]C.char, len(terms))
	C.bridge_values(c.bridge, model, C.uint(len(terms)), asts(terms), &small[0], &kinds[0])
	values := make([]*big.Int, len(terms))
	for i, kind := range kinds {
		ok := kind == C.VALUE_SMALL
		values[i] = big.NewInt(int64(small[i]))
		if kind == C.VALUE_LARGE {
			_, ok = values[i].SetString(C.GoString(C.bridge_digits(c.bridge, model, terms[i].ast)), 10)
		}
		if !ok {
			return nil, errors.New("z3: the model gives a term no integer value")
		}
	}
	return values, nil
}

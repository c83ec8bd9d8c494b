package z3_test

import (
	"context"
	"errors"
	"math/big"
	"regexp"
	"sync"
	"testing"
	"time"

	"pinaka-go/incremental/internal/z3"
)

func open(ctx context.Context, t *testing.T) *z3.Context {
	t.Helper()
	c, err := z3.NewContext(ctx)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(c.Close)
	return c
}

func expect(t *testing.T, s *z3.Solver, want z3.Result, assumptions ...z3.Expr) {
	t.Helper()
	if got, err := s.Check(time.Hour, assumptions...); got != want || err != nil {
		t.Fatalf("got %v, %v; want %v", got, err, want)
	}
}

func TestLibrary(t *testing.T) {
	version, file, err := z3.Library()
	if err != nil || z3.LoadError() != nil || !regexp.MustCompile(`^\d+\.\d+\.\d+$`).MatchString(version) || !regexp.MustCompile(`libz3`).MatchString(file) {
		t.Errorf("version %q in %q: %v", version, file, err)
	}
}

func TestScopesAndAssumptions(t *testing.T) {
	c := open(t.Context(), t)
	x := c.Call(0, z3.Int)
	s := c.NewSolver(z3.Simple, 0)
	s.Assert(c.Apply(z3.Lt, c.Int(0), x))
	s.Push()
	s.Assert(c.Apply(z3.Lt, x, c.Int(2)))
	expect(t, s, z3.Unsat, c.Apply(z3.Eq, x, c.Int(5)))
	expect(t, s, z3.Sat)
	s.Push()
	s.Assert(c.Bool(false))
	s.Pop(2)
	expect(t, s, z3.Sat, c.Apply(z3.Eq, x, c.Int(5)))

	c.Release()
	expect(t, s, z3.Unsat, c.Apply(z3.Eq, c.Call(0, z3.Int), c.Int(0)))
}

func TestValues(t *testing.T) {
	c := open(t.Context(), t)
	huge := new(big.Int).Lsh(big.NewInt(-3), 100)
	call, flag, bits := c.Call(0, z3.Int, c.Int(7)), c.Call(1, z3.Bool), c.Call(2, z3.BitVector(8))
	s := c.NewSolver(z3.Simple, 0)
	expect(t, s, z3.Sat, flag, c.Apply(z3.Eq, call, c.Number(huge, z3.Int)),
		c.Apply(z3.Eq, bits, c.Number(big.NewInt(-2), z3.BitVector(8))))
	values, err := s.Values([]z3.Expr{call, flag, bits})
	if err != nil || values[0].Cmp(huge) != 0 || values[1].Int64() != 1 || values[2].Int64() != 254 {
		t.Errorf("got %v, %v", values, err)
	}
}

func TestEveryKindSolves(t *testing.T) {
	c := open(t.Context(), t)
	for _, kind := range []z3.Kind{z3.Linear, z3.Simple, z3.General, z3.Bits, z3.Floats} {
		x := c.Call(0, z3.BitVector(4))
		s := c.NewSolver(kind, 1_000_000)
		s.Assert(c.Apply(z3.BitsLt, x, x))
		expect(t, s, z3.Unsat)
		s.Close()
	}
}

func TestErrorsAreValues(t *testing.T) {
	c := open(t.Context(), t)
	for name, formula := range map[string]func() z3.Expr{
		"wrong sort":    func() z3.Expr { return c.Apply(z3.Not, c.Apply(z3.BitsAnd, c.Int(1), c.Bool(true))) },
		"wrong arity":   func() z3.Expr { return c.Apply(z3.Ite, c.Bool(true)) },
		"not a formula": func() z3.Expr { return c.Int(1) },
	} {
		s := c.NewSolver(z3.Simple, 0)
		s.Assert(formula())
		for range 2 {
			if got, err := s.Check(time.Hour); got != z3.Unknown || err == nil {
				t.Errorf("%s: got %v, %v", name, got, err)
			}
		}
	}
	expect(t, c.NewSolver(z3.Simple, 0), z3.Sat)
}

// pigeons returns a solver that would not finish: it has 30 pigeons for 29 holes.
func pigeons(c *z3.Context, effort int) *z3.Solver {
	const count = 30
	s := c.NewSolver(z3.Simple, effort)
	for i := range count {
		hole := c.Call(i, z3.Int)
		s.Assert(c.Apply(z3.And, c.Apply(z3.Lt, c.Int(0), hole), c.Apply(z3.Lt, hole, c.Int(count))))
		for j := range i {
			s.Assert(c.Apply(z3.Not, c.Apply(z3.Eq, hole, c.Call(j, z3.Int))))
		}
	}
	return s
}

func TestLimits(t *testing.T) {
	c := open(t.Context(), t)
	expect(t, pigeons(c, 20_000), z3.Unknown)
	if got, err := pigeons(c, 0).Check(time.Millisecond); got != z3.Unknown {
		t.Errorf("got %v, %v", got, err)
	}
	expect(t, c.NewSolver(z3.Simple, 0), z3.Sat)
}

func TestEndOfContextInterrupts(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	c := open(ctx, t)
	got, err := pigeons(c, 0).CheckOrAbandon(time.Hour)
	if got != z3.Unknown || !errors.Is(err, context.DeadlineExceeded) && !errors.Is(err, z3.ErrAbandoned) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestContextsRunSideBySide(t *testing.T) {
	var group sync.WaitGroup
	for worker := range int64(4) {
		group.Go(func() {
			for range 3 {
				c, err := z3.NewContext(t.Context())
				if err != nil {
					t.Error(err)
					return
				}
				x, s := c.Call(0, z3.Int), c.NewSolver(z3.Linear, 0)
				_, _ = s.Check(time.Hour, c.Apply(z3.Eq, x, c.Int(worker))) // Values repeats an error.
				if values, err := s.Values([]z3.Expr{x}); err != nil || values[0].Int64() != worker || z3.MemoryInUse() <= 0 {
					t.Errorf("worker %d got %v, %v", worker, values, err)
				}
				c.Close()
			}
		})
	}
	group.Wait()
}

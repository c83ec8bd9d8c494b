// Package prove shows that no input fails, where loops and recursion make the execution tree
// endless. It is not API.
//
// It is an abstract interpreter that runs on the ordinary machine, and infers inductive invariants
// by Houdini (Flanagan and Leino, "Houdini, an Annotation Assistant for ESC/Java", 2001): guess many
// candidates, and drop those that fail until the rest are inductive.
//
// At a loop's head it runs one iteration, and collects the states that come back: the arrivals.
// A summary joins them. What is the same in all is kept, and what differs is havocked: it becomes a
// symbol, a sequence of any length, or a pool of objects. Each [Domain] proposes facts about those
// symbols, and the summary assumes the ones that every arrival implies. The state that it stands for
// runs one more iteration, which gives more arrivals, until a fixpoint is reached. Then it covers
// every iteration, and the states that left the loop in that last run go on. Arrivals that differ in
// structure get a summary each, so a first iteration that is unlike the rest is peeled. An inner loop
// is summarised anew in each run of the outer. A recursive call is treated alike, with one summary of
// the calls and one of the returns.
//
// A failure or a cut on the way ends the attempt, and proves nothing either way. The conditions met
// on the way become candidates of the next attempt, which may also have more precision. An assertion
// that an iteration breaks is then required one iteration earlier, which amounts to k-induction.
//
// The first attempts are rough: see rough.go and join.go.
//
// The words that are used throughout:
//
//   - The anchor is the state that first reaches the loop or the call. Change is measured from it.
//   - A quantity is a number, a truth value or a length that varies, and its key says where it is held.
//   - A scope is a set of quantities with facts about them: those of a state, or of each item of a sequence.
//   - A sample gives a scope's quantities their values. It is an arrival, or an item within one.
//   - A picture is the join of the arrivals so far, from which the summary's states are built.
//   - A head is a summary at the start of an iteration or a call, with the edges that leave it.
//   - A hint is a candidate that one attempt leaves for the next.
package prove

import (
	"errors"
	"fmt"
	"runtime/debug"
	"testing"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Options steers a proof.
type Options struct {
	// Fails reports whether an outcome must be shown impossible. A cut always must.
	Fails func(machine.Outcome) bool
	// Yield, if set, is called often, and may run other states. False abandons the proof.
	Yield func() bool
	// TryModel, if set, is given an abstract state that fails and a model of its path, which may be a failing input.
	TryModel func(*machine.State, *term.Model)
	// Recursive, if set, is called before each recursion is summarised.
	Recursive func()
	// Accept, if set, may turn down a proof. Another is then tried, with stronger invariants.
	Accept func(*Proof) bool
	// Start, if set, makes the first state in place of the program.
	Start func(*machine.Watcher) *machine.State
	Log   *zap.Logger

	from *machine.State // a run that is under way, in place of the start
	// boundsSets, if set, says whether a ranking may need the capacity of a set.
	boundsSets *bool
}

// Proof covers every run of a program.
type Proof struct {
	// Loops has an entry for each way in which a loop is reached, but for those that were unrolled.
	Loops []*Loop
	// Recursions does the same for recursive calls.
	Recursions []*Recursion
	// Vacuous says that no run gets past the assumptions.
	Vacuous bool

	terms       *term.Table
	solver      *incremental.Solver
	context     *object.Context
	hasOwnStart bool // see Options.Start
	*evidence
}

// Obstacle is why a proof was not found.
type Obstacle struct {
	File string
	Line int32
	Why  string
	// Stated says that an invariant(...) is not inductive.
	Stated bool
	// Unbounded says that a recursion may be too deep for CPython.
	Unbounded bool

	forgottenIn *object.Code // see object.Cause
	final       bool         // more precision would not help
}

func (o *Obstacle) Error() string { return o.Why }

// saysMoreThan reports whether o is of more use to the user than the obstacle of a later attempt.
func (o *Obstacle) saysMoreThan(later *Obstacle) bool {
	return o.Stated && !later.Stated || o.Unbounded && later.final
}

// precision is the stage of an attempt. The table of domains says which candidates each stage has.
type precision int

const (
	// quick has few candidates, and checks them by linear reasoning alone.
	quick precision = iota
	// thorough adds the relational domains, and the hints of earlier attempts.
	thorough
	// exhaustive peels each first iteration, unrolls more, and partitions states by their flags.
	exhaustive
)

// prover is what outlives an attempt.
type prover struct {
	program *entry.Program
	// The program's machine, and the parts of it that are used throughout.
	machine *machine.Machine
	context *object.Context
	terms   *term.Table
	solver  *incremental.Solver

	Options
	serial  int // numbers the summaries, the samples and the calls
	symbols symbols
	hints   map[site][]*hint
	fitted  map[site]fitting
	lessonsOfRoughness
	// outside holds the search's approximations, which are put back while the prover yields.
	outside   object.Approximations
	need      need
	branching branching
	// countsDistinct says that some failure may hinge on the size of a set.
	countsDistinct bool
	// mayOverflow says that some path has ended in an OverflowError.
	mayOverflow bool
	// structuralAttempts counts those that have begun.
	structuralAttempts int
}

// Prove looks for a proof that no run of the program fails. The error is an *Obstacle.
func Prove(program *entry.Program, options Options) (*Proof, error) {
	m := program.Machine
	p := &prover{
		program: program, machine: m, context: m.Context, terms: m.Terms, solver: m.Solver,
		Options: options, symbols: newSymbols(), hints: map[site][]*hint{}, fitted: map[site]fitting{},
	}
	if options.Start == nil && options.Accept == nil && options.from == nil { // the others need the invariants themselves
		if proof := p.proveRoughly(); proof != nil {
			return proof, nil
		}
	}
	var obstacle *Obstacle
	for _, stage := range []struct {
		precision  precision
		attempts   int
		structural structural
		need       need
	}{
		{quick, 1, 0, 0},
		{thorough, 1, withKeys, keysAtOnce},
		{thorough, 3, 0, 0},
		{thorough, 1, withKeys, keysLater},
		{thorough, 1, withOrder, orderLater},
		{exhaustive, 4, 0, 0},
		{thorough, 1, withOrder, orderLast},
	} {
		if p.need&stage.need != stage.need {
			continue
		}
		if stage.precision == quick && options.Start != nil {
			continue // the invariant of a class is mostly about how its fields are related
		}
		for range stage.attempts {
			a, proof, met := p.attemptAt(stage.precision, stage.structural)
			if met == nil {
				return proof, nil
			}
			p.Log.Debug("no proof", zap.Int("precision", int(stage.precision)), zap.Uint8("structural", uint8(stage.structural)), zap.Int32("line", met.Line), zap.String("why", met.Why))
			if obstacle == nil || !obstacle.saysMoreThan(met) {
				obstacle = met
			}
			if met.final {
				return nil, obstacle
			}
			if a.structural > 0 { // it has learnt as it went
				break
			}
			if learnt, fitted := a.learn(), a.fit(); !learnt && !fitted {
				break
			}
		}
	}
	return nil, obstacle
}

// attemptAt makes an attempt, which starts again as often as it changes where recursions are summarised.
func (p *prover) attemptAt(precision precision, structural structural) (*attempt, *Proof, *Obstacle) {
	if structural > 0 {
		p.structuralAttempts++
	}
	for {
		a := p.newAttempt(precision)
		a.structural = structural
		proof, met := a.try()
		if met == nil && p.Accept != nil && !p.Accept(proof) {
			met = &Obstacle{Why: "the invariants are too weak"}
		}
		if met == nil || met.final || !p.branching.retries(met) {
			return a, proof, met
		}
	}
}

func (p *prover) next() int {
	p.serial++
	return p.serial
}

// try makes one attempt.
func (a *attempt) try() (proof *Proof, obstacle *Obstacle) {
	defer func() {
		switch signal := recover().(type) {
		case nil:
		case *Obstacle:
			obstacle = signal
		case object.Cut:
			obstacle = &Obstacle{Why: signal.Why, forgottenIn: signal.ForgottenIn}
		default:
			// An operation may be unprepared for a value that no real run holds. That is a fault of ours,
			// which fails any test. A user keeps the verdict of the search, which does not rest on the prover.
			if testing.Testing() {
				panic(fmt.Sprintf("the prover panicked: %v\n%s", signal, debug.Stack()))
			}
			a.Log.Warn("a proof broke off", zap.Any("cause", signal), zap.ByteString("stack", debug.Stack()))
			obstacle = &Obstacle{Why: fmt.Sprint(signal), final: true}
		}
	}()
	// The approximations of sorting and of the operations on text are coarse, so the last attempts go without.
	coarse := a.precision < exhaustive
	a.outside, a.context.Approximations = a.context.Approximations, object.Approximations{Allowed: coarse, Coarse: coarse && a.structural < withOrder, Copies: true}
	if a.structural > 0 {
		a.codes = newCoder(a.context)
		a.context.Approximations.Codes, a.solver.DefersQuantifiers = a.codes, true
	}
	a.solver.IsHasty, a.context.Approximations.Rough = a.isRough, a.isRough
	defer func() {
		a.context.Approximations, a.solver.DefersQuantifiers, a.solver.IsHasty = a.outside, false, false
	}()
	whole := a.advance(nil, a.start())
	return &Proof{Loops: whole.loops, Recursions: whole.recursions, Vacuous: a.ended == 0 && a.dropped, terms: a.terms, solver: a.solver, context: a.context, hasOwnStart: a.Start != nil, evidence: &a.evidence}, nil
}

func (a *attempt) start() *machine.State {
	if a.Start != nil {
		return a.machine.Abstracted(a.Start(a.watcher))
	}
	if a.isRough {
		s := a.machine.Abstracted(a.preloaded)
		s.Watcher = a.watcher
		return s
	}
	if a.from == nil {
		return a.machine.Abstracted(a.program.Start(a.watcher))
	}
	s := a.machine.Abstracted(a.from)
	s.Watcher = a.watcher
	return s
}

// giveUp ends the attempt.
func giveUp(s *machine.State, why string) {
	file, line := s.Position()
	panic(&Obstacle{File: file, Line: line, Why: why})
}

// each is machine.Each, for an operation that must not be cut.
func each[T any](a *attempt, s *machine.State, operation func(*machine.State) T) ([]*machine.State, []T) {
	states, results, err := machine.Each(a.machine, s, operation)
	if failure := (*machine.Failure)(nil); errors.As(err, &failure) && failure.Cut.IsForgotten {
		a.need |= keysAtOnce
	}
	if failure := (*machine.Failure)(nil); errors.As(err, &failure) && failure.Cut.ForgottenIn != nil {
		panic(failure.Cut)
	}
	if err != nil {
		giveUp(s, err.Error())
	}
	return states, results
}

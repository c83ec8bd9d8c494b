package tree

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// ConcolicPath is the one path that a concrete input takes.
type ConcolicPath struct {
	Inputs    []Variable
	Condition string
	Branches  []Branch
	// Unfinished is empty, or says why the path was not followed to its end.
	Unfinished string
}

// Branch is a decision on a ConcolicPath.
type Branch struct {
	File      string
	Line      int
	Condition string   // as it holds on the path
	Other     *Example // takes the same path so far, and then the other side; nil if none was found
	Forced    bool     // no input takes the other side
}

// decision is a fork, or a pruned branch if it has no sibling.
type decision struct {
	Branch
	cond     *term.Term
	whenTrue *machine.State // which has since gone on
	sibling  *machine.State
}

const mostBriefBranches = 256

// follower runs the program symbolically, and at each fork asks the concrete input which way to go.
type follower struct {
	program   *entry.Program
	machine   *machine.Machine
	terms     *term.Table
	evaluator *evaluator
	followed  ConcolicPath
	taken     []*term.Term
	pending   []decision // heard of since the state last paused
	isBrief   bool       // it seeks no example for the other side of a branch, and gives up on a long path
}

// Follow returns the path of the entry point's first call while the expression is evaluated.
func Follow(ctx context.Context, p *entry.Program, call string, choices []string) (*ConcolicPath, error) {
	p.Machine.Context.Exact = true
	f := &follower{program: p, machine: p.Machine, terms: p.Machine.Terms, evaluator: newEvaluator(p)}
	if err := f.bindArguments(call, choices); err != nil {
		return nil, err
	}
	f.run()
	writer := newConditionWriter(ctx, p.Machine.Terms, f.evaluator.hidden)
	defer writer.solver.Close()
	f.followed.Condition = (&Node{Path: writer.write(writer.simplify(f.taken))}).PathCondition()
	return &f.followed, nil
}

// Conjunction is the condition of a path, as Python over the entry point's parameters.
type Conjunction struct {
	Conjuncts []string
	// IsWhole says that the path was followed to its end.
	IsWhole bool
}

// ConditionOf returns the condition of the path that an input takes.
func ConditionOf(p *entry.Program, input entry.Input) (c Conjunction) {
	exact := &p.Machine.Context.Exact
	*exact = true
	defer func() { *exact = false }()
	f := &follower{program: p, machine: p.Machine, terms: p.Machine.Terms, evaluator: newEvaluator(p), isBrief: true}
	if !f.evaluator.bind(input) {
		return c
	}
	f.run()
	writer := &conditionWriter{terms: f.terms, hidden: f.evaluator.hidden, texts: map[*term.Term]string{}}
	for _, conjunct := range writer.mergeBounds(f.taken) {
		c.Conjuncts = append(c.Conjuncts, writer.operand(conjunct))
	}
	c.IsWhole = f.followed.Unfinished == ""
	return c
}

func (f *follower) run() {
	const stepsAtOnce = 1 << 16
	p := f.program
	s := p.Start(&machine.Watcher{Forked: f.forked, Pruned: func(s *machine.State, cond *term.Term) { f.hear(s, nil, cond) }})
	for s.Status == machine.Running && f.followed.Unfinished == "" {
		p.Machine.Run(s, stepsAtOnce)
		s = f.steer(s)
	}
	if s.Status == machine.Cut && f.followed.Unfinished == "" {
		f.followed.Unfinished = s.Cut.Why
	}
}

// bindArguments runs the call up to the entry point's first statement, and takes the inputs from there.
func (f *follower) bindArguments(call string, choices []string) error {
	p, e := f.program, f.evaluator
	e.state = p.Imported()
	lists, ok := e.compute("([" + strings.Join(choices, ", ") + "], [], [])").(*object.Tuple)
	if !ok {
		return errors.New("the choices cannot be evaluated")
	}
	var arguments []machine.Variable
	if call != "" {
		expression, err := p.Machine.Expression(p.Main, call)
		if err != nil {
			return err
		}
		if arguments, ok = f.argumentsOf(expression); !ok {
			return fmt.Errorf("%s does not get as far as the body of %s", call, p.Function)
		}
	}
	for _, parameter := range p.Varying() {
		at := slices.IndexFunc(arguments, func(v machine.Variable) bool { return v.Name == parameter.Name })
		if at < 0 {
			return fmt.Errorf("the input %s has no value", parameter.Name)
		}
		value, declared := arguments[at].Value, parameter.Shape.String()
		if slices.Contains([]string{"int", "bool", "float", "str"}, declared) && p.Machine.Try(e.state, func() { ok = value.Type().Name == declared }) == nil && !ok {
			return fmt.Errorf("%s is given a %s, and is taken to be %s: give its type with --input", parameter.Name, value.Type().Name, declared)
		}
		e.args, f.followed.Inputs = append(e.args, value), append(f.followed.Inputs, Variable{parameter.Name, object.Show(e.context, value)})
	}
	e.args = append(e.args, lists.Items(e.context)...)
	return nil
}

func (f *follower) argumentsOf(call object.Value) (arguments []machine.Variable, reached bool) {
	p, s := f.program, f.evaluator.state
	s.Watcher = &machine.Watcher{
		Forked: func(_, _ *machine.State, _ *term.Term) {},
		Statement: func(s *machine.State) {
			if s.Frame.Code == p.Code {
				arguments, reached, s.Status = p.Machine.Variables(s.Frame), true, machine.Dropped
			}
		},
	}
	f.machine.Begin(s, f.evaluator.context.Helper("call_to_end"), call)
	p.Machine.Run(s, stepsPerEvaluation)
	return arguments, reached
}

func (f *follower) forked(s, sibling *machine.State, cond *term.Term) {
	f.hear(s, sibling, cond)
	f.machine.Pause()
}

func (f *follower) hear(s, sibling *machine.State, cond *term.Term) {
	file, line := s.Position()
	if file == "" {
		file, line = f.program.Target.Module.File, f.program.Code.Line
	}
	f.pending = append(f.pending, decision{Branch{File: file, Line: int(line)}, cond, s, sibling})
}

// steer goes over the decisions that s has made, all to the true side, and returns the state that
// is on the input's path.
func (f *follower) steer(s *machine.State) *machine.State {
	pending := f.pending
	f.pending = nil
	for _, d := range pending {
		holds, known := false, true
		if d.sibling != nil {
			holds, known = f.evaluator.holds(f.evaluator.hidden.reveal(term.Python(d.cond)))
		}
		if !known {
			f.followed.Unfinished = fmt.Sprintf("at line %d, %s cannot be evaluated on the input", d.Line, d.cond)
			return s
		}
		taken, other := d.cond, d.sibling
		if !holds {
			taken, other = f.terms.Not(d.cond), d.whenTrue
		}
		d.Condition, d.Forced = f.evaluator.hidden.reveal(python(taken)), d.sibling == nil
		if d.Forced {
			f.addForced(d.Branch)
			continue
		}
		if !f.isBrief {
			d.Other = f.exampleFor(other)
		} else if len(f.taken) == mostBriefBranches {
			f.followed.Unfinished = "the path is too long"
			return s
		}
		f.taken, f.followed.Branches = append(f.taken, taken), append(f.followed.Branches, d.Branch)
		if !holds {
			return d.sibling
		}
	}
	return s
}

// addForced passes over a repetition, which comes of an instruction that runs again after a fork.
func (f *follower) addForced(branch Branch) {
	if !slices.Contains(f.followed.Branches, branch) {
		f.followed.Branches = append(f.followed.Branches, branch)
	}
}

// exampleFor first lets the state finish its instruction, which may be making an input.
func (f *follower) exampleFor(s *machine.State) (example *Example) {
	p, solver, path := f.program, f.machine.Solver, s.Path
	s.Watcher = &machine.Watcher{Forked: func(_, _ *machine.State, _ *term.Term) {}}
	if p.Machine.Run(s, 0); s.Status != machine.Dropped {
		path = s.Path
	}
	model, answer := solver.Solve(path, exampleBudget)
	if answer != incremental.Sat {
		return nil
	}
	if input, err := p.Spell(s, solver.Shrink(path, model)); err == nil {
		example = exampleOf(p, input)
	}
	return example
}

package tree

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Options says how much is recorded.
type Options struct {
	// Statements asks for a node and a store at every statement. Without it a node is kept only where
	// the path forks or something is checked.
	Statements bool
	MaxNodes   int
	IsFailure  func(machine.Outcome) bool
}

// Recorder builds the tree of a search.
type Recorder struct {
	options   Options
	program   *entry.Program
	machine   *machine.Machine
	context   *object.Context
	writer    *conditionWriter
	evaluator *evaluator
	tree      *Tree
	root      *Node
	nodes     int
	states    []*machine.State // all that were started, in order
}

// position is the Tag of a state.
type position struct {
	at    *Node
	final finalStore
	ended bool
}

func positionOf(s *machine.State) position { return s.Tag.(position) }

// NewRecorder adds to a search's watcher. The caller tells Ended of each path, and then calls Finish.
func NewRecorder(ctx context.Context, p *entry.Program, w *machine.Watcher, options Options) *Recorder {
	p.Machine.Context.Exact = true
	r := &Recorder{options: options, program: p, machine: p.Machine, context: p.Machine.Context, evaluator: newEvaluator(p)}
	r.writer = newConditionWriter(ctx, p.Machine.Terms, r.evaluator.hidden)
	r.tree = &Tree{program: p, machine: p.Machine, terms: p.Machine.Terms, Sources: map[string]string{}}
	forked := w.Forked
	w.Forked = func(s, sibling *machine.State, cond *term.Term) {
		positionOf(s).at.branches, r.states = true, append(r.states, sibling)
		forked(s, sibling, cond)
	}
	r.watchThreads(w)
	w.Pruned, w.Statement, w.Called, w.Left = r.pruned, r.statement, r.called, r.left
	w.Assumed = func(s *machine.State) { r.tree.facts, r.writer.facts[s.Path] = append(r.tree.facts, s.Path), true }
	return r
}

// Start makes s the root.
func (r *Recorder) Start(s *machine.State) *machine.State {
	p := r.program
	r.root = &Node{File: p.Target.Module.File, Line: max(int(p.Code.Line), 1), Status: Running, path: s.Path, branches: true}
	var names []string
	for _, parameter := range p.Varying() {
		names, r.root.Store = append(names, parameter.Name), append(r.root.Store, Variable{parameter.Name, parameter.Name})
	}
	if r.root.Statement = "the script"; p.Function != "" {
		r.root.Statement = p.Function + "(" + strings.Join(names, ", ") + ")"
	}
	s.Tag, r.states, r.nodes = position{at: r.root}, []*machine.State{s}, 1
	return s
}

// IsFull reports whether the tree has as many nodes as it may.
func (r *Recorder) IsFull() bool { return r.nodes >= r.options.MaxNodes }

// Overflow is why the paths of a full tree are cut.
func (r *Recorder) Overflow() object.Cut {
	return object.Cut{Kind: object.Bounded, Why: fmt.Sprintf("the tree has reached %d nodes (--max-nodes)", r.options.MaxNodes)}
}

// Finish returns the tree. The paths that have not ended become leaves, cut for the reason given.
func (r *Recorder) Finish(why string) *Tree {
	defer r.writer.solver.Close()
	for _, s := range r.states {
		if positionOf(s).ended {
			continue
		}
		if s.Status == machine.Running || s.Cut.Kind == object.Stopped {
			cutOff(s, object.Cut{Kind: object.Bounded, Why: why})
		}
		r.Ended(s)
	}
	r.tree.number(r.root)
	return r.tree
}

func cutOff(s *machine.State, cut object.Cut) {
	file, line := s.Position()
	s.Outcome = machine.Outcome{Status: machine.Cut, Cut: cut, File: file, Line: line}
}

// grow returns a new child for the place that s has got to.
func (r *Recorder) grow(s *machine.State, status Status) *Node {
	parent := positionOf(s).at
	n := &Node{Parent: parent, File: parent.File, Line: parent.Line, Depth: parent.Depth, Status: status, path: s.Path}
	r.writer.describe(n)
	parent.Children, parent.branches = append(parent.Children, n), true
	r.nodes++
	return n
}

// advance moves s to a node for what the frame is about to run. It returns nil if there is no room.
func (r *Recorder) advance(s *machine.State, f *machine.Frame) *Node {
	here := positionOf(s)
	n := here.at
	if r.options.Statements || n.branches || n.isCheck {
		if r.IsFull() {
			cutOff(s, r.Overflow())
			return nil
		}
		n = r.grow(s, Running)
		here.at = n
		s.Tag = here
	}
	n.File, n.Depth = f.Code.File, max(int(f.Depth)-2, 0)
	if clause, ok := r.machine.ClauseOf(f.Code); ok {
		r.describeClause(n, clause, f, s.InBody())
	} else {
		describeStatement(n, f)
	}
	if r.options.Statements {
		n.Store = r.store(variables(r.program, f), object.ShowBriefly)
	}
	return n
}

// statementAt returns the innermost statement that the frame is in.
func statementAt(f *machine.Frame) (innermost ir.Statement) {
	if in := f.Instr(); in.Op == ir.Mark {
		return f.Code.Statements[in.N]
	}
	for _, statement := range f.Code.Statements {
		if statement.Start <= f.PC && f.PC < statement.End && statement.Start >= innermost.Start {
			innermost = statement
		}
	}
	return innermost
}

var completions = map[ir.StatementKind]string{ir.BreakStatement: "break", ir.ContinueStatement: "continue", ir.ReturnStatement: "return"}

// isCheck reports whether a statement is an assert, or a call of the harness's invariant.
func isCheck(f *ir.Function, statement ir.Statement) bool {
	return statement.Kind == ir.AssertStatement || prelude.Harness[calleeOf(f, statement)] == "invariant"
}

// calleeOf returns the name that a statement calls, if it starts with that name and ends with the call, or "".
func calleeOf(f *ir.Function, statement ir.Statement) string {
	code := f.Code[statement.Start:statement.End]
	if len(code) == 0 || code[len(code)-1].Op != ir.Call {
		return ""
	}
	callee := code[len(code)-1].A
	if callee >= 0 && int(callee) < len(f.Variables) {
		return f.Variables[callee]
	}
	if load := code[slices.IndexFunc(code, func(in ir.Instr) bool { return in.Op != ir.Mark })]; load.Dst == callee {
		return load.Name
	}
	return ""
}

func describeStatement(n *Node, f *machine.Frame) {
	statement := statementAt(f)
	n.Line, n.Statement, n.Completion = int(statement.Line), statement.Text, completions[statement.Kind]
	n.isCheck = isCheck(f.Code.Function, statement)
}

func (r *Recorder) describeClause(n *Node, clause ir.Clause, f *machine.Frame, inBody bool) {
	keyword := "pre: "
	if slices.ContainsFunc(r.program.Contract.Post, func(post ir.Clause) bool { return post.Code == f.Code.Function }) {
		keyword = "post: "
	}
	n.Line, n.Statement, n.Completion, n.isCheck = max(int(clause.Line), 1), keyword+clause.Text, "", inBody
}

func (r *Recorder) store(variables []machine.Variable, show func(*object.Context, object.Value) string) []Variable {
	store := make([]Variable, len(variables))
	for i, variable := range variables {
		store[i] = Variable{variable.Name, r.reveal(show(r.context, variable.Value))}
	}
	return store
}

func (r *Recorder) reveal(text string) string { return r.evaluator.hidden.reveal(text) }

func (r *Recorder) statement(s *machine.State) {
	if s.InBody() {
		r.advance(s, s.Frame)
	}
}

func (r *Recorder) called(s *machine.State) {
	if _, isClause := r.machine.ClauseOf(s.Frame.Code); isClause && !r.program.ListsExceptions(s.Frame.Code) {
		r.advance(s, s.Frame)
	}
}

// left gives the caller's statement a second node, so that its forks are not taken for the callee's.
func (r *Recorder) left(s *machine.State, f *machine.Frame, result object.Value) {
	if !f.Code.Module.HasUserLines() || !s.InBody() {
		return
	}
	here := positionOf(s)
	here.final.note(r.program, s, f)
	s.Tag = here
	caller := s.UserFrame()
	if result == nil || caller == nil || f.Code.Kind != ir.Def || f.Generator != nil {
		return
	}
	if _, isClause := r.machine.ClauseOf(caller.Code); !isClause && statementAt(caller).Line == 0 {
		return
	}
	if n := r.advance(s, caller); n != nil && r.options.Statements {
		n.Note = f.Code.Name + " has returned " + r.reveal(object.ShowBriefly(r.context, result))
	}
}

// pruned passes over a branch that it has heard of before, as a sibling runs its instruction again.
func (r *Recorder) pruned(s *machine.State, cond *term.Term) {
	at := positionOf(s).at
	for _, known := range at.Children {
		if known.impossible != nil && term.Same(known.impossible, cond) && extends(s.Path, known.path) {
			return
		}
	}
	if r.IsFull() {
		panic(r.Overflow())
	}
	leaf := r.grow(s, Pruned)
	if file, line := s.Position(); file != "" {
		leaf.File, leaf.Line = file, int(line)
	}
	leaf.Store = at.Store
	r.writer.addImpossible(leaf, cond)
}

func extends(path, prefix *incremental.Path) bool {
	for path.Len() > prefix.Len() {
		path = path.Parent()
	}
	return path == prefix
}

package explore

import (
	"context"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/tree"
)

// The execution tree and its parts.
type (
	// ExecutionTree holds every state of a search, as Python over the inputs.
	ExecutionTree = tree.Tree
	// Node is a state, or the end of a path.
	Node = tree.Node
	// Variable is a name and its value, as Python.
	Variable = tree.Variable
	// Input is one concrete input, such as the example of a leaf.
	Input = tree.Example
	// Obligation is a claim that a verdict rests on, in SMT-LIB 2.
	Obligation = tree.Obligation
)

// The statuses of a Node.
const (
	NodeRunning  = tree.Running
	NodeReturned = tree.Returned
	NodeRaised   = tree.Raised
	NodePruned   = tree.Pruned
	NodeCut      = tree.Cut
)

// Tree follows every path, within the bounds, and returns all its states. The result is that of Check
// with all findings, without proofs and without its second search from freshly built objects.
// The tree is nil if the entry point cannot be run.
func Tree(ctx context.Context, target Target, options Options) (result *Result, t *ExecutionTree, err error) {
	return produce(ctx, target, options, func(a *analysis) (*ExecutionTree, error) { return a.grow(toDraw), nil })
}

// Obligations is Tree for the claims that the verdict rests on. It is Verified if they all hold and no path is cut.
func Obligations(ctx context.Context, target Target, options Options) (result *Result, all []Obligation, err error) {
	return produce(ctx, target, options, func(a *analysis) ([]Obligation, error) { return a.grow(toProve).Obligations(), nil })
}

// maxNodes stops a tree that may be endless early, unless the user has bounded it in another way.
func (o Options) maxNodes(statements bool) int {
	const readable, checkable, ample = 500, 2_000, 100_000
	switch {
	case o.MaxNodes > 0:
		return o.MaxNodes
	case o.Unroll != NoBound || o.MaxDepth > 0 || o.MaxPaths > 0:
		return ample
	case statements:
		return readable
	}
	return checkable
}

// purpose is what a tree is grown for.
type purpose uint8

const (
	toDraw  purpose = iota // it has a node for each statement
	toProve                // it keeps only forks, checks and leaves
	toAudit                // likewise, and the program's own failures are no findings
)

// grower is the search.Client that records a tree.
type grower struct {
	checker  *checker
	recorder *tree.Recorder
	use      purpose
}

// Ended implements search.Client.
func (g grower) Ended(s *machine.State) bool {
	g.recorder.Ended(s)
	return g.use == toAudit || g.checker.judge(s)
}

// TakeTurn implements search.Client.
func (g grower) TakeTurn() bool {
	if cut := g.recorder.Overflow(); g.recorder.IsFull() {
		g.checker.search.Stop(cut.Kind, cut.Why)
	}
	return g.checker.search.Halt == nil
}

// grow checks the program while a recorder watches.
func (a *analysis) grow(use purpose) *tree.Tree {
	statements := use == toDraw
	a.options.AllFindings, a.options.Merge, a.options.Prove, a.options.Trials = true, false, false, false
	c := a.newChecker(a.confirm)
	if use != toDraw {
		c.search.Watcher.Restart = nil // the conditions of the leaves do not tell schedules apart
	}
	recorder := tree.NewRecorder(a.ctx, a.program, c.search.Watcher, tree.Options{
		Statements: statements, MaxNodes: a.options.maxNodes(statements), IsFailure: a.isFailure,
	})
	c.conclude(c.search.Run(recorder.Start(a.program.Start(c.search.Watcher)), grower{c, recorder, use}))
	why := "out of time"
	if c.search.Halt != nil && a.ctx.Err() == nil {
		why = c.search.Halt.Cut.Why
	}
	t := recorder.Finish(why)
	counts := map[tree.Status]int{}
	for _, n := range t.Nodes {
		counts[n.Status]++
	}
	a.result.Paths = Paths{Returned: counts[tree.Returned], Raised: counts[tree.Raised], Pruned: counts[tree.Pruned], Cut: counts[tree.Cut]}
	if a.result.Reason == Bound && recorder.IsFull() {
		a.result.Detail, a.result.Advice = recorder.Overflow().Why, "bound the loops with --unroll, or raise --max-nodes"
	}
	return t
}

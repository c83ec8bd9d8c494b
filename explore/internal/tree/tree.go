// Package tree records the symbolic execution tree (King, "Symbolic Execution and Program Testing",
// 1976), and checks it. It also follows one input concolically. It is not API.
//
// A Recorder watches a search. It makes a node wherever a statement is about to run, and a leaf
// wherever a path ends or a branch is pruned. The forks within one statement are flattened: each way
// through it is one child, which carries every condition that was added on the way. Conditions and
// values are written as Python over the inputs when the node is made, as the heap moves on.
//
// The audit trusts none of the search's reasoning. A fresh solver shows from the conditions, as
// they are printed, that the leaves cover the inputs and do not overlap. Then the printed text of
// each leaf is evaluated on sample inputs, and compared with a concrete run.
package tree

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Status says whether a node is a leaf, and of which kind.
type Status string

// The statuses.
const (
	Running  Status = "running"  // no leaf
	Returned Status = "returned" // a normal end
	Raised   Status = "raised"   // an exception, or a broken contract
	Pruned   Status = "pruned"   // no input gets here, or none that the assumptions admit
	Cut      Status = "cut"      // the path was not followed to its end
)

// Variable is a name and its value as a Python expression.
type Variable struct{ Name, Value string }

// Example is one concrete input.
type Example struct {
	Call                   string // empty for a script
	Inputs                 []Variable
	Choices, RandomChoices []string
	// OutsideChoices are the values that were drawn for the world and for unseen code.
	OutsideChoices []string
}

// Node is a state of the program. Its expressions are Python, over the inputs as they were on entry.
type Node struct {
	ID       int // its place in Tree.Nodes
	Parent   *Node
	Children []*Node

	File      string
	Line      int
	Depth     int    // of calls
	Statement string // about to run; empty in a leaf
	// Completion is "break", "continue" or "return" for a statement that leaves its block.
	Completion string
	Condition  string   // what the node adds to its parent's path; empty for nothing
	Path       []string // the conjuncts of the whole path, simplified; each guards those after it
	Store      []Variable
	Status     Status
	// Note says why a path was cut, which clause is broken, or what a call has just returned.
	Note string

	// Of a leaf:
	Value     string
	Exception string   // a class, Precondition or Postcondition
	Failure   bool     // the exception is no deliberate refusal
	Excluded  bool     // it is pruned by an assumption, and so its condition can hold
	Example   *Example // nil if it is infeasible, or the solver found none
	// Inexact is empty, or says why the condition or the value is not all that there is to say.
	Inexact string

	path       *incremental.Path
	conjuncts  []*term.Term // Path as terms
	isCheck    bool         // an assertion, or a clause that must hold
	branches   bool         // more than one state may lead on from here
	impossible *term.Term   // of a pruned branch: what cannot hold on the path
	ending     *ending      // of a leaf that a state has reached
}

// ending is what the audit needs of a leaf.
type ending struct {
	state *machine.State
	model *term.Model // of the example
	// data is the result and the store in the form of object.ShowData; unwritten counts what it lacks.
	data      []Variable
	unwritten int
}

// PathCondition returns the whole path's condition as one expression.
func (n *Node) PathCondition() string {
	if len(n.Path) == 0 {
		return "True"
	}
	return strings.Join(n.Path, " and ")
}

// IsInfeasible reports whether no input at all meets the node's condition.
func (n *Node) IsInfeasible() bool { return n.Status == Pruned && !n.Excluded }

// conds returns the node's path condition as the search had it, less the first so many conjuncts.
func (n *Node) conds(from int) []*term.Term {
	conds := n.path.Conds()[from:]
	if n.impossible != nil {
		conds = append(conds, n.impossible)
	}
	return conds
}

func (n *Node) isApproximate() bool { return n.ending != nil && n.ending.state.Approximated != "" }

// Tree is the execution tree of one entry point.
type Tree struct {
	// Nodes begins with the root, and has each node before its children.
	Nodes []*Node
	// Sources holds the text of each file in which a node lies.
	Sources map[string]string

	program *entry.Program
	machine *machine.Machine
	terms   *term.Table
	// facts are the steps of paths that hold of every input, such as that a dict's keys differ.
	facts []*incremental.Path
}

// Leaves returns the leaves from left to right.
func (t *Tree) Leaves() []*Node {
	return slices.DeleteFunc(slices.Clone(t.Nodes), func(n *Node) bool { return n.Status == Running })
}

func (t *Tree) number(n *Node) {
	n.ID, t.Nodes = len(t.Nodes), append(t.Nodes, n)
	if _, known := t.Sources[n.File]; !known && t.machine.Source(n.File) != nil {
		t.Sources[n.File] = t.machine.Source(n.File).Text
	}
	for _, child := range n.Children {
		t.number(child)
	}
}

func exampleOf(p *entry.Program, input entry.Input) *Example {
	example := &Example{Call: p.CallText(input.Values)}
	example.Choices, example.RandomChoices = input.Choices.Texts(machine.Nondet), input.Choices.Texts(machine.Random)
	example.OutsideChoices = input.Choices.Texts(machine.Outside)
	for at, parameter := range p.Varying() {
		example.Inputs = append(example.Inputs, Variable{parameter.Name, input.Values[at]})
	}
	return example
}

// Input returns the example as the machine takes it.
func (e *Example) Input() entry.Input {
	input := entry.Input{Choices: slices.Concat(
		machine.ChoicesOf(machine.Nondet, e.Choices), machine.ChoicesOf(machine.Random, e.RandomChoices), machine.ChoicesOf(machine.Outside, e.OutsideChoices),
	)}
	for _, variable := range e.Inputs {
		input.Values = append(input.Values, variable.Value)
	}
	return input
}

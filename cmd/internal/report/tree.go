package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"pinaka-go/explore"
)

// Drawing is the execution tree of one entry point. Tree is nil if that cannot be run.
type Drawing struct {
	*explore.Result
	Tree *explore.ExecutionTree
}

// Draw writes trees as json, dot, svg or html, and else as text.
func Draw(w io.Writer, drawings []Drawing, totals *Totals, options Options) error {
	var text string
	switch options.Format {
	case "json":
		return treesAsJSON(w, drawings, totals)
	case "html":
		return treesAsHTML(w, drawings)
	case "svg":
		text = treesAsSVG(drawings)
	case "dot":
		text = treesAsDOT(drawings)
	default:
		text = treesAsText(drawings, options.Colour)
	}
	_, err := io.WriteString(w, text)
	return err
}

// A look is how one kind of node is told from the others, in every format.
type look struct {
	word, meaning string
	tint          style
	ink, paper    string
}

var (
	statementLook = look{"statement", "about to run", plain, "#57606a", "#ffffff"}
	returnedLook  = look{"returned", "a normal end", blue, "#0b5cad", "#dcecff"}
	raisedLook    = look{"raised", "an exception", red, "#b42318", "#ffe3e0"}
	prunedLook    = look{"pruned", "infeasible, or excluded", green, "#1a7336", "#dcf5e3"}
	cutLook       = look{"cut", "not followed to its end", dim, "#57606a", "#e4e6e9"}
	legend        = []look{returnedLook, raisedLook, prunedLook, cutLook}
)

func lookOf(n *explore.Node) look {
	if at := slices.IndexFunc(legend, func(l look) bool { return l.word == string(n.Status) }); at >= 0 {
		return legend[at]
	}
	return statementLook
}

// caption says in words what a node is.
func caption(n *explore.Node) string {
	switch {
	case n.Status == explore.NodeReturned:
		return "returned " + n.Value
	case n.Status == explore.NodeRaised:
		return fmt.Sprintf("raised %s at line %d", n.Exception, n.Line)
	case n.Excluded:
		return "pruned: " + cmp.Or(n.Note, "excluded by an assumption")
	case n.Status == explore.NodePruned:
		return "pruned: infeasible"
	case n.Status == explore.NodeCut:
		return "cut: " + n.Note
	case n.Parent == nil:
		return n.Statement
	}
	return fmt.Sprintf("%d: %s", n.Line, n.Statement)
}

// remarks are what goes with a node's caption: of the store, only what the step to it has changed.
func remarks(n *explore.Node) (lines []string) {
	if n.Status == explore.NodeRunning && n.Note != "" {
		lines = append(lines, n.Note)
	}
	if n.Parent != nil && n.Status != explore.NodePruned {
		lead := "with "
		for _, variable := range n.Store {
			if variable.Name != variable.Value && !slices.Contains(n.Parent.Store, variable) {
				lines, lead = append(lines, lead+variable.Name+" = "+variable.Value), ""
			}
		}
	}
	return lines
}

// leafFacts are the labelled lines under a leaf.
func leafFacts(n *explore.Node) (lines []string) {
	if n.Status != explore.NodeRunning && !n.IsInfeasible() && len(n.Path) > 0 {
		lines = append(lines, "when "+n.PathCondition())
	}
	if n.Example != nil && n.Example.String() != "" {
		lines = append(lines, "e.g. "+n.Example.String())
	}
	if n.Inexact != "" {
		lines = append(lines, "not exact: "+n.Inexact)
	}
	return lines
}

// title names a tree, and tally counts its leaves and says why it is not whole.
func (d Drawing) title() string { return d.File + ": " + Name(d.Function) }

func (d Drawing) tally() string {
	if d.Tree == nil {
		return "no tree: " + d.Detail
	}
	text := Count(len(d.Tree.Nodes), "node") + "; " + pathCounts(d.Paths)
	var reasons []string
	for _, leaf := range d.Tree.Leaves() {
		if leaf.Status == explore.NodeCut && len(reasons) < 3 && !slices.Contains(reasons, leaf.Note) {
			reasons = append(reasons, leaf.Note)
		}
	}
	if len(reasons) > 0 {
		text += " (" + strings.Join(reasons, "; ") + ")"
	}
	return text
}

func (d Drawing) nodes() []*explore.Node {
	if d.Tree == nil {
		return nil
	}
	return d.Tree.Nodes
}

// shorten makes text inert, and at most so many characters long.
func shorten(text string, most int) string {
	runes := []rune(strings.ReplaceAll(Inert(text[:min(len(text), 8*most)]), "\t", " "))
	if len(runes) <= most {
		return string(runes)
	}
	return string(runes[:most-1]) + "…"
}

// boxLines is the text of a node in a picture.
func boxLines(n *explore.Node) []string {
	const widest, mostRemarks = 48, 6
	lines := remarks(n)
	if len(lines) > mostRemarks {
		lines = append(lines[:mostRemarks], "…")
	}
	lines = slices.Concat([]string{caption(n)}, lines, leafFacts(n))
	for i, line := range lines {
		lines[i] = shorten(line, widest)
	}
	return lines
}

func edgeLabel(n *explore.Node) string {
	const widest = 48
	return shorten(n.Condition, widest)
}

func treesAsJSON(w io.Writer, drawings []Drawing, totals *Totals) error {
	writer := New(w, Options{Format: "json"})
	for _, d := range drawings {
		leaves := slices.DeleteFunc(slices.Clone(d.nodes()), func(n *explore.Node) bool { return n.Status == explore.NodeRunning })
		tree := Additions{Nodes: each(d.nodes(), jsonNode), Leaves: each(leaves, jsonLeaf)}
		if err := writer.Add(&Entry{Result: d.Result, Additions: tree}); err != nil {
			return err
		}
	}
	return writer.Finish(totals)
}

func jsonNode(n *explore.Node) Node {
	node := Node{
		ID: n.ID, File: n.File, Line: n.Line, Depth: n.Depth, Statement: n.Statement, Condition: cmp.Or(n.Condition, "True"),
		Store: jsonVariables(n.Store), Status: string(n.Status), Completion: orNull(n.Completion), Note: orNull(n.Note),
	}
	if n.Parent != nil {
		node.Parent = &n.Parent.ID
	}
	return node
}

func jsonLeaf(n *explore.Node) Leaf {
	return Leaf{
		Node: n.ID, Line: n.Line, Condition: n.PathCondition(), Status: string(n.Status),
		Value: orNull(n.Value), Exception: orNull(n.Exception), Failure: n.Failure, Excluded: n.Excluded,
		Note: orNull(n.Note), Inexact: orNull(n.Inexact), Example: jsonExample(n.Example),
	}
}

func jsonExample(e *explore.Input) *Input {
	if e == nil {
		return nil
	}
	return &Input{orNull(e.Call), jsonVariables(e.Inputs), orEmpty(e.Choices), orEmpty(e.RandomChoices), e.OutsideChoices}
}

func jsonVariables(list []explore.Variable) Bindings {
	return each(list, func(v explore.Variable) explore.Binding { return explore.Binding(v) })
}

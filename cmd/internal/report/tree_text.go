package report

import (
	"fmt"
	"strings"

	"pinaka-go/explore"
)

const (
	// deepestFork is how far a tree is indented. A fork below that starts again from the margin, further down.
	deepestFork = 16
	widestText  = 300
)

type outline struct {
	page
	postponed []*explore.Node
}

func treesAsText(drawings []Drawing, colour bool) string {
	o := &outline{page: page{colour: colour}}
	for _, d := range drawings {
		o.line(o.paint(bold, d.title()))
		if d.Tree != nil {
			o.run(d.Tree.Nodes[0], "", "", 0)
		}
		for ; len(o.postponed) > 0; o.postponed = o.postponed[1:] {
			o.line()
			o.line(o.paint(dim, fmt.Sprintf("from node %d:", o.postponed[0].ID)))
			o.fork(o.postponed[0], "", 0)
		}
		o.line(o.paint(plain, d.tally()))
		o.fact("assuming", d.Assumptions...)
		if d.Reason == explore.Bound {
			o.fact("try", d.Advice)
		}
		o.line()
	}
	o.line(strings.Join(each(legend, func(l look) string { return o.paint(l.tint, l.word) + ": " + l.meaning }), "   "))
	return o.String()
}

// run writes nodes one below the other, up to a fork. The first line starts with head, the rest with margin.
func (o *outline) run(n *explore.Node, head, margin string, forks int) {
	for {
		if n.Condition != "" {
			o.line(head, o.paint(yellow, "["+shorten(n.Condition, widestText)+"]"))
			head = margin
		}
		changes := ""
		if lines := remarks(n); len(lines) > 0 {
			changes = o.paint(dim, "    "+shorten(strings.Join(lines, ", "), widestText))
		}
		o.line(head, o.paint(lookOf(n).tint, shorten(caption(n), widestText)), changes)
		if len(n.Children) != 1 {
			break
		}
		n, head = n.Children[0], margin
	}
	for _, fact := range leafFacts(n) {
		o.line(margin, "  ", o.paint(dim, shorten(fact, widestText)))
	}
	if len(n.Children) > 0 && forks == deepestFork {
		o.line(margin, o.paint(dim, fmt.Sprintf("goes on below, from node %d", n.ID)))
		o.postponed = append(o.postponed, n)
		return
	}
	o.fork(n, margin, forks)
}

func (o *outline) fork(n *explore.Node, margin string, forks int) {
	for i, child := range n.Children {
		if i < len(n.Children)-1 {
			o.run(child, margin+"├─ ", margin+"│  ", forks+1)
		} else {
			o.run(child, margin+"└─ ", margin+"   ", forks+1)
		}
	}
}

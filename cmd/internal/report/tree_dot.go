package report

import (
	"fmt"
	"strings"
)

// Graphviz reads escapes such as \N, and HTML's entities, within a quoted label.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)

// dotLabel quotes lines that are inert already, each set flush left.
func dotLabel(lines ...string) string {
	return `"` + strings.Join(each(lines, dotEscapes.Replace), `\l`) + `\l"`
}

func dotBox(name string, l look, lines ...string) string {
	return fmt.Sprintf("    %s [label=%s, color=%q, fillcolor=%q];\n", name, dotLabel(lines...), l.ink, l.paper)
}

func treesAsDOT(drawings []Drawing) string {
	var b strings.Builder
	b.WriteString("digraph tree {\n  graph [fontname=monospace, ordering=out, labeljust=l];\n")
	b.WriteString("  node [fontname=monospace, shape=box, style=\"rounded,filled\"];\n  edge [fontname=monospace];\n")
	for i, d := range drawings {
		fmt.Fprintf(&b, "  subgraph cluster_%d {\n    label=%s;\n", i, dotLabel(Inert(d.title()), Inert(d.tally())))
		for _, n := range d.nodes() {
			b.WriteString(dotBox(fmt.Sprintf("t%dn%d", i, n.ID), lookOf(n), boxLines(n)...))
			if n.Parent != nil {
				// Graphviz leaves no room between a label and the edges beside it.
				fmt.Fprintf(&b, "    t%[1]dn%[2]d -> t%[1]dn%[3]d [label=%[4]s];\n", i, n.Parent.ID, n.ID, dotLabel(" "+edgeLabel(n)+"  "))
			}
		}
		b.WriteString("  }\n")
	}
	b.WriteString("  subgraph cluster_legend {\n    label=legend;\n")
	for _, l := range legend {
		b.WriteString(dotBox(l.word, l, l.word+": "+l.meaning))
	}
	return b.String() + "  }\n}\n"
}

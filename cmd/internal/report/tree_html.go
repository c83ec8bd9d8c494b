package report

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"pinaka-go/explore"
)

var (
	//go:embed page/tree.html
	pageFrame string
	//go:embed page/tree.css
	pageStyle string
	//go:embed page/tree.js
	pageScript string
)

// refusedLook is that of an exception which is no failure.
var refusedLook = look{"refused", "a deliberate raise, which is no failure", plain, "#6639ba", "#f0e6ff"}

// phrasebook numbers the texts of a page, as nodes share most of their paths and stores.
type phrasebook struct {
	texts   []string
	numbers map[string]int
}

func (p *phrasebook) number(text string) int {
	if _, known := p.numbers[text]; !known {
		p.numbers[text], p.texts = len(p.texts), append(p.texts, Inert(text))
	}
	return p.numbers[text]
}

// treesAsHTML puts the trees in the page as JSON, in which every `<` is escaped. The script shows
// them as text nodes alone.
func treesAsHTML(w io.Writer, drawings []Drawing) error {
	book := &phrasebook{numbers: map[string]int{}}
	trees := each(drawings, func(d Drawing) map[string]any {
		sources := map[int][]string{}
		for _, n := range d.nodes() {
			if file := book.number(n.File); sources[file] == nil {
				sources[file] = each(sourceLines(d.Tree.Sources[n.File]), Inert)
			}
		}
		return map[string]any{
			"title": Inert(d.title()), "tally": Inert(d.tally()), "assumptions": each(d.Assumptions, Inert),
			"sources": sources, "nodes": each(d.nodes(), book.node),
		}
	})
	data, err := json.Marshal(map[string]any{
		"trees": trees, "texts": book.texts,
		"legend": each(append(slices.Clone(legend), refusedLook), func(l look) []string { return []string{l.word, l.meaning, l.ink, l.paper} }),
	})
	if err != nil {
		return err
	}
	_, err = strings.NewReplacer("/*style*/", pageStyle, "/*script*/", pageScript, "/*data*/", string(data)).WriteString(w, pageFrame)
	return err
}

func sourceLines(text string) []string {
	return strings.Split(strings.TrimSuffix(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n"), "\n")
}

func (p *phrasebook) node(n *explore.Node) map[string]any {
	node := map[string]any{
		"parent": -1, "file": p.number(n.File), "line": n.Line, "status": n.Status, "look": lookOf(n).word, "caption": p.number(caption(n)),
		"condition": p.number(n.Condition), "remarks": p.number(strings.Join(remarks(n), ", ")),
		"store": each(n.Store, func(v explore.Variable) int { return p.number(v.Name + " = " + v.Value) }),
	}
	if n.Parent != nil {
		node["parent"] = n.Parent.ID
	}
	if n.Parent == nil || n.Condition != "" {
		node["path"] = each(n.Path, p.number)
	}
	if n.Example != nil {
		node["example"] = p.number(n.Example.String())
	}
	if n.Inexact != "" {
		node["inexact"] = p.number(n.Inexact)
	}
	if n.Failure {
		node["failure"] = true
	} else if n.Status == explore.NodeRaised {
		node["look"], node["caption"] = refusedLook.word, p.number(fmt.Sprintf("refused with %s at line %d", n.Exception, n.Line))
	}
	return node
}

package prove

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// Terminates looks for a proof in which each loop and recursion has a ranking, and describes those,
// a sentence for each, in the order of the lines. The error is an *Obstacle.
func Terminates(program *machine.Program, options Options) (*Proof, []string, error) {
	var reasons []reason
	var unranked *Obstacle
	yield := func() bool { return options.Yield == nil || options.Yield() }
	options.Accept = func(proof *Proof) bool {
		reasons = nil
		for _, c := range proof.circuits() {
			r := &ranker{program, c.heads, c.entry, yield}
			ranking, found := r.rank()
			if !found {
				unranked = &Obstacle{File: c.file, Line: c.line, Why: "no ranking function was found for " + c.what}
				return false
			}
			if c.line > 0 && len(ranking) > 0 {
				reasons = union(reasons, []reason{{c.line, r.describe(c, ranking)}})
			}
		}
		return true
	}
	proof, err := Prove(program, options)
	switch {
	case err != nil && unranked != nil:
		return nil, nil, unranked
	case err != nil:
		return nil, nil, err
	case len(reasons) == 0:
		return proof, []string{"no loop or recursion can go on for long"}, nil
	}
	slices.SortStableFunc(reasons, func(a, b reason) int { return int(a.line - b.line) })
	var sentences []string
	for _, r := range reasons {
		sentences = append(sentences, fmt.Sprintf("line %d: %s", r.line, r.text))
	}
	return proof, sentences, nil
}

type reason struct {
	line int32
	text string
}

// circuit is a loop or a recursion that was summarised.
type circuit struct {
	heads  []*Head
	entry  *machine.State
	closed bool
	file   string
	line   int32
	what   string
	// hidden says why it ends, if its measure is nothing that the user's program can read.
	hidden string
	when   string // the measure falls, if not in each iteration
}

func (p *Proof) circuits() (all []circuit) {
	for _, loop := range p.Loops {
		c := circuit{heads: loop.Heads, entry: loop.Entry, closed: loop.closed, what: "the loop", hidden: "the loop uses up an iterator"}
		c.file, c.line = loop.Entry.Position()
		switch written := loop.Code.Loops[loop.Index]; {
		case loop.Code.Module.Library:
			c.what, c.hidden = libraryLoop, libraryLoop+" has a ranking function"
		case written.Iterator != ir.NoReg:
			c.line, c.hidden = written.Line, "the items that the loop has yet to take grow fewer"
		default:
			c.line = written.Line
		}
		all = append(all, c)
	}
	for _, r := range p.Recursions {
		what := "the recursion of " + r.Code.Name
		all = append(all, circuit{
			heads: r.Heads, entry: r.Entry, closed: r.closed, file: r.Code.File, line: r.Code.Line,
			what: what, hidden: what + " has a ranking function", when: " at each call of " + r.Code.Name,
		})
	}
	return all
}

const libraryLoop = "the loop within a builtin"

func (r *ranker) describe(c circuit, ranking []measure) string {
	var texts []string
	floats := false
	for _, m := range ranking {
		text := ""
		for _, h := range r.heads {
			if text == "" && !m[h].IsConst() {
				text = h.Spell(r.program.Machine.Terms, m[h])
			}
			floats = floats || m[h].Sort() == term.Float
		}
		if text == "" || c.what == libraryLoop {
			return c.hidden
		}
		texts = append(texts, text)
	}
	switch tuple := "`(" + strings.Join(texts, ", ") + ")` falls in lexicographic order" + c.when; {
	case len(texts) > 1 && floats:
		return tuple
	case len(texts) > 1:
		return tuple + ", with all negative values counted as one"
	case floats:
		return "`" + texts[0] + "` falls" + c.when + ", and there are finitely many floats"
	}
	return "`" + texts[0] + "` is non-negative and falls" + c.when
}

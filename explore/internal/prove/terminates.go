package prove

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/rank"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// Terminates looks for a proof in which each loop and recursion has a ranking, and describes those,
// a sentence for each, in the order of the lines. The error is an *Obstacle.
func Terminates(program *entry.Program, options Options) (*Proof, []string, error) {
	var reasons []reason
	var unranked *Obstacle
	yield := func() bool { return options.Yield == nil || options.Yield() }
	options.boundsSets = new(bool)
	options.Accept = func(proof *Proof) bool {
		reasons = nil
		for _, c := range proof.circuits() {
			system := c.system(proof)
			ranking, found := rank.Find(proof.terms, proof.solver, system, yield)
			phases := []rank.Phase{{Ranking: ranking}}
			if !found && unranked != nil { // the second attempt's invariants are cheaper, and often enough
				phases, found = rank.FindPhases(proof.terms, proof.solver, system, yield)
			} else if len(ranking) == 0 {
				phases = nil
			}
			if !found {
				*options.boundsSets = *options.boundsSets || slices.ContainsFunc(c.heads, (*Head).hasTable)
				unranked = &Obstacle{File: c.file, Line: c.line, Why: "no ranking function was found for " + c.what}
				return false
			}
			if c.line > 0 && len(phases) > 0 {
				reasons = union(reasons, []reason{{c.line, c.describePhases(proof.terms, system, phases)}})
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
	// when ends the sentence that a measure falls. It is empty for a loop.
	when string
}

func (p *Proof) circuits() (all []circuit) {
	for _, loop := range p.Loops {
		if loop.Code == p.context.Helper("any_calls").(*object.Function).Code {
			continue // it stands for the calls that came before, which have ended
		}
		c := circuit{heads: loop.Heads, entry: loop.Entry, closed: loop.closed, what: "the loop", hidden: "the loop has a ranking function"}
		c.file, c.line = loop.Entry.Position()
		switch written := loop.Code.Loops[loop.Index]; {
		case !loop.Code.Module.HasUserLines():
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

// system states the circuit for package rank, with a location for each head. The count of iterations
// is left out, as it only rises.
func (c circuit) system(p *Proof) rank.System {
	system, locations := rank.System{IsFixed: c.predates}, map[*Head]*rank.Location{}
	for _, h := range c.heads {
		locations[h] = &rank.Location{Invariant: h.Invariant}
		system.Locations = append(system.Locations, locations[h])
	}
	for _, h := range c.heads {
		at, capacities := locations[h], h.capacities(p.terms)
		at.Invariant = slices.Concat(capacities, at.Invariant)
		if len(h.States) > 0 {
			at.Prefix = h.States[0].Path.Len()
		}
		for _, q := range h.Quantities {
			if q.Key != roundsKey {
				at.Variables = append(at.Variables, rank.Variable{Key: q.Key, Symbol: q.Symbol, Hidden: q.Text() == ""})
			}
		}
		for _, edge := range h.Edges {
			path := edge.State.Path
			for _, bound := range capacities {
				path = p.solver.Extend(path, bound)
			}
			at.Edges = append(at.Edges, rank.Edge{To: locations[edge.To], Path: path, Next: edge.Next})
		}
	}
	return system
}

// predates reports whether a symbol is older than the circuit. A later one means something else in each iteration.
func (c circuit) predates(symbol *term.Symbol) bool {
	origin := symbol.Origin
	return origin.Step <= c.entry.Steps && !slices.ContainsFunc(c.heads, func(h *Head) bool { return origin.Summary >= h.serial })
}

// describePhases says why a circuit ends, given a ranking function for each phase of its system.
func (c circuit) describePhases(terms *term.Table, system rank.System, phases []rank.Phase) string {
	var texts []string
	for _, phase := range phases {
		texts = union(texts, []string{c.describe(terms, system, phase)})
	}
	switch {
	case slices.Contains(texts, c.hidden):
		return c.hidden
	case len(texts) == 1:
		return texts[0]
	}
	return c.what + " has phases that cannot alternate for ever: in one, " + strings.Join(texts, "; in another, ")
}

func (c circuit) describe(terms *term.Table, system rank.System, phase rank.Phase) string {
	switch phase.Step {
	case rank.Followed:
		c.when += " as long as another step follows"
	case rank.Double:
		c.when += " over every two steps"
	case rank.Single:
	}
	if phase.Pauses {
		c.when += " but for pauses that cannot last"
	}
	var texts []string
	floats, bounded := false, false
	for _, m := range phase.Ranking {
		text := ""
		for at, h := range c.heads {
			measure := m[system.Locations[at]]
			if text == "" && !measure.IsConst() {
				text = h.Spell(terms, measure)
			}
			floats = floats || measure.Sort() == term.Float
			bounded = bounded || slices.Contains(term.Applications(measure), capacity(terms))
		}
		if text == "" || c.what == libraryLoop {
			return c.hidden
		}
		texts = append(texts, text)
	}
	if bounded {
		c.when += ", where `capacity` is how many different keys the inputs allow"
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

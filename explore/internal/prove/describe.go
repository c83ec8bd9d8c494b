package prove

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Describe says how each loop and recursion was covered, a sentence for each, in the order of the lines.
func (p *Proof) Describe() []string {
	type sentence struct {
		line int32
		text string
	}
	var sentences []sentence
	var told []site
	needed := sync.OnceValue(p.neededFacts)
	for _, loop := range p.Loops {
		if at := (site{loop.Code, loop.Index}); !slices.Contains(told, at) && loop.Code.Module.HasUserLines() {
			told = append(told, at)
			sentences = append(sentences, sentence{loop.Code.Loops[loop.Index].Line, "the loop " + p.keeps(loop.Heads, needed)})
		}
	}
	for _, loop := range p.Loops {
		_, line := loop.Entry.Position()
		if line > 0 && !slices.ContainsFunc(sentences, func(s sentence) bool { return s.line == line }) {
			sentences = append(sentences, sentence{line, "the loop within a builtin is covered by induction"})
		}
	}
	for _, r := range p.Recursions {
		if at := (site{r.Code, callSite}); !slices.Contains(told, at) && r.Code.Module.HasUserLines() {
			told = append(told, at)
			sentences = append(sentences, sentence{r.Code.Line, r.describe()})
		}
	}
	slices.SortStableFunc(sentences, func(a, b sentence) int { return int(a.line - b.line) })
	texts := make([]string, len(sentences))
	for i, s := range sentences {
		texts[i] = fmt.Sprintf("line %d: %s", s.line, s.text)
	}
	if len(texts) == 0 && !p.hasOwnStart {
		return []string{"every path is covered, the loops of builtins by induction"}
	}
	return slices.Compact(texts)
}

func (r *Recursion) describe() string {
	how := "is covered by induction on its calls"
	if r.ByContract {
		how = "meets its contract, given that the calls within it do"
	}
	return fmt.Sprintf("%s %s; %s", r.Code.Name, how, r.depth)
}

// Keeps writes the invariant of the loop in some code, where its first variable is of a class; or
// returns "". Settled gives the facts about what does not vary among the states of one head.
func (p *Proof) Keeps(code *object.Code, class *object.Type, settled func(*machine.State) []string) string {
	const most = 4
	var cases []string
	for _, loop := range p.Loops {
		if loop.Code == code && loop.Entry.Frame.Regs[0].Type() == class {
			if len(loop.Heads) > 0 && !loop.Heads[0].coversEntry {
				cases = union(cases, []string{strings.Join(settled(loop.Entry), " and ")})
			}
			for _, h := range slices.DeleteFunc(slices.Clone(loop.Heads), func(h *Head) bool { return len(h.States) == 0 }) {
				facts := slices.DeleteFunc(append(settled(h.States[0]), p.invariantText(h.withoutCount(p.terms))), func(fact string) bool { return fact == "" })
				if last := len(facts) - 1; last > 0 && strings.Contains(facts[last], " or ") {
					facts[last] = "(" + facts[last] + ")"
				}
				cases = union(cases, []string{strings.Join(facts, " and ")})
			}
		}
	}
	if len(cases) == 0 || len(cases) > most || slices.Contains(cases, "") {
		return ""
	}
	return "`" + strings.Join(cases, "`, or `") + "`"
}

// withoutCount returns the head without the facts that speak of the count of iterations.
func (h *Head) withoutCount(t *term.Table) *Head {
	other := *h
	other.Invariant = slices.DeleteFunc(conjuncts(t.And(h.Invariant...)), func(fact *term.Term) bool {
		return slices.Contains(term.Applications(fact), h.rounds)
	})
	return &other
}

// keeps leaves out the facts that were not needed, where there are enough of them to be worth the time.
func (p *Proof) keeps(heads []*Head, needed func() map[*term.Term]bool) string {
	const short = 80
	var cases []string
	for _, h := range heads {
		cases = union(cases, []string{p.invariantText(h)})
	}
	if len(strings.Join(cases, "")) > short && needed() != nil {
		cases = nil
		for _, h := range heads {
			cases = union(cases, []string{p.invariantText(h.only(p.terms, needed()))})
		}
	}
	if slices.Contains(cases, "") {
		return "is covered by induction, with no invariant over its variables"
	}
	return "keeps `" + strings.Join(cases, "`, or `") + "`"
}

// invariantText writes the facts of a head that a program could state, less those that follow from others.
func (p *Proof) invariantText(h *Head) string {
	t := p.terms
	said, later := h.restated(t, t.And(h.Invariant...)), []*term.Term(nil)
	var always []*term.Term
	for _, fact := range conjuncts(said) {
		if rest, ok := h.afterAnIteration(t, fact); ok {
			later = append(later, conjuncts(rest)...)
		} else {
			always = append(always, fact)
		}
	}
	always = p.essentials(h, always, t.And(h.scopes[0].axioms...))
	if len(later) > 0 {
		started := t.Ge(h.rounds, t.Int(1))
		always = append(always, t.Implies(started, t.And(p.essentials(h, later, t.And(append(always, started)...))...)))
	}
	var texts []string
	if whole := t.And(always...); !whole.IsConst() {
		texts = append(texts, h.Spell(t, whole))
	}
	for _, items := range h.scopes[1:] {
		if text := p.itemsText(h, items); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, " and ")
}

// afterAnIteration returns the rest of a fact of the form "iterations == 0 or ...".
func (h *Head) afterAnIteration(t *term.Table, fact *term.Term) (*term.Term, bool) {
	unstarted := t.Le(h.rounds, t.Int(0))
	if fact.Op() != term.OpOr || len(fact.Args()) != 2 || !slices.Contains(fact.Args(), unstarted) {
		return nil, false
	}
	return fact.Args()[1-slices.Index(fact.Args(), unstarted)], true
}

// restated writes the places of iterators, which a program cannot read, by the count of iterations.
func (h *Head) restated(t *term.Table, of *term.Term) *term.Term {
	equal := map[*term.Term]*term.Term{}
	for _, fact := range joinBounds(t, conjuncts(t.And(slices.Concat(h.Invariant, h.unneeded)...))) {
		for _, q := range h.Quantities {
			if fact.Op() != term.OpEq || q.Text() != "" || q.Symbol.Sort() != term.Int {
				continue
			}
			for _, sign := range []int64{1, -1} {
				solved := t.Add(q.Symbol, t.Scale(term.N(sign), t.Sub(fact.Args()[0], fact.Args()[1])))
				if equal[q.Symbol] == nil && h.Spell(t, solved) != "" {
					equal[q.Symbol] = solved
				}
			}
		}
	}
	return t.Substitute(of, equal)
}

// essentials returns the facts that can be written, and that the others and what is given do not imply.
func (p *Proof) essentials(h *Head, facts []*term.Term, given *term.Term) []*term.Term {
	t, solver := p.terms, p.solver
	facts = slices.DeleteFunc(facts, func(fact *term.Term) bool {
		_, complete := term.PythonExact(fact)
		return !complete || h.Spell(t, fact) == ""
	})
	slices.SortStableFunc(facts, func(a, b *term.Term) int { return a.Size() - b.Size() })
	for at := len(facts) - 1; at >= 0; at-- {
		others := solver.Extend(solver.Root(), t.And(given, t.And(slices.Concat(facts[:at], facts[at+1:])...)))
		if solver.ImpliedLinearly(others, facts[at:at+1])[0] {
			facts = slices.Delete(facts, at, at+1)
		}
	}
	return joinBounds(t, facts)
}

// itemsText writes what is known of each item of a list that a variable holds, or returns "".
func (p *Proof) itemsText(h *Head, items *scope) string {
	t := p.terms
	key, isList := strings.CutSuffix(items.key, itemKey)
	key, isDict := strings.CutSuffix(key, valuesKey)
	list := Quantity{Key: strings.TrimSuffix(key, keysKey)}.Text()
	if !isList || list == "" {
		return ""
	}
	index := shownIndex(t)
	renamed := map[*term.Term]*term.Term{items.given: index}
	if items.entryKey != nil {
		renamed[items.entryKey] = t.Var("key", term.Int)
	}
	for _, q := range items.quantities {
		if name := (Quantity{Key: strings.Replace(q.Key, items.key, "item", 1)}).Text(); name != "" {
			renamed[q.Symbol] = t.Apply(t.Declare(term.Symbol{Name: name, Sort: q.Symbol.Sort(), Range: q.Symbol.Symbol().Range}))
		}
	}
	said := t.And(p.essentials(h, conjuncts(h.restated(t, t.Substitute(t.And(items.facts...), renamed))), t.Bool(true))...)
	if said.IsConst() {
		return ""
	}
	if isDict && slices.Contains(term.Applications(said), index) {
		return ""
	}
	if isDict {
		return fmt.Sprintf("all(%s for key, item in %s.items())", h.Spell(t, said), list)
	}
	if slices.Contains(term.Applications(said), index) {
		return fmt.Sprintf("all(%s for i, item in enumerate(%s))", h.Spell(t, said), list)
	}
	return fmt.Sprintf("all(%s for item in %s)", h.Spell(t, said), list)
}

// shownIndex returns a variable that prints as i, and is no program's.
func shownIndex(t *term.Table) *term.Term {
	return t.Apply(t.Declare(term.Symbol{Name: "an index", Sort: term.Int, Python: func([]string) string { return "i" }}))
}

func conjuncts(t *term.Term) []*term.Term {
	if t.Op() == term.OpAnd {
		return slices.Clone(t.Args())
	}
	return slices.DeleteFunc([]*term.Term{t}, (*term.Term).IsConst)
}

// joinBounds writes two bounds that meet as one equation.
func joinBounds(t *term.Table, facts []*term.Term) []*term.Term {
	joined := slices.Clone(facts)
	for at, fact := range facts {
		form, interval, ok := bound(fact)
		for _, other := range facts {
			if same, opposite, _ := bound(other); ok && same == form {
				if only, meet := interval.Meet(opposite).Only(); meet {
					joined[at] = t.Eq(form, t.Num(only))
				}
			}
		}
	}
	return joined
}

// Spell writes a term over the head's quantities as Python, or returns "" if a program could not.
// An input whose name has come to mean something else is written as in a contract: __old__.n.
func (h *Head) Spell(t *term.Table, of *term.Term) string {
	renamed := map[*term.Term]*term.Term{}
	for _, app := range term.Applications(of) {
		symbol := app.Symbol()
		switch {
		case h.summary.isFunction(symbol):
			if symbol.Python == nil {
				return ""
			}
		case symbol.Origin.Summary > 0:
			if !slices.ContainsFunc(h.Quantities, func(q Quantity) bool { return q.Symbol == app && q.Text() != "" }) {
				return ""
			}
		case app == horizon(t), symbol.Origin.Step > 0, len(app.Args()) > 0 && symbol.Python == nil && symbol.Eval == nil:
			return ""
		case symbol.Origin.Sources == term.Input && slices.ContainsFunc(h.Quantities, func(q Quantity) bool { return q.Text() == symbol.Name }):
			old := "__old__." + symbol.Name
			if symbol.Role == term.InputLength {
				old = strings.Replace(symbol.Name, "(", "(__old__.", 1)
			}
			renamed[app] = t.Var(old, app.Sort())
		}
	}
	return term.Python(t.Expand(of, renamed, func(symbol *term.Symbol, args []*term.Term) *term.Term {
		if symbol.Origin.Sources != term.Input || len(args) != 1 || symbol.Python == nil || !h.isRewritten(symbol) {
			return nil
		}
		old := term.Symbol{Name: "__old__." + symbol.Name, Sort: symbol.Sort, Arity: 1, Python: func(index []string) string { return "__old__." + symbol.Python(index) }}
		return t.Apply(t.Declare(old), args...)
	}))
}

// isRewritten reports whether the items of an input are written like those of a list that the loop changes.
func (h *Head) isRewritten(item *term.Symbol) bool {
	index := []string{"i"}
	return slices.ContainsFunc(h.summary.arrays, func(a *array) bool {
		return a.symbol != nil && a.symbol.Python != nil && a.symbol.Python(index) == item.Python(index)
	})
}

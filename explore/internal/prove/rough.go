package prove

import (
	"slices"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Most code that handles text cannot fail whatever the text is, and a proof of that needs neither the values nor
// to know which paths are feasible. So a rough attempt asks Z3 only about the paths that fail. It joins states,
// knows no more of a joined string than its length, and forgets what would be dear to describe. Where the program
// uses a value that was forgotten, the next attempt forgets less.

// roughness says how an attempt cuts corners.
type roughness struct {
	isRough, joins bool
	hasJoined      bool
}

// lessonsOfRoughness is what one rough attempt leaves for the next.
type lessonsOfRoughness struct {
	// preloaded is the first state, with the standard modules that are imported on the way.
	preloaded *machine.State
	// remembers lists the functions in which nothing is forgotten by choice.
	remembers []*object.Code
}

const (
	mostRoughAttempts = 12
	// deepestRoughPath ends an operation that takes a path for each length, as no branch is shown infeasible.
	deepestRoughPath = 24
)

// proveRoughly tries while each attempt learns something, and last without joins. It returns nil if all fail.
func (p *prover) proveRoughly() *Proof {
	defer func() { p.need = 0 }() // a rough attempt fails for reasons of its own
	p.preloaded = p.program.Start(nil)
	joins := true
	for range mostRoughAttempts {
		a, start := p.newAttempt(quick), p.preloaded
		a.isRough, a.joins = true, joins
		proof, obstacle := a.try()
		if obstacle == nil {
			return proof
		}
		p.Log.Debug("no rough proof", zap.Bool("joins", joins), zap.Int32("line", obstacle.Line), zap.String("why", obstacle.Why))
		switch in := obstacle.forgottenIn; {
		case p.preloaded != start:
		case in != nil && !slices.Contains(p.remembers, in):
			p.remembers = append(p.remembers, in)
		case a.hasJoined && !obstacle.final:
			joins = false
		default:
			return nil
		}
	}
	return nil
}

// preload starts again if some of the states have imported a standard module, as no join can follow its classes.
func (a *attempt) preload(met []task) {
	states := make([]*machine.State, len(met))
	for i, t := range met {
		states[i] = t.State
	}
	if loaded := a.machine.Preloaded(a.preloaded, states); loaded != a.preloaded {
		a.preloaded = loaded
		panic(&Obstacle{Why: "a module is imported on the way"})
	}
}

// forgetsAt returns the user's function that a state is in, or else the harness, if values may be forgotten there.
func (a *attempt) forgetsAt(s *machine.State) *object.Code {
	f := s.Frame
	for f.Parent != nil && !f.Code.Module.HasUserLines() {
		f = f.Parent
	}
	if !a.isRough || slices.Contains(a.remembers, f.Code) {
		return nil
	}
	return f.Code
}

// item generalises the items of a sequence, or forgets them if they have parts. Many are only stored or returned.
func (g *generaliser) item(col column) form {
	hasParts := func(v object.Value) bool {
		_, isText := v.(*object.Str)
		return !isText && !object.IsTimeless(v) && g.context.ScalarTerm(v) == nil
	}
	if g.forgetsIn != nil && col.role == 0 && slices.ContainsFunc(col.values, hasParts) && g.canForget(col) {
		return g.forget(col)
	}
	return g.value(col)
}

// anyText generalises strings to a length and an alphabet, and says no more of their characters.
func (g *generaliser) anyText(col column) form {
	first := col.values[0].(*object.Str)
	if !slices.ContainsFunc(col.values, func(v object.Value) bool { return !isConstantText(v) || !object.Indistinguishable(v, first) }) {
		g.note(col.key, "equal")
		return form{func(*binding) object.Value { return object.StrOfRunes(first.Runes()) }, object.StrType}
	}
	views := make([]object.View, len(col.values))
	for i, s := range col.samples {
		g.machine.Enter(s.state)
		views[i] = g.viewOf(s, col.key, col.values[i])
	}
	alphabet := commonAlphabet(col.values)
	g.note(col.key, len(alphabet), "letters")
	length, label := g.length(col, views), serialLabel(g.serial, col.key+codePointKey)
	return form{func(b *binding) object.Value {
		return b.context.StrOfView(object.NewView(length(b), object.IntType, func(_ *object.Context, i *term.Term) object.Value {
			item := *b
			item.indices = append(slices.Clip(b.indices), i)
			return object.IntOf(item.symbol(label, term.Symbol{Sort: term.Int, Range: codePoints}))
		})).Over(alphabet)
	}, object.StrType}
}

// commonAlphabet returns one that all the strings keep to, or nil. Constants alone get none, or it would grow with each iteration.
func commonAlphabet(texts []object.Value) (alphabet []rune) {
	for _, v := range texts {
		text := v.(*object.Str)
		if text.Alphabet() == nil && (!text.IsConcrete() || len(text.Runes()) > 0) {
			return nil
		}
		alphabet = object.Letters(alphabet, text.Alphabet())
	}
	if !slices.ContainsFunc(texts, func(v object.Value) bool { return !isConstantText(v) }) {
		return nil
	}
	return alphabet
}

// summaries names the helpers that stand for functions of CPython's library in a rough attempt.
var summaries = map[[2]string]string{
	{"urllib.parse", "quote"}:   "summary_of_quote",
	{"urllib.parse", "unquote"}: "summary_of_unquote",
}

// summaryOf returns the helper for a call that has just begun, or "". A helper's own call is left to run.
func (a *attempt) summaryOf(callee *machine.Frame) string {
	if !a.isRough || !callee.Code.Module.IsStandard() || callee.Parent == nil {
		return ""
	}
	helper := summaries[[2]string{callee.Code.Module.Name, callee.Code.QualifiedName}]
	if callee.Parent.Code.Name == helper {
		return ""
	}
	return helper
}

// useSummary has a helper run in place of the call that s has entered, unless the program has changed its module.
func (a *attempt) useSummary(s *machine.State, helper string) {
	a.machine.Enter(s)
	code := s.Frame.Code
	function, ok := code.Module.Get(a.context, code.Name).(*object.Function)
	if ok && function.Code == code && !code.Module.IsPatched(a.context) {
		a.machine.Replace(s, helper, append([]object.Value{function}, s.Frame.Regs[:code.Signature.Count()]...)...)
	}
}

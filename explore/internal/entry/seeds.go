package entry

import (
	"math/rand/v2"
	"slices"
	"unicode"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// A function that parses text refuses nearly every random string before its faults can show. But its
// source often quotes a string that it accepts, in a docstring or a table, and faults lie close to those.
// So a sampled text is often one of those literals, edited a little.

var (
	tripleQuotes = lazyregexp.New(`"""|'''`)
	quotedText   = lazyregexp.New(`"[^"\\\n]{1,64}"|'[^'\\\n]{1,64}'`)
)

// composedSeeds returns what the source of a function does not show as it is: the unprintable characters that it
// writes as escapes, and a text with each pair of a prefix and a suffix for which it tests.
func composedSeeds(def *syntax.FunctionDef) (seeds []syntax.Str) {
	tested := map[string][]syntax.Str{}
	syntax.Inspect(def, func(node syntax.Node) bool {
		if text := textOf(node); len(text) == 1 && text[0] > unicode.MaxASCII && (!unicode.IsPrint(text[0]) || unicode.IsMark(text[0])) {
			seeds = append(seeds, text)
		}
		if call, ok := node.(*syntax.Call); ok && len(call.Args) == 1 && len(textOf(call.Args[0])) > 0 {
			if method, ok := call.Func.(*syntax.Attribute); ok {
				tested[method.Attr] = append(tested[method.Attr], textOf(call.Args[0]))
			}
		}
		return true
	})
	for _, prefix := range tested["startswith"] {
		for _, suffix := range tested["endswith"] {
			seeds = append(seeds, slices.Concat(prefix, syntax.Str{'a'}, suffix))
		}
	}
	return seeds
}

func textOf(node syntax.Node) (text syntax.Str) {
	if constant, ok := node.(*syntax.Constant); ok {
		text, _ = constant.Value.(syntax.Str)
	}
	return text
}

// mutatedLiteral returns a string that the entry point's source quotes, with an edit or two, or "" if it quotes none.
func (p *Program) mutatedLiteral(random *rand.Rand) string {
	if p.quoted == nil && p.def != nil {
		source := tripleQuotes().ReplaceAllString(p.Syntax(p.Main).Text(p.def), "\n") + "\n" + p.Syntax(p.Main).ModuleExamples(p.def)
		p.quoted, p.composed = append([]string{}, quotedText().FindAllString(source, -1)...), composedSeeds(p.def)
	}
	if len(p.composed) > 0 && random.IntN(3) == 0 {
		return literal.Quote(p.composed[random.IntN(len(p.composed))])
	}
	if len(p.quoted) == 0 {
		return ""
	}
	literal := p.quoted[random.IntN(len(p.quoted))]
	if other := p.quoted[random.IntN(len(p.quoted))]; len(other) > len(literal) {
		literal = other // the short ones are mostly separators
	}
	text := []rune(literal[1 : len(literal)-1])
	for range random.IntN(3) {
		text = EditText(random, text, nil)
	}
	return object.Show(p.context, object.StrOfRunes(text))
}

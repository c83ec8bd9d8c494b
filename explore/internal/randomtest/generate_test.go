package randomtest

import (
	"regexp"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// program is what oracle.py makes a function of.
type program struct {
	Seed       int
	Parameters []string
	Body       string
}

var (
	holes = regexp.MustCompile(`<\$?[a-z]+>`)
	words = regexp.MustCompile(`[a-z]+`)
)

type generator struct{ *rapid.T }

// choose is nearly uniform, where rapid's own draws favour the first options.
func (g generator) choose(options []string) string { return options[g.below(len(options))] }

func (g generator) below(n int) int {
	bits := 0
	for range 12 {
		if bits *= 2; rapid.Bool().Draw(g.T, "bit") {
			bits++
		}
	}
	return bits % n
}

func (g generator) fill(template string, depth, nesting int) string {
	return holes.ReplaceAllStringFunc(template, func(hole string) string {
		switch kind := strings.Trim(hole, "<$>"); {
		case hole[1] == '$':
			return g.choose(variables[kind])
		case kind == "block":
			return strings.ReplaceAll("\n"+g.block(1+g.below(2), nesting-1), "\n", "\n    ")
		case kind == "small":
			return "(" + g.expression("int", depth-1) + " % 4)"
		default:
			return g.expression(kind, depth-1)
		}
	})
}

func (g generator) expression(kind string, depth int) string {
	switch n := g.below(8); {
	case depth > 0 && n < 5:
		return g.fill(g.choose(expressions[kind]), depth, 0)
	case g.below(4) == 0:
		return g.choose(constants[kind])
	}
	return g.choose(variables[kind])
}

func (g generator) block(statements, nesting int) string {
	lines := make([]string, statements)
	for i := range lines {
		templates := simpleStatements
		if nesting > 0 && g.below(5) < 2 {
			templates = compoundStatements
		}
		lines[i] = g.fill(g.choose(templates), 2+g.below(2), nesting)
	}
	return strings.Join(lines, "\n")
}

var programs = rapid.Custom(func(t *rapid.T) program {
	g := generator{t}
	p := program{Body: g.block(1+g.below(4), 2)}
	used := words.FindAllString(p.Body, -1)
	for range 40 {
		if name := g.choose(parameters); len(p.Parameters) < 3 && slices.Contains(used, name) && !slices.Contains(p.Parameters, name) {
			p.Parameters = append(p.Parameters, name)
		}
	}
	return p
})

package project

import (
	"slices"
	"strings"
	"sync"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// Ignores knows the lines that carry a `# pinaka: ignore` comment. The zero value is ready, and safe for concurrent use.
type Ignores struct {
	mu    sync.Mutex
	lines map[string][]int // by file
}

// Add reads the comments of a loaded module.
func (g *Ignores) Add(m *frontend.Module) { g.record(m.File, markedLines(m)) }

func (g *Ignores) record(file string, lines []int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.lines == nil {
		g.lines = map[string][]int{}
	}
	g.lines[file] = lines
}

// Line tells whether a line is marked. A file that was not added, being an imported one, is read on first need.
func (g *Ignores) Line(file string, line int) bool {
	g.mu.Lock()
	lines, known := g.lines[file]
	g.mu.Unlock()
	if !known {
		if m, err := frontend.Load(file); err == nil {
			lines = markedLines(m)
		}
		g.record(file, lines)
	}
	return slices.Contains(lines, line)
}

// Def tells whether a function's decorators or signature are marked.
func (g *Ignores) Def(m *frontend.Module, def *syntax.FunctionDef) bool {
	for line := syntax.FirstLine(def); line <= max(int(def.Line), syntax.FirstLine(def.Body[0])-1); line++ {
		if g.Line(m.File, line) && !strings.HasPrefix(strings.TrimSpace(m.Line(line)), "#") {
			return true
		}
	}
	return false
}

func markedLines(m *frontend.Module) []int {
	if !strings.Contains(m.Text, "pinaka:") {
		return nil
	}
	literals := stringSpans(m.Syntax)
	var lines []int
	number, offset := 0, 0
	for line := range strings.Lines(m.Text) {
		number++
		for column, r := range line {
			holds := func(s syntax.Span) bool { return int(s.Start) <= offset+column && offset+column < int(s.End) }
			if r == '#' && isMark(line[column+1:]) && !slices.ContainsFunc(literals, holds) {
				lines = append(lines, number)
			}
		}
		offset += len(line)
	}
	return lines
}

// isMark tells whether a comment's text starts with the words `pinaka: ignore`.
func isMark(comment string) bool {
	rest, found := strings.CutPrefix(strings.TrimSpace(comment), "pinaka:")
	words := strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" \t#,;:(", r) })
	return found && len(words) > 0 && words[0] == "ignore"
}

func stringSpans(module *syntax.Module) []syntax.Span {
	var spans []syntax.Span
	syntax.Inspect(module, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.Constant, *syntax.JoinedStr:
			spans = append(spans, node.Pos())
			return false
		}
		return true
	})
	return spans
}

package report

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"pinaka-go/explore"
)

// jsonSchedule puts a turn that runs no line of the user's at the finding's own.
func jsonSchedule(f explore.Finding) []Switch {
	return each(f.Schedule, func(t explore.Turn) Switch {
		return Switch{t.Thread, cmp.Or(t.File, f.File), cmp.Or(t.Line, f.Line)}
	})
}

// schedule writes the lines that the threads run, from the top down, with a column for each thread.
func (p *page) schedule(turns []explore.Turn) {
	const mostTurns, widest, gap = 40, 44, 2
	turns = slices.DeleteFunc(slices.Clone(turns), func(t explore.Turn) bool { return len(t.Lines) == 0 })
	if len(turns) == 0 {
		return
	}
	p.line("  ", p.paint(dim, "schedule:"))
	if earlier := len(turns) - mostTurns; earlier > 0 {
		p.line("    ", p.paint(dim, Count(earlier, "earlier turn")+", which --format json lists"))
		turns = turns[earlier:]
	}
	type cell struct {
		column int
		text   string
	}
	var threads, widths []int
	var names []string
	var cells []cell
	add := func(column int, text string) {
		if letters := []rune(text); len(letters) > widest {
			text = string(letters[:widest-3]) + "..."
		}
		cells, widths[column] = append(cells, cell{column, text}), max(widths[column], utf8.RuneCountInString(text))
	}
	for _, turn := range turns {
		if !slices.Contains(threads, turn.Number) {
			threads, names, widths = append(threads, turn.Number), append(names, turn.Thread), append(widths, utf8.RuneCountInString(turn.Thread))
		}
		column := slices.Index(threads, turn.Number)
		if turn.Omitted > 0 {
			add(column, "("+Count(turn.Omitted, "line")+")")
		}
		for _, line := range turn.Lines {
			where := fmt.Sprint(line.Line)
			if line.File != turns[0].File {
				where = filepath.Base(line.File) + ":" + where
			}
			add(column, where+" "+strings.TrimSpace(line.Source))
		}
	}
	indents, heading := []int{0}, ""
	for column, name := range names {
		heading += fmt.Sprintf("%-*s", widths[column]+gap, name)
		indents = append(indents, indents[column]+widths[column]+gap)
	}
	p.line("    ", p.paint(dim, strings.TrimRight(heading, " ")))
	for _, c := range cells {
		p.line("    ", strings.Repeat(" ", indents[c.column]), p.paint(plain, c.text))
	}
}

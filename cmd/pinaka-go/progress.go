package main

import (
	"fmt"
	"strings"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/report"
)

// progress is a bar on the last line of a terminal. With no width it shows nothing.
type progress struct {
	say          func(string)
	width, total int
}

func (in *invocation) newProgress(total int) progress {
	if total < 2 || in.verbose {
		return progress{}
	}
	return progress{in.say, terminalWidth(in.stderr), total}
}

// show names the entry point that the report is waiting for.
func (p progress) show(done int, awaited *batch.Task) {
	if p.width == 0 {
		return
	}
	const cells = 24
	full := cells * done / p.total
	line := []rune(report.Inert(fmt.Sprintf("[%s%s] %d/%d %s %s", strings.Repeat("#", full), strings.Repeat(".", cells-full),
		done, p.total, awaited.File, awaited.Function)))
	p.say(string(line[:min(len(line), p.width-1)]))
}

func (p progress) clear() {
	if p.width > 0 {
		p.say("\r\x1b[K")
	}
}

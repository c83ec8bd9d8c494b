package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"pinaka-go/cmd/internal/report"
)

const peerName = "CrossHair"

// A table's first row is its header. Its first `labels` columns hold words, and the rest numbers.
type table struct {
	title  string
	labels int
	rows   [][]string
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

func (r *results) document(markdown bool) string {
	text := r.heading + "\n" + r.runs().format(markdown)
	if len(r.configs) > 1 {
		text += r.means().format(markdown)
	}
	if growth := r.growth(); len(growth.rows) > 1 {
		text += growth.format(markdown)
	}
	if r.python != nil {
		text += r.againstPython().format(markdown)
	}
	if r.peer != nil {
		text += r.againstPeer().format(markdown)
	}
	return text
}

func (r *results) runs() *table {
	t := &table{title: "Each run", labels: 3}
	t.add("program", "configuration", "verdict", "seconds", "solver calls", "solvers made", "paths", "peak MB")
	for i, p := range r.programs {
		for j, s := range r.ours[i] {
			t.add(p.name, r.configs[j].String(), p.verdict(s), seconds(s.seconds),
				strconv.Itoa(s.solverCalls), strconv.Itoa(s.solvers), strconv.Itoa(s.paths), megabytes(s))
		}
		if r.peer != nil {
			t.add(p.name, peerName, p.verdict(r.peer[i]), seconds(r.peer[i].seconds), "-", "-", "-", megabytes(r.peer[i]))
		}
	}
	return t
}

// means compares each configuration with the first, and with the first mode on the same queries.
func (r *results) means() *table {
	t := &table{title: "Time as a multiple, by geometric mean over the programs that both sides decide", labels: 1}
	t.add("configuration", "decided", "of "+r.configs[0].String(), "of the same in "+r.configs[0].mode+" mode")
	for j, c := range r.configs {
		decided := 0
		for i, p := range r.programs {
			if p.decides(r.ours[i][j]) {
				decided++
			}
		}
		sibling := c
		sibling.mode = r.configs[0].mode
		t.add(c.String(), fmt.Sprintf("%d/%d", decided, len(r.programs)), r.multiple(j, 0), r.multiple(j, slices.Index(r.configs, sibling)))
	}
	return t
}

func (r *results) multiple(config, base int) string {
	var ratios []float64
	for i, p := range r.programs {
		if this, that := r.ours[i][config], r.ours[i][base]; p.decides(this) && p.decides(that) {
			ratios = append(ratios, this.seconds/that.seconds)
		}
	}
	return geometricMean(ratios)
}

// againstPeer takes the time that the peer spent on a program that it left undecided as a lower bound.
func (r *results) againstPeer() *table {
	t := &table{title: fmt.Sprintf("pinaka-go (%s) against %s", r.configs[0], peerName), labels: 1}
	t.add("program", "pinaka-go", peerName, "times faster")
	var exact, bounded []float64
	for i, p := range r.programs {
		ours, theirs, cell := r.ours[i][0], r.peer[i], "-"
		switch ratio := theirs.seconds / ours.seconds; {
		case p.decides(ours) && p.decides(theirs):
			exact, cell = append(exact, ratio), times(ratio)
		case p.decides(ours) && theirs.verdict == "unknown":
			bounded, cell = append(bounded, ratio), "over "+times(ratio)
		}
		t.add(p.name, p.timing(ours), p.timing(theirs), cell)
	}
	t.add(fmt.Sprintf("geometric mean of the %d that both decide", len(exact)), "", "", geometricMean(exact))
	if len(bounded) > 0 {
		t.add(fmt.Sprintf("with the %d that only pinaka-go decides", len(bounded)), "", "", "over "+geometricMean(append(exact, bounded...)))
	}
	return t
}

func (r *results) againstPython() *table {
	t := &table{title: "Concrete code against CPython", labels: 1}
	t.add("program", "pinaka-go", "CPython", "times as long")
	var ratios []float64
	for i, p := range r.programs {
		ours, theirs, cell := r.ours[i][0], r.python[i], "-"
		if ratio := ours.seconds / theirs.seconds; p.decides(ours) && theirs.verdict == "" {
			ratios, cell = append(ratios, ratio), times(ratio)
		}
		t.add(p.name, p.timing(ours), seconds(theirs.seconds), cell)
	}
	t.add("geometric mean", "", "", geometricMean(ratios))
	return t
}

// growth compares each program NAME_SIZE with the one of the same name before it.
func (r *results) growth() *table {
	t := &table{title: "Growth", labels: 2}
	t.add("from", "to", "times the size", "times the time")
	for i := 1; i < len(r.programs); i++ {
		small, large := r.programs[i-1], r.programs[i]
		family, from := small.size()
		if other, to := large.size(); other == family && from > 0 && to > 0 && small.decides(r.ours[i-1][0]) && large.decides(r.ours[i][0]) {
			t.add(small.name, large.name, times(to/from), fmt.Sprintf("%.1f", r.ours[i][0].seconds/r.ours[i-1][0].seconds))
		}
	}
	return t
}

// size splits a name that ends in a number. The size of any other is 0.
func (p program) size() (family string, size float64) {
	at := strings.LastIndex(p.name, "_") + 1
	n, _ := strconv.Atoi(p.name[at:])
	return p.name[:at], float64(n)
}

func (p program) verdict(s sample) string {
	if p.contradicts(s) {
		return s.verdict + " (WRONG)"
	}
	return s.verdict
}

func (p program) timing(s sample) string {
	if p.decides(s) {
		return seconds(s.seconds)
	}
	return p.verdict(s) + " at " + seconds(s.seconds)
}

func geometricMean(ratios []float64) string {
	if len(ratios) == 0 {
		return "-"
	}
	sum := 0.0
	for _, ratio := range ratios {
		sum += math.Log(ratio)
	}
	return times(math.Exp(sum / float64(len(ratios))))
}

func times(ratio float64) string {
	if ratio >= 10 {
		return fmt.Sprintf("%.0f", ratio)
	}
	return fmt.Sprintf("%.2f", ratio)
}

func seconds(s float64) string  { return fmt.Sprintf("%.3f", s) }
func megabytes(s sample) string { return strconv.FormatInt(s.peakBytes>>20, 10) }

func (t *table) format(markdown bool) string {
	widths := make([]int, len(t.rows[0]))
	for _, row := range t.rows {
		for i := range row {
			if row[i] = report.Inert(row[i]); markdown {
				row[i] = strings.NewReplacer("|", `\|`, "<", `\<`, "[", `\[`, `\`, `\\`).Replace(row[i])
			}
			widths[i] = max(widths[i], utf8.RuneCountInString(row[i]), len("--:"))
		}
	}
	rule := make([]string, len(widths))
	for i, width := range widths {
		if rule[i] = strings.Repeat("-", width); markdown && i >= t.labels {
			rule[i] = rule[i][1:] + ":"
		}
	}
	text, left, between, right := "\n"+t.title+"\n\n", "", "  ", "\n"
	if markdown {
		text, left, between, right = "\n### "+t.title+"\n\n", "| ", " | ", " |\n"
	}
	for _, row := range slices.Insert(t.rows, 1, rule) {
		cells := make([]string, len(row))
		for i, width := range widths {
			if i < t.labels {
				width = -width
			}
			cells[i] = fmt.Sprintf("%*s", width, row[i])
		}
		text += left + strings.Join(cells, between) + right
	}
	return text
}

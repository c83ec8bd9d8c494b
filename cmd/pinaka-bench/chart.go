package main

import (
	"fmt"
	"html"
	"math"
	"strings"

	"pinaka-go/cmd/internal/report"
)

// The chart's measures, in pixels.
const (
	chartWidth = 860
	plotLeft   = 150
	plotWidth  = 670
	plotTop    = 70
	rowHeight  = 34
)

// A series is one tool or configuration, with a sample for each program.
type series struct {
	name    string
	samples []sample
}

// series picks what the chart shows: the first configuration, each mode without presolving, and the peer.
func (r *results) series() []series {
	var list []series
	for j, c := range r.configs {
		if j == 0 || c.strategy == r.configs[0].strategy && !c.presolve && !c.merge {
			column := make([]sample, len(r.programs))
			for i := range column {
				column[i] = r.ours[i][j]
			}
			list = append(list, series{c.String(), column})
		}
	}
	if r.peer != nil {
		list = append(list, series{peerName, r.peer})
	}
	return list
}

// chart draws a row of dots for each program, on a logarithmic axis of seconds.
func (r *results) chart() string {
	// These stay distinct under the common kinds of colour blindness.
	colours := []string{"#0072b2", "#009e73", "#e69f00", "#cc79a7", "#333333"}
	all := r.series()
	low, high := decades(all)
	x := func(seconds float64) float64 { return plotLeft + plotWidth*(math.Log10(seconds)-low)/(high-low) }
	bottom := plotTop + rowHeight*len(r.programs)

	var b strings.Builder
	label := func(x float64, y int, anchor, text string) {
		fmt.Fprintf(&b, `<text x="%.1f" y="%d" text-anchor="%s">%s</text>`+"\n", x, y, anchor, html.EscapeString(report.Inert(text)))
	}
	dot := func(x float64, y int, fill, stroke string) {
		fmt.Fprintf(&b, `<circle cx="%.1f" cy="%d" r="4.5" fill="%s" stroke="%s" stroke-width="1.5"/>`+"\n", x, y, fill, stroke)
	}
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[2]d" width="%[1]d" height="%[2]d" font-family="sans-serif" font-size="12">`+
		"\n"+`<rect width="100%%" height="100%%" fill="white"/>`+"\n", chartWidth, bottom+36)
	label(14, 22, "start", "Seconds for the whole process, on a logarithmic scale. Left is faster; a hollow dot is a run without the expected verdict.")
	for i, p := range r.programs {
		if i%2 == 0 {
			fmt.Fprintf(&b, `<rect y="%d" width="100%%" height="%d" fill="#f4f4f4"/>`+"\n", plotTop+rowHeight*i, rowHeight)
		}
		label(plotLeft-14, plotTop+rowHeight*i+rowHeight/2+4, "end", p.name)
	}
	for decade := low; decade <= high; decade++ {
		tick := math.Pow10(int(decade))
		fmt.Fprintf(&b, `<path d="M%.1f %dV%d" stroke="#cccccc"/>`+"\n", x(tick), plotTop, bottom)
		label(x(tick), bottom+18, "middle", fmt.Sprintf("%g s", tick))
	}
	legend := 20.0
	for k, s := range all {
		colour := colours[k%len(colours)]
		dot(legend, 46, colour, colour)
		label(legend+10, 50, "start", s.name)
		legend += 34 + 6.5*float64(len(s.name))
		for i, p := range r.programs {
			fill := colour
			if !p.decides(s.samples[i]) {
				fill = "white"
			}
			// Each series has its own height in the row, so that equal times do not hide one another.
			dot(x(max(s.samples[i].seconds, shortest)), plotTop+rowHeight*i+rowHeight*(k+1)/(len(all)+1), fill, colour)
		}
	}
	return b.String() + "</svg>\n"
}

// shortest is the least time that the axis shows, in seconds.
const shortest = 0.001

// decades returns the powers of ten between which all the times lie.
func decades(all []series) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, s := range all {
		for _, each := range s.samples {
			power := math.Floor(math.Log10(max(each.seconds, shortest)))
			low, high = min(low, power), max(high, power+1)
		}
	}
	return low, high
}

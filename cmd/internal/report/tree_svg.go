package report

import (
	"fmt"
	"strings"

	svg "github.com/ajstarks/svgo"
)

const conditionInk = "#8a4b00"

// treesAsSVG draws the trees one below the other, under the legend. The library escapes all text.
func treesAsSVG(drawings []Drawing) string {
	var body, whole strings.Builder
	canvas := svg.New(&body)
	width, y := drawLegend(canvas), gap+lineHeight+padding
	for _, d := range drawings {
		y += gap
		for i, line := range []string{Inert(d.title()), Inert(d.tally())} {
			y += lineHeight
			canvas.Text(gap, y, line, []string{"font-weight:bold", "fill:" + cutLook.ink}[i])
			width = max(width, textWidth(line))
		}
		boxes, treeWidth, treeHeight := layOut(d.nodes())
		canvas.Translate(gap, y+gap)
		for _, b := range boxes {
			if parent := b.node.Parent; parent != nil {
				drawEdge(canvas, boxes[parent.ID], b)
			}
			drawBox(canvas, b, lookOf(b.node))
		}
		canvas.Gend()
		width, y = max(width, treeWidth), y+gap+treeHeight
	}
	width, y = width+2*gap, y+gap
	page := svg.New(&whole)
	page.Startview(width, y, 0, 0, width, y)
	page.Rect(0, 0, width, y, "fill:white")
	page.Gstyle(fmt.Sprintf("font-family:monospace;font-size:%dpx;white-space:pre", fontSize))
	whole.WriteString(body.String())
	page.Gend()
	page.End()
	return whole.String()
}

func drawLegend(canvas *svg.SVG) (width int) {
	for _, l := range legend {
		line := l.word + ": " + l.meaning
		b := box{lines: []string{line}, width: textWidth(line) + 2*padding, height: lineHeight + padding, top: gap}
		b.centre, width = gap+width+b.width/2, width+b.width+padding
		drawBox(canvas, b, l)
	}
	return width
}

func drawBox(canvas *svg.SVG, b box, l look) {
	const rounding, descent = 5, 1
	left := b.centre - b.width/2
	canvas.Roundrect(left, b.top, b.width, b.height, rounding, rounding, "fill:"+l.paper+";stroke:"+l.ink)
	for i, line := range b.lines {
		paint := "fill:" + statementLook.ink
		if i == 0 && l == statementLook {
			paint = "fill:black"
		} else if i == 0 {
			paint = "font-weight:bold;fill:" + l.ink
		}
		canvas.Text(left+padding, b.top+(i+1)*lineHeight-descent, line, paint)
	}
}

// drawEdge goes down, across and down again, so that it crosses no box. The condition breaks the last leg.
func drawEdge(canvas *svg.SVG, from, to box) {
	stroke := "fill:none;stroke:" + statementLook.ink
	across, end := to.top-gap-lineHeight-padding, to.top
	if to.label != "" {
		end -= lineHeight + padding
		canvas.Text(to.centre, to.top-padding-3, to.label, "text-anchor:middle;fill:"+conditionInk)
		canvas.Line(to.centre, to.top-padding+2, to.centre, to.top, stroke)
	}
	start := from.top + from.height
	across = max(across, start)
	canvas.Polyline([]int{from.centre, from.centre, to.centre, to.centre}, []int{start, across, across, end}, stroke)
}

package report

import (
	"math"

	"golang.org/x/text/width"

	"pinaka-go/explore"
)

// The measures of a picture, in pixels. A character of the monospaced font is at most charWidth wide.
const (
	fontSize   = 13
	charWidth  = 8
	lineHeight = 17
	padding    = 8
	gap        = 16 // between neighbours, and between a box and the next
)

// box is a node in a picture. Its condition stands above it, within its slot.
type box struct {
	node          *explore.Node
	lines         []string
	label         string
	width, height int
	centre, top   int
}

func textWidth(text string) (pixels int) {
	for _, r := range text {
		pixels += charWidth
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			pixels += charWidth
		}
	}
	return pixels
}

// contour is the left and the right edge of a subtree at each level, deepest first, less the offset.
type contour struct {
	left, right []int
	offset      int
}

// layOut places a tree in Reingold and Tilford's manner: each subtree is pushed against those to its
// left until their contours touch, and a parent is centred over its children. Boxes come in the
// order of the nodes.
func layOut(nodes []*explore.Node) (boxes []box, width, height int) {
	boxes = make([]box, len(nodes))
	contours := make([]contour, len(nodes))
	for id := len(nodes) - 1; id >= 0; id-- {
		b := &boxes[id]
		*b = box{node: nodes[id], lines: boxLines(nodes[id]), label: edgeLabel(nodes[id])}
		for _, line := range b.lines {
			b.width = max(b.width, textWidth(line)+2*padding)
		}
		b.height = len(b.lines)*lineHeight + padding
		c := arrange(b.node.Children, boxes, contours)
		half := max(b.width, textWidth(b.label)) / 2
		c.left, c.right = append(c.left, -half-c.offset), append(c.right, half-c.offset)
		contours[id] = c
	}
	if len(nodes) == 0 {
		return nil, 0, 0
	}
	whole, leftmost, rightmost := contours[0], math.MaxInt, math.MinInt
	for level := range whole.left {
		leftmost, rightmost = min(leftmost, whole.left[level]+whole.offset), max(rightmost, whole.right[level]+whole.offset)
	}
	boxes[0].centre = -leftmost
	return boxes, rightmost - leftmost, settle(boxes, len(whole.left))
}

// arrange sets each child's centre, relative to the parent's, and returns their joint contour.
func arrange(children []*explore.Node, boxes []box, contours []contour) contour {
	if len(children) == 0 {
		return contour{}
	}
	all, shift := contours[children[0].ID], 0
	for _, child := range children[1:] {
		next := contours[child.ID]
		common := min(len(all.left), len(next.left))
		shift = math.MinInt
		for up := 1; up <= common; up++ {
			shift = max(shift, all.right[len(all.right)-up]+all.offset+gap-next.left[len(next.left)-up]-next.offset)
		}
		boxes[child.ID].centre, next.offset = shift, next.offset+shift
		if len(next.left) > len(all.left) {
			graft(next.left, all.left, all.offset-next.offset)
			all = next
		} else {
			graft(all.right, next.right, next.offset-all.offset)
		}
	}
	for _, child := range children {
		boxes[child.ID].centre -= shift / 2
	}
	all.offset -= shift / 2
	return all
}

// graft replaces the upper levels of an edge.
func graft(edge, upper []int, shift int) {
	for level, x := range upper {
		edge[len(edge)-len(upper)+level] = x + shift
	}
}

// settle makes the centres absolute, gives each level its top, and returns the height of the whole.
func settle(boxes []box, levels int) (height int) {
	levelOf, tallest, headroom := make([]int, len(boxes)), make([]int, levels), make([]int, levels)
	for id := range boxes {
		b := &boxes[id]
		if parent := b.node.Parent; parent != nil {
			b.centre, levelOf[id] = b.centre+boxes[parent.ID].centre, levelOf[parent.ID]+1
			room := gap
			if b.label != "" || len(parent.Children) > 1 {
				room = 2*gap + lineHeight + padding
			}
			headroom[levelOf[id]] = max(headroom[levelOf[id]], room)
		}
		tallest[levelOf[id]] = max(tallest[levelOf[id]], b.height)
	}
	tops := make([]int, levels)
	for level := range tops {
		tops[level] = height + headroom[level]
		height = tops[level] + tallest[level]
	}
	for id := range boxes {
		boxes[id].top = tops[levelOf[id]]
	}
	return height
}

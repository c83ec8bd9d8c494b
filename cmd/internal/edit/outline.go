package edit

import (
	"crypto/sha256"
	"fmt"
	"io"
	"slices"

	"pinaka-go/frontend/syntax"
)

// Outline is a file as the bodies of its functions and the skeleton around them: its imports, variables,
// classes, signatures and docstrings.
type Outline struct {
	Skeleton string // a digest
	Bodies   []Body
}

// Body is that of a function or a method, with all that is nested in it.
type Body struct {
	Def, First, Last int // lines
	Digest           string
	Names            []string // the variables and attributes that it mentions
}

// Outline takes a source apart.
func (s *Source) Outline() *Outline {
	o, skeleton, done := &Outline{}, sha256.New(), 0
	syntax.Inspect(s.Tree, func(node syntax.Node) bool {
		def, isDef := node.(*syntax.FunctionDef)
		if !isDef {
			_, isExpression := node.(syntax.Expr)
			return !isExpression
		}
		first := def.Body[0].Pos()
		body := Body{Def: int(def.Line), First: int(first.Line), Last: int(def.EndLine), Names: namesIn(def.Body)}
		start, end := int(first.Start), endOfLine(s.Text, int(def.End))
		if statement, ok := def.Body[0].(*syntax.ExprStmt); ok {
			if _, isDocstring := statement.Value.(*syntax.Constant); isDocstring {
				start, body.First = int(first.End), int(first.EndLine)
			}
		}
		body.Digest = fmt.Sprintf("%.12x", sha256.Sum256([]byte(s.Text[start:end])))
		_, _ = io.WriteString(skeleton, s.Text[done:start]+"\x00") // A hash takes all.
		o.Bodies, done = append(o.Bodies, body), end
		return false
	})
	_, _ = io.WriteString(skeleton, s.Text[done:])
	o.Skeleton = fmt.Sprintf("%x", skeleton.Sum(nil))
	return o
}

func namesIn(body []syntax.Stmt) (names []string) {
	for _, statement := range body {
		syntax.Inspect(statement, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *syntax.Name:
				names = append(names, n.ID)
			case *syntax.Attribute:
				names = append(names, n.Attr)
			}
			return true
		})
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Local is an edit that has changed nothing but the bodies of some functions.
type Local struct{ old, changed *Outline }

// LocalEdit compares two versions of a file, and reports false if their skeletons differ.
func LocalEdit(old, changed *Outline) (Local, bool) {
	return Local{old, changed}, old.Skeleton == changed.Skeleton && len(old.Bodies) == len(changed.Bodies)
}

// Touches reports whether an edited function holds one of the old lines, or in either version mentions the name.
func (e Local) Touches(lines []int, name string) bool {
	for i, old := range e.old.Bodies {
		changed := e.changed.Bodies[i]
		holds := func(line int) bool { return old.Def <= line && line <= old.Last }
		if old.Digest != changed.Digest && (slices.ContainsFunc(lines, holds) || slices.Contains(old.Names, name) || slices.Contains(changed.Names, name)) {
			return true
		}
	}
	return false
}

// Move returns the new number of an old line.
func (e Local) Move(line int) int {
	for i, old := range slices.Backward(e.old.Bodies) {
		if line > old.Last {
			return line + e.changed.Bodies[i].Last - old.Last
		}
	}
	return line
}

package edit

import (
	"slices"

	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// Local is an edit within the bodies of some functions. It has left the rest of the file as it was: the imports,
// variables, classes, signatures and docstrings. Nor has it changed what the bodies show of objects: the types of
// their fields, and the ways in which those are written.
type Local struct {
	// IsShallow says that the bodies also name and call all that they did, and in the same ways. The edit is then one
	// of their branches, operators, numbers and local variables.
	IsShallow bool

	functions []function
}

// function is the two versions of a function or a method, with all that is nested in it.
type function struct {
	old, changed *syntax.FunctionDef
	isEdited     bool
	// isRetyped says that something else is inferred of its parameters, perhaps from an edit of another function.
	isRetyped bool
}

// LocalEdit compares two versions of a file, and reports whether the edit is local.
func LocalEdit(old, changed *frontend.Module) (*Local, bool) {
	before, after := outlineOf(old), outlineOf(changed)
	if !slices.Equal(before.skeleton, after.skeleton) {
		return nil, false
	}
	oldTypes, newTypes := infer.NewFile(old), infer.NewFile(changed)
	if oldTypes.FieldSummary() != newTypes.FieldSummary() {
		return nil, false
	}
	e := &Local{IsShallow: true}
	for i := range before.defs {
		f := function{old: before.defs[i], changed: after.defs[i], isEdited: before.bodies[i] != after.bodies[i]}
		f.isRetyped = oldTypes.ParameterSummary(f.old) != newTypes.ParameterSummary(f.changed)
		if e.functions = append(e.functions, f); !f.isEdited {
			continue
		}
		was, is := phrasesOf(old.Text, f.old), phrasesOf(changed.Text, f.changed)
		if !slices.Equal(was.writes, is.writes) || (frontend.Entry{Def: f.old}).IsStub() != (frontend.Entry{Def: f.changed}).IsStub() {
			return nil, false
		}
		e.IsShallow = e.IsShallow && slices.Equal(was.all, is.all) && oldTypes.SetUpSummary(f.old) == newTypes.SetUpSummary(f.changed)
	}
	return e, true
}

// outline is a file as the bodies of its functions, and the skeleton around them.
type outline struct {
	defs             []*syntax.FunctionDef
	bodies, skeleton []string
}

func outlineOf(m *frontend.Module) (o outline) {
	done := 0
	syntax.Inspect(m.Syntax, func(node syntax.Node) bool {
		def, isDef := node.(*syntax.FunctionDef)
		if !isDef {
			_, isExpression := node.(syntax.Expr)
			return !isExpression
		}
		start, end := int(def.Body[0].Pos().Start), endOfLine(m.Text, int(def.End))
		if statement, ok := def.Body[0].(*syntax.ExprStmt); ok {
			if _, isDocstring := statement.Value.(*syntax.Constant); isDocstring {
				start = int(statement.End)
			}
		}
		o.defs, o.bodies, o.skeleton = append(o.defs, def), append(o.bodies, m.Text[start:end]), append(o.skeleton, m.Text[done:start])
		done = end
		return false
	})
	o.skeleton = append(o.skeleton, m.Text[done:])
	return o
}

// Touches reports whether the edit bears on a function that holds one of the old lines, or is in one that mentions the name.
func (e *Local) Touches(lines []int, name string) bool {
	return slices.ContainsFunc(e.functions, func(f function) bool {
		holds := func(line int) bool { return int(f.old.Line) <= line && line <= int(f.old.EndLine) }
		return (f.isEdited || f.isRetyped) && slices.ContainsFunc(lines, holds) || f.isEdited && (mentions(f.old, name) || mentions(f.changed, name))
	})
}

func mentions(def *syntax.FunctionDef, name string) (found bool) {
	syntax.Inspect(def, func(node syntax.Node) bool {
		e, isExpression := node.(syntax.Expr)
		found = found || isExpression && name != "" && lastName(e) == name
		return !found
	})
	return found
}

// Move returns the new number of an old line.
func (e *Local) Move(line int) int {
	for _, f := range slices.Backward(e.functions) {
		if line > int(f.old.EndLine) {
			return line + int(f.changed.EndLine-f.old.EndLine)
		}
	}
	return line
}

package unseen

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/frontend/syntax"
)

// Declaration is what an annotation says of the result of a call.
type Declaration struct {
	// Shape is nil unless the annotation names builtin types alone.
	Shape input.Shape
	// Without a Shape, the annotation may still allow None, or rule it out.
	Optional, NotNone bool
	// Class is the name that the annotation has beside None, if it has just one.
	Class string
}

// Read returns what an annotation declares. It goes by the names alone, as a stub is never run. The annotation may be nil.
func Read(annotation syntax.Expr) (d Declaration) {
	if annotation == nil {
		return d
	}
	if d.Shape = shapeOf(annotation); d.Shape != nil {
		return d
	}
	all := members(annotation)
	others := slices.DeleteFunc(slices.Clone(all), func(member syntax.Expr) bool { return nameOf(member) == "None" })
	if d.Optional = len(others) < len(all); len(others) == 1 {
		if name, ok := others[0].(*syntax.Name); ok {
			d.Class = name.ID
		}
	}
	d.NotNone = d.Optional
	return d
}

func nameOf(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.Name:
		return e.ID
	case *syntax.Attribute:
		if module := nameOf(e.Value); module == "typing" || module == "t" || module == "builtins" {
			return e.Attr
		}
	case *syntax.Constant:
		if e.Value == nil {
			return "None"
		}
	}
	return ""
}

func arguments(e *syntax.Subscript) []syntax.Expr {
	if several, ok := e.Slice.(*syntax.Tuple); ok {
		return several.Elts
	}
	return []syntax.Expr{e.Slice}
}

// members flattens a union.
func members(e syntax.Expr) (all []syntax.Expr) {
	switch e := e.(type) {
	case *syntax.BinOp:
		return append(members(e.Left), members(e.Right)...)
	case *syntax.Subscript:
		switch nameOf(e.Value) {
		case "Optional":
			return append(members(e.Slice), &syntax.Constant{})
		case "Union":
			for _, member := range arguments(e) {
				all = append(all, members(member)...)
			}
			return all
		}
	}
	return []syntax.Expr{e}
}

var plainShapes = map[string]input.Shape{
	"int": input.IntShape, "bool": input.BoolShape, "float": input.FloatShape, "str": input.StrShape, "bytes": input.BytesShape, "None": input.NoneShape,
}

func shapesOf(annotations []syntax.Expr, read func(syntax.Expr) input.Shape) []input.Shape {
	shapes := make([]input.Shape, len(annotations))
	for n, annotation := range annotations {
		if shapes[n] = read(annotation); shapes[n] == nil {
			return nil
		}
	}
	return shapes
}

func shapeOf(e syntax.Expr) input.Shape {
	if shapes := shapesOf(members(e), memberShape); shapes != nil {
		return input.UnionShape(shapes...)
	}
	return nil
}

func memberShape(e syntax.Expr) input.Shape {
	generic, ok := e.(*syntax.Subscript)
	if !ok {
		return plainShapes[nameOf(e)]
	}
	switch name, items := nameOf(generic.Value), shapesOf(arguments(generic), shapeOf); {
	case (name == "list" || name == "List") && len(items) == 1:
		return input.ListShape(items[0])
	case (name == "dict" || name == "Dict") && len(items) == 2:
		return input.DictShape(items[0], items[1])
	case (name == "tuple" || name == "Tuple") && len(items) > 0:
		return input.RecordShape(items)
	}
	return nil
}

// Receiver returns the annotation of what receives the value of the statement at a line: a variable, or
// the function's result. It also returns that value. Both are nil for any other statement.
func Receiver(module *syntax.Module, line int32) (annotation, value syntax.Expr) {
	var visit func(root syntax.Node, returns syntax.Expr)
	visit = func(root syntax.Node, returns syntax.Expr) {
		syntax.Inspect(root, func(node syntax.Node) bool {
			switch node := node.(type) {
			case *syntax.FunctionDef:
				if node != root {
					visit(node, node.Returns)
					return false
				}
			case *syntax.AnnAssign:
				if node.Pos().Line == line {
					annotation, value = node.Annotation, node.Value
				}
			case *syntax.Return:
				if node.Pos().Line == line {
					annotation, value = returns, node.Value
				}
			}
			return true
		})
	}
	visit(module, nil)
	return annotation, value
}

package fuzz

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// Doctests and tests are read and never run. An expression of theirs becomes a value only as far as it fits a
// shape, since a test may well pass what the annotations forbid.

// examples holds what the source shows of the inputs.
type examples struct {
	// expressions are the displays, calls and literals of the examples, the nearest to the entry point first.
	expressions []expression
	defaults    []*value // by varying parameter; nil for one that has none
}

// expression is a piece of an example.
type expression struct {
	syntax.Expr
	*scene
}

// scene is a test or a docstring.
type scene struct {
	source string // of its syntax
	// values lists what is assigned to each variable, also by a parametrize mark.
	values map[string][]syntax.Expr
	// row says which of several values a variable stands for.
	row int
}

func (s *scene) at(e syntax.Expr) expression { return expression{e, s} }

func (e expression) text() string { return e.source[e.Pos().Start:e.Pos().End] }

func (f *Fuzzer) readExamples() {
	p := f.program
	f.defaults = make([]*value, len(f.root.Parts))
	own, ok := p.Module.Entry(p.Function)
	if !ok || len(f.root.Parts) == 0 {
		return
	}
	for at, e := range infer.Defaults(own.Def) {
		if n := slices.IndexFunc(f.root.Parts, func(part input.Part) bool { return part.Name == p.Code.Variables[at] }); n >= 0 && e != nil {
			f.defaults[n] = f.fit(f.root.Parts[n].Shape, (&scene{source: p.Module.Text}).at(e), 0)
		}
	}
	outermost, _, _ := strings.Cut(p.Function, ".")
	name := own.Def.Name
	if strings.HasPrefix(name, "__") {
		name = outermost
	}
	var scenes []func()
	read := func(source string, node syntax.Node, globals map[string][]syntax.Expr) {
		s := &scene{source: source, values: bindings(node, globals)}
		if strings.Contains(source[node.Pos().Start:node.Pos().End], name) {
			f.readScene(s, node, name)
		} else {
			scenes = append(scenes, func() { f.readScene(s, node, "") })
		}
	}
	for _, source := range doctestsOf(p.Module.Syntax) {
		if tree, err := syntax.Parse("<doctest>", source); err == nil && len(tree.Body) > 0 {
			tree.Start, tree.End = 0, int32(len(source))
			read(source, tree, nil)
		}
	}
	for _, test := range p.Module.TestsOf(outermost) {
		globals := bindings(&syntax.Module{Body: slices.DeleteFunc(slices.Clone(test.Syntax.Body), isDefinition)}, nil)
		syntax.Inspect(test.Syntax, func(node syntax.Node) bool {
			def, isDef := node.(*syntax.FunctionDef)
			if isDef {
				read(test.Text, def, globals)
			}
			return !isDef
		})
	}
	// The other tests serve where few name the entry point, as for a helper.
	const enough = 400
	f.random.Shuffle(len(scenes), func(i, j int) { scenes[i], scenes[j] = scenes[j], scenes[i] })
	for _, read := range scenes {
		if len(f.expressions) < enough {
			read()
		}
	}
	f.random.Shuffle(len(f.seeds), func(i, j int) { f.seeds[i], f.seeds[j] = f.seeds[j], f.seeds[i] })
}

func isDefinition(statement syntax.Stmt) bool {
	_, isDef := statement.(*syntax.FunctionDef)
	_, isClass := statement.(*syntax.ClassDef)
	return isDef || isClass
}

// doctestsOf returns the statements of each docstring's examples, as source.
func doctestsOf(module *syntax.Module) (sources []string) {
	syntax.Inspect(module, func(node syntax.Node) bool {
		if statement, ok := node.(*syntax.ExprStmt); ok {
			var source strings.Builder
			for line := range strings.Lines(stringIn(statement.Value)) {
				if line = strings.TrimSpace(line); strings.HasPrefix(line, ">>> ") || strings.HasPrefix(line, "... ") {
					source.WriteString(line[len(">>> "):] + "\n")
				}
			}
			if source.Len() > 0 {
				sources = append(sources, source.String())
			}
		}
		_, isExpression := node.(syntax.Expr)
		return !isExpression
	})
	return sources
}

// bindings finds the values of a scene's variables, and of the globals that it names.
func bindings(node syntax.Node, globals map[string][]syntax.Expr) map[string][]syntax.Expr {
	values := map[string][]syntax.Expr{}
	syntax.Inspect(node, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.Name:
			if values[node.ID] == nil && globals[node.ID] != nil {
				values[node.ID] = slices.Clip(globals[node.ID])
			}
		case *syntax.Assign:
			if name, ok := node.Targets[0].(*syntax.Name); ok {
				values[name.ID] = append(values[name.ID], node.Value)
			}
		case *syntax.Call:
			if syntax.LastName(node.Func) == "parametrize" && len(node.Args) >= 2 {
				bindRows(values, node.Args[0], node.Args[1], globals)
			}
		}
		return true
	})
	return values
}

func bindRows(values map[string][]syntax.Expr, header, rows syntax.Expr, globals map[string][]syntax.Expr) {
	names := strings.Fields(strings.ReplaceAll(stringIn(header), ",", " "))
	for _, name := range itemsOf(header) {
		names = append(names, stringIn(name))
	}
	if table := globals[syntax.LastName(rows)]; len(table) > 0 {
		rows = table[0]
	}
	for _, row := range itemsOf(rows) {
		cells := itemsOf(row)
		if call, ok := row.(*syntax.Call); ok && syntax.LastName(call.Func) == "param" {
			cells = call.Args
		} else if len(names) == 1 {
			cells = []syntax.Expr{row}
		}
		for at, cell := range cells[:min(len(cells), len(names))] {
			values[names[at]] = append(values[names[at]], cell)
		}
	}
}

// readScene takes the expressions of a scene, and a seed from each call of the name.
func (f *Fuzzer) readScene(s *scene, node syntax.Node, name string) {
	const mostExpressions, mostRows, mostSeeds = 3000, 64, 400
	rows := 1
	for _, values := range s.values {
		rows = min(max(rows, len(values)), mostRows)
	}
	followed := map[string]bool{}
	var visit func(node syntax.Node) bool
	visit = func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.ExprStmt:
			return stringIn(node.Value) == ""
		case *syntax.Name:
			if values := s.values[node.ID]; len(values) == 1 && !followed[node.ID] {
				followed[node.ID] = true
				syntax.Inspect(values[0], visit)
			}
		case *syntax.Constant:
			if text, ok := runesIn(node); ok {
				f.shown.add(text)
			}
			f.addNumber(numberIn(node))
		case *syntax.List, *syntax.Tuple, *syntax.Set, *syntax.Dict:
			f.expressions = append(f.expressions, s.at(node.(syntax.Expr)))
		case *syntax.Call:
			for row := 0; row < rows && (row == 0 || s.varies(node)); row++ {
				call := (&scene{s.source, s.values, row}).at(node)
				if f.expressions = append(f.expressions, call); name != "" && syntax.LastName(node.Func) == name && len(f.seeds) < mostSeeds {
					f.addSeed(call)
				}
			}
		}
		return len(f.expressions) < mostExpressions
	}
	syntax.Inspect(node, visit)
}

// varies reports whether a call names a variable that has several values.
func (s *scene) varies(call *syntax.Call) (varies bool) {
	syntax.Inspect(call, func(node syntax.Node) bool {
		name, ok := node.(*syntax.Name)
		varies = varies || ok && len(s.values[name.ID]) > 1
		return !varies
	})
	return varies
}

// addSeed makes an input of a call. An argument that is missing or does not fit gets its default, or some value.
func (f *Fuzzer) addSeed(e expression) {
	call := *e.Expr.(*syntax.Call)
	if method, ok := call.Func.(*syntax.Attribute); ok && f.program.SelfClass() != nil {
		call.Args = slices.Concat([]syntax.Expr{method.Value}, call.Args)
	}
	parts := f.fitArguments(f.root, e.at(&call), 0)
	for n, part := range f.root.Parts {
		if parts[n] == nil {
			parts[n] = f.defaults[n]
		}
		if parts[n] == nil {
			parts[n] = f.makeOf(f.kindOf(part.Shape), 1)
		}
	}
	if seed := f.root.join(parts); seed != nil {
		f.seeds = append(f.seeds, seed)
	}
}

func itemsOf(e syntax.Expr) []syntax.Expr {
	switch e := e.(type) {
	case *syntax.List:
		return e.Elts
	case *syntax.Tuple:
		return e.Elts
	case *syntax.Set:
		return e.Elts
	}
	return nil
}

// runesIn returns the content of a literal str or bytes.
func runesIn(e syntax.Expr) (runes []rune, ok bool) {
	constant, ok := e.(*syntax.Constant)
	if !ok {
		return nil, false
	}
	if data, isBytes := constant.Value.([]byte); isBytes {
		for _, b := range data {
			runes = append(runes, rune(b))
		}
		return runes, true
	}
	runes, ok = constant.Value.(syntax.Str)
	return runes, ok
}

func stringIn(e syntax.Expr) string {
	runes, _ := runesIn(e)
	return string(runes)
}

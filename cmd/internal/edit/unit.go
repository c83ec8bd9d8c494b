package edit

import (
	"slices"
	"strings"

	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// Source is a parsed file.
type Source struct {
	Text string
	Tree *syntax.Module
}

// Parse returns nil for a file that is no Python.
func Parse(data []byte) *Source {
	text, err := syntax.Decode("", data)
	if err != nil {
		return nil
	}
	tree, err := syntax.Parse("", text)
	if err != nil {
		return nil
	}
	return &Source{text, tree}
}

// name is a global of one file or, with no file, an attribute of anything.
type name struct{ file, id string }

// anyName is mentioned by code that computes a name.
const anyName = "*"

func attribute(id string) name { return name{id: id} }

// unit is a statement of a module or a class, the head of a class, or one name of an import.
type unit struct {
	text              string // equal in two versions if the unit is unchanged
	file              string
	span              syntax.Span
	defines, mentions []name
	// stores are those of defines that it changes in place or rebinds. It calls some functions, and runs some
	// of those at the import, for their effect.
	stores, calls, runs []name
	// It hands on the values of lends, and gives containers to some names.
	lends            []name
	containers       []string
	bases            []string // of the head of a class
	isDef, isGuessed bool     // a function, and one with a parameter that has no annotation
	storesAny        bool     // by a computed name
	isRetyped        bool     // an edit has changed the calls from which its parameters are guessed
	isOrdered        bool     // it matters which other such units run before it
	overrideIn       *class   // for a method, which the code of a base may call
	affected         bool
}

// cutter cuts one file into units.
type cutter struct {
	*Source
	file    string
	units   []*unit
	classes hierarchy
	latest  map[name]*unit // to define each name, since the order of two such units matters
	starred bool           // a bare name may come from any module
	// imported has each name that the file binds, and says whether an import does.
	imported map[string]bool
}

// unitsOf cuts a file, and adds its classes to a hierarchy.
func unitsOf(file string, source *Source, classes hierarchy) []*unit {
	if source == nil {
		return nil
	}
	c := &cutter{Source: source, file: file, classes: classes, latest: map[name]*unit{}, imported: source.Tree.Globals()}
	c.statements(source.Tree.Body, nil)
	return c.units
}

// global names a definition at the top of the file, which others reach as an attribute of its module.
func (c *cutter) global(id string) []name { return []name{{c.file, id}, attribute(id)} }

// class is what the members of a class have in common.
type class struct {
	self  name   // each member mentions it, and so is affected by whatever affects the class as a whole
	names []name // what such a change defines
	bases []string
}

func (c *cutter) statements(body []syntax.Stmt, owner *class) {
	for _, s := range body {
		switch s := s.(type) {
		case *syntax.ClassDef:
			c.class(s, owner)
		case *syntax.Import:
			c.imports("", s.Names, owner)
		case *syntax.ImportFrom:
			c.imports(strings.Repeat(".", s.Level)+s.Module, s.Names, owner)
		default:
			c.statement(s, owner)
		}
	}
}

func (c *cutter) add(u *unit, owner *class) {
	if u.file, u.mentions = c.file, append(u.mentions, wholeFile(c.file)); owner != nil {
		u.text, u.mentions = owner.self.id+u.text, append(u.mentions, owner.self)
	}
	if len(u.defines) > 0 && u.defines[0].file != "" {
		if earlier := c.latest[u.defines[0]]; earlier != nil {
			u.text += "\x00after " + earlier.text[:min(len(earlier.text), 200)]
		}
		c.latest[u.defines[0]] = u
	}
	c.units = append(c.units, u)
}

func (c *cutter) imports(from string, aliases []*syntax.Alias, owner *class) {
	for _, alias := range aliases {
		u := &unit{text: "from " + from + " import " + alias.Name + " as " + alias.Asname, defines: c.global(alias.Bound())}
		if from != "" {
			u.mentions = []name{attribute(alias.Name)}
		}
		if alias.Name == anyName {
			c.starred, u.mentions = true, nil
			u.defines = []name{{c.file, starImport}, starredOf(moduleOf(c.file)), namesOf(moduleOf(c.file))}
			for _, module := range modulesIn(from) {
				u.mentions = append(u.mentions, starredOf(module))
			}
		}
		for _, module := range modulesIn(from + "." + alias.Name) {
			u.mentions = append(u.mentions, namesOf(module))
		}
		if from == "__future__" {
			u.defines = append(u.defines, wholeFile(c.file))
		}
		c.add(u, owner)
	}
}

// starImport is defined by each `import *` of a file, and mentioned by all that follows one.
const starImport = "import *"

func (c *cutter) class(def *syntax.ClassDef, owner *class) {
	own := &class{self: name{c.file, "class " + def.Name}}
	own.names = append(c.global(def.Name), own.self)
	for _, base := range def.Bases {
		own.names, own.bases = append(own.names, heirOf(lastName(base))), append(own.bases, lastName(base))
	}
	c.classes[def.Name] = append(c.classes[def.Name], own.bases...)
	head, parts := &unit{text: "class " + def.Name, defines: slices.Clone(own.names), mentions: []name{heirOf(def.Name)}, bases: own.bases}, *def
	c.readDecorators(head, def.DecoratorList)
	parts.Body = nil
	syntax.Inspect(&parts, func(part syntax.Node) bool {
		if part != &parts {
			head.text += "\x00" + c.Text[part.Pos().Start:part.Pos().End]
			c.read(head, part, true)
		}
		return part == &parts
	})
	c.add(head, owner)
	c.statements(def.Body, own)
}

func (c *cutter) statement(s syntax.Stmt, owner *class) {
	def, isDef := s.(*syntax.FunctionDef)
	u := &unit{span: s.Pos(), isDef: isDef, isOrdered: !isDef || readsAtImport(def, owner), isGuessed: isDef && isGuessed(def, owner)}
	start := u.span.Start
	if isDef && len(def.DecoratorList) > 0 {
		start = def.DecoratorList[0].Pos().Start
	}
	u.text = c.Text[start:endOfLine(c.Text, int(u.span.End))]
	c.read(u, s, true)
	if c.readForRunner(u, s, owner); owner == nil {
		c.readForModule(u, s)
	}
	if owner != nil && isDef && !strings.HasSuffix(def.Name, "__") && !slices.Contains(protocols, def.Name) {
		u.defines = slices.DeleteFunc(u.defines, func(n name) bool { return n == name{c.file, def.Name} })
		if !strings.HasPrefix(def.Name, "test") {
			u.overrideIn = owner
		}
	} else if owner != nil { // Fields and special methods are used without being named.
		u.defines = append(u.defines, owner.names...)
	}
	c.add(u, owner)
}

// protocols are the plain methods that the library calls on what it is given.
var protocols = strings.Fields("close flush keys read readline write")

// readsAtImport reports whether it matters when a def is run: a default reads a name, or a decorator may keep the function.
func readsAtImport(def *syntax.FunctionDef, owner *class) bool {
	return owner == nil && len(def.DecoratorList) > 0 || slices.ContainsFunc(slices.Concat(def.Args.Defaults, def.Args.KwDefaults), func(e syntax.Expr) bool {
		_, isConstant := e.(*syntax.Constant)
		return e != nil && !isConstant
	})
}

func isGuessed(def *syntax.FunctionDef, owner *class) bool {
	return slices.ContainsFunc(slices.Concat(def.Args.Posonlyargs, def.Args.Args, def.Args.Kwonlyargs), func(arg *syntax.Arg) bool {
		return arg.Annotation == nil && (owner == nil || arg.Arg != "self" && arg.Arg != "cls")
	})
}

func endOfLine(text string, offset int) int {
	if rest := strings.IndexByte(text[offset:], '\n'); rest >= 0 {
		return offset + rest
	}
	return len(text)
}

// mutators are the methods by which the builtin containers change.
var mutators = strings.Fields(`add append appendleft clear difference_update discard extend extendleft insert intersection_update move_to_end
	pop popitem popleft remove reverse rotate setdefault sort subtract symmetric_difference_update update`)

// reflective are the builtins that reach a variable or an attribute by a computed name.
var reflective = strings.Fields("getattr setattr delattr globals vars eval exec attrgetter methodcaller")

// read notes what a node defines and mentions. atImport is false within a function, whose variables are its own.
func (c *cutter) read(u *unit, node syntax.Node, atImport bool) {
	bind := func(id string) {
		if atImport && id != "" {
			u.defines, u.mentions = append(u.defines, c.global(id)...), append(u.mentions, storedFromOutside(id))
		}
	}
	syntax.Inspect(node, func(node syntax.Node) bool {
		c.readLoans(u, node)
		switch n := node.(type) {
		case *syntax.FunctionDef:
			if atImport {
				bind(n.Name)
				c.readDecorators(u, n.DecoratorList)
				c.read(u, n, false)
				return false
			}
		case *syntax.ClassDef:
			bind(n.Name)
			for _, base := range n.Bases {
				u.defines = append(u.defines, heirOf(lastName(base)))
			}
		case *syntax.MatchAs:
			bind(n.Name)
		case *syntax.MatchStar:
			bind(n.Name)
		case *syntax.MatchClass:
			for _, id := range n.KwdAttrs {
				u.mentions = append(u.mentions, attribute(id))
			}
		case *syntax.ImportFrom:
			for _, module := range modulesIn(n.Module) {
				u.mentions = append(u.mentions, namesOf(module))
			}
		case *syntax.Alias:
			bind(n.Bound())
			u.mentions = append(u.mentions, attribute(n.Name))
			for _, module := range modulesIn(n.Name) {
				u.mentions = append(u.mentions, namesOf(module))
			}
		case *syntax.Global:
			for _, id := range n.Names {
				u.store(c.global(id)...)
			}
		case *syntax.Name:
			if n.Ctx != syntax.Load {
				bind(n.ID)
			}
			c.mention(u, n.ID)
		case *syntax.Attribute:
			u.mentions, u.storesAny = append(u.mentions, attribute(n.Attr)), u.storesAny || n.Attr == "__dict__"
			if at := strings.Index(n.Attr, "__"); at > 1 && n.Attr[0] == '_' { // a mangled name
				u.mentions = append(u.mentions, attribute(n.Attr[at:]))
			}
			if n.Ctx != syntax.Load {
				c.change(u, n)
			} else if slices.Contains(mutators, n.Attr) {
				c.change(u, n.Value)
			}
		case *syntax.Subscript:
			if n.Ctx != syntax.Load {
				c.change(u, n.Value)
			}
		case *syntax.Call:
			c.readCall(u, n)
		case *syntax.ExprStmt:
			return c.readExpression(u, n.Value, atImport)
		case *syntax.Constant:
			if text, ok := n.Value.(syntax.Str); ok && !isProse(string(text)) {
				c.mentionWords(u, string(text))
			}
		}
		return true
	})
}

func (c *cutter) mention(u *unit, id string) {
	if u.mentions = append(u.mentions, name{c.file, id}); c.starred {
		u.mentions = append(u.mentions, attribute(id), name{c.file, starImport})
	}
}

// change counts a store into a container or an object as a definition of its name.
func (c *cutter) change(u *unit, target syntax.Expr) {
	switch target := target.(type) {
	case *syntax.Name:
		if _, isGlobal := c.imported[target.ID]; isGlobal {
			u.store(c.global(target.ID)...)
		}
		if c.imported[target.ID] {
			u.store(storedFromOutside(target.ID))
		}
	case *syntax.Attribute:
		if u.store(attribute(target.Attr)); c.imported[lastName(target.Value)] {
			u.store(storedFromOutside(target.Attr))
		}
	case *syntax.Subscript:
		c.change(u, target.Value)
	}
}

func (u *unit) store(names ...name) {
	u.defines, u.stores = append(u.defines, names...), append(u.stores, names...)
}

func (c *cutter) readCall(u *unit, call *syntax.Call) {
	u.calls = append(u.calls, c.callee(call))
	callee, at := syntax.LastName(call.Func), 1
	if callee == "attrgetter" || callee == "methodcaller" {
		at = 0
	} else if _, isBare := call.Func.(*syntax.Name); callee == "__setattr__" {
		callee, at = "setattr", len(call.Args)-2
	} else if !isBare || !slices.Contains(reflective, callee) {
		return
	}
	isStore := at > 0 && callee != "getattr" || callee == "setattr"
	if 0 <= at && at < len(call.Args) {
		if id, isNamed := syntax.StringOf(call.Args[at]); isNamed {
			if isStore {
				u.store(attribute(id))
			}
			return
		}
	}
	u.mentions, u.storesAny = append(u.mentions, attribute(anyName)), u.storesAny || isStore
}

// readExpression reads a statement that is an expression, and reports whether its parts are still to be read.
func (c *cutter) readExpression(u *unit, e syntax.Expr, atImport bool) bool {
	if literal, ok := e.(*syntax.Constant); ok {
		docstring, _ := literal.Value.(syntax.Str)
		c.mentionWords(u, contractClause().FindString(string(docstring)))
		return false
	}
	if call, ok := e.(*syntax.Call); ok && atImport { // It is there for its effect on the callee's state, or on an argument.
		u.runs = append(u.runs, c.callee(call))
		c.change(u, call.Func)
		if method, ok := call.Func.(*syntax.Attribute); ok {
			c.change(u, method.Value)
		}
		for _, argument := range call.Args {
			c.change(u, argument)
		}
	}
	return true
}

var (
	// contractClause goes on to the end, as a clause may have several lines.
	contractClause = lazyregexp.New(`(?ms)^\s*(pre|post|inv|raises)\b.*`)
	word           = lazyregexp.New(`[\pL_][\pL\pN_]*`)
	twoWords       = lazyregexp.New(`\pL \pL`)
)

// isProse tells a message from a string that may be an annotation or the name of an attribute.
func isProse(text string) bool { return len(text) > 200 || twoWords().MatchString(text) }

func (c *cutter) mentionWords(u *unit, text string) {
	for _, id := range word().FindAllString(text, -1) {
		u.mentions = append(u.mentions, c.global(id)...)
	}
}

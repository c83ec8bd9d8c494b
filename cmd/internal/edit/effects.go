package edit

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// This file has the ways in which one unit bears on another that does not name it.

// storedFromOutside is defined by a store into what a file has imported, and mentioned by each global of that name.
func storedFromOutside(id string) name { return attribute("stored " + id) }

// heirOf is defined by a change of a subclass as a whole, whose instances are inputs wherever those of the base are.
func heirOf(base string) name { return attribute("heir of " + base) }

// hierarchy has the bases of the project's classes, by name.
type hierarchy map[string][]string

// quietBases call no method of a subclass, other than the special ones and those of a test runner.
var quietBases = strings.Fields("object ABC Generic Protocol NamedTuple TestCase Exception dict list set tuple str int")

// leavesProject reports whether a base is or has one from a library, whose calls of an override no unit shows.
// Below lists the classes on the way there.
func (h hierarchy) leavesProject(bases []string, below ...string) bool {
	return slices.ContainsFunc(bases, func(base string) bool {
		if further, isOurs := h[base]; isOurs && !slices.Contains(below, base) {
			return h.leavesProject(further, append(below, base)...)
		}
		return !slices.Contains(quietBases, base) && !strings.HasSuffix(base, "Error")
	})
}

// lastName returns the c of `c`, `a.b.c`, `c[T]` and `c(x)`.
func lastName(e syntax.Expr) string {
	switch e := e.(type) {
	case *syntax.Name:
		return e.ID
	case *syntax.Attribute:
		return e.Attr
	case *syntax.Subscript:
		return lastName(e.Value)
	case *syntax.Call:
		return lastName(e.Func)
	}
	return ""
}

// callee returns the name by which a function is called or applied as a decorator.
func (c *cutter) callee(e syntax.Expr) name {
	switch e := e.(type) {
	case *syntax.Call:
		return c.callee(e.Func)
	case *syntax.Name:
		if !c.imported[e.ID] {
			return name{c.file, e.ID}
		}
	}
	return attribute(lastName(e))
}

// readDecorators notes that each one runs at the import, and may keep what it is given.
func (c *cutter) readDecorators(u *unit, decorators []syntax.Expr) {
	for _, decorator := range decorators {
		u.runs = append(u.runs, c.callee(decorator))
		if call, ok := decorator.(*syntax.Call); ok {
			decorator = call.Func
		}
		if method, ok := decorator.(*syntax.Attribute); ok && method.Attr == "register" { // as of singledispatch
			u.store(storedFromOutside(lastName(method.Value)))
		}
	}
}

// aroundTests is mentioned by each test, and defined by what a runner applies to the tests of a file unasked.
func aroundTests(file string) name {
	if filepath.Base(file) == "conftest.py" {
		file = ""
	}
	return name{file, "around tests"}
}

var isSetUp = lazyregexp.New(`^((?i:set_?up|tear_?down)(_?(?i:module|class|method|function))?$|pytest_)`)

// readForRunner adds what pytest and unittest do with a statement.
func (c *cutter) readForRunner(u *unit, s syntax.Stmt, owner *class) {
	def, isDef := s.(*syntax.FunctionDef)
	if !isDef {
		if slices.Contains(u.defines, name{c.file, "pytestmark"}) {
			u.defines = append(u.defines, aroundTests(c.file))
		}
		return
	}
	isFixture := slices.ContainsFunc(def.DecoratorList, func(e syntax.Expr) bool { return lastName(e) == "fixture" })
	if isFixture || strings.HasPrefix(def.Name, "test") {
		u.mentions = append(u.mentions, aroundTests(c.file), aroundTests(""))
		for _, parameter := range slices.Concat(def.Args.Args, def.Args.Kwonlyargs) {
			u.mentions = append(u.mentions, fixtureNamed(parameter.Arg))
		}
	}
	isUnasked := isSetUp().MatchString(def.Name)
	if isFixture {
		u.defines = append(u.defines, fixtureNamed(def.Name))
		for _, decorator := range def.DecoratorList {
			if call, ok := decorator.(*syntax.Call); ok {
				isUnasked = isUnasked || slices.ContainsFunc(call.Keywords, func(k *syntax.Keyword) bool { return k.Arg == "autouse" || k.Arg == "name" })
			}
		}
	}
	if isUnasked && owner != nil {
		u.defines = append(u.defines, owner.names...)
	} else if isUnasked {
		u.defines = append(u.defines, aroundTests(c.file))
	}
}

func fixtureNamed(id string) name { return attribute("fixture " + id) }

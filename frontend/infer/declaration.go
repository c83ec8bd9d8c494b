package infer

import (
	"slices"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// A type checker judges a call by the function's declarations, if it has any besides its def: those
// in the .pyi file beside the source, and else its @overloads.

// Declaration is one signature by which a function may be called. It maps the def's parameters to
// what it says of them, and lacks those that such a call cannot give.
type Declaration map[string]Declared

// Declared is what a declaration says of one parameter.
type Declared struct {
	Annotation string // or ""
	Optional   bool
}

// SetStub gives the file its .pyi.
func (f *File) SetStub(stub *frontend.Module) { f.stub = NewFile(stub) }

// Declarations returns those of a function. It returns none unless each parameter of each has its like in the def.
func (f *File) Declarations(def *syntax.FunctionDef) (all []Declaration) {
	owner := ""
	if class := f.owners[def]; class != nil {
		owner = class.Name
	}
	in, others := f.stub, []*syntax.FunctionDef(nil)
	if in != nil {
		others = in.namesakes(owner, def)
	}
	if len(others) == 0 && f.overloaded[def.Name] {
		in, others = f, slices.DeleteFunc(f.namesakes(owner, def), func(other *syntax.FunctionDef) bool { return !other.IsDecorated("overload") })
	}
	for _, other := range others {
		declaration := in.declaration(other, def)
		if declaration == nil {
			return nil
		}
		all = append(all, declaration)
	}
	return all
}

// accessor returns "setter" or "deleter" for those parts of a property, and else "".
func accessor(def *syntax.FunctionDef) string {
	for _, decorator := range def.DecoratorList {
		if name := syntax.LastName(decorator); among(name, "setter deleter") {
			return name
		}
	}
	return ""
}

// namesakes lists the defs that have the name of one, in a class or with "" at the top level.
func (f *File) namesakes(owner string, def *syntax.FunctionDef) (found []*syntax.FunctionDef) {
	var scope syntax.Node = f.source.Syntax
	if owner != "" {
		class := f.classNamed(owner)
		if class == nil {
			return nil
		}
		scope = class
	}
	syntax.Inspect(scope, func(node syntax.Node) bool {
		switch node := node.(type) {
		case *syntax.FunctionDef:
			if node.Name == def.Name && accessor(node) == accessor(def) {
				found = append(found, node)
			}
		case *syntax.If, *syntax.Try:
			return true
		}
		return node == scope
	})
	return found
}

// declaration matches the parameters of other, which is in f, with those of def. It returns nil if they do not match.
func (f *File) declaration(other, def *syntax.FunctionDef) Declaration {
	declaration := Declaration{}
	declare := func(ours, theirs *syntax.Arg, optional bool) {
		declared := Declared{Optional: optional}
		if theirs.Annotation != nil {
			declared.Annotation = f.annotation(theirs.Annotation)
		}
		declaration[ours.Arg] = declared
	}
	named := slices.Concat(positional(def), def.Args.Kwonlyargs)
	for at, arg := range slices.Concat(positional(other), other.Args.Kwonlyargs) {
		ours := at
		if at >= len(positional(other)) {
			ours = slices.IndexFunc(named, func(own *syntax.Arg) bool { return own.Arg == arg.Arg })
		} else if at >= len(positional(def)) {
			ours = -1
		}
		if ours < 0 {
			return nil
		}
		declare(named[ours], arg, Defaults(other)[at] != nil)
	}
	for _, pair := range [][2]*syntax.Arg{{def.Args.Vararg, other.Args.Vararg}, {def.Args.Kwarg, other.Args.Kwarg}} {
		if (pair[0] == nil) != (pair[1] == nil) {
			return nil
		} else if pair[0] != nil {
			declare(pair[0], pair[1], false)
		}
	}
	for at, arg := range named {
		if _, given := declaration[arg.Arg]; !given && Defaults(def)[at] == nil {
			return nil
		}
	}
	return declaration
}

// stubAnnotation returns what the stub says of a field, or "".
func (c *Class) stubAnnotation(name string) string {
	if stub := c.file.stub; stub != nil && stub.classNamed(c.def.Name) != nil {
		for _, statement := range stub.classNamed(c.def.Name).Body {
			if s, ok := statement.(*syntax.AnnAssign); ok && nameOf(s.Target) == name {
				return stub.annotation(s.Annotation)
			}
		}
	}
	return ""
}

// commonClasses are those of the standard library that an unannotated parameter often holds, with the attributes that tell them.
var commonClasses = []struct{ annotation, attributes string }{
	{"TextIO", "read readline readlines write writelines flush close closed seek tell getvalue"},
	{"Pattern[str]", "match search fullmatch findall finditer sub subn pattern"},
	{"Match[str]", "group groups groupdict span start end string lastgroup"},
	{"bytes", "decode"},
	{"__import__('pathlib').Path", "name stem suffix suffixes parent parents parts exists is_file is_dir is_absolute open read_text write_text " +
		"read_bytes with_name with_suffix joinpath relative_to resolve as_posix iterdir glob mkdir unlink"},
	{"__import__('datetime').datetime", "year month day hour minute second microsecond weekday isoweekday isoformat strftime date time " +
		"tzinfo timestamp toordinal astimezone utcoffset"},
	{"__import__('datetime').timedelta", "days seconds microseconds total_seconds"},
}

// commonClassWith returns the first of commonClasses that has all the attributes, or Unknown. A few are too usual to tell alone.
func commonClassWith(attributes []string) string {
	all := func(names string) bool {
		return !slices.ContainsFunc(attributes, func(name string) bool { return !among(name, names) })
	}
	for _, class := range commonClasses {
		if all(class.attributes) && !all("name parent parts start end string date time pattern open close closed") {
			return class.annotation
		}
	}
	return Unknown
}

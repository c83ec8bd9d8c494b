package infer

import (
	"cmp"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// Class is what one class statement shows of its instances' fields.
type Class struct {
	// Fields are those that the body annotates or a method assigns, in source order.
	Fields []*Field

	def  *syntax.ClassDef
	file *File
	uses map[string]*Use // of every attribute of self, as it is written
}

// Field is an attribute of instances.
type Field struct {
	Name       string // mangled, if it is private
	Annotation string // of `self.x: T`, or ""
	Assigned   bool   // by some method
	Deleted    bool   // by some method
	Use        *Use
}

// ClassAt returns the class statement that spans a line, or nil.
func (f *File) ClassAt(name string, line int32) *Class {
	for _, def := range slices.Backward(f.classes) {
		if def.Name == name && line <= def.EndLine && int(line) >= syntax.FirstLine(def) {
			return f.class(def)
		}
	}
	return nil
}

func (f *File) class(def *syntax.ClassDef) *Class {
	if class := f.fields[def]; class != nil {
		return class
	}
	class := &Class{def: def, file: f, uses: map[string]*Use{}}
	f.fields[def] = class
	for _, s := range def.Body {
		if s, ok := s.(*syntax.AnnAssign); ok && nameOf(s.Target) != "" {
			class.field(nameOf(s.Target)).Use.declared = []string{f.annotation(s.Annotation)}
		}
	}
	for _, method := range methodsOf(def) {
		f.walk(method)
	}
	for _, s := range def.Body {
		if s, ok := s.(*syntax.Assign); ok && class.Has(nameOf(s.Targets[0])) {
			(&walker{File: f}).store(class.use(nameOf(s.Targets[0])), s.Value)
		}
	}
	return class
}

func (c *Class) mangle(name string) string { return syntax.Mangle(c.def.Name, name) }

// Has reports whether the name is one of the fields.
func (c *Class) Has(name string) bool {
	return slices.ContainsFunc(c.Fields, func(field *Field) bool { return field.Name == c.mangle(name) })
}

// use is shared with the bases in this file that mention the attribute.
func (c *Class) use(name string) *Use {
	if c.uses[name] == nil {
		u := &Use{file: c.file}
		for _, base := range c.file.lineage(c.def)[1:] {
			if inherited := c.file.class(base).uses[name]; inherited != nil && c.mangle(name) == name {
				u = inherited
			}
		}
		c.uses[name] = u
	}
	return c.uses[name]
}

func (c *Class) field(name string) *Field {
	if !c.Has(name) {
		c.Fields = append(c.Fields, &Field{Name: c.mangle(name), Use: c.use(name)})
	}
	return c.Fields[slices.IndexFunc(c.Fields, func(field *Field) bool { return field.Name == c.mangle(name) })]
}

var linkNames = []string{"next", "prev", "previous", "left", "right", "parent", "child", "after", "before", "link", "sibling"}

// Guess returns the type of a field that has no annotation. One that is only ever seen to be None
// is set from outside: to another such object if its name says so.
func (c *Class) Guess(field *Field) string {
	switch text := field.Use.render(nil); {
	case text != "None":
		return orInt(text)
	case slices.ContainsFunc(strings.Split(field.Name, "_"), func(word string) bool { return slices.Contains(linkNames, word) }):
		return c.def.Name + " | None"
	}
	return "Union[None, " + Unknown + "]"
}

// Annotation returns the T of `self.name: T` or of the stub, or "".
func (c *Class) Annotation(name string) string {
	if !c.Has(name) {
		return ""
	}
	return cmp.Or(c.stubAnnotation(name), c.field(name).Annotation)
}

// Method returns the syntax of one of the class's own methods, or nil.
func (c *Class) Method(name string) *syntax.FunctionDef {
	for _, def := range slices.Backward(methodsOf(c.def)) {
		if def.Name == name {
			return def
		}
	}
	return nil
}

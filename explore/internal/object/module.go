package object

import (
	"slices"

	"pinaka-go/explore/prelude"
)

// Module is a module's namespace. A worker has one Module for each file, whatever the state:
// whether it has been imported is part of its content.
type Module struct {
	cell[globals]
	Name   string // dotted
	File   string
	Origin ModuleOrigin
	// TakesFrames says that it models Python code, whose calls count towards the recursion limit.
	TakesFrames bool

	directives prelude.Directives

	slots map[string]int // only grows, so code can keep a global's slot
	names []string

	static  *prelude.Source // of a file of the prelude that is never run
	defined map[string]Value
}

type globals struct {
	values   []Value
	order    []int // the slots that are set, the earliest first
	imported bool
	patched  bool // see IsPatched
}

func (g globals) clone() globals {
	return globals{slices.Clone(g.values), slices.Clip(g.order), g.imported, g.patched}
}

// ModuleType is the class of modules.
var ModuleType = finalType("module")

// Type implements Value.
func (*Module) Type() *Type { return ModuleType }

func (m *Module) references(c *Context, visit func(Value)) { visitAll(m.read(c).values, visit) }

// NewModule returns a module that no state has imported.
func (c *Context) NewModule(name, file string, origin ModuleOrigin) *Module {
	m := &Module{cell: frozenCell(c, globals{}), Name: name, File: file, Origin: origin, slots: map[string]int{}}
	if m.IsPrelude() {
		model, _ := prelude.Model(name)
		m.directives = must(model.Directives())
		m.TakesFrames = !m.directives.AnyInC()
	}
	return m
}

// IsStatic reports whether m is a file of the prelude that is never run.
func (m *Module) IsStatic() bool { return m.static != nil }

// Imported reports whether this state has begun to run the module.
func (m *Module) Imported(c *Context) bool { return m.read(c).imported }

// SetImported marks the start of the module's import, or forgets one that failed.
func (m *Module) SetImported(c *Context, imported bool) {
	content := m.write(c, m)
	if content.imported = imported; !imported {
		content.values, content.order = nil, nil
	}
}

// Slot returns the place of a global.
func (m *Module) Slot(name string) int {
	if m.static != nil {
		return -1
	}
	return remember(&m.slots, name, func() int {
		m.names = append(m.names, name)
		return len(m.names) - 1
	})
}

// At returns the global in a slot, or nil.
func (m *Module) At(c *Context, slot int) Value {
	if m.namesWatched && slot >= 0 {
		c.reading(&m.header, m.names[slot])
	}
	if values := m.read(c).values; uint(slot) < uint(len(values)) {
		return values[slot]
	}
	return nil
}

// SetAt sets the global in a slot; nil removes it.
func (m *Module) SetAt(c *Context, slot int, v Value) {
	content := m.write(c, m)
	if missing := slot + 1 - len(content.values); missing > 0 {
		content.values = append(content.values, make([]Value, missing)...)
	}
	if v == nil {
		content.order = slices.DeleteFunc(slices.Clone(content.order), func(other int) bool { return other == slot })
	} else if content.values[slot] == nil {
		content.order = append(content.order, slot)
	}
	content.values[slot] = v
}

// Get returns a global, or nil.
func (m *Module) Get(c *Context, name string) Value {
	if slot, ok := m.slots[name]; ok {
		return m.At(c, slot)
	}
	m.readsAttribute(c, name)
	return nil
}

// Set sets a global; nil removes it.
func (m *Module) Set(c *Context, name string, v Value) { m.SetAt(c, m.Slot(name), v) }

// Patch is Set for a write through the module object or its __dict__.
func (m *Module) Patch(c *Context, name string, v Value) {
	m.Set(c, name, v)
	if m.IsStandard() {
		m.write(c, m).patched = true
	}
}

// IsPatched reports whether Patch has changed a standard module, so that its functions may not do what they usually do.
func (m *Module) IsPatched(c *Context) bool { return m.read(c).patched }

// Names lists the globals that are set.
func (m *Module) Names(c *Context) []string {
	return slices.DeleteFunc(slices.Clone(m.names), func(name string) bool { return m.Get(c, name) == nil })
}

// Listed is Names, in the order in which they were set.
func (m *Module) Listed(c *Context) (names []string) {
	for _, slot := range m.read(c).order {
		names = append(names, m.names[slot])
	}
	return names
}

// NameOf returns the first global that holds an object, or "". It is no read of the program's.
func (m *Module) NameOf(c *Context, v Value) string {
	if _, isObject := v.(Mutable); isObject && !c.Poisoned(m) {
		if slot := slices.Index(m.read(c).values, v); slot >= 0 {
			return m.names[slot]
		}
	}
	return ""
}

// ReadsAll tells whoever watches the module's globals that all of them matter, even those that are not set.
func (m *Module) ReadsAll(c *Context) { m.readsAttribute(c, AnyName) }

// Outer returns what a name means when it is no global of m, or nil.
func (m *Module) Outer(c *Context, name string) Value {
	switch {
	case m.static == nil:
		return c.Builtin(name)
	case intrinsics[name] != nil && m.static.Part == prelude.Runtime:
		return intrinsics[name] // the file's own definition is only what the native falls back on
	}
	return m.definition(c, name)
}

// UnknownNames is a global that no program can name. It is set once `import *` from an opaque
// module, or a statement that was skipped, may have bound anything.
const UnknownNames = "__*"

// RequireMissing cuts the path if a name that a module of the user's lacks here may exist on CPython.
// An opaque value would not do: it passes for one that exists.
func (m *Module) RequireMissing(c *Context, name string) {
	c.RequireNotAdded(m, name)
	if m.Get(c, UnknownNames) != nil || m.Get(c, "__getattr__") != nil {
		NotModelled("%s.%s", m.Name, name)
	}
}

func (m *Module) attribute(c *Context, name string) Value {
	if v := m.Get(c, name); v != nil {
		return m.Settled(c, name, v)
	}
	if m.Lacks(name) {
		return nil
	}
	if load := m.Get(c, "__getattr__"); load != nil && m.MayLackNames() {
		return Call(load, NewStr(name))
	}
	if m.MayLackNames() || IsDunder(name) {
		return &Opaque{What: m.Name + "." + name}
	}
	m.RequireMissing(c, name)
	return nil
}

// Strings returns the names in a list or a tuple such as __all__.
func Strings(c *Context, v Value) []string {
	s := c.SequenceIn(v)
	if s == nil {
		NotModelled("a '%s' as a list of names", v.Type().Name)
	}
	var names []string
	for _, item := range s.Items(c) {
		names = append(names, attributeName(c, item))
	}
	return names
}

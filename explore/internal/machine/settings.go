package machine

import (
	"cmp"
	"slices"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// A model may keep a setting for the whole program, such as the current decimal context. No global of
// the user's leads to it, so package change does not follow it. Instead, a function counts as changing
// it if it names one of the model's accessors, for more than to read a plain attribute of the result.

// setting is such a state, with the names that reach it and the attributes or first arguments that change nothing.
type setting struct {
	name             string
	accessors, plain []string
}

// environment is the setting whose model follows the skipped statements of an import by itself.
const environment = "os.environ"

// readSetting hears that a model relies on a setting.
func (m *Machine) readSetting(s setting) {
	w := m.changeWatcher()
	if w == nil || !w.isActive() || w.clean[s.name] == len(w.analyses) {
		return
	}
	w.executing = false
	sites := m.changesOf(s)
	if w.executing = true; len(sites) == 0 {
		w.clean[s.name] = len(w.analyses)
		return
	}
	file, _ := m.state.Position()
	found := &change.Change{Variable: s.name, Sites: sites}
	m.forgoProof(describeChange(found, file), found)
}

// ReadsDigitLimit hears of an operation whose outcome depends on the limit on digits.
func (h host) ReadsDigitLimit() {
	m := h.m
	if w := m.changeWatcher(); w != nil && w.digitLimit == m.Context.Heap.DigitLimit { // else this run has set it
		m.readSetting(setting{name: "the limit on digits", accessors: []string{"set_int_max_str_digits"}})
	}
}

// changesOf lists the lines of the imported modules' functions, and of their skipped statements, that may change a setting.
func (m *Machine) changesOf(s setting) (sites []change.Site) {
	var visit func(module *object.Module, code *ir.Function, runsLater bool)
	wasSkipped := func(module *object.Module, code *ir.Function, pc int) bool {
		return slices.ContainsFunc(code.Statements, func(statement ir.Statement) bool {
			return int(statement.Start) <= pc && pc < int(statement.End) && m.Importer.sources[module].skipped[statement.Line] != ""
		})
	}
	visit = func(module *object.Module, code *ir.Function, runsLater bool) {
		runsLater = runsLater || code.Kind != ir.ModuleBody && code.Kind != ir.ClassBody
		for pc := range code.Code {
			if s.isReached(m.Context, module, code, &code.Code[pc]) && !s.isOnlyRead(code, code.Code[pc:]) && (runsLater || s.name != environment && wasSkipped(module, code, pc)) {
				sites = append(sites, change.Site{Module: module, Function: code, Line: code.Code[pc].Line})
			}
		}
		for _, inner := range code.Functions {
			visit(module, inner, runsLater)
		}
	}
	for module, found := range m.Importer.sources {
		if module.HasProgramState() && !module.IsStandard() && found.source != nil && !m.Context.Poisoned(module) && module.Imported(m.Context) {
			visit(module, found.source.Code, false)
		}
	}
	slices.SortFunc(sites, func(a, b change.Site) int {
		return cmp.Or(cmp.Compare(a.Function.File, b.Function.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Function.QualifiedName, b.Function.QualifiedName))
	})
	return sites
}

// isReached reports whether an instruction gives an accessor: as an attribute, a global of any name, or an import.
func (s setting) isReached(c *object.Context, module *object.Module, code *ir.Function, in *ir.Instr) bool {
	name := in.Name
	switch {
	case in.Op == ir.LoadGlobal:
		if function, ok := module.Get(c, name).(*object.Function); ok {
			name = function.Code.Name
		}
	case calls(in, ir.ImportName) && in.Args[1].IsConstant():
		imported, _ := code.Constants[^in.Args[1]].(ir.Str)
		name = string(imported)
	case in.Op != ir.GetAttr:
		return false
	}
	return slices.Contains(s.accessors, name)
}

// isOnlyRead reports whether all that code does with its first result is to look up a key, or a plain attribute
// of it or of what it returns, or to call it with a plain word first.
func (s setting) isOnlyRead(function *ir.Function, code []ir.Instr) bool {
	accessor := code[0].Dst
	for at := 1; at < len(code) && code[at].Op != ir.Mark; at++ {
		switch in := &code[at]; {
		case in.A != accessor && in.B != accessor && !slices.Contains(in.Args, accessor):
		case in.Op == ir.Call && in.A == accessor && len(in.Args) == 0:
			return s.isOnlyRead(function, code[at:])
		case in.Op == ir.Call && in.A == accessor && in.Args[0].IsConstant() && len(in.Names) < len(in.Args):
			word, _ := function.Constants[^in.Args[0]].(ir.Str)
			return slices.Contains(s.plain, string(word))
		default:
			return in.Op == ir.GetItem || in.Op == ir.Compare || in.Op == ir.GetAttr && slices.Contains(s.plain, in.Name)
		}
	}
	return false
}

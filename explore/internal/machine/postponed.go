package machine

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// An import cannot fork, so an assignment that asks the world, such as `LIMIT = int(os.getenv("LIMIT", "9"))`,
// is skipped and its name is opaque. If nothing else that it reads can change, it is only postponed: a run
// that comes to need the value computes it then, with the draws of its own path.

// postponement is such an assignment, or a guard; see import_guards.go.
type postponement struct {
	order   int // among those of the import, from 1
	module  *object.Module
	line    int32
	reads   []globalRead
	compute object.Value // its right-hand side as a function, once that is needed
	texts   []string
	// mayBeCut says that it uses more of the library than the environment, so it is computed only for its value.
	mayBeCut, isGuard bool
}

type globalRead struct {
	module *object.Module
	name   string
	value  object.Value
}

// postponements are those of one machine, by the opaque values that stand for them.
type postponements struct {
	byValue map[*object.Opaque]*postponement
	ordered []*postponement
	// textsByCause has the texts in the statements that depend on the world, by the root of their cuts.
	textsByCause map[string][]string
	// unsure has the last parts of names, each with the line that may have tested or changed what it names.
	unsure map[string]string
	// metWorld says that the statement that is being skipped was cut by a call of the world.
	metWorld bool
}

// postpone returns the opaque value that stands for the result of a statement that was cut, or nil if
// that may not be computed later.
func (m *Machine) postpone(code *object.Code, statement ir.Statement, name string, cause object.Cause) *object.Opaque {
	all := &m.postponed
	scan := &purity{m: m, isOfWorld: all.metWorld, seen: map[*ir.Function]bool{}}
	if !scan.statement(code, statement) || !scan.isOfWorld {
		return nil
	}
	if all.byValue == nil {
		all.byValue = map[*object.Opaque]*postponement{}
	}
	opaque := &object.Opaque{What: name, Cause: cause, IsData: true}
	all.byValue[opaque] = all.add(code.Module, statement.Line, scan)
	all.remember(cause, scan.texts)
	return opaque
}

func (all *postponements) add(module *object.Module, line int32, scan *purity) *postponement {
	p := &postponement{order: len(all.ordered) + 1, module: module, line: line, reads: scan.reads, texts: scan.texts, mayBeCut: scan.mayBeCut}
	all.ordered = append(all.ordered, p)
	return p
}

// postponeGlobal binds the one name that a statement of a module's body assigns, if it can be postponed.
func (m *Machine) postponeGlobal(code *object.Code, statement ir.Statement, cause object.Cause) bool {
	isStore := func(in ir.Instr) bool { return in.Op == ir.StoreGlobal }
	body := code.Code[statement.Start:statement.End]
	at := slices.IndexFunc(body, isStore)
	if at < 0 || slices.ContainsFunc(body[at+1:], isStore) {
		return false
	}
	statement.End = statement.Start + int32(at) // what follows stores the annotation
	opaque := m.postpone(code, statement, body[at].Name, cause)
	if opaque != nil {
		code.Module.Set(m.Context, body[at].Name, opaque)
	}
	return opaque != nil
}

// purity tells whether some code reads nothing that can change, but for the world.
type purity struct {
	m *Machine
	mention
	isOfWorld, mayBeCut bool
	reads               []globalRead
	seen                map[*ir.Function]bool
}

var isAssignment = lazyregexp.New(`^\w+ *(:[^=]+)?=`)

func (p *purity) statement(code *object.Code, statement ir.Statement) bool {
	return isAssignment().MatchString(statement.Text) && !strings.Contains(statement.Text, ":=") &&
		p.instructions(code.Module, code.Function, code.Code[statement.Start:statement.End])
}

func (p *purity) instructions(module *object.Module, function *ir.Function, code []ir.Instr) bool {
	p.scan(function, code)
	for at, in := range code {
		switch {
		case in.InAnnotation:
		case in.Op == ir.LoadGlobal || in.Op == ir.LoadClassName:
			if !p.global(module, in.Name, code[at+1:]) {
				return false
			}
		case in.Op == ir.MakeFunction:
			if !p.function(module, function.Functions[in.N]) {
				return false
			}
		case in.Op == ir.SetAttr || in.Op == ir.DeleteGlobal || in.Op == ir.StoreGlobal && function.Kind != ir.ModuleBody:
			return false
		case in.Op == ir.Runtime && ir.Helper(in.N) == ir.ImportModule:
			return false
		}
	}
	return true
}

func (p *purity) function(module *object.Module, function *ir.Function) bool {
	if p.seen[function] {
		return true
	}
	p.seen[function] = true
	return p.instructions(module, function, function.Code)
}

// global judges a name, given the instructions after its read.
func (p *purity) global(module *object.Module, name string, rest []ir.Instr) bool {
	c := p.m.Context
	if c.Poisoned(module) {
		return false
	}
	value := module.Get(c, name)
	if object.DeferredIn(value) != nil {
		p.mayBeCut = true
		return true
	}
	p.reads = append(p.reads, globalRead{module, name, value})
	switch v := value.(type) {
	case *object.Str:
		if v.IsConcrete() {
			p.texts = append(p.texts, v.Name())
		}
	case nil:
		p.mayBeCut = p.mayBeCut || name == "open" || name == "input"
		return !slices.Contains([]string{"globals", "locals", "vars", "exec", "eval", "setattr", "__import__"}, name)
	case *object.Opaque:
		if v.MadeUp != nil {
			return true
		}
		p.isOfWorld = true
		earlier := p.m.postponed.byValue[v]
		p.mayBeCut = p.mayBeCut || earlier != nil && earlier.mayBeCut
		return earlier != nil
	case *object.Module:
		p.mayBeCut = p.mayBeCut || v.IsPrimitive() && v.Name != "os" && v.Name != "sys"
		return v.IsPrimitive() || len(rest) > 0 && rest[0].Op == ir.GetAttr && p.global(v, rest[0].Name, rest[1:])
	case *object.Function:
		p.mayBeCut = p.mayBeCut || v.Code.Module.IsPrimitive() && v.Code.Name != "getenv"
		return len(v.Closure) == 0 && (v.Code.Module.IsPrimitive() ||
			!slices.ContainsFunc(v.Defaults, isChangeable) && p.function(v.Code.Module, v.Code.Function))
	case *object.Type:
		p.mayBeCut = p.mayBeCut || !v.IsSubclass(object.BaseException)
		return v.IsLibrary() || v.Body() != nil && v.Body().Module.IsPrimitive()
	case *object.Instance:
		return object.IsImmutable(v)
	}
	return !isChangeable(value)
}

func isChangeable(v object.Value) bool {
	switch v := v.(type) {
	case *object.Tuple:
		items, known := v.Listed()
		return !known || slices.ContainsFunc(items, isChangeable)
	case *object.Opaque, object.Mutable, *object.Method:
		return true
	}
	return false
}

// makeUpFor returns the request to compute what an opaque value stands for, or nil.
func (m *Machine) makeUpFor(opaque *object.Opaque) *object.TailCall {
	c, wanted := m.Context, m.postponed.byValue[opaque]
	if opaque.Make != nil {
		build := func(c *object.Context, _ []object.Value) object.Value { return opaque.Make(c, m.state.isAbstract()) }
		return c.Defer("make_input", object.NewNative("make()", build)).(*object.TailCall)
	}
	if wanted == nil || m.state.phase == importing || !m.state.isConcrete() && !m.state.canFork() {
		return nil
	}
	if !m.isComputable(wanted) {
		return nil
	}
	m.Note("the import gets past what it asks of the world, and no earlier call changes that")
	return c.Defer("postponed_value", object.Int(wanted.order), object.NewStr(opaque.What), wanted.compute).(*object.TailCall)
}

// isComputable reports whether a statement has a function that gives now what it would have given in the import.
func (m *Machine) isComputable(p *postponement) bool {
	for _, read := range p.reads {
		if m.Context.Poisoned(read.module) || read.module.Get(m.Context, read.name) != read.value {
			return false
		}
	}
	if p.compute == nil {
		p.compute = m.rightHandSide(p.module, p.line)
	}
	return p.compute != nil
}

// rightHandSide compiles the value of the one assignment to a name on a line, or returns nil.
func (m *Machine) rightHandSide(module *object.Module, line int32) object.Value {
	source := m.Importer.sources[module].source
	var values []syntax.Expr
	statements := 0
	syntax.Inspect(source.Syntax, func(node syntax.Node) bool {
		if _, isStatement := node.(syntax.Stmt); !isStatement || node.Pos().Line != line {
			return true
		}
		statements++
		switch n := node.(type) {
		case *syntax.Assign:
			if _, isName := n.Targets[0].(*syntax.Name); isName && len(n.Targets) == 1 {
				values = append(values, n.Value)
			}
		case *syntax.AnnAssign:
			if n.Simple && n.Value != nil {
				values = append(values, n.Value)
			}
		}
		return true
	})
	if len(values) != 1 || statements != 1 {
		return nil
	}
	at := values[0].Pos()
	return m.compileLate(module, at.Line, "("+source.Text[at.Start:at.End]+"\n)")
}

// compileLate makes a function of an expression that stands at a line of a module, or returns nil.
func (m *Machine) compileLate(module *object.Module, line int32, text string) object.Value {
	clause, err := frontend.CompileClause(&ir.Function{File: m.Importer.sources[module].source.File, Line: line}, text, false)
	if err != nil {
		return nil
	}
	return m.Context.NewFunction(m.Context.Link(clause.Code, module), nil, nil, nil, nil)
}

func isOpaque(v object.Value) bool {
	_, ok := v.(*object.Opaque)
	return ok
}

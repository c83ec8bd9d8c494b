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

// postponement is such an assignment.
type postponement struct {
	order   int // among those of the import, from 1
	module  *object.Module
	line    int32
	reads   []globalRead
	compute object.Value // its right-hand side as a function, once that is needed
}

type globalRead struct {
	module *object.Module
	name   string
	value  object.Value
}

// postponements are those of one machine, by the opaque values that stand for them.
type postponements struct {
	byValue map[*object.Opaque]*postponement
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
	all.byValue[opaque] = &postponement{order: len(all.byValue) + 1, module: code.Module, line: statement.Line, reads: scan.reads}
	return opaque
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
	m         *Machine
	isOfWorld bool
	reads     []globalRead
	seen      map[*ir.Function]bool
}

var isAssignment = lazyregexp.New(`^\w+ *(:[^=]+)?=`)

func (p *purity) statement(code *object.Code, statement ir.Statement) bool {
	return isAssignment().MatchString(statement.Text) && !strings.Contains(statement.Text, ":=") &&
		p.instructions(code.Module, code.Function, code.Code[statement.Start:statement.End])
}

func (p *purity) instructions(module *object.Module, function *ir.Function, code []ir.Instr) bool {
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
		return true
	}
	p.reads = append(p.reads, globalRead{module, name, value})
	switch v := value.(type) {
	case nil:
		return !slices.Contains([]string{"globals", "locals", "vars", "exec", "eval", "setattr", "__import__"}, name)
	case *object.Opaque:
		if v.MadeUp != nil {
			return true
		}
		p.isOfWorld = true
		return p.m.postponed.byValue[v] != nil
	case *object.Module:
		return v.IsPrimitive() || len(rest) > 0 && rest[0].Op == ir.GetAttr && p.global(v, rest[0].Name, rest[1:])
	case *object.Function:
		return len(v.Closure) == 0 && (v.Code.Module.IsPrimitive() ||
			!slices.ContainsFunc(v.Defaults, isChangeable) && p.function(v.Code.Module, v.Code.Function))
	case *object.Type:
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
	if wanted == nil || m.state.phase == importing || !m.state.isConcrete() && !m.state.canFork() {
		return nil
	}
	for _, read := range wanted.reads {
		if c.Poisoned(read.module) || read.module.Get(c, read.name) != read.value {
			return nil
		}
	}
	if wanted.compute == nil {
		if wanted.compute = m.rightHandSide(wanted.module, wanted.line); wanted.compute == nil {
			delete(m.postponed.byValue, opaque)
			return nil
		}
	}
	m.Note("the import gets past what it asks of the world, and no earlier call changes that")
	return c.Defer("postponed_value", object.Int(wanted.order), object.NewStr(opaque.What), wanted.compute).(*object.TailCall)
}

// rightHandSide compiles the value of the one assignment to a name on a line, or returns nil.
func (m *Machine) rightHandSide(module *object.Module, line int32) object.Value {
	source := m.Importer.sources[module].source
	tree, err := syntax.Parse(source.File, source.Text)
	if err != nil {
		return nil
	}
	var values []syntax.Expr
	statements := 0
	syntax.Inspect(tree, func(node syntax.Node) bool {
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
	clause, err := frontend.CompileClause(&ir.Function{File: source.File, Line: at.Line}, "("+source.Text[at.Start:at.End]+"\n)", false)
	if err != nil {
		return nil
	}
	return m.Context.NewFunction(m.Context.Link(clause.Code, module), nil, nil, nil, nil)
}

func isOpaque(v object.Value) bool {
	_, ok := v.(*object.Opaque)
	return ok
}

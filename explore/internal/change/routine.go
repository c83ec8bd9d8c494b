package change

import (
	"slices"
	"strings"
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// routine is the code of a function, a class body or a module.
type routine struct {
	*ir.Function
	module     *object.Module
	parameters []*node
	result     node
	cells      map[ir.Reg]*variable
	methods    map[string][]*routine // of a class body
	takesSelf  bool
	isRead     bool
}

// variable is one that closures share.
type variable struct {
	node
	cells []object.Value // those that the import has made for it
}

// step is an instruction, with a node for each operand.
type step struct {
	*ir.Instr
	in           *routine
	a, b, c, dst *node
	args         []*node
}

func (s *step) site() Site { return Site{s.in.module, s.in.Function, s.Line} }

func (r *routine) cell(register ir.Reg) *variable { return memo(r.cells, register, func(*variable) {}) }

func (a *analyser) routineOf(code *ir.Function, module *object.Module) *routine {
	return memo(a.routines, code, func(r *routine) {
		*r = routine{Function: code, module: module, cells: map[ir.Reg]*variable{}, methods: map[string][]*routine{}}
		for range code.Signature.Count() {
			r.parameters = append(r.parameters, &node{open: !isPrivate(code.Name) && !module.IsStandard()})
		}
	})
}

// readModule reads the functions of a module, and the statements that its import has skipped.
func (a *analyser) readModule(source Source) {
	body := a.routineOf(source.Code, source.Module)
	a.declare(body)
	var visit func(r *routine)
	visit = func(r *routine) {
		for _, code := range r.Functions {
			if inner := a.routines[code]; code.Kind == ir.ClassBody {
				visit(inner)
			} else if a.mayRun(source.Module, code) && (r != body || !a.servedTheImport(code)) {
				a.read(inner)
			}
		}
	}
	visit(body)
	if len(source.Skipped) == 0 || a.isUnread(source.Module) {
		return
	}
	for pc, s := range a.steps(body) {
		isSkipped := func(statement ir.Statement) bool { return int(statement.Start) <= pc && pc < int(statement.End) }
		switch {
		case !slices.ContainsFunc(source.Skipped, isSkipped):
		case !isStore(s.Op):
			a.constrain(s)
		case s.Op == ir.SetAttr || s.Op == ir.DeleteAttr:
			a.patchModel(s)
		}
	}
}

func isStore(op ir.Op) bool {
	return slices.Contains([]ir.Op{ir.StoreGlobal, ir.DeleteGlobal, ir.SetAttr, ir.DeleteAttr, ir.SetItem, ir.DeleteItem}, op)
}

// servedTheImport reports whether a private function has run, and is known by its own name alone.
// It runs again only if another function calls it.
func (a *analyser) servedTheImport(code *ir.Function) bool {
	made := a.functions[code]
	return isPrivate(code.Name) && len(made) == 1 && a.referred[made[0]] == 1 && a.names[made[0]] == code.Name &&
		len(code.Functions) == 0 && slices.Contains(made[0].Code.Reached, true)
}

// declare joins the functions within a routine to its cells, and to what the import has made of them.
func (a *analyser) declare(r *routine) {
	for pc := range r.Code {
		if in := &r.Code[pc]; in.Op == ir.MakeFunction {
			inner := a.routineOf(r.Functions[in.N], r.module)
			for n, register := range in.Args {
				inner.cells[inner.Free[n]] = r.cell(register)
			}
		}
	}
	for _, code := range r.Functions {
		inner := a.routineOf(code, r.module)
		if r.Kind == ir.ClassBody && code.Kind == ir.Def && code.Signature.Positional > 0 {
			r.methods[code.Name], inner.takesSelf = append(r.methods[code.Name], inner), true
			inner.expectInstances()
		}
		for _, f := range a.functions[code] {
			a.adopt(inner, f)
		}
		a.declare(inner)
	}
	if r.Kind == ir.ModuleBody {
		for _, class := range a.classes {
			if class.Body() != nil && class.Body().Module == r.module {
				a.adoptMethods(class)
			}
		}
	}
}

// descriptorMethods get the instance whose attribute they stand for after self.
var descriptorMethods = []string{"__get__", "__set__", "__delete__"}

// expectInstances says that a method gets no instances but those of the classes that are found to use it.
func (r *routine) expectInstances() {
	if r.Variables[0] == "self" {
		r.parameters[0].classes = []*object.Type{object.NoneType}
	}
	if slices.Contains(descriptorMethods, r.Name) && r.Signature.Positional > 1 {
		r.parameters[1].classes = []*object.Type{object.NoneType}
	}
}

// adopt gives a routine the closure, the defaults and the annotations of a function.
func (a *analyser) adopt(r *routine, f *object.Function) {
	for n, cell := range f.Closure {
		if shared := r.cell(r.Free[n]); a.isTracked(cell) {
			shared.cells = append(shared.cells, cell)
			a.give(cell.(*object.Cell).Get(a.c), &shared.node)
		}
	}
	for n := range r.Signature.Positional + r.Signature.KeywordOnly {
		a.give(f.Default(n), r.parameters[n])
		if len(r.parameters[n].classes) == 0 && f.Annotations != nil && !a.c.Poisoned(f.Annotations) {
			r.parameters[n].classes = a.annotated(r.module, f.Annotations.Lookup(a.c, r.Variables[n]))
		}
		if parameter := r.parameters[n]; parameter.open && len(parameter.classes) == 1 {
			a.askedFor[parameter.classes[0]] = append(a.askedFor[parameter.classes[0]], parameter)
		}
	}
}

// annotated returns the class that an annotation is, or names, unless that says nothing of its instances.
func (a *analyser) annotated(module *object.Module, annotation object.Value) []*object.Type {
	if text, ok := annotation.(*object.Str); ok && !strings.ContainsFunc(text.Name(), unicode.IsSpace) {
		if annotation = a.valueOf(module, text.Name()); annotation == nil {
			annotation = a.c.Builtin(text.Name())
		}
	}
	class, ok := annotation.(*object.Type)
	if !ok || class.IsLibrary() && !slices.Contains(scalars, class) || class.Type().Name == "_TypedDictMeta" || slices.ContainsFunc(class.Bases, isProtocol) {
		return nil
	}
	return []*object.Type{class}
}

func isProtocol(base *object.Type) bool { return base.IsLibrary() && base.Name == "Protocol" }

// adoptMethods says what the first parameter of each of a class's methods is.
func (a *analyser) adoptMethods(class *object.Type) {
	module := class.Body().Module
	for _, part := range object.Attributes(a.c, class) {
		switch member := part.Value.(type) {
		case *object.StaticMethod, *object.ClassMethod:
			_, takesClass := member.(*object.ClassMethod)
			for _, method := range a.routineOf(class.Body().Function, module).methods[part.Name] {
				if method.takesSelf = false; takesClass && !slices.Contains(constructors, part.Name) {
					method.parameters[0].classes = []*object.Type{object.TypeType}
					a.giveAll(a.family[class], method.parameters[0])
				}
			}
		case *object.Instance:
			a.adoptDescriptor(class, member)
		}
	}
	for _, code := range class.Body().Functions {
		if method := a.routineOf(code, module); method.takesSelf {
			method.parameters[0].classes = append(method.parameters[0].classes, class)
		}
	}
}

// adoptDescriptor tells the methods of what may be a descriptor whose instances they get.
func (a *analyser) adoptDescriptor(class *object.Type, descriptor *object.Instance) {
	for _, base := range descriptor.Type().MRO {
		if base.Body() == nil {
			continue
		}
		for _, code := range base.Body().Functions {
			if slices.Contains(descriptorMethods, code.Name) && code.Signature.Positional > 1 {
				instance := a.routineOf(code, base.Body().Module).parameters[1]
				instance.classes = append(instance.classes, class)
			}
		}
	}
}

// read adds what a routine does to the graph.
func (a *analyser) read(r *routine) {
	if r.isRead || a.skipsPackages && isInstalled(r.module) {
		return
	}
	r.isRead = true
	for _, s := range a.steps(r) {
		a.constrain(s)
	}
}

// steps gives each write of a register a node of its own, and joins them where the code does.
func (a *analyser) steps(r *routine) []*step {
	a.allowed += workPerItem * len(r.Code)
	w := &wiring{analyser: a, routine: r, entries: map[int32]registers{}, joins: map[*node]int32{}}
	start := registers{}
	for n, parameter := range r.parameters {
		start[ir.Reg(n)] = parameter
	}
	w.findRewritten()
	w.jump(start, 0)
	steps := make([]*step, len(r.Code))
	for _, block := range r.Blocks() {
		w.at = block.Start + 1
		now := registers{}
		for register, n := range w.entries[block.Start] {
			now[register] = n
		}
		handler := ir.NoHandler
		for pc := block.Start; pc < block.End; pc++ {
			in := &r.Code[pc]
			if in.Handler != ir.NoHandler && (in.Handler != handler || w.wroteVariable) {
				w.jump(now, in.Handler)
			}
			handler, steps[pc] = in.Handler, w.step(in, now)
		}
		last := &r.Code[block.End-1]
		if last.Op.HasTarget() {
			w.jump(now, last.Target)
		}
		if last.Op.FallsThrough() {
			w.jump(now, block.End)
		}
	}
	return steps
}

type registers map[ir.Reg]*node

// wiring follows the blocks of a routine in order.
type wiring struct {
	*analyser
	*routine
	entries       map[int32]registers // by the start of the block
	joins         map[*node]int32     // the block at whose start each was made
	at            int32               // blocks that start before it have been followed
	revisited     map[int32]bool      // the blocks to which later code jumps
	rewritten     map[ir.Reg]bool     // the variables that get more than one value
	wroteVariable bool
}

func (w *wiring) findRewritten() {
	w.revisited, w.rewritten = map[int32]bool{}, map[ir.Reg]bool{}
	written := map[ir.Reg]bool{}
	for pc := range w.Code {
		in := &w.Code[pc]
		if in.Op.HasTarget() && int(in.Target) <= pc {
			w.revisited[in.Target] = true
		}
		if in.Handler != ir.NoHandler && int(in.Handler) <= pc {
			w.revisited[in.Handler] = true
		}
		in.Writes(func(r ir.Reg) {
			w.rewritten[r] = int(r) < len(w.Variables) && (written[r] || int(r) < len(w.parameters))
			written[r] = true
		})
	}
}

// jump passes the live registers on to the block that starts at target.
func (w *wiring) jump(now registers, target int32) {
	if w.entries[target] == nil {
		w.entries[target] = registers{}
	}
	entry := w.entries[target]
	for _, r := range w.LiveAt(int(target)) {
		given, had := now[r], entry[r]
		at, isJoin := w.joins[had]
		switch {
		case had == nil && (w.revisited[target] && (given == nil || w.rewritten[r])),
			had != nil && given != nil && given != had && target >= w.at && (!isJoin || at != target):
			entry[r] = &node{}
			if w.joins[entry[r]] = target; had != nil {
				w.flow(had, entry[r])
			}
		case had == nil:
			entry[r] = given
		}
		if given != nil {
			w.flow(given, entry[r])
		}
	}
}

func (w *wiring) step(in *ir.Instr, now registers) *step {
	operand := func(r ir.Reg) *node {
		switch {
		case r.IsConstant():
			return &node{constant: w.Constants[^r], literal: true}
		case now[r] == nil:
			return &node{}
		}
		return now[r]
	}
	s := &step{Instr: in, in: w.routine, a: operand(in.A), b: operand(in.B), c: operand(in.C)}
	s.dst, w.wroteVariable = &node{made: s}, in.Op == ir.Unpack || in.Dst >= 0 && int(in.Dst) < len(w.Variables)
	for _, r := range in.Args {
		s.args = append(s.args, operand(r))
	}
	in.Writes(func(r ir.Reg) { now[r] = s.dst })
	return s
}

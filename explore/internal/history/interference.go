package history

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// An earlier call may have started a thread that still runs. No search follows it, so nothing is proved
// of an entry point that could notice its writes. Fields and globals are matched by name.

// These functions run their argument in another thread, and those wait for its end.
var (
	threadStarters = strings.Fields("Thread Timer start_new_thread submit run_in_executor")
	threadWaiters  = strings.Fields("join result shutdown")
)

// placed is a use with the method that holds it.
type placed struct {
	use
	in method
}

// Interference returns the gap that a thread of an earlier call leaves in a proof, or nil.
// A proof that rests on an invariant suffers from a single look, and any other only from two.
func Interference(program *entry.Program, restsOnInvariant bool) (gap *machine.Outcome) {
	source := program.Machine.Source(program.Main.File)
	if program.Function == "" || program.Test != nil || source == nil ||
		!slices.ContainsFunc(threadStarters, func(name string) bool { return strings.Contains(source.Text, name+"(") }) {
		return nil
	}
	program.Machine.Options.Footprint.ReadBodies()
	x := newIndex(program)
	_ = program.Machine.Try(program.Imported(), func() {
		routines := x.routinesOf(program.Main)
		at := slices.IndexFunc(routines, func(r *routine) bool { return r.Code == program.Code.Function })
		if at < 0 {
			return
		}
		subjects := []*effects{x.moduleEffects(routines)}
		if routines[at].takesInstance() && !routines[at].isConstructor() {
			subjects = append(subjects, x.classEffects(routines[at].owner, x.routinesIn(modulesOf(routines[at].owner)...)))
		}
		for _, e := range subjects {
			if gap == nil {
				gap = e.interference(routines[at], restsOnInvariant)
			}
		}
	})
	return gap
}

func (e *effects) interference(entry *routine, restsOnInvariant bool) *machine.Outcome {
	at := slices.IndexFunc(e.methods, func(m method) bool { return m.routine == entry })
	if at < 0 {
		return nil
	}
	for _, starter := range e.methods {
		if starter.routine == entry || !starter.leavesThread() {
			continue
		}
		writes := e.writesOfThread(starter)
		var looks []placed
		for _, look := range e.usesWithin(e.methods[at]) {
			if look.how&^shares != assigns && slices.ContainsFunc(writes, func(write placed) bool { return write.name == look.name }) {
				looks = append(looks, look)
			}
		}
		if len(looks) == 0 || isExclusive(looks, writes) {
			continue
		}
		first := looks[0]
		isHeld := first.how&shares != 0 && !first.returned && slices.ContainsFunc(writes, func(write placed) bool { return write.how == mutates })
		if restsOnInvariant || len(looks) > 1 || first.from < first.to || isHeld {
			why := fmt.Sprintf("%s may be changed meanwhile by a thread that %s has started, which is not explored", first.name, starter.Code.QualifiedName)
			return &machine.Outcome{Status: machine.Cut, Cut: object.Cut{Kind: object.Unmodelled, Why: why}, File: entry.Code.File, Line: entry.Code.Line}
		}
	}
	return nil
}

// leavesThread reports whether a routine starts a thread, and is not seen to wait for it.
func (r *routine) leavesThread() bool {
	starts, waits := false, false
	syntax.Inspect(r.Def, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Call:
			name := syntax.LastName(n.Func)
			starts = starts || slices.Contains(threadStarters, name)
			waits = waits || starts && slices.Contains(threadWaiters, name) && len(n.Args)+len(n.Keywords) == 0
		case *syntax.With:
			call, ok := n.Items[0].ContextExpr.(*syntax.Call)
			waits = waits || ok && syntax.LastName(call.Func) == "ThreadPoolExecutor"
		}
		return true
	})
	return starts && !waits
}

// writesOfThread lists the writes of what a starter may hand to a thread: its inner functions, and the routines that it names without a call.
func (e *effects) writesOfThread(starter method) []placed {
	var uses []placed
	for at, u := range starter.uses {
		if u.nested && e.isState(starter, at) {
			uses = append(uses, placed{u, starter})
		}
		for _, target := range e.methods {
			if target.member == u.name && (u.nested || u.how&calls == 0) {
				uses = append(uses, e.usesWithin(target)...)
			}
		}
	}
	return slices.DeleteFunc(uses, func(u placed) bool { return u.how&writes == 0 })
}

// usesWithin lists the uses of the subject's state by a method and its callees.
func (e *effects) usesWithin(m method) (found []placed) {
	for _, callee := range e.reach(m) {
		for at, u := range callee.uses {
			if e.isState(callee, at) {
				found = append(found, placed{u, callee})
			}
		}
	}
	return found
}

// isState leaves out the receiver of a method that no container has, which is a lock, a logger or a module.
func (e *effects) isState(m method, at int) bool {
	u := m.uses[at]
	if u.how == mutates && at > 0 && m.uses[at-1].start == u.start && m.uses[at-1].how == calls && !slices.Contains(mutatingMethods, m.uses[at-1].name) {
		return false
	}
	return e.touches(m, u) && u.isAttribute == (e.class != nil)
}

// isExclusive reports whether one `with` statement holds all the looks, and each write is within one on the same name.
func isExclusive(looks, writes []placed) bool {
	section, lock := looks[0].section()
	return lock != "" && !slices.ContainsFunc(looks, func(look placed) bool {
		other, _ := look.section()
		return other != section
	}) && !slices.ContainsFunc(writes, func(write placed) bool {
		_, other := write.section()
		return other != lock && slices.ContainsFunc(looks, func(look placed) bool { return look.name == write.name })
	})
}

// section returns the outermost `with` statement on a name around a use, and that name.
func (u placed) section() (found *syntax.With, lock string) {
	syntax.Inspect(u.in.Def, func(node syntax.Node) bool {
		if with, ok := node.(*syntax.With); ok && lock == "" && with.Pos().Start <= u.start && u.start < with.Pos().End {
			found, lock = with, syntax.LastName(with.Items[0].ContextExpr)
		}
		return lock == ""
	})
	return found, lock
}

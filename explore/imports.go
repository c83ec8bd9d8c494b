package explore

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend"
)

// Imports spares Check, Terminate, Examples and Diff the import of a module whose other functions they have just
// analysed, and the imports with which a module begins as earlier ones did. The results are the same.
// It holds one machine for each call that may run at a time, and does not notice when a file changes.
// The zero value is ready, and is safe for concurrent use.
type Imports struct {
	mutex sync.Mutex
	idle  []idleMachine
	// slow holds the modules whose import has outlasted a timeout, with the result of one that outlasted its second chance too.
	slow map[*frontend.Module]*Result
	// compared is the latest pair of versions that Diff has been given.
	compared comparison
	// inferences has the invariants of classes, which are shared too.
	inferences inferences
}

// idleMachine has imported a module, unless that is nil.
type idleMachine struct {
	machine *machine.Machine
	module  *frontend.Module
	changed *frontend.Module // the second version, if it has served Diff
}

// serves reports whether the machine imports as one that is made for a target would.
func (m idleMachine) serves(target Target, options Options) bool {
	used := m.machine.Options
	return m.machine.Context.Version == target.Module.Version &&
		used.RecursionLimit == options.RecursionLimit && slices.Equal(used.Paths, options.Paths) && used.Python == options.Python
}

// take returns a machine that has imported the module under such options, or else the oldest that can. Failing
// that it lets the oldest one go, as the caller will bring another, and returns nil.
func (i *Imports) take(target Target, options Options) *machine.Machine {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	at := i.find(target, options)
	if at < 0 {
		if at = slices.IndexFunc(i.idle, func(m idleMachine) bool { return m.serves(target, options) }); at < 0 {
			i.idle = slices.Delete(i.idle, 0, min(len(i.idle), 1))
			return nil
		}
		i.idle[at].machine.Vacate()
	}
	m := i.idle[at].machine
	i.idle = slices.Delete(i.idle, at, at+1)
	return m
}

func (i *Imports) find(target Target, options Options) int {
	return slices.IndexFunc(i.idle, func(m idleMachine) bool {
		return m.module == target.Module && m.changed == target.changed && m.serves(target, options)
	})
}

func (i *Imports) isReady(target Target, options Options) bool {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	return i.find(target, options) >= 0
}

func (i *Imports) markSlow(module *frontend.Module, hopeless *Result) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if i.slow == nil {
		i.slow = map[*frontend.Module]*Result{}
	}
	i.slow[module] = cmp.Or(hopeless, i.slow[module])
}

// prepare gives an import that has outlasted one entry point's timeout a longer time of its own, so that the other
// entry points can start from it. If that is not enough either, it returns their result, and they need not try.
func (i *Imports) prepare(ctx context.Context, target Target, options Options) *Result {
	const timeouts = 5
	i.mutex.Lock()
	hopeless, isSlow := i.slow[target.Module]
	i.mutex.Unlock()
	if !isSlow || i.isReady(target, options) || target.onlyImported {
		return nil
	}
	if hopeless == nil {
		patient := options
		target.onlyImported, patient.Timeout = true, timeouts*options.Timeout
		tried, err := analyse(ctx, target, patient, func(*analysis) error { return nil })
		if err != nil || tried.Reason != Timeout || i.isReady(target, options) {
			return nil
		}
		i.markSlow(target.Module, tried)
		hopeless = tried
	}
	return &Result{
		File: hopeless.File, Function: target.Function, Verdict: Unknown, Reason: Timeout, Advice: hopeless.Advice,
		Detail: "the import does not finish in " + (timeouts * options.Timeout).String(), DetailFile: hopeless.DetailFile, DetailLine: hopeless.DetailLine,
	}
}

func (i *Imports) put(m idleMachine) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	i.idle = append(i.idle, m)
}

// sharingImports marks a target whose analysis loads nothing but it and its changed version, and returns nothing that refers to its machine.
func (t Target) sharingImports(options Options) Target {
	if t.Function != "" {
		t.imports = options.Imports
	}
	return t
}

// machineFor returns a machine on which to load the target.
func (a *analysis) machineFor(target Target) *machine.Machine {
	if target.imports == nil {
		return a.newMachine()
	}
	m := target.imports.take(target, a.options)
	if m == nil {
		m = a.newMachine()
	} else {
		m.Attach(a.ctx, a.newSolver(m.Terms), a.machineOptions())
	}
	m.Options.KeepImport = true
	return m
}

// release offers the machine of a finished analysis to the next one.
func (a *analysis) release(target Target, m *machine.Machine) {
	switch {
	case target.imports == nil || ranOutOfMemory(a.ctx):
	case m.IsReusable():
		m.Rest()
		target.imports.put(idleMachine{m, target.Module, target.changed})
	default:
		if a.result.Line == 0 && a.result.Reason == Timeout {
			target.imports.markSlow(target.Module, nil)
		}
		m.Vacate()
		target.imports.put(idleMachine{machine: m})
	}
}

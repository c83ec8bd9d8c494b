package machine

import (
	"slices"
	"strconv"

	"pinaka-go/explore/internal/object"
)

// A state with threads holds the stacks of those that are not running. The models of `threading` and its kin
// are plain Python, and announce each operation on a lock, an event or a queue through the intrinsics
// in this file. Who runs next is decided before the following instruction (schedule.go). The search is reduced
// to the switches that can matter (races.go) and to the states that are new (visited.go).

// threads is one state's own. Only its search and its fork are shared.
type threads struct {
	all     []thread // the main one first
	running int
	stride

	// points counts those that have been passed: the places at which a switch can be recorded.
	points int64
	// passedAt is the step whose instruction has been let through, which a sibling will run again.
	passedAt int64
	// hasChosen says that the running thread has just been chosen to begin its operation.
	hasChosen   bool
	due         dueSwitch
	switches    int // how many have been recorded
	preemptions int
	// unlikely says why CPython would hardly take this schedule, if it would not.
	unlikely string

	search *scheduleSearch // nil in a concrete run
	round  int             // of that search
	facts  pathFacts
	log    *turnLog // nil in a symbolic run
	ending
}

// thread is one of a program's.
type thread struct {
	frame    *Frame       // of one that is not running; nil once it has ended
	own      object.Value // what the models keep for it; nil for the main one
	name     string
	isDaemon bool
	isOver   bool
	// next is the operation that it has announced and not begun, or nil.
	next *operation
	// waited is the seconds that the others' sleeps and timeouts have taken since. It only ranks schedules.
	waited float64
	// isPinned says that it has touched what it races for, and passed nothing since at which CPython gives up the GIL.
	isPinned bool
	// isOvertaken says that another thread has done something that matters while it was pinned.
	isOvertaken bool
}

// operation is one step on an object that synchronises threads. It never changes.
type operation struct {
	kind operationKind
	// guard is the object. The accesses of two operations with one guard do not race.
	guard object.Value
	// The operation waits until this field of the gate is True, if there is a gate.
	gate  *object.Instance
	field string
	what  string // the gate, for a reader
	// patience is the seconds after which it goes on all the same, or waitsForEver.
	patience float64
}

const waitsForEver = -1

type operationKind uint8

const (
	plainOperation operationKind = iota
	takingLock
	freeingLock
	sleeping
)

func (t *threads) clone() *threads {
	clone := *t
	clone.all = slices.Clone(t.all)
	return &clone
}

func (t *threads) current() *thread { return &t.all[t.running] }

// allFrames yields those of every thread.
func (s *State) allFrames(yield func(*Frame) bool) {
	stacks := []*Frame{s.Frame}
	if t := s.threads; t != nil {
		for n, other := range t.all {
			if n != t.running {
				stacks = append(stacks, other.frame)
			}
		}
	}
	for _, f := range stacks {
		for ; f != nil; f = f.Parent {
			if !yield(f) {
				return
			}
		}
	}
}

// HasThreads reports whether s has started a thread, so that how it goes may depend on a schedule.
func (s *State) HasThreads() bool { return s.hasThreads }

// threadIntrinsics are declared in _pinaka/native/threads.pyi.
func (m *Machine) threadIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"start_thread(body, own, name, is_daemon)": m.startThread,
		"thread_number()": func(*object.Context, []object.Value) object.Value {
			if t := m.state.threads; t != nil {
				return object.Int(t.running)
			}
			return object.Int(0)
		},
		"has_threads()": func(*object.Context, []object.Value) object.Value { return object.Bool(m.state.threads != nil) },
		"thread_own()": func(*object.Context, []object.Value) object.Value {
			if t := m.state.threads; t != nil {
				return object.OrNone(t.current().own)
			}
			return object.None
		},
		"synchronize(guard)": func(_ *object.Context, args []object.Value) object.Value {
			return m.announceOperation(operation{guard: args[0]})
		},
		"wait_until(guard, gate, field, what, timeout)": func(_ *object.Context, args []object.Value) object.Value {
			return m.announceOperation(operation{
				guard: args[0], gate: object.Operand[*object.Instance](args[1]), patience: patienceOf(args[4]),
				field: object.Operand[*object.Str](args[2]).Name(), what: object.Operand[*object.Str](args[3]).Name(),
			})
		},
		"take_lock(lock, timeout)": func(_ *object.Context, args []object.Value) object.Value {
			if args[1] != object.None {
				m.learnPolling()
			}
			lock := object.Operand[*object.Instance](args[0])
			return m.announceOperation(operation{takingLock, lock, lock, "_is_free", "a lock", patienceOf(args[1])})
		},
		"free_lock(lock)": func(_ *object.Context, args []object.Value) object.Value {
			if t := m.state.threads; t != nil && m.holderOf(object.Operand[*object.Instance](args[0])) != t.running {
				m.learnPolling()
			}
			return m.announceOperation(operation{kind: freeingLock, guard: args[0]})
		},
		"poll_lock(lock)": func(_ *object.Context, args []object.Value) object.Value {
			m.learnPolling()
			return m.announceOperation(operation{guard: args[0]})
		},
		"let_others_run(seconds)": func(_ *object.Context, args []object.Value) object.Value {
			return m.announceOperation(operation{kind: sleeping, patience: patienceOf(args[0])})
		},
		"peek(instance, field)": func(_ *object.Context, args []object.Value) object.Value {
			return object.OrNone(m.peekField(object.Operand[*object.Instance](args[0]), object.Operand[*object.Str](args[1]).Name()))
		},
	}
}

// patienceOf reads a timeout. Its length only ranks schedules, so a symbolic one may count as short.
func patienceOf(timeout object.Value) float64 {
	switch seconds := timeout.(type) {
	case object.Int:
		return max(float64(seconds), 0)
	case object.Float:
		return max(float64(seconds), 0)
	}
	if timeout == object.None {
		return waitsForEver
	}
	return 0
}

// peekField reads a field without that counting as an access.
func (m *Machine) peekField(instance *object.Instance, name string) object.Value {
	c := m.Context
	hears := c.OnAccess
	c.OnAccess = nil
	defer func() { c.OnAccess = hears }()
	return instance.Field(c, name)
}

// holderOf returns the number of the thread that alone is expected to open a gate, or -1.
func (m *Machine) holderOf(gate *object.Instance) int {
	if number, ok := m.peekField(gate, "_holder").(object.Int); ok {
		return int(number)
	}
	return -1
}

func (m *Machine) isOpen(op *operation) bool {
	if op.gate == nil {
		return op.kind != sleeping || op.patience == 0
	}
	open, known := m.peekField(op.gate, op.field).(object.Bool)
	if !known {
		object.NotModelled("waiting for %s whose state is not known", op.what)
	}
	return bool(open)
}

func (m *Machine) announceOperation(op operation) object.Value {
	s := m.state
	if op.gate != nil && op.patience != 0 && !m.isOpen(&op) {
		m.requireNoTimers()
	}
	if s.threads != nil {
		s.threads.current().next, s.threads.current().waited = new(op), 0
	} else if op.gate != nil && op.patience == waitsForEver && !m.isOpen(&op) {
		if !s.InBody() || s.isAbstract() {
			object.NotModelled("waiting for another thread")
		}
		panic(m.deadlock([]thread{{frame: s.Frame, name: mainThreadName, next: new(op)}}, nil))
	}
	return object.None
}

const (
	mainThreadName = "MainThread"
	mostThreads    = 64
)

// startThread adds a thread that will call a function of the prelude on its own object, and gives its number.
func (m *Machine) startThread(c *object.Context, args []object.Value) object.Value {
	s := m.state
	m.requireScheduler(s)
	if s.threads == nil {
		s.threads, s.hasThreads = &threads{all: []thread{{name: mainThreadName}}, passedAt: -1}, true
		if s.threads.stage = finished; s.isConcrete() {
			s.threads.log = newTurnLog(s)
		}
	}
	if len(s.threads.all) == mostThreads {
		panic(object.Cut{Kind: object.Unmodelled, Why: "more than 64 threads are not modelled"})
	}
	body := args[0].(*object.Function)
	frame := m.newFrame(body.Code)
	frame.Regs[0], frame.Depth = args[1], threadDepth
	name := string(object.Operand[*object.Str](args[2]).Concrete(c, "a symbolic name of a thread"))
	if name == "" {
		name = "Thread-" + strconv.Itoa(len(s.threads.all))
	}
	s.threads.all = append(s.threads.all, thread{frame: frame, own: args[1], name: name, isDaemon: args[3] == object.True})
	c.Wrote = true
	return object.Int(len(s.threads.all) - 1)
}

// threadDepth counts CPython's frames below the target of a thread.
const threadDepth = 3

// requireScheduler cuts a run that could not follow every schedule, or that would draw conclusions from one.
func (m *Machine) requireScheduler(s *State) {
	switch w := s.Watcher; {
	case s.phase == importing && m.isImporting():
		s.hasStrayThread = true
		object.NotModelled("a thread that the import starts")
	case s.phase == makingInputs:
		object.NotModelled("a thread that is started before the entry point is called")
	case m.ComparesOutside:
		object.NotModelled("comparing programs with threads")
	case w != nil && w.LoopHead != nil || s.isAbstract():
		object.NotModelled("a proof about loops or termination in a program with threads")
	case m.Context.Sealed || !s.isConcrete() && (w == nil || w.Restart == nil):
		object.NotModelled("starting a thread in this analysis")
	}
}

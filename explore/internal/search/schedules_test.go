package search_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"go.uber.org/zap"

	"pinaka-go/explore/internal/entry/entrytest"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/search"
)

// TestReductionKeepsEveryOutcome holds the reduced search against the enumeration of all schedules, on random
// programs. Each of their statements makes one access, so the enumeration here switches between any two.
func TestReductionKeepsEveryOutcome(t *testing.T) {
	for seed := range uint64(60) {
		p := randomThreads(rand.New(rand.NewPCG(seed, 18)))
		want := map[string]bool{}
		p.enumerate(world{}, map[world]bool{}, want)
		if want[endless] {
			continue
		}
		if got := searched(t, p.python()); !maps.Equal(got, want) {
			t.Fatalf("seed %d:\n%s\ngot  %v\nwant %v", seed, p.python(), slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
		}
	}
}

// endless is the outcome in which a thread spins for ever, which no search could finish.
const endless = "endless"

type outcomes struct {
	t       *testing.T
	machine *machine.Machine
	seen    map[string]bool
}

func (o outcomes) TakeTurn() bool { return true }

func (o outcomes) Ended(s *machine.State) bool {
	switch s.Status {
	case machine.Returned:
		o.machine.Enter(s)
		o.seen[object.Show(o.machine.Context, s.Value)] = true
	case machine.Broken:
		o.seen[s.Kind] = true
	case machine.Dropped:
	default:
		o.t.Errorf("a path ends with %+v", s.Outcome)
	}
	return true
}

func searched(t *testing.T, source string) map[string]bool {
	program := entrytest.Load(t, "threads.py", source, "main")
	client := outcomes{t, program.Machine, map[string]bool{}}
	s := search.New(program.Machine, new(search.Paths), search.Options{Log: zap.NewNop()})
	s.Run(program.Start(s.Watcher), client)
	return client.seen
}

// statement acts on a thread's variable r, and on the shared place or lock of its number.
type statement struct {
	verb             verb
	number, constant int
}

type verb int

const (
	load verb = iota
	store
	storeIfSet
	acquire
	release
	poll
	set
	wait
	spin
)

// threadsProgram has the statements of each thread. The first is the main one, which starts the others and then joins them.
type threadsProgram [3][]statement

func randomThreads(random *rand.Rand) (p threadsProgram) {
	firstPlace := random.IntN(3) // two places are used, so that accesses meet
	var block func(length, firstLock int) []statement
	block = func(length, firstLock int) (all []statement) {
		for range length {
			one := statement{verb(random.IntN(3)), (firstPlace + random.IntN(2)) % 3, 1 + random.IntN(2)}
			switch roll, lock := random.IntN(20), random.IntN(2); {
			case roll < 7 && lock != firstLock && firstLock < 2:
				inner := block(1+random.IntN(2), max(lock, 2*(firstLock+1)))
				all = slices.Concat(all, []statement{{acquire, lock, 0}}, inner, []statement{{release, lock, 0}})
				continue
			case roll > 16:
				one.verb = poll + verb(random.IntN(4))
			}
			all = append(all, one)
		}
		return all
	}
	for n := range p {
		p[n] = block(random.IntN(2)+2*min(n, 1), -1)
	}
	return p
}

func (p threadsProgram) python() string {
	lines := []string{
		"import threading", "class Box: pass", "def main():", " x, items, box = 0, [0], Box()", " box.z = box.r0 = box.r1 = box.r2 = 0",
		" locks, event = (threading.Lock(), threading.Lock()), threading.Event()",
	}
	for n, statements := range p {
		lines = append(lines, fmt.Sprintf(" def run%d():", n), "  nonlocal x", "  r = 0")
		for _, s := range statements {
			place, lock := []string{"x", "items[0]", "box.z"}[s.number], fmt.Sprintf("locks[%d]", s.number%2)
			lines = append(lines, "  "+[]string{
				load: "r = " + place, store: fmt.Sprintf("%s = r + %d", place, s.constant), storeIfSet: fmt.Sprintf("if r: %s = %d", place, 4+s.constant),
				acquire: lock + ".acquire()", release: lock + ".release()", poll: "r = int(" + lock + ".locked())",
				set: "event.set()", wait: "event.wait()", spin: "while not " + place + ": pass",
			}[s.verb])
		}
		lines = append(lines, fmt.Sprintf("  box.r%d = r", n))
	}
	return strings.Join(append(lines,
		" a, b = threading.Thread(target=run1), threading.Thread(target=run2)", " a.start(); b.start(); run0(); a.join(); b.join()",
		" return [x, items[0], box.z, box.r0, box.r1, box.r2]\n"), "\n")
}

// world is a state of a threadsProgram.
type world struct {
	next, r, places [3]int
	held            [2]bool
	isSet           bool
}

func (p threadsProgram) enumerate(w world, visited map[world]bool, found map[string]bool) {
	if visited[w] {
		return
	}
	visited[w] = true
	isOver, isStuck, stuck := true, true, machine.Deadlock
	for n, statements := range p {
		if w.next[n] == len(statements) {
			continue
		}
		isOver = false
		if after, can := w.step(n, statements[w.next[n]]); can {
			isStuck = false
			p.enumerate(after, visited, found)
		} else if statements[w.next[n]].verb == spin {
			stuck = endless
		}
	}
	if isOver {
		found[strings.ReplaceAll(fmt.Sprint(append(w.places[:], w.r[:]...)), " ", ", ")] = true
	} else if isStuck {
		found[stuck] = true
	}
}

func (w world) step(n int, s statement) (after world, can bool) {
	r, place, held := &w.r[n], &w.places[s.number], &w.held[s.number%2]
	switch w.next[n]++; {
	case s.verb == acquire && *held, s.verb == wait && !w.isSet, s.verb == spin && *place == 0:
		return w, false
	case s.verb == load:
		*r = *place
	case s.verb == store:
		*place = *r + s.constant
	case s.verb == storeIfSet && *r != 0:
		*place = 4 + s.constant
	case s.verb == acquire, s.verb == release:
		*held = s.verb == acquire
	case s.verb == poll:
		if *r = 0; *held {
			*r = 1
		}
	case s.verb == set:
		w.isSet = true
	}
	return w, true
}

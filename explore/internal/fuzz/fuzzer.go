// Package fuzz looks for failures by concrete runs, guided by coverage. It is not API.
//
// It is greybox fuzzing over typed inputs, as in Zest (Padhye et al., "Semantic Fuzzing with Zest", 2019).
// An input is a tree of values that follows the shapes of the parameters (value.go), so whatever is made or
// changed (make.go, mutate.go) still has the declared types. One that takes a new branch joins the corpus,
// and the inputs that have come furthest in the entry point itself are mutated most.
//
// The first inputs are the calls in doctests and in the project's tests (examples.go). Strings and numbers
// come from there, from the code that has run, from what it has compared (words.go), and from the regular
// expressions that it has matched (pattern.go).
package fuzz

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// Fuzzer makes and runs inputs for the parameters as they are read when it is made. Its sequence is always the same.
type Fuzzer struct {
	// Effort is the work done, in instructions or their like, and LastGain what it was when a branch was last new.
	Effort, LastGain int64

	program *entry.Program
	random  *rand.Rand
	root    *kind // the tuple of the parameters
	kinds   map[input.Shape]*kind
	examples
	words

	seeds  []*value // that have yet to be run
	corpus []*specimen
	tried  map[string]bool
	// repeats counts the latest inputs in a row that had been run before.
	repeats int
	last    *value
	endings map[machine.Outcome]int

	edges map[*object.Code][]edge
	run   int32
	// gain is the weight of the best edge that the current run is the first to take.
	gain int64
}

// specimen is an input that has reached something new.
type specimen struct {
	*value
	weight int64
	spent  int64 // on it and its mutants
}

// edge is a statement, or one way out of a test.
type edge struct {
	run, hits int32 // the latest run that took it, and how often
	// buckets has a bit for each power of two that some run's hits have reached.
	buckets uint8
}

// The weights of what is new.
const (
	newCount   = 1
	newEdge    = 3
	newOwnEdge = 12
)

const (
	effortPerRun   = 400
	stepsPerStint  = 40_000
	mostIdleStints = 3
	mostStints     = 25
	mostRepeats    = 200
)

// New returns a fuzzer for an entry point.
func New(program *entry.Program) *Fuzzer {
	f := &Fuzzer{
		program: program, random: rand.New(rand.NewPCG(1, 16)),
		kinds: map[input.Shape]*kind{}, tried: map[string]bool{}, edges: map[*object.Code][]edge{},
		endings: map[machine.Outcome]int{},
	}
	f.root = &kind{Form: input.Form{Kind: input.Record, Write: func(parts []string) string { return strings.Join(parts, ", ") }}}
	for _, parameter := range program.Varying() {
		f.root.Parts = append(f.root.Parts, input.Part{Shape: parameter.Shape, Name: parameter.Name})
	}
	f.readExamples()
	return f
}

// IsExhausted reports whether it seems to have run every input that it can make.
func (f *Fuzzer) IsExhausted() bool { return f.repeats >= mostRepeats }

// Try runs one more input, and returns how that ended; or nil if it has made none that is new.
func (f *Fuzzer) Try() (*machine.State, entry.Input) {
	parent, v := f.next()
	before := f.Effort
	s := f.execute(v)
	if parent != nil {
		parent.spent += f.Effort - before
	}
	if s == nil {
		f.repeats++
		return nil, entry.Input{}
	}
	if f.repeats, f.last = 0, v; f.gain > 0 {
		f.corpus = append(f.corpus, &specimen{v, f.gain, f.Effort - before})
	}
	if f.gain >= newEdge {
		f.LastGain = f.Effort
	}
	return s, entry.InputOf(s, v.texts())
}

// next returns an input, which may be nil, and the one that it is a mutant of.
func (f *Fuzzer) next() (*specimen, *value) {
	const rivals = 6
	if len(f.seeds) > 0 && (len(f.tried) < 16 || f.oneIn(3)) {
		seed := f.seeds[0]
		f.seeds = f.seeds[1:]
		return nil, seed
	}
	if len(f.corpus) == 0 || f.oneIn(min(2+len(f.tried)/32, 6)) {
		return nil, f.makeOf(f.root, 0)
	}
	parent := pick(f, f.corpus)
	for range rivals {
		if rival := pick(f, f.corpus); rival.spent*parent.weight < parent.spent*rival.weight {
			parent = rival
		}
	}
	v := f.mutate(parent.value, 0)
	for v != nil && f.oneIn(3) {
		v = f.mutate(v, 0)
	}
	return parent, v
}

// execute runs an input unless it has been run. A long run goes on while it reaches new code.
func (f *Fuzzer) execute(v *value) *machine.State {
	f.Effort += effortPerRun / 8
	if v == nil || f.tried[v.text] {
		return nil
	}
	s, err := f.program.StartOn(v.texts(), f.random, 1+f.random.IntN(6))
	if err != nil {
		return nil
	}
	f.run, f.gain = f.run+1, 0
	s.Orders, s.Watcher = &machine.Orders{}, &machine.Watcher{
		Forked:    func(_, _ *machine.State, _ *term.Term) {},
		Statement: func(s *machine.State) { f.pass(s, false) },
		Branched:  f.pass,
		Called:    f.notePattern,
	}
	for stint, idle := 0, 0; s.Status == machine.Running && stint < mostStints && idle < mostIdleStints; stint++ {
		known := f.novelties
		if f.program.Machine.Run(s, stepsPerStint); f.novelties == known {
			idle++
		}
	}
	f.Effort += effortPerRun + s.Steps - f.program.ImportSteps() + int64(len(v.text))*4
	f.tried[v.text] = len(s.Choices()) == 0
	return s
}

// pass counts an edge of the running frame.
func (f *Fuzzer) pass(s *machine.State, jumps bool) {
	code := s.Frame.Code
	if code.Module.IsPrelude() {
		return
	}
	edges := f.edges[code]
	if edges == nil {
		edges = make([]edge, 2*len(code.Code))
		f.edges[code] = edges
		f.noteCode(code)
	}
	e := &edges[2*s.Frame.PC]
	if jumps {
		e = &edges[2*s.Frame.PC+1]
	}
	if e.run != f.run {
		e.run, e.hits = f.run, 0
	}
	e.hits++
	bucket := uint8(1) << min(bits.Len32(uint32(e.hits))-1, 3)
	switch isOwn := f.isOwn(code); {
	case e.buckets&bucket != 0:
	case e.buckets == 0 && isOwn:
		f.gain = newOwnEdge
	case e.buckets == 0 && code.Module.HasUserLines():
		f.gain = max(f.gain, newEdge)
	case e.buckets == 0 || isOwn:
		f.gain = max(f.gain, newCount)
	}
	if e.buckets == 0 {
		f.novelties++
		f.noteComparison(s.Frame)
	}
	e.buckets |= bucket
}

// isOwn reports whether code is the entry point's, or lies within it.
func (f *Fuzzer) isOwn(code *object.Code) bool {
	own := f.program.Code
	return code.Module == own.Module && own.Line <= code.Line && code.Line <= own.EndLine
}

// IsFresh reports whether few runs have ended at the place where s has, and counts s among them.
// It spares a client the shrinking of a failure that it keeps failing to confirm.
func (f *Fuzzer) IsFresh(s *machine.State) bool {
	const few = 3
	at := machine.Outcome{Kind: s.Kind, File: s.File, Line: s.Line}
	f.endings[at]++
	return f.endings[at] <= few
}

// Shrink returns the latest input, or a shorter mutant of it that is alike.
func (f *Fuzzer) Shrink(isAlike func(values []string) bool) []string {
	const tries, mostRuns = 600, 60
	best, seen := f.last, map[string]bool{}
	for try := 0; try < tries && len(seen) < mostRuns; try++ {
		if v := f.reduce(best); v != nil && len(v.text) < len(best.text) && !seen[v.text] {
			if seen[v.text] = true; isAlike(v.texts()) {
				best = v
			}
		}
	}
	return best.texts()
}

func (f *Fuzzer) oneIn(n int) bool { return f.random.IntN(n) == 0 }

func pick[T any](f *Fuzzer, options []T) T { return options[f.random.IntN(len(options))] }

// with returns a copy of a slice in which one element is replaced by any number.
func with[T any](all []T, at int, others ...T) []T {
	return slices.Concat(all[:at], others, all[at+1:])
}

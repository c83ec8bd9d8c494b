package prove

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// sample is one of the things that a scope generalises: an arrival, or an item of a sequence in one.
type sample struct {
	state   *machine.State
	parent  *sample
	arrival *sample
	// values gives each quantity of the sample's own scopes its value.
	values map[*term.Term]*term.Term
	// holds remembers the candidates that were asked about.
	holds map[*term.Term]bool
	// items remembers the samples within, by key.
	items   map[string][]item
	members []input.Membership
	// functions defines those of the summary, and readings remembers what was read for them.
	functions map[*term.Symbol]*definition
	readings  map[any]*definition
	nodes     map[any][]nodeSample

	// Of an arrival:
	roots         []object.Part
	written       []object.Mutable // those that the anchor had
	rounds        *term.Term       // how many iterations came before
	isEntry       bool
	from, summary *summary

	// Of the end of a call: the heap that it started with, and the moments between which that got its copies.
	start                *object.Heap
	copiesFrom, copiesTo object.Moment
}

// item is a sample and the value that it is about.
type item struct {
	*sample
	value object.Value
}

func (s *sample) within(state *machine.State) *sample {
	inner := &sample{
		state: state, parent: s, members: input.Members(&state.Heap),
		values: map[*term.Term]*term.Term{}, holds: map[*term.Term]bool{}, items: map[string][]item{},
		functions: map[*term.Symbol]*definition{}, readings: map[any]*definition{}, nodes: map[any][]nodeSample{},
	}
	if inner.arrival = inner; s != nil {
		inner.arrival = s.arrival
	}
	return inner
}

func (a *attempt) newArrival(at *anchor, s *machine.State, roots []object.Part, rounds *term.Term) *sample {
	if !s.SharesSettings(at.state) {
		giveUp(at.state, "the interpreter's settings change on the way")
	}
	arrival := (*sample)(nil).within(s)
	arrival.roots, arrival.rounds = roots, rounds
	for _, changed := range s.Heap.Changed(&at.state.Heap) {
		if at.now.Precedes(changed) {
			arrival.written = append(arrival.written, changed)
		}
	}
	return arrival
}

// allValues returns those of the sample, and of the ones that it is within.
func (s *sample) allValues() map[*term.Term]*term.Term {
	values := map[*term.Term]*term.Term{}
	for outer := s; outer != nil; outer = outer.parent {
		maps.Copy(values, outer.values)
	}
	return values
}

func (s *sample) membership(of object.Mutable) *input.Membership {
	if at := slices.IndexFunc(s.members, func(m input.Membership) bool { return m.Object == of }); at >= 0 {
		return &s.members[at]
	}
	return nil
}

// summary is a state with symbols in place of what varies among its arrivals, and facts about them.
//
// Its symbols are made after its first arrival. So nothing that all arrivals share can mention
// them, and an arrival is covered if the facts hold of its values.
type summary struct {
	*attempt
	*anchor
	serial   int
	entry    []object.Part // the variables at the anchor
	arrivals []*sample
	// caller is set in a summary of returns: the head whose quantities the facts may mention.
	caller *summary
	// forgetsIn is set if the summary forgets what would be dear to describe: to the code that a use of that blames.
	forgetsIn *object.Code

	*picture
	keys       map[object.Mutable]string
	takenKeys  []string
	candidates map[string][]*candidate // by scope, while the shape lasts
	signature  string
	learnt     []candidate // those that its own runs have suggested
	shapes     int         // counts the changes of the picture's shape
}

// picture is the join of the arrivals: how to build a state that covers them all.
type picture struct {
	base      *incremental.Path
	top       *scope
	scopes    []*scope
	rounds    *term.Term
	roots     []form
	contents  []func(*binding) // each rewrites an object of the anchor, or repeats an effect of unseen code
	revisions []func(*binding) // each revises a pool of the anchor
	poisoned  []object.Mutable
	shape     strings.Builder // describes the structure, so that two pictures can be compared
	revised   []input.Shape   // the pools that the revisions change
	// copied has, for each arrival, the new objects and the pools that the picture makes copies of.
	copied map[*sample]*originals
	// singles has the keys of the places that make just one object.
	singles map[string]bool
	// The structures and the codes of the strings that do not vary, in a structural attempt.
	arrays     []*array
	tables     []*table
	fixedTexts []*term.Term
}

type originals struct {
	objects []object.Mutable
	pools   []input.Shape
}

func (a *attempt) newSummary(at *anchor, entry []object.Part) *summary {
	return &summary{attempt: a, anchor: at, serial: a.next(), entry: entry, keys: map[object.Mutable]string{}, forgetsIn: a.forgetsAt(at.state)}
}

// update makes the summary cover all its arrivals, and reports whether that changed it.
func (s *summary) update() (changed bool) {
	before := s.picture
	s.picture = s.generalise()
	if before == nil || before.shape.String() != s.shape.String() {
		s.shapes++
		s.candidates = map[string][]*candidate{}
	}
	var signature strings.Builder
	signature.WriteString(s.shape.String())
	for _, scope := range s.scopes {
		if _, known := s.candidates[scope.key]; !known {
			s.candidates[scope.key] = s.propose(scope)
		}
		s.candidates[scope.key] = s.houdini(scope, s.candidates[scope.key])
		s.adopt(scope, s.candidates[scope.key])
		for _, fact := range slices.Concat(scope.facts, scope.polynomials) {
			fmt.Fprint(&signature, " ", fact.ID())
		}
		signature.WriteString(";")
	}
	changed, s.signature = signature.String() != s.signature, signature.String()
	return changed
}

// commonPath returns the longest path that every arrival's extends.
func (s *summary) commonPath() *incremental.Path {
	common := s.arrivals[0].state.Path
	for _, arrival := range s.arrivals[1:] {
		for other := arrival.state.Path; other != common; {
			if other.Len() > common.Len() {
				other = other.Parent()
			} else {
				common = common.Parent()
			}
		}
	}
	return common
}

// states returns the states that the summary stands for.
func (s *summary) states() []*machine.State { return s.statesIn(s.state.Frame) }

// statesIn is states, at the place where a frame stands.
func (s *summary) statesIn(frame *machine.Frame) []*machine.State {
	template := s.machine.Clone(s.state)
	template.Path = s.base
	states, roots := each(s.attempt, template, func(*machine.State) []object.Value { return s.realise(s.newBinding(term.Label{}, nil)) })
	for i, state := range states {
		state.Frame = state.Own(frame.With(roots[i]))
		state.Tag = &visit{s, s.picture, state.Path.Len(), visitsOf(state)}
	}
	return states
}

// realise writes the summary into the state that is entered, and returns its roots.
func (s *summary) realise(b *binding) []object.Value {
	if s.site.index >= 0 {
		b.evidence = &s.evidence
	}
	s.top.bind(b)
	s.assumeOfAllItems(b)
	for _, revise := range s.revisions {
		revise(b)
	}
	roots := buildAll(b, s.roots)
	for _, rewrite := range s.contents {
		rewrite(b)
	}
	for _, moved := range s.poisoned {
		b.context.Move(moved)
	}
	return roots
}

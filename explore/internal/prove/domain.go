package prove

import (
	"slices"

	"pinaka-go/incremental/term"
)

// Domain is a family of candidate invariants. It only guesses: Houdini keeps those candidates that
// hold, so a wrong one costs time and never soundness.
type Domain interface {
	// Propose adds candidates to the scope, about the subject that it is asked about.
	Propose(*Scope)
}

// subject is a set of the things that a domain may be asked about.
type subject uint8

const (
	wholeScope subject = 1 << iota
	theCount           // of iterations
	anInteger          // other than the count or a code point
	aCodePoint
	aFlag
	aFloat
	aPair // of integers or code points
)

// domains says what each domain is asked about, and from which stage to which. They are asked about
// the whole scope, then each quantity, then each pair, and each time in this order. That order is
// the order of the facts in a printed invariant.
var domains = []struct {
	domain   Domain
	about    subject
	from, to precision
}{
	{fittedFacts{}, wholeScope, thorough, exhaustive},
	{learntFacts{}, wholeScope, thorough, exhaustive},
	{shortClauses{}, wholeScope, exhaustive, exhaustive},

	{iterated{}, theCount, quick, exhaustive},
	{truthValues{}, aFlag, quick, exhaustive},
	{floatRanges{}, aFloat, thorough, exhaustive},
	{signs{}, anInteger | aCodePoint, quick, exhaustive},
	{monotonic{}, anInteger, quick, exhaustive},
	{observedStrides{}, anInteger, quick, exhaustive},
	{unitStrides{}, anInteger, thorough, exhaustive},
	{linearGrowth{}, theCount | anInteger, thorough, exhaustive},
	{sampleBounds{}, anInteger | aCodePoint, quick, exhaustive},
	{samplePaths{}, anInteger | aCodePoint, thorough, exhaustive},
	{entries{}, anInteger, thorough, exhaustive},
	{segments{}, anInteger, exhaustive, exhaustive},
	{characterClasses{}, aCodePoint, quick, exhaustive},
	{iteratorEnds{}, anInteger | aCodePoint, quick, exhaustive},
	{rowLengths{}, anInteger, quick, quick}, // later, symbolicBounds includes it
	{nearZero{}, anInteger, thorough, exhaustive},
	{parity{}, anInteger, thorough, exhaustive},
	{symbolicBounds{}, anInteger, thorough, exhaustive},
	{finiteRanges{}, anInteger, thorough, exhaustive},

	{octagons{}, aPair, thorough, exhaustive},
	{maxPlus{}, aPair, exhaustive, exhaustive},
}

// structuralDomains are asked about the whole scope, in the structural attempts from some level on.
var structuralDomains = []struct {
	domain    Domain
	from      structural
	alsoItems bool
}{
	{presentKeys{}, withKeys, true},
	{positionsOfKeys{}, withKeys, true},
	{learntClaims{}, withKeys, false},
	{inherited{}, withKeys, false},
	{noRepeats{}, withKeys, false},
	{conservedNodes{}, withKeys, false},
	{sortedRanges{}, withOrder, false},
	{boundedRanges{}, withOrder, false},
	{copiedRanges{}, withOrder, false},
}

// candidate is a fact that may hold throughout a scope.
type candidate struct {
	fact *term.Term
	hint *hint // that it came from, if any
	// later says that it is false before the first iteration, and so is claimed only after one.
	later bool
	// always says that it is not worth claiming only then.
	always bool
	// goal, if set, is the fact with a Skolem constant in place of its quantifier.
	goal *term.Term
	// fitted says that traces have suggested it.
	fitted bool
	// finite says that it speaks of the horizon.
	finite bool
	// axiom, if set, is true by the meaning of a symbol in the fact.
	axiom *term.Term
	// definition, if set, is what the fact says that the scope's one quantity equals.
	definition *term.Term
}

const (
	// mostFixed and mostPaired cap the integers that are tried as bounds, and against each other.
	mostFixed, mostPaired = 10, 10
	// mostSamples caps the samples whose values suggest facts.
	mostSamples = 6
	// largestBound caps the size of a term that is tried as a bound.
	largestBound = 40
)

// Scope is what a Domain sees: one scope of a summary, and the subject that it is asked about.
type Scope struct {
	*summary
	in *scope
	// Subject is the quantity that is asked about, and Other the second of a pair.
	Subject, Other Quantity

	proposed []*candidate
	seen     map[*term.Term]bool
}

// propose returns the candidates of a scope at the attempt's precision.
func (s *summary) propose(in *scope) []*candidate {
	asked := &Scope{summary: s, in: in, seen: map[*term.Term]bool{}}
	asked.consult(wholeScope)
	asked.consultStructures()
	for _, asked.Subject = range in.quantities {
		// Facts about items are costly, so the quick stage bounds only the lengths of rows.
		if s.precision > quick || in.parent == nil || asked.Subject.Symbol.Sort() != term.Int || asked.isRowLength() {
			asked.consult(subjectOf(asked.Subject))
		}
	}
	integers := slices.DeleteFunc(slices.Clone(in.quantities), func(q Quantity) bool { return !q.isInteger() })
	for at, q := range integers[:min(len(integers), mostPaired)] {
		for _, other := range integers[:at] {
			asked.Subject, asked.Other = q, other
			asked.consult(aPair)
		}
	}
	return asked.proposed
}

func (s *Scope) consult(about subject) {
	for _, row := range domains {
		if row.about&about != 0 && row.from <= s.precision && s.precision <= row.to {
			row.domain.Propose(s)
		}
	}
}

func (s *Scope) consultStructures() {
	for _, row := range structuralDomains {
		if s.knowsStructures() && row.from <= s.structural && (row.alsoItems || s.in.parent == nil) {
			row.domain.Propose(s)
		}
	}
}

func subjectOf(q Quantity) subject {
	switch {
	case q.Symbol.Sort() == term.Bool:
		return aFlag
	case q.Symbol.Sort() == term.Float:
		return aFloat
	case q.Key == roundsKey:
		return theCount
	case isCode(q.Key):
		return 0
	case isCodePoint(q.Key):
		return aCodePoint
	}
	return anInteger
}

// isInteger is false of the count of iterations, which is no variable of the program's.
func (q Quantity) isInteger() bool {
	return q.Symbol.Sort() == term.Int && q.Key != roundsKey && !isCode(q.Key)
}

func integersOf(in *scope) (integers []*term.Term) {
	for _, q := range in.quantities {
		if q.isInteger() {
			integers = append(integers, q.Symbol)
		}
	}
	return integers
}

// add proposes facts. One that is constant, known already or meaningless in the scope is passed over.
func (s *Scope) add(facts ...*term.Term) { s.addFrom(nil, facts...) }

func (s *Scope) addFrom(hint *hint, facts ...*term.Term) {
	for _, fact := range facts {
		s.offer(&candidate{fact: fact, hint: hint})
	}
}

func (s *Scope) offer(c *candidate) {
	if !c.fact.IsConst() && !s.seen[c.fact] && s.speaksOf(s.in, c.fact) {
		s.seen[c.fact], s.proposed = true, append(s.proposed, c)
	}
}

// around proposes that a is at most b, and that it is at least b.
func (s *Scope) around(a, b *term.Term) {
	if b.Size() <= largestBound {
		s.add(s.terms.Le(a, b), s.terms.Ge(a, b))
	}
}

// near is around, give or take one.
func (s *Scope) near(a, b *term.Term) {
	for _, offset := range []int64{0, -1, 1} {
		s.around(a, s.terms.Add(b, s.terms.Int(offset)))
	}
}

// first returns the value of a quantity in the earliest sample.
func (s *Scope) first(q *term.Term) *term.Term { return s.in.samples[0].values[q] }

// isHead reports whether the quantities go from one iteration or call to the next, and so are
// neither items nor results.
func (s *Scope) isHead() bool { return s.in.parent == nil && s.caller == nil }

// isRowLength reports whether the subject is the length of a sequence within another.
func (s *Scope) isRowLength() bool {
	return s.in.parent != nil && s.Subject.Symbol.Symbol().Role == term.SummaryLength
}

// bounds lists the integers that are in sight of the scope, other than its own.
func (s *Scope) bounds() []*term.Term {
	fixed := union(s.top.ends, s.top.fixed)
	bounds := slices.Clone(fixed[:min(len(fixed), mostFixed)])
	for outer := s.in; outer.parent != nil; outer = outer.parent {
		if bounds = append(bounds, integersOf(outer.parent)...); outer.given != nil {
			bounds = append(bounds, outer.given)
		}
	}
	if s.caller != nil {
		bounds = slices.Concat(bounds, integersOf(s.caller.top), s.caller.top.fixed)
	}
	return bounds
}

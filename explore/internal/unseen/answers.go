package unseen

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Test is a kind of question about a made-up value.
type Test uint8

// The kinds of question.
const (
	Truth     Test = iota // whether the value itself is true, or has an item
	Identity              // is, and isinstance
	Equality              // == with a value that is true
	Member                // whether it holds a value
	Other                 // anything else that is computed from it
	Unrelated             // a question that says nothing of the value, such as whether a call raises
)

// Site is an instruction.
type Site struct {
	Code *ir.Function
	PC   int32
}

// Answers is the latest answer on a path, and leads to the earlier ones. It is immutable, and nil has none.
type Answers struct {
	Question *object.MadeUp
	Holds    bool // of the question without its negation
	Site     Site
	Calls    int // how many unseen calls came before
	earlier  *Answers
}

// Add returns the answers with one more.
func (a *Answers) Add(answer Answers) *Answers {
	answer.earlier = a
	return &answer
}

// Find returns the latest answer to a question, or nil.
func (a *Answers) Find(question *object.MadeUp) *Answers {
	for a != nil && a.Question.Key != question.Key {
		a = a.earlier
	}
	return a
}

// Count returns how many answers are wanted.
func (a *Answers) Count(wanted func(*Answers) bool) (n int) {
	for ; a != nil; a = a.earlier {
		if wanted(a) {
			n++
		}
	}
	return n
}

// Contradicts reports whether no real value may give both a new answer and the earlier ones. It errs
// towards true, since a failure behind such answers is not reported.
func (a *Answers) Contradicts(answer Answers) bool {
	return a.Count(func(earlier *Answers) bool {
		if earlier.Question.Key == answer.Question.Key {
			return earlier.Holds != answer.Holds
		}
		if call := TraitsOf(answer.Question).Call; call != 0 && call == TraitsOf(earlier.Question).Call && earlier.Site != answer.Site {
			return earlier.Holds != answer.Holds // the function may be a pure one
		}
		return earlier.Question.Subject == answer.Question.Subject && !compatible[earlier.claim()][answer.claim()]
	}) > 0
}

// EndsCases reports whether the latest answer rules out a value, or one more class. There may then be no case left.
func (a *Answers) EndsCases() bool {
	rulesOutClass := func(other *Answers) bool {
		return other.Question.Subject == a.Question.Subject && TraitsOf(other.Question).Test == Identity && !other.Holds
	}
	return a != nil && (a.claim() == differs || rulesOutClass(a) && a.Count(rulesOutClass) > 1)
}

// claim is how much an answer says of its subject.
type claim uint8

const (
	nothing claim = iota // that it is not one object, or not of one class
	differs              // that it does not equal one value
	isTrue
	equals
	anything
	claims
)

func (a *Answers) claim() claim {
	switch test := TraitsOf(a.Question).Test; {
	case test == Unrelated, (test == Identity || test == Member) && !a.Holds:
		return nothing
	case test == Equality && !a.Holds:
		return differs
	case test == Equality:
		return equals
	case (test == Truth || test == Member) && a.Holds:
		return isTrue
	}
	return anything
}

var compatible = [claims][claims]bool{
	nothing:  {nothing: true, differs: true, isTrue: true, equals: true, anything: true},
	differs:  {nothing: true, differs: true, isTrue: true, equals: true},
	isTrue:   {nothing: true, differs: true, isTrue: true, equals: true},
	equals:   {nothing: true, differs: true, isTrue: true},
	anything: {nothing: true},
}

package witness

import "pinaka-go/incremental/term"

// maxIndex caps the indices that a First tries.
const maxIndex = 160

// leaning says which truth of a test is of use. It is followed for a character that the hint says nothing of.
type leaning struct {
	given, truth bool
	required     bool // the other truth would fail the condition, so there is nothing to decide
}

func toward(truth bool) leaning { return leaning{given: true, truth: truth} }

func (l leaning) negated() leaning {
	l.truth = !l.truth
	return l
}

// require makes a Bool have the given truth, or fails.
func (s *Searcher) require(n *node, truth bool) {
	switch s.work--; {
	case s.failed || s.work < 0:
		s.giveUp()
	case n.op == term.OpNot:
		s.require(n.args[0], !truth)
	case s.hasResult(n):
		s.insist(n, truth)
	case n.op == term.OpAnd && truth || n.op == term.OpOr && !truth:
		context := s.used
		for _, arg := range n.args {
			s.used = context
			s.require(arg, truth)
		}
	case n.op == term.OpAnd || n.op == term.OpOr:
		last := len(n.args) - 1
		for _, arg := range n.args[:last] {
			if s.holds(arg, toward(truth)) == truth {
				return
			}
		}
		s.require(n.args[last], truth)
	case n.op == term.OpIte:
		s.require(n.args[pick(s.holds(n.args[0], leaning{}), 1, 2)], truth)
	case n.first != nil && n.finds != truth:
		s.requireNone(n.first)
	default:
		s.insist(n, truth)
	}
}

func (s *Searcher) insist(n *node, truth bool) {
	isTest := n.op == term.OpEq || n.op == term.OpLe || n.op == term.OpApply
	if isTest && n.first == nil && !s.hasResult(n) {
		if s.atom(n, leaning{given: true, truth: truth, required: true}) != truth {
			s.fail()
		}
	} else if s.holds(n, toward(truth)) != truth {
		s.fail()
	}
}

// requireNone makes the predicate of a First fail at every index.
func (s *Searcher) requireNone(first *node) {
	count := s.eval(first.args[0], leaning{})
	context := s.used
	s.scan(first, func(i int64) bool {
		if s.used = context; !s.test(count, term.AtLeast(i+1), leaning{}) {
			return false
		}
		s.require(first.args[2], false)
		return true
	})
}

// scan binds the index of a First to 0, 1 and so on, while step returns true.
func (s *Searcher) scan(first *node, step func(i int64) bool) {
	index := &s.indices[first.args[1].term.Level()]
	outer := *index
	for *index = 0; !s.failed; *index++ {
		if s.binding++; *index == maxIndex {
			s.giveUp()
		} else if !step(*index) {
			break
		}
	}
	*index = outer
	s.binding++
}

// first returns the index at which a First stops, and whether its predicate holds there.
func (s *Searcher) first(n *node, lean leaning, wantsIndex bool) (index int64, found bool) {
	count := s.eval(n.args[0], leaning{})
	context := s.used
	s.scan(n, func(i int64) bool {
		index = i
		passed := s.used
		if s.used = context; s.test(count, term.AtLeast(i+1), leaning{}) {
			if found = s.holds(n.args[2], lean); !found || wantsIndex {
				s.used.add(&passed)
			}
			return !found
		}
		s.used.add(&passed)
		return false
	})
	return index, found
}

func (s *Searcher) holds(n *node, lean leaning) bool { return s.eval(n, lean).Bool() }

func (s *Searcher) hasResult(n *node) bool {
	return n.stamp != 0 && (n.stamp == s.binding || !n.term.IsOpen())
}

// eval returns the value of a term, and adds what that rests on to used. After a failure it means nothing.
func (s *Searcher) eval(n *node, lean leaning) value {
	switch {
	case n.op == term.OpConst:
		return value{Value: n.term.Value()}
	case n.op == term.OpBound:
		return value{Value: term.IntValue(s.indices[n.term.Level()])}
	case s.hasResult(n):
		s.used.add(&n.reasons)
		return n.result
	}
	if s.work--; s.work < 0 {
		s.giveUp()
	}
	if s.failed {
		return value{}
	}
	outer := s.used
	s.used = reasons{}
	result := s.compute(n, lean)
	if !s.failed {
		n.result, n.reasons, n.stamp = result, s.used, s.binding
		if !n.term.IsOpen() {
			s.computed = append(s.computed, n)
		}
	}
	if s.used.add(&outer); s.failed {
		s.failure.add(&outer) // under other decisions, the term might not have been needed
	}
	return result
}

func truth(holds bool) value { return value{Value: term.BoolValue(holds)} }

func (s *Searcher) compute(n *node, lean leaning) value {
	switch n.op {
	case term.OpNot:
		return truth(!s.holds(n.args[0], lean.negated()))
	case term.OpAnd, term.OpOr:
		return truth(s.connect(n, lean))
	case term.OpIff:
		return truth(s.holds(n.args[0], leaning{}) == s.holds(n.args[1], leaning{}))
	case term.OpIte:
		return s.eval(n.args[pick(s.holds(n.args[0], leaning{}), 1, 2)], lean)
	case term.OpEq, term.OpLe:
		if n.first != nil {
			_, found := s.first(n.first, pick(n.finds, lean, lean.negated()), false)
			return truth(found == n.finds)
		}
		return truth(s.atom(n, lean))
	case term.OpFirst:
		index, _ := s.first(n, toward(true), true)
		return value{Value: term.IntValue(index)}
	case term.OpApply:
		if n.term.Sort() == term.Bool {
			return truth(s.atom(n, lean))
		}
		return s.apply(n)
	default:
		return s.arithmetic(n)
	}
}

// connect evaluates And or Or. An operand that decides it is all that it rests on.
func (s *Searcher) connect(n *node, lean leaning) bool {
	decisive := n.op == term.OpOr
	var all reasons
	for _, arg := range n.args {
		all.add(&s.used)
		s.used = reasons{}
		holds := s.holds(arg, lean)
		if s.failed {
			s.failure.add(&all)
		}
		if s.failed || holds == decisive {
			return decisive
		}
	}
	s.used.add(&all)
	return !decisive
}

// atom evaluates a comparison, or an application that is a Bool.
func (s *Searcher) atom(n *node, lean leaning) bool {
	var subject value
	within := n.within
	if n.op == term.OpApply {
		subject, within = s.apply(n), term.Between(1, 1)
	} else {
		subject = s.eval(n.args[0], leaning{})
	}
	return !s.failed && s.test(subject, within, lean)
}

package lower

import (
	"slices"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// matcher lowers the pattern of one case. Captured values wait in temporaries until all of it has matched.
type matcher struct {
	*builder
	captured map[string]ir.Reg
}

func (b *builder) match(s *syntax.Match) {
	subject, end := b.into(b.temp(), s.Subject), b.newLabel()
	for _, clause := range s.Cases {
		base, failed := b.top, b.newLabel()
		m, names := matcher{b, map[string]ir.Reg{}}, scope.Captures(clause.Pattern)
		for _, name := range names {
			m.captured[name] = b.temp()
		}
		m.pattern(clause.Pattern, subject, failed)
		for _, name := range names {
			b.store(name, m.captured[name])
		}
		b.release(base)
		if clause.Guard != nil {
			b.jumpIf(clause.Guard, false, failed)
		}
		b.statements(clause.Body)
		b.jump(end)
		b.place(failed)
	}
	b.place(end)
}

// pattern goes on if subject matches p, and else to failed.
func (m matcher) pattern(p syntax.Pattern, subject ir.Reg, failed label) {
	defer m.release(m.top)
	m.at(p)
	switch p := p.(type) {
	case *syntax.MatchValue:
		m.require(subject, ir.Equal, m.operand(p.Value), failed)
	case *syntax.MatchSingleton:
		m.require(subject, ir.Is, m.constant(p.Value), failed)
	case *syntax.MatchAs:
		if p.Pattern != nil {
			m.pattern(p.Pattern, subject, failed)
		}
		if p.Name != "" {
			m.move(m.captured[p.Name], subject)
		}
	case *syntax.MatchOr:
		m.alternatives(p.Patterns, subject, failed)
	case *syntax.MatchSequence:
		m.sequence(p.Patterns, subject, failed)
	case *syntax.MatchMapping:
		keys := m.tuple(p.Keys, noReg)
		m.parts(p.Patterns, m.runtime(ir.MatchMapping, m.temp(), subject, keys), failed)
		if p.Rest != "" {
			m.runtime(ir.MatchRest, m.captured[p.Rest], subject, keys)
		}
	case *syntax.MatchClass:
		class, names := m.operand(p.Cls), ir.Tuple{}
		for _, name := range p.KwdAttrs {
			names = append(names, ir.Str(name))
		}
		values := m.runtime(ir.MatchClass, m.temp(), subject, class, m.integer(len(p.Patterns)), m.constant(names))
		m.parts(slices.Concat(p.Patterns, p.KwdPatterns), values, failed)
	}
}

func (m matcher) require(left ir.Reg, comparison ir.Comparison, right ir.Reg, failed label) {
	defer m.release(m.top)
	holds := m.temp()
	m.emit(ir.Compare, holds, left, right).N = int32(comparison)
	m.branch(holds, false, failed)
}

func (m matcher) alternatives(patterns []syntax.Pattern, subject ir.Reg, failed label) {
	matched, last := m.newLabel(), len(patterns)-1
	for _, p := range patterns[:last] {
		other := m.newLabel()
		m.pattern(p, subject, other)
		m.jump(matched)
		m.place(other)
	}
	m.pattern(patterns[last], subject, failed)
	m.place(matched)
}

// sequence reads the items as CPython does, which a class of the user's can tell: by iteration, but by
// index around a `*_`.
func (m matcher) sequence(patterns []syntax.Pattern, subject ir.Reg, failed label) {
	star, fixed := slices.IndexFunc(patterns, isStarPattern), len(patterns)
	if star >= 0 {
		fixed--
	}
	m.branch(m.runtime(ir.MatchSequence, m.temp(), subject, m.integer(fixed), m.constant(star >= 0)), false, failed)
	switch {
	case star >= 0 && isWildcard(patterns[star]):
		m.indexed(patterns[:star], subject, failed)
		for i, p := range patterns[star+1:] {
			if !isWildcard(p) {
				m.pattern(p, m.runtime(ir.MatchFromEnd, m.temp(), subject, m.integer(fixed-star-i)), failed)
			}
		}
	case slices.ContainsFunc(patterns, func(p syntax.Pattern) bool { return !isWildcard(p) }):
		items := make([]ir.Reg, len(patterns))
		for i, p := range patterns {
			items[i] = m.placeFor(p)
		}
		m.unpack(subject, star, items...)
		for i, p := range patterns {
			m.pattern(p, items[i], failed)
		}
	}
}

// parts matches the items of a tuple, which is None if the subject has the wrong shape.
func (m matcher) parts(patterns []syntax.Pattern, tuple ir.Reg, failed label) {
	m.require(tuple, ir.IsNot, m.constant(nil), failed)
	m.indexed(patterns, tuple, failed)
}

// indexed matches the first items of a sequence, and reads none for a wildcard.
func (m matcher) indexed(patterns []syntax.Pattern, sequence ir.Reg, failed label) {
	for i, p := range patterns {
		if base := m.top; !isWildcard(p) {
			item := m.placeFor(p)
			m.emit(ir.GetItem, item, sequence, m.integer(i))
			m.pattern(p, item, failed)
			m.release(base)
		}
	}
}

// placeFor returns a register for what p is to match: if p only captures, the one where its value waits.
func (m matcher) placeFor(p syntax.Pattern) ir.Reg {
	if name, _ := plainCapture(p); name != "" {
		return m.captured[name]
	}
	return m.temp()
}

// plainCapture returns the name of a pattern that matches anything, which is empty for `_` and `*_`.
func plainCapture(p syntax.Pattern) (name string, ok bool) {
	switch p := p.(type) {
	case *syntax.MatchStar:
		return p.Name, true
	case *syntax.MatchAs:
		if p.Pattern == nil {
			return p.Name, true
		}
	}
	return "", false
}

func isWildcard(p syntax.Pattern) bool {
	name, ok := plainCapture(p)
	return ok && name == ""
}

func isStarPattern(p syntax.Pattern) bool {
	_, ok := p.(*syntax.MatchStar)
	return ok
}

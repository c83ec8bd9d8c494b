package incremental

import "pinaka-go/incremental/term"

// literal is an atom with its truth.
type literal struct {
	atom  *term.Term
	truth bool
}

// eachLiteral visits the conjuncts of cond, or of its negation.
func eachLiteral(cond *term.Term, want bool, visit func(atom *term.Term, truth bool)) {
	atom, positive := cond.Literal()
	truth := positive == want
	visit(atom, truth)
	if atom.Op() == term.OpAnd && truth || atom.Op() == term.OpOr && !truth {
		for _, arg := range atom.Args() {
			if arg.Size() <= maxLiteralSize {
				eachLiteral(arg, truth, visit)
			}
		}
	}
}

// maxLiteralSize caps the operands that are searched for literals: sharing can make them huge.
const maxLiteralSize = 1 << 12

// knowledge is what a path says of a condition without any reasoning.
type knowledge uint8

const (
	open knowledge = iota
	holds
	fails
)

func knowing(truth bool) knowledge {
	if truth {
		return holds
	}
	return fails
}

// literals holds what one path says of conditions without any reasoning, and moves from path to path
// by way of the common ancestor. It is a hash table whose entries form a stack.
type literals struct {
	path    *Path
	levels  []int32 // the number of entries before each condition of the path
	entries []chained
	buckets []int32 // one more than the place of the latest entry; their number is a power of two
}

type chained struct {
	literal
	tag   uint32 // of the atom's hash, which saves a search from touching the terms on its way
	below int32  // what the bucket held before
}

func tagOf(atom *term.Term) uint32 { return uint32(atom.Hash() >> 32) }

func (l *literals) bucket(tag uint32) *int32 { return &l.buckets[int(tag)&(len(l.buckets)-1)] }

func (l *literals) moveTo(p *Path) {
	if l.path == p {
		return
	}
	shared := commonAncestor(l.path, p)
	if shared != l.path {
		for keep := int(l.levels[shared.length]); len(l.entries) > keep; l.entries = l.entries[:len(l.entries)-1] {
			last := &l.entries[len(l.entries)-1]
			*l.bucket(last.tag) = last.below
		}
		l.levels = l.levels[:shared.length]
	}
	p.derive(func(q *Path) bool { return q == shared }, func(q *Path) {
		l.levels = append(l.levels, int32(len(l.entries)))
		eachLiteral(q.cond, true, l.push)
		for _, cond := range q.learnt {
			eachLiteral(cond, true, l.push)
		}
	})
	l.path = p
}

func (l *literals) push(atom *term.Term, truth bool) {
	if len(l.entries) == len(l.buckets) {
		entries := l.entries
		l.buckets = make([]int32, max(64, 2*len(entries)))
		l.entries = make([]chained, 0, len(l.buckets))
		for _, e := range entries {
			l.link(e.literal, e.tag)
		}
	}
	l.link(literal{atom, truth}, tagOf(atom))
}

func (l *literals) link(known literal, tag uint32) {
	bucket := l.bucket(tag)
	l.entries = append(l.entries, chained{known, tag, *bucket})
	*bucket = int32(len(l.entries))
}

// lookUp finds cond among the constants and the literals of p.
func (l *literals) lookUp(p *Path, cond *term.Term) knowledge {
	if truth, ok := cond.BoolValue(); ok {
		return knowing(truth)
	}
	if l.moveTo(p); len(l.entries) == 0 {
		return open
	}
	atom, positive := cond.Literal()
	tag := tagOf(atom)
	for at := *l.bucket(tag); at > 0; at = l.entries[at-1].below {
		if e := &l.entries[at-1]; e.tag == tag && term.Same(e.atom, atom) {
			return knowing(e.truth == positive)
		}
	}
	return open
}

// learn records a consequence of p.
func (l *literals) learn(p *Path, cond *term.Term) {
	l.moveTo(p)
	p.learnt = append(p.learnt, cond)
	eachLiteral(cond, true, l.push)
}

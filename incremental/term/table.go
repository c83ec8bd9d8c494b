package term

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

const (
	// generationSize is how many terms a table interns before it forgets those that were not
	// asked for again in the meantime.
	generationSize = 1 << 16
	maxSize        = 1 << 30
	// Integers of a magnitude below smallInts are found without hashing.
	smallInts = 256
)

// Table makes terms. It serves one goroutine, and terms of different tables do not mix.
type Table struct {
	young, old  termSet
	lastID      uint64
	symbols     map[signature]*Symbol
	truth, lie  *Term
	ints        [2 * smallInts]*Term
	indices     [2 * maxNesting]*Term // the OpBound of each level
	openBinders int
	scratch     [2]form
	sets        Sets
}

// NewTable returns an empty table.
func NewTable() *Table {
	t := &Table{symbols: map[signature]*Symbol{}}
	t.lie = t.intern(OpConst, Bool, nil, Num{}, nil, nil)
	t.truth = t.intern(OpConst, Bool, nil, one, nil, nil)
	return t
}

// Bool returns the constant b.
func (t *Table) Bool(b bool) *Term {
	if b {
		return t.truth
	}
	return t.lie
}

// Int returns the constant n.
func (t *Table) Int(n int64) *Term { return t.Num(N(n)) }

// Big returns the constant n.
func (t *Table) Big(n *big.Int) *Term { return t.Num(BigNum(new(big.Int).Set(n))) }

// Num returns the constant n.
func (t *Table) Num(n Num) *Term {
	if n.large != nil || n.small < -smallInts || n.small >= smallInts {
		return t.intern(OpConst, Int, nil, n, nil, nil)
	}
	slot := &t.ints[n.small+smallInts]
	if *slot == nil {
		*slot = t.intern(OpConst, Int, nil, n, nil, nil)
	}
	return *slot
}

// Float returns the constant f.
func (t *Table) Float(f float64) *Term { return t.Const(FloatValue(f)) }

// Const returns the constant v.
func (t *Table) Const(v Value) *Term {
	switch v.sort {
	case Bool:
		return t.Bool(v.Bool())
	case Int:
		return t.Num(v.num)
	default:
		return t.intern(OpConst, Float, nil, v.num, nil, nil)
	}
}

// node returns op applied to args, with no simplification.
func (t *Table) node(op Op, sort Sort, args ...*Term) *Term {
	return t.intern(op, sort, nil, Num{}, args, nil)
}

// fold is node for a unary or binary operation, which it computes if it can.
func (t *Table) fold(op Op, sort Sort, args ...*Term) *Term {
	if a, b := args[0], args[len(args)-1]; a.IsConst() && b.IsConst() {
		if v := Compute(op, a.Value(), b.Value()); v.Known() {
			return t.Const(v)
		}
	}
	result := t.node(op, sort, args...)
	if n, ok := result.bounds.Only(); ok {
		return t.Num(n)
	}
	return result
}

// commute is fold with the operands in order of age, and a constant last.
func (t *Table) commute(op Op, sort Sort, a, b *Term) *Term {
	if a.IsConst() || !b.IsConst() && b.id < a.id {
		a, b = b, a
	}
	return t.fold(op, sort, a, b)
}

// intern returns the term with these parts. It copies the slices, and only for a new term.
func (t *Table) intern(op Op, sort Sort, symbol *Symbol, num Num, args []*Term, coefs []Num) *Term {
	hash := mix(uint64(op)<<8|uint64(sort)<<16, num.hash())
	if symbol != nil {
		hash = mix(hash, uint64(symbol.id))
	}
	for _, arg := range args {
		hash = mix(hash, arg.hash)
	}
	for _, coef := range coefs {
		hash = mix(hash, coef.hash())
	}
	key := Term{hash: hash, op: op, sort: sort, symbol: symbol, num: num, args: args, coefs: coefs}
	found := t.young.find(&key)
	if found != nil {
		return found
	}
	if found = t.old.find(&key); found == nil {
		found = allocate(args, coefs)
		found.hash, found.op, found.sort, found.symbol, found.num = hash, op, sort, symbol, num
		t.lastID++
		found.derive(t.lastID)
	}
	if t.young.count == generationSize {
		t.young, t.old = t.old, t.young
		t.young.reset()
	}
	t.young.add(found)
	return found
}

// allocate returns a term with copies of the slices, in one allocation if they are short.
func allocate(args []*Term, coefs []Num) *Term {
	if len(args) == 0 || len(args) > 2 {
		return &Term{args: append([]*Term(nil), args...), coefs: append([]Num(nil), coefs...)}
	}
	block := &struct {
		Term
		pair [2]*Term
	}{}
	block.args = block.pair[:copy(block.pair[:], args):len(args)]
	block.coefs = append([]Num(nil), coefs...)
	return &block.Term
}

// derive fills in what follows from a new term's parts.
func (t *Term) derive(id uint64) {
	t.id, t.size = id, 1
	for _, arg := range t.args {
		t.size = min(t.size+arg.size, maxSize)
		t.depth = max(t.depth, min(arg.depth, math.MaxUint16-1)+1)
		t.free |= arg.free
	}
	switch t.op {
	case OpBound:
		t.free = 1 << t.num.small
	case OpFirst:
		t.free = t.args[0].free | t.args[2].free&^t.args[1].free
	default:
	}
	if t.sort == Int {
		t.bounds = BoundsFrom(t, (*Term).Bounds)
	}
}

func mix(h, word uint64) uint64 {
	high, low := bits.Mul64(h^0x2545f4914f6cdd1d, 0x9e3779b97f4a7c15)
	return (high ^ low + word) * 0xd6e8feb86659fd93
}

// termSet is a hash set with linear probing, at most half full.
type termSet struct {
	slots []slot
	count int
}

// slot repeats the hash so that a probe need not touch the term.
type slot struct {
	hash uint64
	term *Term
}

func (s *termSet) home(hash uint64) int { return int(hash>>32) & (len(s.slots) - 1) }

func (s *termSet) next(at int) int { return (at + 1) & (len(s.slots) - 1) }

func (s *termSet) find(key *Term) *Term {
	if s.count == 0 {
		return nil
	}
	for at := s.home(key.hash); s.slots[at].term != nil; at = s.next(at) {
		if e := s.slots[at]; e.hash == key.hash && e.term.sameRoot(key) && slices.Equal(e.term.args, key.args) {
			return e.term
		}
	}
	return nil
}

func (s *termSet) add(t *Term) {
	if 2*s.count >= len(s.slots) {
		before := s.slots
		s.slots = make([]slot, max(512, 4*len(before)))
		for _, e := range before {
			if e.term != nil {
				s.place(e)
			}
		}
	}
	s.place(slot{t.hash, t})
	s.count++
}

func (s *termSet) place(e slot) {
	at := s.home(e.hash)
	for s.slots[at].term != nil {
		at = s.next(at)
	}
	s.slots[at] = e
}

func (s *termSet) reset() {
	clear(s.slots)
	s.count = 0
}

package prove

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/incremental/term"
)

// scope is a set of quantities, and the facts about them. The top scope is about a whole state. One
// within is about each item of a sequence, where its quantities stand for functions of the index,
// or about those items that are of one kind.
type scope struct {
	key        string
	parent     *scope
	samples    []*sample
	quantities []Quantity
	// given is bound from outside: the index of an item, or the length that a row first had.
	given *term.Term
	// entryKey is bound from outside too: the key of the item, if these are the values of a dict of ints.
	entryKey *term.Term
	// length is that of the sequence whose items these are, if they are.
	length func(*binding) *term.Term
	// fixed holds integers that do not vary, and may bound those that do. The ends of iterators are the likeliest.
	fixed, ends []*term.Term
	inRevision  bool

	facts, axioms []*term.Term
	// polynomials are the facts that are kept off the path.
	polynomials []*term.Term
	// definition, if set, gives the one quantity of an item by its index. Unlike a fact, it serves under a binder.
	definition *term.Term
	// ranges holds the constant bounds of items, which then serve under a binder too.
	ranges map[*term.Term]term.Interval
}

// binding gives the quantities of some scopes their terms, at one place.
type binding struct {
	context  *object.Context
	terms    *term.Table
	values   map[*term.Term]*term.Term
	indices  []*term.Term
	guard    *term.Term // that the indices are within bounds
	suffix   term.Label // tells apart the uses of one summary
	root     *binding
	born     object.Moment
	objects  map[string]object.Mutable // of the top scope, by key; any that is missing is made
	evidence *evidence                 // of a loop's binding
	nodes    map[*nodeForm]*nodePool
}

func (a *attempt) newBinding(suffix term.Label, outer map[*term.Term]*term.Term) *binding {
	b := &binding{
		context: a.context, terms: a.terms, values: map[*term.Term]*term.Term{}, guard: a.terms.Bool(true),
		suffix: suffix, born: a.context.Now(), objects: map[string]object.Mutable{}, nodes: map[*nodeForm]*nodePool{},
	}
	maps.Copy(b.values, outer)
	b.root = b
	return b
}

// inner returns a binding that starts out as b.
func (b *binding) inner() *binding {
	inner := *b
	inner.values = maps.Clone(b.values)
	return &inner
}

// at returns the binding of the scope's item at an index.
func (s *scope) at(outer *binding, index, guard *term.Term) *binding {
	b := outer.inner()
	b.values[s.given], b.indices, b.guard = index, append(slices.Clip(b.indices), index), guard
	return s.bind(b)
}

func (s *scope) inBounds(outer *binding, index *term.Term) *term.Term {
	t := outer.terms
	return t.And(t.Le(t.Int(0), index), t.Lt(index, s.length(outer)))
}

// bind adds the scope's quantities to b, and assumes the facts about them. The facts of an item are
// thus assumed where it is read, and the solver needs no quantifier.
func (s *scope) bind(b *binding) *binding {
	for _, q := range s.quantities {
		if b.values[q.Symbol] = q.Symbol; s.parent != nil || b.suffix != (term.Label{}) {
			symbol := q.Symbol.Symbol()
			b.values[q.Symbol] = b.symbol(symbol.Label(), term.Symbol{Role: symbol.Role, Sort: symbol.Sort, Range: symbol.Range.Meet(s.ranges[q.Symbol])})
		}
	}
	if s.definition != nil {
		b.values[s.quantities[0].Symbol] = b.terms.Substitute(s.definition, b.values)
	}
	if len(s.facts) > 0 && !slices.ContainsFunc(b.indices, (*term.Term).IsOpen) {
		guard, values := b.guard, b.values
		b.assume(s.facts, func(facts []*term.Term) *term.Term {
			return b.terms.Implies(guard, b.terms.Substitute(b.terms.And(slices.Concat(facts, s.axioms)...), values))
		})
	}
	return b
}

// symbol returns a function of the binding's indices.
func (b *binding) symbol(label term.Label, symbol term.Symbol) *term.Term {
	symbol.Arity = len(b.indices)
	return b.terms.Apply(b.terms.Declare(b.own(label).Symbol(symbol)), b.indices...)
}

// own tells a label of the summary's from the same one in its other uses.
func (b *binding) own(label term.Label) term.Label { return label.Join("'", b.suffix) }

// symbols knows which place each symbol is of.
type symbols struct {
	// homes tells what the quantities of top scopes are of, and latest gives the newest for each.
	homes  map[*term.Term]home
	latest map[home]*term.Term
}

type home struct {
	site
	key string
}

func newSymbols() symbols {
	return symbols{map[*term.Term]home{}, map[home]*term.Term{}}
}

// serialLabel labels what the summary with this serial number makes for a key.
func serialLabel(serial int, key string) term.Label {
	return term.Label{Name: "§" + strconv.Itoa(serial) + ":" + key, Origin: term.Origin{Summary: serial}}
}

// someInt returns the Int variable with a label.
func someInt(t *term.Table, label term.Label) *term.Term {
	return t.Apply(t.Declare(label.Symbol(term.Symbol{Sort: term.Int})))
}

// speaksOf reports whether t has a meaning in the scope: its symbols are quantities there, or
// older than the summary.
func (s *summary) speaksOf(in *scope, t *term.Term) bool {
	oldest := s.serial
	if s.caller != nil {
		oldest = s.caller.serial
	}
	return !slices.ContainsFunc(term.Applications(t), func(app *term.Term) bool {
		return app.Symbol().Origin.Summary >= oldest && !in.binds(app) && (s.caller == nil || !s.caller.top.binds(app))
	})
}

func (s *scope) binds(symbol *term.Term) bool {
	for ; s != nil; s = s.parent {
		if s.given == symbol || s.entryKey == symbol || slices.ContainsFunc(s.quantities, func(q Quantity) bool { return q.Symbol == symbol }) {
			return true
		}
	}
	return false
}

// keyMarks keep keys apart, and are no part of how Python spells them.
var keyMarks = lazyregexp.New(`@\d*`)

// Text returns the quantity as Python, or "" if a program cannot read it.
func (q Quantity) Text() string {
	key := strings.Replace(strings.TrimSuffix(q.Key, codeKey), keysKey+")", ")", 1) // a dict is as long as its keys
	if strings.Contains(key, object.Hidden) {
		return ""
	}
	return keyMarks().ReplaceAllString(key, "")
}

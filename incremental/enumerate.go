package incremental

import (
	"slices"

	"pinaka-go/incremental/term"
)

// enumerationWork caps the nodes that enumerate evaluates: about a third of a second.
const enumerationWork = 5_000_000

// enumerate tries every value of the variables of a failing condition, if they are few. That settles
// whatever Go can evaluate, however hard it is for Z3.
func (q *query) enumerate() Answer {
	conds, m := q.path.Conds(), q.startingModel()
	for _, failed := range unmet(m, conds, q.steps, 2) {
		symbols := inputsOf(all(failed))
		// The conditions on these variables alone may be unsatisfiable already.
		own := slices.DeleteFunc(slices.Clone(conds), func(cond *term.Term) bool {
			return slices.ContainsFunc(inputsOf(all(cond)), func(s *term.Symbol) bool { return !slices.Contains(symbols, s) })
		})
		size := 0
		term.Walk(func(*term.Term) bool { size++; return true }, own...)
		if domains := q.smallDomains(symbols, enumerationWork/int64(size)); domains != nil {
			if answer := q.tryAll(domains, q.terms.And(own...), m); answer == Unsat {
				return Unsat
			} else if answer == Sat && q.accept(m) {
				return Sat
			}
		}
	}
	return Unknown
}

// A domain is the values that a variable may take; those of a Bool are 0 and 1.
type domain struct {
	symbol *term.Symbol
	lo, hi int64
}

// smallDomains returns nil unless the symbols are variables with so many combinations of values at most.
func (q *query) smallDomains(symbols []*term.Symbol, limit int64) (domains []domain) {
	for _, symbol := range symbols {
		if symbol.Arity > 0 || symbol.Sort == term.Float {
			return nil
		}
		bounds := term.Between(0, 1)
		if symbol.Sort == term.Int {
			bounds = q.Bounds(q.path, q.terms.Apply(symbol)).Meet(symbol.Range)
		}
		lo, hasLo := bounds.Lo()
		hi, hasHi := bounds.Hi()
		if !hasLo || !hasHi || hi < lo || uint64(hi-lo) >= uint64(limit) {
			return nil
		}
		limit /= hi - lo + 1
		domains = append(domains, domain{symbol, lo, hi})
	}
	return domains
}

// tryAll looks for values that satisfy cond, and leaves them in m.
func (q *query) tryAll(domains []domain, cond *term.Term, m *term.Model) Answer {
	if len(domains) == 0 {
		if holds := evaluator(m, branchSteps).Eval(cond); holds.Bool() {
			return Sat
		} else if holds.Known() && !q.expired() {
			return Unsat
		}
		return Unknown
	}
	d := domains[0]
	for offset := range d.hi - d.lo + 1 {
		value := term.IntValue(d.lo + offset)
		if d.symbol.Sort == term.Bool {
			value = term.BoolValue(offset == 1)
		}
		m.Set(d.symbol, value)
		if answer := q.tryAll(domains[1:], cond, m); answer != Unsat {
			return answer
		}
	}
	return Unsat
}

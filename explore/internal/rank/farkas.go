package rank

import (
	"slices"
	"strconv"

	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Linear measures are solved for by Farkas' lemma: a linear form is non-negative on a polyhedron
// just if it is a non-negative combination of its faces (Podelski and Rybalchenko, "A Complete Method
// for the Synthesis of Linear Ranking Functions", 2004). A solution is only a guess, which is checked
// like any other.

// linear returns a measure that rises on no transition, and falls on one, or nil.
func (r *ranker) linear(all []transition) Measure {
	p := r.newProgram(all, 1)
	var ways []*term.Term
	for _, t := range all {
		faces, fall := r.faces(t), p.fall(0, t)
		slack := p.unknown(term.AtLeast(0))
		p.demand(p.nonNegative(faces, append(fall, product{slack, r.terms.Int(-1)})))
		ways = append(ways, r.terms.And(r.terms.Ge(slack, r.terms.Int(1)), p.nonNegative(faces, p.before(0, t))))
	}
	p.demand(r.terms.Or(ways...))
	if measures := p.solve(); measures != nil {
		return measures[0]
	}
	return nil
}

// nested returns a nested ranking function (Leike and Heizmann, "Ranking Templates for Linear Loops",
// 2014), or nil: the first measure sinks, each other rises by less than the one before it is, and the
// last is non-negative.
func (r *ranker) nested(all []transition, depth int) []Measure {
	p := r.newProgram(all, depth)
	for _, t := range all {
		faces := r.faces(t)
		for at := range depth {
			fall := append(p.fall(at, t), product{r.terms.Int(1), r.terms.Int(-1)})
			if at > 0 {
				fall = append(fall, p.before(at-1, t)...)
			}
			p.demand(p.nonNegative(faces, fall))
		}
		p.demand(p.nonNegative(faces, p.before(depth-1, t)))
	}
	return p.solve()
}

// program is a linear program, whose unknowns are the coefficients of some measures and the multipliers of faces.
type program struct {
	*ranker
	features     []Measure // the first is 1
	coefficients [][]*term.Term
	unknowns     int
	demands      *incremental.Path
}

// product is a linear form over the unknowns times one over the symbols of a transition.
type product struct{ unknown, form *term.Term }

func (r *ranker) newProgram(all []transition, measures int) *program {
	p := &program{ranker: r, coefficients: make([][]*term.Term, measures), demands: r.solver.Root()}
	for _, feature := range r.features(all) {
		p.features = append(p.features, r.everywhere(all[0].from, feature))
		for at := range measures {
			p.coefficients[at] = append(p.coefficients[at], p.unknown(term.Interval{}))
		}
	}
	return p
}

func (p *program) unknown(within term.Interval) *term.Term {
	p.unknowns++
	return p.terms.Apply(p.terms.Declare(term.Symbol{Name: "unknown " + strconv.Itoa(p.unknowns), Sort: term.Int, Range: within}))
}

func (p *program) demand(cond *term.Term) { p.demands = p.solver.Extend(p.demands, cond) }

// before returns the value of a measure at the start of t.
func (p *program) before(measure int, t transition) (sum []product) {
	for at, feature := range p.features {
		sum = append(sum, product{p.coefficients[measure][at], feature[t.from]})
	}
	return sum
}

// fall returns by how much a measure gets less over t.
func (p *program) fall(measure int, t transition) []product {
	sum := p.before(measure, t)
	for at, feature := range p.features {
		sum[at].form = p.terms.Sub(sum[at].form, p.terms.Substitute(feature[t.to], t.next))
	}
	return sum
}

// nonNegative returns the condition on the unknowns under which the faces imply that a sum is non-negative.
func (p *program) nonNegative(faces []*term.Term, sum []product) *term.Term {
	k, one := p.terms, p.terms.Int(1)
	for _, face := range faces {
		sum = append(slices.Clip(sum), product{k.Neg(p.unknown(term.AtLeast(0))), face})
	}
	atoms, weights := []*term.Term{one}, map[*term.Term]*term.Term{one: k.Int(0)}
	add := func(atom *term.Term, times term.Num, unknown *term.Term) {
		if weights[atom] == nil {
			atoms, weights[atom] = append(atoms, atom), k.Int(0)
		}
		weights[atom] = k.Add(weights[atom], k.Scale(times, unknown))
	}
	for _, each := range sum {
		switch n, isConst := each.form.Num(); {
		case isConst:
			add(one, n, each.unknown)
		case each.form.Op() == term.OpSum:
			add(one, each.form.Offset(), each.unknown)
			for at, atom := range each.form.Args() {
				add(atom, each.form.Coefs()[at], each.unknown)
			}
		default:
			add(each.form, term.N(1), each.unknown)
		}
	}
	conds := []*term.Term{k.Ge(weights[one], k.Int(0))}
	for _, atom := range atoms[1:] {
		conds = append(conds, k.Eq(weights[atom], k.Int(0)))
	}
	return k.And(conds...)
}

// faces returns linear forms that are non-negative on a transition. The latest conditions come first.
func (r *ranker) faces(t transition) (faces []*term.Term) {
	const most = 40
	k := r.terms
	for _, cond := range slices.Backward(term.Conjuncts(t.path.Conds()...)) {
		atom, positive := cond.Literal()
		if atom.Op() != term.OpLe && atom.Op() != term.OpEq {
			continue
		}
		switch slack := k.Sub(atom.Args()[1], atom.Args()[0]); {
		case atom.Op() == term.OpLe && positive:
			faces = union(faces, []*term.Term{slack})
		case atom.Op() == term.OpLe:
			faces = union(faces, []*term.Term{k.Sub(k.Int(-1), slack)})
		case positive:
			faces = union(faces, []*term.Term{slack, k.Neg(slack)})
		}
	}
	faces = faces[:min(len(faces), most)]
	for _, v := range t.from.Variables {
		if least, ok := v.Symbol.Bounds().Min(); ok && v.Symbol.Sort() == term.Int {
			faces = append(faces, k.Sub(v.Symbol, k.Num(least)))
		}
	}
	return faces
}

// solve returns measures that meet the demands, with small coefficients if there are such, or nil.
func (p *program) solve() (measures []Measure) {
	k, model := p.terms, p.model(p.demands)
	if model == nil {
		return nil
	}
	for _, largest := range []int64{1, 3, 16} {
		small := p.demands
		for _, coefficients := range p.coefficients {
			for _, c := range coefficients[1:] {
				small = p.solver.Extend(small, k.And(k.Le(c, k.Int(largest)), k.Ge(c, k.Int(-largest))))
			}
		}
		if better := p.model(small); better != nil {
			model = better
			break
		}
	}
	for _, coefficients := range p.coefficients {
		m := Measure{}
		for _, loc := range p.Locations {
			m[loc] = k.Int(0)
			for at, feature := range p.features {
				m[loc] = k.Add(m[loc], k.Mul(k.Const(model.Get(coefficients[at].Symbol())), feature[loc]))
			}
		}
		measures = append(measures, m)
	}
	return measures
}

package term

// maxExpand caps the atoms of a sum that another takes over. A wider one stays whole, as an atom,
// so that a sum grown one atom at a time costs linear time.
const maxExpand = 64

// form is a linear expression under construction, with its atoms in order of age.
type form struct {
	atoms  []*Term
	coefs  []Num
	offset Num
}

func (f *form) reset() *form {
	f.atoms, f.coefs, f.offset = f.atoms[:0], f.coefs[:0], Num{}
	return f
}

// add adds k times a.
func (f *form) add(k Num, a *Term) *form {
	switch {
	case k.Is(0):
	case a.op == OpConst:
		f.offset = f.offset.Add(k.Mul(a.num))
	case a.op == OpSum && len(a.args) <= maxExpand:
		f.offset = f.offset.Add(k.Mul(a.num))
		for i, atom := range a.args {
			f.addAtom(k.Mul(a.coefs[i]), atom)
		}
	default:
		f.addAtom(k, a)
	}
	return f
}

func (f *form) addAtom(k Num, atom *Term) {
	at := len(f.atoms)
	for at > 0 && f.atoms[at-1].id >= atom.id {
		at--
	}
	if at == len(f.atoms) || f.atoms[at] != atom {
		f.atoms, f.coefs = append(f.atoms, nil), append(f.coefs, Num{})
		if at < len(f.atoms)-1 {
			copy(f.atoms[at+1:], f.atoms[at:])
			copy(f.coefs[at+1:], f.coefs[at:])
		}
		f.atoms[at], f.coefs[at] = atom, k
		return
	}
	if f.coefs[at] = f.coefs[at].Add(k); f.coefs[at].Is(0) {
		f.atoms = append(f.atoms[:at], f.atoms[at+1:]...)
		f.coefs = append(f.coefs[:at], f.coefs[at+1:]...)
	}
}

// content returns the greatest common divisor of the coefficients, with the sign of the first.
func (f *form) content() Num {
	g := f.coefs[0].Abs()
	for i := 1; i < len(f.coefs) && !g.Is(1); i++ {
		g = g.GCD(f.coefs[i])
	}
	if f.coefs[0].Sign() < 0 {
		return g.Neg()
	}
	return g
}

// divide divides the coefficients by a common factor, and leaves the offset.
func (f *form) divide(g Num) {
	for i := 0; i < len(f.coefs) && !g.Is(1); i++ {
		f.coefs[i] = f.coefs[i].Div(g)
	}
}

// linear starts a form in the table's scratch space. It is valid until the next constructor runs.
func (t *Table) linear(k Num, a *Term) *form { return t.scratch[0].reset().add(k, a) }

func (t *Table) sum(f *form) *Term {
	switch {
	case len(f.atoms) == 0:
		return t.Num(f.offset)
	case len(f.atoms) == 1 && f.coefs[0].Is(1) && f.offset.Is(0):
		return f.atoms[0]
	}
	return t.intern(OpSum, Int, nil, f.offset, f.atoms, f.coefs)
}

// Sum returns offset plus each coefficient times its Int term.
func (t *Table) Sum(offset Num, coefs []Num, terms []*Term) *Term {
	f := t.scratch[0].reset()
	f.offset = offset
	for i, a := range terms {
		f.add(coefs[i], a)
	}
	return t.sum(f)
}

// Scale returns k times the Int a.
func (t *Table) Scale(k Num, a *Term) *Term { return t.sum(t.linear(k, a)) }

// Add returns a + b, on Ints or on Floats.
func (t *Table) Add(a, b *Term) *Term {
	if a.sort == Float {
		return t.commute(OpFAdd, Float, a, b)
	}
	return t.sum(t.linear(one, a).add(one, b))
}

// Sub returns a - b, on Ints or on Floats.
func (t *Table) Sub(a, b *Term) *Term {
	if a.sort == Float {
		return t.fold(OpFSub, Float, a, b)
	}
	return t.sum(t.linear(one, a).add(minusOne, b))
}

// Neg returns -a, on an Int or a Float.
func (t *Table) Neg(a *Term) *Term {
	switch {
	case a.op == OpFNeg:
		return a.args[0]
	case a.sort == Float:
		return t.fold(OpFNeg, Float, a)
	}
	return t.Scale(minusOne, a)
}

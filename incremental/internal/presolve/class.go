package presolve

import "pinaka-go/incremental/term"

// maxModulusBits caps the size of a derived modulus.
const maxModulusBits = 256

// class is the integers residue + k * modulus: one integer if the modulus is 0, all if it is 1.
type class struct{ modulus, residue term.Num }

func classOf(modulus, residue term.Num) class {
	if modulus.Is(1) || modulus.BitLen() > maxModulusBits {
		return class{one, zero}
	}
	return class{modulus.Abs(), residue.Mod(modulus.Abs())}
}

func (c class) contains(k term.Num) bool { return k.Sub(c.residue).Mod(c.modulus).Is(0) }

func (c class) within(d class) bool { return c.modulus.Mod(d.modulus).Is(0) && d.contains(c.residue) }

// plus returns the class of a member of c plus k times a member of d.
func (c class) plus(k term.Num, d class) class {
	return classOf(c.modulus.GCD(k.Mul(d.modulus)), c.residue.Add(k.Mul(d.residue)))
}

// over returns the integers whose product with k lies in c, and whether there are any.
func (c class) over(k term.Num) (class, bool) {
	g := k.GCD(c.modulus)
	residue, rest := c.residue.DivMod(g)
	modulus := c.modulus.Div(g)
	return classOf(modulus, residue.Mul(inverse(k.Div(g), modulus))), rest.Is(0)
}

// meet returns a class within c that holds the intersection, and whether that has a member.
func (c class) meet(d class) (class, bool) {
	if c.modulus.Is(0) || c.modulus.BitLen()+d.modulus.BitLen() > maxModulusBits {
		return c, c.modulus.Sign() > 0 || d.contains(c.residue)
	}
	steps, ok := classOf(d.modulus, d.residue.Sub(c.residue)).over(c.modulus)
	return class{zero, c.residue}.plus(c.modulus, steps), ok
}

// inverse returns the x for which k * x is 1 modulo m, where the two are coprime.
func inverse(k, m term.Num) term.Num {
	x, nextX := one, zero
	for !m.Is(0) {
		q, r := k.DivMod(m)
		k, m, x, nextX = m, r, nextX, x.Sub(q.Mul(nextX))
	}
	return x.Mul(k) // k is now 1 or -1
}

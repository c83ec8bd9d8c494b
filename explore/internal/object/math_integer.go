package object

import (
	"math/big"

	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// The functions on ints are external ones, so that a symbolic argument costs no loop.
// The prelude checks their arguments.

// maxFactors caps the products that are computed.
const maxFactors = 50_000

// onInts adapts a function that returns nil where it has no result.
func onInts(f func(ns []*big.Int) *big.Int) evaluation {
	return func(args []term.Value) term.Value {
		ns := make([]*big.Int, len(args))
		for i, arg := range args {
			ns[i] = arg.BigInt()
		}
		if n := f(ns); n != nil {
			return term.BigValue(n)
		}
		return term.Value{}
	}
}

// naturalSymbol describes a function of math whose result is never negative.
func naturalSymbol(name string, f func(ns []*big.Int) *big.Int, known facts) term.Symbol {
	symbol := mathSymbol(name, term.Int, onInts(f), known)
	symbol.Range = term.AtLeast(0)
	return symbol
}

func (t floats) natural(n *term.Term) *term.Term         { return t.Ge(n, t.Int(0)) }
func (t floats) equals(n *term.Term, k int64) *term.Term { return t.Eq(n, t.Int(k)) }

func rootSymbol() term.Symbol {
	root := func(ns []*big.Int) *big.Int { return new(big.Int).Sqrt(term.BigNum(ns[0]).Max(term.N(0)).Big()) }
	return naturalSymbol("isqrt", root, func(t floats, r *term.Term, args []*term.Term) *term.Term {
		n, next := args[0], t.Add(r, t.Int(1))
		return t.Implies(t.natural(n), t.And(t.Le(t.Mul(r, r), n), t.Lt(n, t.Mul(next, next)),
			t.Le(t.Scale(term.N(2), r), t.Add(n, t.Int(1))), t.Eq(t.equals(r, 0), t.equals(n, 0))))
	})
}

func (c *Context) integerRoot(n *term.Term) *term.Term { return c.external(rootSymbol(), n) }

func divisorSymbol() term.Symbol {
	gcd := func(ns []*big.Int) *big.Int { return new(big.Int).GCD(nil, nil, ns[0], ns[1]) }
	return naturalSymbol("gcd", gcd, func(t floats, r *term.Term, args []*term.Term) *term.Term {
		divides := func(a, b *term.Term) *term.Term {
			return t.Ite(t.equals(a, 0), t.Eq(r, t.Abs(b)), t.And(t.Gt(r, t.Int(0)), t.Le(r, t.Abs(a)), t.equals(t.Mod(a, r), 0)))
		}
		a, b := args[0], args[1]
		return t.And(divides(a, b), divides(b, a), t.Implies(t.Eq(t.Abs(a), t.Abs(b)), t.Eq(r, t.Abs(a))))
	})
}

// fallingProduct is n * (n - 1) * ..., with k factors.
func fallingProduct(n, k *big.Int) *big.Int {
	switch {
	case k.Sign() < 0 || k.Cmp(n) > 0:
		return new(big.Int)
	case k.Cmp(big.NewInt(maxFactors)) > 0 || k.Int64()*int64(n.BitLen()) > maxIntBits:
		return nil
	case n.IsInt64() && k.Sign() > 0:
		return new(big.Int).MulRange(n.Int64()-k.Int64()+1, n.Int64())
	}
	product := big.NewInt(1)
	for i := range k.Int64() {
		product.Mul(product, new(big.Int).Sub(n, big.NewInt(i)))
	}
	return product
}

func factorialSymbol() term.Symbol {
	factorial := func(ns []*big.Int) *big.Int { return fallingProduct(ns[0], ns[0]) }
	return naturalSymbol("factorial", factorial, func(t floats, r *term.Term, args []*term.Term) *term.Term {
		n := args[0]
		all := t.Le(n, r)
		for _, k := range [...]int64{0, 1, 2, 3, 4, 5, 10, 20, 170} {
			value := t.Big(new(big.Int).MulRange(1, k))
			all = t.And(all, t.Implies(t.Le(n, t.Int(k)), t.Le(r, value)), t.Implies(t.Ge(n, t.Int(k)), t.Ge(r, value)))
		}
		return all
	})
}

// selectionFacts hold of both perm(n, k) and comb(n, k).
func selectionFacts(t floats, r *term.Term, args []*term.Term) *term.Term {
	n, k := args[0], args[1]
	return t.Ite(t.And(t.natural(k), t.Le(k, n)), t.And(
		t.Ge(r, t.Int(1)), t.Implies(t.equals(k, 0), t.equals(r, 1)), t.Implies(t.equals(k, 1), t.Eq(r, n)),
		t.Implies(t.And(t.Gt(k, t.Int(0)), t.Lt(k, n)), t.Ge(r, n)),
	), t.equals(r, 0))
}

func arrangementsSymbol() term.Symbol {
	return naturalSymbol("perm", func(ns []*big.Int) *big.Int { return fallingProduct(ns[0], ns[1]) }, selectionFacts)
}

func combinationsSymbol() term.Symbol {
	choose := func(ns []*big.Int) *big.Int {
		n, k := ns[0], ns[1]
		if rest := new(big.Int).Sub(n, k); rest.Cmp(k) < 0 {
			k = rest
		}
		product := fallingProduct(n, k)
		if product == nil || product.Sign() == 0 {
			return product
		}
		return product.Quo(product, fallingProduct(k, k))
	}
	return naturalSymbol("comb", choose, func(t floats, r *term.Term, args []*term.Term) *term.Term {
		n, k := args[0], args[1]
		return t.And(selectionFacts(t, r, args), t.Implies(t.And(t.natural(n), t.Eq(n, k)), t.equals(r, 1)))
	})
}

// modularPowerSymbol is pow(base, exponent, modulus), and 0 where that raises.
func modularPowerSymbol() term.Symbol {
	power := func(ns []*big.Int) *big.Int {
		modulus := term.BigNum(ns[2])
		if modulus.BitLen() <= 1 {
			return new(big.Int)
		}
		if words := int64(modulus.BitLen()/64 + 1); int64(ns[1].BitLen())*words*words > maxPowerWork {
			return nil
		}
		result := new(big.Int).Exp(term.BigNum(ns[0]).Mod(modulus.Abs()).Big(), ns[1], modulus.Abs().Big())
		if result == nil {
			return new(big.Int)
		}
		return term.BigNum(result).Mod(modulus).Big()
	}
	return builtinSymbol("pow", term.Int, onInts(power), func(t floats, r *term.Term, args []*term.Term) *term.Term {
		base, exponent, modulus := args[0], args[1], args[2]
		return t.And(
			t.Implies(t.Gt(modulus, t.Int(0)), t.And(t.natural(r), t.Lt(r, modulus))),
			t.Implies(t.Lt(modulus, t.Int(0)), t.And(t.Lt(modulus, r), t.Le(r, t.Int(0)))),
			t.Implies(t.And(t.Gt(modulus, t.Int(1)), t.Or(t.equals(exponent, 0), t.equals(base, 1))), t.equals(r, 1)))
	})
}

// intFunction makes a native that applies an external function to its arguments, which are plain ints.
func intFunction(symbol func() term.Symbol) NativeFunc {
	return func(c *Context, args []Value) Value {
		operands := make([]*term.Term, len(args))
		for i, arg := range args {
			operands[i] = c.IntTerm(c.Settled(arg))
		}
		return IntOf(c.external(symbol(), operands...))
	}
}

func init() {
	defineIntrinsics(Natives{
		"integer_root(n)": intFunction(rootSymbol),
		"common_divisor(a, b)": func(c *Context, args []Value) Value {
			a, b := args[0], args[1]
			if c.IntTerm(a).Hash() > c.IntTerm(b).Hash() { // so that gcd(a, b) and gcd(b, a) are one term
				a, b = b, a
			}
			return intFunction(divisorSymbol)(c, []Value{a, b})
		},
		"int_factorial(n)":   intFunction(factorialSymbol),
		"arrangements(n, k)": intFunction(arrangementsSymbol),
		"selections(n, k)":   intFunction(combinationsSymbol),
		"modular_power(base, exponent, modulus)": func(c *Context, args []Value) Value {
			const mostFactors = 8
			if exponent, ok := args[1].(Int); ok && 0 <= exponent && exponent <= mostFactors {
				return c.Modulo(c.arithmetic(ir.Power, args[0], exponent), args[2])
			}
			return intFunction(modularPowerSymbol)(c, args)
		},
	})
}

package math

import (
	"math/big"

	"pinaka-go/explore/internal/external"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/incremental/term"
)

// This file has math's functions on ints, and pow with a modulus. They are external functions, so
// that a symbolic argument costs no loop. The prelude checks their arguments.

const (
	// maxFactors caps the products that are computed.
	maxFactors = 50_000
	// maxPowerWork bounds the word multiplications of a modular power, which cannot be interrupted.
	maxPowerWork = 1 << 29
)

func divisorSymbol() term.Symbol {
	gcd := func(ns []*big.Int) *big.Int { return new(big.Int).GCD(nil, nil, ns[0], ns[1]) }
	return external.NaturalSymbol("gcd", gcd, func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		divides := func(a, b *term.Term) *term.Term {
			return t.Ite(t.Equals(a, 0), t.Eq(r, t.Abs(b)), t.And(t.Gt(r, t.Int(0)), t.Le(r, t.Abs(a)), t.Equals(t.Mod(a, r), 0)))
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
	case k.Cmp(big.NewInt(maxFactors)) > 0 || k.Int64()*int64(n.BitLen()) > object.MaxIntBits:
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
	return external.NaturalSymbol("factorial", factorial, func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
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
func selectionFacts(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
	n, k := args[0], args[1]
	return t.Ite(t.And(t.Natural(k), t.Le(k, n)), t.And(
		t.Ge(r, t.Int(1)), t.Implies(t.Equals(k, 0), t.Equals(r, 1)), t.Implies(t.Equals(k, 1), t.Eq(r, n)),
		t.Implies(t.And(t.Gt(k, t.Int(0)), t.Lt(k, n)), t.Ge(r, n)),
	), t.Equals(r, 0))
}

func arrangementsSymbol() term.Symbol {
	return external.NaturalSymbol("perm", func(ns []*big.Int) *big.Int { return fallingProduct(ns[0], ns[1]) }, selectionFacts)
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
	return external.NaturalSymbol("comb", choose, func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		n, k := args[0], args[1]
		return t.And(selectionFacts(t, r, args), t.Implies(t.And(t.Natural(n), t.Eq(n, k)), t.Equals(r, 1)))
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
	return external.BuiltinSymbol("pow", term.Int, external.OnInts(power), func(t external.Floats, r *term.Term, args []*term.Term) *term.Term {
		base, exponent, modulus := args[0], args[1], args[2]
		return t.And(
			t.Implies(t.Gt(modulus, t.Int(0)), t.And(t.Natural(r), t.Lt(r, modulus))),
			t.Implies(t.Lt(modulus, t.Int(0)), t.And(t.Lt(modulus, r), t.Le(r, t.Int(0)))),
			t.Implies(t.And(t.Gt(modulus, t.Int(1)), t.Or(t.Equals(exponent, 0), t.Equals(base, 1))), t.Equals(r, 1)))
	})
}

// intFunction makes a native that applies an external function to its arguments, which are plain ints.
func intFunction(symbol func() term.Symbol) object.NativeFunc {
	return func(c *object.Context, args []object.Value) object.Value {
		operands := make([]*term.Term, len(args))
		for i, arg := range args {
			operands[i] = c.IntTerm(c.Settled(arg))
		}
		return object.IntOf(c.ApplyExternal(symbol(), operands...))
	}
}

func installIntegers(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"integer_root(n)": intFunction(external.RootSymbol),
		"common_divisor(a, b)": func(c *object.Context, args []object.Value) object.Value {
			a, b := args[0], args[1]
			if c.IntTerm(a).Hash() > c.IntTerm(b).Hash() { // so that gcd(a, b) and gcd(b, a) are one term
				a, b = b, a
			}
			return intFunction(divisorSymbol)(c, []object.Value{a, b})
		},
		"int_factorial(n)":   intFunction(factorialSymbol),
		"arrangements(n, k)": intFunction(arrangementsSymbol),
		"selections(n, k)":   intFunction(combinationsSymbol),
		"modular_power(base, exponent, modulus)": func(c *object.Context, args []object.Value) object.Value {
			const mostFactors = 8
			if exponent, ok := args[1].(object.Int); ok && 0 <= exponent && exponent <= mostFactors {
				return c.Modulo(c.Arithmetic(ir.Power, args[0], exponent), args[2])
			}
			return intFunction(modularPowerSymbol)(c, args)
		},
	})
}

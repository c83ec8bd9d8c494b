package explore

import (
	"cmp"
	"path/filepath"
	"time"

	"pinaka-go/explore/internal/lockstep"
	"pinaka-go/frontend"
)

// proveInLockstep gives a share of the time to an inductive proof of the two versions' product, and reports whether that has settled it.
func (a *analysis) proveInLockstep(old Target) (bool, error) {
	const share, withoutTimeout = 3, 10 * time.Second
	if !a.options.Prove || a.options.Unroll != NoBound || old.Module.Version != old.changed.Version {
		return false, nil
	}
	types := map[string]string{}
	for _, input := range old.Inputs {
		types[input.Name] = input.Value
	}
	source, ok := lockstep.Product(old.Module, old.changed, old.Function, types, old.Pre)
	if !ok {
		return false, nil
	}
	product, err := frontend.Compile(filepath.Join(filepath.Dir(old.Module.File), "<product>"), []byte(source))
	if err != nil {
		return false, nil //nolint:nilerr // The search needs no product.
	}
	options := DefaultOptions()
	options.Python, options.Log, options.MaxMemory, options.Jobs = a.options.Python, a.options.Log, a.options.MaxMemory, 1
	options.Timeout = cmp.Or(a.options.Timeout/share, withoutTimeout)
	result, err := analyse(a.ctx, Target{Module: product, Function: lockstep.Function}, options, func(inner *analysis) error {
		inner.prover.haste = noHeadStart
		inner.check()
		return nil
	})
	if err != nil || result.Verdict != Verified {
		return false, err
	}
	a.result.Verdict, a.result.Stats = Verified, result.Stats
	a.result.Assumptions, a.result.Trusts = union(a.result.Assumptions, result.Assumptions), union(a.result.Trusts, result.Trusts)
	a.result.Proof = []string{"the loops run in lockstep, so by induction the versions agree, and one stops where the other does"}
	return true, nil
}

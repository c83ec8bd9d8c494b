// Package randomtest holds the verdicts on random programs against CPython's. It has only tests.
//
// A program is drawn from the typed templates of grammar_test.go, and its inputs are confined to a
// small domain. CPython runs it on all of them (testdata/oracle.py), and then ends it with an
// assertion that is either just true, listing every outcome that occurs, or just false, denying the
// rarest. That claim may also be a contract, the program may be spread over a package, or it may be
// compared with an edit of itself. Our verdict must be CPython's or unknown, under every way of
// searching.
//
// Those trees are finite, so the prover gets programs of its own (testdata/loops.py). They loop or
// recurse without a bound, and it must never rule out the state in which a run on CPython has ended.
//
// Classes with a history have their own too (testdata/classes.py). CPython tries every sequence of up to
// four calls, by methods and by all that may change an object behind their back.
package randomtest

// Package explore searches a Python function or script for an input that breaks it.
//
// The search takes one state at a time from a worklist and lets the machine run it until it ends.
// At each branch the machine asks the solver which sides are feasible, follows one, and hands the
// other to the worklist. A path that ends in a failure is solved for a small input, which is
// replayed concretely before it counts. The verdict is Verified only when no path was cut, or an
// inductive proof covers the rest.
//
// Each analysis (Check, Terminate, Diff, Examples, Tree, Audit) is a client of internal/search, on an
// entry point that internal/entry has loaded.
//
// This package and frontend are the Go API that the project offers; the packages below them are not.
package explore

// Package entrytest loads entry points for the tests of the analyses. It is not API.
package entrytest

import (
	"testing"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// Load compiles the text of a file and loads one of its functions, on a machine with the default bounds.
func Load(t *testing.T, file, source, function string) *entry.Program {
	t.Helper()
	module, err := frontend.Compile(file, []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	terms := term.NewTable()
	solver := incremental.New(t.Context(), terms, incremental.Options{Presolve: true})
	t.Cleanup(solver.Close)
	m := machine.New(t.Context(), terms, solver, machine.Options{Unroll: -1, RecursionLimit: 1000})
	program, err := entry.Load(m, entry.Target{Module: module, Function: function})
	if err != nil {
		t.Fatal(err)
	}
	return program
}

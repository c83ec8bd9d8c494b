// Package entry turns an entry point, a function or a script, into states that a machine can run.
// It is not API.
//
// [Load] imports the entry point's module and returns a [Program]. On the way it finds what a user
// would call (callee.go), gives each parameter a shape from its annotation (signature.go) or, failing that, from
// a guess at its type (guesses.go), and gathers the contract from the source, the base classes and
// the command line (contract.go).
//
// Every run starts from a clone of the state that the import leaves, in a harness that is written in
// the prelude. The harness makes the inputs, assumes the precondition, makes the call and checks the
// rest of the contract. [Program.Start] gives it symbolic inputs. [Program.StartWith] gives it an
// [Input], which is Python text, and [Program.Spell] writes the Input for a model of a symbolic path.
// So the text that a user is shown is the very text that has been run.
//
// A test goes through the prelude's model of pytest in place of a plain call (test_plan.go).
//
// The rest serves particular analyses: inputs worth trying without the solver (mutate.go,
// large_inputs.go), calls that may come before the entry point (history.go), two versions of one
// function under the same inputs (versions.go, call_form.go), and generated tests (test_case.go).
//
// The package runs single states only. Following the forks of a symbolic one is left to its callers.
package entry

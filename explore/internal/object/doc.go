// Package object is Python's values, their operations and the heap. It is not API.
//
// # Rules
//
//   - A value is concrete or symbolic, and a concrete one never touches terms.
//   - An operation that has to know something about a symbolic value asks Context.Decide, which may
//     fork the state. The sibling runs the same instruction again, so an operation decides first and
//     mutates after: the machine treats a fork after a write as a fault of ours.
//   - What stands under a binder, such as the test that ForAll is given, never forks.
//   - An operation never calls Python code. Where it needs to (a user's __eq__, a loop over symbolic
//     data) it returns a *TailCall, usually to the prelude, which is Python embedded in the binary.
//   - Nil is no Value. As a result it means "absent", or "Python code has to run".
//   - An exception or a cut path leaves as a panic with a Raised or a Cut, which the machine recovers.
//   - What is not modelled cuts the path, and never raises or gives a guess.
//   - Each file registers its own methods, builtins and intrinsics in an init; see Natives. A library
//     outside this package adds its own through a Registry; see package native.
//     Afterwards globals are only read, and a worker keeps all else in its Context.
//
// # Files
//
// Start with value.go, context.go and heap.go, and then list.go as an example of a type.
//
//	Core       value, context, checkpoint, heap, limits, cache, message
//	Symbolic   symbolic is arithmetic and logic that never forks; choose joins two values by a condition
//	Library    native and registry define functions in Go, and prelude loads those in Python; unmodelled
//	           knows what CPython has besides, and stand_in how our models differ from its C; version guards what later Pythons change
//	Protocols  operator, compare, call, attribute, iterator, hash; shortcut has their fast paths
//	Classes    type, class, abstract, dataclass, super, slots, instance, namespace, descriptor, exception, alias
//	Code       code, function, generator, module*, deferred, harness
//	Numbers    number, bool, int*, float*, complex
//	Sequences  sequence, list, tuple, range, slice; view is one of symbolic length
//	Text       str* and bytes hold text, index it and compare it; package native/text has their other methods
//	Tables     dict*, set*, and under both table* and key*
//	Approximations  approximation and *_approximation bound a result where the exact one takes a path for each length
//	Inputs     input and introspect are what package input builds on, and made_up what package unseen does
//	Output     show* write any value as an expression over the inputs
//	Analyses   layout* take values apart, for a prover and for pairing*, which line up two states;
//	           inspect and moved serve the prover, and observe and copy the prelude's files of those names;
//	           future tells of what may change after the import, and access of what threads touch
package object

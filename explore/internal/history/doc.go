// Package history decides which states an object or a module can really be in when an entry point is
// called. It is not API.
//
// An ordinary search lets each field of an input object take any value of its type, and reads a
// module's variables as the import leaves them. That is enough for most functions. For the others this
// package works from both sides.
//
// A [Search] under-approximates. It builds the objects by their constructors, makes public calls with
// symbolic arguments, shortest sequences first, and then runs the entry point. What it finds is an
// [entry.Input] with earlier calls, which is replayed like any other.
//
// A [Plan] over-approximates. It puts a loop before the entry point, in which any call that may change
// the state is made with any arguments. The invariant that package prove infers for that loop is the
// invariant of the class or the module. This is sound only for the variables that nothing else can
// change, so an analysis of ownership comes first, and any other field is havocked.
//
// A [Class] is such a loop by itself. It gives an [Invariant], which is inferred once for all the entry
// points of a module, and may be assumed of every input object of the class, wherever that is held.
//
// # Files
//
//	The source   routine lists the functions, use says what each does with a name, and effect sums that up; reflection; overloads
//	Calls        operation is a call with holes for its arguments
//	Search       repertoire chooses the operations, search runs them symbolically and walk at random; shrink tidies up
//	Proof        construction and ownership find what can be proved of, plan prepares the loop, driver runs it and describe prints it; twins; resident
//	Invariants   class proves one with no entry point; invariant is its portable form, and measure what it speaks of
//	Threads      interference finds the proofs that a thread of an earlier call would break
package history

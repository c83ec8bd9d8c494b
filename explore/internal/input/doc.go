// Package input turns annotations into symbolic inputs, and models back into Python text. It is not API.
//
// # Shapes and places
//
// Annotations reads an annotation as a Shape. A shape makes the symbolic value that stands for every
// value of its type, spells the one that a model picks (see Speller), and samples random ones.
//
// A Place is an access path into the inputs, such as grid[i][j].next. Its symbols are uninterpreted
// functions of its indices, so one set of symbols serves every item of a sequence of any length, and
// reading a place twice gives the same value.
//
// # Lazy initialization
//
// Inputs are made by lazy initialization, as in generalized symbolic execution (Khurshid, Păsăreanu
// and Visser, 2003). A field or an item does not exist until a path reads it, and only then does the
// path fork on what it is: on the member of a union, or on whether an optional field is set. So a
// linked list needs no bound on its length, and what the code never reads costs nothing.
//
// # Aliasing
//
// Two places may hold one mutable object. When a path first reads such a place, it forks once for a
// new object, and once for each earlier input object of a compatible shape. The heap keeps the record
// of these decisions, and the Speller names a shared object with := so that a counterexample has the
// same aliasing. Where two shapes overlap and are not compatible, such as list[int] and
// list[int | None], the objects are assumed to be distinct and the report says so.
//
// The objects of one shape form a pool. A prover that summarises a loop may declare pools of its own,
// and may revise the members of a pool that no path has read yet; see Pool.
//
// # Type refinement
//
// An int may be a bool, and Any may be anything, but few programs care. Such a position is a slot,
// which starts with one class. TypeTests records how the code tests the classes of the values from
// each slot, and the next reading of the annotations adds the classes that those tests tell apart.
//
// # Files
//
//	Core         shape, place, aliasing, pool
//	Shapes       scalar, bytes, sequence, record, dict, union, instance, library, own, opaque, random, anything;
//	             callable, implementer, content, built, uuid, class_objects, domain, alphabet, constraint, json, locks, made_up, model
//	Annotations  annotation, names, forward, abstract, generic, default; class, subclass, fields, declared_fields and assigned read the user's classes
//	Refinement   slot, type_tests, uses, int_for_float, raising, exposure
//	Output       speller writes a model's input, and describe names an input within a symbolic result
//	Analyses     form serves the fuzzer, field_facts the search of histories, and relink the prover
//	Prelude      intrinsics
package input

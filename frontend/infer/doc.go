// Package infer infers the types that a program leaves unsaid, from its syntax alone. It is not API.
//
// Each parameter and each field of a class gets a Use, and so do their items and keys. One walk
// over the source, in order, follows plain assignments and calls within the file, and scores each
// Use by what is done to it, by its docstring and by the first call that gives it a literal.
// What is stored in it counts for certain; then comes the best score; then the type of a value that
// it is compared or combined with. A guess is the text of an annotation.
package infer

// Package text is the methods of str and bytes that search, split, pad and change case, and the
// conversions between text and other values: repr, format, int and float. It is not API.
//
// Each operation is written once, over points and the symbolic arithmetic of object.Context. On concrete
// text that is a plain loop. On symbolic text it builds one term, and so holds for every length.
// Where no term will do, an operation gives an approximation if the search allows one (see
// approximation.go), or else takes a path for each length, often by leaving the call to the prelude.
//
// Start with points.go, and then search.go.
package text

import "pinaka-go/explore/internal/object"

// Install adds the library to the run time.
func Install(r *object.Registry) {
	installSearch(r)
	installSplitting(r)
	installCase(r)
	installPatterns(r)
	installApproximations(r)
	installRepr(r)
	installFormat(r)
	installParsing(r)
	installDigitLimit(r)
	installBytes(r)
}

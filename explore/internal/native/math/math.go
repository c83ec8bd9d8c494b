// Package math is the part of the module math that is written in Go, with round and the conversions
// of a float to hexadecimal and to a ratio. It is not API.
//
// The prelude's stdlib/math.py checks the arguments, and calls the intrinsics that are defined here.
// Most are external functions (see package external): Go computes them as CPython does, to the last
// bit, and the solver is told facts about them, such as their range and where they rise.
package math

import "pinaka-go/explore/internal/object"

// Install adds the library to the run time.
func Install(r *object.Registry) {
	installReductions(r)
	installReals(r)
	installGamma(r)
	installFloats(r)
	installIntegers(r)
	installRounding(r)
	installHex(r)
	installCalendar(r)
}

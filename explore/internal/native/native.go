// Package native lists the libraries that are written in Go. It is not API.
//
// Each library is a package in this folder and a client of package object, which knows none of them.
// To add one, give it a func Install(*object.Registry) and name that below.
package native

import (
	"sync"

	"pinaka-go/explore/internal/native/formats"
	"pinaka-go/explore/internal/native/math"
	"pinaka-go/explore/internal/native/reflection"
	"pinaka-go/explore/internal/native/sorting"
	"pinaka-go/explore/internal/native/text"
	"pinaka-go/explore/internal/object"
)

var installed sync.Once

// Install adds the functions of every library to the run time, unless that has been done.
func Install() {
	installed.Do(func() {
		object.Install(formats.Install, math.Install, reflection.Install, sorting.Install, text.Install)
	})
}

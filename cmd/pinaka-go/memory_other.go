//go:build !linux

package main

import "math"

// memoryOnOffer is known only on Linux.
func memoryOnOffer() int64 { return math.MaxInt64 }

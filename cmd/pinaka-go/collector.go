package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector puts off the first garbage collection until the heap holds about 32 MB, which most runs never reach.
// From then on the collector runs at its usual pace, so a long run's memory is not inflated.
func tuneCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	// The first collection is due at 4 MB times this percentage.
	usual := debug.SetGCPercent(800)
	runtime.AddCleanup(new([32]byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

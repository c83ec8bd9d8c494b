package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// leastGarbage is what may pile up between two collections. A search keeps little and drops much,
// so at Go's usual pace it would collect every few megabytes.
const leastGarbage = 16 << 20

// An import keeps nearly all that it makes, so up to cheapGarbage the heap may triple between two collections.
const cheapGarbage = 96 << 20

// tuneCollector sets the collector's pace, now and after each collection.
func tuneCollector() {
	const smallestHeap = 4 << 20 // what Go scales by the percentage while little is live
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	var pace func(liveBytes uint64)
	pace = func(liveBytes uint64) {
		garbage := max(leastGarbage, liveBytes, min(2*liveBytes, cheapGarbage))
		debug.SetGCPercent(int(100 * garbage / max(liveBytes, smallestHeap)))
		runtime.AddCleanup(new([32]byte), func(struct{}) {
			metrics.Read(live)
			pace(live[0].Value.Uint64())
		}, struct{}{})
	}
	pace(0)
}

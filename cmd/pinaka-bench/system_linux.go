package main

import (
	"runtime"

	"golang.org/x/sys/unix"
)

// residentUnit is the number of bytes in which the system counts a process's peak memory.
const residentUnit = 1024

// pinToOneCore confines the processes that this goroutine starts to one of the cores that it may use.
func pinToOneCore() bool {
	runtime.LockOSThread() // A child inherits the affinity of the thread that starts it.
	var allowed unix.CPUSet
	if unix.SchedGetaffinity(0, &allowed) != nil {
		return false
	}
	for core := 0; allowed.Count() > 1; core++ {
		allowed.Clear(core)
	}
	return unix.SchedSetaffinity(0, &allowed) == nil
}

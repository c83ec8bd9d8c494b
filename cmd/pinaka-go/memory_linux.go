package main

import (
	"math"
	"os"
	"path"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// memoryOnOffer is half of what the machine, the control group and `ulimit -v` leave. The other half
// is for garbage, and for what one operation takes before it can be stopped.
func memoryOnOffer() int64 {
	room := min(groupLimit(), addressSpaceLeft())
	var machine unix.Sysinfo_t
	if unix.Sysinfo(&machine) == nil {
		room = min(room, int64(machine.Totalram)*int64(machine.Unit))
	}
	return room / 2
}

// groupLimit is the lowest limit of our control group and those above it, in either version of them.
func groupLimit() int64 {
	limit := numberIn("/sys/fs/cgroup/memory/memory.limit_in_bytes")
	groups, _ := os.ReadFile("/proc/self/cgroup") // without it, only the root is read
	_, group, _ := strings.Cut(string(groups), "0::")
	for group = path.Clean("/" + strings.TrimSpace(group)); ; group = path.Dir(group) {
		if limit = min(limit, numberIn("/sys/fs/cgroup"+group+"/memory.max")); group == "/" {
			return limit
		}
	}
}

// addressSpaceLeft sets aside room for the largest list, as a refused allocation is fatal in Go.
func addressSpaceLeft() int64 {
	const setAside, least = 384 << 20, 64 << 20
	var limit unix.Rlimit
	if unix.Getrlimit(unix.RLIMIT_AS, &limit) != nil || limit.Cur > math.MaxInt64 {
		return math.MaxInt64
	}
	taken := int64(0)
	if pages := numberIn("/proc/self/statm"); pages < math.MaxInt64 {
		taken = pages * int64(os.Getpagesize())
	}
	return max(int64(limit.Cur)-taken-setAside, least)
}

// numberIn returns the number with which a file begins, or the largest there is.
func numberIn(file string) int64 {
	text, _ := os.ReadFile(file) // a missing file holds no number
	first, _, _ := strings.Cut(strings.TrimSpace(string(text)), " ")
	n, err := strconv.ParseInt(first, 10, 64)
	if err != nil {
		return math.MaxInt64
	}
	return n
}

//go:build !linux

package main

// residentUnit is the number of bytes in which macOS counts a process's peak memory.
const residentUnit = 1

// pinToOneCore cannot be done here.
func pinToOneCore() bool { return false }

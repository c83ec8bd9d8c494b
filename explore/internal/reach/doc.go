// Package reach is what a backward search knows of a project before it runs anything: which functions
// are public, which may call a given one, and how far an instruction is from a goal. It is not API.
//
// The call graph goes by names. Any use of a function's name counts as a call, so it has more edges than the
// program has. Where a function may be called without its name, it is said to escape, and its list of callers
// proves nothing. Distances only order a search, and need not be right.
package reach

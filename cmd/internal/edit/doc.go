// Package edit compares two versions of Python source, from their syntax alone. It is not API.
//
// An Impact says which functions an edit may have reached, for --since and for diff. A Local, for the cache, is an
// edit that stayed within some functions' bodies. It says which of them it bears on, and where the other lines have moved.
package edit

// Package edit compares two versions of Python source, from their syntax alone. It is not API.
//
// An Impact says which functions an edit may have reached, for --since and for diff. An Outline says whether an
// edit stayed within some functions' bodies, and where that has moved the other lines, for the cache.
package edit

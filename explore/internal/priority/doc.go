// Package priority holds the rules by which a failure is of low priority, as docs/priority.md
// gives them. It is not API. Each rule returns its reason, or "" if it does not apply.
package priority

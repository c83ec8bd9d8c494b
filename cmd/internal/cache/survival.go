package cache

import (
	"context"
	"slices"
	"strings"

	"pinaka-go/cmd/internal/edit"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// A result rests on the functions that ran, and on what the others tell: the types of inputs, and what may change
// between calls. So it survives an edit within the bodies of those others that leaves these answers as they were.
//
// A proof must also know that no function does certain things, such as starting a thread or giving a deque a bound.
// The engine tells those by the names that a body uses, so a proof survives only an edit that keeps the names too.

// keepText stores a file, for comparison with its later versions.
func (c *Cache) keepText(digest, text string) {
	if _, done := c.stored.LoadOrStore(digest, true); !done {
		c.store.put("text "+digest, text)
	}
}

// localEdit returns the edit that a source has had, or nil if it is not local.
func (c *Cache) localEdit(s source, now file) *edit.Local {
	return once(&c.edits, [3]string{s.File, s.Digest, now.digest}, func() *edit.Local {
		var text string
		if now.digest == "" || !c.store.get("text "+s.Digest, &text) {
			return nil
		}
		old, err := frontend.Compile(s.File, []byte(text))
		if err != nil {
			return nil
		}
		changed, err := frontend.Compile(s.File, []byte(now.text))
		if err != nil {
			return nil
		}
		e, _ := edit.LocalEdit(old, changed)
		return e
	})
}

// isProof reports whether the result rules something out: any failure, or all but its own.
func (r *record) isProof() bool {
	return r.Result.Verdict == explore.Verified || r.Result.UnreachableLines != nil
}

// survives reports whether the syntax of an edit, which may be nil, leaves the result standing.
func (r *record) survives(e *edit.Local, of source, function string) bool {
	if e == nil || r.isProof() && (r.ReadsBodies || !e.IsShallow) {
		return false
	}
	return !e.Touches(slices.Concat(of.Ran, linesNamed(r.Result, of.File)), function[strings.LastIndexByte(function, '.')+1:])
}

// hasSameChanges imports the target anew, to see whether its functions may change what they did before.
// A survey lacks the modules that a search imports later, and a proof cannot do without those.
func (r *record) hasSameChanges(ctx context.Context, target explore.Target, options explore.Options) bool {
	if len(r.Changes) == 0 { // It is of a script, or the import has failed.
		return true
	}
	footprint, err := explore.Survey(ctx, target, options)
	if err != nil {
		return false
	}
	now, earlier := footprint.Changes(), r.Changes
	if !r.isProof() {
		earlier = earlier[:min(max(len(now), 1), len(earlier))]
	}
	return slices.Equal(now, earlier)
}

// move gives the record's lines the numbers that they have after some edits, by file.
func (r *record) move(edits map[string]*edit.Local) {
	move := func(file string, line int) (string, int) {
		if e := edits[file]; e != nil {
			line = e.Move(line)
		}
		return file, line
	}
	edit.Relocate(r.Result, move)
	for _, s := range r.Sources {
		for i, line := range s.Ran {
			_, s.Ran[i] = move(s.File, line)
		}
	}
}

func linesNamed(r *explore.Result, in string) (lines []int) {
	edit.Relocate(r, func(file string, line int) (string, int) {
		if file == in {
			lines = append(lines, line)
		}
		return file, line
	})
	return lines
}

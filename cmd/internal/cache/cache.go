// Package cache keeps results between runs. It is not API.
//
// A result is found by the program that made it, its entry point and its options. It is used if all that it rests
// on is unchanged: the files that it loaded, the look-ups in the file system, failed ones too, and the environment.
//
// A proof may rest on any line of those files, since it needs to know what no function does. A finding or a timeout
// rests on the code that ran. So these, which take nearly all the time, also survive an edit within another function.
package cache

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"pinaka-go/cmd/internal/edit"
	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/frontend/environment"
	"pinaka-go/frontend/syntax"
)

// Cache is safe for concurrent use, within a process and across several.
type Cache struct {
	store   store
	program string
	lookups lookupLog
	files   sync.Map // of functions that read each once, by path
	stored  sync.Map // the digests of the files whose outlines this run has stored
}

// Open uses a folder within dir. program identifies the binary and the analysis.
func Open(dir, program string) (*Cache, error) {
	c := &Cache{store: store{dir: filepath.Join(dir, "results"), maxSize: MaxSize}, program: program}
	c.lookups.store = &c.store
	return c, os.MkdirAll(c.store.dir, 0o700)
}

// Close brings the cache back within MaxSize.
func (c *Cache) Close() { c.store.trim() }

// record is a result, and what it rests on.
type record struct {
	Result      *explore.Result
	Sources     []source
	Lookups     string // the last link of a lookupLog
	Environment string // empty if none was read
}

// source is a file that an analysis has loaded.
type source struct {
	File, Digest string
	Ran          []int `json:",omitempty"` // the first line of each function that ran
}

// An Analysis gives the verdict on one entry point.
type Analysis func(context.Context, explore.Target, explore.Options) (*explore.Result, error)

// Analyse returns an earlier result that still holds, or else has analyse give one and keeps it.
func (c *Cache) Analyse(ctx context.Context, target explore.Target, options explore.Options, analyse Analysis) (result *explore.Result, cached bool, err error) {
	key := c.key(target, options)
	if earlier := (record{}); c.store.get(key, &earlier) && c.stillHolds(&earlier, target, options) {
		return earlier.Result, true, nil
	}
	options.Footprint = new(explore.Footprint)
	if result, err = analyse(ctx, target, options); err == nil && ctx.Err() == nil && !result.Stats.OutOfMemory {
		c.store.put(key, c.recordOf(result, target, options))
	}
	return result, false, err
}

func (c *Cache) key(target explore.Target, o explore.Options) string {
	file, version := target.Module.File, ""
	if m, err := target.Module.For(o.Python); err == nil {
		version = m.Version.String()
	}
	path, _ := filepath.Abs(file) // Without a working folder, no file has been loaded.
	target.Module = nil
	o.Jobs, o.MaxMemory, o.Log, o.Imports, o.Ignore = 0, 0, nil, nil, nil
	return fmt.Sprintf("result %q %q %q %s %#v %#v", c.program, file, path, version, target, o)
}

func environmentOf(target explore.Target, options explore.Options) string {
	finder := target.Module.Finder(options.Paths)
	finder.UsePython(options.Python)
	return digest(fmt.Sprint(*finder.Environment()))
}

func (c *Cache) recordOf(result *explore.Result, target explore.Target, options explore.Options) record {
	r := record{Result: result, Lookups: c.lookups.save()}
	if environment.AnyIsOpen() {
		r.Environment = environmentOf(target, options)
	}
	for _, m := range append(options.Footprint.Modules(), target.Module) {
		s := source{m.File, m.Digest(), options.Footprint.Ran(m.File)}
		if r.Sources = append(r.Sources, s); !survivesEdits(result) {
			continue
		}
		if _, done := c.stored.LoadOrStore(s.Digest, true); !done {
			c.store.put("outline "+s.Digest, (&edit.Source{Text: m.Text, Tree: m.Syntax}).Outline())
		}
	}
	return r
}

// survivesEdits is false for a proof, and for what is as quickly done again.
func survivesEdits(r *explore.Result) bool {
	const slow = 200 * time.Millisecond
	return r.Verdict != explore.Verified && r.UnreachableLines == nil && r.Stats.Time >= slow
}

// stillHolds also moves the result's lines to where they are now.
func (c *Cache) stillHolds(r *record, target explore.Target, options explore.Options) bool {
	edits, name := map[string]edit.Local{}, target.Function[strings.LastIndexByte(target.Function, '.')+1:]
	for _, s := range r.Sources {
		now := c.read(s.File, target.Module)
		if now.digest == s.Digest {
			continue
		}
		var old edit.Outline
		if !survivesEdits(r.Result) || now.outline() == nil || !c.store.get("outline "+s.Digest, &old) {
			return false
		}
		e, isLocal := edit.LocalEdit(&old, now.outline())
		if !isLocal || e.Touches(slices.Concat(s.Ran, linesNamed(r.Result, s.File)), name) {
			return false
		}
		edits[s.File] = e
	}
	if !c.lookups.holds(r.Lookups) {
		return false
	}
	if r.Environment != "" && r.Environment != environmentOf(target, options) {
		return false
	}
	edit.Relocate(r.Result, func(file string, line int) (string, int) {
		if e, edited := edits[file]; edited {
			line = e.Move(line)
		}
		return file, line
	})
	return true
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

// file is a source as it is now. If it cannot be read it has no digest, and if it cannot be parsed no outline.
type file struct {
	digest  string
	outline func() *edit.Outline
}

// read takes the text of the checked module as it is at hand, which may not be what is saved.
func (c *Cache) read(path string, checked *frontend.Module) file {
	type key struct{ path, digest string }
	at := key{path: path}
	if path == checked.File {
		at.digest = checked.Digest()
	}
	once, _ := c.files.LoadOrStore(at, sync.OnceValue(func() file {
		text := checked.Text
		if path != checked.File {
			var err error
			if text, err = frontend.ReadText(path); err != nil {
				return file{outline: func() *edit.Outline { return nil }}
			}
		}
		return file{frontend.Digest(text), sync.OnceValue(func() *edit.Outline {
			tree, err := syntax.Parse(path, text)
			if err != nil {
				return nil
			}
			return (&edit.Source{Text: text, Tree: tree}).Outline()
		})}
	}))
	return once.(func() file)()
}

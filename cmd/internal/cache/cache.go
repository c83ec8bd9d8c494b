// Package cache keeps results between runs. It is not API.
//
// A result is found by the program that made it, its entry point and its options. It is used if all that it rests
// on is unchanged: the files that it loaded, the look-ups in the file system, failed ones too, and the environment.
//
// It also survives some edits of those files: survival.go says which.
package cache

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"pinaka-go/cmd/internal/edit"
	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/frontend/environment"
)

// Cache is safe for concurrent use, within a process and across several.
type Cache struct {
	store   store
	program string
	lookups lookupLog
	files   sync.Map // as they are now, by path
	edits   sync.Map // by path and the two digests
	stored  sync.Map // the digests of the files whose text this run has stored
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
	// These two are as in explore.Footprint.
	Changes     []string
	ReadsBodies bool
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
	if earlier := (record{}); c.store.get(key, &earlier) {
		if holds, isMoved := c.stillHolds(ctx, &earlier, target, options); holds {
			if isMoved {
				c.store.put(key, earlier)
			}
			return earlier.Result, true, nil
		}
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
	footprint := options.Footprint
	r := record{Result: result, Lookups: c.lookups.save(), Changes: footprint.Changes(), ReadsBodies: footprint.HasReadBodies()}
	if environment.AnyIsOpen() {
		r.Environment = environmentOf(target, options)
	}
	for _, m := range append(footprint.Modules(), target.Module) {
		r.Sources = append(r.Sources, source{m.File, m.Digest(), footprint.Ran(m.File)})
		c.keepText(m.Digest(), m.Text)
	}
	return r
}

// stillHolds also brings the record up to date, and reports whether that has changed it.
func (c *Cache) stillHolds(ctx context.Context, r *record, target explore.Target, options explore.Options) (holds, isMoved bool) {
	edits := map[string]*edit.Local{}
	for _, s := range r.Sources {
		if now := c.read(s.File, target.Module); now.digest != s.Digest {
			if edits[s.File] = c.localEdit(s, now); !r.survives(edits[s.File], s, target.Function) {
				return false, false
			}
		}
	}
	if !c.lookups.holds(r.Lookups) || r.Environment != "" && r.Environment != environmentOf(target, options) {
		return false, false
	}
	if len(edits) == 0 {
		return true, false
	}
	if !r.hasSameChanges(ctx, target, options) {
		return false, false
	}
	r.move(edits)
	for i, s := range r.Sources {
		if now := c.read(s.File, target.Module); now.digest != s.Digest {
			r.Sources[i].Digest = now.digest
			c.keepText(now.digest, now.text)
		}
	}
	return true, true
}

// file is a source as it is now. If it cannot be read it has no digest.
type file struct{ digest, text string }

// read takes the text of the checked module as it is at hand, which may not be what is saved.
func (c *Cache) read(path string, checked *frontend.Module) file {
	if path == checked.File {
		return file{checked.Digest(), checked.Text}
	}
	return once(&c.files, path, func() file {
		text, err := frontend.ReadText(path)
		if err != nil {
			return file{}
		}
		return file{frontend.Digest(text), text}
	})
}

// once returns the value for a key, which only the first caller computes.
func once[V any](values *sync.Map, key any, compute func() V) V {
	get, _ := values.LoadOrStore(key, sync.OnceValue(compute))
	return get.(func() V)()
}

package main

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/cache"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

func (in *invocation) cacheFlags() {
	in.group(projectGroup, func(f *pflag.FlagSet) {
		f.BoolVar(&in.noCache, "no-cache", os.Getenv("PINAKA_NO_CACHE") == "1", "neither use nor keep the results of other runs")
		f.StringVar(&in.cacheDir, "cache-dir", "", "keep results in `DIR` (default: pinaka-go in your cache folder)")
	})
}

func (in *invocation) wantsCache(entryPoints int) bool {
	return in.flags.Lookup("cache-dir") != nil && !in.noCache && !in.verbose && (entryPoints > 1 || in.cacheDir != "")
}

func (in *invocation) openCache() (*cache.Cache, error) {
	dir := in.cacheDir
	if dir == "" {
		caches, err := os.UserCacheDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(caches, "pinaka-go")
	}
	program, err := programIdentity()
	if err != nil {
		return nil, err
	}
	return cache.Open(dir, program+in.command.name)
}

// programIdentity tells apart two builds of one version, too.
func programIdentity() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	binary, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer binary.Close()
	sum := crc32.NewIEEE()
	size, err := io.Copy(sum, binary)
	return fmt.Sprint(toolVersion(), size, sum.Sum32()), err
}

// cached is analyse, which must add nothing to the result, through a cache.
func cached(c *cache.Cache, analyse batch.Analysis) batch.Analysis {
	fresh := func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
		entry, err := analyse(ctx, target, options)
		if err != nil {
			return nil, err
		}
		return entry.Result, nil
	}
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		result, isCached, err := c.Analyse(ctx, target, options, fresh)
		return &report.Entry{Result: result, Cached: isCached}, err
	}
}

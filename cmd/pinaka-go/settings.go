package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/project"
)

// settingKeys lists the flags that pyproject.toml may set. None of them runs code or writes a file,
// so it is safe to check a project that one does not trust.
func settingKeys() []string {
	return []string{
		"all-findings", "allow-unknown", "exclude", "fail-on-raise", "jobs", "leading-asserts", "max-depth", "max-memory",
		"max-paths", "merge", "mode", "path", "presolve", "prove", "recursion-limit", "show-trace", "stats", "strategy",
		"timeout", "trials", "unroll",
	}
}

// applySettings gives the flags that were left out their values from the first path's [tool.pinaka].
func (in *invocation) applySettings() error {
	if len(in.operands) == 0 || in.flags.Lookup("path") == nil {
		return nil
	}
	settings, err := project.FindSettings(in.operands[0])
	if settings == nil {
		return err
	}
	for _, setting := range settings.Values {
		if err := in.applySetting(setting, filepath.Dir(settings.File)); err != nil {
			return fmt.Errorf("%s: [tool.pinaka] %s: %w", settings.File, setting.Key, err)
		}
	}
	return nil
}

func (in *invocation) applySetting(setting project.Setting, dir string) error {
	name := strings.ReplaceAll(setting.Key, "_", "-")
	if !slices.Contains(settingKeys(), name) {
		return fmt.Errorf("no such setting; there are %s", strings.Join(settingKeys(), ", "))
	}
	flag := in.flags.Lookup(name)
	if flag == nil || flag.Changed {
		return nil
	}
	if _, repeatable := flag.Value.(pflag.SliceValue); setting.Array && !repeatable {
		return errors.New("expected one value, not an array")
	}
	flag.Changed = true // so that no default is fitted over it
	if name == "exclude" {
		in.finder.ExcludeRoot = dir
	}
	for _, value := range setting.Values {
		if name == "path" && !filepath.IsAbs(value) {
			value = filepath.Join(dir, value)
		}
		if err := flag.Value.Set(value); err != nil {
			if flag.Value.Type() == "bool" {
				return errors.New("expected true or false")
			}
			return err
		}
	}
	return nil
}

package main

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/explore"
	"pinaka-go/frontend/paths"
)

// settingKeys lists the flags that pyproject.toml may set. None of them runs code or writes a file,
// so it is safe to check a project that one does not trust.
func settingKeys() []string {
	return []string{
		"all-findings", "allow-unknown", "baseline", "exclude", "fail-on-raise", "jobs", "leading-asserts", "max-depth", "max-memory",
		"max-paths", "merge", "min-priority", "mode", "path", "presolve", "prove", "recursion-limit", "show-trace", "stats", "strategy",
		"timeout", "trials", "trust", "unroll",
	}
}

// nearestSettings holds, for each folder that has been asked about, the command line over its nearest settings.
// It is filled before the workers start.
type nearestSettings struct {
	byFolder, byFile map[string]*configured // the file is a pyproject.toml, or "" for none
}

// configured is the command line read over one [tool.pinaka] table, or why that cannot be done.
type configured struct {
	*invocation
	err  error
	told bool // of the error
}

// applyFirstSettings configures the invocation itself by the first path, which so decides what holds for the run as a whole.
func (in *invocation) applyFirstSettings() error {
	if len(in.operands) == 0 || !in.takesPaths() {
		return nil
	}
	settings, err := project.FindSettings(in.operands[0])
	if err != nil {
		return err
	}
	in.settings = nearestSettings{map[string]*configured{}, map[string]*configured{settingsFile(settings): {invocation: in}}}
	in.finder.Exclude = func(dir string) project.Exclusions { return in.settingsIn(dir).exclusions }
	return in.applySettings(settings)
}

func settingsFile(settings *project.Settings) string {
	if settings == nil {
		return ""
	}
	return settings.File
}

// settingsIn returns what holds for the files of a folder.
func (in *invocation) settingsIn(dir string) *configured {
	if known := in.settings.byFolder[dir]; known != nil {
		return known
	}
	settings, err := project.FindSettings(dir)
	key := settingsFile(settings)
	if err != nil {
		key = err.Error()
	}
	if in.settings.byFile[key] == nil {
		own, _ := newInvocation(in.command)
		if err = errors.Join(err, own.flags.Parse(in.args)); err == nil {
			err = own.applySettings(settings)
		}
		in.settings.byFile[key] = &configured{invocation: own, err: err}
	}
	in.settings.byFolder[dir] = in.settings.byFile[key]
	return in.settings.byFile[key]
}

// settingsOf returns the invocation that says how a file is checked.
func (in *invocation) settingsOf(file string) *invocation {
	if known := in.settings.byFolder[filepath.Dir(file)]; known != nil {
		return known.invocation
	}
	return in
}

// optionsFor gives a file its own way of searching, and leaves what belongs to the run.
func (in *invocation) optionsFor(file string, run explore.Options) explore.Options {
	own := in.settingsOf(file)
	if own == in {
		return run
	}
	o := own.options
	o.Jobs, o.MaxMemory, o.Imports, o.Log, o.Ignore, o.Trace = run.Jobs, run.MaxMemory, run.Imports, run.Log, run.Ignore, run.Trace
	return o
}

// applySettings gives the flags that were left out their values from the settings, which may be nil.
func (in *invocation) applySettings(settings *project.Settings) error {
	if settings != nil {
		for _, setting := range settings.Values {
			if err := in.applySetting(setting, filepath.Dir(settings.File)); err != nil {
				return fmt.Errorf("%s: [tool.pinaka] %s: %w", settings.File, setting.Key, err)
			}
		}
	}
	for _, dir := range in.options.Paths {
		if !paths.IsFolder(dir) {
			return usagef("the import path %s is not a folder", dir)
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
		in.exclusions.Root = dir
	}
	for _, value := range setting.Values {
		if name == "path" && !filepath.IsAbs(value) {
			value = filepath.Join(dir, value)
		}
		if name == "baseline" {
			if !filepath.IsLocal(value) { // --update-baseline writes it
				return errors.New("expected a file within this folder")
			}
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

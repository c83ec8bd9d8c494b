package project

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"pinaka-go/frontend/paths"
)

// Settings is the [tool.pinaka] table of a pyproject.toml.
type Settings struct {
	File   string
	Values []Setting // sorted by key
}

// Setting is a key with its value as a command line would spell it, or with several for an array.
type Setting struct {
	Key    string
	Values []string
	Array  bool
}

// FindSettings reads the nearest pyproject.toml at or above path that has a [tool.pinaka] table.
// It looks no higher than the root of the repository, and returns nil if there is none.
func FindSettings(path string) (*Settings, error) {
	for _, dir := range ancestors(path) {
		file := filepath.Join(dir, "pyproject.toml")
		if !paths.IsFile(file) {
			continue
		}
		// A file that does not mention us is not ours to judge, or to spend time on.
		if data, err := os.ReadFile(file); err == nil && bytes.Contains(data, []byte("pinaka")) {
			if settings, err := parseSettings(file, data); settings != nil || err != nil {
				return settings, err
			}
		}
	}
	return nil, nil
}

func parseSettings(file string, data []byte) (*Settings, error) {
	var document struct {
		Tool struct{ Pinaka *map[string]any }
	}
	if err := toml.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &document); err != nil {
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := located.Position()
			return nil, fmt.Errorf("%s:%d:%d: %w", file, line, column, err)
		}
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if document.Tool.Pinaka == nil {
		return nil, nil
	}
	table, settings := *document.Tool.Pinaka, &Settings{File: file}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		items, isArray := table[key].([]any)
		if !isArray {
			items = []any{table[key]}
		}
		setting := Setting{Key: key, Array: isArray}
		for _, item := range items {
			switch item.(type) {
			case string, bool, int64, float64:
				setting.Values = append(setting.Values, fmt.Sprint(item))
			default:
				return nil, fmt.Errorf("%s: [tool.pinaka] %s: expected a string, a number or a boolean", file, key)
			}
		}
		settings.Values = append(settings.Values, setting)
	}
	return settings, nil
}

package baseline

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/frontend"
)

// Prune drops the findings whose file, function or line is gone. A file that cannot be parsed loses none.
func (b *Baseline) Prune() {
	sources := map[string]*source{}
	read := func(name string) *source {
		if sources[name] == nil {
			sources[name] = readSource(filepath.Join(b.root, filepath.FromSlash(name)))
		}
		return sources[name]
	}
	for at, findings := range b.findings {
		b.findings[at] = slices.DeleteFunc(findings, func(f Finding) bool {
			failing := f.File
			if f.In != "" {
				failing = f.In
			}
			return read(f.File).lacksFunction(f.Function) || read(failing).lacksLine(f.Source)
		})
	}
}

// source is a file as it is now. The module is nil if the file is missing or cannot be read.
type source struct {
	missing bool
	module  *frontend.Module
	lines   map[string]bool
}

func readSource(path string) *source {
	m, err := frontend.Load(path)
	if err != nil {
		return &source{missing: errors.Is(err, fs.ErrNotExist)}
	}
	s := &source{module: m, lines: map[string]bool{"": true}}
	for line := range strings.Lines(m.Text) {
		s.lines[withoutSpacing(line)] = true
	}
	return s
}

func (s *source) lacksFunction(name string) bool {
	if s.module == nil || name == "" {
		return s.missing
	}
	_, defined := s.module.Entry(name)
	return !defined
}

func (s *source) lacksLine(line string) bool { return s.missing || s.module != nil && !s.lines[line] }

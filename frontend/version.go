package frontend

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"pinaka-go/frontend/environment"
	"pinaka-go/frontend/internal/lower"
	"pinaka-go/frontend/syntax"
)

// Version is a release of Python 3, by its minor number.
type Version int

// The versions that are modelled. An older one counts as the first, and a newer one as the last.
const (
	Python312 Version = 12 + iota
	Python313
	Python314
)

func (v Version) String() string { return fmt.Sprintf("3.%d", int(v)) }

// For returns the module as compiled for the version that gives it its meaning: the lowest that its
// project's requires-python admits, or that of the environment if it is newer. Where the environment is not known, it is
// new enough for the module's syntax. Python is as for UsePython.
func (m *Module) For(python string) (*Module, error) {
	return m.versions.get("for "+python, func() (*Module, error) {
		project := m.project().folder
		installed := environment.Choice{Python: python, Project: project}.EvidentVersion()
		named := max(requiredVersion(project), Version(installed.Minor))
		if installed.Minor == 0 {
			named = max(named, Version(m.Syntax.Newest().Since))
		}
		return m.compiledFor(min(max(Python312, named), Python314))
	})
}

func (m *Module) compiledFor(version Version) (*Module, error) {
	if form := m.Syntax.Newest(); Version(form.Since) > version {
		message := fmt.Sprintf("%s needs Python %s, and this is checked as %s; see --python and requires-python", form.What, Version(form.Since), version)
		return nil, &syntax.Error{File: m.File, Line: int(form.Line), Column: int(form.Column), Message: message, Text: m.Line(int(form.Line))}
	}
	if version == m.Version {
		return m, nil
	}
	return m.versions.get(version.String(), func() (*Module, error) {
		return compileTree(lower.Source{File: m.File, Text: m.Text, Tree: m.Syntax}, version)
	})
}

var requiredVersions sync.Map // by the text of a pyproject.toml

// requiredVersion is 0 for a project that states none. A fault in the file is reported by whoever reads the settings.
func requiredVersion(project string) Version {
	path := filepath.Join(project, "pyproject.toml")
	if project == "" || !isFile(path) {
		return 0
	}
	data, _ := os.ReadFile(path)
	if known, ok := requiredVersions.Load(string(data)); ok {
		return known.(Version)
	}
	var document struct {
		Project struct {
			RequiresPython string `toml:"requires-python"`
		}
		Tool struct {
			Poetry struct{ Dependencies struct{ Python string } }
		}
	}
	_ = toml.Unmarshal(bytes.TrimPrefix(data, []byte("\ufeff")), &document)
	version := max(lowestAdmitted(document.Project.RequiresPython), lowestAdmitted(document.Tool.Poetry.Dependencies.Python))
	requiredVersions.Store(string(data), version)
	return version
}

// lowestAdmitted reads specifiers such as `>=3.13, <4`, and Poetry's `^3.13`. Of alternatives it reads none.
func lowestAdmitted(specifiers string) (lowest Version) {
	if strings.Contains(specifiers, "|") {
		return 0
	}
	for specifier := range strings.SplitSeq(specifiers, ",") {
		var minor Version // `>3.12` admits 3.12.1
		if _, err := fmt.Sscanf(strings.TrimLeft(specifier, " >=~^"), "3.%d", &minor); err == nil {
			lowest = max(lowest, minor)
		}
	}
	return lowest
}

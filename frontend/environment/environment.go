// Package environment finds the CPython installation whose library and packages a program would import.
//
// It reads the installation's files wherever they tell enough. Only a launcher that hides its installation,
// such as a pyenv shim, is started, and never one that lies in the checked project.
package environment

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"pinaka-go/frontend/paths"
)

// Version is a release of Python. The zero value stands for none.
type Version struct{ Major, Minor int }

func (v Version) String() string { return fmt.Sprintf("%d.%d", v.Major, v.Minor) }

// Environment is an installation of CPython, or a virtual environment over one. The zero value holds nothing.
type Environment struct {
	Version Version
	// Library is the folder of the standard library's source.
	Library string
	// Packages are the site-packages folders, each followed by those that its .pth files add.
	Packages []string
	// Editable maps a top-level name to its package's folder, or its file without the suffix, where an
	// editable install has an import hook do that.
	Editable map[string]string
}

// Choice says which environment is meant.
type Choice struct {
	// Python is an interpreter, or the folder of an environment. If it is empty, the first that exists of
	// $VIRTUAL_ENV, the project's .venv and the python3 in PATH is meant.
	Python string
	// Project is the absolute path of the folder whose code is checked.
	Project string
}

// Path returns the interpreter or the folder that is meant, or "" if there is none.
func (c Choice) Path() string {
	if c.Python != "" {
		if found, err := exec.LookPath(c.Python); err == nil && !paths.IsFolder(c.Python) {
			return found
		}
		return c.Python
	}
	if active := os.Getenv("VIRTUAL_ENV"); paths.IsFolder(active) {
		return active
	}
	if own := filepath.Join(c.Project, ".venv"); c.Project != "" && paths.IsFile(filepath.Join(own, configFile)) {
		return own
	}
	python3, _ := exec.LookPath("python3")
	python, _ := exec.LookPath("python")
	if path := cmp.Or(python3, python); filepath.IsAbs(path) {
		return path
	}
	return ""
}

var (
	errNoPython   = errors.New("there is no python3 in PATH")
	errNotStarted = errors.New("it is no interpreter within an installation of CPython")
)

var opened sync.Map

// AnyIsOpen reports whether the process has read some environment.
func AnyIsOpen() bool {
	for range opened.Range {
		return true
	}
	return false
}

// Open reads the environment, once for the process. That may start a launcher, so call it only when
// something is needed of it. With an error comes an environment that holds nothing.
func (c Choice) Open() (*Environment, error) {
	path := c.Path()
	if path == "" {
		return &Environment{}, errNoPython
	}
	type key struct {
		path     string
		mayStart bool
	}
	at := key{paths.Absolute(path), !c.holds(path)}
	once, _ := opened.LoadOrStore(at, sync.OnceValues(func() (*Environment, error) {
		found, err := read(at.path, at.mayStart)
		return &found, err
	}))
	return once.(func() (*Environment, error))()
}

// Check says what is wrong with the choice, as far as that shows without starting anything.
func (c Choice) Check() error {
	path := c.Path()
	if _, err := read(paths.Absolute(path), false); err != nil && !(errors.Is(err, errNotStarted) && isProgram(path)) {
		return err
	}
	return nil
}

// Interpreter returns the program that runs code in the environment. The project's .venv is passed over
// unless it was named or activated, since its interpreter could be anything.
func (c Choice) Interpreter() (string, error) {
	c.Project = ""
	switch path := c.Path(); {
	case path == "":
		return "", errNoPython
	case paths.IsFolder(path):
		if program := filepath.Join(paths.Absolute(path), "bin", "python3"); isProgram(program) {
			return program, nil
		}
		return "", fmt.Errorf("there is no bin/python3 in %s", path)
	default:
		return paths.Absolute(path), nil
	}
}

func isProgram(file string) bool {
	_, err := exec.LookPath(paths.Absolute(file))
	return err == nil
}

// holds reports whether a file, or what it links to, lies in the project.
func (c Choice) holds(file string) bool {
	project, inFolder := paths.Resolved(c.Project), filepath.Join(paths.Resolved(filepath.Dir(file)), filepath.Base(file))
	return c.Project != "" && (paths.Within(project, inFolder) || paths.Within(project, paths.Resolved(file)))
}

// EvidentVersion returns the environment's version if its files show it. It starts no launcher, so it is cheap.
func (c Choice) EvidentVersion() Version {
	path := c.Path()
	if path == "" {
		return Version{}
	}
	found, _ := read(paths.Absolute(path), false)
	return found.Version
}

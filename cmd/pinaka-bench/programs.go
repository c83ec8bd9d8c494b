package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/shlex"
)

// A program is a file with what its header comments say.
type program struct {
	name, path string
	args       []string // pinaka-go's command and flags
	expect     string   // a verdict, or empty if either is right
}

func findPrograms(paths []string) ([]program, error) {
	var programs []program
	for _, root := range paths {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || path != root && filepath.Ext(path) != ".py" {
				return err
			}
			p, err := readProgram(path)
			programs = append(programs, p)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	if len(programs) == 0 {
		return nil, fmt.Errorf("no Python files in %s", strings.Join(paths, ", "))
	}
	return programs, nil
}

func readProgram(path string) (program, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return program{}, err
	}
	header := map[string]string{"command": "check"}
	for line := range strings.Lines(string(text)) {
		if comment, ok := strings.CutPrefix(line, "# "); ok {
			key, value, _ := strings.Cut(comment, ":")
			header[key] = strings.TrimSpace(value)
		}
	}
	flags, err := shlex.Split(header["flags"])
	if err != nil {
		return program{}, fmt.Errorf("%s: flags: %w", path, err)
	}
	p := program{name: strings.TrimSuffix(filepath.Base(path), ".py"), path: path, args: append([]string{header["command"]}, flags...)}
	if header["function"] != "" {
		p.args = append(p.args, "--function", header["function"])
	}
	p.expect, _, _ = strings.Cut(header["expect"], " ")
	return p, nil
}

// A config is one way to run pinaka-go.
type config struct {
	mode, strategy  string
	presolve, merge bool
	jobs            int
}

// configs lists the combinations. With no flags the first is pinaka-go's default.
func (s *settings) configs() []config {
	var list []config
	for _, presolve := range s.presolve {
		for _, strategy := range s.strategies {
			for _, mode := range s.modes {
				list = append(list, config{mode, strategy, presolve == "on", false, s.jobs[0]})
			}
		}
	}
	for _, jobs := range s.jobs[1:] {
		spread := list[0]
		spread.jobs = jobs
		list = append(list, spread)
	}
	if s.merge {
		merging := list[0]
		merging.merge = true
		list = append(list, merging)
	}
	return list
}

func (c config) flags() []string {
	flags := []string{"--mode", c.mode, "--strategy", c.strategy, fmt.Sprint("--presolve=", c.presolve), fmt.Sprint("--jobs=", c.jobs)}
	if !c.presolve {
		// A proof ends the search by the clock, and so after fewer queries in a slower mode.
		flags = append(flags, "--prove=false")
	}
	if c.merge {
		flags = append(flags, "--merge")
	}
	return flags
}

func (c config) String() string {
	name := c.mode + " " + c.strategy
	if !c.presolve {
		name += ", no presolve"
	}
	if c.merge {
		name += ", merge"
	}
	if c.jobs > 1 {
		name += fmt.Sprintf(", %d jobs", c.jobs)
	}
	return name
}

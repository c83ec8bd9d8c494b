package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/frontend"
	"pinaka-go/frontend/paths"
)

// takesPaths reports whether the command reads source.
func (in *invocation) takesPaths() bool { return in.flags.Lookup("path") != nil }

// readOperands turns each FILE:LINE into its file, and standard input into the file that it stands for.
func (in *invocation) readOperands() error {
	if !in.takesPaths() {
		return nil
	}
	if len(in.operands) == 0 && in.stdinName != "" {
		in.operands = []string{project.Stdin}
	} else if len(in.operands) == 0 && in.since != "" {
		in.operands = []string{"."}
	}
	in.lines = map[string][]int{}
	var whole []string
	namesStdin := false
	for i, operand := range in.operands {
		path, line, hasLine := splitLine(operand)
		switch {
		case path == "":
			return usagef("a path is empty")
		case hasLine && paths.IsFolder(path):
			return usagef("%s is a folder, and has no lines", path)
		case path == project.Stdin:
			path, namesStdin = cmp.Or(in.stdinName, path), true
		}
		if in.operands[i] = path; hasLine {
			in.lines[keyOf(path)] = append(in.lines[keyOf(path)], line)
		} else {
			whole = append(whole, keyOf(path))
		}
	}
	if in.stdinName != "" && !namesStdin {
		return usagef("--stdin-filename needs - among the paths")
	}
	// A line takes nothing away from what another operand asks for.
	maps.DeleteFunc(in.lines, func(file string, _ []int) bool {
		return slices.ContainsFunc(whole, func(path string) bool { return paths.Within(path, file) })
	})
	return nil
}

// splitLine reads FILE:LINE, unless a file has that very name.
func splitLine(operand string) (path string, line int, ok bool) {
	at := strings.LastIndexByte(operand, ':')
	line, err := strconv.Atoi(operand[at+1:])
	if _, missing := os.Lstat(operand); at <= 0 || err != nil || missing == nil {
		return operand, 0, false
	}
	return operand[:at], line, true
}

// keyOf is the same however an operand spells a file.
func keyOf(path string) string {
	if path == project.Stdin {
		path = unnamedStdin
	}
	return paths.Absolute(path)
}

// linesIn returns the lines of a file that the operands name. It returns none if all of the file is wanted.
func (in *invocation) linesIn(file string) []int { return in.lines[keyOf(file)] }

// isStdin reports whether standard input stands for a file, however a walk of the folders has come to it.
func (in *invocation) isStdin(path string) bool {
	return path == project.Stdin || in.stdinName != "" && keyOf(path) == keyOf(in.stdinName)
}

// functionsAt returns the entry points that hold the lines.
func functionsAt(m *frontend.Module, lines []int) ([]string, error) {
	var names []string
	for _, line := range lines {
		entry, ok := m.EntryAt(line)
		if !ok {
			return nil, fmt.Errorf("%s:%d: this line is in no function", m.File, line)
		}
		names = append(names, entry.Name)
	}
	return names, nil
}

func folderOf(path string) string {
	if paths.IsFolder(path) {
		return path
	}
	return filepath.Dir(path)
}

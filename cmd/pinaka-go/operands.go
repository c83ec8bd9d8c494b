package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/frontend"
	"pinaka-go/frontend/paths"
)

// readOperands turns each FILE:LINE into its file, and standard input into the file that it stands for.
func (in *invocation) readOperands() error {
	for i, operand := range in.operands {
		at := strings.LastIndexByte(operand, ':')
		line, err := strconv.Atoi(operand[at+1:])
		if _, missing := os.Lstat(operand); at <= 0 || err != nil || missing == nil {
			continue
		}
		if in.operands[i] = operand[:at]; in.lines == nil {
			in.lines = map[string][]int{}
		}
		in.lines[operand[:at]] = append(in.lines[operand[:at]], line)
	}
	if len(in.operands) == 0 && in.stdinName != "" {
		in.operands = []string{project.Stdin}
	} else if len(in.operands) == 0 && in.since != "" {
		in.operands = []string{"."}
	}
	if in.stdinName == "" {
		return nil
	}
	at := slices.Index(in.operands, project.Stdin)
	if at < 0 {
		return usagef("--stdin-filename needs - among the paths")
	}
	if in.operands[at] = in.stdinName; in.lines != nil {
		in.lines[in.stdinName] = in.lines[project.Stdin]
	}
	return nil
}

func (in *invocation) isStdin(path string) bool { return path == project.Stdin || path == in.stdinName }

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

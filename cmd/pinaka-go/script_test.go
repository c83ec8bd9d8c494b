package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"pinaka-go/testdata/cpython"
)

func TestMain(m *testing.M) { testscript.Main(uncached{m}, map[string]func(){"pinaka-go": main}) }

// uncached keeps the tests out of the developer's own cache. A script has its own.
type uncached struct{ *testing.M }

func (m uncached) Run() int {
	if os.Setenv("PINAKA_NO_CACHE", "1") != nil {
		return 1
	}
	return m.M.Run()
}

// TestScripts runs testdata/script/*.txtar. In them python3 is CPython 3.12, and `exits N COMMAND...` checks an exit code.
func TestScripts(t *testing.T) {
	python := cpython.Path(t)
	docs, err := filepath.Abs("../../docs")
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir() // outside the scripts' folders, where it would be the checked project's, and so never be started
	if err := os.WriteFile(filepath.Join(bin, "python3"), []byte("#!/bin/sh\nexec \"$PYTHON\" \"$@\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "script"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", bin+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("PYTHON", python)
			env.Setenv("DOCS", docs)
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// Command pinaka-go finds an input on which a Python function fails, or proves that there is none.
//
// Each command is one file and one row of the table in commands. Its setup function declares its flags,
// mostly through the shared groups of flags.go, and returns its action. An action that gives verdicts
// hands an analysis to invocation.analyse, which finds the entry points, spreads them over the cores,
// and writes the report and the exit code.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"pinaka-go/cmd/internal/report"
)

// A command is a row of the table.
type command struct {
	name     string
	operands string
	summary  string
	examples string
	setup    func(*invocation) action
}

// An action runs a command once its flags are parsed. An error ends the process with exitError.
type action func(context.Context) error

// commands lists the commands in the order of the help. The first is the default.
func commands() []command {
	return []command{
		{"check", "PATH...", "find a failing input, or prove that there is none", checkExamples, setupCheck},
		{"tree", "FILE", "draw the symbolic execution tree", treeExamples, setupTree},
		{"audit", "FILE", "check that the tree is exhaustive and precise", auditExamples, setupAudit},
		{"vc", "FILE", "write the proof obligations as SMT-LIB 2", vcExamples, setupVC},
		{"run", "FILE", "execute a call concretely, on the same interpreter", runExamples, setupRun},
		{"terminate", "PATH...", "find an input that never stops, or prove that there is none", terminateExamples, setupTerminate},
		{"tests", "FILE", "write a pytest file that covers the feasible branches", testsExamples, setupTests},
		{"diff", "OLD NEW", "find an input on which two versions differ, or prove that there is none", diffExamples, setupDiff},
		{"reach", "FILE:LINE", "find a public call that runs the line, or prove that there is none", reachExamples, setupReach},
		{"precondition", "FILE", "find the inputs on which a function is safe", preconditionExamples, setupPrecondition},
		{"lsp", "", "serve an editor, on standard input and output", lspExamples, setupLSP},
		{"shim", "", "print pinaka.py, so that harnesses also run on CPython", shimExamples, setupShim},
		{"completion", "bash|zsh|fish", "print a shell's completion script", completionExamples, setupCompletion},
	}
}

// The exit codes.
const (
	exitVerified = 0
	exitFailed   = 1
	exitError    = 2
	exitUnknown  = 3
	// exitClosedPipe is what a shell reports for any program whose reader has gone.
	exitClosedPipe = 128 + int(syscall.SIGPIPE)
)

func main() {
	tuneCollector()
	os.Exit(run(interruptible(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	signal.Ignore(syscall.SIGPIPE) // Writing to a closed pipe is then an error, and temporary files are still removed.
	chosen, args := choose(args)
	in, act := newInvocation(chosen)
	in.stdin, in.stdout, in.stderr = stdin, stdout, stderr
	if err := in.start(ctx, args, act); errors.Is(err, syscall.EPIPE) {
		return exitClosedPipe
	} else if err != nil {
		in.complain(problem("", err))
		if _, ok := errors.AsType[usageError](err); ok {
			in.say(fmt.Sprintf("Run 'pinaka-go %s --help' for usage.\n", chosen.name))
		}
		return exitError
	}
	return in.exitCode
}

// choose takes the command's name off the arguments. `help NAME` is `NAME --help`.
func choose(args []string) (command, []string) {
	table := commands()
	if len(args) > 0 && args[0] == "help" {
		args = append(slices.Clone(args[1:]), "--help")
	}
	for _, c := range table {
		if len(args) > 0 && args[0] == c.name {
			return c, args[1:]
		}
	}
	return table[0], args
}

// usageError is a mistake in the command line, which the help can mend.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// complain writes an error on standard error.
func (in *invocation) complain(p report.Problem) { in.say(p.AsError(wantsColour(in.stderr))) }

// say writes on standard error. If that fails, there is nobody left to tell.
func (in *invocation) say(text string) { _, _ = io.WriteString(in.stderr, text) }

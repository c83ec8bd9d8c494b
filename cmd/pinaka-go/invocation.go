package main

import (
	"context"
	"io"
	"os"

	"github.com/spf13/pflag"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"golang.org/x/term"
	"golang.org/x/text/unicode/norm"

	"pinaka-go/cmd/internal/output"
	"pinaka-go/cmd/internal/project"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// An invocation is one run of a command: its flags, their values and its streams.
type invocation struct {
	command  command
	flags    *pflag.FlagSet
	args     []string // the command line, less the command's name
	operands []string

	stdin          io.Reader
	stdout, stderr io.Writer
	exitCode       int
	allowedUnknown int // unknown verdicts that do not count against it

	help, version, verbose bool

	// What is checked.
	functions []string
	lines     map[string][]int // see linesIn
	script    bool
	inputs    []explore.Binding
	pre, post []string

	// How it is searched.
	options explore.Options

	// Where it is found.
	finder     project.Finder
	exclusions project.Exclusions
	settings   nearestSettings
	ignores    project.Ignores
	shard      project.Shard
	jobs       int
	allowEmpty bool
	noCache    bool
	cacheDir   string
	stdinName  string
	since      string
	versions   *versions // if only what an edit reaches is checked
	watch      bool

	// How it is reported.
	report       report.Options
	output       string
	allowUnknown bool
	replay       bool
	gate         gate
}

// newInvocation declares a command's flags.
func newInvocation(c command) (*invocation, action) {
	in := &invocation{command: c, flags: pflag.NewFlagSet(c.name, pflag.ContinueOnError), options: explore.DefaultOptions()}
	in.flags.SortFlags = false
	in.flags.SetOutput(io.Discard)
	act := c.setup(in)
	in.group("General", func(f *pflag.FlagSet) {
		f.BoolVarP(&in.verbose, "verbose", "v", false, "log the search on standard error")
		f.BoolVar(&in.version, "version", false, "print the versions of pinaka-go and Z3")
		f.BoolVarP(&in.help, "help", "h", false, "print this help")
	})
	return in, act
}

func (in *invocation) start(ctx context.Context, args []string, act action) error {
	if err := in.flags.Parse(args); err != nil {
		return usageError{err}
	}
	in.args, in.operands = args, in.flags.Args()
	switch {
	case in.help:
		return in.print(in.usage())
	case in.version:
		return in.printVersion()
	}
	if err := in.readOperands(); err != nil {
		return err
	}
	if err := in.applyFirstSettings(); err != nil {
		return err
	}
	if in.watch {
		return in.keepWatching(ctx)
	}
	for i, name := range in.functions {
		in.functions[i] = norm.NFKC.String(name) // as Python reads a name
	}
	in.settleMemory()
	in.options.Log = in.logger()
	in.options.Ignore = in.ignores.Line
	in.options.Trace = in.report.Trace || in.report.Format == "sarif"
	in.report.Version = toolVersion()
	in.report.Colour = in.toStdout() && wantsColour(in.stdout)
	in.report.Root = project.RepositoryRoot(".")
	err := act(ctx)
	if err == nil && ctx.Err() != nil && in.exitCode == exitVerified {
		in.exitCode = exitUnknown
		in.say("pinaka-go: interrupted\n")
	}
	return err
}

func (in *invocation) logger() *zap.Logger {
	if !in.verbose {
		return zap.NewNop()
	}
	encoder := zapcore.NewConsoleEncoder(zap.NewDevelopmentEncoderConfig())
	return zap.New(zapcore.NewCore(encoder, zapcore.Lock(zapcore.AddSync(in.stderr)), zap.DebugLevel))
}

func (in *invocation) toStdout() bool { return in.output == "" || in.output == "-" }

// write calls fill with standard output, or with the file of --output, which is replaced only if all goes well.
func (in *invocation) write(fill func(io.Writer) error) error {
	if in.toStdout() {
		return fill(in.stdout)
	}
	return output.Write(in.output, fill)
}

// print makes text the command's whole output.
func (in *invocation) print(text string) error {
	return in.write(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

// terminalWidth is zero unless w is a terminal that understands escape codes.
func terminalWidth(w io.Writer) int {
	file, ok := w.(*os.File)
	if !ok || os.Getenv("TERM") == "dumb" {
		return 0
	}
	width, _, err := term.GetSize(int(file.Fd()))
	switch {
	case err != nil:
		return 0
	case width == 0:
		return 80
	}
	return width
}

func wantsColour(w io.Writer) bool { return os.Getenv("NO_COLOR") == "" && terminalWidth(w) > 0 }

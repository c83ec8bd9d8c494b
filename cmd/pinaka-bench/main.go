// Command pinaka-bench times pinaka-go's modes and strategies side by side, and CrossHair beside them.
//
// Every figure is of a whole process on one core, start-up included, and is the median of its repeats.
// A run counts in a ratio only if it gave the verdict that its program expects.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"time"

	"github.com/google/shlex"
	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/output"
	"pinaka-go/cmd/internal/report"
)

const usage = `pinaka-bench times pinaka-go's modes and strategies side by side, and CrossHair beside them.

Usage: pinaka-bench [flags] [PATH...]

A path is a program or a folder of them; the default is testdata/cases/speed. Comments such as
"# function: f", "# flags: --merge" and "# expect: verified" say how a program is checked.
Programs named like NAME_100.py and NAME_1000.py also get a table of how time grows with size.
Without presolving the loop prover is off too, so that every mode gets the same queries.

Examples:
  pinaka-bench --peer crosshair --chart speed.svg
  pinaka-bench --modes full,partial --strategies dfs --presolve off --format markdown prog.py
  pinaka-bench --alone --jobs 1,2 testdata/bench/jobs
  pinaka-bench --alone --python python3 testdata/bench/concrete

Flags:
`

// settings is what the flags say.
type settings struct {
	bin                         string
	flags, peer, python         []string
	modes, strategies, presolve []string
	jobs                        []int
	merge, cpu, alone           bool
	repeat                      int
	timeout                     time.Duration
	format, output, chart       string
	paths                       []string
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	code := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(code)
}

// run returns 1 if pinaka-go gave a wrong verdict, and 2 for an error.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	s, err := parse(args, stdout)
	if errors.Is(err, pflag.ErrHelp) {
		return 0
	}
	var all *results
	if err == nil {
		all, err = s.measureAll(ctx, stderr)
	}
	if err == nil {
		err = s.publish(all, stdout)
	}
	switch {
	case err != nil:
		fmt.Fprintln(stderr, "pinaka-bench: error:", report.Inert(err.Error()))
		return 2
	case all.anyWrong():
		return 1
	}
	return 0
}

func parse(args []string, stdout io.Writer) (*settings, error) {
	var s settings
	f := pflag.NewFlagSet("pinaka-bench", pflag.ContinueOnError)
	f.SortFlags = false
	f.Usage = func() { fmt.Fprint(stdout, usage, f.FlagUsages()) }
	words := func(into *[]string) func(string) error {
		return func(text string) (err error) {
			*into, err = shlex.Split(text)
			return err
		}
	}
	f.Func("peer", "the `CMD` that runs CrossHair", words(&s.peer))
	f.Func("python", "the `CMD` that runs CPython, to time each program as a script", words(&s.python))
	f.StringVar(&s.bin, "bin", "", "the pinaka-go `FILE` to time (default: the one beside this program, else in PATH)")
	f.Func("flags", "more `FLAGS` for every run of pinaka-go", words(&s.flags))
	f.StringSliceVar(&s.modes, "modes", []string{"full", "partial", "fresh"}, "the solver modes")
	f.StringSliceVar(&s.strategies, "strategies", []string{"dfs", "bfs"}, "the strategies")
	f.StringSliceVar(&s.presolve, "presolve", []string{"on", "off"}, "with presolving, without it, or both")
	f.BoolVar(&s.alone, "alone", false, "time only the first mode, strategy and presolve setting")
	f.IntSliceVar(&s.jobs, "jobs", []int{1}, "the numbers of jobs; with any above 1, no run is confined to one core")
	f.BoolVar(&s.merge, "merge", false, "also time the first configuration with --merge")
	f.IntVar(&s.repeat, "repeat", 5, "runs for each figure; fewer once they have taken "+repeatBudget.String())
	f.DurationVar(&s.timeout, "timeout", 120*time.Second, "for each run, of either tool")
	f.BoolVar(&s.cpu, "cpu", false, "count CPU time, which a busy machine disturbs less, in place of elapsed time")
	f.StringVar(&s.format, "format", "text", "text or markdown")
	f.StringVarP(&s.output, "output", "o", "", "write the tables to `FILE`")
	f.StringVar(&s.chart, "chart", "", "write an SVG chart to `FILE`")
	if err := f.Parse(args); err != nil {
		return nil, err
	}
	if s.paths = f.Args(); len(s.paths) == 0 {
		s.paths = []string{filepath.Join("testdata", "cases", "speed")}
	}
	return &s, s.complete()
}

// complete checks the settings, and finds the programs to run before any time is spent.
func (s *settings) complete() (err error) {
	switch {
	case s.format != "text" && s.format != "markdown":
		return errors.New("--format is text or markdown")
	case s.repeat < 1 || s.timeout <= 0 || len(s.jobs) == 0 || slices.Min(s.jobs) < 1:
		return errors.New("--jobs, --repeat and --timeout must be positive")
	case len(s.modes) == 0 || len(s.strategies) == 0 || len(s.presolve) == 0:
		return errors.New("--modes, --strategies and --presolve each need a value")
	}
	for _, word := range s.presolve {
		if word != "on" && word != "off" {
			return errors.New("--presolve takes on, off or both")
		}
	}
	if s.alone {
		s.modes, s.strategies, s.presolve = s.modes[:1], s.strategies[:1], s.presolve[:1]
	}
	if len(s.peer) > 0 {
		if _, err := exec.LookPath(s.peer[0]); err != nil {
			return fmt.Errorf("--peer: %w", err)
		}
	}
	if s.bin == "" {
		self, _ := os.Executable()
		if s.bin, err = exec.LookPath(filepath.Join(filepath.Dir(self), "pinaka-go")); err != nil {
			s.bin = "pinaka-go"
		}
	}
	s.bin, err = exec.LookPath(s.bin)
	return err
}

func (s *settings) publish(all *results, stdout io.Writer) error {
	tables := func(w io.Writer) error {
		_, err := io.WriteString(w, all.document(s.format == "markdown"))
		return err
	}
	var err error
	if s.output == "" {
		err = tables(stdout)
	} else {
		err = output.Write(s.output, tables)
	}
	if err != nil || s.chart == "" {
		return err
	}
	return output.Write(s.chart, func(w io.Writer) error {
		_, err := io.WriteString(w, all.chart())
		return err
	})
}

package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/batch"
	"pinaka-go/cmd/internal/replay"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/paths"
)

const testsExamples = `
pinaka-go tests prog.py                           writes test_prog.py
pinaka-go tests --function foo --output - prog.py
pinaka-go tests --force --output tests/test_prog.py src/prog.py
`

func setupTests(in *invocation) action {
	var force bool
	in.targetFlags()
	in.searchFlags()
	in.hideFlags("script")
	in.outputFlag()
	in.group(reportGroup, func(f *pflag.FlagSet) { f.BoolVar(&force, "force", false, "replace the file if there is one") })
	return func(ctx context.Context) error {
		if len(in.operands) != 1 || !paths.IsFile(in.operands[0]) {
			return usagef("name one Python file")
		}
		if in.output == "" {
			in.output = "test_" + strings.TrimSuffix(filepath.Base(in.operands[0]), ".py") + ".py"
		}
		if paths.IsFile(in.output) && !in.toStdout() && !force {
			return fmt.Errorf("%s exists; --force replaces it", in.output)
		}
		return in.writeTests(ctx)
	}
}

func (in *invocation) writeTests(ctx context.Context) error {
	var totals report.Totals
	tasks, err := in.findTasks(ctx, &totals)
	if err != nil || len(tasks) == 0 {
		in.conclude(&totals)
		return err
	}
	module, err := tasks[0].Module()
	if err != nil {
		return err
	}
	suites, err := in.suites(ctx, tasks)
	if err != nil {
		return err
	}
	file, err := in.testFile(module, suites)
	if err != nil {
		return err
	}
	examples, failures := 0, 0
	var unseen []string
	for _, suite := range file.Suites {
		unseen = append(unseen, suite.Unseen...)
		examples, failures = examples+len(suite.Examples), failures+len(suite.Failures)
	}
	if err := in.print(file.Pytest()); err != nil {
		return err
	}
	if !in.toStdout() {
		in.say(fmt.Sprintf("wrote %s: %s, and %s\n", report.Inert(in.output),
			report.Count(examples, "test"), report.Count(failures, "expected failure")))
	}
	if slices.Sort(unseen); len(unseen) > 0 {
		in.say("pytest has not run them, and will need these modules, which were not found: " + report.Inert(strings.Join(slices.Compact(unseen), ", ")) + "\n")
	}
	return nil
}

// suites works on the tasks side by side, and returns their suites in order.
func (in *invocation) suites(ctx context.Context, tasks []batch.Task) ([]*explore.Suite, error) {
	var byFunction sync.Map
	outcomes := in.runner().Spread(ctx, tasks, func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		suite, err := explore.Examples(ctx, target, options)
		if err != nil {
			return nil, err
		}
		byFunction.Store(target.Function, suite)
		return &report.Entry{Result: suite.Result}, nil
	})
	suites, problems := make([]*explore.Suite, len(tasks)), make([]error, len(tasks))
	for range tasks {
		o := <-outcomes
		suite, _ := byFunction.Load(tasks[o.Index].Function)
		suites[o.Index], _ = suite.(*explore.Suite)
		problems[o.Index] = o.Err
	}
	if ctx.Err() != nil {
		return nil, errors.New("interrupted; nothing was written")
	}
	return suites, errors.Join(problems...)
}

// loadedByPytest are the modules outside CPython's library that pytest imports before any test.
var loadedByPytest = strings.Fields("_pytest colorama conftest coverage iniconfig packaging pluggy py pygments pytest")

var usesHarness = lazyregexp.New(
	`\b(` + strings.Join(prelude.HarnessModules, "|") + `)\b|(` + strings.Join(prelude.HarnessNames(), "|") + `)\(`)

// testFile says how the tests will find the module, from wherever pytest is run.
func (in *invocation) testFile(module *frontend.Module, suites []*explore.Suite) (*report.TestFile, error) {
	place := module.Place()
	top, _, _ := strings.Cut(place.Name, ".")
	file := &report.TestFile{
		Module: place.Name, InPackage: place.Package != "", Suites: suites, World: replay.World, Harness: usesHarness().MatchString(module.Text),
		Importable: place.CanBeSpelt() && filepath.Ext(module.File) == ".py" && !place.HasStandardName() && !slices.Contains(loadedByPytest, top),
	}
	home := "."
	if !in.toStdout() {
		home = filepath.Dir(in.output)
	}
	roots := slices.Concat([]string{place.Root}, in.options.Paths)
	for _, suite := range suites {
		roots = append(roots, suite.ImportRoots...)
	}
	for _, path := range roots {
		relative, err := relativeTo(home, path)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(file.ImportPath, relative) {
			file.ImportPath = slices.Insert(file.ImportPath, 0, relative)
		}
	}
	var err error
	file.Source, err = relativeTo(home, module.File)
	file.BesideModule = place.Package == "" && slices.Equal(file.ImportPath, []string{"."})
	return file, err
}

func relativeTo(folder, path string) (string, error) {
	from, fromErr := filepath.Abs(folder)
	to, toErr := filepath.Abs(path)
	relative, err := filepath.Rel(from, to)
	return filepath.ToSlash(relative), errors.Join(fromErr, toErr, err)
}

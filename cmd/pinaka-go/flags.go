package main

import (
	"errors"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/unicode/norm"

	"pinaka-go/explore"
	"pinaka-go/frontend/environment"
)

// groupKey is the annotation that names a flag's heading in the help.
const groupKey = "group"

// group declares flags under a heading. A command may add its own to any heading.
func (in *invocation) group(heading string, declare func(*pflag.FlagSet)) {
	declare(in.flags)
	in.flags.VisitAll(func(f *pflag.Flag) {
		if f.Annotations == nil {
			f.Annotations = map[string][]string{groupKey: {heading}}
		}
	})
}

// hideFlags keeps shared flags out of the help of a command that has no use for them.
func (in *invocation) hideFlags(names ...string) {
	for _, name := range names {
		in.flags.Lookup(name).Hidden = true
	}
}

// The shared headings.
const (
	targetGroup  = "What to check"
	searchGroup  = "How to search"
	projectGroup = "Projects"
	reportGroup  = "Report"
)

// targetFlags choose the entry points, and say what their inputs and contracts are.
func (in *invocation) targetFlags() {
	in.group(targetGroup, func(f *pflag.FlagSet) {
		f.StringArrayVar(&in.functions, "function", nil, "check this `NAME`: f, Class.method or Class; repeatable (default: all)")
		f.BoolVar(&in.script, "script", false, "run the file from top to bottom as __main__")
		f.Func("input", "type a parameter, or a script's free variable, as `NAME:TYPE`; repeatable", in.addInput)
		f.StringArrayVar(&in.pre, "pre", nil, "assume this `EXPR` of the inputs; repeatable")
		f.StringArrayVar(&in.post, "post", nil, "require this `EXPR` of the result, _ or __return__; repeatable")
		f.Var(either{&in.options.AssumeLeadingAsserts, "check", "assume"}, "leading-asserts", "what the asserts that open a function mean")
		f.BoolVar(&in.options.FailOnRaise, "fail-on-raise", false, "count a raise statement as a failure too")
		f.StringArrayVar(&in.options.Trust, "trust", nil, "take the calls of this unseen `MODULE` to return normally; repeatable; '*' is all")
		f.StringArrayVar(&in.options.Paths, "path", nil, "also look for imports in `DIR`; repeatable")
		in.pythonFlag(f)
	})
}

func (in *invocation) addInput(text string) error {
	name, kind, _ := strings.Cut(text, ":")
	name, kind = strings.TrimSpace(name), strings.TrimSpace(kind)
	if name == "" || kind == "" {
		return errors.New("expected NAME:TYPE, such as 'xs:list[int]'")
	}
	in.inputs = append(in.inputs, explore.Binding{Name: norm.NFKC.String(name), Value: kind})
	return nil
}

// searchFlags fill in.options. A command that wants other defaults sets them there first.
func (in *invocation) searchFlags() {
	o := &in.options
	in.group(searchGroup, func(f *pflag.FlagSet) {
		f.Var((*duration)(&o.Timeout), "timeout", "for each entry point; a bare number is seconds; 0 is none")
		f.Var(count{&o.Unroll, explore.NoBound}, "unroll", "run a loop's body at most N times, and try no inductive proof")
		f.Var(count{&o.MaxDepth, 0}, "max-depth", "cut a path at N nested calls")
		f.Var(count{&o.MaxPaths, 0}, "max-paths", "stop after N paths")
		in.memoryFlag(f)
		f.Var(count{&o.RecursionLimit, 0}, "recursion-limit", "the depth at which RecursionError is raised; 0 is none")
		f.BoolVar(&o.AllFindings, "all-findings", o.AllFindings, "go on after the first failure")
		f.Var(oneOf(&o.Mode, explore.Full, explore.Partial, explore.Fresh), "mode", "how the solver holds the path condition")
		alias(f, "partial-incremental", "mode", "partial")
		f.Var(oneOf(&o.Strategy, explore.DFS, explore.BFS), "strategy", "the order of paths")
		alias(f, "bfs", "strategy", "bfs")
		f.BoolVar(&o.Merge, "merge", o.Merge, "merge states at joins")
		f.BoolVar(&o.Presolve, "presolve", o.Presolve, "decide cheap queries without Z3")
		f.BoolVar(&o.Prove, "prove", o.Prove, "try inductive proofs of loops and recursion")
		f.BoolVar(&o.Trials, "trials", o.Trials, "try small and boundary inputs concretely")
	})
}

func (in *invocation) memoryFlag(f *pflag.FlagSet) {
	f.Var((*size)(&in.options.MaxMemory), "max-memory", "stop at this much memory, such as 512M or 2G; 0 is no limit")
}

// projectFlags are for the commands that take many files.
func (in *invocation) projectFlags() {
	in.group(projectGroup, func(f *pflag.FlagSet) {
		f.StringArrayVar(&in.exclusions.Patterns, "exclude", nil, "in folders, skip what this .gitignore `PATTERN` matches; repeatable")
		f.BoolVar(&in.finder.ForceExclude, "force-exclude", false, "apply --exclude to files that are named, too")
		f.BoolVar(&in.allowEmpty, "allow-empty", false, "exit 0 if there is nothing to check")
		f.VarP(count{&in.jobs, 0}, "jobs", "j", "workers (default: one for each entry point, up to the number of cores)")
		f.StringVar(&in.since, "since", "", "check only what the changes since this git `REVISION` reach")
		f.StringVar(&in.stdinName, "stdin-filename", "", "take standard input for the text of this `FILE`")
		f.BoolVarP(&in.watch, "watch", "w", false, "check again after each save")
		f.Var(&in.shard, "shard", "check only this machine's share of the entry points")
	})
}

// reportFlags are for the commands that give verdicts. The first format is the default.
func (in *invocation) reportFlags(formats ...string) {
	in.report.Format = formats[0]
	in.group(reportGroup, func(f *pflag.FlagSet) {
		f.Var(oneOf(&in.report.Format, formats...), "format", "the report's form")
		in.outputFlag()
		f.BoolVar(&in.report.Trace, "show-trace", false, "show the failing path, step by step")
		f.BoolVar(&in.report.Stats, "stats", false, "show counters")
		f.BoolVar(&in.report.List, "list", false, "list each verified and unknown entry point, however many there are")
		f.BoolVarP(&in.report.Quiet, "quiet", "q", false, "print only the findings and the summary")
		f.BoolVar(&in.allowUnknown, "allow-unknown", false, "exit 0 on an unknown verdict")
	})
}

// outputFlag redirects invocation.write.
func (in *invocation) outputFlag() {
	in.group(reportGroup, func(f *pflag.FlagSet) {
		f.StringVarP(&in.output, "output", "o", "", "write to `FILE`, whole or not at all")
	})
}

// replayFlag has analyse confirm each finding on CPython.
func (in *invocation) replayFlag() {
	in.group(reportGroup, func(f *pflag.FlagSet) {
		f.BoolVar(&in.replay, "replay", false, "confirm each counterexample on CPython; this runs your code")
	})
}

// pythonFlag declares --python. It is no setting, as the project could then name a program to be started.
func (in *invocation) pythonFlag(f *pflag.FlagSet) {
	const usage = "read the library and packages of the interpreter or environment at `PATH` (default: $VIRTUAL_ENV, .venv, python3)"
	f.Func("python", usage, func(path string) error {
		in.options.Python = path
		return environment.Choice{Python: path}.Check()
	})
}

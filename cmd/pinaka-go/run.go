package main

import (
	"context"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

const runExamples = `
pinaka-go run prog.py --call 'f(1, 2)'
pinaka-go run prog.py --call 'f(1, 2)' --concolic   the path, and an input for the other side of each branch
pinaka-go run job.py --choice 3 --choice True       a script, and what its nondet_* calls return
`

func setupRun(in *invocation) action {
	var call explore.Call
	var concolic bool
	in.group("What to run", func(f *pflag.FlagSet) {
		f.StringVar(&call.Expression, "call", "", "evaluate `EXPR` once the file is imported (default: run it as a script)")
		f.StringArrayVar(&call.Choices, "choice", nil, "the `EXPR` that the next nondet_* call returns; repeatable")
		f.BoolVar(&concolic, "concolic", false, "also follow the run symbolically")
		f.StringArrayVar(&in.functions, "function", nil, "follow this `NAME` (default: the one that is called)")
		f.Func("input", "type a parameter of that function as `NAME:TYPE`; repeatable", in.addInput)
		f.StringArrayVar(&in.options.Paths, "path", nil, "also look for imports in `DIR`; repeatable")
		in.pythonFlag(f)
		f.Var((*duration)(&in.options.Timeout), "timeout", "a bare number is seconds; 0 is none")
		in.memoryFlag(f)
		f.Var(count{&in.options.RecursionLimit, 0}, "recursion-limit", "the depth at which RecursionError is raised; 0 is none")
	})
	in.report.Format = "text"
	in.group(reportGroup, func(f *pflag.FlagSet) { f.Var(oneOf(&in.report.Format, "text", "json"), "format", "the report's form") })
	in.outputFlag()
	return func(ctx context.Context) error {
		if len(in.operands) != 1 {
			return usagef("name one Python file")
		}
		module, err := in.load(in.operands[0])
		if err != nil {
			in.complain(problem(in.operands[0], err))
			in.exitCode = exitError
			return nil
		}
		return in.runCall(ctx, module, call, concolic)
	}
}

func (in *invocation) runCall(ctx context.Context, module *frontend.Module, call explore.Call, concolic bool) (err error) {
	run := report.Run{Call: call.Expression}
	if run.Execution, err = explore.Run(ctx, explore.Target{Module: module}, in.options, call); err != nil {
		return err
	}
	if concolic {
		function := calledFunction(module, call.Expression)
		if len(in.functions) > 0 {
			function = in.functions[0]
		}
		if (function == "") != (call.Expression == "") {
			return usagef("--concolic needs a --call of a function of the file; --function says which it is")
		}
		if run.Followed, run.ConcolicPath, err = explore.Follow(ctx, in.target(module, function), in.options, call); err != nil {
			return err
		}
	}
	var totals report.Totals
	totals.Add(&report.Entry{Result: run.Result})
	in.conclude(&totals)
	return in.write(func(w io.Writer) error { return run.Write(w, in.report) })
}

// calledFunction returns the function that the text starts with or, failing that, the last method that it calls.
func calledFunction(module *frontend.Module, call string) (function string) {
	latest := -1
	for _, entry := range module.Entries() {
		at := -1
		if dot := strings.LastIndex(entry.Name, "."); dot >= 0 {
			at = strings.LastIndex(call, entry.Name[dot:]+"(")
		}
		if strings.HasPrefix(strings.TrimSpace(call), entry.Name+"(") {
			at = len(call)
		}
		if at > latest {
			function, latest = entry.Name, at
		}
	}
	return function
}

package main

import (
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

const treeExamples = `
pinaka-go tree --function foo prog.py             in the terminal
pinaka-go tree --unroll 2 -o tree.html prog.py    a page to click through; the name gives the format
pinaka-go tree --function foo --format dot prog.py | dot -Tpdf > foo.pdf
`

var treeFormats = []string{"text", "json", "dot", "svg", "html"}

func setupTree(in *invocation) action {
	in.treeFlags()
	in.report.Format = treeFormats[0]
	in.group(reportGroup, func(f *pflag.FlagSet) {
		f.Var(oneOf(&in.report.Format, treeFormats...), "format", "the tree's form; the name of --output may give it too")
	})
	in.outputFlag()
	return func(ctx context.Context) error {
		if ending := strings.TrimPrefix(filepath.Ext(in.output), "."); !in.flags.Changed("format") && slices.Contains(treeFormats, ending) {
			in.report.Format = ending
		}
		var drawings []report.Drawing
		totals, err := in.eachTarget(ctx, func(ctx context.Context, target explore.Target, options explore.Options) (*explore.Result, error) {
			result, tree, err := explore.Tree(ctx, target, options)
			if err == nil {
				drawings = append(drawings, report.Drawing{Result: result, Tree: tree})
			}
			return result, err
		})
		if err != nil || len(drawings) == 0 {
			return err
		}
		return in.write(func(w io.Writer) error { return report.Draw(w, drawings, totals, in.report) })
	}
}

// treeFlags are for the commands that build the execution tree, which is never merged nor proved by induction.
func (in *invocation) treeFlags() {
	in.targetFlags()
	in.searchFlags()
	in.group(searchGroup, func(f *pflag.FlagSet) {
		f.Var(count{&in.options.MaxNodes, 0}, "max-nodes", "cut the paths that are left at N nodes (default: few, unless another bound is set)")
	})
	in.hideFlags("all-findings", "merge", "prove", "trials")
}

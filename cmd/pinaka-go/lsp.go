package main

import (
	"context"
	"os"

	"github.com/spf13/pflag"

	"pinaka-go/cmd/internal/lsp"
)

const lspExamples = `
pinaka-go lsp                                     the command to give your editor; see docs/editors.md
`

func setupLSP(in *invocation) action {
	in.group("General", func(f *pflag.FlagSet) {
		f.Bool("stdio", false, "talk on standard input and output, as it always does; some editors pass this")
	})
	return func(ctx context.Context) error {
		if len(in.operands) > 0 {
			return usagef("lsp takes no arguments")
		}
		self, err := os.Executable()
		if err != nil {
			return err
		}
		return (&lsp.Server{Command: self, Version: toolVersion()}).Serve(ctx, in.stdin, in.stdout)
	}
}

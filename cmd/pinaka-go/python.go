package main

import (
	"github.com/spf13/pflag"

	"pinaka-go/frontend/environment"
)

// pythonFlag declares --python. It is no setting, as the project could then name a program to be started.
func (in *invocation) pythonFlag(f *pflag.FlagSet) {
	const usage = "read the library and packages of the interpreter or environment at `PATH` (default: $VIRTUAL_ENV, .venv, python3)"
	f.Func("python", usage, func(path string) error {
		in.options.Python = path
		return environment.Choice{Python: path}.Check()
	})
}

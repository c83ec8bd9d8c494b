package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"pinaka-go/incremental"
)

// version is set by the Makefile.
var version string

func toolVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}

func (in *invocation) printVersion() error {
	solver, file, err := incremental.Library()
	if err != nil {
		return err
	}
	return in.print(fmt.Sprintf("pinaka-go %s (Z3 %s, %s)\nZ3 is loaded from %s\n", toolVersion(), solver, runtime.Version(), file))
}

// usage is the command's help. That of the default command also lists the others.
func (in *invocation) usage() string {
	var b strings.Builder
	c, table := in.command, commands()
	if c.name == table[0].name {
		fmt.Fprintf(&b, "pinaka-go runs Python 3.12 on every input at once.\n\nUsage: pinaka-go [COMMAND] [flags] %s\n\n", c.operands)
		fmt.Fprintf(&b, "Commands (the default is %s; each has its own --help):\n", c.name)
		for _, other := range table {
			fmt.Fprintf(&b, "  %-26s%s\n", other.name+" "+other.operands, other.summary)
		}
	} else {
		fmt.Fprintf(&b, "pinaka-go %s: %s\n\nUsage: %s\n", c.name, c.summary, strings.TrimSpace("pinaka-go "+c.name+" [flags] "+c.operands))
	}
	b.WriteString("\nExamples:\n")
	for line := range strings.Lines(strings.TrimSpace(c.examples) + "\n") {
		b.WriteString("  " + line)
	}
	for _, heading := range in.headings() {
		fmt.Fprintf(&b, "\n%s:\n", heading)
		in.flags.VisitAll(func(f *pflag.Flag) {
			if f.Annotations[groupKey][0] == heading && !f.Hidden {
				b.WriteString(flagUsage(f))
			}
		})
	}
	if in.flags.Lookup("allow-unknown") != nil {
		b.WriteString("\nExit code: 0 verified, 1 failed, 2 an error, 3 unknown.\n")
	}
	return b.String()
}

func (in *invocation) headings() []string {
	var headings []string
	in.flags.VisitAll(func(f *pflag.Flag) {
		if heading := f.Annotations[groupKey][0]; !slices.Contains(headings, heading) {
			headings = append(headings, heading)
		}
	})
	return headings
}

func flagUsage(f *pflag.Flag) string {
	placeholder, text := pflag.UnquoteUsage(f)
	name := "--" + f.Name
	if f.Shorthand != "" {
		name = "-" + f.Shorthand + ", " + name
	}
	switch {
	case f.DefValue == "true":
		name, text = name+"=false", "do not "+text
	case f.NoOptDefVal == "":
		name += " " + placeholder
		if !slices.Contains([]string{"", "0", "[]"}, f.DefValue) {
			text += " (default " + f.DefValue + ")"
		}
	}
	return fmt.Sprintf("  %-32s%s\n", name, text)
}

package report

import (
	"fmt"
	"strconv"
	"strings"

	"pinaka-go/explore"
)

// Obligations gathers proof obligations into one SMT-LIB 2 script.
type Obligations struct {
	text    strings.Builder
	started bool
}

// comment writes one line of ASCII, as some solvers read nothing else.
func (o *Obligations) comment(format string, args ...any) {
	const widest = 1000
	o.text.WriteString("; ")
	for _, r := range shorten(fmt.Sprintf(format, args...), widest) {
		if r > '~' {
			o.text.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			o.text.WriteRune(r)
		}
	}
	o.text.WriteByte('\n')
}

// Add writes the obligations of one entry point.
func (o *Obligations) Add(result *explore.Result, obligations []explore.Obligation) {
	o.comment("%s: %s has %s. Each holds if its check is unsat.", result.File, Name(result.Function), Count(len(obligations), "obligation"))
	o.comment("Our verdict: %s. Paths: %s.", result.Verdict, pathCounts(result.Paths))
	if result.Verdict == explore.Unknown {
		o.comment("Why: %s.", result.Detail)
	}
	if result.Paths.Cut > 0 {
		o.comment("The obligations say nothing of the paths that were cut.")
	}
	for _, assumption := range result.Assumptions {
		o.comment("Assuming %s.", assumption)
	}
	for _, obligation := range obligations {
		if o.started {
			o.text.WriteString("(reset)\n")
		}
		o.started = true
		o.text.WriteByte('\n')
		o.comment("%s: %s", place(obligation.File, obligation.Line), obligation.Claim)
		o.comment("given %s", obligation.Path)
		o.comment("we find: %s", expectation(obligation))
		o.text.WriteString(obligation.Script)
	}
	o.text.WriteByte('\n')
}

func expectation(obligation explore.Obligation) string {
	switch {
	case obligation.Refuted:
		return "sat"
	case obligation.Open:
		return "unknown"
	}
	return "unsat"
}

// String returns the script.
func (o *Obligations) String() string { return o.text.String() }

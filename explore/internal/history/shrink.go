package history

import (
	"slices"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/frontend/syntax"
)

// Shrink returns an input without the earlier calls, the keyword arguments and the variables that it does not need to pass a test.
func Shrink(in entry.Input, passes func(entry.Input) bool) entry.Input {
	for at := len(in.Earlier) - 1; at >= 0; at-- {
		shorter := in
		if shorter.Earlier = slices.Delete(slices.Clone(in.Earlier), at, at+1); passes(shorter) {
			in = shorter
		}
	}
	in.Earlier, in.Values = slices.Clone(in.Earlier), slices.Clone(in.Values)
	for at := range in.Earlier {
		dropKeywords(&in.Earlier[at].Text, func() bool { return passes(in) })
	}
	for at := range in.Values {
		dropKeywords(&in.Values[at], func() bool { return passes(in) })
	}
	for at := len(in.Earlier) - 1; at >= 0; at-- {
		if shorter, ok := in.InlinedAt(at); ok && passes(shorter) {
			in = shorter
		}
	}
	return in.Inlined()
}

// dropKeywords takes each keyword argument out of the text of a call, and puts it back unless the test still passes.
func dropKeywords(text *string, passes func() bool) {
	e, _ := syntax.ParseExpr("<call>", *text) // it has been run
	call, ok := e.(*syntax.Call)
	if !ok {
		return
	}
	for _, keyword := range slices.Backward(call.Keywords) {
		whole := *text
		before, after := whole[:keyword.Start], whole[keyword.End:]
		if trimmed, isLater := strings.CutSuffix(before, ", "); isLater {
			before = trimmed
		} else {
			after = strings.TrimPrefix(after, ", ")
		}
		if *text = before + after; !passes() {
			*text = whole
		}
	}
}

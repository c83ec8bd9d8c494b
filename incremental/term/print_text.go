package term

import "strings"

// weakOperators are those that bind more loosely than arithmetic, the loosest first.
var weakOperators = []expr{
	{"lambda", precIf}, {" if ", precIf}, {" or ", precOr}, {" and ", precAnd},
	{" is ", precCompare}, {" in ", precCompare}, {"=", precCompare}, {" < ", precCompare}, {" > ", precCompare},
}

// opposites pairs each comparison with its negation. Orderings are left out, because of NaN.
var opposites = [][2]string{
	{" is not ", " is "}, {" not in ", " in "}, {" is ", " is not "}, {" in ", " not in "},
	{" == ", " != "}, {" != ", " == "},
}

// parse finds a safe precedence for a symbol's text, whose binary operators have spaces around them.
func parse(text string) expr {
	top := outline(text)
	prec := precAtom
	if strings.HasPrefix(top, "not ") {
		prec = precNot
	} else if strings.ContainsAny(top, " +-*/%~&|^<>") {
		prec = precBitOr
	}
	for _, operator := range weakOperators {
		if strings.Contains(top, operator.text) {
			prec = min(prec, operator.prec)
		}
	}
	return expr{text, prec}
}

// outline returns the text with all that is within brackets or quotes blanked out.
func outline(text string) string {
	top := []byte(text)
	depth, quote, escaped := 0, byte(0), false
	for i, c := range top {
		if depth > 0 || quote != 0 {
			top[i] = '_'
		}
		switch {
		case escaped:
			escaped = false
		case quote != 0:
			escaped = c == '\\'
			quote = pick(c == quote, 0, quote)
		case c == '\'' || c == '"':
			quote = c
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return string(top)
}

// negate returns "not e", or the opposite comparison if e is a plain one.
func negate(e expr) expr {
	if inner, ok := strings.CutPrefix(e.text, "not ("); ok && strings.Trim(outline(e.text), "_()") == "not " {
		return parse(strings.TrimSuffix(inner, ")"))
	}
	if e.prec == precCompare {
		top := outline(e.text)
		for _, pair := range opposites {
			before, after, found := strings.Cut(top, pair[0])
			if found && parse(before).prec > precCompare && parse(after).prec > precCompare {
				return expr{e.text[:len(before)] + pair[1] + e.text[len(before)+len(pair[0]):], precCompare}
			}
		}
	}
	return expr{"not " + e.at(precNot), precNot}
}

package tree

import (
	"strings"

	"pinaka-go/incremental/term"
)

// python writes a condition, with `in` for a search of an input.
func python(cond *term.Term) string {
	text := term.Python(cond)
	quantifier, search, found := strings.Cut(text, "(")
	operator := map[string]string{"any": " in ", "all": " not in "}[quantifier]
	_, length, _ := strings.Cut(search, " for i in range(len(")
	container, whole := strings.CutSuffix(length, ")))")
	if !found || operator == "" || !whole || strings.Contains(container, " ") || mentions(cond, isFloat) {
		return text // among floats, `in` also finds a NaN that is the same object
	}
	for _, item := range []string{container + "[i]", "list(" + container + ")[i]"} {
		if wanted := sought(strings.TrimSuffix(search, " for i in range(len("+length), item, quantifier == "any"); wanted != "" {
			return wanted + operator + container
		}
	}
	return text
}

func isFloat(t *term.Term) bool { return t.Sort() == term.Float }

// sought returns x if the test says that the item equals x, or that it does not; else "".
func sought(test, item string, equal bool) string {
	relation, ofStrings := " == ", "len(X) == len(Y) and all(X[j] == Y[j] for j in range(len(Y)))"
	if !equal {
		relation, ofStrings = " != ", "len(X) != len(Y) or any(X[j] != Y[j] for j in range(len(Y)))"
	}
	left, right, _ := strings.Cut(test, relation)
	wanted := strings.TrimSuffix(strings.TrimPrefix(left, "len("), ")")
	switch {
	case test == strings.NewReplacer("X", wanted, "Y", item).Replace(ofStrings):
	case right == item:
		wanted = left
	case left == item:
		wanted = right
	default:
		return ""
	}
	if wanted == "i" || strings.ContainsAny(wanted, " [(") {
		return ""
	}
	return wanted
}

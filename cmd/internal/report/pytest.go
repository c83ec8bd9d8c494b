package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pinaka-go/explore"
	"pinaka-go/frontend/lazyregexp"
	"pinaka-go/frontend/syntax"
)

// testWriter writes the test functions of one suite after another.
type testWriter struct {
	*explore.Suite
	text  strings.Builder
	taken map[string]int  // counts the tests of each name
	needs map[string]bool // the modules that the file must import
	// imported maps the module's names that are used to what the file imports them as. It is nil if a fixture gives the module.
	imported   map[string]string
	variables  map[string]bool // of any test
	meetsWorld bool            // some test does
}

func (w *testWriter) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *testWriter) need(modules ...string) {
	for _, module := range modules {
		w.needs[module] = true
	}
}

func (w *testWriter) write() {
	if gap := w.gap(); gap != "" {
		w.line("\n\n# %s: %s", Inert(w.Function), Inert(gap))
	}
	for _, example := range w.Examples {
		w.line("\n")
		w.example(example)
	}
	for at, example := range w.Failures {
		w.line("\n")
		w.failure(&w.Findings[at], example)
	}
}

// gap says what the tests leave out, and why.
func (w *testWriter) gap() string {
	switch {
	case len(w.Examples)+len(w.Failures) == 0:
		return "no test could be written: " + cmp.Or(w.Detail, "no result was found that a test could state") + "."
	case len(w.Uncovered) == 0:
		return ""
	case slices.Equal(w.Uncovered, w.UnreachableLines):
		return "no input reaches " + lineList(w.Uncovered) + "."
	}
	return "no passing test runs " + lineList(w.Uncovered) + "."
}

// AsName joins the words of text with underscores, to be part of a test's name.
func AsName(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "_")
}

// variable returns what a test calls a given name. Those that a postcondition speaks of are the parameters' own,
// and so may hide what the test itself needs.
func variable(name string) string {
	if slices.Contains([]string{explore.Subject, "pytest", "asyncio", "copy", "types"}, name) {
		return name + "_"
	}
	return name
}

// begin writes the def and the variables. It returns the call, in the test's scope.
func (w *testWriter) begin(suffix string, e explore.Example) string {
	name := AsName(w.Function + suffix)
	w.taken[name]++
	var fixtures []string
	if w.imported == nil {
		fixtures = append(fixtures, explore.Subject)
	}
	if len(e.Outside) > 0 {
		w.markOutside(e.Outside)
	}
	if len(e.Choices) > 0 {
		fixtures = append(fixtures, "choices")
	}
	w.line("def test_%s_%d(%s):", name, w.taken[name], strings.Join(fixtures, ", "))
	if len(e.Choices) > 0 {
		w.line("    choices[:] = [%s]", strings.Join(e.Choices, ", "))
	}
	for _, call := range e.Earlier {
		w.earlier(call)
	}
	for _, given := range e.Given {
		if variable(given.Name) != given.Value { // else an earlier call has made it
			w.line("    %s = %s", variable(given.Name), w.inTest(given.Value, nil))
		}
	}
	if e.Use == explore.AsCoroutine {
		w.need("asyncio")
		return "asyncio.run(" + w.inTest(e.Call, e.Given) + ")"
	}
	if e.Use == explore.AsList {
		return "list(" + w.inTest(e.Call, e.Given) + ")"
	}
	return w.inTest(e.Call, e.Given)
}

func (w *testWriter) earlier(call explore.EarlierCall) {
	switch text := w.inTest(call.Text, nil); {
	case call.Name != "":
		w.line("    %s = %s", call.Name, text)
	case call.Raises != "":
		w.need("pytest")
		w.line("    with pytest.raises(%s):", w.inTest(call.Raises, nil))
		w.perform("        ", text, explore.AsValue)
	default:
		w.perform("    ", text, explore.AsValue)
	}
}

// perform writes a statement that runs the call to its end, and drops its result.
func (w *testWriter) perform(indent, call string, use explore.Use) {
	switch {
	case use == explore.AsContext:
		w.line("%swith %s:\n%[1]s    pass", indent, call)
	case use == explore.AsValue && !isCall(call):
		w.line("%s_ = %s", indent, call)
	default:
		w.line("%s%s", indent, call)
	}
}

func (w *testWriter) example(e explore.Example) {
	call, assertions := w.begin("", e), each(e.Assertions, w.assertion)
	switch {
	case e.Raises != "":
		w.need("pytest")
		w.line("    with pytest.raises(%s):", w.inTest(e.Raises, nil))
		w.perform("        ", call, e.Use)
	case len(assertions) == 0 || len(e.Effects) > 0 && assertions[0] == "result is None":
		w.perform("    ", call, e.Use)
		assertions = nil
	case e.Use == explore.AsContext:
		w.line("    with %s as result:\n        pass", call)
	case len(assertions) == 1 && strings.HasPrefix(assertions[0], "result "):
		assertions[0] = inlined(call, strings.TrimPrefix(assertions[0], "result"))
	default:
		w.line("    result = %s", call)
	}
	for _, assertion := range append(assertions, each(e.Effects, w.assertion)...) {
		w.line("    assert %s", assertion)
	}
}

// inlined puts a call before the rest of a comparison.
func inlined(call, rest string) string {
	expr, _ := syntax.ParseExpr("", call)
	switch comparison, compares := expr.(*syntax.Compare); {
	case !compares:
		return call + rest
	case rest == " is True":
		return call
	case rest == " is False" && comparison.Ops[0] == syntax.In:
		return strings.Replace(call, " in ", " not in ", 1) // its operands are variables
	case rest == " is False":
		return "not (" + call + ")"
	}
	return "(" + call + ")" + rest
}

func isCall(text string) bool {
	expr, _ := syntax.ParseExpr("", text)
	_, ok := expr.(*syntax.Call)
	return ok
}

func (w *testWriter) failure(f *explore.Finding, e explore.Example) {
	w.need("pytest")
	reason := strings.TrimSuffix(fmt.Sprintf("%s at line %d: %s", f.Kind, f.Line, f.Message), ": ")
	switch raises := w.inTest(e.Raises, nil); {
	case raises == "":
		w.line("@pytest.mark.skip(reason=%s)", pythonString(reason+" (a test may not repeat this)"))
	case w.imported == nil && raises != e.Raises:
		// A fresh import makes the class anew, so the mark cannot name it.
		w.line("@pytest.mark.xfail(strict=True, raises=AssertionError, reason=%s)", pythonString(reason))
		call := w.begin("_fails", e)
		w.line("    try:")
		w.provoke("        ", call, e)
		w.line("    except %s as error:\n        raise AssertionError from error", raises)
		return
	default:
		w.line("@pytest.mark.xfail(strict=True, raises=%s, reason=%s)", raises, pythonString(reason))
	}
	w.provoke("    ", w.begin("_fails", e), e)
}

// provoke writes the statements that fail: the call, and the postcondition if that is what it breaks.
func (w *testWriter) provoke(indent, call string, e explore.Example) {
	if e.Clause == "" {
		w.perform(indent, call, e.Use)
		return
	}
	used, targets := freeNames(e.Clause), ""
	uses := func(name string) bool {
		return slices.ContainsFunc(used, func(n *syntax.Name) bool { return n.ID == name })
	}
	if uses("__old__") {
		w.need("copy", "types")
		copies := each(e.Given, func(given explore.Binding) string { return given.Name + "=" + variable(given.Name) })
		w.line("%s__old__ = copy.deepcopy(types.SimpleNamespace(%s))", indent, strings.Join(copies, ", "))
	}
	locals := slices.Clone(e.Given)
	for _, name := range []string{e.Self, "_", "__return__"} {
		if uses(name) {
			targets, locals = targets+variable(name)+" = ", append(locals, explore.Binding{Name: name})
		}
	}
	clause := w.inTest(e.Clause, locals)
	if strings.ContainsAny(clause, "\r\n") {
		clause = "(" + clause + "\n    )"
	}
	w.line("%s%s%s\n%[1]sassert %[4]s", indent, targets, call, clause)
}

// inTest rewrites an expression or a statement for the module's scope to one for a test's.
func (w *testWriter) inTest(text string, locals []explore.Binding) string {
	for _, name := range slices.Backward(freeNames(text)) {
		isLocal := slices.ContainsFunc(locals, func(local explore.Binding) bool { return local.Name == name.ID })
		if isLocal {
			text = text[:name.Start] + variable(name.ID) + text[name.End:]
		} else if slices.Contains(w.Globals, name.ID) {
			text = text[:name.Start] + w.global(name.ID) + text[name.End:]
		}
	}
	return text
}

var attributeName = lazyregexp.New(`^\.([^.\s]+)`)

// assertion rewrites the references to the module in one of an example's assertions.
func (w *testWriter) assertion(text string) string {
	for _, name := range slices.Backward(freeNames(text)) {
		if name.ID == "math" {
			w.need("math")
		}
		if match := attributeName().FindStringSubmatch(text[name.End:]); name.ID == explore.Subject && match != nil {
			text = text[:name.Start] + w.global(match[1]) + text[int(name.End)+len(match[0]):]
		}
	}
	return text
}

// reserved matches the names that pytest would collect or call, and those that the file itself uses.
var reserved = lazyregexp.New(`^([tT]est|set[uU]p|tear[dD]own|pytest|__)|` +
	`^(result|error|sys|math|copy|types|Path|type|len|repr|callable|range|list|tuple|dict|set|frozenset|str|bytes|int|float)$`)

// global returns what a test calls one of the module's names.
func (w *testWriter) global(name string) string {
	if w.imported == nil {
		return explore.Subject + "." + name
	}
	if w.imported[name] = name; reserved().MatchString(name) || w.variables[name] {
		w.imported[name] = "the_" + name
	}
	return w.imported[name]
}

// freeNames lists, in order, the names in an expression or a statement that it does not bind itself.
func freeNames(text string) (names []*syntax.Name) {
	tree, err := syntax.Parse("", text)
	if err != nil {
		return nil
	}
	bound := map[string]bool{}
	syntax.Inspect(tree, func(node syntax.Node) bool {
		switch n := node.(type) {
		case *syntax.Arg:
			bound[n.Arg] = true
		case *syntax.Name:
			names, bound[n.ID] = append(names, n), bound[n.ID] || n.Ctx == syntax.Store
		}
		return true
	})
	slices.SortFunc(names, func(a, b *syntax.Name) int { return int(a.Start - b.Start) })
	return slices.DeleteFunc(names, func(name *syntax.Name) bool { return bound[name.ID] })
}
